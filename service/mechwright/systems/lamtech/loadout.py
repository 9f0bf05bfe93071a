"""A design with its defaults filled in and its equipment sorted: what every topic starts from."""

from collections.abc import Mapping
from typing import Any, NamedTuple, TypeVar

from mechwright.core.catalogs.parts import Parts
from mechwright.core.inputs.scalars import refusal
from mechwright.core.names import listed
from mechwright.core.numbers import Exact
from mechwright.core.results.model import GIVEN, Model, Worked, lazy, stat
from mechwright.systems.lamtech.anatomy import (
    ARMS,
    CHASSIS,
    LOCATIONS,
    Chassis,
    ChassisId,
    LocationId,
)
from mechwright.systems.lamtech.catalog.entries import (
    DEVICE_KINDS,
    FITTING_KINDS,
    STANDARD,
    Ammunition,
    ArmorType,
    Component,
    EngineType,
    Fitting,
    HeatSinkType,
    StructureType,
    TechLevel,
    Weapon,
)
from mechwright.systems.lamtech.catalog.tables import (
    Combat,
    Construction,
    EngineRow,
    EngineWeights,
    InternalStructure,
    LamRules,
    StructureRow,
    WeightClass,
)
from mechwright.systems.lamtech.document import LamtechDesign, Mount

CLASSIC = "LAMtech rule 1: classic construction"
_MASS = "LAMtech rule 4. Our ruling: N is the declared mass, even if the parts weigh less"

Row = TypeVar("Row")

_KIND_ORDER = {kind: index for index, kind in enumerate(FITTING_KINDS)}
_LOCATION_ORDER = {id_: index for index, id_ in enumerate(LOCATIONS)}


class Fitted(NamedTuple):
    """All the parts that are alike and mounted alike."""

    part: Fitting
    number: int
    location: LocationId
    rear: bool
    detachable: bool
    # The slots that each one takes, by location.
    places: tuple[tuple[str, int], ...]

    @property
    def in_an_arm(self) -> bool:
        """A weapon that is partly in a torso has the torso's arc of fire."""
        return self.location in ARMS and self.places[-1][0] in ARMS


class Loadout(Model, source=CLASSIC):
    design: LamtechDesign
    catalog: Parts

    @stat(GIVEN, _MASS)
    def tons(self) -> int:
        """Its declared mass."""
        return self.design.tons

    @stat(GIVEN)
    def chassis(self) -> ChassisId:
        return self.design.chassis

    @stat(GIVEN)
    def engine_rating(self) -> int:
        return self.design.engine.rating

    @stat(
        "{tons} tons: medium from {rules.medium_from}, heavy from {rules.heavy_from}, "
        "assault from {rules.assault_from}"
    )
    def weight_class(self) -> WeightClass:
        return self.rules.weight_class(self.tons)

    @stat()
    def tech_level(self) -> Worked[TechLevel]:
        """The tier that its parts need."""
        used = (*self.types, *self.counts)
        if advanced := [part for part in used if part.tech_level != "introductory"]:
            return Worked("star-league", "it has {parts}", parts=advanced)
        return Worked("introductory", "every part is introductory")

    @lazy
    def body(self) -> Chassis:
        return CHASSIS[self.chassis]

    @lazy
    def rules(self) -> Construction:
        return self.catalog.get("construction", Construction)

    @lazy
    def combat(self) -> Combat:
        return self.catalog.get("combat", Combat)

    @lazy
    def lam_rules(self) -> LamRules:
        return self.catalog.get("lam", LamRules)

    @lazy
    def structure_row(self) -> StructureRow:
        masses = self.catalog.get("internal-structure", InternalStructure).by_mass
        return _row(masses, self.tons, "mech of {:,} tons", "/tons")

    @lazy
    def engine_row(self) -> EngineRow:
        ratings = self.catalog.get("engine-weights", EngineWeights).by_rating
        return _row(ratings, self.engine_rating, "engine of rating {:,}", "/engine/rating")

    @lazy
    def engine(self) -> EngineType:
        return self.design.engine.type or self.catalog.get(STANDARD["engine"], EngineType)

    @lazy
    def structure(self) -> StructureType:
        return self.design.structure or self.catalog.get(STANDARD["structure"], StructureType)

    @lazy
    def armor(self) -> ArmorType:
        return self.design.armor.type or self.catalog.get(STANDARD["armor"], ArmorType)

    @lazy
    def heat_sink(self) -> HeatSinkType:
        return self.design.heat_sinks.type or self.catalog.get(STANDARD["heat-sink"], HeatSinkType)

    @property
    def types(self) -> tuple[Component, ...]:
        return self.engine, self.structure, self.armor, self.heat_sink

    @lazy
    def armor_given(self) -> dict[str, int]:
        return self.design.armor.points()

    @lazy
    def heat_sinks(self) -> int:
        return max(self.design.heat_sinks.count, self.rules.free_heat_sinks)

    @lazy
    def extra_heat_sinks(self) -> int:
        return self.heat_sinks - self.rules.free_heat_sinks

    @lazy
    def heat_sinks_in_slots(self) -> int:
        """Those that are neither free nor housed in the engine."""
        housed = self.engine_rating // self.rules.rating_per_heat_sink
        return max(0, min(self.extra_heat_sinks, self.heat_sinks - housed))

    @lazy
    def actuators(self) -> dict[str, tuple[str, ...]]:
        """For each arm, those of the two that can be left out."""
        return {arm: self.design.actuators.of(arm) for arm in self.body.arms}

    @lazy
    def mounts(self) -> dict[str, list[Mount]]:
        """By kind, as the design lists them, for findings to point at."""
        mounts: dict[str, list[Mount]] = {kind: [] for kind in FITTING_KINDS}
        for mount in self.design.equipment:
            mounts[mount.fitting.kind].append(mount)
        return mounts

    @lazy
    def sizes(self) -> dict[Fitting, tuple[Exact, int]]:
        """The tons and the slots of one of each part."""
        return {each.fitting: each.fitting.size(self.tons) for each in self.design.equipment}

    @lazy
    def fitted(self) -> list[Fitted]:
        """In a fixed order, so that how the design lists its parts changes no stat."""
        groups: dict[tuple[Any, ...], Fitted] = {}
        sizes = self.sizes
        for mount in self.design.equipment:
            part, location, rear = mount.fitting, mount.location, mount.rear
            places = mount.places(sizes[part][1])
            key = (
                _KIND_ORDER[part.kind],
                part.id,
                _LOCATION_ORDER[location],
                rear,
                mount.detachable,
                places,
            )
            count = mount.count + (groups[key].number if key in groups else 0)
            groups[key] = Fitted(part, count, location, rear, mount.detachable, places)
        return [groups[key] for key in sorted(groups)]

    @lazy
    def counts(self) -> dict[Fitting, int]:
        counts: dict[Fitting, int] = {}
        for each in self.fitted:
            counts[each.part] = counts.get(each.part, 0) + each.number
        return counts

    @lazy
    def weapons(self) -> list[tuple[Weapon, Fitted]]:
        return [(each.part, each) for each in self.fitted if isinstance(each.part, Weapon)]

    @lazy
    def bins(self) -> dict[Fitting, list[Ammunition]]:
        """The kinds of ammunition aboard for each weapon, in the order that it fires them."""
        bins: dict[Fitting, list[Ammunition]] = {}
        aboard = [part for part in self.counts if isinstance(part, Ammunition)]
        for ammunition in sorted(aboard, key=lambda each: each.loading_order):
            bins.setdefault(self.weapon_of(ammunition), []).append(ammunition)
        return bins

    @lazy
    def jets(self) -> int:
        return sum([mount.count for mount in self.mounts["jump-jet"]])

    @lazy
    def artemis(self) -> Mapping[str, int]:
        return self.locations_with("artemis")

    def weapon_of(self, ammunition: Ammunition) -> Fitting:
        weapon = self.catalog.find(ammunition.weapon, DEVICE_KINDS)
        assert isinstance(weapon, Fitting), "check_parts has seen to it"
        return weapon

    def mounts_with(self, effect: str) -> list[Mount]:
        return [mount for mount in self.mounts["equipment"] if mount.fitting.has_effect(effect)]

    def locations_with(self, effect: str) -> dict[str, int]:
        counts: dict[str, int] = {}
        for mount in self.mounts_with(effect):
            counts[mount.location] = counts.get(mount.location, 0) + mount.count
        return counts

    def lacks_ammunition(self, part: Fitting) -> bool:
        return part.needs_ammunition and part not in self.bins

    def has_artemis(self, weapon: Weapon, location: str) -> bool:
        return weapon.takes_artemis and location in self.artemis


def _row(table: Mapping[int, Row], key: int, what: str, at: str) -> Row:
    """Without its row there is no weight or structure to give, and so no report."""
    if key in table:
        return table[key]
    below, above = [each for each in table if each < key], [each for each in table if each > key]
    nearest = [str(each) for each in sorted(below)[-1:] + sorted(above)[:1]]
    detail = f"The catalog has no {what.format(key)}. The nearest is {listed(nearest)}."
    raise refusal("unknown-choice", detail, at, suggestions=nearest)
