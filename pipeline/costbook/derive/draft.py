"""The dataset while it is being derived."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from datetime import date
from typing import Any, TypeVar, cast

from costbook.derive.ledger import Ledger
from costbook.errors import CostbookError
from costbook.tables.base import Row
from costbook.workspace import Workspace

SomeRow = TypeVar("SomeRow", bound=Row)


class Draft:
    """What a stage, `derive(draft) -> Iterable[Row]`, works from. It has no clock and no network."""

    def __init__(self, workspace: Workspace, release_date: date, ledger: Ledger) -> None:
        self.workspace = workspace
        self.date = release_date
        self.ledger = ledger
        self.notices: list[str] = []
        """What needs a person but stops no release, such as an expired override."""
        self._rows: defaultdict[str, list[Row]] = defaultdict(list)
        self._groups: dict[tuple[str, str], Any] = {}

    def add(self, rows: Iterable[Row]) -> None:
        for row in list(rows):
            self._rows[row.table].append(row)
        self._groups.clear()

    def rows(self, table: type[SomeRow]) -> list[SomeRow]:
        """What earlier stages gave for a table."""
        return cast(list[SomeRow], self._rows[table.table])

    def by(self, table: type[SomeRow], column: str) -> Mapping[str, list[SomeRow]]:
        """Those rows by their value in a column. A value that none has gives an empty list."""
        key = table.table, column
        if key not in self._groups:
            self._groups[key] = groups = defaultdict(list)
            for row in self.rows(table):
                groups[getattr(row, column)].append(row)
        return cast(Mapping[str, list[SomeRow]], self._groups[key])

    def uses(self, what: str, dated: date | None) -> None:
        """Refuse a release that would be dated before one of its inputs."""
        if dated and dated > self.date:
            raise CostbookError(f"A release cannot be dated {self.date}: {what} is from {dated}.")
