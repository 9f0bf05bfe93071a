"""Ground performance, for a machine's mode or a combination."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from mechwright.core.numbers import Exact, half_up, product, root_to, round_to, total
from mechwright.core.results.worksheet import Worksheet
from mechwright.systems.gurps import sources
from mechwright.systems.gurps.base.hull import Hull
from mechwright.systems.gurps.catalog.entries import Feature, RunningGear
from mechwright.systems.gurps.catalog.tables import GroundRow
from mechwright.systems.gurps.machine import Stats

_COARSE_STEP = 5
_SOURCE = f"{sources.GROUND}; {sources.HYBRIDS} and Postures"


@dataclass(slots=True)
class Gait:
    """One way of moving on the ground."""

    system: str
    # How many of each location are in use, and the number of legs or wheels that makes.
    using: dict[str, int]
    count: int
    powers_kw: list[Exact]
    area_sf: Exact
    gear: RunningGear | None = None
    off_road_bonus: int = 0
    thrust_lb: Exact = 0
    cap_mph: Exact | None = None


_SPEED = "round({factor} × sqrt({motive_kw} ÷ {loaded_tons}) × {streamlined}, {step})"
_GMR = "{base_gmr} + {gmr_steps} × {rules.gmr_step} + {posture_gmr}"
_FORMULAS = {
    (capped, hindered): {
        "system": "what it moves on",
        "using.location": "what is in use",
        "count": "the legs, wheels or tracks in use",
        "thrust_assisted": "whether its thrust helps",
        "motive_kw": "{powers_kw} + {thrust_lb} ÷ {rules.thrust_per_kw}",
        "speed_mph": "min({cap_mph}, " + _SPEED + ")" if capped else _SPEED,
        "move": "floor({speed_mph} ÷ {rules.mph_per_move})",
        "gaccel": "round({gaccel_rate} × {speed_mph} ÷ {factor} + {gaccel_bonus}, {gaccel_step})",
        "gdecel": "{row.gdecel} + {more_gdecel}",
        "gmr": "min({rules.hindered_gmr}, " + _GMR + ")" if hindered else _GMR,
        "gsr": "max(1, {gsr_terms})",
        "pressure_lb_per_sf": "{loaded_lb} ÷ ({area_sf} ÷ {contact_divisor})",
        "pressure": "the ground pressure table at {pressure_lb_per_sf} lb/sf",
        "off_road_mph": "round({speed_mph} × {off_road_share} ÷ {off_road.shares_of})",
    }
    for capped in (True, False)
    for hindered in (True, False)
}


def perform(work: Worksheet, hull: Hull, gaits: Sequence[Gait]) -> None:
    """Write the fastest gait as `ground`, and the rest after it."""
    worked = [_work_out(hull, gait) for gait in gaits]
    worked.sort(key=lambda each: (-each[0]["speed_mph"], -each[0]["motive_kw"], each[0]["count"]))
    if not worked:
        work.put("ground", None, "nothing drives it on the ground", sources.GROUND)
    for index, (figures, formula, inputs) in enumerate(worked):
        write = work.add if index else work.put
        write("other_gaits" if index else "ground", figures, formula, _SOURCE, **inputs)
    if len(worked) < 2:
        work.put("other_gaits", [], "it has no other gait", sources.GROUND)


def _work_out(hull: Hull, gait: Gait) -> tuple[Stats, dict[str, str], dict[str, Any]]:
    rules, rows = hull.book.ground, hull.book.ground.by_system[gait.system]
    row = next((row for row in reversed(rows) if row.from_count <= gait.count), rows[0])
    features = hull.traits.features if gait.system == "wheels" else hull.traits.off_wheels
    figures: Stats = {
        "system": gait.system,
        "using": [{"location": name, "count": n} for name, n in gait.using.items()],
        "count": gait.count,
        "thrust_assisted": gait.thrust_lb > 0,
    }
    inputs: dict[str, Any] = {"rules": rules, "row": row, "features": features}
    _speed(hull, gait, row, features, figures, inputs)
    hindered = _handling(hull, gait, row, features, figures, inputs)
    _footing(hull, gait, row, figures, inputs)
    return figures, _FORMULAS[inputs["cap_mph"] is not None, hindered], inputs


def _speed(
    hull: Hull, gait: Gait, row: GroundRow, features: list[Feature], figures: Stats, inputs: Stats
) -> None:
    rules = hull.book.ground
    kw = total([*gait.powers_kw, product(gait.thrust_lb, over=rules.thrust_per_kw)])
    on_wheels = gait.system == "wheels"
    factor = row.speed_factor + sum(
        [each.wheel_speed_factor if on_wheels else each.speed_factor for each in features]
    )
    # The speed is kept squared until it is rounded, so that it stays exact.
    squared = product(factor, factor, kw, over=hull.tons)
    streamlined: Exact = 1
    if squared > rules.streamlined_above_mph**2:
        streamlined = hull.streamlining.ground_speed
        squared = product(squared, streamlined, streamlined)
    step = _COARSE_STEP if squared >= rules.coarse_from_mph**2 else 1
    speed = root_to(squared, step)
    caps = [c for c in (hull.streamlining.ground_cap_mph, gait.cap_mph) if c is not None]
    cap = min(caps, default=None)
    speed = speed if cap is None else min(speed, cap)

    slow = gait.system == "legs" and speed < rules.slow_legs_below_mph
    rate, bonus = (rules.slow_legs_gaccel, 0) if slow else (rules.gaccel, row.gaccel)
    gaccel = total((product(rate, speed, over=factor), bonus))
    gaccel_step = 1 if gaccel < _COARSE_STEP else _COARSE_STEP
    more_gdecel = sum([each.gdecel for each in features])
    figures.update(
        motive_kw=kw,
        speed_mph=speed,
        move=speed // rules.mph_per_move,
        gaccel=round_to(gaccel, gaccel_step),
        gdecel=row.gdecel + more_gdecel,
    )
    inputs.update(
        powers_kw=gait.powers_kw,
        thrust_lb=gait.thrust_lb,
        factor=factor,
        streamlined=streamlined,
        step=step,
        cap_mph=cap,
        gaccel_rate=rate,
        gaccel_bonus=bonus,
        gaccel_step=gaccel_step,
        more_gdecel=more_gdecel,
    )


def _handling(
    hull: Hull, gait: Gait, row: GroundRow, features: list[Feature], figures: Stats, inputs: Stats
) -> bool:
    """gMR and gSR. Returns whether wings or small wheels limit the first."""
    rules, upright = hull.book.ground, hull.posture == "upright"
    size = rules.thresholds.within(hull.body_cf)
    base, steps = row.gmr[size], sum([each.gmr_steps for each in features])
    if steps and base < rules.gmr_step:
        base, steps = rules.gmr_step, steps - 1
    posture = hull.book.postures.upright_gmr if upright else 0
    gmr = total((base, product(steps, rules.gmr_step), posture))
    small = gait.gear is not None and gait.gear.small
    hindered = small or bool(hull.wings)
    terms = [row.gsr[size], *(each.gsr for each in features if each.gsr)]
    if small or (gait.system == "legs" and hull.tl <= rules.crude_legs_tl):
        terms.append(-1)
    if upright:
        terms.append(hull.book.postures.upright_gsr)
    figures.update(gmr=min(gmr, rules.hindered_gmr) if hindered else gmr, gsr=max(1, sum(terms)))
    inputs.update(base_gmr=base, gmr_steps=steps, posture_gmr=posture, gsr_terms=terms)
    return hindered


def _footing(hull: Hull, gait: Gait, row: GroundRow, figures: Stats, inputs: Stats) -> None:
    table = hull.book.off_road
    divisor = (gait.gear and gait.gear.contact_divisor) or row.contact_divisor
    pressure = product(hull.loaded_lb, divisor, over=gait.area_sf)
    rating = table.thresholds.within(pressure)
    share = table.shares[rating][max(0, row.off_road_column - 1 - gait.off_road_bonus)]
    figures.update(
        pressure_lb_per_sf=pressure,
        pressure=table.ratings[rating],
        off_road_mph=half_up(product(figures["speed_mph"], share, over=table.shares_of)),
    )
    inputs.update(
        area_sf=gait.area_sf, contact_divisor=divisor, off_road=table, off_road_share=share
    )
