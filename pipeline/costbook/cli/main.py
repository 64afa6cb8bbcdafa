"""The `costbook` command. It imports only the module of the command that was asked for."""

import atexit
import gc
import io
import os
import re
import sys
from importlib import import_module
from typing import Annotated

import typer

from costbook.cli.output import remark, say
from costbook.errors import CostbookError

# Each module has a Typer `app` with these commands.
COMMANDS = {
    "read": ("show", "sql"),
    "agents": ("agents",),
    "explain": ("explain",),
    "prices": ("price", "cost", "workload"),
    "audit": ("audit", "prompt"),
    "correct": ("correct",),
    "revisions": ("diff", "errata", "cite", "download", "archive"),
    "pipeline": ("init", "refresh", "build", "verify", "ui", "daily"),
    "review": ("review", "pin", "replay"),
    "overhead": ("overhead",),
    "site": ("site",),
    "live": ("serve", "keys", "live"),
    "flight": ("flight",),
    "mcp": ("mcp",),
}


def _version(wanted: bool) -> None:
    if wanted:
        from importlib.metadata import version

        say(f"costbook {version('costbook')}")
        raise typer.Exit


def _options(
    _: Annotated[
        bool, typer.Option("--version", callback=_version, help="Print the code's version.")
    ] = False,
) -> None:
    pass


def make_app(command: str | None = None) -> typer.Typer:
    app = typer.Typer(
        help="What AI agents cost: dated, sourced and citable.",
        callback=_options,
        no_args_is_help=True,
        add_completion=False,
        pretty_exceptions_enable=False,
    )
    wanted = [module for module, names in COMMANDS.items() if command in names]
    for module in wanted or COMMANDS:
        app.add_typer(import_module(f"costbook.cli.{module}").app)
    return app


def main(arguments: list[str] | None = None) -> None:
    arguments = sys.argv[1:] if arguments is None else arguments
    # Collecting as often as Python does, and once more at exit, takes up to a fifth of a command.
    gc.set_threshold(200_000, 50)
    atexit.register(gc.freeze)
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8", errors="backslashreplace")
    try:
        make_app(arguments[0] if arguments else None)(arguments, prog_name="costbook")
    except (CostbookError, OSError) as error:
        remark(f"error: {_with_relative_paths(str(error))}")
        sys.exit(1)


def _with_relative_paths(message: str) -> str:
    here = re.escape(f"{os.getcwd()}{os.sep}")  # noqa: PTH109
    return re.sub(rf"(?<![^\s'(]){here}", "", message)
