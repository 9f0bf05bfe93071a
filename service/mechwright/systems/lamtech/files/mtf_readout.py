"""A MegaMek file's identity, quirks and prose, and a design's `readout`."""

import re
from collections.abc import Iterator, Mapping
from typing import Any

from mechwright.core import limits
from mechwright.core.names import one_line
from mechwright.systems.lamtech.files.mtf_text import Line
from mechwright.systems.lamtech.readout import Readout

# The readout's key for each of the file's.
_KEYS = {
    "clanname": "clan_name",
    "mul id": "mul_id",
    "era": "era",
    "source": "source",
    "rules level": "rules_level",
    "role": "role",
    "quirk": "quirks",
    "weaponquirk": "weapon_quirks",
    "overview": "overview",
    "capabilities": "capabilities",
    "deployment": "deployment",
    "history": "history",
    "manufacturer": "manufacturer",
    "primaryfactory": "primary_factory",
    "systemmanufacturer": "system_manufacturers",
    "systemmode": "system_models",
    "imagefile": "image_file",
}
_LISTS = ("quirk", "weaponquirk", "systemmanufacturer", "systemmode")
_NUMBERS = ("mul id", "era", "rules level")
_WHOLE = re.compile(r"\d{1,9}", re.ASCII)


def passage(lines: list[Line]) -> str:
    return "\n".join([line.text for line in lines if line.text])


def read_readout(about: Mapping[str, list[Line]]) -> dict[str, Any]:
    """None of it can refuse a file, so an era that is no year is left out."""
    readout: dict[str, Any] = {}
    for key, name in _KEYS.items():
        texts = [line.text for line in about.get(key, ()) if line.text]
        if key in _NUMBERS:
            readout[name] = next((int(text) for text in texts if _WHOLE.fullmatch(text)), None)
        else:
            readout[name] = texts[: limits.LIST_ITEMS] if key in _LISTS else "\n".join(texts)
    return {name: value for name, value in readout.items() if value}


def readout_lines(readout: Readout, *keys: str) -> Iterator[str]:
    """Each on one line, since MegaMek takes a line that it does not know for a slot."""
    for key in keys:
        value = getattr(readout, _KEYS[key])
        for each in value if key in _LISTS else [value]:
            if each:
                yield f"{key}:{one_line(str(each)).strip()}"
