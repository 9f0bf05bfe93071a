"""JSON → document, with exact numbers, and syntax errors that name their cause."""

import json
from decimal import Decimal, InvalidOperation
from typing import Any

from mechwright.core import limits
from mechwright.core.evaluation.document import Repeating, too_deep, vet
from mechwright.core.problems import TOO_LARGE, Flaw, Problem
from mechwright.reading.text import decode, pasting_slip, unreadable


def _object(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    members = dict(pairs)
    if len(members) == len(pairs):
        return members
    marked = Repeating()
    for key, value in pairs:
        if key in marked:
            marked.repeated = key
        marked[key] = value
    return marked


def _decimal(numeral: str) -> Decimal:
    try:
        return Decimal(numeral)
    except InvalidOperation:  # an exponent too long for Decimal
        return Decimal("Infinity")


def _integer(numeral: str) -> int | Decimal:
    # `int` raises on thousands of digits. The schema refuses such a number, with its place.
    return int(numeral) if len(numeral) < 20 else Decimal(numeral)


_DECODER = json.JSONDecoder(
    object_pairs_hook=_object, parse_float=_decimal, parse_int=_integer, parse_constant=Decimal
)


def values_in(text: str) -> int:
    """The count that the limit on values goes by. It needs no parsing, and errs high."""
    return sum(map(text.count, ",[{"))


def parse_json(raw: bytes, most: int | None = limits.JSON_VALUES) -> Any:
    """The data in `raw`. Each design in it has yet to pass `vet`, which the pipeline sees to."""
    text = decode(raw)
    # A parsed value takes up to 30 times the room of its text, so they are counted first.
    if most and len(text) > most and values_in(text) > most:
        raise Problem(TOO_LARGE, Flaw("too-many", f"The JSON has more than {most:,} values."))
    try:
        return _DECODER.decode(text)
    except json.JSONDecodeError as error:
        raise pasting_slip(text, error.pos) or _syntax_problem(error) from None
    except RecursionError:
        raise too_deep() from None


def parse_checked_json(raw: bytes) -> Any:
    """For JSON that is no design, such as a catalog."""
    data = parse_json(raw)
    vet(data, limits.BATCH_BYTES, "The file")
    return data


def _syntax_problem(error: json.JSONDecodeError) -> Problem:
    text, offset = error.doc, error.pos
    before, after = text[:offset].rstrip(), text[offset:]
    # Python 3.13 points at a trailing comma, and earlier versions at the bracket after it.
    if (before.endswith(",") and after.startswith(("}", "]"))) or "trailing comma" in error.msg:
        offset = offset if after.startswith(",") else len(before) - 1
        detail = "JSON allows no trailing comma. Remove it."
    elif after.startswith(("//", "/*", "#")):
        detail = 'JSON allows no comments. Use "notes", or write the design in YAML.'
    elif after.startswith(("'", "“", "”", "‘", "’")):
        detail = 'JSON needs straight double quotes (") around text.'
    elif not before and after[:1].isalpha():
        detail = (
            "This is not JSON. Name a YAML or MTF file .yaml or .mtf, "
            "or send it as application/yaml or text/x-mtf."
        )
    elif not after.strip():
        detail = "The JSON stops too soon. A closing bracket may be missing."
    else:
        cause = error.msg.removesuffix(" at").removesuffix(" starting")
        detail = f"This is not valid JSON: {cause}."
    return unreadable("syntax", detail, text, offset)
