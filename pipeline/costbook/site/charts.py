"""Charts as inline SVG. pygal draws them, and the site's style sheet colours them for light and dark."""

from collections.abc import Callable, Iterator, Sequence
from datetime import date
from decimal import Decimal
from functools import lru_cache
from math import ceil, floor, log10
from typing import Any, NamedTuple
from xml.etree.ElementTree import Element

import pygal
from markupsafe import Markup
from pygal.style import Style

from costbook.files.jsontext import plain

Ticks = list[tuple[float, str]]

_FONT_SIZE = 13
_LETTER_WIDTH = 7.2
_RIGHT_MARGIN = 30
_STYLE = Style(label_font_size=_FONT_SIZE, major_label_font_size=_FONT_SIZE, title_font_size=_FONT_SIZE)


class Size(NamedTuple):
    name: str
    width: int
    height: int
    ticks: int


# A scatter is drawn twice, because text that shrinks to a phone's width cannot be read.
_SIZES = (Size("wide", 1040, 440, 10), Size("narrow", 350, 340, 5))
_HISTORY = Size("medium", 520, 260, 4)


class Point(NamedTuple):
    cost: float
    score: float
    interval: tuple[float, float] | None
    kind: str
    """`frontier`, `flagged` or `other`."""
    name: str
    tooltip: str


class Step(NamedTuple):
    start: date
    end: date
    value: float


def cost_against_score(points: Sequence[Point], score_title: str, suffix: str, summary: str) -> Markup:
    """Costs on a log scale; pygal's own would make both axes logarithmic."""
    ends = [end for point in points for end in point.interval or (point.score,)]
    costs = [log10(point.cost) for point in points]
    frontier = sorted(point for point in points if point.kind == "frontier")

    def draw(size: Size) -> Markup:
        x_ticks = _dollar_ticks(min(costs), max(costs), size.ticks)
        y_ticks = _even_ticks(min(ends), max(ends), lambda value: f"{value:g}{suffix}")
        chart = _chart(size, x_ticks, y_ticks, "Cost per task, solved or not (log scale)")
        whiskers = [
            (log10(point.cost), end) for point in points if point.interval for end in (*point.interval, None)
        ]
        chart.add("intervals", whiskers, show_dots=False, allow_interruptions=True)
        chart.add("frontier", list(_staircase(frontier, x_ticks[-1][0])), show_dots=False)
        for kind, radius in (("flagged", 4), ("other", 4), ("frontier", 5.5)):
            dots = [
                {"value": (log10(point.cost), point.score), "tooltip": point.tooltip}
                for point in points
                if point.kind == kind
            ]
            chart.add(kind, dots, stroke=False, dots_size=radius)
        chart.add_xml_filter(lambda svg: _name_frontier(chart, svg, frontier, points))
        return _drawn(chart, size, score_title, summary)

    return Markup().join(map(draw, _SIZES))


@lru_cache(maxsize=256)  # A model's dated twins share its history, and drawing is most of a page's time.
def price_history(lines: tuple[tuple[Step, ...], ...]) -> Markup:
    """One stepped line for each rate, broken where no rate is known."""
    steps = [step for line in lines for step in line]
    first, last = min(step.start for step in steps), max(step.end for step in steps)
    x_ticks = _date_ticks(first, last, _HISTORY.ticks)
    y_ticks = _even_ticks(0, max(step.value for step in steps) * 1.05, lambda value: f"${value:g}")
    chart = _chart(_HISTORY, x_ticks, y_ticks)
    chart.config.xrange = (first.toordinal(), max(last.toordinal(), first.toordinal() + 1))
    for line in lines:
        chart.add("", list(_stepped(line)), show_dots=False, allow_interruptions=True)
    return _drawn(chart, _HISTORY, "USD per million tokens", "The standard list prices over time.")


def _chart(size: Size, x_ticks: Ticks, y_ticks: Ticks, x_title: str | None = None) -> Any:
    return pygal.XY(
        width=size.width,
        height=size.height,
        style=_STYLE,
        margin=4,
        margin_top=30,
        margin_right=_RIGHT_MARGIN,
        show_legend=False,
        show_x_guides=True,
        truncate_label=-1,
        disable_xml_declaration=True,
        no_prefix=True,
        strict=True,  # The values are floats already, and adapting each is slow.
        js=[],
        css=[],
        x_title=x_title,
        x_labels=[{"value": value, "label": label} for value, label in x_ticks],
        y_labels=[{"value": value, "label": label} for value, label in y_ticks],
    )


def _drawn(chart: Any, size: Size, y_title: str, summary: str) -> Markup:
    def for_a_page(svg: Element) -> Element:
        # Out go pygal's script and styles, its comment with today's date, and tooltips of raw coordinates.
        svg[:] = svg.findall("g")
        for parent in svg.iter():
            unwanted = ("desc", "title") if "guides" in parent.get("class", "") else ("desc",)
            parent[:] = [child for child in parent if child.tag not in unwanted]
        chart.svg.node(svg, "text", x=0, y=_FONT_SIZE + 2).text = y_title
        del svg.attrib["id"]
        svg.attrib.update({"class": size.name, "role": "img", "aria-label": summary})
        return svg

    chart.add_xml_filter(for_a_page)
    return Markup(chart.render())


def _name_frontier(chart: Any, svg: Element, frontier: Sequence[Point], points: Sequence[Point]) -> Element:
    """A name goes above and to the left, or else below. One with no room keeps only its tooltip."""
    spots = {
        point: chart.view((log10(point.cost), point.score)) for point in points if point.kind != "flagged"
    }
    taken = [(x - 4, x + 4, y + 2) for x, y in spots.values()]
    for point in reversed(frontier):
        x, y = spots[point]
        width = len(point.name) * _LETTER_WIDTH
        places = [(x - 7 - width, y - 10, "end"), (x + 8, y + 15, "start")]
        for left, base, anchor in places:
            clash = any(
                left < end and start < left + width and abs(base - at) < 12 for start, end, at in taken
            )
            if left >= 0 and left + width < chart.view.width + _RIGHT_MARGIN and base > 0 and not clash:
                place = {"x": left + width if anchor == "end" else left, "y": base, "text-anchor": anchor}
                chart.svg.node(chart.nodes["text_overlay"], "text", place, class_="name").text = point.name
                taken.append((left, left + width, base))
                break
    return svg


def _staircase(frontier: Sequence[Point], right_edge: float) -> Iterator[tuple[float, float]]:
    """The best score that each budget buys."""
    starts = [log10(point.cost) for point in frontier]
    for point, start, end in zip(frontier, starts, [*starts[1:], right_edge], strict=False):
        yield from ((start, point.score), (end, point.score))


def _stepped(line: Sequence[Step]) -> Iterator[tuple[int, float | None]]:
    for before, step in zip([None, *line], line, strict=False):
        if before and before.end < step.start:
            yield step.start.toordinal(), None
        yield from ((step.start.toordinal(), step.value), (step.end.toordinal(), step.value))


def _even_ticks(low: float, high: float, label: Callable[[float], str]) -> Ticks:
    rough = (high - low or 1) / 6
    step = next(size for digit in (1, 2, 5, 10) if (size := digit * 10 ** floor(log10(rough))) >= rough)
    first = floor(low / step)
    return [(n * step, label(n * step)) for n in range(first, max(ceil(high / step), first + 1) + 1)]


def _dollar_ticks(low: float, high: float, most: int) -> Ticks:
    for digits in ((1, 2, 5), (1, 3), (1,)):
        costs = [Decimal(d).scaleb(power) for power in range(floor(low) - 1, ceil(high) + 2) for d in digits]
        start = max(at for at, cost in enumerate(costs) if log10(cost) < low)
        end = min(at for at, cost in enumerate(costs) if log10(cost) > high)
        if end - start <= most:
            break
    return [
        (log10(cost), f"${cost:.2f}" if 0.1 <= float(cost) < 1 else f"${plain(cost)}")
        for cost in costs[start : end + 1]
    ]


def _date_ticks(first: date, last: date, most: int) -> Ticks:
    months = [date(year, month, 1) for year in range(first.year, last.year + 1) for month in range(1, 13)]
    for every in (1, 2, 3, 6, 12):
        starts = [start for start in months[::every] if first <= start <= last]
        if len(starts) <= most:
            break
    if len(starts) < 2:
        return [(end.toordinal(), str(end)) for end in (first, last)]
    return [(start.toordinal(), f"{start:%b %Y}") for start in starts]
