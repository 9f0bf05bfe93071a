"""Aerial and space performance, for a machine's mode or a combination."""

from mechwright.core.numbers import Exact, Fraction, half_up, product, root_to, round_to, total
from mechwright.core.results.worksheet import Worksheet
from mechwright.systems.gurps import sources
from mechwright.systems.gurps.base.hull import Hull
from mechwright.systems.gurps.base.power import Supply
from mechwright.systems.gurps.machine import Machine, Stats

_STEP_MPH = 5
_AMR_STEP = Fraction(1, 2)
_SPEED = "round(sqrt({rules.speed} × {thrust_lb} ÷ {drag}), 5)"
_HOVER = "({hover_tl} − {size_modifier}) × {rules.hover_amr}"
_WINGS = "round({rules.wing_amr} × {wing_tl} × ({wing_hp}) ÷ {loaded_lb}, 0.5)"
_AMR = {
    (True, True): f"max({{rules.least_amr}}, {_HOVER}, {_WINGS})",
    (True, False): f"max({{rules.least_amr}}, {_HOVER})",
    (False, True): f"max({{rules.least_amr}}, {_WINGS})",
    (False, False): "0",
}
_AIR = {
    "thrust_lb": "{thrusts} − {diverted_lb}",
    "static_lift_lb": "{lifts} + {vectored_lb}",
    "lift_area_sf": "{wing_areas} + {body_sf} × {rules.body_lift} × {traits.body_lift}",
    "stall_mph": "round(max(0, {loaded_lb} − {static_lift_lb}) ÷ {lift_area_sf}"
    " × {streamlining.stall} × {rules.stall} × {traits.stall}, 5)",
    "can_fly": "whether {speed_mph} mph reaches its stall speed of {stall_mph}",
    "aaccel": "round({rules.aaccel} × {thrust_lb} ÷ {loaded_lb})",
    "adecel": "{rules.adecel} × {amr}",
    "asr": "max(1, {asr_terms})",
}
_FORMULAS = {
    (capped, means): _AIR
    | {"speed_mph": "min({cap_mph}, " + _SPEED + ")" if capped else _SPEED, "amr": amr}
    for capped in (True, False)
    for means, amr in _AMR.items()
}
_SPACE = {"thrust_lb": "{thrusts}", "saccel_g": "{thrust_lb} ÷ {loaded_lb}", "smr": "{saccel_g}"}


def heat_cap_mph(machine: Machine) -> int | None:
    """The air speed that its thinnest armor allows."""
    table = machine.book.heat_limits
    thinnest = min(each.hard_dr for each in machine.sections if not each.spec.retractable)
    row = table.thresholds.reached(thinnest) + 1
    return table.cap_mph[row] if row < len(table.cap_mph) else None


def fly(work: Worksheet, hull: Hull, supply: Supply, caps: list[int | None], source: str) -> None:
    """Write `air`. The mode's `drag` must be written first."""
    thrust, lift = total(supply.thrusts), total(supply.lifts)
    if not thrust and lift < hull.loaded_lb:
        work.put("air", None, "it has no thrust, and cannot float", source)
        return
    rules, traits = hull.book.air, hull.traits
    unlifted = max(0, hull.loaded_lb - lift) if lift else hull.loaded_lb
    vectored = _vectored_lift(hull, supply, unlifted)
    diverted = 0 if hull.wings else vectored
    thrust, lift = thrust - diverted, lift + vectored
    wing_areas = [product(n, s.area_sf, s.wing.lift if s.wing else 1) for s, n in hull.wings]
    lift_area = total([*wing_areas, product(hull.body_sf, rules.body_lift, traits.body_lift)])
    unlifted -= vectored
    stall = round_to(
        product(unlifted, hull.streamlining.stall, rules.stall, traits.stall, over=lift_area),
        _STEP_MPH,
    )
    speed = root_to(product(rules.speed, thrust, over=work.stats["drag"]), _STEP_MPH)
    cap = min((each for each in caps if each is not None), default=None)
    speed = speed if cap is None else min(speed, cap)
    amr, inputs = _maneuver(hull, hovers=not stall)
    asr_terms = _stability(hull)
    figures = {
        "can_fly": speed >= stall,
        "thrust_lb": thrust,
        "static_lift_lb": lift,
        "lift_area_sf": lift_area,
        "stall_mph": stall,
        "speed_mph": speed,
        "aaccel": half_up(product(rules.aaccel, thrust, over=hull.loaded_lb)),
        "amr": amr,
        "adecel": product(rules.adecel, amr),
        "asr": max(1, sum(asr_terms)),
    }
    work.put(
        "air",
        figures,
        _FORMULAS[cap is not None, (not stall, bool(hull.wings))],
        source,
        rules=rules,
        traits=traits,
        features=traits.entries,
        streamlining=hull.streamlining,
        thrusts=supply.thrusts,
        lifts=supply.lifts,
        diverted_lb=diverted,
        vectored_lb=vectored,
        wing_areas=wing_areas,
        body_sf=hull.body_sf,
        cap_mph=cap,
        asr_terms=asr_terms,
        **inputs,
    )


def _vectored_lift(hull: Hull, supply: Supply, wanted: Exact) -> Exact:
    """Vectored thrust makes up what other lift leaves.

    With no wings that thrust is lost to speed, so it is used only if it is enough to hover.
    """
    available = total(supply.vectored)
    if available and available >= wanted:
        return wanted
    return available if hull.wings else 0


def _maneuver(hull: Hull, hovers: bool) -> tuple[Exact, Stats]:
    """aMR is the better of hovering and turning on wings."""
    rules, features = hull.book.air, hull.traits.features
    hover_tl = hull.tl + sum([each.hover_tl for each in features])
    wing_tl = hull.tl + sum([each.wing_tl for each in features])
    wing_tl += min((s.wing.wing_tl for s, _ in hull.wings if s.wing), default=0)
    wing_hp = [count * wing.hp for wing, count in hull.wings]
    ratings = [product(hover_tl - hull.size_modifier, rules.hover_amr)] if hovers else []
    if hull.wings:
        turning = product(rules.wing_amr, wing_tl, sum(wing_hp), over=hull.loaded_lb)
        ratings.append(round_to(turning, _AMR_STEP))
    amr = max(rules.least_amr, *ratings) if ratings else 0
    return amr, {"hover_tl": hover_tl, "wing_tl": wing_tl, "wing_hp": wing_hp}


def _stability(hull: Hull) -> list[int]:
    rules = hull.book.air
    terms = [rules.asr[max(0, rules.thresholds.reached(hull.volume_cf))]]
    terms += [each.asr for each in hull.traits.features]
    terms.append((hull.tl >= rules.steady_tl) - (hull.tl <= rules.crude_tl))
    if hull.wings:
        terms += [each.winged_asr for each in hull.traits.surfaces]
    if all(section.wing is None or section.wing.stub for section, _ in hull.wings):
        terms.append(-1)
    return [term for term in terms if term]


def in_space(work: Worksheet, hull: Hull, supply: Supply, source: str) -> None:
    if not supply.vacuum_thrusts:
        work.put("space", None, "no thruster of its works in vacuum", sources.SPACE)
        return
    thrust = total(supply.vacuum_thrusts)
    saccel = product(thrust, over=hull.loaded_lb)
    figures = {"thrust_lb": thrust, "saccel_g": saccel, "smr": saccel}
    work.put("space", figures, _SPACE, source, thrusts=supply.vacuum_thrusts)
