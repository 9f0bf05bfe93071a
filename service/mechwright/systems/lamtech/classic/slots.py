"""Rule 1: the critical table. What the design places goes first, then what may go anywhere."""

from typing import NamedTuple

from mechwright.core.results.model import Model, given, lazy, stat
from mechwright.systems.lamtech.anatomy import ENGINE, SIDE_TORSOS
from mechwright.systems.lamtech.classic.weights import Weights
from mechwright.systems.lamtech.loadout import CLASSIC, Loadout

_LAYOUT = (
    "LAMtech rule 1. Our ruling: parts go in by kind and id, and what may go anywhere fills "
    "the side torsos, the arms, the legs, the center torso and the head, in that order"
)

# The name of what is placed, and the slots that it takes.
Run = tuple[str, int]


class Column(Model, schema="CriticalColumn"):
    """One location's slots. It counts all that it is given, and lists what fits."""

    fixed: tuple[str | None, ...]
    runs: list[Run]
    capacity: int = given("the location's size")
    used: int = given("what is fixed, mounted or placed there")

    @stat("{capacity} − {used}")
    def free(self) -> int:
        """Below 0 if it is overfull."""
        return self.capacity - self.used

    @stat("the fixed parts, then the design's, then what may go anywhere")
    def slots(self) -> list[str | None]:
        """The name of what is in each slot, or null."""
        names: list[str | None] = []
        for name, slots in self.runs:
            names += [name] * min(slots, self.capacity)
        names += [None] * self.capacity
        fixed = [name or names.pop(0) for name in self.fixed] if None in self.fixed else self.fixed
        return [*fixed, *names][: self.capacity]


class Layout(NamedTuple):
    columns: dict[str, Column]
    # What found no room.
    unplaced: list[Run]


class CriticalTable(Model, source=CLASSIC):
    loadout: Loadout
    weights: Weights

    @lazy
    def layout(self) -> Layout:
        loadout, rules = self.loadout, self.loadout.rules
        runs = self._placed_by_the_design()
        fixed, capacity, free = {}, {}, {}
        for id_, location in loadout.body.locations.items():
            own = fixed[id_] = rules.fixed_slots[location.section] + loadout.actuators.get(id_, ())
            capacity[id_] = rules.capacity[location.section]
            free[id_] = capacity[id_] - len(own) + own.count(None)
            for _, slots in runs[id_]:
                free[id_] -= slots
        unplaced = self._place_the_rest(runs, free)
        columns = {
            id_: Column(fixed[id_], runs[id_], capacity[id_], capacity[id_] - free[id_])
            for id_ in runs
        }
        return Layout(columns, unplaced)

    def _placed_by_the_design(self) -> dict[str, list[Run]]:
        loadout = self.loadout
        runs: dict[str, list[Run]] = {id_: [] for id_ in loadout.body.locations}
        for id_ in SIDE_TORSOS if loadout.engine.side_slots else ():
            runs[id_].append((ENGINE, loadout.engine.side_slots))
        for id_ in loadout.body.lam_gear_locations if loadout.design.lam else ():
            runs[id_].append(("LAM Gear", loadout.lam_rules.gear_slots))
        for each in loadout.fitted:
            name = f"{each.part.name} (R)" if each.rear else each.part.name
            for id_, slots in each.places:
                if id_ in runs:
                    runs[id_].append((name, slots * each.number))
        return runs

    def _place_the_rest(self, runs: dict[str, list[Run]], free: dict[str, int]) -> list[Run]:
        """Only a heat sink needs several slots together, so with those first all fits that can."""
        loadout, unplaced = self.loadout, []
        order = (*SIDE_TORSOS, *loadout.body.arms, *loadout.body.legs, "center_torso", "head")
        for name, count, size in (
            (loadout.heat_sink.name, loadout.heat_sinks_in_slots, loadout.heat_sink.slots),
            (loadout.structure.name, loadout.structure.slots, 1),
            (loadout.armor.name, loadout.armor.slots, 1),
        ):
            for id_ in order if count else ():
                fitting = max(0, min(count, free[id_] // size))
                runs[id_].append((name, fitting * size))
                free[id_] -= fitting * size
                count -= fitting
            if count:
                unplaced.append((name, count * size))
        return unplaced

    @stat(source=_LAYOUT)
    def criticals(self) -> dict[str, Column]:
        """For each location that the chassis has."""
        return self.layout.columns

    @stat("{criticals.*.capacity}")
    def slots(self) -> int:
        return sum([column.capacity for column in self.criticals.values()])

    @stat("{slots} − {slots_used}")
    def slots_free(self) -> int:
        return self.slots - self.weights.slots_used
