"""A super-combiner: its members, each combination of them, and what the members cost."""

from dataclasses import dataclass

from mechwright.core.numbers import Exact, product, total
from mechwright.core.results.worksheet import GIVEN, Worksheet
from mechwright.systems.gurps import sources
from mechwright.systems.gurps.catalog.book import Book
from mechwright.systems.gurps.combining import revised
from mechwright.systems.gurps.combining.mating import Combined, mate, taking_part, write_mates
from mechwright.systems.gurps.document.combiners import CombinerDesign
from mechwright.systems.gurps.limits import Effort
from mechwright.systems.gurps.machine import Machine
from mechwright.systems.gurps.sequence import build

_VARIANT_COST = (
    f"{sources.VARIANT}. Our ruling: the multiplier is the number of combinations, "
    "and at least the 2 that is given for one"
)


@dataclass(frozen=True, slots=True)
class Combiner:
    design: CombinerDesign
    book: Book
    members: list[Machine]
    combinations: list[Combined]


def assemble(design: CombinerDesign, book: Book, effort: Effort, work: Worksheet) -> Combiner:
    work.put("kind", design.kind, GIVEN, sources.DESIGNER)
    work.put("rules", design.rules, GIVEN, sources.DESIGNER)
    members = []
    for each in sorted(design.members, key=lambda member: member.name):
        members.append(build(each, book, effort, work.section("members").section(each.name), 1))
        members[-1].lends_parts = design.rules == "revised"
    combinations = []
    for spec in design.combinations:
        sheet, team = work.section("combinations").section(spec.name), taking_part(spec, members)
        effort.add_modes(1, sum(len(each.sections) + len(each.fittings) for each in team), spec.at)
        if spec.design:
            machine = build(spec.design, book, effort, sheet, 1)
            combined = mate(spec, team, [section.spec for section in machine.sections])
            combined.machine, combined.stats = machine, machine.stats
        else:
            combined = mate(spec, team, spec.locations)
            revised.combine(combined, book, sheet)
        write_mates(work.section("mates"), combined)
        combinations.append(combined)

    costs = work.section("member_costs")
    for member in members:
        _member_cost(costs, book, member, [c for c in combinations if member in c.members])
    source = f"{sources.COMBINERS}. Our ruling: a combination is not paid for again"
    work.put("cost", total(costs.stats.values()), "{member_costs.*}", source)
    return Combiner(design, book, members, combinations)


def _member_cost(work: Worksheet, book: Book, member: Machine, part_of: list[Combined]) -> None:
    name, own = member.design.name, member.price
    shares: list[Exact] = [
        product(each.machine.price, over=len(each.members)) for each in part_of if each.machine
    ]
    if not shares:
        work.put(name, own, "{own_cost}", sources.COMBINERS, own_cost=own)
        return
    rules = book.combining
    work.put(
        name,
        max(rules.least_multiplier, len(shares)) * (own + total(shares)),
        "max({rules.least_multiplier}, {combinations}) × ({own_cost} + {shares})",
        _VARIANT_COST,
        rules=rules,
        combinations=len(shares),
        own_cost=own,
        shares=shares,
    )
