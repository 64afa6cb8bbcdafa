"""Usage in span attributes: the GenAI conventions old and new, OpenLLMetry and OpenInference."""

from collections.abc import Mapping
from functools import lru_cache
from typing import Any, Literal

from costbook.usage.record import Tokens
from costbook.usage.reported import count, service_tier

SpanKind = Literal["agent", "call", "tool", "step"]
SpanReading = tuple[SpanKind, Tokens | None, str | None, str, str | None]
"""What a span is; then its tokens, if it gives any, and their model, service tier and response id."""
Places = tuple[list[tuple[int, str]], list[tuple[int, str]]]


def _spellings(gen_ai: str, openinference: str, *others: str) -> tuple[str, ...]:
    names = (f"gen_ai.usage.{name}" for name in gen_ai.split())
    return (*names, f"llm.token_count.{openinference}", *others)


# For each thing, its attributes from the most to the least preferred. `read_span` relies on the order.
_SPELLINGS = {
    "prompt": _spellings("input_tokens prompt_tokens", "prompt"),
    "output": _spellings("output_tokens completion_tokens", "completion"),
    "cache_read": _spellings(
        "cache_read.input_tokens cache_read_input_tokens cache_read_tokens input_cached_tokens",
        "prompt_details.cache_read",
    ),
    "cache_write": _spellings(
        "cache_write.input_tokens cache_creation.input_tokens cache_creation_input_tokens "
        "cache_write_tokens cache_write_input_tokens",
        "prompt_details.cache_write",
    ),
    "cache_write_1h": ("anthropic.usage.cache_creation.ephemeral_1h_input_tokens",),
    "reasoning": _spellings(
        "reasoning.output_tokens reasoning_tokens",
        "completion_details.reasoning",
        "llm.usage.reasoning_tokens",
    ),
    "total": _spellings("total_tokens", "total", "llm.usage.total_tokens"),
    "model": (
        "gen_ai.response.model",
        "llm.response.model_name",
        "llm.model_name",
        "gen_ai.request.model",
        "llm.request.model_name",
        "embedding.model_name",
    ),
    "tier": (
        "openai.response.service_tier",
        "gen_ai.openai.response.service_tier",
        "anthropic.response.service_tier",
    ),
    "response": ("gen_ai.response.id",),
    "operation": (
        "gen_ai.operation.name",
        "openinference.span.kind",
        "llm.request.type",
        "traceloop.span.kind",
    ),
}
_COUNTS = list(_SPELLINGS).index("model")
_NOTHING = [0 if place < _COUNTS else None for place in range(len(_SPELLINGS))]
_EMBEDDINGS = ("embeddings", "embedding")
_KINDS: dict[str, SpanKind] = {
    **dict.fromkeys(("chat", "text_completion", "completion", "generate_content", "llm"), "call"),
    **dict.fromkeys(_EMBEDDINGS, "call"),
    **dict.fromkeys(("invoke_agent", "invoke_workflow", "agent", "workflow"), "agent"),
    **dict.fromkeys(("execute_tool", "tool"), "tool"),
}

KEYS = frozenset(key for keys in _SPELLINGS.values() for key in keys)
"""All the attributes that are read."""


def read_span(attributes: Mapping[str, Any], places: Places) -> SpanReading:
    """Raises ValueError for a count that is not one.

    `attributes` holds OTLP values, and `places` is from its keys. This runs for every span.
    """
    counts, texts = places
    found: list[Any] = _NOTHING.copy()
    for place, key in texts:
        if text := attributes[key].string_value:
            found[place] = text
    for place, key in counts:
        if type(value := attributes[key].int_value) is not int or value <= 0:
            given = attributes[key]
            value = count(value or given.string_value or given.double_value) or found[place]
        found[place] = value
    prompt, output, read, write, long_lived, reasoning, total, model, tier, response, operation = found
    operation = operation and operation.lower()
    kind: SpanKind = _KINDS.get(operation, "step") if operation else "call" if model else "step"
    if not (prompt or output or read or write or total):
        return kind, None, None, "standard", None

    # The conventions put cached tokens inside input and reasoning inside output. A total shows who does not.
    if not total:
        reasoning = 0
    elif not (prompt or output):
        prompt, reasoning = total, 0
        if operation not in _EMBEDDINGS:
            model = None  # A total with no split cannot be priced.
    elif (beyond := total - prompt - output) != reasoning:
        reasoning = 0
        prompt += beyond if beyond == read + write else 0
    tokens = Tokens.from_whole_prompt(prompt, output, read, write, reasoning)
    if long_lived:
        tokens = Tokens(tokens.input, read, max(write - long_lived, 0), long_lived, output, reasoning)
    return kind, tokens, model, service_tier(tier) if tier else "standard", response


@lru_cache(maxsize=256)
def places_of(keys: frozenset[str]) -> Places:
    """Which count or text each key gives, the most preferred last. An emitter uses few sets of keys."""
    spellings = enumerate(_SPELLINGS.values())
    places = [(place, key) for place, spelt in spellings for key in reversed(spelt) if key in keys]
    return [each for each in places if each[0] < _COUNTS], [each for each in places if each[0] >= _COUNTS]
