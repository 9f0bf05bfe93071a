"""Whole designs, built from published figures, give the published results.

Neither source lists its components, so ballast brings each to its printed weight.
"""

import json

import pytest

from tests.support.cases import codes
from tests.support.needs import shared


@pytest.fixture(scope="module")
def published():
    designs = json.loads(shared("data/gurps-designs.json").read_bytes())["designs"]
    return {design["id"]: design for design in designs}


def by_name(printed):
    return {location["name"]: location for location in printed["locations"]}


def ballasted(server, design, loaded_lb):
    missing = round(loaded_lb - server.evaluate(design)["stats"]["loaded_lb"], 4)
    design["locations"][0]["components"].append({"name": "Ballast", "weight_lb": missing})
    return server.evaluate(design)


def test_vanguard(server, published):
    printed = published["vanguard"]
    places = by_name(printed)
    locations = {
        name: {key: place[key] for key in ("kind", "count", "volume_cf")}
        | {"armor": {"dr": place["dr"]}}
        for name, place in places.items()
    }
    locations["body"]["components"] = [
        "normal-crew-station",
        {"id": "gas-turbine", "output_kw": printed["power_plant_kw"]},
    ]
    locations["arm"]["st"] = printed["arm_st"]
    locations["leg"]["motive_kw"] = printed["motive_kw"]
    locations["turret"]["rotation"] = printed["turret_rotation"]
    design = {
        "system": "gurps-mecha",
        "name": "Vanguard",
        # It is a magical TL3 build. TL8 is the first with sound legs and both of these features,
        # which its printed gMR implies.
        "tl": 8,
        "features": ["computerized-controls", "responsive"],
        "frame": printed["frame"],
        "materials": printed["materials"],
        "armor": {"type": "standard-metal"},
        "locations": list(locations.values()),
    }
    report = ballasted(server, design, printed["loaded_lb"])
    stats, mode = report["stats"], report["stats"]["modes"]["standard"]
    assert report["valid"]
    for name, place in places.items():
        assert stats["locations"][name]["hp"] == place["hp"]
        assert stats["locations"][name]["armor"]["pd"] == place["pd"]
    for name in ("arm", "leg"):  # the turret's is misprinted
        assert stats["locations"][name]["size_modifier"] == places[name]["sm"]
    assert stats["empty_lb"] == printed["empty_lb"]
    assert (stats["ht"], stats["size_modifier"]) == (printed["ht"], printed["sm"])
    assert mode["body_st"] == printed["body_st"]
    assert mode["arms"]["arm"] == {
        "count": 2,
        "st": printed["arm_st"],
        "reach_yd": printed["reach"],
        "thrust": printed["thrust_damage"],
        "swing": printed["swing_damage"],
    }
    assert {key: mode["ground"][key] for key in printed["ground"]} == printed["ground"]


def test_kitty_hawk(server, published):
    printed = published["kitty-hawk"]
    places = by_name(printed)
    design = {
        "system": "gurps-mecha",
        "name": "Kitty Hawk",
        **{key: printed[key] for key in ("tl", "frame", "materials", "streamlining")},
        "features": [
            "submersible",
            "improved suspension",
            "improved brakes",
            "all-wheel steering",
            "computerized controls",
        ],
        "locations": [
            {
                "kind": "body",
                "volume_cf": places["body"]["volume_cf"],
                "armor": {key: printed["armor"][key] for key in ("type", "dr")},
                "components": [
                    "normal-crew-station",
                    {"id": "high-performance-turbine", "output_kw": printed["motive_kw"]},
                    {"id": "turbofan", "thrust_lb": printed["thrust_lb"]},
                    {"name": "Contragravity", "weight_lb": 0, "static_lift_lb": 10000},
                ],
            },
            {"kind": "turret", "name": "pop turret", "volume_cf": 8, "retractable": True},
            {"kind": "wheels", "motive_kw": printed["motive_kw"], "drivetrain": "all-wheel drive"},
        ],
    }
    report = ballasted(server, design, printed["loaded_lb"])
    stats, mode = report["stats"], report["stats"]["modes"]["standard"]
    assert not codes(report, "error")
    figures = ("volume_cf", "area_sf", "hp")
    for name, place in places.items():
        assert [stats["locations"][name][key] for key in figures] == [place[k] for k in figures]
    lines = {line["kind"]: line for line in stats["parts"]}
    for kind in ("structure", "armor"):
        assert lines[kind]["weight_lb"] == printed[kind]["lb"]
        assert lines[kind]["cost"] == printed[kind]["cost"]
    assert stats["locations"]["body"]["armor"]["pd"] == printed["armor"]["pd"]
    assert (stats["volume_cf"], stats["size_modifier"]) == (printed["volume_cf"], printed["sm"])
    assert stats["ht"] == printed["ht"]
    with_jet, [driven] = mode["ground"], mode["other_gaits"]
    assert {
        **{key: driven[key] for key in ("speed_mph", "gaccel", "gdecel", "gmr", "gsr")},
        "speed_with_jet_mph": with_jet["speed_mph"],
        "gaccel_with_jet": with_jet["gaccel"],
        "pressure_without_contragrav": driven["pressure"],
    } == printed["ground"]
    air = mode["air"] | {"drag": mode["drag"]}
    assert {key: air[key] for key in printed["air"]} == printed["air"]
