"""How a result's columns follow from one another. `explain` traces restricted results by these too."""

from collections.abc import Mapping
from typing import Any, NamedTuple

TOKENS = ("total_tokens", "input_tokens", "cache_read_tokens", "output_tokens")


class Formula(NamedTuple):
    text: str
    inputs: dict[str, str]
    """The column that each name stands for."""


_WILSON = "(2 * n * p + 3.8416 {} 1.96 * sqrt(3.8416 + 4 * n * p * (1 - p))) / (2 * (n + 3.8416))"
_SAMPLE = {"p": "success_rate", "n": "n_tasks"}

# MOVER's sqrt(a² + b² - 2rab), written so that it takes the slow logarithm once. The low end of the cost
# goes with the high end of the success rate.
_DISTANCE = "sqrt((ln({}) - correlation * 1.96 * error) ** 2 + (1 - correlation ** 2) * (1.96 * error) ** 2)"
_SPREAD = {
    "cost": "cost_per_solved_usd",
    "p": "success_rate",
    "error": "cost_relative_error",
    "correlation": "cost_success_correlation",
}

_OF_EVERY_RESULT = {
    "cost_per_solved_usd": Formula("cost / rate", {"cost": "cost_per_task_usd", "rate": "success_rate"}),
    "success_ci_low": Formula(_WILSON.format("-"), _SAMPLE),
    "success_ci_high": Formula(_WILSON.format("+"), _SAMPLE),
    "cost_per_solved_ci_low_usd": Formula(
        f"cost / exp({_DISTANCE.format('end / p')})", _SPREAD | {"end": "success_ci_high"}
    ),
    "cost_per_solved_ci_high_usd": Formula(
        f"cost * exp({_DISTANCE.format('p / end')})", _SPREAD | {"end": "success_ci_low"}
    ),
    "reported_to_recomputed": Formula(
        "reported / recomputed", {"reported": "cost_per_task_usd", "recomputed": "cost_recomputed_usd"}
    ),
}


def runs_column(result: Mapping[str, Any]) -> str:
    """The column that a result's totals are over."""
    return "n_trials" if result["n_trials"] else "n_tasks"


def formulas_of(result: Mapping[str, Any]) -> dict[str, Formula]:
    """By column. A mean has one only where the board gives the total."""
    formulas, runs = dict(_OF_EVERY_RESULT), {"runs": runs_column(result)}
    if result["total_cost_usd"]:
        formulas["cost_per_task_usd"] = Formula("total / runs", {"total": "total_cost_usd", **runs})
    if counts := {column: column for column in TOKENS if result[column] is not None}:
        formulas["tokens_per_task"] = Formula(f"({' + '.join(counts)}) / runs", counts | runs)
    return formulas
