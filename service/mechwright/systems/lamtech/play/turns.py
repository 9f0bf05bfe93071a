"""One round's change of mode and move: the power that they take, and what they add to shots.

This works a round out, legal or not, and leaves the judging to the rules.
"""

from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from mechwright.core.numbers import Exact
from mechwright.core.results.model import lazy
from mechwright.systems.lamtech.house.lam import MODES
from mechwright.systems.lamtech.mech import Mech
from mechwright.systems.lamtech.play.plan import Fire, Round

if TYPE_CHECKING:  # `check` loads the rules of rounds, and need not load the rest of play
    from mechwright.systems.lamtech.play.condition import Condition

# Each with its reason.
Modifiers = list[tuple[str, int]]


@dataclass
class Turn:
    """One round, as it went."""

    mech: Mech
    round: Round
    # The mech as the round found it, and why it could do nothing, if it could not.
    condition: "Condition"
    wings: dict[str, Exact] | None
    prone: bool
    helpless: str | None
    was_airborne: bool
    mode_before: str
    mode: str
    # The kind of move in the round before, and in this one. None is standing still.
    move_before: str | None
    move: str | None
    hexes: int
    # What a ground move pays for: its hexes, turns, terrain and tries to stand.
    points: int
    ran: bool
    # The rest is for a plan of rounds, which fires with no target and no dice.
    weapon_power: int = 0
    # Why none of its weapons can fire.
    silenced: str | None = None
    # The first order that fires more of a weapon than there are: how many all fire, and it has.
    lacking: list[tuple[Fire, int, int]] = field(default_factory=list)
    # Each order that ran out, with the shots that it needed and those that it found.
    dry: list[tuple[Fire, int, int]] = field(default_factory=list)
    # The shots left of each kind of ammunition that it used.
    ammunition: dict[str, int] = field(default_factory=dict)

    @lazy
    def stands(self) -> bool:
        """Whether its move, which is over the ground, starts with getting up."""
        return self.round.move is not None and self.round.move.kind == "stand"

    @property
    def stands_only(self) -> bool:
        """One try, and no more, is open to any mech that can walk at all."""
        return self.stands and self.points == self.condition.machine.piloting.standing_points

    @property
    def power_spent(self) -> Exact:
        return self.power + self.weapon_power

    @lazy
    def steps(self) -> int:
        """Rule 15. Our ruling: between Battloid and Plane there are two."""
        return abs(MODES.index(self.mode) - MODES.index(self.mode_before))

    @lazy
    def airborne(self) -> bool:
        return self.mode != MODES[0] and self.move is not None and self.move != "ground"

    @lazy
    def transform_power(self) -> Exact:
        return self.steps * self.mech.lam.transform_power if self.mech.lam else 0

    @lazy
    def move_power(self) -> Exact:
        movement, lam = self.mech.movement, self.mech.lam
        if self.move == "ground":
            return movement.ground_power(self.points)
        if self.move == "jump":
            cost = movement.glide_power if self.mode == "guardian" else movement.jump_power
            return cost(self.hexes)
        return lam.modes.plane.flight_power if lam and self.move else 0

    @lazy
    def power(self) -> Exact:
        return self.transform_power + self.move_power + self.gear_power

    @lazy
    def gear_on(self) -> bool:
        """Our ruling: powered gear is on if the move leaves enough for it, before any weapon."""
        left = self.condition.power - self.transform_power - self.move_power
        return not self.round.gear_off and self.condition.gear_power <= max(0, left)

    @property
    def gear_power(self) -> int:
        return self.condition.gear_power if self.gear_on else 0

    @lazy
    def own_modifiers(self) -> Modifiers:
        """What is added to its own shots."""
        combat, lam = self.mech.loadout.combat, self.mech.lam
        modifiers = []
        if self.move == "ground":
            gait = ("attacker ran", combat.ran) if self.ran else ("attacker walked", combat.walked)
            modifiers.append(gait)
        elif self.move in ("jump", "boost"):
            modifiers.append(("attacker jumped", combat.jumped))
        if lam:
            modifiers.append(
                (f"attacker is a {self.mode}", lam.modes.named(self.mode).attack_modifier)
            )
        return modifiers

    @lazy
    def foe_modifiers(self) -> Modifiers:
        """What is added to shots at it."""
        combat, lam = self.mech.loadout.combat, self.mech.lam
        modifiers = [("target moved", combat.target_modifier(self.hexes))]
        if self.move in ("jump", "boost"):
            modifiers.append(("target jumped", combat.target_jumped))
        if lam:
            modifiers.append(
                (f"target is a {self.mode}", lam.modes.named(self.mode).target_modifier)
            )
        return modifiers

    @lazy
    def attack_modifier(self) -> int:
        return sum([value for _, value in self.own_modifiers])

    @lazy
    def target_modifier(self) -> int:
        return sum([value for _, value in self.foe_modifiers])
