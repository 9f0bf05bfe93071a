"""Battle Value's offensive rating."""

from collections.abc import Iterator
from functools import lru_cache

from mechwright.core.numbers import Exact, Fraction, product, ratio, root_to, round_up, total
from mechwright.core.results.model import Worked
from mechwright.systems.lamtech.anatomy import ARMS, TORSOS
from mechwright.systems.lamtech.catalog.entries import JumpJet
from mechwright.systems.lamtech.classic.rated import Rated
from mechwright.systems.lamtech.loadout import GUIDES, Fitted

_PLAIN = "({weapons} + {ammunition} + {hatchets} + {tons}) × {speed_factor}"
_LATER = (
    "({weapons} + {ammunition} + {equipment} + {tons} × {mass_factor}) × {speed_factor} × "
    "{fire_control}"
)


# Like weapons in the list that heat limits: the value and the heat of one, how many there are, and
# whether they face the rear. That is None in an arm or a turret, which can fire both ways.
_Gun = tuple[Exact, Exact, int, bool | None]
# Whatever raises or lowers the value of a weapon that it is not linked to.
_AIDS = ("actuator-enhancement", "targeting-computer", "drone", *GUIDES)


class Offense:
    def __init__(self, rated: Rated) -> None:
        self.rated = rated
        self.loadout = loadout = rated.loadout
        self.rules = rated.rules
        enhancers = loadout.fitted_with("actuator-enhancement")
        self.enhanced = {each.location: each.part.value_factor for each in enhancers}
        self.computer = loadout.fitted_with("targeting-computer")
        self.drone = loadout.fitted_with("drone")

    def rating(self) -> Worked[Exact]:
        loadout, rules, rated = self.loadout, self.rules, self.rated
        weapons, ammunition = self._weapons(), rated.ammunition("weapon")
        equipment, mass_factor = self._equipment(), self._mass_factor()
        speed = rated.run + (max(loadout.classic_jump, rated.umus) + 1) // 2
        factor = _speed_factor(speed - rules.even_speed, rules.speed_exponent_tenths)
        fire_control = loadout.cockpit.offense_factor
        rating = total([weapons, ammunition, equipment, loadout.tons * mass_factor])
        is_plain = not loadout.is_later and mass_factor == fire_control == 1
        return Worked(
            product(rating, factor, fire_control),
            _PLAIN if is_plain else _LATER,
            rules=rules,
            weapons=weapons,
            ammunition=ammunition,
            hatchets=equipment,
            equipment=equipment,
            mass_factor=mass_factor,
            speed_factor=factor,
            fire_control=fire_control,
        )

    def _weapons(self) -> Exact:
        """A weapon is halved for facing the weaker way, and again for being past the heat limit."""
        guns = list(self._guns())
        facing: dict[bool | None, Exact] = {True: 0, False: 0, None: 0}
        for value, _, number, rear in guns:
            facing[rear] += number * value
        weaker = facing[True] <= facing[False]

        weapons: list[tuple[Exact, Exact]] = []
        for value, heat, number, rear in guns:
            weapons += [(ratio(value, 2) if rear == weaker else value, heat)] * number
        # Those with no heat come first, then the most valuable, then the coolest.
        weapons.sort(key=lambda each: (each[1] > 0, -each[0], each[1]))

        heat_left, values = self._heat_allowance(), []
        for value, heat in weapons:
            values.append(value if heat_left > 0 else ratio(value, 2))
            heat_left -= heat
        return total(values)

    def _guns(self) -> Iterator[_Gun]:
        loadout, links = self.loadout, self.rated.links
        is_aided = not loadout.traits.isdisjoint(_AIDS)
        for each in loadout.fitted_with("weapon") + loadout.fitted_with("vibroblade"):
            value, heat, rear = each.part.value(each.host), each.part.rated_heat, _faces_rear(each)
            for device, number in links.devices(each).items():
                if device and not device.part.has("array"):
                    linked_heat = max(min(heat, 1), heat + device.part.heat)
                    yield self._aided(each, value, device), linked_heat, number, rear
                else:
                    yield self._aided(each, value) if is_aided else value, heat, number, rear
        for (array, _), served in links.served.items():
            if array.part.has("array"):
                value = (
                    sum([gun.part.value(gun.host) for gun, _ in served]) * array.part.value_factor
                )
                yield self._aided(array, value), 0, 1, _faces_rear(array)

    def _aided(self, fitted: Fitted, value: Exact, device: Fitted | None = None) -> Exact:
        """A weapon's value, with all that serves it."""
        loadout, part = self.loadout, fitted.part
        if self.enhanced and fitted.in_an_arm:
            value *= self.enhanced.get(fitted.location, 1)
        if device:
            value = (value + part.capacitor_value) * device.part.value_factor
        if guide := loadout.guide_of(part, fitted.location):
            has_own = guide.part.gives("value_factor")
            value *= guide.part.value_factor if has_own else self.rules.artemis_factor
        if self.computer and part.has("direct-fire"):
            value *= self.computer[0].part.value_factor
        return value * self.drone[0].part.value_factor if self.drone else value

    def _heat_allowance(self) -> Exact:
        loadout, sinks = self.loadout, self.loadout.heat_sinks
        cooling = [part.cooling for part in loadout.types]
        for part, count in loadout.counts.items():
            if part.cooling or part.cooling_per_sink:
                cooling += [count * part.cooling, round_up(count * sinks * part.cooling_per_sink)]
        removed = sinks * loadout.heat_sink.heat + sum(cooling)
        return self.rules.heat_allowance + removed - self._moving_heat()

    def _moving_heat(self) -> Exact:
        loadout, rules, engine = self.loadout, self.rules, self.loadout.engine
        running = rules.run_heat if engine.run_heat is None else engine.run_heat
        heat: Exact = 0 if loadout.myomer.has("super-cooled") else running
        for jet in loadout.counts if loadout.jets and "no-jump" not in loadout.traits else ():
            if isinstance(jet, JumpJet) and jet.kind == "jump-jet":
                jumping = max(
                    rules.jump_heat, jet.least_heat, round_up(loadout.jets * jet.heat_per_hex)
                )
                heat = max(heat, jumping * engine.jump_heat_factor)
        return heat

    def _equipment(self) -> Exact:
        """Physical weapons, and what else attacks with no heat."""
        loadout, values = self.loadout, []
        for each in loadout.fitted_with("melee") + loadout.fitted_with("offensive"):
            part = each.part
            if not part.has("vibroblade"):
                value = each.number * part.value(each.host._replace(ram_damage=self._ram_damage()))
                value *= loadout.myomer.blow_value_factor if part.has("strength") else 1
                is_enhanced = part.has("melee") and each.location in ARMS
                values.append(value * self.enhanced.get(each.location, 1) if is_enhanced else value)
        return sum(values)

    def _ram_damage(self) -> int:
        """Half that of a charge at a run, and 1 for each torso with spikes."""
        spiked = set(self.loadout.locations_with("spikes")).intersection(TORSOS)
        return self.loadout.tons * self.rated.run // 10 // 2 + len(spiked)

    def _mass_factor(self) -> Exact:
        loadout, limbs = self.loadout, self.enhanced.keys()
        if not limbs:
            return loadout.myomer.mass_value_factor
        legs = loadout.body.legs
        counted = len(limbs & set(ARMS)) + (len(legs) if limbs >= set(legs) else 0)
        return loadout.myomer.mass_value_factor * (1 + counted * loadout.later.enhanced_limb_share)


def _faces_rear(weapons: Fitted) -> bool | None:
    return None if weapons.in_an_arm or weapons.mounts[0].turret else weapons.rear


@lru_cache(maxsize=64)
def _speed_factor(above_even: int, exponent_tenths: int) -> Exact:
    """(1 + above_even ÷ 10) to the power of the exponent, to two decimals."""
    return root_to(Fraction(10 + above_even, 10) ** exponent_tenths, Fraction(1, 100), degree=10)
