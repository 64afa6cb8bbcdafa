"""What a claim can count, and the unit of each."""

from typing import Literal

Metric = Literal[
    "cost_per_task",
    "cost_total",
    "cost_per_stage",
    "median_cost_per_task",
    "p90_cost_per_task",
    "price_per_resolution",
    "price_per_action",
    "price_per_credit",
    "price_per_1k_tasks",
    "price_per_1k_searches",
    "credit_pack_price",
    "seat_price",
    "plan_price",
    "pack_credits",
    "plan_actions",
    "credits_per_task",
    "credits_per_action",
    "credits_total",
    "credits_per_million_input_tokens",
    "tasks_per_credit",
    "actions_per_task",
    "tokens_per_task",
    "input_tokens_per_task",
    "output_tokens_per_task",
    "tokens_total",
    "input_tokens_total",
    "output_tokens_total",
    "tokens_to_date",
    "tokens_per_week",
    "tokens_per_action_cap",
    "fixed_overhead_tokens",
    "token_multiplier",
    "tool_calls_per_task",
    "llm_calls_per_task",
    "subagent_calls_per_task",
    "agent_rollouts_per_task",
    "steps_per_task",
    "success_percent",
    "retry_overhead_percent",
    "merge_percent",
    "tool_error_percent",
    "cost_overhead_percent",
    "coverage_percent",
    "runs_per_day",
    "run_count",
    "runs_to_date",
    "runs_at_period_start",
    "tasks_offered",
    "n_tasks",
    "period_days",
]

DENOMINATORS = ("n_tasks", "period_days")
"""What a total is over. A page often gives these in words, such as "a week"."""
PER_CREDIT = ("price_per_credit", "credit_pack_price", "pack_credits")
"""What a credit costs, which holds for any unit of work."""

# The first of these words that a metric's name holds gives its unit.
_UNITS = {
    "percent": "percent",
    "cost": "USD",
    "price": "USD",
    "multiplier": "times",
    "credits": "credits",
    "tokens": "tokens",
    "calls": "calls",
    "actions": "actions",
    "rollouts": "rollouts",
    "steps": "steps",
    "days": "days",
    "day": "runs per day",
    "runs": "runs",
    "run": "runs",
    "tasks": "tasks",
}


def unit_of(metric: str) -> str:
    """The unit of a claim's metric. The rates that follow from percentages are fractions."""
    words = metric.split("_")
    return next((unit for word, unit in _UNITS.items() if word in words), "fraction")
