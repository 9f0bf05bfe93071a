"""Edits that rules propose. One change ripples through a whole design, so each is tried first."""

from typing import Any

from mechwright.core.inputs.shapes import Shape
from mechwright.core.numbers import Exact, Fraction, round_up
from mechwright.core.output import json_bytes, plain
from mechwright.core.results.findings import Fix, Operation, removing, setting
from mechwright.systems.gurps.limits import Effort

_MOST_TRIALS = 10
# Large designs get fewer trials. A unit is one entry in one mode, a gait, or 50 bytes,
# and a mode takes a few of its own.
_TRIAL_UNITS = 4000
_UNIT_BYTES = 50
_MODE_UNITS = 5


def at_least(value: Exact) -> Any:
    """A figure for a patch: `value`, rounded up to two decimals."""
    return plain(round_up(value, Fraction(1, 100)))


def appending(shape: Shape, key: str, item: Any) -> Operation:
    """Adds to a list, which the document may not have yet."""
    pointer = f"{shape.at}/{key}"
    return setting(f"{pointer}/-", item) if shape.gives(key) else setting(pointer, [item])


def dropping(description: str, pointer: str) -> Fix:
    return Fix(description, [removing(pointer)])


def fix_trials(design: Shape, effort: Effort) -> int:
    size = _MODE_UNITS * effort.modes + effort.mode_entries + effort.gaits
    size += len(json_bytes(design.to_json())) // _UNIT_BYTES
    return min(_MOST_TRIALS, _TRIAL_UNITS // size)
