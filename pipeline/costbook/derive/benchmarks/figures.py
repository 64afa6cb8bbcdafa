"""The figures of one result. Each is a column of its row, under the id `result:<result_id>:<column>`."""

from decimal import Decimal
from functools import cache

from costbook.derive.benchmarks.formulas import TOKENS, formulas_of
from costbook.derive.ledger import About, Ledger
from costbook.inputs.boards import Place, Run, Standings
from costbook.tables.provenance import Figure

_UNITS = {
    "_usd": "USD",
    "tokens": "tokens",
    "n_tasks": "tasks",
    "n_trials": "trials",
    "calls": "calls",
    "index": "index points",
    "success_rate": "fraction",
    "success_ci": "fraction",
    "coverage": "fraction",
}
_WHOLE_RUN = {"n_tasks", "n_trials", "total_cost_usd", *TOKENS}


class ResultFigures:
    def __init__(self, ledger: Ledger, standings: Standings, run: Run) -> None:
        self.ledger, self.standings, self.run = ledger, standings, run
        self.columns: dict[str, Figure] = {}
        self._formulas = formulas_of(vars(run))

    def __getitem__(self, column: str) -> Figure | None:
        return self.columns.get(column)

    def value(self, column: str) -> Decimal | None:
        figure = self[column]
        return figure.value if figure else None

    def state(
        self,
        column: str,
        value: Decimal | int | None,
        place: Place,
        *,
        estimate: str | None = None,
        measured: bool = False,
    ) -> None:
        if value is None:
            return
        evidence = self.standings.evidence[place.url]
        note = self.standings.benchmark.description if evidence.stated_tier == "community" else None
        figure = self.ledger.state(
            self.figure_id(column),
            value,
            evidence,
            flags=self.run.flags,
            estimate=estimate,
            measured=measured,
            restricted=self.standings.benchmark.restricted,
            **self.about(column, note, place.locator),
        )
        self.keep(column, figure)

    def calculate(self, column: str, note: str | None = None) -> None:
        """Does nothing where the board states the column itself, or an input is unknown."""
        if not (formula := self._formulas.get(column)):
            return
        inputs = {name: self[given] for name, given in formula.inputs.items()}
        if any(figure and figure.tier == "community" for figure in inputs.values()):
            note = note or self.standings.benchmark.description
        about = self.about(column, note)
        self.keep(column, self.ledger.calculate(self.figure_id(column), formula.text, inputs, **about))

    def caution(self, column: str, flag: str | None, note: str | None = None) -> None:
        """Add to a recorded figure. A check must see it as corrected, so stating it cannot do this."""
        if figure := self[column]:
            if note:
                figure = figure.model_copy(update={"note": " ".join(filter(None, (figure.note, note)))})
            self.columns[column] = self.ledger.figures[figure.figure_id] = (
                figure.flagged(flag) if flag else figure
            )

    def keep(self, column: str, figure: Figure | None) -> None:
        if figure:
            self.columns[column] = figure

    def figure_id(self, column: str) -> str:
        return f"result:{self.run.result_id}:{column}"

    def about(self, column: str, note: str | None = None, locator: str | None = None) -> About:
        unit = _unit(column)
        return About(
            subject=self.run.result_id,
            metric=column,
            unit=unit,
            task_unit=None if column in _WHOLE_RUN else self.standings.benchmark.task_unit,
            cost_kind="model_spend" if unit == "USD" else None,
            as_of=self.run.result_date,
            locator=locator,
            note=note,
        )


@cache
def _unit(column: str) -> str:
    return next((unit for part, unit in _UNITS.items() if part in column), "ratio")
