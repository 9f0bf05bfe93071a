"""What the sheet and the statblock show."""

import re

import pytest

from mechwright.core.evaluation.document import Document
from mechwright.pipeline import Settings, evaluate_document
from tests.support.cases import every_design, examples


def report_on(design):
    return evaluate_document(Document(design), Settings())


def tables_of(name):
    return {table.title: table for table in report_on(every_design()[name]).sheet().tables}


def test_it_has_the_usual_weapon_table():
    case = "gurps-mecha/weapons-and-loads: a weapon from homebrew, with half its usual shots"
    table = tables_of(case)["Weapons"]
    assert dict(zip(table.columns, *table.rows, strict=True)) == {
        "Weapon": "Cannon",
        "Location": "body",
        "Type": "cr",
        "Damage": "6d×4(2)",
        "SS": "20",
        "Acc": "10",
        "1/2D": "1,200",
        "Max": "5,000",
        "RoF": "8",
        "Shots": "100",
        "Weight (lb)": "400",
    }


def test_a_carried_weapon_shows_its_weight():
    rifle = {"name": "Rifle", "weight_lb": 250, "damage": "6d", "rof": 0.5, "carried": True}
    design = {"system": "gurps-mecha", "name": "M", "tl": 10}
    report = report_on(design | {"locations": [{"kind": "body", "components": [rifle]}]})
    tables = {table.title: table for table in report.sheet().tables}
    assert tables["Components"].rows[0][:3] == ["Rifle", "body", "250 (carried)"]
    assert tables["Weapons"].rows[0][-1] == "250 (carried)"
    assert "Carried: Rifle (body, 6d, RoF 1/2, 250 lb)." in report.statblock


def test_performance_is_shown_loaded_and_clean():
    case = "gurps-mecha/weapons-and-loads: hardpoints are figured full, and clean"
    table = tables_of(case)["Performance"]
    assert table.columns == ["Figure", "loaded", "clean"]
    # Loaded, its 215 mph is under its stall speed of 1,905 ÷ 15 × 2.
    assert ["Air speed", "–", "225 mph"] in table.rows


def test_water_performance_is_shown():
    rows = tables_of("gurps-mecha/water: fine lines")["Performance"].rows
    assert ["Water speed", "65 mph, planing"] in rows
    assert ["Underwater speed", "19 mph"] in tables_of("gurps-mecha/water: a submarine")[
        "Performance"
    ].rows


def test_a_combination_shows_its_weapons_crew_and_hit_points():
    case = (
        "gurps-mecha/options-together: a combination has its members' weapons, crew and hit points"
    )
    statblock = report_on(every_design()[case]).statblock
    assert (
        "Crew: 2.\nWeapons: Gun (left, 2d); Gun (right, 2d).\nHit points: body 990; left 90"
        in statblock
    )
    assert ["left", "90", "A arm: 90 HP, PD 0, DR 0"] in tables_of(case)["Hit points of Big"].rows


@pytest.mark.parametrize("name", [name for name in examples() if name.startswith("gurps")])
def test_figures_are_fit_to_print(name):
    report = report_on(examples()[name])
    sheet = report.sheet()
    shown = [report.statblock, *sheet.remarks, *(figure.value for figure in sheet.figures)]
    shown += [cell for table in sheet.tables for row in table.rows for cell in row]
    assert re.findall(r"[1-9][\d,]*\.\d{3,}|0\.\d{4,}", "\n".join(shown)) == []
