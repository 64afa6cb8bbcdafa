"""Publishing a release: whole or not at all, only after its gates pass, and never twice."""

from dataclasses import dataclass
from hashlib import sha256
from pathlib import Path

import frictionless

from costbook.derive.dataset import Dataset
from costbook.errors import CostbookError
from costbook.files import jsontext
from costbook.gates.report import Report
from costbook.inputs import history
from costbook.release import changelog
from costbook.release.render import content_hash, render_release, render_tables
from costbook.release.staging import put_in_place, recover, release_lock


@dataclass(frozen=True)
class Published:
    release: str
    folder: Path
    descriptor_sha256: str
    is_new: bool
    """False when the day's release already says the same."""


def publish(report: Report) -> Published:
    if failures := report.failures:
        raise refusal([str(failure) for failure in failures])
    dataset = report.dataset
    tables = render_tables(dataset)
    content = content_hash(dataset, tables)
    with release_lock(dataset.workspace):
        recover(dataset.workspace)
        index, baseline = history.read_history(dataset.workspace)
        newest = index.releases[-1] if index.releases else None
        if newest and newest.date == dataset.date and baseline.content_sha256 == content:
            return _repeat(dataset, tables, newest)
        if baseline.release != dataset.history.baseline.release:
            raise CostbookError(f"Another build published {baseline.release} meanwhile. Build again.")
        if newest and dataset.date < newest.date:
            raise CostbookError(
                f"A release cannot be dated {dataset.date}: {newest.id} is already published."
            )
        return _publish_new(report, tables, content, index)


def refusal(failures: list[str]) -> CostbookError:
    return CostbookError("\n  ".join(["The gates refused the release:", *sorted(failures)]))


def _publish_new(report: Report, tables: dict[str, bytes], content: str, index: history.Index) -> Published:
    dataset = report.dataset
    workspace, release_id, predecessor = (
        dataset.workspace,
        dataset.release_id,
        dataset.history.baseline.release,
    )
    folder = workspace.releases / release_id
    if folder.exists():
        raise CostbookError(
            f"{folder} exists but is not in releases/index.json. Move it away, and build again."
        )
    files = render_release(dataset, tables, release_id, predecessor)
    _check_descriptor(files["datapackage.json"])
    digest = sha256(files["datapackage.json"]).hexdigest()
    listing = history.Listing(release_id, dataset.date, history.FORMAT_VERSION, digest, predecessor)
    baseline = history.Baseline(
        release_id,
        content,
        {
            name: history.PublishedTable(report.shrink_guard.count(name), table.column_names)
            for name, table in dataset.tables.items()
        },
        dataset.landings,
        list(dataset.figures.values()),
    )
    old_changelog = workspace.changelog.read_text(encoding="utf-8") if workspace.changelog.exists() else ""
    records = {
        "CHANGELOG.md": changelog.with_entry(old_changelog, dataset),
        "baseline.json": history.baseline_text(baseline),
        "index.json": history.index_text(history.Index([*index.releases, listing])),
    }
    put_in_place(workspace, folder, files, records)
    return Published(release_id, folder, digest, is_new=True)


def _repeat(dataset: Dataset, tables: dict[str, bytes], newest: history.Listing) -> Published:
    """A checkout may lack the day's folder. It is written again if the bytes come out equal."""
    folder = dataset.workspace.releases / newest.id
    if not folder.exists():
        files = render_release(dataset, tables, newest.id, newest.predecessor)
        if sha256(files["datapackage.json"]).hexdigest() != newest.descriptor_sha256:
            raise CostbookError(
                f"{newest.id} already says the same. Get it with `costbook download {newest.id}`."
            )
        put_in_place(dataset.workspace, folder, files, {})
    return Published(newest.id, folder, newest.descriptor_sha256, is_new=False)


def _check_descriptor(body: bytes) -> None:
    errors = frictionless.Package.validate_descriptor(jsontext.loads(body, "datapackage.json")).errors
    if errors:
        raise CostbookError(f"The descriptor is no valid Data Package: {errors[0].message}")
