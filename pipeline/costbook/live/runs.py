"""The body of `POST /v1/runs`."""

from collections.abc import Iterator
from datetime import datetime
from typing import Annotated, Literal

import msgspec
from msgspec import Meta

from costbook.live import limits
from costbook.live.event import (
    MICROSECOND,
    RUN_BYTES,
    SUCCESS,
    Event,
    check_time,
    digest,
    microseconds,
    plain_name,
)
from costbook.live.limits import Refusal
from costbook.usage.record import Tokens

# JSON has one kind of number, and many clients write 400 as 400.0.
Count = Annotated[float, Meta(ge=0, le=limits.COUNT, multiple_of=1)]
Text = Annotated[str, Meta(min_length=1, max_length=256)]
Time = Annotated[datetime, Meta(tz=True, examples=["2026-12-25T09:30:00Z"])]
Milliseconds = Annotated[float, Meta(ge=0, le=limits.DURATION // MICROSECOND // 1000)]


class Strict(msgspec.Struct, forbid_unknown_fields=True):
    """A misspelt count would otherwise be read as zero."""


class CallTokens(Strict):
    """Every token is in exactly one count: `input` leaves out the cached ones, and `reasoning` is only
    what `output` does not already hold."""

    input: Count = 0
    cache_read: Count = 0
    cache_write: Count = 0
    cache_write_1h: Count = 0
    output: Count = 0
    reasoning: Count = 0
    cache_write_12h: Count = 0


class Call(Strict):
    """One request to a model. `id` defaults to its position in the run, and `time` to the run's.
    `retry` says whether a tool error, a loop or failed validation caused it."""

    model: Text | None
    tokens: CallTokens
    id: Text | None = None
    time: Time | None = None
    service_tier: Literal["standard", "batch", "flex", "priority", "fast", "ultrafast"] = "standard"
    retry: bool | None = None


class Run(Strict):
    """One attempt at one task, from `time` on. Sent again under the same `id`, its own fields are replaced
    and its calls are merged by their ids."""

    id: Text
    time: Time
    calls: list[Call] = []
    tool_calls: Count = 0
    retries: Count | None = None
    duration_ms: Milliseconds | None = None
    outcome: Literal["success", "failure", "unknown"] | None = None
    framework: Text | None = None


class Batch(Strict):
    """Stored whole or not at all."""

    runs: list[Run]


class Receipt(msgspec.Struct):
    """How many runs are now on disk."""

    accepted: int


_decoder = msgspec.json.Decoder(Batch)
_OWN_ID = digest("run")


def read_runs(body: bytes) -> tuple[list[Event], Receipt]:
    try:
        runs = _decoder.decode(body).runs
    except (msgspec.DecodeError, UnicodeDecodeError) as error:
        raise Refusal(400, f"Not a batch of runs: {str(error)[:300]}") from None
    limits.check_items(sum(1 + len(run.calls) for run in runs))
    events: dict[tuple[bytes, bytes], Event] = {}
    for position, run in enumerate(runs):
        try:
            events.update(((event.run, event.id), event) for event in _events(run))
        except ValueError as error:
            raise Refusal(422, f"In `$.runs[{position}]`, {error}.") from None
    return list(events.values()), Receipt(len(runs))


def _events(run: Run) -> Iterator[Event]:
    run_id, started = digest(run.id, RUN_BYTES), microseconds(run.time)
    check_time(started)
    yield Event(
        run_id,
        _OWN_ID,
        "run",
        started,
        None if run.duration_ms is None else round(run.duration_ms * 1000),
        success=SUCCESS.get(run.outcome or ""),
        retries=None if run.retries is None else int(run.retries),
        tool_calls=int(run.tool_calls),
        framework=plain_name(run.framework),
    )
    for position, call in enumerate(run.calls):
        call_id = digest(f"call {call.id}" if call.id else f"position {position}")
        event = Event(run_id, call_id, "call", microseconds(call.time or run.time), retry=call.retry)
        check_time(event.at)
        event.use(Tokens(*map(int, msgspec.structs.astuple(call.tokens))), call.model, call.service_tier)
        yield event
