"""One asset for each published table, each behind a blocking check that runs its gates."""

from collections.abc import Iterator, Mapping
from graphlib import TopologicalSorter

import dagster as dg

from costbook.defs.markdown import bullets
from costbook.defs.run import Run, plain_failures
from costbook.tables.base import Row
from costbook.tables.catalog import catalog
from costbook.tables.schemas import columns, description

CHECK = "gates"


def table_key(name: str) -> dg.AssetKey:
    return dg.AssetKey(["tables", name])


def table_assets(feeds: Mapping[str, list[dg.AssetKey]]) -> dg.AssetsDefinition:
    """One step, because figures of every kind share one ledger. `feeds` gives the sources of a table."""
    parents = {name: _referenced(table) for name, table in catalog().items()}
    specs = [
        dg.AssetSpec(
            table_key(name),
            description=description(table),
            group_name=table.__module__.rpartition(".")[2],
            deps=[*feeds.get(name, ()), *map(table_key, parents[name])],
            metadata={"dagster/column_schema": _column_schema(table)},
            skippable=True,
        )
        for name, table in catalog().items()
    ]

    @dg.multi_asset(specs=specs, can_subset=True)
    def tables(
        context: dg.AssetExecutionContext, run: dg.ResourceParam[Run]
    ) -> Iterator[dg.MaterializeResult[None]]:
        with plain_failures():
            dataset = run.dataset
        for name in TopologicalSorter(parents).static_order():
            if table_key(name) in context.selected_asset_keys:
                rows = dataset.tables[name].num_rows
                yield dg.MaterializeResult(asset_key=table_key(name), metadata={"dagster/row_count": rows})

    return tables


def table_checks() -> dg.AssetChecksDefinition:
    specs = [
        dg.AssetCheckSpec(
            CHECK,
            asset=table_key(name),
            blocking=True,
            description=f"The keys, the shrink guard and the suite `expectations/{name}.json`.",
        )
        for name in catalog()
    ]

    @dg.multi_asset_check(specs=specs, can_subset=True)
    def gates(
        context: dg.AssetCheckExecutionContext, run: dg.ResourceParam[Run]
    ) -> Iterator[dg.AssetCheckResult]:
        for key in sorted(context.selected_asset_check_keys):
            with plain_failures():
                verdict = run.report.verdict(key.asset_key.path[-1])
            failures = [str(failure) for failure in verdict.failures]
            yield dg.AssetCheckResult(
                asset_key=key.asset_key,
                check_name=CHECK,
                passed=not failures,
                description=bullets(failures) or None,
                metadata={"expectations": verdict.expectations, "failures": dg.MetadataValue.json(failures)},
            )

    return gates


def _referenced(table: type[Row]) -> set[str]:
    return {column.references for column in columns(table) if column.references} - {table.table}


def _column_schema(table: type[Row]) -> dg.TableSchema:
    return dg.TableSchema(
        [
            dg.TableColumn(
                column.name,
                column.type,
                column.description,
                dg.TableColumnConstraints(nullable=not column.required),
            )
            for column in columns(table)
        ]
    )
