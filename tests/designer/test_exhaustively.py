"""On small catalogs, the designer's answers are those of trying every design."""

from functools import cache
from itertools import combinations_with_replacement, product
from math import ceil

import pytest

import mechwright
from mechwright.core.pointers import follow

MORE_LORICA = [
    {"id": "e1", "kind": "engine", "name": "E1", "tons": 12.5, "cost": 150_000, "rating": 610},
    {"id": "e2", "kind": "engine", "name": "E2", "tons": 21, "cost": 420_000, "rating": 1111},
    {
        "id": "s1",
        "kind": "shield",
        "name": "S1",
        "tons": 0.5,
        "cost": 9000,
        "power": 11,
        "bonus": 3,
    },
    {
        "id": "gun",
        "kind": "recoilless-gun",
        "name": "Gun",
        "tons": 3.25,
        "cost": 21_000,
        "power": 1,
        "damage": "3d6",
        "shots": 7,
    },
]
LORICA = {"system": "lorica", "name": "Any", "catalog": "1.0.0", "homebrew": MORE_LORICA}
LORICA_SPACE = {"structural_points": {"min": 59, "max": 62}, "weapon_count": {"max": 3}}


def stats_of(designs, only):
    reports = (mechwright.evaluate(design, only=only, fixes=False) for design in designs)
    return [report["stats"] for report in reports if report["valid"]]


@cache
def every_lorica():
    weapons = ["laser-m-viii", "lr-missiles-3", "sr-missiles-2", "samd-4", "gun"]
    racks = [rack for count in range(4) for rack in combinations_with_replacement(weapons, count)]
    choices = product(range(59, 63), ["e1", "e2", "engine-2000"], [None, "s1", "shield-8"], racks)
    designs = (
        LORICA
        | {"structural_points": points, "engine": engine, "shield": shield, "weapons": [*rack]}
        for points, engine, shield, rack in choices
    )
    return stats_of(designs, None)


def meets(stats, require):
    def holds(value, claim):
        if isinstance(claim, dict):
            return claim.get("min", value) <= value <= claim.get("max", value)
        return value == claim

    return all(holds(follow(stats, path.split(".")), claim) for path, claim in require.items())


def goal_of(stats, goal):
    [(way, path)] = goal.items()
    return follow(stats, path.split(".")) * (1 if way == "maximize" else -1)


@pytest.mark.parametrize(
    ("require", "goal"),
    [
        ({"cost": {"max": 400_000}, "move": {"min": 5}}, {"maximize": "sustained_damage"}),
        ({"cost": {"max": 700_000}, "move": {"min": 8}}, {"maximize": "volley_damage"}),
        ({"volley_damage": {"min": 100}}, {"maximize": "move"}),
        ({"move": 7, "armor_class.ascending": {"min": 13}}, {"maximize": "tons"}),
        ({"move": {"max": 3}, "missile_defense": {"min": 1}}, {"minimize": "tons"}),
        ({"size_class": "medium", "sustained_damage": {"min": 30}}, {"minimize": "cost"}),
        ({"house_parts": {"max": 1}, "cost": {"max": 600_000}}, {"maximize": "excess_energy"}),
        ({"action_interval.undamaged": {"max": 6}}, {"minimize": "armor_class.descending"}),
        ({"power_used": {"min": 60, "max": 70}}, {"minimize": "action_interval.undamaged"}),
    ],
)
def test_lorica(designed, require, goal):
    require = LORICA_SPACE | require
    made = designed(LORICA, require=require, **goal)
    fitting = [stats for stats in every_lorica() if meets(stats, require)]
    best = max((goal_of(stats, goal), -stats["cost"]) for stats in fitting)
    stats = made["report"]["stats"]
    assert (goal_of(stats, goal), -stats["cost"], made["optimal"]) == (*best, True)


# The slots of each weapon, and its ammunition with the shots of a bin.
GUNS = {
    "ppc": (3, None),
    "ac-5": (4, ("ac-5-ammo", 20)),
    "lrm-10": (2, ("lrm-10-ammo", 12)),
    "medium-laser": (1, None),
}
ROOM = {"left_torso": 12, "right_torso": 12, "left_arm": 8, "right_arm": 8}
ARMOR = {
    "head": 8,
    "center_torso": 16,
    "left_torso": 10,
    "right_torso": 10,
    "left_leg": 10,
    "right_leg": 10,
}
LAMTECH = {"system": "lamtech", "name": "Any", "catalog": "1.0.0", "armor": ARMOR}


def equipment(counts, jets):
    """Each part goes where there is most room. These mechs are too light to run out of it."""
    parts = [("jump-jet", 1)] * jets
    for (id_, (slots, feed)), count in zip(GUNS.items(), counts, strict=True):
        parts += [(id_, slots)] * count + (
            [(feed[0], 1)] * ceil(10 * count / feed[1]) if feed else []
        )
    room, mounts = dict(ROOM), []
    for id_, slots in parts:
        location = max(list(room)[: 2 if id_ == "jump-jet" else 4], key=room.get)
        room[location] -= slots
        mounts.append({"id": id_, "location": location})
    return mounts


@cache
def every_lamtech():
    racks = [
        counts
        for counts in product(range(3), range(2), range(4), range(13))
        if 7 * counts[0] + 9 * counts[1] + 6 * counts[2] + counts[3] <= 19
    ]
    designs = (
        LAMTECH | {"tons": tons, "engine": {"rating": rating}, "equipment": equipment(rack, jets)}
        for tons in (30, 35)
        for rating in range(4 * tons, 6 * tons, 5)
        for rack in racks
        for jets in (0, 3)
    )
    return stats_of(designs, "tons,walk,max_speed,jump,firepower,classic.cost,weapon_power")


@pytest.mark.slow
@pytest.mark.parametrize(
    ("require", "goal"),
    [
        ({}, {"maximize": "firepower.short"}),
        ({}, {"maximize": "firepower.medium"}),
        ({"max_speed": {"min": 9}}, {"maximize": "firepower.long"}),
        ({"jump": 3, "firepower.long": {"min": 1}}, {"maximize": "firepower.short"}),
        ({"classic.cost": {"max": 2_200_000}}, {"maximize": "firepower.medium"}),
        (
            {"firepower.short": {"min": 20}, "firepower.medium": {"min": 8}},
            {"minimize": "classic.cost"},
        ),
        ({"firepower.medium": {"min": 9}, "weapon_power": {"max": 90}}, {"maximize": "max_speed"}),
    ],
)
def test_lamtech(server, designed, require, goal):
    entries = server.get("/v1/catalogs/lamtech/1.0.0").json()["entries"]
    ban = [each["id"] for each in entries if "weapon" in each["kind"] and each["id"] not in GUNS]
    require = {"tons": {"min": 30, "max": 35}, "walk": {"min": 4, "max": 5}} | require
    made = designed(LAMTECH | {"lam": False}, require=require, ban=ban, **goal)
    best = max(goal_of(stats, goal) for stats in every_lamtech() if meets(stats, require))
    assert (goal_of(made["report"]["stats"], goal), made["optimal"]) == (best, True)
