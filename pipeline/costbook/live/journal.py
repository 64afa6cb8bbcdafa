"""Batches that are on this machine's disk but not yet in a Parquet partition."""

import sqlite3
import threading
from collections import defaultdict
from collections.abc import Iterable, Iterator
from contextlib import closing
from datetime import date, timedelta
from itertools import chain
from pathlib import Path
from time import time_ns
from typing import NamedTuple

import msgspec

from costbook.files.database import open_database
from costbook.live.event import EPOCH, MICROSECOND, Event

_DAY = timedelta(days=1) // MICROSECOND
# AUTOINCREMENT: an id is never used again, so dropping "up to an id" cannot take a newer batch with it.
_SCHEMA = """
CREATE TABLE IF NOT EXISTS batches (
    id INTEGER PRIMARY KEY AUTOINCREMENT, project TEXT, day TEXT, size INTEGER, received INTEGER, events BLOB
);
CREATE INDEX IF NOT EXISTS by_day ON batches (project, day, id, size, received)
"""


class Pending(NamedTuple):
    project: str
    day: date
    size: int
    last_id: int
    last_received: int


class Batch(NamedTuple):
    id: int
    received: int
    """Nanoseconds since 1970."""
    events: bytes
    """A MessagePack array of `Event`s."""


class Journal:
    def __init__(self, path: Path) -> None:
        self._path = path
        self._lock = threading.Lock()
        self._writer: sqlite3.Connection | None = None

    def append(self, project: str, events: Iterable[Event]) -> None:
        """When this returns, the events are on disk. When it raises, none of them is."""
        by_day = defaultdict(list)
        for event in events:
            by_day[event.at // _DAY].append(event)
        rows = [
            (
                project,
                str(EPOCH.date() + timedelta(day)),
                len(group),
                time_ns(),
                msgspec.msgpack.encode(group),
            )
            for day, group in by_day.items()
        ]
        values = ", ".join(["(NULL, ?, ?, ?, ?, ?)"] * len(rows))
        if rows:
            self._write(f"INSERT INTO batches VALUES {values}", *chain.from_iterable(rows))

    def pending(self) -> list[Pending]:
        if not self._path.exists():
            return []
        with closing(self._open()) as database:
            rows = database.execute(
                "SELECT project, day, sum(size), max(id), max(received) FROM batches GROUP BY 1, 2"
            )
            return [Pending(project, date.fromisoformat(day), *rest) for project, day, *rest in rows]

    def batches(self, project: str, day: date, size: int) -> Iterator[list[Batch]]:
        """A day's batches, oldest first, in groups of about `size` events."""
        after = 0
        while self._path.exists() and (group := self._group(project, day, after, size)):
            yield group
            after = group[-1].id

    def drop(self, project: str, day: date, last_id: int) -> None:
        self._write(
            "DELETE FROM batches WHERE project = ? AND day = ? AND id <= ?", project, str(day), last_id
        )

    def close(self) -> None:
        with self._lock:
            if self._writer:
                self._writer.close()
            self._writer = None

    def _group(self, project: str, day: date, after: int, size: int) -> list[Batch]:
        query = "SELECT size, id, received, events FROM batches WHERE project = ? AND day = ? AND id > ?"
        group = []
        with closing(self._open()) as database:
            for count, *batch in database.execute(f"{query} ORDER BY id", (project, str(day), after)):
                group.append(Batch(*batch))
                if (size := size - count) <= 0:
                    break
        return group

    def _write(self, statement: str, *values: object) -> None:
        """One statement is one transaction. It syncs without the GIL, while the next batch is read."""
        with self._lock:
            self._writer = self._writer or self._open()
            self._writer.execute(statement, values)

    def _open(self) -> sqlite3.Connection:
        return open_database(self._path, _SCHEMA, version=1)
