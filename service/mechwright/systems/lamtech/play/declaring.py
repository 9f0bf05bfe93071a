"""Turning a request's `fire` into shots, and finding why the rules bar the rest."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from mechwright.core.numbers import Exact, show
from mechwright.systems.lamtech.catalog.entries import Ammunition, Weapon
from mechwright.systems.lamtech.house import volleys
from mechwright.systems.lamtech.play.machine import Piece
from mechwright.systems.lamtech.play.orders import PUNCH, Strike, Volley
from mechwright.systems.lamtech.play.physical import against, blows, cannot_strike
from mechwright.systems.lamtech.play.shots import (
    Shot,
    aim,
    cannot_fire,
    is_stealthy,
    out_of_use,
    props,
    situation,
    ways_to_hit,
)
from mechwright.systems.lamtech.play.turns import Modifiers
from mechwright.systems.lamtech.play.unit import Unit


class Bar(NamedTuple):
    id: str
    name: str
    reason: str
    # Its place in `fire`, if the caller named it.
    at: str | None = None


class Declaration:
    """The attacks that one mech declares on another in a phase."""

    def __init__(self, attacker: Unit, target: Unit, order: Volley) -> None:
        self.attacker, self.target, self.order = attacker, target, order
        self.shots: list[Shot] = []
        self.bars: list[Bar] = []
        self.power = attacker.power_left
        self._spent: Counter[Ammunition] = Counter()
        self.physical = any(self._is_physical(each) for each in order.fire or ())
        self.modifiers: Modifiers = situation(attacker, target, order, physical=self.physical)
        self.base = sum([value for _, value in self.modifiers])

    def as_ordered(self) -> "Declaration":
        if self.order.fire is None:
            self._all_that_can()
        for strike in self.order.fire or ():
            weapon = strike.weapon
            id_, name = (
                (weapon, weapon.title()) if isinstance(weapon, str) else (weapon.id, weapon.name)
            )
            for _ in range(strike.count):
                if reason := self._add(self._named(strike, id_)):
                    self.bars.append(Bar(id_, name, reason, strike.at))
                    break
        return self

    def _is_physical(self, strike: Strike) -> bool:
        held = self.attacker.machine.held_weapons
        return isinstance(strike.weapon, str) or any(each.part is strike.weapon for each in held)

    def _add(self, shot: Shot | str) -> str | None:
        """Declares a shot, or says why not."""
        if isinstance(shot, str):
            return shot
        if shot.power > max(0, self.power):
            return f"It takes {show(shot.power)} power, and {show(self.power)} is left."
        self.power -= shot.power
        if shot.ammunition:
            self._spent[shot.ammunition] += shot.shots
        self.shots.append(shot)
        return None

    def _general_bar(self) -> str | None:
        attacker = self.attacker
        if attacker.motion.steps:
            return "The mech transforms in this round."
        if self.target.disengaged:
            return "The target has left the battle."
        if self.order.second_target and is_stealthy(self.target):
            return "A mech in stealth armor cannot be a second target."
        return attacker.helpless or (None if self.physical else cannot_fire(attacker))

    def _named(self, strike: Strike, id_: str) -> Shot | str:
        if self._is_physical(strike):
            options = self._blows(strike, id_)
        elif self.physical:
            return "A physical attack has a phase of its own. Send it next, with same_round."
        else:
            guns = [
                gun
                for gun in self.attacker.machine.by_id.get(id_, ())
                if strike.location in (None, gun.location)
                and strike.rear in (None, gun.fitted.rear)
            ]
            options = [self._gun(gun, strike) for gun in guns]
        if shots := [each for each in options if isinstance(each, Shot)]:
            best = min(shots, key=lambda shot: (_faces_rear(shot), shot.modifier, -shot.damage))
            return self._general_bar() or best
        reasons = [each for each in options if isinstance(each, str)]
        return min(
            reasons,
            key=_ALREADY.__eq__,
            default="The mech has none there." if strike.location else "The mech has none.",
        )

    def _gun(self, gun: Piece, strike: Strike | None = None) -> Shot | str:
        """Unless `strike` says otherwise, it fires all that it can of its plainest ammunition."""
        attacker, weapon = self.attacker, gun.part
        if not isinstance(weapon, Weapon):
            return "It is not a weapon that play fires."
        if gun in attacker.fired or any(shot.piece is gun for shot in self.shots):
            return _ALREADY
        if reason := out_of_use(attacker, gun) or self._prop_bar(gun):
            return reason
        if strike and strike.shots > weapon.max_shots:
            return f"It fires {weapon.max_shots} at most in a round, not {strike.shots}."
        if strike and strike.ammunition and not attacker.machine.fires(weapon, strike.ammunition):
            return "It cannot fire that ammunition."
        if not weapon.needs_ammunition:
            return aim(
                attacker,
                self.target,
                self.order,
                gun,
                None,
                strike.shots if strike else weapon.max_shots,
            )
        return self._loaded(gun, weapon, strike)

    def _prop_bar(self, gun: Piece) -> str | None:
        limbs = props(self.attacker)
        used = {shot.location for shot in self.shots} | {
            gun.location for gun in self.attacker.fired
        }
        if gun.location in limbs and used.intersection(limbs) - {gun.location}:
            return "The mech is prone, and props itself up on that limb."
        return None

    def _loaded(self, gun: Piece, weapon: Weapon, strike: Strike | None) -> Shot | str:
        attacker = self.attacker
        kinds = attacker.machine.loadout.bins.get(weapon, [])
        options: list[Shot | str] = []
        for kind in [strike.ammunition] if strike and strike.ammunition else kinds:
            left = attacker.stock(kind) - self._spent[kind]
            shots = strike.shots if strike else min(left, weapon.max_shots)
            if 0 < shots <= left:
                options.append(aim(attacker, self.target, self.order, gun, kind, shots))
        shot = next((each for each in options if isinstance(each, Shot)), None)
        if not shot:
            return options[0] if options else "It has too little ammunition left."
        if strike and strike.bin and shot.ammunition:
            bins = attacker.machine.by_id[shot.ammunition.id][strike.bin - 1 : strike.bin]
            return (
                shot._replace(bin=bins[0])
                if bins and attacker.shots[bins[0]]
                else "That bin has no shots."
            )
        return shot

    def _blows(self, strike: Strike, id_: str) -> list[Shot | str]:
        attacker, target = self.attacker, self.target
        options: list[Shot | str] = []
        for blow, barred in blows(attacker):
            claws = (each.part.id for each in attacker.machine.within.get(blow.location, ()))
            named = id_ == blow.id or (blow.id == PUNCH and id_ in claws and blow.name != "Punch")
            if not named or strike.location not in (None, blow.location):
                continue
            if attacker.struck or any(not _both_arms(each, blow) for each in self.shots):
                barred = barred or "A mech makes one physical attack a round, or two punches."
            elif self.order.range not in (None, 1):
                barred = barred or "The target is not adjacent."
            options.append(barred or cannot_strike(attacker, target, blow) or against(target, blow))
        return options

    def _all_that_can(self) -> None:
        """The forward weapons. If power is short, those that do the most for it."""
        attacker, barred = self.attacker, self._general_bar()
        guns = attacker.machine.guns
        alone = {gun: barred or (_REAR if gun.fitted.rear else self._gun(gun)) for gun in guns}
        able = [shot for shot in alone.values() if isinstance(shot, Shot)]
        chosen = {
            shot.piece for shot in affordable(one_prop(attacker, able), self.base, self.power)
        }
        for gun in sorted(guns, key=lambda gun: gun not in chosen):
            shot = alone[gun] if isinstance(alone[gun], str) else self._gun(gun)
            if reason := self._add(shot):
                self.bars.append(Bar(gun.part.id, gun.part.name, reason))


_ALREADY = "Each that the mech has is firing already in this round."
_REAR = "It faces the rear. Name it in `fire` if it bears."


def _faces_rear(shot: Shot) -> bool:
    return shot.piece.fitted.rear if shot.piece else shot.location.startswith("rear")


def _both_arms(one: Shot, other: Shot) -> bool:
    return one.id == other.id == PUNCH and one.location != other.location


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
