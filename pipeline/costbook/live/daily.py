"""A project's daily aggregates, kept in the store until a day's events or rates change."""

import threading
from bisect import bisect_left, bisect_right
from collections.abc import Iterator
from contextlib import suppress
from datetime import date, timedelta
from decimal import Decimal
from hashlib import sha256
from importlib import metadata
from typing import Any

from pydantic import ValidationError

from costbook.derive.formula import Quantity, evaluate
from costbook.live.aggregate import Aggregate, aggregate, with_neighbours
from costbook.live.partitions import day_states
from costbook.live.store import FORMAT, Store
from costbook.pricing.card import METERS, Card
from costbook.pricing.pricer import SERVICE_TIERS, Pricer
from costbook.release.book import Book
from costbook.tables.live import LiveDay

COLUMNS = [column for column in LiveDay.model_fields if column not in ("project", "tier")]

# A later version may count or price differently.
_COSTBOOK_VERSION = metadata.version("costbook")
# One at a time, so that the memory limit holds for the whole process.
_aggregating = threading.Lock()


class Kept(Aggregate):
    version: str
    rates: str


def day_versions(store: Store, project: str) -> dict[date, str]:
    """For each day with events, a hash of all the events that its aggregate depends on."""
    states = day_states(store, project)
    return {day: _hash([states.get(near) for near in with_neighbours(day)]) for day in sorted(states)}


def aggregates(
    store: Store, project: str, book: Book, since: date = date.min, until: date = date.max
) -> Iterator[Aggregate]:
    """Oldest first. A day on which nothing counts, such as one with only HTTP spans, is left out."""
    for day, version in day_versions(store, project).items():
        if since <= day <= until:
            with _aggregating:
                kept = _current(store, project, day, version, book)
            if kept.totals.runs or kept.totals.model_calls or kept.totals.tool_calls:
                yield kept


def report(
    store: Store, project: str, book: Book, since: date = date.min, until: date = date.max
) -> dict[str, Any]:
    days = [_day(found) for found in aggregates(store, project, book, since, until)]
    return {"project": project, "release": book.id, "days": days}


def _current(store: Store, project: str, day: date, version: str, book: Book) -> Kept:
    name = f"{FORMAT}/daily/project={project}/{day}.json"
    with suppress(ValidationError):
        kept = Kept.model_validate_json(store.objects.read(name) or "")
        if (kept.version, kept.rates) == (version, _rates(kept, book.pricer)):
            return kept
    found = aggregate(store, project, day, book.pricer)
    kept = Kept(version=version, rates=_rates(found, book.pricer), **dict(found))
    # A full or read-only store can still be read; the day is only worked out again next time.
    with suppress(OSError):
        store.objects.write(name, kept.model_dump_json().encode())
    return kept


def _rates(found: Aggregate, pricer: Pricer) -> str:
    """A hash of all that pricing the day could look up. Most releases leave it as it was."""
    first, _, last = with_neighbours(found.totals.day)
    start, end = pricer.seconds(first), pricer.seconds(last + timedelta(1))
    seen: list[object] = [_COSTBOOK_VERSION]
    for model, tier in found.priced:
        if tier not in SERVICE_TIERS:
            continue
        changes, periods = pricer.timeline(model, tier)
        since, until = bisect_right(changes, start), bisect_left(changes, end)
        seen.append(changes[since:until])
        for steps, peak, off_peak, week in periods[since : until + 1]:
            cards = [
                (card.rates, [card.flags([meter]) for meter in METERS])
                if isinstance(card, Card)
                else card.reason
                for card in peak + off_peak
            ]
            seen.append((steps, cards, week))
    return _hash(seen)


def _hash(value: object) -> str:
    return sha256(repr(value).encode()).hexdigest()[:16]


def _day(found: Aggregate) -> dict[str, Any]:
    totals = found.totals
    numbers = totals.numbers()
    known = {name: Quantity(None if value is None else Decimal(value)) for name, value in numbers.items()}
    numbers |= {column: evaluate(formula, known).value for column, formula in totals.formulas().items()}
    row: dict[str, Any] = numbers | {"day": totals.day, "flags": totals.flags}
    row["tokens"] = int(row["tokens"])
    names = {"frameworks": found.frameworks, "unpriced_models": found.unpriced_models}
    return {column: row.get(column) for column in COLUMNS} | names
