"""Writing JSON. Every front end uses this, so all of them give the same bytes."""

import json
from decimal import Decimal
from typing import Any

import orjson

from mechwright.core.numbers import REPORTED_DECIMALS, Fraction, decimal_text

_SCALE: int = 10**REPORTED_DECIMALS


def json_bytes(data: Any, *, indent: bool = False) -> bytes:
    """`data` as JSON. A Fraction is a result and is rounded; a Decimal is input and is kept."""
    option = orjson.OPT_INDENT_2 | orjson.OPT_APPEND_NEWLINE if indent else 0
    try:
        return orjson.dumps(data, default=_number, option=option)
    except orjson.JSONEncodeError:
        # orjson stops at 64 bits, and the product of two large inputs can pass that.
        return orjson.dumps(_spell_integers(data), default=_number, option=option)


def plain(data: Any) -> Any:
    """`data` as a client would have it after parsing our JSON."""
    return json.loads(json_bytes(data))


def _number(value: object) -> orjson.Fragment | float:
    if isinstance(value, Fraction):
        top, bottom = value.as_integer_ratio()
        rounded = (2 * _SCALE * top + bottom) // (2 * bottom)
        # A decimal of 15 digits passes through a float unchanged, and is quicker to write so.
        if rounded % _SCALE and abs(rounded) < 10**15:
            return rounded / _SCALE
        return orjson.Fragment(decimal_text(value))
    if isinstance(value, Decimal):
        return orjson.Fragment(str(value))
    raise TypeError(f"{type(value).__name__} has no JSON form")


def _spell_integers(data: Any) -> Any:
    if isinstance(data, dict):
        return {key: _spell_integers(value) for key, value in data.items()}
    if isinstance(data, list | tuple):
        return [_spell_integers(item) for item in data]
    return orjson.Fragment(str(data)) if type(data) is int else data
