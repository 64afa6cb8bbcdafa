"""The tables `models`, `prices`, `price_changes` and `price_checks`, and LiteLLM's part of the aliases."""

from collections.abc import Iterator
from datetime import date
from shlex import quote

from costbook.derive.draft import Draft
from costbook.derive.prices.catalog import Catalog
from costbook.derive.prices.citations import Citations
from costbook.derive.prices.dating import backfill, stated_dates, use_effective_dates
from costbook.derive.prices.declared import declare
from costbook.derive.prices.disputes import Disputes
from costbook.derive.prices.figures import ModelPrices
from costbook.derive.prices.holds import Hold
from costbook.derive.prices.opinions import Opinions
from costbook.derive.prices.spellings import upstream_aliases
from costbook.errors import InputError, did_you_mean
from costbook.inputs.overrides import read_overrides
from costbook.inputs.price_log import CHECKING_SOURCES, DAILY_SOURCE, last_before, read_price_log
from costbook.inputs.registry import read_registry
from costbook.tables.base import Row
from costbook.tables.prices import STALE_AFTER_DAYS, Model


def derive(draft: Draft) -> Iterator[Row]:
    registry = read_registry(draft.workspace)
    catalog = Catalog(draft.workspace, draft.date)
    checkers = {name: read_price_log(draft.workspace.observed / name) for name in CHECKING_SOURCES}
    logs = {DAILY_SOURCE: catalog.log, **checkers}
    for source_id, log in logs.items():
        draft.uses(f"the last capture of {source_id}", max(log.days, default=None))
        if log.days and _is_stale(log.days[-1], draft):
            draft.notices.append(f"{source_id} is stale: it was last read on {log.days[-1]}.")
    draft.notices += [_review_notice(catalog, hold) for hold in catalog.open_holds]
    draft.notices += [f"The decision on {name} matches no move." for name in catalog.idle_decisions]
    draft.notices += [
        f"New key {key}: it has no price until `costbook pin {quote(key)}`." for key in catalog.proposed_pins
    ]

    dates = stated_dates(catalog.vendors, checkers, {name: registry[name].url for name in checkers})
    for model_id, timeline in catalog.timelines.items():
        use_effective_dates(timeline.intervals, dates.get(model_id, ()))
        backfill(timeline.intervals)
    _apply_overrides(draft, catalog)

    opinions = Opinions(catalog.log, checkers, catalog.vendors, draft.date)
    citations = Citations(registry, logs)
    published = []
    for model_id, timeline in catalog.timelines.items():
        if timeline.sightings:
            disputes = Disputes(model_id, timeline.intervals, catalog.shown_to(model_id), opinions)
            prices = ModelPrices(model_id, timeline.intervals, disputes, citations, draft.ledger)
            if start := prices.start:
                published.append(model_id)
                yield _model(draft, catalog, citations, model_id, start.date())
                yield from prices.rows(start)
    yield from upstream_aliases(catalog, published)


def _review_notice(catalog: Catalog, hold: Hold) -> str:
    vendor = catalog.vendors.get((hold.model_id or "").partition("/")[0])
    look = f"Check {vendor.pricing_url}" if vendor else "See which with `costbook review`"
    decide = f"`costbook review accept {quote(hold.review)} --reason ''` with your reason, or `reject`"
    return f"Open review {hold.review}: {hold.summary}. {look} and then run {decide}."


def _is_stale(day: date, draft: Draft) -> bool:
    return (draft.date - day).days > STALE_AFTER_DAYS


def _apply_overrides(draft: Draft, catalog: Catalog) -> None:
    for path, override in read_overrides(draft.workspace).items():
        model_id = override.model
        if not catalog.sightings.get(model_id):
            hint = did_you_mean(model_id, list(catalog.pins))
            raise InputError(path, f"{override.model} is no pinned model that LiteLLM has listed.{hint}")
        if override.start.date() > draft.date:
            continue
        for rate, value in override.prices.items():
            series = catalog.timelines[model_id].intervals[rate]
            if rate.time_window == "off_peak" and not series:
                raise InputError(path, f"{rate}: LiteLLM gives no off-peak hours for it")
            if notice := declare(series, rate, value, override):
                draft.notices.append(f"Override sources/overrides/{path.name}: {notice}.")


def _model(draft: Draft, catalog: Catalog, citations: Citations, model_id: str, listed_from: date) -> Model:
    (vendor_id, name), timeline = model_id.split("/", 1), catalog.timelines[model_id]
    if vendor_id not in catalog.vendors:
        raise InputError(draft.workspace.sources / "vendors", f"no file for {vendor_id}, which has models")
    entries = [seen.entry for seen in timeline.sightings if seen.entry]
    confirmed = timeline.confirmed
    verified_on = (confirmed and last_before(catalog.log.days, confirmed.until)) or entries[0].first_seen
    # An entry that could not be read holds nothing, and must not erase what was known.
    latest = next((entry for entry in reversed(entries) if entry.rates), entries[-1])
    stating = next(entry for entry in entries if entry.min_cacheable_tokens == latest.min_cacheable_tokens)
    cited = citations.of(stating, DAILY_SOURCE, model_id, "prompt_cache_min_tokens")
    doubted = name in (catalog.vendors[vendor_id].doubted_minimums or ())
    minimum = draft.ledger.state(
        f"model:{model_id}:min_cacheable_tokens",
        None if doubted else latest.min_cacheable_tokens,
        cited.evidence,
        subject=model_id,
        metric="min_cacheable_tokens",
        unit="tokens",
        as_of=stating.first_seen,
        locator=cited.locator,
        note=cited.note,
    )
    return Model(
        model_id=model_id,
        vendor=vendor_id,
        source_url=catalog.vendors[vendor_id].pricing_url,
        energy_url=catalog.vendors[vendor_id].energy_url,
        verified_on=verified_on,
        stale=_is_stale(verified_on, draft),
        listed_from=listed_from,
        listed_to=catalog.listed_to(model_id),
        retired_on=latest.retired_on,
        min_cacheable_tokens=int(minimum.value) if minimum and minimum.value else None,
    )
