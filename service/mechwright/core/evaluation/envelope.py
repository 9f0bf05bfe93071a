"""The fields that only the outermost design has: its catalog, homebrew, claims and waivers."""

from functools import cache
from typing import Any

from mechwright.core.catalogs.entries import Entry
from mechwright.core.evaluation.system import System
from mechwright.core.inputs.scalars import (
    Input,
    is_numeral,
    number,
    phrase,
    read_number,
    refusal,
    text,
    title,
    wrong_type,
)
from mechwright.core.inputs.shapes import Nested, Shape, items, keyed, nested
from mechwright.core.numbers import Exact


class Range(Shape):
    """The bounds that a stat must keep within."""

    min: Exact | None = number("The least that it may be.", least=None, default=None)
    max: Exact | None = number("The most that it may be.", least=None, default=None)

    def check(self) -> None:
        if self.min is None and self.max is None:
            raise refusal("missing-key", 'A range needs "min", "max" or both.', self.at)


class Claim(Input[Any]):
    """What a stat should be: a value, or a range."""

    range: Nested = nested("", Range)

    def write(self, value: Any) -> Any:
        return value.to_json() if isinstance(value, Range) else super().write(value)

    def read(self, value: Any, at: str, parts: Any) -> Any:
        if isinstance(value, dict):
            return self.range.read(value, at, parts)
        if is_numeral(value):
            return read_number(value, at)
        if not isinstance(value, str | bool):
            raise wrong_type('a value, or a range with "min" or "max"', value, at)
        # YAML leaves true and false as text.
        return {"true": True, "false": False}.get(str(value).lower(), value)


class Waiver(Shape):
    """A finding that the table has agreed to live with."""

    code: str = title("The finding's code.")
    reason: str = phrase("Why it is allowed.")
    pointer: str = text("Waive it only at or under this JSON Pointer.", default="")

    def check(self) -> None:
        if not self.reason.strip():
            raise refusal("invalid-value", "A waiver needs a reason.", f"{self.at}/reason")
        if self.pointer and not self.pointer.startswith("/"):
            detail = "A JSON Pointer starts with a slash, as in /weapons/0."
            raise refusal("invalid-value", detail, f"{self.at}/pointer")


class Envelope(Shape):
    schema: str | None = text("For editors. Kept, otherwise ignored.", default=None, key="$schema")
    catalog: str | None = title("An exact catalog version.", otherwise="the newest")
    homebrew: tuple[Entry, ...] = items("Replaced for each system, in `envelope_of`.", Entry)
    expect: dict[str, Any] | None = keyed(
        "Claims to check, by stat path: a value, or a `min` and `max`.",
        Claim(allow_none=True),
        default=None,
    )
    waive: tuple[Waiver, ...] = items("Findings that do not count against `valid`.", Waiver)


ENVELOPE_KEYS = frozenset(item.data_key or name for name, item in Envelope.declared.items())


@cache
def envelope_of(system: System) -> Nested:
    class SystemEnvelope(Envelope):
        homebrew: tuple[Entry, ...] = items(
            "Catalog entries for this design alone. One with a known id replaces that entry.",
            system.entry,
            unique="id",
        )

    field: Nested = nested("", SystemEnvelope)
    return field
