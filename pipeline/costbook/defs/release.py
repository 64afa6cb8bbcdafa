"""The release."""

import dagster as dg
import msgspec

from costbook.defs.run import Run, plain_failures
from costbook.defs.tables import table_key
from costbook.release.changelog import entry
from costbook.tables.catalog import catalog


@dg.asset(deps=[table_key(name) for name in catalog()], group_name="publish")
def release(context: dg.AssetExecutionContext, run: dg.ResourceParam[Run]) -> dg.MaterializeResult[None]:
    """`releases/<id>/` with its index and changelog entries. Materialised alone, it still runs every gate."""
    from costbook.release.publish import publish

    with plain_failures():
        published = publish(run.report)
    context.instance.add_run_tags(context.run.run_id, {"release": published.release})
    changes = entry(run.dataset) if published.is_new else f"{published.release} already says the same."
    return dg.MaterializeResult(
        metadata={
            "release": published.release,
            "changelog": dg.MetadataValue.md(changes),
            "outcome": dg.MetadataValue.json(msgspec.to_builtins(published, enc_hook=str)),
        }
    )
