"""The whole site, from published releases alone."""

from collections.abc import Iterator
from importlib.resources import files as package_files
from pathlib import Path
from typing import NamedTuple

from costbook.errors import CostbookError
from costbook.inputs.history import Index, read_index
from costbook.release.book import Book
from costbook.release.locate import releases_in
from costbook.site.boards import (
    agents,
    benchmarks,
    changes,
    data,
    downloads,
    flights,
    manual,
    models,
    overview,
)
from costbook.site.folder import replace_site
from costbook.site.pages import File, Pages
from costbook.site.snapshot import Snapshot
from costbook.workspace import Workspace


class Built(NamedTuple):
    release: str
    folder: Path
    pages: int


def build_site(workspace: Workspace, out: Path) -> Built:
    index = read_index(workspace.releases)
    if not index.releases:
        raise CostbookError("There is no release to make a site from. Make one with `costbook build`.")
    folders = releases_in(workspace.releases)
    newest = index.releases[-1].id
    if newest not in folders:
        raise CostbookError(
            f"The newest release, {newest}, is not in {workspace.releases}. "
            f"Get it with `costbook download {newest}`."
        )
    # The lasting files come first, so that no page is made from a release that differs from its hashes.
    paths = replace_site(out, _files(workspace, index, folders), downloads.release_files(index, folders))
    return Built(newest, out, sum(path.endswith(".html") for path in paths))


def _files(workspace: Workspace, index: Index, folders: dict[str, Path]) -> Iterator[File]:
    for asset in package_files("costbook.site").joinpath("static").iterdir():
        yield f"static/{asset.name}", asset.read_bytes()
    # GitHub Pages would otherwise rewrite each release's README.md.
    yield ".nojekyll", ""
    pages = Pages(Snapshot(Book(folders[index.releases[-1].id])))
    for board in (overview, agents, benchmarks, models, changes, flights, data):
        yield from board.files(pages)
    yield from downloads.files(pages, index, folders)
    yield from manual.files(pages, workspace)
