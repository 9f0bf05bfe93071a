"""A suit or shell as it is worn, once its weight and size are known."""

from mechwright.core.numbers import Exact, product, total
from mechwright.core.results.model import Model, Worked, stat, topic
from mechwright.systems.gurps import sources
from mechwright.systems.gurps.base.lines import Line
from mechwright.systems.gurps.base.statistics import Ratings
from mechwright.systems.gurps.battlesuits.controls import BattlesuitSystem
from mechwright.systems.gurps.battlesuits.shells import CoreSystem
from mechwright.systems.gurps.battlesuits.system import Wearer
from mechwright.systems.gurps.document.pilots import Pilot

_HARNESS = f"{sources.EXOSUITS}. Our ruling: the harness is every solid part, without the pilot"


class EnergyField(Line, source=_HARNESS):
    """An energy exosuit draws power for the solid parts that it must carry."""

    kw_per_harness_lb: Exact
    solids: list[Exact]

    @classmethod
    def around(cls, lines: list[Line], kw_per_harness_lb: Exact) -> "EnergyField":
        solids = [line.weight_lb for line in lines if line.weight_lb]
        return cls("Energy field", "energy-field", None, 1, kw_per_harness_lb, solids)

    @stat("{kw_per_harness_lb} × {suit_system.harness_lb}")
    def power_kw(self) -> Exact:
        return product(self.kw_per_harness_lb, total(self.solids))


class Fit(Model, source=sources.SHELLS):
    """How it sits on the pilot who wears it, or wears its core."""

    pilot: Pilot
    wearer: Wearer
    ratings: Ratings

    @stat("{loaded_lb} − {pilot_lb}", sources.SUITS, optional=True)
    def encumbrance_lb(self) -> Worked[Exact | None]:
        """For a pilot on their own legs or wings."""
        wearer = self.wearer
        if wearer.leaves_out("leg") or wearer.leaves_out("wing"):
            return Worked(self.ratings.loaded_lb - wearer.rider_lb, pilot_lb=wearer.rider_lb)
        return Worked(None)

    @stat("{size_modifier} − {pilot.size_modifier}")
    def size_difference(self) -> int:
        """Its Size Modifier less the pilot's."""
        return self.ratings.size_modifier - self.pilot.size_modifier

    @stat("the handling table at a difference of {size_difference}")
    def handling_modifier(self) -> Worked[int | None]:
        """Null unless the handling table has rows."""
        if (table := self.ratings.book.handling_table()) is None:
            return Worked(None, "the catalog's handling table has no rows")
        row = max(0, table.thresholds.reached(self.size_difference))
        return Worked(table.modifier[row], table=table)


class Suit(Model, schema="SuitSystemStats"):
    built: BattlesuitSystem | CoreSystem
    field: EnergyField | None
    ratings: Ratings

    @topic
    def system(self) -> BattlesuitSystem | CoreSystem:
        return self.built

    @stat("{solids}", _HARNESS, optional=True)
    def harness_lb(self) -> Worked[Exact | None]:
        """The solid part of an energy exosuit."""
        field = self.field
        return Worked(total(field.solids), solids=field.solids) if field else Worked(None)

    @stat("whether a pilot wears it, or wears its core", sources.SHELLS)
    def is_battlesuit(self) -> bool:
        """A shell is one if its core is."""
        return self.built.wearer.pilot is not None

    @topic
    def fit(self) -> Fit | None:
        wearer = self.built.wearer
        return Fit(wearer.pilot, wearer, self.ratings) if wearer.pilot else None
