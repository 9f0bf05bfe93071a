"""The types of LAMtech's stats, for the API description."""

from functools import cache

from mechwright.core.inputs.shapes import AnyField
from mechwright.core.schemas.response_types import (
    boolean,
    decimal,
    integer,
    list_of,
    nullable,
    optional,
    record,
    string,
)
from mechwright.systems.lamtech.anatomy import CHASSIS, LOCATIONS
from mechwright.systems.lamtech.catalog.entries import TECH_LEVELS


def stats_outline() -> AnyField:
    names = {"id": string(), "kind": string(), "name": string(), "count": integer()}
    protection = record(
        "LamtechLocationStats",
        structure=integer(),
        armor=integer(),
        max_armor=integer("Front and rear together."),
        rear_armor=optional(integer("For a torso.")),
    )
    column = record(
        "LamtechCriticalColumn",
        capacity=integer(),
        used=integer(),
        free=integer("Below 0 if it is overfull."),
        slots=list_of(nullable(string()), "The name of what is in each slot, or null."),
    )
    return record(
        "LamtechStats",
        tons=integer("Its declared mass."),
        chassis=string(among=CHASSIS),
        engine_rating=integer(),
        weight_class=string(among=("light", "medium", "heavy", "assault")),
        tech_level=string("The tier that its parts need.", among=TECH_LEVELS),
        locations=_by_location("LamtechLocations", protection),
        structure_points=integer(),
        armor_points=integer(),
        max_armor_points=integer(),
        parts=list_of(
            record("LamtechLine", **names, tons=decimal(), slots=integer()),
            "A line for each part. The lines add up to `tons_used` and `slots_used`.",
        ),
        tons_used=decimal(),
        tons_free=decimal("Below 0 if it is overweight."),
        slots_used=integer(),
        criticals=_by_location("LamtechCriticals", column),
        slots=integer(),
        slots_free=integer(),
        power=integer("What the reactor gives in each round."),
        walk=integer(),
        max_speed=integer("Its top speed on the ground."),
        max_speed_power=integer(),
        spare_power=integer("What is left at top speed."),
        jump_jets=integer(),
        jump=integer("Its longest jump."),
        weapons=list_of(_weapon(names)),
        weapon_power=integer("What it takes to fire every weapon."),
        ammunition=list_of(
            record(
                "LamtechAmmunitionStats",
                id=string(),
                name=string(),
                weapon=string("The id of the weapon that fires it."),
                bins=integer(),
                shots=integer(),
            )
        ),
        damage_by_range=list_of(
            record(
                "LamtechRangeDamage",
                range=integer(),
                mean_damage=decimal("If every forward weapon that reaches hits."),
                expected_damage=decimal("With the odds to hit, when neither mech has moved."),
            )
        ),
        lam=_lam(),
        power_table=_power_table(),
        classic=record(
            "LamtechClassic",
            "The figures of classic BattleTech. LAMtech uses none of them.",
            run=integer(),
            heat_sinks=integer(),
            cost=integer("In C-bills, with its ammunition."),
            dry_cost=integer("In C-bills, with no ammunition."),
            defensive_rating=nullable(decimal()),
            offensive_rating=nullable(decimal()),
            battle_value=nullable(integer("Null for a LAM.")),
        ),
    )


def _by_location(name: str, member: AnyField) -> AnyField:
    everywhere = set.intersection(*(set(chassis.locations) for chassis in CHASSIS.values()))
    members = {id_: member if id_ in everywhere else optional(member) for id_ in LOCATIONS}
    return record(name, "For each location that the chassis has.", **members)


def _weapon(names: dict[str, AnyField]) -> AnyField:
    brackets = ("min_range", "short_range", "medium_range", "long_range")
    return record(
        "LamtechWeaponStats",
        **names,
        location=string(among=LOCATIONS),
        rear=boolean(),
        detachable=boolean(),
        power=integer("For each."),
        damage=integer("For each missile or shot."),
        cluster=integer("The missiles or shots of one attack."),
        mean_damage=decimal("Of one attack that hits."),
        to_hit=integer("What it adds to the target number."),
        **{key: nullable(integer("Null for a hatchet.")) for key in brackets},
    )


def _power_table() -> AnyField:
    row = record(
        "LamtechPowerRow",
        hexes=integer(),
        power_spent=integer(),
        power_left=integer(),
        volley=list_of(
            record("LamtechVolleyWeapon", id=string(), count=integer()),
            "The energy weapons that do the most damage for the power left.",
        ),
        volley_power=integer(),
        volley_damage=decimal(),
    )
    return record(
        "LamtechPowerTable",
        ground=list_of(row, "From standing still to top speed."),
        jump=list_of(row, "From one hex to its longest jump."),
        guardian=list_of(row, "A LAM's glide, from a hover up."),
    )


def _lam() -> AnyField:
    def mode(name: str, **more: AnyField) -> AnyField:
        return record(
            name,
            min_speed=integer(),
            max_speed=integer(),
            attack_modifier=integer("Added to its own shots."),
            target_modifier=integer("Added to shots at it."),
            **more,
        )

    modes = record(
        "LamtechModes",
        battloid=mode("LamtechBattloid"),
        guardian=mode(
            "LamtechGuardian",
            speed_ceiling=integer("Rule 18's maximum, which its power cannot reach."),
            glide=integer("The hexes that `min_power` pays for."),
            min_power=integer("The least that a glide or a hover takes."),
            can_walk=boolean(),
            can_twist=boolean(),
        ),
        plane=mode("LamtechPlane", flight_power=decimal("For a round, at any speed.")),
    )
    lam = record(
        "LamtechLam",
        "Null unless it is a LAM.",
        gear_tons=decimal(),
        transform_power=decimal("For each step between modes."),
        boost_height=integer(),
        wings=wings_outline(),
        modes=modes,
    )
    return nullable(lam)


@cache
def wings_outline() -> AnyField:
    return record("LamtechWings", left=integer(), right=integer())
