"""Rule 1: the critical table. What the design places goes first, then what may go anywhere."""

from mechwright.core.results.worksheet import OTHERS, Worksheet
from mechwright.systems.lamtech.anatomy import ENGINE, SIDE_TORSOS
from mechwright.systems.lamtech.catalog.tables import LamRules
from mechwright.systems.lamtech.classic.construction import CLASSIC, heat_sinks_in_slots
from mechwright.systems.lamtech.mech import Mech

LAM_GEAR_NAME = "LAM Gear"
_LAYOUT = (
    "LAMtech rule 1. Our ruling: parts go in by kind and id, and what may go anywhere fills "
    "the side torsos, the arms, the legs, the center torso and the head, in that order"
)
_CRITICALS = {
    "used": "what is fixed, mounted or placed there",
    "free": "{capacity} − {used}",
    "capacity": "the location's size",
    OTHERS: "the fixed parts, then the design's, then what may go anywhere",
}


class _Column:
    """One location's slots. It counts all that it is given, and lists what fits."""

    __slots__ = ("capacity", "fixed", "names", "used")

    def __init__(self, capacity: int, fixed: tuple[str | None, ...]) -> None:
        self.capacity = capacity
        self.fixed = fixed
        self.used = len(fixed) - fixed.count(None)
        self.names: list[str] = []

    def take(self, name: str, slots: int) -> None:
        self.names += [name] * min(slots, self.capacity - self.used)
        self.used += slots

    def listing(self) -> list[str | None]:
        if None in self.fixed:
            names = iter(self.names)
            return [name or next(names, None) for name in self.fixed]
        return [*self.fixed, *self.names, *[None] * (self.capacity - self.used)]


def lay_out(mech: Mech, work: Worksheet) -> None:
    columns = {
        id_: _Column(location.slots, location.fixed + mech.actuators.get(id_, ()))
        for id_, location in mech.chassis.locations.items()
    }
    for torso in SIDE_TORSOS:
        columns[torso].take(ENGINE, mech.engine.side_slots)
    if mech.design.lam:
        for id_ in mech.chassis.lam_gear_locations:
            columns[id_].take(LAM_GEAR_NAME, mech.parts.get_noted("lam", LamRules).gear_slots)
    for each in mech.fitted:
        name = f"{each.part.name} (R)" if each.rear else each.part.name
        for id_, slots in each.places:
            if id_ in columns:
                columns[id_].take(name, slots * each.number)
    _place_the_rest(mech, columns)

    table = {
        id_: {
            "capacity": column.capacity,
            "used": column.used,
            "free": column.capacity - column.used,
            "slots": column.listing(),
        }
        for id_, column in columns.items()
    }
    work.put("criticals", table, _CRITICALS, _LAYOUT)
    capacity = sum([column.capacity for column in columns.values()])
    work.put("slots", capacity, "{criticals.*.capacity}", CLASSIC)
    work.put("slots_free", capacity - mech.stats["slots_used"], "{slots} − {slots_used}", CLASSIC)


def _place_the_rest(mech: Mech, columns: dict[str, _Column]) -> None:
    """Only a heat sink can need several slots together, so with those first all fits that can."""
    order = (*SIDE_TORSOS, *mech.chassis.arms, *mech.chassis.legs, "center_torso", "head")
    for name, count, size in (
        (mech.heat_sink.name, heat_sinks_in_slots(mech), mech.heat_sink.slots),
        (mech.structure.name, mech.structure.slots, 1),
        (mech.armor.name, mech.armor.slots, 1),
    ):
        for id_ in order:
            if not count:
                break
            column = columns[id_]
            fitting = max(0, min(count, (column.capacity - column.used) // size))
            column.take(name, fitting * size)
            count -= fitting
        if count:
            mech.unplaced.append((name, count * size))
