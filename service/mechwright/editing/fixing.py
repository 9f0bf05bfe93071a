"""Applies a design's fixes, one at a time, each checked by evaluating the design again."""

from collections import Counter
from dataclasses import dataclass, field, replace

from mechwright.core.findings import Finding, Fix
from mechwright.core.names import listed
from mechwright.core.problems import Problem
from mechwright.core.report import Report
from mechwright.documents import FileType
from mechwright.editing.patching import Declined, patched
from mechwright.pipeline import Settings, evaluate_document

# Each try reads and evaluates the whole design again. What is left over waits for the next run.
MOST_TRIES = 100


@dataclass(slots=True)
class Fixed:
    raw: bytes
    # The findings that were cured, in the order of their fixes.
    cured: list[Finding] = field(default_factory=list)
    # Why a fix was not applied, by its finding's code and pointer.
    declined: dict[tuple[str, str], str] = field(default_factory=dict)


def fixed(raw: bytes, file_type: FileType, settings: Settings) -> Fixed:
    """The file with every fix that helps. Raises Problem if it cannot be evaluated."""
    # A table that waived a finding wants the design as it is, even when checking ignores waivers.
    settings = replace(settings, waivers=True)
    result = Fixed(raw)
    report = evaluate_document(file_type.read(raw, settings), settings)
    for _ in range(MOST_TRIES):
        waiting = (each for each in _standing(report) if _place(each) not in result.declined)
        finding = next((each for each in waiting if each.fix), None)
        if finding is None or finding.fix is None:
            break
        try:
            result.raw, report = _tried(result.raw, file_type, finding.fix, report, settings)
        except Declined as reason:
            result.declined[_place(finding)] = str(reason)
        else:
            result.cured.append(finding)
            # The design has changed, so a fix that did not help before may do so now.
            result.declined.clear()
    return result


def _tried(
    raw: bytes, file_type: FileType, fix: Fix, before: Report, settings: Settings
) -> tuple[bytes, Report]:
    edited = patched(raw, file_type, fix.patch, settings)
    try:
        after = evaluate_document(file_type.read(edited, settings), settings)
    except Problem as problem:
        raise Declined(f"The design could then not be evaluated. {problem}") from None
    if added := _errors(after) - _errors(before):
        raise Declined(f"It would add the error {listed(added, 'and')}.")
    # Every fix that is kept lowers the tally, so fixes cannot go round in a circle.
    if _tally(after) >= _tally(before):
        raise Declined("It would leave the design with as many findings as before.")
    return edited, after


def _place(finding: Finding) -> tuple[str, str]:
    return finding.rule.code, finding.pointer


def _standing(report: Report) -> list[Finding]:
    return [finding for finding in report.findings if finding.waiver is None]


def _errors(report: Report) -> Counter[str]:
    return Counter(finding.rule.code for finding in report.findings if finding.counts_as_error)


def _tally(report: Report) -> tuple[int, int, int]:
    counts = Counter(finding.rule.severity for finding in _standing(report))
    # A note that a part is a house one is no worse than the fixable note that the part cured.
    fixable = sum(finding.fix is not None for finding in _standing(report))
    return counts["error"], counts["warning"], fixable
