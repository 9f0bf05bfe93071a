"""MegaMek's own unit files, against figures from outside the project."""

import json
from collections import Counter
from functools import cache

import pytest

from mechwright.core.output import plain
from tests.support.cases import codes
from tests.support.megamek import read_mtf, through_mtf
from tests.support.needs import shared
from tests.support.server import problem_in

pytestmark = pytest.mark.slow


@cache
def corpus():
    """Each file's name, its expected figures, and our report on it."""
    folder = shared("data/mtf")
    rows = []
    for name, expected in json.loads((folder / "expected.json").read_bytes()).items():
        report = read_mtf((folder / name).read_bytes())
        survives = expected["config"] != "lam" and through_mtf(report).stats == report.stats
        rows.append((name, expected, plain(report.to_json()) | {"survives_export": survives}))
    assert len(rows) == 873
    return rows


def mechs():
    return [row for row in corpus() if row[1]["config"] != "lam"]


def test_every_mech_is_valid_at_its_tonnage():
    for name, expected, report in mechs():
        stats = report["stats"]
        assert report["valid"], (name, report["findings"])
        assert stats["tons_used"] == expected["tonnage_used"], name
        assert (stats["chassis"], stats["jump"]) == (expected["config"], expected["jump"]), name
        assert "lamtech/stated-speed-differs" not in codes(report), name


def test_every_file_gives_the_expected_figures():
    same = ("tons", "engine_rating", "walk", "armor_points")
    for name, expected, report in corpus():
        stats, computed = report["stats"], expected["computed"]
        assert [stats[key] for key in same] == [expected[key] for key in same], name
        assert (
            stats["tech_level"] == {"intro": "introductory", "sl": "star-league"}[expected["tier"]]
        )
        assert (stats["power"], stats["max_speed"]) == (computed["power"], computed["max_speed"])
        assert stats["weapon_power"] == computed["energy_weapon_power"], name
        weapons = Counter()
        for row in stats["weapons"]:
            weapons[row["name"]] += row["count"] * (row["kind"] != "hatchet")
        assert +weapons == expected["weapons"], name


def test_battle_value_is_a_published_one():
    matches = [
        report["stats"]["classic"]["battle_value"] in published
        for _, expected, report in mechs()
        if (published := [value for key, value in expected["published"].items() if "_bv" in key])
    ]
    assert len(matches) == 585
    assert sum(matches) >= 580


def test_cost_is_the_master_unit_lists():
    matches = [
        abs(report["stats"]["classic"]["cost"] - expected["published"]["mul_cost"]) <= 1
        for _, expected, report in mechs()
        if "mul_cost" in expected["published"]
    ]
    assert len(matches) == 560
    assert sum(matches) >= 540


def test_classic_figures_equal_those_of_a_separate_script():
    for name, expected, report in mechs():
        for key in ("battle_value", "cost", "dry_cost"):
            assert report["stats"]["classic"][key] == expected["computed"][key], (name, key)


def test_an_export_reads_back_with_the_same_stats():
    assert [name for name, _, report in mechs() if not report["survives_export"]] == []


def test_official_lams_are_converted():
    lams = [row for row in corpus() if row[1]["config"] == "lam"]
    assert len(lams) == 20
    for name, expected, report in lams:
        assert report["valid"], (name, report["findings"])
        assert {"lamtech/lam-converted", "lamtech/dead-jump-jets"} <= set(codes(report))
        dropped = codes(report).count("lamtech/jump-jet-dropped")
        assert dropped == (2 if "Wasp LAM Mk I" in name else 0), name
        official_gear = expected["tonnage_breakdown"]["lam_conversion"]
        tons = expected["tonnage_used"] - official_gear + expected["tons"] / 10 - dropped / 2
        assert report["stats"]["tons_used"] == tons, name
        if not dropped and official_gear < expected["tons"] * 0.15:
            assert report["stats"]["classic"]["cost"] == expected["computed"]["cost"], name


def test_unsupported_files_are_refused_by_name_and_line(server):
    folder = shared("data/mtf")
    reasons = json.loads((folder / "unsupported.json").read_bytes())
    assert len(reasons) == 28
    in_the_file = {
        "clan: techbase": "Clan",
        "mixed: techbase": "Mixed",
        "other: engine light": "Light",
    }
    for name, reason in reasons.items():
        raw = (folder / "unsupported" / name).read_bytes()
        lacking = in_the_file.get(reason, reason.removeprefix("other: "))
        errors = problem_in(server.send(raw, "text/x-mtf", "/v1/evaluate?catalog=1.1.0"), 422)
        named = [error for error in errors if f'"{lacking}' in error["detail"]]
        assert named, (name, errors)
        assert lacking.encode() in raw.splitlines()[named[0]["line"] - 1], name
