"""Starting the Dagster UI on a workspace."""

import os
import signal
import sys
from typing import NoReturn

from costbook.defs.definitions import MIRROR_VARIABLE
from costbook.defs.history import prepare_history
from costbook.workspace import Workspace


def run_ui(workspace: Workspace, port: int, mirror: str | None) -> NoReturn:
    home = prepare_history(workspace)
    settings = {"DAGSTER_HOME": str(home), "DAGSTER_DISABLE_TELEMETRY": "1", MIRROR_VARIABLE: mirror or ""}
    # Started in a shell's background, Dagster would inherit an ignored SIGINT and then never stop.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    os.chdir(workspace.root)
    command = [
        "-m",
        "dagster",
        "dev",
        "-m",
        "costbook.defs.definitions",
        "--host",
        "127.0.0.1",
        "--port",
        str(port),
    ]
    os.execve(sys.executable, [sys.executable, *command], os.environ | settings)
