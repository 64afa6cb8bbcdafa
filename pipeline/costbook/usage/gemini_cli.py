"""Gemini CLI chats, as JSON Lines or as one JSON document."""

from collections.abc import Iterable
from itertools import chain
from pathlib import Path

import msgspec
from msgspec import Raw, Struct

from costbook.usage.log import Call, Count, Log, ToolCall, decode_lines, moment, shell_command
from costbook.usage.record import Tokens


class _Counts(Struct):
    input: Count = 0
    output: Count = 0
    cached: Count = 0
    thoughts: Count = 0
    tool: Count = 0


class _Tool(Struct):
    id: str = ""
    name: str = ""
    args: Raw = Raw(b"{}")
    result: Raw = Raw(b"null")
    status: str | None = None


class _Record(Struct, rename="camel"):
    """A message, or a session with or without its messages."""

    session_id: str | None = None
    messages: "list[_Record]" = []
    id: str | None = None
    timestamp: str | None = None
    type: str | None = None
    model: str | None = None
    tokens: _Counts | None = None
    tool_calls: list[_Tool] | None = None


_DECODER = msgspec.json.Decoder(_Record, strict=False)


def read(log: Log, lines: Iterable[bytes], tools: bool) -> None:
    lines = iter(lines)
    first = next(lines, b"")
    texts = [b"".join([first, *lines])] if first.rstrip().endswith(b"{") else chain([first], lines)
    # A message is written again, under the same id, as its tool calls finish.
    messages: dict[str, tuple[int, _Record]] = {}
    for number, record in decode_lines(texts, _DECODER, [b'"tokens"'], log.skipped):
        log.session_id = log.session_id or record.session_id
        for index, message in enumerate(record.messages or [record]):
            call_id = message.id or f"{log.path}:{number}:{index}"
            if message.tokens or call_id not in messages:
                messages[call_id] = number, message
    log.span(moment(message.timestamp) for _, message in messages.values())
    log.project = next(
        (folder.parent.name for folder in Path(log.path).parents if folder.name == "chats"), None
    )
    for call_id, (number, message) in messages.items():
        at = moment(message.timestamp)
        if message.tokens and not at:
            log.skipped.add(number, f"{message.timestamp!r} is not a time")
        elif message.tokens and at:
            log.calls.append(Call(at, message.model, _tokens(message.tokens), call_id=call_id))
        elif tools and message.type == "error" and at:
            log.failed_requests.append(Call(at, None, Tokens(), call_id=call_id))
        if tools:
            log.tool_calls += [_tool_call(tool, call_id) for tool in message.tool_calls or ()]


def _tokens(counts: _Counts) -> Tokens:
    prompt = (counts.input or 0) + (counts.tool or 0)
    return Tokens.from_whole_prompt(
        prompt, counts.output or 0, cache_read=counts.cached or 0, reasoning=counts.thoughts or 0
    )


def _tool_call(tool: _Tool, call_id: str) -> ToolCall:
    command = shell_command(tool.args) if tool.name == "run_shell_command" else None
    result = hash(bytes(tool.result).replace(tool.id.encode(), b""))
    return ToolCall(tool.name, call_id, hash(bytes(tool.args)), command, result, tool.status == "error")
