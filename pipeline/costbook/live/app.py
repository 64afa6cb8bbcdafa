"""The HTTP API."""

import asyncio
import logging
import sqlite3
from collections.abc import Callable, Iterable
from datetime import date
from functools import partial
from importlib.resources import files
from typing import Annotated, Any

import msgspec
from fastapi import APIRouter, FastAPI, Path, Request, Response
from fastapi.exceptions import RequestValidationError
from pydantic import BeforeValidator
from starlette.concurrency import run_in_threadpool
from starlette.exceptions import HTTPException

import costbook
from costbook.errors import CostbookError
from costbook.files import jsontext
from costbook.inputs.live import PROJECT_NAME
from costbook.live import bridge, limits, openapi, otlp
from costbook.live.daily import report
from costbook.live.event import Event
from costbook.live.guard import Guard, RateLimit, media_type
from costbook.live.limits import Refusal
from costbook.live.otlp import JSON, PROTOBUF
from costbook.live.projects import Keyring
from costbook.live.runs import Batch, Receipt, read_runs
from costbook.live.store import Store

Reader = Callable[[bytes, str], tuple[list[Event], bytes]]
Day = Annotated[date, BeforeValidator(lambda day: date.fromisoformat(str(day)))]

log = logging.getLogger(__name__)

_ERROR_HEADERS = {401: {"WWW-Authenticate": "Bearer"}, 429: {"Retry-After": "1"}, 503: {"Retry-After": "2"}}
_PAGE_FILES = {"/": ("index.html", "text/html"), "/live.js": ("live.js", "text/javascript")}
_PAGE_POLICY = "default-src 'self'; style-src 'unsafe-inline'; form-action 'none'; frame-ancestors 'none'"


def make_app(
    store: Store, routers: Iterable[APIRouter] = (), rate_limit: int = limits.REQUESTS_PER_SECOND
) -> FastAPI:
    # The stock documentation pages would load scripts from other hosts.
    app = FastAPI(
        title="Costbook",
        version="1",
        description=openapi.ABOUT,
        docs_url=None,
        redoc_url=None,
        # The shell often holds the agent's OTEL_* variables, which must not make the server export too.
        telemetry={"auto_configure": False, "tracing": False, "metrics": False, "logs": False},
    )
    keyring = Keyring(store)
    for router in (_telemetry(store, keyring), *routers):
        app.include_router(router)
    for path, (name, kind) in _PAGE_FILES.items():
        app.add_route(path, partial(_page_file, name, kind))
    openapi.complete(app, Batch, Receipt)

    def caller(request: Request) -> str:
        project = keyring.last_seen_project(_secret(request))
        return f"project {project}" if project else f"address {request.client and request.client.host}"

    app.add_middleware(Guard, RateLimit(rate_limit), caller, _refuse)
    for error in (Refusal, HTTPException, RequestValidationError, sqlite3.Error, OSError, CostbookError):
        app.add_exception_handler(error, _error_response)
    return app


def _telemetry(store: Store, keyring: Keyring) -> APIRouter:
    router = APIRouter(prefix="/v1")

    async def project_of(request: Request) -> str:
        secret = _secret(request)
        remote = store.objects.remote
        project = await run_in_threadpool(keyring.project, secret) if remote else keyring.project(secret)
        if not project:
            raise Refusal(401, "Send a key from `costbook keys create` as `Authorization: Bearer <key>`.")
        return project

    async def ingest(request: Request, read: Reader, *accepted: str) -> Response:
        project = await project_of(request)
        if (kind := media_type(request)) not in accepted:
            raise Refusal(415, f"The Content-Type must be {' or '.join(accepted)}.")

        def keep(body: bytes) -> bytes:
            events, reply = read(body, kind)
            if events:
                store.journal.append(project, events)
            return reply

        # Not Starlette's threads, which can all be waiting for an aggregation or for S3.
        return Response(await asyncio.to_thread(keep, await request.body()), media_type=kind)

    @router.post("/runs", openapi_extra=openapi.RUNS)
    async def runs(request: Request) -> Response:
        """Store a batch of runs. 200 means that it is on disk; sent twice, it counts once."""
        return await ingest(request, _read_runs, JSON)

    @router.post("/traces", openapi_extra=openapi.OTLP)
    async def traces(request: Request) -> Response:
        """OTLP/HTTP spans in the GenAI, OpenLLMetry or OpenInference conventions."""
        return await ingest(
            request, partial(otlp.read_export, otlp.TRACES, bridge.span_reader()), JSON, PROTOBUF
        )

    @router.post("/logs", openapi_extra=openapi.OTLP)
    async def logs(request: Request) -> Response:
        """OTLP/HTTP log events of Claude Code, Codex and the GenAI conventions."""
        return await ingest(request, partial(otlp.read_export, otlp.LOGS, bridge.log_event), JSON, PROTOBUF)

    @router.post("/metrics", include_in_schema=False)
    async def metrics(request: Request) -> Response:
        return await ingest(request, lambda _, kind: ([], otlp.metrics_reply(kind)), JSON, PROTOBUF)

    @router.get("/live/{project}", openapi_extra=openapi.LIVE)
    async def live(
        request: Request,
        project: Annotated[str, Path(pattern=f"^{PROJECT_NAME}$")],
        since: Day = date.min,
        until: Day = date.max,
    ) -> Response:
        """The project's aggregates for each UTC day that has events, both ends included."""
        if project != await project_of(request):
            raise Refusal(403, "The key belongs to another project.")
        answer = await run_in_threadpool(lambda: report(store, project, costbook.open(), since, until))
        return Response(jsontext.dumps(answer), media_type=JSON, headers={"Cache-Control": "no-store"})

    return router


def _read_runs(body: bytes, _: str) -> tuple[list[Event], bytes]:
    events, receipt = read_runs(body)
    return events, msgspec.json.encode(receipt)


def _secret(request: Request) -> str:
    scheme, _, secret = request.headers.get("authorization", "").partition(" ")
    return secret.strip() if scheme.lower() == "bearer" else ""


async def _page_file(name: str, kind: str, _: Request) -> Response:
    content = files(__package__).joinpath("page", name).read_bytes()
    return Response(content, media_type=kind, headers={"Content-Security-Policy": _PAGE_POLICY})


async def _error_response(request: Request, error: Exception) -> Response:
    if isinstance(error, Refusal):
        return _refuse(request, error.status, error.message)
    if isinstance(error, HTTPException):
        headers = dict(error.headers or {})
        if "Allow" in headers:  # Starlette names the methods of the path's first route alone.
            headers["Allow"] = openapi.methods(request.app, request.scope["path"]) or headers["Allow"]
        return _refuse(request, error.status_code, error.detail, **headers)
    if isinstance(error, RequestValidationError):
        first = error.errors()[0]
        return _refuse(request, 422, f"{'.'.join(map(str, first['loc']))}: {first['msg']}")
    # An exporter sends a batch again after a 503, but drops it after a 500.
    log.error("A request could not be served: %s", error)
    return _refuse(request, 503, "The server cannot use its storage, which may be full. Try again later.")


def _refuse(request: Request, status: int, message: Any, **headers: str) -> Response:
    """A `google.rpc.Status` in the encoding of the request, as OTLP asks."""
    kind = PROTOBUF if media_type(request) == PROTOBUF else JSON
    return Response(
        otlp.error_reply(str(message), kind), status, _ERROR_HEADERS.get(status, {}) | headers, kind
    )
