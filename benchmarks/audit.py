"""Times `costbook audit` beside ccusage, whole process, on generated logs; on large CSVs; and `prompt`.

Needs npm. The inputs are made once, in the user's cache folder. Usage: audit.py [GIGABYTES [SEED]]
"""

import json
import os
import random
import subprocess
import sys
import time
import uuid
from collections import Counter
from datetime import UTC, datetime, timedelta
from itertools import cycle, islice
from pathlib import Path
from pydoc_data.topics import topics

import duckdb
import msgspec
from platformdirs import user_cache_path

CACHE = user_cache_path("costbook-benchmarks") / "audit"
COSTBOOK = [str(Path(sys.executable).with_name("costbook")), "audit", "--json", "--timezone", "UTC"]
MODELS = ("claude-sonnet-4-5-20250929", "claude-opus-4-5-20251101", "claude-haiku-4-5-20251001")
CSV_ROWS = 10_000_000


class Session:
    """Lines shaped like Claude Code's: one per content block, then a tool result of a skewed size."""

    def __init__(self, rng, text, project):
        self.rng, self.text, self.project = rng, text, project
        self.id, self.parent, self.model = self.uuid(), None, rng.choice(MODELS)
        self.at = datetime(2026, 1, 1, tzinfo=UTC) + timedelta(days=rng.uniform(0, 90))
        self.cached = 0

    def uuid(self):
        return str(uuid.UUID(int=self.rng.getrandbits(128)))

    def words(self, median):
        size = min(int(self.rng.lognormvariate(0, 1.2) * median), 100_000)
        start = self.rng.randrange(len(self.text) - size)
        return self.text[start : start + size]

    def line(self, **fields):
        self.at += timedelta(seconds=self.rng.expovariate(1 / 8))
        parent, self.parent = self.parent, self.uuid()
        head = {"parentUuid": parent, "isSidechain": False, "userType": "external", "cwd": self.project}
        head |= {"sessionId": self.id, "version": "2.0.69", "gitBranch": "main"}
        stamp = self.at.isoformat(timespec="milliseconds").replace("+00:00", "Z")
        return msgspec.json.encode(head | fields | {"uuid": self.parent, "timestamp": stamp}) + b"\n"

    def step(self):
        rng, name = self.rng, self.uuid().replace("-", "")[:24]
        tool = {
            "type": "tool_use",
            "id": f"toolu_{name}",
            "name": "Bash",
            "input": {"command": self.words(150)},
        }
        thinking = {"type": "thinking", "thinking": self.words(300), "signature": name * 20}
        blocks = [thinking, {"type": "text", "text": self.words(150)}, tool][rng.randrange(3) :]
        written, hour = rng.randrange(100, 4000), rng.random() < 0.5
        split = {
            "ephemeral_5m_input_tokens": written * (not hour),
            "ephemeral_1h_input_tokens": written * hour,
        }
        usage = {"input_tokens": rng.randrange(1, 20), "cache_creation_input_tokens": written}
        usage |= {"cache_read_input_tokens": self.cached, "cache_creation": split, "service_tier": "standard"}
        self.cached = (self.cached + written) % 160_000
        for block in blocks:
            output = rng.randrange(50, 1500) if block is tool else 8
            message = {"model": self.model, "id": f"msg_{name}", "type": "message", "role": "assistant"}
            message |= {"content": [block], "stop_reason": None, "usage": usage | {"output_tokens": output}}
            yield self.line(message=message, requestId=f"req_{name}", type="assistant")
        result = {"tool_use_id": tool["id"], "type": "tool_result", "content": self.words(1400)}
        message = {"role": "user", "content": [result | {"is_error": rng.random() < 0.04}]}
        yield self.line(
            type="user", message=message, toolUseResult={"stdout": result["content"], "stderr": ""}
        )


class Rollout(Session):
    """Lines shaped like Codex's: reasoning, a tool call, its output and the running total."""

    def line(self, kind, **payload):
        self.at += timedelta(seconds=self.rng.expovariate(1 / 8))
        stamp = self.at.isoformat(timespec="milliseconds").replace("+00:00", "Z")
        return msgspec.json.encode({"timestamp": stamp, "type": kind, "payload": payload}) + b"\n"

    def step(self):
        if not self.cached:
            self.total = Counter()
            yield self.line("session_meta", id=self.id, cwd=self.project)
            yield self.line("turn_context", model="gpt-5")
        name, read, output = self.uuid(), self.cached % 160_000, self.rng.randrange(50, 1500)
        prompt = read + self.rng.randrange(100, 4000)
        self.cached = prompt
        last = {"input_tokens": prompt, "cached_input_tokens": read, "output_tokens": output}
        last |= {"reasoning_output_tokens": output // 3, "total_tokens": prompt + output}
        self.total.update(last)
        arguments = json.dumps({"cmd": self.words(150)})
        yield self.line(
            "response_item", type="reasoning", encrypted_content=name * self.rng.randrange(20, 80)
        )
        yield self.line(
            "response_item", type="function_call", name="exec_command", arguments=arguments, call_id=name
        )
        yield self.line("response_item", type="function_call_output", call_id=name, output=self.words(2800))
        info = {"total_token_usage": self.total, "last_token_usage": last}
        window = {"used_percent": output / 15, "window_minutes": 300, "resets_at": int(self.at.timestamp())}
        limits = {"limit_id": "codex", "limit_name": None, "primary": window, "secondary": None}
        limits |= {"credits": None, "plan_type": "plus", "rate_limit_reached_type": None}
        yield self.line("event_msg", type="token_count", info=info, rate_limits=limits)


class ForkingRollout(Rollout):
    """As newer versions write: numbered lines, each command's output again in an event, and subagents."""

    def __init__(self, *given):
        super().__init__(*given)
        self.history = []

    def line(self, kind, **payload):
        self.at += timedelta(seconds=self.rng.expovariate(1 / 8))
        return self.write(kind, payload)

    def write(self, kind, payload):
        self.history.append((kind, msgspec.Raw(msgspec.json.encode(payload))))
        stamp = self.at.isoformat(timespec="milliseconds").replace("+00:00", "Z")
        line = {"timestamp": stamp, "ordinal": len(self.history), "type": kind, "payload": payload}
        return msgspec.json.encode(line) + b"\n"

    def step(self):
        yield from super().step()
        item = {"type": "CommandExecution", "aggregated_output": self.words(2800), "exit_code": 0}
        yield self.line("event_msg", type="item_completed", item=item)

    def fork(self, parent):
        """Its first lines: the parent's, under new timestamps."""
        self.at, self.cached, self.total = parent.at + timedelta(seconds=5), parent.cached, parent.total
        yield self.line("session_meta", id=self.id, forked_from_id=parent.id, cwd=self.project)
        yield from (self.write(*line) for line in parent.history)


SHAPES = {"claude": Session, "codex": Rollout, "codex-forks": ForkingRollout}


def make_tree(shape, size, seed):
    """An agent's folder of at least `size` bytes.

    One Claude Code log in twenty resumes the one before, and one forking rollout in four forks it.
    """
    root = CACHE / f"{shape}-{size}-{seed}"
    if (root / "done").exists():
        return root
    rng = random.Random(seed)
    text = "".join(path.read_text() for path in sorted(Path(json.__file__).parents[1].glob("[a-d]*.py")))
    lines, session = [], None
    while size > 0:
        before, session = session, SHAPES[shape](rng, text, f"/home/user/project{rng.randrange(12)}")
        chance = rng.random()
        lines = lines if chance < 0.05 and shape == "claude" else []
        if before and chance < 0.25 and shape == "codex-forks":
            lines = list(session.fork(before))
        lines += [line for _ in range(1 + int(rng.expovariate(1 / 62))) for line in session.step()]
        path = root / "projects" / session.project.replace("/", "-") / f"{session.id}.jsonl"
        if shape != "claude":
            path = root / f"sessions/{session.at:%Y/%m/%d}/rollout-{session.id}.jsonl"
        path.parent.mkdir(parents=True, exist_ok=True)
        size -= path.write_bytes(b"".join(lines))
    (root / "done").touch()
    return root


def make_csv():
    path = CACHE / f"usage-{CSV_ROWS}.csv"
    if not path.exists():
        duckdb.execute(f"""COPY (
            SELECT strftime(TIMESTAMP '2026-01-01' + to_seconds(i * 3), '%Y-%m-%dT%H:%M:%SZ') AS timestamp,
                {[*MODELS, "gpt-5", "gpt-5-mini", "gemini-2.5-pro"]}[1 + (hash(i) % 6)::INT] AS model,
                hash(i, 1) % 30000 AS input, hash(i, 2) % 200000 AS cache_read, hash(i, 3) % 2000 AS output
            FROM range({CSV_ROWS}) rows(i)) TO '{path}.part' (FORMAT csv)""")
        Path(f"{path}.part").rename(path)
    return path


def make_overlapping_csvs():
    """Two exports of a million rows, which share half of them."""
    paths = [CACHE / f"overlap-{name}.csv" for name in "ab"]
    for start, path in zip((0, 500_000), paths, strict=True):
        if not path.exists():
            with make_csv().open() as rows:
                path.write_text(next(rows) + "".join(islice(rows, start, start + 1_000_000)))
    return paths


def time_prompts():
    """Prose from Python's own help, up to nearly the limit."""
    text, path = "".join(topics.values()), CACHE / "prompt.md"
    for size in (4_000, 40_000, 400_000, 3_900_000):
        path.write_text("".join(islice(cycle(text), size)), encoding="ascii", errors="replace")
        wall, cpu, answer = run([COSTBOOK[0], "prompt", "--json", path], CACHE)
        print(f"{f'{size // 1000:,} KB':21}{'costbook prompt':18}{wall:7.3f}{cpu:7.2f}{answer['tokens']:34,}")


def install_ccusage():
    """Its native binary, which spares it the start of Node."""
    folder = CACHE / "ccusage"
    if not (folder / "node_modules").exists():
        subprocess.run(["npm", "install", "--silent", "--prefix", folder, "ccusage@20.0.24"], check=True)
    binary = next(folder.glob("node_modules/@ccusage/*/bin/ccusage"))
    binary.chmod(0o755)
    return binary


def environment(tree):
    """No logs but the tree's, and compiled modules kept as they are in an installed package."""
    folders = {
        "HOME": CACHE,
        "CODEX_HOME": tree,
        "CLAUDE_CONFIG_DIR": tree,
        "PYTHONPYCACHEPREFIX": CACHE / "pyc",
    }
    return os.environ | folders | {"PYTHONDONTWRITEBYTECODE": ""}


def run(command, tree):
    """Wall and CPU seconds, and the JSON that it printed."""
    before, start = os.times(), time.perf_counter()
    printed = subprocess.run(command, env=environment(tree), check=True, stdout=subprocess.PIPE).stdout
    wall, after = time.perf_counter() - start, os.times()
    return wall, sum(after[2:4]) - sum(before[2:4]), json.loads(printed)


def peak_megabytes(command, tree):
    """The resident memory of a process and its children together, sampled in a run of its own. Linux only."""
    peak = 0
    with subprocess.Popen(command, env=environment(tree), stdout=subprocess.DEVNULL) as process:
        while process.poll() is None:
            try:
                family = [
                    process.pid,
                    *Path(f"/proc/{process.pid}/task/{process.pid}/children").read_text().split(),
                ]
                peak = max(
                    peak, sum(int(Path(f"/proc/{pid}/statm").read_text().split()[1]) for pid in family)
                )
            except OSError:
                continue
            time.sleep(0.002)
    return peak * os.sysconf("SC_PAGE_SIZE") / 1e6


def race(title, tree, commands, rounds):
    """The commands take turns, and each keeps its best time."""
    runs = [{name: run(command, tree) for name, command in commands.items()} for _ in range(rounds)]
    best = {name: min((each[name] for each in runs), key=lambda result: result[0]) for name in commands}
    for name, (wall, cpu, answer) in best.items():
        ratio = f"{best['ccusage'][0] / wall:.2f}x" if "ccusage" in best else ""
        tokens, usd = (
            (
                answer["totals"]["totalTokens"],
                answer["totals"].get("totalCost") or answer["totals"]["costUSD"],
            )
            if name == "ccusage"
            else (answer["tokens"]["total"], answer["usd"])
        )
        memory = peak_megabytes(commands[name], tree)
        print(
            f"{title:21}{name:18}{wall:7.3f}{cpu:7.2f}{memory:6.0f}{ratio:>8}{tokens:20,}{usd:16,.2f}",
            flush=True,
        )


def main(gigabytes="1", seed="1"):
    CACHE.mkdir(parents=True, exist_ok=True)
    ccusage, large = install_ccusage(), int(float(gigabytes) * 2**30)
    print(
        f"{'input':21}{'command':18}{'wall s':>7}{'CPU s':>7}{'MB':>6}{'speed':>8}{'tokens':>20}{'USD':>16}"
    )
    for shape, size in (*((shape, large) for shape in SHAPES), ("claude", 5 << 20)):
        commands = {
            "ccusage": [ccusage, shape.partition("-")[0], "daily", "--offline", "--json", "-z", "UTC"],
            "costbook": COSTBOOK,
            "costbook --waste": [*COSTBOOK, "--waste"],
        }
        race(f"{shape} {size >> 20} MB", make_tree(shape, size, int(seed)), commands, rounds=5)
    for shape, size in (("claude", 5 << 20), ("claude", large)):
        page = {"costbook --html": [*COSTBOOK, "--html", CACHE / "audit.html"]}
        race(f"{shape} {size >> 20} MB", make_tree(shape, size, int(seed)), page, rounds=3)
    race("10M CSV rows", CACHE, {"costbook": [*COSTBOOK, make_csv()]}, rounds=1)
    race("2 CSVs, overlap", CACHE, {"costbook": [*COSTBOOK, *make_overlapping_csvs()]}, rounds=1)
    time_prompts()


if __name__ == "__main__":
    main(*sys.argv[1:])
