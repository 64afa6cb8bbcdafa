"""Turning what a person asks for into a checked correction, and into its file."""

import re
from collections.abc import Mapping
from datetime import date
from itertools import count
from pathlib import Path
from typing import Any, NamedTuple

from pydantic import TypeAdapter, ValidationError

from costbook.derive.corrector import Span
from costbook.derive.dataset import STAGES, Stage, run_stages
from costbook.derive.formula import Quantity
from costbook.derive.graph import Edges, inputs_by_figure, origins
from costbook.derive.revision import edges
from costbook.errors import CostbookError
from costbook.files.atomic import write_file
from costbook.files.csvtext import cell_text
from costbook.files.typed import Amount, describe, location
from costbook.files.yamltext import yaml_text
from costbook.inputs.corrections import FiledCorrection, correction_path, read_corrections
from costbook.inputs.history import read_index
from costbook.inputs.registry import last_capture, read_registry
from costbook.release.book import Book
from costbook.release.figures import amount_text, figure_edges, figures_of, unknown_figure
from costbook.tables.provenance import TIERS
from costbook.workspace import Workspace


class Refused(CostbookError):
    """One answer of a correction cannot be used."""

    def __init__(self, message: str, field: str | None = None) -> None:
        super().__init__(message)
        self.field = field


class Target(NamedTuple):
    """The figure to correct, as it stands."""

    figure: dict[str, Any]
    span: Span | None = None
    earlier_corrections: int = 0

    @property
    def amount(self) -> Quantity:
        return Quantity(*(self.figure[end] for end in Quantity._fields))


def target_in_workspace(workspace: Workspace, figure_id: str, today: date) -> Target:
    """From the sources, so that it has the corrections which are filed but have not landed."""
    corrections = read_corrections(workspace)
    captures = (last_capture(workspace, source_id) for source_id in read_registry(workspace))
    days = [listing.date for listing in read_index(workspace.releases).releases]
    newest = max([today, *days, *(capture.captured_on for capture in captures if capture)])

    def until_found(stage: Stage) -> Stage:
        return lambda draft: () if figure_id in draft.ledger.figures else stage(draft)

    ledger = run_stages(workspace, newest, [*map(until_found, STAGES)], corrections).ledger
    if figure_id not in ledger.figures:
        raise unknown_figure(figure_id, list(ledger.figures), "This workspace")
    _refuse_derived(figure_id, edges(ledger))
    earlier = sum(filed.figure_id == figure_id for filed in corrections.values())
    return Target(ledger.figures[figure_id].model_dump(), ledger.intervals.get(figure_id), earlier)


def target_in_release(book: Book, figure_id: str) -> Target:
    figures = figures_of(book)
    if figure_id not in figures:
        raise unknown_figure(figure_id, list(figures), f"Release {book.id}")
    _refuse_derived(figure_id, figure_edges(book))
    return Target(figures[figure_id])


def _refuse_derived(figure_id: str, graph: Edges) -> None:
    if (inputs := origins(figure_id, inputs_by_figure(graph))) != [figure_id]:
        listed = "".join(f"\n  {input_id}" for input_id in inputs)
        raise Refused(f"{figure_id} is derived. Correct the input that is wrong:{listed}", "figure_id")


def drafted(answers: Mapping[str, str], target: Target, today: date) -> FiledCorrection:
    """`answers` is by the keys of the correction's file, as text."""
    given: dict[str, Any] = dict(answers)
    if (expected := given.pop("expects", None)) and not _says(expected, target.amount):
        raise Refused(f"the figure is {amount_text(*target.amount)} now, not {expected}", "expects")
    only_a_source = given.keys().isdisjoint({*Quantity._fields, "tier", "withdraw"})
    given.setdefault(
        "kind",
        "stale" if "valid_from" in given else "misattributed" if only_a_source else "does_not_reproduce",
    )
    try:
        filed = FiledCorrection.model_validate(
            given
            | {
                "expects": target.amount._asdict(),
                "filed_on": today,
                "sequence": target.earlier_corrections + 1,
            }
            | {"current_price": bool(target.span and target.span.valid_to is None)}
        )
    except ValidationError as failure:
        error = failure.errors()[0]
        raise Refused(describe(error), next(map(str, location(error)), None)) from None
    _check_against(filed, target)
    return filed


def _says(text: str, amount: Quantity) -> bool:
    try:
        return text == amount_text(*amount) or Quantity(TypeAdapter(Amount).validate_python(text)) == amount
    except ValidationError:
        return False


def _check_against(filed: FiledCorrection, target: Target) -> None:
    tier, unit, span = target.figure["tier"], target.figure["unit"] or "", target.span
    if filed.has_number and Quantity.of(filed) == target.amount:
        raise Refused(f"the figure is {amount_text(*target.amount)} already", "value")
    if unit.startswith("fraction") and max(filter(None, Quantity.of(filed)), default=0) > 1:
        raise Refused("the figure is a fraction: write 75% as 0.75", "value")
    if filed.tier and not filed.has_number and TIERS.index(filed.tier) <= TIERS.index(tier):
        raise Refused(
            f"the tier is {tier}, which {filed.tier} does not lower; only evidence raises one", "tier"
        )
    if not filed.figure_id.startswith("price:"):
        if filed.valid_from or filed.valid_to:
            raise Refused("only a price is corrected over an interval", "valid_from")
    elif filed.has_number and (filed.low, filed.high) != (None, None):
        raise Refused("a price is one value, not a range", "low")
    elif span:
        start, end = filed.valid_from or span.valid_from, filed.valid_to or span.valid_to
        outside = start < span.valid_from or (span.valid_to and end and end > span.valid_to)
        if outside or (end and end <= start):
            covered = f"from {cell_text(span.valid_from)} to {cell_text(span.valid_to) or 'now'}"
            raise Refused(
                f"this price holds {covered}; correct other times in their own figures", "valid_from"
            )


def file_correction(workspace: Workspace, filed: FiledCorrection) -> Path:
    name = f"{filed.filed_on}-{re.sub(r'[^a-z0-9]+', '-', filed.figure_id)[:120].strip('-')}"
    paths = (correction_path(workspace, name if number == 1 else f"{name}-{number}") for number in count(1))
    path = next(path for path in paths if not path.exists())
    fields = filed.model_dump(exclude_defaults=True)
    write_file(path, yaml_text({"figure_id": filed.figure_id, "expects": fields["expects"]} | fields))
    return path
