"""The types of the GURPS stats, for the API description."""

from mechwright.core.inputs.shapes import AnyField
from mechwright.core.schemas.response_types import (
    Either,
    Named,
    boolean,
    decimal,
    integer,
    list_of,
    map_of,
    nullable,
    optional,
    record,
    string,
)
from mechwright.systems.gurps.catalog.entries import CONCEALMENTS, LOCATION_KINDS
from mechwright.systems.gurps.catalog.tables import GROUND_SYSTEMS
from mechwright.systems.gurps.document.machines import Dimensions, machine_kinds
from mechwright.systems.gurps.document.modes import COCKPITS, POSTURES

Fields = dict[str, AnyField]
_MACHINE = "GurpsMachineStats"


def stats_outline() -> AnyField:
    performance, shared = _performance(), _shared()
    combination = record(
        "GurpsCombinationStats",
        "A combination under the revised rules.",
        kind=string(among=("combination",)),
        **shared,
        locations=map_of(record("GurpsCombinedLocationStats", **_size())),
        body_hp=integer("For HT and Body ST only."),
        member_modes=map_of(string(), "The mode that each member is in."),
        members_can_transform=boolean("Never, while they are combined."),
        modes=map_of(record("GurpsCombinedModeStats", **performance), "Just `combined`."),
    )
    mate = record(
        "GurpsMateStats", to=string(), member=string(), location=string(), count=integer()
    )
    combiner = record(
        "GurpsCombinerStats",
        kind=string(among=("combiner",)),
        rules=string(among=("revised", "variant")),
        members=map_of(Named(_MACHINE)),
        combinations=map_of(Either(combination, Named(_MACHINE))),
        mates=map_of(list_of(mate), "For each combination, what mates where."),
        member_costs=map_of(decimal(), "Each member's price as a member."),
        cost=decimal("The members' prices together."),
    )
    return Either(_machine(shared, performance), combiner)


def _size() -> Fields:
    return {
        "kind": string(among=LOCATION_KINDS),
        "count": integer(),
        "volume_cf": decimal("Of each."),
        "area_sf": decimal("Of each."),
        "size_modifier": integer("Of each."),
    }


def _shared() -> Fields:
    """What a machine and a revised combination both have."""
    yards = {key: nullable(decimal()) for key in Dimensions.declared}
    levels = {key: nullable(string()) for key in CONCEALMENTS}
    return {
        "tl": integer(),
        "empty_lb": decimal(),
        "loaded_lb": decimal(),
        "loaded_tons": decimal(),
        "volume_cf": decimal(),
        "size_modifier": integer(),
        "ht": integer(),
        "cost": decimal("In dollars, without fuel or ammunition. It is not book-exact."),
        "features": list_of(string()),
        "concealment": record("GurpsConcealmentStats", "The level of each, by name.", **levels),
        "dimensions": optional(
            record("GurpsDimensionsStats", "As the design gives them.", **yards)
        ),
    }


def _machine(shared: Fields, performance: Fields) -> AnyField:
    line = record(
        "GurpsLineStats",
        name=string(),
        kind=string(),
        location=nullable(string()),
        count=integer(),
        **{key: decimal("For all of its count.") for key in _LINE_FIGURES},
    )
    weapon = record(
        "GurpsWeaponStats",
        name=string(),
        location=string(),
        count=integer(),
        **{key: nullable(string()) for key in ("damage", "damage_type", "range", "ammunition")},
        shots=nullable(integer("For each.")),
        carried=boolean(),
    )
    mode = record(
        "GurpsModeStats",
        folded=map_of(string(), "Each folded location, and what it folds against."),
        roles=map_of(string(), "Each location that changes, and its role."),
        restricted=list_of(
            record(
                "GurpsRestrictedStats",
                name=string(),
                location=string(),
                role=optional(string("The one role of a location that suffers.")),
                factor=decimal("The share of its performance that is left."),
            ),
            "Each component or location that is weaker.",
        ),
        streamlining=string("What it has in this mode."),
        loaded_lb=optional(decimal("With a pilot whose legs are exposed, for its performance.")),
        loaded_tons=optional(decimal("The same.")),
        cockpit=string(among=COCKPITS),
        drag_area_sf=decimal("The area that counts for drag, in air or water."),
        **performance,
    )
    loads = ("occupants_lb", "cargo_lb", "fuel_lb", "ammunition_lb", "carried_lb")
    return record(
        _MACHINE,
        kind=string(among=machine_kinds()),
        **shared,
        suit_system=optional(_suit_system()),
        parts=list_of(line, "The lines add up to `empty_lb` and `cost`."),
        locations=map_of(_location()),
        area_sf=decimal(),
        structure=record(
            "GurpsStructureStats", frame=string(), materials=string(), streamlining=string()
        ),
        occupants=integer(),
        cargo_cf=decimal(),
        fuel_gallons=map_of(decimal(), "By the fuel's id."),
        load=record("GurpsLoadStats", **{key: decimal() for key in loads}),
        sealed=boolean(),
        weapons=list_of(weapon),
        superpowers=list_of(string()),
        transformation_seconds=optional(integer()),
        modes=map_of(mode, "A design that names no mode has one, `standard`."),
        core=optional(Named(_MACHINE)),
        cost_with_core=optional(decimal()),
        forms=optional(map_of(Named(_MACHINE))),
    )


_LINE_FIGURES = ("weight_lb", "volume_cf", "cost", "power_kw")


def _location() -> AnyField:
    armor = record(
        "GurpsArmorStats",
        type=nullable(string()),
        dr=integer(),
        pd=integer(),
        coverage=optional(string("Where it is not full.")),
        chance_in_6=optional(integer("Its chance to stop a thrust, beam or missile.")),
        blast_dr=optional(integer("Against flame, blast and waves.")),
        faces=optional(map_of(record("GurpsFaceStats", dr=integer(), pd=integer()))),
    )
    return record(
        "GurpsLocationStats",
        **_size(),
        needed_cf=decimal("The volume that its contents need."),
        hp=integer("Of each, or of each wheel or track."),
        in_set=optional(integer("The number of wheels or tracks.")),
        armor=armor,
    )


def _suit_system() -> AnyField:
    figures = {"weight_lb": decimal("With the wearer."), "volume_cf": decimal(), "cost": decimal()}
    control = record(
        "GurpsControlStats",
        count=integer(),
        rating=optional(decimal("The proportion rating of a pilot's part.")),
        **figures,
        location=nullable(string("Null if it is exposed.")),
    )
    return record(
        "GurpsSuitSystemStats",
        "The battlesuit system, or a shell's core system.",
        rated_lb=decimal("The weight of pilot and innerwear, or of the core."),
        proportion_total=optional(decimal()),
        controls=optional(map_of(control, "The figures are for each of the count.")),
        **figures,
        master_slave=boolean(),
        options=list_of(string(), "Such as lightweight or pilot-augmented."),
        is_battlesuit=boolean("A shell is one if its core is."),
        innerwear=optional(
            record("GurpsInnerwearStats", name=string(), weight_lb=decimal(), dr=integer())
        ),
        lightest_pilot_lb=optional(decimal()),
        harness_lb=optional(decimal("The solid part of an energy exosuit.")),
        encumbrance_lb=optional(decimal("For a pilot on their own legs or wings.")),
        size_difference=optional(integer("Its Size Modifier less the pilot's.")),
        handling_modifier=optional(nullable(integer("Null unless the handling table has rows."))),
    )


def _performance() -> Fields:
    gait = record(
        "GurpsGaitStats",
        system=string(among=GROUND_SYSTEMS),
        using=list_of(record("GurpsUsingStats", location=string(), count=integer())),
        count=integer("The legs, wheels or tracks in use."),
        thrust_assisted=boolean(),
        **{key: decimal() for key in ("motive_kw", "speed_mph", "gaccel", "gdecel", "gmr")},
        move=integer(),
        gsr=integer(),
        pressure_lb_per_sf=decimal(),
        pressure=string(),
        off_road_mph=integer(),
    )
    air = record(
        "GurpsAirStats",
        can_fly=boolean("Whether it reaches its stall speed."),
        **{key: decimal() for key in ("thrust_lb", "static_lift_lb", "lift_area_sf")},
        **{key: integer() for key in ("stall_mph", "speed_mph", "aaccel", "asr")},
        amr=decimal(),
        adecel=decimal(),
    )
    posture = record(
        "GurpsPostureStats",
        name=string(among=POSTURES),
        front_or_back=integer("The modifier to target or scan it from there."),
        above_or_below=integer("The modifier to attack it from there."),
        species_compatible=boolean("Whether its posture allows the species bonus."),
    )
    arm = record(
        "GurpsArmStats",
        count=integer(),
        st=integer(),
        reach_yd=decimal(),
        thrust=nullable(string("Such as 5d+2.")),
        swing=nullable(string()),
    )
    power = record(
        "GurpsPowerStats",
        **{key: decimal() for key in ("output_kw", "draw_kw", "spare_kw", "stored_kws")},
        endurance_seconds=nullable(integer("Of its energy banks, if it draws on them.")),
    )
    space = record("GurpsSpaceStats", thrust_lb=decimal(), saccel_g=decimal(), smr=decimal())
    return {
        "posture": nullable(posture),
        "body_st": integer(),
        "arms": map_of(arm),
        "ground": nullable(gait),
        "other_gaits": list_of(gait, "Those after the fastest, which is `ground`."),
        "drag": decimal(),
        "air": nullable(air),
        "space": nullable(space),
        "space_capable": boolean(),
        "power": power,
        "fuel_use": list_of(
            record("GurpsFuelUseStats", fuel=string(), gph=decimal(), hours=decimal())
        ),
    }
