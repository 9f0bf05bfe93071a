"""How a part's figures follow from the mech that has it."""

from math import prod
from typing import NamedTuple

from mechwright.core.inputs.scalars import choice, number
from mechwright.core.inputs.shapes import Shape, items, nested
from mechwright.core.numbers import Exact, decimal_text, product, round_up, total


class Host(NamedTuple):
    """All that a part's size, price, damage or Battle Value may depend on."""

    mass: int
    engine_rating: int = 0
    engine_tons: Exact = 0
    # From 1 for a light mech to 4 for an assault mech.
    weight_class: int = 1
    jump_jets: int = 0
    umus: int = 0
    is_quad: bool = False
    direct_fire_tons: Exact = 0
    ram_damage: int = 0
    # Of the place where it is mounted.
    in_a_leg: bool = False
    turret_tons: Exact = 0
    cargo_tons: Exact = 0
    # Of the part itself. `size` is what the design gives.
    size: Exact = 1
    tons: Exact = 0
    slots: int = 0
    damage: int = 0


MEASURES = (
    *("mass", "engine_rating", "engine_tons", "weight_class", "direct_fire_tons", "ram_damage"),
    *("turret_tons", "cargo_tons", "size", "tons", "slots", "damage"),
)


class Scale(Shape):
    """A figure that grows with the mech: `by` × `times` ÷ `per`, rounded up, and then `plus`."""

    by: tuple[str, ...] = items("Multiplied together.", choice("", MEASURES), least=1, most=3)
    times: Exact = number("A factor.", default=1)
    per: Exact = number("A divisor.", above=0, default=1)
    step: Exact | None = number("It rounds up to this.", above=0, otherwise="it is not rounded")
    plus: Exact = number("Added last.", default=0)

    def on(self, host: Host) -> Exact:
        figure = product(prod([getattr(host, name) for name in self.by]), self.times, over=self.per)
        return total([round_up(figure, self.step) if self.step else figure, self.plus])

    def whole_on(self, host: Host) -> int:
        return int(round_up(self.on(host)))

    @property
    def formula(self) -> str:
        """For an explanation that has `host` among its figures."""
        times, per, step, plus = map(_exactly, (self.times, self.per, self.step or 1, self.plus))
        formula = " × ".join(f"{{host.{name}}}" for name in self.by)
        formula += f" × {times}" * (self.times != 1) + f" ÷ {per}" * (self.per != 1)
        if self.step:
            formula = f"ceil({formula})" if self.step == 1 else f"ceil({formula} ÷ {step}) × {step}"
        return f"({formula} + {plus})" if self.plus else formula


def _exactly(figure: Exact) -> str:
    return decimal_text(figure, 12)


class Sizing(Shape):
    """Each of these takes the place of the part's own figure, and may use those before it."""

    tons: Scale | None = nested("Its weight.", Scale, default=None)
    quad_tons: Scale | None = nested("Its weight on four legs.", Scale, default=None)
    slots: Scale | None = nested("Its critical slots.", Scale, default=None)
    damage: Scale | None = nested("A physical weapon's damage.", Scale, default=None)
    cost: Scale | None = nested("Its price.", Scale, default=None)
    leg_cost: Scale | None = nested("Its price in a leg.", Scale, default=None)
    battle_value: Scale | None = nested("Its Battle Value.", Scale, default=None)

    def weight(self, host: Host) -> Scale | None:
        return (host.is_quad and self.quad_tons) or self.tons

    def price(self, host: Host) -> Scale | None:
        return (host.in_a_leg and self.leg_cost) or self.cost

    def uses(self, measure: str) -> bool:
        return any(measure in each.by for each in vars(self).values() if isinstance(each, Scale))


FIXED_SIZE = Sizing()
