"""A published result against its own per-task rows. What the rows leave unknown never counts against it."""

from decimal import Decimal
from typing import NamedTuple

from costbook.derive.benchmarks.figures import ResultFigures
from costbook.inputs.boards import TaskRows
from costbook.tables.benchmarks import Check

COST_TOLERANCE = Decimal("0.1")
SCORE_TOLERANCE = Decimal("0.01")
_SCALED = (
    "The per-task costs average to exactly the rounded published cost, so they seem scaled to it and cannot "
    "confirm it."
)


class Checks(NamedTuple):
    score: Check = "unchecked"
    cost: Check = "unchecked"
    note: str | None = None
    understated: bool = False

    @property
    def score_flag(self) -> str | None:
        return "score_mismatch" if self.score == "mismatch" else None

    @property
    def cost_flag(self) -> str | None:
        return "cost_mismatch" if self.cost == "mismatch" else None


def check_rows(figures: ResultFigures) -> Checks:
    """Records our figures from the rows, and compares the published ones with them."""
    rows = figures.run.rows
    if not rows:
        return Checks()
    n_tasks = figures.value("n_tasks")
    ran = max(rows.count, rows.cost_over or 0, n_tasks or 0)
    _measure(figures, rows, n_tasks, Decimal(ran))
    unknown_share = Decimal()
    if n_tasks:
        unknown_share = (rows.unknown_outcomes + max(Decimal(), n_tasks - rows.count)) / n_tasks
    score = _check_score(figures.value("success_rate"), figures.value("rows_success_rate"), unknown_share)
    published_cost = figures.value("cost_per_task_usd")
    mean, coverage = figures.value("rows_cost_per_task_usd"), figures.value("rows_cost_coverage")
    if not (published_cost and mean and coverage):
        return Checks(score)
    cost = _check_cost(published_cost, mean, coverage)
    if cost == "unchecked":
        lacking = f"{ran - rows.known_costs:.0f} of {ran:.0f} tasks have no known cost"
        if _near(published_cost, mean * coverage):
            return Checks(score, cost, f"{lacking}; the published mean fits counting them as free.", True)
        if not _near(published_cost, mean):
            return Checks(score, cost, f"{lacking}; the published mean is over 10% from that of the others.")
    if cost == "consistent" and rows.scaled:
        return Checks(score, note=_SCALED)
    return Checks(score, cost)


def _measure(figures: ResultFigures, rows: TaskRows, n_tasks: Decimal | None, ran: Decimal) -> None:
    def measure(column: str, value: Decimal | None, method: str) -> None:
        figures.state(column, value, rows.place, estimate=method, measured=True)

    if n_tasks and rows.solved is not None:
        measure(
            "rows_success_rate", rows.solved / n_tasks, f"{rows.solved} solved rows of {n_tasks:.0f} tasks."
        )
    measure(
        "rows_cost_per_task_usd", rows.mean_cost_usd, f"The mean of the {rows.known_costs} costs above 0."
    )
    measure(
        "rows_cost_coverage", rows.known_costs / ran, f"{rows.known_costs} costs above 0 of {ran:.0f} tasks."
    )


def _check_score(published: Decimal | None, ours: Decimal | None, unknown_share: Decimal) -> Check:
    if published is None or ours is None:
        return "unchecked"
    if abs(published - ours) <= SCORE_TOLERANCE:
        return "consistent"
    return "unchecked" if ours < published <= ours + unknown_share + SCORE_TOLERANCE else "mismatch"


def _check_cost(published: Decimal, mean: Decimal, coverage: Decimal) -> Check:
    """Boards divide by all tasks or by those with a cost. Unknown costs can only add to the first."""
    at_least = mean * coverage
    if _near(published, mean) and _near(published, at_least):
        return "consistent"
    if coverage == 1 or published < at_least * (1 - COST_TOLERANCE):
        return "mismatch"
    return "unchecked"


def _near(published: Decimal, ours: Decimal) -> bool:
    return abs(published - ours) <= COST_TOLERANCE * ours
