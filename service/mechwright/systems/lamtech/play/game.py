"""LAMtech's answer to each route of play."""

from collections.abc import Mapping, Sequence
from typing import Any, ClassVar, NamedTuple

from mechwright.core.inputs.shapes import Shape
from mechwright.core.play.duels import Duel, by_trials
from mechwright.core.play.game import Game, Odds, earliest
from mechwright.core.play.orders import Throws, Trials
from mechwright.core.play.table import Table
from mechwright.core.results.sheet import Sheet
from mechwright.systems.lamtech.mech import Mech
from mechwright.systems.lamtech.play import orders as given
from mechwright.systems.lamtech.play import steps
from mechwright.systems.lamtech.play.doctrine import DOCTRINE
from mechwright.systems.lamtech.play.duel import Arena
from mechwright.systems.lamtech.play.keeping import read_state, write_state
from mechwright.systems.lamtech.play.machine import Machine
from mechwright.systems.lamtech.play.notes import notes_on
from mechwright.systems.lamtech.play.odds import odds
from mechwright.systems.lamtech.play.plan import Round
from mechwright.systems.lamtech.play.sheet import in_play
from mechwright.systems.lamtech.play.state import State
from mechwright.systems.lamtech.play.status import Status, status_of
from mechwright.systems.lamtech.play.unit import Unit


class Kept(NamedTuple):
    """A unit between steps, which nothing changes."""

    unit: Unit

    def state(self) -> dict[str, Any]:
        return write_state(self.unit)

    def status(self) -> Status:
        return status_of(self.unit)


class LamtechGame(Game[Kept]):
    unit_shape = given.Unit
    state_shape = State
    settings_shape = given.Settings
    orders: ClassVar[Mapping[str, type[Shape]]] = {
        "status": Throws,
        "odds": given.Volley,
        "attack": given.Attack,
        "damage": given.Damage,
        "duel": Trials,
    }
    status_model = Status

    def unit(self, model: Mech, given: given.Unit, settings: given.Settings, role: str) -> Kept:
        unit = read_state(Machine(model, settings, given.pilot), given.state, role)
        unit.give_orders(
            Round(at=given.at, transform=given.transform, move=given.move, gear_off=given.gear_off)
        )
        return Kept(unit)

    def sheet(self, sheet: Sheet, unit: Kept) -> Sheet:
        return in_play(sheet, unit.unit)

    def acts_next(self, attacker: Kept, target: Kept) -> list[str]:
        return earliest({unit.role: unit.acts_at for (unit,) in (attacker, target)})

    def odds(self, attacker: Kept, target: Kept, order: given.Volley, table: Table) -> Odds:
        return odds(steps.declare(attacker.unit, target.unit, order), table)

    def attack(
        self, attacker: Kept, target: Kept, order: given.Attack, table: Table
    ) -> tuple[Kept, Kept]:
        fired, struck = steps.attack(attacker.unit, target.unit, order, table)
        return Kept(fired), Kept(struck)

    def damage(self, target: Kept, order: given.Damage, table: Table) -> Kept:
        return Kept(steps.damage(target.unit, order, table))

    def duel(self, sides: Sequence[Sequence[Kept]], order: Trials) -> Duel:
        forces = [[each.unit for each in side] for side in sides]
        return by_trials(Arena(forces).fight, order, DOCTRINE, notes_on(forces[0] + forces[1]))


GAME = LamtechGame()
