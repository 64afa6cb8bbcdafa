"""Counts and service tiers, as telemetry and API responses spell them."""

_TIERS = {
    "batch": "batch",
    "flex": "flex",
    "on_demand_flex": "flex",
    "priority": "priority",
    "on_demand_priority": "priority",
    "fast": "fast",
    "ultrafast": "ultrafast",  # Our sources have no rate for it, so its tokens stay unpriced.
}


def count(value: object) -> int:
    """A whole number, however it is typed; 0 for none. The error does not repeat the value."""
    if not value:
        return 0
    if type(value) is int and value > 0:
        return value
    try:
        number = float(value) if type(value) in (str, float) else -1.0  # type: ignore[arg-type]
    except ValueError:
        number = -1.0
    if number < 0 or not number.is_integer():
        raise ValueError("a token count is negative or not a whole number")
    return int(number)


def service_tier(*spellings: object) -> str:
    """The first tier that is not the standard one."""
    for spelling in spellings:
        if isinstance(spelling, str) and (tier := _TIERS.get(spelling.lower())):
            return tier
    return "standard"


def codex_tier(spelling: str | None) -> str:
    """What Codex calls fast is OpenAI's priority tier. One that we do not know stays, and is unpriced."""
    if spelling in (None, "default", "auto"):
        return "standard"
    return "priority" if spelling == "fast" else str(spelling)
