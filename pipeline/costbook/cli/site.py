"""`costbook site`: the releases as a static site."""

from contextlib import ExitStack, suppress
from pathlib import Path
from typing import Annotated

import typer

from costbook.cli.output import AsJson, print_json, remark, say
from costbook.errors import CostbookError
from costbook.workspace import find_workspace, packaged_workspace

app = typer.Typer()


@app.command()
def site(
    out: Annotated[
        Path | None, typer.Option(metavar="DIR", help="A new or empty folder, or an earlier site.")
    ] = None,
    serve: Annotated[bool, typer.Option("--serve", help="Preview it on this machine until Ctrl-C.")] = False,
    port: Annotated[int, typer.Option(min=0, max=65535, help="For --serve; 0 takes a free one.")] = 8000,
    as_json: AsJson = False,
) -> None:
    """Make a static site from the published releases."""
    from functools import partial
    from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
    from tempfile import TemporaryDirectory

    from costbook.site.build import build_site

    if out is None and not serve:
        raise CostbookError("Give --out DIR to keep the site, --serve to preview it, or both.")
    workspace = find_workspace()
    with ExitStack() as stack:
        # In a workspace a preview is kept, so that the next one need not convert every release again.
        folder = out or (workspace and workspace.state / "site")
        folder = folder or Path(stack.enter_context(TemporaryDirectory(prefix="costbook-site-")))
        if serve:
            handler = partial(SimpleHTTPRequestHandler, directory=folder)
            try:
                server = stack.enter_context(ThreadingHTTPServer(("127.0.0.1", port), handler))
            except OSError as error:
                raise CostbookError(
                    f"Cannot serve on port {port} ({error.strerror}). Try --port 0."
                ) from None
        built = build_site(workspace or packaged_workspace(), folder)
        if as_json:
            print_json(built._asdict())
        else:
            say(f"Wrote {built.pages} pages of release {built.release} to {built.folder}.")
        if serve:
            remark(f"Serving at http://127.0.0.1:{server.server_port}/ until Ctrl-C.")
            with suppress(KeyboardInterrupt):
                server.serve_forever()
