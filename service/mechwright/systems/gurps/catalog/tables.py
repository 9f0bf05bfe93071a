"""The tables of the base sequence, which is that of GURPS Vehicles."""

from functools import cached_property
from typing import Any, ClassVar, Literal, get_args

from mechwright.core.catalogs.entries import Entry
from mechwright.core.dice import Dice
from mechwright.core.inputs.scalars import Input, choice, dice, number, refusal, title, whole
from mechwright.core.inputs.shapes import Shape, items
from mechwright.core.numbers import Exact
from mechwright.systems.gurps.catalog.entries import (
    Row,
    SurfaceRow,
    Tiered,
    by_tl,
    check_ascending,
)
from mechwright.systems.gurps.catalog.thresholds import Thresholds

GroundSystem = Literal["legs", "wheels", "tracks", "flexibody"]
GROUND_SYSTEMS = get_args(GroundSystem)
OFF_ROAD_COLUMNS = 4


def column(doc: str, cell: Input[Any] | None = None) -> Any:
    return items(doc, cell or number(), least=1)


def positive(doc: str) -> Any:
    return number(doc, above=0)


def share(doc: str) -> Any:
    return number(doc, most=1)


class Lookup(Entry):
    """A table of columns, of which the first ascends."""

    columns: ClassVar[tuple[str, ...]]

    def check(self) -> None:
        super().check()
        first, *others = self.columns
        check_ascending(getattr(self, first), f"{self.at}/{first}")
        for name in others:
            if len(getattr(self, name)) != len(getattr(self, first)):
                detail = f'This needs one item for each of "{first}".'
                raise refusal("invalid-value", detail, f"{self.at}/{name}")

    @cached_property
    def thresholds(self) -> Thresholds:
        return Thresholds(getattr(self, self.columns[0]))


class Volumes(Entry):
    """The space that subassemblies take."""

    legs_least: Exact = number("The least volume of the legs, as a share of the body's.")
    legs_usual: Exact = number("Their volume if the design gives none. Less is a warning.")
    limited_rotation: Exact = number("Rotation space, as a share of the turret.")
    full_rotation: Exact = number("Rotation space, as a share of the turret.")
    wheels_into_body: Exact = positive("Multiplies the body's volume.")
    wheels_into_wings: Exact = positive("The same, where the wings take part of them.")


class Slopes(Lookup):
    """Sloped faces."""

    columns = ("degrees", "volume")
    degrees: tuple[Exact, ...] = column("The slopes of a location's faces, added up.")
    volume: tuple[Exact, ...] = column("Multiplies its volume.", positive(""))
    dr_at_30: Exact = number("Multiplies a face's DR.")
    dr_at_60: Exact = number("Multiplies a face's DR.")
    pd_at_30: int = whole("Added to a face's PD.")
    pd_at_60: int = whole("Added to a face's PD.")


class Areas(Lookup):
    """Surface area by volume."""

    columns = ("from_cf", "area_sf")
    from_cf: tuple[Exact, ...] = column("The least volume of each row.")
    area_sf: tuple[Exact, ...] = column("Its area.", positive(""))
    formula_factor: Exact = positive("Multiplies volume^(2/3).")
    formula_above_cf: Exact = number("The volume at which the table ends.")
    formula_step_sf: Exact = positive("What larger areas are rounded to.")


class SizeModifiers(Lookup):
    """Size Modifier by volume."""

    columns = ("up_to_cf", "modifier")
    up_to_cf: tuple[Exact, ...] = column("The greatest volume of each row.", positive(""))
    modifier: tuple[int, ...] = column("Its Size Modifier.", whole(least=None))
    per_tenfold: int = whole("Added for each tenfold volume past the table.")


class Structure(Tiered):
    """The structure's weight, price and hit points."""

    rows: tuple[SurfaceRow, ...] = by_tl(SurfaceRow)
    winged_cost: Exact = number("Multiplies the price of a structure with wings.")
    flexibody: Exact = number("Multiplies the weight and price of a flexibody.")
    hp: Exact = number("Hit points for each square foot.")
    arm_hp: Exact = number("The same for an arm.")


class Sealing(Tiered):
    """Sealing a machine."""

    rows: tuple[SurfaceRow, ...] = by_tl(SurfaceRow)


class PassiveDefense(Lookup):
    """PD by DR."""

    columns = ("from_dr", "pd")
    from_dr: tuple[Exact, ...] = column("The least DR of each row.")
    pd: tuple[int, ...] = column("Its PD.", whole())


class Statistics(Entry):
    """Loads, HT, Body ST and reach, and the options of components."""

    ton_lb: Exact = positive("Pounds in a ton.")
    occupant_lb: Exact = number("The weight of an occupant.")
    cargo_lb_per_cf: Exact = number("The weight of cargo.")
    ht_per_hp: Exact = number("Multiplies body hit points for each pound.")
    ht_base: int = whole("Added to HT.")
    ht_cap: int = whole("The highest HT, unless TL is higher.")
    st_per_kw: Exact = number("Body ST for each kW beyond one a ton.")
    least_st_per_hp: Exact = number("The least Body ST.")
    most_st_per_hp: Exact = number("The greatest Body ST.")
    reach: Exact = number("Multiplies the square root of an arm's area.")
    vectored: Exact = number("Multiplies a vectored thruster's weight, volume and price.")
    self_sealing: Exact = number("Multiplies a self-sealing tank's weight and price.")


class Damage(Lookup):
    """Damage by ST."""

    columns = ("from_st", "thrust", "swing")
    from_st: tuple[Exact, ...] = column("The least ST of each row.")
    thrust: tuple[Dice, ...] = column("Its thrust damage.", dice(usual_sides=6))
    swing: tuple[Dice, ...] = column("Its swing damage.", dice(usual_sides=6))


class HighDamage(Entry):
    """Damage past the end of the table."""

    st_per_die: Exact = positive("The ST that adds a die to both.")


class GroundRow(Shape):
    """One way of moving on the ground."""

    system: str = choice("What it moves on.", GROUND_SYSTEMS)
    from_count: int = whole("The fewest legs or wheels of this row.", default=0)
    speed_factor: Exact = positive("Multiplies the square root of kW a ton.")
    gaccel: Exact = number("Added to gAccel at speed.", default=0)
    gdecel: Exact = number("Its deceleration.")
    contact_divisor: Exact = positive("Divides its area to give the contact area.")
    off_road_column: int = whole("Its column off road.", least=1, most=OFF_ROAD_COLUMNS)
    gmr: tuple[Exact, ...] = column("gMR by the body's volume.")
    gsr: tuple[int, ...] = column("gSR by the body's volume.", whole())


class Ground(Lookup):
    """Ground performance."""

    columns = ("body_up_to_cf",)
    body_up_to_cf: tuple[Exact, ...] = column("The columns of gMR and gSR. One more follows.")
    rows: tuple[GroundRow, ...] = items("For each system, by count.", GroundRow, least=1)
    thrust_per_kw: Exact = positive("The pounds of thrust that count as 1 kW on wheels.")
    streamlined_above_mph: Exact = number("The speed above which streamlining helps.")
    coarse_from_mph: Exact = number("The speed from which it is rounded to 5.")
    mph_per_move: Exact = positive("Divides speed to give Move.")
    gaccel: Exact = number("Multiplies speed ÷ speed factor.")
    slow_legs_gaccel: Exact = number("The same for slow legs, with nothing added.")
    slow_legs_below_mph: Exact = number("The speed below which legs are slow.")
    gmr_step: Exact = number("A step of gMR. A lower gMR first steps up to this.")
    hindered_gmr: Exact = number("The highest gMR with unfolded wings or small wheels.")
    crude_legs_tl: int = whole("The last TL at which legs are crude.")
    crude_legs_gsr: int = whole("Added to gSR on crude legs.", least=None, default=-1)
    small_wheels_gsr: int = whole("Added to gSR on small wheels.", least=None, default=-1)

    def check(self) -> None:
        super().check()
        wanted = len(self.body_up_to_cf) + 1
        for row in self.rows:
            if not len(row.gmr) == len(row.gsr) == wanted:
                raise refusal("invalid-value", f'"gmr" and "gsr" need {wanted} items.', row.at)
        for system, rows in self.by_system.items():
            if not rows:
                raise refusal("missing-key", f"There is no row for {system}.", f"{self.at}/rows")
            check_ascending([row.from_count for row in rows], f"{self.at}/rows")

    @cached_property
    def by_system(self) -> dict[str, list[GroundRow]]:
        return {each: [row for row in self.rows if row.system == each] for each in GROUND_SYSTEMS}

    def row_for(self, system: str, count: int) -> GroundRow:
        rows = self.by_system[system]
        return ([row for row in rows if row.from_count <= count] or rows[:1])[-1]


class OffRoad(Lookup):
    """Off-road speed by ground pressure."""

    columns = ("up_to_lb_per_sf",)
    up_to_lb_per_sf: tuple[Exact, ...] = column("The highest pressure of each row but the last.")
    ratings: tuple[str, ...] = column("What each row is called.", title())
    shares: tuple[tuple[Exact, ...], ...] = column(
        "For each row, its columns: the share of top speed, out of `shares_of`.",
        items("", number(), least=OFF_ROAD_COLUMNS, most=OFF_ROAD_COLUMNS),
    )
    shares_of: Exact = positive("The share that is full speed.")

    def check(self) -> None:
        super().check()
        wanted = len(self.up_to_lb_per_sf) + 1
        if not len(self.ratings) == len(self.shares) == wanted:
            raise refusal("invalid-value", f'"ratings" and "shares" need {wanted} items.', self.at)


class Air(Lookup):
    """Aerial performance."""

    columns = ("from_cf", "asr")
    from_cf: tuple[Exact, ...] = column("The least total volume of each row.")
    asr: tuple[int, ...] = column("Its aSR.", whole())
    steady_tl: int = whole("The first TL at which it is steady.")
    steady_asr: int = whole("Added to aSR from that TL.", least=None, default=1)
    crude_tl: int = whole("The last TL at which it is crude.")
    crude_asr: int = whole("Added to aSR up to that TL.", least=None, default=-1)
    wingless_asr: int = whole("Added to aSR with no wings, or stubs.", least=None, default=-1)
    body_lift: Exact = positive("The share of the body's area that lifts.")
    stall: Exact = number("Multiplies the load on each square foot of lift.")
    speed: Exact = number("Multiplies thrust ÷ drag, under the root.")
    aaccel: Exact = number("Multiplies thrust ÷ weight.")
    adecel: Exact = number("Multiplies aMR.")
    wing_amr: Exact = number("Multiplies TL × wing hit points ÷ weight.")
    hover_amr: Exact = number("Multiplies TL − Size Modifier.")
    least_amr: Exact = number("The lowest aMR of a machine that can hover or has wings.")
    cycle_seat_drag: Exact = positive("The drag of a cycle seat.")
    open_seat_drag: Exact = number("The drag of any other exposed seat.")


class HeatLimits(Lookup):
    """The air speeds that thin armor allows."""

    columns = ("below_dr", "cap_mph")
    below_dr: tuple[Exact, ...] = column("Each row holds below this DR.")
    cap_mph: tuple[int, ...] = column("Its highest speed.", whole())


class Water(Entry):
    """Performance on water and under it."""

    lb_per_cf: Exact = positive("The weight of water: a submersible's flotation and least weight.")
    least_weight: Exact = share("The share of its weight that contragravity leaves.")
    draft_divisor: Exact = positive("Divides the cube root of weight to give draft in feet.")
    thrust_per_kw: Exact = number("The pounds of thrust that legs, wheels or tracks give.")
    flexibody_thrust: Exact = number("The same for a flexibody.")
    speed: Exact = number("Multiplies the cube root of thrust ÷ drag.")
    planing_share: Exact = number("The share of its weight that it needs as thrust to plane.")
    planing_share_per_hl: Exact = number("Added to that for each point of Hl.")
    planing_speed: Exact = number("Multiplies speed while it planes.")
    cap_mph: Exact = number("The highest speed with little streamlining.")
    uncapped_drag_divisor: Exact = number("The drag divisor from which streamlining has no cap.")
    accel: Exact = number("Multiplies thrust ÷ weight.")


class OrnithopterRow(Row):
    thrust_per_kw: Exact = number("Pounds of thrust.")
    lift_per_kw: Exact = number("Pounds of static lift.")


class Ornithopters(Tiered):
    """What flapping gives."""

    rows: tuple[OrnithopterRow, ...] = by_tl(OrnithopterRow)


TABLES: dict[str, type[Entry]] = {
    "volumes": Volumes,
    "slopes": Slopes,
    "areas": Areas,
    "size-modifiers": SizeModifiers,
    "structure": Structure,
    "sealing": Sealing,
    "passive-defense": PassiveDefense,
    "statistics": Statistics,
    "damage": Damage,
    "high-damage": HighDamage,
    "ground": Ground,
    "off-road": OffRoad,
    "air": Air,
    "heat-limits": HeatLimits,
    "ornithopters": Ornithopters,
}
# Only a catalog with hull lines needs this.
WATER_TABLES: dict[str, type[Entry]] = {"water-performance": Water}
