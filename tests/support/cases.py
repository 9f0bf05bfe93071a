"""Game cases, which are data files under tests/cases/<system>/.

A file is YAML, with an optional `base` design and a list of `cases`. Each case has:

    name      what it shows; a comment beside it gives the working
    design    keys laid over `base`; null removes one
    stats     values by dotted stat path. An object is a subset, and a list matches item by item
    report    any other part of the report, as a subset
    findings  findings that must appear: a code, or a subset of a finding
    absent    codes that must not appear
    problem   in place of all those: a subset of an error that a 422 must list

Unless `report` says otherwise, the errors found must be exactly those that `findings` names.
"""

import json
from functools import cache
from typing import NamedTuple

import yaml

from mechwright import data
from mechwright.core.pointers import follow
from mechwright.systems import SYSTEM_IDS
from tests.support.needs import ROOT
from tests.support.server import problem_in

KEYS = {"name", "design", "stats", "report", "findings", "absent", "problem"}


class Case(NamedTuple):
    id: str
    design: dict
    expected: dict
    base: dict


@cache
def game_cases():
    cases = []
    for path in sorted((ROOT / "tests" / "cases").glob("*/*.yaml")):
        file = yaml.load(path.read_text(encoding="utf-8"), Loader=yaml.CSafeLoader)
        for case in file["cases"]:
            assert case.keys() <= KEYS, f"{path}: {case.keys() - KEYS}"
            base = file.get("base", {})
            merged = base | case.get("design", {})
            design = {key: value for key, value in merged.items() if value is not None}
            id_ = f"{path.parent.name}/{path.stem}: {case['name']}"
            cases.append(Case(id_, design, case, base))
    return cases


@cache
def examples():
    """Every shipped example, by `<system>/<name>`."""
    return {
        f"{system}/{name}": json.loads(path.read_bytes())
        for system in SYSTEM_IDS
        for name, path in data.examples_of(system).items()
    }


def every_design():
    """Every example, and the design of every case that evaluates."""
    return examples() | {c.id: c.design for c in game_cases() if "problem" not in c.expected}


def karich(**changes):
    return examples()["lorica/karich"] | changes


def only_karich(statblock):
    """Stands in for a step of ours, and fails on any other design, quoting it."""
    if "Karich" not in statblock:
        raise KeyError(statblock)
    return statblock


def is_subset(expected, actual):
    if isinstance(expected, dict):
        return isinstance(actual, dict) and all(
            key in actual and is_subset(value, actual[key]) for key, value in expected.items()
        )
    if isinstance(expected, list):
        return (
            isinstance(actual, list)
            and len(expected) == len(actual)
            and all(map(is_subset, expected, actual))
        )
    return expected == actual and isinstance(expected, bool) == isinstance(actual, bool)


def codes(report, severity=None):
    return [each["code"] for each in report["findings"] if severity in (None, each["severity"])]


def wanted_findings(expected):
    return [{"code": f} if isinstance(f, str) else f for f in expected.get("findings", [])]


def assert_met(expected, answer):
    """The service's `answer` is all that a case expects."""
    if "problem" in expected:
        errors = problem_in(answer, 422)
        assert any(is_subset(expected["problem"], error) for error in errors), errors
        return
    assert answer.status_code == 200, answer.text
    report = answer.json()
    for path, value in expected.get("stats", {}).items():
        actual = follow(report["stats"], path.split("."))
        assert is_subset(value, actual), f"{path} is {actual}, not {value}"
    for key, value in expected.get("report", {}).items():
        assert is_subset(value, report[key]), f"{key} is {report[key]}"
    wanted = wanted_findings(expected)
    for finding in wanted:
        assert any(is_subset(finding, each) for each in report["findings"]), report["findings"]
    assert not set(expected.get("absent", [])) & set(codes(report))
    if "valid" not in expected.get("report", {}):
        unexpected = set(codes(report, "error")) - {finding["code"] for finding in wanted}
        assert not unexpected, report["findings"]


def is_cured(code, before, after):
    """Armor and engines come in steps, so the fix for spare tons may only lessen them."""
    if code == "lamtech/underweight":
        return 0 <= after["stats"]["tons_free"] < before["stats"]["tons_free"] or (
            after["stats"]["tons_free"] == before["stats"]["tons_free"]
            and after["stats"]["power"] + after["stats"]["armor_points"]
            > before["stats"]["power"] + before["stats"]["armor_points"]
        )
    return codes(after).count(code) < codes(before).count(code)
