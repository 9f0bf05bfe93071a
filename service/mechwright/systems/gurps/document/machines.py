"""The three kinds of design that are one machine: a mecha, a battlesuit and a shell."""

from collections.abc import Iterator, Sequence
from typing import Literal

from mechwright.core.catalogs.parts import part
from mechwright.core.evaluation.system import Design
from mechwright.core.inputs.scalars import choice, flag, number, phrase, refusal, title, whole
from mechwright.core.inputs.shapes import Shape, Variants, items, nested, one_of
from mechwright.core.inputs.variants import require
from mechwright.core.names import fold, quoted
from mechwright.core.numbers import Exact
from mechwright.systems.gurps.catalog.entries import (
    USUAL,
    Feature,
    Grade,
    HullLines,
    Streamlining,
    SurfaceFeature,
)
from mechwright.systems.gurps.document.locations import Armor, Location, check_one_body
from mechwright.systems.gurps.document.modes import POSTURES, Mode, PostureName
from mechwright.systems.gurps.document.pilots import Pilot
from mechwright.systems.gurps.limits import MOST_MODES
from mechwright.systems.gurps.sources import SYSTEM_ID

MOST_TL = 20
MachineKind = Literal["mecha", "battlesuit", "core-shell"]


def machine_kinds() -> Variants:
    return {"mecha": MechaDesign, "battlesuit": BattlesuitDesign, "core-shell": CoreShellDesign}


class Dimensions(Shape):
    """Its size. No rule gives this, so it is only shown."""

    height_yd: Exact | None = number(above=0, default=None)
    width_yd: Exact | None = number(above=0, default=None)
    length_yd: Exact | None = number(above=0, default=None)


class MachineDesign(Design):
    kind: MachineKind = title("Which kind of design it is.", default="mecha")
    tl: int = whole("Its Tech Level.", most=MOST_TL)
    frame: Grade | None = part("The strength of its frame.", "frame", usual=USUAL["frame"])
    materials: Grade | None = part("Their quality.", "materials", usual=USUAL["materials"])
    streamlining: Streamlining | None = part(
        "How sleek it is.", "streamlining", usual=USUAL["streamlining"]
    )
    hull_lines: HullLines | None = part("They make a hull that floats.", "hull-lines", default=None)
    sealed: bool = flag("Whether it is airtight.")
    features: tuple[Feature | SurfaceFeature, ...] = items(
        "Options of its structure, controls, running gear and surface.",
        part("", "feature", "surface-feature"),
        most=30,
    )
    armor: Armor | None = nested("The armor of every location.", Armor, default=None)
    posture: PostureName | None = choice(
        "With none, no posture rule applies.", POSTURES, default=None
    )
    locations: tuple[Location, ...] = items("Its body and subassemblies.", Location, unique="name")
    modes: tuple[Mode, ...] = items(
        "Its configurations. Two or more give it a transformable structure.",
        Mode,
        most=MOST_MODES,
        unique="name",
    )
    forms: tuple["MachineDesign", ...] = items(
        "At TL15, other forms with their own size and weight.",
        one_of("", "kind", machine_kinds, usual="mecha"),
        most=MOST_MODES,
        unique="name",
    )
    superpowers: tuple[str, ...] = items("Advantages bought as gadgets. Only shown.", phrase())
    dimensions: Dimensions | None = nested("Its size in yards.", Dimensions, default=None)
    access_space: Exact = number(
        "The cubic feet of access space to leave for each cubic foot of "
        "drivetrain, thruster and power plant.",
        default=0,
    )
    area_method: str = choice("How areas are found.", ("table", "formula"), default="table")
    # Only a suit or a shell can be one.
    energy_exosuit: "EnergyExosuit | None" = None

    def check(self) -> None:
        if self.at and self.system and fold(self.system) != fold(SYSTEM_ID):
            detail = f"A design within a {SYSTEM_ID} design is of that system too."
            raise refusal("invalid-value", detail, f"{self.at}/system")
        if self.locations or not self.mirrors:
            require(self, ("locations",), "It")
            check_one_body(self.locations, f"{self.at}/locations")
        check_labels(self.forms)
        groups: dict[str, str] = {}
        for index, feature in enumerate(self.features):
            group = feature.group or feature.id
            if group in groups:
                detail = f"It already has {groups[group]}, so it cannot have {feature.id} too."
                raise refusal("duplicate-name", detail, f"{self.at}/features/{index}")
            groups[group] = feature.id

    @property
    def mirrors(self) -> bool:
        """Whether, with no locations given, it takes the shape of what it holds."""
        return False

    @property
    def pieces(self) -> int:
        """Its locations once each `count` is expanded, whether given or mirrored."""
        return sum(location.pieces for location in self.locations)

    def feature_at(self, feature: Feature | SurfaceFeature) -> str:
        return f"{self.at}/features/{self.features.index(feature)}"

    def inner_designs(self) -> Iterator["MachineDesign"]:
        yield from self.forms

    def part_count(self) -> int:
        own = sum(location.part_count() for location in self.locations) or self.pieces
        return own + sum(design.part_count() for design in self.inner_designs())


def check_labels(designs: Sequence[Design]) -> None:
    for design in designs:
        if "." in design.name:
            detail = f"{quoted(design.name)} is part of stat paths, so it can have no dot."
            raise refusal("invalid-value", detail, f"{design.at}/name")


class MechaDesign(MachineDesign):
    """A mecha with a cockpit."""

    pilot_posture: str = choice("The posture of its pilot's species.", POSTURES, default="upright")


class EnergyExosuit(Shape):
    """A suit of energy around a solid harness."""

    kw_per_harness_lb: Exact = number("The power that it takes. The rules give no figure.")


class BattlesuitDesign(MachineDesign):
    """A battlesuit. With no locations, it has one for each part of the pilot."""

    pilot: Pilot = nested("Its wearer.", Pilot)
    master_slave: bool = flag("Whether the whole pilot is in the suit's body.")
    lightweight: bool = flag("Whether its system is lightweight.")
    adjustable: bool = flag("Whether its system adjusts to much lighter pilots.")
    pilot_augmented: bool = flag("Whether its motors only match the pilot's movements.")
    energy_exosuit: EnergyExosuit | None = nested("Makes it one.", EnergyExosuit, default=None)

    def check(self) -> None:
        super().check()
        if self.pilot_augmented:
            speed = "running_mph" if self.pilot.gives("running_mph") else "move"
            require(self.pilot, ("st", speed), "The pilot of a pilot-augmented suit")

    @property
    def mirrors(self) -> bool:
        return True

    @property
    def pieces(self) -> int:
        return super().pieces or sum(part.count for part in self.pilot.body_parts)

    def part_count(self) -> int:
        controls = sum(part.count for part in self.pilot.body_parts) if self.locations else 0
        return super().part_count() + controls


class CoreShellDesign(MachineDesign):
    """A shell around a core that is a design of its own."""

    core: MachineDesign = one_of("The mecha or suit inside.", "kind", machine_kinds, usual="mecha")
    wrap_around: bool = flag("Whether each location holds the core's. Else it is master-slave.")
    lightweight: bool = flag("Whether its core system is lightweight.")
    adjustable: bool = flag("Whether its core system adjusts to much lighter cores.")
    energy_exosuit: EnergyExosuit | None = nested("Makes it one.", EnergyExosuit, default=None)

    @property
    def mirrors(self) -> bool:
        return self.wrap_around

    def inner_designs(self) -> Iterator[MachineDesign]:
        yield self.core
        yield from self.forms

    @property
    def pieces(self) -> int:
        return super().pieces or self.core.pieces
