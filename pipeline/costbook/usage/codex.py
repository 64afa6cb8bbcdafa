"""Codex rollouts."""

import re
from collections.abc import Iterable
from datetime import datetime
from typing import Annotated, Any

import msgspec
from msgspec import Raw, Struct

from costbook.usage.log import EARLIEST, LATEST, Call, Count, Log, ToolCall, decode_lines, shell_command
from costbook.usage.record import Tokens
from costbook.usage.reported import codex_tier

_from_whole_prompt = Tokens.from_whole_prompt


class _Counts(Struct, gc=False):
    input_tokens: Count = 0
    cached_input_tokens: Count = 0
    cache_write_input_tokens: Count = 0
    output_tokens: Count = 0

    def tokens(self) -> Tokens:
        return _from_whole_prompt(
            self.input_tokens or 0,
            self.output_tokens or 0,
            self.cached_input_tokens or 0,
            self.cache_write_input_tokens or 0,
        )


class _Info(Struct, gc=False):
    total_token_usage: _Counts | None = None
    last_token_usage: _Counts | None = None


class _Settings(Struct, gc=False):
    service_tier: str | None = None


class _Payload(Struct, gc=False):
    type: str | None = None
    info: _Info | None = None
    model: str | None = None
    id: str | None = None
    forked_from_id: str | None = None
    source: Any = None
    cwd: str | None = None
    thread_settings: _Settings | None = None
    response_id: str | None = None
    usage: _Counts | None = None
    compaction_response_id: str | None = None


class _Line(Struct, gc=False):
    timestamp: Annotated[datetime, msgspec.Meta(tz=True)] | None = None
    type: str | None = None
    payload: _Payload | None = None


class _FullPayload(_Payload, gc=False):
    name: str = ""
    call_id: str = ""
    arguments: Raw = Raw(b"")
    input: Raw = Raw(b"")
    output: Raw = Raw(b"")


class _FullLine(_Line, gc=False):
    payload: _FullPayload | None = None


_WITH_TOOLS: msgspec.json.Decoder[_Line] = msgspec.json.Decoder(_FullLine, strict=False)
_WITHOUT_TOOLS = msgspec.json.Decoder(_Line, strict=False)
_NEEDED = (
    b'"token_count"',
    b'"token_usage_record"',
    b'"turn_context"',
    b'"session_meta"',
    b'"thread_settings"',
)

_TYPE, _ITEM, _EVENT = b',"type":"', b',"type":"response_', b',"type":"event_msg'
# A cut line ends otherwise, even with a token count appended to it.
_END, _ITEM_ENDS = slice(-4, None), (b'"}}\n', b"]}}\n")
_CONVERSATION = re.compile(
    rb'\{"timestamp":[^{]*?"(?:response_item|event_msg)","payload":\{"type":"(?!token_count|thread_settings)'
)
# The exit code in a shell tool's result: in the lines before `Output:`, or in the metadata that ends it.
_FAILED_HEADER = re.compile(rb'(?:"|\\n)(?:Exit code:|Process exited with code) -?[1-9]')
_FAILED_METADATA = re.compile(rb'\\"metadata\\": ?\{\\"exit_code\\": ?-?[1-9]')


def skim(lines: Iterable[bytes]) -> list[bytes]:
    """Without the conversation, which is most of a log's bytes and holds no usage."""
    kept, place = [], slice(0)
    for text in lines:
        # A line's type is nearly always where the last one had it, and a search takes twice as long.
        kind = text[place]
        if kind == _ITEM:
            if text[_END] in _ITEM_ENDS:
                continue
        elif kind != _EVENT and (start := text.find(_TYPE, 0, 80)) > 0:
            place = slice(start, start + len(_ITEM))
        if len(text) < 2000 or not _is_conversation(text):
            kept.append(text)
    return kept


def _is_conversation(text: bytes) -> bool:
    """The slower test, for a line of any ending."""
    return bool(_CONVERSATION.match(text)) and text[-2:] == b"}\n" and text.find(b'"token_count"', -1500) < 0


def read(log: Log, lines: Iterable[bytes], tools: bool) -> None:
    model, tier, running, calls = None, "standard", _Counts(), log.calls
    uncounted: _Payload | None = None
    tool_calls: dict[str, ToolCall] = {}
    unbilled: list[ToolCall] = []
    moments = []
    for number, line in decode_lines(lines, _WITH_TOOLS if tools else _WITHOUT_TOOLS, _NEEDED, log.skipped):
        at, payload = line.timestamp, line.payload
        if at is not None and EARLIEST <= at < LATEST:
            moments.append(at)
        else:
            at = None
        if payload is None:
            continue
        if payload.type == "token_count" and (info := payload.info) is not None:
            total, last = info.total_token_usage, info.last_token_usage
            if total == running:
                continue
            before, running, uncounted = running, total or running, None
            tokens = last.tokens() if last else _growth(before.tokens(), running.tokens())
            if not (tokens.output or tokens.total):
                continue
            if at is None:
                log.skipped.add(number, "a token count has no likely time")
                continue
            # Unique only within the session, and the same in a fork's replay of this call.
            call_id = f"{total.input_tokens}/{total.output_tokens}" if total else f"{len(calls)} {tokens}"
            calls.append(Call(at, model, tokens, tier, call_id=call_id))
            while unbilled:
                unbilled.pop().call_id = call_id
        elif line.type == "token_usage_record":
            uncounted = payload
        elif line.type == "compacted":
            # A record repeats the token count after it, but a remote compaction gets no token count.
            response = payload.compaction_response_id
            if at and response and uncounted and uncounted.usage and uncounted.response_id == response:
                calls.append(Call(at, model, uncounted.usage.tokens(), tier, call_id=response))
            uncounted = None
        elif settings := payload.thread_settings:
            tier = codex_tier(settings.service_tier)
        elif line.type == "session_meta":
            _note_session(log, payload)
        elif line.type == "turn_context":
            model = payload.model or model
        elif isinstance(payload, _FullPayload):
            if payload.type in ("error", "stream_error") and at:
                log.failed_requests.append(Call(at, None, Tokens(), call_id=f"error {at} {number}"))
            _note_tool(payload, tool_calls, unbilled)
    log.span(moments if tools else moments[:1] + moments[-1:])
    log.tool_calls = list(tool_calls.values())


def _note_session(log: Log, meta: _Payload) -> None:
    """The first `session_meta` is the file's own; a fork replays those of its ancestors after it."""
    related = [meta.forked_from_id, meta.id]
    match meta.source:
        case {"subagent": {"thread_spawn": {"parent_thread_id": str(parent)}}}:
            related.append(parent)
    log.session_id, log.project = log.session_id or meta.id, log.project or meta.cwd
    log.ancestors += [session for session in related if session and session != log.session_id]


def _growth(before: Tokens, after: Tokens) -> Tokens:
    change = [b - a for a, b in zip(*map(msgspec.structs.astuple, (before, after)), strict=True)]
    return after if min(change) < 0 else Tokens(*change)


def _note_tool(payload: _FullPayload, known: dict[str, ToolCall], unbilled: list[ToolCall]) -> None:
    if payload.type in ("function_call", "custom_tool_call"):
        known[payload.call_id] = _tool_call(payload)
        unbilled.append(known[payload.call_id])
    elif payload.call_id in known and payload.output:
        _note_result(known[payload.call_id], bytes(payload.output))


def _tool_call(payload: _FullPayload) -> ToolCall:
    arguments = bytes(payload.arguments or payload.input)
    command = None
    if payload.name in ("shell", "shell_command", "exec_command") and arguments.startswith(b'"'):
        command = shell_command(msgspec.json.decode(arguments.decode(errors="replace")))
    return ToolCall(payload.name, None, hash(arguments), command)


def _note_result(tool_call: ToolCall, output: bytes) -> None:
    header, found, body = output.partition(b"Output:")
    tool_call.failed = bool(_FAILED_HEADER.search(header[:500]) or _FAILED_METADATA.search(output[-200:]))
    # The header and the metadata hold a duration, which differs between otherwise equal results.
    tool_call.result = hash(body if found else output.partition(b'\\"metadata\\"')[0])
