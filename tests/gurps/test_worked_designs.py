"""Designs that combine options, worked out from the rules text apart from our code."""

import json

import pytest

import mechwright
from mechwright.core.pointers import follow
from tests.support.cases import codes
from tests.support.needs import shared


@pytest.mark.parametrize("index", range(11))
def test_it_has_the_values_and_the_findings_of_the_text(index):
    case = json.loads(shared("faults/gurps.json").read_bytes())[index]
    report = mechwright.evaluate(case["design"])
    assert {path: follow(report["stats"], path.split(".")) for path in case["stats"]} == case[
        "stats"
    ]
    assert set(case["findings"]) <= set(codes(report))
    assert set(case["absent"]).isdisjoint(codes(report))
