"""Finding the rows that repeat a call which is counted elsewhere."""

import glob
from collections.abc import Collection
from pathlib import Path

from duckdb import DuckDBPyConnection

from costbook.files.duck import literal
from costbook.usage.sheet_rows import METERS

# To the minute, because a spreadsheet drops the seconds. An account's later, larger row replaces its earlier.
_IDENTITY = f"""if(call_id IS NOT NULL, hash(call_id, model), hash(
    millis // 60000, model, service_tier, project, account, detail,
    if(account IS NULL, hash({", ".join(METERS)}), 0)
))"""

_MINUTE, _HOUR, _DAY = 60_000, 3_600_000, 86_400_000

# Past this, DuckDB sorts and joins on disk. More threads, or the reading of a user's file, would not fit.
_MATCHING_LIMITS = "SET threads = 2; SET memory_limit = '128MB'"


def with_copies_marked(
    db: DuckDBPyConnection, query: str, may_repeat: bool, counted_ids: Collection[str], scratch: Path
) -> str:
    """Adds the column `copy`. Equal rows with no id are separate calls within a sheet, and copies across."""
    tests = ["false"]
    if counted_ids:
        ids = literal("\n".join(counted_ids))
        tests.append(f"(call_id IN (SELECT unnest(string_split({ids}, chr(10))))) IS TRUE")
    if may_repeat:
        # Parsing the cells is the slow part, so it is done once.
        typed = scratch / "typed.parquet"
        db.execute(f"""COPY (SELECT *, {_IDENTITY} AS identity FROM ({query}))
            TO {literal(str(typed))} (DICTIONARY_SIZE_LIMIT 1024, ROW_GROUP_SIZE 32768)""")
        query = f"SELECT *, file_row_number AS place FROM read_parquet({literal(glob.escape(str(typed)))})"
        db.execute(_MATCHING_LIMITS)
        rows, widths = _with_widths(db, query)
        _list_copies(db, rows)
        for width in widths[1:]:
            _list_covered(db, rows, width)
        tests.append("place IN (FROM copies)")
    return f"SELECT *, {' OR '.join(tests)} AS copy FROM ({query})"


def _with_widths(db: DuckDBPyConnection, rows: str) -> tuple[str, list[int]]:
    """Adds `width`: the milliseconds that an account's row sums, which are the same through one export."""
    widths = db.execute(f"""
        SELECT sheet, min(if(millis % {_DAY} = 0, {_DAY}, if(millis % {_HOUR} = 0, {_HOUR}, {_MINUTE})))
        FROM ({rows}) WHERE account IS NOT NULL AND millis IS NOT NULL GROUP BY sheet""").fetchall()
    cases = " ".join(f"WHEN sheet = {sheet} THEN {width}" for sheet, width in widths)
    width = f"CASE WHEN account IS NULL THEN NULL {cases} END"
    return (
        f"SELECT * REPLACE (hash(identity, {width}) AS identity), {width} AS width FROM ({rows})",
        sorted({width for _, width in widths}),
    )


def _list_copies(db: DuckDBPyConnection, rows: str) -> None:
    """The nth of a sheet's equal rows pairs with the nth of another's, and the largest of those counts."""
    db.execute(f"""
        CREATE TABLE repeated AS SELECT identity FROM ({rows})
        GROUP BY identity HAVING count(call_id) > 1 OR min(sheet) < max(sheet);
        CREATE TABLE turns AS SELECT place, identity, bad_place, total, sheet, if(call_id IS NOT NULL, 0,
            row_number() OVER (PARTITION BY identity, sheet, bad_place ORDER BY total DESC)) AS turn
        FROM ({rows}) SEMI JOIN repeated USING (identity);
        DROP TABLE repeated;
        CREATE TABLE copies AS SELECT place FROM turns
        QUALIFY row_number() OVER (PARTITION BY identity, turn, bad_place ORDER BY total DESC, sheet) > 1;
        DROP TABLE turns""")


def _list_covered(db: DuckDBPyConnection, rows: str, width: int) -> None:
    """A day's row and the rows of its hours are the same usage. The larger sum is the later, and counts."""
    db.execute(f"""INSERT INTO copies SELECT place FROM ({rows})
        WHERE width <= {width} AND bad_place IS NULL AND place NOT IN (FROM copies)
        WINDOW period AS (PARTITION BY millis // {width}, model, service_tier, project, account, detail)
        QUALIFY (width = {width}) != (
            sum(total) FILTER (width = {width}) OVER period > sum(total) FILTER (width < {width}) OVER period
        )""")
