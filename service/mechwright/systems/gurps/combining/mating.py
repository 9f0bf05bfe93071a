"""Which of the members' locations go where in a combination. Both sets of rules use this."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from mechwright.core.inputs.scalars import refusal
from mechwright.core.names import quoted
from mechwright.core.numbers import Exact, product, total
from mechwright.core.results.worksheet import GIVEN, Worksheet
from mechwright.systems.gurps import sources
from mechwright.systems.gurps.document.combiners import Combination, Mate
from mechwright.systems.gurps.document.locations import Place, in_order
from mechwright.systems.gurps.document.references import Names
from mechwright.systems.gurps.machine import Configuration, Machine, Section, Stats


class Mated(NamedTuple):
    member: Machine
    section: Section
    copies: int
    mate: Mate

    @property
    def called(self) -> str:
        return f"{quoted(self.section.name)} of {quoted(self.member.design.name)}"


@dataclass(eq=False)
class Combined:
    spec: Combination
    members: list[Machine]
    mated: dict[Place, list[Mated]]
    # How many of each member's location are mated, wherever to.
    copies: Counter[Section]
    stats: Stats = field(default_factory=dict)
    # Under the variant rules: its own design, built.
    machine: Machine | None = None
    # Under the revised rules: the mode that each member sets aside, if it has that mode.
    reserved: dict[Machine, Configuration | None] = field(default_factory=dict)

    def mode_of(self, member: Machine) -> Configuration:
        """A member that lacks the mode draws an error, and stands in its first."""
        return self.reserved[member] or member.configurations[0]

    def places(self, kind: str) -> list[Place]:
        return [place for place in self.mated if place.kind == kind]

    def mated_to(self, places: Iterable[Place]) -> list[Mated]:
        return [each for place in places for each in self.mated[place]]

    def volume_cf(self, kind: str) -> Exact:
        return volume_of(self.mated_to(self.places(kind)))


def volume_of(mated: Iterable[Mated]) -> Exact:
    return total([product(each.copies, each.section.volume_cf) for each in mated])


def taking_part(spec: Combination, members: Sequence[Machine]) -> list[Machine]:
    if not spec.members:
        return list(members)
    names = Names("member", {member.design.name: member for member in members})
    chosen = {names.get(name, f"{spec.at}/members/{i}") for i, name in enumerate(spec.members)}
    return [member for member in members if member in chosen]


def mate(spec: Combination, members: list[Machine], places: Iterable[Place]) -> Combined:
    combined = Combined(spec, members, {p: [] for p in sorted(places, key=in_order)}, Counter())
    who = Names("member of this combination", {each.design.name: each for each in members})
    where = Names("location of this combination", {place.name: place for place in combined.mated})

    def join(member: Machine, section: Section, copies: int, mate_: Mate) -> None:
        place = where.get(mate_.to, f"{mate_.at}/to")
        combined.mated[place].append(Mated(member, section, copies, mate_))
        combined.copies[section] += copies

    wholesale: dict[Machine, Mate] = {}
    for each in spec.mates:
        member = who.get(each.member, f"{each.at}/member")
        if each.location is not None:
            section = member.names.get(each.location, f"{each.at}/location")
            join(member, section, each.count or section.count, each)
        elif wholesale.setdefault(member, each) is not each:
            detail = f'{wholesale[member].at} already takes the rest of it. Give a "location".'
            raise refusal("missing-key", detail, f"{each.at}/location")
    for member, each in wholesale.items():
        where.get(each.to, f"{each.at}/to")
        for section in member.sections:
            if (left := section.count - combined.copies[section]) > 0:
                join(member, section, left, each)
    for mated in combined.mated.values():
        mated.sort(key=lambda each: (each.member.design.name, in_order(each.section.spec)))
    return combined


def write_mates(work: Worksheet, combined: Combined) -> None:
    rows: Counter[tuple[str, str, str]] = Counter()
    for place, mated in combined.mated.items():
        for each in mated:
            rows[place.name, each.member.design.name, each.section.name] += each.copies
    mates = [
        {"to": to, "member": member, "location": location, "count": count}
        for (to, member, location), count in rows.items()
    ]
    work.put(combined.spec.name, mates, GIVEN, sources.COMBINERS)
