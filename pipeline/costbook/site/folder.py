"""Putting a site into a folder. A failed build leaves the last one, and only our files are removed."""

import tempfile
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

import msgspec

from costbook.errors import CostbookError
from costbook.files.atomic import write_file
from costbook.inputs.history import decode

MANIFEST = ".costbook-site.json"
_STAGING = ".costbook-staging-"

File = tuple[str, str | bytes]
"""A path in the site, and the content."""


class Lasting(NamedTuple):
    """Files that are made only if the last site lacks them under this stamp."""

    stamp: str
    files: Callable[[], Iterable[File]]


class _Manifest(msgspec.Struct):
    files: list[str]
    format_version: int = 1
    lasting: dict[str, list[str]] = {}
    """The files of each stamp."""


def replace_site(out: Path, files: Iterable[File], lasting: Iterable[Lasting] = ()) -> list[str]:
    """Returns the site's paths. Files that others put beside ours, such as a CNAME, stay."""
    earlier, stamped = _earlier_files(out)
    kept: dict[str, list[str]] = {}
    made: dict[str, list[str]] = {}

    def new_files() -> Iterator[File]:
        for stamp, make in lasting:
            if stamp in stamped and all((out / path).is_file() for path in stamped[stamp]):
                kept[stamp] = stamped[stamp]
                continue
            for path, content in make():
                made.setdefault(stamp, []).append(path)
                yield path, content
        yield from files

    out.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=out, prefix=_STAGING) as staging:
        paths: list[str] = []
        for path, content in new_files():
            if path not in earlier and (out / path).exists():
                raise CostbookError(
                    f"{out / path} is not part of the last site. Move it away, and try again."
                )
            Path(staging, str(len(paths))).write_bytes(
                content.encode() if isinstance(content, str) else content
            )
            paths.append(path)
        _record(out, {*earlier, *paths}, kept)
        for number, path in enumerate(paths):
            (out / path).parent.mkdir(parents=True, exist_ok=True)
            Path(staging, str(number)).replace(out / path)
    paths += (path for group in kept.values() for path in group)
    for path in earlier.difference(paths):
        if Path(path).is_absolute() or ".." in Path(path).parts:
            continue
        (out / path).unlink(missing_ok=True)
        with suppress(OSError):
            for folder in Path(path).parents[:-1]:
                (out / folder).rmdir()
    _record(out, paths, kept | made)
    return paths


def _earlier_files(out: Path) -> tuple[set[str], dict[str, list[str]]]:
    if (out / MANIFEST).is_file():
        listed = decode((out / MANIFEST).read_bytes(), _Manifest, out / MANIFEST)
        return set(listed.files), listed.lasting
    if out.exists() and (
        not out.is_dir() or any(path.name != ".git" and _STAGING not in path.name for path in out.iterdir())
    ):
        raise CostbookError(f"{out} is not empty and holds no site of ours. Name a new or an empty folder.")
    return set(), {}


def _record(out: Path, paths: Iterable[str], lasting: dict[str, list[str]]) -> None:
    write_file(out / MANIFEST, msgspec.json.encode(_Manifest(sorted(paths), lasting=lasting), order="sorted"))
