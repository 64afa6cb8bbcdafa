"""`init`, `refresh`, `build`, `daily`, `verify` and `ui`."""

from collections.abc import Sequence
from datetime import date
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from costbook.cli.output import AsJson, print_json, say, showing_progress
from costbook.errors import CostbookError
from costbook.files.dates import parse_day
from costbook.workspace import create_workspace, current_workspace

if TYPE_CHECKING:
    from costbook.defs.execute import Executed

app = typer.Typer()

SHOWN_FINDINGS = 10


def _day(text: str) -> date:
    try:
        return parse_day(text)
    except ValueError as error:
        raise typer.BadParameter(str(error)) from None


Mirror = Annotated[
    str | None,
    typer.Option(
        metavar="URL", help="Read a <host>/<path> tree with a manifest.csv instead of the sources' hosts."
    ),
]
ReleaseDate = Annotated[
    date | None,
    typer.Option("--date", parser=_day, metavar="DAY", help="The release's date. Default: today (UTC)."),
]


@app.command()
def init(folder: Annotated[Path, typer.Argument(metavar="DIR")]) -> None:
    """Make a workspace from the sources that ship with Costbook."""
    create_workspace(folder)
    say(f"Made a workspace in {folder}. Run `costbook build` there for its first release.")


@app.command()
def refresh(
    sources: Annotated[
        list[str] | None, typer.Argument(metavar="[SOURCE]...", help="Default: all of them.")
    ] = None,
    mirror: Mirror = None,
    check_evidence: Annotated[
        bool,
        typer.Option(
            "--check-evidence", help="Instead, report curated URLs that no longer show their figure."
        ),
    ] = False,
    as_json: AsJson = False,
) -> None:
    """Fetch the sources into sources/observed/. One that fails keeps its rows, and the others go on."""
    if check_evidence:
        return _check_evidence(mirror, as_json)
    executed = _execute("refresh", None, mirror, sources or ())
    if as_json:
        print_json(executed.sources)
    else:
        _say_sources(executed.sources)
    _fail_on([*executed.errors, *_source_errors(executed)])


@app.command()
def build(release_date: ReleaseDate = None, as_json: AsJson = False) -> None:
    """Derive the tables, run the gates and publish a release. It needs no network."""
    executed = _execute("build", release_date)
    _fail_on(executed.errors)
    if as_json:
        print_json({**(executed.release or {}), "notices": executed.attention})
    else:
        _say_release(executed, executed.attention)


@app.command()
def daily(release_date: ReleaseDate = None, mirror: Mirror = None, as_json: AsJson = False) -> None:
    """Refresh, build, and list what needs a person. Only a failed build exits non-zero."""
    executed = _execute("daily", release_date, mirror)
    attention = list(dict.fromkeys([*executed.errors, *executed.attention]))
    if as_json:
        print_json({"release": executed.release, "sources": executed.sources, "attention": attention})
    else:
        _say_sources(executed.sources)
        _say_release(executed, attention)
    _fail_on(executed.errors)


@app.command()
def verify(
    release: Annotated[
        str | None, typer.Argument(metavar="[RELEASE_DIR]", help="Or an id. Default: all in the workspace.")
    ] = None,
    rebuild: Annotated[
        bool, typer.Option("--rebuild", help="Also show that the newest release follows from the sources.")
    ] = False,
    as_json: AsJson = False,
) -> None:
    """Check a release's hashes, schemas and keys, and that its JSON equals its Parquet."""
    from costbook.release.book import Book
    from costbook.release.locate import open_release, release_folders
    from costbook.release.verify import verify as problems_of

    books = [open_release(release)] if release else map(Book, release_folders(current_workspace().releases))
    problems = {book.id if release else book.folder.name: problems_of(book) for book in books}
    if rebuild:
        from costbook.release.rebuild import rebuild_problems

        newest, found = rebuild_problems(current_workspace())
        problems[newest] = problems.get(newest, []) + found
    if not problems:
        raise CostbookError("This workspace has no release to verify. Make one with `costbook build`.")
    if as_json:
        print_json(
            [{"release": key, "valid": not found, "problems": found} for key, found in problems.items()]
        )
    else:
        for key in (key for key, found in problems.items() if not found):
            say(f"{key} {'follows from the sources' if rebuild and key == newest else 'is sound'}.")
    _fail_on([f"{key}: {problem}" for key, found in problems.items() for problem in found])


@app.command()
def ui(
    port: Annotated[int, typer.Option(min=1, max=65535, help="The port on 127.0.0.1.")] = 3000,
    mirror: Mirror = None,
) -> None:
    """Open the Dagster UI. It keeps its runs in the workspace's .costbook/ folder."""
    workspace = current_workspace()
    from costbook.defs.ui import run_ui

    run_ui(workspace, port, mirror)


def _execute(
    job: str, day: date | None, mirror: str | None = None, sources: Sequence[str] = ()
) -> "Executed":
    # Outside a workspace, say so before the slow imports.
    current_workspace()
    with showing_progress():
        from costbook.defs.execute import execute

        return execute(job, day, mirror, sources)


def _check_evidence(mirror: str | None, as_json: bool) -> None:
    from costbook.files import http
    from costbook.ingest.evidence_check import check_evidence
    from costbook.ingest.fetch import Fetcher

    workspace = current_workspace()
    with showing_progress(), http.new_client() as client:
        findings = list(check_evidence(workspace, Fetcher(client, workspace.state / "captures", mirror)))
    if as_json:
        print_json(findings)
    else:
        say(
            "\n".join(f"{each.subject}: {each.message}" for each in findings)
            or "Every page shows its figures."
        )
    _fail_on([f"{len(findings)} findings need a look. No tier was changed."] if findings else [])


def _say_sources(outcomes: list[dict[str, Any]]) -> None:
    for outcome in outcomes:
        if outcome["error"] or not (outcome["rows"] or outcome["captured_on"] or outcome["changed_files"]):
            continue
        captured = f", captured on {outcome['captured_on']}" if outcome["captured_on"] else ""
        unchanged = "" if outcome["changed_files"] else ", unchanged"
        say(f"{outcome['source']}: {outcome['rows']:,} rows{captured}{unchanged}")
        _say_some([f"{each['subject']}: {each['message']}" for each in outcome["findings"]])


def _say_release(executed: "Executed", attention: list[str]) -> None:
    if published := executed.release:
        folder = Path(published["folder"]).relative_to(current_workspace().root)
        say(f"Published {folder}." if published["is_new"] else f"{folder} is up to date.")
    if attention:
        say("Needs a person:")
        _say_some(attention)


def _say_some(lines: list[str]) -> None:
    for line in lines[:SHOWN_FINDINGS]:
        say(f"  - {line}")
    if len(lines) > SHOWN_FINDINGS:
        say(f"  - and {len(lines) - SHOWN_FINDINGS} more, which --json lists")


def _source_errors(executed: "Executed") -> list[str]:
    return [f"{each['source']} keeps its rows: {each['error']}" for each in executed.sources if each["error"]]


def _fail_on(errors: list[str]) -> None:
    if errors:
        raise CostbookError("\nerror: ".join(dict.fromkeys(errors)))
