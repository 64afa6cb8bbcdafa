"""The real sources through the real assets."""

import os
import shutil
import socket
import subprocess
import sys

import dagster as dg
import pytest

from costbook.defs import release
from costbook.defs.definitions import defs, pipeline
from costbook.defs.run import RunResource
from costbook.inputs.registry import read_registry
from costbook.release.locate import releases_in
from costbook.tables.catalog import catalog
from tests.conftest import serving
from tests.release.conftest import snapshot

IMPOSSIBLE = '{"expectations": [{"type": "expect_table_row_count_to_equal", "kwargs": {"value": 0}}]}'


def test_the_definitions_load_and_every_asset_is_described_and_grouped(workspace, costbook):
    assert not any(spec.partitions_def for spec in defs().resolve_all_asset_specs())
    assert costbook("keys", "create", "demo").code == 0
    definitions = defs()
    dg.Definitions.validate_loadable(definitions)
    specs = definitions.resolve_all_asset_specs()
    assert all(spec.description and spec.group_name != "default" for spec in specs)
    assert {spec.key.path[-1] for spec in specs} >= {
        *catalog(),
        "release",
        "site",
        "litellm",
        "live_aggregates",
    }


def test_a_build_uses_no_network_and_gives_the_same_bytes_anywhere(
    workspace, costbook, tmp_path, monkeypatch
):
    elsewhere = shutil.copytree(workspace.root, tmp_path / "elsewhere")
    attempts = []
    with monkeypatch.context() as offline:
        offline.setattr(socket.socket, "connect", lambda _, address: attempts.append(address))
        offline.setattr(socket, "getaddrinfo", lambda *address, **_: attempts.append(address) or [])
        published = costbook("build", "--json").json()
    assert (published["is_new"], attempts) == (True, [])

    environment = os.environ | {"PYTHONHASHSEED": "7", "TZ": "Pacific/Kiritimati", "LC_ALL": "C"}
    command = [sys.executable, "-m", "costbook", "build", "--date", published["release"]]
    subprocess.run(command, cwd=elsewhere, env=environment, check=True)
    assert snapshot(elsewhere) == snapshot(workspace.root)

    assert "follows from the sources" in costbook("verify", "--rebuild").out
    card = workspace.sources / "projects" / "gpt-researcher.yaml"
    card.write_text(card.read_text().replace("name: GPT Researcher", "name: Another name"))
    assert "the sources now give another table projects" in costbook("verify", "--rebuild").err


def test_a_failed_gate_blocks_the_release_even_when_it_is_materialised_alone(workspace, costbook):
    (workspace.expectations / "models.json").write_text(IMPOSSIBLE)
    outcome = costbook("build")
    assert (outcome.code, "The gates refused the release:\n  models:" in outcome.err) == (1, True)

    job = pipeline(RunResource()).resolve_job_def("build")
    alone = job.execute_in_process(asset_selection=[release.release.key], raise_on_error=False)
    assert not alone.get_asset_check_evaluations()
    assert "The gates refused" in alone.failure_data_for_node("release").user_failure_data.description
    assert releases_in(workspace.releases) == {}


def test_offline_every_source_fails_its_check_and_the_release_is_still_made(workspace, tmp_path):
    before = snapshot(workspace.sources)
    with serving(tmp_path) as closed:
        pass
    result = pipeline(RunResource(mirror=closed)).resolve_job_def("daily").execute_in_process()
    checks = result.get_asset_check_evaluations()
    failed = [check for check in checks if check.check_name == "was_read" and not check.passed]
    assert len(failed) == len(read_registry(workspace))
    assert all("cannot be reached" in check.description for check in failed)
    assert snapshot(workspace.sources) == before
    assert len(releases_in(workspace.releases)) == 1


def test_a_typo_in_a_curated_file_gives_one_message_and_changes_nothing(workspace, costbook):
    card = workspace.sources / "projects" / "gpt-researcher.yaml"
    card.write_text(card.read_text().replace("category:", "catgory:"))
    before = snapshot(workspace.root)
    outcome = costbook("build")
    assert outcome.code == 1
    assert outcome.err.startswith("error: sources/projects/gpt-researcher.yaml, line ")
    assert outcome.err.endswith("catgory: unknown field. Did you mean category?\n")
    assert snapshot(workspace.root) == before


def test_a_workspace_from_a_read_only_install_can_be_written(workspace, costbook, tmp_path, monkeypatch):
    monkeypatch.setattr("costbook.workspace.packaged_workspace", lambda: workspace)
    (workspace.sources / "registry.yaml").chmod(0o444)
    workspace.observed.chmod(0o555)
    assert costbook("init", tmp_path / "mine").code == 0
    assert snapshot(tmp_path / "mine" / "sources") == snapshot(workspace.sources)
    assert all(path.stat().st_mode & 0o200 for path in (tmp_path / "mine").rglob("*"))
    assert "is not empty" in costbook("init", tmp_path / "mine").err


def test_an_error_keeps_its_url_whole_in_the_root_folder(costbook, monkeypatch):
    monkeypatch.chdir("/")
    assert "'ftp://example.org'" in costbook("download", "--from", "ftp://example.org").err


@pytest.mark.parametrize("arguments", [["--help"], ["cost", "gpt-5.5", "--input", "1"]])
def test_light_commands_import_no_heavy_library(arguments):
    command = [sys.executable, "-X", "importtime", "-m", "costbook", *arguments]
    imports = subprocess.run(command, capture_output=True, text=True, check=True).stderr
    imported = {line.rpartition("|")[2].strip().partition(".")[0] for line in imports.splitlines()}
    assert "typer" in imported
    assert not imported & {"dagster", "great_expectations", "frictionless", "pandas", "pyarrow", "duckdb"}
