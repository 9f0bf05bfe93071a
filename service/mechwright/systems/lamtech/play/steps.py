"""The steps of play. Each works on copies, and leaves the units that it is given as they were."""

from mechwright.core.inputs.scalars import refusal
from mechwright.core.names import one_line
from mechwright.core.play.table import Table
from mechwright.systems.lamtech.play import orders
from mechwright.systems.lamtech.play.damage import hit, locate
from mechwright.systems.lamtech.play.declaring import Declaration
from mechwright.systems.lamtech.play.firing import resolve, unjam
from mechwright.systems.lamtech.play.piloting import begin_round, end_phase, is_risky, make_move
from mechwright.systems.lamtech.play.plan import Round
from mechwright.systems.lamtech.play.round_rules import rules
from mechwright.systems.lamtech.play.shots import is_covered
from mechwright.systems.lamtech.play.turns import Turn
from mechwright.systems.lamtech.play.unit import Unit


def declare(attacker: Unit, target: Unit, order: orders.Volley) -> Declaration:
    """The attacks that a request asks for, if the attacker's move goes as it is ordered.

    It refuses a move, or an attack that the caller named, if the rules bar it.
    """
    attacker, target = attacker.as_phase_began(), target.as_phase_began()
    if attacker.destroyed_by or attacker.disengaged:
        raise refusal("barred-attack", attacker.helpless or "", "/attacker")
    if turn := _new_turn(attacker, order):
        begin_round(attacker, turn)
    else:
        attacker.motion = attacker.turn = attacker.turn or attacker.motion
    if order.same_round and target.turn and target.rounds == attacker.rounds:
        target.motion = target.turn  # as it went, which a fall may have changed
    target.mode = target.motion.mode
    declared = Declaration(attacker, target, order)
    if order.range == 0:
        raise refusal("out-of-range", "Adjacent mechs are at range 1.", "/range")
    if order.range is None and order.fire != () and not declared.physical:
        raise refusal("missing-key", '"range" is required, in hexes.', "/range")
    for bar in declared.as_ordered().bars:
        if bar.at:
            raise refusal("barred-attack", f"{one_line(bar.name)}: {bar.reason}", bar.at)
    return declared


def _new_turn(attacker: Unit, order: orders.Volley) -> Turn | None:
    """None if it goes on with its latest round."""
    if order.same_round or attacker.attacked:
        return None
    turn = attacker.turn_of(attacker.orders)
    if attacker.conscious or turn.move or turn.steps:
        for finding in rules.check(turn):
            if finding.counts_as_error:
                raise refusal("barred-move", finding.message, finding.pointer)
    return turn


def attack(attacker: Unit, target: Unit, order: orders.Attack, table: Table) -> tuple[Unit, Unit]:
    if order.unjam and order.fire:
        raise refusal("barred-attack", "A mech that clears a jam does not fire.", "/fire")
    volley = order.but(fire=()) if order.unjam else order
    declared = declare(attacker, target, volley)
    is_new_round, turn = declared.attacker.rounds > attacker.rounds, declared.attacker.motion
    attacker, target = attacker.copy(), target.copy()
    target.motion = declared.target.motion
    if is_new_round:
        make_move(attacker, table, turn)
        if turn.stands or is_risky(turn):
            declared = Declaration(attacker.as_phase_began(), declared.target, volley).as_ordered()
    else:
        attacker.motion = attacker.turn = turn
    if order.more_to_come:
        _hold_open(attacker, target)
    if order.unjam and not declared.attacker.helpless:
        unjam(attacker, table)
    _fire(attacker, target, declared, table)
    _finish(target, table, order, falls=False)
    _finish(attacker, table, order.but(levels=None), falls=False)
    return attacker, target


def _fire(attacker: Unit, target: Unit, declared: Declaration, table: Table) -> None:
    order = declared.order
    for bar in declared.bars:
        if bar.at:  # a fall has barred it since
            sentence = "{name}'s {0} is not used. {1}"
            table.tell(attacker, "hold", sentence, bar.name, bar.reason, id=bar.id)
    if not declared.shots and not any(bar.at for bar in declared.bars):
        first = [f"{bar.name}: {bar.reason}" for bar in declared.bars[:1]]
        why = declared.attacker.helpless or (first and (declared.general_bar() or first[0]))
        table.tell(attacker, "hold", "{name} makes no attack." + (" {0}" if why else ""), why)
    attacker.attacked |= bool(declared.shots) or attacker.start is not None
    attacker.struck |= declared.physical and bool(declared.shots)
    if not declared.physical:
        attacker.fired = attacker.fired.union([shot.piece for shot in declared.shots if shot.piece])
    covered = is_covered(declared.target, order)
    for shot in declared.shots:
        resolve(attacker, target, table, shot, declared.base, order.side, covered)


def damage(target: Unit, order: orders.Damage, table: Table) -> Unit:
    target = target.copy()
    if order.more_to_come:
        if order.fall:
            raise refusal("invalid-value", "A fall comes as the phase ends.", "/fall")
        _hold_open(target)
    for each in order.hits:
        if each.location is None:
            location, through_armor = locate(target, table, each.side, each.table)
        elif each.location in target.structure:
            location, through_armor = each.location, False
        else:
            detail = f"The design has no {each.location.replace('_', ' ')}."
            raise refusal("unknown-choice", detail, f"{each.at}/location")
        kind = each.kind or (None if each.table == "weapon" else "physical")
        hit(target, table, each.damage, location, each.side, kind, through_armor)
        target.piloting_rolls += each.table == orders.KICK
    _finish(target, table, order, falls=order.fall)
    return target


def _hold_open(*units: Unit) -> None:
    for unit in units:
        unit.start = unit.start or unit.copy()


def _finish(unit: Unit, table: Table, order: orders.Phased, *, falls: bool) -> None:
    if not order.more_to_come:
        end_phase(unit, table, order.levels, falls)
    unit.give_orders(Round())
