"""The release that the boards show, with the look-ups that several of them need."""

from collections import defaultdict
from collections.abc import Iterable
from datetime import UTC, datetime, time
from functools import cache, cached_property
from typing import Any

from costbook.derive.graph import inputs_by_figure
from costbook.release.book import Book
from costbook.release.explain import Tracer
from costbook.release.figures import figure_edges, figures_of

Record = dict[str, Any]


def grouped(rows: Iterable[Record], column: str) -> defaultdict[Any, list[Record]]:
    groups = defaultdict(list)
    for row in rows:
        groups[row[column]].append(row)
    return groups


def keyed(rows: Iterable[Record], column: str) -> dict[Any, Record]:
    return {row[column]: row for row in rows}


class Snapshot:
    def __init__(self, book: Book) -> None:
        self.book = book
        self.rows = cache(book.rows)
        self.tree = cache(Tracer(book).tree)
        self.sources = cache(self._sources)
        self.moment = datetime.combine(book.date, time(), UTC)
        """The time whose prices are today's, as for the engine."""

    @cached_property
    def figures(self) -> dict[str, Record]:
        return figures_of(self.book)

    @cached_property
    def _evidence(self) -> dict[str, Record]:
        return keyed(self.rows("evidence"), "evidence_id")

    @cached_property
    def _inputs(self) -> dict[str, list[str]]:
        return inputs_by_figure(figure_edges(self.book))

    def _sources(self, figure_id: str) -> list[str]:
        """The addresses that a figure rests on, through any formulas."""
        figure = self.figures[figure_id]
        if figure["evidence_id"] or "url" in figure:
            return [figure.get("url") or self._evidence[figure["evidence_id"]]["url"]]
        return list({url: None for key in self._inputs.get(figure_id, ()) for url in self.sources(key)})

    def sourced(self, figure_id: str) -> Record | None:
        """A figure with its `sources`; None where the release has no such figure."""
        figure = self.figures.get(figure_id)
        return figure and figure | {"sources": self.sources(figure_id)}
