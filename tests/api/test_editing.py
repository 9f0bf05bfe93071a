"""The routes for an editor: `inspect` and `edit`."""

import json

import jsonpatch
import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st

from tests.support.cases import karich
from tests.support.needs import ROOT
from tests.support.server import problem_in
from tests.support.spec import assert_described

YAML = """\
---
# A scout
system: lorica
name: Pip
structural_points: 20  # for now
pilot_compartments: 0
engine: 'Engine 2000'
weapons:
- SAMD-4
- {id: LR(3), count: 2}
"""


def inspect(server, text, media_type="application/yaml"):
    answer = server.send(text, media_type, "/v1/inspect")
    assert answer.status_code == 200, answer.text
    assert_described(answer, "post", "/v1/inspect")
    return answer.json()


def edit(server, text, *patch, type_="yaml"):
    return server.post("/v1/edit", {"text": text, "type": type_, "patch": patch})


def test_inspection_has_what_three_other_routes_give(server):
    found = inspect(server, json.dumps(karich()), "application/json")
    assert found["document"] == karich()
    for key, route in {"design": "convert", "report": "evaluate", "sheet": "render/sheet"}.items():
        assert found[key] == server.post(f"/v1/{route}", karich()).json()


@pytest.mark.parametrize(
    ("text", "outcome", "place"),
    [
        (YAML, "report", ["/pilot_compartments", 6, 21, 22]),
        (YAML.replace("count: 2", "count: two"), "problem", ["/weapons/1/count", 10, 22, 25]),
        (YAML.replace("name:", "nmae:"), "problem", ["/nmae", 4, 1, 5]),
        (YAML.replace("name: ", "\tname: "), "problem", ["", 4, 1, 2]),
    ],
)
def test_each_finding_and_error_has_its_place(server, text, outcome, place):
    found = inspect(server, text)
    items = found[outcome]["findings" if outcome == "report" else "errors"]
    assert len(found["places"]) == len(items)
    assert list(found["places"][0].values()) == place
    assert ("document" in found) == ("\t" not in text)


def test_place_names_a_field_that_the_document_leaves_out(server):
    found = inspect(server, "{system: lamtech, name: A, tons: 30, lam: true, engine: {rating: 90}}")
    wings = [
        (finding["pointer"], place["field"])
        for finding, place in zip(found["report"]["findings"], found["places"], strict=True)
        if finding["code"] == "lamtech/no-wing"
    ]
    assert wings == [("", "/armor/left_torso_rear"), ("", "/armor/right_torso_rear")]


def test_mtf_is_placed_by_its_own_lines(server):
    text = (ROOT / "tests" / "lamtech" / "mtf" / "dunlin.mtf").read_text(encoding="utf-8")
    found = inspect(server, text.replace("HD Armor:", "HD Armor:1"), "text/x-mtf")
    assert text.splitlines()[found["places"][0]["line"] - 1].startswith("HD Armor:")


@pytest.mark.parametrize("text", ["", "[NaN, 1e999999999999999999999]", '{"a": 1, "a": 2}', "7"])
def test_any_text_can_be_inspected(server, text):
    assert "problem" in inspect(server, text, "application/json")


def test_edit_changes_the_values_and_nothing_else(server):
    answer = edit(
        server,
        YAML,
        {"op": "replace", "path": "/structural_points", "value": 25},
        {"op": "add", "path": "/engine", "value": "Engine 500"},
        {"op": "remove", "path": "/weapons/0"},
    )
    assert_described(answer, "post", "/v1/edit")
    expected = YAML.replace("20  #", "25  #").replace("2000", "500").replace("- SAMD-4\n", "")
    assert answer.json() == {"text": expected}


@pytest.mark.parametrize(
    ("text", "operation", "code", "pointer"),
    [
        (YAML, {"op": "remove", "path": "/weapons/2"}, "invalid-value", "/patch/0/path"),
        (YAML, {"op": "remove", "path": ""}, "invalid-value", "/patch/0/path"),
        (YAML, {"op": "add", "path": "/name"}, "missing-key", "/patch/0/value"),
        (YAML, {"op": "move", "path": "/name"}, "unknown-choice", "/patch/0/op"),
        ("a: &x 1\nb: *x\n", {"op": "add", "path": "/a", "value": 2}, "cannot-edit", "/patch/0"),
    ],
)
def test_edit_that_cannot_be_made_says_why(server, text, operation, code, pointer):
    [error] = problem_in(edit(server, text, operation), 422)
    assert (error["code"], error["pointer"]) == (code, pointer)


def test_null_is_a_value(server):
    answer = edit(server, "head: [a, b]", {"op": "replace", "path": "/head/0", "value": None})
    assert answer.json() == {"text": "head: [null, b]"}


def test_empty_object_takes_its_first_key(server):
    answer = edit(server, "{}", {"op": "add", "path": "/tons", "value": 50}, type_="json")
    assert answer.json() == {"text": '{"tons": 50}'}


def test_one_operation_cannot_hide_many_changes(server):
    text = json.dumps({"rows": [0] * 5000})
    answer = edit(server, text, {"op": "add", "path": "/rows", "value": [1] * 5000}, type_="json")
    assert problem_in(answer, 413)[0]["code"] == "too-many"


_KEYS = st.sampled_from(["weapons", "name", "0", "1", "01", "2", "-", "id", "", "~", "~1", "<<"])
_WORDS = st.text("ab#: \n", max_size=3).map("x{}x".format)
_VALUES = st.recursive(_WORDS, lambda inner: st.lists(inner) | st.dictionaries(_WORDS, inner))


@given(st.sampled_from(["add", "remove", "replace"]), st.lists(_KEYS, min_size=1), _VALUES)
def test_any_operation_is_applied_exactly_or_refused(server, op, keys, value):
    operation = {"op": op, "path": "/" + "/".join(keys[:3]), "value": value}
    answer = edit(server, YAML, operation)
    if answer.status_code != 200:
        problem_in(answer, 422)
        return
    before, after = (yaml.load(each, yaml.BaseLoader) for each in (YAML, answer.json()["text"]))
    assert after == jsonpatch.apply_patch(before, [operation])
