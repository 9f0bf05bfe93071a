"""How a mech chooses its range, its move and its fire in a duel.

A duel asks the same questions thousands of times, so each answer is kept, under a key of all that
it depends on.
"""

from collections.abc import Hashable
from typing import NamedTuple

from mechwright.core.play.table import Table
from mechwright.core.results.model import lazy
from mechwright.systems.lamtech.catalog.entries import Ammunition, Weapon
from mechwright.systems.lamtech.play.declaring import affordable, one_prop
from mechwright.systems.lamtech.play.machine import Piece
from mechwright.systems.lamtech.play.moves import legal_turns
from mechwright.systems.lamtech.play.orders import PUNCH, Volley
from mechwright.systems.lamtech.play.physical import against, blows, cannot_strike
from mechwright.systems.lamtech.play.piloting import is_risky
from mechwright.systems.lamtech.play.shots import (
    Shot,
    aim,
    cannot_fire,
    out_of_use,
    situation,
    ways_to_hit,
)
from mechwright.systems.lamtech.play.turns import Turn
from mechwright.systems.lamtech.play.unit import Unit

DOCTRINE = (
    "Each mech faces its nearest enemy, and values a position by its own mean damage there, times "
    "the square of its share of the damage that the two do. It makes for the range of most value, "
    "at the gait that gives the most now and on arrival, and fires the best weapons that the rest "
    "of its power pays for. It backs away only at a walk or a jump, risks no piloting roll but to "
    "stand, and strikes an adjacent enemy. A LAM stays a Battloid. The doctrine and the settings "
    "are ours."
)
# A move costs about so many points of target number, when a mech thinks of a range.
_USUAL_MODIFIER = 2
# A mech stays down unless it stands this many times in 36.
_WORTH_STANDING = 6
# Weighing one weapon, or one move, takes about as long as this many dice.
_WEIGHING_WORK = 10
_NOVELTY_WORK = 100


class Fire(NamedTuple):
    shots: list[Shot]
    guns: frozenset[Piece]
    # In 36ths of 36ths, with a blow if the enemy is adjacent.
    mean_damage: int


class Step(NamedTuple):
    turn: Turn
    # Below 0, it backs away.
    closes: int


def base_number(attacker: Unit, target: Unit, hexes: int, *, physical: bool = False) -> int:
    order = _ADJACENT if hexes == 1 else _APART
    return sum([value for _, value in situation(attacker, target, order, physical=physical)])


_ADJACENT, _APART = Volley(range=1), Volley(range=2)


class Battery:
    """What one mech, as damaged, can fire at one kind of target."""

    def __init__(self, planner: "Planner", unit: Unit, target: Unit) -> None:
        self.planner, self.unit, self.target = planner, unit.copy(), target.copy()
        usable = () if cannot_fire(unit) else unit.machine.guns
        self.guns = [gun for gun in usable if not gun.fitted.rear and not out_of_use(unit, gun)]
        self.loads = [(gun, kind) for gun in self.guns for kind in self._kinds(gun)]
        self.reach = max([planner.reach(*each) for each in self.loads], default=1)
        self._shots: dict[int, list[tuple[Shot, int]]] = {}
        self._fire: dict[tuple[int, int, int], Fire] = {}
        self._usual: dict[int, int] = {}
        self.best_ranges: dict[Battery, int] = {}
        self.steps: dict[Hashable, Step] = {}

    @lazy
    def blows(self) -> list[Shot]:
        """In thinking ahead it supposes a standing target, and takes no account of weak limbs."""
        condition = self.unit.condition
        whole = Unit.fresh(self.unit.machine, self.unit.role)
        able = not (self.unit.prone or condition.legs_lost or condition.hips_hit)
        return self.planner.best_blows(whole, whole, whole.machine.piloting_skill) if able else []

    def _kinds(self, gun: Piece) -> list[Ammunition | None]:
        return [*self.unit.loads(gun.part)] if gun.part.needs_ammunition else [None]

    def _at(self, hexes: int) -> list[tuple[Shot, int]]:
        """Each weapon's best shot at this range, with the mean damage of a hit."""
        if (found := self._shots.get(hexes)) is None:
            self.planner.table.spend(_WEIGHING_WORK * len(self.loads))
            best: dict[Piece, tuple[int, Shot, int]] = {}
            stock = {kind: self.unit.stock(kind) for _, kind in self.loads if kind}
            for gun, kind in self.loads:
                if aimed := self.planner.aimed(
                    self, gun, kind, stock[kind] if kind else None, hexes
                ):
                    best[gun] = max(best.get(gun, aimed), aimed, key=lambda each: each[0])
                    if kind and best[gun] is aimed:
                        stock[kind] -= aimed[1].shots
            means = {shot.piece: mean for _, shot, mean in best.values()}
            shots = one_prop(self.unit, [shot for _, shot, _ in best.values()])
            found = self._shots[hexes] = [(shot, means[shot.piece]) for shot in shots]
        return found

    def fire(self, hexes: int, base: int, power: int) -> Fire:
        """The best that `power` pays for."""
        if (fire := self._fire.get((hexes, base, power))) is None:
            aimed = [each for each in self._at(hexes) if base + each[0].modifier <= 12]
            self.planner.table.spend(_NOVELTY_WORK + _WEIGHING_WORK * len(aimed))
            shots = [shot for shot, _ in aimed]
            if sum([shot.power for shot in shots]) > power:
                shots = self.planner.affordable(shots, base, power)
                aimed = [each for each in aimed if each[0] in shots]
            mean = sum([each * ways_to_hit(base + shot.modifier) for shot, each in aimed])
            if hexes == 1:
                machine = self.unit.machine
                mean += _worth(self.blows, base - machine.gunnery_skill + machine.piloting_skill)
            guns = frozenset([shot.piece for shot in shots if shot.piece])
            fire = self._fire[hexes, base, power] = Fire(shots, guns, mean)
        return fire

    def usual_damage(self, hexes: int) -> int:
        if (mean := self._usual.get(hexes)) is None:
            base = self.unit.machine.gunnery_skill + _USUAL_MODIFIER
            fire = (
                self.fire(hexes, base, self.unit.condition.power) if hexes <= self.reach else None
            )
            mean = self._usual[hexes] = fire.mean_damage if fire else 0
        return mean

    def usual_value(self, foe: "Battery", hexes: int) -> int:
        return _value(self.usual_damage(hexes), foe.usual_damage(hexes))

    def best_range(self, foe: "Battery") -> int:
        """Of equals, the nearest."""
        if (best := self.best_ranges.get(foe)) is None:
            self.planner.table.spend(_WEIGHING_WORK * self.reach)
            ranges = range(1, self.reach + 1)
            best = self.best_ranges[foe] = max(ranges, key=lambda n: self.usual_value(foe, n))
        return best


def _value(own: int, theirs: int) -> int:
    return own**3 // (own + theirs) ** 2 if own else 0


def _worth(strikes: list[Shot], base: int) -> int:
    return sum([36 * blow.damage * ways_to_hit(base + blow.modifier) for blow in strikes])


class Planner:
    """One mech's choices, through all the trials of a duel."""

    def __init__(self, unit: Unit, table: Table) -> None:
        self.machine, self.table = unit.machine, table
        weapons = [gun.part for gun in self.machine.guns if isinstance(gun.part, Weapon)]
        # Beyond what its weapons can fire in one round, more ammunition changes no choice.
        self._appetites: dict[Ammunition, int] = {}
        for weapon in weapons:
            for kind in self.machine.loadout.bins.get(weapon, ()):
                self._appetites[kind] = self._appetites.get(kind, 0) + weapon.max_shots
        self._batteries: dict[Hashable, Battery] = {}
        self._aimed: dict[Hashable, tuple[int, Shot, int] | None] = {}
        self._afforded: dict[Hashable, list[Shot]] = {}
        self._gaits: dict[Hashable, list[Turn]] = {}
        self._blows: dict[Hashable, list[Shot]] = {}

    def battery(self, unit: Unit, target: Unit) -> Battery:
        key = (
            unit.condition.armed_as,
            unit.prone and unit.condition.lost,
            unit.jammed,
            tuple([min(most, unit.stock(kind)) for kind, most in self._appetites.items()]),
            _seen_as(target),
        )
        if (battery := self._batteries.get(key)) is None:
            self.table.spend(_NOVELTY_WORK * (3 + len(self.machine.guns)))
            battery = self._batteries[key] = Battery(self, unit, target)
        return battery

    def reach(self, gun: Piece, ammunition: Ammunition | None) -> int:
        assert isinstance(gun.part, Weapon)
        return self.machine.firing(gun.part, ammunition).ranges[-1]

    def aimed(
        self, battery: Battery, gun: Piece, kind: Ammunition | None, stock: int | None, hexes: int
    ) -> tuple[int, Shot, int] | None:
        """A shot, with its usual worth before it and the mean damage of a hit after it."""
        assert isinstance(gun.part, Weapon)
        shots = gun.part.max_shots if stock is None else min(stock, gun.part.max_shots)
        condition = battery.unit.condition
        damaged = condition.arm_modifiers.get(gun.location), condition.aids_lost
        key = gun, kind, shots, hexes, damaged, _seen_as(battery.target)
        if key not in self._aimed:
            self.table.spend(_NOVELTY_WORK)
            shot = aim(battery.unit, battery.target, Volley(range=hexes), gun, kind, shots)
            self._aimed[key] = None
            if shots > 0 and isinstance(shot, Shot):
                mean, usual = shot.mean_in_36(), self.machine.gunnery_skill + _USUAL_MODIFIER
                self._aimed[key] = mean * ways_to_hit(usual + shot.modifier), shot, mean
        return self._aimed[key]

    def affordable(self, shots: list[Shot], base: int, power: int) -> list[Shot]:
        key = *map(id, shots), base, power
        if key not in self._afforded:
            self.table.spend(
                _NOVELTY_WORK * len(shots) + len(shots) * min(power, 2 ** min(10, len(shots)))
            )
            self._afforded[key] = affordable(shots, base, power)
        return self._afforded[key]

    def best_blows(self, unit: Unit, target: Unit, base: int) -> list[Shot]:
        """Its best physical attack: one blow, or both punches."""
        key = unit.condition.limbs, target.prone
        if key not in self._blows:
            self.table.spend(5 * _NOVELTY_WORK)
            self._blows[key] = [against(target, blow) for blow, barred in blows(unit) if not barred]
        able = [blow for blow in self._blows[key] if not cannot_strike(unit, target, blow)]
        attacks = [[blow for blow in able if blow.id == PUNCH]]
        attacks += [
            [blow] for blow in able if blow.id != PUNCH and not blow.location.startswith("rear")
        ]
        best = max(attacks, key=lambda attack: _worth(attack, base))
        return best if _worth(best, base) else []

    def gaits(self, unit: Unit) -> list[Turn]:
        key = unit.condition.footing, unit.prone, unit.conscious
        if key not in self._gaits:
            self.table.spend(30 * _NOVELTY_WORK)
            safe = [turn for turn in legal_turns(unit) if not turn.steps and not is_risky(turn)]
            needed = self.machine.piloting_skill + unit.condition.piloting_modifier
            stands = [
                turn for turn in safe if turn.stands and ways_to_hit(needed) >= _WORTH_STANDING
            ]
            self._gaits[key] = stands or [turn for turn in safe if not turn.stands]
        return self._gaits[key]

    def step(self, unit: Unit, foe: Unit, enemy: "Planner", hexes: int) -> Step:
        """Its move, supposing that the foe's is what it last was."""
        gaits = self.gaits(unit)
        if len(gaits) == 1:
            return Step(gaits[0], 0)
        own, theirs = self.battery(unit, foe), enemy.battery(foe, unit)
        base = base_number(unit, foe, hexes) - unit.motion.attack_modifier
        their_base = base_number(foe, unit, hexes) - unit.motion.target_modifier
        their_power = power_for_weapons(foe, foe.motion)
        key = theirs, id(gaits), hexes, base, their_base, their_power
        if (step := own.steps.get(key)) is None:
            self.table.spend(_NOVELTY_WORK + 4 * _WEIGHING_WORK * len(gaits))
            gap = hexes - own.best_range(theirs)

            def worth(step: Step) -> tuple[int, int]:
                turn, at = step.turn, hexes - step.closes
                dealt = own.fire(at, base + turn.attack_modifier, power_for_weapons(unit, turn))
                taken = theirs.fire(at, their_base + turn.target_modifier, their_power)
                now = _value(dealt.mean_damage, taken.mean_damage)
                return now + own.usual_value(theirs, at), abs(step.closes)

            steps = [
                Step(turn, max(0 if turn.ran else -turn.hexes, min(turn.hexes, gap)))
                for turn in gaits
            ]
            step = own.steps[key] = max(steps, key=worth)
        return step


def _seen_as(target: Unit) -> Hashable:
    """All that a shot at it depends on, beside its movement."""
    return target.condition.has_ecm, target.machine.stealth_armor, bool(target.narced)


def power_for_weapons(unit: Unit, turn: Turn) -> int:
    return max(0, int(unit.condition.power - turn.power))
