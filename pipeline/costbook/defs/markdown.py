"""Messages as the Markdown that the UI shows. They quote sources, whose text must not embed anything."""

import re
from collections.abc import Iterable

from costbook.release.changelog import escaped

_PART = re.compile(r"(?P<code>`[^`]+`)|https?://(?P<host>[\w.:-]+)/(?:[\w./%?=#-]*[\w/])?|.")


def bullets(messages: Iterable[str]) -> str:
    """A list. A message's later lines become a list under its first."""
    lines = ([_PART.sub(_shown, line.strip()) for line in message.splitlines()] for message in messages)
    return "\n".join("- " + "\n  - ".join(parts) for parts in lines)


def _shown(part: re.Match[str]) -> str:
    """The UI sets all of it in the font of code, and a whole URL would push the text out of its cell."""
    if part["code"]:
        return f"**{part[0]}**"
    return f"[{part['host']}]({part[0]})" if part["host"] else escaped(part[0])
