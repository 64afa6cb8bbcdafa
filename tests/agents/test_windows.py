from decimal import Decimal

import pytest

from costbook.errors import InputError
from tests.agents.made_up import report

DAY = "2026-01-01"
LIKE = {"fewest": "b:x:tokens_per_task", "most": "b:y:tokens_per_task", "assumption": "It is like b."}
B = {"reports": {"x": report(tokens_per_task=100), "y": report(tokens_per_task=10000)}}
LIKE_B = {"reports": {"x": report(runs_per_day=2, as_of=DAY)}, "comparable_tokens": LIKE}


def test_a_window_is_runs_times_tokens_and_its_share_is_of_the_sum(build):
    windows = build(
        a={"reports": {"x": report(run_count=70, period_days=7, tokens_per_task=300, as_of=DAY)}},
        b={"reports": {"x": report(runs_per_day=1, tokens_per_task=1000, as_of=DAY)}},
    ).windows
    a = windows["a"]
    assert (a.tokens_24h, a.tokens_7d, a.tokens_30d, a.share) == (3000, 21000, 90000, Decimal("0.75"))
    assert (a.tier, a.basis, a.assumption, str(a.usage_as_of)) == ("verified", "calculated", None, DAY)


def test_a_point_from_a_range_or_a_bound_is_modelled_by_the_stated_rule(build):
    built = build(a={"reports": {"x": report(runs_per_day=(10, None), tokens_per_task=(4, 9), as_of=DAY)}})
    a = built.windows["a"]
    assert (a.tokens_24h_low, a.tokens_24h, a.tokens_24h_high) == (40, 60, 90)
    assert (a.tier, a.basis) == ("estimated", "modelled")
    assert a.flags == "volume_is_floor"
    assert "floor" in a.assumption and "geometric mean" in a.assumption
    assert (built.cards["a"].runs_per_day, built.cards["a"].tokens_per_task) == (None, None)


def test_comparable_work_gives_an_estimate_that_stays_off_the_card(build):
    built = build(a=LIKE_B, b=B)
    a = built.windows["a"]
    assert (a.tokens_24h_low, a.tokens_24h, a.tokens_24h_high) == (200, 2000, 20000)
    assert (a.tokens_from, a.tier) == ("comparable_work", "estimated")
    assert "It is like b." in a.assumption
    assert built.cards["a"].tokens_per_task is None


def test_a_flagged_claim_is_no_model_for_another_agent(build):
    example = report(tokens_per_task={"value": 100, "flags": ["example"]})
    assert build(a=LIKE_B, b={"reports": B["reports"] | {"x": example}}).windows == {}


def test_comparable_ends_in_the_wrong_order_name_their_file(build):
    with pytest.raises(InputError, match=r"a.yaml, line \d+: comparable_tokens: `fewest` must be"):
        build(a=LIKE_B, b={"reports": B["reports"] | {"x": report(tokens_per_task=20000)}})


@pytest.mark.parametrize(
    "reports",
    [
        {"x": report(runs_per_day=2, as_of=DAY, task_unit="PR"), "y": report(tokens_per_task=5)},
        {"x": report(runs_per_day=2, tokens_per_task=5)},
        {"x": report(runs_per_day=2, tokens_per_task={"value": 5, "flags": ["doubtful"]}, as_of=DAY)},
        {"x": report(tokens_per_week=700, as_of=DAY)},
    ],
    ids=["other unit", "undated", "flagged", "a total"],
)
def test_there_is_no_window_without_a_dated_volume_and_tokens_in_its_unit(build, reports):
    assert build(a={"reports": reports}).windows == {}


def test_a_window_too_large_to_publish_names_its_file(build):
    with pytest.raises(InputError, match=r"a.yaml: its tokens_24h is impossibly large"):
        build(a={"reports": {"x": report(runs_per_day=10**14, tokens_per_task=10**9, as_of=DAY)}})
