"""The layout of a MegaMek unit file: `key:value` lines, and a block of slots for each location.

It reads all three generations: a name on bare lines, a keyed name, and `#` comments.
"""

import re
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple

from mechwright.core import limits
from mechwright.core.inputs.shapes import AnyField, load
from mechwright.core.names import fold, quoted
from mechwright.core.problems import UNREADABLE, WRONG_SHAPE, Flaw, Problem, too_large
from mechwright.reading.text import LINE_BREAK, decode
from mechwright.systems.lamtech.anatomy import LOCATIONS

# The lines of a block that count. The rest are padding.
BLOCK_SLOTS = {id_: 6 if each.section in ("head", "leg") else 12 for id_, each in LOCATIONS.items()}
ARMOR_KEYS = {f"{each.short_name.lower()} armor": id_ for id_, each in LOCATIONS.items()} | {
    "rtc armor": "center_torso_rear",
    "rtl armor": "left_torso_rear",
    "rtr armor": "right_torso_rear",
}
_BUILD_KEYS = (
    *("chassis", "model", "config", "techbase", "lam", "mass", "engine", "structure", "myomer"),
    *("gyro", "cockpit", "ejection", "heat sinks", "heat sink kit", "walk mp", "jump mp", "armor"),
    *("motive", "base chassis heat sinks", *ARMOR_KEYS),
)
_NO_CRIT = "nocrit"
_IDENTITY = ("clanname", "mul id", "era", "source", "rules level", "role")
# These may run on over more lines.
_PROSE = ("overview", "capabilities", "deployment", "history", "notes")
_FACTS = (
    *("manufacturer", "primaryfactory", "systemmanufacturer", "systemmode", "quirk", "weaponquirk"),
    *("imagefile", "fluffdate"),
)
_KEYS = {fold(key): key for key in _BUILD_KEYS}
_ABOUT = {fold(key): key for key in (*_IDENTITY, *_PROSE, *_FACTS)}
_BLOCKS = {fold(id_): id_ for id_ in LOCATIONS}
# Any other key is ignored. These ones also end a passage of prose.
_IGNORED = (
    *("fluffimage", "icon"),
    "generator",
    "version",
    "bv",
    "uuid",
    "faction",
    "published",
    "originalera",
)
_KNOWN = {*_KEYS, _NO_CRIT, *_BLOCKS, *_PROSE, *_FACTS}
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
    # Its identity, quirks and prose: every line of each key.
    about: dict[str, list[Line]] = field(default_factory=dict)


def malformed(code: str, detail: str, line: int) -> Problem:
    return Problem(UNREADABLE, Flaw(code, detail, line=line, column=1))


def refused(detail: str, line: int, code: str = "invalid-value") -> Problem:
    return Problem(WRONG_SHAPE, Flaw(code, detail, line=line, column=1))


def read_value(kind: AnyField, line: Line) -> Any:
    try:
        return load(kind, line.text)
    except Problem as problem:
        raise Problem(WRONG_SHAPE, replace(problem.flaws[0], line=line.number, column=1)) from None


def parse_mtf_text(raw: bytes, is_value: Callable[[str, str], bool]) -> MtfFile:
    """`is_value` tells a build key's value from a line of prose that starts with the same word."""
    for picture in _PICTURES:
        raw = picture.sub(b"\n#", raw, count=1)
    if len(raw) > limits.DESIGN_BYTES:
        raise too_large("The design, as MTF without its pictures,", limits.DESIGN_BYTES)
    # Prose is often pasted in another encoding. A bad byte there changes no stat.
    texts = LINE_BREAK.split(decode(raw, lossy=True))
    reader = _Reader(is_value)
    for number, text in enumerate(texts, 1):
        reader.read(Line(number, text.strip()))
    # A name that the catalog lacks is never skipped, unless the file gives that key elsewhere.
    reader.file.values = reader.doubtful | reader.file.values
    if "mass" not in reader.file.values:
        raise malformed("unreadable", 'This is not an MTF file: it has no "mass:" line.', 1)
    if reader.wants_slots:
        raise malformed("unreadable", "The file ends in the middle of a location.", len(texts))
    if "chassis" not in reader.file.values and any(":" not in each.text for each in reader.opening):
        reader.file.values |= zip(("chassis", "model"), reader.opening, strict=False)
    return reader.file


class _Reader:
    def __init__(self, is_value: Callable[[str, str], bool]) -> None:
        self.is_value = is_value
        self.file = MtfFile()
        self.block: Block | None = None
        self.capacity = 0
        # The oldest files give the chassis, then the model, with no keys. A name may hold a colon.
        self.opening: list[Line] = []
        # The lines of the prose that is being read.
        self.prose: list[Line] | None = None
        # Lines of prose that start with a build key.
        self.doubtful: dict[str, Line] = {}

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
        elif self.prose is not None and self._is_prose(key, Line(line.number, value.strip())):
            self.prose.append(line)
        elif key is not None and is_key:
            self.block = self.prose = None
            self._keyed(key, Line(line.number, value.strip()))
        elif self.block is not None:
            self.block.slots.append(line)
            if len(self.block.slots) > _LONGEST_BLOCK:
                detail = (
                    f"A location has more than {_LONGEST_BLOCK} lines. The largest has 12 slots."
                )
                raise malformed("too-many", detail, line.number)

    def _is_prose(self, key: str | None, value: Line) -> bool:
        if key in _KEYS:
            if key in ("chassis", "model"):
                return key in self.file.values
            if self.is_value(_KEYS[key], value.text):
                return False
            self.doubtful.setdefault(_KEYS[key], value)
            return True
        if key in _BLOCKS:
            return bool(value.text)
        if key in _ABOUT:
            return _ABOUT[key] in _IDENTITY and _ABOUT[key] in self.file.about
        return not value.text.isdigit() if key == "weapons" else key not in (_NO_CRIT, *_IGNORED)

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
        elif key in _ABOUT:
            lines = self.file.about.setdefault(_ABOUT[key], [])
            lines.append(value)
            self.prose = lines if key in _PROSE else None
        elif key in _KEYS:
            first = self.file.values.setdefault(_KEYS[key], value)
            if first.text != value.text:
                raise _repeated(_KEYS[key], first.number, value.number)

    def _open(self, location: str, number: int) -> None:
        if location in self.file.blocks:
            raise _repeated(location.replace("_", " "), self.file.blocks[location].number, number)
        self.block = self.file.blocks[location] = Block(number, [])
        self.capacity = BLOCK_SLOTS[location]


def _repeated(key: str, first: int, again: int) -> Problem:
    detail = f"{quoted(key)} is also on line {first}, so one of the two would be lost."
    return malformed("duplicate-key", detail, again)
