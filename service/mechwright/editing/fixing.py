"""Applies a design's fixes, one at a time, each checked by evaluating the design again."""

from dataclasses import dataclass, field, replace

from mechwright.core.evaluation.report import Report
from mechwright.core.evaluation.trials import Tally
from mechwright.core.problems import Problem
from mechwright.core.results.findings import Finding
from mechwright.documents import FileType
from mechwright.editing.patching import Declined, patched
from mechwright.pipeline import Settings, evaluate_document

# Each try reads and evaluates the whole design again. What is left over waits for the next run.
MOST_TRIES = 100

# A finding's code and pointer.
Place = tuple[str, str]


@dataclass(slots=True)
class Fixed:
    raw: bytes
    # The findings that were cured, in the order of their fixes.
    cured: list[Finding] = field(default_factory=list)
    # Why a fix was not applied.
    declined: dict[Place, str] = field(default_factory=dict)


def fixed(raw: bytes, file_type: FileType, settings: Settings) -> Fixed:
    """The file with every fix that helps. Raises Problem if it cannot be evaluated."""
    # A table that waived a finding wants the design as it is, even when checking ignores waivers.
    settings = replace(settings, waivers=True)
    result = Fixed(raw)
    report = evaluate_document(file_type.read(raw, settings), settings)
    seen = {raw}
    # Fixes that were declined before the design last changed. They get a turn after the others.
    stale: set[Place] = set()
    for _ in range(MOST_TRIES):
        fixes = {_place(each): each for each in report.findings if each.fix and not each.waiver}
        untried = [place for place in fixes if place not in result.declined]
        untried += [place for place in fixes if place in stale]
        if not untried:
            break
        place = untried[0]
        stale.discard(place)
        try:
            edited, after = _tried(result.raw, file_type, fixes[place], report, settings)
            if edited in seen:
                raise Declined("It would undo an earlier fix.")
        except Declined as reason:
            result.declined[place] = str(reason)
        else:
            result.raw, report = edited, after
            result.cured.append(fixes[place])
            result.declined.pop(place, None)
            seen.add(edited)
            stale = set(result.declined)
    return result


def _tried(
    raw: bytes, file_type: FileType, finding: Finding, before: Report, settings: Settings
) -> tuple[bytes, Report]:
    assert finding.fix
    edited = patched(raw, file_type, finding.fix.patch, settings)
    try:
        after = evaluate_document(file_type.read(edited, settings), settings)
    except Problem as problem:
        raise Declined(f"The design could then not be evaluated. {problem}") from None
    if objection := Tally(before.findings).objection(finding.rule, finding.fix, after.findings):
        raise Declined(objection)
    return edited, after


def _place(finding: Finding) -> Place:
    return finding.rule.code, finding.pointer
