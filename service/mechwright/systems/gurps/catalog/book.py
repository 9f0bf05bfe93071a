"""The catalog as the rules consult it for one document."""

from collections.abc import Set
from functools import cached_property, lru_cache
from typing import Any, Generic, TypeVar

from mechwright.core.catalogs.catalog import Catalog
from mechwright.core.catalogs.entries import Entry
from mechwright.core.catalogs.parts import Parts
from mechwright.core.inputs.scalars import refusal
from mechwright.core.names import quoted
from mechwright.core.numbers import Exact, Fraction, ratio, root_to
from mechwright.systems.gurps.catalog import option_tables, tables
from mechwright.systems.gurps.catalog.entries import (
    PLAIN_HULL,
    USUAL,
    USUAL_DRIVETRAINS,
    Engine,
    Feature,
    Fuel,
    HullLines,
    Streamlining,
)

E = TypeVar("E", bound=Entry)

_FORMULA_STEP_SF = Fraction(1, 100)
_TABLES = tables.TABLES | tables.WATER_TABLES | option_tables.OPTION_TABLES
_TABLE_IDS = {shape: id_ for id_, shape in _TABLES.items()}


class _Table(Generic[E]):
    """A table that is fetched when it is first read."""

    def __init__(self, shape: type[E]) -> None:
        self._shape = shape

    def __set_name__(self, owner: type, name: str) -> None:
        self._name = name

    def __get__(self, book: "Book", owner: Any = None) -> E:
        table = vars(book)[self._name] = book.parts.get(_TABLE_IDS[self._shape], self._shape)
        return table


class Book:
    volumes = _Table(tables.Volumes)
    slopes = _Table(tables.Slopes)
    areas = _Table(tables.Areas)
    size_modifiers = _Table(tables.SizeModifiers)
    structure = _Table(tables.Structure)
    sealing = _Table(tables.Sealing)
    passive_defense = _Table(tables.PassiveDefense)
    statistics = _Table(tables.Statistics)
    damage = _Table(tables.Damage)
    high_damage = _Table(tables.HighDamage)
    ground = _Table(tables.Ground)
    off_road = _Table(tables.OffRoad)
    air = _Table(tables.Air)
    water = _Table(tables.Water)
    heat_limits = _Table(tables.HeatLimits)
    ornithopters = _Table(tables.Ornithopters)
    postures = _Table(option_tables.Postures)
    transformation = _Table(option_tables.Transformation)
    transformable_structure = _Table(option_tables.TransformableStructure)
    battlesuits = _Table(option_tables.Battlesuits)
    suit_fit = _Table(option_tables.SuitFit)
    combining = _Table(option_tables.Combining)
    target_weight = _Table(option_tables.TargetWeight)

    def __init__(self, parts: Parts) -> None:
        self.parts = parts

    def usual(self, kind: str, shape: type[E]) -> E:
        """The part of this kind that a design has if it names none."""
        return self.parts.get(USUAL[kind], shape)

    def fuel(self, name: str) -> Fuel | None:
        found = self.parts.find(name, ("fuel",))
        return found if isinstance(found, Fuel) else None

    def area(self, volume_cf: Exact, by_formula: bool = False) -> Exact:
        """The surface area of a volume. It is never 0."""
        table = self.areas
        if not by_formula and volume_cf <= table.formula_above_cf:
            return table.area_sf[max(0, table.thresholds.reached(volume_cf))]
        step = _FORMULA_STEP_SF if by_formula else table.formula_step_sf
        return max(step, root_to(table.formula_factor**3 * volume_cf**2, step, 3))

    def size_modifier(self, volume_cf: Exact) -> int:
        table, beyond = self.size_modifiers, 0
        while (row := table.thresholds.within(volume_cf)) == len(table.modifier):
            volume_cf = ratio(volume_cf, 10)
            beyond += table.per_tenfold
        return table.modifier[row] + beyond

    def handling_table(self) -> option_tables.Handling | None:
        """The table of Handling Modifiers, if someone has filled it in."""
        table = self.parts.entries["handling"]
        filled = isinstance(table, option_tables.Handling) and table.modifier
        return self.parts.get("handling", option_tables.Handling) if filled else None

    def best_streamlining(self, limit: Streamlining, kinds: Set[str]) -> Streamlining:
        """The best, up to `limit`, that subassemblies of these kinds allow."""
        allowed = (
            each
            for each in self._streamlinings
            if each.drag_divisor <= limit.drag_divisor and kinds.isdisjoint(each.bars)
        )
        return next(allowed, self._streamlinings[-1])

    @cached_property
    def _streamlinings(self) -> list[Streamlining]:
        parts = self.parts
        listed = [*parts.catalog.by_kind["streamlining"], *parts.homebrew.values()]
        current = {parts.entries[each.id] for each in listed}
        found = [each for each in current if isinstance(each, Streamlining)]
        return sorted(found, key=lambda each: (-each.drag_divisor, each.id))


def book_for(parts: Parts) -> Book:
    """Designs with no homebrew share their catalog's, with all that it has looked up."""
    return Book(parts) if parts.homebrew else _book_of(parts.catalog)


@lru_cache(maxsize=32)
def _book_of(catalog: Catalog) -> Book:
    return Book(Parts(catalog))


def check_parts(parts: Parts) -> None:
    """Refuse a catalog, or homebrew, that lacks an entry which the rules or another entry name."""
    drivetrains = [("drivetrain", id_) for id_ in USUAL_DRIVETRAINS.values()]
    for kind, id_ in (*USUAL.items(), *drivetrains):
        if id_ not in parts.entries or parts.entries[id_].kind != kind:
            raise refusal("missing-key", f'It lacks the {kind} "{id_}".', "/entries")
    for hull in parts.all(HullLines):
        _needs(parts, hull, "water-performance", tables.Water)
    for feature in parts.all(Feature):
        if feature.submersible:
            _needs(parts, feature, PLAIN_HULL, HullLines)
    for engine in parts.all(Engine):
        if engine.fuel is None:
            if any(row.gph_each for row in engine.rows):
                raise refusal("missing-key", 'It burns fuel, so it needs a "fuel".', engine.at)
        elif parts.find(engine.fuel, ("fuel",)) is None:
            detail = f"There is no fuel {quoted(engine.fuel)}."
            raise refusal("unknown-part", detail, f"{engine.at}/fuel")


def _needs(parts: Parts, entry: Entry, id_: str, shape: type[Entry]) -> None:
    if not isinstance(parts.entries.get(id_), shape):
        detail = f'It needs the entry "{id_}", which our catalogs have from 1.1.0 on.'
        raise refusal("missing-key", detail, entry.at)
