"""The published formulas cover the truth 95% of the time, on runs simulated from a known truth."""

import math
import random
from decimal import Decimal

import pytest

from costbook.derive.benchmarks import intervals
from costbook.derive.benchmarks.formulas import TOKENS, formulas_of
from costbook.derive.formula import Quantity, evaluate
from costbook.ingest.board import cost_spread

RUNS = 1000
FAILURE_SURCHARGE = 1.5
FORMULAS = formulas_of(dict.fromkeys(["n_trials", "total_cost_usd", *TOKENS]))


def compute(column, **inputs):
    quantities = {name: Quantity(Decimal(str(value))) for name, value in inputs.items()}
    return evaluate(FORMULAS[column].text, quantities).value


def wilson(p, n):
    return compute("success_ci_low", p=p, n=n), compute("success_ci_high", p=p, n=n)


def coverage(n, rate, sigma, has_rows):
    """Costs are log-normal and dearer for failures. A run that solves nothing has no cost per solved task."""
    generator = random.Random(n)
    truth = math.exp(sigma**2 / 2) * (rate + (1 - rate) * FAILURE_SURCHARGE) / rate
    rates, costs = [], []
    for _ in range(RUNS):
        solved = [generator.random() < rate for _ in range(n)]
        spent = [generator.lognormvariate(0, sigma) * (1 if won else FAILURE_SURCHARGE) for won in solved]
        p = sum(solved) / n
        low, high = wilson(p, n)
        rates.append(low <= rate <= high)
        if p:
            assumed = intervals.assumed_error(Decimal(n)), intervals.ASSUMED_CORRELATION
            error, correlation = cost_spread(spent, solved) if has_rows else assumed
            given = {"cost": sum(spent) / n / p, "p": p, "error": error, "correlation": correlation}
            cheapest = compute("cost_per_solved_ci_low_usd", end=high, **given)
            dearest = compute("cost_per_solved_ci_high_usd", end=low, **given)
            costs.append(cheapest <= truth <= dearest)
    return sum(rates) / len(rates), sum(costs) / len(costs)


@pytest.mark.parametrize(
    ("n", "rate", "sigma", "has_rows"),
    [
        (16, 0.25, 0.7, True),
        (16, 0.6, 0.7, True),
        (68, 0.35, 0.7, True),
        (165, 0.8, 1.15, True),
        (500, 0.95, 0.8, True),
        (66, 0.2, 1.15, False),
        (225, 0.85, 1.15, False),
        (500, 0.95, 1.15, False),
    ],
)
def test_intervals_cover_the_truth_about_95_times_in_100(n, rate, sigma, has_rows):
    of_rate, of_cost = coverage(n, rate, sigma, has_rows)
    assert 0.93 <= of_rate <= 0.985
    assert 0.93 <= of_cost <= 0.985


def test_an_assumed_spread_errs_on_the_wide_side_where_costs_vary_little():
    assert coverage(225, 0.85, 0.5, has_rows=False)[1] > 0.985


def test_wilson_ends_are_the_rates_that_put_the_observed_one_at_the_limit_of_the_score_test():
    for end in map(float, wilson(0.3, 50)):
        assert abs(0.3 - end) / math.sqrt(end * (1 - end) / 50) == pytest.approx(1.96)


def test_wilson_stays_between_0_and_1():
    assert wilson(0, 16)[0] == 0
    assert wilson(1, 16)[1] == 1
