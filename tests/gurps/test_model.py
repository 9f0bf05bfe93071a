"""The model is lazy, and nothing that a user sees depends on which of its stats are read."""

import random

import pytest

import mechwright
from mechwright.core.catalogs.entries import TABLE
from mechwright.core.catalogs.parts import Parts
from mechwright.pipeline import Settings, load_design
from mechwright.systems.gurps import SYSTEM
from tests.gurps.designs import Maker
from tests.support.cases import every_design, game_cases

RANDOM = {f"seed {seed}": Maker(random.Random(seed)).design() for seed in range(60)}
SOUND = {name: each for name, each in every_design().items() if name.startswith("gurps")} | RANDOM
ALL = SOUND | {case.id: case.design for case in game_cases() if case.id.startswith("gurps")}


def verdict(design, **asked):
    try:
        return mechwright.evaluate(design, **asked)["findings"]
    except mechwright.Problem as problem:
        return problem.to_json()


@pytest.mark.slow
def test_one_stat_alone_brings_the_findings_or_the_refusal_of_the_whole_report():
    differing = [
        name for name, design in ALL.items() if verdict(design, only="kind") != verdict(design)
    ]
    assert differing == []


def test_what_is_consulted_is_what_a_whole_evaluation_reads(monkeypatch):
    read, get = set(), Parts.get
    monkeypatch.setattr(Parts, "get", lambda *args: read.add(entry := get(*args)) or entry)
    # A token's figures are on the sheet, and not in the report.
    monkeypatch.setattr("mechwright.systems.gurps.presentation.tokens.modes", lambda *args: [])
    for name, design in SOUND.items():
        loaded = load_design(design, Settings())
        # With homebrew a design has tables of its own, and looks each one up afresh.
        parts = Parts(loaded.parts.catalog, list(loaded.parts.entries.values()))
        read.clear()
        model = SYSTEM.build(loaded.design, parts)
        SYSTEM.check(model), model.to_json(), SYSTEM.statblock(model)
        was_read = set(read)
        consulted = {entry for entry, _ in SYSTEM.consulted(model)}
        assert ids(was_read - consulted) == [], name
        assert ids(each for each in consulted - was_read if each.kind == TABLE) == [], name


def ids(entries):
    return sorted(entry.id for entry in entries)


@pytest.mark.parametrize(
    ("table", "figure", "stat", "design"),
    [
        ("ground", "small_wheels_gsr", "ground.gsr", {"kind": "wheels", "wheel_type": "small"}),
        ("air", "wingless_asr", "air.asr", {"kind": "wheels"}),
    ],
)
def test_a_stability_penalty_is_a_figure_of_the_catalog(table, figure, stat, design):
    jet = {"id": "fusion-air-ram", "thrust_lb": 9000}
    locations = [{"kind": "body", "volume_cf": 200, "components": [jet]}, design]
    mecha = {"system": "gurps-mecha", "name": "M", "tl": 10, "locations": locations}
    milder = Settings().catalog_for("gurps-mecha").entries[table].to_json() | {figure: 0}
    group, key = stat.split(".")
    usual, changed = (
        mechwright.evaluate(each)["stats"]["modes"]["standard"][group][key]
        for each in (mecha, mecha | {"homebrew": [milder]})
    )
    assert changed == usual + 1
