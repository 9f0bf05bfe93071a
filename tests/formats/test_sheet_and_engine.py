"""A sheet's ids and target numbers are those of the routes of play."""

import pytest

from mechwright.core.pointers import follow
from tests.support.cases import examples
from tests.support.play import play

MECHS = [name for name in examples() if name.startswith("lamtech/")]
TARGET = {"design": "lamtech/springald"}
# A sensor, and an upper arm actuator.
HARMED = {"locations": {"head": {"criticals": [2]}, "right_arm": {"criticals": [2]}}}


def sheet_of(server, unit):
    return server.post("/v1/render/sheet", unit).json()


def table_of(sheet, title):
    [table] = [each for each in sheet["tables"] if each["title"] == title]
    return {row[0]: dict(zip(table["columns"][1:], row[1:], strict=True)) for row in table["rows"]}


@pytest.mark.parametrize(
    "unit",
    [
        *({"design": name} for name in MECHS),
        {"design": "lamtech/kestrel", "state": HARMED, "pilot": {"gunnery": 2}},
    ],
    ids=[*MECHS, "harmed"],
)
def test_each_attack_has_the_target_number_that_odds_gives_at_every_range(server, unit):
    for attack in sheet_of(server, unit)["attacks"]:
        fire = [{"id": attack["id"], "location": attack["location_id"]}]
        body = {"attacker": unit, "target": TARGET, "fire": fire}
        needed = {
            hexes: band["target_number"]
            for band in attack["ranges"]
            for hexes in range(band["first"], band["last"] + 1)
        }
        assert list(needed) == list(range(1, len(needed) + 1))
        for hexes, target_number in needed.items():
            [odds] = play("odds", **body, range=hexes)["attacks"]
            assert odds["target_number"] == target_number, (attack["id"], hexes)
        play("odds", 422, **body, range=len(needed) + 1)


def test_own_stealth_armor_does_not_hinder_a_mechs_shots(server):
    design = examples()["lamtech/barbican"] | {"catalog": "1.2.0"}
    stealthy = design | {"armor": design["armor"] | {"type": "Stealth"}}
    plain, hidden = (
        [a["ranges"] for a in sheet_of(server, it)["attacks"]] for it in (design, stealthy)
    )
    assert plain == hidden


def test_target_numbers_are_the_classic_ones(server):
    sheet = sheet_of(server, {"design": "lamtech/tarasque"})
    # A PPC has a minimum range of 3, and ranges of 6, 12 and 18.
    ppc = next(each for each in sheet["attacks"] if each["id"] == "ppc")
    assert [list(each.values()) for each in ppc["ranges"]] == [
        [1, 1, 7], [2, 2, 6], [3, 3, 5], [4, 6, 4], [7, 12, 6], [13, 18, 8],
    ]  # fmt: skip
    assert list(table_of(sheet, "Target numbers")["PPC"].values())[:3] == ["7", "6", "5"]


def test_hit_locations_are_the_classic_ones(server):
    sides = table_of(sheet_of(server, {"design": "lamtech/kestrel"}), "Hit locations")
    assert " ".join(sides["Front or rear"].values()) == "CT RA RA RL RT CT LT LL LA LA HD"
    assert (sides["Left"]["7"], sides["Right"]["2"]) == ("LT", "RT")


@pytest.mark.parametrize("chassis", ["biped", "tripod"])
def test_only_a_tripods_sheet_has_the_roll_for_its_center_leg(server, chassis):
    design = {"system": "lamtech", "name": "A", "tons": 50, "engine": {"rating": 200}}
    tables = sheet_of(server, design | {"chassis": chassis})["tables"]
    [note] = [each["note"] for each in tables if each["title"] == "Hit locations"]
    assert ("a 3 or 4 is the center leg" in note) == (chassis == "tripod")


def test_lam_has_each_modes_figures(server):
    modes = {each["id"]: each["figures"] for each in sheet_of(server, "lamtech/kestrel")["modes"]}
    assert (modes["battloid"]["walk"], modes["guardian"]["attack_modifier"]) == (5, 2)
    assert (modes["plane"]["min_speed"], modes["plane"]["max_speed"]) == (16, 80)


@pytest.mark.parametrize("name", examples())
def test_each_track_and_bar_is_a_path_in_the_status(server, name):
    sheet, status = sheet_of(server, name), play("status", design=name)["status"]
    ids = [track["id"] for track in sheet["tracks"]]
    assert [follow(status, id_.split(".")) for id_ in ids] == [t["points"] for t in sheet["tracks"]]
    assert len(set(ids)) == len(ids)
    assert {id_ for attack in sheet["attacks"] for id_ in attack["ammunition"]} <= set(ids)
    for bar in filter(lambda bar: bar["stats"], sheet["bars"]):
        assert sum(follow(status, path.split(".")) for path in bar["stats"]) == bar["points"]
