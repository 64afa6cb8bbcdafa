"""Citing a release, or one figure or agent in it."""

from collections import defaultdict
from functools import cached_property
from typing import Any

from costbook.derive.graph import inputs_by_figure, origins
from costbook.errors import CostbookError, did_you_mean
from costbook.release.book import Book
from costbook.release.citation import Citation
from costbook.release.figures import amount_text, figure_edges, figures_of, unknown_figure


class Citer:
    def __init__(self, book: Book) -> None:
        self._book = book

    def release(self, part: str | None = None, statement: str | None = None) -> Citation:
        return Citation(self._book.descriptor, self._book.sha256, part, statement)

    def figure(self, figure_id: str) -> Citation:
        if figure_id not in self._figures:
            raise unknown_figure(figure_id, list(self._figures), f"Release {self._book.id}")
        return self.release(figure_id, f"{_stated(self._figures[figure_id])}. {self._sources([figure_id])}")

    def project(self, project_id: str) -> Citation:
        if project_id not in self._names:
            near = did_you_mean(project_id, list(self._names))
            raise CostbookError(f"Release {self._book.id} has no agent {project_id!r}.{near}")
        card = self._cards.get(project_id, [])
        metrics = "; ".join(_stated(self._figures[key]) for key in card)
        statement = f"{metrics}. {self._sources(card)}" if card else "Our sources hold no figure"
        return self.release(self._names[project_id], statement)

    def _sources(self, figure_ids: list[str]) -> str:
        stated = [self._figures[key] for figure_id in figure_ids for key in origins(figure_id, self._inputs)]
        urls = dict.fromkeys(figure.get("url") or self._urls[figure["evidence_id"]] for figure in stated)
        return f"{'Source' if len(urls) == 1 else 'Sources'}: {', '.join(f'<{url}>' for url in urls)}"

    @cached_property
    def _figures(self) -> dict[str, dict[str, Any]]:
        return figures_of(self._book)

    @cached_property
    def _names(self) -> dict[str, str]:
        return {row["project_id"]: row["name"] for row in self._book.rows("projects")}

    @cached_property
    def _cards(self) -> dict[str, list[str]]:
        """The ids of the figures on each agent's card."""
        cards = defaultdict(list)
        for key in self._figures:
            if key.startswith("project:") and ":other_" not in key:
                cards[key.split(":")[1]].append(key)
        return cards

    @cached_property
    def _inputs(self) -> dict[str, list[str]]:
        return inputs_by_figure(figure_edges(self._book))

    @cached_property
    def _urls(self) -> dict[str, str]:
        return {row["evidence_id"]: row["url"] for row in self._book.rows("evidence")}


def _stated(figure: dict[str, Any]) -> str:
    amount = f"{amount_text(figure['value'], figure['low'], figure['high'])} {figure['unit'] or ''}".rstrip()
    qualities = (
        figure["cost_kind"] and figure["cost_kind"].replace("_", " "),
        figure["task_unit"] and f"unit of work: {figure['task_unit']}",
        figure["as_of"] and f"as of {figure['as_of']}",
        f"tier: {figure['tier']}",
        figure["flags"] and f"flags: {figure['flags']}",
    )
    return f"{figure['metric'].replace('_', ' ')} {amount} ({', '.join(filter(None, qualities))})"
