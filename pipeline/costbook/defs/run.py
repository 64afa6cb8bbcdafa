"""The resource that the assets of one run share."""

import gc
import os
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import date
from functools import cached_property
from typing import TYPE_CHECKING

import dagster as dg

from costbook.derive.dataset import Dataset, derive_dataset
from costbook.errors import CostbookError
from costbook.files import http, progress
from costbook.files.dates import parse_day, today
from costbook.ingest.fetch import Fetcher
from costbook.ingest.refresh import sources_lock
from costbook.release.staging import finish_interrupted
from costbook.workspace import Workspace, current_workspace

if TYPE_CHECKING:
    from costbook.gates.report import Report


class Run:
    """Derives from the workspace when first asked, so no asset ever reads what an earlier run left."""

    def __init__(self, workspace: Workspace, release_date: date, fetch: Fetcher) -> None:
        self.workspace = workspace
        self.release_date = release_date
        self.fetch = fetch
        self.attention: list[str] = []

    @cached_property
    def dataset(self) -> Dataset:
        progress.report("Deriving the tables")
        finish_interrupted(self.workspace)
        # A refresh beside this run could otherwise show it half of a source's new files.
        with sources_lock(self.workspace):
            return derive_dataset(self.workspace, self.release_date)

    @cached_property
    def report(self) -> "Report":
        progress.report("Running the gates")
        from costbook.gates.report import Report

        return Report(self.dataset)


class RunResource(dg.ConfigurableResource[Run]):
    """The workspace in the current folder."""

    release_date: str | None = None
    """By default, the UTC day on which the run starts."""
    mirror: str | None = None

    @contextmanager
    def yield_for_execution(self, context: dg.InitResourceContext) -> Iterator[Run]:
        workspace = current_workspace()
        day = parse_day(self.release_date) if self.release_date else today()
        # As on the command line: a run makes millions of objects, and Python would keep searching them.
        gc.set_threshold(200_000, 50)
        with http.new_client() as client:
            run = Run(workspace, day, Fetcher(client, workspace.state / "captures", self.mirror))
            yield run
        # A run's page opens at the end of its log, and is green even on the day of a dead source.
        if run.attention and context.log:
            context.log.warning("\n- ".join(["Needs a person:", *run.attention]))


@contextmanager
def plain_failures() -> Iterator[None]:
    """Shows a failure that a person can act on as its message."""
    try:
        yield
    except (CostbookError, OSError) as error:
        raise dg.Failure(plain_message(error)) from None


def plain_message(error: Exception) -> str:
    """It can end up in a public issue, so it names a file from the workspace on."""
    return str(error).removeprefix(f"{current_workspace().root}{os.sep}")
