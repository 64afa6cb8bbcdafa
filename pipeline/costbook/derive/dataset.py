"""The whole dataset, as a pure function of a workspace and a release date."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from datetime import date

import pyarrow as pa

from costbook.derive import aliases, framework_overhead, live, rate_cards, workloads
from costbook.derive.benchmarks import stage as benchmarks
from costbook.derive.corrections import correction_rows, land
from costbook.derive.draft import Draft
from costbook.derive.flights import stage as flights
from costbook.derive.ledger import Ledger
from costbook.derive.prices import stage as prices
from costbook.derive.projects import stage as projects
from costbook.derive.revision import Changes, classify, published_figures
from costbook.inputs.corrections import FiledCorrection, read_corrections
from costbook.inputs.history import History, Landing, PublishedFigure, read_history
from costbook.tables.base import Row
from costbook.tables.catalog import catalog
from costbook.tables.schemas import to_arrow
from costbook.workspace import Workspace

Stage = Callable[[Draft], Iterable[Row]]

# Each stage sees the rows and figures of those before it.
STAGES: Sequence[Stage] = (
    prices.derive,
    aliases.derive,
    rate_cards.derive,
    workloads.derive,
    benchmarks.derive,
    framework_overhead.derive,
    projects.derive,
    flights.derive,
    live.derive,
)


@dataclass(frozen=True)
class Dataset:
    workspace: Workspace
    date: date
    tables: dict[str, pa.Table]
    notices: list[str]
    history: History
    previous_figures: dict[str, PublishedFigure]
    figures: dict[str, PublishedFigure]
    landings: dict[str, Landing]
    changes: Changes
    uncorrected_tables: dict[str, pa.Table]
    """The tables without the corrections that land now; empty if none does."""

    @property
    def release_id(self) -> str:
        return self.history.listed.next_id(self.date)


def run_stages(
    workspace: Workspace,
    release_date: date,
    stages: Sequence[Stage] = STAGES,
    corrections: Mapping[str, FiledCorrection] | None = None,
) -> Draft:
    draft = Draft(workspace, release_date, Ledger(corrections))
    for stage in stages:
        draft.add(stage(draft))
    for evidence in draft.ledger.evidence.values():
        draft.uses(evidence.url, evidence.captured_on)
        draft.uses(evidence.url, evidence.as_of)
    draft.add(draft.ledger.open_rows())
    return draft


def derive_dataset(workspace: Workspace, release_date: date, stages: Sequence[Stage] = STAGES) -> Dataset:
    history = read_history(workspace)
    corrections = read_corrections(workspace)
    draft = uncorrected = run_stages(workspace, release_date, stages, corrections)
    landed = {key: filed for key, filed in corrections.items() if key in history.baseline.landings}
    if len(landed) < len(corrections):
        # Deriving again without the new corrections tells their effects from the day's other changes.
        uncorrected = run_stages(workspace, release_date, stages, landed)

    previous = {figure.id: figure for figure in history.baseline.figures}
    current = published_figures(draft.ledger, history.listed.next_id(release_date), previous)
    arriving = [key for key in corrections if key not in landed]
    landing = dict(land(arriving, draft, uncorrected.ledger, history, previous, current)) if arriving else {}
    if landing:
        uncorrected.add(correction_rows(uncorrected, history.baseline.landings))
    landings = history.baseline.landings | landing
    draft.add(correction_rows(draft, landings))
    corrected = {key for new in landing for key in (corrections[new].figure_id, *landing[new].moved_figures)}
    return Dataset(
        workspace,
        release_date,
        _tables(draft),
        draft.notices,
        history,
        previous,
        current,
        landings,
        classify(previous, current, corrected, draft.ledger),
        _tables(uncorrected) if landing else {},
    )


def _tables(draft: Draft) -> dict[str, pa.Table]:
    return {name: to_arrow(table, draft.rows(table)) for name, table in catalog().items()}
