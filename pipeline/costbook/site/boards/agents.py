"""The board of agents, and a page for each."""

from collections import Counter
from collections.abc import Iterator

from costbook.files.csvtext import cell_text
from costbook.release.choosing import choose
from costbook.release.cite import Citer
from costbook.release.correction_form import form_text
from costbook.site.formats import slug
from costbook.site.pages import File, Pages
from costbook.site.snapshot import Record, Snapshot, grouped, keyed
from costbook.tables.projects import CARD_COLUMNS

METRICS = {
    "cost_per_task": "Cost per task",
    "success_rate": "Success rate",
    "cost_per_solved": "Cost per solved task",
    "tokens_per_task": "Tokens per task",
    "tool_calls_per_task": "Tool calls per task",
    "runs_per_day": "Runs per day",
    "retry_overhead": "Retry overhead",
    "framework_overhead": "Framework overhead",
}
WINDOWS = {"tokens_24h": "24 hours", "tokens_7d": "7 days", "tokens_30d": "30 days", "share": "Share"}


def files(pages: Pages) -> Iterator[File]:
    snapshot = pages.snapshot
    agents = ranked(snapshot)
    windows = keyed(snapshot.rows("usage_windows"), "project_id")
    claims = grouped(snapshot.rows("claims"), "project_id")
    results = keyed(snapshot.rows("benchmark_results"), "result_id")
    citer = Citer(snapshot.book)
    yield pages.page(
        "agents/", "agents", agents=agents, by_id=keyed(agents, "project_id"), windows=windows, spans=WINDOWS
    )
    for agent in agents:
        key = agent["project_id"]
        stated = [row for row in claims[key] if not row["figure_id"].startswith("result:")]
        yield pages.page(
            f"agents/{slug(key)}/",
            "agent",
            agent=agent,
            metrics=METRICS,
            window=windows.get(key),
            spans=WINDOWS,
            claims=sorted(stated, key=lambda row: (not row["headline"], row["run"], row["metric"])),
            boards=_boards(snapshot, claims[key], results),
            citation=citer.project(key),
            correctable=_correctable(snapshot, claims[key]),
            form_text=form_text,
        )


def card(snapshot: Snapshot, project_id: str) -> dict[str, Record | None]:
    return {metric: snapshot.sourced(f"project:{project_id}:{metric}") for metric in CARD_COLUMNS}


def ranked(snapshot: Snapshot) -> list[Record]:
    """As `costbook agents` ranks them, with the units of work that most agents share first."""
    agents = keyed(snapshot.rows("projects"), "project_id")
    choice = choose(snapshot.book)
    groups = sorted(choice["groups"], key=lambda group: -len(group["agents"]))
    order = [*(agent for group in groups for agent in group["agents"]), *choice["unknown_cost"]]
    return [agents[row["project_id"]] | {"card": card(snapshot, row["project_id"])} for row in order]


def _boards(snapshot: Snapshot, claims: list[Record], results: dict[str, Record]) -> list[tuple[Record, int]]:
    """The benchmarks on which the agent has results among its claims, and how many."""
    subjects = {snapshot.figures[row["figure_id"]]["subject"] for row in claims}
    counts = Counter(results[key]["benchmark_id"] for key in subjects if key in results)
    return [(row, count) for row in snapshot.rows("benchmarks") if (count := counts[row["benchmark_id"]])]


def _correctable(snapshot: Snapshot, claims: list[Record]) -> dict[str, str | None]:
    """A form's first answers, for the figure behind the card's cost: only a stated one can be corrected."""
    for claim in sorted(claims, key=lambda row: (not row["headline"], row["metric"] != "cost_per_task")):
        figure = snapshot.tree(claim["figure_id"])
        while figure["inputs"]:
            figure = figure["inputs"][0]
        if figure["basis"] == "stated":
            return {"figure_id": figure["figure_id"], "expects": cell_text(figure["value"])}
    return {"figure_id": None}
