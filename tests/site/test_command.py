"""`costbook site`, the asset, and what they do to a folder."""

import re
import shutil
import signal
import subprocess
import sys
from urllib.request import urlopen

import dagster as dg
import pytest

from costbook.defs.run import RunResource
from costbook.defs.site import site as site_asset
from costbook.errors import CostbookError
from costbook.site.folder import MANIFEST, replace_site
from costbook.workspace import Workspace
from tests.site.made import NEW, OLD


def contents(folder):
    return {
        path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob("*") if path.is_file()
    }


@pytest.fixture
def here(revised, tmp_path, monkeypatch):
    """A workspace with releases and no sources."""
    workspace = Workspace(tmp_path / "here")
    shutil.copytree(revised.workspace.releases, workspace.releases)
    workspace.sources.mkdir()
    (workspace.sources / "registry.yaml").touch()
    monkeypatch.chdir(workspace.root)
    return workspace


def test_the_same_releases_give_the_same_bytes(here, revised, costbook):
    shutil.copytree(here.releases / NEW, here.releases / "2027-01-03")  # Not in the index, so not published.
    assert costbook("site", "--out", "out", "--json").json()["release"] == NEW
    assert contents(here.root / "out") == contents(revised.folder)


def test_the_asset_writes_the_site_with_the_workspaces_changelog(here):
    here.changelog.write_text("# Changelog\n\nOur own entry.\n")
    assert dg.materialize([site_asset], resources={"run": RunResource()}).success
    assert "Our own entry." in (here.state / "site/docs/changelog/index.html").read_text()


def test_download_works_against_the_site(site, book, costbook, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert costbook("download", "--from", site.url, "--out", "shelf").code == 0
    assert contents(tmp_path / "shelf" / book.id) == contents(book.folder)


def test_serve_previews_until_interrupted(here):
    with subprocess.Popen(
        [sys.executable, "-m", "costbook", "site", "--serve", "--port", "0"],
        stdout=subprocess.DEVNULL,
        stderr=subprocess.PIPE,
        text=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as server:
        try:
            url = re.search(r"http://127\.0\.0\.1:\d+/", server.stderr.readline())[0]
            with urlopen(f"{url}agents/") as response:
                assert b"Agent Laboratory" in response.read()
        finally:
            server.send_signal(signal.SIGINT)
        assert server.wait(30) == 0


def test_a_release_that_differs_from_its_hashes_is_refused(here, costbook):
    (here.releases / OLD / "json/models.json").write_text("[]\n")
    outcome = costbook("site", "--out", "out")
    assert outcome.code == 1
    assert f"{OLD}/json/models.json: its SHA-256 differs" in outcome.err
    assert contents(here.root / "out") == {}


def test_a_rebuild_converts_only_the_releases_that_the_site_lacks(here, revised, costbook):
    assert costbook("site", "--out", "out").code == 0
    kept, lost = (here.root / f"out/csv/{release}/models.csv" for release in (OLD, NEW))
    before = kept.stat().st_ino
    lost.unlink()
    assert costbook("site", "--out", "out").code == 0
    assert kept.stat().st_ino == before
    assert contents(here.root / "out") == contents(revised.folder)

    descriptor = here.releases / OLD / "datapackage.json"
    descriptor.write_text(descriptor.read_text() + " ")
    assert "its SHA-256 differs" in costbook("site", "--out", "out").err
    shutil.rmtree(here.releases / OLD)
    assert costbook("site", "--out", "out").code == 0
    assert not kept.exists()


def test_an_older_release_keeps_its_files_and_corrections(here, costbook, monkeypatch):
    monkeypatch.setattr("costbook.site.boards.downloads.IN_FULL", 1)
    assert costbook("site", "--out", "out").code == 0
    page = (here.root / f"out/releases/{OLD}/index.html").read_text()
    assert all(text in page for text in ("7.77", f"costbook errata {OLD}", f"csv/{OLD}/models.csv"))


def test_what_is_missing_is_named(here, costbook):
    assert "--out DIR" in costbook("site").err
    shutil.rmtree(here.releases / NEW)
    assert f"costbook download {NEW}" in costbook("site", "--out", "out").err
    shutil.rmtree(here.releases)
    assert "costbook build" in costbook("site", "--out", "out").err


def test_someone_elses_folder_is_left_alone(here, costbook):
    before = contents(here.root)
    outcome = costbook("site", "--out", ".")
    assert (outcome.code, contents(here.root)) == (1, before)
    assert "holds no site of ours" in outcome.err


def test_a_rebuild_removes_only_our_own_old_files(tmp_path):
    replace_site(tmp_path, [("index.html", "1"), ("gone/deep/index.html", "1"), ("shared/index.html", "1")])
    (tmp_path / "shared/notes.txt").write_text("mine")
    replace_site(tmp_path, [("index.html", "2")])
    assert contents(tmp_path).keys() == {MANIFEST, "index.html", "shared/notes.txt"}
    assert not (tmp_path / "gone").exists()


def test_a_failed_rebuild_leaves_the_last_site(tmp_path):
    replace_site(tmp_path, [("index.html", "1")])
    (tmp_path / "notes.txt").write_text("mine")
    before = contents(tmp_path)
    with pytest.raises(CostbookError, match="not part of the last site"):
        replace_site(tmp_path, [("index.html", "2"), ("notes.txt", "ours")])
    assert contents(tmp_path) == before
