"""The interfaces that the other benchmarks leave out: python benchmarks/interfaces.py [SCALE...]

A scale of 1 is the shipped agents and boards, 100 flights, a 5 MB agent log, 20 signed records, 10 keys,
10 days of 1,000 runs, 100 published days of telemetry, and 100,000 rows to price. The default is 1 and 10.
Commands are whole processes. It needs Linux, the `dev` extra and `chromium`.
"""

import json
import os
import random
import shlex
import shutil
import subprocess
import sys
import tempfile
import time
from collections import defaultdict
from contextlib import contextmanager
from datetime import timedelta
from pathlib import Path

import anyio
import httpx
from audit import Session
from build import BIN, enlarge
from google.protobuf.json_format import MessageToJson
from mcp import Client, StdioServerParameters
from opentelemetry.proto.collector.logs.v1.logs_service_pb2 import ExportLogsServiceRequest
from playwright.sync_api import sync_playwright
from pricing import write_usage
from telemetry import BATCH, MODEL, ExportTraceServiceRequest, export_request, free_port, serving

import costbook
from costbook.derive import live
from costbook.derive.dataset import run_stages
from costbook.derive.flights import stage as flights
from costbook.files.dates import today
from costbook.files.jsonl import jsonl_text
from costbook.files.yamltext import yaml_text
from costbook.flights import device
from costbook.flights.metadata import record_of
from costbook.inputs.live import PublicTotals, public_totals_path
from costbook.live.partitions import seal
from costbook.live.projects import create_key
from costbook.live.runs import read_runs
from costbook.live.store import open_store
from costbook.workspace import Workspace

TEN_EDITS = """(field) => {
  for (let tokens = 1000; tokens <= 10000; tokens += 1000) {
    field.value = tokens;
    field.dispatchEvent(new Event("input", { bubbles: true }));
    document.body.offsetHeight;
  }
}"""

chance = random.Random(1)
results = defaultdict(list)


def cpu_so_far():
    return sum(os.times()[2:4]) + time.process_time()


@contextmanager
def timing(name, cpu=cpu_so_far, times=1):
    start = time.perf_counter(), cpu()
    yield
    results[name].append(((time.perf_counter() - start[0]) / times, (cpu() - start[1]) / times))


def run(command, name=None):
    with timing(name or command):
        done = subprocess.run([BIN / "costbook", *shlex.split(command)], capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return done.stdout


def flight(number):
    return {
        "title": f"Task {number}",
        "date": str(today() - timedelta(chance.randrange(300))),
        "rider": f"rider{chance.randrange(1 + abs(number) // 5)}",
        "mount": f"Agent {chance.randrange(12)}",
        "task": chance.choice(["code", "ops", "research"]),
        "duration": f"{chance.randrange(1, 900)}m",
        "cost_usd": chance.randrange(1, 9000) / 100,
        "billing": chance.choice(["metered", "subscription"]),
        "outcome": chance.choice(["landed", "partial", "aborted"]),
        "lesson": f"Lesson {number}",
        "reins": {"scope": "one repository", "budget": "$90", "kill_switch": "on", "autonomy": "asks first"},
    }


def write_flight(path, **fields):
    Path(path).write_text(f"---\n{yaml_text(fields)}---\n" + "What happened, at *some* length.\n" * 50)


def write_inputs(workspace, scale):
    enlarge(workspace.root, scale)
    (workspace.sources / "flights").mkdir(exist_ok=True)
    for number in range(100 * scale):
        write_flight(f"sources/flights/{number}.md", **flight(number))
    counts = {name: 20 for name, field in PublicTotals.model_fields.items() if field.is_required()}
    counts |= {"url": "https://example.com/agent", "counted_on": today(), "priced_with": str(today())}
    days = (
        counts | {"project": f"agent-{project}", "day": today() - timedelta(ago), "cost_usd": ago}
        for project in range(scale)
        for ago in range(1, 101)
    )
    public_totals_path(workspace).parent.mkdir(exist_ok=True)
    public_totals_path(workspace).write_text(jsonl_text(PublicTotals(**day) for day in days))
    store = open_store(workspace)
    for number in range(10 * scale):
        create_key(store, f"agent-{number}")
        store.journal.append("agent-0", read_runs(runs_body(today() - timedelta(number + 1), 1000))[0])
    seal(store, today())
    session = Session(chance, chance.randbytes(100_000).hex(" ", 3), "/home/user/project")
    with Path("log.jsonl").open("wb") as log:
        while log.tell() < 5_000_000 * scale:
            log.writelines(session.step())


def building(workspace):
    for name, stage in (("flights", flights), ("live", live)):
        with timing(f"the {name} stage"):
            run_stages(workspace, today(), [stage.derive])
    run("build")
    run("site --out site")
    port = free_port()
    server = [sys.executable, "-m", "http.server", "-b", "127.0.0.1", port]
    with serving(server, port, Path("site")) as (url, _), sync_playwright() as playwright:
        quiet = ["--disable-background-networking", "--disable-component-update"]
        page = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=quiet).new_page()
        page.route(lambda address: not address.startswith(url), lambda route: route.abort())
        with timing("calculator page: load (wall only)", int):
            page.goto(f"{url}/calculator/")
            page.wait_for_selector("#calculator tbody tr")
        with timing("calculator page: an edit and layout (wall only)", int, times=10):
            page.eval_on_selector("[name=input_tokens]", TEN_EDITS)


def pricing(scale):
    run("workload coding-agent --at 2026-08-15")
    write_usage(costbook.open(), "usage.parquet", 100_000 * scale)
    for work in ("table('figures')", "cost_table('usage.parquet')"):
        with timing(f"book.{work}, in a new process"):
            subprocess.run([sys.executable, "-c", f"import costbook; costbook.open().{work}"], check=True)


async def mcp_tools():
    server = StdioServerParameters(command=str(BIN / "costbook"), args=["mcp"], env=dict(os.environ))
    start = time.perf_counter()
    async with Client(server) as client:
        results["mcp: start (wall only)"].append((time.perf_counter() - start, 0))
        for tool, arguments in (
            ("price", lambda: {"model": MODEL}),
            ("cost", lambda: {"model": MODEL, "input": 900}),
            ("explain", lambda: {"figure_id": "gpt-researcher"}),
            ("draft_flight", lambda: {"log": flight(0)}),
            ("file_flight", lambda: {"log": flight(chance.randrange(10**6, 10**7))}),
        ):
            with timing(f"mcp: {tool}, mean of 3 (wall only)", int, times=3):
                for _ in range(3):
                    assert not (await client.call_tool(tool, arguments())).is_error


def flight_commands(url, scale):
    write_flight("mine.md", **flight(-1) | {"rider": "me"})
    run("flight new blank.md")
    run("flight new --from log.jsonl")
    run("flight check mine.md")
    run(f"flight check {shlex.join(map(str, Path().glob('sources/flights/[0-9]*.md')))}", "flight check, all")
    for command in ("file mine.md", "list", "stats"):
        run(f"flight {command}")
    run(f"flight pair {run('flight invite me').split()[-1]} --server {url}", "flight pair")
    paired, record = device.PairedDevice.load(), record_of(Path("log.jsonl"))
    for _ in range(20 * scale):
        paired.upload(device.sign(record.model_copy(update={"log_hash": chance.randbytes(32).hex()})))
    for command in ("sign log.jsonl --upload", "records", "devices"):
        run(f"flight {command}")
    for command in ("link {} mine.md", "unlink {}", "delete {}"):
        run(f"flight {command.format(record.log_hash)}", f"flight {command.split()[0]}")
    run(f"flight revoke {paired.devices()[0].device}", "flight revoke")


def runs_body(day, count):
    calls = [{"model": MODEL, "tokens": {"input": chance.randrange(9000), "output": 80}} for _ in range(4)]
    runs = [
        {"id": chance.randbytes(8).hex(), "time": f"{day}T00:00:00Z", "calls": calls} for _ in range(count)
    ]
    return json.dumps({"runs": runs})


def logs_body(count):
    request = ExportLogsServiceRequest()
    records = request.resource_logs.add().scope_logs.add().log_records
    for number in range(count):
        record = records.add(time_unix_nano=time.time_ns(), event_name="claude_code.api_request")
        values = {"session.id": "one", "model": MODEL, "request_id": number, "input_tokens": 900}
        for name, value in values.items():
            record.attributes.add(key=name, value={"string_value": str(value)})
    return request.SerializeToString()


def endpoints(client, cpu, scale):
    for name in ("/v1/live/agent-0 first", "/v1/live/agent-0 again", "/openapi.json", "/"):
        with timing(f"GET {name}", cpu):
            client.get(name.split()[0]).raise_for_status()
    spans = b"".join(export_request(chance, True) for _ in range(scale))
    for name, body in (
        ("runs: 1 run", runs_body(today(), 1)),
        ("runs: 100 runs", runs_body(today(), 100 * scale)),
        (f"traces: {BATCH} spans", spans),
        (
            f"traces: {BATCH} spans in JSON",
            MessageToJson(ExportTraceServiceRequest.FromString(spans), indent=None),
        ),
        (f"logs: {BATCH} records", logs_body(BATCH * scale)),
    ):
        kind = {"Content-Type": "application/json" if isinstance(body, str) else "application/x-protobuf"}
        with timing(f"POST /v1/{name}", cpu, times=10):
            for _ in range(10):
                client.post(f"/v1/{name.split(':')[0]}", content=body, headers=kind).raise_for_status()


def measure(folder, scale):
    os.environ["XDG_CONFIG_HOME"] = str(folder / "config")
    os.environ.pop("COSTBOOK_STORE", None)
    subprocess.run([BIN / "costbook", "init", folder / "workspace"], check=True, capture_output=True)
    workspace, port = Workspace(folder / "workspace"), free_port()
    os.chdir(workspace.root)
    write_inputs(workspace, scale)
    building(workspace)
    pricing(scale)
    anyio.run(mcp_tools)
    key, start = run("keys create agent-0").strip(), time.perf_counter()
    with serving([BIN / "costbook", "serve", "--port", port], port, workspace.root) as (url, cpu):
        results["serve: start"].append((time.perf_counter() - start, cpu()))
        headers = {"Authorization": f"Bearer {key}", "Content-Type": "application/json"}
        with httpx.Client(base_url=url, headers=headers, timeout=600, trust_env=False) as client:
            endpoints(client, cpu, scale)
        flight_commands(url, scale)
    for command in ("keys list", "live list", "live show agent-0"):
        run(command)
    run("live public agent-0 --url https://example.com/agent", "live public")
    run("live private agent-0")
    run(f"keys revoke {key}", "keys revoke")


if __name__ == "__main__":
    scales = list(map(int, sys.argv[1:])) or [1, 10]
    for scale in scales:
        with tempfile.TemporaryDirectory() as scratch:
            measure(Path(scratch), scale)
    print(f"{'wall and CPU seconds, at a scale of':52}" + "".join(f"{scale:18}" for scale in scales))
    for name, timings in results.items():
        print(
            f"{name:52}"
            + "".join(f"{wall:10.3f}" + (f"{cpu:8.3f}" if cpu else " " * 8) for wall, cpu in timings)
        )
