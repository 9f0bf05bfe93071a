"""The house range must sit well beside the author's rows and prose."""

import math
from itertools import pairwise, permutations

import pytest

from mechwright.core.dice import Dice
from tests.support.cases import examples

# id: tons, power, cost, as in the author's worked example.
PUBLISHED = {
    "engine-2000": (45, 0, 1_000_000),
    "shield-8": (2, 45, 40_000),
    "laser-m-viii": (9, 24, 179_000),
    "lr-missiles-3": (16, 2, 40_000),
    "sr-missiles-2": (25, 3, 50_000),
    "samd-4": (16, 16, 52_000),
}
# The curves of docs/lorica.md: a family's size, and its tons, power and cost at that size.
CURVES = {
    "engine": (lambda e: e["rating"], lambda r: (5 + r / 50, 0, 300 * r + r * r / 10)),
    "shield": (
        lambda e: e["bonus"],
        lambda n: (math.ceil(n / 4), (n + 1) * (n + 2) / 2, 625 * n * n),
    ),
    "laser": (lambda e: 2 * roll(e).number, lambda c: (c + 1, 3 * c, 2500 * c * c + 2375 * c)),
    "long": (lambda e: e["shots"], lambda s: (4 + 4 * s, 2, 10_000 + 10_000 * s)),
    "short": (lambda e: e["shots"], lambda s: (5 + 10 * s, 3, 10_000 + 20_000 * s)),
    "samd": (lambda e: e["missile_defense"] / 15, lambda n: (4 * n, n * n, 13_000 * n)),
    "slug-thrower": (lambda e: roll(e).number, lambda n: (8 * n, 40 * n, 90_000 * n)),
    "recoilless-gun": (lambda e: roll(e).number, lambda n: (n, 1, 6000 * n)),
}


def roll(entry):
    return Dice.parse(entry["damage"])


def burdens(entry):
    return entry["tons"], entry.get("power", 0), entry["cost"]


def merits(entry):
    figures = [entry.get(key, 0) for key in ("rating", "bonus", "missile_defense", "shots")]
    return [*figures, roll(entry).mean if "damage" in entry else 0]


@pytest.fixture(scope="module")
def families(server):
    found = {}
    for entry in server.get("/v1/catalogs/lorica/1.1.0").json()["entries"]:
        found.setdefault(entry.get("range", entry["kind"]), []).append(entry)
    return {name: sorted(entries, key=CURVES[name][0]) for name, entries in found.items()}


def test_the_first_catalog_is_the_six_published_rows(server):
    entries = server.get("/v1/catalogs/lorica/1.0.0").json()["entries"]
    assert {entry["id"]: burdens(entry) for entry in entries} == PUBLISHED
    assert {entry["provenance"] for entry in entries} == {"published"}


def test_everything_else_is_marked_house(families):
    for entry in (entry for family in families.values() for entry in family):
        assert entry["provenance"] == ("published" if entry["id"] in PUBLISHED else "house")


def test_the_range_is_full(families):
    assert families.keys() == CURVES.keys()
    assert all(len(family) >= 4 for family in families.values())
    assert [families["engine"][end]["rating"] for end in (0, -1)] == [250, 4000]
    assert [shield["bonus"] for shield in families["shield"]] == list(range(1, 11))
    assert 6 in [launcher["shots"] for launcher in families["long"]]


@pytest.mark.parametrize("name", CURVES)
def test_one_curve_passes_through_the_published_row_and_ours(families, name):
    size, curve = CURVES[name]
    for entry in families[name]:
        assert PUBLISHED.get(entry["id"], burdens(entry)) == curve(size(entry)), entry["id"]


def test_stronger_engines_and_shields_take_more(families):
    for weaker, stronger in pairwise(families["engine"]):
        assert weaker["tons"] < stronger["tons"]
        assert weaker["cost"] < stronger["cost"]
    for weaker, stronger in pairwise(families["shield"]):
        assert weaker["power"] < stronger["power"]
        assert weaker["cost"] < stronger["cost"]


def test_weapons_compare_as_the_prose_says(families):
    slugs, guns, lasers = (families[name] for name in ("slug-thrower", "recoilless-gun", "laser"))
    assert {weapon["shots"] for weapon in slugs + guns} == {10}
    assert not any("shots" in laser for laser in lasers)
    assert 3 * max(gun["tons"] for gun in guns) <= min(slug["tons"] for slug in slugs)
    assert max(roll(gun).mean for gun in guns) < min(roll(slug).mean for slug in slugs)
    # For each point of damage, a slug thrower is the heaviest, hungriest and dearest gun.
    for burden in range(3):
        theirs = max(burdens(each)[burden] / roll(each).mean for each in guns + lasers)
        assert min(burdens(slug)[burden] / roll(slug).mean for slug in slugs) > theirs


@pytest.mark.parametrize("name", [name for name in examples() if name.startswith("lorica/")])
def test_the_engine_is_the_dearest_part(server, name):
    lines = server.evaluate(examples()[name])["stats"]["parts"]
    assert max(lines, key=lambda line: line["cost"])["kind"] == "engine"


def test_no_entry_is_beaten_on_all_counts(families):
    kinds = families | {"missiles": families["long"] + families["short"]}
    for family in kinds.values():
        for one, other in permutations(family, 2):
            no_heavier = all(a <= b for a, b in zip(burdens(one), burdens(other), strict=True))
            no_weaker = all(a >= b for a, b in zip(merits(one), merits(other), strict=True))
            assert not (no_heavier and no_weaker), (one["id"], other["id"])


def test_our_examples_span_the_size_classes(server):
    names = ("velite", "hastatus", "triarius")
    sizes = [server.evaluate(examples()[f"lorica/{name}"])["stats"]["size_class"] for name in names]
    assert sizes == ["light", "medium", "heavy"]
