"""The tree from a figure, through each formula, down to the pages that were read."""

import re
from collections import defaultdict
from collections.abc import Iterator
from functools import lru_cache
from typing import Any

from costbook.derive.benchmarks.formulas import formulas_of
from costbook.errors import CostbookError, did_you_mean
from costbook.release.book import Book
from costbook.release.figures import RESTRICTED, amount_text, restricted_figures, unknown_figure
from costbook.tables.projects import CARD_COLUMNS

Node = dict[str, Any]
_WINDOW_METRICS = ("tokens_24h", "tokens_24h_low", "tokens_24h_high", "tokens_7d", "tokens_30d", "share")
_SHORT_NAMES = {
    "cost": "cost_per_task",
    "tokens": "tokens_per_task",
    "success": "success_rate",
    "tool_calls": "tool_calls_per_task",
}
_METRIC_OF = {column: metric for metric, columns in CARD_COLUMNS.items() for column in columns}


def explain(book: Book, subject: str, metric: str | None = None) -> Node:
    """The tree of a figure id, a project's metric or a benchmark result's column, with the release's id."""
    tracer = _tracer(book)
    if metric is None and re.fullmatch(r"\S+:\S+", subject.strip()):
        figure_id = subject.strip()
    elif "/" in subject:
        column = _metric_name(metric or "cost_per_task")
        figure_id = f"result:{subject.strip()}:{CARD_COLUMNS.get(column, [column])[0]}"
    else:
        figure_id = tracer.card_figure(subject, metric or "cost_per_task")
    return {"release": book.id, **tracer.tree(figure_id)}


@lru_cache(maxsize=1)
def _tracer(book: Book) -> "Tracer":
    """The MCP server asks one release many times."""
    return Tracer(book)


def _metric_name(typed: str) -> str:
    name = "_".join(typed.lower().replace("-", " ").split())
    return _SHORT_NAMES.get(name, name)


class Tracer:
    def __init__(self, book: Book) -> None:
        self._book = book
        self._figures = book.table("figures")
        self._positions = {key: at for at, key in enumerate(self._figures["figure_id"].to_pylist())}
        self._evidence = {row["evidence_id"]: row for row in book.rows("evidence")}
        self._inputs = defaultdict(list)
        edges = book.table("figure_inputs").select(["figure_id", "name", "input_id"]).to_pydict()
        for figure_id, name, input_id in zip(*edges.values(), strict=True):
            self._inputs[figure_id].append((name, input_id))

    def tree(self, figure_id: str) -> Node:
        """A row of `figures` with its `evidence` and `inputs`, each of those with its `name` in the formula.

        A figure that comes up again is marked `repeated`, and its inputs are not listed twice.
        """
        return self._node(figure_id, set()) if figure_id in self._positions else self._restricted(figure_id)

    def card_figure(self, project: str, metric: str) -> str:
        """The figure of a card or a window, from an agent's id or name and a metric or column."""
        cards = self._book.rows("projects")
        wanted = project.strip().lower()
        project_id = "-".join(wanted.split())
        card = next(
            (row for row in cards if project_id == row["project_id"] or wanted == row["name"].lower()), None
        )
        if not card:
            if claims := [key for key in self._positions if key.startswith(f"claim:{project_id}:")]:
                raise CostbookError("\n  ".join([f"{project_id} has no card, only these claims:", *claims]))
            hint = did_you_mean(wanted, [row["project_id"] for row in cards])
            raise CostbookError(f"Release {self._book.id} has no project {project!r}.{hint}")
        metric = _metric_name(metric)
        metric = _METRIC_OF.get(metric, metric)
        metrics = [*CARD_COLUMNS, *_WINDOW_METRICS]
        if metric not in metrics:
            raise CostbookError(f"There is no metric {metric!r}. Choose from {', '.join(metrics)}.")
        figure_id = f"{'project' if metric in CARD_COLUMNS else 'window'}:{card['project_id']}:{metric}"
        if figure_id not in self._positions:
            raise self._not_on_card(card, metric)
        return figure_id

    def _not_on_card(self, card: dict[str, Any], metric: str) -> CostbookError:
        others = [
            f"\n  {claim['figure_id']} ({claim['flags'] or 'from another run'})"
            for claim in self._book.rows("claims")
            if (claim["project_id"], claim["metric"]) == (card["project_id"], metric)
        ]
        sentences = [
            f"Release {self._book.id} has no {metric} for {card['name']}.",
            card["note"],
            f"These claims cannot go on its card:{''.join(others)}" if others else None,
        ]
        return CostbookError(" ".join(filter(None, sentences)))

    def _unknown(self, figure_id: str, known: list[str]) -> CostbookError:
        subject, _, column = figure_id.rpartition(":")
        if subject.startswith("result:") and (own := [key for key in known if key.startswith(f"{subject}:")]):
            columns = ", ".join(key.rpartition(":")[2] for key in own)
            return CostbookError(f"Release {self._book.id} has no {column} for that result, only {columns}.")
        return unknown_figure(figure_id, known, f"Release {self._book.id}")

    def _node(self, figure_id: str, seen: set[str]) -> Node:
        node: Node = self._figures.slice(self._positions[figure_id], 1).to_pylist()[0]
        node["evidence"] = self._evidence.get(node.pop("evidence_id"))
        node["repeated"] = figure_id in seen
        seen.add(figure_id)
        inputs = [] if node["repeated"] else self._inputs.get(figure_id, [])
        node["inputs"] = [{"name": name, **self._node(input_id, seen)} for name, input_id in inputs]
        return node

    def _restricted(self, figure_id: str) -> Node:
        """A restricted result has no rows in `figures`: its own row holds its inputs and its source."""
        results = self._book.rows(RESTRICTED)
        own = [row for row in results if figure_id.startswith(f"result:{row['result_id']}:")]
        figures = restricted_figures(self._book, own)
        if figure_id not in figures:
            raise self._unknown(figure_id, [*self._positions, *restricted_figures(self._book, results)])
        (row,), seen = own, set()
        formulas = formulas_of(row)
        meanings = {each["name"]: each["description"] for each in self._book.schema(RESTRICTED)["fields"]}
        evidence = {"url": row["url"], "licence": row["terms"]}

        def node(column: str) -> Node:
            figure = figures[f"result:{row['result_id']}:{column}"].copy()
            del figure["evidence_id"], figure["url"]
            text, inputs = formulas.get(column, (None, {}))
            repeated = column in seen
            seen.add(column)
            caution = row["note"] if column == "cost_per_task_usd" else None
            return figure | {
                "basis": text and "calculated",
                "formula": text,
                "note": " ".join(filter(None, (meanings[column], caution))),
                "evidence": None if text else evidence,
                "repeated": repeated,
                "inputs": [{"name": name, **node(given)} for name, given in inputs.items() if not repeated],
            }

        return node(figures[figure_id]["metric"])


def tree_lines(node: Node, branch: str = "", indent: str = "") -> Iterator[str]:
    """The tree as text."""
    name = f"{node['name']} = " if "name" in node else ""
    per = f" per {node['task_unit']}" if node["task_unit"] and _is_per_task(node["metric"]) else ""
    amount = amount_text(node["value"], node["low"], node["high"])
    standing = [node["tier"], node["basis"], node["cost_kind"], node["as_of"] or "undated"]
    badge = ", ".join(str(word) for word in standing if word)
    yield f"{branch}{name}{amount} {node['unit'] or ''}{per}  [{badge}]"
    rail = indent + ("│  " if node["inputs"] else "   ")
    yield from (f"{rail}{label}: {' '.join(text.split())}" for label, text in _details(node) if text)
    for child in node["inputs"]:
        last = child is node["inputs"][-1]
        yield from tree_lines(child, indent + ("└─ " if last else "├─ "), indent + ("   " if last else "│  "))


def _is_per_task(metric: str) -> bool:
    return any(
        part in metric for part in ("per_task", "per_action", "per_resolution", "per_credit", "other_cost")
    )


def _details(node: Node) -> Iterator[tuple[str, str | None]]:
    yield "figure", node["figure_id"] + (" (see above)" if node["repeated"] else "")
    if node["repeated"]:
        return
    yield "formula", node["formula"]
    how = "assumes" if node["basis"] == "modelled" else "method"
    for label, column in ((how, "derivation"), ("covers", "note")):
        if node[column] not in (child[column] for child in node["inputs"]):
            yield label, node[column]
    yield "flags", node["flags"]
    yield "corrected by", node["correction_id"]
    if evidence := node["evidence"]:
        yield "source", evidence["url"]
        yield "read in", evidence.get("via")
        yield "place", node["locator"]
        reading = {
            "kind": evidence.get("source_kind"),
            "dated": evidence.get("as_of"),
            "captured": evidence.get("captured_on"),
            "seen as": evidence.get("seen"),
            "read by": evidence.get("read_by"),
            "licence": evidence["licence"],
        }
        yield "evidence", ", ".join(f"{label} {value}" for label, value in reading.items() if value)
