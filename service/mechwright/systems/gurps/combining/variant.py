"""A combination under the variant rules: a design of its own, which must match its members."""

from mechwright.core.numbers import Exact, total
from mechwright.core.results.model import Model, lazy
from mechwright.systems.gurps.combining.mating import Mating
from mechwright.systems.gurps.machine import Machine


class Variant(Model):
    machine: Machine
    mating: Mating

    @lazy
    def own(self) -> list[Machine]:
        """What a shell's core holds counts as the shell's."""
        return self.machine.with_cores()

    @lazy
    def pooled(self) -> list[Machine]:
        return [each for member in self.mating.members for each in member.with_cores()]

    @lazy
    def empty_lb(self) -> Exact:
        return total(each.statistics.empty_lb for each in self.own)

    @lazy
    def target_lb(self) -> Exact:
        return total(each.statistics.empty_lb for each in self.pooled)

    @property
    def needs_leeway(self) -> bool:
        """Whether it has a target weight, and does not meet it exactly."""
        bound = self.machine.tl < self.machine.book.combining.any_weight_tl
        return bound and self.empty_lb != self.target_lb
