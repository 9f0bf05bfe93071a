"""The critical table as an editor needs it: each slot with the part of the design that fills it."""

from collections.abc import Iterator

from mechwright.core.results.sheet import Bay, Slot
from mechwright.systems.lamtech.classic import layout
from mechwright.systems.lamtech.mech import Mech


def bays(mech: Mech) -> Iterator[Bay]:
    pieces: dict[tuple[str, int, int], int] = {}

    def slot(cell: layout.Slot) -> Slot:
        if cell.part is None:
            return Slot(cell.label, None, None)
        # Structure, armor and myomer are spread about, so each of their slots moves alone.
        is_spread = cell.fitted is None and not cell.part.has("heat-sink")
        unit = len(pieces) if is_spread else cell.unit
        piece = pieces.setdefault((cell.label, id(cell.fitted), unit), len(pieces))
        return Slot(cell.label, piece, cell.mount.at if cell.mount else None)

    for id_, column in mech.table.criticals.items():
        slots = [slot(cell) if cell else None for cell in column.cells]
        yield Bay(id_, mech.loadout.body.locations[id_].name, column.free, slots)
