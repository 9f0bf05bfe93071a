"""Lorica's answer to each route of play."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import ClassVar

from mechwright.core import limits
from mechwright.core.inputs.shapes import Shape
from mechwright.core.play.duels import Duel, by_trials
from mechwright.core.play.game import Game, Odds, earliest
from mechwright.core.play.orders import Throws, Trials
from mechwright.core.play.table import OutOfWork, Table
from mechwright.core.results.sheet import Sheet
from mechwright.systems.lorica.mech import Mech
from mechwright.systems.lorica.play import actions, chances, duel
from mechwright.systems.lorica.play import orders as given
from mechwright.systems.lorica.play.unit import Status, Unit, notes_on, unit_of


class LoricaGame(Game[Unit]):
    unit_shape = given.Unit
    state_shape = given.State
    settings_shape = given.Settings
    orders: ClassVar[Mapping[str, type[Shape]]] = {
        "status": Throws,
        "odds": given.Volley,
        "attack": given.Attack,
        "damage": given.Damage,
        "duel": Trials,
    }
    status_model = Status

    def unit(self, model: Mech, given: given.Unit, settings: given.Settings, role: str) -> Unit:
        return unit_of(model, given, settings, role)

    def sheet(self, sheet: Sheet, unit: Unit) -> Sheet:
        shots, bonus = unit.shots_left(), unit.machine.attack_bonus
        attacks = [
            replace(
                each,
                attack_roll=each.attack_roll._replace(modifier=bonus),
                shots_left=shots.get(each.id),
            )
            for each in sheet.attacks
        ]
        (mode,) = sheet.modes
        now = {"attack_bonus": bonus, "action_interval": unit.machine.interval(unit.points)}
        return replace(sheet, attacks=attacks, modes=[replace(mode, figures=mode.figures | now)])

    def start(self, unit: Unit, table: Table) -> Unit:
        return actions.with_initiative(unit, table)

    def acts_next(self, attacker: Unit, target: Unit) -> list[str]:
        units = {unit.role: unit for unit in (attacker, target)}
        tied = earliest({role: unit.acts_at for role, unit in units.items()})
        return earliest({role: actions.precedence(units[role].machine) for role in tied})

    def odds(self, attacker: Unit, target: Unit, order: given.Volley, table: Table) -> Odds:
        return chances.odds(attacker, target, order, table)

    def attack(
        self, attacker: Unit, target: Unit, order: given.Attack, table: Table
    ) -> tuple[Unit, Unit]:
        action, _ = actions.declare(attacker, order)
        if order.more_to_come and target.points and not target.next_segment:
            target = target._replace(next_segment=attacker.acts_at)
        modifier = sum(each.value for each in order.modifiers)
        return actions.act(attacker, target, action, table, modifier)

    def damage(self, target: Unit, order: given.Damage, table: Table) -> Unit:
        direct = sum(hit.damage for hit in order.hits if not hit.missile)
        missiles = [hit.damage for hit in order.hits if hit.missile and hit.damage]
        return actions.struck(target, direct, missiles, table)

    def duel(self, sides: Sequence[Sequence[Unit]], order: Trials) -> Duel:
        units = [unit for side in sides for unit in side]
        if order.exact and len(units) == len(sides) and all(unit.points for unit in units):
            # Imported here because numpy takes longer to load than most commands take to run.
            from mechwright.systems.lorica.play.exact import exact_duel

            table = Table(work=(allowed := min(order.work, limits.EXACT_DUEL_WORK)))
            with suppress(OutOfWork):
                return exact_duel(units, table)
            order = order.but(work=max(order.work - allowed + table.work_left, order.work // 3))
        return by_trials(partial(duel.fight, sides), order, duel.DOCTRINE, notes_on(units))


GAME = LoricaGame()
