"""The list of what needs a person."""

from collections.abc import Iterator, Sequence

import dagster as dg

from costbook.defs.markdown import bullets
from costbook.defs.run import Run, plain_message
from costbook.errors import CostbookError

CHECK = "nothing_waits"


def attention_asset(sources: Sequence[dg.AssetKey]) -> dg.AssetsDefinition:
    """It follows the sources and not the tables, since a failed gate would then skip it."""
    check = dg.AssetCheckSpec(CHECK, asset="attention", description="Warns while anything needs a person.")

    @dg.asset(deps=sources, group_name="publish", check_specs=[check])
    def attention(
        context: dg.AssetExecutionContext, run: dg.ResourceParam[Run]
    ) -> Iterator[dg.MaterializeResult[None]]:
        """What needs a person: a refused release, dead or stale sources, open reviews, new models, expired
        overrides and corrections under review. Act in the workspace's folder, then launch the job `build`."""
        run.attention = items = [*_unread(context.instance, sources), *_of_the_build(run)]
        if items:
            context.instance.add_run_tags(context.run.run_id, {"needs_a_person": str(len(items))})
        listed = bullets(items) or "Nothing needs a person."
        yield dg.MaterializeResult(
            metadata={"dagster/row_count": len(items), "to do": dg.MetadataValue.md(listed)},
            check_results=[
                dg.AssetCheckResult(
                    passed=not items,
                    severity=dg.AssetCheckSeverity.WARN,
                    description=listed,
                    metadata={"items": dg.MetadataValue.json(items)},
                )
            ],
        )

    return attention


def _unread(instance: dg.DagsterInstance, sources: Sequence[dg.AssetKey]) -> Iterator[str]:
    """By each source's last refresh, so that a build in between does not take a dead one off the list."""
    for key in sources:
        event = instance.get_latest_materialization_event(key)
        last = event and event.asset_materialization
        if last and "error" in last.metadata:
            yield str(last.metadata["error"].value)


def _of_the_build(run: Run) -> list[str]:
    from costbook.release.publish import refusal

    try:
        failures = [str(failure) for failure in run.report.failures]
    except (CostbookError, OSError) as error:
        return [plain_message(error)]
    return [*([str(refusal(failures))] if failures else []), *run.dataset.notices]
