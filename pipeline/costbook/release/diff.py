"""The rows that differ between two releases, by key."""

from dataclasses import dataclass
from typing import Any

import pyarrow as pa

from costbook.files.arrow import rows_of
from costbook.release.book import Book

Row = dict[str, Any]


@dataclass(frozen=True)
class ChangedRow:
    key: Row
    before: Row
    """Only the columns that changed."""
    after: Row


@dataclass(frozen=True)
class TableDiff:
    key: list[str]
    added: list[Row]
    removed: list[Row]
    changed: list[ChangedRow]
    added_columns: list[str]
    removed_columns: list[str]

    @property
    def size(self) -> int:
        rows = len(self.added) + len(self.removed) + len(self.changed)
        return rows + len(self.added_columns) + len(self.removed_columns)


def diff(old: Book, new: Book, only: str | None = None) -> dict[str, TableDiff]:
    """By table, leaving out those that are equal."""
    found = {}
    for name in [only] if only else sorted({*old.table_names, *new.table_names}):
        holders = [book for book in (old, new) if name in book.table_names] or [new]
        tables = [book.table(name) for book in holders]
        if len(tables) == 2 and tables[0].equals(tables[1]):
            continue
        key = holders[-1].schema(name)["primaryKey"]
        if len(tables) == 1:
            tables.insert(0 if holders[0] is new else 1, pa.table({}))
        elif tables[0].schema == tables[1].schema:
            tables = _unshared_rows(old, new, name, key)
        found[name] = _table_diff(tables[0], tables[1], key)
    return found


def _unshared_rows(old: Book, new: Book, name: str, key: list[str]) -> list[pa.Table]:
    """Most rows are in both, and Python need never see those."""
    from costbook.files.duck import quoted
    from costbook.release.query import connect_to

    path = f"parquet/{name}.parquet"
    connection = connect_to({"a": old.file(path), "b": new.file(path)})
    order = ", ".join(map(quoted, key))
    return [
        connection.sql(f"{rows} ORDER BY {order}").to_arrow_table()
        for rows in ("FROM a EXCEPT FROM b", "FROM b EXCEPT FROM a")
    ]


def _table_diff(old: pa.Table, new: pa.Table, key: list[str]) -> TableDiff:
    before, after = ({tuple(map(row.get, key)): row for row in rows_of(table)} for table in (old, new))
    old_columns, new_columns = old.column_names, new.column_names
    shared = [column for column in new_columns if column in old_columns]
    changed = []
    for values, row in after.items():
        was = before.get(values, row)
        if moved := [column for column in shared if was[column] != row[column]]:
            changed.append(ChangedRow(_part(row, key), _part(was, moved), _part(row, moved)))
    return TableDiff(
        key,
        added=[row for values, row in after.items() if values not in before],
        removed=[row for values, row in before.items() if values not in after],
        changed=changed,
        added_columns=[column for column in new_columns if column not in shared],
        removed_columns=[column for column in old_columns if column not in shared],
    )


def _part(row: Row, columns: list[str]) -> Row:
    return {column: row[column] for column in columns}
