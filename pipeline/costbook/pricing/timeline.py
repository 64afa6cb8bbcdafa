"""The cards of one spelling and service tier, laid out so that a look-up is two bisections."""

from bisect import bisect_right
from collections.abc import Callable, Sequence
from functools import cache
from typing import NamedTuple

from costbook.pricing.card import Card
from costbook.pricing.moments import NEVER, WEEK_MINUTES, minute_of_week, moment, seconds_or_never, week_mask
from costbook.pricing.rows import Record


class Meaning(NamedTuple):
    """What a spelling stands for over an interval, in seconds."""

    start: float
    end: float
    model_id: str


class Gap(NamedTuple):
    """Why no card fits."""

    reason: str
    detail: str
    model_id: str | None = None


class Period(NamedTuple):
    """A stretch of time in which no card starts, ends or turns stale."""

    steps: list[int]
    """The prompt sizes at which the next card takes over."""
    peak: list[Card | Gap]
    off_peak: list[Card | Gap]
    week: bytes | None
    """Which minutes of the week are off-peak."""


class Timeline(NamedTuple):
    changes: list[float]
    periods: list[Period]
    """One before the first change, and one after each."""

    def steady_from(self, seconds: float) -> tuple[float, list[int]]:
        """Until when the cards stay as they are then, and the prompt sizes at which the next takes over."""
        index = bisect_right(self.changes, seconds)
        steps, _, _, week = self.periods[index]
        until = self.changes[index] if index < len(self.changes) else NEVER
        if week:
            minute = minute_of_week(int(seconds))
            switch = week.find(1 - week[minute], minute)
            until = min(until, (seconds // 60 - minute + (switch if switch > 0 else WEEK_MINUTES)) * 60)
        return until, steps


def _gap_period(gap: Gap) -> Period:
    return Period([], [gap], [gap], None)


@cache
def no_timeline(reason: str) -> Timeline:
    return Timeline([], [_gap_period(Gap(reason, ""))])


def timeline(
    name: str,
    meanings: Sequence[Meaning],
    service_tier: str,
    rows_of: Callable[[str], Sequence[Record]],
    release: str,
) -> Timeline:
    meaningless = _gap_period(Gap("no model of that name then", f"does not know which model {name} meant"))
    changes: list[float] = []
    periods = [meaningless]
    for start, end, model_id in sorted(meanings):
        dated = [_Dated.of(row) for row in rows_of(model_id)]
        edges = {edge for card in dated if card.row["service_tier"] == service_tier for edge in card[:3]}
        for edge in sorted({start} | {edge for edge in edges if start < edge < end}):
            changes.append(edge)
            periods.append(_period(model_id, service_tier, dated, edge, release))
        if end != NEVER:
            changes.append(end)
            periods.append(meaningless)
    return Timeline(changes, periods)


class _Dated(NamedTuple):
    start: float
    end: float
    stale_from: float
    row: Record

    @classmethod
    def of(cls, row: Record) -> "_Dated":
        start, end, stale = (seconds_or_never(row[name]) for name in ("valid_from", "valid_to", "stale_from"))
        return cls(start, end, stale, row)


def _period(model_id: str, service_tier: str, dated: list[_Dated], at: float, release: str) -> Period:
    cards = [
        Card(row, release, at >= stale_from)
        for start, end, stale_from, row in dated
        if start <= at < end and row["service_tier"] == service_tier
    ]
    no_tier = Gap(
        f"no {service_tier} rate", f"has no {service_tier} rate for such a request to {model_id}", model_id
    )
    if not cards:
        return _gap_period(
            no_tier if service_tier in ("priority", "fast") else _no_price(model_id, dated, at)
        )
    rows = [card.row for card in cards]
    ends = {row["max_prompt_tokens"] + 1 for row in rows if row["max_prompt_tokens"] is not None}
    sizes = sorted({0} | ends | {row["min_prompt_tokens"] for row in rows})
    found = {(card.row["time_window"], card.row["min_prompt_tokens"]): card for card in cards}
    hours = rows[0]["off_peak_hours"]
    return Period(
        sizes[1:],
        [found.get(("peak", size), no_tier) for size in sizes],
        [found.get(("off_peak", size), no_tier) for size in sizes],
        week_mask(hours) if hours else None,
    )


def _no_price(model_id: str, dated: list[_Dated], at: float) -> Gap:
    first = min((card.start for card in dated), default=at)
    hint = f" (its first known price is from {moment(first).date()})" if at < first else ""
    return Gap("no price on that day", f"has no price for {model_id}{hint}", model_id)
