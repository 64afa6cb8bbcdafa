"""Markdown as HTML in which raw HTML stays text, nothing is loaded, and few links become links."""

import re
from collections.abc import Callable, Iterator
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from markdown_it import MarkdownIt
from markdown_it.token import Token
from markupsafe import Markup

from costbook.site.formats import is_web

Resolve = Callable[[str], str | None]
"""The address for a link that is not http(s); None leaves its words as text."""

_MARKDOWN = MarkdownIt("js-default")
_SCROLLS = {"tabindex": "0"}


class Document(NamedTuple):
    title: str
    sections: list[tuple[str, str]]
    """The anchor and the words of each second-level heading."""
    html: Markup


def document(text: str, resolve: Resolve) -> Document:
    tokens = _parsed(text, resolve)
    title, sections, taken = "", [], dict[str, int]()
    for heading, words in _headings(tokens):
        # The anchors that GitHub makes, so that one link works in both places.
        anchor = re.sub(r"[^\w\- ]", "", words.lower()).replace(" ", "-")
        repeats = taken[anchor] = taken.get(anchor, -1) + 1
        heading.attrs["id"] = anchor = f"{anchor}-{repeats}" if repeats else anchor
        if heading.tag == "h1":
            title = title or words
        elif heading.tag == "h2":
            sections.append((anchor, words))
    return Document(title, sections, _html(tokens))


def story(text: str) -> Markup:
    """A stranger's Markdown, whose headings must not pass for the page's own."""
    tokens = _parsed(text, lambda _: None)
    for token in tokens:
        if token.type in ("heading_open", "heading_close"):
            token.tag = "h3"
    return _html(tokens)


@lru_cache(maxsize=256)  # Each release's page describes the same tables.
def inline(text: str) -> Markup:
    """A sentence of a schema or a source, with its `code` marked and all else as it is."""
    parts = re.split(r"`([^`]+)`", text)
    return Markup().join(
        Markup("<code>%s</code>") % part if at % 2 else part for at, part in enumerate(parts)
    )


def _parsed(text: str, resolve: Resolve) -> list[Token]:
    tokens = _MARKDOWN.parse(text)
    for block in tokens:
        if block.type in ("table_open", "fence", "code_block"):
            block.attrs.update(_SCROLLS)
        unlinked = False
        for token in block.children or ():
            if token.type == "image":
                token.type = "text"
            elif token.type == "link_open":
                href = str(token.attrs["href"])
                address = href if is_web(href) else resolve(href)
                token.attrs = {"href": href, "rel": "nofollow"} if is_web(href) else {"href": address or ""}
                token.hidden = unlinked = not address
            elif token.type == "link_close":
                token.hidden = unlinked
    return tokens


def _headings(tokens: list[Token]) -> Iterator[tuple[Token, str]]:
    for heading, content in pairwise(tokens):
        if heading.type == "heading_open":
            yield heading, "".join(child.content for child in content.children or ())


def _html(tokens: list[Token]) -> Markup:
    return Markup(_MARKDOWN.renderer.render(tokens, _MARKDOWN.options, {}))
