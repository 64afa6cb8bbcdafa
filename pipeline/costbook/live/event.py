"""The allow-list: an event's fields are all that the server ever stores of a request."""

import re
from datetime import UTC, datetime, timedelta
from functools import lru_cache
from hashlib import blake2b
from time import time_ns
from typing import Literal

import msgspec

from costbook.live import limits
from costbook.usage.record import Tokens

Kind = Literal["run", "agent", "call", "tool", "step"]

EPOCH = datetime(1970, 1, 1, tzinfo=UTC)
MICROSECOND = timedelta(microseconds=1)
RUN_BYTES, ID_BYTES = 16, 8
SUCCESS = {"success": True, "failure": False}

_EARLIEST = (limits.EARLIEST - EPOCH) // MICROSECOND
_AHEAD, _LONGEST = limits.AHEAD // MICROSECOND, limits.DURATION // MICROSECOND
_LONGEST_NAME = 100
# Up to two prefixes and a version, as in `openrouter/google/gemini-2.5-pro` and `claude-opus-4@20250514`.
_NAME = re.compile(r"([a-z0-9][\w.-]*/){0,2}[a-z0-9][\w.:+-]*(@(\d+|default|latest))?", re.ASCII | re.I)
_FILE = re.compile(r"^(home|users|root|tmp|var|mnt|[a-z]:)[/\\]|\.[a-z]+$", re.I)


class Event(msgspec.Struct, array_like=True, omit_defaults=True, gc=False):
    """A span, a log record, or a reported run or call. Of copies with one `run` and `id`, the last counts."""

    run: bytes
    id: bytes
    kind: Kind
    at: int
    """Microseconds since 1970."""
    duration: int | None = None
    """Microseconds."""
    parent: bytes | None = None
    success: bool | None = None
    retry: bool | None = None
    retries: int | None = None
    tool_calls: int = 0
    framework: str | None = None
    session: bytes | None = None
    """Set for an agent that describes the same calls both in log records and in spans."""
    from_log: bool = False
    response: bytes | None = None
    model: str | None = None
    service_tier: str = "standard"
    single_request: bool = True
    input: int = 0
    cache_read: int = 0
    cache_write: int = 0
    cache_write_1h: int = 0
    output: int = 0
    reasoning: int = 0
    cache_write_12h: int = 0

    def use(self, tokens: Tokens, model: object, service_tier: str) -> None:
        """Take a call's usage. Raises ValueError for an absurd count."""
        self.input = plain = tokens.input
        self.cache_read = read = tokens.cache_read
        self.cache_write = write = tokens.cache_write
        self.cache_write_1h = long_lived = tokens.cache_write_1h
        self.output = output = tokens.output
        self.reasoning = reasoning = tokens.reasoning
        self.cache_write_12h = half_day = tokens.cache_write_12h
        if plain + read + write + long_lived + output + reasoning + half_day > limits.COUNT:
            raise ValueError(f"a call's token count is over {limits.COUNT:,}")
        self.model = plain_name(model)
        self.service_tier = service_tier


def time_limits() -> tuple[int, int, int]:
    """The earliest time, the latest time and the longest duration."""
    return _EARLIEST, time_ns() // 1000 + _AHEAD, _LONGEST


def check_time(at: int, duration: int | None = None) -> None:
    earliest, latest, longest = time_limits()
    if not earliest <= at <= latest:
        raise ValueError(f"the time is before {limits.EARLIEST.date()} or more than an hour ahead")
    if duration and duration > longest:
        raise ValueError(f"the duration is more than {limits.DURATION.days} days")


def microseconds(moment: datetime) -> int:
    return (moment - EPOCH) // MICROSECOND


def digest(text: str, size: int = ID_BYTES) -> bytes:
    """Stands in for an id that a client chose, since that may be a path or an address."""
    return blake2b(text.encode(), digest_size=size).digest()


def plain_name(text: object) -> str | None:
    """A model's or framework's name, unless it looks like a sentence, a path or an e-mail address."""
    return _plain_name(text) if isinstance(text, str) and len(text) <= _LONGEST_NAME else None


@lru_cache(maxsize=1024)
def _plain_name(text: str) -> str | None:
    # Neither Gemini's resource prefix nor Claude Code's mark of a long context names another model.
    text = text.removeprefix("models/").removesuffix("[1m]")
    return text if _NAME.fullmatch(text) and not _FILE.search(text) else None
