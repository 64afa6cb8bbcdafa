"""Times `costbook site` beside `costbook build`, whole process, and weighs the pages.

Usage: site.py [RELEASES]

The earlier releases are the first one under other ids. The site takes about 20 MB of disk for each.
"""

import gzip
import os
import resource
import shutil
import subprocess
import sys
import tempfile
import time
from datetime import timedelta
from hashlib import sha256
from pathlib import Path

from costbook.inputs.history import Index, Listing, index_path, index_text, read_index

COSTBOOK = str(Path(sys.executable).with_name("costbook"))
PAGES = ("", "agents/", "benchmarks/", "models/", "changes/", "calculator/")


def timed(folder, *arguments):
    """Wall and CPU seconds."""
    cpu, wall = sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2]), time.perf_counter()
    subprocess.run([COSTBOOK, *arguments], cwd=folder, check=True, stdout=subprocess.DEVNULL)
    return time.perf_counter() - wall, sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2]) - cpu


def kilobytes(paths):
    return sum(len(gzip.compress(path.read_bytes())) for path in paths) / 1000


def add_earlier(shelf, count):
    listed = read_index(shelf).releases
    newest = listed[-1]
    for _ in range(count):
        day = listed[0].date - timedelta(1)
        folder = shutil.copytree(shelf / newest.id, shelf / str(day), copy_function=os.link)
        digest = replace(folder / "datapackage.json", f'"version": "{newest.id}"', f'"version": "{day}"')
        replace(folder / "CITATION.cff", newest.descriptor_sha256, digest)
        listed.insert(0, Listing(str(day), day, newest.format_version, digest, None))
    index_path(shelf).write_text(index_text(Index(listed)))


def replace(linked, old, new):
    body = linked.read_bytes().replace(old.encode(), new.encode())
    linked.unlink()
    linked.write_bytes(body)
    return sha256(body).hexdigest()


def main(releases):
    with tempfile.TemporaryDirectory() as scratch:
        workspace, out = Path(scratch, "workspace"), Path(scratch, "site")
        timed(scratch, "init", workspace)
        build = timed(workspace, "build")
        (newest,) = workspace.glob("releases/*/")
        print(f"{'':44}{'wall':>6}{'CPU':>6}{'of a build':>12}\n{'build':44}{build[0]:6.1f}{build[1]:6.1f}")
        for title, added in (
            ("site, 1 release", 0),
            (f"site, {releases - 2} more releases at once", releases - 2),
            (f"site, {releases} releases, of which 1 is new", 1),
        ):
            add_earlier(workspace / "releases", added)
            wall, cpu = timed(workspace, "site", "--out", out)
            print(f"{title:44}{wall:6.1f}{cpu:6.1f}{wall / build[0]:12.2f}", flush=True)

        print("\npage           KB gzipped, with every style and script")
        for page in PAGES:
            files = [out / page / "index.html", *(out / "static").iterdir()]
            if page == "calculator/":
                files += [newest / f"json/{name}.json" for name in ("models", "rate_cards")]
            print(f"/{page:13} {kilobytes(files):5.0f}")


if __name__ == "__main__":
    main(max(int(sys.argv[1]), 2) if sys.argv[1:] else 100)
