"""The audit as plain data, which the table, the JSON, the CSV and the page all show."""

import time
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from datetime import date, tzinfo
from pathlib import Path
from typing import Any, Literal

from msgspec import Struct

from costbook.audit.compare import Comparison
from costbook.audit.scan import scan
from costbook.audit.totals import Priced, Total, with_card
from costbook.audit.waste import KINDS, UNREAD
from costbook.release.book import Book
from costbook.usage.sums import ERRORED, UNFINISHED, Grain

By = Literal["day", "month", "model", "project", "log"]
Report = dict[str, Any]

LABEL = "Estimate at list prices, not a bill"
COMPARISON_CAVEAT = (
    "Tokenizers differ, so another model would count the same text differently. "
    "It might also cache less, or need more or fewer steps."
)

_KEYS: dict[By, Callable[[Priced], str]] = {
    "day": lambda part: part.usage.day.isoformat(),
    "month": lambda part: part.usage.day.isoformat()[:7],
    "model": lambda part: (
        (part.usage.model or "(none)") if isinstance(part.card, str) else part.card.model_id
    ),
    "project": lambda part: part.usage.project or "(none)",
    "log": lambda part: _text(part.usage.log),
}


class Options(Struct, frozen=True):
    zone: tzinfo | None = None
    """None is the machine's own."""
    since: date = date.min
    until: date = date.max
    waste: bool = False
    compare: Sequence[str] = ()
    day_first: bool | None = None


class Audit:
    def __init__(self, paths: Sequence[Path], book: Book, options: Options) -> None:
        self.book, self.options = book, options
        self._comparison = Comparison(book.pricer, book.date, options.compare)
        grain = Grain(book.pricer, options.zone, self._comparison.steps)
        self._scan = scan(paths, grain, options.waste, options.day_first)
        in_range = (usage for usage in self._scan.sums if options.since <= usage.day <= options.until)
        self._parts: dict[str | None, list[Priced]] = {}
        for usage in in_range:
            self._parts.setdefault(usage.waste, []).append(with_card(usage, book.pricer))
        self.parts = self._parts.get(None, [])
        self.total = Total(self.parts)

    def report(self, by: By) -> Report:
        days = [part.usage.day for part in self.parts]
        # An export has no tool calls and no order of calls, so there the other kinds are unknown, not zero.
        kinds = list(KINDS) if self._scan.has_logs else [ERRORED]
        extras: Counter[str] = Counter()
        for part in self.parts:
            if part.usage.extras:
                extras.update(part.usage.extras)
        return {
            "label": LABEL,
            "release": self.book.id,
            "time_zone": str(self.options.zone or f"local ({time.tzname[0]})"),
            "first_day": min(days, default=None),
            "last_day": max(days, default=None),
            **_figures(self.total),
            # Where every line was damaged the cost is unknown, not nothing.
            **({"usd": None} if self._scan.skipped and not self._scan.sums else {}),
            "cache_write_1h_tokens": self.total.tokens.cache_write_1h,
            "flags": sorted(self.total.flags - {"unpriced"}),
            "unpriced": [
                {"model": model, "reason": reason, "tokens": tokens}
                for (model, reason), tokens in self.total.unpriced.most_common()
            ],
            "unfinished_responses": extras.pop(UNFINISHED, 0),
            "unpriced_charges": [
                {"charge": charge, "count": count} for charge, count in sorted(extras.items())
            ],
            "by": by,
            "rows": self.rows(by),
            "other_models": {
                "priced_on": self.book.date,
                "caveat": COMPARISON_CAVEAT,
                "costs": self._comparison.costs([part.usage for part in self.parts]) if self.parts else [],
            },
            **({"waste": [self._waste(kind) for kind in kinds]} if self.options.waste else {}),
            **self._sources(),
        }

    def rows(self, by: By) -> list[dict[str, Any]]:
        """In order of time, or else dearest first."""
        rows = [{by: key, **_figures(Total(parts))} for key, parts in sorted(grouped(self.parts, by).items())]
        return rows if by in ("day", "month") else sorted(rows, key=lambda row: -(row["usd"] or 0))

    def _waste(self, kind: str) -> dict[str, Any]:
        total = Total(self._parts.get(kind, ()))
        usd = total.usd
        if kind == UNREAD and (saved := total.cache_saved_usd) is not None:
            usd = -saved
        return {
            "level": KINDS[kind].level,
            "kind": kind,
            "count": total.calls,
            "tokens": total.tokens.total,
            "usd": None if total.calls and not total.tokens.total else usd,
            "unpriced_tokens": total.unpriced_tokens,
            "meaning": KINDS[kind].meaning,
        }

    def _sources(self) -> dict[str, Any]:
        found = self._scan
        return {
            "files": dict(sorted(found.files.items())),
            "copies_dropped": found.copies,
            "skipped_lines": sum(skipped.count for skipped in found.skipped.values()),
            "skipped": [
                {
                    "file": _text(path),
                    "lines": lines.count,
                    "first_line": lines.first_line,
                    "cause": lines.first_cause,
                }
                for path, lines in sorted(found.skipped.items())
            ],
            "ignored_files": [
                {"file": _text(str(error.where)), "cause": error.cause} for error in found.ignored
            ],
            "notes": found.notes,
        }


def grouped(parts: Iterable[Priced], by: By) -> dict[str, list[Priced]]:
    groups: dict[str, list[Priced]] = {}
    for part in parts:
        groups.setdefault(_KEYS[by](part), []).append(part)
    return groups


def _text(path: str) -> str:
    """A file's name may hold bytes that are not UTF-8."""
    return path.encode(errors="replace").decode()


def _figures(total: Total) -> dict[str, Any]:
    return {
        "usd": total.usd,
        "unpriced_tokens": total.unpriced_tokens,
        "calls": total.calls,
        "tokens": total.token_counts(),
        "cache_hit_share": total.cache_hit_share,
        "cache_saved_usd": total.cache_saved_usd,
    }
