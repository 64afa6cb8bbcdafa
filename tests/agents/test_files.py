import json
import re

import jsonschema
import pytest
import yaml

from costbook.errors import InputError
from costbook.inputs.project_file import editor_schema
from tests.conftest import ROOT

SCHEMA = ROOT / "sources" / "project.schema.json"
GOOD = """\
name: Made up
category: customer-service
reports:
  rates:
    url: https://example.com/rates
    kind: vendor_doc
    seen: file
    read_by: person
    as_of: 2026-03-04
    task_unit: action
    cost_kind: customer_price
    claims:
      price_per_action:
        value: 0.10
        covers: One action.
derivations:
  ticket:
    metric: cost_per_task
    task_unit: ticket
    cost_kind: customer_price
    formula: price * 3
    inputs:
      price: rates:price_per_action
    assumptions: {length: {says: Three actions.}}
    covers: One ticket.
"""


@pytest.mark.parametrize(
    ("old", "new", "line", "message"),
    [
        ("category:", "catgory:", 2, "catgory: unknown field. Did you mean category?"),
        ("customer-service", "sales", 2, "category: Input should be 'coding'"),
        ("com/rates", "com/rates?utm_source=x", 5, "reports.rates.url: the address carries"),
        ("2026-03-04", "03/04/2026", 9, "could be 2026-03-04 or 2026-04-03"),
        ("action\n    cost_kind: customer_price", "action", 4, "reports.rates.cost_kind: a cost needs one"),
        ("    seen: file", "    seen: file\n    tier: verified", 8, "reports.rates.tier: unknown field"),
        ("    seen: file", "    seen: file\n    run: other", 8, "reports.rates.run: give the id of a report"),
        ("  price_per_action:\n", "  price_per_acton:\n", 13, "Did you mean price_per_action"),
        ("0.10", "0", 13, "price_per_action: it cannot be 0"),
        ("0.10", "-1", 14, "value: Input should be greater than or equal to 0"),
        ("0.10", "0,10", 14, "the comma in '0,10' is ambiguous"),
        ("value: 0.10", "low: 2\n        high: 1", 14, "low: it is above `high`"),
        ("value: 0.10", "value: 1\n        high: 2", 14, "a value or a range, not both"),
        ("value: 0.10", "value:", 14, "give a value, or a low or a high"),
        ("value: 0.10", "value: 10\n        unit: cents", 15, "always in USD"),
        ("One action.", "Ask ann@example.com.", 15, "no contact details"),
        ("price * 3", "prize * 3", 21, "formula: prize is no input. Did you mean price?"),
        ("price * 3", "3", 21, "it does not use price"),
        ("price * 3", "price *", 21, "it is not arithmetic"),
        ("price * 3", "price / 0", 21, "it gives no number"),
        ("price * 3", "price - 3", 21, "it gives -2.9"),
        ("price * 3", "price * 1e30", 21, "which is out of range"),
        ("price * 3", "price.nothing", 21, "cannot be worked out"),
        ("rates:price", "rate:price", 23, "a has no report rate. Did you mean rates?"),
        ("rates:price", "b:rates:price", 23, "there is no project b"),
        ("rates:price_per_action", "rates:seat_price", 23, "that report has price_per_action"),
        ("rates:price_per_action", "ticket:cost_per_task", 22, "they go in a circle"),
        ("    assumptions: {length: {says: Three actions.}}\n", "", 17, "combines 'action' with 'ticket'"),
    ],
)
def test_a_mistake_is_named_with_its_file_line_and_field(build, old, new, line, message):
    assert old in GOOD
    with pytest.raises(InputError) as caught:
        build(a=GOOD.replace(old, new, 1))
    assert f"a.yaml, line {line}: " in str(caught.value) and message in str(caught.value)


def test_a_file_as_people_type_it_gives_the_same_card(build):
    typed = GOOD.replace("customer-service", "Customer Service").replace("vendor_doc", "Vendor doc")
    typed = typed.replace("0.10", "$0.10").replace("as_of: 2026-03-04", "As of: 4 March 2026")
    assert build(a="\ufeff" + typed.replace("\n", "\r\n")).cards == build(a=GOOD).cards


def test_an_input_can_be_named_like_the_end_of_a_range(build):
    typed = GOOD.replace("price * 3", "price_low * 3").replace("price: rates", "price_low: rates")
    assert build(a=typed).cards == build(a=GOOD).cards


def test_two_files_cannot_share_an_id(build, tmp_path):
    build(a=GOOD)
    (tmp_path / "sources" / "projects" / "a.yml").write_text(GOOD)
    with pytest.raises(InputError, match=r"a.yml: has the same id as a.yaml"):
        build()


def test_the_editors_schema_is_current():
    current = json.dumps(editor_schema(), indent=2) + "\n"
    assert SCHEMA.read_text() == current, "Write it again, as docs/contributing.md shows."


def test_the_editors_schema_takes_every_file_and_refuses_a_typo():
    validator = jsonschema.Draft202012Validator(json.loads(SCHEMA.read_text()))

    def is_valid(text):
        return validator.is_valid(json.loads(json.dumps(yaml.load(text, yaml.CSafeLoader), default=str)))

    paths = list((ROOT / "sources" / "projects").glob("*.yaml"))
    assert paths and [path.name for path in paths if not is_valid(path.read_text())] == []
    for word in ("vendor_doc", "task_unit", "price_per_action:"):
        assert not is_valid(GOOD.replace(word, f"x{word}", 1))


def test_the_example_for_contributors_builds(build):
    example = re.search(r"```yaml\n(.*?)```", (ROOT / "docs" / "contributing.md").read_text(), re.DOTALL)[1]
    assert build(a=example).cards["a"].cost_per_solved_usd == 0.5
