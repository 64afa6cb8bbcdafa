"""The requests behind a response of google-genai, which makes several for one call.

Automatic function calling returns its last response and discards the usage of the others. The library has no
hook for them, so a few of its functions are wrapped once it is imported. They behave as before.
"""

import weakref
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import partial
from typing import Any

import wrapt

from costbook.sdk.sender import sender

Wrapped = Callable[..., Any]
Arguments = tuple[Any, ...]
Keywords = dict[str, Any]

_collected: ContextVar[list[Any] | None] = ContextVar("costbook_gemini", default=None)
_behind: dict[int, list[Any]] = {}


def requests_behind(response: object) -> list[Any]:
    """The responses whose usage stands for this one's."""
    return _behind.get(id(response)) or [response]


def watch(on_failure: Callable[[Any], None]) -> None:
    """`on_failure` gets each response that was paid for before a call raised."""

    def call(wrapped: Wrapped, _: Any, args: Arguments, kwargs: Keywords) -> Any:
        with _collecting(on_failure) as earlier:
            return _note(wrapped(*args, **kwargs), earlier)

    async def async_call(wrapped: Wrapped, _: Any, args: Arguments, kwargs: Keywords) -> Any:
        with _collecting(on_failure) as earlier:
            return _note(await wrapped(*args, **kwargs), earlier)

    wrappers: dict[str, Wrapped] = {
        "models:Models.generate_content": call,
        "models:AsyncModels.generate_content": async_call,
        "chats:Chat.send_message": call,
        "chats:AsyncChat.send_message": async_call,
        "_extra_utils:get_function_response_parts": _run_tools,
        "_extra_utils:get_function_response_parts_async": _run_async_tools,
        "_extra_utils:StreamContinuation.observe": _observe,
    }
    for place, wrapper in wrappers.items():
        module, name = place.split(":")
        wrapt.register_post_import_hook(partial(_wrap, name, wrapper), f"google.genai.{module}")


def _wrap(name: str, wrapper: Wrapped, module: Any) -> None:
    try:
        wrapt.wrap_function_wrapper(module, name, wrapper)
    except AttributeError:
        if wrapper is not _observe:  # Earlier versions do not continue streams.
            sender.warn(f"this google-genai has no {name}, so its automatic function calls may go uncounted")


@contextmanager
def _collecting(on_failure: Callable[[Any], None]) -> Iterator[list[Any]]:
    earlier: list[Any] = []
    token = _collected.set(earlier)
    try:
        yield earlier
    except BaseException:
        for response in earlier:
            on_failure(response)
        raise
    finally:
        _collected.reset(token)


@contextmanager
def _answering(args: Arguments) -> Iterator[None]:
    """Keeps the response whose function calls are being run. A function's own requests are not kept."""
    if (earlier := _collected.get()) is not None:
        earlier += args[:1]
    token = _collected.set(None)
    try:
        yield
    finally:
        _collected.reset(token)


def _run_tools(wrapped: Wrapped, _: Any, args: Arguments, kwargs: Keywords) -> Any:
    with _answering(args):
        return wrapped(*args, **kwargs)


async def _run_async_tools(wrapped: Wrapped, _: Any, args: Arguments, kwargs: Keywords) -> Any:
    with _answering(args):
        return await wrapped(*args, **kwargs)


def _note(response: Any, collected: list[Any]) -> Any:
    if earlier := [each for each in collected if each is not response]:
        _keep(response, [*earlier, response.model_copy()])
    return response


def _observe(wrapped: Wrapped, stream: Any, args: Arguments, kwargs: Keywords) -> Any:
    """A continued stream repeats the counts of its earlier requests, so it all keeps the first one's id."""
    chunk = wrapped(*args, **kwargs)
    first = vars(stream).setdefault("_costbook_first_id", chunk.response_id)
    if chunk.response_id != first:
        _keep(chunk, [chunk.model_copy(update={"response_id": first})])
    return chunk


def _keep(response: Any, behind: list[Any]) -> None:
    """For as long as the response lives, so `behind` must not hold the response itself."""
    _behind[id(response)] = behind
    weakref.finalize(response, _behind.pop, id(response), None)
