"""Every release: its own bytes, its tables as CSV, and the page that its citations link to."""

from collections import defaultdict
from collections.abc import Iterator
from functools import partial
from importlib.metadata import version
from pathlib import Path
from typing import NamedTuple

from costbook.files.csvtext import csv_text
from costbook.inputs.history import Index, Listing, index_text
from costbook.release.book import Book
from costbook.release.citation import Citation
from costbook.release.download import checked_files
from costbook.release.errata import errata
from costbook.site.folder import Lasting
from costbook.site.markup import dataset_markup, tables_of
from costbook.site.pages import File, Pages
from costbook.site.snapshot import Record

IN_FULL = 3
"""How many of the newest releases have their agents and derived errata on their page. These are slow to make,
and a workspace gains a release a day."""


class Release(NamedTuple):
    listing: Listing
    is_held: bool
    """False where the workspace lists a release without holding it."""
    citation: Citation
    corrections: list[Record]
    """Those that later releases made to it."""


def release_files(index: Index, folders: dict[str, Path]) -> Iterator[Lasting]:
    """A release never changes, so it is checked, copied and converted once."""
    converter = version("costbook")
    for listing in index.releases:
        if listing.id in folders:
            book = Book(folders[listing.id])
            stamp = f"{listing.descriptor_sha256} {book.sha256} {converter}"
            yield Lasting(stamp, partial(_own_files, listing, book))


def files(pages: Pages, index: Index, folders: dict[str, Path]) -> Iterator[File]:
    newest = pages.snapshot.book
    corrections = defaultdict(list)
    for row in pages.snapshot.rows("corrections"):
        for release_id in (row["held_in"] or "").split(","):
            corrections[release_id].append(row)
    releases = []
    for age, listing in enumerate(reversed(index.releases)):
        book = Book(folders[listing.id]) if listing.id in folders else None
        descriptor = (book or newest).descriptor | {"version": listing.id, "resources": None}
        citation = Citation(descriptor, listing.descriptor_sha256)
        releases.append(Release(listing, book is not None, citation, corrections[listing.id]))
        yield pages.page(
            f"releases/{listing.id}/",
            "release",
            release=releases[-1],
            errata=errata(book, newest) if book and age < IN_FULL else [],
            agents=book.rows("projects") if book and age < IN_FULL else [],
            tables=tables_of(book) if book else [],
            markup=book and dataset_markup(book, "../../"),
        )
    yield "releases/index.json", index_text(index)
    yield pages.page(
        "downloads/",
        "downloads",
        releases=releases,
        tables=tables_of(newest),
        markup=dataset_markup(newest, "../"),
    )


def _own_files(listing: Listing, book: Book) -> Iterator[File]:
    checked = checked_files(listing, lambda path: (book.folder / path).read_bytes(), f"{book.folder}/")
    yield from ((f"releases/{listing.id}/{path}", body) for path, body in checked.items())
    for name in book.table_names:
        columns = [field["name"] for field in book.schema(name)["fields"]]
        yield f"csv/{book.id}/{name}.csv", csv_text(columns, book.rows(name))
