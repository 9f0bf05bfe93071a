"""Core/shell mecha: the shell is a battlesuit whose pilot is the core."""

from typing import NamedTuple

from mechwright.core.numbers import Exact, product, ratio
from mechwright.core.results.model import GIVEN, Worked, lazy, stat
from mechwright.systems.gurps import sources
from mechwright.systems.gurps.base.layout import Layout, Section
from mechwright.systems.gurps.base.lines import Line
from mechwright.systems.gurps.base.statistics import Statistics
from mechwright.systems.gurps.battlesuits.system import Control, ControlLine, SuitSystem, Wearer
from mechwright.systems.gurps.document.locations import Location
from mechwright.systems.gurps.document.machines import CoreShellDesign

_SOURCE = f"{sources.SHELLS}. Our ruling: the system's weight includes the core's, which is load"
_SHARED = f"{sources.SHELLS}. Our ruling: locations share its weight and price by volume"


class Core(NamedTuple):
    """What a shell needs to know of the machine inside it."""

    layout: Layout
    statistics: Statistics
    wearer: Wearer


def locations_around(core: Layout, at: str) -> list[Location]:
    """A location around each of the core's."""
    return [
        Location(
            at=at,
            kind=each.kind,
            name=each.name,
            count=each.count,
            wheels=each.spec.wheels,
            wheel_type=each.spec.wheel_type,
            wing_type=each.spec.wing_type,
            rotation=each.spec.rotation,
        )
        for each in core.sections
    ]


class _Whole(NamedTuple):
    weight_lb: Exact
    cost: Exact


class _CoreControl(Control):
    system: _Whole
    share: Exact
    held_cf: Exact
    home: str

    @stat("{system.weight_lb} × {share}")
    def weight_lb(self) -> Exact:
        return product(self.system.weight_lb, self.share)

    @stat("the volume of the core's location")
    def volume_cf(self) -> Exact:
        return self.held_cf

    @stat("{system.cost} × {share}")
    def cost(self) -> Exact:
        return product(self.system.cost, self.share)

    @stat()
    def location(self) -> str:
        return self.home


class _CoreLine(ControlLine, source=_SOURCE):
    pass


class CoreSystem(SuitSystem, source=sources.SHELLS):
    design: CoreShellDesign
    inner: Core

    @stat("{core.loaded_lb}")
    def rated_lb(self) -> Worked[Exact]:
        """The weight of pilot and innerwear, or of the core."""
        loaded_lb = self.inner.statistics.loaded_lb
        if pilot_lb := self.inner.wearer.unloaded_lb:
            return Worked(loaded_lb + pilot_lb, "{core.loaded_lb} + {pilot_lb}", pilot_lb=pilot_lb)
        return Worked(loaded_lb)

    @stat("{factor} × {rated_lb}", _SOURCE, reads=["rules"])
    def weight_lb(self) -> Worked[Exact]:
        """With the wearer."""
        return Worked(product(self.weight_factor, self.rated_lb), factor=self.weight_factor)

    @stat("{core.volume_cf}", _SOURCE, reads=["rules"])
    def volume_cf(self) -> Exact:
        return self.inner.statistics.volume_cf

    @stat("({rules.base_cost} + {rules.cost_per_lb} × {rated_lb}) × {discount}", _SOURCE)
    def cost(self) -> Exact:
        return self.price_for(self.rated_lb)

    @stat(optional=True)
    def lightest_pilot_lb(self) -> Worked[Exact | None]:
        return self.adjusts_down_to(self.rated_lb)

    @stat(GIVEN, sources.DESIGNER)
    def options(self) -> list[str]:
        """Such as lightweight or pilot-augmented."""
        return self.option_names()

    @stat("whether the whole core is in its body")
    def master_slave(self) -> bool:
        return not self.design.wrap_around

    @lazy
    def wrappers(self) -> dict[Section, list[Section]]:
        """The shell's locations around each of the core's, if it wraps around them."""
        if self.master_slave:
            return {}
        core = self.inner.layout
        wrappers: dict[Section, list[Section]] = {inner: [] for inner in core.sections}
        for section in self.layout.sections:
            inner = core.body if section is self.layout.body else core.names.find(section.name)
            if section.spec.wraps:
                inner = core.names.get(section.spec.wraps, f"{section.spec.at}/wraps")
            if inner:
                wrappers[inner].append(section)
        return wrappers

    def holder_of(self, inner: Section) -> Section:
        """What nothing wraps draws an error. It is counted in the body, so no total omits it."""
        return (self.wrappers.get(inner) or [self.layout.body])[0]

    @stat("from the core, and what wraps it", _SHARED, optional=True)
    def controls(self) -> dict[str, Control] | None:
        """The figures are for each of the count."""
        return {inner.name: self._control(inner) for inner in self.wrappers} or None

    def _control(self, inner: Section) -> Control:
        held_cf, whole_cf = self.inner.statistics.locations[inner.name].volume_cf, self.volume_cf
        share = ratio(held_cf, whole_cf) if whole_cf else int(inner.kind == "body")
        whole = _Whole(self.weight_lb, self.cost)
        return _CoreControl(inner.count, whole, share, held_cf, self.holder_of(inner).name)

    @property
    def body_control_cf(self) -> Exact:
        return self.inner.statistics.locations[self.inner.layout.body.name].volume_cf

    @lazy
    def lines(self) -> list[Line]:
        if self.controls:
            controls = {f"Core system for {name}": each for name, each in self.controls.items()}
        else:
            whole = _Whole(self.weight_lb, self.cost)
            controls = {
                "Core system": _CoreControl(1, whole, 1, self.volume_cf, self.layout.body.name)
            }
        return [_CoreLine.of(name, each, self.weight_factor) for name, each in controls.items()]

    @lazy
    def wearer(self) -> Wearer:
        return Wearer(self.inner.wearer.pilot, rider_lb=self.rated_lb)
