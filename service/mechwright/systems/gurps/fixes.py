"""Edits that rules propose. One change ripples through a whole design, so each is tried first."""

from collections import Counter
from collections.abc import Callable, Iterable
from typing import Any

from mechwright.core.findings import Finding, Fix, Operation, removing, setting
from mechwright.core.numbers import Exact, Fraction, round_up
from mechwright.core.output import json_bytes, plain
from mechwright.core.problems import Problem
from mechwright.core.shapes import Shape
from mechwright.systems.gurps.effort import Effort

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


def keep_sound_fixes(
    findings: list[Finding], design: Shape, effort: Effort, judge: Callable[[Any], list[Finding]]
) -> None:
    """Leave a fix on its finding only if it cures that and brings no new error."""
    proposed = [finding for finding in findings if finding.fix]
    if not proposed:
        return
    # Imported here because only a faulty design needs it.
    import jsonpatch

    document = design.to_json()
    size = _MODE_UNITS * effort.modes + effort.mode_entries + effort.gaits
    size += len(json_bytes(document)) // _UNIT_BYTES
    trials = min(_MOST_TRIALS, _TRIAL_UNITS // size)
    counts, errors = Counter(each.rule.code for each in findings), _errors(findings)

    def cures(fix: Fix, code: str) -> bool:
        try:
            after = judge(jsonpatch.apply_patch(document, list(fix.patch)))
        except (Problem, jsonpatch.JsonPatchException, jsonpatch.JsonPointerException):
            return False
        return sum(each.rule.code == code for each in after) < counts[code] and (
            _errors(after) <= errors
        )

    proposed.sort(key=lambda finding: finding.rule.severity != "error")
    for index, finding in enumerate(proposed):
        if index >= trials or not (finding.fix and cures(finding.fix, finding.rule.code)):
            finding.fix = None


def _errors(findings: Iterable[Finding]) -> Counter[str]:
    return Counter(each.rule.code for each in findings if each.rule.severity == "error")
