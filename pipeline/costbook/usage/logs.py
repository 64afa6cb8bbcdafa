"""Reading the log of any agent that we know, by its content."""

import os
from collections.abc import Callable, Iterable, Iterator
from itertools import chain, islice
from pathlib import Path
from typing import BinaryIO

import msgspec

from costbook.errors import InputError
from costbook.usage import claude_code, codex, gemini_cli
from costbook.usage.log import Log, Skipped, decode_lines

_READERS = {"claude-code": claude_code.read, "codex": codex.read, "gemini-cli": gemini_cli.read}
_SKIMMERS = {"claude-code": claude_code.skim, "codex": codex.skim}
_KEYS = msgspec.json.Decoder(dict[str, msgspec.Raw])
_LINES_TRIED, _LONGEST_LINE_TRIED = 100, 64 << 20


def default_folders() -> list[Path]:
    """Where Claude Code, Codex and Gemini CLI keep their logs."""
    home = Path.home()
    claude = [
        Path(name.strip()) for name in os.environ.get("CLAUDE_CONFIG_DIR", "").split(",") if name.strip()
    ]
    claude = claude or [
        home / ".claude",
        Path(os.environ.get("XDG_CONFIG_HOME") or home / ".config") / "claude",
    ]
    codex_home = Path(os.environ.get("CODEX_HOME") or home / ".codex")
    return [
        *(folder / "projects" for folder in claude),
        codex_home / "sessions",
        codex_home / "archived_sessions",
        *sorted(home.glob(".gemini/tmp/*/chats")),
    ]


def read_log(path: Path) -> Log:
    """One log, with its tool calls."""
    if log := read_if_log(str(path), tools=True):
        return log
    raise InputError(path, "not a log of Claude Code, Codex or Gemini CLI")


def read_if_log(path: str, tools: bool) -> Log | None:
    """None for another kind of file. Without `tools` it is faster, and leaves out failed requests too."""
    with open(path, "rb", buffering=1 << 19) as file:  # noqa: PTH123
        if not (agent := _agent(file)):
            return None
        if not tools and agent in _SKIMMERS:
            file.seek(0)
            _READERS[agent](log := Log(path, agent), _skimmed(file, _SKIMMERS[agent]), tools)
            # A damaged log is read again in full, to count and number its lines.
            if not log.skipped.count:
                return log
        file.seek(0)
        _READERS[agent](log := Log(path, agent), file, tools)
        return log


def _skimmed(file: BinaryIO, skim: Callable[[Iterable[bytes]], list[bytes]]) -> Iterator[bytes]:
    """In runs of lines: faster than one by one, and the memory does not grow with the file."""
    return chain.from_iterable(skim(chain([first], islice(file, 500))) for first in file)


def _agent(file: BinaryIO) -> str | None:
    head = file.read(4096)
    if head.partition(b"\n")[0].rstrip().endswith(b"{"):
        return "gemini-cli" if b'"sessionId"' in head and b'"messages"' in head else None
    file.seek(0)
    lines = islice(iter(lambda: file.readline(_LONGEST_LINE_TRIED), b""), _LINES_TRIED)
    for _, keys in decode_lines(lines, _KEYS, (), Skipped()):
        kind = bytes(keys.get("type", b""))
        if kind and "payload" in keys:
            return "codex"
        if (
            "projectHash" in keys
            or "$set" in keys
            or kind == b'"gemini"'
            or {"sessionId", "messages"} <= set(keys)
        ):
            return "gemini-cli"
        if "model" in keys:
            return None
        if keys.keys() & {"parentUuid", "leafUuid", "snapshot"} or (kind and "sessionId" in keys):
            return "claude-code"
        if bytes(keys.get("message", b"")).startswith(b"{") and "timestamp" in keys:
            return "claude-code"
    return None
