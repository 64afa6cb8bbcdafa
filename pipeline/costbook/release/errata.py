"""The figures of a release that have been corrected since."""

from dataclasses import dataclass
from datetime import datetime
from typing import Any

from costbook.derive.graph import dependants_of_each
from costbook.files.csvtext import cell_text
from costbook.files.dates import midnight
from costbook.release.book import Book
from costbook.release.figures import amount_text, figure_edges, figures_of


@dataclass(frozen=True)
class Erratum:
    figure_id: str
    published: str
    """Its amount in the old release."""
    now: str
    """Its amount in the newest release, which may also have moved with the world."""
    unit: str | None
    through: str | None
    """The corrected input, for a figure that was only calculated from the error."""
    correction_id: str
    landed_in: str
    reason: str
    url: str | None


def errata(old: Book, newest: Book) -> list[Erratum]:
    corrections = [row for row in newest.rows("corrections") if old.id in (row["held_in"] or "").split(",")]
    if not corrections:
        return []
    edges = figure_edges(old)
    calculated = {figure_id for figure_id, _ in edges}
    following = dependants_of_each([row["figure_id"] for row in corrections], edges)
    wanted = set(following).union(*following.values(), *map(_moved, corrections))
    then, now = figures_of(old, wanted), figures_of(newest, wanted)
    found = []
    for correction in corrections:
        wrong = correction["figure_id"]
        # The moved figures add the restricted ones, whose inputs no release lists.
        reached = _moved(correction) - calculated
        reached |= {key for key in following[wrong] if _is_touched(then[key], correction, old)}
        found += [
            Erratum(
                key,
                _amount(then[key]),
                _for_its_days(correction)
                if key == wrong and days_text(correction)
                else _now(now.get(key), correction),
                then[key]["unit"],
                None if key == wrong else wrong,
                *(correction[name] for name in ("correction_id", "landed_in", "reason", "url")),
            )
            for key in (wrong, *sorted(reached))
            if key in then
        ]
    return found


def _moved(correction: dict[str, Any]) -> set[str]:
    return set((correction["moved_figures"] or "").split(","))


def _is_touched(figure: dict[str, Any], correction: dict[str, Any], old: Book) -> bool:
    """A price corrected for a part of its interval leaves the costs of other days as they were."""
    start, end = correction["valid_from"], correction["valid_to"]
    priced_at = midnight(figure["as_of"] or old.date)
    return (start is None or start <= priced_at) and (end is None or priced_at < end)


def days_text(correction: dict[str, Any]) -> str:
    """The part of a price's interval that a correction covers, to follow an amount."""
    ends = {"from": correction["valid_from"], "until": correction["valid_to"]}
    return "".join(f" {word} {moment_text(end)}" for word, end in ends.items() if end)


def moment_text(moment: datetime) -> str:
    return cell_text(moment).removesuffix("T00:00:00Z")


def _for_its_days(correction: dict[str, Any]) -> str:
    """The figure itself can still hold on its other days."""
    value = "withdrawn" if correction["withdrawn"] else amount_text(correction["new_value"], None, None)
    return value + days_text(correction)


def _now(figure: dict[str, Any] | None, correction: dict[str, Any]) -> str:
    return _amount(figure) if figure else "withdrawn" if correction["withdrawn"] else "no longer published"


def _amount(figure: dict[str, Any]) -> str:
    return amount_text(figure["value"], figure["low"], figure["high"])
