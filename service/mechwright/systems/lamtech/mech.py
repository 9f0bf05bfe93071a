"""A design with its defaults filled in and its equipment sorted: what the sums and rules read."""

from collections import Counter
from collections.abc import Mapping
from typing import Any, NamedTuple, TypeVar

from mechwright.core.catalogs.parts import Parts
from mechwright.core.inputs.scalars import refusal
from mechwright.core.names import listed
from mechwright.core.numbers import Exact
from mechwright.systems.lamtech.anatomy import ARMS, CHASSIS, LOCATIONS
from mechwright.systems.lamtech.catalog.entries import (
    DEVICE_KINDS,
    FITTING_KINDS,
    STANDARD,
    Ammunition,
    ArmorType,
    EngineType,
    Equipment,
    Fitting,
    HeatSinkType,
    StructureType,
    Weapon,
    uses_ammunition,
)
from mechwright.systems.lamtech.catalog.tables import (
    Combat,
    Construction,
    EngineWeights,
    InternalStructure,
)
from mechwright.systems.lamtech.document import LamtechDesign, Mount

Row = TypeVar("Row")

_KIND_ORDER = {kind: index for index, kind in enumerate(FITTING_KINDS)}
_LOCATION_ORDER = {id_: index for index, id_ in enumerate(LOCATIONS)}


class Fitted(NamedTuple):
    """All the parts that are alike and mounted alike."""

    part: Fitting
    number: int
    location: str
    rear: bool
    detachable: bool
    # The slots that each one takes, by location.
    places: tuple[tuple[str, int], ...]

    @property
    def in_an_arm(self) -> bool:
        """A weapon that is partly in a torso has the torso's arc of fire."""
        return self.location in ARMS and self.places[-1][0] in ARMS


class Mech:
    def __init__(self, design: LamtechDesign, parts: Parts, stats: dict[str, Any]) -> None:
        self.design = design
        self.parts = parts
        self.stats = stats
        self.mass = design.tons
        self.rating = design.engine.rating
        self.chassis = CHASSIS[design.chassis]
        self.construction = parts.get_noted("construction", Construction)
        self.combat = parts.get_noted("combat", Combat)
        masses = parts.get_noted("internal-structure", InternalStructure).by_mass
        self.structure_row = _row(masses, self.mass, "mech of {:,} tons", "/tons")
        ratings = parts.get_noted("engine-weights", EngineWeights).by_rating
        self.engine_row = _row(ratings, self.rating, "engine of rating {:,}", "/engine/rating")

        self.engine = design.engine.type or parts.get_noted(STANDARD["engine"], EngineType)
        self.structure = design.structure or parts.get_noted(STANDARD["structure"], StructureType)
        self.armor = design.armor.type or parts.get_noted(STANDARD["armor"], ArmorType)
        self.heat_sink = design.heat_sinks.type or parts.get_noted(
            STANDARD["heat-sink"], HeatSinkType
        )
        self.heat_sinks = max(design.heat_sinks.count, self.construction.free_heat_sinks)
        self.extra_heat_sinks = self.heat_sinks - self.construction.free_heat_sinks
        self.armor_points = design.armor.points()
        self.actuators = {arm: design.actuators.of(arm) for arm in self.chassis.arms}

        # As the design lists them, for findings to point at.
        self.mounts: dict[str, list[Mount]] = {kind: [] for kind in FITTING_KINDS}
        # The tons and the slots of one of each part.
        self.sizes: dict[Fitting, tuple[Exact, int]] = {}
        # From here on all is in a fixed order, so that how the design lists it changes no stat.
        self.fitted = self._gathered()
        self.counts: Counter[Fitting] = Counter()
        for each in self.fitted:
            self.counts[each.part] = self.counts.get(each.part, 0) + each.number
        self.weapons = [(each.part, each) for each in self.fitted if isinstance(each.part, Weapon)]
        self.bins = self._bins()
        self.jump_jets = sum([mount.count for mount in self.mounts["jump-jet"]])
        self.artemis = self._locations_with("artemis")
        self.case = self._locations_with("case")
        # The slots that found no room, by the name of what needs them. `slots.py` fills it in.
        self.unplaced: list[tuple[str, int]] = []

    def _gathered(self) -> list[Fitted]:
        groups: dict[tuple[Any, ...], Fitted] = {}
        for mount in self.design.equipment:
            part, location, rear = mount.fitting, mount.location, mount.rear
            self.mounts[part.kind].append(mount)
            if part not in self.sizes:
                self.sizes[part] = part.size(self.mass)
            places = _places(mount, self.sizes[part][1])
            order = _KIND_ORDER[part.kind], part.id, _LOCATION_ORDER[location]
            key = order, rear, mount.detachable, places
            count = mount.count + (groups[key].number if key in groups else 0)
            groups[key] = Fitted(part, count, location, rear, mount.detachable, places)
        return [groups[key] for key in sorted(groups)]

    def _bins(self) -> dict[Fitting, list[Ammunition]]:
        """The kinds of ammunition aboard for each weapon, in the order that it fires them."""
        bins: dict[Fitting, list[Ammunition]] = {}
        aboard = [part for part in self.counts if isinstance(part, Ammunition)]
        for ammunition in sorted(aboard, key=lambda each: each.loading_order):
            bins.setdefault(self.weapon_of(ammunition), []).append(ammunition)
        return bins

    def weapon_of(self, ammunition: Ammunition) -> Fitting:
        weapon = self.parts.find(ammunition.weapon, DEVICE_KINDS)
        assert isinstance(weapon, Fitting), "check_parts has seen to it"
        return weapon

    def mounts_with(self, effect: str) -> list[Mount]:
        return [
            mount
            for mount in self.mounts["equipment"]
            if isinstance(mount.fitting, Equipment) and mount.fitting.effect == effect
        ]

    def _locations_with(self, effect: str) -> Counter[str]:
        counts: Counter[str] = Counter()
        for mount in self.mounts_with(effect):
            counts[mount.location] += mount.count
        return counts

    def lacks_ammunition(self, part: Fitting) -> bool:
        return uses_ammunition(part) and part not in self.bins

    def has_artemis(self, weapon: Weapon, location: str) -> bool:
        return weapon.takes_artemis and location in self.artemis


def _places(mount: Mount, slots: int) -> tuple[tuple[str, int], ...]:
    if mount.split is None:
        return ((mount.location, slots),)
    moved = min(mount.split.slots, slots)
    return (mount.location, slots - moved), (mount.split.location, moved)


def _row(table: Mapping[int, Row], key: int, what: str, at: str) -> Row:
    """Without its row there is no weight or structure to give, and so no report."""
    if key in table:
        return table[key]
    below, above = [each for each in table if each < key], [each for each in table if each > key]
    nearest = [str(each) for each in sorted(below)[-1:] + sorted(above)[:1]]
    detail = f"The catalog has no {what.format(key)}. The nearest is {listed(nearest)}."
    raise refusal("unknown-choice", detail, at, suggestions=nearest)
