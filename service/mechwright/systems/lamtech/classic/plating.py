"""Spreading armor over a mech as a player would."""

from mechwright.core.numbers import Fraction
from mechwright.systems.lamtech.anatomy import REAR, SIDE_TORSOS
from mechwright.systems.lamtech.classic.armor import Protection

# A torso's rear is given this share of its armor.
_REAR_SHARE = Fraction(1, 4)
# One hit on the head can end the fight, so it fills this many times as fast.
_HEAD_FIRST = 2


def spread_armor(protection: Protection, total: int) -> dict[str, int]:
    """The keys of `armor`, with points added to the thinnest places until there are `total`."""
    sections = protection.locations
    front = {id_: each.armor for id_, each in sections.items()}
    rear = {id_: each.rear_armor or 0 for id_, each in sections.items() if id_ in REAR}

    def has(id_: str) -> int:
        return front[id_] + rear.get(id_, 0)

    def fullness(id_: str) -> Fraction:
        return Fraction(has(id_), sections[id_].max_armor * (_HEAD_FIRST if id_ == "head" else 1))

    for _ in range(min(total, protection.max_armor_points) - protection.armor_points):
        # A LAM's wings are the rear of its side torsos, so it gets those before all else.
        wings = [id_ for id_ in SIDE_TORSOS if protection.loadout.design.lam and not rear[id_]]
        open_ = [id_ for id_ in wings or sections if has(id_) < sections[id_].max_armor]
        if not open_:
            break
        id_ = min(open_, key=fullness)
        behind = id_ in rear and (wings or rear[id_] + 1 <= (has(id_) + 2) * _REAR_SHARE)
        (rear if behind else front)[id_] += 1
    return front | {REAR[id_]: points for id_, points in rear.items()}
