"""Sums of usage at list prices."""

from collections import Counter
from collections.abc import Iterable
from decimal import Decimal
from typing import Any, NamedTuple

from msgspec.structs import astuple

from costbook.pricing.pricer import Card, NoPrice, Pricer
from costbook.usage.record import Tokens
from costbook.usage.sums import UsageSum, added

METERS = Tokens.__struct_fields__


class Priced(NamedTuple):
    usage: UsageSum
    card: Card | str
    """The rate card, or why there is none."""


def with_card(usage: UsageSum, pricer: Pricer) -> Priced:
    if usage.unpriceable or not usage.model:
        return Priced(usage, usage.unpriceable or "no model named")
    try:
        return Priced(usage, pricer.card(usage.model, usage.at, usage.service_tier, usage.prompt))
    except NoPrice as error:
        return Priced(usage, error.reason)


class Total:
    def __init__(self, parts: Iterable[Priced]) -> None:
        self.calls: int | None = 0
        self.unpriced: Counter[tuple[str | None, str]] = Counter()
        """Tokens by model and reason."""
        self.flags: set[str] = set()
        self._usd = self._usd_uncached = Decimal(0)
        by_card: dict[tuple[str | None, Card | str], list[Tokens]] = {}
        for usage, card in parts:
            self.calls = None if self.calls is None or usage.calls is None else self.calls + usage.calls
            by_card.setdefault((usage.model, card), []).append(usage.tokens)
        sums = {key: added(tokens) for key, tokens in by_card.items()}
        self.tokens = added(sums.values())
        for (model, card), tokens in sums.items():
            if isinstance(card, Card):
                self._price(model, card, tokens)
            elif tokens.total:
                self.unpriced[model, card] += tokens.total

    def _price(self, model: str | None, card: Card, tokens: Tokens) -> None:
        counts = dict(zip(METERS, astuple(tokens), strict=True))
        for meter in card.unpriced:
            if count := counts.pop(meter, 0):
                self.unpriced[model, str(card.unpriced_reason([meter]))] += count
        if any(counts.values()):
            cost, priced = card.cost(**counts), Tokens(**counts)
            self._usd += cost.usd
            self.flags.update(cost.flags)
            self._usd_uncached += card.cost(
                priced.prompt, output=priced.output, reasoning=priced.reasoning
            ).usd

    @property
    def unpriced_tokens(self) -> int:
        return self.unpriced.total()

    @property
    def usd(self) -> Decimal | None:
        """Of the tokens that have a price; None where none has."""
        return None if 0 < self.tokens.total == self.unpriced_tokens else self._usd

    @property
    def cache_saved_usd(self) -> Decimal | None:
        """Against sending every prompt as plain input, so net of the fees for writing."""
        return None if self.usd is None else self._usd_uncached - self._usd

    @property
    def cache_hit_share(self) -> Decimal | None:
        prompt = self.tokens.prompt
        return round(Decimal(self.tokens.cache_read) / prompt, 4) if prompt else None

    def token_counts(self) -> dict[str, Any]:
        tokens = self.tokens
        return {
            "input": tokens.input,
            "cache_read": tokens.cache_read,
            "cache_write": tokens.cache_write + tokens.cache_write_1h + tokens.cache_write_12h,
            "output": tokens.output,
            "reasoning": tokens.reasoning,
            "total": tokens.total,
        }
