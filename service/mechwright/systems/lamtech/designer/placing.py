"""Which location each new part goes in."""

from collections.abc import Mapping
from typing import NamedTuple

from mechwright.core.search.linear import Program, Sum, Work, added, weighted
from mechwright.systems.lamtech.anatomy import LOCATIONS
from mechwright.systems.lamtech.catalog.entries import Fitting

# How much a player would rather not put it in each section, for a slot of it.
_DISLIKE = {
    "weapon": {"arm": 0, "side_torso": 0, "center_torso": 2, "head": 4, "leg": 8},
    "ammunition": {"side_torso": 0, "arm": 2, "leg": 2},
    "jump-jet": {"leg": 0, "side_torso": 2, "center_torso": 4},
}
# Each slot past one of these in a location costs one more, which spreads the parts out.
_CROWDING = (1, 2, 4, 6)
_LOST_ACTUATOR = 50
_WORK = 20_000


class Load(NamedTuple):
    """All that matters of a part in finding room for it."""

    slots: int
    places: tuple[str, ...]

    @property
    def most_in_one(self) -> int:
        return 24 // max(1, self.slots)


def share_out(program: Program, count: Sum, load: Load) -> dict[str, Sum]:
    """How many of `count` go in each place."""
    shares = {id_: program.unknown(load.most_in_one) for id_ in load.places}
    program.require(added(shares.values()) - count, 0, 0)
    return shares


class Placed(NamedTuple):
    counts: dict[tuple[Fitting, str], int]
    # For each arm, how many actuators give way.
    actuators_lost: dict[str, int]


def place(
    parts: Mapping[Fitting, tuple[int, Load]],
    room: Mapping[str, int],
    spare_actuators: Mapping[str, int],
    least_lost: int,
) -> Placed:
    """The search has shown that they fit. This finds the way that a player would choose."""
    program = Program()
    shares = {part: share_out(program, Sum(n), load) for part, (n, load) in parts.items()}
    lost = {arm: program.unknown(count) for arm, count in spare_actuators.items()}
    program.require(added(lost.values()), least_lost)
    dislike = [(_LOST_ACTUATOR, each) for each in lost.values()]
    for id_, free in room.items():
        here = [
            (part, parts[part][1].slots, each[id_]) for part, each in shares.items() if id_ in each
        ]
        used = weighted((slots, count) for _, slots, count in here)
        program.require(used - lost.get(id_, 0), most=free)
        for part, slots, count in here:
            by_section = next((_DISLIKE[each] for each in _DISLIKE if part.has(each)), {})
            dislike.append((slots * by_section.get(LOCATIONS[id_].section, 0), count))
        for limit in _CROWDING:
            dislike.append((1, over := program.unknown(24)))
            program.require(used - over, most=limit)
    values, _ = program.maximize(weighted(dislike) * -1, Work(_WORK), _WORK)
    assert values is not None
    counts = {(part, id_): n.count_in(values) for part in shares for id_, n in shares[part].items()}
    losses = {arm: each.count_in(values) for arm, each in lost.items()}
    return Placed({key: count for key, count in counts.items() if count}, losses)
