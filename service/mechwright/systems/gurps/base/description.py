"""What a design says of itself, and no rule computes."""

from collections.abc import Iterable

from mechwright.core.dice import Dice
from mechwright.core.numbers import Exact
from mechwright.core.results.model import GIVEN, Model, given, stat
from mechwright.systems.gurps import sources
from mechwright.systems.gurps.base.components import Components, Fitting
from mechwright.systems.gurps.base.layout import Layout
from mechwright.systems.gurps.catalog.entries import CONCEALMENTS, SurfaceFeature
from mechwright.systems.gurps.document import machines


def notation(roll: Dice) -> str:
    """A roll as GURPS writes it, such as 5d+2 or 6d×10."""
    sides = "" if roll.sides == 6 else roll.sides
    times = f"×{roll.multiplier}" if roll.multiplier != 1 else ""
    plus = f"{roll.modifier:+}" if roll.modifier else ""
    return f"{roll.number}d{sides}{times}{plus}"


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


class Weapon(Model, schema="WeaponStats"):
    name: str = given()
    location: str = given()
    count: int = given()
    damage: str | None = given()
    damage_type: str | None = given()
    range: str | None = given()
    ammunition: str | None = given()
    shots: int | None = given(doc="For each.")
    carried: bool = given()
    fitting: Fitting

    @classmethod
    def of(cls, fitting: Fitting) -> "Weapon":
        spec = fitting.spec
        return cls(
            spec.called,
            fitting.section.name,
            fitting.count,
            notation(spec.damage) if spec.damage else None,
            spec.damage_type,
            spec.range,
            None if spec.shots is None else spec.ammunition or spec.called,
            spec.shots,
            spec.carried,
            fitting,
        )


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
