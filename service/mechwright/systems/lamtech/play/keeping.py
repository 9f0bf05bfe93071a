"""Reading a unit from the state that a caller keeps, and writing it back."""

from collections.abc import Iterable, Iterator
from decimal import Decimal
from typing import Any

from mechwright.core.inputs.scalars import refusal
from mechwright.core.names import quoted, spellings
from mechwright.core.numbers import Exact, decimal_text
from mechwright.core.play.game import within
from mechwright.core.pointers import child
from mechwright.systems.lamtech.anatomy import REAR
from mechwright.systems.lamtech.house.lam import MODES
from mechwright.systems.lamtech.play.damage import empty_out, goes_with
from mechwright.systems.lamtech.play.machine import Machine, Piece
from mechwright.systems.lamtech.play.plan import Round
from mechwright.systems.lamtech.play.state import ById, Harm, LastRound, LocationState, Phase, State
from mechwright.systems.lamtech.play.unit import Unit

_MISMATCH = "state-mismatch"


def read_state(machine: Machine, state: State | None, role: str) -> Unit:
    if state is None:
        return Unit.fresh(machine, role)
    unit = _harmed(machine, state, role)
    unit.rounds, unit.disengaged = state.rounds, state.disengaged
    if state.last_round:
        _read_round(unit, state.last_round)
    if phase := state.phase:
        unit.start = _harmed(machine, phase.start, role)
        unit.began = unit.start.condition
        unit.attacked, unit.may_wake = phase.attacked, phase.may_wake
        unit.phase_damage, unit.piloting_rolls = phase.damage, phase.piloting_rolls
        unit.anti_missile_used = _chosen(machine, phase, "anti_missile_used")
    unit.give_orders(Round())
    if not (unit.start or unit.airborne or unit.destroyed_by):
        unit.prone |= unit.condition.topples
    return unit


def _harmed(machine: Machine, harm: Harm, role: str) -> Unit:
    unit = Unit.fresh(machine, role)
    if harm.mode != MODES[0] and not machine.mech.lam:
        raise refusal(_MISMATCH, "The design has no LAM gear.", f"{harm.at}/mode")
    unit.mode, unit.prone, unit.pilot_hits = harm.mode, harm.prone, harm.pilot_hits
    unit.conscious = harm.conscious and not unit.dead
    unit.jammed = _chosen(machine, harm, "jammed")
    for id_, left in (harm.locations or {}).items():
        _read_location(unit, id_, left)
    for bins, shots, at in _by_part(machine, harm, "shots_left"):
        if bins[0] not in unit.shots or len(shots) != len(bins):
            has = len(bins) if bins[0] in unit.shots else 0
            raise refusal(_MISMATCH, f"The design has {has} such bins, not {len(shots)}.", at)
        for index, (each, count) in enumerate(zip(bins, shots, strict=True)):
            within(count, unit.shots[each], f"{at}/{index}")
            unit.shots[each] = count
    # A state that was edited by hand need give only the cause, and not all that follows from it.
    gone = [
        each for id_, left in unit.structure.items() if not left for each in goes_with(unit, id_)
    ]
    unit.began = unit.condition = unit.condition.after(lost=tuple(gone))
    for id_ in gone:
        empty_out(unit, id_)
    unit.empty(unit.condition.broken)
    return unit


def _read_location(unit: Unit, id_: str, left: LocationState) -> None:
    machine = unit.machine
    if id_ not in machine.structure:
        detail = f"The design has no location {quoted(id_)}."
        raise refusal(_MISMATCH, detail, left.at, misspelt=(id_, spellings(machine.structure)))
    for key, facing in (("armor", id_), ("rear_armor", REAR.get(id_, ""))):
        if (points := getattr(left, key)) is not None:
            within(points, machine.armor.get(facing, 0), f"{left.at}/{key}")
            unit.armor.update({facing: points} if facing else {})
    if left.structure is not None:
        within(left.structure, machine.structure[id_], f"{left.at}/structure")
        unit.structure[id_] = left.structure
    for index, slot in enumerate(left.criticals):
        if slot > len(machine.cells[id_]) or not machine.cells[id_][slot - 1]:
            detail = f"Slot {slot} holds nothing that can be hit."
            raise refusal(_MISMATCH, detail, f"{left.at}/criticals/{index}")
        unit.condition = unit.condition.after(hit=(id_, slot - 1))
    if left.narc:
        unit.narced |= {id_}


def _read_round(unit: Unit, last: LastRound) -> None:
    played = Round(transform=unit.mode, move=last.move, gear_off=last.gear_off)
    unit.turn = unit.turn_of(played, last.mode_before or unit.mode)
    unit.turn.ran = last.ran
    unit.fired, unit.struck = _chosen(unit.machine, last, "fired"), last.struck


def _by_part(
    machine: Machine, shape: Harm | LastRound | Phase, key: str
) -> Iterator[tuple[list[Piece], tuple[int, ...], str]]:
    given: ById = getattr(shape, key) or {}
    for id_, figures in given.items():
        at = child(f"{shape.at}/{key}", id_)
        if id_ not in machine.by_id:
            detail = f"The design has no part {quoted(id_)}."
            raise refusal(_MISMATCH, detail, at, misspelt=(id_, spellings(machine.by_id)))
        yield machine.by_id[id_], figures, at


def _chosen(machine: Machine, shape: Harm | LastRound | Phase, key: str) -> frozenset[Piece]:
    chosen: list[Piece] = []
    for pieces, numbers, at in _by_part(machine, shape, key):
        if max(numbers, default=0) > len(pieces):
            raise refusal(_MISMATCH, f"The design has only {len(pieces)} of these.", at)
        chosen += [pieces[number - 1] for number in numbers]
    return frozenset(chosen)


def write_state(unit: Unit) -> dict[str, Any]:
    """Only what differs from a fresh mech, so that a state is small."""
    state = _harm(unit) | _given(rounds=unit.rounds, disengaged=unit.disengaged)
    if turn := unit.turn:
        state |= _given(
            last_round=_given(
                mode_before=turn.steps and turn.mode_before,
                move=turn.move and turn.round.move and turn.round.move.to_json(),
                ran=turn.ran,
                gear_off=turn.round.gear_off,
                fired=_numbers(unit.fired),
                struck=unit.struck,
            )
        )
    if unit.start:
        state["phase"] = {"start": _harm(unit.start)} | _given(
            attacked=unit.attacked,
            damage=_kept(unit.phase_damage),
            piloting_rolls=unit.piloting_rolls,
            anti_missile_used=_numbers(unit.anti_missile_used),
            may_wake=unit.may_wake,
        )
    return state


def _harm(unit: Unit) -> dict[str, Any]:
    machine = unit.machine
    used = dict.fromkeys(
        p.part.id for p, full in machine.full_shots.items() if unit.shots[p] < full
    )
    return _given(
        mode=unit.mode != MODES[0] and unit.mode,
        locations=_given(**{id_: _location(unit, id_) for id_ in machine.structure}),
        shots_left={id_: [unit.shots[each] for each in machine.by_id[id_]] for id_ in used},
        jammed=_numbers(unit.jammed),
        pilot_hits=unit.pilot_hits,
        prone=unit.prone,
    ) | ({} if unit.conscious else {"conscious": False})


def _location(unit: Unit, id_: str) -> dict[str, Any]:
    machine, changed = unit.machine, {}
    for key, facing in (("armor", id_), ("rear_armor", REAR.get(id_))):
        if facing and unit.armor[facing] < machine.armor[facing]:
            changed[key] = _kept(unit.armor[facing])
    if unit.structure[id_] < machine.structure[id_]:
        changed["structure"] = unit.structure[id_]
    return changed | _given(criticals=slots_hit(unit, id_), narc=id_ in unit.narced)


def slots_hit(unit: Unit, location: str) -> list[int]:
    return sorted([index + 1 for id_, index in unit.condition.hit if id_ == location])


def _numbers(pieces: Iterable[Piece]) -> dict[str, list[int]]:
    numbers: dict[str, list[int]] = {}
    for id_, number in sorted([(piece.part.id, piece.number) for piece in pieces]):
        numbers.setdefault(id_, []).append(number)
    return numbers


def _kept(points: Exact) -> int | Decimal:
    """A figure that the library's callers can send back as it is."""
    return int(points) if points.denominator == 1 else Decimal(decimal_text(points))


def _given(**values: Any) -> dict[str, Any]:
    return {key: value for key, value in values.items() if value}
