"""Step 2: each location's volume, and from that its area, Size Modifier and hit points."""

from mechwright.core.inputs.scalars import refusal
from mechwright.core.names import quoted
from mechwright.core.numbers import Exact, half_up, product, total
from mechwright.core.results.worksheet import GIVEN, OTHERS
from mechwright.systems.gurps import sources
from mechwright.systems.gurps.catalog.entries import Grade
from mechwright.systems.gurps.document.locations import SIDES
from mechwright.systems.gurps.limits import workable
from mechwright.systems.gurps.machine import Machine, Section

# A design that gives these no volume gets one in proportion to the body's.
_FOLLOW_THE_BODY = ("leg", "wing", "wheels", "tracks")
_SOURCE = (
    f"{sources.VOLUMES}, areas and hit points. Our ruling: a location that is given no volume "
    "has the least that holds its contents and suits the body"
)
_NEEDED = "({contents}) ÷ {count} × {factor}"
_COMMON = {
    "needed_cf": _NEEDED,
    "size_modifier": "the Size Modifier table at {volume_cf} cf",
    "hp": "max(1, round({area_sf} × {hp_per_sf} × {frame.hp} ÷ {shared_by}))",
    OTHERS: GIVEN,
}
_FORMULAS = {
    (given, by_formula): _COMMON
    | {
        "volume_cf": GIVEN if given else "max({needed_cf}, {least_cf})",
        "area_sf": "round({areas.formula_factor} × {volume_cf}^(2 ÷ 3), 0.01) × {area_factor}"
        if by_formula
        else "the area table at {volume_cf} cf, × {area_factor}",
    }
    for given in (True, False)
    for by_formula in (True, False)
}


def measure(machine: Machine, frame: Grade) -> None:
    """Size what is mounted on a subassembly, then its host, then the body and what follows it."""
    for section in machine.sections[1:]:
        section.host = _host(machine, section)
    factors: dict[Section, Exact] = {}
    least: dict[Section, Exact] = {}

    def fill(section: Section) -> None:
        if section.spec.cargo_cf:
            section.contents.append(section.count * section.spec.cargo_cf)
        factor = factors[section] = _factor(machine, section)
        needed = product(total(section.contents), factor, over=section.count)
        section.needed_cf = workable(needed, section.spec.at)
        section.volume_cf = section.spec.volume_cf or section.needed_cf
        _make_room_to_turn(machine, section)

    for on_body in (False, True):
        for section in machine.sections[1:]:
            if (section.host is machine.body) == on_body:
                fill(section)
    fill(machine.body)

    legs = machine.of_kind("leg")
    leg_cf = _leg_volume(machine, legs) if legs else 0
    for section in machine.sections:
        if section.kind in _FOLLOW_THE_BODY and section.spec.volume_cf is None:
            least[section] = leg_cf if section.kind == "leg" else least_volume(machine, section)
            section.volume_cf = max(section.needed_cf, least[section])
        _write(machine, section, frame, factors[section], least.get(section, 0))


def _host(machine: Machine, section: Section) -> Section:
    name, at = section.spec.mounted_on, f"{section.spec.at}/mounted_on"
    host = machine.body if name is None else machine.names.get(name, at)
    if host.spec.mounted_on and machine.names.find(host.spec.mounted_on) is not machine.body:
        detail = f"{quoted(host.name)} is not on the body, so nothing can be mounted on it."
        raise refusal("invalid-value", detail, at)
    return host


def _factor(machine: Machine, section: Section) -> Exact:
    """What multiplies the volume of its contents."""
    book, factors = machine.book, []
    if machine.transforms:
        factors.append(book.transformable_structure.volume)
    if section.spec.slope:
        row = book.slopes.thresholds.reached(sum(getattr(section.spec.slope, s) for s in SIDES))
        factors.append(book.slopes.volume[row] if row >= 0 else 1)
    if section is machine.body:
        factors.append(machine.streamlining.volume)
        wheels = [each.spec for each in machine.of_kind("wheels") if each.spec.retractable]
        if wheels:
            wings = machine.of_kind("wing") and all(each.retracts_into_wings for each in wheels)
            rules = book.volumes
            factors.append(rules.wheels_into_wings if wings else rules.wheels_into_body)
    return product(*factors)


def _make_room_to_turn(machine: Machine, section: Section) -> None:
    if section.host and section.kind == "turret" and section.spec.rotation != "none":
        share = getattr(machine.book.volumes, f"{section.spec.rotation}_rotation")
        section.host.contents.append(product(share, section.volume_cf, section.count))
    elif section.turret_rotation:
        if section.kind in _FOLLOW_THE_BODY and section.spec.volume_cf is None:
            detail = 'It turns as a turret, so the body is sized from it: it needs "volume_cf".'
            raise refusal("missing-key", detail, f"{section.spec.at}/volume_cf")
        share = getattr(machine.book.transformation, f"{section.turret_rotation}_rotation")
        machine.body.contents.append(product(share, section.volume_cf, section.count))


def _leg_volume(machine: Machine, legs: list[Section]) -> Exact:
    """Legs are all alike, so the largest sets the size."""
    count = sum(leg.count for leg in legs)
    usual = product(machine.book.volumes.legs_usual, machine.body.volume_cf, over=count)
    return max(usual, *(leg.volume_cf for leg in legs))


def least_volume(machine: Machine, section: Section) -> Exact:
    """What the body's volume asks of one wing, or of a set of wheels or tracks."""
    entry = section.wing or section.gear
    share = entry.body_share if entry else 0
    if section.spec.retractable and section.gear and section.gear.retractable_share is not None:
        share = section.gear.retractable_share
    return product(share, machine.body.volume_cf)


def _write(machine: Machine, section: Section, frame: Grade, factor: Exact, least: Exact) -> None:
    book, spec = machine.book, section.spec
    by_formula = machine.design.area_method == "formula"
    area_factor = section.wing.area if section.wing else 1
    section.area_sf = product(book.area(section.volume_cf, by_formula), area_factor)
    hp_per_sf = book.structure.arm_hp if section.kind == "arm" else book.structure.hp
    if section.gear:
        hp_per_sf = section.gear.hp
    shared_by = spec.in_set
    section.hp = max(1, half_up(product(section.area_sf, hp_per_sf, frame.hp, over=shared_by)))
    figures = {
        "kind": section.kind,
        "count": section.count,
        "needed_cf": section.needed_cf,
        "volume_cf": section.volume_cf,
        "area_sf": section.area_sf,
        "size_modifier": book.size_modifier(section.volume_cf),
        "hp": section.hp,
    }
    if section.gear:
        figures["in_set"] = shared_by
    machine.work.section("locations").put(
        section.name,
        figures,
        _FORMULAS[spec.volume_cf is not None, by_formula and section.volume_cf > 0],
        _SOURCE,
        contents=section.contents,
        factor=factor,
        least_cf=least,
        areas=book.areas,
        area_factor=area_factor,
        hp_per_sf=hp_per_sf,
        frame=frame,
        shared_by=shared_by,
        type=section.wing or section.gear,
    )
