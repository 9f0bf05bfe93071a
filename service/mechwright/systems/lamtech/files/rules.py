"""What the reading of a MegaMek file changed or left out. Each finding has its line in the file."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from mechwright.core.names import one_line
from mechwright.core.results.findings import Fault, RuleSet
from mechwright.systems.lamtech.anatomy import LOCATIONS
from mechwright.systems.lamtech.catalog.entries import Component
from mechwright.systems.lamtech.files.mtf_text import BLOCK_SLOTS
from mechwright.systems.lamtech.frame import CLASSIC
from mechwright.systems.lamtech.wording import counted

_LAM = "LAMtech rule 9. Our ruling: LAMtech's gear takes the place of the official gear"
_FORMAT = "MegaMek's file format"


class OfficialLam(NamedTuple):
    gear_slots: int
    bimodal: bool
    line: int


class Miscount(NamedTuple):
    part: Component
    found: int
    wanted: int
    pointer: str
    line: int


@dataclass
class Changes:
    official_lam: OfficialLam | None = None
    # Each jet's location and line.
    dropped_jets: list[tuple[str, int]] = field(default_factory=list)
    ejection_line: int | None = None
    # Walk or jump, as stated, as built, and the line.
    speeds: list[tuple[str, int, int, int]] = field(default_factory=list)
    fillers: list[Miscount] = field(default_factory=list)
    # The lines of prose that are not UTF-8.
    garbled: list[int] = field(default_factory=list)
    # Each slot's contents, location and line.
    past_the_end: list[tuple[str, str, int]] = field(default_factory=list)


rules = RuleSet[Changes]("lamtech")


@rules.note("lam-converted", _LAM)
def lam_converted(changes: Changes) -> Iterator[Fault]:
    """An official LAM was read from an MTF file, and has LAMtech's gear in place of its own."""
    if lam := changes.official_lam:
        message = (
            f"Its official conversion gear is gone, with {counted(lam.gear_slots, 'slot')} of "
            "avionics and landing gear. LAMtech's gear takes its place, in each torso and leg."
        )
        more = " It was bimodal, and now has all three modes." if lam.bimodal else ""
        yield Fault(message + more, "/lam", line=lam.line)


@rules.warning("jump-jet-dropped", _LAM)
def jump_jet_dropped(changes: Changes) -> Iterator[Fault]:
    """A jump jet of an official LAM was left out, to make room for LAMtech's gear."""
    for location, line in changes.dropped_jets:
        message = f"A jump jet in the {LOCATIONS[location].words} gave its slot to the LAM gear."
        yield Fault(f"{message} A LAM jumps as far without it.", "/equipment", line=line)


@rules.note("ejection-system-dropped", "Our ruling: published prices disagree on counting it")
def ejection_system_dropped(changes: Changes) -> Iterator[Fault]:
    """The cost leaves out a full-head ejection system, on a mech with no later technology."""
    if changes.ejection_line:
        message = "The full-head ejection system weighs nothing, and the cost leaves it out."
        yield Fault(message, line=changes.ejection_line)


@rules.warning("stated-speed-differs", _FORMAT)
def stated_speed_differs(changes: Changes) -> Iterator[Fault]:
    """An MTF file states a walk or a jump that its engine or its jets do not give."""
    for speed, stated, built, line in changes.speeds:
        message = f"The file says {speed} {stated:,}; its parts give {built:,}, and they count."
        yield Fault(message, "/engine" if speed == "walk" else "/equipment", line=line)


@rules.warning("slot-past-the-end", _FORMAT)
def slot_past_the_end(changes: Changes) -> Iterator[Fault]:
    """An MTF file fills a slot that the location does not have. It is left out, as MegaMek does."""
    for name, id_, line in changes.past_the_end:
        location = LOCATIONS[id_]
        yield Fault(
            f"{one_line(name)} is left out: it comes after the {BLOCK_SLOTS[id_]} slots "
            f"of the {location.words}.",
            "/equipment",
            line=line,
        )


@rules.error("filler-slots", CLASSIC)
def filler_slots(changes: Changes) -> Iterator[Fault]:
    """An MTF file has more or fewer slots of its structure, armor or myomer than that takes."""
    for part, found, wanted, pointer, line in changes.fillers:
        yield Fault(
            f"The file has {counted(found, 'slot')} of {one_line(part.name)}; it takes {wanted:,}.",
            pointer,
            line=line,
        )


@rules.note("prose-garbled", _FORMAT)
def prose_garbled(changes: Changes) -> Iterator[Fault]:
    """An MTF file's prose is not UTF-8 text, and so the design's copy has lost some letters."""
    for line in changes.garbled[:1]:
        message = "This is not UTF-8 text, so some letters are lost. Save the file as UTF-8."
        yield Fault(message, line=line)
