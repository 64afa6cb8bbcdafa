"""A release's `datapackage.json`, in Data Package 2.0."""

from collections.abc import Mapping
from hashlib import sha256
from typing import Any

from costbook.derive.dataset import Dataset
from costbook.inputs.history import FORMAT_VERSION
from costbook.inputs.package import read_package
from costbook.inputs.registry import read_registry
from costbook.tables.catalog import catalog
from costbook.tables.schemas import description, table_schema

OPEN_LICENCE = {
    "name": "CC-BY-4.0",
    "title": "Creative Commons Attribution 4.0 International",
    "path": "https://creativecommons.org/licenses/by/4.0/",
}
PER_ROW_TERMS = {"name": "other-closed", "title": "Not CC BY 4.0: each row gives its own URL and terms"}


def describe_package(dataset: Dataset, release_id: str, predecessor: str | None) -> dict[str, Any]:
    """All of the descriptor but its resources."""
    package = read_package(dataset.workspace)
    return {
        "$schema": "https://datapackage.org/profiles/2.0/datapackage.json",
        "name": package.name,
        "title": package.title,
        "description": package.description,
        "version": release_id,
        "created": f"{dataset.date}T00:00:00Z",
        "formatVersion": FORMAT_VERSION,
        **({"predecessor": predecessor} if predecessor else {}),
        **({"homepage": package.base_url.rstrip("/")} if package.base_url else {}),
        **({"repository": package.repository_url.rstrip("/")} if package.repository_url else {}),
        "keywords": package.keywords,
        "licenses": [OPEN_LICENCE],
        "contributors": [{"title": package.author, "roles": ["creator"]}],
        "sources": [
            {"title": source.title, "path": source.homepage, "licence": source.licence}
            for source in read_registry(dataset.workspace).values()
        ],
    }


def describe_resources(dataset: Dataset, files: Mapping[str, bytes]) -> list[dict[str, Any]]:
    def file(name: str, path: str, mediatype: str) -> dict[str, Any]:
        return {
            "name": name,
            "path": path,
            "format": path.rpartition(".")[2],
            "mediatype": mediatype,
            "hash": f"sha256:{sha256(files[path]).hexdigest()}",
        }

    resources = []
    for name, table in catalog().items():
        rows = dataset.tables[name].num_rows
        about = {
            "description": description(table),
            "licenses": [OPEN_LICENCE if table.open_licence else PER_ROW_TERMS],
        }
        # No `bytes`: Frictionless fails a correct one on these formats.
        tabular = {"type": "table", "rows": rows, "schema": table_schema(table)}
        resources.append(
            file(name, f"parquet/{name}.parquet", "application/vnd.apache.parquet") | about | tabular
        )
        # Frictionless refuses `[]` as a table, so an empty one has no type; its Parquet twin has the schema.
        twin = file(f"{name}-json", f"json/{name}.json", "application/json") | about
        resources.append(twin | tabular | {"schema": _json_schema(dataset, name)} if rows else twin)
    return [*resources, file("readme", "README.md", "text/markdown")]


def _json_schema(dataset: Dataset, name: str) -> dict[str, Any]:
    """The table's schema with its foreign keys pointing at JSON files, so that each format stands alone."""
    schema = table_schema(catalog()[name])
    for key in schema.get("foreignKeys", ()):
        if dataset.tables[key["reference"]["resource"]].num_rows:
            key["reference"]["resource"] += "-json"
    return schema
