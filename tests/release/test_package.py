"""The committed release, as other people's tools see it."""

import json
import re
import shutil

import duckdb
import frictionless
import jsonschema
import pandas as pd
import pyarrow as pa
import pyarrow.parquet as pq
import pytest
import yaml

from costbook.inputs.history import read_index
from costbook.release.book import Book
from costbook.release.citation import Citation
from costbook.release.generated import generated_files
from costbook.release.locate import releases_in
from costbook.release.verify import verify
from costbook.tables.catalog import catalog
from costbook.tables.schemas import columns, primary_key
from costbook.workspace import Workspace
from tests.conftest import ROOT


@pytest.mark.parametrize("folder", releases_in(ROOT / "releases").values(), ids=lambda folder: folder.name)
def test_each_release_matches_its_hash_in_the_index(folder):
    assert read_index(ROOT / "releases").find(folder.name).descriptor_sha256 == Book(folder).sha256
    assert verify(Book(folder)) == []


def test_stock_frictionless_accepts_it(book):
    report = frictionless.validate(str(book.folder / "datapackage.json"))
    assert report.valid, report.flatten(["taskNumber", "message"])[:5]


def test_it_follows_the_specifications(book, shared):
    specs = shared / "specs"
    jsonschema.validate(book.descriptor, json.loads((specs / "datapackage-2.0/datapackage.json").read_text()))
    for name in book.table_names:
        jsonschema.validate(
            book.schema(name), json.loads((specs / "datapackage-2.0/tableschema.json").read_text())
        )
    citation = yaml.safe_load((book.folder / "CITATION.cff").read_text())
    jsonschema.validate(citation, json.loads((specs / "cff-1.2.0/schema.json").read_text()))


def test_pandas_and_duckdb_read_every_file(book):
    for name in book.table_names:
        as_json, as_parquet = book.folder / f"json/{name}.json", book.folder / f"parquet/{name}.parquet"
        counts = {
            len(pd.read_json(as_json)),
            len(pd.read_parquet(as_parquet)),
            len(duckdb.sql(f"FROM '{as_parquet}'")),
        }
        assert counts == {len(json.loads(as_json.read_text()))}
        assert not re.search(r'":-?\d+(\.\d{10}|\.\d*0[,}]|(\.\d+)?[eE])', as_json.read_text())
    assert (book.folder / "json/flights.json").read_text() == "[]\n"


def test_the_generated_files_are_current():
    generated = generated_files(Workspace(ROOT))
    assert [path for path, text in generated.items() if path.read_text() != text] == [], "run `make schemas`"
    assert set(ROOT.glob("datapackage/schemas/*")) <= set(generated)


@pytest.mark.parametrize("table", catalog().values())
def test_each_table_is_described_and_has_a_key(table):
    assert table.__doc__ and primary_key(table)
    assert [column.name for column in columns(table) if not column.description] == []


def edit_parquet(folder, name, change):
    path = folder / f"parquet/{name}.parquet"
    pq.write_table(change(pq.ParquetFile(path).read()), path)


def edit_text(path, old, new):
    path.write_text(re.sub(old, new, path.read_text(), count=1))


DAMAGE = {
    "json/prices.json: row 1 has usd_per_mtok 9": lambda folder: edit_text(
        folder / "json/prices.json", '"usd_per_mtok":', '"usd_per_mtok":9'
    ),
    "json/models.json: does not fit its schema": lambda folder: edit_text(
        folder / "json/models.json", "vendor", "v"
    ),
    "json/models.json: is missing": lambda folder: (folder / "json/models.json").unlink(),
    "json/extra.json: is not part of the release": lambda folder: (folder / "json/extra.json").write_text(
        "[]"
    ),
    "README.md: its SHA-256 differs": lambda folder: edit_text(folder / "README.md", "tier", "rank"),
    "differs from the one in CITATION.cff": lambda folder: edit_text(
        folder / "datapackage.json", "What", "How"
    ),
    "parquet/models.parquet: cannot be checked": lambda folder: (
        folder / "parquet/models.parquet"
    ).write_text("x"),
    "is in more than one row": lambda folder: edit_parquet(
        folder, "models", lambda t: pa.concat_tables([t, t[:1]])
    ),
    "is not in models": lambda folder: edit_parquet(folder, "models", lambda table: table[1:]),
    "vendor is null": lambda folder: edit_parquet(
        folder, "models", lambda table: table.set_column(1, "vendor", pa.nulls(len(table), pa.string()))
    ),
    "vendor is stored as int64": lambda folder: edit_parquet(
        folder, "models", lambda table: table.set_column(1, "vendor", pa.array(range(len(table))))
    ),
}


@pytest.mark.parametrize("message", DAMAGE)
def test_verify_names_what_is_wrong(book, costbook, tmp_path, message):
    copy = shutil.copytree(book.folder, tmp_path / "copy")
    DAMAGE[message](copy)
    outcome = costbook("verify", copy)
    assert (outcome.code, message in outcome.err) == (1, True), outcome.err


def test_citations_carry_the_date_the_hash_the_tier_and_the_source(book, costbook):
    figure = next(
        row for row in book.rows("figures") if row["basis"] == "stated" and row["metric"] == "cost_per_task"
    )
    url = next(row["url"] for row in book.rows("evidence") if row["evidence_id"] == figure["evidence_id"])
    text = costbook("cite", book.id, "--figure", figure["figure_id"]).out
    assert all(
        part in text for part in (book.sha256, "Snapshot of 2027-01-02", f"tier: {figure['tier']}", url)
    )

    bibtex = costbook("cite", book.id, "--figure", figure["figure_id"], "--format", "bibtex").out
    assert bibtex.startswith("@misc{costbook-2027-01-02-") and r"cost\_per\_task" in bibtex
    (item,) = costbook("cite", book.id, "--project", "gpt-researcher", "--json").json()
    assert (item["type"], item["issued"], "URL" in item) == ("dataset", {"date-parts": [[2027, 1, 2]]}, False)
    assert "cost per task" in item["note"] and "github.com/assafelovic" in item["note"]


def test_show_and_sql_print_a_table_csv_or_json(book, costbook):
    release = ("--release", book.folder)
    assert len(costbook("show", "models", "--json", *release).json()) == len(book.table("models"))
    assert (
        costbook("show", "Models", "--columns", "vendor", "--limit", 1, "--csv", *release).out
        == "vendor\nalibaba\n"
    )
    query = "SELECT '=1+1' AS a, 0.10 AS a, chr(27) || '[2J' AS b"
    assert costbook("sql", query, "--csv", *release).out.splitlines()[1].startswith("'=1+1,0.1,")
    assert "\x1b" not in costbook("sql", query, *release).out
    assert "Did you mean models" in costbook("show", "modles", *release).err
    assert "Parser Error" in costbook("sql", "SELEKT", *release).err


@pytest.mark.parametrize(
    ("path", "old", "new", "command", "message"),
    [
        ("json/rate_cards.json", '"input_rate":', '"input_rate":9', ["cost", "o3", "--input", 1], "SHA-256"),
        ("datapackage.json", '"rows"', '"count"', ["show"], "differs from the one in CITATION.cff"),
        ("datapackage.json", '"formatVersion": 1', '"formatVersion": 2', ["show", "models"], "upgrade"),
    ],
)
def test_a_damaged_or_later_release_gives_no_answer(
    book, costbook, tmp_path, path, old, new, command, message
):
    copy = shutil.copytree(book.folder, tmp_path / "copy")
    edit_text(copy / path, old, new)
    outcome = costbook(*command, "--release", copy)
    assert (outcome.code, outcome.out, message in outcome.err) == (1, "", True), outcome.err


def test_a_release_is_read_whatever_its_folder_is_called_and_is_beside(book, costbook, tmp_path):
    copy = shutil.copytree(book.folder, tmp_path / "costbook [1]")
    (tmp_path / "index.json").write_text("[]")
    assert costbook("verify", copy / "datapackage.json").out == f"{book.id} is sound.\n"

    edit_parquet(copy, "models", lambda table: table[1:])
    assert "SHA-256" in costbook("sql", "FROM models", "--release", copy).err


def test_verify_misses_no_folder_of_the_workspace(book, workspace, costbook):
    shutil.copytree(book.folder, workspace.releases / "2027-01-03")
    (workspace.releases / "2027-01-04").mkdir()
    (workspace.releases / "2027-01-03 copy").symlink_to(book.folder)
    assert list(releases_in(workspace.releases)) == ["2027-01-03"]
    errors = costbook("verify").err
    assert "2027-01-03: datapackage.json: is that of 2027-01-02" in errors
    assert "releases/2027-01-04/datapackage.json" in errors


def test_sql_prints_what_json_has_no_form_for_as_text(book, costbook):
    query = "SELECT 1 / 0 AS a, INTERVAL 3 DAY AS b, 'infinity'::DATE AS c, [1.50] AS d, 0.5::DOUBLE AS e"
    (row,) = json.loads(costbook("sql", query, "--json", "--release", book.folder).out)
    assert row == {"a": "inf", "b": "3 days", "c": "infinity", "d": [1.5], "e": 0.5}


def test_bibtex_keeps_its_braces_balanced_and_its_key_plain(book):
    entry = Citation(book.descriptor, book.sha256, "Café {x", "50% <y>").bibtex()
    assert entry.count("{") == entry.count("}")
    assert entry.startswith("@misc{costbook-2027-01-02-Caf-x,")
    assert r"50\% \textless{}y\textgreater{}" in entry
