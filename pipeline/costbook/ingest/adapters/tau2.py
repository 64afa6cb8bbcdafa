"""Sierra's tau2-bench board: an index, then one file a submission, with a result for each domain."""

from datetime import date
from decimal import Decimal
from typing import Any

from pydantic import BaseModel

from costbook.ingest.board import Board, parse_json
from costbook.ingest.contract import Reading, Update
from costbook.inputs.boards import BoardBenchmark, Place, slug

BANKING = "banking_knowledge"
# Submissions give no task counts. These are the owner's, for its versions 0 and 1.
N_TASKS = {"airline": 50, "retail": 114, "telecom": 114, BANKING: 97}
N_TASKS_PLACE = Place(
    url="https://raw.githubusercontent.com/sierra-research/tau2-bench/v2.0.0/docs/running-the-benchmark.md",
    locator="The benchmarks: the whole domains, as voice-v1 and voice-v2-banking list them",
    model_labelled=True,
)


class Index(BaseModel, extra="allow"):
    submissions: list[str]
    voice_submissions: list[str] = []
    legacy_submissions: list[str] = []


class Verification(BaseModel):
    modified_prompts: bool | None = None
    omitted_questions: bool | None = None


class Methodology(BaseModel):
    evaluation_date: date | None = None
    tau2_bench_version: str | None = None
    user_simulator: str | None = None
    verification: Verification = Verification()


class Submission(BaseModel):
    """Takes no free text and no `contact_info`, so no contact detail can be kept."""

    model_name: str
    reasoning_effort: str | None = None
    submitting_organization: str
    submission_date: date
    submission_type: str | None = None
    trajectories_available: bool = False
    methodology: Methodology = Methodology()
    results: dict[str, dict[str, Any] | None]

    @property
    def version(self) -> str | None:
        return (self.methodology.tau2_bench_version or "").removeprefix("v") or None


class Domain(BaseModel):
    pass_1: Decimal
    """One trial's chance of success. `pass_k` is the chance that all of k trials pass."""
    cost: Decimal | None = None
    retrieval_config: str | None = None


def refresh(reading: Reading) -> Update:
    board, index = Board(reading), parse_json(reading.capture, Index)
    for name in index.model_extra or ():
        board.remark(name, "the adapter does not read this part of the index")
    for folder in [*index.submissions, *index.voice_submissions, *index.legacy_submissions]:
        with board.row(folder):
            capture = board.fetch(f"{folder}/submission.json")
            submission = Submission.model_validate(capture.json())
            for domain, scores in submission.results.items():
                if not scores or all(value is None for value in scores.values()):
                    continue  # The domain was not run.
                with board.row(f"{folder}, {domain}"):
                    board.add(
                        _benchmark(domain, submission.version, folder in index.voice_submissions),
                        key=slug(folder),
                        place=Place(url=capture.url, locator=f"results.{domain}"),
                        **_run(submission, domain, Domain.model_validate(scores)),
                    )
    return board.update()


def _benchmark(domain: str, version: str | None, voice: bool) -> BoardBenchmark:
    """Neither versions nor text and voice compare, so each is a benchmark of its own."""
    part = f"{'voice ' if voice else ''}{domain.replace('_', ' ')}"
    return BoardBenchmark(
        benchmark_id=slug(f"tau2 {part} {version or 'unversioned'}"),
        name=f"tau2-bench {part}",
        version=version,
        task_unit="conversation",
        description="Customer service with tools, a policy and a simulated user. The score is pass^1, and "
        "the cost is the agent's alone, without the simulated user.",
        fields={"percent": "pass_1", "cost_per_task_usd": "cost"},
    )


def _run(submission: Submission, domain: str, scores: Domain) -> dict[str, Any]:
    method = submission.methodology
    whole_domain = method.verification.omitted_questions is False and (submission.version or "").startswith(
        ("0.", "1.")
    )
    setup = [
        method.user_simulator and f"simulated user {method.user_simulator}",
        scores.retrieval_config and f"retrieval {scores.retrieval_config}",
        method.verification.modified_prompts and "modified prompts",
        method.verification.omitted_questions and "some tasks omitted",
    ]
    ran_by_owner = submission.submitting_organization == "Sierra" and submission.trajectories_available
    return {
        "agent": f"tau2-bench {submission.submission_type or 'unstated'} scaffold",
        "model": submission.model_name,
        "effort": submission.reasoning_effort,
        "setup": ", ".join(part for part in setup if part) or None,
        "attempts": "1",
        "checked_by_owner": ran_by_owner or None,
        "n_tasks": N_TASKS.get(domain) if whole_domain else None,
        "n_tasks_place": N_TASKS_PLACE if whole_domain else None,
        "percent": scores.pass_1,
        "cost_per_task_usd": scores.cost,
        **_dated(submission, domain),
    }


def _dated(submission: Submission, domain: str) -> dict[str, Any]:
    """A submission has one evaluation date, which moves on when its banking domain is run again."""
    evaluated, submitted = submission.methodology.evaluation_date, submission.submission_date
    if not evaluated:
        return {"result_date": submitted, "date_kind": "submission"}
    if evaluated > submitted and domain != BANKING and submission.results.get(BANKING):
        note = f"We take the later evaluation date, {evaluated}, to be that of the submission's banking run."
        return {"result_date": submitted, "date_kind": "submission", "notes": (note,)}
    return {"result_date": evaluated, "date_kind": "run"}
