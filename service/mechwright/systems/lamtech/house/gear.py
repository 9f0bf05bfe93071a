"""Rule 12, for what is no ranged weapon: gear that takes power while it is on."""

from mechwright.core.results.model import FROM_CATALOG, Model, Worked, given, stat
from mechwright.systems.lamtech.catalog.entries import Component
from mechwright.systems.lamtech.house.attacks import LISTED
from mechwright.systems.lamtech.loadout import Loadout

GEAR = (
    "LAMtech rule 12. Our ruling: gear that makes classic heat while it is on takes power "
    "in each such round, by our fit to the energy weapons"
)


class Draw(Model, schema="GearStats", reads=["part"]):
    part: Component
    id: str = given(FROM_CATALOG)
    name: str = given(FROM_CATALOG)
    count: int = given(LISTED)
    power: int = given(FROM_CATALOG, doc="For each.")


class Gear(Model, source=GEAR):
    loadout: Loadout

    @stat("none of its gear takes power")
    def powered_gear(self) -> list[Draw]:
        """What takes power in a round in which it is on. The power table has it all off."""
        loadout = self.loadout
        return [
            Draw(part, part.id, loadout.name_of(part), loadout.count_of(part), part.power)
            for part in loadout.used
            if part.power and "weapon" not in part.all_traits
        ]

    @stat("{each}")
    def gear_power(self) -> Worked[int]:
        """What it takes to have all of that on."""
        each = [draw.count * draw.power for draw in self.powered_gear]
        return Worked(sum(each), each=each)
