"""The damage to expect of a mech on the move, when its power must be shared."""

from mechwright.core.numbers import Exact, ratio
from mechwright.core.results.model import Model, Worked, lazy, stat
from mechwright.systems.lamtech.house.attacks import Attack, odds_in_36
from mechwright.systems.lamtech.house.power import Movement
from mechwright.systems.lamtech.house.volleys import Shot, Volleys
from mechwright.systems.lamtech.house.weapons import Armament

# In hexes.
RANGES = {"short": 3, "medium": 9, "long": 15}
_SOURCE = (
    "Ours, from LAMtech rules 6 and 12 and the classic to-hit table, with no modifier for moving"
)
_FORMULA = (
    "the most expected damage at {hexes} hexes, from forward weapons that take {power_left} "
    "power or less, which is what a full walk leaves"
)


class Firepower(Model, source=_SOURCE):
    movement: Movement
    armament: Armament

    @lazy
    def power_left(self) -> int:
        return self.movement.power - self.movement.ground_power(self.movement.walk)

    @lazy
    def _odds(self) -> list[tuple[Attack, tuple[int, ...]]]:
        rules = self.armament.rules
        return [(attack, odds_in_36(attack.aim, rules)) for attack in self.armament.forward]

    def shots(self, hexes: int) -> list[tuple[int, int]]:
        """For each forward weapon that reaches: its power, and its damage for `expected`."""
        shots = []
        for attack, ways in self._odds:
            if hexes <= len(ways):
                bracket = attack.at(hexes)
                damage = bracket.damage * bracket.hits_in_36 * ways[hexes - 1]
                shots += [(attack.power, damage)] * attack.count
        return shots

    def _at(self, hexes: int) -> Worked[Exact]:
        shots = self.shots(hexes)
        damage = sum([damage for _, damage in shots])
        if sum([power for power, _ in shots]) > self.power_left:
            powered = [Shot("", *shot) for shot in shots if shot[0]]
            damage += Volleys(powered, self.power_left).most_damage_in_36
            damage -= sum([shot.damage_in_36 for shot in powered])
        return Worked(expected(damage), hexes=hexes)

    @stat(_FORMULA)
    def short(self) -> Worked[Exact]:
        """At 3 hexes."""
        return self._at(RANGES["short"])

    @stat(_FORMULA)
    def medium(self) -> Worked[Exact]:
        """At 9 hexes."""
        return self._at(RANGES["medium"])

    @stat(_FORMULA)
    def long(self) -> Worked[Exact]:
        """At 15 hexes."""
        return self._at(RANGES["long"])


def expected(damage_in_36_by_ways: int) -> Exact:
    """The points of damage that a figure from `shots` stands for."""
    return ratio(damage_in_36_by_ways, 36 * 36)
