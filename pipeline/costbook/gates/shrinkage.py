"""The shrink guard: no table holds less than in the last release, without a recorded reason."""

from collections.abc import Iterator
from functools import cached_property

import duckdb
import pyarrow as pa

from costbook.derive.dataset import Dataset
from costbook.files.duck import connect
from costbook.files.yamltext import error_at
from costbook.gates.suites import is_at_least
from costbook.inputs.shrinkage import Shrinkage, read_shrinkage, shrinkage_path

RULE = "It does not shrink, unless sources/shrinkage.yaml records a reason."


class ShrinkGuard:
    def __init__(self, dataset: Dataset) -> None:
        self._dataset = dataset
        self._connection = connect()

    def count(self, name: str) -> int:
        """What the next release must hold of the table."""
        return self._count(name, self._dataset.tables[name])

    def problems(self, name: str) -> Iterator[str]:
        dataset, baseline = self._dataset, self._dataset.history.baseline
        if name not in baseline.tables or not self._aggregate(name):
            return
        before = baseline.tables[name].rows
        # What a correction takes out has its reason in the correction.
        now = self._count(name, (dataset.uncorrected_tables or dataset.tables)[name])
        losses = (loss for loss in self._file.losses if (loss.table, loss.after) == (name, baseline.release))
        floor = max(0, before - sum(loss.rows for loss in losses))
        if not is_at_least(now, floor):
            entry = f"{{table: {name}, rows: {floor - now}, after: {baseline.release}, reason: ...}}"
            lost = self._some_lost_figures() if name == "figures" else ""
            yield f"it fell from {before} to {now}{lost}; if that is right, add to `losses`: {entry}"

    def _some_lost_figures(self) -> str:
        """With no release to compare, nothing else tells what went. Checks come and go on any day."""
        previous, removed = self._dataset.previous_figures, self._dataset.changes.removed
        stated = [key for key in removed if not previous[key].method and not key.startswith("check:")]
        return f", losing {', '.join(stated[:3])}{' and more' * (len(stated) > 3)}" if stated else ""

    @cached_property
    def _file(self) -> Shrinkage:
        return read_shrinkage(self._dataset.workspace)

    def _aggregate(self, name: str) -> str | None:
        return self._file.counted[name].count if name in self._file.counted else "count(*)"

    def _count(self, name: str, table: pa.Table) -> int:
        if name not in self._file.counted or not (aggregate := self._aggregate(name)):
            return int(table.num_rows)
        try:
            return int(self._connection.from_arrow(table).aggregate(aggregate).fetchall()[0][0])
        except (duckdb.Error, TypeError, ValueError) as error:
            path = shrinkage_path(self._dataset.workspace)
            raise error_at(path, ["counted", name, "count"], str(error)) from None
