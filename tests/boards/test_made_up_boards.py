"""Checks, frontiers, corrections and bad input, on boards that the tests make."""

import sys
from datetime import date
from decimal import Decimal

import pytest
from hypothesis import given
from hypothesis import strategies as st

from costbook.derive.benchmarks.frontier import frontier_spans
from costbook.errors import InputError
from costbook.ingest import adapters
from costbook.inputs.corrections import FiledCorrection
from costbook.tables.benchmarks import BenchmarkResult, FrontierSpan, RestrictedResult
from costbook.tables.provenance import Figure
from tests.boards.made_up import board_workspace, derived, refresh, results, swe_board, swe_row, task_rows
from tests.conftest import ROOT

RUN = "swe-bench-verified/run"


@pytest.fixture
def space(tmp_path):
    return board_workspace(tmp_path, "swe_bench")


def kept(workspace):
    return {path: path.read_bytes() for path in workspace.observed.rglob("*.jsonl")}


@pytest.mark.parametrize(
    ("published", "costs", "check"),
    [
        (1.1, [1] * 500, "consistent"),
        (0.9, [1] * 500, "consistent"),
        (1.11, [1] * 500, "mismatch"),
        (0.89, [1] * 500, "mismatch"),
        (1, [1] * 499 + [0], "consistent"),
        (1, [0] * 250 + [None] * 250, "unchecked"),
        (5, [1] * 250 + [0] * 250, "unchecked"),
        (0.5, [1] * 250 + [0] * 250, "unchecked"),
        (0.4, [1] * 250 + [0] * 250, "mismatch"),
        (5, [1] * 300, "unchecked"),
    ],
)
def test_a_cost_is_flagged_only_where_no_unknown_cost_could_explain_it(space, published, costs, check):
    refresh(space, swe_board(swe_row(instance_cost=published, per_instance_details=task_rows(250, costs))))
    row = results(derived(space))[RUN]
    assert (row.cost_check, row.flags) == (check, "cost_mismatch" if check == "mismatch" else None)
    assert row.cost_per_task_usd == Decimal(str(published))
    assert row.on_frontier == (check != "mismatch")


@pytest.mark.parametrize(("score", "check"), [(51, "consistent"), (51.1, "mismatch"), (48.9, "mismatch")])
def test_a_score_is_flagged_over_one_point(space, score, check):
    refresh(space, swe_board(swe_row(resolved=score, per_instance_details=task_rows(250, [1] * 500))))
    assert results(derived(space))[RUN].score_check == check


@pytest.mark.parametrize(("score", "check"), [(60, "unchecked"), (72, "mismatch"), (48, "mismatch")])
def test_a_score_is_not_flagged_where_missing_rows_could_explain_it(space, score, check):
    refresh(space, swe_board(swe_row(resolved=score, per_instance_details=task_rows(250, [1] * 400))))
    assert results(derived(space))[RUN].score_check == check


def test_a_correction_reaches_the_row_the_check_and_the_frontier(space):
    refresh(space, swe_board(swe_row(instance_cost=0.2, per_instance_details=task_rows(250, [1] * 500))))
    correction = FiledCorrection(
        figure_id=f"result:{RUN}:cost_per_task_usd",
        expects={"value": "0.2"},
        value=1,
        url="https://boards.example/erratum",
        kind="does_not_reproduce",
        reason="The mean was mistyped.",
        filed_on=date(2026, 2, 1),
    )
    row = results(derived(space, {"mistyped": correction}))[RUN]
    assert (row.cost_per_solved_usd, row.flags, row.on_frontier, row.tier) == (2, None, True, "community")


def test_the_frontier_over_time(space):
    def run(name, month, score, cost):
        return swe_row(name, date=f"2026-{month:02}-01", resolved=score, instance_cost=cost)

    runs = run("first", 1, 40, 2), run("strong", 2, 80, 6), run("never", 3, 40, 3), run("cheap", 4, 50, 1)
    refresh(space, swe_board(*runs))
    spans = derived(space).rows(FrontierSpan)
    assert [(s.result_id.split("/")[1], s.left_on, s.was_cheapest_solved) for s in spans] == [
        ("first", date(2026, 4, 1), True),
        ("strong", None, False),
        ("cheap", None, True),
    ]


@pytest.mark.parametrize(("rival", "frontier"), [(0.8, {"rival"}), (1.2, {"run"})])
def test_a_cost_that_counts_unknowns_as_free_competes_at_the_known_mean_and_sets_no_record(
    space, rival, frontier
):
    half_known = swe_row(instance_cost=0.5, per_instance_details=task_rows(250, [1, 0] * 250))
    refresh(space, swe_board(half_known, swe_row("rival", instance_cost=rival)))
    rows = {key.split("/")[1]: row for key, row in results(derived(space)).items()}
    assert {key for key, row in rows.items() if row.on_frontier} == frontier
    assert (rows["run"].cost_understated, rows["run"].was_cheapest_solved) == (True, False)


@given(st.lists(st.tuples(st.integers(1, 4), st.integers(1, 5), st.integers(1, 5)), max_size=12))
def test_the_frontier_of_any_day_is_the_results_that_nothing_had_beaten(points):
    rows = [
        BenchmarkResult.model_construct(
            result_id=str(number),
            benchmark_id="b",
            tier="verified",
            result_date=date(2026, 1, day),
            success_rate=Decimal(rate) / 5,
            cost_per_task_usd=Decimal(cost),
            cost_per_solved_usd=Decimal(cost) * 5 / rate,
        )
        for number, (day, rate, cost) in enumerate(points)
    ]
    spans = list(frontier_spans(rows))
    for day in range(1, 5):
        known = {str(n): point[1:] for n, point in enumerate(points) if point[0] <= day}
        unbeaten = {
            key
            for key, (rate, cost) in known.items()
            if not any(r >= rate and c <= cost and (r, c) != (rate, cost) for r, c in known.values())
        }
        then = date(2026, 1, day)
        assert {s.result_id for s in spans if s.entered_on <= then < (s.left_on or date.max)} == unbeaten


def test_a_restricted_board_has_its_frontier_in_its_own_rows_alone(tmp_path):
    space = board_workspace(tmp_path, "swe_bench", restricted=True)
    refresh(space, swe_board(swe_row(instance_cost=1)))
    draft = derived(space)
    assert [(row.on_frontier, row.terms) for row in draft.rows(RestrictedResult)] == [(True, "MIT")]
    assert draft.rows(BenchmarkResult) == draft.rows(FrontierSpan) == draft.rows(Figure) == []


def test_without_rows_the_interval_of_a_cost_states_its_assumption(space):
    refresh(space, swe_board(swe_row(cost=500)))
    draft = derived(space)
    assert results(draft)[RUN].cost_per_solved_usd == 2
    assert "Assumed" in draft.ledger.figures[f"result:{RUN}:cost_relative_error"].derivation
    assert draft.ledger.figures[f"result:{RUN}:cost_per_solved_ci_low_usd"].tier == "estimated"


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"resolved": None}, "resolved"),
        ({"resolved": 140}, "percent"),
        ({"instance_cost": -1}, "cost_per_task_usd"),
        ({"instance_cost": "free"}, "instance_cost"),
        ({"instance_cost": 1e300}, "cost_per_task_usd"),
        ({"cost": 1e300}, "total_cost_usd"),
        ({"date": "2031-01-01"}, "after the day"),
        ({"name": "Agent (ask someone@boards.example)"}, "no contact details"),
        ({"folder": "RUN"}, "same id"),
        ({"per_instance_details": {"task": {"cost": 1}}}, "resolved"),
    ],
)
def test_an_unusable_row_is_reported_and_the_others_are_kept(space, fields, cause):
    outcome = refresh(space, swe_board(swe_row(), swe_row("other"), swe_row("bad") | fields))
    (finding,) = outcome.findings
    assert outcome.rows == 2 and finding.subject in ("bad", "RUN") and cause in finding.message


def test_a_row_that_is_no_mapping_is_reported(space):
    outcome = refresh(space, swe_board(swe_row(), swe_row("other"), None))
    assert (outcome.rows, [finding.subject for finding in outcome.findings]) == (2, ["row 3"])


@pytest.mark.parametrize("adapter", ["swe_bench", "aider", "tau2", "openhands"])
@pytest.mark.parametrize(
    "body", [b"", b"[]", b"{}", b'[{"a": ', b"[1]", b"\xff\xfe\x00", b"<html>Oops</html>"]
)
def test_a_broken_file_gives_one_message_and_changes_nothing(tmp_path, adapter, body):
    refresh(board_workspace(tmp_path, "swe_bench"), swe_board(swe_row()))
    space = board_workspace(tmp_path, adapter)
    before = kept(space)
    assert refresh(space, {"index": body}).error.startswith("https://boards.example/index")
    assert before and kept(space) == before


def test_a_board_whose_rows_are_mostly_unusable_has_changed_its_format(space):
    outcome = refresh(space, swe_board(swe_row(), swe_row("a", resolved=None), swe_row("b", resolved=None)))
    assert "2 cannot" in outcome.error and "resolved" in outcome.error and not kept(space)


def test_kept_rows_that_lost_their_evidence_stop_the_build(space):
    refresh(space, swe_board(swe_row()))
    (space.observed / "made-up" / "files.jsonl").write_text("")
    with pytest.raises(InputError, match="refresh made-up"):
        derived(space)


class TestFilesThatAnIndexLists:
    @pytest.fixture
    def files(self):
        score = {"score": 50, "cost_per_instance": 1, "submission_time": "2026-01-05T23:30:00-02:00"}
        files = {"index": [{"model-path": f"results/{name}"} for name in "abc"]}
        for name in "abc":
            files[f"results/{name}/metadata.json"] = {"agent_name": "Agent", "model": name}
            files[f"results/{name}/scores.json"] = [score | {"benchmark": "commit0"}]
            files[f"results/{name}/instance_results/commit0.json"] = task_rows(8, [1] * 16)
        return files

    @pytest.fixture
    def space(self, tmp_path):
        return board_workspace(tmp_path, "openhands")

    @pytest.mark.parametrize("body", [b"<!DOCTYPE html>", b'{"task-0": {"cost": 1, "res', b"[1]"])
    def test_a_broken_one_fails_the_source(self, space, files, body):
        outcome = refresh(space, files | {"results/b/instance_results/commit0.json": body})
        assert "results/b/instance_results/commit0.json" in outcome.error and not kept(space)

    def test_missing_rows_leave_a_result_unchecked_and_are_reported(self, space, files):
        del files["results/b/instance_results/commit0.json"]
        assert [finding.subject for finding in refresh(space, files).findings] == ["results/b, commit0"]
        row = results(derived(space))["openhands-commit0/b"]
        assert (row.cost_check, row.n_tasks, row.result_date) == ("unchecked", 16, date(2026, 1, 6))

    def test_one_run_of_other_tasks_does_not_put_the_rest_in_doubt(self, space, files):
        other = {f"other-{n}": {"resolved": True, "cost": 1} for n in range(16)}
        refresh(space, files | {"results/c/instance_results/commit0.json": other})
        checks = [row.score_check for row in results(derived(space)).values()]
        assert checks == ["consistent", "consistent", "mismatch"]

    def test_empty_scores_and_a_new_benchmark_are_reported(self, space, files):
        files["results/b/scores.json"] = []
        files["results/c/scores.json"].append(files["results/c/scores.json"][0] | {"benchmark": "new"})
        outcome = refresh(space, files)
        assert outcome.rows == 2
        assert [finding.subject for finding in outcome.findings] == ["results/c, score 2", "results/b"]

    def test_a_score_that_may_be_no_success_rate_is_reported(self, space, files):
        files["results/c/scores.json"][0]["metric"] = "elo"
        assert "metric" in refresh(space, files).findings[0].message

    def test_a_path_cannot_leave_the_boards_folder(self, space, files):
        files["index"].append({"model-path": "../elsewhere"})
        assert "leaves the board's folder" in refresh(space, files).findings[0].message


def test_tau2_reports_a_new_part_of_its_index_and_counts_no_tasks_where_some_were_omitted(tmp_path):
    space = board_workspace(tmp_path, "tau2")
    submission = {
        "model_name": "Model",
        "reasoning_effort": "",
        "submitting_organization": "Lab",
        "submission_date": "2026-01-05",
        "methodology": {"tau2_bench_version": "v1.0.1", "verification": {"omitted_questions": True}},
        "results": {"retail": {"pass_1": 50, "cost": 1}, "airline": None},
    }
    outcome = refresh(
        space, {"index": {"submissions": ["a"], "video": ["b"]}, "a/submission.json": submission}
    )
    assert [finding.subject for finding in outcome.findings] == ["video"]
    row = results(derived(space))["tau2-retail-1.0.1/a"]
    assert (row.cost_per_solved_usd, row.n_tasks, row.success_ci_low, row.effort) == (2, None, None, None)


def test_the_documented_adapter_and_one_registry_entry_add_a_board(tmp_path, monkeypatch):
    page = (ROOT / "docs" / "benchmarks.md").read_text()
    (tmp_path / "example.py").write_text(page.split("```python\n")[1].split("```")[0])
    monkeypatch.setattr(adapters, "__path__", [*adapters.__path__, str(tmp_path)])
    space = board_workspace(tmp_path, "example")
    entry = {
        "id": "A 1",
        "agent": "A",
        "model": "m",
        "day": "2026-01-05",
        "tasks": 80,
        "percent": 25,
        "usd": 3,
    }
    assert refresh(space, {"index": [entry]}).error is None
    del sys.modules["costbook.ingest.adapters.example"]
    row = results(derived(space))["example-1.0/a-1"]
    assert row.cost_per_solved_ci_low_usd < row.cost_per_solved_usd == 12 and row.on_frontier


def test_an_unchanged_file_keeps_its_capture_day(space):
    refresh(space, swe_board(swe_row()))
    before = kept(space)
    assert refresh(space, swe_board(swe_row()), date(2027, 1, 3)).error is None
    assert kept(space) == before
    refresh(space, swe_board(swe_row(resolved=60)), date(2027, 1, 4))
    assert b"2027-01-04" in kept(space)[space.observed / "made-up" / "files.jsonl"]
