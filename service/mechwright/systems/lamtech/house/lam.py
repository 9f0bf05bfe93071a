"""Rules 9 and 14 to 18: a LAM's gear, wings and modes."""

from mechwright.core.numbers import Exact
from mechwright.core.results.model import Model, given, stat
from mechwright.systems.lamtech.catalog.tables import LamRules
from mechwright.systems.lamtech.classic.lines import LAM_GEAR
from mechwright.systems.lamtech.house.power import Movement
from mechwright.systems.lamtech.loadout import Loadout

# In the order in which a LAM passes through them.
MODES = ("battloid", "guardian", "plane")

WINGS = "LAMtech rule 14"
TRANSFORMING = "LAMtech rule 15. Our ruling: half of an odd power is kept exact"
GUARDIAN = (
    "LAMtech rules 16 and 18. Our ruling: power, at N a hex, sets the usable speed, "
    "which is under rule 18's ceiling"
)
DISENGAGING = "LAMtech rule 17"
SPEEDS = "LAMtech rule 18. Our ruling: the run speed is rule 11's maximum"
PLANE = SPEEDS + ", and half of the power buys any speed in a Plane's range"
_NO_MODIFIER = "the rules give none"


class _OfALam(Model):
    loadout: Loadout
    movement: Movement

    @property
    def rules(self) -> LamRules:
        return self.loadout.lam_rules

    @property
    def run_speed(self) -> int:
        return self.movement.max_speed


class Battloid(_OfALam, source=SPEEDS):
    @stat("it may stand still")
    def min_speed(self) -> int:
        return 0

    @stat("{run_speed}")
    def max_speed(self) -> int:
        return self.run_speed

    @stat(_NO_MODIFIER)
    def attack_modifier(self) -> int:
        return 0

    @stat(_NO_MODIFIER)
    def target_modifier(self) -> int:
        return 0


class Guardian(_OfALam, source=GUARDIAN, reads=["rules"]):
    @stat("it may hover")
    def min_speed(self) -> int:
        return 0

    @stat("min({speed_ceiling}, floor({power} ÷ {tons}))")
    def max_speed(self) -> int:
        return min(self.speed_ceiling, self.movement.power // self.loadout.tons)

    @stat("{rules.guardian_max_factor} × {run_speed}")
    def speed_ceiling(self) -> int:
        """Rule 18's maximum, which its power cannot reach."""
        return self.rules.guardian_max_factor * self.run_speed

    @stat("floor({rules.guardian_power} ÷ {tons})")
    def glide(self) -> int:
        """The hexes that `min_power` pays for."""
        return self.min_power // self.loadout.tons

    @stat("{rules.guardian_power}")
    def min_power(self) -> int:
        """The least that a glide or a hover takes."""
        return self.rules.guardian_power

    @stat("it glides in place of walking and running")
    def can_walk(self) -> bool:
        return False

    @stat("it has no torso twist")
    def can_twist(self) -> bool:
        return False

    @stat("{rules.guardian_attack_modifier}")
    def attack_modifier(self) -> int:
        """Added to its own shots."""
        return self.rules.guardian_attack_modifier

    @stat("{rules.guardian_target_modifier}")
    def target_modifier(self) -> int:
        """Added to shots at it."""
        return self.rules.guardian_target_modifier


class Plane(_OfALam, source=PLANE, reads=["rules"]):
    @stat("{rules.plane_min_factor} × {run_speed}")
    def min_speed(self) -> int:
        return self.rules.plane_min_factor * self.run_speed

    @stat("{rules.plane_max_factor} × {run_speed}")
    def max_speed(self) -> int:
        return self.rules.plane_max_factor * self.run_speed

    @stat("{power} × {rules.flight_share}")
    def flight_power(self) -> Exact:
        """For a round, at any speed."""
        return self.movement.power * self.rules.flight_share

    @stat(_NO_MODIFIER)
    def attack_modifier(self) -> int:
        return 0

    @stat(_NO_MODIFIER)
    def target_modifier(self) -> int:
        return 0


Mode = Battloid | Guardian | Plane


class Modes(Model):
    battloid: Battloid = given()
    guardian: Guardian = given()
    plane: Plane = given()

    def named(self, name: str) -> Mode:
        return (self.battloid, self.guardian, self.plane)[MODES.index(name)]


class Wings(Model, source=WINGS):
    left: int = given("{locations.left_torso.rear_armor}")
    right: int = given("{locations.right_torso.rear_armor}")


class Lam(_OfALam):
    @stat("{tons} × {rules.gear_share}", LAM_GEAR)
    def gear_tons(self) -> Exact:
        return self.rules.gear_tons(self.loadout.tons)

    @stat("{power} × {rules.transform_share}", TRANSFORMING)
    def transform_power(self) -> Exact:
        """For each step between modes."""
        return self.movement.power * self.rules.transform_share

    @stat("floor({power} × {rules.flight_share} ÷ {tons})", DISENGAGING)
    def boost_height(self) -> int:
        return self.modes.plane.flight_power // self.loadout.tons

    @stat()
    def wings(self) -> Wings:
        armor = self.loadout.design.armor
        return Wings(armor.left_torso_rear, armor.right_torso_rear)

    @stat()
    def modes(self) -> Modes:
        lam = self.loadout, self.movement
        return Modes(Battloid(*lam), Guardian(*lam), Plane(*lam))
