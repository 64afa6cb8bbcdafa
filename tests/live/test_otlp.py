"""Spans and log events, and the protocol that carries them."""

import gzip
import json
from itertools import permutations
from types import SimpleNamespace

import pytest
from google.protobuf.json_format import ParseDict
from google.rpc.status_pb2 import Status
from opentelemetry.proto.collector.trace.v1.trace_service_pb2 import (
    ExportTraceServiceRequest,
    ExportTraceServiceResponse,
)
from opentelemetry.proto.common.v1.common_pb2 import AnyValue

from costbook.usage.agent_events import codex_usage
from costbook.usage.record import Tokens
from costbook.usage.spans import places_of, read_span
from tests.live.made_up import (
    DAY,
    MODEL,
    NOON,
    TOOL,
    attributes,
    chat,
    days,
    logs,
    nanoseconds,
    only_day,
    record,
    send,
    span,
    traces,
)

JSON = {"Content-Type": "application/json"}
PROTOBUF = {"Content-Type": "application/x-protobuf"}
BUCKETS = ("input_tokens", "cache_read_tokens", "cache_write_tokens", "output_tokens")
USAGE, COUNT = "gen_ai.usage.", "llm.token_count."


def usage_of(values):
    given = {each["key"]: ParseDict(each["value"], AnyValue()) for each in attributes(values)}
    _, tokens, model, *_ = read_span(given, places_of(frozenset(given)))
    return SimpleNamespace(tokens=tokens, model=model)


@pytest.mark.parametrize(
    ("prefix", "counts", "expected"),
    [
        (
            USAGE,
            {"input_tokens": 9000, "cache_read.input_tokens": 8000, "cache_write.input_tokens": 600},
            Tokens(400, 8000, 600),
        ),
        (
            USAGE,
            {"prompt_tokens": "9000", "cache_read_input_tokens": 8000.0, "cache_creation_input_tokens": 600},
            Tokens(400, 8000, 600),
        ),
        (
            COUNT,
            {"prompt": 9000, "prompt_details.cache_read": 8000, "prompt_details.cache_write": 600},
            Tokens(400, 8000, 600),
        ),
        (
            USAGE,
            {"input_tokens": 5, "cache_read_tokens": 8000, "cache_creation.input_tokens": 600},
            Tokens(5, 8000, 600),
        ),
        (USAGE, {"input_tokens": 900, "input_cached_tokens": 100, "total_tokens": 1000}, Tokens(900, 100)),
        (
            USAGE,
            {"input_tokens": 7, "prompt_tokens": 7, "completion_tokens": 300, "reasoning_tokens": 80},
            Tokens(7, output=300),
        ),
        (
            COUNT,
            {"prompt": 7, "completion": 300, "completion_details.reasoning": 80, "total": 387},
            Tokens(7, output=300, reasoning=80),
        ),
        (
            "",
            {
                f"{USAGE}input_tokens": 100,
                f"{USAGE}cache_write_tokens": 90,
                "anthropic.usage.cache_creation.ephemeral_1h_input_tokens": 60,
            },
            Tokens(10, 0, 30, 60),
        ),
    ],
)
def test_conventions(prefix, counts, expected):
    found = {prefix + name: value for name, value in counts.items()}
    assert usage_of(found).tokens == expected


def test_a_total_with_no_split_is_unpriced_unless_it_is_an_embedding():
    found = {"llm.model_name": MODEL, f"{COUNT}total": 50}
    assert usage_of(found).model is None
    assert usage_of(found | {"openinference.span.kind": "EMBEDDING"}).model == MODEL


def test_nested_spans_count_once_in_any_order_of_batches(client):
    for trace, order in enumerate(permutations(range(4)), 1):
        family = [
            span(1, None, chat(900, operation="invoke_agent"), trace=trace),
            span(2, 1, trace=trace),
            span(3, 2, chat(400), trace=trace),
            span(4, 2, chat(500), trace=trace),
        ]
        for position in order:
            send(client, "traces", traces(family[position]))
    assert only_day(client, "runs", "model_calls", "tokens") == (24, 48, 24 * 900)


def test_a_parent_counts_until_its_children_arrive_even_after_midnight(client):
    parent = span(1, None, chat(900, operation="invoke_agent"), time="2026-12-20T23:59:59Z", seconds=60)
    send(client, "traces", traces(parent))
    assert only_day(client, "runs", "tokens") == (1, 900)
    send(client, "traces", traces(span(2, 1, chat(900), time=f"{DAY}T00:00:30Z")))
    found = [(row["runs"], row["tokens"], row["duration_seconds"]) for row in days(client).values()]
    assert found == [(1, 0, 60), (0, 900, None)]


def test_a_call_keeps_its_tokens_when_its_tool_calls_a_model(client):
    agent = span(1, None, chat(900, operation="invoke_agent"))
    send(
        client,
        "traces",
        traces(agent, span(2, 1, chat(400)), span(3, 2, TOOL), span(4, 3, TOOL), span(5, 4, chat(500))),
    )
    assert only_day(client, "tokens", "tool_calls") == (900, 1)


def test_two_instrumentations_of_one_response_count_once(client):
    same = chat(400, **{"gen_ai.response.id": "chatcmpl-1"})
    later = span(3, None, same, trace=3, time=f"{DAY}T13:00:00Z")
    send(client, "traces", traces(span(1, None, same), span(2, None, same, trace=2), later))
    assert only_day(client, "runs", "tokens") == (2, 800)


def test_a_cycle_of_parents_ends(client):
    send(client, "traces", traces(span(1, 2), span(2, 1), span(3, 1, chat(400)), span(4, 4, chat(1))))
    assert only_day(client, "tokens") == (401,)


def test_outcomes_of_traces(client):
    send(
        client,
        "traces",
        traces(
            span(1, None, chat(1, **{"costbook.outcome": "success", "costbook.retry": True}), trace=1),
            span(1, None, chat(1), trace=2, status={"code": 2}),
            span(1, None, chat(1), trace=3, status={"code": 1}),
            span(2, 1, TOOL, trace=3, status={"code": 2}),
            span(1, None, {"http.request.method": "GET"}, trace=4, status={"code": 2}),
        ),
    )
    assert only_day(client, "runs", "judged_runs", "successes", "retries") == (3, 2, 1, 1)


def test_spans_with_one_name_and_as_many_attributes_are_each_read_by_their_own(client):
    others = ({f"{USAGE}cache_read_tokens": 7}, {"unread": 9}, {f"{USAGE}cache_write_tokens": 5})
    spans = [span(1, None, chat(100, **other), trace=trace) for trace, other in enumerate(others, 1)]
    send(client, "traces", traces(*spans))
    assert only_day(client, "tokens", "cache_read_tokens", "cache_write_tokens") == (300, 7, 5)


def test_claude_code_events_count_once_beside_its_spans(client):
    session = {"session.id": "s", "prompt.id": "p"}
    counts = {
        "input_tokens": "5",
        "cache_read_tokens": 0,
        "cache_creation_tokens": 12_000,
        "output_tokens": 500,
    }
    request = {"model": f"{MODEL}[1m]", "request_id": "req_1", **session, **counts}
    send(client, "traces", traces(span(1, None, request, name="claude_code.llm_request")))
    assert only_day(client, "runs", "cost_usd") == (1, 0.052515)
    events = logs(
        record({"event.name": "user_prompt", **session}),
        record({"event.name": "api_request", **request}, f"{DAY}T12:00:04Z"),
        record({"event.name": "tool_result", "tool_use_id": "t", **session}, f"{DAY}T12:00:09Z"),
        record({"event.name": "api_error", **session}),
        service="claude-code",
    )
    for _ in range(2):
        send(client, "logs", events)
    assert only_day(client, "runs", "cost_usd", "tool_calls", "duration_seconds") == (1, 0.052515, 1, 9)


def test_codex_events(client):
    def event(name, second, **values):
        common = {
            "event.name": name,
            "event.timestamp": f"{DAY}T12:00:0{second}.123Z",
            "conversation.id": "c",
        }
        return record(common | values, timeUnixNano="0", body=None, eventName="event otel.rs:1")

    counts = {"input_token_count": "1000", "output_token_count": "300", "cached_token_count": 800}
    done = {"event.kind": "response.completed", "model": "gpt-5.5"}
    events = logs(
        event("codex.sse_event", 1, **done),
        *(event("codex.sse_event", n, reasoning_token_count=80, **done, **counts) for n in (1, 2)),
        event("codex.tool_result", 3, call_id="t"),
        service="codex_exec",
    )
    for _ in range(2):
        send(client, "logs", events)
    send(client, "traces", traces(span(1, None, chat(1000, 300)), service="codex_exec"))
    assert only_day(client, "runs", "model_calls", "tool_calls", *BUCKETS) == (1, 2, 1, 400, 1600, 0, 600)


@pytest.mark.parametrize(
    ("given", "tier"), [("fast", "priority"), ("priority", "priority"), ("", "standard")]
)
def test_the_service_tier_of_a_codex_event(given, tier):
    assert codex_usage({"service_tier": given})[2] == tier


def test_an_inference_event_and_its_span_count_once(client):
    own = span(1, None, chat(400))
    ids = {name: own[name] for name in ("traceId", "spanId")}
    details = record(chat(400), eventName="gen_ai.client.inference.operation.details", **ids)
    send(client, "logs", logs(details, service="agent"))
    assert only_day(client, "runs", "tokens") == (1, 400)
    send(client, "traces", traces(own))
    assert only_day(client, "runs", "tokens") == (1, 400)


@pytest.mark.parametrize(
    ("name", "signal", "expected"),
    [
        ("adk-openllmetry-nested", "traces", (1, 2, 1, 4648, 0, 0, 129)),
        ("openinference-smolagents", "traces", (1, 6, 0, 17_952 - 5504, 5504, 0, 7122)),
        ("genai-input-excludes-cache", "traces", (1, 1, 0, 16_003, 8_504_783, 355_193, 113_556)),
        ("spec-trace", "traces", None),
        ("spec-logs", "logs", None),
        ("spec-events", "logs", None),
        ("spec-metrics", "metrics", None),
    ],
)
def test_real_exports(client, shared, name, signal, expected):
    reply = send(client, signal, json.loads((shared / "samples" / "otlp" / f"{name}.json").read_bytes()))
    if signal == "metrics":
        assert "does not store metrics" in reply["partialSuccess"]["errorMessage"]
    else:
        assert reply == {}
    assert (
        only_day(client, "runs", "model_calls", "tool_calls", *BUCKETS) == expected
        if expected
        else not days(client)
    )


@pytest.mark.parametrize(
    "bad",
    [
        span(2, None, chat(-1)),
        span(2, None, chat(10**12)),
        span(2, None, chat(1.5)),
        span(2, None, chat("many")),
        span(2, None, chat("9" * 400)),
        span(2, None, chat(1), time="1999-01-01T00:00:00Z"),
        span(2, None, chat(1), time="2200-01-01T00:00:00Z"),
        span(2, None, chat(1), seconds=10**7),
        span(2, None, chat(1), startTimeUnixNano=10**400),
        span(2, None, chat(1), traceId="not an id"),
        span(0, None, chat(1)),
    ],
)
def test_a_bad_span_is_rejected_alone(client, store, bad):
    partial = send(client, "traces", traces(span(1, None, chat(400)), bad))["partialSuccess"]
    assert partial["rejectedSpans"] == "1"
    assert partial["errorMessage"]
    assert [pending.size for pending in store.journal.pending()] == [1]


def test_protobuf_in_gzip_and_in_chunks_is_answered_in_protobuf(client):
    request = ExportTraceServiceRequest()
    spans = request.resource_spans.add().scope_spans.add().spans
    for tokens in (400, -1):
        added = spans.add(trace_id=b"t" * 16, span_id=b"s" * 8, start_time_unix_nano=nanoseconds(NOON))
        added.attributes.add(key=f"{USAGE}input_tokens").value.int_value = tokens
    body = request.SerializeToString()
    members = iter([gzip.compress(body[:20]), gzip.compress(body[20:])])
    reply = client.post("/v1/traces", content=members, headers=PROTOBUF | {"Content-Encoding": "gzip"})
    assert reply.headers["content-type"] == PROTOBUF["Content-Type"]
    assert ExportTraceServiceResponse.FromString(reply.content).partial_success.rejected_spans == 1
    assert only_day(client, "tokens", "unpriced_tokens") == (400, 400)

    refused = client.post("/v1/traces", content=b"\xff\xff", headers=PROTOBUF)
    assert refused.status_code == 400
    assert "Not an OTLP request" in Status.FromString(refused.content).message


@pytest.mark.parametrize("signal", ["traces", "logs"])
@pytest.mark.parametrize(("body", "headers"), [(b"", PROTOBUF), (b"{}", JSON)])
def test_an_empty_request_succeeds(client, signal, body, headers):
    reply = client.post(f"/v1/{signal}", content=body, headers=headers)
    assert (reply.status_code, reply.content) == (200, body)
