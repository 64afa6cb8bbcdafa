"""Spans and log records as events."""

from collections.abc import Callable
from datetime import datetime
from typing import Any

from costbook.live.event import (
    ID_BYTES,
    RUN_BYTES,
    SUCCESS,
    Event,
    check_time,
    digest,
    microseconds,
    plain_name,
    time_limits,
)
from costbook.live.otlp import attributes
from costbook.usage import agent_events, spans

OUTCOME, RETRY, FRAMEWORK = "costbook.outcome", "costbook.retry", "costbook.framework"

_OWN_KEYS = frozenset({OUTCOME, RETRY, FRAMEWORK})
_SPAN_KEYS = spans.KEYS | _OWN_KEYS
_LOG_KEYS = (
    _SPAN_KEYS
    | agent_events.KEYS
    | {"event.name", "event.timestamp", "event.sequence", "tool_use_id", "call_id"}
)
_STATUS_ERROR = (2, "STATUS_CODE_ERROR")
_NO_RUN, _NO_ID = bytes(RUN_BYTES), bytes(ID_BYTES)
# Most of Codex's spans do not name their conversation, so all of its work counts as one session.
_CODEX = digest("codex")


class _Layout:
    """How to read the items that have one name and one set of attribute keys."""

    def __init__(self, given: Any, name: str = "") -> None:
        self.is_claude_code = name.startswith("claude_code.")
        self.keys = list(given)
        self.known = _SPAN_KEYS.intersection(self.keys)
        self.places = spans.places_of(self.known)
        self.has_own = not _OWN_KEYS.isdisjoint(self.known)


def span_reader() -> Callable[[Any, str], Event | None]:
    """For the spans of one request. This is the server's hot path, so what spans share is worked out once."""
    earliest, latest, longest = time_limits()
    # A guess by name and number of keys. Checking it costs half as much as listing a span's keys.
    layouts: dict[tuple[str, int], _Layout] = {}

    def span_event(span: Any, service: str) -> Event | None:
        """Even a span with no usage is kept, because it links a call to the spans that repeat it."""
        name, given = span.name, span.attributes
        if layout := layouts.get((name, len(given))):
            for key in layout.keys:
                if key not in given:
                    layout = None
                    break
        if not layout:
            layout = layouts[name, len(given)] = _Layout(given, name)
        run, own, parent = span.trace_id, span.span_id, span.parent_span_id
        start = span.start_time_unix_nano // 1000
        duration = span.end_time_unix_nano // 1000 - start
        if not parent or parent in (_NO_ID, own):
            parent = None
        try:
            _check_ids(run, own, parent or own)
            if not earliest <= start <= latest or duration > longest:
                check_time(start, duration)
        except ValueError:
            if layout.known:
                raise
            return None

        event = Event(run, own, "step", start, duration if duration >= 0 else None, parent)
        if not parent and (status := span.status) and status.code in _STATUS_ERROR:
            event.success = False
        if layout.is_claude_code:
            _read_claude_code_span(event, span)
        elif layout.known:
            _read_conventions(event, span, given, layout)
            if service.startswith("codex_"):
                event.session = _CODEX
        return event

    return span_event


def log_event(record: Any, service: str) -> Event | None:
    """None for a record that says nothing about usage."""
    found = attributes(record, _LOG_KEYS)
    name = str(found.get("event.name") or record.event_name or (record.body and record.body.string_value))
    if name == "gen_ai.client.inference.operation.details":
        return _inference_event(record, found)
    if not (reading := agent_events.recognise(name, found, service)):
        return None

    at = _logged_at(record, found)
    session = str(found.get("session.id") or found.get("conversation.id") or "")
    run = digest(f"{session} {found.get('prompt.id') or ''}", RUN_BYTES)
    own_id = found.get("request_id") or found.get("tool_use_id") or found.get("call_id")
    event = Event(
        run,
        digest(f"{reading.kind} {own_id or (at, sorted(found.items()))}"),
        reading.kind,
        at,
        # A Claude Code run is one prompt. A Codex run is a conversation, whose length is mostly waiting.
        duration=0 if found.get("prompt.id") else None,
        tool_calls=int(reading.kind == "tool"),
        framework=reading.agent,
        session=_CODEX if reading.agent == "codex" else digest(session),
        from_log=True,
    )
    if reading.usage:
        event.use(*reading.usage(found))
    return event


def _inference_event(record: Any, found: dict[str, Any]) -> Event:
    """It counts as a child of its span, which may give the same usage."""
    at = _logged_at(record, found)
    own_id = f"{at} {sorted(found.items())}"
    event = Event(digest(own_id, RUN_BYTES), digest(own_id), "call", at)
    if any(record.trace_id) and any(record.span_id):
        event.run, event.parent, event.duration = record.trace_id, record.span_id, 0
        _check_ids(event.run, record.span_id, event.id)
    _read_conventions(event, record, record.attributes, _Layout(found))
    return event


def _read_claude_code_span(event: Event, span: Any) -> None:
    found = attributes(span, agent_events.KEYS)
    event.session = digest(str(found.get("session.id") or ""))
    if span.name == "claude_code.llm_request":
        event.kind = "call"
        event.use(*agent_events.claude_code_usage(found))
    elif span.name == "claude_code.tool":
        event.kind, event.tool_calls = "tool", 1


def _read_conventions(event: Event, item: Any, given: Any, layout: _Layout) -> None:
    kind, tokens, model, service_tier, response = spans.read_span(given, layout.places)
    event.kind = kind
    if tokens is not None:
        event.use(tokens, model, service_tier)
        if kind != "call":
            event.single_request = False
        if response:
            event.response = digest(response)
    if kind == "tool":
        event.tool_calls = 1
    if layout.has_own:
        own = attributes(item, _OWN_KEYS)
        event.framework = plain_name(own.get(FRAMEWORK))
        event.success = SUCCESS.get(str(own.get(OUTCOME)).lower(), event.success)
        event.retry = str(own[RETRY]).lower() in ("true", "1") if RETRY in own else None


def _check_ids(run: bytes, own: bytes, parent: bytes) -> None:
    if len(run) != RUN_BYTES or not len(own) == len(parent) == ID_BYTES or run == _NO_RUN or own == _NO_ID:
        raise ValueError("the trace id, span id or parent id is not valid")


def _logged_at(record: Any, found: dict[str, Any]) -> int:
    at: int = (record.time_unix_nano or 0) // 1000
    if not at and (stamp := found.get("event.timestamp")):
        try:
            at = microseconds(datetime.fromisoformat(stamp))
        except (ValueError, TypeError):
            raise ValueError("event.timestamp is not an ISO 8601 time with a zone") from None
    at = at or (record.observed_time_unix_nano or 0) // 1000
    check_time(at)
    return at
