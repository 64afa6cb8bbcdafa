"""A maintainer's commands, as whole processes: python benchmarks/maintain.py UPSTREAM [SCALE]

UPSTREAM is a mirror of the sources (see docs/running.md), with the archives for `replay` in history/.
With a SCALE of 10, there are ten renamed copies of each model with its whole price history, and ten times the
corrections (20) and earlier releases (365); the archives stay as they are. The second day's price moves
and new models are made up. Every server is on 127.0.0.1. On a busy machine, compare the CPU seconds.
"""

import argparse
import csv
import json
import random
import shlex
import shutil
import socket
import subprocess
import tempfile
import threading
import time
from contextlib import suppress
from datetime import timedelta
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import httpx
from build import BIN, ENVIRONMENT, timed

from costbook.files.atomic import write_files
from costbook.files.dates import today
from costbook.inputs.pins import pin_files, read_pins
from costbook.inputs.registry import read_registry
from costbook.workspace import Workspace

EARLIER_RELEASES = 365


class Quiet(SimpleHTTPRequestHandler):
    def log_message(self, *_):
        pass


def copy_models(workspace, scale):
    pins = read_pins(workspace)
    copies = {
        f"{model}-copy{n}": [f"{key}-copy{n}" for key in keys]
        for model, keys in pins.items()
        for n in range(1, scale)
    }
    write_files(pin_files(workspace, pins | copies, {model.split("/")[0] for model in pins}))
    pinned = {key for keys in pins.values() for key in keys}
    log = workspace.observed / "litellm" / "entries.jsonl"
    entries = [entry for entry in map(json.loads, log.read_text().splitlines()) if entry["key"] in pinned]
    with log.open("a") as file:
        for n in range(1, scale):
            file.writelines(
                json.dumps(entry | {"key": f"{entry['key']}-copy{n}"}) + "\n" for entry in entries
            )


def next_day(workspace, upstream, mirror, scale):
    """One price in twenty moves, a third of them too far, and there are new models."""
    shutil.copytree(upstream, mirror, copy_function=shutil.copyfile, ignore=shutil.ignore_patterns("history"))
    path = mirror / read_registry(workspace)["litellm"].url.partition("://")[2]
    prices, chance = json.loads(path.read_bytes()), random.Random(1)
    pinned = {key for keys in read_pins(workspace).values() for key in keys}
    for key in sorted(pinned & prices.keys()):
        prices |= {f"{key}-copy{n}": dict(prices[key]) for n in range(1, scale)}
    priced = sorted(key for key in pinned & prices.keys() if prices[key].get("output_cost_per_token"))
    for key in chance.sample(priced, len(priced) // 20):
        prices[f"{key}-new"] = dict(prices[key])
        prices[key]["output_cost_per_token"] *= chance.choice((0.5, 2, 8))
    path.write_text(json.dumps(prices))
    listed = [row["path"] for row in csv.DictReader((upstream / "manifest.csv").read_text().splitlines())]
    with (mirror / "manifest.csv").open("w") as file:
        csv.writer(file).writerows([("path", "captured_on"), *((name, tomorrow()) for name in listed)])


def tomorrow():
    return today() + timedelta(1)


def lengthen_index(workspace, count):
    """Earlier releases as a checkout has them: listed, with their folders elsewhere."""
    path = workspace.releases / "index.json"
    (real,) = json.loads(path.read_text())["releases"]
    days = [str(today() - timedelta(ago)) for ago in range(count, 0, -1)]
    path.write_text(json.dumps({"releases": [*(real | {"id": day, "date": day} for day in days), real]}))
    path = workspace.releases / "baseline.json"
    path.write_text(path.read_text().replace(f'"since":"{today()}"', f'"since":"{days[0]}"'))


def copy_correction(workspace, prices):
    (filed,) = (workspace.sources / "corrections").glob("*.yaml")
    for n, price in enumerate(prices):
        value = price["usd_per_mtok"]
        filed.with_name(f"copy{n}.yaml").write_text(
            f"figure_id: {price['figure_id']}\nexpects: {{value: {value}}}\nvalue: {value * 1.1:.6f}\n"
            f"kind: stale\nreason: Made up.\nurl: https://example.org\nfiled_on: {today()}\n"
        )


def seconds_to_ui(workspace, mirror):
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    command, start = [BIN / "costbook", "ui", "--port", str(port), "--mirror", mirror], time.perf_counter()
    silent = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    with subprocess.Popen(command, cwd=workspace.root, env=ENVIRONMENT, **silent) as ui:
        try:
            while ui.poll() is None:
                with suppress(httpx.TransportError):
                    query = {"query": "{assetNodes {id}}"}
                    reply = httpx.post(f"http://127.0.0.1:{port}/graphql", json=query, trust_env=False)
                    if reply.json()["data"]["assetNodes"]:
                        return time.perf_counter() - start
                time.sleep(0.2)
        finally:
            ui.terminate()
    raise SystemExit("The UI did not start.")


def main(upstream, scale, scratch, url):
    workspace = Workspace(scratch / "workspace")
    first, second = today(), tomorrow()

    def run(command, cwd=workspace.root):
        timing = timed([BIN / "costbook", *shlex.split(command)], cwd, runs=1)
        print(f"{command.replace(url, 'URL')[:50]}: {timing}", flush=True)

    run("init workspace", scratch)
    copy_models(workspace, scale)
    run("build")
    lengthen_index(workspace, EARLIER_RELEASES * scale)
    query = f"""SELECT figure_id, usd_per_mtok FROM prices JOIN figures USING (figure_id)
        WHERE valid_to IS NULL AND basis = 'stated' AND meter = 'input' AND value > 0
        ORDER BY md5(figure_id) LIMIT {20 * scale}"""
    found = subprocess.check_output(
        [BIN / "costbook", "sql", query, "--json"], cwd=workspace.root, stderr=subprocess.DEVNULL
    )
    wrong, *others = json.loads(found)
    run(f"correct {wrong['figure_id']} --value 1.234 --url https://example.org --reason 'Made up.'")
    copy_correction(workspace, others)

    next_day(workspace, upstream, scratch / "mirror", scale)
    run(f"refresh --mirror {url}/mirror")
    for command in ("review", "review reject '*:output@*' --reason 'Made up.'", "pin", "pin --all"):
        run(command)
    run(f"daily --date {second} --mirror {url}/mirror")
    for command in (
        f"diff {first} {second}",
        f"diff {first} {second} --json",
        f"errata {first}",
        "cite",
        f"cite --figure {wrong['figure_id']}",
        f"verify {second}",
        f"archive {second} --url ../dist",
        f"download --from {url}/workspace --out ../from-folder",
    ):
        run(command)
    shutil.rmtree(workspace.releases / str(second))
    run(f"download {second} --from {url}/workspace")
    print(f"ui, until it lists its assets: {seconds_to_ui(workspace, f'{url}/mirror'):.1f} s", flush=True)
    run(f"replay {shlex.quote(str(upstream / 'history'))}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("upstream", type=Path)
    parser.add_argument("scale", type=int, nargs="?", default=1)
    given = parser.parse_args()
    with (
        tempfile.TemporaryDirectory() as folder,
        ThreadingHTTPServer(("127.0.0.1", 0), partial(Quiet, directory=folder)) as server,
    ):
        threading.Thread(target=server.serve_forever, daemon=True).start()
        main(given.upstream.resolve(), given.scale, Path(folder), f"http://127.0.0.1:{server.server_port}")
