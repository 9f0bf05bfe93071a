"""What a battlesuit system and a shell's core system have in common."""

from collections.abc import Sequence
from typing import NamedTuple

from mechwright.core.numbers import Exact, product, ratio
from mechwright.core.results.model import Model, Worked, given, lazy, stat
from mechwright.systems.gurps import sources
from mechwright.systems.gurps.base.layout import Layout
from mechwright.systems.gurps.base.lines import Line
from mechwright.systems.gurps.catalog.entries import at_tl
from mechwright.systems.gurps.catalog.option_tables import Battlesuits
from mechwright.systems.gurps.document.machines import BattlesuitDesign, CoreShellDesign
from mechwright.systems.gurps.document.pilots import BodyPart, Pilot

_OPTIONS = {
    "lightweight": "lightweight",
    "adjustable": "adjustable",
    "pilot_augmented": "pilot-augmented",
    "energy_exosuit": "energy exosuit",
}


class Wearer(NamedTuple):
    """Who or what is in a machine's suit system, as far as that bears on its performance."""

    # The pilot of a battlesuit, or of the battlesuit at the heart of a shell.
    pilot: Pilot | None = None
    # Their weight, as far as it loads the suit.
    rider_lb: Exact = 0
    # The weight of a pilot on their own legs, who is load only when the suit carries them.
    afoot_lb: Exact = 0
    # That weight, or a pilot-augmented suit's pilot's. A shell around the suit carries it.
    unloaded_lb: Exact = 0
    exposed: Sequence[BodyPart] = ()
    st_bonus: int = 0
    running_mph: Exact | None = None

    def leaves_out(self, role: str) -> bool:
        return bool(self.exposed) and any(role in part.roles for part in self.exposed)


NOBODY = Wearer()


class Control(Model, schema="ControlStats"):
    """The control component for one part. A part that is exposed has none to pay for."""

    count: int = given()

    @stat(optional=True)
    def rating(self) -> Exact | None:
        """The proportion rating of a pilot's part."""
        return None

    @stat("0")
    def weight_lb(self) -> Exact:
        """With the wearer."""
        return 0

    @stat("0")
    def volume_cf(self) -> Exact:
        return 0

    @stat("0")
    def cost(self) -> Exact:
        return 0

    @stat()
    def location(self) -> str | None:
        """Null if it is exposed."""
        return None


class ControlLine(Line):
    """A control component, less the pilot or core that its weight includes."""

    each_lb: Exact
    each_cf: Exact
    each_cost: Exact
    weight_factor: Exact

    @classmethod
    def of(cls, name: str, control: Control, weight_factor: Exact) -> Line:
        each = control.weight_lb, control.volume_cf, control.cost
        return cls(name, "suit-controls", control.location, control.count, *each, weight_factor)

    @stat("{count} × {each_lb} × ({weight_factor} − 1) ÷ {weight_factor}")
    def weight_lb(self) -> Exact:
        return product(self.count, self.each_lb, self.weight_factor - 1, over=self.weight_factor)

    @stat("{count} × {each_cf}")
    def volume_cf(self) -> Exact:
        return self.count * self.each_cf

    @stat("{count} × {each_cost}")
    def cost(self) -> Exact:
        return self.count * self.each_cost


class SuitSystem(Model):
    layout: Layout
    design: BattlesuitDesign | CoreShellDesign

    @lazy
    def rules(self) -> Battlesuits:
        return self.layout.book.battlesuits

    @lazy
    def discount(self) -> Exact:
        return at_tl(self.rules.rows, self.design.tl).cost

    @lazy
    def weight_factor(self) -> Exact:
        """Its weight for each pound of what it holds, that included."""
        rows = self.rules.lightweight_rows if self.design.lightweight else None
        return (rows and at_tl(rows, self.design.tl).lightweight) or self.rules.weight

    def price_for(self, rated_lb: Exact) -> Exact:
        return product(self.rules.base_cost + self.rules.cost_per_lb * rated_lb, self.discount)

    def option_names(self) -> list[str]:
        return [name for key, name in _OPTIONS.items() if getattr(self.design, key, None)]

    def adjusts_down_to(self, rated_lb: Exact) -> Worked[Exact | None]:
        if not self.design.adjustable:
            return Worked(None)
        lightest = ratio(rated_lb, self.rules.adjustable_divisor)
        return Worked(lightest, "{rated_lb} ÷ {rules.adjustable_divisor}", sources.ADJUSTABLE)
