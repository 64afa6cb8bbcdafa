import random
from collections import Counter
from datetime import UTC, datetime, timedelta
from zoneinfo import ZoneInfo

import pytest

from costbook.audit.totals import with_card
from costbook.pricing.pricer import NoPrice
from costbook.usage.log import Call
from costbook.usage.record import Tokens
from costbook.usage.sums import Grain, sum_calls


@pytest.mark.parametrize("zone", ["UTC", "Asia/Kathmandu", "America/Santiago"])
@pytest.mark.parametrize(
    ("model", "start"),
    [("deepseek-v4-pro", "2026-12-18"), ("o3", "2025-06-08"), ("gemini-2.5-pro", "2026-09-04")],
)
def test_sums_hold_each_call_on_its_own_day_and_card(book, model, start, zone):
    """Across off-peak hours, a repricing, long-context rates, and a midnight that the clocks skip."""
    rng, zone, pricer = random.Random(1), ZoneInfo(zone), book.pricer
    at, calls = datetime.fromisoformat(start).replace(tzinfo=UTC), []
    for _ in range(3000):
        at += timedelta(seconds=rng.choice([-60, 1, 60, 120, 600]))
        tokens = Tokens(rng.choice([5] * 20 + [200_000, 200_001]), output=rng.randrange(1000))
        name, tier = rng.choices([(model, "standard"), (model, "batch"), ("nobody", "standard")], [50, 1, 1])[
            0
        ]
        calls.append(Call(at, name, tokens, tier, single_request=rng.random() > 0.02))
    expected, summed = Counter(), Counter()
    for call in calls:
        try:
            card = pricer.card(
                call.model, call.at, call.service_tier, call.tokens.prompt * call.single_request
            )
        except NoPrice as error:
            card = error.reason
        expected[call.at.astimezone(zone).date(), card] += call.tokens.total
    for usage in sum_calls(calls, Grain(pricer, zone), "log", None):
        summed[usage.day, with_card(usage, pricer).card] += usage.tokens.total
    assert summed == expected
    assert len({card for _, card in expected}) > 3
