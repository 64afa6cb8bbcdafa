"""The claims of all agent files as figures: those stated, those that follow, and those declared."""

from collections.abc import Iterable, Mapping, Sequence
from graphlib import CycleError, TopologicalSorter
from typing import NamedTuple

from costbook.derive.formula import Quantity
from costbook.derive.ledger import About, Ledger
from costbook.derive.projects.entry import Entry
from costbook.errors import CostbookError, did_you_mean
from costbook.files.jsontext import plain
from costbook.files.yamltext import error_at
from costbook.inputs.claim_metrics import DENOMINATORS, PER_CREDIT, unit_of
from costbook.inputs.project_file import Derivation, Report, Work
from costbook.inputs.projects import Source
from costbook.tables.provenance import Evidence, Figure

Place = tuple[str, str]
"""A project's id, and that of one of its reports or derivations."""


class Rule(NamedTuple):
    """A figure that follows from others of the same report with no assumption."""

    metric: str
    formula: str
    inputs: tuple[str, ...]
    preface: str = ""


RULES = (
    Rule("cost_per_task", "cost_total / n_tasks", ("cost_total", "n_tasks"), "The mean of a total."),
    Rule("cost_per_task", "price_per_1k_tasks / 1000", ("price_per_1k_tasks",)),
    Rule("cost_per_task", "price_per_resolution", ("price_per_resolution",)),
    Rule("cost_per_solved", "price_per_resolution", ("price_per_resolution",)),
    Rule("credits_per_task", "credits_total / n_tasks", ("credits_total", "n_tasks"), "The mean of a total."),
    Rule("tokens_per_task", "tokens_total / n_tasks", ("tokens_total", "n_tasks"), "The mean of a total."),
    Rule(
        "tokens_per_task",
        "input_tokens_per_task + output_tokens_per_task",
        ("input_tokens_per_task", "output_tokens_per_task"),
    ),
    Rule("runs_per_day", "run_count / period_days", ("run_count", "period_days"), "A daily mean."),
    Rule("success_rate", "success_percent / 100", ("success_percent",)),
    Rule("retry_overhead", "retry_overhead_percent / 100", ("retry_overhead_percent",)),
)


class Claims:
    def __init__(self, ledger: Ledger, sources: Sequence[Source]) -> None:
        self._ledger = ledger
        self._sources = {source.project_id: source for source in sources}
        self._works = {
            (source.project_id, key): work for source in sources for key, work in source.file.works.items()
        }
        # A figure is None once a correction withdraws it, or one of its inputs.
        self._figures: dict[Place, dict[str, Figure | None]] = {}
        self._pages: dict[Place, Evidence] = {}
        for place in self._inputs_first():
            work = self._works[place]
            self._figures[place] = (
                self._state(place, work) if isinstance(work, Report) else self._derive(place, work)
            )
            self._follow_rules(place)

    def entries(self, source: Source) -> list[Entry]:
        """An agent's claims, in the order of its file."""
        standing = self._ledger.standing
        return [
            Entry(key, work.run or key, metric, work.task_unit, work.model, url, figure, standing(figure))
            for key, work in source.file.works.items()
            for metric, figure in self._figures[source.project_id, key].items()
            if figure
            for url in [self._ledger.evidence[figure.evidence_id].url if figure.evidence_id else None]
        ]

    def find(self, source: Source, reference: str, field: Sequence[str]) -> Figure | None:
        """The figure that `field` of a file refers to."""
        figures = self._figures[self._place(source, reference, field)]
        metric = reference.rpartition(":")[2]
        if metric not in figures:
            raise error_at(
                source.path, field, f"{reference} is no claim; that report has {', '.join(figures)}"
            )
        return figures[metric]

    def _place(self, source: Source, reference: str, field: Sequence[str]) -> Place:
        project_id, key, _ = (source.project_id, *reference.split(":"))[-3:]
        if project_id not in self._sources:
            hint = did_you_mean(project_id, list(self._sources))
            raise error_at(source.path, field, f"there is no project {project_id}.{hint}")
        if (project_id, key) not in self._works:
            hint = did_you_mean(key, list(self._sources[project_id].file.works))
            raise error_at(source.path, field, f"{project_id} has no report {key}.{hint}")
        return project_id, key

    def _inputs_first(self) -> list[Place]:
        needs: dict[Place, list[Place]] = {place: [] for place in self._works}
        for source in self._sources.values():
            for key, derivation in source.file.derivations.items():
                needs[source.project_id, key] = [
                    self._place(source, reference, ["derivations", key, "inputs", name])
                    for name, reference in derivation.inputs.items()
                ]
        try:
            return list(TopologicalSorter(needs).static_order())
        except CycleError as error:
            circle = error.args[1]
            project_id, key = circle[0]
            cause = f"they go in a circle: {' > '.join(map(':'.join, circle))}"
            raise error_at(self._sources[project_id].path, ["derivations", key, "inputs"], cause) from None

    def _state(self, place: Place, report: Report) -> dict[str, Figure | None]:
        evidence = self._pages[place] = report.evidence
        figures: dict[str, Figure | None] = {}
        for metric, claim in report.claims.items():
            about = _about(place, report, metric, claim.covers)
            about.update(
                {"as_of": report.as_of, "locator": report.locator, "unit": claim.unit or about["unit"]}
            )
            figures[metric] = self._ledger.state(
                _claim_id(place, metric), Quantity.of(claim), evidence, flags=claim.flags, **about
            )
        return figures

    def _derive(self, place: Place, derivation: Derivation) -> dict[str, Figure | None]:
        project_id, key = place
        source, field = self._sources[project_id], ["derivations", key]
        inputs = {
            name: self.find(source, reference, [*field, "inputs", name])
            for name, reference in derivation.inputs.items()
        }
        # An assumed number has no source of its own, so it points to the page of the first input.
        page = self._pages[place] = self._pages[
            self._place(source, next(iter(derivation.inputs.values())), field)
        ]
        assumed = {
            name: self._ledger.state(
                f"assumption:{project_id}:{key}:{name}",
                Quantity.of(assumption),
                page,
                estimate=assumption.says,
                subject=project_id,
                metric=name,
                unit=assumption.unit,
            )
            for name, assumption in derivation.assumptions.items()
            if assumption.numbers
        }
        if not derivation.assumptions:
            _check_units(source, key, derivation, inputs)
        about = _about(place, derivation, derivation.metric, derivation.covers, inputs.values())
        said = " ".join(f"{name}: {assumption.says}" for name, assumption in derivation.assumptions.items())
        try:
            figure = self._ledger.calculate(
                _claim_id(place, derivation.metric),
                derivation.formula,
                inputs | assumed,
                assumption=said or None,
                **about,
            )
        except CostbookError as error:
            raise error_at(source.path, [*field, "formula"], str(error)) from None
        if all((inputs | assumed).values()) and (cause := _implausible(figure)):
            raise error_at(source.path, [*field, "formula"], cause)
        return {derivation.metric: figure}

    def _follow_rules(self, place: Place) -> None:
        figures = self._figures[place]
        for rule in RULES:
            if rule.metric not in figures and all(metric in figures for metric in rule.inputs):
                inputs = {metric: figures[metric] for metric in rule.inputs}
                notes = (given.note for name, given in inputs.items() if given and name not in DENOMINATORS)
                note = " ".join(filter(None, [rule.preface, *notes]))
                about = _about(place, self._works[place], rule.metric, note, inputs.values())
                figure_id = _claim_id(place, rule.metric)
                figures[rule.metric] = self._ledger.calculate(figure_id, rule.formula, inputs, **about)


def _check_units(
    source: Source, key: str, derivation: Derivation, inputs: Mapping[str, Figure | None]
) -> None:
    """Figures of different units of work combine only under a stated assumption."""
    units = {
        figure.task_unit or "" for figure in inputs.values() if figure and figure.metric not in PER_CREDIT
    }
    if other := sorted(units - {derivation.task_unit}):
        cause = f"it combines {other[0]!r} with {derivation.task_unit!r}, so it needs `assumptions`"
        raise error_at(source.path, ["derivations", key], cause)


def _implausible(derived: Figure | None) -> str | None:
    if not derived:
        return "it gives no number: it divides by zero, or its bounds leave both ends open"
    least = -100 if derived.metric == "cost_overhead_percent" else 0
    for number in filter(None, Quantity.of(derived)):
        if not least < number < 10**18:
            return f"it gives {plain(number)}, which is out of range"
    return None


def _claim_id(place: Place, metric: str) -> str:
    return ":".join(["claim", *place, metric])


def _about(place: Place, work: Work, metric: str, note: str, inputs: Iterable[Figure | None] = ()) -> About:
    dates = [figure.as_of for figure in inputs if figure]
    unit = unit_of(metric)
    return About(
        subject=place[0],
        metric=metric,
        unit=unit,
        task_unit=work.task_unit,
        cost_kind=work.cost_kind if unit == "USD" else None,
        as_of=min(filter(None, dates), default=None) if all(dates) else None,
        note=note,
    )
