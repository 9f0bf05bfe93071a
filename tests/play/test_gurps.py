"""What holds of the bookkeeping for every GURPS design of the game cases."""

import random

import pytest

import mechwright
from mechwright.pipeline import Settings
from mechwright.playing import marked_report
from tests.support.cases import every_design
from tests.support.play import play
from tests.support.renderings import render_json

DESIGNS = {name: each for name, each in every_design().items() if name.startswith("gurps")}


@pytest.mark.parametrize("name", DESIGNS)
def test_every_location_can_be_shot_away_and_no_damage_is_lost(name):
    design, dice = DESIGNS[name], random.Random(name)
    whole, stats = play("status", design=design)["status"], mechwright.evaluate(design)["stats"]
    assert whole.get("modes") == stats.get("modes")
    folded = next(iter(stats.get("modes", {"": {}}).values())).get("folded", {})
    tracks = [
        each
        for each in render_json(design, "sheet")["tracks"]
        if each["id"].split(".")[:2] not in (["locations", it] for it in folded)
    ]
    dice.shuffle(tracks)
    unit, taken = {"design": design}, 0
    for some in (tracks[::3], tracks[1::3], tracks[2::3]):
        hits = [
            {"damage": each["points"], "location": each["location_id"], "armor_divisor": 10**9}
            for each in some[:40]
        ]
        answer = play("damage", target=unit, hits=hits, seed=1)
        unit["state"] = answer["target"]["state"]
        taken += sum(hit["damage"] for hit in hits)
        assert play("status", **unit)["status"] == answer["target"]["status"]
    from_sheet = marked_report(unit, Settings()).sheet()
    assert sum(track.lost for track in from_sheet.tracks) == taken
