"""Reading `sources/projects`, with the checks that look at more than one field."""

import ast
import re
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from costbook.errors import InputError, did_you_mean
from costbook.files.yamltext import error_at, read_yaml, yaml_files
from costbook.inputs.claim_metrics import DENOMINATORS, unit_of
from costbook.inputs.project_file import ID, Derivation, ProjectFile, Report
from costbook.workspace import Workspace

Fault = tuple[list[str], str]
"""The keys that lead to a field, and what is wrong with it."""


class Source(NamedTuple):
    """An agent's file, as read."""

    project_id: str
    path: Path
    file: ProjectFile


def read_projects(workspace: Workspace) -> list[Source]:
    sources: dict[str, Source] = {}
    for path in yaml_files(workspace.sources / "projects"):
        if not re.fullmatch(ID, path.stem):
            raise InputError(path, "name the file in lower-case letters, digits and hyphens: it is the id")
        if path.stem in sources:
            raise InputError(path, f"has the same id as {sources[path.stem].path.name}")
        file = read_yaml(path, ProjectFile)
        if fault := next(_faults(file), None):
            raise error_at(path, *fault)
        sources[path.stem] = Source(path.stem, path, file)
    _check_spellings(list(sources.values()))
    return list(sources.values())


def _check_spellings(sources: list[Source]) -> None:
    """Agents rank together by the exact text of their unit, so `PR reviews` would rank apart, unnoticed."""
    works = [(source, key, work) for source in sources for key, work in source.file.works.items()]
    usual: dict[str, str] = {}
    for unit, _ in Counter(work.task_unit for _, _, work in works).most_common():
        usual.setdefault(_bare(unit), unit)
    for source, key, work in works:
        if (unit := usual[_bare(work.task_unit)]) != work.task_unit:
            field = ["reports" if isinstance(work, Report) else "derivations", key, "task_unit"]
            raise error_at(source.path, field, f"elsewhere it is spelt {unit!r}; use one spelling")


def _bare(unit: str) -> str:
    return re.sub(r"^(per|an?) |s$|[\s_-]", "", unit.lower())


def _faults(file: ProjectFile) -> Iterator[Fault]:
    if file.built_on and not file.built_on.url and file.category != "framework":
        yield ["built_on"], "give the `url` of a page that says so"
    for key in sorted(file.reports.keys() & file.derivations.keys()):
        yield ["derivations", key], "a report has the same id"
    for key, work in file.works.items():
        if isinstance(work, Report):
            where, metrics, faults = ["reports", key], list(work.claims), _claim_faults(work)
        else:
            where, metrics, faults = ["derivations", key], [work.metric], _formula_faults(work)
        yield from (([*where, *field], cause) for field, cause in faults)
        if not work.cost_kind and "USD" in map(unit_of, metrics):
            yield [*where, "cost_kind"], "a cost needs one: model_spend or customer_price"
        if isinstance(work, Report) and _lacks_count(work) and not file.derivations:
            yield [*where, "claims", "cost_total"], "give `n_tasks` too, or it makes no cost per task"
        first = file.reports.get(work.run or "")
        if work.run and (not first or first.run or first.task_unit != work.task_unit):
            yield [*where, "run"], "give the id of a report with the same task_unit and no `run` of its own"


def _lacks_count(report: Report) -> bool:
    total = report.claims.get("cost_total")
    return bool(total and not total.flags and not report.claims.keys() & {"n_tasks", "cost_per_task"})


def _claim_faults(report: Report) -> Iterator[Fault]:
    if report.read_by == "person" and not (report.as_of or report.read_on):
        yield ["as_of"], "give the page's date, or else the day that you read it as `read_on`"
    for metric, claim in report.claims.items():
        where, unit = ["claims", metric], unit_of(metric)
        if not max(claim.numbers) and (unit in ("USD", "tokens") or metric in DENOMINATORS):
            yield where, "it cannot be 0; leave out what is unknown"
        if unit == "percent" and max(claim.numbers) > 100 and metric != "cost_overhead_percent":
            yield where, "it is over 100"
        if claim.unit and unit != "credits":
            yield [*where, "unit"], f"remove it: {metric} is always in {unit}"


def _formula_faults(derivation: Derivation) -> Iterator[Fault]:
    try:
        tree = ast.parse(derivation.formula, mode="eval")
    except (SyntaxError, ValueError):
        yield ["formula"], "it is not arithmetic"
        return
    names = {node.id for node in ast.walk(tree) if isinstance(node, ast.Name)}
    assumed = {name for name, assumption in derivation.assumptions.items() if assumption.numbers}
    given = assumed | derivation.inputs.keys()
    used = {name if name in given else re.sub("_(low|high)$", "", name) for name in names}
    for name in sorted(assumed & derivation.inputs.keys()):
        yield ["assumptions", name], "an input has the same name"
    for name in sorted(used - given):
        yield ["formula"], f"{name} is no input.{did_you_mean(name, sorted(given))}"
    for name in sorted(given - used):
        yield ["formula"], f"it does not use {name}"
