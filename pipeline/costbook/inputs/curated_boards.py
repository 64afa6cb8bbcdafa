"""`sources/benchmarks/<benchmark_id>.yaml`: results of a board with no file that an adapter can read."""

from pathlib import Path
from typing import Annotated, Literal, Self

from pydantic import AfterValidator, BeforeValidator, Field, model_validator

from costbook.errors import InputError
from costbook.files.typed import Amount, AnyCase, Count, Day, Typed, Url, no_contact_details
from costbook.files.yamltext import read_yaml, yaml_files
from costbook.inputs.boards import BoardFlag, Place, Run, Standings, slug
from costbook.inputs.percent import percent_digits
from costbook.tables.benchmarks import Benchmark, ScoreKind
from costbook.tables.provenance import Evidence, ReadBy, Seen
from costbook.workspace import Workspace

Text = Annotated[str, Field(min_length=1), AfterValidator(no_contact_details)]
Known = Annotated[Count, Field(gt=0, lt=10**15)]
Money = Annotated[Amount, Field(lt=10**15)]
_FIELDS = {"input_tokens": "total tokens less output and cached input"}


class CuratedEvidence(Typed):
    url: Url
    kind: Annotated[Literal["benchmark", "secondary"], AnyCase]
    """The owner's own page or file, or someone else's copy."""
    as_of: Day
    """The date of the export or copy."""
    read_by: Annotated[ReadBy, AnyCase]
    seen: Annotated[Seen, AnyCase]


class CuratedResult(Typed):
    """Totals are over `n_trials`. A cost of 0 means unknown."""

    agent: Text
    agent_version: Text | None = None
    model: Text
    effort: Text | None = None
    submitted_on: Day | None = None
    n_trials: Known | None = None
    n_trials_derivation: Text | None = None
    """How we came by the trial count, where the source does not state it."""
    percent: Annotated[Amount, Field(le=100), BeforeValidator(percent_digits)] | None = None
    composite_index: Money | None = None
    total_cost_usd: Money | None = None
    cost_per_task_usd: Money | None = None
    tokens_per_task: Known | None = None
    total_tokens: Known | None = None
    input_tokens: Known | None = None
    """As the board gives them: `total_tokens` tells whether they include the cached ones."""
    cached_input_tokens: Count | None = None
    output_tokens: Known | None = None
    flags: tuple[Annotated[BoardFlag, AnyCase], ...] = ()
    note: Text | None = None

    @model_validator(mode="after")
    def _adds_up(self) -> Self:
        if (self.percent is None) == (self.composite_index is None):
            raise ValueError("give either percent or composite_index")
        if (self.total_cost_usd or self.total_tokens or self.input_tokens) and not self.n_trials:
            raise ValueError("totals need n_trials, the number of task runs that they cover")
        if self.total_cost_usd and self.cost_per_task_usd:
            raise ValueError("give total_cost_usd or cost_per_task_usd, whichever the board states")
        if self.total_tokens and self.tokens_per_task:
            raise ValueError("give total_tokens or tokens_per_task, whichever the board states")
        if not _key(self):
            raise ValueError("the agent or model needs a Latin letter or a digit, for the result's id")
        self.uncached_tokens()
        return self

    def uncached_tokens(self) -> int | None:
        """Boards differ on whether their input holds the cached tokens, so test the sum."""
        if not (self.input_tokens or self.output_tokens or self.cached_input_tokens):
            return None
        if not (self.input_tokens and self.output_tokens and self.total_tokens):
            raise ValueError("a split of tokens needs input_tokens, output_tokens and total_tokens")
        prompt, cached = self.total_tokens - self.output_tokens, self.cached_input_tokens or 0
        if prompt not in (self.input_tokens, self.input_tokens + cached) or cached >= prompt:
            raise ValueError("total_tokens is not input + output, with or without the cached input")
        return prompt - cached


class CuratedBoard(Typed):
    name: Text
    version: Text | None = None
    board: Text
    url: Url
    terms: Text
    """The licence of the source that was read, or what is known of its terms."""
    task_unit: Text
    description: Text
    n_tasks: Known | None = None
    attempts: Text | None = None
    evidence: CuratedEvidence
    results: Annotated[list[CuratedResult], Field(min_length=1)]

    @model_validator(mode="after")
    def _ranks_alike(self) -> Self:
        if len({result.percent is None for result in self.results}) > 1:
            raise ValueError("results: some give a percent and some a composite_index")
        keys = [_key(result) for result in self.results]
        if twice := [key for key in keys if keys.count(key) > 1]:
            raise ValueError(f"results: two have the same agent, model and effort ({twice[0]})")
        return self


def read_curated(workspace: Workspace) -> list[Standings]:
    """Curated results are always restricted: a board with an open file gets an adapter."""
    return [_standings(path) for path in yaml_files(workspace.sources / "benchmarks")]


def _standings(path: Path) -> Standings:
    if path.stem != slug(path.stem):
        raise InputError(path, f"the file's name is the benchmark's id; rename it to {slug(path.stem)}.yaml")
    board = read_yaml(path, CuratedBoard)
    score_kind: ScoreKind = "composite_index" if board.results[0].percent is None else "success_rate"
    benchmark = Benchmark(
        benchmark_id=path.stem,
        restricted=True,
        score_kind=score_kind,
        **board.model_dump(include={"name", "version", "board", "url", "task_unit", "description"}),
    )
    evidence = Evidence.of(source_kind=board.evidence.kind, **board.evidence.model_dump(exclude={"kind"}))
    runs = [_run(path.stem, board, result) for result in board.results]
    return Standings(benchmark, runs, _FIELDS, {evidence.url: evidence}, board.terms)


def _key(result: CuratedResult) -> str:
    return slug(f"{result.agent} {result.model} {result.effort or ''}")


def _run(benchmark_id: str, board: CuratedBoard, result: CuratedResult) -> Run:
    uncached = result.uncached_tokens()
    return Run(
        **{name: value for name, value in result if name in Run.model_fields}
        | {
            "total_cost_usd": result.total_cost_usd or None,
            "cost_per_task_usd": result.cost_per_task_usd or None,
            "total_tokens": None if uncached else result.total_tokens,
            "input_tokens": uncached,
        },
        benchmark_id=benchmark_id,
        key=_key(result),
        place=Place(url=board.evidence.url, locator=f"{result.agent} + {result.model}"),
        result_date=result.submitted_on or board.evidence.as_of,
        date_kind="submission" if result.submitted_on else "export",
        attempts=board.attempts,
        n_tasks=board.n_tasks,
        cache_read_tokens=result.cached_input_tokens,
        notes=(result.note,) if result.note else (),
    )
