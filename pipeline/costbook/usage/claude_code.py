"""Claude Code session files."""

from collections.abc import Iterable

import msgspec
from msgspec import Raw, Struct

from costbook.usage.log import Call, Count, Log, ToolCall, decode_lines, moment, shell_command
from costbook.usage.record import Tokens


class _Writes(Struct, gc=False):
    ephemeral_5m_input_tokens: Count = 0
    ephemeral_1h_input_tokens: Count = 0


class _ServerTools(Struct, gc=False):
    web_search_requests: Count = 0


class _Counts(Struct, gc=False):
    input_tokens: Count = 0
    cache_creation_input_tokens: Count = 0
    cache_read_input_tokens: Count = 0
    cache_creation: _Writes | None = None
    output_tokens: Count = 0


class _Iteration(_Counts, gc=False):
    type: str | None = None
    model: str | None = None


class _Usage(_Counts, gc=False):
    server_tool_use: _ServerTools | None = None
    service_tier: str | None = None
    inference_geo: str | None = None
    iterations: list[_Iteration] | None = None
    speed: str | None = None


class _Block(Struct, gc=False):
    type: str | None = None
    id: str | None = None
    name: str = ""
    input: Raw = Raw(b"{}")
    tool_use_id: str | None = None
    content: Raw = Raw(b"null")
    is_error: bool | None = None


class _Message(Struct, gc=False):
    model: str | None = None
    id: str | None = None
    stop_reason: str | None = None
    usage: _Usage | None = None


class _Line(Struct, gc=False, rename="camel"):
    """A line; also the `data` of a progress line, and the subagent's line in that."""

    is_sidechain: bool | None = None
    cwd: str | None = None
    session_id: str | None = None
    agent_id: str | None = None
    message: _Message | None = None
    request_id: str | None = None
    uuid: str | None = None
    timestamp: str | None = None
    data: "_Progress | None" = None


class _Progress(Struct, gc=False, rename="camel"):
    agent_id: str | None = None
    message: _Line | None = None


class _FullMessage(_Message, gc=False):
    content: list[_Block] | str | None = None


class _FullLine(_Line, gc=False, rename="camel"):
    message: _FullMessage | None = None
    subtype: str | None = None
    is_api_error_message: bool | None = None


class _Response(Struct, gc=False):
    """Its first line, and the fullest of its counts."""

    number: int
    line: _Line
    message: _Message
    usage: _Usage


_WITH_BLOCKS: msgspec.json.Decoder[_Line] = msgspec.json.Decoder(_FullLine, strict=False)
_WITHOUT_BLOCKS = msgspec.json.Decoder(_Line, strict=False)
_NOT_IN_THE_TOTAL = ("advisor_message", "compaction")
_NO_REGION = (None, "", "global", "not_available")


def skim(lines: Iterable[bytes]) -> list[bytes]:
    """Without long tool results. They hold no usage, unless a response was appended to a cut one."""
    return [
        text
        for text in lines
        if len(text) < 2000
        or text.find(b'"role":"user"', 0, 600) < 0
        or text[-2:] != b"}\n"
        or text.find(b'"usage"', -1500) >= 0
    ]


def read(log: Log, lines: Iterable[bytes], tools: bool) -> None:
    decoder = _WITH_BLOCKS if tools else _WITHOUT_BLOCKS
    # A response is written once per content block, and early lines hold a partial output count.
    responses: dict[str, _Response] = {}
    tool_calls: dict[str, ToolCall] = {}
    timestamps = []
    project = session_id = None
    for number, line in decode_lines(lines, decoder, [b'"usage"'], log.skipped):
        timestamps.append(line.timestamp)
        project, session_id = project or line.cwd, line.session_id or session_id
        if line.data is not None and line.data.message:
            line = _embedded(line, line.data, line.data.message)
        message, call_id = line.message, None
        if message is not None and (usage := message.usage) is not None:
            call_id = message.id or line.request_id or line.uuid or f"{log.path}:{number}"
            kept = responses.get(call_id)
            if kept is None:
                responses[call_id] = _Response(number, line, message, usage)
            elif (usage.output_tokens or 0) >= (kept.usage.output_tokens or 0):
                kept.message, kept.usage = message, usage
        if tools and isinstance(line, _FullLine):
            _note_activity(log, line, number, call_id, tool_calls)
    log.project, log.session_id = project, session_id
    log.span(map(moment, timestamps if tools else timestamps[-5:]))
    log.tool_calls = list(tool_calls.values())
    for call_id, response in responses.items():
        _add_calls(log, call_id, response)


def _embedded(outer: _Line, progress: _Progress, line: _Line) -> _Line:
    line.timestamp = line.timestamp or outer.timestamp
    line.agent_id, line.is_sidechain = progress.agent_id, True
    return line


def _tokens(counts: _Counts) -> Tokens:
    writes, hour = counts.cache_creation_input_tokens or 0, 0
    if split := counts.cache_creation:
        hour = split.ephemeral_1h_input_tokens or 0
        writes = max(writes - hour, split.ephemeral_5m_input_tokens or 0)
    return Tokens(
        counts.input_tokens or 0, counts.cache_read_input_tokens or 0, writes, hour, counts.output_tokens or 0
    )


def _add_calls(log: Log, call_id: str, response: _Response) -> None:
    line, message, usage = response.line, response.message, response.usage
    tokens = _tokens(usage)
    if not (tokens.output or tokens.total):
        return
    if not (at := moment(line.timestamp)):
        log.skipped.add(response.number, f"{line.timestamp!r} is not a time")
        return
    tier = "fast" if usage.speed == "fast" else usage.service_tier or "standard"
    thread = (line.agent_id or "sidechain") if line.is_sidechain else None
    unfinished = thread is not None and message.stop_reason is None
    searches = usage.server_tool_use.web_search_requests or 0 if usage.server_tool_use else 0
    region = None if usage.inference_geo in _NO_REGION else usage.inference_geo
    steps = usage.iterations or ()
    # The counts of several steps are summed, and the sum is not the size of any one prompt.
    single = len(steps) < 2 or any(_tokens(step).prompt == tokens.prompt for step in steps)
    log.calls.append(
        Call(at, message.model, tokens, tier, single, call_id, thread, unfinished, searches, region)
    )
    for index, step in enumerate(steps):
        if step.type in _NOT_IN_THE_TOTAL:
            model = step.model or (message.model if step.type == "compaction" else None)
            step_id = f"{call_id}/{step.type}/{index}"
            log.calls.append(Call(at, model, _tokens(step), call_id=step_id, thread=step_id))


def _note_activity(
    log: Log, line: _FullLine, number: int, call_id: str | None, known: dict[str, ToolCall]
) -> None:
    if (line.is_api_error_message or line.subtype == "api_error") and (at := moment(line.timestamp)):
        log.failed_requests.append(Call(at, None, Tokens(), call_id=line.uuid or f"{log.path}:{number}"))
    blocks = line.message.content if line.message else None
    for index, block in enumerate(blocks if isinstance(blocks, list) else ()):
        if block.type == "tool_use":
            command = shell_command(block.input) if block.name.lower() in ("bash", "powershell") else None
            asked = ToolCall(block.name, call_id, hash(bytes(block.input)), command)
            known.setdefault(block.id or f"{number}:{index}", asked)
        elif block.type == "tool_result" and (answered := known.get(block.tool_use_id or "")):
            answered.result, answered.failed = hash(bytes(block.content)), bool(block.is_error)
