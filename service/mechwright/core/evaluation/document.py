"""A document as it was read, and the limits that hold whatever it was read from."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from decimal import Decimal
from typing import Any

from mechwright.core import limits
from mechwright.core.names import quoted
from mechwright.core.pointers import child
from mechwright.core.problems import UNREADABLE, WRONG_SHAPE, Flaw, Problem, too_large
from mechwright.core.results.findings import Finding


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


def vet(data: Any, most_bytes: int = limits.DESIGN_BYTES, what: str = "The design") -> int:
    """Refuse data that is too large or deep, repeats a key, or is not of JSON's types.

    Gives about its size as compact JSON.
    """
    if (room := _measure(data, limits.NESTING, most_bytes)) < 0:
        raise too_large(what, most_bytes)
    return most_bytes - room


def _measure(value: Any, levels: int, room: int) -> int:
    """The room that is left after `value` as compact JSON. It stops as soon as there is none."""
    if isinstance(value, dict):
        room -= _keys_length(value)
        members: Iterable[tuple[object, Any]] = value.items()
    elif isinstance(value, list):
        members = enumerate(value)
    else:
        return room - _scalar_length(value)
    if not levels:
        raise too_deep()
    room -= 1 + len(value)
    for key, item in members:
        # Most values are one of these two, and need no call.
        if type(item) is str and item.isascii():
            room -= 2 + len(item)
        elif type(item) is int:
            room -= 1
        elif room >= 0:
            try:
                room = _measure(item, levels - 1, room)
            except Problem as problem:
                raise problem.under(child("", key)) from None
    return room


def _keys_length(members: dict[Any, Any]) -> int:
    try:
        keys = "".join(members)
    except TypeError:
        raise Problem(WRONG_SHAPE, Flaw("wrong-type", "A key is text.")) from None
    most = limits.PHRASE_CHARACTERS
    if len(keys) > most and max(map(len, members)) > most:
        raise Problem(WRONG_SHAPE, Flaw("invalid-value", f"A key has {most:,} characters at most."))
    length = len(keys) if keys.isascii() else _utf8_length(keys)
    if isinstance(members, Repeating):
        raise repeated_key(members.repeated, "")
    return length + 3 * len(members)


def _scalar_length(value: Any) -> int:
    if isinstance(value, str):
        return 2 + _utf8_length(value)
    if value is None or isinstance(value, int | float | Decimal):
        return 1
    detail = f"JSON has no value of the type {type(value).__name__}."
    raise Problem(WRONG_SHAPE, Flaw("wrong-type", detail))


def _utf8_length(text: str) -> int:
    try:
        return len(text.encode())
    except UnicodeEncodeError:
        detail = "The text has half of a surrogate pair, which is no character."
        raise Problem(UNREADABLE, Flaw("bad-encoding", detail)) from None
