"""A claim among an agent's others, and the rule that picks a headline from them."""

from collections.abc import Iterable
from datetime import date
from typing import NamedTuple

from costbook.tables.provenance import TIERS, Figure, Tier


class Entry(NamedTuple):
    report: str
    run: str
    metric: str
    task_unit: str
    model: str | None
    url: str | None
    figure: Figure
    standing: Tier


def ranked(entries: Iterable[Entry], metric: str) -> list[Entry]:
    """A metric's unflagged claims, the headline first: by tier, then recency, undated last, then as given."""
    eligible = [entry for entry in entries if entry.metric == metric and not entry.figure.flags]
    return sorted(eligible, key=_place)


def headline(entries: Iterable[Entry], metric: str) -> Entry | None:
    return next(iter(ranked(entries, metric)), None)


def _place(entry: Entry) -> tuple[int, int]:
    return TIERS.index(entry.standing), -(entry.figure.as_of or date.min).toordinal()
