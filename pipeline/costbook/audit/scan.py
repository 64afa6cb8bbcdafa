"""From the paths that a user gives to sums of usage, and an account of what was read."""

import os
import stat
from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path

from msgspec import Struct, field

from costbook.audit.copies import without_copies
from costbook.audit.log_sums import sum_logs
from costbook.errors import CostbookError, InputError
from costbook.usage.log import Skipped
from costbook.usage.logs import default_folders
from costbook.usage.sums import Grain, UsageSum

_SUMMED_BY_VENDOR = {"anthropic-csv": "claude-code", "openai-csv": "codex"}
_PASSED_BY = (".git", "node_modules")


class Scan(Struct):
    sums: list[UsageSum] = field(default_factory=list)
    files: Counter[str] = field(default_factory=Counter)
    """By format."""
    has_logs: bool = False
    copies: int = 0
    skipped: dict[str, Skipped] = field(default_factory=dict)
    ignored: list[InputError] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)

    def add(self, path: str, kind: str, sums: list[UsageSum], copies: int, skipped: Skipped) -> None:
        self.sums += sums
        self.files[kind] += 1
        self.copies += copies
        if skipped.count:
            self.skipped[path] = skipped


def scan(paths: Sequence[Path], grain: Grain, waste: bool = False, day_first: bool | None = None) -> Scan:
    """With no paths, the logs in the agents' own folders."""
    roots = paths or [folder for folder in default_folders() if folder.is_dir()]
    sizes = _sizes(roots)
    logs, call_ids = without_copies(sum_logs(sizes, grain, waste), grain)
    result = Scan(has_logs=bool(logs))
    for found in logs:
        result.add(found.log.path, found.log.agent, found.sums, found.copies, found.log.skipped)
    sessions = {found.log.session_id for found in logs}
    if orphans := sum(bool(found.log.ancestors and found.log.ancestors[0] not in sessions) for found in logs):
        result.notes.append(
            f"Codex forks whose parent's log is missing: {orphans:,}. "
            "Any calls that they replay count once, on the day of the fork."
        )
    others = sorted(sizes.keys() - {found.log.path for found in logs})
    if paths and others:
        _add_sheets(result, [Path(path) for path in others], set(paths), grain, call_ids, day_first)
    if not result.files:
        where = ", ".join(map(str, paths or default_folders()))
        example = f" For example, {result.ignored[0]}." if result.ignored else ""
        raise CostbookError(f"Found no agent's log or usage export in {where}.{example}")
    for export, agent in _SUMMED_BY_VENDOR.items():
        if result.files[export] and result.files[agent]:
            result.notes.append(
                f"The {export} export names no calls, so any that are in the {agent} logs too count twice."
            )
    return result


def _add_sheets(
    result: Scan,
    paths: list[Path],
    named: set[Path],
    grain: Grain,
    call_ids: set[str],
    day_first: bool | None,
) -> None:
    from costbook.usage.sheet import NotUsage, find_sheet

    sheets = []
    for path in paths:
        try:
            sheets.append(find_sheet(path))
        except NotUsage as error:
            # A glob may well catch a log that has just been opened.
            if path in named and (len(named) == 1 or path.stat().st_size):
                raise
            result.ignored.append(error)
    if not sheets:
        return
    from costbook.usage.sheet_sums import sum_sheets

    for sheet in sum_sheets(sheets, grain, call_ids, day_first):
        result.add(sheet.path, sheet.layout, sheet.sums, sheet.copies, sheet.skipped)
        if sheet.unread_columns:
            result.notes.append(f"{sheet.path}: columns not counted: {', '.join(sheet.unread_columns)}.")


def _sizes(roots: Sequence[Path]) -> dict[str, int]:
    """Each file once, however many paths or links lead to it."""
    files: dict[tuple[int, int], tuple[str, int]] = {}
    for root in roots:
        if not root.exists():
            raise InputError(root, "no such file or folder")
        if not root.is_dir() and not root.is_file():
            raise InputError(root, "not a regular file; save it to one first")
        for path, status in _walk(str(root), set()) if root.is_dir() else [(str(root), root.stat())]:
            files.setdefault(_identity(status), (path, status.st_size))
    return dict(files.values())


def _walk(folder: str, visited: set[tuple[int, int]]) -> Iterator[tuple[str, os.stat_result]]:
    for name in sorted(os.listdir(folder)):  # noqa: PTH208
        path = f"{folder}{os.sep}{name}"
        try:
            status = os.stat(path)  # noqa: PTH116
        except FileNotFoundError:
            continue  # A dead link, or a log that its agent has just removed.
        if stat.S_ISREG(status.st_mode):
            yield path, status
        elif stat.S_ISDIR(status.st_mode) and name not in _PASSED_BY and _identity(status) not in visited:
            visited.add(_identity(status))
            yield from _walk(path, visited)


def _identity(status: os.stat_result) -> tuple[int, int]:
    return status.st_dev, status.st_ino
