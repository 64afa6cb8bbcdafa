"""The UI's history of runs, in `.costbook/dagster/`."""

import os
from pathlib import Path

import dagster as dg

from costbook.files.atomic import write_file
from costbook.workspace import Workspace

# The UI's runs are queued one at a time, since each reads and writes the same folders. The limit is on a tag
# that only they have: a killed command would otherwise hold the queue for good.
_SETTINGS = """\
telemetry:
  enabled: false
nux:
  enabled: false
concurrency:
  runs:
    tag_concurrency_limits:
      - {key: dagster/code_location, limit: 1}
"""
_UNFINISHED = [dg.DagsterRunStatus.STARTING, dg.DagsterRunStatus.STARTED, dg.DagsterRunStatus.CANCELING]


def prepare_history(workspace: Workspace) -> Path:
    """Dagster's home, for the process that becomes the UI. A run that was cut off would hold up the queue."""
    home = _home(workspace)
    if not (home / "dagster.yaml").exists():
        write_file(home / "dagster.yaml", _SETTINGS)
    with dg.DagsterInstance.from_config(str(home)) as instance:
        for run in instance.get_runs(dg.RunsFilter(statuses=_UNFINISHED)):
            instance.report_run_failed(run, "This run had not ended when the UI was started.")
    write_file(home / "ui.pid", str(os.getpid()))
    return home


def command_line_history(workspace: Workspace) -> dg.DagsterInstance:
    """The UI's own while it is up. Otherwise one in memory, which makes a build quicker."""
    try:
        os.getpgid(int((_home(workspace) / "ui.pid").read_text()))
    except (OSError, ValueError):
        return dg.DagsterInstance.ephemeral()
    # Dagster would otherwise take over standard output, and start processes that copy it.
    no_capture = {
        "module": "dagster._core.storage.noop_compute_log_manager",
        "class": "NoOpComputeLogManager",
    }
    return dg.DagsterInstance.local_temp(str(_home(workspace)), {"compute_logs": no_capture})


def _home(workspace: Workspace) -> Path:
    return workspace.state / "dagster"
