"""A Lorica mech's figures for a fight: armor class, attacks, and how often it acts."""

from typing import Self

from mechwright.core.numbers import Exact, ratio
from mechwright.core.results.model import FROM_CATALOG, Model, given, stat
from mechwright.core.results.rolls import Roll
from mechwright.systems.lorica.catalog import Combat, Shield, Weapon

ARMAMENTS = "Lorica, mecha creation: armaments. Our ruling: 1d10 * 4 is one roll, times four"
_INTERVAL = "Lorica's combat post. Our ruling: at or below the fraction, and only the worst applies"
_ARMOR = "Lorica's shield bonus, applied as Swords & Wizardry applies armor"
# The length of fight that `sustained_damage` is averaged over.
ACTIONS = 10


class ArmorClass(Model, source=_ARMOR, reads=["rules", "shield"]):
    rules: Combat
    shield: Shield | None

    @property
    def shield_bonus(self) -> int:
        return self.shield.bonus if self.shield else 0

    @stat("{rules.descending_ac} − {shield_bonus}")
    def descending(self) -> int:
        return self.rules.descending_ac - self.shield_bonus

    @stat("{rules.ascending_ac} + {shield_bonus}")
    def ascending(self) -> int:
        return self.rules.ascending_ac + self.shield_bonus


class ActionInterval(Model, source=_INTERVAL):
    rules: Combat
    speed: int

    @stat("{rules.base_interval} + ({rules.base_move} − {move})")
    def undamaged(self) -> int:
        return self.rules.base_interval + (self.rules.base_move - self.speed)

    @stat("{undamaged} + {rules.three_quarters_delay}")
    def three_quarters(self) -> int:
        return self.undamaged + self.rules.three_quarters_delay

    @stat("{undamaged} + {rules.half_delay}")
    def half(self) -> int:
        return self.undamaged + self.rules.half_delay

    @stat("{undamaged} + {rules.quarter_delay}")
    def quarter(self) -> int:
        return self.undamaged + self.rules.quarter_delay


class DamageThresholds(Model, source=_INTERVAL):
    points: int

    @stat("floor({structural_points} × 3 ÷ 4)")
    def three_quarters(self) -> int:
        return self.points * 3 // 4

    @stat("floor({structural_points} ÷ 2)")
    def half(self) -> int:
        return self.points // 2

    @stat("floor({structural_points} ÷ 4)")
    def quarter(self) -> int:
        return self.points // 4


class Damage(Roll):
    """What one hit does."""


class Attack(Model, reads=["weapon"]):
    weapon: Weapon
    id: str = given(FROM_CATALOG)
    kind: str = given(FROM_CATALOG)
    name: str = given(FROM_CATALOG)
    count: int = given("as many as the design lists")
    shots: int | None = given(FROM_CATALOG, doc="For each.")
    damage: Damage = given(FROM_CATALOG)

    @classmethod
    def of(cls, weapon: Weapon, count: int) -> Self:
        damage = Damage.of(weapon.damage)
        return cls(weapon, weapon.id, weapon.kind, weapon.name, count, weapon.shots, damage)

    @property
    def volley(self) -> Exact:
        """The mean damage of one action in which they all hit."""
        return self.count * self.damage.mean

    @property
    def sustained(self) -> Exact:
        return ratio(self.volley * min(ACTIONS, self.shots or ACTIONS), ACTIONS)
