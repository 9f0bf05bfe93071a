"""What `check` found, in the one form that every report is written from."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, Literal, NamedTuple

from mechwright.cli.printing import CannotRun
from mechwright.cli.sources import Source, shown_path
from mechwright.core.pointers import existing
from mechwright.core.problems import Problem
from mechwright.core.results.findings import Finding, Severity, is_valid
from mechwright.league import judged
from mechwright.reading.positions import Positions, Span

# What a batch gives for one design: a report, or {"problem": …}.
Answer = Mapping[str, Any]
Verdict = Literal["legal", "illegal", "unreadable"]

SEVERITIES: tuple[Severity, ...] = ("error", "warning", "note")


@dataclass(slots=True)
class Mark:
    """A finding, or an error that kept the design from being evaluated, and its place."""

    code: str
    severity: Severity
    message: str
    pointer: str
    span: Span
    fix: Mapping[str, Any] | None = None
    # Why --fix did not apply it.
    fix_declined: str | None = None
    # The reason given for waiving it.
    waiver: str | None = None
    suggestions: Sequence[str] | None = None

    @property
    def level(self) -> Severity:
        """How much it matters now. A waived finding is only worth a note."""
        return self.severity if self.waiver is None else "note"

    @property
    def remarks(self) -> list[str]:
        """What there is to say after the message."""
        if self.waiver is not None:
            return [f"Waived: {self.waiver}"]
        fix = [f"Fix: {self.fix['description']}"] if self.fix else []
        return fix + ([f"Not applied: {self.fix_declined}"] if self.fix_declined else [])

    @property
    def full_message(self) -> str:
        return " ".join([self.message, *self.remarks])


class Cured(NamedTuple):
    """A finding that --fix did away with, and the description of its fix."""

    code: str
    message: str
    description: str


@dataclass(slots=True)
class Checked:
    """One file."""

    path: str
    verdict: Verdict
    marks: list[Mark]
    # The report's `system`, `name` and `catalog`, and any `leagues`, if it could be evaluated.
    about: dict[str, Any] = field(default_factory=dict)
    # Whether --fix could rewrite it, and what it did.
    editable: bool = False
    fixed: Sequence[Cured] = ()

    @property
    def shown_path(self) -> str:
        return shown_path(self.path)


@dataclass(frozen=True, slots=True)
class Changed:
    """What --since found for one file."""

    path: str
    status: Literal["added", "removed", "changed"]
    # What a player would ask about, and then the rest, as lines of plain text.
    main: Sequence[str] = ()
    rest: Sequence[str] = ()
    # What POST /v1/compare gives, if both sides can be evaluated.
    comparison: Mapping[str, Any] = field(default_factory=dict)


@dataclass
class Run:
    files: list[Checked]
    passed_over: Sequence[str] = ()
    strict: bool = False
    # Marks below this level are counted, but not listed.
    least: Severity = "note"
    # The commit that was given to --since, and the designs that differ from it.
    since: str | None = None
    changed: Sequence[Changed] = ()

    def fails(self, mark: Mark) -> bool:
        return mark.level == "error" or (self.strict and mark.level == "warning")

    def passes(self, file: Checked) -> bool:
        return not any(map(self.fails, file.marks))

    @cached_property
    def passed(self) -> bool:
        return all(map(self.passes, self.files))

    def listed(self, file: Checked) -> list[Mark]:
        shown = SEVERITIES[: SEVERITIES.index(self.least) + 1]
        return [mark for mark in file.marks if mark.level in shown or self.fails(mark)]

    def worst_first(self) -> list[tuple[Checked, Mark]]:
        """For a report that may be cut short."""
        pairs = [(file, mark) for file in self.files for mark in self.listed(file)]
        return sorted(pairs, key=lambda pair: SEVERITIES.index(pair[1].level))

    @cached_property
    def counts(self) -> dict[str, int]:
        verdicts = Counter(file.verdict for file in self.files)
        marks = [mark for file in self.files for mark in file.marks]
        standing = Counter(mark.severity for mark in marks if mark.waiver is None)
        return {
            "checked": len(self.files),
            "legal": verdicts["legal"],
            "illegal": verdicts["illegal"],
            "unreadable": verdicts["unreadable"],
            "passed_over": len(self.passed_over),
            **{f"{severity}s": standing[severity] for severity in SEVERITIES},
            "waived": len(marks) - standing.total(),
            "fixed": sum(len(file.fixed) for file in self.files),
        }


def refused(problem: Problem) -> Answer:
    return {"problem": problem.to_json()}


def amended(source: Source, answer: Answer, findings: Sequence[Finding]) -> Answer:
    """A report with more findings, which were made outside the evaluation."""
    if "problem" in answer or not findings:
        return answer
    findings = judged(list(findings), source.settings.leagues_for(answer["system"]))
    data = source.document().data
    more = [each.to_json() | {"pointer": existing(each.pointer, data)} for each in findings]
    valid = answer["valid"] and is_valid(findings)
    return {**answer, "findings": [*answer["findings"], *more], "valid": valid}


def checked(source: Source, answer: Answer) -> Checked:
    """The answer for a file, with each finding or error put in its place."""
    if "problem" in answer:
        return Checked(source.path, "unreadable", _errors(source, answer["problem"]))
    marks: list[Mark] = []
    if answer["findings"]:
        positions = source.positions()
        marks = _in_order(_finding(source, positions, each) for each in answer["findings"])
    about = {key: answer[key] for key in ("system", "name", "catalog")}
    if leagues := source.settings.leagues_for(answer["system"]):
        about["leagues"] = [league.name for league in leagues]
    verdict: Verdict = "legal" if answer["valid"] else "illegal"
    return Checked(source.path, verdict, marks, about, source.file_type.layout is not None)


def _finding(source: Source, positions: Positions, finding: Mapping[str, Any]) -> Mark:
    return Mark(
        finding["code"],
        finding["severity"],
        finding["message"],
        finding["pointer"],
        _span(source, positions, finding),
        fix=finding.get("fix"),
        waiver=finding.get("reason"),
    )


def _errors(source: Source, problem: Mapping[str, Any]) -> list[Mark]:
    first = problem["errors"][0]
    if first["code"] == "unknown-catalog" and not first["pointer"]:
        # No place in the design asked for that version, so the command line did.
        raise CannotRun(f"{first['detail']} SYSTEM=VERSION chooses for one system alone.")
    positions = source.positions()
    marks = _in_order(
        Mark(
            error["code"],
            "error",
            error["detail"],
            error["pointer"],
            _span(source, positions, error),
            suggestions=error.get("suggestions"),
        )
        for error in problem["errors"]
    )
    if omitted := problem.get("errors_omitted"):
        marks[-1].message += f" The file has {omitted:,} more that are not listed."
    return marks


def _span(source: Source, positions: Positions, item: Mapping[str, Any]) -> Span:
    line = item.get("line")
    if line is None and not isinstance(source.content, Problem):
        # A service that was sent an MTF file's converted form knows nothing of its lines.
        line = source.content.line_of(item["pointer"])
    return positions.of(item["code"], item["pointer"], line, item.get("column"))


def _in_order(marks: Iterable[Mark]) -> list[Mark]:
    return sorted(
        marks,
        key=lambda mark: (SEVERITIES.index(mark.level), mark.span[:2], mark.code, mark.message),
    )
