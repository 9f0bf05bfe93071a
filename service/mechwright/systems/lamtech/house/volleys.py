"""The energy weapons that do the most damage for the power that is left."""

from bisect import bisect_right
from collections.abc import Sequence
from typing import NamedTuple

from mechwright.core.numbers import Exact, ratio
from mechwright.core.results.model import Model, given


class Shot(NamedTuple):
    """One weapon that takes power."""

    id: str
    power: int
    damage_in_36: int


class VolleyWeapon(Model):
    id: str = given()
    count: int = given()


class Volley(Model):
    volley: list[VolleyWeapon] = given(
        "the most damage for {power_left} power or less, and then the least power",
        doc="The energy weapons that do the most damage for the power left.",
    )
    volley_power: int = given("the power of the weapons in the volley")
    volley_damage: Exact = given("the mean damage of the weapons in the volley")


class Volleys:
    """A knapsack, solved once for every budget up to `most_power`.

    It keeps only the volleys that do more damage than every cheaper one. There is at most one for
    each point of power, so the work is bounded by weapons × power, however large the figures.
    """

    def __init__(self, shots: Sequence[Shot], most_power: int) -> None:
        self._shots = shots
        # Power, damage negated so that the best sorts first, and a bit for each weapon fired.
        worthwhile = [(0, 0, 0)]
        for index, (_, power, damage) in enumerate(shots):
            bit, room = 1 << index, most_power - power
            with_it = [
                (p + power, d - damage, bits | bit) for p, d, bits in worthwhile if p <= room
            ]
            candidates, worthwhile, best = sorted(worthwhile + with_it), [], 1
            for volley in candidates:
                if volley[1] < best:
                    worthwhile.append(volley)
                    best = volley[1]
        self._worthwhile = worthwhile
        self._powers = [power for power, _, _ in worthwhile]
        self._found: dict[int, Volley] = {}

    @property
    def most_damage_in_36(self) -> int:
        return -self._worthwhile[-1][1]

    def best(self, budget: int) -> Volley:
        index = bisect_right(self._powers, budget) - 1
        if index not in self._found:
            power, damage, bits = self._worthwhile[index]
            counts: dict[str, int] = {}
            for place, shot in enumerate(self._shots):
                if bits >> place & 1:
                    counts[shot.id] = counts.get(shot.id, 0) + 1
            weapons = [VolleyWeapon(*each) for each in counts.items()]
            self._found[index] = Volley(weapons, power, ratio(-damage, 36))
        return self._found[index]
