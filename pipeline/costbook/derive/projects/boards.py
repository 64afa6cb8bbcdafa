"""An agent's results on open benchmarks, as claims. Each build reads them, so cards follow the boards."""

from collections.abc import Iterator

from costbook.derive.draft import Draft
from costbook.derive.projects.entry import Entry
from costbook.errors import did_you_mean
from costbook.files.yamltext import error_at
from costbook.inputs.projects import Source
from costbook.tables.base import flag_list
from costbook.tables.benchmarks import Benchmark, BenchmarkResult

COLUMNS = {
    "cost_per_task": "cost_per_task_usd",
    "cost_per_solved": "cost_per_solved_usd",
    "success_rate": "success_rate",
    "tokens_per_task": "tokens_per_task",
}


def board_entries(draft: Draft, source: Source) -> Iterator[Entry]:
    benchmarks = {row.benchmark_id: row for row in draft.rows(Benchmark) if not row.restricted}
    for position, board in enumerate(source.file.boards):
        if benchmarks and board.benchmark not in benchmarks:
            hint = did_you_mean(board.benchmark, list(benchmarks))
            cause = f"there is no open benchmark {board.benchmark}.{hint}"
            raise error_at(source.path, ["boards", position, "benchmark"], cause)
        own = draft.by(BenchmarkResult, "agent")[board.agent]
        results = [row for row in own if row.benchmark_id == board.benchmark]
        if not results:
            draft.notices.append(f"{source.path.name}: {board.benchmark} has no result of {board.agent}.")
        for result in sorted(results, key=lambda row: (-(row.success_rate or 0), row.result_id)):
            yield from _entries(draft, benchmarks[board.benchmark], result)


def _entries(draft: Draft, benchmark: Benchmark, result: BenchmarkResult) -> Iterator[Entry]:
    # The unit names the benchmark, because results rank only within one.
    run, unit = result.result_id, f"{benchmark.task_unit} ({benchmark.benchmark_id})"
    ran = f"One run on the board, with {result.model}." if result.model else "One run on the board."
    note = " ".join(filter(None, [ran, benchmark.description, result.note]))
    for metric, column in COLUMNS.items():
        if figure := draft.ledger.figures.get(f"result:{run}:{column}"):
            flags = flag_list(filter(None, f"{result.flags or ''},{figure.flags or ''}".split(",")))
            shown = figure.model_copy(update={"note": note, "flags": flags})
            yield Entry(
                run, run, metric, unit, result.model, result.url, shown, draft.ledger.standing(figure)
            )
