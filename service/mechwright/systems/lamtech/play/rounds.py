"""Checks a plan of rounds for one design. With no dice, every move goes as it is planned.

An illegal round still happens as it is written, so that one mistake gives one finding.
"""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from mechwright.core.evaluation import common_rules
from mechwright.core.evaluation.report import Report
from mechwright.core.inputs.shapes import refusals_as_problem
from mechwright.core.results.findings import Finding, Fix, by_severity, is_valid
from mechwright.systems.lamtech.catalog.entries import Weapon
from mechwright.systems.lamtech.play.keeping import read_state, write_state
from mechwright.systems.lamtech.play.machine import Machine, Piece
from mechwright.systems.lamtech.play.orders import Settings
from mechwright.systems.lamtech.play.piloting import begin_round
from mechwright.systems.lamtech.play.plan import Fire, Plan, Round, most_shots
from mechwright.systems.lamtech.play.round_rules import late_rules, rules, start_rules
from mechwright.systems.lamtech.play.shots import cannot_fire, out_of_use
from mechwright.systems.lamtech.play.turns import Turn
from mechwright.systems.lamtech.play.unit import WINGS, Unit

DESIGN = "/design"


def check_rounds(report: Report, plan: Plan, *, waivers: bool) -> dict[str, Any]:
    """`report` is the design's, made with its waivers off: here they also cover the rounds."""
    mech = report.model
    with refusals_as_problem():
        unit = read_state(Machine(mech, Settings(), None), plan.state, "unit")
    if mech.lam and plan.gives("start_mode"):
        unit.mode = plan.start_mode
    waive = report.loaded.envelope.waive if waivers else ()
    at_start = start_rules.check((mech, plan))
    played = [(turn, rules.check(turn)) for turn in (_play(unit, each) for each in plan.rounds)]

    def found() -> list[Finding]:
        return [*at_start, *(finding for _, findings in played for finding in findings)]

    # Whether it gets away depends on the waivers, and the rounds after that have more to waive.
    common_rules.waive(found(), waive)
    for turn, findings in played:
        if unit.disengaged:
            findings += late_rules.check(turn)
        unit.disengaged |= turn.move == "disengage" and is_valid(findings)
    unused = common_rules.waive([*report.findings, *found()], waive)
    everything = [*map(_under_design, [*report.findings, *unused]), *found()]
    return {
        **report.header(),
        "valid": is_valid(everything),
        "disengaged": unit.disengaged,
        "rounds": [_round(turn, findings) for turn, findings in played],
        "ammunition_left": unit.ammunition_left(),
        "state": write_state(unit),
        "findings": [finding.to_json() for finding in by_severity(everything)],
    }


def _play(unit: Unit, round_: Round) -> Turn:
    if unit.wings and round_.wing_damage:
        for side, facing in WINGS.items():
            unit.armor[facing] = max(0, unit.armor[facing] - getattr(round_.wing_damage, side))
    unit.forget_phase()
    turn = unit.turn_of(round_)
    begin_round(unit, turn)
    turn.silenced = cannot_fire(unit)
    by_id: dict[str, list[Fire]] = {}
    able = {order.weapon.id: _able(unit, order.weapon.id) for order in round_.fire}
    first_too_many: dict[str, Fire] = {}
    for order in round_.fire:
        weapon = order.weapon
        before = sum([each.count for each in by_id.get(weapon.id, ())])
        by_id.setdefault(weapon.id, []).append(order)
        # What the mech lacks uses neither power nor ammunition.
        fired = able[weapon.id][before : before + order.count]
        if len(fired) < order.count:
            first_too_many.setdefault(weapon.id, order)
        if isinstance(weapon, Weapon):
            turn.weapon_power += len(fired) * weapon.power
            unit.fired = unit.fired.union(fired)
            unit.jammed = unit.jammed.union([gun for gun in fired if "one-shot" in gun.traits])
        if fired and weapon.needs_ammunition:
            _load(unit, turn, order, len(fired) * min(order.shots, most_shots(weapon)))
    turn.lacking = [
        (order, sum([each.count for each in by_id[id_]]), len(able[id_]))
        for id_, order in first_too_many.items()
    ]
    return turn


def _able(unit: Unit, id_: str) -> list[Piece]:
    """Those of a part that the mech can fire."""
    pieces = unit.machine.by_id.get(id_, [])
    if pieces and pieces[0].part.kind == "equipment":
        fires = pieces[0].part.needs_ammunition or pieces[0].traits & {"designator", "anti-missile"}
        pieces = pieces if fires else []
    return [piece for piece in pieces if not out_of_use(unit, piece)]


def _load(unit: Unit, turn: Turn, order: Fire, needed: int) -> None:
    if order.ammunition and not unit.machine.loadout.fires(order.weapon, order.ammunition):
        return
    found = 0
    for kind in [order.ammunition] if order.ammunition else unit.loads(order.weapon):
        if taken := unit.draw(kind, needed - found):
            found += taken
            turn.ammunition[kind.id] = unit.stock(kind)
    if found < needed:
        turn.dry.append((order, needed, found))


def _round(turn: Turn, findings: Sequence[Finding]) -> dict[str, Any]:
    return {
        "valid": is_valid(findings),
        "mode": turn.mode,
        "hexes": turn.hexes,
        "transform_power": turn.transform_power,
        "move_power": turn.move_power,
        "gear_power": turn.gear_power,
        "weapon_power": turn.weapon_power,
        "power_spent": turn.power_spent,
        "power_left": turn.condition.power - turn.power_spent,
        "attack_modifier": turn.attack_modifier,
        "target_modifier": turn.target_modifier,
        "wings": turn.wings,
        "ammunition_left": turn.ammunition,
        "findings": [finding.to_json() for finding in by_severity(findings)],
    }


def _under_design(finding: Finding) -> Finding:
    fix = finding.fix
    if fix:
        fix = Fix(fix.description, [each | {"path": DESIGN + each["path"]} for each in fix.patch])
    return replace(finding, pointer=DESIGN + finding.pointer, remedy=fix)
