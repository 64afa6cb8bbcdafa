"""The OpenHands Index: an index of configurations, each with its scores and per-task rows."""

from datetime import UTC, datetime
from decimal import Decimal
from statistics import mode
from typing import Any, Literal, NamedTuple

from pydantic import BaseModel, Field

from costbook.files.http import NotFound
from costbook.ingest.board import Board, Task, parse_json, reduce_tasks
from costbook.ingest.contract import Reading, Update
from costbook.inputs.boards import BoardBenchmark, Place, TaskRows, slug


class Suite(NamedTuple):
    name: str
    n_tasks: int
    task_unit: str
    description: str


MULTIMODAL = "swe-bench-multimodal"
SUITES = {
    "swe-bench": Suite(
        "SWE-bench Verified", 500, "GitHub issue", "Real issues of Python repositories to fix."
    ),
    "swt-bench": Suite("SWT-bench", 433, "test for an issue", "Writing tests for real issues."),
    "gaia": Suite("GAIA", 165, "research question", "Questions that take web search and reasoning."),
    "commit0": Suite("Commit0", 16, "library", "Building a library from its specification."),
    MULTIMODAL: Suite(
        "SWE-bench Multimodal",
        68,
        "GitHub issue",
        "Issues that come with images. The score is over the tasks that the board deems solvable; where the "
        "others were run too, the cost is the mean over all.",
    ),
}
_ALL_MULTIMODAL_TASKS = 102
_OWNERS_ARCHIVE = "https://results.eval.all-hands.dev/"


class Listed(BaseModel):
    path: str = Field(alias="model-path")


class Metadata(BaseModel):
    agent_name: str
    model: str
    hide_from_leaderboard: bool = False


class Components(BaseModel):
    solveable_total: int | None = None


class Score(BaseModel):
    benchmark: str
    score: Decimal
    metric: Literal["accuracy", "solveable_accuracy"] = "accuracy"
    """Any other may not be a success rate."""
    cost_per_instance: Decimal | None = None
    agent_version: str | None = None
    """Of OpenHands in this run, also where it only drives another agent. The metadata's can be another's."""
    submission_time: datetime
    full_archive: str = ""
    component_scores: Components = Components()


class TaskFile(NamedTuple):
    place: Place
    tasks: dict[str, Task]


class Entry(NamedTuple):
    path: str
    url: str
    metadata: Metadata
    score: Score
    file: TaskFile | None


def refresh(reading: Reading) -> Update:
    board = Board(reading)
    entries = []
    for number, row in enumerate(parse_json(reading.capture, list[Any]), 1):
        with board.row(f"row {number} of the index"):
            entries += _entries(board, Listed.model_validate(row).path)
    whole = {name: _whole_run(name, entries) for name in {entry.score.benchmark for entry in entries}}
    for name in sorted(name for name, file in whole.items() if not file):
        cause = f"no run has the usual {SUITES[name].n_tasks} tasks, so its results have no interval"
        board.remark(name, cause)
    for entry in entries:
        with board.row(f"{entry.path}, {entry.score.benchmark}"):
            _add(board, entry, whole[entry.score.benchmark])
    return board.update()


def _whole_run(benchmark: str, entries: list[Entry]) -> TaskFile | None:
    """Files miss tasks or hold unscored ones, so most files of the usual size tell the scored tasks."""
    own = sorted((entry for entry in entries if entry.score.benchmark == benchmark), key=lambda e: e.path)
    files = [entry.file for entry in own if entry.file and len(entry.file.tasks) == SUITES[benchmark].n_tasks]
    by_tasks = {frozenset(file.tasks): file for file in files}
    return by_tasks[mode(frozenset(file.tasks) for file in files)] if files else None


def _entries(board: Board, path: str) -> list[Entry]:
    metadata = parse_json(board.fetch(f"{path}/metadata.json"), Metadata)
    scores = board.fetch(f"{path}/scores.json")
    rows = parse_json(scores, list[Any])
    if not rows:
        board.remark(path, "it has no scores")
    entries = []
    for number, row in enumerate(rows, 1):
        with board.row(f"{path}, score {number}"):
            score = Score.model_validate(row)
            if score.benchmark not in SUITES:
                raise ValueError(f"the adapter does not know the benchmark {score.benchmark!r}")
            entries.append(Entry(path, scores.url, metadata, score, _task_file(board, path, score.benchmark)))
    return entries


def _task_file(board: Board, path: str, benchmark: str) -> TaskFile | None:
    try:
        capture = board.fetch(f"{path}/instance_results/{benchmark}.json")
        if tasks := parse_json(capture, dict[str, Task]):
            return TaskFile(Place(url=capture.url, locator="all rows"), tasks)
    except NotFound:
        pass
    board.remark(f"{path}, {benchmark}", "it has no per-task rows, so it is unchecked")
    return None


def _add(board: Board, entry: Entry, whole: TaskFile | None) -> None:
    score, suite = entry.score, SUITES[entry.score.benchmark]
    benchmark = BoardBenchmark(
        benchmark_id=f"openhands-{score.benchmark}",
        name=suite.name,
        task_unit=suite.task_unit,
        description=suite.description,
        fields={
            "percent": "score",
            "cost_per_task_usd": "cost_per_instance",
            "n_tasks": "component_scores.solveable_total",
        },
    )
    count: dict[str, Any] = {}
    if score.component_scores.solveable_total:
        count = {"n_tasks": score.component_scores.solveable_total}
    elif whole:
        place = Place(url=whole.place.url, locator="the number of rows of a whole run")
        count = {"n_tasks": suite.n_tasks, "n_tasks_place": place}
    submitted, is_openhands = score.submission_time, entry.metadata.agent_name.startswith("OpenHands")
    board.add(
        benchmark,
        key=slug(entry.path.partition("/")[2] or entry.path),
        place=Place(url=entry.url, locator=f"[benchmark={score.benchmark}]"),
        agent=entry.metadata.agent_name,
        agent_version=score.agent_version if is_openhands else None,
        setup=None if is_openhands else f"driven by OpenHands {score.agent_version or ''}",
        model=entry.metadata.model,
        result_date=(submitted.astimezone(UTC) if submitted.tzinfo else submitted).date(),
        date_kind="submission",
        checked_by_owner=score.full_archive.startswith(_OWNERS_ARCHIVE) or None,
        percent=score.score,
        cost_per_task_usd=score.cost_per_instance,
        rows=entry.file and _rows(score, entry.file, whole),
        flags=("hidden_by_board",) if entry.metadata.hide_from_leaderboard else (),
        **count,
    )


def _rows(score: Score, file: TaskFile, whole: TaskFile | None) -> TaskRows:
    rows = reduce_tasks(*file, scored=whole and whole.tasks)
    if not (published := score.cost_per_instance):
        return rows
    costs = [task.cost or Decimal() for task in file.tasks.values()]
    total = sum(costs, Decimal())
    # Some multimodal runs hold only the solvable tasks, yet publish their cost divided by all tasks.
    solvable_only = score.benchmark == MULTIMODAL and len(costs) <= SUITES[MULTIMODAL].n_tasks
    if solvable_only and abs(total / _ALL_MULTIMODAL_TASKS / published - 1) <= Decimal("0.1"):
        return rows.model_copy(update={"cost_over": _ALL_MULTIMODAL_TASKS})
    # Metered costs of many digits do not average to a rounded figure exactly.
    rounded_mean = published == round(published, 4) and any(cost != round(cost, 10) for cost in costs)
    if rounded_mean and abs(total / len(costs) / published - 1) < Decimal("1e-9"):
        return rows.model_copy(update={"scaled": True})
    return rows
