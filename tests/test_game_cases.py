"""Runs every file of tests/cases/, and the contract, against the real server."""

import json

import pytest

from tests.support.cases import assert_met, codes, game_cases, is_subset
from tests.support.needs import SHARED, shared


@pytest.mark.parametrize("case", game_cases(), ids=lambda case: case.id)
def test_case(server, case):
    assert_met(case.expected, server.post("/v1/evaluate", case.design))


CONTRACT = sorted(path.name for path in SHARED.glob("contract/*.json")) or ["lorica-karich.json"]


@pytest.mark.parametrize("name", CONTRACT)
def test_contract(server, name):
    case = json.loads(shared(f"contract/{name}").read_bytes())
    answer = server.post(case["request"]["path"], case["request"]["body"])
    assert answer.status_code == 200, answer.text
    assert is_subset(case["response"], answer.json()), answer.text
    if "codes" in case:
        assert set(case["codes"]) <= set(codes(answer.json()))
