"""The name of a rate, such as `input`, `output:batch`, `cache_read:200001` or `input:off_peak`."""

from functools import cache
from typing import Annotated, Any, NamedTuple, get_args

from pydantic import PlainValidator

from costbook.errors import did_you_mean
from costbook.tables.prices import Meter, ServiceTier, TimeWindow

MAX_PROMPT_TOKENS = 10**9


class Rate(NamedTuple):
    meter: Meter
    service_tier: ServiceTier = "standard"
    min_prompt_tokens: int = 0
    time_window: TimeWindow = "peak"

    def __str__(self) -> str:
        return _name(self)


@cache
def _name(rate: Rate) -> str:
    return ":".join(str(part) for part in rate if part not in ("standard", 0, "peak"))


INPUT, OUTPUT = Rate("input"), Rate("output")


@cache
def parse_rate(name: str) -> Rate:
    meter, *parts = (part.strip().replace("-", "_").replace(" ", "_") for part in name.lower().split(":"))
    if meter not in get_args(Meter):
        raise ValueError(f"{meter!r} is not a meter.{did_you_mean(meter, list(get_args(Meter)))}")
    columns: dict[str, Any] = {"meter": meter}
    for part in parts:
        if part.isdecimal() and int(part) <= MAX_PROMPT_TOKENS:
            columns["min_prompt_tokens"] = int(part)
        elif part in get_args(ServiceTier):
            columns["service_tier"] = part
        elif part in get_args(TimeWindow):
            columns["time_window"] = part
        else:
            raise ValueError(f"{part!r} is not a service tier, a prompt size or off_peak")
    return Rate(**columns)


TypedRate = Annotated[Rate, PlainValidator(lambda name: parse_rate(str(name)))]
