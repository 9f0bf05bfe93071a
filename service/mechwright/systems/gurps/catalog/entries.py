"""The parts of a GURPS catalog: what a design names."""

from collections.abc import Sequence
from functools import cached_property
from itertools import pairwise
from typing import Any, Literal, TypeVar, get_args

from mechwright.core.catalogs.entries import Entry, EntryWithRows
from mechwright.core.inputs.scalars import choice, flag, number, refusal, title, whole
from mechwright.core.inputs.shapes import Shape, items
from mechwright.core.numbers import Exact
from mechwright.systems.gurps.catalog.gear import GEAR_KINDS

# In the order of a statblock.
LocationKind = Literal[
    "body", "turret", "arm", "leg", "wing", "wheels", "tracks",
    "pod", "superstructure", "mast", "gasbag",
]  # fmt: skip
LOCATION_KINDS: tuple[LocationKind, ...] = get_args(LocationKind)
CONCEALMENTS = ("stealth", "ir_cloaking", "emission_cloaking", "sound_baffling", "chameleon")


class Row(Shape):
    tl: int = whole("The first TL at which this row holds.")


R = TypeVar("R", bound=Row)


def by_tl(row: type[Row]) -> Any:
    return items("Its figures, by ascending TL.", row, least=1, most=30)


def at_tl(rows: Sequence[R], tl: int) -> R:
    """The last row that `tl` reaches. A design ahead of its time gets the first, and a finding."""
    for row in reversed(rows):
        if row.tl <= tl:
            return row
    return rows[0]


def check_ascending(values: Sequence[Exact], at: str) -> None:
    if any(low >= high for low, high in pairwise(values)):
        raise refusal("invalid-value", "These must be in ascending order, with no repeat.", at)


class Tiered(EntryWithRows):
    rows: tuple[Row, ...] = by_tl(Row)

    def check(self) -> None:
        super().check()
        check_ascending([row.tl for row in self.rows], f"{self.at}/rows")

    @cached_property
    def tl(self) -> int:
        """The first at which it exists."""
        return self.rows[0].tl


def factor(doc: str) -> Any:
    return number(doc, above=0, most=1000, default=1)


class MachineryRow(Row):
    """Figures for each unit of size: a kW, a pound of thrust, a point of ST, and so on."""

    lb_each: Exact = number("Weight for each unit.", default=0)
    base_lb: Exact = number("Weight added once.", default=0)
    small_lb_each: Exact | None = number("In place of both, below `small_below`.", default=None)
    cf_each: Exact = number("Volume for each unit, where there is no `lb_per_cf`.", default=0)
    lb_per_cf: Exact | None = number("Its density.", above=0, default=None)
    cost_per_lb: Exact = number("Price by weight.", default=0)
    cost_each: Exact = number("Price for each unit.", default=0)
    base_cost: Exact = number("Price added once.", default=0)
    kw_each: Exact = number("Power drawn for each unit; by a life system, each person.", default=0)
    gph_each: Exact = number("Gallons of fuel an hour for each unit.", default=0)
    lasts_years: Exact | None = number("How long a sealed unit runs.", above=0, default=None)


class Machinery(Tiered):
    """A part that is figured from its size. Equipment has the size 1."""

    rows: tuple[MachineryRow, ...] = by_tl(MachineryRow)
    small_below: Exact = number("The size below which `small_lb_each` holds.", default=0)
    least_size: Exact = number("A smaller one is figured at this size.", default=0)
    least_cost: Exact = number("Its lowest price.", default=0)


class Engine(Machinery):
    """A power plant, sized in kW, or a thruster, sized in pounds of thrust."""

    fuel: str | None = title("The id of the fuel that it burns.", default=None)
    needs_air: bool = flag("Whether it fails in vacuum.")


class CrewStation(Machinery):
    """A seat for one."""

    cycle: bool = flag("Whether it is an open cycle seat.")


class Hardpoint(Machinery):
    """A hardpoint or weapon bay, sized in the pounds that it can carry."""

    drag: Exact = number("What each adds to drag while it is loaded.", default=0)

    @property
    def holds_its_id(self) -> bool:
        """Catalog 1.0.0 had none, so older homebrew may have its id, and be of any kind."""
        return False


class Drivetrain(Machinery):
    """A drivetrain, sized in kW of motive power."""

    fits: tuple[str, ...] = items("What it can drive.", choice("", LOCATION_KINDS), least=1)
    walks: bool = flag("Whether a wing that holds it can be walked on.")
    flaps: bool = flag("Whether it is an ornithopter drivetrain.")
    cost_by_limbs: tuple[Exact, ...] = items(
        "Multiplies its price for one limb, two and so on. The last holds for more.", number()
    )
    off_road_bonus: int = whole("Columns gained in the off-road table.", default=0)


class MotorOption(Entry):
    """An option for an arm motor."""

    size: Exact = factor("Multiplies weight and volume.")
    cost: Exact = factor("Multiplies price.")
    reach: Exact = factor("Multiplies reach.")
    makes: str | None = choice(
        "The kind of arm that it makes.", ("striker", "motive", "ornithopter"), default=None
    )


class Fuel(Entry):
    """A fuel."""

    lb_per_gallon: Exact = number("Its weight.")


class Grade(Entry):
    """A strength of frame, or a quality of materials."""

    weight: Exact = factor("Multiplies the structure's weight.")
    cost: Exact = factor("Multiplies the structure's price.")
    hp: Exact = factor("Multiplies hit points.")


class Streamlining(Entry):
    """A degree of streamlining."""

    volume: Exact = factor("Multiplies the body's volume.")
    cost: Exact = factor("Multiplies the structure's price.")
    drag_divisor: Exact = factor("Divides drag.")
    stall: Exact = factor("Multiplies stall speed.")
    ground_speed: Exact = factor("Multiplies a high ground speed.")
    ground_cap_mph: int | None = whole("The highest ground speed.", default=None)
    air_cap_mph: int | None = whole("The highest air speed.", default=None)
    bars: tuple[str, ...] = items("Subassemblies that rule it out.", choice("", LOCATION_KINDS))


class HullLines(Entry):
    """The shape of a hull that floats."""

    volume: Exact = factor("Multiplies the body's volume.")
    flotation_lb_per_cf: Exact = number("The weight that its volume bears.")
    drag_divisor: Exact = factor("Divides drag on the surface. The rules call it Hl.")
    submerged_drag_divisor: Exact = factor("Divides drag under water.")
    draft: Exact = factor("Multiplies draft.")


class WingType(Entry):
    """A type of wing."""

    body_share: Exact = number("The least volume of each, as a share of the body's.")
    area: Exact = factor("Multiplies its area.")
    lift: Exact = factor("Multiplies its area again, for lift.")
    wing_tl: int = whole("Added to TL for aMR.", default=0)
    stub: bool = flag("Whether it counts as no wing for aSR.")


class RunningGear(Entry):
    """A type of wheels or tracks."""

    body_share: Exact = number("The least volume of the set, as a share of the body's.")
    retractable_share: Exact | None = number("In place of that, if it retracts.", default=None)
    hp: Exact = number("Hit points for each square foot, shared among the set.")
    contact_divisor: Exact | None = number("In place of the ground table's.", above=0, default=None)
    small: bool = flag("Whether it limits gMR and lowers gSR.")


class ArmorRow(Row):
    lb: Exact = number("Weight for each square foot and point of DR.")


class ArmorType(Tiered):
    """A type and grade of armor."""

    rows: tuple[ArmorRow, ...] = by_tl(ArmorRow)
    cost_per_lb: Exact = number("Its price.")
    hard: bool = flag("Whether its DR counts against the heat of high air speeds.")
    most_pd: int | None = whole("Its highest PD.", default=None)


class Coverage(Entry):
    """How much of a location its armor covers."""

    weight: Exact = factor("Multiplies weight, and so price.")
    chance_in_6: int = whole("Its chance to stop a thrust, beam or missile.", most=6, default=6)
    blast_share: Exact = number("The share of DR against flame, blast and waves.", default=1)


class Feature(Entry):
    """An option for the whole machine: of its structure, controls or running gear."""

    tl: int = whole("Its first TL.", default=0)
    group: str | None = title("A design has one feature of a group at most.", default=None)
    structure_weight: Exact = factor("Multiplies the structure's weight.")
    structure_cost: Exact = factor("Multiplies the structure's price.")
    cost: Exact = number("Its price.", default=0)
    cost_per_gear_sf: Exact = number("Its price by area of what it moves on.", default=0)
    free_in_suit: bool = flag("Whether a battlesuit or shell has it for nothing.")
    crewless: bool = flag("Whether the machine can do without a pilot.")
    needs: str | None = choice(
        "What it is for. One for wheels helps on nothing else.", ("wheels", "wing"), default=None
    )
    speed_factor: int = whole("Added to the ground speed factor, but for wheels.", default=0)
    wheel_speed_factor: int = whole("Added to the speed factor of wheels.", default=0)
    gmr_steps: int = whole("Steps added to gMR.", default=0)
    gsr: int = whole("Added to gSR.", least=None, default=0)
    gdecel: int = whole("Added to gDecel.", default=0)
    drag_divisor: Exact = factor("Divides drag.")
    stall: Exact = factor("Multiplies stall speed.")
    body_lift: Exact = factor("Multiplies the lift of the body.")
    hover_tl: int = whole("Added to TL for aMR with no stall speed.", default=0)
    wing_tl: int = whole("Added to TL for aMR on wings.", default=0)
    asr: int = whole("Added to aSR.", least=None, default=0)
    body_volume: Exact = factor("Multiplies the body's volume.")
    submersible: bool = flag("Whether it makes a hull that floats, and can dive.")
    hull_drag_divisor: Exact = factor("Divides drag on the water's surface.")


class SurfaceRow(Row):
    lb_per_sf: Exact = number("Weight for each square foot.", default=0)
    cost_per_sf: Exact = number("Price for each square foot.")


class SurfaceFeature(Tiered):
    """Stealth, cloaking, baffling or a chameleon system."""

    rows: tuple[SurfaceRow, ...] = by_tl(SurfaceRow)
    group: str = choice("What it is a level of.", CONCEALMENTS)
    level: int = whole("Higher is better.", least=1)
    winged_asr: int = whole("Added to aSR on wings.", least=None, default=0)


COMPONENT_KINDS = (
    *("crew-station", "life-system", "equipment"),
    *("thruster", "power-plant", "energy-bank", "tank", "hardpoint"),
    *GEAR_KINDS,
)
# The parts that a design gets without naming them.
USUAL = {
    "frame": "frame-medium",
    "materials": "materials-standard",
    "streamlining": "streamlining-none",
    "coverage": "coverage-full",
    "wing-type": "wings-standard",
    "wheel-type": "wheels-standard",
    "track-type": "tracks-standard",
    "arm-motor": "arm-motor",
}
# What a submersible has if it names no hull lines. A catalog with no submersible need not have it.
PLAIN_HULL = "hull-lines-none"
USUAL_DRIVETRAINS = {
    "leg": "leg-drivetrain",
    "wing": "ornithopter-drivetrain",
    "wheels": "wheeled-drivetrain",
    "tracks": "tracked-drivetrain",
    "body": "flexibody-drivetrain",
}
KINDS: dict[str, type[Entry]] = {
    "frame": Grade,
    "materials": Grade,
    "streamlining": Streamlining,
    "feature": Feature,
    "surface-feature": SurfaceFeature,
    "armor": ArmorType,
    "coverage": Coverage,
    "wing-type": WingType,
    "wheel-type": RunningGear,
    "track-type": RunningGear,
    "arm-motor": Machinery,
    "motor-option": MotorOption,
    "drivetrain": Drivetrain,
    "crew-station": CrewStation,
    "life-system": Machinery,
    "equipment": Machinery,
    "thruster": Engine,
    "power-plant": Engine,
    "energy-bank": Machinery,
    "tank": Machinery,
    "fuel": Fuel,
    "hardpoint": Hardpoint,
    "hull-lines": HullLines,
    **GEAR_KINDS,
}
