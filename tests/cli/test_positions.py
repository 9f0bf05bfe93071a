"""Every finding is on its line and column, however the file was saved."""

import codecs
import json

import pytest
import yaml

from mechwright.core.pointers import child, leaves
from mechwright.documents import JSON, YAML
from mechwright.reading.positions import Positions
from tests.support.cases import examples
from tests.support.command import UNDERPOWERED, checked, places, write

AS_JSON = """\
{
\t"system": " LORICA",
\t"name": "Zoë \\"]}\\" 漢 🤖\u2028", "structural_points": "50",
\t"pilot_compartments": 0,
\t"engine": "Engine  2000 ",
\t"expect": {"a/b~": 1, "m\\u006fve": {
\t\t"max": 1}}
}
"""
AS_YAML = """\
# Zoë 漢 🤖\u2028
system: Lorica
name: No
pilot_compartments:   0  # none
structural_points: "50"
engine: ENGINE 2000
expect:
  a/b~: 1
  move:
    max: 1
"""
SAVED = {
    "plain": lambda text: text.encode(),
    "bom": lambda text: text.encode("utf-8-sig"),
    "crlf": lambda text: text.replace("\n", "\r\n").encode(),
    "cr": lambda text: text.replace("\n", "\r").encode(),
    "utf-16": lambda text: text.replace("\n", "\r\n").encode("utf-16"),
    "utf-16-be": lambda text: codecs.BOM_UTF16_BE + text.encode("utf-16-be"),
    "no last break": lambda text: text.rstrip().encode(),
}


@pytest.mark.parametrize("saved", SAVED.values(), ids=SAVED)
def test_findings_of_rules(saved):
    write({"a.json": saved(AS_JSON), "b.yaml": saved(AS_YAML)})
    report = checked(".", exits=1)
    assert places(report) == [
        ("a.json", 4, 24, "lorica/no-pilot-compartment"),
        ("a.json", 6, 21, "expectation-missed"),
        ("a.json", 6, 24, "expectation-missed"),
        ("b.yaml", 4, 23, "lorica/no-pilot-compartment"),
        ("b.yaml", 8, 9, "expectation-missed"),
        ("b.yaml", 9, 3, "expectation-missed"),
    ]
    assert [file["name"] for file in report["files"]] == ['Zoë "]}" 漢 🤖\u2028', "No"]


HEAD = "system: lorica\nname: A\nstructural_points: 50\nengine: engine-2000\n"


@pytest.mark.parametrize("saved", SAVED.values(), ids=SAVED)
@pytest.mark.parametrize(
    ("name", "text", "line", "column", "cause"),
    [
        ("a.json", '{\n  "name": "🤖",\n}', 2, 14, "trailing comma"),
        ("a.json", '{\n  // mine\n  "name": "A"}', 2, 3, "no comments"),
        ("a.json", '{"name": "A",\n "name": "B"}', 2, 2, "appears twice"),
        ("a.json", '{"system":\n' + "[" * 40 + "]" * 40 + "}", 2, 32, "nested"),
        ("a.json", '```json\n{"name": "A"}\n```', 1, 1, "Markdown fence"),
        ("a.json", '{\n\xa0 "name": "A"}', 2, 1, "U+00A0"),
        ("a.json", HEAD, 1, 1, "Name a YAML or MTF file"),
        ("a.yaml", "```yaml\n" + HEAD + "```", 1, 1, "Markdown fence"),
        ("a.yaml", HEAD.replace(" ", "\xa0", 1), 1, 8, "U+00A0"),
        ("a.json", " \n", 1, 1, "empty"),
        ("a.yaml", "# only this\n", 1, 1, "no data"),
        ("a.yaml", HEAD + "weapons:\n\t- samd-4\n", 6, 1, "no tab"),
        ("a.yaml", HEAD + "notes: a: b\n", 5, 9, "Quote text"),
        ("a.yaml", HEAD + 'notes: "open\n\n\n', 5, 8, "quoted scalar"),
        ("a.yaml", HEAD + "shield\n\nnotes: b\n", 5, 1, "':'"),
        ("a.yaml", HEAD + 'notes: "\u2028"\nname: B\n', 6, 1, "appears twice"),
        ("a.yaml", HEAD + "sheild: shield-8\n", 5, 1, "Did you mean shield?"),
        ("a.yaml", HEAD + "weapons:\n- samd-4\n-   count: 2\n", 7, 5, '"id" is required'),
        ("a.yaml", HEAD + "weapons: [samd-4, samd-44]\n", 5, 19, "no part"),
        ("a.yaml", "---\n---\n" + HEAD + "shield: !!str nope\n---\n", 7, 15, "no part"),
    ],
)
def test_errors(name, text, line, column, cause, saved):
    write({name: saved(text)})
    [error] = checked(name, exits=1)["files"][0]["findings"]
    assert (error["line"], error["column"]) == (line, column)
    assert cause in error["message"]


def test_a_shared_yaml_value_is_marked_where_it_is_written():
    write({"a.yaml": HEAD + "weapons:\n- &gun {id: nope}\n- *gun\n- {<<: [*gun], count: 0}\n"})
    assert [place[1:3] for place in places(checked("a.yaml", exits=1))] == [(6, 13)] * 3 + [(8, 23)]


def test_errors_past_the_limit_are_counted():
    write({"a.yaml": HEAD + "weapons:\n" + "- nope\n" * 60})
    errors = checked("a.yaml", exits=1)["files"][0]["findings"]
    assert [error["line"] for error in errors] == list(range(6, 56))
    assert errors[-1]["message"].endswith("The file has 10 more that are not listed.")


@pytest.mark.parametrize("design", examples().values(), ids=examples())
def test_every_pointer_leads_to_the_text_of_its_value(design):
    texts = [(JSON, json.dumps(design, indent=indent, ensure_ascii=False)) for indent in (None, 2)]
    for flow in (False, True, None):
        texts.append((YAML, yaml.safe_dump(design, default_flow_style=flow, width=10**6)))
    for file_type, text in texts:
        positions = Positions(text, file_type.layout)
        for path, value in leaves(design):
            span = positions.of_pointer("".join(child("", key) for key in path))
            assert yaml.safe_load(span.text[span.column - 1 : span.end_column - 1]) == value


def test_a_second_byte_order_mark_moves_nothing():
    write({"a.yaml": "\ufeff\ufeff" + UNDERPOWERED})
    assert places(checked("a.yaml", exits=1)) == [("a.yaml", 4, 9, "lorica/power-deficit")]
