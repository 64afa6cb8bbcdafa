"""The arithmetic of calculated figures, in exact decimals, with bounds and ranges kept as such."""

import ast
from collections.abc import Mapping
from decimal import Decimal, localcontext
from functools import cache
from itertools import product
from typing import NamedTuple, Protocol

from simpleeval import InvalidExpression, SimpleEval

from costbook.errors import CostbookError
from costbook.tables.base import rounded

MAX_RANGED_INPUTS = 8
# Stand-ins for the open ends of "under x" and "over x". They only tell which way the result is open.
_NEARLY_ZERO, _NEARLY_INFINITE = Decimal("1e-30"), Decimal("1e30")
# A point needs ten digits more than are published. An end must also tell the stand-ins apart, which is slow.
_POINT_DIGITS, _END_DIGITS = 38, 80

_evaluator = SimpleEval(
    functions={"sqrt": Decimal.sqrt, "exp": Decimal.exp, "ln": Decimal.ln, "min": min, "max": max}
)
# Arithmetic alone: a condition could put a formula's extremes between the ends of a range.
_evaluator.nodes = {kind: _evaluator.nodes[kind] for kind in (ast.Name, ast.UnaryOp, ast.BinOp, ast.Call)}
_evaluator.nodes[ast.Constant] = cache(lambda node: Decimal(str(node.value)))


class Ranged(Protocol):
    @property
    def value(self) -> Decimal | None: ...
    @property
    def low(self) -> Decimal | None: ...
    @property
    def high(self) -> Decimal | None: ...


class Quantity(NamedTuple):
    value: Decimal | None = None
    low: Decimal | None = None
    high: Decimal | None = None

    @classmethod
    def of(cls, ranged: Ranged) -> "Quantity":
        return cls(ranged.value, ranged.low, ranged.high)


UNKNOWN = Quantity()


def evaluate(formula: str, inputs: Mapping[str, Ranged]) -> Quantity:
    """The point where every input has one, and the ends where any has a range.

    The ends are the extremes over the inputs' ends, so a formula must be monotonic in a ranged input.
    A division by zero gives UNKNOWN.
    """
    try:
        quantities = {name: _named(name, inputs) for name in _parse(formula)[1]}
        points = {name: quantity.value for name, quantity in quantities.items()}
        known = all(point is not None for point in points.values())
        value = rounded(_compute(formula, points, _POINT_DIGITS)) if known else None
        return Quantity(value, *_ends(formula, quantities))
    except ArithmeticError:
        return UNKNOWN
    except (InvalidExpression, SyntaxError, TypeError) as error:
        raise CostbookError(f"The formula {formula!r} cannot be worked out: {error}") from None


def _named(name: str, inputs: Mapping[str, Ranged]) -> Quantity:
    """An input, or one end of it. A point is both of its own ends."""
    if name in inputs:
        return Quantity.of(inputs[name])
    stem, _, end = name.rpartition("_")
    if stem not in inputs or end not in ("low", "high"):
        raise InvalidExpression(f"{name} is no input")
    given = inputs[stem]
    return Quantity(given.value if given.low is None and given.high is None else getattr(given, end))


def _ends(formula: str, quantities: Mapping[str, Quantity]) -> tuple[Decimal | None, Decimal | None]:
    choices = {name: _choices(quantity) for name, quantity in quantities.items()}
    ranged = sum(len(ends) == 2 for ends in choices.values())
    if not ranged or UNKNOWN in quantities.values():
        return None, None
    if ranged > MAX_RANGED_INPUTS:
        raise CostbookError(
            f"The formula {formula!r} has more than {MAX_RANGED_INPUTS} ranges among its inputs."
        )
    corners = [
        (
            _compute(formula, dict(zip(choices, corner, strict=True)), _END_DIGITS),
            bool({_NEARLY_ZERO, _NEARLY_INFINITE} & {*corner}),
        )
        for corner in product(*choices.values())
    ]
    extremes = min(corners), min(corners, key=lambda corner: (-corner[0], corner[1]))
    low, high = (None if is_open else rounded(end) for end, is_open in extremes)
    return low, high


def _choices(quantity: Quantity) -> tuple[Decimal | None, ...]:
    value, low, high = quantity
    if low is None and high is None:
        return (value,)
    return _NEARLY_ZERO if low is None else low, _NEARLY_INFINITE if high is None else high


def _compute(formula: str, names: Mapping[str, Decimal | None], digits: int) -> Decimal:
    _evaluator.names = names
    with localcontext(prec=digits):
        return Decimal(_evaluator.eval(formula, previously_parsed=_parse(formula)[0]))


@cache
def _parse(formula: str) -> tuple[ast.AST, frozenset[str]]:
    """The tree, and the names in it that are no function."""
    tree = ast.parse(formula.strip(), mode="eval").body
    called = {node.func for node in ast.walk(tree) if isinstance(node, ast.Call)}
    names = (node.id for node in ast.walk(tree) if isinstance(node, ast.Name) and node not in called)
    return tree, frozenset(names)
