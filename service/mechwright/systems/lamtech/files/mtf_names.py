"""What the names in a MegaMek unit file mean in a catalog. An unknown one is never guessed."""

import re
from collections.abc import Mapping
from functools import cache
from typing import NamedTuple, TypeVar

from mechwright.core.catalogs.catalog import Catalog, ids_by_spelling
from mechwright.core.catalogs.entries import Entry
from mechwright.core.names import quoted
from mechwright.core.problems import WRONG_SHAPE, Flaw, Problem
from mechwright.systems.lamtech.anatomy import BUILT_IN, ENGINE
from mechwright.systems.lamtech.catalog.entries import FITTING_KINDS, STANDARD
from mechwright.systems.lamtech.files.mtf_text import Line, MtfFile

T = TypeVar("T")

EMPTY = "-Empty-"
OFFICIAL_LAM_GEAR = ("Avionics", "Landing Gear")
FULL_HEAD_EJECTION = "Full Head Ejection System"

_NOT_ALPHANUMERIC = re.compile(r"[\W_]+")
# The tech bases that a type may carry and still be the Inner Sphere's part.
_OUR_BASE = re.compile(r"\((is|inner sphere|is/clan|\(unknown technology base\))\)$", re.IGNORECASE)
# Standard armor is the same everywhere.
_CLAN_STANDARD_ARMOR = ("standardclan", "standardarmorclan")
_REAR = re.compile(r"\(r\)", re.IGNORECASE)
_HARMLESS_SUFFIX = re.compile(r"\((r|split)\)", re.IGNORECASE)
# What comes before the type of an engine or of heat sinks.
_NUMBER_THEN_TYPE = re.compile(r"(\S*\d)?\s*(.*)", re.DOTALL)
_SLOT_KINDS = (*FITTING_KINDS, "heat-sink", "structure", "armor")


def _key(name: str) -> str:
    return _NOT_ALPHANUMERIC.sub("", name).casefold()


def _keyed(*names: str) -> dict[str, str]:
    return {_key(name): name for name in names}


def _find(name: str, known: Mapping[str, T]) -> T | None:
    """Inner Sphere parts are written with "IS" in front, or without."""
    key = _key(name)
    return known.get(key) or known.get(key.removeprefix("is"))


_BUILT_IN = _keyed(EMPTY, *BUILT_IN) | {_key("Fusion Engine"): ENGINE, _key("XL Engine"): ENGINE}
_LAM_BUILT_IN = _BUILT_IN | _keyed(*OFFICIAL_LAM_GEAR)
# For each key that names no catalog entry: what it is, and its values, with the usual one first.
_CHOICES = {
    "config": ("chassis type", _keyed("Biped", "Quad", "LAM")),
    "techbase": ("tech base", _keyed("Inner Sphere", "IS")),
    "lam": ("kind of LAM", _keyed("Standard", "Bimodal")),
    "myomer": ("myomer", _keyed("Standard", "MASC")),
    "gyro": ("gyro", _keyed("Standard", "Standard Gyro")),
    "cockpit": ("cockpit", _keyed("Standard", "Standard Cockpit")),
    "ejection": ("ejection system", _keyed("Standard", FULL_HEAD_EJECTION)),
    "heat sink kit": ("heat sink kit", _keyed("None")),
}
# For each key that does: the entry's kind.
_TYPES = {"engine": "engine", "structure": "structure", "armor": "armor", "heat sinks": "heat-sink"}


class Slot(NamedTuple):
    line: int
    # An entry, or the name of something that every mech has.
    holds: Entry | str
    rear: bool


class Names(NamedTuple):
    choices: dict[str, str]
    types: dict[str, Entry]
    slots: dict[str, list[Slot]]


def number_and_type(text: str) -> tuple[str, str]:
    """The two halves of "300 Fusion Engine" or of "12 Single"."""
    found = _NUMBER_THEN_TYPE.fullmatch(text)
    return (found[1] or "", found[2]) if found else ("", text)


def look_up(file: MtfFile, catalog: Catalog) -> Names:
    """Raises a Problem that names, each with its line, all that the catalog lacks."""
    lookup = _Lookup(catalog)
    choices = {key: lookup.choice(key, file.values.get(key)) for key in _CHOICES}
    types = {key: lookup.type(key, file.values.get(key)) for key in _TYPES}
    # Editors list the mech's own armor or structure among the parts that take no slot.
    declared = {_key(spelling): entry for entry in types.values() for spelling in entry.spellings}
    for line in file.no_crit:
        name = line.text.partition(":")[0]
        if not (_find(name, declared) or _find(name, _keyed("Standard"))):
            lookup.lacks("part", name, line)
    built_in = _LAM_BUILT_IN if choices["config"] == "LAM" else _BUILT_IN
    slots = {
        location: [lookup.slot(line, built_in) for line in block.slots]
        for location, block in file.blocks.items()
    }
    if lookup.flaws:
        raise Problem(WRONG_SHAPE, *sorted(lookup.flaws.values(), key=lambda flaw: flaw.line or 0))
    return Names(choices, types, slots)


@cache
def _index(catalog: Catalog, kinds: tuple[str, ...]) -> dict[str, Entry]:
    entries = [entry for entry in catalog.parts if entry.kind in kinds]
    return {_key(spelling): entry for entry in entries for spelling in entry.spellings}


@cache
def _slot_spellings(catalog: Catalog) -> dict[str, str]:
    return ids_by_spelling(entry for entry in catalog.parts if entry.kind in FITTING_KINDS)


class _Lookup:
    """What it cannot find it notes in `flaws`, and goes on, so that one answer names them all."""

    def __init__(self, catalog: Catalog) -> None:
        self.catalog = catalog
        self.flaws: dict[tuple[str, str], Flaw] = {}

    def lacks(
        self, what: str, name: str, line: Line, known: Mapping[str, str] | None = None
    ) -> None:
        detail = f"Catalog {self.catalog.version} has no {what} {quoted(name)}."
        misspelt = (name, known) if known else None
        flaw = Flaw("unknown-part", detail, line=line.number, column=1, misspelt=misspelt)
        self.flaws.setdefault((what, name), flaw)

    def choice(self, key: str, line: Line | None) -> str:
        what, known = _CHOICES[key]
        chosen = _find(line.text, known) if line else None
        if line and line.text and chosen is None:
            self.lacks(what, line.text, line)
        return chosen or next(iter(known.values()))

    def type(self, key: str, line: Line | None) -> Entry:
        kind = _TYPES[key]
        standard = self.catalog.entries[STANDARD[kind]]
        if line is None:
            return standard
        name = number_and_type(line.text)[1] if key in ("engine", "heat sinks") else line.text
        if not name or (key == "armor" and _key(name) in _CLAN_STANDARD_ARMOR):
            return standard
        entry = _find(_OUR_BASE.sub("", name), _index(self.catalog, (kind,)))
        if entry is None:
            self.lacks(kind.replace("-", " "), name, line)
        return entry or standard

    def slot(self, line: Line, built_in: Mapping[str, str]) -> Slot:
        name = _HARMLESS_SUFFIX.sub("", line.text).strip()
        holds = _find(name, built_in) or _find(name, _index(self.catalog, _SLOT_KINDS))
        if holds is None:
            self.lacks("part", name, line, _slot_spellings(self.catalog))
        return Slot(line.number, holds or EMPTY, _REAR.search(line.text) is not None)
