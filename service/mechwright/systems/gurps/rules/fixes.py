"""Edits that rules propose. One change ripples through a whole design, so each is tried first."""

from typing import Any

from mechwright.core.inputs.shapes import Shape
from mechwright.core.numbers import Exact, Fraction, round_up
from mechwright.core.output import plain
from mechwright.core.results.findings import Fix, Operation, removing, setting


def at_least(value: Exact) -> Any:
    """A figure for a patch: `value`, rounded up to two decimals."""
    return plain(round_up(value, Fraction(1, 100)))


def appending(shape: Shape, key: str, item: Any) -> Operation:
    """Adds to a list, which the document may not have yet."""
    pointer = f"{shape.at}/{key}"
    return setting(f"{pointer}/-", item) if shape.gives(key) else setting(pointer, [item])


def dropping(description: str, pointer: str) -> Fix:
    return Fix(description, [removing(pointer)])
