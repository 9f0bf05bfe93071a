"""Step 3: the lines for structure, armor and features, which go by area."""

from collections.abc import Callable, Iterator

from mechwright.core.catalogs.entries import Entry
from mechwright.core.numbers import Exact, product, total
from mechwright.core.results.model import GIVEN, Model, given, lazy, stat
from mechwright.systems.gurps import sources
from mechwright.systems.gurps.base.layout import Layout, Section
from mechwright.systems.gurps.base.lines import Line, TieredLine
from mechwright.systems.gurps.base.locations import Locations
from mechwright.systems.gurps.catalog.entries import (
    ArmorRow,
    ArmorType,
    Coverage,
    Feature,
    Grade,
    Streamlining,
    SurfaceFeature,
    SurfaceRow,
    at_tl,
)
from mechwright.systems.gurps.catalog.tables import Sealing


class Structure(Model, schema="StructureStats", source=sources.STRUCTURE):
    frame: str = given(GIVEN)
    materials: str = given(GIVEN)
    streamlining: str = given(GIVEN)


class _StructureLine(
    TieredLine,
    source=sources.STRUCTURE,
    reads=["frame", "materials", "streamlining", "entry", "others"],
):
    area: Exact
    row: SurfaceRow
    frame: Grade
    materials: Grade
    streamlining: Streamlining
    # What else changes its weight and price, and by how much.
    others: list[Entry]
    other_weight: Exact
    other_cost: Exact

    @stat("{area_sf} × {row.lb_per_sf} × {frame.weight} × {materials.weight} × {other_weight}")
    def weight_lb(self) -> Exact:
        grades = self.frame.weight, self.materials.weight
        return product(self.area, self.row.lb_per_sf, self.other_weight, *grades)

    @stat(
        "{area_sf} × {row.cost_per_sf} × {frame.cost} × {materials.cost} × {streamlining.cost}"
        " × {other_cost}"
    )
    def cost(self) -> Exact:
        grades = self.frame.cost, self.materials.cost, self.streamlining.cost
        return product(self.area, self.row.cost_per_sf, self.other_cost, *grades)


def structure_line(layout: Layout, area_sf: Exact) -> Line:
    design, rules, features = layout.design, layout.book.structure, layout.traits.features
    weights = [feature.structure_weight for feature in features]
    costs = [feature.structure_cost for feature in features]
    name, others = "Structure", list[Entry](features)
    if layout.of_kind("wing"):
        costs.append(rules.winged_cost)
    if layout.body.kw:
        weights.append(rules.flexibody)
        costs.append(rules.flexibody)
    if layout.transforms:
        transformable = layout.book.transformable_structure
        name, others = "Transformable structure", [transformable, *features]
        weights.append(transformable.weight)
        costs.append(transformable.cost + transformable.cost_per_mode * len(design.modes))
    return _StructureLine(
        name,
        kind="structure",
        location=None,
        count=1,
        entry=rules,
        at=f"{design.at}/tl",
        area=area_sf,
        row=at_tl(rules.rows, design.tl),
        frame=layout.frame,
        materials=layout.materials,
        streamlining=layout.streamlining,
        others=others,
        other_weight=0 if layout.of_energy else product(*weights),
        other_cost=product(*costs),
    )


_ARMOR_LB = "{count} × {area} × {mean_dr} × {row.lb} × {coverage.weight}"


class _ArmorLine(TieredLine, source=sources.ARMOR, reads=["entry", "coverage"]):
    entry: ArmorType
    row: ArmorRow
    coverage: Coverage
    area: Exact
    mean_dr: Exact
    solid: int

    @lazy
    def solid_lb(self) -> Exact:
        return product(self.count, self.mean_dr, self.coverage.weight, self.area, self.row.lb)

    @stat(_ARMOR_LB + " × {solid}")
    def weight_lb(self) -> Exact:
        return self.solid_lb if self.solid else 0

    @stat(_ARMOR_LB + " × {entry.cost_per_lb}")
    def cost(self) -> Exact:
        return self.solid_lb * self.entry.cost_per_lb


def armor_lines(layout: Layout, locations: Locations) -> Iterator[Line]:
    solid = 0 if layout.of_energy else 1
    for name, location in locations.items():
        armor = location.armor
        if entry := armor.entry:
            what = f"{entry.name} armor", "armor", name, location.count
            row, area = at_tl(entry.rows, layout.design.tl), location.area_sf
            yield _ArmorLine(
                *what, entry, armor.at, row, armor.covering, area, armor.mean_dr, solid
            )


class _SurfaceLine(TieredLine, source=sources.SURFACE, reads=["entry"]):
    row: SurfaceRow
    area: Exact
    solid: int

    @stat("{area_sf} × {row.lb_per_sf} × {solid}")
    def weight_lb(self) -> Exact:
        return self.area * self.solid * self.row.lb_per_sf

    @stat("{area_sf} × {row.cost_per_sf}")
    def cost(self) -> Exact:
        return self.area * self.row.cost_per_sf


def surface_lines(layout: Layout, area_sf: Exact) -> Iterator[Line]:
    design, solid = layout.design, 0 if layout.of_energy else 1

    def line(entry: SurfaceFeature | Sealing, at: str) -> Line:
        row = at_tl(entry.rows, design.tl)
        return _SurfaceLine(entry.name, "surface-feature", None, 1, entry, at, row, area_sf, solid)

    for entry in layout.traits.surfaces:
        yield line(entry, design.feature_at(entry))
    if design.sealed:
        yield line(layout.book.sealing, f"{design.at}/sealed")


class _FeatureLine(Line, source=sources.COMPONENTS, reads=["entry"]):
    entry: Feature
    flat_cost: Exact
    gear_sf: list[Exact]

    @stat("{flat_cost} + {entry.cost_per_gear_sf} × ({gear_sf})")
    def cost(self) -> Exact:
        return self.flat_cost + self.entry.cost_per_gear_sf * total(self.gear_sf)


def feature_lines(
    layout: Layout, locations: Locations, moves_on: Callable[[Section], bool]
) -> Iterator[Line]:
    """Some go by the area of its legs, wheels and tracks, and of all else that it `moves_on`."""
    for feature in layout.traits.features:
        if feature.cost or feature.cost_per_gear_sf:
            free = feature.free_in_suit and layout.design.kind != "mecha"
            gear_sf = [
                locations[each.name].all_sf
                for each in (layout.sections if feature.cost_per_gear_sf else ())
                if each.gear or each.kind == "leg" or moves_on(each)
            ]
            flat = 0 if free else feature.cost
            yield _FeatureLine(feature.name, "feature", None, 1, feature, flat, gear_sf)
