"""A restricted board's numbers stay in their own table, whatever becomes of them."""

from datetime import date
from decimal import Decimal

import pytest

from costbook.tables.provenance import Evidence

FIGURE = "result:closed-board/run:success_rate"


@pytest.fixture
def board(publisher):
    page = Evidence.of(
        url="https://example.org/closed",
        source_kind="benchmark",
        captured_on=date(2026, 6, 1),
        sha256="1" * 64,
        read_by="adapter",
        seen="file",
    )
    open_stage, about = publisher.stage, {"subject": "run", "metric": "rate", "unit": "fraction"}

    def stage(draft):
        score = draft.ledger.state(FIGURE, publisher.score, page, restricted=True, **about)
        draft.ledger.calculate("result:closed-board/run:half", "s / 2", {"s": score}, **about)
        return open_stage(draft)

    publisher.stage, publisher.score = stage, Decimal("0.528")
    publisher.build()
    return publisher


def public_text(board):
    files = [board.workspace.changelog, *board.build(date(2027, 1, 3)).folder.glob("json/*")]
    return "".join(path.read_text() for path in files)


@pytest.mark.parametrize("how", [("--value", "0.417"), ("--withdraw",), ("--tier", "estimated")])
def test_a_correction_is_told_without_the_values(board, costbook, how):
    assert costbook("correct", FIGURE, *how, "--url", "https://example.org", "--reason", "Wrong.").code == 0
    text = public_text(board)
    assert f"`{FIGURE}` is " in text
    assert '"restricted":true' in text
    assert not any(value in text for value in ("0.528", "0.264", "0.417", "0.2085"))


def test_so_is_a_move_at_the_source(board):
    board.score = Decimal("0.417")
    text = public_text(board)
    assert f"`{FIGURE}` changed" in text
    assert not any(value in text for value in ("0.528", "0.417"))
