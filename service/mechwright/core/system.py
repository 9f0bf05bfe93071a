"""What a game system gives the pipeline."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple

from mechwright.core.entries import Entry, entry_field
from mechwright.core.findings import Finding
from mechwright.core.parts import Parts
from mechwright.core.scalars import text, title
from mechwright.core.shapes import AnyField, OneOf, Shape
from mechwright.core.sheet import Sheet
from mechwright.core.worksheet import Worksheet


class Design(Shape):
    """What every design has. Each system adds its own fields."""

    system: str | None = title("The game system's id.", default=None)
    name: str = title("The design's name.")
    notes: str | None = text("Anything you like. It is kept, and otherwise ignored.", default=None)

    def part_count(self) -> int:
        """Its parts and limbs once every `count` is expanded, for the limit on them."""
        raise NotImplementedError


class Outcome(NamedTuple):
    # The system's own account of the machine, which its `sheet` takes.
    machine: Any
    findings: list[Finding]
    statblock: str


class Exclusion(NamedTuple):
    """While a design's `key` is `value`, the keys and choices in `names` are of no use to it."""

    key: str
    value: str
    names: Sequence[str]


def _any_parts_will_do(parts: Parts) -> None:
    """For a system whose entries do not refer to one another."""


@dataclass(frozen=True, eq=False)
class System:
    id: str
    name: str
    credit: str
    notice: str
    # The name of the example to show first.
    first_example: str
    # Loads a document, less the fields that only the outermost design has, as a Design.
    design: AnyField
    kinds: Mapping[str, type[Entry]]
    tables: Mapping[str, type[Entry]]
    # Writes the stats and checks the rules. It may raise `refusal(...)`.
    evaluate: Callable[[Any, Parts, Worksheet], Outcome]
    sheet: Callable[[Any], Sheet]
    # The types of its stats, made only when the API is being described.
    stats: Callable[[], AnyField]
    # Raises `refusal(...)` if a catalog, with any homebrew, does not hang together.
    check_parts: Callable[[Parts], None] = _any_parts_will_do
    # For a form, which need not offer them. It is the rules that find fault with them.
    exclusions: Sequence[Exclusion] = ()

    @cached_property
    def entry(self) -> OneOf:
        return entry_field(self.kinds, self.tables)
