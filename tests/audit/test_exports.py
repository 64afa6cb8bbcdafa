import json
import random
from datetime import UTC, datetime, timedelta
from decimal import Decimal
from zoneinfo import ZoneInfo

import pyarrow as pa
import pyarrow.parquet as pq
import pytest

from tests.audit.made_logs import SONNET, response, write

ANTHROPIC = (
    "usage_date_utc,model_version,api_key,workspace,usage_type,context_window,usage_input_tokens_no_cache,"
    "usage_input_tokens_cache_write_5m,usage_input_tokens_cache_write_1h,usage_input_tokens_cache_read,"
    "usage_output_tokens,web_search_count"
)
OPENAI = (
    "start_time,end_time,project_id,num_model_requests,model,batch,service_tier,"
    "input_tokens,output_tokens,input_cached_tokens,input_audio_tokens"
)
CURSOR = "Date,Kind,Model,Input (w/ Cache Write),Input (w/o Cache Write),Cache Read,Output,Total Tokens"
PLAIN = "date,model,input,output"


def test_anthropic_sums_pay_a_long_context_rate_only_where_the_row_says_so(audit, book, tmp_path):
    export = write(
        tmp_path / "usage.csv",
        ANTHROPIC,
        f"2025-12-01,{SONNET},key,short,standard,≤ 200k,1000000,0,0,0,0,3",
        f"2025-12-01,{SONNET},key,long,standard,> 200k,1000000,0,0,0,0,0",
        f"2026-12-25,{SONNET},key,cached,batch,≤ 200k,1,20,300,4000,50000,0",
    )
    report = audit(export, "--by", "project")
    cached = {"cache_write": 20, "cache_write_1h": 300, "cache_read": 4000}
    batch = book.cost(SONNET, input=1, output=50000, **cached, service_tier="batch", at="2026-12-25").usd
    assert {row["project"]: row["usd"] for row in report["rows"]} == {"long": 6, "short": 3, "cached": batch}
    assert report["unpriced_charges"] == [{"charge": "web searches", "count": 3}]


def test_a_later_export_replaces_a_part_day_and_a_day_stays_a_day_in_any_zone(audit, tmp_path):
    for name, tokens in (("early", 100), ("late", 250)):
        write(tmp_path / f"{name}.csv", ANTHROPIC, f"2025-12-01,{SONNET},key,w,standard,,{tokens},0,0,0,0,0")
    (row,) = audit(tmp_path, "--timezone", "America/Los_Angeles")["rows"]
    assert (row["day"], row["tokens"]["total"]) == ("2025-12-01", 250)


HOURS = {"2025-12-01 00:00": 100, "2025-12-01 15:00": 20, "2025-12-01 16:00": 3}
MINUTES = {"2025-12-01 15:00": 15, "2025-12-01 15:59": 5}


@pytest.mark.parametrize(
    ("exports", "total"),
    [
        ([{"2025-12-01": 123, "2025-12-02": 4000}, HOURS], 4123),
        ([{"2025-12-01": 500}, HOURS, MINUTES], 500),
        ([{"2025-12-01": 110}, HOURS, MINUTES | {"2025-12-01 15:30": 10}], 133),
        ([MINUTES, {"2025-12-01 16:01": 3}], 23),
    ],
)
def test_exports_by_day_hour_and_minute_count_the_same_usage_once(audit, tmp_path, exports, total):
    for number, export in enumerate(exports):
        rows = [f"{at},{SONNET},key,w,standard,,{tokens},0,0,0,0,0" for at, tokens in export.items()]
        write(tmp_path / f"{number}.csv", ANTHROPIC, *rows)
    write(tmp_path / "other.csv", ANTHROPIC, f"2025-12-01,{SONNET},other key,w,standard,,0,0,0,0,7,0")
    tokens = audit(tmp_path)["tokens"]
    assert (tokens["input"], tokens["output"]) == (total, 7)


def test_openais_12_hour_writes_are_part_of_its_writes_and_pay_their_own_rate(audit, book, tmp_path):
    header = f"{OPENAI},input_cache_write_tokens,input_cache_write_12h_tokens"
    export = write(tmp_path / "usage.csv", header, "1798156800,,p,4,gpt-5.6,,,90000,0,10000,0,70000,50000")
    counts = {"input": 10000, "cache_read": 10000, "cache_write": 20000, "cache_write_12h": 50000}
    report = audit(export, "--compare", SONNET)
    assert report["usd"] == book.cost("gpt-5.6", **counts, at="2026-12-25").usd
    assert (report["tokens"]["cache_write"], report["tokens"]["total"]) == (70000, 90000)
    assert report["other_models"]["costs"][0]["unpriced_tokens"] == 0


def test_openai_input_holds_the_cached_tokens_and_idle_days_are_no_fault(audit, tmp_path):
    export = write(
        tmp_path / "usage.csv",
        OPENAI,
        "1797984000,1798070400,p,40.0,gpt-5,False,default,1000000.0,0.0,800000.0,0.0",
        "1798070400,1798156800,,,,,,,,,",
        "1798156800,1798243200,p,2.0,gpt-5,True,,1000000.0,0.0,0.0,",
        "1798156800,1798243200,p,1.0,gpt-5,,,70.0,0.0,0.0,50.0",
    )
    report = audit(export)
    assert [row["usd"] for row in report["rows"]] == [Decimal("0.35"), Decimal("0.625")]
    assert (report["calls"], report["skipped_lines"]) == (43, 0)
    assert report["unpriced"] == [
        {"model": "gpt-5", "reason": "includes audio or image tokens", "tokens": 70}
    ]


def test_a_cursor_row_is_a_whole_turn_and_must_add_up(audit, tmp_path):
    export = write(
        tmp_path / "events.csv",
        CURSOR,
        "2025-12-01T10:00:00.000Z,Included,claude-4.5-sonnet,0,0,1000000,0,1000000",
        '2025-12-01T11:00:00.000Z,"Errored, No Charge",claude-4.5-sonnet,0,0,0,1000,1000',
        "2025-12-01T12:00:00.000Z,Included,auto,1,1,1,1,5",
    )
    report = audit(export, "--waste")
    assert (report["usd"], *(row["usd"] for row in report["waste"])) == (Decimal("0.315"), Decimal("0.015"))
    assert "do not add up" in report["skipped"][0]["cause"]


def test_a_total_with_no_split_is_unpriced(audit, tmp_path):
    report = audit(write(tmp_path / "old.csv", "Date,Kind,Model,Tokens", "2025-08-20,Included,gpt-5,900"))
    assert (report["usd"], report["unpriced_tokens"]) == (None, 900)


@pytest.mark.parametrize("zone", ["UTC", "Asia/Kathmandu", "America/New_York"])
def test_sums_equal_pricing_each_request_alone_in_every_encoding(audit, book, tmp_path, zone):
    rng, rows, expected = random.Random(1), [], {}
    for _ in range(400):
        start, model = rng.choice(
            [("2026-12-19", "deepseek-v4-pro"), ("2025-06-08", "o3"), ("2026-10-30", "gpt-5.5")]
        )
        at = datetime.fromisoformat(start).replace(tzinfo=UTC) + timedelta(seconds=rng.randrange(4 * 86400))
        counts = {name: rng.randrange(200_000) for name in ("input", "cache_read", "output")}
        rows.append({"timestamp": at, "model": model, **counts})
        day = str(at.astimezone(ZoneInfo(zone)).date())
        expected[day] = expected.get(day, 0) + book.cost(model, at=at, **counts).usd
    pq.write_table(pa.Table.from_pylist(rows), tmp_path / "a[1].parquet")
    write(tmp_path / "a.csv", ",".join(rows[0]), *(",".join(map(str, row.values())) for row in rows))
    write(tmp_path / "it's.jsonl", *(json.dumps(row, default=str) for row in rows))
    lines = (
        response(
            str(n),
            r["output"],
            input=r["input"],
            read=r["cache_read"],
            model=r["model"],
            at=str(r["timestamp"]),
        )
        for n, r in enumerate(rows)
    )
    tables = list(tmp_path.iterdir())
    for paths in (*([table] for table in tables), tables, [write(tmp_path / "log.jsonl", *lines)]):
        assert {row["day"]: row["usd"] for row in audit(*paths, "--timezone", zone)["rows"]} == expected


def test_a_row_with_only_a_day_is_a_total_at_the_peak_rate(audit, tmp_path):
    table = write(
        tmp_path / "a.csv", PLAIN, "2026-12-21,deepseek-v4-pro,100000,0", "2026-12-25,gpt-5.5,1000000,0"
    )
    assert [row["usd"] for row in audit(table)["rows"]] == [Decimal("0.132"), 5]


def test_openais_own_names_include_cached_and_reasoning_tokens(audit, tmp_path):
    header = "date,model,prompt_tokens,cached_tokens,completion_tokens,reasoning_tokens,audio_tokens"
    report = audit(write(tmp_path / "a.csv", header, "2026-01-05,gpt-5,1000,900,300,80,1"))
    assert (report["tokens"]["input"], report["tokens"]["total"]) == (100, 1300)
    assert "not counted: audio_tokens" in report["notes"][0]


def test_equal_rows_are_separate_calls_in_one_file_and_copies_in_two(audit, tmp_path):
    write(tmp_path / "a.csv", PLAIN, *["2026-01-05,gpt-5,10,0"] * 2)
    write(tmp_path / "b.csv", PLAIN, *["2026-01-05,gpt-5,10,0"] * 3, "2026-01-05,gpt-5,1,0")
    assert (audit(tmp_path / "a.csv")["tokens"]["total"], audit(tmp_path)["tokens"]["total"]) == (20, 31)


def test_a_call_in_a_log_and_in_a_table_counts_once(audit, tmp_path):
    write(tmp_path / "a.jsonl", response("m1", 100))
    write(tmp_path / "b.csv", f"{PLAIN},message_id", *(f"2025-12-01,{SONNET},0,100,m{n}" for n in (1, 2, 2)))
    assert audit(tmp_path)["tokens"]["total"] == 200


@pytest.mark.parametrize(
    "lines",
    [
        ["\ufeffDate;Model;Input Tokens;Output Tokens\r", "25.03.2026 17:05;gpt-5;1.234.000;20,0\r", ";;;\r"],
        ["My usage", "", " MODEL \tdate\tinput\toutput", "GPT-5 \t3/25/26 5:05 PM\t1,234,000\t20.00"],
        ["sep=,", PLAIN, '"Mar 25, 2026, 07:05 PM +02:00",gpt-5,1.234E+06,20', ""],
        [PLAIN, "46106.7118055556,gpt-5,1 234 000,20"],
        [f"{PLAIN}\r", "2026-03-25 17:05,gpt-5,1234000,0", "2026-03-25 17:05,gpt-5,0,20\r"],
        [PLAIN, "2026-03-25 05:05 PM,gpt-5,1234000,20"],
        [PLAIN, "2026-03-26T02:05:00+09:00,gpt-5,1234000,20"],
        ["date,time,model,input,output", "2026/03/25,17:05,gpt-5,1234000,20"],
    ],
)
def test_a_table_as_spreadsheets_save_it(audit, tmp_path, lines):
    table = write(tmp_path / "a.csv", *lines)
    # 17:05 UTC is just after midnight in Bangkok, and just before it in Yangon.
    for zone, day in (("Asia/Bangkok", "2026-03-26"), ("Asia/Yangon", "2026-03-25")):
        report = audit(table, "--timezone", zone)
        assert (report["first_day"], report["usd"], report["skipped_lines"]) == (day, Decimal("1.5427"), 0)


def test_an_ambiguous_date_is_refused_unless_the_file_or_the_user_settles_it(audit, run_audit, tmp_path):
    table = write(tmp_path / "a.csv", PLAIN, "03/04/2026,gpt-5,1,1")
    assert "a.csv, line 2: 03/04/2026 could have its day or its month first" in run_audit(table).err
    assert audit(table, "--month-first")["first_day"] == "2026-03-04"
    write(table, PLAIN, "03/04/2026,gpt-5,1,1", "25/04/2026,gpt-5,1,1")
    assert audit(table)["first_day"] == "2026-04-03"


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        ("2026-01-05,gpt-5,lots,1", "cannot read 'lots' in the column 'input'"),
        ("2026-01-05,gpt-5,1.5,1", "cannot read '1.5' in the column 'input'"),
        ("2026-01-05,gpt-5,1,-4", "cannot read '-4' in the column 'output'"),
        ("2026-13-45,gpt-5,1,1", "cannot read '2026-13-45' in the column 'date'"),
        ("2026-01-05,gp", "missing columns"),
    ],
)
def test_a_damaged_row_is_skipped_and_named(audit, tmp_path, row, cause):
    report = audit(write(tmp_path / "a.csv", PLAIN, "2026-01-05,gpt-5,10,1", "", row))
    assert report["tokens"]["total"] == 11
    assert report["skipped"] == [
        {"file": str(tmp_path / "a.csv"), "lines": 1, "first_line": 4, "cause": cause}
    ]


def test_every_row_that_an_open_quote_swallows_is_counted(audit, tmp_path):
    row = "2026-12-01,gpt-5,1,0,note"
    lines = ["date,model,input,output,note", *[row] * 5, row.replace("note", '"note'), "", *[row] * 3]
    report = audit(write(tmp_path / "a.csv", *lines))
    (skipped,) = report["skipped"]
    assert (report["tokens"]["input"], skipped["lines"], skipped["first_line"]) == (5, 4, 7)


def test_files_with_one_header_keep_their_own_faults_and_date_order(audit, tmp_path):
    write(tmp_path / "a.csv", PLAIN, "25/03/2026,gpt-5,1,0", "04/03/2026,gpt-5,10,0")
    write(tmp_path / "b.csv", PLAIN, "03/26/2026,gpt-5,100,0", "04/03/2026,gpt-5,1000,0", "04/0")
    report = audit(tmp_path, "--by", "month")
    assert [row["tokens"]["total"] for row in report["rows"]] == [111, 1000]
    assert [(row["file"][-5:], row["first_line"]) for row in report["skipped"]] == [("b.csv", 4)]


def test_a_damaged_line_of_a_json_table_is_counted(audit, tmp_path):
    row = {"date": "2026-01-05", "model": "gpt-5", "input": 10, "output": 1}
    report = audit(
        write(tmp_path / "a.jsonl", row, "", '{"date": "2026-01-05", "mod', row | {"cache_read": 5})
    )
    assert (report["tokens"]["total"], report["skipped_lines"]) == (27, 1)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "it is empty"),
        (b"name,age\nAda,36\n", "not an agent's log"),
        (b"date,input,output\n", "has no column 'model'"),
        (b"start_time,end_time,amount_value\n1,2,3\n", "cost export"),
        (f"{PLAIN}\n".encode("utf-16"), "save it as UTF-8"),
        (b"PAR1 and no more", "damaged or cut short"),
        (f"{PLAIN}\nsoon,gpt-5,1,1\n".encode(), "line 2: cannot read 'soon'"),
    ],
)
def test_a_file_that_cannot_be_used_is_refused_with_the_cause(run_audit, tmp_path, content, cause):
    (tmp_path / "file").write_bytes(content)
    outcome = run_audit(tmp_path / "file")
    assert (outcome.code, outcome.out) == (1, "")
    assert cause in outcome.err
