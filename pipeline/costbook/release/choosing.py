"""Agents ranked by cost. Only costs of one kind, for one unit of work, rank together."""

from collections import defaultdict
from collections.abc import Iterator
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
_FROM_CLAIM = {
    **dict(zip(_COSTS, ("value", "low", "high"), strict=True)),
    **{f"cost_{column}": column for column in ("tier", "as_of", "note")},
    **{column: column for column in ("model_mix", "figure_id")},
}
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
    claims = _unflagged_claims(book)
    for card in _cards(book, category):
        if not card["cost_kind"]:
            unknown.append({column: card[column] for column in ("project_id", "name", "note")})
            continue
        offer = _offer(card, tasks_per_month, budget)
        if reason := _objection(offer, min_success):
            left_out.append({**offer, "task_unit": card["task_unit"], "reason": reason})
        else:
            groups[card["category"], card["task_unit"], card["cost_kind"]].append(offer)
        runs = sorted(_runs(card, claims[card["project_id"], card["task_unit"]]), key=_dearness)
        others = (_offer(card | run, tasks_per_month, budget) for run in runs)
        best = next((run for run in others if not _objection(run, min_success)), None)
        if best and (reason or _dearness(best) < _dearness(offer)):
            other_runs.append(best | {key: card[key] for key in ("category", "task_unit", "cost_kind")})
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


def _unflagged_claims(book: Book) -> defaultdict[tuple[str, str], list[dict[str, Any]]]:
    """By agent and unit of work."""
    claims = defaultdict(list)
    for claim in book.rows("claims"):
        if not claim["flags"]:
            claims[claim["project_id"], claim["task_unit"]].append(claim)
    return claims


def _runs(card: Card, alike: list[dict[str, Any]]) -> Iterator[Card]:
    """What each other cost of the same kind would change on the card."""
    points = {(claim["run"], claim["metric"]): claim["value"] for claim in alike}
    for claim in alike:
        is_cost = (claim["metric"], claim["cost_kind"]) == ("cost_per_task", card["cost_kind"])
        if is_cost and not claim["headline"]:
            yield {column: claim[given] for column, given in _FROM_CLAIM.items()} | {
                "success_rate": points.get((claim["run"], "success_rate")),
                "cost_per_solved_usd": points.get((claim["run"], "cost_per_solved")),
            }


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
