"""One run as a row of results: what its board states, then what we add."""

from typing import Any

from costbook.derive.benchmarks.consistency import check_rows
from costbook.derive.benchmarks.figures import ResultFigures
from costbook.derive.benchmarks.formulas import TOKENS
from costbook.derive.benchmarks.intervals import add_intervals
from costbook.derive.benchmarks.repricing import price_move, reprice
from costbook.derive.draft import Draft
from costbook.derive.rate_cards import pricer
from costbook.inputs.boards import Place, Run, Standings
from costbook.tables.base import flag_list
from costbook.tables.benchmarks import BenchmarkResult, RestrictedResult, ResultColumns
from costbook.tables.provenance import weakest

_AS_STATED = (
    "composite_index",
    "total_cost_usd",
    "cost_per_task_usd",
    "model_calls_per_task",
    "tokens_per_task",
    *TOKENS,
)
_HEADLINE = ("success_rate", "composite_index", "cost_per_task_usd", "cost_per_solved_usd")
_DESCRIBING = {
    "benchmark_id",
    "agent",
    "agent_version",
    "model",
    "effort",
    "setup",
    "result_date",
    "date_kind",
    "attempts",
    "checked_by_owner",
}


def derive_result(draft: Draft, standings: Standings, run: Run) -> ResultColumns | None:
    """The row, but for its place on the frontier. None where corrections have withdrawn score and cost."""
    draft.uses(run.result_id, run.result_date)
    figures = ResultFigures(draft.ledger, standings, run)
    _state_published(figures)
    figures.calculate("cost_per_task_usd")
    figures.calculate("tokens_per_task")

    checks = check_rows(figures)
    model_id = pricer(draft).resolve(run.model, run.result_date) if run.model else None
    moved = (
        price_move(draft, model_id, run.result_date) if model_id and figures["cost_per_task_usd"] else None
    )
    note = " ".join(filter(None, (*run.notes, checks.note, moved))) or None
    # Whoever explains or cites a figure does not see its row, so the figure has the cautions too.
    figures.caution("success_rate", checks.score_flag)
    figures.caution("cost_per_task_usd", "cost_understated" if checks.understated else checks.cost_flag, note)

    figures.calculate("cost_per_solved_usd")
    add_intervals(figures)
    bound = reprice(draft, figures, model_id) if model_id and run.input_tokens else None

    tiers = [figure.tier for column in _HEADLINE if (figure := figures[column])]
    if not tiers:
        return None
    columns: dict[str, Any] = {
        **run.model_dump(include=_DESCRIBING),
        **{column: figure.value for column, figure in figures.columns.items()},
        "result_id": run.result_id,
        "benchmark": standings.benchmark.name,
        "model_id": model_id,
        "tier": weakest(*tiers),
        "flags": flag_list(filter(None, (*run.flags, checks.score_flag, checks.cost_flag))),
        "on_frontier": False,
        "was_cheapest_solved": False,
        "score_check": checks.score,
        "cost_check": checks.cost,
        "cost_understated": checks.understated,
        "repriced_bound": bound,
        "note": note,
        "url": run.place.url,
    }
    if standings.benchmark.restricted:
        others = (
            f"{name}={each.tier}" for name, each in figures.columns.items() if each.tier != columns["tier"]
        )
        return RestrictedResult(**columns, terms=standings.terms, other_tiers=flag_list(others))
    return BenchmarkResult(**columns)


def _state_published(figures: ResultFigures) -> None:
    run, fields = figures.run, figures.standings.fields

    def place(field: str) -> Place:
        return Place(url=run.place.url, locator=f"{run.place.locator}: {fields.get(field, field)}")

    figures.state("n_tasks", run.n_tasks, run.n_tasks_place or place("n_tasks"))
    figures.state("n_trials", run.n_trials, place("n_trials"), estimate=run.n_trials_derivation)
    figures.state("success_rate", None if run.percent is None else run.percent / 100, place("percent"))
    for column in _AS_STATED:
        if (value := getattr(run, column)) is not None:
            figures.state(column, value, place(column))
