"""A combination under the revised rules: its stats come from the locations mated into it."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import Literal

from mechwright.core.numbers import Exact, half_up, ratio, total
from mechwright.core.results.model import GIVEN, Model, Worked, given, lazy, stat, topic
from mechwright.systems.gurps import sources
from mechwright.systems.gurps.base.description import Concealment, Dimensions, Weapon
from mechwright.systems.gurps.base.layout import Section, Traits
from mechwright.systems.gurps.base.locations import SizedLocation
from mechwright.systems.gurps.base.statistics import Ratings
from mechwright.systems.gurps.catalog.book import Book
from mechwright.systems.gurps.catalog.entries import LocationKind, SurfaceFeature
from mechwright.systems.gurps.combining.mating import Mated, Mating
from mechwright.systems.gurps.combining.revised_performance import CombinedPerformance, in_use
from mechwright.systems.gurps.document.references import Names
from mechwright.systems.gurps.machine import Machine
from mechwright.systems.gurps.performance.hull import Hull, Wing
from mechwright.systems.gurps.performance.mode import Performance

MODE = "combined"


class Totals(Model, source=sources.REVISED):
    members: list[Machine]

    @stat("{members}")
    def empty_lb(self) -> Worked[Exact]:
        return _summed(each.statistics.empty_lb for each in self.members)

    @stat("{members}")
    def loaded_lb(self) -> Worked[Exact]:
        return _summed(each.statistics.loaded_lb for each in self.members)

    @stat("{members}")
    def volume_cf(self) -> Worked[Exact]:
        return _summed(each.statistics.volume_cf for each in self.members)

    @stat("{members}")
    def cost(self) -> Worked[Exact]:
        """In dollars, without fuel or ammunition. It is not book-exact."""
        return _summed(each.price for each in self.members)

    @stat("{members}")
    def occupants(self) -> Worked[int]:
        members = [each.statistics.occupants for each in self.members]
        return Worked(sum(members), members=members)


def _summed(figures: Iterable[Exact]) -> Worked[Exact]:
    members = list(figures)
    return Worked(total(members), members=members)


class Piece(Model, schema="CombinedPieceStats"):
    member: str = given()
    location: str = given()
    count: int = given(doc="Each wheel or track counts.")
    hp: int = given(doc="Of each.")
    pd: int = given()
    dr: int = given()


class CombinedSize(Model, schema="CombinedLocationStats"):
    kind: LocationKind = given(GIVEN)
    count: int = given(GIVEN)
    book: Book
    mated: list[Mated]

    @stat("({mated_cf}) ÷ {count}")
    def volume_cf(self) -> Worked[Exact]:
        """Of each."""
        volumes = [each.copies * each.location.volume_cf for each in self.mated]
        return Worked(ratio(total(volumes), self.count), mated_cf=volumes)

    @stat("the area table at {volume_cf} cf")
    def area_sf(self) -> Exact:
        """Of each."""
        return self.book.area(self.volume_cf)

    @stat("the Size Modifier table at {volume_cf} cf")
    def size_modifier(self) -> int:
        """Of each."""
        return self.book.size_modifier(self.volume_cf)

    @stat(
        "round(({mated_hp}) ÷ {count})",
        f"{sources.REVISED}. Our ruling: damage stays with each member",
    )
    def hp(self) -> Worked[int]:
        """Of each: those of all that it is made of, together."""
        hp = [each.copies * each.hp for each in self.mated]
        return Worked(half_up(ratio(sum(hp), self.count)), mated_hp=hp)

    @stat("from the member's own location")
    def made_of(self) -> list[Piece]:
        """What takes the damage. It is for all of its count."""
        pieces: Counter[tuple[str, SizedLocation]] = Counter()
        for each in self.mated:
            pieces[each.member.design.name, each.location] += each.copies
        return [
            Piece(
                member, it.section.name, copies * (it.in_set or 1), it.hp, it.armor.pd, it.armor.dr
            )
            for (member, it), copies in pieces.items()
        ]


class _Ratings(Ratings, source=sources.REVISED):
    pass


class SharedDescription(Model):
    mating: Mating
    modes: Mapping[Machine, Performance]

    @lazy
    def traits(self) -> Traits:
        """The features that all have, and of each kind of concealment the lowest available."""
        groups: dict[str, list[SurfaceFeature]] = {}
        for surface in (surface for mode in self.modes.values() for surface in mode.surfaces):
            groups.setdefault(surface.group, []).append(surface)
        weakest = [
            min(levels, key=lambda each: (each.level, each.id))
            for levels in groups.values()
            if len(levels) == len(self.modes)
        ]
        features = [set(member.layout.traits.features) for member in self.modes]
        return Traits([*set.intersection(*features), *weakest])

    @stat(
        "those that all have",
        f"{sources.REVISED}. Our ruling: it has only the features that all its members have",
    )
    def features(self) -> list[str]:
        return [each.name for each in self.traits.features]

    @stat("its members' lowest", sources.REVISED)
    def concealment(self) -> Concealment:
        """The level of each, by name."""
        return Concealment.of(self.traits.surfaces)

    @stat("from the members, less what their modes make useless", sources.REVISED)
    def weapons(self) -> list[Weapon]:
        """Each in the location that its own mates with."""
        arms: dict[Section, list[Weapon]] = {}
        for member, mode in self.modes.items():
            for weapon in member.description.weapons:
                if mode.configuration.weakened.get(weapon.fitting, 1):
                    own = replace(weapon, member=member.design.name)
                    arms.setdefault(weapon.fitting.section, []).append(own)
        return [
            replace(weapon, location=place.name, count=weapon.count // section.count * copies)
            for place, sections in self.mating.shares().items()
            for section, copies in sections.items()
            for weapon in arms.get(section, ())
        ]

    @stat(GIVEN, sources.DESIGNER, optional=True)
    def dimensions(self) -> Dimensions | None:
        """As the design gives them."""
        return Dimensions.of(self.mating.spec.dimensions)


class RevisedCombination(Model, schema="CombinationStats", source=sources.REVISED):
    mating: Mating
    book: Book

    @stat(GIVEN)
    def kind(self) -> Literal["combination"]:
        return "combination"

    @stat("its members' lowest", f"{sources.REVISED}. Our ruling: the lowest TL holds")
    def tl(self) -> int:
        return min(member.tl for member in self.mating.members)

    @topic
    def statistics(self) -> Totals:
        return Totals(self.mating.members)

    @stat()
    def locations(self) -> dict[str, CombinedSize]:
        places = self.mating.mated.items()
        return {it.name: CombinedSize(it.kind, it.count, self.book, mated) for it, mated in places}

    @stat(
        "round({largest_hp} + {rules.lesser_hp} × {others_hp})",
        f"{sources.REVISED}. Our ruling: the largest is by volume, "
        "and the others are those mated to the body",
    )
    def body_hp(self) -> Worked[int]:
        """For HT and Body ST only."""
        rules, mated = self.book.combining, self.mating.mated_to(self.mating.places("body"))
        largest = max(mated, key=lambda each: (each.location.volume_cf, each.hp), default=None)
        largest_hp = largest.hp if largest else 0
        others_hp = sum(each.copies * each.hp for each in mated) - largest_hp
        body_hp = half_up(largest_hp + rules.lesser_hp * others_hp)
        return Worked(body_hp, rules=rules, largest_hp=largest_hp, others_hp=others_hp)

    @topic
    def ratings(self) -> Ratings:
        totals = self.statistics
        return _Ratings(self.book, self.tl, totals.loaded_lb, totals.volume_cf, self.body_hp)

    @topic
    def description(self) -> SharedDescription:
        return SharedDescription(self.mating, self.in_modes)

    @lazy
    def reserved(self) -> dict[Machine, Performance | None]:
        """The mode that each member sets aside, if it has that mode."""
        name = self.mating.spec.mode or self.mating.spec.name
        return {
            member: Names("mode", member.modes).find(name) if member.layout.transforms else None
            for member in self.mating.members
        }

    @lazy
    def in_modes(self) -> dict[Machine, Performance]:
        """A member that lacks the mode draws an error, and stands in its first."""
        reserved = self.reserved.items()
        return {member: mode or next(iter(member.modes.values())) for member, mode in reserved}

    def role_of(self, mated: Mated) -> str:
        """What a member's location is in the mode that is set aside."""
        return self.in_modes[mated.member].configuration.limbs[mated.section].role

    @stat("the mode that it sets aside")
    def member_modes(self) -> dict[str, str]:
        """The mode that each member is in."""
        modes = self.in_modes.items()
        return {member.design.name: mode.configuration.mode.name for member, mode in modes}

    @stat("not while they are combined")
    def members_can_transform(self) -> bool:
        """Never, while they are combined."""
        return False

    @stat()
    def modes(self) -> dict[str, CombinedPerformance]:
        """Just `combined`."""
        mating, ratings = self.mating, self.ratings
        body = self.locations[mating.places("body")[0].name]
        shapes = [mode.hull.streamlining for mode in self.in_modes.values()]
        wings = mating.mated_to(in_use(mating, "wing"))
        hull = Hull(
            self.book,
            self.tl,
            ratings.loaded_lb,
            ratings.loaded_tons,
            ratings.volume_cf,
            ratings.size_modifier,
            body.volume_cf,
            body.area_sf,
            self.description.traits,
            min(shapes, key=lambda each: (each.drag_divisor, each.id)),
            mating.spec.posture,
            [Wing(each.location, each.copies) for each in wings if self.role_of(each) == "wing"],
        )
        areas = {name: location.area_sf for name, location in self.locations.items()}
        return {MODE: CombinedPerformance(mating, self.in_modes, hull, areas, self.body_hp)}
