"""What the same tokens would cost on other models."""

import re
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from contextlib import suppress
from datetime import date
from typing import Any

from msgspec.structs import replace

from costbook.audit.totals import Priced, Total
from costbook.pricing.pricer import NoPrice, Pricer
from costbook.usage.sums import UsageSum, added

# By default, the newest model of each line: a spread of vendors and sizes, not a recommendation.
_LINES = (
    r"anthropic/claude-opus-\d+(-\d\d?)?",
    r"anthropic/claude-sonnet-\d+(-\d\d?)?",
    r"anthropic/claude-haiku-\d+(-\d\d?)?",
    r"openai/gpt-[\d.]+(-[a-z]+)?",
    r"openai/gpt-[\d.]+-sol",
    r"openai/gpt-[\d.]+-luna",
    r"google/gemini-[\d.]+-[a-z]+",
    r"google/gemini-[\d.]+-flash",
    r"deepseek/deepseek-v[\d.]+(-pro)?",
)


def _newest_of_each_line(pricer: Pricer, day: date) -> Iterator[str]:
    for line in _LINES:
        listed = pricer.listed(day, filter(re.compile(line).fullmatch, pricer.models.keys()))
        for model in sorted(listed, key=lambda model: str(pricer.models.of(model)[0]["listed_from"]))[::-1]:
            with suppress(NoPrice):
                yield pricer.card(model, day).model_id
                break


class Comparison:
    def __init__(self, pricer: Pricer, day: date, wanted: Sequence[str]) -> None:
        """Raises NoPrice for a wanted model that has no price on the day."""
        self.pricer, self.day = pricer, day
        named = [pricer.card(name, day).model_id for name in wanted]
        self.models = list(dict.fromkeys(named or _newest_of_each_line(pricer, day)))
        periods = [period for model in self.models for period in pricer.timeline(model, "standard").periods]
        self.steps = tuple(sorted({step for period in periods for step in period.steps}))

    def costs(self, sums: Sequence[UsageSum]) -> list[dict[str, Any]]:
        """Cheapest first, at standard peak rates."""
        bands: dict[int, list[UsageSum]] = {}
        for usage in sums:
            bands.setdefault(bisect_right(self.steps, usage.prompt), []).append(usage)
        merged = [replace(band[0], tokens=added(usage.tokens for usage in band)) for band in bands.values()]
        totals = {model: Total(self._moved(usage, model) for usage in merged) for model in self.models}
        return [
            {
                "model_id": model,
                "usd": total.usd,
                "unpriced_tokens": total.unpriced_tokens,
                "flags": sorted(total.flags),
            }
            for model, total in sorted(totals.items(), key=lambda item: item[1].usd or 0)
        ]

    def _moved(self, usage: UsageSum, model: str) -> Priced:
        card, tokens = self.pricer.card(model, self.day, prompt_tokens=usage.prompt), usage.tokens
        for meter in {"cache_write_1h", "cache_write_12h"}.intersection(card.unpriced):
            tokens = replace(tokens, cache_write=tokens.cache_write + getattr(tokens, meter), **{meter: 0})
        return Priced(replace(usage, tokens=tokens), card)
