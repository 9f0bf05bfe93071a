"""One machine as it goes through the design sequence. Each step fills in its own part."""

from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from mechwright.core.catalogs.entries import Entry
from mechwright.core.numbers import Exact
from mechwright.core.results.worksheet import Formula, Worksheet
from mechwright.systems.gurps.catalog.book import Book
from mechwright.systems.gurps.catalog.entries import (
    CrewStation,
    Drivetrain,
    Fuel,
    R,
    RunningGear,
    Streamlining,
    WingType,
    at_tl,
)
from mechwright.systems.gurps.document.components import Component
from mechwright.systems.gurps.document.locations import Location
from mechwright.systems.gurps.document.machines import BattlesuitDesign, MachineDesign
from mechwright.systems.gurps.document.modes import Change, Fold, Mode, Restriction
from mechwright.systems.gurps.document.pilots import BodyPart, Pilot
from mechwright.systems.gurps.document.references import Names
from mechwright.systems.gurps.limits import Effort
from mechwright.systems.gurps.traits import Traits

Stats = dict[str, Any]


@dataclass(eq=False, slots=True)
class Section:
    """A location as built. Its figures are for each of its `count`."""

    spec: Location
    name: str
    kind: str
    count: int
    wing: WingType | None = None
    gear: RunningGear | None = None
    # A drivetrain that does not fit this kind of location is paid for, and gives no `kw`.
    drivetrain: Drivetrain | None = None
    kw: Exact = 0
    # Which of striker, motive and ornithopter its arm motor is.
    motor: frozenset[str | None] = frozenset()
    # What the modes ask of it. Each surcharge is paid once, however many modes need it.
    motor_surcharges: dict[str, Exact] = field(default_factory=dict)
    drive_surcharges: dict[str, Exact] = field(default_factory=dict)
    turret_rotation: str | None = None
    host: "Section | None" = None
    # The locations whose drivetrains are in it: its own, and for a body its wheels or tracks.
    drives: list["Section"] = field(default_factory=list)
    # The power drawn by all of its `count` together.
    motor_draw_kw: Exact = 0
    drive_draw_kw: Exact = 0
    # The volumes of what it holds, for all of its `count` together.
    contents: list[Exact] = field(default_factory=list)
    needed_cf: Exact = 0
    volume_cf: Exact = 0
    area_sf: Exact = 0
    hp: int = 0
    hard_dr: Exact = 0


@dataclass(eq=False, slots=True)
class Fitting:
    """Like components in one location. Its figures are for all of them together."""

    spec: Component
    kind: str
    section: Section
    count: int
    # The components of the document that it stands for.
    listed: list[Component]
    unit_cf: Exact = 0
    power_kw: Exact = 0
    fuel: Fuel | None = None
    gph: Exact = 0
    needs_air: bool = False

    @property
    def is_cycle_seat(self) -> bool:
        return isinstance(self.spec.entry, CrewStation) and self.spec.entry.cycle


@dataclass(eq=False, slots=True)
class Limb:
    """What a location does in one mode. None is a thing that it cannot do; 0, one unpowered."""

    section: Section
    role: str
    st: Exact | None = None
    ground_kw: Exact | None = None
    flap_kw: Exact | None = None
    folded_onto: Section | None = None
    # Whether, though folded, it forms a hybrid limb with its host.
    hybrid: bool = False
    motor_runs: bool = False
    drive_runs: bool = False

    @property
    def walks(self) -> bool:
        return self.ground_kw is not None and self.section.kind in ("arm", "leg", "wing")

    @property
    def draws_kw(self) -> list[Exact]:
        """The power that its machinery takes, for all of its `count` together."""
        draws = [self.section.motor_draw_kw] if self.motor_runs else []
        return [*draws, self.section.drive_draw_kw] if self.drive_runs else draws

    @property
    def lifts(self) -> bool:
        return self.role == "wing" and (self.hybrid or not self.folded_onto)


@dataclass(eq=False, slots=True)
class Configuration:
    mode: Mode
    posture: str | None
    limbs: dict[str, Limb]
    # The share of their performance that restricted components keep.
    weakened: dict[Fitting, Exact] = field(default_factory=dict)
    # The same for a location's motor and drivetrain, in one role or, under None, in all.
    impaired: dict[tuple[Section, str | None], Exact] = field(default_factory=dict)
    # What the mode asks for and the rules do not allow. It has no effect.
    bad_changes: list[tuple[Change, str]] = field(default_factory=list)
    bad_hosts: list[tuple[Fold, Section]] = field(default_factory=list)
    bad_hybrids: list[Fold] = field(default_factory=list)
    idle_restrictions: list[Restriction] = field(default_factory=list)
    stats: Stats = field(default_factory=dict)

    def motive_subassemblies(self) -> list[list[Limb]]:
        """Those that are unfolded. Everything that walks counts as one."""
        unfolded = [limb for limb in self.limbs.values() if limb.folded_onto is None]
        legs = [limb for limb in unfolded if limb.walks or limb.role == "leg"]
        others = [[limb] for limb in unfolded if limb.role in ("wheels", "tracks")]
        return [legs, *others] if legs else others


@dataclass(slots=True)
class Suit:
    """A battlesuit system, or the core system of a shell."""

    master_slave: bool
    volume_cf: Exact
    body_control_cf: Exact
    # The weight of who or what is inside, as far as it loads the suit.
    rider_lb: Exact
    # The pilot of a battlesuit, or of the battlesuit at the heart of a shell.
    pilot: Pilot | None
    exposed: list[BodyPart] = field(default_factory=list)
    outside_body: list[BodyPart] = field(default_factory=list)
    # Parts that several locations would suit, and so went in the body.
    unplaced: list[BodyPart] = field(default_factory=list)
    # The weight of a pilot on their own legs, who is load only when the suit carries them.
    afoot_lb: Exact = 0
    st_bonus: int = 0
    running_mph: Exact | None = None

    def leaves_out(self, role: str) -> bool:
        return any(role in part.roles for part in self.exposed)


@dataclass(eq=False)
class Machine:
    design: MachineDesign
    book: Book
    effort: Effort
    work: Worksheet
    sections: list[Section]
    body: Section
    names: Names[Section]
    traits: Traits
    streamlining: Streamlining
    core: "Machine | None" = None
    forms: list["Machine"] = field(default_factory=list)
    # Whether it is a member under the revised rules, where a combination puts its parts to use.
    lends_parts: bool = False
    suit: Suit | None = None
    fittings: list[Fitting] = field(default_factory=list)
    configurations: list[Configuration] = field(default_factory=list)
    # The power that an energy exosuit takes to exist.
    field_kw: Exact = 0
    heat_cap_mph: int | None = None
    # For a wrap-around shell: the shell's locations around each of the core's.
    wrappers: dict[Section, list[Section]] = field(default_factory=dict)
    # What is beyond the design's TL: where it is asked for, its name and its first TL.
    too_advanced: dict[tuple[str, str], int] = field(default_factory=dict)

    @property
    def stats(self) -> Stats:
        return self.work.stats

    @property
    def transforms(self) -> bool:
        return len(self.design.modes) > 1

    @property
    def of_energy(self) -> bool:
        return isinstance(self.design, BattlesuitDesign) and self.design.energy_exosuit is not None

    @property
    def price(self) -> Exact:
        """With its core, if it is a shell."""
        cost: Exact = self.stats["cost_with_core" if self.core else "cost"]
        return cost

    @cached_property
    def cycle_seats(self) -> int:
        return sum(each.count for each in self.fitted("crew-station") if each.is_cycle_seat)

    def with_cores(self) -> list["Machine"]:
        return [self, *self.core.with_cores()] if self.core else [self]

    def of_kind(self, kind: str) -> list[Section]:
        return [section for section in self.sections if section.kind == kind]

    def fitted(self, kind: str) -> list[Fitting]:
        return [fitting for fitting in self.fittings if fitting.kind == kind]

    def needs_tl(self, tl: int, what: str, at: str) -> None:
        if self.design.tl < tl:
            self.too_advanced[at, what] = tl

    def row(self, entry: Entry, rows: tuple[R, ...], at: str) -> R:
        """The row for the design's TL."""
        self.needs_tl(rows[0].tl, entry.name, at)
        return at_tl(rows, self.design.tl)

    def line(
        self,
        what: tuple[str, str, Section | None, int],
        figures: tuple[Exact, Exact, Exact, Exact],
        formula: Formula,
        source: str,
        /,
        **inputs: Any,
    ) -> None:
        """A line of the parts list: name, kind, place and count; weight, volume, price, power."""
        (name, kind, section, count), (weight, volume, cost, power) = what, figures
        line = {
            "name": name,
            "kind": kind,
            "location": section.name if section else None,
            "count": count,
            "weight_lb": weight,
            "volume_cf": volume,
            "cost": cost,
            "power_kw": power,
        }
        self.work.add("parts", line, formula, source, **inputs)
        if section and volume:
            section.contents.append(volume)


def line_formula(
    weight_lb: str = "0", volume_cf: str = "0", cost: str = "0", power_kw: str = "0"
) -> dict[str, str]:
    figures = {"weight_lb": weight_lb, "volume_cf": volume_cf, "cost": cost, "power_kw": power_kw}
    return figures | {"count": "as many as the design has", "*": "from the design"}
