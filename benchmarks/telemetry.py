"""Telemetry on made-up events: python benchmarks/telemetry.py [ingest] [aggregate] [sdk]

ingest     spans stored a second, beside Arize Phoenix and a receiver that only decodes
aggregate  time and peak memory for one day of 10 million events
sdk        the cost of recording a call, beside that of an OpenTelemetry span

It needs Linux, the `dev` extra and a release. The first run installs Phoenix into an environment of its own.
Every server listens on loopback alone.
"""

import json
import os
import random
import resource
import socket
import sqlite3
import subprocess
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from datetime import date
from pathlib import Path

import httpx
from opentelemetry.proto.collector.trace.v1.trace_service_pb2 import ExportTraceServiceRequest
from platformdirs import user_cache_path
from uv import find_uv_bin

from costbook.files.duck import connect
from costbook.live.partitions import PART_EVENTS, SCHEMA, parquet_bytes, seal
from costbook.live.projects import create_key
from costbook.live.store import Store

ROUNDS = 5
PHOENIX = "arize-phoenix==20.26.1"
PHOENIX_NEEDS = "opentelemetry-sdk<1.46"  # It imports a name that later versions lack.
MODEL = "claude-sonnet-4-5-20250929"
BATCH, REQUESTS, PHOENIX_REQUESTS, EVENTS, CALLS = 512, 300, 2, 10_000_000, 20_000
# What the conventions recommend beyond the attributes that Costbook reads.
DETAILS = {
    "gen_ai.agent.name": "assistant",
    "gen_ai.output.type": "text",
    "gen_ai.request.max_tokens": 4096,
    "gen_ai.request.seed": 1,
    "gen_ai.response.finish_reasons": "stop",
    "gen_ai.system_instructions": "Answer briefly. " * 20,
    "server.address": "api.example.com",
    "server.port": 443,
}

# Phoenix binds gRPC to all interfaces whatever its host setting, so that server is never started.
PHOENIX_OVER_HTTP = """
from unittest.mock import AsyncMock, patch
from phoenix.server.main import main

with patch("phoenix.server.grpc_server.GrpcServer.__aenter__", AsyncMock()):
    main()
"""

DECODER = """
import sys, uvicorn
from opentelemetry.proto.collector.trace.v1.trace_service_pb2 import ExportTraceServiceRequest
from starlette.applications import Starlette
from starlette.responses import Response
from starlette.routing import Route

async def traces(request):
    for resource in ExportTraceServiceRequest.FromString(await request.body()).resource_spans:
        for scope in resource.scope_spans:
            for span in scope.spans:
                {each.key: (value := each.value).string_value or value.int_value for each in span.attributes}
    return Response()

app = Starlette(routes=[Route("/v1/traces", traces, methods=["POST"])])
uvicorn.run(app, host="127.0.0.1", port=int(sys.argv[1]), log_level="error")
"""

# Each includes its background thread's work, up to the server's answer to the last batch.
RECORDER = f"""
import sys, time
from anthropic.types import Message
from opentelemetry.exporter.otlp.proto.http.trace_exporter import OTLPSpanExporter
from opentelemetry.sdk.trace import TracerProvider
from opentelemetry.sdk.trace.export import BatchSpanProcessor
from costbook import sdk

url, key = sys.argv[1:]
reply = Message.construct(model="{MODEL}", usage=dict(input_tokens=900, output_tokens=80))
sdk.configure(url, key)
provider = TracerProvider()
exporter = OTLPSpanExporter(url + "/v1/traces", headers=dict(Authorization="Bearer " + key))
provider.add_span_processor(BatchSpanProcessor(exporter, max_queue_size={CALLS}))
tracer = provider.get_tracer("benchmark")

def span():
    with tracer.start_as_current_span("chat") as span:
        span.set_attribute("gen_ai.response.model", reply.model)
        span.set_attribute("gen_ai.usage.input_tokens", reply.usage.input_tokens)
        span.set_attribute("gen_ai.usage.output_tokens", reply.usage.output_tokens)

def run_of(calls):
    with sdk.run() as run:
        for _ in range(calls):
            run.record(reply)

for name, work, calls, flush in (
    ("OpenTelemetry span", span, 1, provider.force_flush),
    ("SDK, 10 calls a run", lambda: run_of(10), 10, lambda: sdk.flush(60)),
    ("SDK, 1 call a run", lambda: run_of(1), 1, lambda: sdk.flush(60)),
):
    thread, process = time.thread_time(), time.process_time()
    for _ in range({CALLS} // calls):
        work()
    thread = time.thread_time() - thread
    assert flush()
    each = [seconds / {CALLS} * 1e6 for seconds in (thread, time.process_time() - process)]
    print("{{:28}}{{:14.1f}}{{:14.1f}}".format(name, *each))
assert not sdk.stats().dropped
"""


def export_request(chance, detailed):
    """Traces of an agent span that repeats the usage of four model calls, and three tool calls."""
    request = ExportTraceServiceRequest()
    spans = request.resource_spans.add().scope_spans.add().spans
    for _ in range(BATCH // 8):
        trace, root, start = chance.randbytes(16), chance.randbytes(8), time.time_ns()
        for operation, times in (("chat", 4), ("execute_tool", 3), ("invoke_agent", 1)):
            values = {"gen_ai.operation.name": operation, "gen_ai.conversation.id": trace.hex()}
            values |= {f"gen_ai.{way}.messages": chance.randbytes(200).hex() for way in ("input", "output")}
            if operation != "execute_tool":
                values |= {"gen_ai.provider.name": "anthropic", "gen_ai.request.model": MODEL}
                counts = {"input_tokens": 900, "output_tokens": 100, "cache_read.input_tokens": 500}
                values |= {f"gen_ai.usage.{name}": count * 4 // times for name, count in counts.items()}
            for _ in range(times):
                if detailed:
                    values |= DETAILS | {"gen_ai.response.id": chance.randbytes(12).hex()}
                ids = (
                    {"span_id": chance.randbytes(8), "parent_span_id": root}
                    if times > 1
                    else {"span_id": root}
                )
                span = spans.add(trace_id=trace, name=operation, start_time_unix_nano=start, **ids)
                span.end_time_unix_nano = start + 10**9
                for name, value in values.items():
                    field = "string_value" if isinstance(value, str) else "int_value"
                    span.attributes.add(key=name, value={field: value})
    return request.SerializeToString()


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return str(probe.getsockname()[1])


@contextmanager
def serving(command, port, folder, **settings):
    """The server's URL, and a function that gives its CPU seconds so far."""
    own = {
        name: value for name, value in os.environ.items() if not name.startswith(("COSTBOOK_", "PHOENIX_"))
    }
    with (folder / "log").open("w") as log:
        process = subprocess.Popen(command, cwd=folder, env=own | settings, stdout=log, stderr=log)

    def cpu():
        fields = Path(f"/proc/{process.pid}/stat").read_text().split()
        return (int(fields[13]) + int(fields[14])) / os.sysconf("SC_CLK_TCK")

    try:
        while True:
            assert process.poll() is None, (folder / "log").read_text()
            try:
                httpx.get(f"http://127.0.0.1:{port}/healthz", trust_env=False, timeout=60)
                break
            except httpx.ConnectError:
                time.sleep(0.2)
        yield f"http://127.0.0.1:{port}", cpu
    finally:
        process.kill()
        process.wait()


def costbook_server(folder):
    port = free_port()
    command = [sys.executable, "-m", "costbook", "serve", "--port", port, "--rate-limit", "100000"]
    store = Store(folder / "costbook" / "live")
    return store, create_key(store, "demo")[0], serving(command, port, folder, XDG_DATA_HOME=str(folder))


def phoenix_server(folder):
    home = user_cache_path("costbook") / "benchmarks" / PHOENIX
    subprocess.run([find_uv_bin(), "venv", "-q", "--allow-existing", "-p", sys.executable, home], check=True)
    subprocess.run([find_uv_bin(), "pip", "install", "-q", "-p", home, PHOENIX, PHOENIX_NEEDS], check=True)
    port = free_port()
    return serving(
        [home / "bin" / "python", "-c", PHOENIX_OVER_HTTP, "serve"],
        port,
        folder,
        PHOENIX_HOST="127.0.0.1",
        PHOENIX_PORT=port,
        PHOENIX_WORKING_DIR=str(folder),
        PHOENIX_TELEMETRY_ENABLED="false",
        PHOENIX_ALLOW_EXTERNAL_RESOURCES="false",
        PHOENIX_ALLOWED_SANDBOX_PROVIDERS="NONE",
        PHOENIX_DISABLE_AGENT_ASSISTANT="true",
    )


def load(server, bodies, key="none", settle=lambda spans: None):
    """Two clients send the bodies. The clock stops when `settle` has seen them all stored."""
    headers = {"Content-Type": "application/x-protobuf", "Authorization": f"Bearer {key}"}
    with server as (url, cpu), httpx.Client(headers=headers, timeout=120, trust_env=False) as client:

        def post(body):
            client.post(f"{url}/v1/traces", content=body).raise_for_status()

        post(bodies[0])
        settle(BATCH)
        start, start_cpu = time.perf_counter(), cpu()
        with ThreadPoolExecutor(2) as pool:
            list(pool.map(post, bodies[1:]))
        settle(BATCH * len(bodies))
        return time.perf_counter() - start, cpu() - start_cpu


def print_rates(name, spans, seconds):
    print(f"{name:28}" + "".join(f"{spans / each:14,.0f}" for each in seconds))


def ingest(scratch):
    print(f"{'spans':28}{'a second':>14}{'a CPU second':>14}")
    for detailed, title in ((False, "4 to 9 attributes"), (True, "13 to 18 attributes")):
        print(f"with {title}:")
        chance = random.Random(1)
        (scratch / title).mkdir()
        compare(scratch / title, [export_request(chance, detailed) for _ in range(REQUESTS + 1)])


def compare(folder, bodies):
    """Costbook and the decoder take turns, and each keeps its best round."""

    def in_phoenix(spans):
        with closing(sqlite3.connect(folder / "phoenix.db")) as database:
            while database.execute("SELECT count(*) FROM spans").fetchone()[0] < spans:
                time.sleep(0.05)

    rounds = [one_round(folder / str(number), bodies) for number in range(ROUNDS)]
    for name in rounds[0]:
        print_rates(name, BATCH * REQUESTS, min(each[name] for each in rounds))
    seconds = load(phoenix_server(folder), bodies[: PHOENIX_REQUESTS + 1], settle=in_phoenix)
    print_rates(f"  {PHOENIX}", BATCH * PHOENIX_REQUESTS, seconds)


def one_round(folder, bodies):
    folder.mkdir()
    store, key, server = costbook_server(folder)
    stored = load(server, bodies, key)
    parquet_bytes(next(store.journal.batches("demo", store.journal.pending()[0].day, 1)))  # Arrow's imports.
    start = time.perf_counter(), time.process_time()
    seal(store, date.max)
    sealed = time.perf_counter() - start[0], time.process_time() - start[1]
    assert sum(day["tokens"] for day in show(folder)) == len(bodies) * BATCH // 8 * 4000
    port = free_port()
    return {
        "  Costbook, on disk": stored,
        "  Costbook, on to Parquet": tuple(map(sum, zip(stored, sealed, strict=True))),
        "  decoding only": load(serving([sys.executable, "-c", DECODER, port], port, folder), bodies),
    }


def show(folder):
    command = [sys.executable, "-m", "costbook", "live", "show", "demo", "--json"]
    store = ["--store", folder / "costbook" / "live"]
    return json.loads(subprocess.check_output(command + store, cwd=folder))["days"]


def aggregate(folder):
    """Traces like those of `ingest`, written straight to Parquet, and one part stored twice."""
    create_key(Store(folder / "costbook" / "live"), "demo")
    day = folder / "costbook/live/v1/events/project=demo/day=2026-12-21"
    day.mkdir(parents=True)
    database = connect()
    database.from_arrow(SCHEMA.empty_table()).create("empty")
    for part, first in enumerate([0, *range(0, EVENTS, PART_EVENTS)]):
        database.sql(f"""
            FROM empty UNION ALL BY NAME
            SELECT md5((n // 8)::TEXT)::UUID AS run, unhex(md5(n::TEXT)[:16]) AS id,
                   if(n % 8 = 0, NULL, unhex(md5((n - n % 8)::TEXT)[:16])) AS parent,
                   CASE WHEN n % 8 = 0 THEN 'agent' WHEN n % 8 <= 4 THEN 'call' ELSE 'tool' END AS kind,
                   if(kind = 'call', id, NULL) AS response, (kind = 'tool')::INT AS tool_calls,
                   TIMESTAMPTZ '2026-12-21' + to_milliseconds(n * 80000000 // {EVENTS}) AS "at",
                   (hash(n) % 5000000)::BIGINT AS duration, if(kind = 'agent', n % 3 > 0, NULL) AS success,
                   '{MODEL}' AS model, 'standard' AS service_tier, true AS single_request, false AS from_log,
                   CASE kind WHEN 'agent' THEN 3600 WHEN 'call' THEN 900 ELSE 0 END AS input,
                   input // 9 AS output,
                   0 AS cache_read, 0 AS cache_write, 0 AS cache_write_1h, 0 AS cache_write_12h,
                   0 AS reasoning, {part} AS received
            FROM range({first}, {first + PART_EVENTS}) AS numbers (n)
        """).write_parquet(str(day / f"{part}.parquet"))
    start = time.perf_counter()
    (row,) = show(folder)
    seconds, used = time.perf_counter() - start, resource.getrusage(resource.RUSAGE_CHILDREN)
    assert (row["runs"], row["tokens"]) == (EVENTS // 8, EVENTS // 8 * 4000)
    cpu = used.ru_utime + used.ru_stime
    print(
        f"{EVENTS:,} events: {seconds:.1f} s, {cpu:.1f} CPU s, {used.ru_maxrss / 1024:,.0f} MiB at the peak"
    )


def sdk(folder):
    _, key, server = costbook_server(folder)
    print(f"{'CPU microseconds a call':28}{'in the agent':>14}{'with sending':>14}", flush=True)
    with server as (url, _):
        subprocess.run([sys.executable, "-c", RECORDER, url, key], check=True)


if __name__ == "__main__":
    # Aggregating comes first, while it is the only child process whose memory could be measured.
    for benchmark in (aggregate, ingest, sdk):
        if benchmark.__name__ in (sys.argv[1:] or [benchmark.__name__]):
            with tempfile.TemporaryDirectory() as scratch:
                benchmark(Path(scratch))
