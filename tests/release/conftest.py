"""A small made-up dataset through the real gates and writer, so that a test can afford many releases."""

import json
from datetime import UTC, date, datetime
from decimal import Decimal

import pytest

from costbook.derive.dataset import derive_dataset
from costbook.gates.report import Report
from costbook.release.book import Book
from costbook.release.publish import publish
from costbook.release.staging import finish_interrupted
from costbook.tables.catalog import catalog
from costbook.tables.provenance import Evidence

DAY = date(2027, 1, 2)
PRICE_START = datetime(2026, 1, 1, tzinfo=UTC)
ANY_ROWS = {"type": "expect_table_row_count_to_be_between", "kwargs": {"min_value": 0}}


class Publisher:
    """Tests change the attributes as the world would, and then `build`."""

    def __init__(self, workspace):
        self.workspace = workspace
        self.cost = Decimal(2)
        self.cost_dated = date(2026, 6, 1)
        self.rate = Decimal("0.5")
        self.assumed_tasks = Decimal(10)
        self.prices = [(PRICE_START, Decimal(3))]

    def stage(self, draft):
        ledger, about = draft.ledger, {"subject": "demo", "unit": "USD", "note": "Made up."}
        paper = Evidence.of(
            url="https://example.org/paper",
            source_kind="paper",
            as_of=self.cost_dated,
            read_by="model",
            seen="file",
        )
        board = Evidence.of(
            url="https://example.org/board",
            source_kind="benchmark",
            captured_on=date(2026, 6, 1),
            sha256="0" * 64,
            read_by="adapter",
            seen="file",
        )
        cost = ledger.state("claim:cost", self.cost, paper, metric="cost", **about)
        rate = ledger.state("result:rate", self.rate, board, metric="rate", **about | {"unit": "fraction"})
        tasks = ledger.state(
            "claim:tasks", self.assumed_tasks, paper, estimate="Assumed.", metric="tasks", **about
        )
        solved = ledger.calculate("project:solved", "c / r", {"c": cost, "r": rate}, metric="solved", **about)
        ledger.calculate("project:month", "s * n", {"s": solved, "n": tasks}, metric="month", **about)
        spans = []
        for (start, value), (end, then) in zip(self.prices, [*self.prices[1:], (None, None)], strict=True):
            figure_id = f"price:demo@{start.date()}"
            spans += ledger.state_over(figure_id, value, board, start, end, then, metric="price", **about)
        now = next((span.figure for span in spans if span.valid_to is None), None)
        ledger.calculate("workload:demo", "p * 2", {"p": now}, metric="cost", as_of=draft.date, **about)
        if ledger.corrector.corrections:
            self.spans = spans
        return []

    def dataset(self, day=DAY):
        finish_interrupted(self.workspace)
        return derive_dataset(self.workspace, day, [self.stage])

    def build(self, day=DAY):
        return Book(publish(Report(self.dataset(day))).folder)


@pytest.fixture
def publisher(workspace, monkeypatch):
    """The provenance gates stay, but for their floors. The other tables are empty, and not gated."""
    gated = {name: catalog()[name] for name in ("corrections", "evidence", "figure_inputs", "figures")}
    monkeypatch.setattr("costbook.gates.report.catalog", lambda: gated)
    for name in gated:
        path = workspace.expectations / f"{name}.json"
        kept = json.loads(path.read_text())["expectations"] if name in ("figures", "corrections") else []
        kept = [each for each in kept if each["type"] != ANY_ROWS["type"]]
        path.write_text(json.dumps({"name": name, "expectations": kept or [ANY_ROWS]}))
        if not kept:
            path.with_suffix(".sql").unlink(missing_ok=True)
    made = Publisher(workspace)
    monkeypatch.setattr("costbook.cli.correct.today", lambda: DAY)
    monkeypatch.setattr("costbook.release.locate.packaged_workspace", lambda: workspace)
    monkeypatch.setattr("costbook.release.filing.STAGES", [lambda draft: made.stage(draft)])
    return made


def figures(book):
    return {row["figure_id"]: row for row in book.rows("figures")}


def snapshot(folder):
    return {
        str(path.relative_to(folder)): path.read_bytes()
        for path in folder.rglob("*")
        if path.is_file() and ".costbook" not in path.parts
    }
