"""The figures of classic BattleTech, for comparison."""

from mechwright.core.numbers import round_up
from mechwright.core.results.model import Model, Worked, stat, topic
from mechwright.systems.lamtech.catalog.tables import Construction
from mechwright.systems.lamtech.classic.armor import Protection
from mechwright.systems.lamtech.classic.battle_value import Rating
from mechwright.systems.lamtech.classic.cost import Cost
from mechwright.systems.lamtech.classic.slots import CriticalTable
from mechwright.systems.lamtech.classic.weights import Weights
from mechwright.systems.lamtech.loadout import Loadout


class Classic(Model, source="Classic BattleTech, for comparison. LAMtech does not use it"):
    loadout: Loadout
    protection: Protection
    weights: Weights
    table: CriticalTable

    @property
    def rules(self) -> Construction:
        return self.loadout.rules

    @stat("ceil({walk} × {rules.run_factor})")
    def run(self) -> int:
        return int(round_up(self.loadout.walk * self.rules.run_factor))

    @stat("max({rules.free_heat_sinks}, {listed})")
    def heat_sinks(self) -> Worked[int]:
        loadout, listed = self.loadout, self.loadout.design.heat_sinks.count
        if loadout.engine.free_heat_sinks is None:
            return Worked(loadout.heat_sinks, listed=listed)
        formula = "max({engine.free_heat_sinks}, {listed})"
        return Worked(loadout.heat_sinks, formula, engine=loadout.engine, listed=listed)

    @topic
    def price(self) -> Cost:
        return Cost(self.loadout, self.weights)

    @topic
    def rating(self) -> Rating:
        return Rating(self.loadout, self.protection, self.table)
