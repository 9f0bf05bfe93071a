"""Phrases that the statblock and the sheet share."""

from mechwright.core.names import listed
from mechwright.core.numbers import Exact, Fraction, decimal_text, show, signed
from mechwright.systems.gurps.base.armor import Armor
from mechwright.systems.gurps.base.description import Weapon
from mechwright.systems.gurps.base.locations import SizedLocation
from mechwright.systems.gurps.battlesuits.controls import BattlesuitSystem
from mechwright.systems.gurps.battlesuits.suit import Suit
from mechwright.systems.gurps.combining.revised import CombinedSize, RevisedCombination
from mechwright.systems.gurps.combining.revised_performance import CombinedPerformance
from mechwright.systems.gurps.document.components import Component
from mechwright.systems.gurps.machine import Machine
from mechwright.systems.gurps.performance.ground import Gait
from mechwright.systems.gurps.performance.hull import Posture
from mechwright.systems.gurps.performance.mode import Performance, Restricted
from mechwright.systems.gurps.performance.water import Water

_CENTS_BELOW = 10_000
# 0.33 is how one shot in three seconds gets typed.
_NEARLY = Fraction(1, 40)
# What has statistics and performance of its own, and one mode of that.
Mecha = Machine | RevisedCombination
AnyMode = Performance | CombinedPerformance


def printed(figure: Exact) -> str:
    """A weight, volume or the like, with no more decimals than are worth reading."""
    if type(figure) is int:
        return show(figure)
    whole = figure.numerator // figure.denominator
    places = 0 if whole >= 1000 else 1 if whole >= 100 else 2 if whole >= 1 else 3
    return decimal_text(figure, places, commas=True)


def dollars(amount: Exact) -> str:
    return f"${decimal_text(amount, 2 if amount < _CENTS_BELOW else 0, commas=True)}"


def counted(name: str, count: int) -> str:
    return name if count == 1 else f"{name} ×{count}"


def kind_of(machine: Machine) -> str:
    """Such as "TL9 transforming mecha"."""
    words = [f"TL{machine.tl}"]
    if machine.transformation_seconds is not None:
        words.append("transforming")
    if machine.system and machine.system.master_slave:
        words.append("master-slave")
    elif machine.core:
        words.append("wrap-around")
    return " ".join([*words, "shell" if machine.core else machine.kind])


def protection(armor: Armor) -> str:
    """PD and DR, with the faces that differ and how much it covers."""
    text = f"PD {armor.pd}, DR {armor.dr:,}"
    extras = [
        f"{face} {each.pd}/{each.dr:,}"
        for face, each in (armor.faces or {}).items()
        if (each.pd, each.dr) != (armor.pd, armor.dr)
    ]
    if cover := armor.partial:
        chance = f"{cover.chance_in_6} in 6, blast DR {cover.blast_dr:,}"
        extras.append(f"{cover.coverage.lower()}: {chance}")
    return f"{text} ({', '.join(extras)})" if extras else text


def hit_points(location: SizedLocation) -> str:
    return f"{location.hp:,}{' each' if location.copies > 1 else ''}"


def combined_hit_points(location: CombinedSize) -> str:
    return f"{location.hp:,}{' each' if location.count > 1 else ''}"


def water_speed(water: Water) -> str:
    speed = f"{show(water.speed_mph)} mph{', planing' if water.planes else ''}"
    return speed if water.floats else "sinks"


def damage(weapon: Weapon) -> str:
    return " ".join(filter(None, (weapon.damage, weapon.damage_type)))


def reach(weapon: Weapon) -> str:
    """Its half-damage and maximum ranges, or else the designer's own words."""
    yards = [printed(each) for each in (weapon.half_damage_yd, weapon.max_range_yd) if each]
    return f"{'/'.join(yards)} yd" if yards else weapon.range or ""


def rate_of_fire(rof: Exact) -> str:
    slow = round(1 / Fraction(rof))
    return f"1/{slow}" if slow > 1 and -_NEARLY < slow * rof - 1 < _NEARLY else printed(rof)


def handling(weapon: Weapon) -> list[str]:
    figures = {"SS": weapon.ss, "Acc": weapon.acc, "RoF": weapon.rof and rate_of_fire(weapon.rof)}
    return [f"{label} {figure}" for label, figure in figures.items() if figure is not None]


def held(spec: Component) -> str:
    return "carried" if spec.carried else f"on {spec.loaded_on}" if spec.loaded_on else ""


def gait_name(gait: Gait) -> str:
    if gait.system == "legs":
        return " + ".join([counted(each.location, each.count) for each in gait.using])
    if gait.system == "flexibody":
        return "flexibody"
    return f"{gait.count} {gait.system}{' with thrust' if gait.thrust_assisted else ''}"


def posture(stance: Posture) -> str:
    sides = {"front or back": stance.front_or_back, "above or below": stance.above_or_below}
    harder = [f"{signed(n)} to hit from {side}" for side, n in sides.items() if n]
    return f"{stance.name} ({', '.join(harder)})" if harder else stance.name


def rearrangement(mode: Performance) -> list[str]:
    """What a mode folds, changes, restricts and opens."""
    hosts: dict[str, list[str]] = {}
    for name, host in mode.folded.items():
        hosts.setdefault(host, []).append(name)
    clauses = [f"{listed(names, 'and')} folded against {host}" for host, names in hosts.items()]
    clauses += [f"{name} serves as {role}" for name, role in mode.roles.items()]
    clauses += map(_restriction, mode.restricted)
    if mode.cockpit != "closed":
        clauses.append("cycle seat" if mode.cockpit == "cycle" else "exposed cockpit")
    return clauses


def _restriction(each: Restricted) -> str:
    what = f"{each.name}, as {each.role}," if each.role else each.name
    return (
        f"{what} works at {show(100 * each.factor)}%" if each.factor else f"{what} cannot be used"
    )


def duration(seconds: int) -> str:
    hours, rest = divmod(seconds, 3600)
    minutes, seconds = divmod(rest, 60)
    if hours:
        return f"{hours:,} h {minutes} min"
    return f"{minutes} min {seconds} s" if minutes else f"{seconds} s"


def endurance(mode: AnyMode) -> list[str]:
    """How long its energy banks and each fuel last at full power."""
    seconds, stored = mode.power.endurance_seconds, mode.power.stored_kws
    banks = [f"energy banks {duration(seconds)}"] if stored and seconds is not None else []
    return banks + [f"{use.fuel} {printed(use.hours)} h" for use in mode.fuel_use]


def features(mecha: Mecha) -> list[str]:
    sealed = ["Sealed"] if isinstance(mecha, Machine) and mecha.design.sealed else []
    return [*sealed, *mecha.description.features, *mecha.description.concealment.levels]


def dimensions(mecha: Mecha) -> str:
    if (size := mecha.description.dimensions) is None:
        return ""
    yards = {"tall": size.height_yd, "wide": size.width_yd, "long": size.length_yd}
    return ", ".join(f"{show(figure)} yd {way}" for way, figure in yards.items() if figure)


def suit_notes(suit: Suit) -> list[str]:
    system, fit = suit.system, suit.fit
    notes = [f"rated for {printed(system.rated_lb)} lb", *system.options]
    if system.lightest_pilot_lb is not None:
        notes.append(f"fits from {printed(system.lightest_pilot_lb)} lb")
    if isinstance(system, BattlesuitSystem):
        if worn := system.innerwear:
            notes.append(f"needs {worn.name} ({printed(worn.weight_lb)} lb, DR {worn.dr})")
        if system.exposed:
            notes.append(f"leaves {', '.join(part.name for part in system.exposed)} exposed")
    if suit.harness_lb is not None:
        notes.append(f"harness {printed(suit.harness_lb)} lb")
    if fit and fit.encumbrance_lb is not None:
        notes.append(f"{printed(fit.encumbrance_lb)} lb of encumbrance")
    if fit and fit.handling_modifier is not None:
        notes.append(f"Handling Modifier {signed(fit.handling_modifier)}")
    return notes
