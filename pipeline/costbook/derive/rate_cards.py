"""`rate_cards`: each model's prices, cut wherever anything changes, with the fallbacks filled in."""

from collections.abc import Iterable, Iterator
from datetime import datetime, timedelta
from itertools import pairwise
from typing import Any
from weakref import WeakKeyDictionary

from costbook.derive.draft import Draft
from costbook.derive.rate_rules import NEVER_DEARER_THAN_STANDARD, choose_rates
from costbook.files.dates import midnight
from costbook.pricing.card import METERS
from costbook.pricing.moments import DAY_MINUTES, week_spans
from costbook.pricing.pricer import Pricer
from costbook.pricing.rows import HeldRows
from costbook.tables.base import flag_list
from costbook.tables.prices import STALE_AFTER_DAYS, Model, ModelAlias, Price
from costbook.tables.rate_cards import RateCard

Columns = dict[str, Any]

_pricers: WeakKeyDictionary[Draft, Pricer] = WeakKeyDictionary()


def derive(draft: Draft) -> Iterator[RateCard]:
    for model in draft.rows(Model):
        stale_from = midnight(model.verified_on + timedelta(days=STALE_AFTER_DAYS + 1))
        own = draft.by(Price, "model_id")[model.model_id]
        for tier in sorted({"standard", *NEVER_DEARER_THAN_STANDARD, *(price.service_tier for price in own)}):
            for start, end, cards in _intervals(own, tier):
                for columns in cards:
                    yield RateCard(
                        model_id=model.model_id,
                        service_tier=tier,
                        valid_from=start,
                        valid_to=end,
                        stale_from=stale_from if end is None or stale_from < end else None,
                        **columns,
                    )


def pricer(draft: Draft) -> Pricer:
    """The engine over the draft's own cards, for later stages. Its "today" is the release date."""
    if draft not in _pricers:
        _pricers[draft] = Pricer(
            str(draft.date),
            HeldRows(map(vars, draft.rows(RateCard)), "model_id"),
            HeldRows(map(vars, draft.rows(ModelAlias)), "alias"),
            HeldRows(map(vars, draft.rows(Model)), "model_id"),
            draft.date,
        )
    return _pricers[draft]


def in_force(prices: Iterable[Price], at: datetime) -> list[Price]:
    return [p for p in prices if p.valid_from <= at and (p.valid_to is None or at < p.valid_to)]


def _intervals(prices: list[Price], tier: str) -> list[tuple[datetime, datetime | None, list[Columns]]]:
    """The tier's cards over time. Neighbouring intervals with the same cards are one."""
    prices = [price for price in prices if price.service_tier in ("standard", tier)]
    edges = sorted({edge for price in prices for edge in (price.valid_from, price.valid_to) if edge})
    changes: list[tuple[datetime, list[Columns]]] = []
    for edge in edges:
        cards = list(_cards(in_force(prices, edge), tier))
        if not changes or cards != changes[-1][1]:
            changes.append((edge, cards))
    ends = [*(edge for edge, _ in changes[1:]), None]
    return [(start, end, cards) for (start, cards), end in zip(changes, ends, strict=False)]


def _cards(prices: list[Price], tier: str) -> Iterator[Columns]:
    hours = _off_peak_hours(prices)
    sizes = sorted({0, *(price.min_prompt_tokens for price in prices)})
    for size, next_size in pairwise([*sizes, 0]):
        for window in ("peak", "off_peak") if hours else ("peak",):
            if rates := choose_rates(prices, tier, window, size):
                yield {
                    "min_prompt_tokens": size,
                    "max_prompt_tokens": next_size - 1 if next_size else None,
                    "time_window": window,
                    "off_peak_hours": hours,
                    **{f"{meter}_rate": rate.price.usd_per_mtok for meter, rate in rates.items()},
                    **{
                        f"{meter}_flags": flag_list(rates[meter].flags) if meter in rates else "unpriced"
                        for meter in METERS
                    },
                }


def _off_peak_hours(prices: list[Price]) -> str | None:
    """The model's latest hours, spelt so that comparing text finds whether a moment is inside them."""
    dated = [(price.valid_from, price.off_peak_hours) for price in prices if price.off_peak_hours]
    if not dated:
        return None
    spans = []
    for start, end in sorted(set(week_spans(max(dated)[1]))):
        day, start = divmod(start, DAY_MINUTES)
        end -= day * DAY_MINUTES
        spans.append(f"{day + 1} {start // 60:02}:{start % 60:02}-{end // 60:02}:{end % 60:02}")
    return ",".join(spans)
