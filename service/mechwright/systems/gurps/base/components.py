"""Step 1: the components in each location."""

from collections.abc import Sequence

from mechwright.core.names import fold
from mechwright.core.numbers import Exact, product, show
from mechwright.core.results.model import Model, lazy, stat
from mechwright.systems.gurps import sources
from mechwright.systems.gurps.base.layout import Layout, Section
from mechwright.systems.gurps.base.lines import Factors, Line, MachineryLine, machinery_line
from mechwright.systems.gurps.catalog.book import Book
from mechwright.systems.gurps.catalog.entries import CrewStation, Engine, Fuel, Machinery, at_tl
from mechwright.systems.gurps.document.components import Component
from mechwright.systems.gurps.document.references import Names

# These stay solid in an energy exosuit.
ALWAYS_SOLID = ("power-plant", "energy-bank")
_UNITS = {
    "power-plant": "kW",
    "thruster": "lb thrust",
    "energy-bank": "kWs",
    "tank": "gal",
    "life-system": "man-day supply",
    "hardpoint": "lb capacity",
}
_PLAIN = Factors()


class _OwnLine(Line, source=sources.DESIGNER, reads=["own.entry"]):
    own: Component
    weight_factor: int
    volume_factor: int

    @stat("{count} × {own.weight_lb} × {weight_factor}")
    def weight_lb(self) -> Exact:
        return self.count * self.weight_factor * self.own.weight_lb

    @stat("{count} × ({own.volume_cf} + {own.ammunition_cf}) × {volume_factor}")
    def volume_cf(self) -> Exact:
        return self.count * self.volume_factor * (self.own.volume_cf + self.own.ammunition_cf)

    @stat("{count} × {own.cost}")
    def cost(self) -> Exact:
        return self.count * self.own.cost

    @stat("{count} × {own.power_kw}")
    def power_kw(self) -> Exact:
        return self.count * self.own.power_kw


class Fitting(Model):
    """Like components in one location. Its figures are for all of them together."""

    spec: Component
    kind: str
    section: Section
    count: int
    # The components of the document that it stands for.
    listed: list[Component]
    line: Line
    weightless: bool
    # What it burns, and the gallons an hour.
    fuel: Fuel | None = None
    gph: Exact = 0

    @property
    def unit_cf(self) -> Exact:
        return self.line.unit_cf if isinstance(self.line, MachineryLine) else 0

    @property
    def needs_air(self) -> bool:
        return isinstance(self.spec.entry, Engine) and self.spec.entry.needs_air

    @property
    def is_cycle_seat(self) -> bool:
        return isinstance(self.spec.entry, CrewStation) and self.spec.entry.cycle


class Components(Model):
    # Like ones together and in a fixed order, so that how they were listed changes no stat.
    fittings: list[Fitting]

    def of_kind(self, kind: str) -> list[Fitting]:
        return [fitting for fitting in self.fittings if fitting.kind == kind]

    @lazy
    def stations(self) -> list[Fitting]:
        return self.of_kind("crew-station")

    @lazy
    def sails(self) -> list[Fitting]:
        return self.of_kind("sail")

    @lazy
    def cycle_seats(self) -> int:
        return sum([each.count for each in self.stations if each.is_cycle_seat])

    @lazy
    def names(self) -> Names[list[Fitting]]:
        """A component answers to its own name, and to its catalog part's id."""
        spelt: dict[str, str] = {}
        named: dict[str, list[Fitting]] = {}
        for fitting in self.fittings:
            spec = fitting.spec
            names = (spec.called, spec.entry.id) if spec.entry else (spec.called,)
            for folded, name in {fold(name): name for name in names}.items():
                named.setdefault(spelt.setdefault(folded, name), []).append(fitting)
        return Names("component", named)


def fit_out(layout: Layout) -> Components:
    return Components(
        [
            _fitting(layout, section, alike)
            for section in layout.sections
            if section.spec.components
            for alike in _grouped(section.spec.components)
        ]
    )


def _grouped(components: Sequence[Component]) -> list[list[Component]]:
    labels = [(component.category, component.called) for component in components]
    # Figures are slow to compare, and matter only between namesakes.
    namesakes = len(set(labels)) < len(labels)
    alike: dict[tuple[str, ...], list[Component]] = {}
    for component, label in zip(components, labels, strict=True):
        alike.setdefault((*label, _figures(component)) if namesakes else label, []).append(
            component
        )
    return [alike[key] for key in sorted(alike)]


def _figures(component: Component) -> str:
    given = vars(component).items()
    return ",".join(
        sorted([f"{k}={getattr(v, 'id', v)}" for k, v in given if k != "at" and k != "count"])
    )


def _fitting(layout: Layout, section: Section, alike: list[Component]) -> Fitting:
    spec, count = alike[0].with_figures(), section.count * sum([each.count for each in alike])
    entry, kind, tl = spec.entry, spec.category, layout.design.tl
    weightless = spec.energy and layout.of_energy and kind not in ALWAYS_SOLID
    if not isinstance(entry, Machinery):
        # What is carried weighs on the load, and not on the empty weight.
        built_in = 0 if spec.carried or spec.loaded_on else 1
        solid = 0 if weightless else built_in
        own = _OwnLine(_own_name(spec), kind, section.name, count, spec, solid, built_in)
        return Fitting(spec, kind, section, count, alike, own, weightless)
    size, factors = spec.size, _factors(spec, layout.book)
    line = machinery_line(
        entry,
        tl,
        name=_catalog_name(spec, entry, tl),
        location=section.name,
        count=count,
        at=spec.at,
        size=size,
        powered=spec.people if kind == "life-system" else size,
        factors=factors._replace(weight=0) if weightless else factors,
    )
    fuel, gph = None, line.row.gph_each
    if gph and isinstance(entry, Engine) and entry.fuel:
        fuel, gph = layout.book.fuel(entry.fuel), product(count, size, gph)
    return Fitting(spec, kind, section, count, alike, line, weightless, fuel, gph)


def _factors(spec: Component, book: Book) -> Factors:
    if spec.vectored:
        more = book.statistics.vectored
        return Factors(more, more, more)
    if spec.self_sealing:
        more = book.statistics.self_sealing
        return Factors(weight=more, cost=more)
    if spec.capsule:
        rules = book.battlesuits
        return Factors(rules.capsule_weight, rules.capsule_volume, rules.capsule_weight)
    return _PLAIN


def _catalog_name(spec: Component, entry: Machinery, tl: int) -> str:
    name = spec.called
    if entry.kind in _UNITS:
        name += f", {show(spec.size)} {_UNITS[entry.kind]}"
    if spec.people > 1:
        name += f" for {spec.people:,}"
    if years := at_tl(entry.rows, tl).lasts_years:
        name += f", {show(years)}-year life"
    if spec.vectored:
        name += ", vectored"
    if spec.fuel:
        name += f" of {spec.fuel.name.lower()}"
    if spec.self_sealing:
        name += ", self-sealing"
    return f"{name}, capsule" if spec.capsule else name


def _own_name(spec: Component) -> str:
    """With what it does, as a catalog part has its size. A weapon's figures are in `weapons`."""
    if spec.category == "weapon":
        return spec.called
    of = f" of {spec.ammunition}" if spec.ammunition else ""
    words = [
        spec.called,
        spec.range and f"range {spec.range}",
        spec.scan is not None and f"Scan {spec.scan}",
        spec.complexity is not None and f"Complexity {spec.complexity}",
        spec.thrust_lb and f"{show(spec.thrust_lb)} lb thrust",
        spec.static_lift_lb and f"{show(spec.static_lift_lb)} lb lift",
        spec.shots is not None and f"{spec.shots:,} shots{of}",
        spec.carried and "carried",
        spec.loaded_on and f"on {spec.loaded_on}",
    ]
    return ", ".join([each for each in words if isinstance(each, str)])
