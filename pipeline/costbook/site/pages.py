"""Filling the templates. Every address in a page is relative, so the site works under any path."""

import re
from typing import Any

import jinja2

from costbook.inputs.flights.durations import duration_text
from costbook.pricing.flags import FLAG_MEANINGS
from costbook.release.figures import amount_text
from costbook.site import formats, prose
from costbook.site.folder import File as File
from costbook.site.markup import site_address
from costbook.site.snapshot import Snapshot

_FILTERS = "number compact rate usd percent signed unit_words day weekly_hours words host slug"
# XML has no way to write these, so one in a source's text would break a whole feed.
_CONTROLS = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")


class _Templates(jinja2.Environment):
    def getattr(self, obj: Any, attribute: str) -> Any:
        # Rows are dictionaries. Jinja would try each column as an attribute first, at twice the build time.
        if type(obj) is dict and attribute in obj:
            return obj[attribute]
        return super().getattr(obj, attribute)


class Pages:
    def __init__(self, snapshot: Snapshot) -> None:
        self.snapshot = snapshot
        self._templates = _Templates(
            loader=jinja2.PackageLoader("costbook.site"),
            autoescape=True,
            undefined=jinja2.StrictUndefined,
            auto_reload=False,
        )
        self._templates.filters |= {name: getattr(formats, name) for name in _FILTERS.split()}
        self._templates.filters |= {
            "story": prose.story,
            "inline": prose.inline,
            "duration": duration_text,
            "over_numbers": "{}#".format,
        }
        self._templates.tests["web"] = formats.is_web
        self._templates.globals |= {
            "book": snapshot.book,
            "package": snapshot.book.descriptor,
            "base_url": snapshot.book.descriptor.get("homepage"),
            "has_live": bool(snapshot.rows("live_daily")),
            "amount": formats.amount,
            "correction_url": formats.correction_url,
            "exact": amount_text,
            "meanings": FLAG_MEANINGS,
            "sourced": snapshot.sourced,
            "tree": snapshot.tree,
        }

    def page(self, folder: str, template: str, **values: Any) -> File:
        """`folder` is empty for the first page, and otherwise ends in a slash."""
        return self.file(f"{folder}index.html", f"{template}.html", here=folder, **values)

    def file(self, path: str, template: str, **values: Any) -> File:
        """Templates get the way up to the site's `root`, and `site`: the same, but absolute if it can be."""
        root = "../" * path.count("/") or "./"
        site = site_address(self.snapshot.book, root)
        text = self._templates.get_template(template).render(root=root, site=site, **values)
        return path, _CONTROLS.sub("\ufffd", text)
