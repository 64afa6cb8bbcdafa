"""Runs a job of the definitions in this process, for the command line."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from typing import Any, cast

import dagster as dg

from costbook.defs import attention, tables
from costbook.defs.definitions import pipeline
from costbook.defs.history import command_line_history
from costbook.defs.run import RunResource
from costbook.defs.sources import source_key
from costbook.errors import CostbookError, did_you_mean
from costbook.workspace import current_workspace


@dataclass(frozen=True)
class Executed:
    sources: list[dict[str, Any]]
    release: dict[str, Any] | None
    attention: list[str]
    errors: list[str]


def execute(
    job_name: str, release_date: date | None = None, mirror: str | None = None, source_ids: Sequence[str] = ()
) -> Executed:
    resource = RunResource(release_date=str(release_date) if release_date else None, mirror=mirror)
    job = pipeline(resource).resolve_job_def(job_name)
    known = [key.path[-1].replace("_", "-") for key in job.asset_layer.executable_asset_keys]
    for source_id in source_ids:
        if source_key(source_id) not in job.asset_layer.executable_asset_keys:
            hint = did_you_mean(source_id, known) or f" There are {', '.join(sorted(known))}."
            raise CostbookError(f"There is no source {source_id!r}.{hint}")
    with command_line_history(current_workspace()) as instance:
        result = job.execute_in_process(
            run_config={"loggers": {"console": {"config": {"log_level": "CRITICAL"}}}},
            instance=instance,
            asset_selection=[source_key(source_id) for source_id in source_ids] or None,
            tags={"started_from": "command-line"},
            raise_on_error=False,
        )
    outcomes = {
        event.asset_key: event.materialization.metadata["outcome"].value
        for event in result.get_asset_materialization_events()
        if event.asset_key and "outcome" in event.materialization.metadata
    }
    release: Any = outcomes.pop(dg.AssetKey("release"), None)
    sources: Any = list(outcomes.values())
    return Executed(sources, release, _listed(result, attention.CHECK, "items"), _errors(result))


def _listed(result: dg.ExecuteInProcessResult, check_name: str, entry: str) -> list[str]:
    checks = [check for check in result.get_asset_check_evaluations() if check.check_name == check_name]
    return [item for check in checks for item in cast(list[str], check.metadata[entry].value)]


def _errors(result: dg.ExecuteInProcessResult) -> list[str]:
    if refused := _listed(result, tables.CHECK, "failures"):
        from costbook.release.publish import refusal

        return [str(refusal(refused))]
    errors = []
    for event in result.all_events:
        if event.is_step_failure:
            failure = event.step_failure_data
            if failure.error and failure.error.cls_name == dg.DagsterExecutionInterruptedError.__name__:
                raise KeyboardInterrupt
            if not (failure.user_failure_data and failure.user_failure_data.description):
                raise RuntimeError(failure.error.to_string() if failure.error else event.message)
            errors.append(failure.user_failure_data.description)
    return errors or ([] if result.success else ["The run stopped before it was done."])
