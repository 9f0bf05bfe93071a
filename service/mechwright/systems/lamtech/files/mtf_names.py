"""What the names in a MegaMek unit file mean in a catalog. An unknown one is never guessed."""

import re
from collections.abc import Mapping
from functools import cache
from typing import NamedTuple, TypeVar

from mechwright.core.catalogs.catalog import Catalog, ids_by_spelling
from mechwright.core.catalogs.parts import Parts
from mechwright.core.inputs.scalars import is_numeral
from mechwright.core.names import quoted
from mechwright.core.problems import WRONG_SHAPE, Flaw, Problem
from mechwright.systems.lamtech.anatomy import BUILT_IN, CONVERSION_GEAR, ENGINE
from mechwright.systems.lamtech.catalog.components import CLAN, INNER_SPHERE, FrameType
from mechwright.systems.lamtech.catalog.entries import (
    FITTING_KINDS,
    STANDARD,
    UNLISTED,
    Component,
    Fitting,
)
from mechwright.systems.lamtech.catalog.sizing import FIXED_SIZE, Host
from mechwright.systems.lamtech.catalog.tables import LATER_RULES
from mechwright.systems.lamtech.catalog.tech_bases import clan_part
from mechwright.systems.lamtech.document import CHASSIS_BASES
from mechwright.systems.lamtech.files.mtf_text import ARMOR_KEYS, Line, MtfFile

T = TypeVar("T")

EMPTY = "-Empty-"
OFFICIAL_LAM_GEAR = ("Avionics", "Landing Gear")
FULL_HEAD_EJECTION = "Full Head Ejection System"
PATCHWORK = "Patchwork"
# A dumper's facing is part of its name.
FACES_REAR = "(Rear)"
CONFIGS = {"biped": "Biped", "quad": "Quad", "tripod": "Tripod", "quadvee": "QuadVee"}
TECH_BASES = {
    INNER_SPHERE: "Inner Sphere",
    CLAN: "Clan",
    "mixed": "Mixed (IS Chassis)",
    "mixed-clan": "Mixed (Clan Chassis)",
}
# For each key that names a part of the frame: that part's kind.
TYPES = {key: key for key in ("engine", "structure", "armor", "gyro", "cockpit", "myomer")}
TYPES["heat sinks"] = "heat-sink"

_NOT_ALPHANUMERIC = re.compile(r"[\W_]+")
_BASE_MARK = re.compile(
    r"\((clan|is|inner sphere|is/clan|\(unknown technology base\))\)|^(clan|is) ", re.IGNORECASE
)
# Words in an engine's name that its rating and its cockpit already tell.
_ENGINE_WORDS = re.compile(r"\b(large|primitive|engine)\b", re.IGNORECASE)
_MASC = ("masc", "ismasc", "clmasc", "clanmasc")
_MARK = re.compile(r"\((r|split)\)", re.IGNORECASE)
_LATER_MARK = re.compile(r"\((r|split|t|omnipod|armored)\)", re.IGNORECASE)
_SIZE = re.compile(r":\s?SIZE\s?:\s?([\d.]{1,12})|\(([\d.]{1,12}) tons?\)", re.IGNORECASE)
# What comes before the type of an engine or of heat sinks.
_NUMBER_THEN_TYPE = re.compile(r"(\S*\d)?\s*(.*)", re.DOTALL)
_SLOT_KINDS = (*FITTING_KINDS, "heat-sink", "structure", "armor", "myomer")
_ANY_MECH = Host(mass=100)


def _key(name: str) -> str:
    return _NOT_ALPHANUMERIC.sub("", name).casefold()


def _keyed(*names: str) -> dict[str, str]:
    return {_key(name): name for name in names}


def _find(name: str, known: Mapping[str, T]) -> T | None:
    """Inner Sphere parts are written with "IS" in front, or without."""
    key = _key(name)
    return known.get(key) or known.get(key.removeprefix("is"))


_BUILT_IN = _keyed(EMPTY, *BUILT_IN) | {_key("Fusion Engine"): ENGINE, _key("XL Engine"): ENGINE}
_BUILT_IN_OF = {
    "LAM": _BUILT_IN | _keyed(*OFFICIAL_LAM_GEAR),
    "QuadVee": _BUILT_IN | _keyed(CONVERSION_GEAR),
}
_OMNI = {
    _key(f"{config} {word}"): f"{config} OmniMek"
    for config in (*CONFIGS.values(), "LAM")
    for word in ("OmniMek", "OmniMech")
}
# For each key that names no catalog entry: what it is, its values with the usual one first, and
# those that later technology adds.
_CHOICES = {
    "config": ("chassis type", _keyed("Biped", "Quad", "LAM"), _keyed(*CONFIGS.values()) | _OMNI),
    "techbase": (
        "tech base",
        {"is": "Inner Sphere"} | _keyed("Inner Sphere"),
        _keyed(*TECH_BASES.values()),
    ),
    "lam": ("kind of LAM", _keyed("Standard", "Bimodal"), {}),
    "ejection": ("ejection system", _keyed("Standard", FULL_HEAD_EJECTION), {}),
    "motive": ("kind of QuadVee", _keyed("None", "Track", "Wheel"), {}),
}


class Slot(NamedTuple):
    line: int
    # An entry, or the name of something that every mech has.
    holds: Component | str
    # Its suffixes, in lower case: r, t, omnipod and armored.
    marks: frozenset[str] = frozenset()
    # As it is written, for a part whose size the file gives.
    size: str | None = None
    # Two for a superheavy's pair of bins, or for a pair of compact heat sinks.
    number: int = 1


class Names(NamedTuple):
    choices: dict[str, str]
    types: dict[str, Component]
    # Each location's armor by the file's key for its points, if it is patchwork.
    patchwork: dict[str, Component]
    slots: dict[str, list[Slot]]
    # The parts that take no slot.
    slotless: list[Slot]
    says_masc: bool


def number_and_type(text: str) -> tuple[str, str]:
    """The two halves of "300 Fusion Engine" or of "12 Single"."""
    found = _NUMBER_THEN_TYPE.fullmatch(text)
    return (found[1] or "", found[2]) if found else ("", text)


def family(part: Component) -> str:
    """What a Clan part and the Inner Sphere's of the same name have in common."""
    return part.counterpart or part.id


def is_value(catalog: Catalog, key: str, text: str) -> bool:
    """Whether a build key could have this value."""
    lookup, line = _Lookup(catalog), Line(0, text)
    if key in _CHOICES:
        lookup.choice(key, line)
    elif key in TYPES:
        lookup.type(key, line)
    else:
        return is_numeral(text.rpartition(":")[2]) or key == "heat sink kit"
    return bool(text) and not lookup.flaws


def look_up(file: MtfFile, catalog: Catalog) -> Names:
    """Raises a Problem that names, each with its line, all that the catalog lacks."""
    lookup, values = _Lookup(catalog), file.values
    choices = {key: lookup.choice(key, values.get(key)) for key in _CHOICES}
    lookup.tech_base = next(id_ for id_, name in TECH_BASES.items() if name == choices["techbase"])
    types = {key: lookup.type(key, values.get(key)) for key in TYPES}
    patchwork = {
        key: lookup.type("armor", line._replace(text=line.text.rpartition(":")[0]))
        for key, line in values.items()
        if key in ARMOR_KEYS and ":" in line.text and lookup.is_patchwork(values.get("armor"))
    }
    # Editors list armor and structure among the parts that take no slot.
    shells = _index(catalog, ("armor",)) | _index(catalog, ("structure",))
    lines = [line._replace(text=line.text.partition(":")[0]) for line in file.no_crit]
    lines = [line for line in lines if not _find(_BASE_MARK.sub("", line.text), shells)]
    slotless = [lookup.slotless("part", line) for line in lines]
    if (kit := values.get("heat sink kit")) and _key(kit.text) not in ("", "none"):
        slotless.append(lookup.slotless("heat sink kit", kit))
    built_in = _BUILT_IN_OF.get(choices["config"].split()[0], _BUILT_IN)
    slots = {
        location: [lookup.slot(line, built_in) for line in block.slots]
        for location, block in file.blocks.items()
    }
    if lookup.flaws:
        raise Problem(WRONG_SHAPE, *sorted(lookup.flaws.values(), key=lambda flaw: flaw.line or 0))
    says_masc = "myomer" in values and _key(values["myomer"].text) in _MASC
    return Names(choices, types, patchwork, slots, slotless, says_masc)


def _names(part: Component, *, types: bool) -> list[str]:
    """Its keys. At the top of a file, a name's tech base is marked apart."""
    names = [*part.spellings, *part.mtf_names]
    if types and isinstance(part, FrameType) and part.mtf_type:
        names.append(_BASE_MARK.sub("", part.mtf_type))
    return [_key(name) for name in names]


@cache
def _index(catalog: Catalog, kinds: tuple[str, ...]) -> dict[str, Component]:
    """Where two parts could have one name: MegaMek's own wins, and then the Inner Sphere's part."""
    listed = [*UNLISTED.values(), *catalog.parts]
    parts = [part for part in listed if isinstance(part, Component) and part.kind in kinds]
    parts.sort(key=lambda part: not part.counterpart)
    index = {key: part for part in parts for key in _names(part, types=len(kinds) == 1)}
    return index | {_key(name): part for part in parts for name in part.mtf_names}


@cache
def _slot_spellings(catalog: Catalog) -> dict[str, str]:
    return ids_by_spelling(entry for entry in catalog.parts if entry.kind in FITTING_KINDS)


class _Lookup:
    """What it cannot find it notes in `flaws`, and goes on, so that one answer names them all."""

    def __init__(self, catalog: Catalog) -> None:
        self.catalog = catalog
        self.is_later = LATER_RULES in catalog.entries
        self.tech_base = INNER_SPHERE
        self.flaws: dict[tuple[str, str], Flaw] = {}

    def lacks(
        self, what: str, name: str, line: Line, known: Mapping[str, str] | None = None
    ) -> None:
        detail = f"Catalog {self.catalog.version} has no {what} {quoted(name)}."
        misspelt = (name, known) if known else None
        flaw = Flaw("unknown-part", detail, line=line.number, column=1, misspelt=misspelt)
        self.flaws.setdefault((what, name), flaw)

    def choice(self, key: str, line: Line | None) -> str:
        what, known, later = _CHOICES[key]
        chosen = _find(line.text, known | later if self.is_later else known) if line else None
        if line and line.text and chosen is None:
            self.lacks(what, line.text, line)
        return chosen or next(iter(known.values()))

    def is_patchwork(self, line: Line | None) -> bool:
        name = _key(_BASE_MARK.sub("", line.text)) if line else ""
        return self.is_later and name.removesuffix("armor") == _key(PATCHWORK)

    def type(self, key: str, line: Line | None) -> Component:
        kind = TYPES[key]
        index = _index(self.catalog, (kind,))
        standard = index[_key(STANDARD[kind])]
        if line is None:
            return standard
        text = number_and_type(line.text)[1] if key in ("engine", "heat sinks") else line.text
        is_masc = key == "myomer" and _key(text) in _MASC
        if not text or is_masc or (key == "armor" and self.is_patchwork(line)):
            return standard
        marks = {(mark[1] or mark[2]).lower() for mark in _BASE_MARK.finditer(text)}
        name = _BASE_MARK.sub("", text)
        short = _ENGINE_WORDS.sub("", name) if key == "engine" else name
        bare = _key(short).removesuffix("fusion" if key == "engine" else key) or "standard"
        names = (text, name, f"{name} {key}", bare if self.is_later else name)
        part = next(filter(None, (_find(each, index) for each in names)), None)
        # With no later technology, only standard armor is the same for the Clans.
        is_foreign = (
            CLAN in marks and not self.is_later and not (part is standard and key == "armor")
        )
        if part is None or (is_foreign and part is not _find(text, index)):
            self.lacks(kind.replace("-", " "), text, line)
            return standard
        return (self._is_clan(key, marks) and self._clan_part(part)) or part

    def _is_clan(self, key: str, marks: set[str]) -> bool:
        """An engine's marks count only in a mixed design. With none, a part is the chassis's."""
        if key == "engine":
            return CLAN in marks if self.tech_base.startswith("mixed") else self.tech_base == CLAN
        if marks.isdisjoint((CLAN, "is", "inner sphere")):
            return CHASSIS_BASES[self.tech_base] == CLAN
        return CLAN in marks

    def _clan_part(self, part: Component) -> Component | None:
        return clan_part(Parts(self.catalog), part)

    def slotless(self, what: str, line: Line) -> Slot:
        part = _find(line.text, _index(self.catalog, _SLOT_KINDS))
        if not (isinstance(part, Fitting) and part.size(_ANY_MECH)[1] == 0):
            self.lacks(
                what if part is None or not self.is_later else "slotless part", line.text, line
            )
        return Slot(line.number, part or EMPTY)

    def slot(self, line: Line, built_in: Mapping[str, str]) -> Slot:
        pattern = _LATER_MARK if self.is_later else _MARK
        marks = frozenset(mark.lower() for mark in pattern.findall(line.text))
        name = pattern.sub("", line.text).strip()
        if name.lower().endswith(FACES_REAR.lower()):
            marks |= {"r"}
        holds = _find(name, built_in) or self._part(name)
        if holds:
            is_pair = not isinstance(holds, str) and holds.has("heat-sink") and name[0] == "2"
            return Slot(line.number, holds, marks, number=1 + is_pair)
        if self.is_later:
            sizes, part = _SIZE.findall(name), self._part(_SIZE.sub("", name))
            if sizes and isinstance(part, Fitting) and part.sizing is not FIXED_SIZE:
                return Slot(line.number, part, marks, size="".join(sizes[-1]))
            bins = [self._part(each) for each in name.split("|", 2)]
            if len(bins) == 2 and bins[0] and bins[0] is bins[1] and bins[0].has("ammunition"):
                return Slot(line.number, bins[0], marks, number=2)
        self.lacks("part", name, line, _slot_spellings(self.catalog))
        return Slot(line.number, EMPTY)

    def _part(self, name: str) -> Component | None:
        part = _find(name, _index(self.catalog, _SLOT_KINDS))
        # In a Clan's file, a name with no base can only mean the Clan's part.
        if part and self.tech_base == CLAN and not name.lower().startswith("is"):
            return self._clan_part(part) or part
        return part
