"""Turning a request's `fire` into shots, and finding why the rules bar the rest."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple, Self

from mechwright.core.numbers import Exact, show
from mechwright.systems.lamtech.catalog.entries import Ammunition, Weapon
from mechwright.systems.lamtech.house import volleys
from mechwright.systems.lamtech.play.machine import Piece
from mechwright.systems.lamtech.play.orders import PUNCH, Strike, Volley
from mechwright.systems.lamtech.play.physical import against, blows, cannot_strike, is_backward
from mechwright.systems.lamtech.play.shots import (
    Shot,
    aim,
    cannot_fire,
    out_of_use,
    props,
    situation,
    ways_to_hit,
)
from mechwright.systems.lamtech.play.unit import Unit


class Bar(NamedTuple):
    id: str
    name: str
    reason: str
    # Its place in `fire`, if the caller named it.
    at: str | None = None


class Declaration:
    """The attacks that one mech declares on another in a phase.

    Here a weapon's attack is a Shot or, if the rules bar it, the reason in words.
    """

    def __init__(self, attacker: Unit, target: Unit, order: Volley) -> None:
        self.attacker, self.target, self.order = attacker, target, order
        self.physical = any(map(_is_physical, order.fire or ()))
        self.modifiers = situation(attacker, target, order, physical=self.physical)
        self.base = sum([value for _, value in self.modifiers])
        self.shots: list[Shot] = []
        self.bars: list[Bar] = []
        self._power = attacker.power_left
        self._fired = set(attacker.fired)
        self._stock = Counter(attacker.ammunition_left())

    def as_ordered(self) -> Self:
        if self.order.fire is None:
            self._all_that_can()
        for strike in self.order.fire or ():
            if reason := self.general_bar() or self._named(strike):
                self.bars.append(Bar(*_names(strike), reason, strike.at))
        return self

    def _add(self, shot: Shot | str) -> str | None:
        """Declares a shot, or says why not."""
        if isinstance(shot, str):
            return shot
        if shot.power > max(0, self._power):
            return f"It takes {show(shot.power)} power, and {show(self._power)} is left."
        self._power -= shot.power
        if shot.ammunition:
            self._stock[shot.ammunition.id] -= shot.shots
        if shot.piece:
            self._fired.add(shot.piece)
        self.shots.append(shot)
        return None

    def general_bar(self) -> str | None:
        attacker = self.attacker
        if attacker.motion.steps:
            return "The mech transforms in this round."
        if self.target.disengaged:
            return "The target has left the battle."
        if self.order.second_target and self.target.is_stealthy:
            return "A mech in stealth armor cannot be a second target."
        return attacker.helpless or (None if self.physical else cannot_fire(attacker))

    def _all_that_can(self) -> None:
        """The forward weapons. If power is short, those that do the most for it."""
        barred, guns = self.general_bar(), self.attacker.machine.guns
        rear = "It faces the rear. Name it in `fire` if it bears."
        alone = {gun: barred or (rear if gun.fitted.rear else self._gun(gun)) for gun in guns}
        able = one_prop(self.attacker, [shot for shot in alone.values() if isinstance(shot, Shot)])
        chosen = {shot.piece for shot in affordable(able, self.base, self._power)}
        for gun in sorted(guns, key=lambda gun: gun not in chosen):
            shot = alone[gun]
            if isinstance(shot, Shot) and (self._is_short(shot) or self.attacker.prone):
                shot = self._gun(gun)  # those before it have taken its ammunition, or its limb
            if reason := self._add(shot):
                self.bars.append(Bar(gun.part.id, gun.part.name, reason))

    def _is_short(self, shot: Shot) -> bool:
        return shot.ammunition is not None and self._stock[shot.ammunition.id] < shot.shots

    def _named(self, strike: Strike) -> str | None:
        """Declares as many as `strike` asks for, the best first. Or it says why it cannot."""
        if self.physical and not _is_physical(strike):
            return "A physical attack has a phase of its own. Send it next, with same_round."
        wanted, reason = strike.count, None
        for option in self._blows(strike) if self.physical else self._guns(strike):
            barred = self._add(option)
            reason = reason or barred
            if not (wanted := wanted - (barred is None)):
                return None
        there = " there" if strike.location or strike.rear is not None else ""
        return reason or f"The mech has {strike.count - wanted} to use{there}, not {strike.count}."

    def _guns(self, strike: Strike) -> Iterator[Shot | str]:
        weak_arms = self.attacker.condition.arm_modifiers
        guns = [
            gun
            for gun in self.attacker.machine.by_id.get(_names(strike)[0], ())
            if strike.location in (None, gun.location) and strike.rear in (None, gun.fitted.rear)
        ]
        guns.sort(key=lambda gun: (gun.fitted.rear, weak_arms.get(gun.location, ("", 0))[1]))
        unfired = [gun for gun in guns if gun not in self._fired]
        return (self._gun(gun, strike) for gun in unfired or guns)

    def _gun(self, gun: Piece, strike: Strike | None = None) -> Shot | str:
        """Unless `strike` says otherwise, it fires all that it can of its plainest ammunition."""
        attacker, weapon = self.attacker, gun.part
        if not isinstance(weapon, Weapon):
            return "Play does not model its fire."
        if gun in self._fired:
            return "It fires only once in a round."
        if reason := out_of_use(attacker, gun) or self._prop_bar(gun):
            return reason
        shots = strike.shots if strike else weapon.max_shots
        if shots > weapon.max_shots:
            return f"It fires {weapon.max_shots} at most in a round, not {shots}."
        if (
            strike
            and strike.ammunition
            and not attacker.machine.loadout.fires(weapon, strike.ammunition)
        ):
            return "It cannot fire that ammunition."
        if not weapon.needs_ammunition:
            return aim(attacker, self.target, self.order, gun, None, shots)
        shot = self._loaded(gun, shots, strike)
        return (
            self._from_bin(shot, strike.bin)
            if strike and strike.bin and isinstance(shot, Shot)
            else shot
        )

    def _prop_bar(self, gun: Piece) -> str | None:
        limbs = props(self.attacker)
        if gun.location in limbs and any(
            each.location in limbs and each.location != gun.location for each in self._fired
        ):
            return "The mech is prone, and props itself up on that limb."
        return None

    def _loaded(self, gun: Piece, shots: int, strike: Strike | None) -> Shot | str:
        """With the first ammunition that it has enough of, and that reaches."""
        kinds: Sequence[Ammunition] = self.attacker.machine.loadout.bins.get(gun.part, [])
        reason = None
        for kind in [strike.ammunition] if strike and strike.ammunition else kinds:
            if (left := self._stock[kind.id]) >= (shots if strike else 1):
                shot = aim(self.attacker, self.target, self.order, gun, kind, min(left, shots))
                if isinstance(shot, Shot):
                    return shot
                reason = reason or shot
        return reason or "It has too little ammunition left."

    def _from_bin(self, shot: Shot, number: int) -> Shot | str:
        assert shot.ammunition
        bins = self.attacker.machine.by_id[shot.ammunition.id]
        if number > len(bins) or not self.attacker.shots[bins[number - 1]]:
            return "That bin has no ammunition."
        return shot._replace(bin=bins[number - 1])

    def _blows(self, strike: Strike) -> Iterator[Shot | str]:
        attacker, id_ = self.attacker, _names(strike)[0]
        meant = [
            each
            for each in blows(attacker)
            if id_ in (each.shot.id, each.shot.table)
            and strike.location in (None, each.shot.location)
        ]
        meant.sort(key=lambda each: (is_backward(each.shot), each.shot.modifier, -each.shot.damage))
        for blow, barred in meant:
            if attacker.struck or not all(_both_arms(each, blow) for each in self.shots):
                yield barred or "A mech makes one physical attack a round, or two punches."
            elif self.order.range not in (None, 1):
                yield barred or "The target is not adjacent."
            else:
                yield (
                    barred
                    or cannot_strike(attacker, self.target, blow)
                    or against(self.target, blow)
                )


def _names(strike: Strike) -> tuple[str, str]:
    """Its id, and its name."""
    weapon = strike.weapon
    return (weapon, weapon.title()) if isinstance(weapon, str) else (weapon.id, weapon.name)


def _is_physical(strike: Strike) -> bool:
    return isinstance(strike.weapon, str) or strike.weapon.has("melee")


def _both_arms(one: Shot, other: Shot) -> bool:
    return one.table == other.table == PUNCH and one.location != other.location


def one_prop(unit: Unit, shots: list[Shot]) -> list[Shot]:
    """A prone mech props itself up on the limb with the weaker weapons."""
    if not (limbs := props(unit)):
        return shots
    weaker = min(limbs, key=lambda limb: sum([s.mean_in_36() for s in shots if s.location == limb]))
    return [shot for shot in shots if shot.location != weaker]


def affordable(shots: Sequence[Shot], base: int, power: Exact) -> list[Shot]:
    """Those that do the most damage for the power."""
    if sum([shot.power for shot in shots]) <= power:
        return list(shots)
    powered = [
        volleys.Shot(str(index), shot.power, shot.mean_in_36() * ways_to_hit(base + shot.modifier))
        for index, shot in enumerate(shots)
        if shot.power
    ]
    budget = max(0, int(power))
    paid = {each.id for each in volleys.Volleys(powered, budget).best(budget).volley}
    return [shot for index, shot in enumerate(shots) if not shot.power or str(index) in paid]
