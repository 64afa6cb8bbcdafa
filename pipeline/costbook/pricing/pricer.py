"""The cost of some usage on some day: a look-up in `rate_cards` and a sum of products."""

from __future__ import annotations

from bisect import bisect_right
from collections.abc import Iterable
from datetime import date
from pathlib import Path
from time import time

from costbook.errors import CostbookError
from costbook.pricing.card import Card, Cost, Count, NoPrice, are_plain, checked
from costbook.pricing.moments import (
    DAY,
    When,
    instant,
    minute_of_week,
    moment,
    seconds_or_never,
)
from costbook.pricing.rows import FileRows, Rows
from costbook.pricing.timeline import Meaning, Timeline, no_timeline, timeline

__all__ = ["Card", "Cost", "NoPrice", "Pricer"]

SERVICE_TIERS = ("standard", "batch", "flex", "priority", "fast")
UNKNOWN_MODEL = "unknown model"
# Callers pass names from logs and requests, so the cache of their spellings has a bound.
_MAX_SPELLINGS = 20_000


class Pricer:
    def __init__(
        self, release: str, cards: Rows, aliases: Rows, models: Rows, today: date | None = None
    ) -> None:
        """`today` replaces the clock."""
        self.release, self.models = release, models
        self._cards, self._aliases, self._today = cards, aliases, today
        self._timelines: dict[tuple[str, str], Timeline] = {}
        self._as_spelt: dict[tuple[str, str], Timeline] = {}

    @classmethod
    def from_release(cls, json_folder: Path, release_id: str) -> Pricer:
        return cls(
            release_id,
            FileRows(json_folder / "rate_cards.json", "model_id"),
            FileRows(json_folder / "model_aliases.json", "alias"),
            FileRows(json_folder / "models.json", "model_id"),
        )

    def cost(
        self,
        model: str,
        *,
        input: Count = 0,
        output: Count = 0,
        cache_read: Count = 0,
        cache_write: Count = 0,
        cache_write_1h: Count = 0,
        cache_write_12h: Count = 0,
        reasoning: Count = 0,
        service_tier: str = "standard",
        at: When | None = None,
        single_request: bool = True,
    ) -> Cost:
        """Disjoint token counts at list prices; today's, at peak hours, by default. Raises NoPrice.

        Pass `single_request=False` for a sum over requests, which never pays a long-context rate.
        """
        counts = (input, cache_read, cache_write, cache_write_1h, cache_write_12h, output, reasoning)
        if are_plain(*counts):
            prompt = input + cache_read + cache_write + cache_write_1h + cache_write_12h
            return self.card(model, at, service_tier, prompt if single_request else 0).cost_of(counts)
        *prompt_counts, output, reasoning = checked(counts)
        card = self.card(model, at, service_tier, sum(prompt_counts) if single_request else 0)
        return card.cost(input, cache_read, cache_write, cache_write_1h, output, reasoning, cache_write_12h)

    def card(
        self, model: str, at: When | None = None, service_tier: str = "standard", prompt_tokens: Count = 0
    ) -> Card:
        """The rates for a request with a whole prompt of that size; leave it 0 for a sum. Raises NoPrice."""
        changes, periods = self._as_spelt.get((model, service_tier)) or self.timeline(model, service_tier)
        seconds, timed = self._start_of_today() if at is None else instant(at)
        steps, cards, off_peak, week = periods[bisect_right(changes, seconds)]
        if week and timed and week[minute_of_week(int(seconds))]:
            cards = off_peak
        card = cards[bisect_right(steps, prompt_tokens)] if steps else cards[0]
        if isinstance(card, Card):
            return card
        if card.reason == UNKNOWN_MODEL:
            raise _UnknownModel(model, self.release, self._aliases.keys())
        raise NoPrice(card.reason, f"For {moment(seconds).date()}, release {self.release} {card.detail}.")

    def resolve(self, name: str, at: When | None = None) -> str | None:
        """The id of the model that a spelling meant at that time. Only letter case is ignored."""
        seconds = self.seconds(at)
        return next(
            (model_id for start, end, model_id in self._meanings(name) if start <= seconds < end), None
        )

    def timeline(self, model: str, service_tier: str) -> Timeline:
        """Every card of a spelling and service tier, by time."""
        name, tier = _folded(model), _folded(service_tier)
        if tier not in SERVICE_TIERS:
            raise NoPrice(
                "unknown service tier",
                f"{service_tier!r} is not a service tier. Choose from {', '.join(SERVICE_TIERS)}.",
            )
        found = self._timelines.get((name, tier))
        if not found and (meanings := self._meanings(name)):
            found = self._timelines[name, tier] = timeline(name, meanings, tier, self._cards.of, self.release)
        found = found or no_timeline(UNKNOWN_MODEL)
        if len(self._as_spelt) < _MAX_SPELLINGS:
            self._as_spelt[model, service_tier] = found
        return found

    def listed(self, at: When | None = None, among: Iterable[str] | None = None) -> list[str]:
        """The ids of the models that were listed, and not retired, at that time."""
        seconds = self.seconds(at)
        return sorted(
            model["model_id"]
            for (model,) in map(self.models.of, self.models.keys() if among is None else among)
            if seconds_or_never(model["listed_from"]) <= seconds
            and seconds < min(seconds_or_never(model["listed_to"]), seconds_or_never(model["retired_on"]))
        )

    def seconds(self, at: When | None) -> float:
        """A time as seconds since 1970; by default, the start of today."""
        return (self._start_of_today() if at is None else instant(at))[0]

    def _start_of_today(self) -> tuple[float, bool]:
        return instant(self._today) if self._today else (time() // DAY * DAY, False)

    def _meanings(self, name: str) -> list[Meaning]:
        return [
            Meaning(seconds_or_never(row["valid_from"]), seconds_or_never(row["valid_to"]), row["model_id"])
            for row in self._aliases.of(_folded(name))
        ]


def _folded(name: str) -> str:
    if name is not None and not isinstance(name, str):
        raise CostbookError(f"A model or service tier is named by text, not by {name!r}.")
    return (name or "").strip().lower()


class _UnknownModel(NoPrice):
    """Looks for near names only when the message is read: most callers just count the reason."""

    def __init__(self, name: str, release: str, known: Iterable[str]) -> None:
        super().__init__(UNKNOWN_MODEL, f"Release {release} has no model {str(name)[:200]!r}.")
        self._name, self._known = str(name)[:200], known

    def __str__(self) -> str:
        from difflib import get_close_matches

        alike = [name for name in self._known if ("/" in name) == ("/" in self._name)]
        nearest = ", ".join(get_close_matches(self._name.lower(), alike, cutoff=0))
        return f"{super().__str__()} The nearest names are {nearest}; `costbook show models` lists them all."

    def __reduce__(self) -> tuple[type[NoPrice], tuple[str, str]]:
        return NoPrice, (self.reason, str(self))
