"""The first release, held to the evidence that it was made from."""

from decimal import Decimal

import pytest
import yaml

from costbook.inputs.projects import read_projects
from costbook.workspace import Workspace
from tests.conftest import ROOT


@pytest.fixture(scope="module")
def cards(book):
    return {row["project_id"]: row for row in book.rows("projects")}


@pytest.mark.parametrize(
    ("project", "kind", "unit", "tier", "cost"),
    [
        ("ai-scientist", "model_spend", "paper", "verified", (None, None, "15")),
        ("ai-scientist-v2", "model_spend", "paper", "verified", (None, "20", "25")),
        ("robin", "model_spend", "discovery workflow run", "community", ("10.76", None, None)),
        ("gpt-researcher", "model_spend", "deep research report", "verified", ("0.4", None, None)),
        ("open-deep-research", "model_spend", "report", "verified", ("0.8783", None, None)),
        ("agentforce", "customer_price", "conversation", "community", ("2", None, None)),
        ("copilot-studio", "customer_price", "generative answer", "estimated", ("0.02", None, None)),
        ("n8n", "model_spend", "question to the built-in assistant", "community", ("0.42", None, None)),
        (
            "claude-code",
            "model_spend",
            "GitHub issue (openhands-swe-bench)",
            "verified",
            ("1.15", None, None),
        ),
        ("shannon", "model_spend", "pentest", "community", ("190.18", None, None)),
        ("kosmos", None, None, None, (None, None, None)),
        ("gemini-cli", "model_spend", "Coding Agent Index task", "community", ("1.04", None, None)),
        ("coscientist", None, None, None, (None, None, None)),
    ],
)
def test_headlines(cards, project, kind, unit, tier, cost):
    card = cards[project]
    assert (card["cost_kind"], card["task_unit"], card["cost_tier"]) == (kind, unit, tier)
    assert [card[f"cost_{end}_usd"] for end in ("per_task", "low", "high")] == [
        n and Decimal(n) for n in cost
    ]


def test_a_card_with_no_cost_says_what_our_sources_lack(cards):
    assert [key for key, card in cards.items() if not card["cost_kind"] and not card["note"]] == []


def test_no_card_rests_only_on_a_complaint_or_a_stopped_run(book, cards):
    failures = {}
    for row in book.rows("claims"):
        if row["metric"] != "n_tasks":
            failed = any(flag in (row["flags"] or "") for flag in ("outlier", "partial_run"))
            failures.setdefault(row["project_id"], []).append(failed)
    only_failures = {key for key, failed in failures.items() if all(failed)}
    assert only_failures and not only_failures & cards.keys()


def test_a_boards_cost_says_that_it_is_one_run(cards):
    assert cards["openhands"]["cost_note"].startswith("One run on the board, with Gemini-3.5-Flash.")


def test_cloudflares_later_cost_is_not_shown_with_its_earlier_tokens(cards):
    card = cards["cloudflare-ai-code-review"]
    assert (card["cost_per_task_usd"], card["tokens_per_task"]) == (Decimal("0.77"), None)


def test_only_own_or_comparable_work_gives_a_window(book):
    sources = {"own_report": set(), "comparable_work": set()}
    for row in book.rows("usage_windows"):
        sources[row["tokens_from"]].add(row["project_id"])
    assert sources == {
        "own_report": {"cloudflare-ai-code-review", "github-copilot-agent-in-ides", "manus"},
        "comparable_work": {"coderabbit", "cursor-bugbot"},
    }


def test_every_claim_of_the_evidence_is_kept_with_its_page_date_and_flags(book, shared):
    names = {source.project_id: source.file.name for source in read_projects(Workspace(ROOT))}
    ours = {}
    for row in book.rows("claims"):
        ours.setdefault(names[row["project_id"]], []).append(row)
    claims = yaml.load((shared / "evidence" / "claims.yaml").read_text(), yaml.CSafeLoader)

    def is_kept(claim, row):
        numbers = [claim.get(end) and Decimal(str(claim[end])) for end in ("value", "low", "high")]
        kept = [row[end] for end in ("value", "low", "high")]
        if row["figure_id"].startswith("result:"):
            scale = {"success_rate": 100, "cost_total": 225}.get(claim["metric"], 1)
            return claim["kind"] == "benchmark" and abs(row["value"] * scale - numbers[0]) < 1e-6
        flagged_alike = row["flags"] == (",".join(sorted(claim.get("flags", []))) or None)
        if "derivation" in claim:
            whole = [number and round(number / claim.get("period_days", 1)) for number in numbers]
            return row["basis"] != "stated" and flagged_alike and whole == [n and round(n) for n in kept]
        page = (row["url"], str(row["as_of"])) == (claim["url"], str(claim["as_of"]))
        return page and flagged_alike and kept == numbers

    assert len(claims) > 200
    assert [claim for claim in claims if not any(is_kept(claim, row) for row in ours[claim["subject"]])] == []
