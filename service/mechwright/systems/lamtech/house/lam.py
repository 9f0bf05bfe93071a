"""Rules 9 and 14 to 18: a LAM's gear, wings and modes."""

from mechwright.core.results.worksheet import OTHERS, Worksheet
from mechwright.systems.lamtech.catalog.tables import LamRules
from mechwright.systems.lamtech.classic.construction import LAM_GEAR
from mechwright.systems.lamtech.mech import Mech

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

_PLAIN = "the rules give none"
_BATTLOID = {"max_speed": "{run_speed}", "min_speed": "it may stand still", OTHERS: _PLAIN}
_GUARDIAN = {
    "min_speed": "it may hover",
    "max_speed": "min({speed_ceiling}, floor({power} ÷ {tons}))",
    "speed_ceiling": "{rules.guardian_max_factor} × {run_speed}",
    "glide": "floor({rules.guardian_power} ÷ {tons})",
    "min_power": "{rules.guardian_power}",
    "can_walk": "it glides in place of walking and running",
    "can_twist": "it has no torso twist",
    "attack_modifier": "{rules.guardian_attack_modifier}",
    "target_modifier": "{rules.guardian_target_modifier}",
}
_PLANE = {
    "min_speed": "{rules.plane_min_factor} × {run_speed}",
    "max_speed": "{rules.plane_max_factor} × {run_speed}",
    "flight_power": "{power} × {rules.flight_share}",
    OTHERS: _PLAIN,
}


def transform(mech: Mech, work: Worksheet) -> None:
    if not mech.design.lam:
        work.put("lam", None, "it has no LAM gear", LAM_GEAR)
        return
    rules, mass, armor = mech.parts.get_noted("lam", LamRules), mech.mass, mech.design.armor
    power, run = mech.stats["power"], mech.stats["max_speed"]
    flight_power = power * rules.flight_share
    lam = work.section("lam")
    formula = "{tons} × {rules.gear_share}"
    lam.put("gear_tons", mass * rules.gear_share, formula, LAM_GEAR, rules=rules)
    formula = "{power} × {rules.transform_share}"
    lam.put("transform_power", power * rules.transform_share, formula, TRANSFORMING, rules=rules)
    formula = "floor({power} × {rules.flight_share} ÷ {tons})"
    lam.put("boost_height", flight_power // mass, formula, DISENGAGING, rules=rules)
    lam.put(
        "wings",
        {"left": armor.left_torso_rear, "right": armor.right_torso_rear},
        {side: f"{{locations.{side}_torso.rear_armor}}" for side in ("left", "right")},
        WINGS,
    )

    modes = lam.section("modes")
    unmodified = {"attack_modifier": 0, "target_modifier": 0}
    battloid = {"min_speed": 0, "max_speed": run, **unmodified}
    modes.put("battloid", battloid, _BATTLOID, SPEEDS, run_speed=run)
    ceiling = rules.guardian_max_factor * run
    guardian = {
        "min_speed": 0,
        "max_speed": min(ceiling, power // mass),
        "speed_ceiling": ceiling,
        "glide": rules.guardian_power // mass,
        "min_power": rules.guardian_power,
        "can_walk": False,
        "can_twist": False,
        "attack_modifier": rules.guardian_attack_modifier,
        "target_modifier": rules.guardian_target_modifier,
    }
    modes.put("guardian", guardian, _GUARDIAN, GUARDIAN, rules=rules, run_speed=run)
    plane = {
        "min_speed": rules.plane_min_factor * run,
        "max_speed": rules.plane_max_factor * run,
        "flight_power": flight_power,
        **unmodified,
    }
    modes.put("plane", plane, _PLANE, PLANE, rules=rules, run_speed=run)
