"""What a mech in a duel can fire at each range, and the damage that it expects of that.

A duel asks the same questions thousands of times, so each answer is kept, under a key of all that
it depends on.
"""

from collections import Counter
from collections.abc import Hashable
from typing import NamedTuple

from mechwright.core.play.table import Table
from mechwright.core.results.model import lazy
from mechwright.systems.lamtech.catalog.entries import Ammunition, Weapon
from mechwright.systems.lamtech.play.declaring import affordable, one_prop
from mechwright.systems.lamtech.play.machine import Machine, Piece
from mechwright.systems.lamtech.play.orders import PUNCH, Volley
from mechwright.systems.lamtech.play.physical import against, blows, cannot_strike, is_backward
from mechwright.systems.lamtech.play.shots import Shot, aim, cannot_fire, out_of_use, ways_to_hit
from mechwright.systems.lamtech.play.unit import Unit

# When a mech thinks of a range, it supposes that moves will add so much to its target numbers.
_USUAL_MODIFIER = 2
# Weighing one choice takes about as long as this many dice, and working out a new one as that many.
WEIGHING_WORK = 10
NOVELTY_WORK = 100
# What a choice takes to keep, and each weapon in it.
CHOICE_BYTES, _WEAPON_BYTES = 500, 50


class Aimed(NamedTuple):
    shot: Shot
    # In 36ths.
    mean_hit: int

    def mean_damage(self, base: int) -> int:
        """In 36ths of 36ths, as is all damage here that allows for misses."""
        return self.mean_hit * ways_to_hit(base + self.shot.modifier)


class Fire(NamedTuple):
    shots: list[Shot]
    guns: frozenset[Piece]
    # With a blow, if the enemy is adjacent.
    mean_damage: int


class Gunner:
    """One mech's weapons, through all the trials of a duel."""

    def __init__(self, machine: Machine, table: Table) -> None:
        self.machine, self.table = machine, table
        self.usual_base = machine.gunnery_skill + _USUAL_MODIFIER
        # Beyond what its weapons can fire in one round, more ammunition changes no choice.
        self._appetites: Counter[Ammunition] = Counter()
        for gun in machine.guns:
            for kind in machine.loadout.bins.get(gun.part, ()):
                self._appetites[kind] += _weapon(gun).max_shots
        self._batteries: dict[Hashable, Battery] = {}
        self._aimed: dict[Hashable, Aimed | None] = {}
        self._afforded: dict[Hashable, set[Piece | None]] = {}
        self._blows: dict[Hashable, list[Shot]] = {}

    def battery(self, unit: Unit, target: Unit) -> "Battery":
        key = (
            unit.condition.armed_as,
            unit.prone and unit.condition.lost,
            unit.jammed,
            tuple([min(most, unit.stock(kind)) for kind, most in self._appetites.items()]),
            _seen_as(target),
        )
        if (battery := self._batteries.get(key)) is None:
            self.table.spend(NOVELTY_WORK * (3 + len(self.machine.guns)))
            self.table.keep(10 * CHOICE_BYTES + 3 * _WEAPON_BYTES * len(self.machine.pieces))
            battery = self._batteries[key] = Battery(self, unit.copy(), target.copy())
        return battery

    def aimed(
        self, unit: Unit, target: Unit, hexes: int, gun: Piece, kind: Ammunition | None, shots: int
    ) -> Aimed | None:
        damage = unit.condition.arm_modifiers.get(gun.location), unit.condition.aids_lost
        key = gun, kind, shots, hexes, damage, _seen_as(target)
        if key not in self._aimed:
            self.table.spend(NOVELTY_WORK + len(self.machine.guns))
            self.table.keep(2 * CHOICE_BYTES)
            shot = aim(unit, target, Volley(range=hexes), gun, kind, shots)
            self._aimed[key] = Aimed(shot, shot.mean_in_36()) if isinstance(shot, Shot) else None
        return self._aimed[key]

    def paid_for(self, aimed: list[Aimed], base: int, power: int) -> list[Aimed]:
        shots = [each.shot for each in aimed]
        if sum([shot.power for shot in shots]) <= power:
            return aimed
        key = *map(id, shots), base, power
        if key not in self._afforded:
            self.table.spend(len(shots) * (NOVELTY_WORK + min(power, 2 ** len(shots))))
            self.table.keep(CHOICE_BYTES + _WEAPON_BYTES * len(shots))
            self._afforded[key] = {shot.piece for shot in affordable(shots, base, power)}
        return [each for each in aimed if each.shot.piece in self._afforded[key]]

    def best_blows(self, unit: Unit, target: Unit, base: int) -> list[Shot]:
        """Its best physical attack: one blow, or both punches."""
        key = unit.condition.limbs, target.prone
        if key not in self._blows:
            self.table.spend(5 * NOVELTY_WORK)
            able = (blow for blow, barred in blows(unit) if not barred and not is_backward(blow))
            self._blows[key] = [against(target, blow) for blow in able]
        self.table.spend(len(self._blows[key]) * (WEIGHING_WORK + len(unit.fired)))
        free = [blow for blow in self._blows[key] if not cannot_strike(unit, target, blow)]
        punches = [blow for blow in free if blow.table == PUNCH]
        attacks = [punches, *([blow] for blow in free if blow.table != PUNCH)]
        best = max(attacks, key=lambda attack: _mean_damage(attack, base))
        return best if _mean_damage(best, base) else []


class Battery:
    """What one mech, as it is damaged, can fire at one kind of target."""

    def __init__(self, gunner: Gunner, unit: Unit, target: Unit) -> None:
        self.gunner, self.unit, self.target = gunner, unit, target
        guns = () if cannot_fire(unit) else unit.machine.guns
        # For each forward weapon that works, the ammunition that it has.
        self._loads: dict[Piece, list[Ammunition | None]] = {
            gun: [*unit.loads(gun.part)] if gun.part.needs_ammunition else [None]
            for gun in guns
            if not gun.fitted.rear and not out_of_use(unit, gun)
        }
        firings = (_weapon(gun).firing(kind) for gun in self._loads for kind in self._loads[gun])
        self.reach = max([firing.ranges[-1] for firing in firings], default=1)
        self._aimed: dict[int, list[Aimed]] = {}
        self._fire: dict[tuple[int, int, int], Fire] = {}

    def usual_damage(self, hexes: int) -> int:
        if hexes > self.reach:
            return 0
        return self.fire(hexes, self.gunner.usual_base, self.unit.condition.power).mean_damage

    def fire(self, hexes: int, base: int, power: int) -> Fire:
        """The best that `power` pays for, of what can hit."""
        if (fire := self._fire.get((hexes, base, power))) is None:
            aimed = [each for each in self._at(hexes) if ways_to_hit(base + each.shot.modifier)]
            self.gunner.table.spend(NOVELTY_WORK + WEIGHING_WORK * len(aimed))
            self.gunner.table.keep(CHOICE_BYTES + _WEAPON_BYTES * len(aimed))
            aimed = self.gunner.paid_for(aimed, base, power)
            mean = sum([each.mean_damage(base) for each in aimed])
            if hexes == 1:
                machine = self.unit.machine
                mean += _mean_damage(
                    self._blows, base - machine.gunnery_skill + machine.piloting_skill
                )
            shots = [each.shot for each in aimed]
            guns = frozenset([shot.piece for shot in shots if shot.piece])
            fire = self._fire[hexes, base, power] = Fire(shots, guns, mean)
        return fire

    def _at(self, hexes: int) -> list[Aimed]:
        """Each weapon's shot at this range, with its best ammunition."""
        if hexes not in self._aimed:
            stock, best = self._stock.copy(), []
            for gun in self._loads:
                if aimed := self._best_load(gun, hexes, stock):
                    best.append(aimed)
                    if kind := aimed.shot.ammunition:
                        stock[kind] -= aimed.shot.shots
            free = {shot.piece for shot in one_prop(self.unit, [each.shot for each in best])}
            self._aimed[hexes] = [each for each in best if each.shot.piece in free]
        return self._aimed[hexes]

    def _best_load(self, gun: Piece, hexes: int, stock: dict[Ammunition, int]) -> Aimed | None:
        gunner, most, options = self.gunner, _weapon(gun).max_shots, []
        gunner.table.spend(WEIGHING_WORK * (1 + len(self._loads[gun])))
        for kind in self._loads[gun]:
            shots = min(most, stock[kind]) if kind else most
            if shots and (aimed := gunner.aimed(self.unit, self.target, hexes, gun, kind, shots)):
                options.append(aimed)
        return max(options, key=lambda each: each.mean_damage(gunner.usual_base), default=None)

    @lazy
    def _stock(self) -> dict[Ammunition, int]:
        kinds = {kind for each in self._loads.values() for kind in each if kind}
        return {kind: self.unit.stock(kind) for kind in kinds}

    @lazy
    def _blows(self) -> list[Shot]:
        """In thinking ahead it supposes a standing target, and takes no account of weak limbs."""
        condition = self.unit.condition
        if self.unit.prone or condition.legs_lost or condition.hips_hit:
            return []
        whole = Unit.fresh(self.unit.machine, self.unit.role)
        return self.gunner.best_blows(whole, whole, whole.machine.piloting_skill)


def _weapon(gun: Piece) -> Weapon:
    assert isinstance(gun.part, Weapon)
    return gun.part


def _mean_damage(strikes: list[Shot], base: int) -> int:
    return sum([36 * blow.damage * ways_to_hit(base + blow.modifier) for blow in strikes])


def _seen_as(target: Unit) -> Hashable:
    """All that a shot at it depends on, beside its movement."""
    return target.condition.has_ecm, target.is_stealthy, bool(target.narced)
