"""GURPS's answer to the routes of play: the bookkeeping of damage that the table has rolled."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any, ClassVar, NamedTuple

from mechwright.core.inputs.shapes import Shape
from mechwright.core.play.game import Game
from mechwright.core.play.orders import Throws
from mechwright.core.play.table import Table
from mechwright.core.results.sheet import Attack, Figure, Sheet
from mechwright.core.results.stat_paths import number_at
from mechwright.systems.gurps.combining.combiner import Combiner
from mechwright.systems.gurps.machine import Machine
from mechwright.systems.gurps.machines import of
from mechwright.systems.gurps.play import orders as given
from mechwright.systems.gurps.play.hits import struck
from mechwright.systems.gurps.play.remains import share_left
from mechwright.systems.gurps.play.status import Status, status_of
from mechwright.systems.gurps.play.unit import Anatomy, Unit, unit_of
from mechwright.systems.gurps.presentation import tokens


class Kept(NamedTuple):
    unit: Unit

    def state(self) -> dict[str, Any]:
        return self.unit.state()

    def status(self) -> Status:
        return status_of(self.unit)


class GurpsGame(Game[Kept]):
    unit_shape = given.Unit
    state_shape = given.State
    settings_shape = given.Settings
    orders: ClassVar[Mapping[str, type[Shape]]] = {"status": Throws, "damage": given.Damage}
    status_model = Status
    lacking = (
        "Its combat rules are not known to us. Roll at the table, and send the result to "
        "/v1/play/damage."
    )

    def unit(
        self, model: Machine | Combiner, given_: given.Unit, settings: given.Settings, role: str
    ) -> Kept:
        return Kept(unit_of(Anatomy(model, settings), given_.state or given.State(), role))

    def damage(self, target: Kept, order: given.Damage, table: Table) -> Kept:
        return Kept(struck(target.unit, order.hits, table))

    def sheet(self, sheet: Sheet, unit: Kept) -> Sheet:
        anatomy, status = unit.unit.anatomy, unit.status()

        limp = _limp_arms(anatomy.model, status)

        def figure(each: Figure) -> Figure:
            # A way of moving that it has lost is null in its status.
            moves = "modes" in (each.stat or "").split(".")
            return replace(each, damaged=0) if moves and not number_at(status, each.stat) else each

        def attack(each: Attack) -> Attack:
            if not (site := anatomy.names.find(each.location)):
                return replace(each, lost=each.count) if each.location in limp else each
            left = each.count * share_left(unit.unit, site.section) // 1
            return replace(each, lost=each.count - left)

        modes = tokens.modes(anatomy.model, status)
        return replace(
            sheet,
            figures=[figure(each) for each in sheet.figures],
            attacks=[attack(each) for each in sheet.attacks],
            modes=modes,
        )


def _limp_arms(model: Machine | Combiner, status: Status) -> set[str]:
    """Those of its combinations that nothing moves any more."""
    combinations = model.combinations if isinstance(model, Combiner) else {}
    return {
        of(name, arm)
        for name, now in (status.combinations or {}).items()
        for mode, whole in combinations[name].modes.items()
        for arm in whole.arms
        if arm not in now.modes[mode].arms
    }


GAME = GurpsGame()
