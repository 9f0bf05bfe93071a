"""Designs that are within every limit, and made to cost the most time, memory or output."""

from tests.support.cases import examples, karich

# It takes four bytes, so a name of these is as large as one can be.
WIDE = "🤖"


def name_of(number, length=0):
    return f"n{number}".ljust(length, WIDE)


def kestrel(**changes):
    return examples()["lamtech/kestrel"] | changes


def walker(limbs=(), **changes):
    design = examples()["gurps-mecha/walker"]
    return design | {"locations": [*design["locations"], *limbs]} | changes


def legs(count, length=0):
    """No two are alike, and their powers share no denominator."""
    return [
        {"kind": "leg", "name": name_of(n, length), "motive_kw": f"{n + 1}.{n * 7919:07}3"}
        for n in range(count)
    ]


def motive_arms(count, length=0):
    return [
        {"kind": "arm", "name": name_of(n, length), "st": 50 + n, "motor_options": ["motive"]}
        for n in range(count)
    ]


def transformer(limbs, modes, length=0):
    folds = [
        {"name": name_of(n, length), "folded": [name_of(n % limbs, length)]} for n in range(modes)
    ]
    return walker(legs(limbs, length), modes=folds)


def inner(design, **changes):
    return {key: value for key, value in design.items() if key != "catalog"} | changes


def combiner(count, length=0):
    design = examples()["gurps-mecha/combiner-revised"]
    members = [inner(design["members"][0], name=name_of(n, length)) for n in range(count)]
    mates = [{"member": member["name"], "to": "body"} for member in members]
    return design | {
        "members": members,
        "combinations": [design["combinations"][0] | {"mates": mates}],
    }


def cores(depth, limbs=()):
    design = inner(walker(limbs))
    for _ in range(depth):
        design = inner(walker(), kind="core-shell", core=design)
    return design


def weightless_engines(count):
    return [
        {"id": f"e{n}", "kind": "engine", "name": f"E{n}", "weight_factor": 0} for n in range(count)
    ]


def many_rays(count, length=0, copies=2, **figures):
    """Energy weapons on the fastest mech, whose best volley at each speed is a hard knapsack."""
    ray = {"kind": "energy-weapon", "tons": 0, "short_range": 1, "medium_range": 2}
    homebrew = [
        ray
        | {"id": name_of(n, length), "name": f"r{n}", "long_range": 30}
        | {"power": 1 + n % 97, "damage": 1 + n * 7 % 89}
        | figures
        for n in range(count)
    ]
    equipment = [{"id": it["name"], "location": "left_torso", "count": copies} for it in homebrew]
    engines = {"id": "engine-weights", "kind": "table", "name": "E"}
    homebrew.append(engines | {"rows": [{"rating": 500, "tons": 1}]})
    return kestrel(tons=10, engine={"rating": 500}, homebrew=homebrew, equipment=equipment)


def arsenal(count, length=0, copies=2, damage="1d6", points=10**6):
    """A Lorica mech with guns of its own, no two alike."""
    gun = {"kind": "slug-thrower", "tons": 0, "cost": 0, "damage": damage}
    homebrew = [
        gun | {"id": f"g{n}", "name": name_of(n, length), "shots": 1 + n} for n in range(count)
    ]
    weapons = [{"id": each["id"], "count": copies} for each in homebrew]
    return karich(
        name=name_of(0, 200), structural_points=points, homebrew=homebrew, weapons=weapons
    )


def racks(count, length=0, **figures):
    """Missile racks of its own with their ammunition, each hit of which is rolled for singly."""
    rack = {"kind": "missile-weapon", "tons": 0, "damage": 1, "cluster": 20}
    rack |= {"short_range": 7, "medium_range": 14, "long_range": 21, "uses_ammunition": True}
    homebrew, equipment = [], []
    for n in range(count):
        ammunition = {"kind": "ammunition", "weapon": f"r{n}", "tons": 0, "shots": 10**6}
        homebrew += [
            rack | {"id": f"r{n}", "name": name_of(n, length)} | figures,
            ammunition | {"id": f"a{n}", "name": f"a{n}"},
        ]
        equipment += [
            {"id": f"r{n}", "location": "left_torso", "count": 1000 // count - 1},
            {"id": f"a{n}", "location": "right_torso"},
        ]
    return kestrel(name=name_of(0, 200), homebrew=homebrew, equipment=equipment)


def every_finding_waived():
    claims = {f"stat {n}": n for n in range(500)}
    waive = [{"code": "expectation-missed", "reason": "x" * 300, "pointer": "/expect"}] * 500
    return karich(expect=claims, waive=waive)


def large_claims():
    """Each claim is on a large part of the report."""
    paths = (f"power_table.ground.{'0' * (n // 50)}{n % 50}" for n in range(350))
    return many_rays(499, power=1) | {"expect": dict.fromkeys(["power_table", *paths], 0)}


def in_shorthand():
    return kestrel(armor="max", equipment=["2 Medium Lasers (CT rear)", "2 AC/20 (RA)"] * 250)


DEAREST = {
    "500 unknown claims, waived": every_finding_waived,
    "10^12 structural points": lambda: karich(structural_points=10**12),
    "500 guns": lambda: arsenal(498, 100),
    "1,000 guns of 1,000 dice": lambda: arsenal(1, 200, 996, "1000d100"),
    "500 unlike energy weapons": lambda: many_rays(499),
    "500 energy weapons that all fire": lambda: many_rays(499, power=1),
    "1,000 of one energy weapon": lambda: many_rays(1, 200, 1000, power=1, damage=10**6),
    "energy weapons with the longest ids": lambda: many_rays(255, 200, 1, power=1),
    "250 missile racks": lambda: racks(250, 100),
    "1,000 racks of 10^12 damage": lambda: racks(1, 200, damage=10**12),
    "350 claims on the power table": large_claims,
    "500 parts in shorthand": in_shorthand,
    "490 unlike legs": lambda: walker(legs(490)),
    "490 unlike motive arms": lambda: walker(motive_arms(490)),
    "arms with the longest names": lambda: walker(motive_arms(290, 200)),
    "230 legs in 12 modes": lambda: transformer(230, 12, 200),
    "20 legs in 100 modes": lambda: transformer(20, 100, 200),
    "49 members": lambda: combiner(49, 200),
    "legs in a core 4 deep": lambda: cores(4, legs(280, 200)),
}
