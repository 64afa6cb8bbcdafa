"""95% intervals: Wilson's for the success rate, and MOVER on the log scale for cost per solved task."""

from decimal import Decimal

from costbook.derive.benchmarks.figures import ResultFigures

# Leaving out the spread of costs would make the interval far too narrow at high success rates. Nine in ten
# runs with per-task rows vary less than is assumed, so that a wrong guess mostly widens the interval.
_ASSUMED_VARIATION = Decimal("1.8")
ASSUMED_CORRELATION = Decimal("-0.2")
_ASSUMED_ERROR = (
    f"Assumed for want of per-task costs: their standard deviation is {_ASSUMED_VARIATION} times their mean."
)
_ASSUMED_CORRELATION = "Assumed for want of per-task costs: failed tasks tend to cost a little more."


def assumed_error(n_tasks: Decimal) -> Decimal:
    return _ASSUMED_VARIATION / n_tasks.sqrt()


def add_intervals(figures: ResultFigures) -> None:
    """Repeated trials of a task are not independent, so the sample size is always the number of tasks."""
    figures.calculate("success_ci_low")
    figures.calculate("success_ci_high")
    n_tasks = figures.value("n_tasks")
    if not (n_tasks and figures["cost_per_solved_usd"]):
        return
    _state_spread(figures, n_tasks)
    figures.calculate("cost_per_solved_ci_low_usd")
    figures.calculate("cost_per_solved_ci_high_usd")


def _state_spread(figures: ResultFigures, n_tasks: Decimal) -> None:
    place, rows = figures.run.place, figures.run.rows
    if rows and rows.cost_relative_error is not None:
        for column, method in (
            ("cost_relative_error", "The standard error of the known per-task costs, over their mean."),
            ("cost_success_correlation", "Pearson's correlation of the known per-task costs with success."),
        ):
            figures.state(column, getattr(rows, column), rows.place, estimate=method, measured=True)
    else:
        figures.state("cost_relative_error", assumed_error(n_tasks), place, estimate=_ASSUMED_ERROR)
        figures.state("cost_success_correlation", ASSUMED_CORRELATION, place, estimate=_ASSUMED_CORRELATION)
