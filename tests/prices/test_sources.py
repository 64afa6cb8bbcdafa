"""Other sources: cross-checks, the vendor's page, effective dates, backfills and overrides."""

from decimal import Decimal

import pytest

from costbook.errors import InputError
from costbook.inputs.corrections import FiledCorrection
from costbook.tables.prices import ModelAlias, Price, PriceChange, PriceCheck
from tests.prices.world import key


def reading(world, price, seen="mirror", **dates):
    lines = "".join(f"    {name}: 2026-03-{number:02}\n" for name, number in dates.items())
    world.write(
        "vendors/openai.yaml",
        "pricing_url: https://vendor.example/pricing\nreadings:\n  - url: https://vendor.example/pricing\n"
        f"    read_on: 2026-03-20\n    read_by: person\n    seen: {seen}\n{lines}"
        f"    prices: {{m: {{input: {price}}}}}\n",
    )


def override(world, prices, seen="file", model="openai/m"):
    return world.write(
        "overrides/m.yaml",
        f"model: {model}\nprices: {prices}\nurl: https://vendor.example/pricing\nread_on: 2026-03-05\n"
        f"read_by: person\nseen: {seen}\nreason: The page gives it.\n",
    )


def disputes(world, *arguments, **options):
    return [(row.valid_from.day, row.disputed) for row in world.prices(*arguments, **options)]


def test_sources_that_agree_are_named_and_one_that_differs_gives_its_value(world):
    world.show(10, m=key(2, 8))
    world.models_dev(10, input=2.01, output=9)
    world.genai(11, {"input_mtok": 2, "output_mtok": 8})

    (price,), (output,) = world.prices("input"), world.prices("output")
    assert (price.agreeing_sources, price.disputed, price.tier) == (
        "genai-prices,models-dev",
        False,
        "community",
    )
    assert (output.agreeing_sources, output.disputed) == ("genai-prices", True)
    draft = world.build()
    (other,) = [row for row in draft.rows(PriceCheck) if not row.agrees]
    assert (other.figure_id, other.source, other.other_usd_per_mtok) == (output.figure_id, "models-dev", 9)
    assert draft.ledger.evidence[draft.ledger.figures[other.other_figure_id].evidence_id].sha256


def test_captures_that_are_days_apart_are_not_compared(world):
    world.show(10, m=key(2))
    world.models_dev(14, input=5)

    assert world.build().rows(PriceCheck) == []
    assert disputes(world) == [(10, False)]


def test_a_dispute_begins_when_the_other_source_moves_away(world):
    for number, theirs in [(1, 2), (10, 3)]:
        world.show(number, m=key(2))
        world.models_dev(number, input=theirs)

    assert disputes(world) == [(1, False), (10, True)]
    assert len({row.figure_id for row in world.prices()}) == 1
    assert world.build().rows(PriceChange) == []


@pytest.mark.parametrize(
    ("seen", "dates", "tiers"),
    [
        ("mirror", {"as_of": 12}, ["community", "verified"]),
        ("excerpt", {"as_of": 10}, ["community", "verified"]),
        ("mirror", {"as_of": 9}, ["community", "community"]),
        ("mirror", {}, ["community", "community"]),
        ("unpinned", {"as_of": 12}, ["community", "community"]),
    ],
)
def test_only_a_pinned_reading_dated_within_the_interval_verifies(world, seen, dates, tiers):
    world.show(1, m=key(3))
    world.show(10, m=key(2))
    ids = [row.figure_id for row in world.prices()]
    reading(world, 2, seen, **dates)

    assert [row.tier for row in world.prices()] == tiers
    assert [row.figure_id for row in world.prices()] == ids


@pytest.mark.parametrize(("price", "disputed"), [(3, False), (2, False), (5, True)])
def test_an_undated_reading_disputes_only_if_it_never_was_the_price(world, price, disputed):
    world.show(1, m=key(3))
    world.show(10, m=key(2))
    reading(world, price, "unpinned")

    assert disputes(world) == [(1, False), (10, disputed)]


def test_an_unpinned_announcement_disputes_every_rate_from_its_day_and_changes_none(world):
    world.show(1, m=key(2, batch=1))
    reading(world, 4, "unpinned", valid_from=25)

    assert disputes(world, number=24) == [(1, False)]
    assert disputes(world) == disputes(world, service_tier="batch") == [(1, False), (25, True)]
    assert {row.usd_per_mtok for row in world.prices()} == {2}

    world.show(28, m=key(4, batch=2))
    assert disputes(world) == disputes(world, service_tier="batch") == [(1, False), (25, True), (28, False)]
    assert disputes(world, "output") == [(1, False)]


def dated_cut(to):
    cut = {"constraint": {"start_date": "2026-03-06"}, "prices": {"input_mtok": to, "output_mtok": 4}}
    return [{"prices": {"input_mtok": 2, "output_mtok": 8}}, cut]


def test_a_stated_date_moves_all_the_rates_of_that_change(world):
    world.show(1, m=key(2, 8, batch=1))
    world.show(10, m=key(1, 4, batch=0.5))
    ids = [row.figure_id for row in world.prices()]
    world.genai(10, dated_cut(1))

    assert world.series(service_tier="batch") == [(1, 6, 1), (6, None, 0.5)]
    assert [row.date_kind for row in world.prices()] == ["first_seen", "vendor_effective"]
    assert [row.figure_id for row in world.prices()] == ids


def test_a_date_stated_for_another_value_moves_nothing(world):
    world.show(1, m=key(2, 8))
    world.show(10, m=key(1, 4))
    world.genai(10, dated_cut(1.5))

    assert world.series() == [(1, 10, 2), (10, None, 1)]


def test_a_change_that_another_list_scheduled_disputes_the_price_until_litellm_is_read_again(world):
    world.show(1, m=key(2, 8, batch=1))
    world.genai(1, dated_cut(1))
    assert disputes(world, number=5) == [(1, False)]
    assert disputes(world) == disputes(world, service_tier="batch") == [(1, False), (6, True)]

    world.show(10, m=key(2, 8, batch=1))
    assert disputes(world) == [(1, False)]


def test_an_override_of_an_announced_price_leaves_the_other_rates_disputed(world):
    world.show(1, m=key(2, batch=1))
    reading(world, 4, "unpinned", valid_from=5)
    override(world, "{input: 4}")
    assert disputes(world) == [(1, False), (5, False)]
    assert disputes(world, service_tier="batch") == [(1, False), (5, True)]


def test_a_late_variant_of_a_rate_goes_back_no_further_than_that_rates_last_move(world):
    world.show(1, m=key(cache_read=0.5))
    world.show(5, m=key(cache_read=0.2))
    world.show(10, m=key(cache_read=0.2, cache_read_input_token_cost_priority=Decimal("4e-7")))
    assert world.series("cache_read", service_tier="priority") == [(5, 10, 0.4), (10, None, 0.4)]


def test_a_rate_listed_late_is_estimated_back_to_the_start_of_its_base_price(world):
    world.show(1, m=key(3))
    world.show(5, m=key(2))
    world.show(10, m=key(2, batch=1))

    assert world.series(service_tier="batch") == [(5, 10, 1), (10, None, 1)]
    kinds = [(row.tier, row.date_kind) for row in world.prices(service_tier="batch")]
    assert kinds == [("estimated", "backfilled"), ("community", "first_seen")]
    assert [row.meter for row in world.build().rows(PriceChange)] == ["input"]


@pytest.mark.parametrize(("shown", "before"), [({}, []), ({"cache_read": 0.4}, [(1, 5, 0.4)])])
def test_an_override_holds_until_the_source_catches_up(world, shown, before):
    world.show(1, m=key(**shown))
    override(world, "{cache_read: 0.5}")

    assert world.series("cache_read") == [*before, (5, None, 0.5)]
    declared = world.prices("cache_read")[-1]
    assert (declared.declared, declared.tier, declared.date_kind) == (True, "verified", "declared")
    assert not any("Override" in notice for notice in world.build().notices)

    world.show(10, m=key(cache_read=0.5))
    assert world.series("cache_read")[-2:] == [(5, 10, 0.5), (10, None, 0.5)]
    assert [row.declared for row in world.prices("cache_read")[-2:]] == [True, False]
    (notice,) = [notice for notice in world.build().notices if "m.yaml: cache_read has expired" in notice]
    assert "then get LiteLLM's price back" in notice


def test_an_override_asks_for_another_look_when_the_source_moves_elsewhere(world):
    world.show(1, m=key(2))
    override(world, "{input: 3}")
    world.show(10, m=key(4))

    assert world.series() == [(1, 5, 2), (5, None, 3)]
    assert any("read the page again" in notice for notice in world.build().notices)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["{input: 3}", "unpinned"], "an unpinned reading cannot override"),
        (["{inptu: 3}"], "line 2.*Did you mean input"),
        (["{input: -3}"], "line 2"),
        (["{input: 3}", "file", "openai/mm"], "Did you mean openai/m"),
    ],
)
def test_a_bad_override_is_named(world, arguments, message):
    world.show(1, m=key())
    override(world, *arguments)

    with pytest.raises(InputError, match=f"m.yaml.*{message}"):
        world.build()


def test_a_moving_alias_has_a_row_for_each_model(world):
    for number, target in [(1, "m"), (5, "m"), (9, "steady")]:
        world.show(number, m=key(), **{"Best-Latest": {"alias_of": target}})

    rows = [row for row in world.build().rows(ModelAlias) if row.alias == "best-latest"]
    assert [(row.model_id, row.valid_from.day, row.valid_to and row.valid_to.day) for row in rows] == [
        ("openai/m", 1, 9),
        ("openai/steady", 9, None),
    ]


def test_a_correction_of_part_of_an_interval_reaches_prices_and_their_changes(world):
    world.show(1, m=key(2))
    world.show(20, m=key(4))
    filed = FiledCorrection(
        figure_id=world.prices()[0].figure_id,
        expects={"value": 2},
        value=4,
        valid_from="2026-03-15",
        kind="stale",
        reason="The vendor raised it earlier.",
        url="https://vendor.example/news",
        filed_on="2026-03-25",
    )

    draft = world.build(corrections={"one": filed})

    inputs = [row for row in draft.rows(Price) if (row.model_id, row.meter) == ("openai/m", "input")]
    assert [(row.valid_from.day, row.usd_per_mtok) for row in inputs] == [(1, 2), (15, 4), (20, 4)]
    assert [(row.changed_at.day, row.date_kind) for row in draft.rows(PriceChange)] == [(15, "corrected")]


def test_an_override_waits_for_its_day_and_cannot_be_declared_twice(world):
    world.show(1, m=key(2))
    path = override(world, "{input: 3}\nvalid_from: 2026-03-20")

    assert world.series(number=19) == [(1, None, 2)]
    assert world.series(number=20) == [(1, 20, 2), (20, None, 3)]

    world.write("overrides/other.yaml", path.read_text())
    with pytest.raises(InputError, match=r"declared in m\.yaml too"):
        world.build()
