"""The traps of each board, on its real files."""

import re
from datetime import date
from decimal import Decimal

import pytest

from costbook.derive.formula import evaluate
from costbook.tables.benchmarks import Benchmark, BenchmarkResult, FrontierSpan, RestrictedResult
from costbook.tables.provenance import Evidence, Figure, FigureInput
from tests.boards.made_up import results
from tests.conftest import ROOT

MINI = "swe-bench-verified/20250726_mini-v1.0.0_"


@pytest.fixture(scope="module")
def rows(real):
    return results(real)


def on(rows, prefix):
    return [row for result_id, row in rows.items() if result_id.startswith(prefix)]


def ending(rows, suffix):
    (row,) = (row for result_id, row in rows.items() if result_id.endswith(suffix))
    return row


def costed(rows):
    return [row for row in rows if row.cost_per_task_usd]


def near(value, expected, within=0.005):
    return float(value) == pytest.approx(expected, abs=within)


def test_every_upstream_row_is_kept(mirrored, real):
    counts = {source: (outcome.error, outcome.rows) for source, outcome in mirrored[1].items()}
    assert counts == {
        "openhands": (None, 215),
        "aider": (None, 69),
        "tau2": (None, 148),
        "swe-bench": (None, 162),
    }
    assert len(costed(real.rows(BenchmarkResult))) == 290
    assert len(costed(real.rows(RestrictedResult))) == 60


def test_no_task_and_no_contact_detail_is_kept(mirrored):
    workspace, outcomes = mirrored
    kept = "".join(
        path.read_text() for source in outcomes for path in (workspace.observed / source).iterdir()
    )
    assert "swe-bench-verified" in kept
    assert not re.search(r"django__django|\w@\w|contact", kept)


def test_every_number_is_a_figure_and_calculated_ones_recompute(real, rows):
    figures = real.ledger.figures
    for row in rows.values():
        for column, value in row:
            if type(value) in (int, Decimal):
                assert figures[f"result:{row.result_id}:{column}"].value == value
    inputs = {}
    for link in real.ledger.inputs:
        inputs.setdefault(link.figure_id, {})[link.name] = figures[link.input_id]
    for figure_id, figure in figures.items():
        if figure.formula:
            assert evaluate(figure.formula, inputs[figure_id]).value == figure.value
        else:
            assert real.ledger.evidence[figure.evidence_id].url.startswith("https://")


def test_nothing_of_a_restricted_result_reaches_an_open_table(real):
    tables = BenchmarkResult, FrontierSpan, Figure, FigureInput, Evidence
    published = "".join(row.model_dump_json() for table in tables for row in real.rows(table))
    assert "openhands-swe-bench/" in published
    for row in real.rows(RestrictedResult):
        assert row.terms
    for word in {part for row in real.rows(RestrictedResult) for part in (f"{row.benchmark_id}/", row.url)}:
        assert word not in published


def test_the_table_alone_tells_the_cheapest_swe_bench_agent_above_70_percent(real):
    eligible = [
        row
        for row in real.rows(BenchmarkResult)
        if row.benchmark == "SWE-bench Verified" and row.success_rate > Decimal("0.7") and not row.flags
    ]
    best = min(eligible, key=lambda row: row.cost_per_solved_usd)
    assert (best.agent, best.model_id, best.tier) == ("OpenHands", "deepseek/deepseek-v4-pro", "verified")
    assert near(best.cost_per_solved_usd, 0.0395 / 0.732, 1e-9)
    assert best.cost_per_solved_ci_low_usd < best.cost_per_solved_usd < best.cost_per_solved_ci_high_usd
    assert best.on_frontier and best.was_cheapest_solved
    assert "list price has risen since" in best.note


class TestSweBench:
    def test_runs_on_two_boards_count_once_and_names_may_repeat(self, rows):
        verified = on(rows, "swe-bench-verified/")
        assert len(costed(verified)) == 30
        assert len({row.setup for row in verified}) < len(verified)

    def test_a_score_that_the_rows_deny_is_kept_and_flagged(self, rows):
        row = ending(rows, "mini-v0.0.0-claude-3-7-sonnet-20250219")
        assert (row.success_rate, row.rows_success_rate) == (Decimal("0.528"), Decimal(51) / 500)
        assert (row.flags, row.cost_check, row.on_frontier) == ("score_mismatch", "consistent", False)

    def test_a_score_over_499_tasks_is_within_a_point(self, rows):
        row = rows[f"{MINI}claude-sonnet-4-20250514"]
        assert (row.success_rate, row.score_check, row.flags) == (Decimal("0.6493"), "consistent", None)

    def test_zero_cost_and_calls_are_unknown(self, rows):
        row = rows[f"{MINI}gemini-2.0-flash"]
        assert row.success_rate == Decimal("0.1352")
        assert (row.cost_per_task_usd, row.cost_per_solved_usd, row.model_calls_per_task) == (
            None,
            None,
            None,
        )

    def test_the_cleared_devstral_costs_are_in_doubt(self, rows):
        assert (
            ending(rows, "_devstral-2512").flags == ending(rows, "_devstral-small-2512").flags == "doubtful"
        )

    def test_a_sentence_that_starts_with_false_is_false(self, rows):
        checked = [row.checked_by_owner for row in on(rows, "swe-bench-verified/")]
        assert [checked.count(value) for value in (True, False, None)] == [59, 101, 2]

    def test_attempts_come_from_tags(self, rows):
        attempts = [row.attempts for row in on(rows, "swe-bench-verified/")]
        assert [attempts.count(value) for value in ("1", "2", "2+")] == [78, 2, 82]

    def test_only_one_tagged_model_is_joined(self, rows):
        verified = on(rows, "swe-bench-verified/")
        several = [row for row in verified if " + " in (row.model or "")]
        assert (len(several), sum(row.model is None for row in verified)) == (25, 35)
        assert not any(row.model_id for row in several)
        assert rows[f"{MINI}o3-2025-04-16"].model_id == "openai/o3-2025-04-16"
        assert ending(rows, "mini-v1.9.1_glm-4.5").model_id == "zai/glm-4.5"

    def test_effort_comes_from_the_name(self, rows):
        assert ending(rows, "mini-v1.16.0_claude-opus-4-5-20251101").effort == "medium"
        assert ending(rows, "mini-v1.7.0_gpt-5").effort == "medium"
        assert rows[f"{MINI}o3-2025-04-16"].effort is None


class TestOpenHands:
    def test_swe_bench_scores_all_match_their_rows(self, rows):
        assert [row.score_check for row in on(rows, "openhands-swe-bench/")] == ["consistent"] * 43

    def test_rows_with_no_costs_leave_a_result_unchecked(self, rows):
        codex = [row for row in on(rows, "openhands-") if row.agent == "Codex"]
        assert len(costed(codex)) == 10
        assert {(row.cost_check, row.flags, row.rows_cost_per_task_usd) for row in codex} == {
            ("unchecked", None, None)
        }

    def test_a_cost_that_the_rows_deny_is_kept_and_flagged(self, rows, real):
        row = rows["openhands-swe-bench/acp-gemini-gemini-3.1-pro"]
        assert row.cost_per_task_usd == Decimal("1.4") and near(row.rows_cost_per_task_usd, 4.15)
        assert row.flags == "cost_mismatch"
        for column in ("cost_per_task_usd", "cost_per_solved_usd"):
            assert real.ledger.figures[f"result:{row.result_id}:{column}"].flags == "cost_mismatch"
        assert row.result_id not in {span.result_id for span in real.rows(FrontierSpan)}

    def test_zero_costs_among_the_rows_are_unknown_not_free(self, rows):
        row = rows["openhands-swe-bench/glm-5"]
        assert (row.rows_cost_coverage, row.cost_check, row.flags) == (Decimal("0.81"), "unchecked", None)
        assert row.rows_cost_per_task_usd > Decimal("1.2") * row.cost_per_task_usd
        assert "95 of 500" in row.note and row.cost_understated

    def test_the_figures_of_an_understated_cost_say_so(self, real):
        cost, solved = (
            real.ledger.figures[f"result:openhands-swe-bench/glm-5:cost_per_{each}_usd"]
            for each in ("task", "solved")
        )
        assert cost.flags == solved.flags == "cost_understated" and "95 of 500" in cost.note

    def test_a_cost_far_above_its_incomplete_rows_has_a_caution(self, rows):
        row = rows["openhands-swe-bench-multimodal/glm-5.1"]
        assert row.cost_per_task_usd > Decimal("1.9") * row.rows_cost_per_task_usd
        assert (row.cost_check, row.flags) == ("unchecked", None) and "over 10%" in row.note

    def test_costs_that_were_scaled_to_the_published_mean_confirm_nothing(self, rows, real):
        assert (
            "scaled"
            in real.ledger.figures["result:openhands-swe-bench/deepseek-v4-pro:cost_per_task_usd"].note
        )
        row = rows["openhands-swe-bench/deepseek-v4-pro"]
        assert (row.cost_check, row.flags) == ("unchecked", None) and "scaled" in row.note
        assert rows["openhands-swe-bench/claude-fable-5"].cost_check == "consistent"

    def test_multimodal_scores_are_over_the_solvable_tasks(self, rows):
        multimodal = on(rows, "openhands-swe-bench-multimodal/")
        assert {row.score_check for row in multimodal} == {"consistent"}
        assert rows["openhands-swe-bench-multimodal/glm-5"].n_tasks == 68
        assert rows["openhands-swe-bench-multimodal/gpt-5.2-codex"].n_tasks == 64

    def test_a_multimodal_cost_is_checked_on_the_boards_own_denominator(self, rows):
        assert rows["openhands-swe-bench-multimodal/minimax-m2.5"].cost_check == "consistent"
        diluted = rows["openhands-swe-bench-multimodal/claude-fable-5"]
        assert diluted.cost_per_task_usd == Decimal("4.39") and near(diluted.rows_cost_per_task_usd, 6.58)
        assert (diluted.flags, diluted.cost_understated, diluted.on_frontier) == (None, True, True)
        assert "34 of 102" in diluted.note

    def test_a_short_file_is_scored_over_the_whole_benchmark(self, rows):
        for result_id, count in (("openhands-swt-bench/glm-5", 433), ("openhands-gaia/nemotron-3-nano", 165)):
            assert (rows[result_id].n_tasks, rows[result_id].score_check) == (count, "consistent")

    def test_a_score_seven_points_above_its_rows_is_flagged(self, rows):
        row = rows["openhands-swt-bench/deepseek-v4-pro"]
        assert near(row.rows_success_rate, 264 / 433, 1e-9) and row.flags == "score_mismatch"

    def test_null_outcomes_decide_nothing_and_hidden_rows_are_flagged(self, rows):
        row = rows["openhands-swt-bench/nemotron-3-nano"]
        assert (row.score_check, row.flags) == ("unchecked", "hidden_by_board")

    def test_the_version_is_the_runs_own(self, rows):
        assert rows["openhands-swe-bench/deepseek-v4-pro"].agent_version == "v1.22.1"
        driven = rows["openhands-gaia/acp-claude-claude-opus-4-7"]
        assert driven.agent_version is None and driven.setup.startswith("driven by OpenHands v1.")

    def test_the_folder_is_the_key_whatever_the_model_is_called(self, rows):
        assert rows["openhands-swe-bench/minimax-m2.7"].model == "Minimax-2.7"
        assert rows["openhands-swe-bench/gpt-5.2-codex"].model_id == "openai/gpt-5.2-codex"
        assert rows["openhands-swe-bench/gemini-3.1-pro"].model_id == "google/gemini-3.1-pro-preview"

    def test_nothing_solved_has_no_cost_per_solved_task(self, rows):
        row = rows["openhands-commit0/qwen3-coder-480b"]
        assert (row.success_rate, row.cost_per_solved_usd, row.on_frontier) == (0, None, False)


class TestAider:
    def test_the_total_is_shared_over_the_tasks_and_pays_for_both_tries(self, rows):
        row = ending(rows, "gpt-5-high")
        assert (row.attempts, row.effort, row.result_date) == ("2", "high", date(2025, 8, 23))
        assert near(row.cost_per_solved_usd, 29.0829 / 198, 1e-6)

    def test_zero_and_missing_costs_are_unknown(self, rows):
        assert len(costed(on(rows, "aider-polyglot/"))) == 51
        assert ending(rows, "gemini-25-pro-diff-fenced").cost_per_task_usd is None
        with_tokens = ending(rows, "unthink_16k_diff")
        assert with_tokens.tokens_per_task and with_tokens.cost_per_task_usd is None

    def test_tokens_too_few_for_a_run_are_left_out_and_reported(self, rows, mirrored):
        row = ending(rows, "qwen3-32b-default")
        assert row.cost_per_task_usd and row.tokens_per_task is None and "317,591" in row.note
        assert row.note in [finding.message for finding in mirrored[1]["aider"].findings]

    def test_an_architects_tokens_are_not_those_of_the_whole_run(self, rows):
        row = ending(rows, "o3-mini-high-diff-arch")
        at_both_models_prices = (1306877 * 2 + 1327154 * 8) / 1e6
        assert row.total_cost_usd > 1.3 * at_both_models_prices
        assert row.tokens_per_task is None and "architect's alone" in row.note

    def test_the_denominator_is_the_one_that_the_board_used(self, rows):
        assert (ending(rows, "o3-mini-diff-high").n_tasks, ending(rows, "r1-diff").n_tasks) == (225, 224)

    def test_a_moving_alias_in_the_command_does_not_name_the_model(self, rows):
        assert ending(rows, "sonnet37-diff").model_id == "anthropic/claude-3-7-sonnet-20250219"
        assert ending(rows, "deepseek-v3.2-chat").model_id is None

    def test_architect_runs_are_not_priced_as_one_model(self, rows):
        architects = [row for row in rows.values() if row.setup == "edit format architect"]
        assert [(row.model_id, row.cost_recomputed_usd) for row in architects] == [(None, None)] * 3

    def test_with_no_cache_split_the_repriced_cost_is_an_upper_bound(self, rows, real):
        row = ending(rows, "o3-price-reduction")
        assert near(row.cost_recomputed_usd, (2893189 * 2 + 1154767 * 8) / 1e6 / 225, 1e-9)
        assert near(row.reported_to_recomputed, 13.7517 / 15.024514, 1e-6)
        assert row.repriced_bound == "upper"
        assert "upper bound" in real.ledger.figures[f"result:{row.result_id}:cost_recomputed_usd"].note

    def test_the_bound_allows_for_reasoning_that_cost_more_than_output(self, rows):
        row = ending(rows, "2025-05-25-22-58-44-flash25-05-20-24k-think")
        assert near(row.cost_recomputed_usd, (3666792 * 0.15 + 2703162 * 3.5) / 1e6 / 225, 1e-9)
        assert row.reported_to_recomputed < 1

    def test_a_delisted_model_has_no_cost_at_the_release_date(self, rows):
        row = ending(rows, "xai-or-grok4-high")
        assert near(row.reported_to_recomputed, 1, 1e-4) and row.cost_at_release_usd is None


class TestTau2:
    def test_only_indexed_submissions_are_read_and_zero_is_unknown(self, rows):
        assert len(costed(on(rows, "tau2-"))) == 24
        assert not any("qwen3-max_qwen_2025-10-30" in result_id for result_id in rows)
        assert ending(rows, "raft-30b-a3b_neu_2026-04-29").cost_per_task_usd is None

    def test_versions_and_voice_are_benchmarks_of_their_own(self, rows):
        assert {row.benchmark_id for row in costed(rows.values()) if "retail" in row.benchmark_id} == {
            "tau2-retail-0.1.3",
            "tau2-retail-1.0.1",
            "tau2-voice-retail-1.0.1",
        }
        assert "tau2-banking-knowledge-0.2.1-dev/distyl-buttonagent_distyl_2026-03-25" in rows

    def test_the_score_is_one_trials_and_effort_tells_equal_labels_apart(self, rows):
        both = [row for row in on(rows, "tau2-airline-1.0.1/") if row.model == "GPT-5.2"]
        assert {row.effort: row.success_rate for row in both} == {
            "high": Decimal("0.83"),
            "none": Decimal("0.525"),
        }

    def test_the_date_is_not_the_folders(self, rows):
        assert rows["tau2-retail-0.1.3/o3_openai_2025-01-15"].result_date == date(2025, 4, 16)

    def test_a_later_banking_run_does_not_date_the_other_domains(self, rows):
        airline, banking = (
            rows[f"tau2-{domain}-1.0.1/gpt-5-2_sierra_2026-02-26"]
            for domain in ("airline", "banking-knowledge")
        )
        assert (airline.result_date, airline.date_kind) == (date(2026, 2, 26), "submission")
        assert (banking.result_date, banking.date_kind) == (date(2026, 5, 5), "run")

    def test_a_custom_scaffold_and_its_simulated_user_are_named(self, rows):
        row = ending(rows, "raft-30b-a3b_neu_2026-04-29")
        assert "custom" in row.agent and "claude-sonnet-4-5" in row.setup and row.checked_by_owner is None

    def test_task_counts_fit_the_unrounded_scores(self, rows):
        row = rows["tau2-telecom-1.0.1/gpt-5-2-none_sierra_2026-02-26"]
        assert near(row.success_rate * row.n_tasks * 4, 261, 1e-5)


class TestCurated:
    def test_terminal_bench_totals_are_over_trials_and_intervals_over_tasks(self, rows):
        row = rows["terminal-bench-4.0/claude-code-fable-5.1-max"]
        assert near(row.cost_per_task_usd, 6243.5 / 330, 1e-9) and near(row.cost_per_solved_usd, 6243.5 / 191)
        assert row.success_ci_high - row.success_ci_low > Decimal("0.2")
        assert row.tier == "community"

    def test_cached_tokens_inside_the_input_count_once(self, rows):
        row = rows["terminal-bench-4.0/claude-code-fable-5.1-max"]
        assert row.input_tokens == 2683099992 - 2467056906
        assert near(row.tokens_per_task, 2746221560 / 330, 1e-6)
        assert row.repriced_bound == "lower"

    def test_glm_is_z_ais_whatever_its_prefix(self, rows):
        assert rows["terminal-bench-4.0/claude-code-glm-5.3-max"].model_id == "zai/glm-5.3"

    def test_a_run_with_no_cost_is_still_repriced(self, book):
        (row,) = (
            row
            for row in book.rows(RestrictedResult.table)
            if "4.0/mini-swe-agent-gemini-3.8" in row["result_id"]
        )
        tokens = {"input": 17121673011 - 16692887408, "cache_read": 16692887408, "output": 68056484}
        cost = book.cost("gemini-3.8-flash", **tokens, at=book.date, single_request=False)
        assert near(row["cost_at_release_usd"], float(cost.usd) / 330, 1e-9)
        assert (row["cost_per_task_usd"], row["reported_to_recomputed"]) == (None, None)

    def test_a_run_at_list_prices_recomputes_to_its_reported_cost(self, rows):
        row = rows["terminal-bench-4.0/mini-swe-agent-gemini-3.7-flash-high"]
        assert near(row.reported_to_recomputed, 1, 1e-4) and row.repriced_bound == "none"

    def test_a_cost_that_its_owner_disowns_is_on_no_frontier(self, rows):
        row = rows["terminal-bench-3.0/cursor-cli-grok-4.5-xhigh"]
        assert (row.flags, row.on_frontier) == ("doubtful", False)

    def test_a_trial_count_that_we_carried_over_makes_an_estimate(self, rows):
        assert rows["terminal-bench-3.0/codex-gpt-5.6-sol-max"].tier == "verified"
        assert rows["terminal-bench-3.0/codex-gpt-5.6-luna-max"].tier == "estimated"

    def test_versions_rank_apart(self, rows):
        luna = [row for row in on(rows, "terminal-bench-") if row.model == "GPT-5.6 Luna"]
        assert [row.on_frontier for row in luna] == [True, True]

    def test_a_composite_index_is_not_a_success_rate(self, rows, real):
        indexed = on(rows, "artificial-analysis")
        assert len(costed(indexed)) == 10 and all(row.composite_index for row in indexed)
        assert {(row.success_rate, row.cost_per_solved_usd, row.on_frontier) for row in indexed} == {
            (None, None, False)
        }
        kinds = {row.benchmark_id: row.score_kind for row in real.rows(Benchmark)}
        assert kinds[indexed[0].benchmark_id] == "composite_index"


def test_the_documented_queries_answer_from_a_release(costbook, book):
    page = (ROOT / "docs" / "benchmarks.md").read_text()
    for query in re.findall(r"```sql\n(.*?)```", page, re.DOTALL):
        outcome = costbook("sql", query, "--release", book.id, "--json")
        assert outcome.code == 0 and "0.053961749" in outcome.out
