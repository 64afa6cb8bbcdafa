from datetime import date
from decimal import Decimal

import pytest

from costbook.errors import InputError
from costbook.tables.benchmarks import Benchmark, BenchmarkResult
from costbook.tables.overhead import FrameworkOverhead, overhead_figure_id
from costbook.tables.provenance import Evidence

PAGE = Evidence.of(url="https://example.com/board", source_kind="benchmark", read_by="model", seen="file")
FOLLOWS = {"boards": [{"benchmark": "open", "agent": "A"}]}


def board(*results, cost_flags=()):
    """A stage that gives results, each as (month, cost, success rate, flags)."""

    def stage(draft):
        for name in ("open", "closed"):
            yield Benchmark.model_construct(
                benchmark_id=name, task_unit="issue", description="Issues.", restricted=name == "closed"
            )
        for number, (month, cost, rate, flags) in enumerate(results):
            day, key = date(2026, month, 1), f"open/{number}"
            for column, value in {"cost_per_task_usd": Decimal(cost), "success_rate": Decimal(rate)}.items():
                about = {"subject": key, "metric": column, "unit": "x", "cost_kind": "model_spend"}
                cautions = cost_flags if "cost" in column else ()
                draft.ledger.state(f"result:{key}:{column}", value, PAGE, flags=cautions, as_of=day, **about)
            yield BenchmarkResult.model_construct(
                result_id=key,
                benchmark_id="open",
                agent="A",
                success_rate=Decimal(rate),
                flags=flags,
                url=PAGE.url,
            )

    return [stage]


def measured(draft):
    about = {"subject": "kit", "metric": "framework_overhead", "unit": "fraction"}
    draft.ledger.state(
        overhead_figure_id("kit"), Decimal("0.25"), PAGE, estimate="How.", measured=True, **about
    )
    return [FrameworkOverhead.model_construct(framework="kit")]


def test_a_card_follows_its_board_past_flagged_results(build):
    results = [(1, "1", "0.5", None)]
    assert build(board(*results), a=FOLLOWS).cards["a"].cost_per_solved_usd == 2

    results += [(2, "9", "0.1", None), (2, "3", "0.75", None), (3, "0.1", "0.9", "cost_mismatch")]
    shown = build(board(*results), a=FOLLOWS).cards["a"]
    assert (shown.cost_per_task_usd, shown.success_rate, shown.cost_per_solved_usd) == (3, 0.75, 4)
    assert (shown.other_cost_low_usd, shown.other_cost_high_usd, shown.task_unit) == (1, 9, "issue (open)")


def test_a_boards_cost_that_is_only_a_floor_is_no_headline(build):
    built = build(board((1, "1", "0.5", None), cost_flags=["cost_understated"]), a=FOLLOWS)
    assert (built.cards["a"].cost_per_task_usd, built.cards["a"].success_rate) == (None, 0.5)
    assert [claim.flags for claim in built.claims] == ["cost_understated", None]


def test_a_restricted_board_cannot_be_followed(build):
    with pytest.raises(InputError, match=r"line 4: boards.0.benchmark: there is no open benchmark closed"):
        build(board(), a={"boards": [{"benchmark": "closed", "agent": "A"}]})


def test_an_agent_that_left_its_board_needs_a_person(build):
    assert build(board(), a=FOLLOWS).notices == ["a.yaml: open has no result of A."]


def test_a_card_takes_its_frameworks_figure_as_an_assumption(build):
    built = build([measured], a={"built_on": {"framework": "kit", "url": "https://example.com/readme"}}, b={})
    figure = built.figures["project:a:framework_overhead"]
    assert (built.cards["a"].framework_overhead, built.cards["b"].framework_overhead) == (0.25, None)
    assert figure.basis == "modelled" and "https://example.com/readme" in figure.derivation


def test_a_framework_that_was_not_measured_is_refused(build):
    with pytest.raises(InputError, match=r"not measured kitt. Did you mean kit\?"):
        build([measured], a={"built_on": {"framework": "kitt", "url": "https://example.com/readme"}})
