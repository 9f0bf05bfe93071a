"""Rule 1: the classic weights, armor and structure. With rule 2's heat sinks and rule 9's gear."""

from functools import cache

from mechwright.core.catalogs.entries import Entry
from mechwright.core.numbers import Exact, ratio, round_up, total
from mechwright.core.results.worksheet import GIVEN, OTHERS, Formula, Worksheet
from mechwright.systems.lamtech import anatomy
from mechwright.systems.lamtech.catalog.entries import TECH_LEVELS, Fitting
from mechwright.systems.lamtech.catalog.tables import LamRules
from mechwright.systems.lamtech.mech import Mech

CLASSIC = "LAMtech rule 1: classic construction"
MASS = "LAMtech rule 4. Our ruling: N is the declared mass, even if the parts weigh less"
NO_HEAT = (
    "LAMtech rule 2. Our ruling: the free heat sinks take no slot, and any more still take "
    "their weight and their slots"
)
LAM_GEAR = "LAMtech rule 9. Our ruling: the gear's weight is not rounded"


def describe(mech: Mech, work: Worksheet) -> None:
    rules = mech.construction
    work.put("tons", mech.mass, GIVEN, MASS)
    work.put("chassis", mech.design.chassis, GIVEN, CLASSIC)
    work.put("engine_rating", mech.rating, GIVEN, CLASSIC)
    work.put(
        "weight_class",
        rules.weight_class(mech.mass),
        "{tons} tons: medium from {rules.medium_from}, heavy from {rules.heavy_from}, "
        "assault from {rules.assault_from}",
        CLASSIC,
        rules=rules,
    )
    used = [mech.engine, mech.structure, mech.armor, mech.heat_sink, *mech.counts]
    advanced = [part for part in used if part.tech_level != TECH_LEVELS[0]]
    work.put(
        "tech_level",
        TECH_LEVELS[bool(advanced)],
        "it has {parts}" if advanced else "every part is introductory",
        CLASSIC,
        parts=advanced,
    )


_LOCATION = {
    "structure": "from the table, for {mass} tons",
    "head.max_armor": "{rules.head_armor}",
    "max_armor": "{rules.armor_per_structure} × {structure}",
    OTHERS: GIVEN,
}


def protect(mech: Mech, work: Worksheet) -> None:
    """Structure and armor, location by location."""
    rules, points, row = mech.construction, mech.armor_points, vars(mech.structure_row)
    locations = {
        id_: {
            "structure": row[location.section],
            "armor": points.get(id_, 0),
            "max_armor": rules.armor_per_structure * row[location.section],
        }
        for id_, location in mech.chassis.locations.items()
    }
    locations["head"]["max_armor"] = rules.head_armor
    for torso, rear in anatomy.REAR.items():
        locations[torso]["rear_armor"] = points.get(rear, 0)
    work.put("locations", locations, _LOCATION, CLASSIC, rules=rules, mass=mech.mass)
    structure = sum([each["structure"] for each in locations.values()])
    work.put("structure_points", structure, "{locations.*.structure}", CLASSIC)
    each = sorted(points.values())
    work.put("armor_points", sum(each), "{each}", CLASSIC, each=each)
    most = sum([each["max_armor"] for each in locations.values()])
    work.put("max_armor_points", most, "{locations.*.max_armor}", CLASSIC)


def heat_sinks_in_slots(mech: Mech) -> int:
    """Those that are neither free nor housed in the engine."""
    housed = mech.rating // mech.construction.rating_per_heat_sink
    return max(0, min(mech.extra_heat_sinks, mech.heat_sinks - housed))


def _formulas(tons: str, slots: str, count: str = "1") -> Formula:
    return {"count": count, "tons": tons, "slots": slots, OTHERS: "from the catalog"}


def _stepped(tons: str) -> str:
    return f"ceil({tons} ÷ {{rules.weight_step}}) × {{rules.weight_step}}"


_LINES = {
    "structure": _formulas(_stepped("{mass} × {part.mass_share}"), "{part.slots}"),
    "engine": _formulas(
        _stepped("{table_tons} × {part.weight_factor}"),
        f"{anatomy.ENGINE_SLOTS} + 2 × {{part.side_slots}}",
    ),
    "gyro": _formulas("ceil({engine_rating} ÷ {rules.rating_per_gyro_ton})", "always the same"),
    "cockpit": _formulas("{rules.cockpit_tons}", "always the same"),
    "actuators": _formulas("they weigh nothing", "{count}", "those of every limb"),
    "armor": _formulas(_stepped("{armor_points} ÷ {part.points_per_ton}"), "{part.slots}"),
    "heat-sink": _formulas(
        "{count} × {part.tons}",
        "max(0, min({count}, {heat_sinks} − floor({engine_rating} ÷ "
        "{rules.rating_per_heat_sink}))) × {part.slots}",
        "{heat_sinks} − {rules.free_heat_sinks}",
    ),
    "lam-gear": _formulas("{mass} × {part.gear_share}", "5 × {part.gear_slots}"),
}
_SOURCES = {"heat-sink": NO_HEAT, "lam-gear": LAM_GEAR}
_BUILT_IN = {"gyro": "Gyro", "cockpit": "Cockpit", "actuators": "Actuators", "lam-gear": "LAM Gear"}


def weigh(mech: Mech, work: Worksheet) -> dict[str, Exact]:
    """A line for each part, and their totals. Returns the tons of each of the frame's kinds."""
    frame = _frame(mech)
    inputs = {
        "rules": mech.construction,
        "mass": mech.mass,
        "table_tons": mech.engine_row.tons,
        "heat_sinks": mech.heat_sinks,
    }
    for kind, (part, count, tons, slots) in frame.items():
        id_, name = (kind, _BUILT_IN[kind]) if kind in _BUILT_IN else (part.id, part.name)
        line = {"id": id_, "kind": kind, "name": name, "count": count, "tons": tons, "slots": slots}
        work.add("parts", line, _LINES[kind], _SOURCES.get(kind, CLASSIC), part=part, **inputs)
    for fitting, count in mech.counts.items():
        _fitting_line(mech, fitting, count, work)

    lines = work.stats["parts"]
    used = work.put("tons_used", total([each["tons"] for each in lines]), "{parts.*.tons}", CLASSIC)
    work.put("tons_free", mech.mass - used, "{tons} − {tons_used}", CLASSIC)
    slots = sum([each["slots"] for each in lines])
    work.put("slots_used", slots, "{parts.*.slots}", CLASSIC)
    return {kind: tons for kind, (_, _, tons, _) in frame.items()}


def _frame(mech: Mech) -> dict[str, tuple[Entry, int, Exact, int]]:
    """All but the equipment, by kind: the entry that gives its figures, count, tons and slots."""
    rules, mass = mech.construction, mech.mass
    step = rules.weight_step
    structure, engine, armor, sink = mech.structure, mech.engine, mech.armor, mech.heat_sink
    engine_tons = round_up(mech.engine_row.tons * engine.weight_factor, step)
    gyro_tons = round_up(mech.rating, rules.rating_per_gyro_ton) // rules.rating_per_gyro_ton
    armor_tons = round_up(ratio(mech.stats["armor_points"], armor.points_per_ton), step)
    limbs = [mech.chassis.locations[id_] for id_ in mech.chassis.arms + mech.chassis.legs]
    actuators = sum([len(limb.fixed) + len(mech.actuators.get(limb.id, ())) for limb in limbs])
    frame: dict[str, tuple[Entry, int, Exact, int]] = {
        "structure": (structure, 1, round_up(mass * structure.mass_share, step), structure.slots),
        "engine": (engine, 1, engine_tons, anatomy.ENGINE_SLOTS + 2 * engine.side_slots),
        "gyro": (rules, 1, gyro_tons, anatomy.GYRO_SLOTS),
        "cockpit": (rules, 1, rules.cockpit_tons, anatomy.COCKPIT_SLOTS),
        "actuators": (rules, actuators, 0, actuators),
        "armor": (armor, 1, armor_tons, armor.slots),
    }
    if extra := mech.extra_heat_sinks:
        frame["heat-sink"] = sink, extra, extra * sink.tons, heat_sinks_in_slots(mech) * sink.slots
    if mech.design.lam:
        lam = mech.parts.get_noted("lam", LamRules)
        slots = lam.gear_slots * len(mech.chassis.lam_gear_locations)
        frame["lam-gear"] = lam, 1, mass * lam.gear_share, slots
    return frame


@cache
def _fitting_formulas(tons: str, slots: str) -> Formula:
    return _formulas(f"{{count}} × {tons}", f"{{count}} × {slots}", "as many as the design lists")


def _fitting_line(mech: Mech, part: Fitting, count: int, work: Worksheet) -> None:
    tons, slots = mech.sizes[part]
    line = {
        "id": part.id,
        "kind": part.kind,
        "name": part.name,
        "count": count,
        "tons": count * tons,
        "slots": count * slots,
    }
    formulas = _fitting_formulas(part.tons_formula, part.slots_formula)
    work.add("parts", line, formulas, CLASSIC, part=part, mass=mech.mass, tons_each=tons)
