"""`diff`, `errata`, `cite`, `download` and `archive`: reading across releases."""

from collections.abc import Mapping
from enum import StrEnum
from itertools import chain, islice
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

import costbook
from costbook.cli.output import AsJson, print_json, say, showing_progress
from costbook.errors import CostbookError
from costbook.files.csvtext import cell_text
from costbook.workspace import current_workspace, find_workspace, packaged_workspace

if TYPE_CHECKING:
    from costbook.release.book import Book
    from costbook.release.download import Host

app = typer.Typer()

Release = Annotated[str, typer.Argument(help="A release's id, folder or URL.")]
OptionalId = Annotated[str | None, typer.Argument(metavar="[ID]", help="Default: the newest release.")]
HostUrl = Annotated[str | None, typer.Option("--from", metavar="URL", help="A static host of releases.")]


class Style(StrEnum):
    text = "text"
    bibtex = "bibtex"
    csl_json = "csl-json"


@app.command()
def diff(
    a: Release,
    b: Release,
    table: Annotated[str | None, typer.Option(help="Only this table.")] = None,
    limit: Annotated[int, typer.Option(min=0, help="Rows shown for each table; JSON has them all.")] = 10,
    as_json: AsJson = False,
) -> None:
    """Show the rows that were added, removed or changed from release A to release B."""
    from costbook.release.diff import diff as compare

    old, new = costbook.open(a), costbook.open(b)
    tables = compare(old, new, table)
    if as_json:
        listed = {
            name: vars(each) | {"changed": list(map(vars, each.changed))} for name, each in tables.items()
        }
        return print_json({"from": old.id, "to": new.id, "tables": listed})
    say(f"From {old.id} to {new.id}{'' if tables else ': no difference.'}")
    for name, each in tables.items():
        say(f"\n{name}: {len(each.added)} added, {len(each.removed)} removed, {len(each.changed)} changed")
        lines = chain(
            (f"+ column {column}" for column in each.added_columns),
            (f"- column {column}" for column in each.removed_columns),
            (f"+ {_key(row, each.key)}" for row in each.added),
            (f"- {_key(row, each.key)}" for row in each.removed),
            (f"~ {_key(row.key, each.key)}: {_moves(row.before, row.after)}" for row in each.changed),
        )
        for line in islice(lines, limit):
            say(f"  {line}")
        if each.size > limit:
            say(f"  and {each.size - limit} more")


@app.command()
def errata(release: Release, host_url: HostUrl = None, as_json: AsJson = False) -> None:
    """List the figures of a release that were corrected since, directly or through an input."""
    from dataclasses import asdict

    from costbook.release.errata import errata as errata_of
    from costbook.release.locate import release_order

    if host_url:
        host = _host(host_url)
        old, newest = host.cached(host.listing(release)), host.cached(host.listing())
    else:
        old = costbook.open(release)
        newest = max(old, _newest_beside(old), key=lambda book: release_order(book.id))
    found = errata_of(old, newest)
    if as_json:
        return print_json(
            {"release": old.id, "checked_against": newest.id, "errata": list(map(asdict, found))}
        )
    counted = "1 figure of {} was" if len(found) == 1 else f"{len(found) or 'No'} figures of {{}} were"
    say(f"{counted.format(old.id)} corrected up to {newest.id}.")
    for each in found:
        if each.through is None:
            say(f"\nCorrected in {each.landed_in}: {each.reason} {each.url or ''}".rstrip())
        say(f"  {each.figure_id}: was {each.published}, now {each.now}{' (derived)' if each.through else ''}")
    if not host_url:
        say("\nThat is the newest release at hand; --from URL asks the publisher for later ones.")


@app.command()
def cite(
    release: OptionalId = None,
    figure: Annotated[str | None, typer.Option(help="Cite one figure, with its tier and source.")] = None,
    project: Annotated[str | None, typer.Option(help="Cite one agent's card.")] = None,
    style: Annotated[Style, typer.Option("--format", case_sensitive=False)] = Style.text,
    as_json: Annotated[bool, typer.Option("--json", help="The same as --format csl-json.")] = False,
) -> None:
    """Print a citation, with the snapshot date and the release's hash."""
    from costbook.release.cite import Citer

    if figure and project:
        raise CostbookError("Give --figure or --project, not both.")
    citer = Citer(costbook.open(release))
    citation = citer.figure(figure) if figure else citer.project(project) if project else citer.release()
    if as_json or style is Style.csl_json:
        print_json(citation.csl())
    else:
        say(citation.bibtex() if style is Style.bibtex else citation.text())


@app.command()
def download(
    release: OptionalId = None,
    host_url: HostUrl = None,
    out: Annotated[Path | None, typer.Option(metavar="DIR", help="Save it as DIR/<id> instead.")] = None,
    as_json: AsJson = False,
) -> None:
    """Fetch a release and verify its hashes. Other commands then find it by its id."""
    from costbook.inputs.history import read_index
    from costbook.release.locate import download_shelf

    with showing_progress():
        host = _host(host_url)
    listing = host.listing(release)
    workspace = find_workspace()
    own = workspace and read_index(workspace.releases).find(listing.id)
    is_own = own and own.descriptor_sha256 == listing.descriptor_sha256
    with showing_progress():
        book = host.save(listing, out or (workspace.releases if workspace and is_own else download_shelf()))
    if as_json:
        print_json({"release": book.id, "folder": book.folder, "descriptor_sha256": book.sha256})
    else:
        say(f"Release {book.id} is in {book.folder}, and every hash matches.")


@app.command()
def archive(
    release: Release,
    url: Annotated[
        str, typer.Option(help="The folder that will serve the file, absolute or from releases/.")
    ],
    out: Annotated[Path, typer.Option(metavar="DIR", help="Where to write the file.")] = Path("dist"),
) -> None:
    """Pack a release as one zip file, and record its address in the index."""
    from costbook.release.archive import archive as pack

    say(str(pack(current_workspace(), costbook.open(release), out, url)))


def _host(url: str | None) -> "Host":
    from costbook.inputs.package import read_package
    from costbook.release.download import Host

    url = url or read_package(find_workspace() or packaged_workspace()).base_url
    if not url:
        raise CostbookError("Give --from URL: datapackage/package.yaml sets no base_url.")
    return Host(url)


def _newest_beside(old: "Book") -> "Book":
    """The newest release on the same shelf or at hand, which must be the newest that the index knows."""
    from costbook.inputs.history import read_index
    from costbook.release.locate import release_order, releases_in

    beside = [costbook.open(folder) for folder in list(releases_in(old.folder.parent).values())[-1:]]
    newest = max([*beside, costbook.open()], key=lambda book: release_order(book.id))
    for listing in read_index(old.folder.parent).releases[-1:]:
        if release_order(listing.id) > release_order(newest.id):
            raise CostbookError(
                f"The errata are in {listing.id}. Run `costbook download`, or give --from URL."
            )
    return newest


def _key(row: Mapping[str, Any], key: list[str]) -> str:
    return " ".join(cell_text(row.get(column)) for column in key)


def _moves(before: Mapping[str, Any], after: Mapping[str, Any]) -> str:
    return "; ".join(
        f"{name} {cell_text(before[name]) or 'null'} -> {cell_text(after[name]) or 'null'}" for name in before
    )
