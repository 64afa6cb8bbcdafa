"""A run's tokens at list prices: on its own date, to test the reported cost, and on the release date."""

from contextlib import suppress
from datetime import date

from costbook.derive.benchmarks.figures import ResultFigures
from costbook.derive.benchmarks.formulas import runs_column
from costbook.derive.draft import Draft
from costbook.derive.rate_cards import pricer
from costbook.derive.token_cost import token_cost
from costbook.pricing.card import Card, NoPrice
from costbook.tables.benchmarks import Bound
from costbook.tables.prices import Model

_LONGEST_PROMPT = 10**9
_NOTES: dict[Bound, str] = {
    "upper": "An upper bound, unless cache writes or long prompts cost more than cache reads saved: the "
    "cache split is unknown, so all input is priced as uncached, and output as reasoning if that is dearer.",
    "lower": "A lower bound: the board does not count apart the cache writes, long prompts or reasoning "
    "that cost more.",
    "none": "The run's tokens at the vendor's list prices.",
}
_RATIO_NOTES: dict[Bound, str] = {
    "upper": "A lower bound, as the recomputed cost is an upper one.",
    "lower": "An upper bound, as the recomputed cost is a lower one.",
    "none": "1 means that the run paid list prices.",
}


def reprice(draft: Draft, figures: ResultFigures, model_id: str) -> Bound | None:
    """Records the costs per task, and tells what bound they are."""
    days = {"cost_recomputed_usd": figures.run.result_date, "cost_at_release_usd": draft.date}
    cards = {column: card for column, day in days.items() if (card := _listed_card(draft, model_id, day))}
    bound: Bound = "upper"
    if figures.run.cache_read_tokens is not None:
        dearer = any(_has_dearer_rates(draft, card, days[column]) for column, card in cards.items())
        bound = "lower" if dearer else "none"
    for column, card in cards.items():
        output = "reasoning" if bound == "upper" and _is_dearer(card, "reasoning", "output") else "output"
        tokens = {"input": figures["input_tokens"], output: figures["output_tokens"]}
        if bound != "upper":
            tokens["cache_read"] = figures["cache_read_tokens"]
        about = figures.about(column, _NOTES[bound])
        about["as_of"] = days[column]
        figure = token_cost(
            draft,
            figures.figure_id(column),
            model_id,
            tokens,
            at=days[column],
            times="1 / runs",
            inputs={"runs": figures[runs_column(vars(figures.run))]},
            flags=[] if bound == "none" else ["bound"],
            **about,
        )
        figures.keep(column, figure)
    figures.calculate("reported_to_recomputed", _RATIO_NOTES[bound])
    return bound if any(figures[column] for column in days) else None


def price_move(draft: Draft, model_id: str, day: date) -> str | None:
    """Few boards give the tokens to reprice a run, so say at least that its cost is out of date."""
    then = _listed_card(draft, model_id, max(day, draft.by(Model, "model_id")[model_id][0].listed_from))
    if not then or not (now := _listed_card(draft, model_id, draft.date)):
        return None
    pairs = [(then.rates[meter], now.rates[meter]) for meter in ("input", "output")]
    rose = {new > old for old, new in pairs if old and new and not 0.9 <= new / old <= 1.1}
    if not rose:
        return None
    move = "changed" if len(rose) > 1 else "risen" if True in rose else "fallen"
    return f"The model's list price has {move} since this result."


def _listed_card(draft: Draft, model_id: str, day: date) -> Card | None:
    """A delisted model keeps its last price, which is no price of that day and may be a successor's."""
    listed_to = draft.by(Model, "model_id")[model_id][0].listed_to
    if listed_to is None or day < listed_to:
        with suppress(NoPrice):
            return pricer(draft).card(model_id, day)
    return None


def _has_dearer_rates(draft: Draft, card: Card, day: date) -> bool:
    """Whether some of a run's tokens may have paid more than the rates of plain input and output."""
    longest = pricer(draft).card(card.model_id, day, prompt_tokens=_LONGEST_PROMPT)
    return (
        _is_dearer(card, "cache_write", "input")
        or _is_dearer(card, "reasoning", "output")
        or longest.rates != card.rates
    )


def _is_dearer(card: Card, meter: str, than: str) -> bool:
    return (card.rates[meter] or 0) > (card.rates[than] or 0)
