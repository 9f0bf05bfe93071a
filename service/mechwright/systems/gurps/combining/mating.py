"""Which of the members' locations go where in a combination. Both sets of rules use this."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from mechwright.core.inputs.scalars import refusal
from mechwright.core.names import quoted
from mechwright.core.numbers import Exact, total
from mechwright.core.results.model import Model, given
from mechwright.systems.gurps.base.layout import Section
from mechwright.systems.gurps.base.locations import SizedLocation
from mechwright.systems.gurps.document.combiners import Combination, Mate
from mechwright.systems.gurps.document.locations import Place, in_order
from mechwright.systems.gurps.document.references import Names
from mechwright.systems.gurps.machine import Machine


class Mated(NamedTuple):
    member: Machine
    section: Section
    copies: int
    mate: Mate

    @property
    def location(self) -> SizedLocation:
        return self.member.locations[self.section.name]

    @property
    def hp(self) -> int:
        """A set of wheels or tracks is one location, with the hit points of them all."""
        return self.location.hp * self.section.spec.in_set

    @property
    def called(self) -> str:
        return f"{quoted(self.section.name)} of {quoted(self.member.design.name)}"


class Joint(Model, schema="MateStats"):
    to: str = given()
    member: str = given()
    location: str = given()
    count: int = given()


class Mating(Model):
    spec: Combination
    members: list[Machine]
    mated: dict[Place, list[Mated]]
    # How many of each member's location are mated, wherever to.
    copies: Counter[Section]

    def places(self, kind: str) -> list[Place]:
        return [place for place in self.mated if place.kind == kind]

    def mated_to(self, places: Iterable[Place]) -> list[Mated]:
        return [each for place in places for each in self.mated[place]]

    def volume_cf(self, kind: str) -> Exact:
        mated = self.mated_to(self.places(kind))
        return total([each.copies * each.location.volume_cf for each in mated])

    def shares(self) -> dict[Place, Counter[Section]]:
        """How many of each member's location each place has. What is mated twice counts once."""
        shares: dict[Place, Counter[Section]] = {place: Counter() for place in self.mated}
        used: Counter[Section] = Counter()
        for place, mated in self.mated.items():
            for _, section, copies, _ in mated:
                if left := min(copies, section.count - used[section]):
                    shares[place][section] += left
                    used[section] += left
        return shares

    def joints(self) -> list[Joint]:
        counts: Counter[tuple[str, str, str]] = Counter()
        for place, mated in self.mated.items():
            for each in mated:
                counts[place.name, each.member.design.name, each.section.name] += each.copies
        return [Joint(*names, count) for names, count in counts.items()]


def taking_part(spec: Combination, members: Sequence[Machine]) -> list[Machine]:
    if not spec.members:
        return list(members)
    names = Names("member", {member.design.name: member for member in members})
    chosen = {names.get(name, f"{spec.at}/members/{i}") for i, name in enumerate(spec.members)}
    return [member for member in members if member in chosen]


def mate(spec: Combination, members: list[Machine], places: Iterable[Place]) -> Mating:
    mated: dict[Place, list[Mated]] = {place: [] for place in sorted(places, key=in_order)}
    used: Counter[Section] = Counter()
    who = Names("member of this combination", {each.design.name: each for each in members})
    where = Names("location of this combination", {place.name: place for place in mated})

    def join(member: Machine, section: Section, copies: int, mate_: Mate) -> None:
        mated[where.get(mate_.to, f"{mate_.at}/to")].append(Mated(member, section, copies, mate_))
        used[section] += copies

    wholesale: dict[Machine, Mate] = {}
    for each in spec.mates:
        member = who.get(each.member, f"{each.at}/member")
        if each.location is not None:
            section = member.layout.names.get(each.location, f"{each.at}/location")
            join(member, section, each.count or section.count, each)
        elif wholesale.setdefault(member, each) is not each:
            detail = (
                f"{wholesale[member].at} and {each.at} both take the rest of "
                f'{quoted(member.design.name)}. Remove one, or give it a "location".'
            )
            raise refusal("missing-key", detail, f"{spec.at}/mates")
    for member, each in wholesale.items():
        where.get(each.to, f"{each.at}/to")
        for section in member.layout.sections:
            if (left := section.count - used[section]) > 0:
                join(member, section, left, each)
    for joined in mated.values():
        joined.sort(key=lambda each: (each.member.design.name, in_order(each.section.spec)))
    return Mating(spec, members, mated, used)
