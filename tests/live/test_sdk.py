import asyncio
import json
import os
import subprocess
import sys
import threading
from datetime import UTC, datetime
from http.server import BaseHTTPRequestHandler
from types import SimpleNamespace

import pytest
from anthropic.types import Message
from openai.types.chat import ChatCompletion, ChatCompletionChunk
from openai.types.responses import Response

from costbook import sdk
from costbook.sdk.sender import sender
from costbook.usage.record import Tokens
from costbook.usage.responses import response_usage
from tests.conftest import serving
from tests.live.made_up import MODEL, summed

REPLY = {"model": MODEL, "usage": {"input_tokens": 1000, "output_tokens": 100}}
CHAT = {
    "prompt_tokens": 9000,
    "completion_tokens": 300,
    "prompt_tokens_details": {"cached_tokens": 8000, "cache_write_tokens": 600},
    "completion_tokens_details": {"reasoning_tokens": 80},
}
RESPONSES = {"input_tokens": 9000, "output_tokens": 300, "input_tokens_details": {"cached_tokens": 8000}}
MESSAGES = {
    "input_tokens": 400,
    "output_tokens": 300,
    "cache_read_input_tokens": None,
    "cache_creation_input_tokens": 600,
    "cache_creation": {"ephemeral_5m_input_tokens": 200, "ephemeral_1h_input_tokens": 400},
    "service_tier": "batch",
}


def read(response):
    return [
        (each.model, each.tokens, each.service_tier) for each in response_usage(response, datetime.now(UTC))
    ]


@pytest.mark.parametrize(
    ("kind", "fields", "tokens", "tier"),
    [
        (
            ChatCompletion,
            {"usage": CHAT, "service_tier": "default"},
            Tokens(400, 8000, 600, 0, 300),
            "standard",
        ),
        (ChatCompletionChunk, {"usage": CHAT}, Tokens(400, 8000, 600, 0, 300), "standard"),
        (Response, {"usage": RESPONSES, "service_tier": "flex"}, Tokens(1000, 8000, 0, 0, 300), "flex"),
        (Message, {"usage": MESSAGES}, Tokens(400, 0, 200, 400, 300), "batch"),
    ],
)
def test_responses_as_objects_and_as_json(kind, fields, tokens, tier):
    decoded = {"model": "m", **fields}
    assert read(kind.construct(**decoded)) == read(decoded) == [("m", tokens, tier)]


def test_gemini_as_an_object_and_as_json():
    counts = SimpleNamespace(
        prompt_token_count=9000,
        cached_content_token_count=8000,
        candidates_token_count=300,
        thoughts_token_count=80,
    )
    camel = {
        "promptTokenCount": 9000,
        "cachedContentTokenCount": 8000,
        "candidatesTokenCount": 300,
        "thoughtsTokenCount": 80,
    }
    totals = {
        "total_input_tokens": 9000,
        "total_cached_tokens": 8000,
        "total_output_tokens": 300,
        "total_thought_tokens": 80,
    }
    for response in (
        SimpleNamespace(model_version="m", usage_metadata=counts),
        {"modelVersion": "m", "usageMetadata": camel},
        {"model": "m", "usage": totals},
        {"event_type": "interaction.completed", "interaction": {"model": "m", "usage": totals}},
        {
            "modelVersion": "m",
            "usageMetadata": camel | {"candidatesTokenCount": 0, "responseTokenCount": 300},
        },
    ):
        assert read(response) == [("m", Tokens(1000, 8000, 0, 0, 300, 80), "standard")]


@pytest.mark.parametrize("end", ["completed", "incomplete", "failed"])
def test_a_stream_counts_however_it_ends(end):
    event = {"type": f"response.{end}", "response": {"model": "m", "usage": RESPONSES}}
    assert read(event) == [("m", Tokens(1000, 8000, 0, 0, 300), "standard")]
    assert read(event | {"type": "response.in_progress"}) == []


def test_an_advisors_tokens_are_extra_and_have_their_own_model():
    own, advice = {"input_tokens": 4, "output_tokens": 1}, {"input_tokens": 9, "model": "advisor"}
    found = read({"model": "m", "usage": own | {"iterations": [own, advice]}})
    assert found == [("m", Tokens(4, output=1), "standard"), ("advisor", Tokens(9), "standard")]


@pytest.fixture(autouse=True)
def _fresh_sender():
    sender.reset()
    yield
    assert sdk.flush(30)
    sdk.configure()


@pytest.fixture
def reported(served):
    sdk.configure(served.url, served.key)

    def totals(*columns):
        assert sdk.flush(30)
        return summed(served, *columns)

    return totals


def test_the_context_manager(reported):
    with sdk.run(framework="own") as run:
        run.record(REPLY)
        sdk.record(REPLY, retry=True)
        run.record_tokens(MODEL, input=5)
        for so_far in (10, 20):
            run.record({"responseId": "one stream", "usageMetadata": {"promptTokenCount": so_far}})
        sdk.tool_call()
    run.succeed()
    with pytest.raises(KeyError), sdk.run():
        raise KeyError
    with sdk.run():
        pass
    assert reported("runs", "judged_runs", "successes", "timed_runs") == (3, 2, 1, 3)
    assert reported("tokens", "tool_calls", "retries") == (2225, 1, 1)


def test_decorated_functions_of_every_kind_are_one_run_a_call(reported):
    runs = []

    def work():
        sdk.record(REPLY)
        runs.append(sdk.current_run())

    @sdk.run(framework="own")
    async def coroutine():
        work()
        await asyncio.sleep(0)
        work()
        return "result"

    @sdk.run
    def generator():
        work()
        yield (yield "first")
        work()

    @sdk.run()
    async def async_generator():
        work()
        yield "only"
        work()

    async def main():
        assert await asyncio.gather(coroutine(), coroutine()) == ["result"] * 2
        assert [item async for item in async_generator()] == ["only"]
        async with sdk.run():
            work()
            await asyncio.to_thread(work)

    asyncio.run(main())
    one, two = generator(), generator()
    assert [next(one), next(two), one.send("a"), two.send("b"), *one, *two] == ["first", "first", "a", "b"]
    sdk.run(lambda: (work(), work()))()
    assert {runs.count(run) for run in runs} == {2}
    assert reported("runs", "timed_runs", "model_calls") == (7, 7, 14)


def test_a_gemini_stream_counts_once_even_outside_a_run(reported):
    for output in (10, 20, 30):
        counts = {"promptTokenCount": 100, "candidatesTokenCount": output}
        sdk.record({"responseId": "one", "modelVersion": "m", "usageMetadata": counts})
        assert sdk.flush(30)
    assert reported("runs", "model_calls", "tokens") == (1, 1, 130)


def test_cache_writes_for_12_hours_have_their_own_rate(reported):
    details = {"cache_write_tokens": 600, "cache_write_tokens_details": {"ttl_12h_tokens": 400}}
    sdk.record(
        Response.construct(model="gpt-5.6", usage={"input_tokens": 900, "input_tokens_details": details})
    )
    assert reported("tokens", "cache_write_tokens", "unpriced_tokens") == (900, 600, 0)


def test_a_service_tier_with_no_rate_is_not_priced_as_standard(reported):
    sdk.record(Response.construct(model="gpt-5.6", service_tier="ultrafast", usage=RESPONSES))
    assert reported("tokens", "unpriced_tokens") == (9300, 9300)


def test_a_long_run_goes_in_parts(reported):
    with sdk.run() as run:
        for _ in range(1200):
            run.record(REPLY)
        assert reported("runs", "model_calls") == (1, 1000)
    assert reported("runs", "model_calls") == (1, 1200)


def test_nothing_raises_and_a_bad_run_is_dropped_alone(reported):
    class Broken:
        def __getattr__(self, _):
            raise RuntimeError

    with sdk.run() as run:
        for response in (None, "text", Broken(), {"usage": {"input_tokens": "many"}}, REPLY):
            run.record(response)
        run.record_tokens(MODEL, inptu=1)
    for tokens in (-1, object()):
        with sdk.run() as run:
            run.record_tokens(MODEL, input=tokens)
    assert reported("runs", "tokens") == (1, 1100)
    assert sdk.stats() == sdk.Stats(sent=1, queued=0, dropped=2, unread=5)


@pytest.mark.parametrize("settings", [{}, {"url": "no url", "key": "k"}])
def test_bad_settings_drop_runs_with_one_warning(settings, caplog):
    sdk.configure(**settings)
    for _ in range(2):
        sdk.record(REPLY)
    assert sdk.flush(30)
    assert (sdk.stats().dropped, len(caplog.records)) == (2, 1)


def test_a_stalled_server_blocks_nobody_and_gets_the_queue_in_the_end():
    recovered, statuses, received = threading.Event(), [503, 429, 200], []

    class Stalled(BaseHTTPRequestHandler):
        def do_POST(self):
            runs = json.loads(self.rfile.read(int(self.headers["Content-Length"])))["runs"]
            recovered.wait(30)
            status = statuses.pop(0) if statuses else 200
            received.extend(runs if status == 200 else [])
            self.send_response_only(status)
            self.end_headers()

    with serving(Stalled) as url:
        sdk.configure(url, "key", max_queued=10)
        for _ in range(8):
            sdk.record(REPLY)
        assert not sdk.flush(0)
        assert sdk.stats() == sdk.Stats(sent=0, queued=5, dropped=3, unread=0)
        recovered.set()
        assert sdk.flush(30)
    assert len(received) == sdk.stats().sent == 5


AGENT = f"""
import multiprocessing, sys
from costbook import sdk

def work():
    with sdk.run() as run:
        run.record({REPLY})

work()
unfinished = sdk.run().__enter__()
unfinished.record({REPLY})
worker = multiprocessing.get_context("fork").Process(target=work)
worker.start()
worker.join()
print(*sys.modules)
"""


def test_a_process_and_its_workers_flush_at_exit_and_import_no_pipeline(served):
    settings = {"COSTBOOK_URL": served.url, "COSTBOOK_KEY": served.key}
    modules = subprocess.check_output(
        [sys.executable, "-c", AGENT], env=os.environ | settings, text=True
    ).split()
    assert summed(served, "runs", "timed_runs", "tokens") == (3, 2, 3300)
    assert {name.split(".")[1] for name in modules if name.startswith("costbook.")} == {"sdk", "usage"}
    assert not {"pydantic", "pyarrow", "duckdb", "httpx"} & {*modules}
