"""Releases whose tables or columns differ, as after a change of schema."""

from decimal import Decimal

import pyarrow as pa
import pyarrow.parquet as pq

from costbook.release.diff import ChangedRow, diff


class Tables:
    """As much of a release as `diff` reads."""

    def __init__(self, folder, **tables):
        self.folder, self.table_names = folder, list(tables)
        (folder / "parquet").mkdir(parents=True)
        for name, columns in tables.items():
            pq.write_table(pa.table(columns), self.file(f"parquet/{name}.parquet"))

    def file(self, path):
        return self.folder / path

    def table(self, name):
        return pq.read_table(self.file(f"parquet/{name}.parquet"))

    def schema(self, name):
        return {"primaryKey": ["id"]}


def test_rows_columns_and_tables_that_come_and_go(tmp_path):
    one = Decimal(1)
    old = Tables(
        tmp_path / "old",
        rows={"id": [1, 2, 3, 4], "usd": [None, one, one, None]},
        columns={"id": [1], "was": [1]},
        gone={"id": [1]},
    )
    new = Tables(
        tmp_path / "new",
        rows={"id": [1, 2, 4, 5], "usd": [None, one, one, one]},
        columns={"id": [1], "now": [1]},
        fresh={"id": [2]},
    )
    found = diff(old, new)
    assert (found["rows"].added, found["rows"].removed) == ([{"id": 5, "usd": 1}], [{"id": 3, "usd": 1}])
    assert found["rows"].changed == [ChangedRow({"id": 4}, {"usd": None}, {"usd": 1})]
    assert (found["columns"].added_columns, found["columns"].removed_columns) == (["now"], ["was"])
    assert (found["gone"].removed, found["fresh"].added, found["rows"].size) == ([{"id": 1}], [{"id": 2}], 3)
