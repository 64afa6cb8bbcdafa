from decimal import Decimal

import pytest

from costbook.derive.formula import Quantity, evaluate
from costbook.release.explain import Tracer, tree_lines


@pytest.fixture
def run(costbook, book):
    return lambda *arguments: costbook(*arguments, "--release", book.folder)


def ranking(answer, unit):
    (group,) = [group for group in answer["groups"] if group["task_unit"] == unit]
    return {agent["project_id"]: agent for agent in group["agents"]}


def leaves(node):
    return [leaf for child in node["inputs"] for leaf in leaves(child)] if node["inputs"] else [node]


def test_agents_rank_by_monthly_cost_within_a_unit_and_the_budget(run):
    options = ["--category", "Customer service", "--tasks-per-month", 1000, "--budget", "$900"]
    answer = run("agents", *options, "--json").json()
    ranked = ranking(answer, "resolved conversation")
    assert [(key, agent["monthly_usd"], agent["within_budget"]) for key, agent in ranked.items()] == [
        ("notiondesk-ai-chatbot", 490, "yes"),
        ("breeze-customer-agent", 500, "yes"),
        ("reamaze-ai-agent", 850, "yes"),
        ("redo-ai-support", None, "maybe"),
    ]
    assert [ranked["breeze-customer-agent"][key] for key in ("tier", "cost_as_of")] == [
        "community",
        "2026-04-14",
    ]
    assert {agent["project_id"] for agent in answer["left_out"]} == {"agentforce", "fin", "zendesk-ai-agents"}
    assert [agent["project_id"] for agent in answer["unknown_cost"]] == ["klarna-ai-assistant"]


@pytest.mark.parametrize("rate", ["0.78", "78%"])
def test_a_minimum_success_rate_names_those_it_leaves_out(run, rate):
    answer = run("agents", "--category", "coding", "--min-success", rate, "--json").json()
    reasons = {agent["project_id"]: agent["reason"] for agent in answer["left_out"]}
    assert list(ranking(answer, "GitHub issue (openhands-swe-bench)")) == ["codex", "openhands"]
    assert (reasons["claude-code"], reasons["amp"]) == ("success rate too low", "success rate unknown")


def test_an_agent_whose_headline_fails_the_conditions_is_offered_with_a_run_that_meets_them(run):
    options = [
        "--category",
        "coding",
        "--tasks-per-month",
        "1,000",
        "--budget",
        "1,000",
        "--min-success",
        "75%",
    ]
    others = {each["project_id"]: each for each in run("agents", *options, "--json").json()["other_runs"]}
    assert others.keys() == {"aider", "openhands"}
    cheapest = others["openhands"]
    assert (cheapest["monthly_usd"], cheapest["success_rate"]) == (Decimal("179.5"), Decimal("0.756"))
    assert cheapest["figure_id"] in run("agents", *options).out


def test_a_result_is_explained_by_its_id(run):
    tree = run("explain", "openhands-swe-bench/claude-fable-5", "cost per solved", "--json").json()
    assert tree["figure_id"] == "result:openhands-swe-bench/claude-fable-5:cost_per_solved_usd"


def test_an_agent_is_explained_by_a_name_that_has_a_colon(run):
    assert run("explain", "Re:amaze AI Agent", "--json").json()["subject"] == "reamaze-ai-agent"


def test_every_agent_is_accounted_for_once(run, book):
    answer = run("agents", "--tasks-per-month", 10, "--budget", 10, "--json").json()
    ranked = [agent for group in answer["groups"] for agent in group["agents"]]
    listed = [agent["project_id"] for agent in (*ranked, *answer["left_out"], *answer["unknown_cost"])]
    assert sorted(listed) == sorted(row["project_id"] for row in book.rows("projects"))


def test_the_text_keeps_bounds_and_names_the_release(run, book):
    text = run("agents", "--category", "research", "--tasks-per-month", 10).out
    assert all(part in text for part in ("under 150", "200 to 250", "undated", "coscientist", book.id))


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["agents", "--category", "sales"], "Choose from automation, browser"),
        (["agents", "--budget", "10"], "needs --tasks-per-month"),
        (["agents", "--tasks-per-month", "1", "--budget", "nan"], "not an amount"),
        (["agents", "--min-success", "80"], "not a rate"),
        (["agents", "--tasks-per-month", "0"], "not a whole number"),
        (["explain", "Qwen Code"], "has no card, only these claims"),
        (["explain", "robbin"], "Did you mean robin"),
        (["explain", "robin", "speed"], "Choose from cost_per_task"),
        (["explain", "kosmos"], "claim:kosmos:launch-price:cost_per_task (superseded)"),
        (["explain", "terminal-bench-4.0/codex-gpt-5.6-sol"], "Did you mean result:terminal-bench-4.0/codex"),
        (["explain", "openhands-commit0/qwen3-coder-480b", "cost per solved"], "no cost_per_solved_usd for"),
        (["explain", "project:robin:cost_per_tsk"], "Did you mean project:robin:cost_per_task"),
    ],
)
def test_a_bad_request_fails_with_its_cause(run, arguments, message):
    outcome = run(*arguments)
    assert outcome.code and message in outcome.err


def test_a_conversion_is_traced_to_both_of_its_pages(run, book):
    tree = run("explain", "Copilot Studio", "cost_per_task_usd", "--json").json()
    assert (tree["release"], tree["figure_id"]) == (book.id, "project:copilot-studio:cost_per_task")
    assert [(leaf["name"], leaf["value"], leaf["evidence"]["as_of"]) for leaf in leaves(tree)] == [
        ("credits", 2, "2025-06-04"),
        ("price", Decimal("0.01"), "2026-03-05"),
    ]
    text = run("explain", "copilot-studio").out
    assert all(leaf["evidence"]["url"] in text for leaf in leaves(tree))
    assert "formula: credits * price" in text and "assumes: pay_as_you_go" in text


def test_every_kind_of_figure_ends_in_pages(book):
    tracer = Tracer(book)
    kinds = {
        (row["figure_id"].split(":")[0], row["metric"]): row["figure_id"] for row in book.rows("figures")
    }
    assert {"price", "workload", "result", "overhead", "window", "project"} <= {kind for kind, _ in kinds}
    for figure_id in kinds.values():
        tree = tracer.tree(figure_id)
        text = "\n".join(tree_lines(tree))
        assert all(leaf["repeated"] or leaf["evidence"]["url"] in text for leaf in leaves(tree)), figure_id


def test_a_restricted_result_is_traced_to_its_row_and_an_estimate_says_so(run, book):
    rows = book.rows("benchmark_results_restricted")
    row = next(row for row in rows if row["tier"] == "verified" and row["cost_per_solved_ci_low_usd"])
    score, interval = (
        run("explain", f"result:{row['result_id']}:{column}", "--json").json()
        for column in ("success_rate", "cost_per_solved_ci_low_usd")
    )
    assert (score["value"], score["tier"], interval["tier"]) == (row["success_rate"], "verified", "estimated")
    text = run("explain", score["figure_id"]).out
    assert all(part in text for part in (row["url"], str(row["result_date"]), row["terms"]))


def test_a_restricted_result_is_traced_through_formulas_that_give_its_numbers(book):
    def formulas(node):
        if node["inputs"]:
            inputs = {child["name"]: Quantity(child["value"]) for child in node["inputs"]}
            assert evaluate(node["formula"], inputs).value == node["value"]
            yield node["metric"]
        for child in node["inputs"]:
            yield from formulas(child)

    tracer, result = Tracer(book), "result:terminal-bench-4.0/claude-code-fable-5.1-max"
    assert list(formulas(tracer.tree(f"{result}:cost_per_solved_ci_low_usd"))) == [
        "cost_per_solved_ci_low_usd",
        "cost_per_solved_usd",
        "cost_per_task_usd",
        "success_ci_high",
    ]
    assert list(formulas(tracer.tree(f"{result}:tokens_per_task"))) == ["tokens_per_task"]
    stated = tracer.tree("result:swe-bench-verified/20251209_mini-v1.17.2_devstral-2512:cost_per_task_usd")
    assert stated["inputs"] == [] and "was cleared" in stated["note"]
