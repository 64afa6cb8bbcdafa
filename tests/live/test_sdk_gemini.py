"""The real google-genai client, against a scripted model on loopback."""

import asyncio
import gc
import json
import os
import subprocess
import sys
from http.server import BaseHTTPRequestHandler

import pytest
from google import genai

from costbook import sdk
from costbook.sdk import gemini
from costbook.sdk.sender import sender
from tests.conftest import serving
from tests.live.made_up import summed

MODEL = "gemini-2.5-flash"
ASKS, ANSWERS = {"functionCall": {"name": "look_up", "args": {}}}, {"text": "Done."}


def look_up() -> str:
    """A tool."""
    return "found"


class Scripted(BaseHTTPRequestHandler):
    """Asks for the tool twice, then answers. The three requests use 111, 222 and 333 tokens."""

    def do_POST(self):
        body = self.rfile.read(int(self.headers["Content-Length"])).decode()
        step = 1 + body.count("functionResponse") + body.count("continuationToken")
        candidate = {
            "content": {"role": "model", "parts": [ASKS if step < 3 and "tools" in body else ANSWERS]}
        }
        if "at length" in body and step == 1:
            candidate |= {"finishReason": "CONTINUATION", "continuationToken": "bW9yZQ=="}
        reply = json.dumps(
            {
                "responseId": os.urandom(8).hex(),
                "modelVersion": MODEL,
                "candidates": [{"finishReason": "STOP"} | candidate],
                "usageMetadata": {"promptTokenCount": 100 * step, "candidatesTokenCount": 11 * step},
            }
        )
        self.send_response_only(400 if "and fail" in body and step == 3 else 200)
        self.end_headers()
        self.wfile.write((f"data: {reply}\n\n" if "alt=sse" in self.path else reply).encode())


@pytest.fixture(scope="module")
def model_url():
    with serving(Scripted) as url:
        yield url


@pytest.fixture
def client(model_url, served):
    sender.reset()
    sdk.configure(served.url, served.key)
    yield genai.Client(vertexai=False, api_key="made-up", http_options={"base_url": model_url})
    sdk.configure()


def counted(served):
    assert sdk.flush(30)
    return summed(served, "runs", "model_calls", "tokens")


ASKED = {"model": MODEL, "config": {"tools": [look_up]}}
WAYS = {
    "models": lambda client: [client.models.generate_content(contents="Go", **ASKED)],
    "chat": lambda client: [client.chats.create(**ASKED).send_message("Go")],
    "async": lambda client: [asyncio.run(client.aio.models.generate_content(contents="Go", **ASKED))],
    "async chat": lambda client: [asyncio.run(client.aio.chats.create(**ASKED).send_message("Go"))],
    "stream": lambda client: client.models.generate_content_stream(contents="Go", **ASKED),
    "chat stream": lambda client: client.chats.create(**ASKED).send_message_stream("Go"),
}


@pytest.mark.parametrize("way", WAYS)
def test_every_request_of_automatic_function_calling_counts(client, served, way):
    with sdk.run() as run:
        for response in WAYS[way](client):
            run.record(response)
    assert counted(served) == (1, 3, 666)


def test_nothing_is_reported_until_recorded_or_kept_after_the_response(client, served):
    (response,) = WAYS["models"](client)
    assert sdk.stats() == (0, 0, 0, 0)
    sdk.record(response)
    sdk.record(response)
    assert counted(served) == (1, 3, 666)
    del response
    gc.collect()
    assert not gemini._behind


def test_requests_before_a_failure_count(client, served):
    with pytest.raises(genai.errors.ClientError), sdk.run():
        client.chats.create(**ASKED).send_message("Go and fail")
    assert counted(served) == (1, 2, 333)


def test_a_tool_that_asks_gemini_too_counts_once(client, served):
    def look_up() -> str:
        """A tool."""
        sdk.record(WAYS["models"](client)[0])
        return "found"

    with sdk.run() as run:
        run.record(client.models.generate_content(model=MODEL, contents="Go", config={"tools": [look_up]}))
    assert counted(served) == (1, 9, 3 * 666)


def test_a_continued_stream_counts_each_token_once(client, served):
    with sdk.run() as run:
        for chunk in client.models.generate_content_stream(model=MODEL, contents="Answer at length"):
            run.record(chunk)
    assert counted(served) == (1, 1, 333)


AGENT = f"""
import sys
from costbook import sdk
from google import genai

def look_up() -> str:
    return "found"

client = genai.Client(vertexai=False, api_key="made-up", http_options=dict(base_url=sys.argv[1]))
sdk.record(client.chats.create(model="{MODEL}", config=dict(tools=[look_up])).send_message("Go"))
"""


def test_the_library_may_be_imported_after_the_sdk(model_url, served):
    settings = {"COSTBOOK_URL": served.url, "COSTBOOK_KEY": served.key}
    subprocess.run([sys.executable, "-c", AGENT, model_url], env=os.environ | settings, check=True)
    assert summed(served, "runs", "model_calls", "tokens") == (1, 3, 666)
