"""A document as it was read, and the limits that hold whatever it was read from."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from decimal import Decimal
from typing import Any

from mechwright.core import limits
from mechwright.core.findings import Finding
from mechwright.core.names import quoted
from mechwright.core.pointers import child
from mechwright.core.problems import UNREADABLE, WRONG_SHAPE, Flaw, Problem, too_large


@dataclass(frozen=True, slots=True)
class Document:
    data: Any
    # A format that is converted on reading gives the source line of each pointer into `data`,
    # and findings that say what the conversion changed.
    lines: Mapping[str, int] = field(default_factory=dict)
    findings: Sequence[Finding] = ()

    def line_of(self, pointer: str) -> int | None:
        while pointer and pointer not in self.lines:
            pointer = pointer.rpartition("/")[0]
        return self.lines.get(pointer)


class Repeating(dict[str, Any]):
    """An object that had the key `repeated` twice.

    It is refused by `vet` and not by the parser, so that it spoils only its own design in a batch.
    """

    repeated: str


def repeated_key(key: str, pointer: str, **position: Any) -> Problem:
    detail = f"The key {quoted(key)} appears twice, so one of its values would be lost."
    return Problem(UNREADABLE, Flaw("duplicate-key", detail, child(pointer, key), **position))


def too_deep(**place: Any) -> Problem:
    detail = f"It is nested more than {limits.NESTING} levels deep."
    return Problem(UNREADABLE, Flaw("too-deep", detail, **place))


def vet(data: Any, most_bytes: int = limits.DESIGN_BYTES, what: str = "The design") -> None:
    """Refuse data that is too large or deep, repeats a key, or is not of JSON's types."""
    if _measure(data, [], most_bytes) < 0:
        raise too_large(what, most_bytes)


def _measure(value: Any, path: list[object], room: int) -> int:
    """The room that is left after `value` as compact JSON. It stops as soon as there is none."""
    if isinstance(value, str):
        room -= 2 + (len(value) if value.isascii() else _utf8_length(value, path))
    elif isinstance(value, dict | list):
        room = _measure_members(value, path, room)
    elif value is None or isinstance(value, int | float | Decimal):
        room -= 1
    else:
        detail = f"JSON has no value of the type {type(value).__name__}."
        raise Problem(WRONG_SHAPE, Flaw("wrong-type", detail, _pointer(path)))
    return room


def _measure_members(value: dict[Any, Any] | list[Any], path: list[object], room: int) -> int:
    if len(path) >= limits.NESTING:
        raise too_deep(pointer=_pointer(path))
    room -= 1 + len(value)
    if isinstance(value, dict):
        for key in value:
            if not isinstance(key, str):
                raise Problem(WRONG_SHAPE, Flaw("wrong-type", "A key is text.", _pointer(path)))
            if len(key) > limits.PHRASE_CHARACTERS:
                detail = f"A key has {limits.PHRASE_CHARACTERS:,} characters at most."
                raise Problem(WRONG_SHAPE, Flaw("invalid-value", detail, _pointer(path)))
            room -= 3 + (len(key) if key.isascii() else _utf8_length(key, path))
        if isinstance(value, Repeating):
            raise repeated_key(value.repeated, _pointer(path))
    for key, item in value.items() if isinstance(value, dict) else enumerate(value):
        if room < 0:
            break
        path.append(key)
        room = _measure(item, path, room)
        path.pop()
    return room


def _utf8_length(text: str, path: list[object]) -> int:
    try:
        return len(text.encode())
    except UnicodeEncodeError:
        detail = "The text has half of a surrogate pair, which is no character."
        raise Problem(UNREADABLE, Flaw("bad-encoding", detail, _pointer(path))) from None


def _pointer(path: list[object]) -> str:
    return "".join(child("", key) for key in path)
