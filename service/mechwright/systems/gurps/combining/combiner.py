"""A super-combiner: its members, each combination of them, and what the members cost."""

from typing import Literal

from mechwright.core.numbers import Exact, ratio, total
from mechwright.core.results.model import GIVEN, Model, Worked, WorkedEach, lazy, stat
from mechwright.systems.gurps import sources
from mechwright.systems.gurps.catalog.book import Book
from mechwright.systems.gurps.combining.mating import Joint, Mating, mate, taking_part
from mechwright.systems.gurps.combining.revised import RevisedCombination
from mechwright.systems.gurps.combining.variant import Variant
from mechwright.systems.gurps.document.combiners import CombinerDesign, CombiningRules
from mechwright.systems.gurps.machine import Machine

_VARIANT_COST = (
    f"{sources.VARIANT}. Our ruling: the multiplier is the number of combinations, "
    "and at least the 2 that is given for one"
)


class Combiner(Model, schema="CombinerStats", source=sources.COMBINERS):
    design: CombinerDesign
    book: Book

    @stat(GIVEN, sources.DESIGNER)
    def kind(self) -> Literal["combiner"]:
        return self.design.kind

    @stat(GIVEN, sources.DESIGNER)
    def rules(self) -> CombiningRules:
        return self.design.rules

    @stat()
    def members(self) -> dict[str, Machine]:
        designs = sorted(self.design.members, key=lambda member: member.name)
        return {each.name: Machine(each, self.book, self.rules == "revised") for each in designs}

    @lazy
    def teams(self) -> dict[str, list[Machine]]:
        """Who takes part in each combination."""
        members = list(self.members.values())
        return {spec.name: taking_part(spec, members) for spec in self.design.combinations}

    @lazy
    def variants(self) -> dict[str, Machine]:
        """Under the variant rules, each combination is a design of its own."""
        specs = self.design.combinations
        return {spec.name: Machine(spec.design, self.book) for spec in specs if spec.design}

    @lazy
    def matings(self) -> dict[str, Mating]:
        matings = {}
        for spec in self.design.combinations:
            own = self.variants.get(spec.name)
            places = [section.spec for section in own.layout.sections] if own else spec.locations
            matings[spec.name] = mate(spec, self.teams[spec.name], places)
        return matings

    @stat()
    def combinations(self) -> dict[str, RevisedCombination | Machine]:
        return {
            name: self.variants.get(name) or RevisedCombination(mating, self.book)
            for name, mating in self.matings.items()
        }

    @lazy
    def matches(self) -> dict[str, Variant]:
        return {name: Variant(each, self.matings[name]) for name, each in self.variants.items()}

    @stat(GIVEN)
    def mates(self) -> dict[str, list[Joint]]:
        """For each combination, what mates where."""
        return {name: mating.joints() for name, mating in self.matings.items()}

    @stat()
    def member_costs(self) -> Worked[dict[str, Exact]]:
        """Each member's price as a member."""
        return WorkedEach({name: self._cost_of(each) for name, each in self.members.items()})

    def _cost_of(self, member: Machine) -> Worked[Exact]:
        shares = [
            ratio(combined.price, len(self.teams[name]))
            for name, combined in self.variants.items()
            if member in self.teams[name]
        ]
        if not shares:
            return Worked(member.price, "{own_cost}", own_cost=member.price)
        rules = self.book.combining
        return Worked(
            max(rules.least_multiplier, len(shares)) * (member.price + total(shares)),
            "max({rules.least_multiplier}, {combinations}) × ({own_cost} + {shares})",
            _VARIANT_COST,
            rules=rules,
            combinations=len(shares),
            own_cost=member.price,
            shares=shares,
        )

    @stat(
        "{member_costs.*}", f"{sources.COMBINERS}. Our ruling: a combination is not paid for again"
    )
    def cost(self) -> Exact:
        """The members' prices together."""
        return total(self.member_costs.values())
