"""Rules 3, 12 and 13: the weapons, their ammunition, and the damage to expect at each range."""

from itertools import zip_longest

from mechwright.core.numbers import Exact, ratio
from mechwright.core.results.model import FROM_CATALOG, Model, Worked, given, lazy, stat
from mechwright.systems.lamtech.catalog.entries import Ammunition, Artillery, Fitting, Weapon
from mechwright.systems.lamtech.catalog.tables import Combat
from mechwright.systems.lamtech.frame import CLASSIC
from mechwright.systems.lamtech.house import attacks
from mechwright.systems.lamtech.house.attacks import LISTED, Attack
from mechwright.systems.lamtech.house.volleys import Shot
from mechwright.systems.lamtech.loadout import Loadout

DAMAGE = "LAMtech rules 3 and 12, over the classic weapons"
ENERGY = "LAMtech rule 12. Our ruling: a weapon takes power only in a round in which it fires"
_RANGES = (
    "The classic cluster and to-hit tables. Our ruling: all forward weapons fire but those with "
    "no ammunition, and neither mech has moved"
)


class Magazine(Model, schema="AmmunitionStats", reads=["part"]):
    part: Ammunition
    id: str = given(FROM_CATALOG)
    name: str = given(FROM_CATALOG)
    weapon: str = given(FROM_CATALOG, doc="The id of the weapon that fires it.")
    bins: int = given(LISTED)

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
        rows = [attack for _, attack in self.ranged]
        for each in self.loadout.fitted_with("artillery"):
            assert isinstance(each.part, Artillery)
            rows.append(attacks.shell(each.part, each))
        return rows + [attacks.blow(each) for each in self.loadout.fitted_with("melee")]

    @stat("{each}", ENERGY)
    def weapon_power(self) -> Worked[int]:
        """What it takes to fire every weapon."""
        powers = [shot.power for shot in self.powered_shots]
        return Worked(sum(powers), each=powers)

    @stat("the design has none", CLASSIC)
    def ammunition(self) -> list[Magazine]:
        name_of, counts = self.loadout.name_of, self.loadout.counts
        return [
            Magazine(part, part.id, name_of(part), self._fired_by(part).id, counts[part])
            for kinds in self.loadout.magazines.values()
            for part in kinds
        ]

    def _fired_by(self, ammunition: Ammunition) -> Fitting:
        """The weapon that it is made for, unless only another of that family is aboard."""
        own, bins = self.loadout.weapon_of(ammunition), self.loadout.bins
        return (
            own if own in bins else next((each for each in bins if ammunition in bins[each]), own)
        )

    @stat("no weapon can fire forward", _RANGES, reads=["rules"])
    def damage_by_range(self) -> list[RangeDamage]:
        each = [
            attacks.damage_at_each_hex(one.profile, one.count, self.rules) for one in self.forward
        ]
        mean = map(sum, zip_longest(*[mean for mean, _ in each], fillvalue=0))
        expected = map(sum, zip_longest(*[expected for _, expected in each], fillvalue=0))
        return [
            RangeDamage(hexes, ratio(hit, 36), ratio(likely, 36 * 36))
            for hexes, (hit, likely) in enumerate(zip(mean, expected, strict=True), 1)
        ]

    @lazy
    def ranged(self) -> list[tuple[Weapon, Attack]]:
        loadout = self.loadout
        return [(each, attacks.ranged_attack(loadout, each, at)) for each, at in loadout.weapons]

    @lazy
    def loaded(self) -> list[tuple[Weapon, Attack]]:
        """Those that have something to fire."""
        return [each for each in self.ranged if not self.loadout.lacks_ammunition(each[0])]

    @lazy
    def forward(self) -> list[Attack]:
        """Those of them that can hit a target ahead, on dry land."""
        return [
            attack
            for weapon, attack in self.loaded
            if (attack.turret or not attack.rear) and not weapon.has("torpedo")
        ]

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
