"""Runs every file of tests/cases/, and the contract, against the real server."""

import json

import pytest

from mechwright.core.pointers import follow
from tests.support.cases import codes, game_cases, is_subset
from tests.support.needs import SHARED, shared
from tests.support.server import problem_in


@pytest.mark.parametrize("case", game_cases(), ids=lambda case: case.id)
def test_case(server, case):
    expected = case.expected
    if "problem" in expected:
        errors = problem_in(server.post("/v1/evaluate", case.design), 422)
        assert any(is_subset(expected["problem"], error) for error in errors), errors
        return
    report = server.evaluate(case.design)
    for path, value in expected.get("stats", {}).items():
        actual = follow(report["stats"], path.split("."))
        assert is_subset(value, actual), f"{path} is {actual}, not {value}"
    for key, value in expected.get("report", {}).items():
        assert is_subset(value, report[key]), f"{key} is {report[key]}"
    wanted = [{"code": f} if isinstance(f, str) else f for f in expected.get("findings", [])]
    for finding in wanted:
        assert any(is_subset(finding, each) for each in report["findings"]), report["findings"]
    assert not set(expected.get("absent", [])) & set(codes(report))
    if "valid" not in expected.get("report", {}):
        unexpected = set(codes(report, "error")) - {finding["code"] for finding in wanted}
        assert not unexpected, report["findings"]


CONTRACT = sorted(path.name for path in SHARED.glob("contract/*.json")) or ["lorica-karich.json"]


@pytest.mark.parametrize("name", CONTRACT)
def test_contract(server, name):
    case = json.loads(shared(f"contract/{name}").read_bytes())
    answer = server.post(case["request"]["path"], case["request"]["body"])
    assert answer.status_code == 200, answer.text
    assert is_subset(case["response"], answer.json()), answer.text
    if "codes" in case:
        assert set(case["codes"]) <= set(codes(answer.json()))
