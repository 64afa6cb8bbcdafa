"""One asset for each source, with a check that tells whether it could be read."""

from collections.abc import Callable, Iterator, Mapping

import dagster as dg
import msgspec

from costbook.defs.markdown import bullets
from costbook.defs.run import Run
from costbook.ingest.contract import Update
from costbook.ingest.refresh import Refreshed, apply_update, refresh_source
from costbook.inputs.registry import FLIGHT_LINKS, LIVE, Source
from costbook.workspace import Workspace

GROUP = "sources"


def source_key(source_id: str) -> dg.AssetKey:
    return dg.AssetKey(["sources", source_id.replace("-", "_")])


def assets_by_table(registry: Mapping[str, Source]) -> dict[str, list[dg.AssetsDefinition]]:
    """Each source's asset, under the first table that it feeds."""
    upstream = {
        table: [
            _upstream(source_id, source) for source_id, source in registry.items() if source.feeds == kind
        ]
        for kind, table in (("prices", "models"), ("benchmarks", "benchmarks"))
    }
    return upstream | {
        "live_daily": [_local(LIVE, "The daily totals of public projects in the telemetry store.", _live)],
        "flights": [_local(FLIGHT_LINKS, "The signed records that riders have linked to flights.", _links)],
    }


def _upstream(source_id: str, source: Source) -> dg.AssetsDefinition:
    about = f"{source.title} ({source.licence}), read from {source.url} into `sources/observed/`."
    return _source_asset(
        source_id, about, lambda run: refresh_source(run.workspace, source_id, source, run.fetch)
    )


def _local(name: str, about: str, export: Callable[[Workspace], Update]) -> dg.AssetsDefinition:
    return _source_asset(
        name, about, lambda run: apply_update(run.workspace, name, lambda: (export(run.workspace), None))
    )


def _live(workspace: Workspace) -> Update:
    from costbook.live.export import public_aggregates

    return public_aggregates(workspace)


def _links(workspace: Workspace) -> Update:
    from costbook.flights.export import export_links

    return export_links(workspace)


def _source_asset(
    source_id: str, description: str, refresh: Callable[[Run], Refreshed]
) -> dg.AssetsDefinition:
    key = source_key(source_id)
    check = dg.AssetCheckSpec(
        "was_read", asset=key, description="A source that cannot be read keeps its rows."
    )

    @dg.asset(key=key, description=description, group_name=GROUP, check_specs=[check])
    def observed(run: dg.ResourceParam[Run]) -> Iterator[dg.MaterializeResult[None]]:
        outcome = refresh(run)
        findings = [f"{each.subject}: {each.message}" for each in outcome.findings]
        facts = {
            "dagster/row_count": outcome.rows,
            "captured_on": str(outcome.captured_on) if outcome.captured_on else None,
            "error": outcome.error and f"{source_id} keeps its rows: {outcome.error}",
        }
        yield dg.MaterializeResult(
            metadata={name: fact for name, fact in facts.items() if fact is not None}
            | {"outcome": dg.MetadataValue.json(msgspec.to_builtins(outcome))},
            check_results=[
                dg.AssetCheckResult(
                    passed=outcome.error is None,
                    description=bullets([outcome.error] if outcome.error else findings) or None,
                    metadata={"findings": len(findings)},
                )
            ],
        )

    return observed
