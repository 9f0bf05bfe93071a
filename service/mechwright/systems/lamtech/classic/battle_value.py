"""Classic Battle Value (BV 2) at gunnery 4 and piloting 5.

It rates the mech as classic play would have it: with heat, and the classic damage and speeds.
"""

from functools import lru_cache

from mechwright.core.numbers import Exact, Fraction, half_up, ratio, root_to, total
from mechwright.core.results.model import Model, Worked, lazy, stat
from mechwright.systems.lamtech.anatomy import ARMS, INWARD, SIDE_TORSOS
from mechwright.systems.lamtech.catalog.entries import Fitting
from mechwright.systems.lamtech.catalog.tables import BattleValue
from mechwright.systems.lamtech.classic.armor import Protection
from mechwright.systems.lamtech.loadout import Loadout

_SOURCE = "Classic BattleTech Battle Value 2, with at least ten heat sinks. LAMtech has none"
_NONE_FOR_A_LAM = Worked(
    None,
    "a LAM has none",
    "Our ruling: the classic value of a LAM assumes flight rules that LAMtech replaces",
)


class Rating(Model, source=_SOURCE):
    loadout: Loadout
    protection: Protection
    # The classic run, with MASC if it has that.
    fastest_run: int

    @lazy
    def rules(self) -> BattleValue:
        return self.loadout.catalog.get("classic-battle-value", BattleValue)

    @stat(
        "max(1, {armor_points} × {rules.armor} + {structure_points} × {rules.structure} × "
        "{engine.structure_value_factor} + {tons} × {rules.gyro} + {equipment} − {explosives}) × "
        "(1 + {target_modifier} ÷ {rules.defense_divisor})"
    )
    def defensive_rating(self) -> Worked[Exact | None]:
        loadout, rules, engine = self.loadout, self.rules, self.loadout.engine
        if loadout.design.lam:
            return _NONE_FOR_A_LAM
        equipment = sum(
            count * part.value(loadout.tons) + self._ammunition(part)
            for part, count in loadout.counts.items()
            if part.has_effect("defensive")
        )
        explosives, modifier = self._explosives(), self._target_modifier()
        base = total(
            [
                self.protection.armor_points * rules.armor,
                self.protection.structure_points * engine.structure_value_factor * rules.structure,
                loadout.tons * rules.gyro,
                equipment - explosives,
            ]
        )
        return Worked(
            ratio(max(1, base) * (rules.defense_divisor + modifier), rules.defense_divisor),
            rules=rules,
            engine=engine,
            equipment=equipment,
            explosives=explosives,
            target_modifier=modifier,
        )

    @stat("({weapons} + {ammunition} + {hatchets} + {tons}) × {speed_factor}")
    def offensive_rating(self) -> Worked[Exact | None]:
        loadout, rules = self.loadout, self.rules
        if loadout.design.lam:
            return _NONE_FOR_A_LAM
        weapons = self._weapons()
        ammunition = sum(
            [self._ammunition(each) for each in loadout.bins if each.kind != "equipment"]
        )
        hatchets = sum(
            [each.count * each.fitting.value(loadout.tons) for each in loadout.mounts["hatchet"]]
        )
        speed = self.fastest_run + (loadout.jets + 1) // 2
        factor = _speed_factor(speed - rules.even_speed, rules.speed_exponent_tenths)
        return Worked(
            total([weapons, ammunition, hatchets, loadout.tons]) * factor,
            rules=rules,
            weapons=weapons,
            ammunition=ammunition,
            hatchets=hatchets,
            speed_factor=factor,
        )

    @stat("round({defensive_rating} + {offensive_rating})")
    def battle_value(self) -> Worked[int | None]:
        """Null for a LAM."""
        if self.defensive_rating is None or self.offensive_rating is None:
            return _NONE_FOR_A_LAM
        return Worked(half_up(self.defensive_rating + self.offensive_rating))

    def _target_modifier(self) -> int:
        combat, jets = self.loadout.combat, self.loadout.jets
        running = combat.target_modifier(self.fastest_run)
        return (
            max(running, combat.target_modifier(jets) + combat.target_jumped) if jets else running
        )

    def _explosives(self) -> Exact:
        """CASE saves a mech from a side torso and its arm, unless the engine is there too."""
        case = {} if self.loadout.engine.side_slots else self.loadout.locations_with("case")
        cased = [id_ for id_ in SIDE_TORSOS if id_ in case]
        safe = cased + [arm for arm in ARMS if INWARD[arm] in cased]
        return sum(
            penalty * each.number * sum([slots for id_, slots in each.places if id_ not in safe])
            for each in self.loadout.fitted
            if (penalty := each.part.explosive_penalty(self.rules))
        )

    def _ammunition(self, weapon: Fitting) -> Exact:
        """Ammunition is worth no more than the weapons that fire it."""
        loadout = self.loadout
        bins = [loadout.counts[each] * each.battle_value for each in loadout.bins.get(weapon, ())]
        return min(sum(bins), loadout.counts.get(weapon, 0) * weapon.value(loadout.tons))

    def _weapons(self) -> Exact:
        """A weapon is halved for facing the weaker way, and again for being past the heat limit."""
        loadout, rules = self.loadout, self.rules
        valued = []
        # An arm can fire both ways, so its weapons count for neither.
        facing: dict[bool, Exact] = {True: 0, False: 0}
        for weapon, fitted in loadout.weapons:
            guided = loadout.has_artemis(weapon, fitted.location)
            value = weapon.battle_value * rules.artemis_factor if guided else weapon.battle_value
            faces = None if fitted.in_an_arm else fitted.rear
            valued.append((value, weapon.rated_heat, fitted.number, faces))
            if faces is not None:
                facing[faces] += fitted.number * value
        weaker = facing[True] <= facing[False]

        weapons: list[tuple[Exact, Exact]] = []
        for value, heat, number, faces in valued:
            weapons += [(ratio(value, 2) if faces == weaker else value, heat)] * number
        # Those with no heat come first, then the most valuable, then the coolest.
        weapons.sort(key=lambda each: (each[1] > 0, -each[0], each[1]))

        moving = max(rules.jump_heat, loadout.jets) if loadout.jets else rules.run_heat
        heat_left = rules.heat_allowance + loadout.heat_sinks * loadout.heat_sink.heat - moving
        values = []
        for value, heat in weapons:
            values.append(value if heat_left > 0 else ratio(value, 2))
            heat_left -= heat
        return total(values)


@lru_cache(maxsize=64)
def _speed_factor(above_even: int, exponent_tenths: int) -> Exact:
    """(1 + above_even ÷ 10) to the power of the exponent, to two decimals."""
    return root_to(Fraction(10 + above_even, 10) ** exponent_tenths, Fraction(1, 100), degree=10)
