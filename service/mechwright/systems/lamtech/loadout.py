"""A frame with its equipment sized and sorted: what every topic starts from."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Literal, get_args

from mechwright.core.numbers import Exact, total
from mechwright.core.results.model import GIVEN, Worked, lazy, stat
from mechwright.systems.lamtech.anatomy import ARMS, LEGS, LOCATIONS, LocationId
from mechwright.systems.lamtech.catalog.components import (
    BOTH,
    CLAN,
    INNER_SPHERE,
    LATER_LEVELS,
    TECH_LEVELS,
    TechLevel,
)
from mechwright.systems.lamtech.catalog.entries import (
    DEVICE_KINDS,
    FITTING_KINDS,
    Ammunition,
    Component,
    Fitting,
    Weapon,
)
from mechwright.systems.lamtech.catalog.sizing import FIXED_SIZE, Host
from mechwright.systems.lamtech.catalog.tables import WeightClass
from mechwright.systems.lamtech.catalog.weapons import Firing
from mechwright.systems.lamtech.document import Mount
from mechwright.systems.lamtech.frame import Feature, Frame

_KIND_ORDER = {kind: index for index, kind in enumerate(FITTING_KINDS)}
_LOCATION_ORDER = {id_: index for index, id_ in enumerate(LOCATIONS)}
_CLASS_NUMBERS = {name: number for number, name in enumerate(get_args(WeightClass), 1)}
# Each system that guides the launchers in its location, and the trait of those launchers.
GUIDES = {"artemis": "takes-artemis", "apollo": "takes-apollo"}


@dataclass(eq=False, slots=True)
class Fitted:
    """All the parts that are alike and mounted alike."""

    part: Fitting
    name: str
    number: int
    location: LocationId
    rear: bool
    detachable: bool
    # The slots that each one takes, by location.
    places: tuple[tuple[str, int], ...]
    # The weight and the slots of one.
    tons: Exact
    slots: int
    host: Host
    # The items of the design that list them. They agree in all but `count`.
    mounts: list[Mount]

    @property
    def mount(self) -> Mount:
        return self.mounts[0]

    @property
    def units(self) -> range:
        """The number of each one that has slots of its own. A paired bin shares the last one's."""
        return range(0, self.number, 2 if self.mounts[0].paired else 1)

    @property
    def in_an_arm(self) -> bool:
        """A weapon that is partly in a torso has the torso's arc of fire."""
        return self.location in ARMS and self.places[-1][0] in ARMS


class Loadout(Frame):
    @stat()
    def tech_level(self) -> Worked[TechLevel]:
        """The highest tier that its parts and its construction need."""
        levels = {part.tech_level for part in self.used}
        levels.update([each.tech_level for each in self.features])
        level = max(levels, key=TECH_LEVELS.index)
        if level == "introductory":
            return Worked(level, "every part is introductory")
        parts = [part for part in self.used if part.tech_level == level]
        features = [each.words for each in self.features if each.tech_level == level]
        return Worked(level, "it has {parts}", parts=[*parts, *features])

    @stat()
    def tech_base(self) -> Worked[Literal["inner-sphere", "clan", "mixed"]]:
        """It is mixed if the design says so, or has a part of the other base."""
        if self.is_mixed:
            return Worked("mixed", GIVEN)
        if self.foreign_parts:
            return Worked("mixed", "it has {parts}", parts=self.foreign_parts)
        return Worked("clan" if self.is_clan else "inner-sphere", GIVEN)

    @stat(GIVEN)
    def omni(self) -> bool:
        """Whether it is an OmniMech."""
        return self.design.omni

    @property
    def is_later(self) -> bool:
        """Whether it needs more than the Star League's technology."""
        return self.tech_level in LATER_LEVELS

    @property
    def may_break_later_rules(self) -> bool:
        """Our own earlier parts, mounted in the earlier ways, cannot, and are spared the check."""
        design, parts = self.design, self.catalog
        if self.is_later or parts.homebrew or not parts.catalog.shipped or design.heat_sinks.pods:
            return True
        return any(mount.pod or mount.turret or mount.paired for mount in design.equipment)

    @lazy
    def used(self) -> list[Component]:
        """One of each part."""
        return [*self.types, *self.counts]

    @lazy
    def named_at(self) -> dict[Component, str]:
        """For each of those, the first place where the design names it."""
        places = dict(self.types)
        for mount in self.design.equipment:
            places.setdefault(mount.fitting, mount.at)
        return places

    @lazy
    def foreign_parts(self) -> list[Component]:
        own = BOTH, CLAN if self.is_clan else INNER_SPHERE
        return [] if self.is_mixed else [part for part in self.used if part.tech_base not in own]

    @lazy
    def features(self) -> list[Feature]:
        features = list(self.own_features())
        for mount in self.design.equipment:
            if mount.armored:
                features.append(Feature("an armored part", "experimental", f"{mount.at}/armored"))
        return features

    @lazy
    def traits(self) -> frozenset[str]:
        """Those of all its parts, so that a rule can soon tell that it has nothing to do."""
        return frozenset().union(*[part.all_traits for part in self.used])

    @lazy
    def mounts(self) -> dict[str, list[Mount]]:
        """By kind, as the design lists them, for findings to point at."""
        mounts: dict[str, list[Mount]] = {kind: [] for kind in FITTING_KINDS}
        for mount in self.design.equipment:
            mounts[mount.fitting.kind].append(mount)
        return mounts

    def mounts_with(self, *traits: str) -> list[Mount]:
        """Those that have any of these traits."""
        if self.traits.isdisjoint(traits):
            return []
        if traits not in self._mounts_with:
            parts = {part for part in self.counts if not part.all_traits.isdisjoint(traits)}
            self._mounts_with[traits] = [
                each for each in self.design.equipment if each.fitting in parts
            ]
        return self._mounts_with[traits]

    @lazy
    def _mounts_with(self) -> dict[tuple[str, ...], list[Mount]]:
        return {}

    def fitted_with(self, trait: str) -> list[Fitted]:
        if trait not in self.traits:
            return []
        return [each for each in self.fitted if trait in each.part.all_traits]

    def locations_with(self, trait: str) -> dict[str, int]:
        counts: dict[str, int] = {}
        for mount in self.mounts_with(trait):
            counts[mount.location] = counts.get(mount.location, 0) + mount.count
        return counts

    @lazy
    def host(self) -> Host:
        umus = sum([mount.count for mount in self.mounts["umu"]])
        weight_class, is_quad = _CLASS_NUMBERS[self.weight_class], not self.body.arms
        return Host(
            self.tons, self.engine_rating, self.engine_tons, weight_class, self.jets, umus, is_quad
        )

    @lazy
    def _loads(self) -> dict[tuple[str, str], Exact]:
        """The tons that size other parts, by what they are and, if it counts, their location."""
        loads: dict[tuple[str, str], Exact] = {}
        for mount in self.design.equipment:
            part, location = mount.fitting, mount.location
            tons = mount.count * part.size(self.host._replace(size=mount.size))[0]
            bears = {
                ("direct-fire", ""): part.has("direct-fire"),
                ("cargo", location): part.has("cargo"),
                ("turret", location): mount.turret and not part.has("ammunition"),
            }
            loads |= {key: loads.get(key, 0) + tons for key, does in bears.items() if does}
        return loads

    def host_of(self, mount: Mount) -> Host:
        turned = "head" if mount.fitting.has("head-turret") else mount.location
        return self.host._replace(
            direct_fire_tons=self._loads.get(("direct-fire", ""), 0),
            in_a_leg=mount.location in LEGS,
            turret_tons=self._loads.get(("turret", turned), 0),
            cargo_tons=self._loads.get(("cargo", mount.location), 0),
            size=mount.size,
        )

    def size_of(self, mount: Mount) -> tuple[Exact, int]:
        """The tons and the slots of one."""
        tons, slots = mount.fitting.size(self.host_of(mount))
        return tons, self.slots_for(slots)

    @lazy
    def fitted(self) -> list[Fitted]:
        """In a fixed order, so that how the design lists its parts changes no stat."""
        groups: dict[tuple[Any, ...], Fitted] = {}
        for mount in self.design.equipment:
            part, location = mount.fitting, mount.location
            host = self.host if part.sizing is FIXED_SIZE else self.host_of(mount)
            tons, slots = part.size(host)
            if part.layout:
                places = self.spread(part.layout, slots)
                slots = sum([each for _, each in places])
            else:
                slots = self.slots_for(slots) if self.is_superheavy else slots
                places = mount.places(slots) if mount.split else ((location, slots),)
            order = _KIND_ORDER[part.kind], part.id, _LOCATION_ORDER[location]
            facing = mount.rear, mount.detachable
            later = mount.turret, mount.armored, mount.pod, mount.paired, mount.size
            first = Fitted(
                part, self.name_of(part), 0, location, *facing, places, tons, slots, host, []
            )
            alike = groups.setdefault((order, facing, places, later), first)
            alike.number += mount.count
            alike.mounts.append(mount)
        return [groups[key] for key in sorted(groups)]

    @lazy
    def counts(self) -> dict[Fitting, int]:
        counts: dict[Fitting, int] = {}
        for each in self.fitted:
            counts[each.part] = counts.get(each.part, 0) + each.number
        return counts

    def count_of(self, part: Component) -> int:
        return self.counts[part] if isinstance(part, Fitting) else 1

    @lazy
    def weapons(self) -> list[tuple[Weapon, Fitted]]:
        return [(each.part, each) for each in self.fitted if isinstance(each.part, Weapon)]

    @lazy
    def magazines(self) -> dict[str, list[Ammunition]]:
        """The kinds of ammunition aboard for each family of weapons, in the order of firing."""
        magazines: dict[str, list[Ammunition]] = {}
        aboard = [part for part in self.counts if isinstance(part, Ammunition)]
        for ammunition in sorted(aboard, key=lambda each: each.loading_order):
            magazines.setdefault(self.weapon_of(ammunition).family_id, []).append(ammunition)
        return magazines

    @lazy
    def bins(self) -> dict[Fitting, list[Ammunition]]:
        """The same, for each weapon that has any."""
        magazines = self.magazines
        return {
            part: magazines[part.family_id]
            for part in self.counts
            if part.uses_ammunition and part.family_id in magazines
        }

    def weapon_of(self, ammunition: Ammunition) -> Fitting:
        """The weapon that it is made for. Any of that one's family can fire it."""
        weapon = self.catalog.find(ammunition.weapon, DEVICE_KINDS)
        assert isinstance(weapon, Fitting), "check_fittings has seen to it"
        return weapon

    def fires(self, weapon: Fitting, ammunition: Ammunition) -> bool:
        return weapon.uses_ammunition and self.weapon_of(ammunition).family_id == weapon.family_id

    def lacks_ammunition(self, part: Fitting) -> bool:
        return part.uses_ammunition and part not in self.bins

    def guide_of(self, weapon: Fitting, location: str) -> Fitted | None:
        """The Artemis or Apollo that guides a launcher."""
        for launcher, each in self._guides:
            if each.location == location and launcher in weapon.all_traits:
                return each
        return None

    @lazy
    def _guides(self) -> list[tuple[str, Fitted]]:
        return [
            (takes, each) for guide, takes in GUIDES.items() for each in self.fitted_with(guide)
        ]

    def aids(
        self, weapon: Weapon, location: str, firing: Firing, bins: Sequence[Ammunition]
    ) -> list[Fitted]:
        """What changes its rolls. Artemis needs its own ammunition, and a computer solid shot."""
        aids = []
        if guide := self.guide_of(weapon, location):
            needed = "artemis-v" if guide.part.has("artemis-v") else "artemis"
            if guide.part.has("apollo") or any(each.guidance == needed for each in bins):
                aids.append(guide)
        is_solid = firing.cluster == weapon.cluster
        if "targeting-computer" in self.traits and weapon.has("direct-fire") and is_solid:
            aids += self.fitted_with("targeting-computer")[:1]
        return aids

    def cluster_bonus(self, aid: Fitting) -> int:
        usual = self.combat.artemis_bonus if aid.has("artemis") else 0
        return usual if aid.cluster_modifier is None else aid.cluster_modifier

    @lazy
    def jets(self) -> int:
        return sum([mount.count for mount in self.mounts["jump-jet"]])

    @lazy
    def classic_jump(self) -> int:
        """With its jets, as wings and shields change them, or with a jump booster."""
        hexes = self.jets if "no-jump" not in self.traits else 0
        if hexes:
            hexes += sum(
                [count * part.extra_jump(self.host) for part, count in self.counts.items()]
            )
        return max(0, hexes, *[int(mount.size) for mount in self.mounts_with("jump-booster")])

    @lazy
    def classic_heat_sinks_in_slots(self) -> int:
        """Those outside the engine, less the prototypes, which have slots of their own."""
        prototypes = sum([mount.count for mount in self.mounts_with("prototype-heat-sink")])
        return max(0, self.heat_sinks - self.housed_heat_sinks - prototypes)

    @lazy
    def heat_sinks_in_slots(self) -> int:
        """Rule 2: the free ones take no slot."""
        return min(self.extra_heat_sinks, self.classic_heat_sinks_in_slots)

    @lazy
    def built_in_case(self) -> set[str]:
        """On a Clan chassis: each location that holds something explosive, and lacks CASE."""
        explosive = [each for each in self.fitted if each.part.explosive] if self.is_clan else []
        return {id_ for each in explosive for id_, _ in each.places} - set(self._own_case)

    @lazy
    def _own_case(self) -> Mapping[str, int]:
        return self.locations_with("case")

    @lazy
    def case(self) -> set[str]:
        return self.built_in_case.union(self._own_case)

    @lazy
    def case_ii(self) -> set[str]:
        return set(self.locations_with("case-ii"))

    @lazy
    def armored_slots(self) -> int:
        armored = [each for each in self.fitted if each.mount.armored] if self.features else []
        mounted = [len(each.units) * each.slots for each in armored]
        return len(self.armored_built_in) + self.armored_sink_slots + sum(mounted)

    @property
    def armored_sink_slots(self) -> int:
        sinks = min(self.design.heat_sinks.armored, self.classic_heat_sinks_in_slots)
        return -(-sinks // self.heat_sink.packing) * self.slots_for(self.heat_sink.slots)

    @lazy
    def powered_tons(self) -> Exact:
        """The weight of what needs power amplifiers."""
        powered = [] if self.engine.is_reactor else self.fitted_with("powered")
        return total([each.number * each.tons for each in powered])
