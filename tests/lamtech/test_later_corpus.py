"""MegaMek's unit files with later technology, against figures from outside the project."""

import json
from functools import cache
from typing import NamedTuple

import pytest

from mechwright import Problem
from mechwright.pipeline import Settings
from mechwright.systems.lamtech.files.mtf_names import look_up
from mechwright.systems.lamtech.files.mtf_text import Block, Line, MtfFile
from tests.support.megamek import read_mtf, through_mtf
from tests.support.needs import shared

pytestmark = pytest.mark.slow


class Read(NamedTuple):
    """What the tests ask of one file. Its whole report would take too much memory to keep."""

    name: str
    expected: dict
    errors: set
    tons_used: object
    battle_value: int | None
    cost: int
    survives_export: bool


def read(name, raw, expected):
    report = read_mtf(raw)
    stats = report.stats
    errors = {each.rule.code for each in report.findings if each.counts_as_error}
    survives = expected["config"] != "lam" and through_mtf(report).stats == stats
    classic = stats["classic"]
    figures = stats["tons_used"], classic["battle_value"], classic["cost"]
    return Read(name, expected, errors, *figures, survives)


@cache
def corpus():
    """The files that evaluate, and the cause for each that is refused."""
    folder, files, refused = shared("data/mtf-later"), [], {}
    for name, expected in json.loads((folder / "expected.json").read_bytes()).items():
        try:
            files.append(read(name, (folder / name).read_bytes(), expected))
        except Problem as problem:
            refused[name] = expected, str(problem)
    assert len(files) + len(refused) == 2795
    return files, refused


def mechs():
    return [each for each in corpus()[0] if each.expected["config"] != "lam"]


def test_only_files_that_mix_heat_sinks_are_refused():
    refused = corpus()[1]
    assert len(refused) == 2
    for expected, cause in refused.values():
        assert [each["rule"] for each in expected["violations"]] == ["heat-sink-mix"]
        assert "Heat Sink, in a file of" in cause


def test_each_has_its_tonnage_and_breaks_just_the_rules_that_it_should():
    for each in mechs():
        broken = {f"lamtech/{one['rule']}" for one in each.expected["violations"]}
        assert each.errors - ({"lamtech/out-of-slots"} if broken else set()) == broken, each.name
        assert each.tons_used == each.expected["tonnage_used"], each.name


def test_battle_value_is_a_published_one():
    def published(each):
        return [value for key, value in each.expected["published"].items() if "_bv" in key]

    assert sum(each.battle_value in published(each) for each in mechs()) >= 2782


def test_cost_is_the_master_unit_lists():
    priced = [each for each in corpus()[0] if each.expected["cost_equals_mul"]]
    assert (
        sum(abs(each.cost - each.expected["published"]["mul_cost"]) <= 1 for each in priced) >= 1968
    )


def test_an_export_reads_back_with_the_same_stats():
    assert [each.name for each in mechs() if not each.survives_export] == []


def test_every_published_spelling_is_its_part():
    """Many of them are in no file here."""
    data = json.loads(shared("data/equipment.json").read_bytes())
    rows = {
        name: row["id"]
        for row in data["items"] + data["already_in_catalog"]
        for name in row["spellings"]
    }
    file = MtfFile(blocks={"head": Block(0, [Line(1, name) for name in rows])})
    slots = look_up(file, Settings().catalog_for("lamtech")).slots["head"]
    found = {name: slot.holds.id for name, slot in zip(rows, slots, strict=True)}
    assert found == rows | {"2 Compact Heat Sinks": "compact-heat-sink"}
