"""Tables of usage, summed inside DuckDB so that ten million rows never become Python objects."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence
from contextlib import contextmanager
from datetime import UTC, date, datetime, timedelta, tzinfo
from itertools import chain, count
from math import gcd
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple

import duckdb

from costbook.errors import InputError
from costbook.files.duck import connect, literal
from costbook.pricing.moments import DAY, DAY_MINUTES, EPOCH, WEEK_MINUTES
from costbook.pricing.pricer import NoPrice, Pricer
from costbook.usage.layouts import EXTRAS
from costbook.usage.log import Skipped
from costbook.usage.record import Tokens
from costbook.usage.sheet import Sheet
from costbook.usage.sheet_copies import with_copies_marked
from costbook.usage.sheet_rows import METERS, WRONG_TOTAL, Rows, typed_rows
from costbook.usage.sheet_view import SheetView
from costbook.usage.sums import ERRORED, Grain, UsageSum


class SheetSums(NamedTuple):
    path: str
    layout: str
    sums: list[UsageSum]
    copies: int
    """Rows left out because another file, or another row with the same id, has the same call."""
    skipped: Skipped
    unread_columns: list[str]


def sum_sheets(
    sheets: Sequence[Sheet], grain: Grain, counted_ids: Collection[str], day_first: bool | None
) -> Iterator[SheetSums]:
    """`counted_ids` are of calls that a log already gave."""
    by_layout: defaultdict[str, defaultdict[object, list[Sheet]]] = defaultdict(lambda: defaultdict(list))
    for sheet in sheets:
        header = sheet.encoding, sheet.separator, sheet.header_line, *sheet.names
        by_layout[sheet.layout.name][header].append(sheet)
    for by_header in by_layout.values():
        with TemporaryDirectory(prefix="costbook-") as scratch, _connect(scratch) as db:
            views, numbers = [], count()
            for alike in by_header.values():
                with _blaming(alike):
                    view = SheetView(db, {next(numbers): sheet for sheet in alike}, Path(scratch))
                    views.append((view, typed_rows(view, day_first)))
            every = list(chain(*by_header.values()))
            with _blaming(every):
                parts = [rows for _, rows in views]
                has_ids = any(part.has_ids for part in parts)
                query = " UNION ALL ".join(part.query for part in parts)
                ids = counted_ids if has_ids else ()
                query = with_copies_marked(db, query, has_ids or len(every) > 1, ids, Path(scratch))
                groups = _groups(db, query, {pair for part in parts for pair in part.rated}, grain)
            for view, rows in views:
                malformed = dict(view.malformed())
                for number, sheet in view.sheets.items():
                    yield _result(sheet, rows, groups[number], malformed.get(number, Skipped()), grain.zone)


@contextmanager
def _blaming(sheets: Sequence[Sheet]) -> Iterator[None]:
    try:
        yield
    except duckdb.Error as error:
        cause = str(error).partition("\n")[0].partition(": ")[2]
        where = " or ".join(str(sheet.path) for sheet in sheets[:5])
        raise InputError(where, f"cannot be read as a table ({cause})") from None


def _connect(scratch: str) -> duckdb.DuckDBPyConnection:
    db = connect()
    db.execute(f"SET preserve_insertion_order = false; SET temp_directory = {literal(scratch)}")
    # The planner takes a CSV to be tiny, and would hold all of it as the small side of a join.
    db.execute("SET memory_limit = '2GB'; SET disabled_optimizers = 'build_side_probe_side'")
    db.execute(Path(__file__).with_name("cells.sql").read_text(encoding="utf-8"))
    return db


def _groups(
    db: duckdb.DuckDBPyConnection, rows: str, rated: Iterable[tuple[str | None, str]], grain: Grain
) -> defaultdict[int, list[dict[str, Any]]]:
    """For each sheet, its rows summed as far as days, rate cards and causes allow."""
    steps, changing, slot = _rate_changes(grain.pricer, rated)
    prompt = "if(abs(calls) = 1 AND one_prompt, total - output - reasoning, least_prompt)"
    minute = f"(millis // 60000 % {DAY_MINUTES})"
    keys = [
        "sheet, has_usage, bad_place, copy, model, service_tier, project, errored, unpriceable",
        "calls = -1 AND call_id IS NULL AS needs_clock",
        f"millis // {DAY * 1000} AS utc_day",
        f"{_band(minute, _midnights(grain.zone))} AS side_of_midnight",
        f"{_band(prompt, steps | set(grain.steps))} AS prompt_band",
        f"if(model IN ({', '.join(map(literal, changing)) or 'NULL'}), {minute} // {slot}, 0) AS slot",
    ]
    sums = [
        *(f"sum({name}) AS {name}" for name in (*METERS, *EXTRAS)),
        f"min(millis) AS millis, max({prompt}) AS prompt, sum(abs(calls)) AS calls",
        f"max(millis % {DAY * 1000}) > 0 AS timed, count(*) AS row_count, min(bad_value) AS bad_value",
    ]
    result = db.execute(f"SELECT {', '.join(keys + sums)} FROM ({rows}) GROUP BY ALL")
    names = [column[0] for column in result.description]
    groups = defaultdict(list)
    for values in result.fetchall():
        # Left out here, because DuckDB would parse each cell again for a WHERE.
        if values[1]:
            groups[values[0]].append(dict(zip(names, values, strict=True)))
    return groups


def _rate_changes(pricer: Pricer, rated: Iterable[tuple[str | None, str]]) -> tuple[set[int], set[str], int]:
    """The prompt sizes that change a rate, the models whose rate changes within a day, and how often."""
    steps: set[int] = set()
    changing, slot = set(), DAY_MINUTES
    for model, service_tier in rated:
        try:
            changes, periods = pricer.timeline(model or "", service_tier)
        except NoPrice:
            continue
        steps.update(*(period.steps for period in periods))
        minutes = {int(change % DAY // 60) for change in changes if change != float("inf")}
        for week in {period.week for period in periods if period.week}:
            minutes.update(at % DAY_MINUTES for at in range(WEEK_MINUTES) if week[at] != week[at - 1])
        if model and any(minutes):
            changing.add(model)
            slot = gcd(slot, *minutes)
    return steps, changing, slot


def _midnights(zone: tzinfo | None) -> set[int]:
    """The minutes of the UTC day at which a day has begun, or will begin, in that zone."""
    moments = (datetime(year, month, 1, tzinfo=UTC) for year in range(2015, 2040) for month in range(1, 13))
    offsets = {moment.astimezone(zone).utcoffset() or timedelta() for moment in moments}
    return {-offset // timedelta(minutes=1) % DAY_MINUTES for offset in offsets} - {0}


def _band(value: str, edges: Iterable[int]) -> str:
    return " + ".join(f"({value} >= {edge})::INT" for edge in edges) or "0::INT"


def _result(
    sheet: Sheet, rows: Rows, groups: list[dict[str, Any]], skipped: Skipped, zone: tzinfo | None
) -> SheetSums:
    for group in sorted((g for g in groups if g["bad_place"] is not None), key=lambda g: g["bad_value"]):
        line, cause = (None, "") if skipped.count else _fault(sheet, group["bad_place"], group["bad_value"])
        skipped.add(line, cause, group["row_count"])
    sound = [group for group in groups if group["bad_place"] is None]
    if skipped.count > 2 * sum(group["row_count"] for group in sound):
        cause = f"{skipped.first_cause}; {skipped.count:,} of its rows cannot be read"
        raise InputError(sheet.path, cause, skipped.first_line)
    # A column that is always midnight holds days, not times.
    timed = any(group["timed"] for group in sound)
    sums = [_sum(group, str(sheet.path), timed, zone) for group in sound if not group["copy"]]
    errored = [group for group in sound if group["errored"] and not group["copy"]]
    sums += [_sum(group, str(sheet.path), timed, zone, ERRORED) for group in errored]
    copies = sum(group["row_count"] for group in sound if group["copy"])
    return SheetSums(str(sheet.path), sheet.layout.name, sums, copies, skipped, rows.unread_columns)


def _fault(sheet: Sheet, place: int, value: str) -> tuple[int | None, str]:
    if place == WRONG_TOTAL:
        return None, f"a row's token columns do not add up to its total of {value}"
    if not value and sheet.encoding == "jsonl":
        return None, "a line is not valid JSON, or has no date"
    return sheet.line_of(value, place), f"cannot read {value[:60]!r} in the column {sheet.names[place]!r}"


def _sum(
    group: dict[str, Any], log: str, timed: bool, zone: tzinfo | None, waste: str | None = None
) -> UsageSum:
    moment = EPOCH + timedelta(milliseconds=group["millis"])
    at: date = moment if timed else moment.date()
    totals = group["needs_clock"] and not timed
    return UsageSum(
        at,
        group["model"],
        Tokens(*(group[meter] for meter in METERS)),
        group["service_tier"],
        single_request=False,
        day=moment.astimezone(zone).date() if timed else at,
        prompt=0 if totals else group["prompt"],
        calls=None if totals else group["calls"],
        log=log,
        project=group["project"],
        unpriceable=group["unpriceable"],
        extras={label: group[name] for name, label in EXTRAS.items() if group[name]},
        waste=waste,
    )
