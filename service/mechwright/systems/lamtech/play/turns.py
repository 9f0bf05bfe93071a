"""Plays a plan's rounds in order. It works out each one, and leaves the judging to the rules.

An illegal round still happens as it is written, so that one mistake gives one finding.
"""

from collections import Counter
from dataclasses import dataclass, field

from mechwright.core.numbers import Exact
from mechwright.systems.lamtech.catalog.entries import (
    Ammunition,
    Equipment,
    Fitting,
    Weapon,
)
from mechwright.systems.lamtech.house.lam import MODES
from mechwright.systems.lamtech.mech import Mech
from mechwright.systems.lamtech.play.plan import Fire, Round


@dataclass(slots=True)
class Turn:
    """One round, as it went."""

    mech: Mech
    round: Round
    mode_before: str
    mode: str
    # The kind of move in the round before, and in this one. None is standing still.
    move_before: str | None
    move: str | None
    hexes: int
    # What a ground move pays for: its hexes, turns and terrain.
    points: int
    wings: dict[str, int] | None
    power: dict[str, Exact] = field(default_factory=dict)
    # The first order that fires more of a weapon than there are, and how many all orders fire.
    lacking: list[tuple[Fire, int]] = field(default_factory=list)
    # Each order that ran out, with the shots that it needed and those that it found.
    dry: list[tuple[Fire, int, int]] = field(default_factory=list)
    # The shots left of each kind of ammunition that it used.
    ammunition: dict[str, int] = field(default_factory=dict)

    @property
    def steps(self) -> int:
        """Rule 15. Our ruling: between Battloid and Plane there are two."""
        return abs(MODES.index(self.mode) - MODES.index(self.mode_before))

    @property
    def power_spent(self) -> Exact:
        return sum(self.power.values())

    @property
    def modifiers(self) -> tuple[int, int]:
        """What is added to its own shots, and to shots at it."""
        combat = self.mech.loadout.combat
        attack, target = 0, combat.target_modifier(self.hexes)
        if self.move == "ground":
            attack = combat.ran if self.points > self.mech.movement.walk else combat.walked
        elif self.move in ("jump", "boost"):
            attack, target = combat.jumped, target + combat.target_jumped
        if lam := self.mech.lam:
            attack += lam.modes.named(self.mode).attack_modifier
            target += lam.modes.named(self.mode).target_modifier
        return attack, target


def armament(mech: Mech, weapon: Fitting) -> int:
    """How many of these the mech can fire."""
    if isinstance(weapon, Equipment):
        fires = weapon.uses_ammunition or weapon.effect == "designator"
        return mech.loadout.counts.get(weapon, 0) if fires else 0
    return mech.loadout.counts.get(weapon, 0)


class Game:
    """What carries over from round to round."""

    def __init__(self, mech: Mech, start_mode: str) -> None:
        self.mech = mech
        self.lam = mech.lam
        self.mode = start_mode if self.lam else MODES[0]
        self.move: str | None = None
        self.wings: dict[str, int] | None = self.lam.wings.to_json() if self.lam else None
        self.shots: dict[str, int] = {row.id: row.shots for row in mech.armament.ammunition}

    def play(self, round_: Round) -> Turn:
        if self.wings and round_.wing_damage:
            self.wings = {
                side: max(0, points - getattr(round_.wing_damage, side))
                for side, points in self.wings.items()
            }
        mode = (round_.transform or self.mode) if self.lam else self.mode
        move, hexes, points = self._move(round_)
        turn = Turn(
            mech=self.mech,
            round=round_,
            mode_before=self.mode,
            mode=mode,
            move_before=self.move,
            move=move,
            hexes=hexes,
            points=points,
            wings=self.wings,
        )
        turn.power = {
            "transform": turn.steps * self.lam.transform_power if self.lam else 0,
            "move": self._move_power(turn),
            "weapon": self._fire(turn),
        }
        self.mode, self.move = mode, move
        return turn

    def _move(self, round_: Round) -> tuple[str | None, int, int]:
        move = round_.move
        if move is None:
            return None, 0, 0
        hexes = move.hexes or 0
        if move.hexes is None and self.lam:
            least = self.lam.modes.plane.min_speed
            hexes = self.lam.boost_height if move.kind == "boost" else least
        points = hexes + move.extra_points
        stands_still = move.kind == "ground" and not points
        return None if stands_still else move.kind, hexes, points

    def _move_power(self, turn: Turn) -> Exact:
        if turn.move == "ground":
            return self.mech.movement.ground_power(turn.points)
        if turn.move == "jump":
            movement = self.mech.movement
            cost = movement.glide_power if turn.mode == "guardian" else movement.jump_power
            return cost(turn.hexes)
        flight: Exact = self.lam.modes.plane.flight_power if self.lam else 0
        return flight if turn.move else 0

    def _fire(self, turn: Turn) -> int:
        """Uses up the ammunition, and returns the power. What the mech lacks uses neither."""
        fired: Counter[Fitting] = Counter()
        first_too_many: dict[Fitting, Fire] = {}
        spent = 0
        for order in turn.round.fire:
            weapon = order.weapon
            count = min(order.count, max(0, armament(self.mech, weapon) - fired[weapon]))
            fired[weapon] += order.count
            if count < order.count:
                first_too_many.setdefault(weapon, order)
            if isinstance(weapon, Weapon):
                spent += count * weapon.power
            if count and weapon.needs_ammunition:
                self._load(turn, order, count * min(order.shots, most_shots(weapon)))
        turn.lacking = [(order, fired[weapon]) for weapon, order in first_too_many.items()]
        return spent

    def _load(self, turn: Turn, order: Fire, needed: int) -> None:
        kinds: list[Ammunition] = self.mech.loadout.bins.get(order.weapon, [])
        if order.ammunition:
            if self.mech.loadout.weapon_of(order.ammunition) is not order.weapon:
                return
            kinds = [order.ammunition] if order.ammunition in kinds else []
        found = 0
        for kind in kinds:
            if taken := min(needed - found, self.shots[kind.id]):
                found += taken
                self.shots[kind.id] -= taken
                turn.ammunition[kind.id] = self.shots[kind.id]
            if found == needed:
                return
        turn.dry.append((order, needed, found))


def most_shots(weapon: Fitting) -> int:
    return weapon.max_shots if isinstance(weapon, Weapon) else 1
