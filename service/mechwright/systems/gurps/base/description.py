"""What a design says of itself, and no rule computes."""

from collections.abc import Iterable

from mechwright.core.dice import Dice
from mechwright.core.numbers import Exact
from mechwright.core.results.model import GIVEN, Model, given, stat
from mechwright.core.results.rolls import Roll
from mechwright.systems.gurps import sources
from mechwright.systems.gurps.base.components import Components, Fitting
from mechwright.systems.gurps.base.layout import Layout
from mechwright.systems.gurps.catalog.entries import CONCEALMENTS, SurfaceFeature
from mechwright.systems.gurps.catalog.gear import bracketed, notation
from mechwright.systems.gurps.document import machines
from mechwright.systems.gurps.document.components import Component


class Concealment(Model, schema="ConcealmentStats"):
    stealth: str | None = given()
    ir_cloaking: str | None = given()
    emission_cloaking: str | None = given()
    sound_baffling: str | None = given()
    chameleon: str | None = given()

    @classmethod
    def of(cls, surfaces: Iterable[SurfaceFeature]) -> "Concealment":
        levels = {surface.group: surface.name for surface in surfaces}
        return cls(*map(levels.get, CONCEALMENTS))

    @property
    def levels(self) -> list[str]:
        return [level for group in CONCEALMENTS if (level := getattr(self, group))]


class Dimensions(Model, schema="DimensionsStats"):
    height_yd: Exact | None = given()
    width_yd: Exact | None = given()
    length_yd: Exact | None = given()

    @classmethod
    def of(cls, size: machines.Dimensions | None) -> "Dimensions | None":
        return cls(size.height_yd, size.width_yd, size.length_yd) if size else None


class WeaponDice(Roll, schema="DiceStats"):
    """What one hit does."""


class Weapon(Model, schema="WeaponStats", reads=["spec.entry"]):
    name: str = given()
    location: str = given()
    count: int = given()
    damage: str | None = given(doc="As GURPS writes it, with any armor divisor.")
    damage_type: str | None = given()
    range: str | None = given(doc="In the designer's own words.")
    ammunition: str | None = given()
    shots: int | None = given(doc="For each.")
    carried: bool = given()
    dice: WeaponDice | None = given()
    armor_divisor: Exact = given()
    acc: int | None = given(doc="Accuracy.")
    ss: int | None = given(doc="The Snap Shot number.")
    rof: Exact | None = given(doc="Shots a second.")
    half_damage_yd: Exact | None = given()
    max_range_yd: Exact | None = given()
    weight_lb: Exact = given(doc="Of each, unloaded.")
    loaded_on: str | None = given(optional=True, doc="The hardpoint or bay that carries it.")
    member: str | None = given(optional=True, doc="In a combination, whose it is.")
    fitting: Fitting

    @classmethod
    def of(cls, fitting: Fitting) -> "Weapon":
        spec, written = fitting.spec, fitting.spec.damage
        divisor = spec.armor_divisor or (written.armor_divisor if written else None)
        return cls(
            spec.called,
            fitting.section.name,
            fitting.count,
            notation(written.dice) + bracketed(None if divisor == 1 else divisor)
            if written
            else None,
            spec.damage_type or (written.damage_type if written else None),
            spec.range,
            None if spec.shots is None else spec.ammunition or spec.called,
            spec.shots,
            spec.carried,
            WeaponDice.of(written.dice) if written else None,
            divisor or 1,
            spec.acc,
            spec.ss,
            spec.rof,
            spec.half_damage_yd,
            spec.max_range_yd,
            0 if fitting.weightless else spec.weight_lb,
            spec.loaded_on,
            None,
            fitting,
        )

    @property
    def spec(self) -> Component:
        return self.fitting.spec

    @property
    def roll(self) -> Dice | None:
        return self.spec.damage.dice if self.spec.damage else None


class Description(Model, source=sources.DESIGNER):
    layout: Layout
    components: Components

    @stat(GIVEN, sources.SURFACE)
    def sealed(self) -> bool:
        return self.layout.design.sealed

    @stat(GIVEN)
    def features(self) -> list[str]:
        return [each.name for each in self.layout.traits.features]

    @stat(GIVEN, sources.SURFACE)
    def concealment(self) -> Concealment:
        """The level of each, by name."""
        return Concealment.of(self.layout.traits.surfaces)

    @stat(GIVEN)
    def weapons(self) -> list[Weapon]:
        return [Weapon.of(fitting) for fitting in self.components.of_kind("weapon")]

    @stat(GIVEN, sources.SUPERPOWERS)
    def superpowers(self) -> list[str]:
        return sorted(self.layout.design.superpowers)

    @stat(GIVEN, optional=True)
    def dimensions(self) -> Dimensions | None:
        """As the design gives them."""
        return Dimensions.of(self.layout.design.dimensions)
