"""Aider's polyglot leaderboard: one YAML list of runs, with totals and no per-task rows."""

import re
from datetime import date
from decimal import Decimal
from typing import Any

from pydantic import BaseModel, PositiveInt

from costbook.files.yamltext import parse_yaml
from costbook.ingest.board import Board, row_name
from costbook.ingest.contract import Reading, Update
from costbook.inputs.boards import BoardBenchmark, Place, slug

POLYGLOT = BoardBenchmark(
    benchmark_id="aider-polyglot",
    name="Aider polyglot",
    task_unit="coding exercise",
    description="Coding exercises in several languages. A second try is allowed, and the cost pays for both.",
    fields={
        "percent": "pass_rate_2",
        "n_tasks": "total_tests or test_cases, whichever gives pass_rate_2",
        "total_cost_usd": "total_cost",
        "input_tokens": "prompt_tokens",
        "output_tokens": "completion_tokens",
    },
)
_EFFORT = re.compile(r" \((high|medium|low|default|[^()]*think[^()]*)\)")
# Every task sends its instructions and files. The board's other runs take over 5,000 tokens a task.
_MIN_PROMPT_TOKENS_PER_TASK = 2_000


class Entry(BaseModel):
    dirname: str
    model: str
    """A display label. The id in `command` is no better: it can be a moving alias."""
    date: date
    versions: str | None = None
    edit_format: str | None = None
    reasoning_effort: str | None = None
    editor_model: str | None = None
    test_cases: PositiveInt
    total_tests: PositiveInt
    pass_rate_2: Decimal
    pass_num_2: int
    total_cost: Decimal | None = None
    prompt_tokens: int | None = None
    completion_tokens: int | None = None


def refresh(reading: Reading) -> Update:
    board, url = Board(reading), reading.capture.url
    for number, row in enumerate(parse_yaml(reading.capture.body, list[Any], url), 1):
        with board.row(row_name(row, "dirname", number)):
            entry = Entry.model_validate(row)
            effort = _EFFORT.search(entry.model)
            board.add(
                POLYGLOT,
                key=slug(entry.dirname),
                place=Place(url=url, locator=f"[dirname={entry.dirname}]"),
                agent="Aider",
                agent_version=entry.versions,
                model=_models(entry),
                effort=entry.reasoning_effort or (effort and effort[1]),
                setup=entry.edit_format and f"edit format {entry.edit_format}",
                result_date=entry.date,
                date_kind="run",
                attempts="2",
                n_tasks=_denominator(entry),
                percent=entry.pass_rate_2,
                total_cost_usd=entry.total_cost,
                **_tokens(entry, board),
            )
    return board.update()


def _models(entry: Entry) -> str:
    """An architect run has two models, and must never be priced as one."""
    label = _EFFORT.sub("", entry.model)
    return f"{label} + {entry.editor_model}" if entry.editor_model and " + " not in label else label


def _denominator(entry: Entry) -> int:
    """Where some tasks did not run, the board divides by all of them in some rows and not in others."""
    counts = entry.total_tests, entry.test_cases
    return min(counts, key=lambda count: abs(Decimal(100 * entry.pass_num_2) / count - entry.pass_rate_2))


def _tokens(entry: Entry, board: Board) -> dict[str, Any]:
    if not (entry.prompt_tokens and entry.completion_tokens):
        return {}
    if entry.editor_model:
        # Such a run cost a third more than its tokens could have at either model's prices.
        cause = "they seem to be the architect's alone, without the editor's"
    elif entry.prompt_tokens < _MIN_PROMPT_TOKENS_PER_TASK * entry.test_cases:
        cause = f"{entry.prompt_tokens:,} prompt tokens are too few for a whole run"
    else:
        return {"input_tokens": entry.prompt_tokens, "output_tokens": entry.completion_tokens}
    note = f"Its tokens are left out: {cause}."
    board.remark(entry.dirname, note)
    return {"notes": (note,)}
