"""What an agent's log holds, and the reading of its lines."""

import re
from collections.abc import Iterable, Iterator, Sequence
from datetime import UTC, datetime
from typing import Annotated, TypeVar

import msgspec

from costbook.usage.record import Usage

Count = Annotated[int, msgspec.Meta(ge=0, le=10**15)] | None
"""A token count as agents write it."""

Line = TypeVar("Line")
UNREADABLE = (msgspec.DecodeError, UnicodeDecodeError, RecursionError)
EARLIEST, LATEST = datetime(2001, 1, 1, tzinfo=UTC), datetime(3000, 1, 1, tzinfo=UTC)
_parse_time = datetime.fromisoformat

# JavaScript writes half an emoji where it cuts a string, and the line is otherwise sound.
_SURROGATE = re.compile(rb"\\u[dD][89a-fA-F][0-9a-fA-F]{2}")


class Call(Usage, frozen=True, gc=False, array_like=True):
    """One model call in a log."""

    at: datetime
    call_id: str = ""
    thread: str | None = None
    """The subagent that made it, which has a context and a cache of its own."""
    unfinished: bool = False
    """The log never got the final count, so the output is a lower bound."""
    web_searches: int = 0
    region: str | None = None
    """Where the request had to be served, if it asked for a region."""


class ToolCall(msgspec.Struct, gc=False):
    name: str
    call_id: str | None
    """The model call that asked for it."""
    arguments: int
    """A hash, to tell identical calls by."""
    command: str | None = None
    """The text of a shell command."""
    result: int | None = None
    """A hash; None while the log holds no result."""
    failed: bool = False


class Skipped(msgspec.Struct):
    """The lines of one file that could not be read."""

    count: int = 0
    first_line: int | None = None
    first_cause: str = ""

    def add(self, line: int | None, cause: str, count: int = 1) -> None:
        if not self.count:
            self.first_line, self.first_cause = line, cause
        self.count += count


class Log(msgspec.Struct):
    path: str
    agent: str
    session_id: str | None = None
    project: str | None = None
    ancestors: list[str] = []
    """The sessions that this one was forked or spawned from, nearest first."""
    started: datetime | None = None
    ended: datetime | None = None
    calls: list[Call] = []
    """Each call once, in order."""
    tool_calls: list[ToolCall] = []
    failed_requests: list[Call] = []
    """Requests that ended in an error, for which the log has no tokens."""
    skipped: Skipped = msgspec.field(default_factory=Skipped)

    def span(self, moments: Iterable[datetime | None]) -> None:
        """Take `started` and `ended` from the times of the lines."""
        if known := list(filter(None, moments)):
            self.started, self.ended = min(known).astimezone(UTC), max(known).astimezone(UTC)


def moment(timestamp: str | None) -> datetime | None:
    try:
        at = _parse_time(timestamp or "")
        if at.tzinfo is not UTC:
            at = at.replace(tzinfo=at.tzinfo or UTC).astimezone(UTC)
    except (ValueError, OverflowError):
        return None
    return at if EARLIEST <= at < LATEST else None


def decode_lines(
    lines: Iterable[bytes], decoder: msgspec.json.Decoder[Line], needed: Sequence[bytes], skipped: Skipped
) -> Iterator[tuple[int, Line]]:
    """Numbered lines, decoded. One of another shape is damaged only if it has a word that is `needed`."""
    decode = decoder.decode
    for number, text in enumerate(lines, 1):
        try:
            yield number, decode(text)
        except UNREADABLE:
            try:
                if not text.isspace():
                    yield number, decode(_mended(text))
            except msgspec.ValidationError as error:
                if any(word in text for word in needed) or not text.lstrip().startswith(b"{"):
                    skipped.add(number, f"unexpected value ({error})")
            except UNREADABLE:
                finished = text.endswith(b"\n")
                skipped.add(number, "not valid JSON" if finished else "cut short, or still being written")


def _mended(text: bytes) -> bytes:
    return _SURROGATE.sub(rb"\\ufffd", text.decode("utf-8-sig", "replace").encode())


def shell_command(arguments: bytes | str | msgspec.Raw) -> str | None:
    """The command in the JSON arguments of a shell tool."""
    try:
        match msgspec.json.decode(arguments):
            case {"command": str(command)} | {"cmd": str(command)}:
                return command
            case {"command": [*_, "-c" | "-lc", str(command)]}:
                return command
            case {"command": list(words)}:
                return " ".join(map(str, words))
    except UNREADABLE:
        pass
    return None
