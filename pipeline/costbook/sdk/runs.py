"""A run: one attempt at one task."""

import atexit
import os
import threading
from collections.abc import Callable
from contextvars import ContextVar
from datetime import UTC, datetime
from time import perf_counter
from types import TracebackType
from typing import Any, Literal, Self, TypeVar, overload

from msgspec.structs import asdict

from costbook.sdk import gemini
from costbook.sdk.decorating import in_a_run
from costbook.sdk.sender import sender
from costbook.usage.record import Tokens, Usage
from costbook.usage.responses import response_usage

CALLS_PER_REPORT = 500

Function = TypeVar("Function", bound=Callable[..., Any])

_current: ContextVar["Run | None"] = ContextVar("costbook_run", default=None)
_open_runs: set["Run"] = set()


class Run:
    """A context manager, sync or async. As a decorator, it makes a new run of each call.

    An exception that leaves the run makes it a failure. Otherwise its outcome is unknown until you set it.
    """

    _outcome: Literal["success", "failure"] | None
    _duration_ms: float | None

    def __init__(self, id: str | None = None, framework: str | None = None) -> None:
        self._given_id = id
        self._framework = framework
        self._lock = threading.RLock()
        self._outer: Run | None = None
        self._begin()

    def record(self, response: object, *, retry: bool | None = None) -> None:
        """Count an OpenAI, Anthropic or Gemini response. `retry`: a tool error, a loop or failed
        validation caused the call."""
        try:
            now = datetime.now(UTC)
            calls = [
                usage for each in gemini.requests_behind(response) for usage in response_usage(each, now)
            ]
            for usage in calls:
                self._add(usage, retry)
        except Exception:
            calls = []
        if not calls:
            sender.count_unread()

    def record_tokens(
        self, model: str, *, service_tier: str = "standard", retry: bool | None = None, **tokens: int
    ) -> None:
        """Count any other call: `input`, `cache_read`, `cache_write`, `cache_write_1h`, `cache_write_12h`,
        `output` and `reasoning`, with each token in only one of them."""
        try:
            self._add(Usage(datetime.now(UTC), model, Tokens(**tokens), service_tier), retry)
        except Exception as error:
            sender.count_unread()
            sender.warn(f"a call is dropped: {error}")

    def tool_call(self) -> None:
        with self._lock:
            self._tool_calls += 1
            self._changed()

    def succeed(self) -> None:
        self._judge("success")

    def fail(self) -> None:
        self._judge("failure")

    def __enter__(self) -> Self:
        if self._duration_ms is not None:
            self._begin()
        self.start()
        self._outer = _current.get()
        _current.set(self)
        return self

    def __exit__(
        self, kind: type[BaseException] | None, error: BaseException | None, _: TracebackType | None
    ) -> None:
        _current.set(self._outer)
        self.end(error)

    async def __aenter__(self) -> Self:
        return self.__enter__()

    async def __aexit__(
        self, kind: type[BaseException] | None, error: BaseException | None, trace: TracebackType | None
    ) -> None:
        self.__exit__(kind, error, trace)

    def __call__(self, function: Function) -> Function:
        return in_a_run(function, lambda: Run(framework=self._framework), _current)

    def start(self) -> None:
        self._time, self._started = datetime.now(UTC), perf_counter()
        _open_runs.add(self)

    def end(self, error: BaseException | None = None) -> None:
        _open_runs.discard(self)
        with self._lock:
            # Being cancelled or interrupted is not failing.
            if isinstance(error, Exception):
                self._outcome = "failure"
            self._duration_ms = (perf_counter() - self._started) * 1000
            self._report()

    def _begin(self) -> None:
        self.id = os.urandom(16).hex() if self._given_id is None else str(self._given_id)
        self._time, self._started = datetime.now(UTC), perf_counter()
        self._calls: dict[str, dict[str, Any]] = {}
        self._tool_calls = 0
        self._outcome = self._duration_ms = None

    def _add(self, usage: Usage, retry: bool | None) -> None:
        # Random, so that threads, forks and processes that share a run's id never replace each other's calls.
        call_id = usage.call_id or os.urandom(8).hex()
        call = {
            "id": call_id,
            "time": usage.at,
            "model": usage.model or None,
            "tokens": asdict(usage.tokens),
            "service_tier": usage.service_tier,
            "retry": None if retry is None else bool(retry),
        }
        with self._lock:
            self._calls[call_id] = call
            self._changed()

    def _judge(self, outcome: Literal["success", "failure"]) -> None:
        with self._lock:
            self._outcome = outcome
            self._changed()

    def _changed(self) -> None:
        """The server merges a run's reports, so a long run goes in parts, and a closed one at once."""
        if self not in _open_runs or len(self._calls) >= CALLS_PER_REPORT:
            self._report()

    def _report(self) -> None:
        calls, self._calls = self._calls, {}
        report = {
            "id": self.id,
            "time": self._time,
            "calls": list(calls.values()),
            "tool_calls": self._tool_calls,
            "duration_ms": self._duration_ms,
            "outcome": self._outcome,
            "framework": self._framework or None,
        }
        try:
            sender.put(report)
        except Exception as error:
            sender.warn(f"runs cannot be sent: {error}")


class _RunOfOneResponse(Run):
    def _add(self, usage: Usage, retry: bool | None) -> None:
        # Each chunk of a Gemini stream repeats the counts so far, so they must all meet in one run.
        if usage.call_id and self._given_id is None:
            self.id = self._given_id = usage.call_id
        super()._add(usage, retry)


@overload
def run(function: Function, /) -> Function: ...
@overload
def run(*, id: str | None = None, framework: str | None = None) -> Run: ...
def run(function: Any = None, /, *, id: str | None = None, framework: str | None = None) -> Any:
    """`with run() as r`, `async with run() as r`, `@run` or `@run(framework=...)`."""
    return Run(framework=framework)(function) if callable(function) else Run(id, framework)


def current_run() -> Run:
    """The innermost run. Outside any, a run of its own, which is reported once something is put in it."""
    return _current.get() or Run()


def record(response: object, *, retry: bool | None = None) -> None:
    (_current.get() or _RunOfOneResponse()).record(response, retry=retry)


def tool_call() -> None:
    current_run().tool_call()


def _record_in_open_run(response: object) -> None:
    if current := _current.get():
        current.record(response)


@atexit.register
def _report_open_runs() -> None:
    """Their tokens were spent, though they have no duration. This runs before the sender's last flush."""
    for unfinished in list(_open_runs):
        with unfinished._lock:
            unfinished._report()


gemini.watch(on_failure=_record_in_open_run)
if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=_open_runs.clear)
