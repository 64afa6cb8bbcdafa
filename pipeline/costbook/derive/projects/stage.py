"""The tables `projects`, `claims` and `usage_windows`."""

from collections.abc import Iterator

from costbook.derive.draft import Draft
from costbook.derive.projects.boards import board_entries
from costbook.derive.projects.card import choose, make_card
from costbook.derive.projects.claims import Claims
from costbook.derive.projects.entry import Entry
from costbook.derive.projects.windows import find_usage, make_windows
from costbook.files.yamltext import error_at
from costbook.inputs.projects import Source, read_projects
from costbook.tables.base import Row
from costbook.tables.projects import Claim
from costbook.tables.provenance import Figure

_FROM_FIGURE = ({*Claim.model_fields} & {*Figure.model_fields}) - {"metric", "task_unit"}


def derive(draft: Draft) -> Iterator[Row]:
    sources = read_projects(draft.workspace)
    _check_dates(draft, sources)
    claims = Claims(draft.ledger, sources)
    usages = []
    for source in sources:
        entries = [*claims.entries(source), *board_entries(draft, source)]
        chosen = choose(entries) if source.file.card else {}
        yield from (_claim(source.project_id, entry, chosen.get(entry.metric) is entry) for entry in entries)
        if source.file.card:
            yield make_card(draft, source, entries, chosen)
        if usage := find_usage(claims, source, entries, chosen.get("runs_per_day")):
            usages.append(usage)
    yield from make_windows(draft.ledger, usages)


def _check_dates(draft: Draft, sources: list[Source]) -> None:
    for source in sources:
        for key, report in source.file.reports.items():
            for field, day in (("as_of", report.as_of), ("read_on", report.read_on)):
                if day and day > draft.date:
                    cause = f"{day} is after the release's date, {draft.date}"
                    raise error_at(source.path, ["reports", key, field], cause)


def _claim(project_id: str, entry: Entry, on_card: bool) -> Claim:
    return Claim(
        project_id=project_id,
        run=entry.run,
        metric=entry.metric,
        task_unit=entry.task_unit,
        model_mix=entry.model,
        url=entry.url,
        headline=on_card,
        standing=entry.standing,
        **{column: getattr(entry.figure, column) for column in _FROM_FIGURE},
    )
