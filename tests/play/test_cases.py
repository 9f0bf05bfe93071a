"""Runs the cases of play, which are the data files beside this one, against the real server.

A file is a list of cases. Each has a `name`, and the keys of a step or a list of `steps`:

    <route>   the body; a unit with no `state` goes on from its state after the steps before
    answer    values by dotted path. An object is a subset, and a list matches item by item
    events    subsets of events that must come, in this order
    refused   in place of those two: a subset of the 422's error, and `saying`, words of its detail

A design that is given as `mtf: NAME` is that file of the outside corpus.
"""

import json
from pathlib import Path

import pytest
import yaml

from mechwright.core.pointers import follow
from tests.support.cases import is_subset
from tests.support.needs import SHARED, shared
from tests.support.server import problem_in
from tests.support.spec import assert_described

ROUTES = {"status", "odds", "attack", "damage", "duel"}
CASES = {
    f"{path.stem}: {case['name']}": case.get("steps", [case])
    for path in sorted(Path(__file__).with_name("cases").glob("*.yaml"))
    for case in yaml.load(path.read_text("utf-8"), Loader=yaml.CSafeLoader)
}


def sent(unit, states):
    design = unit["design"]
    carried = {"state": states.get(json.dumps(design))}
    if isinstance(design, dict) and "mtf" in design:
        file = min(shared("data").glob(f"mtf*/**/{design['mtf']}.mtf"))
        design = {"mtf": file.read_text("utf-8")}
    return carried | unit | {"design": design}


@pytest.mark.parametrize("name", CASES)
def test_case(server, name):
    states = {}
    for step in CASES[name]:
        [route] = step.keys() & ROUTES
        assert step.keys() <= {"name", route, "answer", "events", "refused"}
        given, path = step[route], f"/v1/play/{route}"
        units = {role: given[role] for role in ("attacker", "target") if role in given}
        body = given | {role: sent(unit, states) for role, unit in units.items()}
        response = server.post(path, sent(given, states) if route == "status" else body)
        if "refused" in step:
            [error], wanted = problem_in(response, 422), dict(step["refused"])
            assert wanted.pop("saying", "") in error["detail"]
            assert is_subset(wanted, error), error
            continue
        assert response.status_code == 200, response.text
        assert_described(response, "post", path)
        answer = response.json()
        check(step, answer)
        for role, unit in (units or {"": given}).items():
            if "state" in (shown := answer.get(role, answer)):
                states[json.dumps(unit["design"])] = shown["state"]


def check(step, answer):
    story = "\n".join(event["text"] for event in answer.get("events", []))
    assert "needs" in step.get("answer", {}) or not answer.get("needs"), story
    for path, value in step.get("answer", {}).items():
        actual = follow(answer, path.split("."))
        assert is_subset(value, actual), f"{path} is {actual}, not {value}\n{story}"
    events = iter(answer.get("events", []))
    for wanted in step.get("events", []):
        assert any(is_subset(wanted, event) for event in events), f"No {wanted} in\n{story}"


CONTRACT = sorted(path.name for path in SHARED.glob("contract/play/*.json")) or ["odds.json"]


@pytest.mark.parametrize("name", CONTRACT)
def test_contract(server, name):
    case = json.loads(shared(f"contract/play/{name}").read_bytes())
    answer = server.post(case["request"]["path"], case["request"]["body"])
    assert is_subset(case["response"], answer.json()), answer.text
    assert_described(answer, "post", case["request"]["path"])
