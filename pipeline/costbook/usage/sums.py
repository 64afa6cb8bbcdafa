"""Usage summed over calls that share a rate card and a day, so that each sum is priced once."""

import sys
from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterable, Sequence
from datetime import date, datetime, time, timedelta, tzinfo
from itertools import chain
from typing import NamedTuple

import msgspec

from costbook.pricing.moments import EPOCH, NEVER, moment
from costbook.pricing.pricer import Card, NoPrice, Pricer
from costbook.usage.log import Call
from costbook.usage.record import Tokens, Usage

WEB_SEARCHES, IN_ONE_REGION = "web searches", "regional surcharges"
UNFINISHED = "unfinished responses"
ERRORED = "errored requests"


class UsageSum(Usage, frozen=True, gc=False, kw_only=True):
    """`at` and `prompt` are those of any one of the calls, and find the rate card of them all."""

    day: date
    """In the user's time zone."""
    prompt: int
    """0 where the size of the requests is not known."""
    calls: int | None
    """None where an export does not say."""
    log: str
    project: str | None = None
    unpriceable: str | None = None
    """Why no list price applies, whatever the model."""
    extras: dict[str, int] = msgspec.field(default_factory=dict)
    """Counts of what the tokens leave out."""
    waste: str | None = None
    """Set on a sum that repeats a part of the others, to say how that part was wasted."""


class Grain(NamedTuple):
    """What a sum must keep apart."""

    pricer: Pricer
    zone: tzinfo | None
    """None is the machine's own."""
    steps: tuple[int, ...] = ()
    """Prompt sizes at which another model, whose cost is wanted too, changes its rate."""


def sum_calls(
    calls: Iterable[Call], grain: Grain, log: str, project: str | None, waste: str | None = None
) -> list[UsageSum]:
    """A call nearly always has the day and the card of the one before, which a few comparisons show."""
    groups: defaultdict[tuple[date, str | None, Card | str, int], list[Call]] = defaultdict(list)
    model, tier, since, until, least, most = None, "", EPOCH, EPOCH, 0, 0
    for call in calls:
        prompt = call.tokens.prompt if call.single_request else 0
        if not (
            since <= call.at < until
            and least <= prompt < most
            and call.model == model
            and call.service_tier == tier
        ):
            model, tier, since = call.model, call.service_tier, call.at
            day = since.astimezone(grain.zone).date()
            rate, next_change, steps = _rate(grain.pricer, call, prompt)
            until = moment(min(next_change, _end_of(day, grain.zone)))
            least, most = _band(prompt, steps, grain.steps)
            group = groups[day, model, rate, least]
        group.append(call)
    return [_sum(group, day, log, project, waste) for (day, *_), group in groups.items()]


def _rate(pricer: Pricer, call: Call, prompt: int) -> tuple[Card | str, float, Sequence[int]]:
    """The card or why there is none, when that may change, and the prompt sizes at which it does."""
    model, tier = call.model or "", call.service_tier
    next_change, steps = NEVER, list[int]()
    try:
        next_change, steps = pricer.timeline(model, tier).steady_from(call.at.timestamp())
        return pricer.card(model, call.at, tier, prompt), next_change, steps
    except NoPrice as error:
        return error.reason, next_change, steps


def _end_of(day: date, zone: tzinfo | None) -> float:
    return datetime.combine(day + timedelta(days=1), time.min, zone).timestamp()


def _band(prompt: int, *steps: Sequence[int]) -> tuple[int, int]:
    edges = sorted(chain((0, sys.maxsize), *steps))
    above = bisect_right(edges, prompt)
    return edges[above - 1], edges[above]


def _sum(calls: list[Call], day: date, log: str, project: str | None, waste: str | None) -> UsageSum:
    first = calls[0]
    extras: dict[str, int] = {}
    if marked := [call for call in calls if call.web_searches or call.region or call.unfinished]:
        extras = {
            WEB_SEARCHES: sum(call.web_searches for call in marked),
            IN_ONE_REGION: sum(bool(call.region) for call in marked),
            UNFINISHED: sum(call.unfinished for call in marked),
        }
    return UsageSum(
        first.at,
        first.model,
        added([call.tokens for call in calls]),
        first.service_tier,
        single_request=False,
        day=day,
        prompt=first.tokens.prompt if first.single_request else 0,
        calls=len(calls),
        log=log,
        project=project,
        extras={name: count for name, count in extras.items() if count},
        waste=waste,
    )


def added(many: Iterable[Tokens]) -> Tokens:
    return Tokens(*map(sum, zip(*map(msgspec.structs.astuple, many), strict=True)))
