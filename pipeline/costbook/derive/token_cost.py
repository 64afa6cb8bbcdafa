"""Tokens at list prices as a ledger figure, whose inputs are the price figures, so that errata reach it."""

from collections.abc import Iterable, Mapping
from decimal import Decimal
from typing import Unpack

from costbook.derive.draft import Draft
from costbook.derive.ledger import About
from costbook.derive.rate_cards import in_force, pricer
from costbook.derive.rate_rules import choose_rates
from costbook.files.jsontext import plain
from costbook.pricing.card import PROMPT_METERS, Card, NoPrice
from costbook.pricing.moments import When, moment
from costbook.tables.prices import Price
from costbook.tables.provenance import Figure


def token_cost(
    draft: Draft,
    figure_id: str,
    model: str,
    tokens: Mapping[str, Figure | Decimal | int | None],
    *,
    at: When | None = None,
    service_tier: str = "standard",
    single_request: bool = False,
    times: str | None = None,
    inputs: Mapping[str, Figure | None] | None = None,
    flags: Iterable[str] = (),
    assumption: str | None = None,
    **about: Unpack[About],
) -> Figure | None:
    """What `tokens` cost on `model` at a time, by default the release date.

    `tokens` maps meters to disjoint counts. A count is a figure, or a number that is written into the
    formula. `times` is a formula over `inputs` that multiplies the sum, such as `1 / attempts`.
    None where a count is unknown, the model has no price then, or some of the tokens are unpriced.
    """
    if None in tokens.values():
        return None
    used = {meter: count for meter, count in tokens.items() if count}
    prompt = sum(_size(count) for meter, count in used.items() if meter in PROMPT_METERS)
    try:
        card = pricer(draft).card(model, at, service_tier, prompt if single_request else 0)
    except NoPrice:
        return None
    # A figure of no tokens needs no rate, but stays an input wherever it has one.
    used = {meter: count for meter, count in used.items() if _size(count) or meter not in card.unpriced}
    if not used or card.unpriced_reason(list(used)):
        return None
    rates = rate_figures(draft, card, at)
    named = dict(inputs or {}) | {f"{meter}_rate": rates[meter] for meter in used}
    named |= {meter: count for meter, count in used.items() if isinstance(count, Figure)}
    terms = " + ".join(
        f"{meter if isinstance(count, Figure) else plain(Decimal(count))} * {meter}_rate"
        for meter, count in used.items()
    )
    return draft.ledger.calculate(
        figure_id,
        f"({terms}) / 1000000" + (f" * ({times})" if times else ""),
        named,
        flags=[*flags, *card.flags([meter for meter, count in used.items() if _size(count)])],
        assumption=assumption,
        **about,
    )


def rate_figures(draft: Draft, card: Card, at: When | None = None) -> dict[str, Figure]:
    """The price figure behind each priced meter of a card that was looked up for that time."""
    prices = in_force(draft.by(Price, "model_id")[card.model_id], moment(pricer(draft).seconds(at)))
    row = card.row
    rates = choose_rates(prices, row["service_tier"], row["time_window"], row["min_prompt_tokens"])
    return {meter: draft.ledger.figures[rate.price.figure_id] for meter, rate in rates.items()}


def _size(count: Figure | Decimal | int) -> Decimal | int:
    return (count.value or count.high or count.low or 0) if isinstance(count, Figure) else count
