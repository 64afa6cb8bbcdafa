"""Walking the graph of figures, given as (figure_id, input_id) pairs."""

from collections import defaultdict
from collections.abc import Iterable, Mapping

Edges = Iterable[tuple[str, str]]


def dependants(figure_ids: Iterable[str], edges: Edges) -> set[str]:
    """All that is calculated from these figures, directly or not."""
    return _reached(figure_ids, inputs_by_figure((input_id, user) for user, input_id in edges))


def dependants_of_each(figure_ids: Iterable[str], edges: Edges) -> dict[str, set[str]]:
    users = inputs_by_figure((input_id, user) for user, input_id in edges)
    return {figure_id: _reached([figure_id], users) for figure_id in figure_ids}


def inputs_by_figure(edges: Edges) -> dict[str, list[str]]:
    inputs = defaultdict(list)
    for figure_id, input_id in edges:
        inputs[figure_id].append(input_id)
    return dict(inputs)


def origins(figure_id: str, inputs: Mapping[str, list[str]]) -> list[str]:
    """The figures with no formula that this one comes from: itself, if it has no inputs."""
    return sorted(key for key in {figure_id, *_reached([figure_id], inputs)} if key not in inputs)


def _reached(starts: Iterable[str], neighbours: Mapping[str, list[str]]) -> set[str]:
    found: set[str] = set()
    waiting = list(starts)
    while waiting:
        new = set(neighbours.get(waiting.pop(), ())) - found
        found |= new
        waiting += new
    return found
