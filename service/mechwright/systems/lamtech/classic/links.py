"""Which weapon each capacitor, insulator, pulse module and array serves.

A MegaMek file does not say, so it follows from the order of the slots, as it does there.
"""

from collections import Counter

from mechwright.systems.lamtech.catalog.entries import Fitting
from mechwright.systems.lamtech.classic.layout import Layout
from mechwright.systems.lamtech.loadout import Fitted

# One mounted part: its like parts, and which of them it is.
Unit = tuple[Fitted, int]


class Links:
    def __init__(self, layout: Layout) -> None:
        self._loadout = loadout = layout.loadout
        # The weapons of each linked device. It may have none.
        self.served: dict[Unit, list[Unit]] = {}
        self.device_of: dict[Unit, Fitted] = {}
        for id_ in dict.fromkeys([each.location for each in loadout.fitted if each.part.links]):
            cells = layout.bays[id_].cells if id_ in layout.bays else []
            shown = [(cell.fitted, cell.unit) for cell in cells if cell and cell.fitted]
            there = [each for each in loadout.fitted if each.location == id_]
            every = [(each, unit) for each in there for unit in each.units]
            self._link(list(dict.fromkeys(shown + every)))

    def _link(self, units: list[Unit]) -> None:
        for index, device in enumerate(units):
            if not (wanted := device[0].part.links):
                continue
            free = [
                (at, unit)
                for at, unit in enumerate(units)
                if unit not in self.device_of and _fits(unit[0].part, wanted)
            ]
            # A laser's device takes the nearest above it. Any other takes the first.
            above = [
                unit for at, unit in reversed(free) if at < index and unit[0].part.has("laser")
            ]
            most = (
                self._guns(device, units[index + 1 :], len(free))
                if device[0].part.has("array")
                else 1
            )
            self.served[device] = (above or [unit for _, unit in free])[:most]
            self.device_of |= dict.fromkeys(self.served[device], device[0])

    def _guns(self, array: Unit, after: list[Unit], free: int) -> int:
        """An array takes all that it can, but leaves enough for the like arrays after it."""
        rules = self._loadout.later
        waiting = [other for other, _ in after if other.part.links == array[0].part.links]
        spare = free - len(waiting) * rules.least_array_guns
        return min(rules.most_array_guns, max(rules.least_array_guns, spare))

    def devices(self, weapons: Fitted) -> dict[Fitted | None, int]:
        """How many of these weapons have each device, or none."""
        if not self.device_of:
            return {None: weapons.number}
        return Counter(self.device_of.get((weapons, unit)) for unit in range(weapons.number))


def _fits(part: Fitting, wanted: str) -> bool:
    return part.has("weapon") and (part.has(wanted) or part.id == wanted)
