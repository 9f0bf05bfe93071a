"""One cell ↔ one value of an entry, as people and spreadsheets write it."""

import re
import unicodedata
from collections.abc import Iterable
from decimal import Decimal
from typing import Any

from mechwright.core.inputs.scalars import Choice, Flag, Input, Roll, Text, is_numeral
from mechwright.core.inputs.shapes import Items
from mechwright.core.names import fold, quoted
from mechwright.core.output import json_bytes
from mechwright.core.problems import Problem
from mechwright.reading.json_text import parse_checked_json

POINT, COMMA = ".", ","
UNITS = r"t|tons?|kr|cr|credits?|c-bills?|lbs?|cf|kw|hexes|\$"
_BLANKS = frozenset({"", "-", "–", "—", "n/a"})
_ERROR = re.compile(r"#(?:N/A|[A-Z/0]+[!?])|Err:\d+")
_MORE_FLAGS = {"y": True, "x": True, "✓": True, "1": True, "n": False, "0": False}
_WITH_UNIT = re.compile(rf"\$? ?(.+?) ?(?:{UNITS})?", re.IGNORECASE)
# A number by its decimal mark. The other mark, a space or an apostrophe may part its thousands.
_NUMBERS = {
    POINT: re.compile(r"([+-]?(?:[1-9]\d{0,2}(?:[, '’]\d{3})+|\d*))(?:\.(\d+))?", re.ASCII),
    COMMA: re.compile(r"([+-]?(?:[1-9]\d{0,2}(?:[. '’]\d{3})+|\d*))(?:,(\d+))?", re.ASCII),
}
_LIST_MARKS = re.compile(r"[;|\n]")


class CellError(Exception):
    """The message says what is wrong with a cell, and how to mend it."""


def text_of(cell: Any) -> str:
    """What the cell shows. A spreadsheet's numbers have 15 digits, and past those only noise."""
    if isinstance(cell, float):
        return f"{cell:.15g}"
    return unicodedata.normalize("NFC", str(cell)).strip()


def is_blank(cell: Any) -> bool:
    return text_of(cell).lower() in _BLANKS


def takes_words(field: Input[Any]) -> bool:
    return isinstance(field, Text | Choice | Roll)


def number_readings(text: str) -> dict[str, Decimal]:
    """The number that `text` is under each decimal mark that it fits."""
    bare = _WITH_UNIT.fullmatch(" ".join(text[:100].replace("−", "-").split()))
    readings = {}
    for mark, pattern in _NUMBERS.items():
        if bare and (found := pattern.fullmatch(bare[1])) and re.search(r"\d", found[0]):
            whole = re.sub(r"[^\d-]", "", found[1])
            readings[mark] = Decimal(f"{whole}.{found[2]}" if found[2] else whole)
    return readings


def decimal_marks(cells: Iterable[Any]) -> set[str]:
    """The decimal marks that some of these cells can only be read with."""
    readings = (number_readings(cell) for cell in cells if isinstance(cell, str))
    return {mark for each in readings if len(each) == 1 for mark in each}


def read_cell(cell: Any, field: Input[Any], decimal_mark: str | None) -> Any:
    """The cell's value, for `field` to load. What fits no pattern is left for it to refuse."""
    text = text_of(cell)
    if not isinstance(cell, str | int | float):
        raise CellError(f"The spreadsheet made this a date or a time, {text}. Format it as text.")
    if _ERROR.fullmatch(text):
        raise CellError(f"Its formula gives {text}, or has no saved result.")
    if takes_words(field):
        return text
    if text.startswith(("[", "{")):
        return _json(text)
    if isinstance(field, Flag):
        return _MORE_FLAGS.get(fold(text), text)
    if isinstance(field, Items):
        mark = decimal_mark if isinstance(cell, str) else POINT
        return [read_cell(each, field.inner, mark) for each in _split(text, field.inner, mark)]
    return _number(text, decimal_mark) if isinstance(cell, str) else text


def _json(text: str) -> Any:
    try:
        return parse_checked_json(text.encode())
    except Problem as problem:
        raise CellError(f"A cell that starts with a bracket is JSON. {problem}") from None


def _split(text: str, inner: Input[Any], decimal_mark: str | None) -> list[str]:
    if _LIST_MARKS.search(text):
        items = _LIST_MARKS.split(text)
    elif takes_words(inner):
        items = text.split(",")
    else:
        items = re.split(r",? |/" if decimal_mark == COMMA else r"[, /]", text)
    return [item for item in items if item.strip()]


def _number(text: str, decimal_mark: str | None) -> Any:
    readings = number_readings(text)
    if len(set(readings.values())) < 2:
        return next(iter(readings.values()), text)
    if decimal_mark is None:
        raise CellError(
            f"{quoted(text)} is {readings[POINT]} with a decimal point, and {readings[COMMA]} with "
            "a decimal comma. Give --decimal point or --decimal comma."
        )
    return readings[decimal_mark]


def written_cell(value: Any) -> Any:
    """A list of plain items has semicolons between them. Any other list or object is JSON."""
    if isinstance(value, list) and value and all(map(_is_plain, value)):
        text = "; ".join(map(str, value))
        if not text.startswith(("[", "{")) and (len(value) > 1 or "," not in text):
            return text
    return json_bytes(value).decode() if isinstance(value, list | dict) else value


def _is_plain(item: Any) -> bool:
    if isinstance(item, str):
        return item == item.strip() and not is_blank(item) and not _LIST_MARKS.search(item)
    return is_numeral(item)
