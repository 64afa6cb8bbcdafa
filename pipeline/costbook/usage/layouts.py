"""The columns of each usage export, as SQL that gives the fields of the usage record."""

import re
from collections.abc import Callable, Sequence
from typing import NamedTuple

from costbook.usage.sums import IN_ONE_REGION, WEB_SEARCHES


def squeezed(name: str) -> str:
    """A column's name with no case, spaces or punctuation."""
    return re.sub(r"[^a-z0-9]", "", name.lower())


class Columns:
    """A file's columns by name. Column 3 is `c3` in SQL, and `n3` once it is read as a count."""

    def __init__(self, names: Sequence[str]) -> None:
        self.names = names
        self.counted: set[int] = set()
        self._places = {squeezed(name): place for place, name in reversed(list(enumerate(names)))}

    def place(self, spellings: str) -> int | None:
        """Where the first of these names is that the file has."""
        return next((self._places[n] for n in map(squeezed, spellings.split()) if n in self._places), None)

    def has(self, *columns: str) -> bool:
        return all(self.place(spellings) is not None for spellings in columns)

    def text(self, spellings: str) -> str:
        place = self.place(spellings)
        return "NULL::VARCHAR" if place is None else f"text_of(c{place})"

    def word(self, spellings: str) -> str:
        return f"lower({self.text(spellings)})"

    def count(self, spellings: str) -> str:
        if (place := self.place(spellings)) is None:
            return "0"
        self.counted.add(place)
        return f"n{place}"


class Fields(NamedTuple):
    """SQL for each field of a row."""

    model: str
    input: str
    output: str
    cache_read: str = "0"
    cache_write: str = "0"
    cache_write_1h: str = "0"
    cache_write_12h: str = "0"
    reasoning: str = "0"
    stated_total: str = "0"
    service_tier: str = "NULL::VARCHAR"
    calls: str = "1"
    """Null where the export does not say; -1 for one call if the row has a time of day."""
    one_prompt: str = "true"
    """False where even one call stands for several requests."""
    least_prompt: str = "0"
    """A size that each of the summed requests is known to reach."""
    project: str = "NULL::VARCHAR"
    call_id: str = "NULL::VARCHAR"
    account: str = "NULL::VARCHAR"
    """Whose usage a summed row is. A later export's row for the same account and time replaces it."""
    detail: str = "NULL::VARCHAR"
    """What else tells a row from others of the same time and model."""
    errored: str = "false"
    unpriceable: str = "NULL::VARCHAR"
    web_searches: str = "0"
    in_one_region: str = "0"
    other_fees: str = "0"


EXTRAS = {
    "web_searches": WEB_SEARCHES,
    "in_one_region": IN_ONE_REGION,
    "other_fees": "calls with a fee for web search or file processing",
}


class Layout(NamedTuple):
    name: str
    time: str
    """The spellings of the column that dates a row."""
    needs: tuple[str, ...]
    fields: Callable[[Columns], Fields]


def _anthropic(c: Columns) -> Fields:
    kind, context = c.word("usage_type"), c.word("context_window")
    return Fields(
        model=c.text("model_version"),
        input=c.count("usage_input_tokens_no_cache"),
        output=c.count("usage_output_tokens"),
        cache_read=c.count("usage_input_tokens_cache_read"),
        cache_write=c.count("usage_input_tokens_cache_write_5m"),
        cache_write_1h=c.count("usage_input_tokens_cache_write_1h"),
        service_tier=f"if({c.word('speed')} = 'fast', 'fast', regexp_extract({kind}, 'batch|priority|flex'))",
        calls="NULL",
        least_prompt=rf"if(regexp_matches({context}, '^> *200k|^200k\W+1m'), 200001, 0)",
        project=c.text("workspace"),
        account=c.text("api_key"),
        detail=f"concat({context}, {kind}, {c.word('inference_geo')})",
        web_searches=c.count("web_search_count"),
        in_one_region=f"if({c.word('inference_geo')} NOT IN ('global', 'not_available'), 1, 0)",
    )


def _openai(c: Columns) -> Fields:
    read, write = c.count("input_cached_tokens"), c.count("input_cache_write_tokens")
    half_day = c.count("input_cache_write_12h_tokens")
    media = " + ".join(map(c.count, ("input_audio_tokens", "output_audio_tokens", "output_image_tokens")))
    return Fields(
        model=c.text("model"),
        input=f"uncached({c.count('input_tokens')}, {read} + {write})",
        output=c.count("output_tokens"),
        cache_read=read,
        cache_write=f"uncached({write}, {half_day})",
        cache_write_12h=half_day,
        service_tier=f"if(is_true({c.word('batch')}), 'batch', {c.word('service_tier')})",
        calls=f"nullif({c.count('num_model_requests')}, 0)",
        project=c.text("project_id"),
        account=f"coalesce({c.text('api_key_id')}, {c.text('project_id')})",
        detail=c.text("user_id"),
        unpriceable=f"if({media} > 0, 'includes audio or image tokens', NULL)",
    )


def _openrouter(c: Columns) -> Fields:
    read = c.count("tokens_cached")
    fees = f"concat({c.text('cost_web_search')}, {c.text('cost_file_processing')})"
    return Fields(
        model=c.text("model_permaslug"),
        input=f"uncached({c.count('tokens_prompt')}, {read})",
        output=c.count("tokens_completion"),
        cache_read=read,
        project=c.text("app_name"),
        call_id=c.text("generation_id"),
        errored=f"{c.word('finish_reason_normalized')} = 'error'",
        unpriceable=f"if({c.word('variant')} = 'free', 'free variant on OpenRouter', NULL)",
        other_fees=f"if(regexp_matches({fees}, '[1-9]'), 1, 0)",
    )


def _cursor(c: Columns) -> Fields:
    split = c.has("cache_read")
    auto = f"if({c.word('model')} = 'auto', 'Cursor does not say which model it chose', NULL)"
    return Fields(
        model=c.text("model"),
        input=c.count("input_w/o_cache_write" if split else "tokens"),
        output=c.count("output_tokens output"),
        cache_read=c.count("cache_read"),
        cache_write=c.count("input_w/_cache_write"),
        stated_total=c.count("total_tokens") if split else "0",
        # A row is an agent's whole turn, whose cache reads may be several times the context window.
        one_prompt="false",
        detail=c.text("user"),
        errored=f"starts_with({c.word('kind')}, 'errored')",
        unpriceable=auto if split else "'the export does not split input from output'",
    )


_MODEL = "model model_id model_name"
_INPUT, _WHOLE_PROMPT = "input input_tokens uncached_input_tokens tokens_in", "prompt_tokens"
_OUTPUT, _WHOLE_OUTPUT = "output output_tokens tokens_out", "completion_tokens"
_READ = "cache_read cache_read_tokens cache_read_input_tokens cached_tokens cached_input_tokens"
_WRITE = "cache_write cache_write_tokens cache_creation_tokens cache_creation_input_tokens cache_write_5m"
_CALL_ID = "call_id request_id message_id response_id"


def _plain(c: Columns) -> Fields:
    read, write, hour = c.count(_READ), c.count(_WRITE), c.count("cache_write_1h cache_write_1h_tokens")
    half_day = c.count("cache_write_12h cache_write_12h_tokens")
    # These two names are those of OpenAI's API, where they include the cached and the reasoning tokens.
    whole_prompt = not c.has(_INPUT) or (c.has("cached_tokens cached_input_tokens") and not c.has("input"))
    whole_prompt = whole_prompt and not c.has("uncached_input_tokens")
    prompt, reasoning = c.count(f"{_INPUT} {_WHOLE_PROMPT}"), c.count("reasoning reasoning_tokens")
    return Fields(
        model=c.text(_MODEL),
        input=f"uncached({prompt}, {read} + {write} + {hour} + {half_day})" if whole_prompt else prompt,
        output=c.count(f"{_OUTPUT} {_WHOLE_OUTPUT}"),
        cache_read=read,
        cache_write=write,
        cache_write_1h=hour,
        cache_write_12h=half_day,
        reasoning=reasoning if c.has(_OUTPUT) else "0",
        stated_total=c.count("total_tokens"),
        service_tier=c.word("service_tier"),
        calls=f"nullif({c.count('requests calls')}, 0)" if c.has("requests calls") else "-1",
        project=c.text("project project_id"),
        call_id=c.text(_CALL_ID),
        detail=f"concat({c.text('id')}, {c.text('user user_id')}, {c.text('session session_id')})",
    )


LAYOUTS = (
    Layout("anthropic-csv", "usage_date_utc", ("model_version", "usage_input_tokens_no_cache"), _anthropic),
    Layout("openai-csv", "start_time start_time_iso", ("num_model_requests", "input_tokens"), _openai),
    Layout("openrouter-csv", "created_at", ("model_permaslug", "tokens_prompt"), _openrouter),
    Layout("cursor-csv", "date", ("model", "input_w/o_cache_write", "cache_read"), _cursor),
    Layout(
        "plain",
        "timestamp at datetime created_at created date day time",
        (_MODEL, f"{_INPUT} {_WHOLE_PROMPT} {_OUTPUT} {_WHOLE_OUTPUT} {_READ}"),
        _plain,
    ),
    Layout("cursor-csv", "date", ("model", "kind", "tokens"), _cursor),
)


def layout_of(names: Sequence[str]) -> Layout | None:
    columns = Columns(names)
    return next((layout for layout in LAYOUTS if columns.has(layout.time, *layout.needs)), None)


def lacking(names: Sequence[str]) -> str | None:
    """The one column that keeps these from being a known layout."""
    columns = Columns(names)
    for layout in LAYOUTS:
        missing = [column for column in (layout.time, *layout.needs) if not columns.has(column)]
        if len(missing) == 1:
            return missing[0].split()[0]
    return None


def is_cost_export(names: Sequence[str]) -> bool:
    columns = Columns(names)
    return columns.has("amount_value") or columns.has("usage_date_utc", "cost_usd")
