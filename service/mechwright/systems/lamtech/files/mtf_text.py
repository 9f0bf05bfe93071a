"""The layout of a MegaMek unit file: `key:value` lines, and a block of slots for each location.

It reads all three generations: a name on bare lines, a keyed name, and `#` comments.
"""

import re
from dataclasses import dataclass, field
from typing import NamedTuple

from mechwright.core import limits
from mechwright.core.names import fold, quoted
from mechwright.core.problems import UNREADABLE, Flaw, Problem, too_large
from mechwright.reading.text import LINE_BREAK, decode
from mechwright.systems.lamtech.anatomy import LOCATIONS

CENTER_LEG = "center_leg"
# The lines of a block that count. The rest are padding.
BLOCK_SLOTS = {id_: 6 if each.section in ("head", "leg") else 12 for id_, each in LOCATIONS.items()}
ARMOR_KEYS = {f"{each.short_name.lower()} armor": id_ for id_, each in LOCATIONS.items()} | {
    "rtc armor": "center_torso_rear",
    "rtl armor": "left_torso_rear",
    "rtr armor": "right_torso_rear",
    "cl armor": CENTER_LEG,
}
_BUILD_KEYS = (
    *("chassis", "model", "config", "techbase", "lam", "mass", "engine", "structure", "myomer"),
    *("gyro", "cockpit", "ejection", "heat sinks", "heat sink kit", "walk mp", "jump mp", "armor"),
    *ARMOR_KEYS,
)
_NO_CRIT = "nocrit"
# Any key that is not about the build is ignored. These are the ones that may follow the slots.
_PROSE = {
    *("overview", "capabilities", "deployment", "history", "notes", "imagefile", "fluffdate"),
    *("manufacturer", "primaryfactory", "systemmanufacturer", "systemmode", "quirk", "weaponquirk"),
}
_KEYS = {fold(key): key for key in (*_BUILD_KEYS, _NO_CRIT)}
_BLOCKS = {fold(id_): id_ for id_ in (*LOCATIONS, CENTER_LEG)}
_KNOWN = {*_KEYS, *_BLOCKS, *_PROSE}
_LONGEST_BLOCK = 24
# MegaMekLab saves a design's pictures in the file, each as one line that can run to megabytes.
_PICTURES = (re.compile(rb"\nfluffimage:[^\r\n]*"), re.compile(rb"\nicon:[^\r\n]*"))


class Line(NamedTuple):
    number: int
    text: str


class Block(NamedTuple):
    number: int
    slots: list[Line]


@dataclass
class MtfFile:
    values: dict[str, Line] = field(default_factory=dict)
    # Parts that take no slot.
    no_crit: list[Line] = field(default_factory=list)
    blocks: dict[str, Block] = field(default_factory=dict)


def malformed(code: str, detail: str, line: int) -> Problem:
    return Problem(UNREADABLE, Flaw(code, detail, line=line, column=1))


def parse_mtf_text(raw: bytes) -> MtfFile:
    for picture in _PICTURES:
        raw = picture.sub(b"\n#", raw, count=1)
    if len(raw) > limits.DESIGN_BYTES:
        raise too_large("The design, as MTF without its pictures,", limits.DESIGN_BYTES)
    # Prose is often pasted in another encoding. It is not read, so a bad byte there does no harm.
    texts = LINE_BREAK.split(decode(raw, lossy=True))
    reader = _Reader()
    for number, text in enumerate(texts, 1):
        reader.read(Line(number, text.strip()))
    if "mass" not in reader.file.values:
        raise malformed("unreadable", 'This is not an MTF file: it has no "mass:" line.', 1)
    if reader.wants_slots:
        raise malformed("unreadable", "The file ends in the middle of a location.", len(texts))
    if "chassis" not in reader.file.values and any(":" not in each.text for each in reader.opening):
        reader.file.values |= zip(("chassis", "model"), reader.opening, strict=False)
    return reader.file


class _Reader:
    def __init__(self) -> None:
        self.file = MtfFile()
        self.block: Block | None = None
        self.capacity = 0
        # The oldest files give the chassis, then the model, with no keys. A name may hold a colon.
        self.opening: list[Line] = []

    @property
    def wants_slots(self) -> bool:
        return self.block is not None and len(self.block.slots) < self.capacity

    def read(self, line: Line) -> None:
        if line.text.startswith("#"):
            return
        name, colon, value = line.text.partition(":")
        key = fold(name) if colon else None
        # A slot can hold a colon too, as in "Cargo:SIZE:2".
        is_key = key in _KNOWN if self.wants_slots else key is not None
        if line.text and not self.file.values:
            self._note_opening(key, line)
        if not line.text:
            self.block = self.block if self.wants_slots else None
        elif key is not None and is_key:
            self.block = None
            self._keyed(key, Line(line.number, value.strip()))
        elif self.block is not None:
            self.block.slots.append(line)
            if len(self.block.slots) > _LONGEST_BLOCK:
                detail = (
                    f"A location has more than {_LONGEST_BLOCK} lines. The largest has 12 slots."
                )
                raise malformed("too-many", detail, line.number)

    def _note_opening(self, key: str | None, line: Line) -> None:
        if key == "version":
            self.opening.clear()
        elif key != "generator" and key not in _KNOWN:
            self.opening.append(line)

    def _keyed(self, key: str, value: Line) -> None:
        if key in _BLOCKS and not value.text:
            self._open(_BLOCKS[key], value.number)
        elif key == _NO_CRIT:
            self.file.no_crit.append(value)
        elif key in _KEYS:
            first = self.file.values.setdefault(_KEYS[key], value)
            if first.text != value.text:
                raise _repeated(_KEYS[key], first.number, value.number)

    def _open(self, location: str, number: int) -> None:
        if location in self.file.blocks:
            raise _repeated(location.replace("_", " "), self.file.blocks[location].number, number)
        self.block = self.file.blocks[location] = Block(number, [])
        self.capacity = BLOCK_SLOTS.get(location, 0)


def _repeated(key: str, first: int, again: int) -> Problem:
    detail = f"{quoted(key)} is also on line {first}, so one of the two would be lost."
    return malformed("duplicate-key", detail, again)
