"""A mech before its equipment: its mass and chassis, and its engine, armor and the like."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple, TypeVar

from mechwright.core.catalogs.entries import Entry
from mechwright.core.catalogs.parts import Parts
from mechwright.core.inputs.scalars import refusal
from mechwright.core.names import listed
from mechwright.core.numbers import Exact, round_up
from mechwright.core.results.model import GIVEN, Model, lazy, stat
from mechwright.systems.lamtech import anatomy
from mechwright.systems.lamtech.anatomy import ENGINE, Chassis, ChassisId
from mechwright.systems.lamtech.catalog.components import CLAN, INNER_SPHERE, TechLevel
from mechwright.systems.lamtech.catalog.entries import (
    STANDARD,
    UNLISTED,
    ArmorType,
    CockpitType,
    Component,
    EngineType,
    GyroType,
    HeatSinkType,
    MyomerType,
    StructureType,
)
from mechwright.systems.lamtech.catalog.tables import (
    LATER_RULES,
    Combat,
    Construction,
    EngineRow,
    EngineWeights,
    InternalStructure,
    LamRules,
    LaterRules,
    StructureRow,
    WeightClass,
)
from mechwright.systems.lamtech.catalog.tech_bases import clan_part
from mechwright.systems.lamtech.document import BUILT_IN_IDS, CHASSIS_BASES, LamtechDesign

CLASSIC = "LAMtech rule 1: classic construction"
_MASS = "LAMtech rule 4. Our ruling: N is the declared mass, even if the parts weigh less"
# The traits of a gyro or a cockpit that say what it is made for.
BUILDS = frozenset(("superheavy", "tripod", "quadvee"))

Row = TypeVar("Row")
C = TypeVar("C", bound=Component)


class Feature(NamedTuple):
    """A way of building that came after the Star League, and where the design asks for it."""

    words: str
    tech_level: TechLevel
    at: str


class Frame(Model, source=CLASSIC):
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
        """A superheavy is an assault mech."""
        return self.rules.weight_class(self.tons)

    @lazy
    def body(self) -> Chassis:
        return anatomy.CHASSIS[self.chassis]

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
    def has_later_rules(self) -> bool:
        return isinstance(self.catalog.entries.get(LATER_RULES), LaterRules)

    @lazy
    def later(self) -> LaterRules:
        """Only for a mech with a later feature or trait, which `Mech.of` refuses without them."""
        return self.catalog.get(LATER_RULES, LaterRules)

    @lazy
    def structure_row(self) -> StructureRow:
        masses = self.catalog.get("internal-structure", InternalStructure).by_mass
        return _row(masses, self.tons, "mech of {:,} tons", "/tons")

    @lazy
    def engine_row(self) -> EngineRow:
        ratings = self.catalog.get("engine-weights", EngineWeights).by_rating
        return _row(ratings, self.engine_rating, "engine of rating {:,}", "/engine/rating")

    @lazy
    def is_superheavy(self) -> bool:
        return self.has_later_rules and self.tons >= self.later.superheavy_from

    @lazy
    def has_large_engine(self) -> bool:
        return self.has_later_rules and self.engine_rating >= self.later.large_engine_from

    @lazy
    def is_clan(self) -> bool:
        """Whether its chassis is, which gives it built-in CASE."""
        return CHASSIS_BASES[self.design.tech_base] == CLAN

    @property
    def is_mixed(self) -> bool:
        return self.design.tech_base not in (INNER_SPHERE, CLAN)

    def name_of(self, part: Entry) -> str:
        """A name that means this part here: on a Clan chassis, a bare one would mean the Clans'."""
        is_ambiguous = self.is_clan and clan_part(self.catalog, part)
        return f"IS {part.name}" if is_ambiguous else part.name

    def own_features(self) -> Iterator[Feature]:
        design = self.design
        if design.tech_base != INNER_SPHERE:
            yield Feature("Clan technology", "standard", "/tech_base")
        if design.omni:
            yield Feature("an OmniMech's pods", "standard", "/omni")
        if design.chassis in BUILDS:
            yield Feature(f"a {self.body.name}'s chassis", "advanced", "/chassis")
        if self.is_superheavy:
            yield Feature("a superheavy mass", "advanced", "/tons")
        if self.has_large_engine:
            yield Feature("a large engine", "experimental", "/engine/rating")
        if design.armor.patchwork:
            yield Feature("patchwork armor", "experimental", "/armor/patchwork")
        if design.heat_sinks.armored:
            yield Feature("armored heat sinks", "experimental", "/heat_sinks/armored")
        if design.armored:
            yield Feature("armored components", "experimental", "/armored")

    @lazy
    def engine(self) -> EngineType:
        return self.design.engine.type or self.catalog.get(STANDARD["engine"], EngineType)

    @lazy
    def gyro(self) -> GyroType:
        return self.design.gyro or self._usual("gyro", GyroType, self.build & {"superheavy"})

    @lazy
    def cockpit(self) -> CockpitType:
        return self.design.cockpit or self._usual("cockpit", CockpitType, self.build)

    @lazy
    def structure(self) -> StructureType:
        return self.design.structure or self.catalog.get(STANDARD["structure"], StructureType)

    @lazy
    def myomer(self) -> MyomerType:
        return self.design.myomer or self._usual("myomer", MyomerType, frozenset())

    @lazy
    def armor(self) -> ArmorType:
        return self.design.armor.type or self.catalog.get(STANDARD["armor"], ArmorType)

    @lazy
    def heat_sink(self) -> HeatSinkType:
        return self.design.heat_sinks.type or self.catalog.get(STANDARD["heat-sink"], HeatSinkType)

    @lazy
    def build(self) -> frozenset[str]:
        return BUILDS & {self.chassis, "superheavy" if self.is_superheavy else ""}

    def _usual(self, kind: str, type_: type[C], build: frozenset[str]) -> C:
        """The first in the catalog that is made for this build, or else the standard one."""
        for part in self.catalog.all(type_) if build else ():
            if part.all_traits & BUILDS == build:
                return part
        standard = self.catalog.entries.get(STANDARD[kind])
        standard = standard if isinstance(standard, type_) else UNLISTED[kind]
        assert isinstance(standard, type_)
        return standard

    @lazy
    def armor_at(self) -> dict[str, ArmorType]:
        patchwork = self.design.armor.patchwork
        if not patchwork:
            return dict.fromkeys(self.body.locations, self.armor)
        return {id_: getattr(patchwork, id_) or self.armor for id_ in self.body.locations}

    @lazy
    def types(self) -> dict[Component, str]:
        """Its engine, armor and the like, each with the place where a design names it."""
        types: dict[Component, str] = {self.engine: "/engine/type", self.structure: "/structure"}
        if patchwork := self.design.armor.patchwork:
            for id_, armor in self.armor_at.items():
                at = f"/armor/patchwork/{id_}" if patchwork.gives(id_) else "/armor/type"
                types.setdefault(armor, at)
        else:
            types[self.armor] = "/armor/type"
        types[self.heat_sink] = "/heat_sinks/type"
        types[self.gyro], types[self.cockpit], types[self.myomer] = "/gyro", "/cockpit", "/myomer"
        return types

    @lazy
    def walk(self) -> int:
        """Rule 7. A primitive engine must be larger for the same speed."""
        if self.cockpit.has("primitive"):
            return self.engine_rating // (self.tons * self.later.primitive_rating_factor)
        return self.engine_rating // self.tons

    @lazy
    def engine_tons(self) -> Exact:
        tons = round_up(self.engine_row.tons * self.engine.weight_factor, self.rules.weight_step)
        return max(tons, self.engine.least_tons)

    def gyro_tons(self, rating: int) -> Exact:
        tons, factor = -(-rating // self.rules.rating_per_gyro_ton), self.gyro.weight_factor
        return tons if factor == 1 else round_up(tons * factor, self.rules.weight_step)

    @lazy
    def armor_given(self) -> dict[str, int]:
        return self.design.armor.points()

    def armor_in(self, location: str) -> int:
        """Front and rear together."""
        given = self.armor_given
        return given.get(location, 0) + given.get(anatomy.REAR.get(location, ""), 0)

    @lazy
    def free_heat_sinks(self) -> int:
        own = self.engine.free_heat_sinks
        return self.rules.free_heat_sinks if own is None else own

    @lazy
    def heat_sinks(self) -> int:
        return max(self.design.heat_sinks.count, self.free_heat_sinks)

    @lazy
    def extra_heat_sinks(self) -> int:
        return self.heat_sinks - self.free_heat_sinks

    @lazy
    def housed_heat_sinks(self) -> int:
        """How many the engine has room for."""
        room = self.engine_rating // self.rules.rating_per_heat_sink * self.heat_sink.packing
        limit = self.design.heat_sinks.in_engine
        return room if limit is None else min(room, limit)

    @lazy
    def actuators(self) -> dict[str, tuple[str, ...]]:
        """For each arm, those of the two that can be left out."""
        return {arm: self.design.actuators.of(arm) for arm in self.body.arms}

    def slots_for(self, slots: int) -> int:
        """A superheavy's slots are twice the size."""
        return (slots + 1) // 2 if self.is_superheavy else slots

    def spread(self, layout: str, slots: int) -> tuple[tuple[str, int], ...]:
        """The slots in each location of a layout, for a part that takes `slots` on a biped."""
        ids = anatomy.LAYOUTS[layout]
        each = self.slots_for(-(-slots // len(anatomy.CHASSIS["biped"].among(ids))))
        return tuple((id_, each) for id_ in self.body.among(ids))

    @lazy
    def center_engine_slots(self) -> int:
        own = self.engine.center_slots
        large = self.later.large_engine_slots if self.has_large_engine else 0
        return self.slots_for((self.rules.engine_slots if own is None else own) + large)

    @lazy
    def side_engine_slots(self) -> int:
        return self.slots_for(self.engine.side_slots)

    @lazy
    def gyro_slots(self) -> int:
        return self.rules.gyro_slots if self.gyro.slots is None else self.gyro.slots

    @lazy
    def built_in(self) -> dict[str, tuple[str | None, ...]]:
        """What fills the first slots of each location. The head may have a free one among them."""
        engine = (ENGINE,) * self.center_engine_slots
        center = engine[:3] + (anatomy.GYRO,) * self.gyro_slots + engine[3:]
        side = (ENGINE,) * self.side_engine_slots
        if self.cockpit.has("torso-mounted"):
            center += (anatomy.COCKPIT, anatomy.SENSORS)
            side += (anatomy.LIFE_SUPPORT,)
        leg = anatomy.LEG_ACTUATORS + (anatomy.CONVERSION_GEAR,) * (self.chassis == "quadvee")
        return {
            "head": self.cockpit.head_slots or self.rules.head,
            "center_torso": center,
            **dict.fromkeys(anatomy.SIDE_TORSOS, side),
            **{arm: anatomy.ARM_ACTUATORS + more for arm, more in self.actuators.items()},
            **dict.fromkeys(self.body.legs, leg),
        }

    @lazy
    def armored_built_in(self) -> tuple[tuple[str, str], ...]:
        """The location and the name of each armored slot of those."""
        asked = {(each.location, BUILT_IN_IDS[each.part]) for each in self.design.armored}
        return tuple(
            (id_, name)
            for id_, names in (self.built_in.items() if asked else ())
            for name in names
            if name and asked & {(None, name), (id_, name)}
        )

    def place(self, name: str) -> tuple[tuple[str, ...], str]:
        """The locations that a part's `locations` allows, and those in words."""
        if name == "tool":
            name = "arm" if self.body.arms else "side-torso"
        if name in anatomy.FIXED_PLACES:
            return anatomy.FIXED_PLACES[name]
        held, wanted = ENGINE if name == "engine" else anatomy.COCKPIT, name != "not-cockpit"
        ids = tuple(id_ for id_, names in self.built_in.items() if (held in names) == wanted)
        return ids, f"a location {'with' if wanted else 'without'} the {held.lower()}"


def _row(table: Mapping[int, Row], key: int, what: str, at: str) -> Row:
    """Without its row there is no weight or structure to give, and so no report."""
    if key in table:
        return table[key]
    below, above = [each for each in table if each < key], [each for each in table if each > key]
    nearest = [str(each) for each in sorted(below)[-1:] + sorted(above)[:1]]
    detail = f"The catalog has no {what.format(key)}. The nearest is {listed(nearest)}."
    raise refusal("unknown-choice", detail, at, suggestions=nearest)
