"""TOML text → data, and the line on which a value of it is written."""

import re
import tomllib
from bisect import bisect_left
from contextlib import suppress
from decimal import Decimal
from typing import Any

from mechwright.core.evaluation.document import too_deep
from mechwright.core.pointers import existing
from mechwright.core.problems import UNREADABLE, Flaw, Problem
from mechwright.reading.text import LINE_BREAK

_PLACE = re.compile(r" \(at (?:line (\d+), column (\d+)|end of document)\)$")
_MOST_DOTS = 2000
# What may be open where a text is cut at the end of a line.
_CLOSINGS = ("", "\n]", "\n]}", "\n]}]")


def parse_toml(text: str) -> dict[str, Any]:
    lines = LINE_BREAK.split(text)
    # tomllib takes the square of a dotted key's length.
    if any(line.count(".") > _MOST_DOTS for line in lines):
        raise too_deep()
    try:
        return tomllib.loads("\n".join(lines), parse_float=Decimal)
    except RecursionError:
        raise too_deep() from None
    except ValueError as error:
        place = _PLACE.search(str(error))
        line = int(place[1]) if place and place[1] else len(LINE_BREAK.split(text.rstrip()))
        detail = f"This is not valid TOML: {_PLACE.sub('', str(error))}."
        if not lines[line - 1].isascii():
            detail += " Look for a curly quote or a no-break space."
        raise Problem(UNREADABLE, Flaw("syntax", detail, line=line)) from None


def toml_line(text: str, pointer: str) -> int:
    """tomllib keeps no places, so this looks for the shortest start of `text` with the value."""
    lines = LINE_BREAK.split(text)

    def has_it(count: int) -> bool:
        for closing in _CLOSINGS:
            with suppress(tomllib.TOMLDecodeError):
                start = tomllib.loads("\n".join(lines[:count]) + closing)
                return existing(pointer, start) == pointer
        return False

    return bisect_left(range(len(lines)), True, lo=1, key=has_it)
