from decimal import Decimal

import pytest
from hypothesis import given
from hypothesis import strategies as st

from costbook.derive.formula import UNKNOWN, Quantity, evaluate
from costbook.errors import CostbookError


def q(*numbers):
    return Quantity(*(None if number is None else Decimal(str(number)) for number in numbers))


@pytest.mark.parametrize(
    ("formula", "a", "result"),
    [
        ("a + 0.1", q(0.2), q(0.3)),
        ("a * 2", q(None, None, 15), q(None, None, 30)),
        ("10 / a", q(None, None, 5), q(None, 2, None)),
        ("10 / a", q(None, 2, 5), q(None, 2, 5)),
        ("a * 7", q(2, 1, 3), q(14, 7, 21)),
        ("sqrt(a_low * a_high)", q(None, 1, 9), q(3)),
        ("a_low + a_high", q(None, None, 9), UNKNOWN),
        ("1 / a", q(0), UNKNOWN),
    ],
)
def test_bounds_and_ranges_stay_bounds_and_ranges(formula, a, result):
    assert evaluate(formula, {"a": a}) == result


def test_a_point_of_the_most_digits_that_are_published_is_exact():
    largest = Decimal("9" * 19 + "." + "9" * 9)
    assert evaluate("a / 7 * 7", {"a": Quantity(largest)}).value == largest


ranges = st.lists(st.decimals("0.01", 1000, places=2), min_size=3, max_size=3).map(sorted)


@given(ranges, ranges)
def test_the_ends_hold_every_point_between_them(a, b):
    value, low, high = evaluate("a / b", {"a": Quantity(a[1], a[0], a[2]), "b": Quantity(b[1], b[0], b[2])})
    assert low <= value <= high


@pytest.mark.parametrize("formula", ["a +", "b", "open(a)", "a.real", "a; 2", "a if a > 1 else 2", "a_mid"])
def test_a_formula_is_only_arithmetic_over_its_inputs(formula):
    with pytest.raises(CostbookError, match="cannot be worked out"):
        evaluate(formula, {"a": q(1)})
