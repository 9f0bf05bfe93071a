"""Lorica's sums, in the order of the rules text."""

from dataclasses import dataclass
from typing import Any

from mechwright.core.entries import Entry
from mechwright.core.numbers import Exact
from mechwright.core.parts import Parts
from mechwright.core.worksheet import GIVEN, OTHERS, Worksheet
from mechwright.systems.lorica.design import LoricaDesign
from mechwright.systems.lorica.entries import (
    ARMAMENT_KINDS,
    TABLES,
    Combat,
    Construction,
    Fitting,
    Powered,
    Samd,
    Weapon,
)

STRUCTURE = "Lorica, mecha creation: structural points and the pilot's compartment"
EQUIPMENT = "Lorica, mecha creation: engine, shields and armaments"
TOTALS = "Lorica, mecha creation: excess energy and base movement rate"
INTERVAL = "Lorica's combat post. Our ruling: at or below the fraction, and only the worst applies"
SIZE = "Lorica, worked example, step 1. Our ruling: 60 is light, and so is anything under 40"
ARMOR = "Lorica's shield bonus, applied as Swords & Wizardry applies armor"


@dataclass(frozen=True, slots=True)
class Mech:
    design: LoricaDesign
    parts: Parts
    construction: Construction
    weapons: list[tuple[Weapon, int]]
    stats: dict[str, Any]

    @property
    def tons(self) -> Exact:
        tons: Exact = self.stats["tons"]
        return tons

    @property
    def power_used(self) -> Exact:
        power: Exact = self.stats["power_used"]
        return power


def build(design: LoricaDesign, parts: Parts, work: Worksheet) -> Mech:
    construction = parts.get("construction", Construction)
    combat = parts.get("combat", Combat)
    armaments = _armaments(design)
    fittings: list[tuple[Fitting, int]] = [(design.engine, 1)]
    if design.shield:
        fittings.append((design.shield, 1))
    fittings += armaments
    weapons = [(each, count) for each, count in armaments if isinstance(each, Weapon)]

    _size(design, construction, work)
    _lines(design, construction, fittings, work)
    move = _move(design, construction, work)
    _defenses(design, combat, armaments, work)
    _action_interval(move, combat, work)
    _attacks(weapons, work)
    _house_parts(fittings, parts, work)
    if design.pilot:
        pilot = {"save": design.pilot.save, "attack_bonus": design.pilot.attack_bonus}
        work.put("pilot", pilot, GIVEN, "Our ruling: saves and attack bonus are the pilot's")
    return Mech(design, parts, construction, weapons, work.stats)


def _armaments(design: LoricaDesign) -> list[tuple[Weapon | Samd, int]]:
    """Like armaments together, in a fixed order, so that how they were listed changes no stat."""
    counts: dict[Weapon | Samd, int] = {}
    for mount in design.weapons:
        counts[mount.armament] = counts.get(mount.armament, 0) + mount.count
    return sorted(counts.items(), key=lambda each: (ARMAMENT_KINDS.index(each[0].kind), each[0].id))


def _size(design: LoricaDesign, rules: Construction, work: Worksheet) -> None:
    points = work.put("structural_points", design.structural_points, GIVEN, STRUCTURE)
    size = "medium" if points <= rules.medium_points else "heavy"
    work.put(
        "size_class",
        "light" if points <= rules.light_points else size,
        "{structural_points} points: light to {rules.light_points}, "
        "medium to {rules.medium_points}, heavy above",
        SIZE,
        rules=rules,
    )


_LINE = {
    "count": "as many as the design lists",
    "tons": "{count} × {tons_each}",
    "power": "{count} × {power_each}",
    "cost": "{count} × {cost_each}",
    OTHERS: "from the catalog",
}


def _lines(
    design: LoricaDesign, rules: Construction, fittings: list[tuple[Fitting, int]], work: Worksheet
) -> None:
    """A line for each part, and the totals of the lines."""

    def line(
        names: tuple[str, str, str], count: int, each: tuple[Exact, Exact, Exact], entry: object
    ) -> None:
        (id_, kind, name), (tons, power, cost) = names, each
        figures = {"count": count, "tons": count * tons, "power": count * power}
        work.add(
            "parts",
            {"id": id_, "kind": kind, "name": name, **figures, "cost": count * cost},
            _LINE,
            STRUCTURE if entry is rules else EQUIPMENT,
            tons_each=tons,
            power_each=power,
            cost_each=cost,
            entry=entry,
        )

    structure = (rules.point_tons, 0, rules.point_cost)
    line(("structure", "structure", "Structure"), design.structural_points, structure, rules)
    compartment = (rules.compartment_tons, rules.compartment_power, rules.compartment_cost)
    names = ("pilot-compartment", "compartment", "Pilot Compartment")
    line(names, design.pilot_compartments, compartment, rules)
    for part, count in fittings:
        power = part.power if isinstance(part, Powered) else 0
        line((part.id, part.kind, part.name), count, (part.tons, power, part.cost), part)

    lines = work.stats["parts"]
    work.put("tons", sum(each["tons"] for each in lines), "{parts.*.tons}", TOTALS)
    work.put("cost", sum(each["cost"] for each in lines), "{parts.*.cost}", TOTALS)
    work.put("power_used", sum(each["power"] for each in lines), "{parts.*.power}", TOTALS)


def _move(design: LoricaDesign, rules: Construction, work: Worksheet) -> int:
    engine = design.engine
    rating = work.put("engine_rating", engine.rating, "{engine.rating}", EQUIPMENT, engine=engine)
    excess = work.put(
        "excess_energy", rating - work.stats["power_used"], "{engine_rating} − {power_used}", TOTALS
    )
    move: int = max(0, min(rules.max_move, excess // work.stats["tons"]))
    formula = "max(0, min({rules.max_move}, floor({excess_energy} ÷ {tons})))"
    return work.put("move", move, formula, TOTALS, rules=rules)


def _defenses(
    design: LoricaDesign,
    rules: Combat,
    armaments: list[tuple[Weapon | Samd, int]],
    work: Worksheet,
) -> None:
    bonus = design.shield.bonus if design.shield else 0
    work.put(
        "armor_class",
        {"descending": rules.descending_ac - bonus, "ascending": rules.ascending_ac + bonus},
        {
            "descending": "{rules.descending_ac} − {shield_bonus}",
            "ascending": "{rules.ascending_ac} + {shield_bonus}",
        },
        ARMOR,
        rules=rules,
        shield_bonus=bonus,
        shield=design.shield,
    )
    samds = [(each, count) for each, count in armaments if isinstance(each, Samd)]
    ratings = [samd.missile_defense * count for samd, count in samds]
    source = "Lorica, mecha creation: SAMDs. Our ruling: several add their ratings"
    work.put("missile_defense", sum(ratings), "{ratings}", source, ratings=ratings, samds=samds)


_INTERVALS = {
    "undamaged": "{rules.base_interval} + ({rules.base_move} − {move})",
    "three_quarters": "{undamaged} + {rules.three_quarters_delay}",
    "half": "{undamaged} + {rules.half_delay}",
    "quarter": "{undamaged} + {rules.quarter_delay}",
}
_THRESHOLDS = {
    "three_quarters": "floor({structural_points} × 3 ÷ 4)",
    "half": "floor({structural_points} ÷ 2)",
    "quarter": "floor({structural_points} ÷ 4)",
}


def _action_interval(move: int, rules: Combat, work: Worksheet) -> None:
    undamaged = rules.base_interval + (rules.base_move - move)
    intervals = {
        "undamaged": undamaged,
        "three_quarters": undamaged + rules.three_quarters_delay,
        "half": undamaged + rules.half_delay,
        "quarter": undamaged + rules.quarter_delay,
    }
    work.put("action_interval", intervals, _INTERVALS, INTERVAL, rules=rules)
    points = work.stats["structural_points"]
    thresholds = {"three_quarters": points * 3 // 4, "half": points // 2, "quarter": points // 4}
    work.put("damage_thresholds", thresholds, _THRESHOLDS, INTERVAL)


_ATTACK = {
    "count": "as many as the design lists",
    "min": "{dice} × {multiplier} + {modifier}",
    "max": "{dice} × {sides} × {multiplier} + {modifier}",
    "mean": "({min} + {max}) ÷ 2",
    OTHERS: "from the catalog",
}


def _attacks(weapons: list[tuple[Weapon, int]], work: Worksheet) -> None:
    source = "Lorica, mecha creation: armaments. Our ruling: 1d10 * 4 is one roll, times four"
    if not weapons:
        work.put("attacks", [], "the design has no weapon", source)
    for weapon, count in weapons:
        roll = weapon.damage
        damage = {
            "formula": roll.formula,
            "dice": roll.number,
            "sides": roll.sides,
            "multiplier": roll.multiplier,
            "modifier": roll.modifier,
            "min": roll.minimum,
            "mean": roll.mean,
            "max": roll.maximum,
        }
        names = {"id": weapon.id, "kind": weapon.kind, "name": weapon.name}
        attack = {**names, "count": count, "shots": weapon.shots, "damage": damage}
        work.add("attacks", attack, _ATTACK, source, weapon=weapon)


def _house_parts(fittings: list[tuple[Fitting, int]], parts: Parts, work: Worksheet) -> None:
    # Homebrew counts whatever provenance it claims, or a design could slip past a table's bar.
    house: list[tuple[Entry, int]] = [each for each in fittings if each[0].id in parts.unpublished]
    house += [(parts.homebrew[id_], 1) for id_ in TABLES if id_ in parts.homebrew]
    counts = [count for _, count in house]
    source = "Ours: the parts that are not the author's, homebrew included"
    work.put("house_parts", sum(counts), "{counts}", source, counts=counts, parts=house)
