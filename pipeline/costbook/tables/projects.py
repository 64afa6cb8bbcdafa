"""Agents: their cards, every claim behind the cards, and their usage windows."""

from datetime import date
from typing import Annotated, Literal

from costbook.tables.base import Fraction, Key, Number, References, Row, Tokens, Unit, Usd
from costbook.tables.provenance import Basis, CostKind, FigureId, Tier

Category = Literal[
    "coding",
    "research",
    "customer-service",
    "automation",
    "browser",
    "data",
    "security",
    "framework",
    "other",
]
RunsPerDay = Annotated[Number, Unit("runs per day")]
Calls = Annotated[Number, Unit("calls")]

CARD_COLUMNS = {
    "cost_per_task": ("cost_per_task_usd", "cost_low_usd", "cost_high_usd"),
    "cost_per_solved": ("cost_per_solved_usd", "cost_per_solved_low_usd", "cost_per_solved_high_usd"),
    "other_cost_low": ("other_cost_low_usd",),
    "other_cost_high": ("other_cost_high_usd",),
    "success_rate": ("success_rate",),
    "tokens_per_task": ("tokens_per_task", "tokens_per_task_low", "tokens_per_task_high"),
    "tool_calls_per_task": ("tool_calls_per_task", "tool_calls_per_task_low", "tool_calls_per_task_high"),
    "retry_overhead": ("retry_overhead",),
    "runs_per_day": ("runs_per_day", "runs_per_day_low", "runs_per_day_high"),
    "framework_overhead": ("framework_overhead",),
}
"""Each metric of a card, with the columns of its point and, where it has them, its low and high."""


class Project(Row):
    """An agent's card: one headline for each metric, null where our sources hold none.

    The headline is the unflagged claim of the strongest tier, then the most recent, undated last. Cost,
    tokens, success rate, tool calls and retry overhead come from one run or report. A range fills the low and
    high columns and leaves the point null; one end alone means "over" or "under". Each metric is the figure
    `project:<project_id>:<metric>`, where the metric is the point column's name without `_usd`.
    """

    table = "projects"

    project_id: Annotated[str, Key]
    """The name of the agent's file in `sources/projects`."""
    name: str
    """The agent's name."""
    vendor: str | None = None
    """The company or institution behind it. Null for an individual, or where our sources name none."""
    category: Category
    """The kind of work. A `framework` is a library that agents are built on."""
    homepage: str | None = None
    """The product's own page."""
    tier: Tier | None = None
    """The weakest tier on the card. It only sums up: each figure has its own. Null with no figures."""
    task_unit: str | None = None
    """The unit of work that the cost, tokens, success rate and tool calls are per."""
    model_mix: str | None = None
    """The models of that run, as the source names them."""
    cost_kind: CostKind | None = None
    """`model_spend` is what the models cost to run; `customer_price` is what a customer is charged."""
    cost_tier: Tier | None = None
    """The tier of the cost."""
    cost_as_of: date | None = None
    """The date of the cost, which is at the prices of that time. Null where the source gives none."""
    cost_note: str | None = None
    """What the cost covers."""
    cost_per_task_usd: Usd | None = None
    """The cost of one attempt. For a price per resolution, that of one resolution."""
    cost_low_usd: Usd | None = None
    """The lower end of the cost."""
    cost_high_usd: Usd | None = None
    """The upper end of the cost."""
    other_costs: int = 0
    """How many other unflagged claims give a cost of this kind for this unit of work."""
    other_cost_low_usd: Usd | None = None
    """The lowest of those other costs. Null if one of them is only "under" something."""
    other_cost_high_usd: Usd | None = None
    """The highest of those other costs. Null if one of them is only "over" something."""
    success_rate: Fraction | None = None
    """The share of attempts that succeed, as the source defines success."""
    cost_per_solved_usd: Usd | None = None
    """The cost divided by the success rate, or a price per resolution as it is."""
    cost_per_solved_low_usd: Usd | None = None
    """The lower end of the cost per solved task."""
    cost_per_solved_high_usd: Usd | None = None
    """The upper end of the cost per solved task."""
    tokens_per_task: Annotated[Number, Unit("tokens")] | None = None
    """All tokens of one task, cached ones too."""
    tokens_per_task_low: Annotated[Number, Unit("tokens")] | None = None
    """The lower end of the tokens per task."""
    tokens_per_task_high: Annotated[Number, Unit("tokens")] | None = None
    """The upper end of the tokens per task."""
    tool_calls_per_task: Calls | None = None
    """Tool invocations, retries included. The figure's note says which tools were counted."""
    tool_calls_per_task_low: Calls | None = None
    """The lower end of the tool calls."""
    tool_calls_per_task_high: Calls | None = None
    """The upper end of the tool calls."""
    retry_overhead: Fraction | None = None
    """The fraction of spend that tool errors, loops and failed validation cause. The cost includes it."""
    runs_per_day: RunsPerDay | None = None
    """Completed runs over all of the agent's users. They are in `runs_unit`, which may not be `task_unit`."""
    runs_per_day_low: RunsPerDay | None = None
    """The lower end of the runs per day."""
    runs_per_day_high: RunsPerDay | None = None
    """The upper end of the runs per day."""
    runs_unit: str | None = None
    """What counts as one run."""
    runs_as_of: date | None = None
    """The date of the runs per day."""
    framework: str | None = None
    """The measured framework that the agent is built on, as `framework_overhead` names it."""
    framework_overhead: Fraction | None = None
    """The tokens that this framework adds to a hand-written loop on our long test task, as a fraction."""
    note: str | None = None
    """What else a reader should know, such as what our sources lack."""


class Claim(Row):
    """Every figure that we hold about an agent, headline or not: stated, derived or taken from a board."""

    table = "claims"

    project_id: Annotated[str, Key]
    """The agent. An id that `projects` lacks is no agent, or one that is known only by a failed run."""
    figure_id: Annotated[FigureId, Key]
    """`claim:<project_id>:<report>:<metric>`, or the figure of a benchmark result."""
    run: str
    """Claims of one project with the same `run` describe the same run or report."""
    metric: str
    """What is counted or priced."""
    value: Number | None = None
    """The figure, in `unit`. Null where only a bound or a range is known."""
    low: Number | None = None
    """The lower end of a range."""
    high: Number | None = None
    """The upper end of a range."""
    unit: str
    """The unit of `value`, `low` and `high`."""
    task_unit: str
    """The unit of work."""
    cost_kind: CostKind | None = None
    """For a cost: what the models cost to run, or what a customer is charged."""
    model_mix: str | None = None
    """The models, as the source names them."""
    as_of: date | None = None
    """The date of the claim. A derived claim has that of its oldest input, and none if one is undated."""
    tier: Tier
    """The figure's tier."""
    standing: Tier
    """The tier that the headline rule ranks it by: its own, or the one it had before a corrected value."""
    basis: Basis
    """The figure's basis."""
    flags: str | None = None
    """Comma-separated reasons that it cannot be a headline, such as `superseded` or `cost_understated`."""
    headline: bool
    """Whether the agent's card shows it."""
    url: str | None = None
    """The page that states it, or the board's file. Null for a derived claim: see its inputs."""
    note: str | None = None
    """What it covers."""


class UsageWindow(Row):
    """The tokens that an agent uses in a day, a week and a month: runs per day times tokens per task.

    Windows tell orders of magnitude, not market size. Each extends one dated volume at a constant rate, and
    most agents have none. The point of a range is its geometric mean, and that of a lone bound is the bound.
    Each number is the figure `window:<project_id>:<column>`.
    """

    table = "usage_windows"

    project_id: Annotated[str, Key, References("projects")]
    """The agent."""
    usage_basis: str
    """What the volume counts, in the words of its claim."""
    usage_as_of: date
    """The date of the volume. The window speaks of that time, not of the release date."""
    task_unit: str
    """What counts as one run."""
    tokens_from: Literal["own_report", "comparable_work"]
    """Whether the tokens per task are the agent's own, or modelled from other agents' like work."""
    assumption: str | None = None
    """What was assumed, where the window is modelled."""
    runs_per_day: RunsPerDay
    """The volume, as a point."""
    tokens_per_task: Annotated[Number, Unit("tokens")]
    """The tokens of one run, as a point."""
    tokens_24h: Tokens
    """`runs_per_day` times `tokens_per_task`."""
    tokens_24h_low: Tokens | None = None
    """The same with the fewest tokens per task. Null where those are a point."""
    tokens_24h_high: Tokens | None = None
    """The same with the most tokens per task. Where the volume is a floor, this is no ceiling."""
    tokens_7d: Tokens
    """7 times `tokens_24h`."""
    tokens_30d: Tokens
    """30 times `tokens_24h`."""
    share: Fraction | None = None
    """`tokens_24h` over its sum in this table. It is no market share, and is an estimate if any window is."""
    tier: Tier
    """The tier of the tokens in the window."""
    basis: Basis
    """`modelled` if anything was assumed, else `calculated`."""
    flags: str | None = None
    """`volume_is_floor` or `volume_is_ceiling`, where the runs are only a bound, and so the tokens too."""
