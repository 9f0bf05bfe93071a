"""Rules 3, 12 and 13: the weapons, their ammunition, and the damage to expect at each range."""

from functools import lru_cache
from operator import mul
from typing import Any

from mechwright.core.numbers import ratio
from mechwright.core.results.worksheet import GIVEN, OTHERS, Worksheet
from mechwright.systems.lamtech.catalog.entries import Hatchet, Weapon
from mechwright.systems.lamtech.catalog.tables import TWO_DICE, ClusterHits
from mechwright.systems.lamtech.classic.construction import CLASSIC
from mechwright.systems.lamtech.house.power import ENERGY
from mechwright.systems.lamtech.house.volleys import Shot, Volleys
from mechwright.systems.lamtech.mech import Fitted, Mech

DAMAGE = "LAMtech rules 3 and 12, over the classic weapons"
_RANGES = (
    "The classic cluster and to-hit tables. Our ruling: all forward weapons fire but those with "
    "no ammunition, and neither mech has moved"
)
_WEAPON = {
    "count": "as many as the design lists",
    "location": GIVEN,
    "rear": GIVEN,
    "detachable": GIVEN,
    "mean_damage": "{damage} × {hits_in_36} ÷ 36",
    OTHERS: "from the catalog",
}
_HATCHET = _WEAPON | {"damage": "ceil({tons} ÷ {part.mass_per_damage})"}

# A weapon's ranges and its modifier: all that its odds to hit depend on.
Aim = tuple[tuple[int, int, int, int], int]


def arm(mech: Mech, work: Worksheet) -> Volleys:
    """Writes the weapons' stats, and returns their volleys. Damage is counted in 36ths."""
    shots: list[Shot] = []
    forward: dict[Aim, int] = {}
    if not mech.weapons and not mech.mounts["hatchet"]:
        work.put("weapons", [], "the design has no weapon", DAMAGE)
    for weapon, fitted in mech.weapons:
        damage, to_hit = _weapon(mech, weapon, fitted, work)
        if mech.lacks_ammunition(weapon):
            continue
        if weapon.power or weapon.kind == "energy-weapon":
            shots += [Shot(weapon.id, weapon.power, damage)] * fitted.number
        if not fitted.rear:
            aim = weapon.ranges, to_hit
            forward[aim] = forward.get(aim, 0) + damage * fitted.number
    for fitted in mech.fitted:
        if isinstance(fitted.part, Hatchet):
            _hatchet(mech, fitted.part, fitted, work)
    powers = [shot.power for shot in shots]
    work.put("weapon_power", sum(powers), "{each}", ENERGY, each=powers)
    _ammunition(mech, work)
    _damage_by_range(mech, forward, work)
    return Volleys(shots, mech.stats["power"])


def _mounting(fitted: Fitted) -> dict[str, Any]:
    return {
        "count": fitted.number,
        "location": fitted.location,
        "rear": fitted.rear,
        "detachable": fitted.detachable,
    }


def cluster_hits(mech: Mech, weapon: Weapon, location: str, size: int) -> tuple[int, ...] | None:
    """How many of `size` hit, for each roll from 2 to 12. None if it takes no such roll."""
    if size == 1 or weapon.all_hit:
        return None
    guided = mech.has_artemis(weapon, location) and any(
        each.guidance == "artemis" for each in mech.bins.get(weapon, ())
    )
    row = mech.parts.get_noted("cluster-hits", ClusterHits).by_size[size]
    return row.with_bonus(mech.combat.artemis_bonus if guided else 0)


def _weapon(mech: Mech, weapon: Weapon, fitted: Fitted, work: Worksheet) -> tuple[int, int]:
    """Writes its row. Returns its mean damage in 36ths, and its modifier to hit."""
    damage, cluster, to_hit = weapon.damage, weapon.cluster, weapon.to_hit
    if bins := mech.bins.get(weapon):
        loaded = bins[0]
        damage = damage if loaded.damage is None else loaded.damage
        cluster = loaded.cluster or cluster
        to_hit += loaded.to_hit
    by_roll = cluster_hits(mech, weapon, fitted.location, cluster)
    hits = sum(map(mul, TWO_DICE, by_roll)) if by_roll else 36 * cluster
    row = {
        **weapon.figures,
        **_mounting(fitted),
        "damage": damage,
        "cluster": cluster,
        "mean_damage": ratio(damage * hits, 36),
        "to_hit": to_hit,
    }
    work.add("weapons", row, _WEAPON, DAMAGE, part=weapon, hits_in_36=hits)
    return damage * hits, to_hit


def _hatchet(mech: Mech, hatchet: Hatchet, fitted: Fitted, work: Worksheet) -> None:
    damage = hatchet.damage_on(mech.mass)
    row = {
        "id": hatchet.id,
        "kind": hatchet.kind,
        "name": hatchet.name,
        "power": 0,
        **dict.fromkeys(("min_range", "short_range", "medium_range", "long_range")),
        **_mounting(fitted),
        "damage": damage,
        "cluster": 1,
        "mean_damage": damage,
        "to_hit": hatchet.to_hit,
    }
    work.add("weapons", row, _HATCHET, CLASSIC, part=hatchet, hits_in_36=36)


_AMMUNITION = {
    "bins": "as many as the design lists",
    "shots": "{bins} × {part.shots}",
    OTHERS: "from the catalog",
}


def _ammunition(mech: Mech, work: Worksheet) -> None:
    if not mech.bins:
        work.put("ammunition", [], "the design has none", CLASSIC)
    for weapon, kinds in mech.bins.items():
        for part in kinds:
            bins = mech.counts[part]
            row = {
                "id": part.id,
                "name": part.name,
                "weapon": weapon.id,
                "bins": bins,
                "shots": bins * part.shots,
            }
            work.add("ammunition", row, _AMMUNITION, CLASSIC, part=part)


@lru_cache(maxsize=256)
def _odds_in_36(aim: Aim, gunnery: int, at_medium: int, at_long: int) -> tuple[int, ...]:
    """The ways to hit at each range, from one hex out."""
    (minimum, short, medium, long), modifier = aim
    odds = []
    for hexes in range(1, long + 1):
        bracket = 0 if hexes <= short else at_medium if hexes <= medium else at_long
        target = gunnery + modifier + bracket + max(0, minimum - hexes + 1)
        odds.append(sum(TWO_DICE[max(0, target - 2) :]))
    return tuple(odds)


_RANGE = {
    "range": "a row for each hex, out to the longest range",
    "mean_damage": "the mean damage of each forward weapon that reaches {range} hexes, added",
    "expected_damage": "the same, each × its odds to hit at gunnery {rules.gunnery}",
    OTHERS: "no weapon can fire forward",
}


def _damage_by_range(mech: Mech, forward: dict[Aim, int], work: Worksheet) -> None:
    rules = mech.combat
    longest = max([ranges[-1] for ranges, _ in forward], default=0)
    mean, expected = [0] * longest, [0] * longest
    for aim, damage in forward.items():
        odds = _odds_in_36(aim, rules.gunnery, rules.medium_range, rules.long_range)
        for index, ways in enumerate(odds):
            mean[index] += damage
            expected[index] += damage * ways
    rows = [
        {"range": hexes, "mean_damage": ratio(hit, 36), "expected_damage": ratio(likely, 36 * 36)}
        for hexes, (hit, likely) in enumerate(zip(mean, expected, strict=True), 1)
    ]
    work.put("damage_by_range", rows, _RANGE, _RANGES, rules=rules)
