"""Usage in the OpenTelemetry log events of Claude Code and Codex."""

from collections.abc import Callable, Mapping
from typing import Any, Literal, NamedTuple

from costbook.usage.record import Tokens
from costbook.usage.reported import codex_tier, count, service_tier

Attributes = Mapping[str, Any]
Call = tuple[Tokens, object, str]
"""Its tokens, model and service tier."""

_CLAUDE_CODE_COUNTS = ("input_tokens", "cache_read_tokens", "cache_creation_tokens", "output_tokens")
_CODEX_COUNTS = ("input_token_count", "output_token_count", "cached_token_count", "cache_write_token_count")
_IDS = ("request_id", "session.id", "prompt.id", "conversation.id")

KEYS = frozenset(
    (*_CLAUDE_CODE_COUNTS, *_CODEX_COUNTS, *_IDS, "model", "speed", "service_tier", "event.kind")
)
"""All the attributes that are read."""


class AgentEvent(NamedTuple):
    agent: str
    kind: Literal["call", "tool", "step"]
    usage: Callable[[Attributes], Call] | None = None


def claude_code_usage(attributes: Attributes) -> Call:
    """Its counts are disjoint, and do not tell 1-hour cache writes from 5-minute ones."""
    uncached, read, write, output = (count(attributes.get(name)) for name in _CLAUDE_CODE_COUNTS)
    tokens = Tokens(uncached, read, write, 0, output)
    return tokens, attributes.get("model"), service_tier(attributes.get("speed"))


def codex_usage(attributes: Attributes) -> Call:
    """Its input holds the cached tokens, and its output the reasoning."""
    tokens = Tokens.from_whole_prompt(*(count(attributes.get(name)) for name in _CODEX_COUNTS))
    tier = service_tier(attributes.get("service_tier"))
    return tokens, attributes.get("model"), codex_tier(tier)


_EVENTS = {
    "claude_code.api_request": AgentEvent("claude-code", "call", claude_code_usage),
    "claude_code.tool_result": AgentEvent("claude-code", "tool"),
    "claude_code.user_prompt": AgentEvent("claude-code", "step"),
    "codex.sse_event": AgentEvent("codex", "call", codex_usage),
    "codex.tool_result": AgentEvent("codex", "tool"),
}


def recognise(name: str, attributes: Attributes, service: str) -> AgentEvent | None:
    """What a log event is, if it is one that counts."""
    if name == "codex.sse_event" and not (
        attributes.get("event.kind") == "response.completed" and "input_token_count" in attributes
    ):
        return None
    # Claude Code's `event.name` has no prefix, and users may rename the service.
    if "." not in name and (service.startswith("claude-code") or "session.id" in attributes):
        name = f"claude_code.{name}"
    return _EVENTS.get(name)
