"""A combination under the revised rules: its stats come from the locations mated into it."""

from collections.abc import Iterable
from typing import Literal

from mechwright.core.numbers import Exact, half_up, ratio, total
from mechwright.core.results.model import GIVEN, Model, Worked, given, lazy, stat, topic
from mechwright.systems.gurps import sources
from mechwright.systems.gurps.base.description import Concealment, Dimensions
from mechwright.systems.gurps.base.layout import Traits
from mechwright.systems.gurps.base.statistics import Ratings
from mechwright.systems.gurps.catalog.book import Book
from mechwright.systems.gurps.catalog.entries import LocationKind, SurfaceFeature
from mechwright.systems.gurps.combining.mating import Mating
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


def _summed(figures: Iterable[Exact]) -> Worked[Exact]:
    members = list(figures)
    return Worked(total(members), members=members)


class CombinedSize(Model, schema="CombinedLocationStats"):
    kind: LocationKind = given(GIVEN)
    count: int = given(GIVEN)
    book: Book
    mated_cf: list[Exact]

    @stat("({mated_cf}) ÷ {count}")
    def volume_cf(self) -> Exact:
        """Of each."""
        return ratio(total(self.mated_cf), self.count)

    @stat("the area table at {volume_cf} cf")
    def area_sf(self) -> Exact:
        """Of each."""
        return self.book.area(self.volume_cf)

    @stat("the Size Modifier table at {volume_cf} cf")
    def size_modifier(self) -> int:
        """Of each."""
        return self.book.size_modifier(self.volume_cf)


class _Ratings(Ratings, source=sources.REVISED):
    pass


class SharedDescription(Model):
    traits: Traits
    mating: Mating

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

    @stat(GIVEN, sources.DESIGNER, optional=True)
    def dimensions(self) -> Dimensions | None:
        """As the design gives them."""
        return Dimensions.of(self.mating.spec.dimensions)


def _shared_traits(members: list[Machine]) -> Traits:
    traits = [member.layout.traits for member in members]
    groups: dict[str, list[SurfaceFeature]] = {}
    for surface in (surface for each in traits for surface in each.surfaces):
        groups.setdefault(surface.group, []).append(surface)
    weakest = [
        min(levels, key=lambda each: (each.level, each.id))
        for levels in groups.values()
        if len(levels) == len(members)
    ]
    return Traits([*set.intersection(*(set(each.features) for each in traits)), *weakest])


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
        return {
            place.name: CombinedSize(
                place.kind, place.count, self.book, [m.copies * m.location.volume_cf for m in mated]
            )
            for place, mated in self.mating.mated.items()
        }

    @stat(
        "round({largest_hp} + {rules.lesser_hp} × {others_hp})",
        f"{sources.REVISED}. Our ruling: the largest is by volume, "
        "and the others are those mated to the body",
    )
    def body_hp(self) -> Worked[int]:
        """For HT and Body ST only."""
        rules, mated = self.book.combining, self.mating.mated_to(self.mating.places("body"))
        # A set of wheels or tracks is one location, with the hit points of them all.
        hp = {each: each.location.hp * each.section.spec.in_set for each in mated}
        largest = max(mated, key=lambda each: (each.location.volume_cf, hp[each]), default=None)
        largest_hp = hp[largest] if largest else 0
        others_hp = sum(each.copies * hp[each] for each in mated) - largest_hp
        body_hp = half_up(largest_hp + rules.lesser_hp * others_hp)
        return Worked(body_hp, rules=rules, largest_hp=largest_hp, others_hp=others_hp)

    @topic
    def ratings(self) -> Ratings:
        totals = self.statistics
        return _Ratings(self.book, self.tl, totals.loaded_lb, totals.volume_cf, self.body_hp)

    @topic
    def description(self) -> SharedDescription:
        return SharedDescription(_shared_traits(self.mating.members), self.mating)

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
            [Wing(each.location, each.copies) for each in wings if each.section.kind == "wing"],
        )
        areas = {name: location.area_sf for name, location in self.locations.items()}
        return {MODE: CombinedPerformance(mating, self.in_modes, hull, areas, self.body_hp)}
