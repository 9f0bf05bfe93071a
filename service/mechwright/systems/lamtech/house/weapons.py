"""Rules 3, 12 and 13: the weapons, their ammunition, and the damage to expect at each range."""

from functools import lru_cache
from operator import mul

from mechwright.core.numbers import Exact, ratio
from mechwright.core.results.model import FROM_CATALOG, GIVEN, Model, Worked, given, lazy, stat
from mechwright.systems.lamtech.anatomy import LocationId
from mechwright.systems.lamtech.catalog.entries import Ammunition, Fitting, Hatchet, Weapon
from mechwright.systems.lamtech.catalog.tables import TWO_DICE, ClusterHits, Combat
from mechwright.systems.lamtech.house.volleys import Shot
from mechwright.systems.lamtech.loadout import CLASSIC, Fitted, Loadout

DAMAGE = "LAMtech rules 3 and 12, over the classic weapons"
ENERGY = "LAMtech rule 12. Our ruling: a weapon takes power only in a round in which it fires"
_RANGES = (
    "The classic cluster and to-hit tables. Our ruling: all forward weapons fire but those with "
    "no ammunition, and neither mech has moved"
)
_LISTED = "as many as the design lists"

# A weapon's ranges and its modifier: all that its odds to hit depend on.
Aim = tuple[tuple[int, int, int, int], int]


class Attack(Model, schema="WeaponStats", reads=["part"]):
    """Like weapons that are mounted alike, with the ammunition that they fire first."""

    part: Fitting
    id: str = given(FROM_CATALOG)
    kind: str = given(FROM_CATALOG)
    name: str = given(FROM_CATALOG)
    power: int = given(FROM_CATALOG, doc="For each.")
    min_range: int | None = given(FROM_CATALOG, doc="Null for a hatchet.")
    short_range: int | None = given(FROM_CATALOG, doc="Null for a hatchet.")
    medium_range: int | None = given(FROM_CATALOG, doc="Null for a hatchet.")
    long_range: int | None = given(FROM_CATALOG, doc="Null for a hatchet.")
    count: int = given(_LISTED)
    location: LocationId = given(GIVEN)
    rear: bool = given(GIVEN)
    detachable: bool = given(GIVEN)
    damage: int = given(FROM_CATALOG, doc="For each missile or shot.")
    cluster: int = given(FROM_CATALOG, doc="The missiles or shots of one attack.")

    @stat("{damage} × {hits_in_36} ÷ 36")
    def mean_damage(self) -> Exact:
        """Of one attack that hits."""
        return ratio(self.damage * self.hits_in_36, 36)

    to_hit: int = given(FROM_CATALOG, doc="What it adds to the target number.")
    # How many of the cluster hit, for each roll from 2 to 12. None if it takes no such roll.
    hits_by_roll: tuple[int, ...] | None

    @lazy
    def hits_in_36(self) -> int:
        by_roll = self.hits_by_roll
        return sum(map(mul, TWO_DICE, by_roll)) if by_roll else 36 * self.cluster


class _Blow(Attack, source=CLASSIC):
    damage: int = given("ceil({tons} ÷ {part.mass_per_damage})")


class Magazine(Model, schema="AmmunitionStats", reads=["part"]):
    part: Ammunition
    id: str = given(FROM_CATALOG)
    name: str = given(FROM_CATALOG)
    weapon: str = given(FROM_CATALOG, doc="The id of the weapon that fires it.")
    bins: int = given(_LISTED)

    @stat("{bins} × {part.shots}")
    def shots(self) -> int:
        return self.bins * self.part.shots


class RangeDamage(Model):
    range: int = given("a row for each hex, out to the longest range")
    mean_damage: Exact = given(
        "the mean damage of each forward weapon that reaches {range} hexes, added",
        doc="If every forward weapon that reaches hits.",
    )
    expected_damage: Exact = given(
        "the same, each × its odds to hit at gunnery {rules.gunnery}",
        doc="With the odds to hit, when neither mech has moved.",
    )


class Armament(Model):
    loadout: Loadout

    @property
    def rules(self) -> Combat:
        return self.loadout.combat

    @stat("the design has no weapon", DAMAGE)
    def weapons(self) -> list[Attack]:
        blows = [
            self._blow(each.part, each)
            for each in self.loadout.fitted
            if isinstance(each.part, Hatchet)
        ]
        return [attack for _, attack in self.ranged] + blows

    @stat("{each}", ENERGY)
    def weapon_power(self) -> Worked[int]:
        """What it takes to fire every weapon."""
        powers = [shot.power for shot in self.powered_shots]
        return Worked(sum(powers), each=powers)

    @stat("the design has none", CLASSIC)
    def ammunition(self) -> list[Magazine]:
        return [
            Magazine(part, part.id, part.name, weapon.id, self.loadout.counts[part])
            for weapon, kinds in self.loadout.bins.items()
            for part in kinds
        ]

    @stat("no weapon can fire forward", _RANGES, reads=["rules"])
    def damage_by_range(self) -> list[RangeDamage]:
        forward: dict[Aim, int] = {}
        for weapon, attack in self.loaded:
            if not attack.rear:
                aim, damage = (weapon.ranges, attack.to_hit), attack.damage * attack.hits_in_36
                forward[aim] = forward.get(aim, 0) + damage * attack.count
        longest = max([ranges[-1] for ranges, _ in forward], default=0)
        mean, expected = [0] * longest, [0] * longest
        for aim, damage in forward.items():
            for index, ways in enumerate(odds_in_36(aim, self.rules)):
                mean[index] += damage
                expected[index] += damage * ways
        return [
            RangeDamage(index + 1, ratio(mean[index], 36), ratio(expected[index], 36 * 36))
            for index in range(longest)
        ]

    @lazy
    def ranged(self) -> list[tuple[Weapon, Attack]]:
        return [(weapon, self._attack(weapon, fitted)) for weapon, fitted in self.loadout.weapons]

    @lazy
    def loaded(self) -> list[tuple[Weapon, Attack]]:
        """Those that have something to fire."""
        return [each for each in self.ranged if not self.loadout.lacks_ammunition(each[0])]

    @lazy
    def powered_shots(self) -> list[Shot]:
        shots: list[Shot] = []
        for weapon, attack in self.loaded:
            if weapon.power or weapon.kind == "energy-weapon":
                shot = Shot(weapon.id, weapon.power, attack.damage * attack.hits_in_36)
                shots += [shot] * attack.count
        return shots

    @property
    def rolls_clusters(self) -> bool:
        return any(attack.hits_by_roll for _, attack in self.ranged)

    def hits_by_roll(self, weapon: Weapon, location: str, size: int) -> tuple[int, ...] | None:
        loadout = self.loadout
        if size == 1 or weapon.all_hit:
            return None
        guided = loadout.has_artemis(weapon, location) and any(
            each.guidance == "artemis" for each in loadout.bins.get(weapon, ())
        )
        row = loadout.catalog.get("cluster-hits", ClusterHits).by_size[size]
        return row.with_bonus(self.rules.artemis_bonus if guided else 0)

    def _attack(self, weapon: Weapon, fitted: Fitted) -> Attack:
        bins = self.loadout.bins.get(weapon)
        damage, cluster, to_hit = weapon.firing(bins[0] if bins else None)
        return Attack(
            weapon,
            *(weapon.id, weapon.kind, weapon.name, weapon.power, *weapon.ranges),
            *(fitted.number, fitted.location, fitted.rear, fitted.detachable),
            *(damage, cluster, to_hit, self.hits_by_roll(weapon, fitted.location, cluster)),
        )

    def _blow(self, hatchet: Hatchet, fitted: Fitted) -> Attack:
        return _Blow(
            hatchet,
            *(hatchet.id, hatchet.kind, hatchet.name, 0, None, None, None, None),
            *(fitted.number, fitted.location, fitted.rear, fitted.detachable),
            *(hatchet.damage_on(self.loadout.tons), 1, hatchet.to_hit, None),
        )


@lru_cache(maxsize=256)
def _odds_in_36(aim: Aim, gunnery: int, at_medium: int, at_long: int) -> tuple[int, ...]:
    (minimum, short, medium, long), modifier = aim
    odds = []
    for hexes in range(1, long + 1):
        bracket = 0 if hexes <= short else at_medium if hexes <= medium else at_long
        target = gunnery + modifier + bracket + max(0, minimum - hexes + 1)
        odds.append(sum(TWO_DICE[max(0, target - 2) :]))
    return tuple(odds)


def odds_in_36(aim: Aim, rules: Combat) -> tuple[int, ...]:
    """The ways to hit at each range, from one hex out."""
    return _odds_in_36(aim, rules.gunnery, rules.medium_range, rules.long_range)
