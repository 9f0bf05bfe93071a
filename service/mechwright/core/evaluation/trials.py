"""Trying a fix. It is sound if it cures its finding and brings no new error."""

from collections import Counter
from collections.abc import Sequence
from functools import partial

from mechwright.core.catalogs.parts import Parts
from mechwright.core.evaluation.system import Design, System
from mechwright.core.inputs.shapes import load, refusals_as_problem
from mechwright.core.names import listed
from mechwright.core.problems import Problem
from mechwright.core.results.findings import Finding, Fix, Remedy, Rule, needs_trial, worked_out


class Tally:
    """A design's findings, counted, to hold against those that it has after a fix."""

    def __init__(self, findings: Sequence[Finding]) -> None:
        self.codes = Counter(each.rule.code for each in findings)
        self.errors = Counter(each.rule.code for each in findings if each.counts_as_error)

    def objection(self, rule: Rule, fix: Fix, after: Sequence[Finding]) -> str | None:
        """Why a fix for `rule` that leaves these findings is not sound."""
        left = Tally(after)
        if added := left.errors - self.errors:
            return f"It would add the error {listed(added, 'and')}."
        if fix.cures and left.codes[rule.code] >= self.codes[rule.code]:
            return "It would not cure the finding."
        return None


def try_when_asked(
    findings: Sequence[Finding], system: System, design: Design, parts: Parts, trials: int
) -> None:
    """Makes each fix stand a trial once it is read. Only the first `trials` are offered."""
    before = Tally(findings)

    def tried(rule: Rule, remedy: Remedy) -> Fix | None:
        # Imported here because only a faulty design needs it.
        import jsonpatch

        if (fix := worked_out(remedy)) is None:
            return None
        # Its own Parts, so that what a trial uses draws no note on the real design.
        trial = Parts(parts.catalog, list(parts.homebrew.values()))
        try:
            edited = jsonpatch.apply_patch(design.to_json(), list(fix.patch), in_place=True)
            with refusals_as_problem():
                after = system.check(system.build(load(system.design, edited, parts=trial), trial))
        except (Problem, jsonpatch.JsonPatchException, jsonpatch.JsonPointerException):
            return None
        return None if before.objection(rule, fix, after) else fix

    proposed = [finding for finding in findings if needs_trial(finding.remedy)]
    proposed.sort(key=lambda finding: finding.rule.severity != "error")
    for index, finding in enumerate(proposed):
        finding.remedy = partial(tried, finding.rule, finding.remedy) if index < trials else None
