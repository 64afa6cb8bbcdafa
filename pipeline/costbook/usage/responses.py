"""Usage in the responses of OpenAI, Anthropic and Gemini, as their SDKs' objects or as decoded JSON."""

from collections.abc import Callable
from datetime import datetime
from typing import Any

from costbook.usage.record import Tokens, Usage
from costbook.usage.reported import count, service_tier

Fields = Callable[[str], Any]

# The last event of a stream holds the response in this field. One that was cut short has spent tokens too.
_LAST_EVENTS = {
    **dict.fromkeys(("response.completed", "response.incomplete", "response.failed"), "response"),
    "interaction.completed": "interaction",
}


def response_usage(response: object, at: datetime) -> list[Usage]:
    """The response's model calls: none if it gives no usage, as most chunks of a stream do not.

    Raises ValueError for a count that is not one.
    """
    field = _fields(response)
    if usage := field("usage"):
        counts = _fields(usage)
        if counts("prompt_tokens") is not None:
            return [_openai(field, counts, at, "prompt_tokens", "completion_tokens")]
        if counts("input_tokens_details") is not None:
            return [_openai(field, counts, at, "input_tokens", "output_tokens")]
        if counts("total_input_tokens") is not None:
            return [_gemini_interaction(field, counts, at)]
        return _anthropic(field, counts, at) if counts("input_tokens") is not None else []
    if usage := field("usage_metadata"):
        return _gemini(field, _fields(usage), at)
    if usage := field("usageMetadata"):
        return _gemini(_in_camel_case(field), _in_camel_case(_fields(usage)), at)
    wrapped = _LAST_EVENTS.get(field("type") or field("event_type"))
    return response_usage(field(wrapped), at) if wrapped else []


def _openai(field: Fields, counts: Fields, at: datetime, prompt: str, output: str) -> Usage:
    details = _fields(counts(f"{prompt}_details"))
    read, write = count(details("cached_tokens")), count(details("cache_write_tokens"))
    tokens = Tokens.from_whole_prompt(count(counts(prompt)), count(counts(output)), read, write)
    if write and (long_lived := count(_fields(details("cache_write_tokens_details"))("ttl_12h_tokens"))):
        tokens = Tokens(tokens.input, read, write - long_lived, 0, tokens.output, 0, long_lived)
    return Usage(at, field("model"), tokens, service_tier(field("service_tier")))


def _anthropic(field: Fields, counts: Fields, at: datetime) -> list[Usage]:
    """The top-level counts leave out iterations such as compaction and an advisor's, so read each of them."""
    tier = service_tier(counts("speed"), counts("service_tier"))
    calls = []
    for part in [_fields(iteration) for iteration in counts("iterations") or ()] or [counts]:
        long_lived = count(_fields(part("cache_creation"))("ephemeral_1h_input_tokens"))
        tokens = Tokens(
            input=count(part("input_tokens")),
            cache_read=count(part("cache_read_input_tokens")),
            cache_write=max(count(part("cache_creation_input_tokens")) - long_lived, 0),
            cache_write_1h=long_lived,
            output=count(part("output_tokens")),
        )
        calls.append(Usage(at, part("model") or field("model"), tokens, tier))
    return calls


def _gemini(field: Fields, counts: Fields, at: datetime) -> list[Usage]:
    if counts("prompt_token_count") is None:
        return []
    tokens = Tokens.from_whole_prompt(
        count(counts("prompt_token_count")) + count(counts("tool_use_prompt_token_count")),
        count(counts("candidates_token_count") or counts("response_token_count")),
        count(counts("cached_content_token_count")),
        reasoning=count(counts("thoughts_token_count")),
    )
    tier = service_tier(counts("service_tier"), counts("traffic_type"))
    # Each chunk of a stream repeats the counts so far, under the same id.
    return [Usage(at, field("model_version"), tokens, tier, call_id=field("response_id"))]


def _gemini_interaction(field: Fields, counts: Fields, at: datetime) -> Usage:
    tokens = Tokens.from_whole_prompt(
        count(counts("total_input_tokens")) + count(counts("total_tool_use_tokens")),
        count(counts("total_output_tokens")),
        count(counts("total_cached_tokens")),
        reasoning=count(counts("total_thought_tokens")),
    )
    return Usage(at, field("model"), tokens, service_tier(field("service_tier")))


def _fields(value: Any) -> Fields:
    """Looks up a field, or gives None. Asking a pydantic object for one that it lacks is slow."""
    if isinstance(value, dict):
        return value.get
    if hasattr(value, "__pydantic_extra__"):
        extra = value.__pydantic_extra__
        fields: dict[str, Any] = vars(value) | extra if extra else vars(value)
        return fields.get
    return lambda name: getattr(value, name, None)


def _in_camel_case(field: Fields) -> Fields:
    return lambda name: field(name[0] + name.title().replace("_", "")[1:])
