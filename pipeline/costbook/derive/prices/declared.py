"""Overrides: a rate from the vendor's page holds until LiteLLM shows the same value."""

from dataclasses import replace
from decimal import Decimal

from costbook.derive.prices.holds import Interval
from costbook.files.jsontext import plain
from costbook.inputs.overrides import Override
from costbook.inputs.rates import Rate


def declare(series: list[Interval], rate: Rate, value: Decimal, override: Override) -> str | None:
    """Lay one declared rate over its series. Returns what a person should know about it, if anything."""
    start = override.start
    later = [one for one in series if not one.end or one.end > start]
    caught_up = next((one for one in later if one.value == value and one.date_kind != "backfilled"), None)
    end = caught_up.start if caught_up else None
    if end is None or start < end:
        hours = next((one.off_peak_hours for one in later), None)
        declared = Interval(value, start, end, "declared", start.date(), override, hours)
        before = [replace(one, end=min(one.end or start, start)) for one in series if one.start < start]
        series[:] = [*before, declared, *(one for one in later if end and one.start >= end)]
    if caught_up:
        expired = f"{rate} has expired, as LiteLLM shows it since {caught_up.first_seen}; remove it"
        undone = f". Its days from {start.date()} then get LiteLLM's price back, unless you correct that"
        return expired + undone if start < caught_up.start else expired
    if moved := [one for one in later if one.first_seen > override.read_on]:
        return f"{rate} still holds, but LiteLLM moved to {plain(moved[-1].value)}; read the page again"
    return None
