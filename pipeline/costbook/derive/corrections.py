"""The `corrections` table: each filed correction, and what its landing changed."""

import re
from collections.abc import Collection, Iterator, Mapping
from itertools import chain, dropwhile

from costbook.derive.draft import Draft
from costbook.derive.formula import UNKNOWN, Quantity
from costbook.derive.graph import dependants_of_each
from costbook.derive.ledger import Ledger
from costbook.derive.revision import differs, edges
from costbook.errors import InputError
from costbook.inputs.corrections import FiledCorrection, correction_path
from costbook.inputs.history import History, Landing, PublishedFigure
from costbook.tables.benchmarks import Benchmark
from costbook.tables.corrections import Correction
from costbook.tables.provenance import Tier, weakest


def land(
    correction_ids: Collection[str],
    draft: Draft,
    uncorrected: Ledger,
    history: History,
    previous: Mapping[str, PublishedFigure],
    current: Mapping[str, PublishedFigure],
) -> Iterator[tuple[str, Landing]]:
    """What each correction changes in the release that first has it."""
    corrector = draft.ledger.corrector
    figure_ids = [corrector.corrections[key].figure_id for key in correction_ids]
    reached = dependants_of_each(figure_ids, chain(edges(uncorrected), edges(draft.ledger)))
    release = history.listed.next_id(draft.date)
    for correction_id, figure_id in zip(correction_ids, figure_ids, strict=True):
        path, old = correction_path(draft.workspace, correction_id), previous.get(figure_id)
        if correction_id not in corrector.status and not old:
            raise InputError(path, f"figure_id: the sources state no figure {figure_id}")
        if (figure := uncorrected.figures.get(figure_id)) and figure.formula:
            raise InputError(path, f"figure_id: {figure_id} is calculated; correct one of its inputs")
        held_in = _held_in(corrector.corrections[correction_id], old, history)
        published = reached[figure_id] & previous.keys()
        moved = sorted(key for key in published if differs(previous[key], current.get(key)))
        yield correction_id, Landing(release, held_in, moved)


def _held_in(filed: FiledCorrection, old: PublishedFigure | None, history: History) -> list[str]:
    if not old or Quantity.of(old) != Quantity.of(filed.expects):
        return []
    since = dropwhile(lambda listing: listing.id != old.since, history.listed.releases)
    # A price that went stale was right in the releases before that day.
    return [one.id for one in since if not filed.valid_from or filed.valid_from.date() <= one.date]


def correction_rows(draft: Draft, landings: Mapping[str, Landing]) -> Iterator[Correction]:
    corrector = draft.ledger.corrector
    open_boards = {board.benchmark_id for board in draft.rows(Benchmark) if not board.restricted}
    for correction_id, landing in landings.items():
        path = correction_path(draft.workspace, correction_id)
        filed = corrector.corrections.get(correction_id)
        if filed is None:
            raise InputError(path, f"is missing, but landed in {landing.release}; errata need it for good")
        draft.uses(f"correction {correction_id}", filed.filed_on)
        status = corrector.status.get(correction_id, "retired")
        if status == "needs_review":
            draft.notices.append(
                f"Correction {correction_id}: the source of {filed.figure_id} has moved to a third value. "
                "To accept that value, add `closed: <why>` to the correction's file."
            )
        # By its id, since a withdrawn figure is in no table.
        board = re.match(r"result:([^/]+)/", filed.figure_id)
        restricted = bool(board and board[1] not in open_boards)
        old = UNKNOWN if restricted else Quantity.of(filed.expects)
        new = UNKNOWN if filed.withdraw or restricted else Quantity.of(filed) if filed.has_number else old
        yield Correction(
            correction_id=correction_id,
            status=status,
            withdrawn=filed.withdraw,
            restricted=restricted,
            new_tier=_new_tier(filed),
            landed_in=landing.release,
            held_in=",".join(landing.held_in) or None,
            moved_figures=",".join(landing.moved_figures) or None,
            **{f"old_{end}": number for end, number in old._asdict().items()},
            **{f"new_{end}": number for end, number in new._asdict().items()},
            **{name: getattr(filed, name) for name in _AS_FILED},
        )


_AS_FILED = ("figure_id", "kind", "valid_from", "valid_to", "reason", "url", "credit", "filed_on")


def _new_tier(filed: FiledCorrection) -> Tier | None:
    tiers = [tier for tier in (filed.new_evidence and filed.new_evidence.stated_tier, filed.tier) if tier]
    return weakest(*tiers) if tiers else None
