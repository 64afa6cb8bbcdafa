"""The one usage record that logs, exports, telemetry and flights are converted to."""

from datetime import date, datetime

import msgspec


class Tokens(msgspec.Struct, frozen=True, gc=False, array_like=True):
    """Disjoint counts: every token is in exactly one of them."""

    input: int = 0
    cache_read: int = 0
    cache_write: int = 0
    cache_write_1h: int = 0
    output: int = 0
    reasoning: int = 0
    """Only reasoning that `output` does not already hold."""
    cache_write_12h: int = 0

    @classmethod
    def from_whole_prompt(
        cls, prompt: int, output: int, cache_read: int = 0, cache_write: int = 0, reasoning: int = 0
    ) -> "Tokens":
        """From a count of input that includes the cached tokens, unless it is too small to hold them."""
        cached = cache_read + cache_write
        return cls(
            prompt - cached if cached <= prompt else prompt, cache_read, cache_write, 0, output, reasoning
        )

    @property
    def prompt(self) -> int:
        return self.input + self.cache_read + self.cache_write + self.cache_write_1h + self.cache_write_12h

    @property
    def total(self) -> int:
        return self.prompt + self.output + self.reasoning


class Usage(msgspec.Struct, frozen=True, gc=False):
    """The tokens of one model call, or of several that an export has summed."""

    at: datetime | date
    """A moment in UTC, or only the UTC day."""
    model: str | None
    """As the source spells it."""
    tokens: Tokens
    service_tier: str = "standard"
    single_request: bool = True
    """False for a sum over requests, which never triggers a long-context rate."""
    call_id: str | None = None
    """Equal for copies of one call."""
