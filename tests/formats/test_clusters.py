"""A cluster's damage is read from a table, so each format gives the roll and the table."""

import pytest

from tests.support.cases import examples
from tests.support.renderings import (
    foundry_text,
    render,
    render_json,
    report_on,
    roll20_macros,
    shown,
)

KESTREL = examples()["lamtech/kestrel"]
# The classic table's column for six missiles is 2, 2, 3, 3, 4, 4, 4, 5, 5, 6, 6.
SRM_6 = "2–3: 2 hits · 4–5: 3 hits · 6–8: 4 hits · 9–10: 5 hits · 11–12: 6 hits, of 2 damage each"


def armed(*parts):
    equipment = [{"id": id_, "location": location} for id_, location in parts]
    return KESTREL | {"catalog": "1.1.0", "equipment": equipment}


def test_roll20_rolls_for_the_cluster():
    assert roll20_macros(render(KESTREL, "roll20"))[-1]["Cluster"] == f"[[2d6]] ({SRM_6})"


def test_foundry_rolls_for_the_cluster():
    launcher = render_json(KESTREL, "foundry-actor")["items"][-1]["system"]
    assert launcher["attributes"]["cluster"]["value"] == "2d6"
    assert SRM_6 in launcher["description"]
    journal = render_json(KESTREL, "foundry-journal")
    assert "[[/r 2d6]] <span>cluster roll for 6×2" in journal["pages"][0]["text"]["content"]
    assert "Cluster hits" in foundry_text(journal)


@pytest.mark.parametrize("format", ["text", "html", "foundry-journal"])
def test_table_counts_artemis_in_for_the_launcher_that_has_it(format):
    design = armed(
        ("srm-6", "left_torso"),
        ("srm-6", "left_arm"),
        ("srm-6", "right_torso"),
        ("artemis-iv", "right_torso"),
        ("srm-6-ammo-artemis", "right_torso"),
    )
    text = shown(report_on(design), format)
    assert "SRM 6 (LT, LA) 2 2 3 3 4 4 4 5 5 6 6" in text
    assert "SRM 6 (RT) 3 3 4 4 4 5 5 6 6 6 6" in text


def test_cluster_comes_from_the_ammunition_and_a_streak_needs_no_roll():
    design = armed(
        ("lb-10-x-ac", "right_torso"),
        ("lb-10-x-ac-ammo-cluster", "right_torso"),
        ("streak-srm-2", "left_torso"),
        ("hatchet", "left_arm"),
    )
    cannon, streak, hatchet = render_json(design, "sheet")["attacks"]
    assert (cannon["roll"], cannon["cluster"]["damage_each"]) == (None, 1)
    assert cannon["cluster"]["results"][0] == {"result": 2, "hits": 3}
    assert [(each["roll"], each["cluster"]) for each in (streak, hatchet)] == [
        ("4", None),
        ("10", None),
    ]
