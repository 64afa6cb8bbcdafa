"""Agents ranked by cost. Only costs of one kind, for one unit of work, rank together."""

from collections import defaultdict
from collections.abc import Callable
from decimal import Decimal
from typing import Any

from costbook.errors import CostbookError
from costbook.release.book import Book

Card = dict[str, Any]

_COSTS = {
    "cost_per_task_usd": "monthly_usd",
    "cost_low_usd": "monthly_low_usd",
    "cost_high_usd": "monthly_high_usd",
}
_SHOWN = ("project_id", "name", "model_mix", *_COSTS, "success_rate", "cost_per_solved_usd", "cost_as_of")
_NO_CEILING = Decimal("Infinity")


def choose(
    book: Book,
    category: str | None = None,
    tasks_per_month: int | None = None,
    budget: Decimal | None = None,
    min_success: Decimal | None = None,
) -> dict[str, Any]:
    """Every agent of the category, in one of the ranked `groups`, in `left_out` or in `unknown_cost`.

    A headline is one run of an agent, so `other_runs` has each agent's cheapest run that meets the
    conditions, where the headline costs more or does not meet them.
    """
    if budget is not None and tasks_per_month is None:
        raise CostbookError("A budget is for a month, so it needs --tasks-per-month.")
    groups, left_out, unknown, other_runs = defaultdict(list), [], [], []
    runs = _OtherRuns(book)

    def qualifies(run: Card) -> bool:
        return not _objection(_offer(run, tasks_per_month, budget), min_success)

    for card in _cards(book, category):
        if not card["cost_kind"]:
            unknown.append({column: card[column] for column in ("project_id", "name", "note")})
            continue
        offer = _offer(card, tasks_per_month, budget)
        if reason := _objection(offer, min_success):
            left_out.append({**offer, "task_unit": card["task_unit"], "reason": reason})
        else:
            groups[card["category"], card["task_unit"], card["cost_kind"]].append(offer)
        if (best := runs.cheapest(card, qualifies)) and (reason or _dearness(best) < _dearness(offer)):
            group = {key: card[key] for key in ("category", "task_unit", "cost_kind")}
            other_runs.append(_offer(best, tasks_per_month, budget) | group)
    return {
        "release": book.id,
        "tasks_per_month": tasks_per_month,
        "groups": [
            {
                "category": key[0],
                "task_unit": key[1],
                "cost_kind": key[2],
                "agents": sorted(offers, key=_dearness),
            }
            for key, offers in sorted(
                groups.items(), key=lambda group: (group[0][0], -len(group[1]), group[0])
            )
        ],
        "other_runs": other_runs,
        "left_out": left_out,
        "unknown_cost": unknown,
    }


def _cards(book: Book, category: str | None) -> list[Card]:
    cards = book.rows("projects")
    if category is None:
        return cards
    wanted = "-".join(category.lower().replace("_", " ").split())
    if found := [card for card in cards if card["category"] == wanted]:
        return found
    known = ", ".join(sorted({card["category"] for card in cards}))
    raise CostbookError(f"Release {book.id} has no category {category!r}. Choose from {known}.")


class _OtherRuns:
    """The unflagged costs that are no headline. Boards make many, so a whole row is read only on demand."""

    def __init__(self, book: Book) -> None:
        self._claims = book.table("claims")
        self._points, self._costs = {}, defaultdict(list)
        columns = ["project_id", "run", "metric", "task_unit", "cost_kind", "headline", "flags"]
        rows = zip(*self._claims.select([*columns, "value", "low", "high"]).to_pydict().values(), strict=True)
        for position, (agent, run, metric, unit, kind, headline, flags, *numbers) in enumerate(rows):
            if not flags:
                self._points[agent, run, metric] = numbers[0]
                if metric == "cost_per_task" and not headline:
                    cost = dict(zip(_COSTS, numbers, strict=True), run=run, position=position)
                    self._costs[agent, unit, kind].append(cost)

    def cheapest(self, card: Card, qualifies: Callable[[Card], bool]) -> Card | None:
        """The card as it would be with the cheapest such cost of its own kind and unit of work."""
        agent = card["project_id"]
        for cost in sorted(self._costs[agent, card["task_unit"], card["cost_kind"]], key=_dearness):
            run = card | cost | {"success_rate": self._points.get((agent, cost["run"], "success_rate"))}
            if qualifies(run):
                (claim,) = self._claims.slice(cost["position"], 1).to_pylist()
                return run | {
                    **{f"cost_{column}": claim[column] for column in ("tier", "as_of", "note")},
                    **{column: claim[column] for column in ("model_mix", "figure_id")},
                    "cost_per_solved_usd": self._points.get((agent, cost["run"], "cost_per_solved")),
                }
        return None


def _offer(card: Card, tasks: int | None, budget: Decimal | None) -> Card:
    offer = {column: card[column] for column in _SHOWN} | {
        "tier": card["cost_tier"],
        "note": card["cost_note"],
        "figure_id": card.get("figure_id", f"project:{card['project_id']}:cost_per_task"),
    }
    for column, monthly in _COSTS.items():
        offer[monthly] = None if tasks is None or card[column] is None else card[column] * tasks
    offer["within_budget"] = None
    if budget is not None and tasks is not None:
        most, least = (end * tasks for end in _dearness(offer))
        offer["within_budget"] = "yes" if most <= budget else "maybe" if least <= budget else "no"
    return offer


def _dearness(offer: Card) -> tuple[Decimal, Decimal]:
    """The most and the least that a task can cost, so that a range ranks by its upper end."""
    point = offer["cost_per_task_usd"]
    if point is not None:
        return point, point
    return offer["cost_high_usd"] or _NO_CEILING, offer["cost_low_usd"] or Decimal(0)


def _objection(offer: Card, min_success: Decimal | None) -> str | None:
    if offer["within_budget"] == "no":
        return "over budget"
    if min_success and offer["success_rate"] is None:
        return "success rate unknown"
    if min_success and offer["success_rate"] < min_success:
        return "success rate too low"
    return None
