"""What we got wrong."""

from datetime import date, datetime
from typing import Annotated, Literal

from costbook.tables.base import Key, Number, Row
from costbook.tables.provenance import Tier

Kind = Literal["stale", "misattributed", "does_not_reproduce"]
Status = Literal["applied", "retired", "needs_review"]


class Correction(Row):
    """A stated figure that we published wrongly, and what replaced it. Old releases are never edited."""

    table = "corrections"

    correction_id: Annotated[str, Key]
    """The name of the correction's file."""
    figure_id: str
    """The figure that was wrong. A withdrawn figure is no longer in `figures`."""
    kind: Kind
    """In what way it was wrong."""
    status: Status
    """`retired` once the source has the right value; `needs_review` once it has moved to a third one."""
    withdrawn: bool
    """Whether the figure was taken out with nothing in its place."""
    restricted: bool = False
    """Whether the figure is of `benchmark_results_restricted`, which alone may hold its values."""
    old_value: Number | None = None
    """The wrong value, in the figure's unit."""
    old_low: Number | None = None
    """The lower end of the wrong range."""
    old_high: Number | None = None
    """The upper end of the wrong range."""
    new_value: Number | None = None
    """The value after the correction."""
    new_low: Number | None = None
    """The lower end of the range after the correction."""
    new_high: Number | None = None
    """The upper end of the range after the correction."""
    new_tier: Tier | None = None
    """The tier that the correction gives the figure."""
    valid_from: datetime | None = None
    """For a price: the start of the corrected time, if not that of the figure's own interval."""
    valid_to: datetime | None = None
    """For a price: the end of the corrected time, excluded, if not that of the figure's own interval."""
    reason: str
    """Why, in the words of whoever filed it."""
    url: str | None = None
    """The evidence for the correction."""
    credit: str | None = None
    """Who found the error."""
    filed_on: date
    """The day on which it was filed."""
    landed_in: str
    """The first release with the correction."""
    held_in: str | None = None
    """The releases that held the error, comma-separated."""
    moved_figures: str | None = None
    """The derived figures whose value or tier changed with it, comma-separated."""
