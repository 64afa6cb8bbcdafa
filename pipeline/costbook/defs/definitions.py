"""Everything that the Dagster UI shows. The command line runs these same jobs."""

import os

import dagster as dg

from costbook.defs import release, site, sources, tables
from costbook.defs.attention import attention_asset
from costbook.defs.run import RunResource
from costbook.inputs.registry import read_registry
from costbook.workspace import current_workspace

MIRROR_VARIABLE = "COSTBOOK_MIRROR"


def pipeline(run: RunResource) -> dg.Definitions:
    feeds = sources.assets_by_table(read_registry(current_workspace()))
    observed = [asset for assets in feeds.values() for asset in assets]
    attention = attention_asset([asset.key for asset in observed])
    refresh = dg.AssetSelection.groups(sources.GROUP)
    build = dg.AssetSelection.assets(release.release, attention).upstream() - refresh
    daily = dg.define_asset_job(
        "daily",
        refresh | build,
        description="Refresh every source, build a release, and list what needs a person.",
    )
    return dg.Definitions(
        assets=[
            *observed,
            tables.table_assets({name: [asset.key for asset in assets] for name, assets in feeds.items()}),
            release.release,
            attention,
            site.site,
        ],
        asset_checks=[tables.table_checks()],
        jobs=[
            dg.define_asset_job("refresh", refresh, description="Read every source into sources/observed/."),
            dg.define_asset_job("build", build, description="Derive, gate and publish a release, offline."),
            daily,
        ],
        schedules=[dg.ScheduleDefinition(job=daily, cron_schedule="17 5 * * *", execution_timezone="UTC")],
        resources={"run": run},
        # The assets of a run share one derivation, and a process for each would take 20 times as long.
        executor=dg.in_process_executor,
    )


@dg.definitions
def defs() -> dg.Definitions:
    from costbook.defs import live
    from costbook.live.store import STORE_VARIABLE, open_store

    dataset = pipeline(RunResource(mirror=os.environ.get(MIRROR_VARIABLE)))
    # A partitioned asset makes "Materialize all" ask for a day, so it joins only where there is telemetry.
    has_telemetry = os.environ.get(STORE_VARIABLE) or open_store(current_workspace()).state.exists()
    return dg.Definitions.merge(dataset, live.defs) if has_telemetry else dataset
