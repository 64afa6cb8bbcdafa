import json
from decimal import Decimal

import pytest

from costbook.audit import log_sums
from costbook.usage import codex
from costbook.usage.logs import read_if_log, read_log
from tests.audit.made_logs import NOON, OPUS, event, response, result, rollout, write


def test_the_fullest_copy_of_a_streamed_response_counts(audit, tmp_path):
    log = write(tmp_path / "a.jsonl", *(response("m", output, input=7) for output in (4, 4, 210)))
    assert (audit(log)["tokens"]["output"], audit(log)["tokens"]["input"]) == (210, 7)


def test_one_message_id_counts_once_without_a_request_id(audit, tmp_path):
    log = write(tmp_path / "a.jsonl", response("m", 70), response("m", 70, at="2025-12-01T12:00:02Z"))
    assert audit(log)["tokens"]["output"] == 70


@pytest.mark.parametrize(
    ("line", "separators"),
    [
        (response("m", 1000), (", ", ": ")),
        (response("m", 1000.0, input="0"), (",", ":")),
        (response("m", 1000, requestId=""), (",", ":")),
        (response("m", 1000, usage={"speed": None, "service_tier": None}), (",", ":")),
        (response("m", 1000, read=None, write=None, usage={"cache_creation": None}), (",", ":")),
        (response("m", 1000, slug="half an emoji \ud83d"), (",", ":")),
    ],
)
def test_lines_in_unusual_forms_are_priced(audit, tmp_path, line, separators):
    assert audit(write(tmp_path / "a.jsonl", line, separators=separators))["usd"] == Decimal("0.015")


def test_batch_halves_the_cost_and_searches_are_shown_as_left_out(audit, tmp_path):
    usage = {"service_tier": "batch", "server_tool_use": {"web_search_requests": 10}}
    report = audit(write(tmp_path / "a.jsonl", response("m", 1000, usage=usage, at="2026-12-25T10:00:00Z")))
    assert report["usd"] == Decimal("0.0075")
    assert report["unpriced_charges"] == [{"charge": "web searches", "count": 10}]


def test_cache_writes_pay_the_rate_of_their_lifetime(audit, tmp_path):
    short = response("a", 500, input=5, write=12000, at="2025-11-01T10:00:00Z")
    split = {"cache_creation": {"ephemeral_5m_input_tokens": 60000, "ephemeral_1h_input_tokens": 40000}}
    mixed = response("b", write=100000, usage=split, model=OPUS, at="2026-12-25T10:00:00Z")
    report = audit(write(tmp_path / "a.jsonl", short, mixed))
    assert [row["usd"] for row in report["rows"]] == [Decimal("0.052515"), Decimal("0.775")]
    assert (report["tokens"]["cache_write"], report["cache_write_1h_tokens"]) == (112000, 40000)


def test_a_compaction_and_an_advisor_are_extra_and_the_advisor_has_its_own_model(audit, tmp_path):
    steps = [
        {"type": "message", "output_tokens": 1000},
        {"type": "compaction", "output_tokens": 200},
        {"type": "advisor_message", "model": OPUS, "output_tokens": 2000},
    ]
    log = write(tmp_path / "a.jsonl", *[response("m", 1000, usage={"iterations": steps})] * 2)
    assert [row["usd"] for row in audit(log, "--by", "model")["rows"]] == [Decimal("0.05"), Decimal("0.018")]


def test_subagents_count_once_whether_embedded_or_in_their_own_file(audit, tmp_path):
    def progress(line):
        return {"type": "progress", "sessionId": "s", "timestamp": NOON, "data": {"message": line}}

    write(tmp_path / "s.jsonl", response("a", 1), progress(response("b", 5)), progress(response("c", 100)))
    write(
        tmp_path / "s/subagents/workflows/r/agent-1.jsonl", response("b", 20, isSidechain=True, agentId="1")
    )
    report = audit(tmp_path)
    assert (report["tokens"]["output"], report["copies_dropped"], report["unfinished_responses"]) == (
        121,
        1,
        2,
    )


def test_a_resumed_log_is_charged_only_for_what_it_added(audit, tmp_path):
    write(tmp_path / "z-first.jsonl", response("a", 100))
    write(tmp_path / "a-resumed.jsonl", response("a", 100), response("b", 7, at="2025-12-02T09:00:00Z"))
    rows = audit(tmp_path, tmp_path / "z-first.jsonl", "--by", "log")["rows"]
    assert [(row["log"][-11:], row["tokens"]["output"]) for row in rows] == [
        ("first.jsonl", 100),
        ("sumed.jsonl", 7),
    ]


def test_damaged_lines_are_skipped_counted_and_reported(audit, run_audit, tmp_path):
    cut_result = json.dumps(result("t", "x" * 5000), separators=(",", ":"))[:4000]
    glued = cut_result + json.dumps(response("glued", 1000))
    bad = ["not json", response("neg", -5), response("undated", 9, at="soon"), cut_result, glued, "[1]"]
    log = write(tmp_path / "a.jsonl", bad[0], response("a", 10), "", *bad[1:], response("b", 5))
    with log.open("a") as file:
        file.write(json.dumps(response("c", 1000))[:-30])
    for options in ([], ["--waste"]):
        report = audit(log, *options)
        assert (report["tokens"]["output"], report["skipped_lines"]) == (15, 7)
    assert "a.jsonl, line 1: not valid JSON (and 6 more)" in run_audit(log).out


def test_a_log_with_only_damaged_usage_has_no_cost(audit, tmp_path):
    assert audit(write(tmp_path / "a.jsonl", response("m", "many")))["usd"] is None


def test_requests_in_one_quarter_hour_each_pay_their_own_long_context_rate(audit, tmp_path):
    lines = [
        response(str(size), 1000, input=size, model="gpt-5.5", at="2026-12-25T10:00:00Z")
        for size in (272000, 272001)
    ]
    assert audit(write(tmp_path / "a.jsonl", *lines))["usd"] == Decimal("1.39") + Decimal("2.76501")


def test_many_processes_give_the_same_report(audit, tmp_path, monkeypatch):
    for n in range(9):
        lines = (
            response(f"m{i}", i, read=i, write=5, tools=[(f"t{i}", "ls")]) for i in range(n * 3, n * 3 + 5)
        )
        write(tmp_path / f"{n}.jsonl", *lines, result(f"t{n * 3 + 3}", error=True))
    alone = audit(tmp_path, "--waste", "--by", "log")
    monkeypatch.setattr(log_sums, "PARALLEL_BYTES", 0)
    assert audit(tmp_path, "--waste", "--by", "log") == alone
    assert alone["tokens"]["output"] == sum(range(29))


PARENT = [(10, 100, 50), (20, 200, 50)]
REPLAY = [(100, 100, 50), (100, 200, 50)]


def test_a_codex_fork_counts_only_what_it_added(audit, tmp_path):
    write(tmp_path / "b.jsonl", *rollout("parent", PARENT))
    write(tmp_path / "a.jsonl", *rollout("fork", [*REPLAY, (110, 200, 50)], 100, forked_from_id="parent"))
    assert [row["tokens"]["total"] for row in audit(tmp_path, "--by", "log")["rows"]] == [400, 250]


@pytest.mark.parametrize("parent_kept", [True, False])
@pytest.mark.parametrize("replay", [REPLAY, []])
def test_sibling_forks_with_equal_counts_both_count(audit, tmp_path, parent_kept, replay):
    if parent_kept:
        write(tmp_path / "parent.jsonl", *rollout("parent", PARENT))
    source = {"subagent": {"thread_spawn": {"parent_thread_id": "parent"}}}
    for name in "ab":
        write(tmp_path / f"{name}.jsonl", *rollout(name, [*replay, (110, 300, 30)], 100, source=source))
    report = audit(tmp_path)
    assert report["tokens"]["total"] == 660 + (400 if parent_kept or replay else 0)
    assert bool(report["notes"]) != parent_kept


def test_codex_reasoning_is_inside_output_and_a_still_total_is_no_call(audit, tmp_path):
    counts = {"input_tokens": 9000, "cached_input_tokens": 8000, "cache_write_input_tokens": 600}
    counts |= {"output_tokens": 300, "reasoning_output_tokens": 80}
    line = event(
        5, "event_msg", type="token_count", info={"total_token_usage": counts, "last_token_usage": counts}
    )
    more = event(
        9, "event_msg", type="token_count", info={"total_token_usage": counts | {"input_tokens": 9001}}
    )
    for folder in ("sessions", "archived_sessions"):
        write(tmp_path / folder / "rollout.jsonl", *rollout("s", []), line, line, more)
    expected = {"input": 401, "cache_read": 8000, "cache_write": 600, "output": 300, "reasoning": 0}
    assert audit(tmp_path)["tokens"] == {**expected, "total": 9301}


def test_damaged_codex_lines_are_counted_whatever_their_kind(audit, tmp_path):
    *start, first, second = (
        json.dumps(line, separators=(",", ":")) for line in rollout("s", [(1, 0, 7), (2, 0, 100)])
    )
    said = json.dumps(event(1, "response_item", type="message", text="x" * 99), separators=(",", ":"))
    log = write(tmp_path / "a.jsonl", *start, said, said[:-9], first, said[:-9] + second, "\0\0")
    for options in ([], ["--waste"]):
        report = audit(log, *options)
        assert (report["tokens"]["output"], report["skipped_lines"]) == (7, 3)
        assert report["skipped"][0]["first_line"] == 4


def test_calls_out_of_order_fall_on_their_own_days(audit, tmp_path):
    times = ["2025-12-02T00:00:00Z", "2025-12-01T23:59:59.9Z", "2025-12-02T01:10:00+01:00"]
    log = write(tmp_path / "a.jsonl", *(response(at, 10**n, at=at) for n, at in enumerate(times)))
    assert [row["tokens"]["output"] for row in audit(log)["rows"]] == [10, 101]


def test_a_log_names_its_session_when_read_without_tools(tmp_path):
    assert read_if_log(str(write(tmp_path / "a.jsonl", response("m", 1))), tools=False).session_id == "s"


def test_codex_tool_calls(tmp_path):
    outputs = [
        "Wall time: 1 seconds\nProcess exited with code 2\nOutput:\nno",
        "Exit code: 0\nOutput:\nExit code: 1",
        json.dumps({"output": "no", "metadata": {"exit_code": 1}}),
    ]
    arguments = json.dumps({"command": ["bash", "-lc", "pytest -q"]})
    lines = rollout("s", [])
    for n, output in enumerate(outputs):
        lines.append(
            event(1, "response_item", type="function_call", name="shell", call_id=str(n), arguments=arguments)
        )
        lines.append(event(2, "response_item", type="function_call_output", call_id=str(n), output=output))
    tools = read_log(write(tmp_path / "a.jsonl", *lines)).tool_calls
    assert [(tool.command, tool.failed) for tool in tools] == [
        ("pytest -q", failed) for failed in (True, False, True)
    ]


@pytest.mark.parametrize("indent", [None, 2])
def test_a_gemini_chat_as_one_document(audit, tmp_path, indent):
    tokens = {"input": 100, "output": 20, "cached": 60, "thoughts": 7, "tool": 3}
    message = {"id": "1", "timestamp": NOON, "type": "gemini", "model": "gemini-2.5-pro", "tokens": tokens}
    chat = {"sessionId": "s", "projectHash": "p", "messages": [message, message]}
    write(tmp_path / "app/chats/session.json", json.dumps(chat, indent=indent))
    (row,) = audit(tmp_path, "--by", "project")["rows"]
    assert row["project"] == "app"
    assert row["tokens"] == {
        "input": 43,
        "cache_read": 60,
        "cache_write": 0,
        "output": 20,
        "reasoning": 7,
        "total": 130,
    }


def test_with_no_path_it_reads_the_agents_own_folders(audit, run_audit, tmp_path, monkeypatch):
    monkeypatch.setenv("HOME", str(tmp_path))
    assert ".claude/projects" in run_audit().err
    write(tmp_path / ".claude/projects/p/a.jsonl", response("a", 1))
    write(tmp_path / ".config/claude/projects/p/b.jsonl", response("b", 10))
    write(tmp_path / ".codex/archived_sessions/r.jsonl", *rollout("s", [(1, 0, 100)]))
    chat = {"id": "g", "timestamp": NOON, "type": "gemini", "tokens": {"output": 1000}}
    write(tmp_path / ".gemini/tmp/p/chats/c.jsonl", chat)
    assert audit()["tokens"]["output"] == 1111
    monkeypatch.setenv(
        "CLAUDE_CONFIG_DIR", str(write(tmp_path / "own/projects/c.jsonl", response("c", 5)).parents[1])
    )
    monkeypatch.setenv("CODEX_HOME", str(tmp_path / "none"))
    assert audit()["tokens"]["output"] == 1005


def test_a_damaged_line_that_names_the_codex_model_is_counted(audit, tmp_path):
    start, context, call = rollout("s", [(1, 0, 7)])
    report = audit(write(tmp_path / "a.jsonl", start, context | {"timestamp": "soon"}, call))
    assert (report["usd"], report["skipped"][0]["first_line"]) == (None, 2)


@pytest.mark.parametrize("at", ["0001-01-01T00:00:00+01:00", "9999-12-31T23:59:59Z", None])
def test_a_call_at_no_likely_time_is_skipped(audit, tmp_path, at):
    *start, call = rollout("s", [(1, 0, 7), (2, 0, 100)])
    write(tmp_path / "a.jsonl", *start, call | {"timestamp": at})
    write(tmp_path / "b.jsonl", response("a", 1), response("b", 100, at=at))
    report = audit(tmp_path)
    assert (report["tokens"]["output"], report["skipped_lines"]) == (8, 2)


def test_numbered_codex_lines_give_the_same_calls_when_skimmed(tmp_path):
    lines = []
    for line in rollout("s", [(second, 10, second) for second in range(1, 400)]):
        lines.append(line)
        lines.append(event(0, "response_item", type="message", text='"token_count"' * (len(lines) % 300)))
        lines.append(event(0, "event_msg", type="item_completed", item={"output": "x" * 2000}))
    numbered = [{"timestamp": line["timestamp"], "ordinal": n} | line for n, line in enumerate(lines)]
    log = write(tmp_path / "a.jsonl", *numbered)
    assert len(codex.skim(log.read_bytes().splitlines(keepends=True))) < len(lines) * 0.35
    assert read_if_log(str(log), tools=False).calls == read_log(log).calls
    assert len(read_log(log).calls) == 399


def test_a_fork_of_a_fork_counts_only_what_it_added(audit, tmp_path):
    write(tmp_path / "c.jsonl", *rollout("parent", PARENT))
    write(tmp_path / "b.jsonl", *rollout("fork", [*REPLAY, (110, 200, 50)], 100, forked_from_id="parent"))
    calls = [(200, 100, 50), (200, 200, 50), (200, 200, 50), (210, 5, 5)]
    for name in ("a.jsonl", "archived/a.jsonl"):
        write(tmp_path / name, *rollout("last", calls, 200, forked_from_id="fork"))
    assert [row["tokens"]["total"] for row in audit(tmp_path, "--by", "log")["rows"]] == [400, 250, 10]


def test_unrelated_codex_sessions_with_equal_counts_both_count(audit, tmp_path):
    for name in "ab":
        write(tmp_path / f"{name}.jsonl", *rollout(name, PARENT))
    assert audit(tmp_path)["tokens"]["total"] == 800


def test_codex_calls_pay_the_tier_of_the_latest_settings(audit, tmp_path):
    start, context, *calls = rollout("s", [(second, 0, 1000) for second in range(4)])
    lines = [start, context, calls[0]]
    for tier, call in zip(
        [{"service_tier": "priority"}, {"service_tier": "fast"}, {}], calls[1:], strict=True
    ):
        settings = {"model": "gpt-5", "developer_instructions": "x" * 3000, **tier}
        lines += [event(0, "event_msg", type="thread_settings_applied", thread_settings=settings), call]
    log = write(tmp_path / "a.jsonl", *(line | {"timestamp": "2026-12-25T10:00:00Z"} for line in lines))
    for options in ([], ["--waste"]):
        assert audit(log, *options)["usd"] == 2 * Decimal("0.01") + 2 * Decimal("0.02")


def test_a_codex_compaction_counts_once_whether_or_not_the_running_total_has_it(audit, tmp_path):
    def record(response, input):
        return event(5, "token_usage_record", response_id=response, usage={"input_tokens": input})

    def compacted(response):
        return event(5, "compacted", compaction_response_id=response)

    *start, first, local = rollout("s", [(1, 1, 0), (2, 20, 0)])
    history = [record("a", 1), first, record("b", 20), local, compacted("b")]
    history += [record("remote", 300), compacted("remote"), local, compacted("remote")]
    write(tmp_path / "a.jsonl", *start, *history)
    write(tmp_path / "b.jsonl", *rollout("fork", [], forked_from_id="s"), *history)
    report = audit(tmp_path)
    assert (report["tokens"]["total"], report["calls"]) == (321, 3)
