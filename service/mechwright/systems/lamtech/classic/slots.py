"""Rule 1: the critical table."""

from mechwright.core.results.model import Model, given, lazy, stat
from mechwright.systems.lamtech.classic.layout import Layout, Slot
from mechwright.systems.lamtech.classic.links import Links
from mechwright.systems.lamtech.classic.weights import Weights
from mechwright.systems.lamtech.frame import CLASSIC
from mechwright.systems.lamtech.loadout import Loadout

LAYOUT = (
    "LAMtech rule 1. Our ruling: parts go in by kind and id, and what may go anywhere fills "
    "the side torsos, the arms, the legs, the center torso and the head, in that order"
)


class Column(Model, schema="CriticalColumn"):
    """One location's slots. It counts all that it is given, and lists what fits."""

    cells: list[Slot | None]
    capacity: int = given("the location's size")
    used: int = given("what is fixed, mounted or placed there")

    @stat("{capacity} − {used}")
    def free(self) -> int:
        """Below 0 if it is overfull."""
        return self.capacity - self.used

    @stat("the fixed parts, then the design's, then what may go anywhere")
    def slots(self) -> list[str | None]:
        """The name of what is in each slot, or null."""
        return [cell.label if cell else None for cell in self.cells]


class _PlacedColumn(Column):
    @stat("as the design's `criticals` place them, and then the rest")
    def slots(self) -> list[str | None]:
        return [cell.label if cell else None for cell in self.cells]


class CriticalTable(Model, source=CLASSIC):
    loadout: Loadout
    weights: Weights

    @lazy
    def layout(self) -> Layout:
        return Layout(self.loadout)

    @lazy
    def links(self) -> Links:
        return Links(self.layout)

    @stat(source=LAYOUT)
    def criticals(self) -> dict[str, Column]:
        """For each location that the chassis has."""
        column = _PlacedColumn if self.loadout.design.criticals else Column
        bays = ((id_, self.layout.bays[id_]) for id_ in self.loadout.body.locations)
        return {
            id_: column(bay.cells, len(bay.cells), len(bay.cells) - bay.free) for id_, bay in bays
        }

    @stat("{criticals.*.capacity}")
    def slots(self) -> int:
        return sum([column.capacity for column in self.criticals.values()])

    @stat("{slots} − {slots_used}")
    def slots_free(self) -> int:
        return self.slots - self.weights.slots_used
