"""Many logs, each read and summed by itself, on every core."""

import gc
import os
from collections.abc import Collection, Iterator, Mapping
from functools import cached_property

import msgspec

from costbook.audit.waste import wasted
from costbook.usage.log import Call, Log
from costbook.usage.logs import read_if_log
from costbook.usage.sums import Grain, UsageSum, sum_calls

# Below this, starting the processes takes longer than they save.
PARALLEL_BYTES = 16 << 20
_MOST_PROCESSES = 8

Parts = dict[str, list[Call]]
"""A log's calls under `ALL`, and under each kind of waste the part of them that it took."""
ALL = ""
_PARTS = msgspec.msgpack.Decoder(Parts)


class LogSums(msgspec.Struct, dict=True):
    log: Log
    """Without its calls, which stay packed unless another log turns out to share some."""
    vendor_ids: list[str]
    """The ids that the calls have in any other log or export. Codex records none."""
    packed: bytes
    sums: list[UsageSum]
    copies: int = 0

    @cached_property
    def parts(self) -> Parts:
        return _PARTS.decode(self.packed)

    def drop(self, ids: Collection[str], grain: Grain) -> None:
        kept = {kind: [call for call in part if call.call_id not in ids] for kind, part in self.parts.items()}
        self.copies += len(self.parts[ALL]) - len(kept[ALL])
        self.parts.update(kept)
        self.sums = _sums(self.log, kept, grain)


def sum_logs(sizes: Mapping[str, int], grain: Grain, waste: bool) -> Iterator[LogSums]:
    """Those of the files that are logs."""
    processes = min(os.cpu_count() or 1, len(sizes), _MOST_PROCESSES)
    if processes < 2 or sum(sizes.values()) < PARALLEL_BYTES or not hasattr(os, "fork"):
        yield from filter(None, (_read(path, grain, waste) for path in sizes))
        return
    from concurrent.futures import ProcessPoolExecutor
    from multiprocessing import get_context

    # Dealt out by size, so that the batches take about equally long.
    paths = sorted(sizes, key=sizes.__getitem__, reverse=True)
    batches = [paths[start :: processes * 16] for start in range(processes * 16)]
    gc.freeze()  # Collecting would write to the pages that the processes share.
    with ProcessPoolExecutor(processes, get_context("fork"), _start_worker, (grain, waste)) as pool:
        for batch in pool.map(_read_batch, batches):
            yield from filter(None, batch)


_job: tuple[Grain, bool]


def _start_worker(grain: Grain, waste: bool) -> None:
    global _job
    _job = grain, waste
    gc.disable()  # The readers make no cycles.


def _read_batch(paths: list[str]) -> list[LogSums | None]:
    return [_read(path, *_job) for path in paths]


def _read(path: str, grain: Grain, waste: bool) -> LogSums | None:
    if not (log := read_if_log(path, tools=waste)):
        return None
    parts = {ALL: log.calls, **(wasted(log) if waste else {})}
    ids = [] if log.agent == "codex" else [call.call_id for call in log.calls + log.failed_requests]
    log = msgspec.structs.replace(log, calls=[], tool_calls=[], failed_requests=[])
    return LogSums(log, ids, msgspec.msgpack.encode(parts), _sums(log, parts, grain))


def _sums(log: Log, parts: Parts, grain: Grain) -> list[UsageSum]:
    return [
        part
        for kind, calls in parts.items()
        for part in sum_calls(calls, grain, log.path, log.project, kind or None)
    ]
