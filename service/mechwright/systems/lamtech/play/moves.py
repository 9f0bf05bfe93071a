"""The moves that a mech can make in its next round."""

from collections.abc import Iterator

from mechwright.systems.lamtech.house.lam import MODES
from mechwright.systems.lamtech.play.plan import Round
from mechwright.systems.lamtech.play.round_rules import rules
from mechwright.systems.lamtech.play.state import Move
from mechwright.systems.lamtech.play.turns import Turn
from mechwright.systems.lamtech.play.unit import Unit

STAY = Round(move=Move(kind="ground", hexes=0))


def legal_turns(unit: Unit) -> list[Turn]:
    """Of each kind of move: its longest, and each length that makes the mech harder to hit."""
    turns = (unit.turn_of(round_) for round_ in (STAY, *_candidates(unit)))
    legal = [turn for turn in turns if not any(each.counts_as_error for each in rules.check(turn))]
    return legal or [unit.turn_of(STAY)]


def _candidates(unit: Unit) -> Iterator[Round]:
    condition, lam = unit.condition, unit.machine.mech.lam
    harder = unit.machine.loadout.combat.target_hexes

    def of(kind: str, *lengths: int) -> Iterator[Round]:
        for hexes in sorted({*lengths, *(each for each in harder if each < max(lengths))}):
            if hexes or unit.mode == "guardian":
                yield Round(move=Move(kind=kind, hexes=hexes))

    if unit.prone:
        yield Round(move=Move(kind="stand"))
    elif not lam or unit.mode == "battloid":
        yield from of("ground", condition.walk, condition.max_speed)
        yield from of("jump", condition.jump)
    elif unit.mode == "guardian":
        yield from of("jump", 0, lam.modes.guardian.glide, lam.modes.guardian.max_speed)
    else:
        yield from of("fly", lam.modes.plane.min_speed, lam.modes.plane.max_speed)
        yield Round(move=Move(kind="disengage"))
    if lam:
        yield from (Round(transform=mode, move=STAY.move) for mode in MODES if mode != unit.mode)
        yield Round(transform="guardian", move=Move(kind="boost"))
        if unit.mode == "guardian":
            yield Round(transform="plane", move=Move(kind="fly", hexes=lam.modes.plane.min_speed))
            yield Round(transform="plane", move=Move(kind="disengage"))
