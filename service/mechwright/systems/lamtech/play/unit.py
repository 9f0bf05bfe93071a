"""A mech in a fight. A step works on its own copy, so the unit that it is given never changes."""

from collections.abc import Iterable
from copy import copy
from dataclasses import dataclass, field
from typing import Self

from mechwright.core.numbers import Exact
from mechwright.systems.lamtech.anatomy import REAR
from mechwright.systems.lamtech.catalog.entries import Ammunition, Fitting, Weapon
from mechwright.systems.lamtech.house.lam import MODES
from mechwright.systems.lamtech.play.condition import Condition
from mechwright.systems.lamtech.play.machine import Machine, Piece
from mechwright.systems.lamtech.play.plan import Round
from mechwright.systems.lamtech.play.state import Move
from mechwright.systems.lamtech.play.turns import Turn

WINGS = {"left": REAR["left_torso"], "right": REAR["right_torso"]}
_NONE: frozenset[Piece] = frozenset()
_NO_ORDERS = Round()


@dataclass(slots=True, eq=False)
class Unit:
    machine: Machine
    role: str
    # What is left: of armor by facing, of structure by location, and of shots by bin.
    armor: dict[str, Exact]
    structure: dict[str, int]
    shots: dict[Piece, int]
    condition: Condition
    # Its condition as the phase began.
    began: Condition
    mode: str = MODES[0]
    jammed: frozenset[Piece] = _NONE
    narced: frozenset[str] = frozenset()
    pilot_hits: int = 0
    conscious: bool = True
    prone: bool = False
    disengaged: bool = False
    # Whether an explosion is what destroyed it. Only a duel asks.
    blew_up: bool = False

    rounds: int = 0
    # What the request says that it does in this round.
    orders: Round = _NO_ORDERS
    # The move that counts in this phase. For a target, that may be one that it has yet to make.
    motion: Turn = field(init=False)
    # Its latest round.
    turn: Turn | None = None
    fired: frozenset[Piece] = _NONE
    struck: bool = False

    # The whole unit as the phase began, if that was in an earlier request.
    start: Self | None = None
    attacked: bool = False
    phase_damage: Exact = 0
    piloting_rolls: int = 0
    anti_missile_used: frozenset[Piece] = _NONE
    may_wake: bool = False

    @classmethod
    def fresh(cls, machine: Machine, role: str) -> Self:
        whole = Condition(machine, frozenset(), frozenset())
        armor: dict[str, Exact] = {**machine.armor}
        unit = cls(
            machine, role, armor, {**machine.structure}, {**machine.full_shots}, whole, whole
        )
        unit.give_orders(_NO_ORDERS)
        return unit

    def copy(self) -> Self:
        unit = copy(self)
        unit.armor, unit.structure, unit.shots = {**self.armor}, {**self.structure}, {**self.shots}
        return unit

    def as_phase_began(self) -> Self:
        """A copy, without the damage of this phase. Attacks are made by, and aimed at, that."""
        unit = self.copy()
        if start := self.start:
            unit.armor, unit.structure = {**start.armor}, {**start.structure}
            unit.condition, unit.narced = start.condition, start.narced
            unit.pilot_hits, unit.conscious = start.pilot_hits, start.conscious
            unit.shots |= {b: start.shots[b] for b in self.shots if b in self.condition.broken}
        return unit

    def give_orders(self, orders: Round) -> None:
        """With none it stands still, unless it is in the air, or has moved in this phase."""
        self.orders = orders
        if self.turn and (self.attacked or (self.turn.airborne and not self.has_orders)):
            self.motion = self.turn
        else:
            self.motion = self.turn_of(orders)

    def turn_of(self, round_: Round, mode_before: str | None = None) -> Turn:
        """How a round would go, from where the mech now is."""
        mech, before = self.machine.mech, mode_before or self.mode
        kind, hexes, points = self._extent(round_.move) if round_.move else (None, 0, 0)
        return Turn(
            mech=mech,
            round=round_,
            condition=self.condition,
            wings=self.wings,
            prone=self.prone,
            helpless=None if self.disengaged else self.helpless,
            was_airborne=self.turn is not None and self.turn.airborne,
            mode_before=before,
            mode=(round_.transform or before) if mech.lam else before,
            move_before=self.turn.move if self.turn else None,
            move=kind,
            hexes=hexes,
            points=points,
            ran=kind == "ground" and points > self.condition.walk,
        )

    def _extent(self, move: Move) -> tuple[str | None, int, int]:
        """A move's kind, its hexes and its movement points."""
        lam, hexes = self.machine.mech.lam, move.hexes or 0
        if move.kind not in ("ground", "stand"):
            if move.hexes is None and lam:
                hexes = lam.boost_height if move.kind == "boost" else lam.modes.plane.min_speed
            return move.kind, hexes, hexes
        points = hexes + move.extra_points
        if move.kind == "stand":
            points += move.tries * self.machine.piloting.standing_points
        return "ground" if points else None, hexes, points

    def forget_phase(self) -> None:
        self.start, self.began, self.anti_missile_used = None, self.condition, _NONE
        self.attacked = self.may_wake = False
        self.phase_damage = self.piloting_rolls = 0

    @property
    def has_orders(self) -> bool:
        return bool(self.orders.move or self.orders.transform or self.orders.gear_off)

    @property
    def name(self) -> str:
        return self.machine.mech.design.name

    @property
    def dead(self) -> bool:
        """Whether its pilot is."""
        return self.pilot_hits > len(self.machine.criticals.consciousness)

    @property
    def destroyed_by(self) -> str | None:
        return self.condition.wreck or ("pilot" if self.pilot_hits and self.dead else None)

    @property
    def helpless(self) -> str | None:
        """Why it can do nothing at all."""
        if self.destroyed_by:
            return "The mech is destroyed."
        if self.disengaged:
            return "The mech has left the battle."
        return None if self.conscious else "The pilot is unconscious."

    @property
    def power_left(self) -> Exact:
        weapons = sum([gun.part.power for gun in self.fired if isinstance(gun.part, Weapon)])
        return self.condition.power - self.motion.power - weapons

    @property
    def is_stealthy(self) -> bool:
        has_armor = self.machine.stealth_power is not None
        return has_armor and self.condition.has_ecm and self.motion.gear_on

    @property
    def immobile(self) -> bool:
        return not self.conscious or self.condition.limbless

    @property
    def airborne(self) -> bool:
        return self.motion.airborne

    @property
    def wings(self) -> dict[str, Exact] | None:
        lam = self.machine.mech.lam
        return {side: self.armor[facing] for side, facing in WINGS.items()} if lam else None

    @property
    def acts_at(self) -> int | None:
        """Attacks are simultaneous, so a mech that is destroyed in a phase still has its own."""
        acting = self.start if self.start and not self.attacked else self
        return None if acting.destroyed_by or self.disengaged else self.rounds + 1

    def ammunition_left(self) -> dict[str, int]:
        return {each.id: self.stock(each.part) for each in self.machine.mech.armament.ammunition}

    def stock(self, ammunition: Ammunition) -> int:
        return sum([self.shots[each] for each in self.machine.by_id.get(ammunition.id, ())])

    def loads(self, weapon: Fitting) -> list[Ammunition]:
        """The kinds of ammunition that it has left for a weapon, the plainest first."""
        return [kind for kind in self.machine.loadout.bins.get(weapon, ()) if self.stock(kind)]

    def empty(self, pieces: Iterable[Piece]) -> int:
        """Empties the bins among these. It says how many shots they had."""
        lost = {each: self.shots[each] for each in pieces if each in self.shots}
        self.shots.update(dict.fromkeys(lost, 0))
        return sum(lost.values())

    def draw(self, ammunition: Ammunition, shots: int, first: Piece | None = None) -> int:
        """Takes up to `shots`, from its bins in slot order. It says how many it took."""
        bins, wanted = self.machine.by_id.get(ammunition.id, []), shots
        for each in [first, *bins] if first else bins:
            if (left := self.shots[each]) >= wanted:
                self.shots[each] = left - wanted
                return shots
            self.shots[each] = 0
            wanted -= left
        return shots - wanted
