"""Counting once the calls that several logs hold: a resumed log, an archived one, a fork's replay."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from datetime import datetime, timedelta
from functools import cache
from itertools import takewhile

from costbook.audit.log_sums import ALL, LogSums
from costbook.audit.waste import UNREAD
from costbook.usage.log import EARLIEST, Call, Log
from costbook.usage.sums import ERRORED, Grain


def without_copies(read: Iterable[LogSums], grain: Grain) -> tuple[list[LogSums], set[str]]:
    """The logs, and the vendors' ids of their calls."""
    logs = []
    seen: set[str] = set()
    shared: set[str] = set()
    for found in read:
        logs.append(found)
        shared |= seen.intersection(found.vendor_ids)
        seen.update(found.vendor_ids)
    # A resumed log ends after the one whose history it copied.
    logs.sort(key=lambda found: (found.log.ended or EARLIEST, found.log.path))
    _drop_copies([found for found in logs if not shared.isdisjoint(found.vendor_ids)], grain)
    rollouts: defaultdict[str, list[LogSums]] = defaultdict(list)
    for found in logs:
        if found.log.agent == "codex":
            rollouts[found.log.session_id or found.log.path].append(found)
    for of_one_session in rollouts.values():
        if len(of_one_session) > 1:
            _drop_copies(of_one_session, grain)
    _drop_replays(dict(rollouts), grain)
    return logs, seen


def _drop_copies(logs: list[LogSums], grain: Grain) -> None:
    """Of the copies of a call, the fullest counts; of equal ones, the earliest log's."""
    owners: dict[str, tuple[LogSums, Call]] = {}
    read_back: set[str] = set()
    lost: defaultdict[str, set[str]] = defaultdict(set)
    for found in logs:
        for call in found.parts[ALL] + found.parts.get(ERRORED, []):
            owner, kept = owners.setdefault(call.call_id, (found, call))
            if owner is found:
                continue
            if call.tokens != kept.tokens and call.tokens.total > kept.tokens.total:
                owners[call.call_id] = found, call
                lost[owner.log.path].add(call.call_id)
            else:
                lost[found.log.path].add(call.call_id)
        if UNREAD in found.parts:
            read_back |= _ids(found.parts[ALL]) - _ids(found.parts[UNREAD])
    for found in logs:
        if UNREAD in found.parts:
            # The last write of one log may be read in the log that resumed it.
            found.parts[UNREAD] = [call for call in found.parts[UNREAD] if call.call_id not in read_back]
        if UNREAD in found.parts or found.log.path in lost:
            found.drop(lost[found.log.path], grain)


def _drop_replays(rollouts: dict[str, list[LogSums]], grain: Grain) -> None:
    """A Codex fork begins with its parent's calls again, under new timestamps."""

    @cache
    def made_in(session: str) -> dict[str, datetime]:
        return {call.call_id: call.at for found in rollouts[session] for call in reversed(found.parts[ALL])}

    forks = [found for logs in rollouts.values() for found in logs if found.log.ancestors]
    orphans: defaultdict[str, list[list[Call]]] = defaultdict(list)
    replays = []
    for found in sorted(forks, key=lambda found: found.log.started or EARLIEST):
        log, own = found.log, found.parts[ALL]
        replayed = _replayed(own, [made_in(session) for session in log.ancestors if session in rollouts])
        if (parent := log.ancestors[0]) not in rollouts:
            replayed = max([replayed, *(_replayed_by_both(log, own, other) for other in orphans[parent])])
            orphans[parent].append(own)
        replays.append((found, _ids(own[:replayed])))
    # Only now, since a fork of a fork is matched against all that its parent's log holds.
    for found, ids in replays:
        found.drop(ids, grain)


def _replayed(fork: Sequence[Call], ancestors: Sequence[Mapping[str, datetime]]) -> int:
    """How many of a fork's first calls are replays, given when each ancestor made its calls."""
    for count, call in enumerate(fork):
        for made in ancestors:
            if (at := made.get(call.call_id)) and at <= call.at:
                break
        else:
            return count
    return len(fork)


def _replayed_by_both(log: Log, fork: Sequence[Call], sibling: Sequence[Call]) -> int:
    """The same where the parent's file is gone, and only a sibling's replay is left to compare with."""
    pairs = takewhile(lambda pair: pair[0].call_id == pair[1].call_id, zip(fork, sibling, strict=False))
    shared = len(list(pairs))
    if not shared:
        return 0
    # The last match may be a call of the fork's own, equal by chance. A replay is written with no pause.
    first, second, last = ([log.started or fork[0].at] * 2 + [call.at for call in fork[:shared]])[-3:]
    return shared - (last - second > second - first + timedelta(seconds=1))


def _ids(calls: Iterable[Call]) -> set[str]:
    return {call.call_id for call in calls}
