"""The limits that keep any one document quick to evaluate, members and cores included."""

from dataclasses import dataclass

from mechwright.core.inputs.scalars import refusal
from mechwright.core.numbers import Exact

MOST_NESTING = 4
# A machine has one mode at least, so this bounds the members, forms and combinations too.
MOST_MODES = 100
# Every mode is worked out over every entry of its machine's locations and components.
MOST_MODE_ENTRIES = 3000
MOST_GAITS = 256
# Hundreds of homebrew parts, each with its own divisor, make exact totals too long to work with.
MOST_DENOMINATOR_DIGITS = 80
# Large designs get fewer trials of their fixes. A unit is one entry in one mode, a gait, or
# 50 bytes, and a mode takes a few of its own.
_MOST_TRIALS = 10
_TRIAL_UNITS = 4000
_UNIT_BYTES = 50
_MODE_UNITS = 5
_TOO_FINE = 10**MOST_DENOMINATOR_DIGITS


@dataclass(slots=True)
class Workload:
    """How much there is to work out in a document, counted before the work is done."""

    modes: int = 0
    mode_entries: int = 0
    gaits: int = 0

    def add_machine(self, depth: int, modes: int, entries: int, at: str) -> None:
        _keep_within(depth, MOST_NESTING, "levels of designs within designs", at)
        self.add_modes(modes, entries, at)

    def add_modes(self, modes: int, entries: int, at: str) -> None:
        self.modes += modes
        self.mode_entries += modes * entries
        _keep_within(self.modes, MOST_MODES, "modes", at)
        _keep_within(self.mode_entries, MOST_MODE_ENTRIES, "locations and components × modes", at)

    def add_gaits(self, gaits: int, at: str) -> None:
        self.gaits += gaits
        _keep_within(self.gaits, MOST_GAITS, "gaits", at)

    def fix_trials(self, document_bytes: int) -> int:
        units = _MODE_UNITS * self.modes + self.mode_entries + self.gaits
        return min(_MOST_TRIALS, _TRIAL_UNITS // (units + document_bytes // _UNIT_BYTES))


def workable(figure: Exact, at: str) -> Exact:
    if figure.denominator >= _TOO_FINE:
        detail = f"A total here is a fraction of over {MOST_DENOMINATOR_DIGITS} digits."
        raise refusal("too-precise", detail + " Use rounder figures.", at)
    return figure


def _keep_within(count: int, most: int, what: str, at: str) -> None:
    if count > most:
        raise refusal(
            "too-many", f"The document reaches {count:,} {what}. The limit is {most:,}.", at
        )
