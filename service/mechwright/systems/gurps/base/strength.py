"""Body ST, and each arm's ST, reach and damage."""

from collections.abc import Sequence

from mechwright.core.dice import Dice
from mechwright.core.numbers import Exact, product, root_to, round_down, total
from mechwright.core.results.worksheet import Worksheet
from mechwright.systems.gurps import sources
from mechwright.systems.gurps.catalog.book import Book

_BODY_ST = (
    f"{sources.REVISED}. Our ruling: every mecha's Body ST is found so, from its strongest gait"
)
_DAMAGE = "the damage table at ST {st}"
_ARM = {
    "count": "as many as the design has",
    "st": "floor({motor_st}) + {pilot_st}",
    "reach_yd": "round({rules.reach} × sqrt({area_sf})) × {extension}",
    "thrust": _DAMAGE,
    "swing": _DAMAGE,
}


def notation(roll: Dice) -> str:
    """A roll as GURPS writes it, such as 5d+2 or 6d×10."""
    sides = "" if roll.sides == 6 else roll.sides
    times = f"×{roll.multiplier}" if roll.multiplier != 1 else ""
    plus = f"{roll.modifier:+}" if roll.modifier else ""
    return f"{roll.number}d{sides}{times}{plus}"


def body_st(
    work: Worksheet, book: Book, motive_kw: Exact, tons: Exact, body_hp: int, pilot_st: int = 0
) -> None:
    rules = book.statistics
    # Rounding down and clamping can be done in either order, and whole numbers are quicker.
    st = round_down(product(rules.st_per_kw, motive_kw - tons)) if motive_kw else 0
    least = round_down(product(rules.least_st_per_hp, body_hp))
    most = round_down(product(rules.most_st_per_hp, body_hp))
    work.put(
        "body_st",
        max(least, min(most, st)) + pilot_st,
        "floor(max({rules.least_st_per_hp} × {body_hp}, min({rules.most_st_per_hp} × {body_hp}, "
        "{rules.st_per_kw} × ({motive_kw} − {loaded_tons})))) + {pilot_st}",
        _BODY_ST,
        rules=rules,
        body_hp=body_hp,
        motive_kw=motive_kw,
        pilot_st=pilot_st,
    )


def arm(
    arms: Worksheet,
    book: Book,
    name: str,
    count: int,
    *,
    motor_st: Sequence[Exact],
    area_sf: Exact,
    extension: Exact = 1,
    pilot_st: int = 0,
    source: str = sources.STRENGTH,
) -> None:
    rules = book.statistics
    st = round_down(total(motor_st)) + pilot_st
    thrust, swing = _damage(book, st)
    reach = root_to(product(rules.reach, rules.reach, area_sf)) * extension
    arms.put(
        name,
        {"count": count, "st": st, "reach_yd": reach, "thrust": thrust, "swing": swing},
        _ARM,
        source,
        rules=rules,
        table=book.damage,
        motor_st=motor_st,
        pilot_st=pilot_st,
        area_sf=area_sf,
        extension=extension,
    )


def _damage(book: Book, st: Exact) -> tuple[str | None, str | None]:
    table = book.damage
    row = table.thresholds.reached(st)
    if row < 0:
        return None, None
    thrust, swing = table.thrust[row], table.swing[row]
    if (beyond := st - table.from_st[-1]) > 0:
        more = beyond // book.high_damage.st_per_die
        thrust = thrust._replace(number=thrust.number + more)
        swing = swing._replace(number=swing.number + more)
    return notation(thrust), notation(swing)
