"""What the UI shows a maintainer, read from the history that it shows."""

import json
import subprocess
import sys

import dagster as dg
import pytest
from markdown_it import MarkdownIt

from costbook.defs.history import command_line_history, prepare_history
from costbook.defs.markdown import bullets
from tests.conftest import serving
from tests.defs.test_pipeline import IMPOSSIBLE


@pytest.fixture
def history(workspace):
    """As while the UI is up."""
    with dg.DagsterInstance.from_config(str(prepare_history(workspace))) as instance:
        yield instance


def to_do(history):
    event = history.get_latest_materialization_event(dg.AssetKey("attention"))
    return event.asset_materialization.metadata["to do"].value


def test_one_list_has_a_dead_source_a_refusal_and_a_review(workspace, costbook, history, tmp_path):
    with serving(tmp_path) as empty:
        assert costbook("refresh", "aider", "--mirror", empty).code == 1
    (workspace.expectations / "prices.json").write_text(IMPOSSIBLE)
    log = workspace.observed / "litellm" / "entries.jsonl"
    day = json.loads(log.with_name("capture.json").read_text())["captured_on"]
    entry = {"key": "made-up", "first_seen": day, "vendor": "openai", "rates": {"input": 1, "cache_read": 2}}
    with log.open("a") as file:
        file.writelines(json.dumps(each) + "\n" for each in (entry, entry | {"key": "made up too"}))
    assert costbook("pin", "made-up").code == 0
    assert costbook("build").code == 1

    build, refresh = history.get_runs()
    assert (build.job_name, build.is_failure, refresh.job_name) == ("build", True, "refresh")
    (warning,) = [log.user_message for log in history.all_logs(build.run_id) if "Needs a" in log.user_message]
    for told in (
        "aider keeps its rows",
        "The gates refused the release:",
        f"`costbook review accept openai/made-up:cache_read@{day} --reason ''`",
        "`costbook pin 'made up too'`",
    ):
        assert told in to_do(history)
        assert told in warning
    assert int(build.tags["needs_a_person"]) >= 4
    check = dg.AssetCheckKey(dg.AssetKey("attention"), "nothing_waits")
    assert not history.get_latest_asset_check_evaluation_record(check).evaluation.passed


def test_a_typo_is_on_the_list_once(workspace, costbook, history, tmp_path):
    (workspace.sources / "projects" / "typo.yaml").write_text("name: [")
    with serving(tmp_path) as empty:
        listed = json.loads(costbook("daily", "--mirror", empty, "--json").out)["attention"]
    assert sum(item.startswith("sources/projects/typo.yaml") for item in listed) == 1
    assert str(listed).count("typo.yaml") == to_do(history).count("typo.yaml") == 1


def test_a_run_that_was_cut_off_is_closed_at_the_next_start(workspace, history):
    history.add_run(dg.DagsterRun("daily", status=dg.DagsterRunStatus.STARTED))
    prepare_history(workspace)
    assert [run.is_failure for run in history.get_runs()] == [True]


def test_a_command_writes_no_history_unless_the_ui_is_up(workspace):
    assert command_line_history(workspace).is_ephemeral
    ended = subprocess.check_output([sys.executable, "-c", "import os; print(os.getpid())"])
    (prepare_history(workspace) / "ui.pid").write_bytes(ended)
    assert command_line_history(workspace).is_ephemeral


@pytest.mark.parametrize(
    "text",
    ["![a](https://example.org/b)", "!https://example.org/b", "<img src=a>", "` `` ![a](b) `", "\\`![a](b)`"],
)
def test_text_from_a_source_embeds_nothing(text):
    assert "<img" not in MarkdownIt().render(bullets([f"New key {text}: run `costbook pin {text}`."]))
