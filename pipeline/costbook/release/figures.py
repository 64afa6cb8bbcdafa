"""Looking up one figure in a release, and saying its amount."""

from collections.abc import Collection
from decimal import Decimal
from typing import Any

from costbook.errors import CostbookError, did_you_mean
from costbook.files.jsontext import plain
from costbook.release.book import Book

RESTRICTED = "benchmark_results_restricted"


def amount_text(value: Decimal | None, low: Decimal | None = None, high: Decimal | None = None) -> str:
    """A point, a range or a bound, in words."""
    if low is not None and high is not None:
        ends = f"{plain(low)} to {plain(high)}"
    else:
        ends = "".join(
            f"{word} {plain(end)}" for word, end in (("over", low), ("under", high)) if end is not None
        )
    if value is None:
        return ends or "unknown"
    return f"{plain(value)} ({ends})" if ends else plain(value)


def unknown_figure(figure_id: str, known: list[str], where: str) -> CostbookError:
    kind = figure_id.partition(":")[0]
    near = did_you_mean(figure_id, [key for key in known if key.startswith(f"{kind}:")])
    return CostbookError(f"{where} has no figure {figure_id}.{near}")


def figures_of(book: Book, only: Collection[str] | None = None) -> dict[str, dict[str, Any]]:
    """The rows of `figures` by id, and the like for each `result:<id>:<column>` of the restricted table."""
    import pyarrow as pa

    from costbook.files.arrow import rows_of

    table = book.table("figures")
    if only is not None:
        # Slices, since `filter` would import pandas to read a list.
        parts = [table.slice(at, 1) for at, key in enumerate(table["figure_id"].to_pylist()) if key in only]
        table = pa.concat_tables([table.slice(0, 0), *parts]).combine_chunks()
    figures = {row["figure_id"]: row for row in rows_of(table)}
    return figures | restricted_figures(book, book.rows(RESTRICTED))


def restricted_figures(book: Book, results: list[dict[str, Any]]) -> dict[str, dict[str, Any]]:
    """A restricted figure has no evidence row, so it comes with the `url` of its own row instead."""
    blank = dict.fromkeys(field["name"] for field in book.schema("figures")["fields"])
    units = {field["name"]: field.get("unit") for field in book.schema(RESTRICTED)["fields"]}
    figures = {}
    for row in results:
        tiers = dict(pair.split("=") for pair in (row["other_tiers"] or "").split(",") if pair)
        for column, value in row.items():
            if type(value) in (Decimal, int):
                figure_id = f"result:{row['result_id']}:{column}"
                figures[figure_id] = blank | {
                    "figure_id": figure_id,
                    "subject": row["result_id"],
                    "metric": column,
                    "value": Decimal(value),
                    "unit": units[column],
                    "as_of": row["result_date"],
                    "tier": tiers.get(column, row["tier"]),
                    "flags": row["flags"],
                    "url": row["url"],
                }
    return figures


def figure_edges(book: Book) -> list[tuple[str, str]]:
    """(figure_id, input_id) for each input of each calculated figure."""
    inputs = book.table("figure_inputs")
    return list(zip(inputs["figure_id"].to_pylist(), inputs["input_id"].to_pylist(), strict=True))
