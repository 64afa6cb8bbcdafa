"""Usage windows: runs per day times tokens per task, for the agents that have both in one unit."""

from collections.abc import Iterator, Mapping, Sequence
from datetime import date
from typing import NamedTuple

from costbook.derive.ledger import Ledger
from costbook.derive.projects.claims import Claims
from costbook.derive.projects.entry import Entry, headline
from costbook.errors import InputError
from costbook.files.yamltext import error_at
from costbook.inputs.projects import Source
from costbook.tables.projects import UsageWindow
from costbook.tables.provenance import Figure

MAX_TOKENS = 10**18
_BOUNDS = {"runs_low": ["volume_is_floor"], "runs_high": ["volume_is_ceiling"]}


class Usage(NamedTuple):
    """What a window is worked out from. `fewest` and `most` are one figure where the tokens are its own."""

    source: Source
    volume: Entry
    as_of: date
    fewest: Figure
    most: Figure
    comparable: str | None


def find_usage(claims: Claims, source: Source, entries: list[Entry], volume: Entry | None) -> Usage | None:
    comparable = source.file.comparable_tokens
    fewest, most = (_comparable(claims, source, end) if comparable else None for end in ("fewest", "most"))
    if not volume or not (as_of := volume.figure.as_of):
        return None
    same_unit = [entry for entry in entries if entry.task_unit == volume.task_unit]
    same_run = [entry for entry in same_unit if entry.run == volume.run]
    if own := headline(same_run, "tokens_per_task") or headline(same_unit, "tokens_per_task"):
        return Usage(source, volume, as_of, own.figure, own.figure, None)
    if not (comparable and fewest and most):
        return None
    if (fewest.value or fewest.low or 0) >= (most.value or most.high or 0):
        raise error_at(source.path, ["comparable_tokens"], "`fewest` must be a number below that of `most`")
    return Usage(source, volume, as_of, fewest, most, comparable.assumption)


def _comparable(claims: Claims, source: Source, end: str) -> Figure | None:
    """None for a flagged claim: what cannot head its own card is no model for another agent."""
    field = ["comparable_tokens", end]
    figure = claims.find(source, getattr(source.file.comparable_tokens, end), field)
    if figure and figure.metric != "tokens_per_task":
        raise error_at(source.path, field, f"{figure.metric} is not a number of tokens per task")
    return None if figure and figure.flags else figure


def make_windows(ledger: Ledger, usages: Sequence[Usage]) -> Iterator[UsageWindow]:
    windows = [window for usage in usages if (window := _Window(ledger, usage)).complete]
    if not windows:
        return
    days = {f"window_{number}": window.made["tokens_24h"] for number, window in enumerate(windows, 1)}
    total = ledger.calculate(
        "windows:tokens_24h",
        " + ".join(days),
        days,
        subject="usage_windows",
        metric="tokens_24h",
        unit="tokens",
        note="The sum over the agents that have a window, each at its own date. It is not the market.",
    )
    for window in windows:
        window.add(
            "share", "own / total", {"own": window.made["tokens_24h"], "total": total}, unit="fraction"
        )
        yield window.row()


class _Window:
    def __init__(self, ledger: Ledger, usage: Usage) -> None:
        self._ledger, self._usage = ledger, usage
        self.made: dict[str, Figure] = {}
        volume, fewest, most, comparable = usage.volume.figure, usage.fewest, usage.most, usage.comparable
        formula, rule = _point("runs", volume)
        runs = self.add(
            "runs_per_day", formula, {"runs": volume}, rule, volume.unit, _BOUNDS.get(formula, ())
        )
        if comparable:
            formula, inputs = "sqrt(fewest_low * most_high)", {"fewest": fewest, "most": most}
            rule = f"{comparable} The point is the geometric mean of the two."
        else:
            (formula, rule), inputs = _point("tokens", most), {"tokens": most}
        tokens = self.add("tokens_per_task", formula, inputs, rule)
        behind = [volume, runs, None if comparable else most, tokens]
        assumed = " ".join(figure.derivation for figure in behind if figure and figure.derivation) or None
        day = self.add("tokens_24h", "runs * tokens // 1", {"runs": runs, "tokens": tokens}, assumed)
        self.add("tokens_7d", "7 * day", {"day": day})
        self.add("tokens_30d", "30 * day", {"day": day})
        if comparable or most.value is None:
            for end, given in (("low", fewest), ("high", most)):
                formula = f"runs * tokens_{end} // 1"
                self.add(f"tokens_24h_{end}", formula, {"runs": runs, "tokens": given}, comparable)

    @property
    def complete(self) -> bool:
        return {"tokens_24h", "tokens_7d", "tokens_30d"} <= self.made.keys()

    def add(
        self,
        column: str,
        formula: str,
        inputs: Mapping[str, Figure | None],
        assumption: str | None = None,
        unit: str = "tokens",
        flags: Sequence[str] = (),
    ) -> Figure | None:
        usage = self._usage
        figure = self._ledger.calculate(
            f"window:{usage.source.project_id}:{column}",
            formula,
            inputs,
            flags=flags,
            assumption=assumption,
            subject=usage.source.project_id,
            metric=column,
            unit=unit,
            task_unit=usage.volume.task_unit if column in ("runs_per_day", "tokens_per_task") else None,
            as_of=usage.as_of,
        )
        if figure and (figure.value or 0) > MAX_TOKENS:
            raise InputError(
                usage.source.path, f"its {column} is impossibly large; check its runs and tokens"
            )
        if figure:
            self.made[column] = figure
        return figure

    def row(self) -> UsageWindow:
        usage, made = self._usage, self.made
        day = made["tokens_24h"]
        return UsageWindow.model_validate(
            {column: figure.value for column, figure in made.items()}
            | {
                "project_id": usage.source.project_id,
                "usage_basis": usage.volume.figure.note,
                "usage_as_of": usage.as_of,
                "task_unit": usage.volume.task_unit,
                "tokens_from": "comparable_work" if usage.comparable else "own_report",
                "assumption": day.derivation,
                "tier": day.tier,
                "basis": day.basis,
                "flags": day.flags,
            }
        )


def _point(name: str, figure: Figure) -> tuple[str, str | None]:
    """The formula for one number that stands for a figure, and the rule if that took one."""
    if figure.value is not None:
        return name, None
    if figure.low and figure.high:
        return f"sqrt({name}_low * {name}_high)", f"The {name} are a range, taken at its geometric mean."
    if figure.high:
        return f"{name}_high", f"The {name} are known only as a ceiling, which is taken as their number."
    return f"{name}_low", f"The {name} are known only as a floor, which is taken as their number."
