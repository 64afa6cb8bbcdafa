import errno
import os
import shutil
from concurrent.futures import ThreadPoolExecutor
from datetime import date
from decimal import Decimal
from pathlib import Path

import pytest

from costbook.errors import CostbookError
from costbook.gates.report import Report
from costbook.inputs.history import read_index
from costbook.release.locate import releases_in
from costbook.release.publish import publish
from costbook.release.verify import verify
from tests.release.conftest import snapshot


def listed(publisher):
    return [(each.id, each.predecessor) for each in read_index(publisher.workspace.releases).releases]


def test_a_repeat_writes_nothing_and_a_change_is_the_next_revision(publisher):
    first = publisher.build()
    before = snapshot(publisher.workspace.root)
    assert publisher.build().id == "2027-01-02"
    assert snapshot(publisher.workspace.root) == before

    publisher.rate = Decimal("0.4")
    assert publisher.build().id == "2027-01-02-r2"
    assert publisher.build(date(2027, 1, 3)).id == "2027-01-03"
    assert listed(publisher) == [
        ("2027-01-02", None),
        ("2027-01-02-r2", "2027-01-02"),
        ("2027-01-03", "2027-01-02-r2"),
    ]
    assert verify(first) == []


def test_a_missing_folder_of_the_day_is_written_again_with_the_same_bytes(publisher):
    book = publisher.build()
    before = snapshot(publisher.workspace.root)
    shutil.rmtree(book.folder)
    publisher.build()
    assert snapshot(publisher.workspace.root) == before


def test_no_release_is_dated_before_its_inputs_or_the_last_release(publisher):
    with pytest.raises(
        CostbookError, match=r"cannot be dated 2026-05-31: https://example\.org/\w+ is from 2026-06-01"
    ):
        publisher.build(date(2026, 5, 31))
    publisher.build()
    with pytest.raises(CostbookError, match="2027-01-02 is already published"):
        publisher.build(date(2027, 1, 1))


@pytest.mark.parametrize("writes_that_fit", [0, 20, "the release but not its records"])
def test_a_full_disk_changes_nothing(publisher, monkeypatch, writes_that_fit):
    book = publisher.build()
    before = snapshot(publisher.workspace.root)
    publisher.rate = Decimal("0.4")
    left = iter(
        range(len(snapshot(book.folder)) + 1 if isinstance(writes_that_fit, str) else writes_that_fit)
    )

    def fsync(_):
        if next(left, None) is None:
            raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(os, "fsync", fsync)
    with pytest.raises(OSError, match="No space"):
        publisher.build()
    assert snapshot(publisher.workspace.root) == before


class Killed(BaseException):
    pass


@pytest.mark.parametrize("after_the_rename", [False, True])
def test_a_killed_build_leaves_a_whole_release_or_none(publisher, monkeypatch, after_the_rename):
    rename, workspace, frozen = Path.rename, publisher.workspace, publisher.workspace.root.with_name("frozen")

    def die(source, target):
        # A kill runs no clean-up, so the test goes on from the files as they are at this instant.
        if after_the_rename:
            rename(source, target)
        shutil.copytree(workspace.releases, frozen)
        raise Killed

    with monkeypatch.context() as patch, pytest.raises(Killed):
        patch.setattr(Path, "rename", die)
        publisher.build()
    shutil.rmtree(workspace.releases)
    workspace.changelog.unlink(missing_ok=True)
    frozen.rename(workspace.releases)
    assert list(releases_in(workspace.releases)) == (["2027-01-02"] if after_the_rename else [])

    assert verify(publisher.build()) == []
    assert listed(publisher) == [("2027-01-02", None)]
    assert sorted(os.listdir(workspace.releases)) == ["2027-01-02", "baseline.json", "index.json"]  # noqa: PTH208
    assert workspace.changelog.read_text().count("### 2027-01-02") == 1


def test_of_racing_builds_one_publishes(publisher):
    reports = [Report(publisher.dataset()) for _ in range(2)]
    publisher.rate = Decimal("0.4")
    late = Report(publisher.dataset())
    assert not any(report.failures for report in reports)
    with ThreadPoolExecutor() as pool:
        assert sorted(each.is_new for each in pool.map(publish, reports)) == [False, True]
    with pytest.raises(CostbookError, match="Another build published 2027-01-02"):
        publish(late)
    assert listed(publisher) == [("2027-01-02", None)]


def test_a_table_shrinks_only_with_a_recorded_reason(publisher):
    publisher.build()
    publisher.cost = None
    with pytest.raises(CostbookError, match=r"figures: It does not shrink.*from 3 to 2, losing claim:cost;"):
        publisher.build()

    shrinkage = publisher.workspace.sources / "shrinkage.yaml"
    loss = "\nlosses: [{table: figures, rows: 1, after: 2026-12-31, reason: Gone.}]"
    shrinkage.write_text(shrinkage.read_text().replace("\nlosses: []", loss))
    with pytest.raises(CostbookError, match="It does not shrink"):
        publisher.build()
    shrinkage.write_text(shrinkage.read_text().replace("2026-12-31", "2027-01-02"))
    assert publisher.build().id == "2027-01-02-r2"
    assert "#### Removals\n\n- `claim:cost`\n- `project:month`" in publisher.workspace.changelog.read_text()


def test_a_curated_value_changes_only_with_newer_evidence(publisher):
    publisher.build()
    publisher.cost = Decimal(3)
    with pytest.raises(CostbookError, match=r"only with a correction or newer evidence.*claim:cost"):
        publisher.build()
    publisher.cost_dated = date(2026, 12, 1)
    publisher.build()
    assert (
        "#### Changes in the world\n\n- `claim:cost`: 2 to 3\n" in publisher.workspace.changelog.read_text()
    )


def test_a_changed_assumption_is_a_change_of_method(publisher):
    publisher.build()
    publisher.assumed_tasks = Decimal(20)
    publisher.build()
    entry = "#### Changes of method or schema\n\n- `claim:tasks`: 10 to 20\n- `project:month`: 40 to 80\n"
    assert entry in publisher.workspace.changelog.read_text()


@pytest.mark.parametrize(
    ("suite", "message"),
    [
        ('{"expectations": []}', "has no expectations"),
        ('{"expectations": [{"type": "expect_magic", "kwargs": {}}]}', "expectation 1"),
        ("{", "not valid JSON"),
        (
            '{"expectations": [{"type": "expect_column_values_to_be_unique", "kwargs": {"column": "x"}}]}',
            "could not be checked",
        ),
    ],
)
def test_a_suite_that_checks_nothing_stops_the_release(publisher, suite, message):
    (publisher.workspace.expectations / "evidence.json").write_text(suite)
    with pytest.raises(CostbookError, match=message):
        publisher.build()
    assert not publisher.workspace.releases.exists()
