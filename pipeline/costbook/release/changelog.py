"""The changelog's dataset entries, written for whoever quoted an old number."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence

from costbook.derive.dataset import Dataset
from costbook.derive.formula import Quantity
from costbook.derive.revision import Changes, Move
from costbook.release.errata import days_text
from costbook.release.figures import amount_text
from costbook.release.price_news import SHOWN, PriceNews

HEADING = "## Dataset\n"


def with_entry(changelog: str, dataset: Dataset) -> str:
    """The changelog with this release's entry first under its dataset heading."""
    before, heading, after = changelog.partition(HEADING)
    if not heading:
        before = (changelog.rstrip() or "# Changelog") + "\n\n"
    # An entry of this id is left over from a release that was taken out of the index.
    after = re.sub(rf"(?ms)^### {dataset.release_id}\n.*?(?=^###? |\Z)", "", after)
    return f"{before}{HEADING}\n{entry(dataset)}\n{after.lstrip()}".rstrip() + "\n"


def entry(dataset: Dataset) -> str:
    title = f"### {dataset.release_id}\n\n"
    if dataset.history.baseline.release is None:
        size = f"{len(dataset.tables['figures']):,} figures in {len(dataset.tables)} tables"
        return f"{title}The first release: {size}.\n"
    news = PriceNews(dataset)
    world = [move for move in dataset.changes.world if news.is_untold(move[1].id)]
    moved = _first([*news.repriced(), *_moves(dataset, world)])
    sections = {
        "Corrections": list(_corrections(dataset)),
        "Changes in the world": [*moved, *news.consequences(), *news.departures()],
        "Additions": [*news.arrivals(), *_by_kind([*filter(news.is_untold, dataset.changes.added)])],
        "Removals": _by_kind([*filter(news.is_untold, dataset.changes.removed)]),
        "Changes of method or schema": _first(
            [*_schema_changes(dataset), *_moves(dataset, dataset.changes.method)]
        ),
    }
    written = [
        f"#### {name}\n\n" + "".join(f"- {line}\n" for line in lines)
        for name, lines in sections.items()
        if lines
    ]
    return title + (
        "\n".join(written)
        or f"No {'price, result or claim' if dataset.changes != Changes() else 'figure'} changed.\n"
    )


def _corrections(dataset: Dataset) -> Iterator[str]:
    for row in dataset.tables["corrections"].to_pylist():
        if row["landed_in"] != dataset.release_id:
            continue
        landing = dataset.landings[row["correction_id"]]
        old, new = (amount_text(*(row[f"{age}_{end}"] for end in Quantity._fields)) for age in ("old", "new"))
        change = f"was {old}, is {'withdrawn' if row['withdrawn'] else new}" if old != new else f"stays {old}"
        if row["restricted"]:
            change = "is withdrawn" if row["withdrawn"] else "is corrected"
        parts = [
            f"`{row['figure_id']}`{days_text(row)} {change}.",
            row["new_tier"] and f"Its tier is {row['new_tier']}.",
            f"{row['kind'].replace('_', ' ').capitalize()}: {_inert(row['reason']).rstrip('.')}.",
            row["url"] and f"Evidence: <{row['url'].replace('<', '%3C').replace('>', '%3E')}>.",
            f"The error is in {_run_of(landing.held_in)}.",
            row["credit"] and f"Thanks to {_inert(row['credit'])}.",
        ]
        moved = [f"`{key}`" if row["restricted"] else _moved(dataset, key) for key in landing.moved_figures]
        yield " ".join(filter(None, parts)) + "".join(f"\n  - {line}" for line in _first(moved))


def _moved(dataset: Dataset, figure_id: str) -> str:
    old, new = dataset.previous_figures[figure_id], dataset.figures.get(figure_id)
    return _move((old, new)) if new else f"`{figure_id}`: {amount_text(*Quantity.of(old))}, now withdrawn"


def _move(move: Move) -> str:
    old, new = (amount_text(*Quantity.of(figure)) for figure in move)
    tiers = f"{move[0].tier} to {move[1].tier}"
    return f"`{move[1].id}`: {f'{old} to {new}' if old != new else tiers}"


def _moves(dataset: Dataset, moves: list[Move]) -> list[str]:
    """Stated figures first: the calculated ones only follow them. A restricted one is only named."""
    shown = set(dataset.tables["figures"]["figure_id"].to_pylist())
    return [
        _move(move) if move[1].id in shown else f"`{move[1].id}` changed"
        for move in sorted(moves, key=lambda move: move[1].method is not None)
    ]


def _schema_changes(dataset: Dataset) -> Iterator[str]:
    old = {name: table.columns for name, table in dataset.history.baseline.tables.items()}
    new = {name: table.column_names for name, table in dataset.tables.items()}
    for word, these, others in (("New", new, old), ("Removed", old, new)):
        for name, columns in these.items():
            if name not in others:
                yield f"{word} table `{name}`"
            else:
                yield from (
                    f"{word} column `{name}.{column}`" for column in columns if column not in others[name]
                )


def _by_kind(figure_ids: Sequence[str]) -> list[str]:
    if len(figure_ids) <= SHOWN:
        return [f"`{figure_id}`" for figure_id in figure_ids]
    kinds = Counter(figure_id.partition(":")[0] for figure_id in figure_ids)
    examples = {figure_id.partition(":")[0]: figure_id for figure_id in reversed(figure_ids)}
    return [f"{count:,} of kind `{kind}`, such as `{examples[kind]}`" for kind, count in kinds.items()]


def _first(lines: list[str]) -> list[str]:
    more = len(lines) - SHOWN
    return lines if more <= 1 else [*lines[:SHOWN], f"and {more:,} more, which `costbook diff` lists"]


def _run_of(release_ids: list[str]) -> str:
    if len(release_ids) > 3:
        return f"every release from {release_ids[0]} to {release_ids[-1]}"
    return ", ".join(release_ids) or "no release"


def _inert(text: str) -> str:
    """A contributor's words as one line that Markdown shows as typed."""
    return escaped(" ".join(text.split()))


def escaped(text: str) -> str:
    return re.sub(r"[\\`*_\[\]<>&!|~]", r"\\\g<0>", text)
