from decimal import Decimal

import pytest

from costbook.errors import InputError
from tests.boards.made_up import board_workspace, derived, results

BOARD = """\
name: Example
board: A made-up board
url: https://boards.example/
terms: None stated.
task_unit: task
description: Made up.
n_tasks: 10
evidence: {url: https://boards.example/copy, kind: secondary, as_of: 2026-01-05, read_by: person, seen: file}
results:
- agent: Agent
  model: Model
  n_trials: 20
  percent: 50
  total_cost_usd: 40
  total_tokens: 1100
  input_tokens: 1000
  cached_input_tokens: 600
  output_tokens: 100
"""


def result(tmp_path, text):
    space = board_workspace(tmp_path, "aider")
    (space.sources / "benchmarks").mkdir()
    (space.sources / "benchmarks" / "example.yaml").write_text(text)
    return results(derived(space))["example/agent-model"]


@pytest.mark.parametrize("stated_input", [1000, 400])
def test_the_total_tells_whether_input_holds_the_cached_tokens(tmp_path, stated_input):
    row = result(tmp_path, BOARD.replace("input_tokens: 1000", f"input_tokens: {stated_input}"))
    assert (row.input_tokens, row.cache_read_tokens, row.tokens_per_task) == (400, 600, 55)
    assert (row.cost_per_solved_usd, row.terms, row.tier) == (4, "None stated.", "community")


def test_a_cost_of_zero_is_unknown(tmp_path):
    row = result(tmp_path, BOARD.replace("usd: 40", "usd: 0"))
    assert (row.success_rate, row.cost_per_task_usd) == (Decimal("0.5"), None)


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("percent", "precent", r"line 13: results.0.precent: unknown field. Did you mean percent"),
        ("percent: 50", "percent: 0.5", r"line 13: results.0.percent: .*write 50% or 0.5%"),
        ("percent: 50", "percent: 150", r"line 13: results.0.percent"),
        ("  percent: 50\n", "", r"line 10: .*either percent or composite_index"),
        ("  n_trials: 20\n", "", r"line 10: .*totals need n_trials"),
        ("total_tokens: 1100", "total_tokens: 1200", r"line 10: .*total_tokens is not input \+ output"),
        ("percent: 50", "percent: 50\n  tokens_per_task: 55", r"line 10: .*total_tokens or tokens_per_task"),
        ("Made up.", "Ask someone@boards.example", r"line 6: .*no contact details"),
        (
            "results:\n",
            "results:\n- {agent: agent, model: model, percent: 2}\n",
            "same agent, model and effort",
        ),
        ("agent: Agent\n  model: Model", "agent: 代理\n  model: 模型", r"line 10: .*Latin letter"),
    ],
)
def test_a_mistake_is_named_with_its_file_and_line(tmp_path, old, new, message):
    with pytest.raises(InputError, match=rf"example.yaml.*{message}"):
        result(tmp_path, BOARD.replace(old, new))
