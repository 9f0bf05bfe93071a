"""Findings, and the registry of the rules that make them."""

import inspect
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Any, Generic, Literal, TypeVar

Severity = Literal["error", "warning", "note"]
Operation = dict[str, Any]
Subject = TypeVar("Subject")


@dataclass(frozen=True, slots=True)
class Fix:
    """An edit that cures a finding: RFC 6902 operations on the document as sent."""

    description: str
    patch: Sequence[Operation]
    # False for one that goes only part of the way, because no edit of its kind does more.
    cures: bool = True
    # True for one that can bring no error, and so needs no trial.
    harmless: bool = False


# A fix that takes a search or a trial is a function, which is called only if someone asks.
Remedy = Fix | Callable[[], Fix | None] | None


def worked_out(remedy: Remedy) -> Fix | None:
    return remedy() if callable(remedy) else remedy


def needs_trial(remedy: Remedy) -> bool:
    return remedy is not None and not (isinstance(remedy, Fix) and remedy.harmless)


def setting(pointer: str, value: Any) -> Operation:
    """Sets an object's key, whether or not the document has it. In a list, it inserts."""
    return {"op": "add", "path": pointer, "value": value}


def replacing(pointer: str, value: Any) -> Operation:
    return {"op": "replace", "path": pointer, "value": value}


def removing(pointer: str) -> Operation:
    return {"op": "remove", "path": pointer}


@dataclass(frozen=True, slots=True)
class Fault:
    """What a rule's check yields. The message gives the actual and the allowed value."""

    message: str
    pointer: str = ""
    fix: Remedy = None
    # For a converted file, where the pointer cannot tell it.
    line: int | None = None
    # Other places that it is just as true of. A waiver may name any of them.
    also: Sequence[str] = ()


@dataclass(frozen=True, slots=True)
class Rule:
    code: str
    severity: Severity
    source: str
    doc: str

    @property
    def summary(self) -> str:
        return " ".join(self.doc.split("\n\n")[0].split())

    def to_json(self) -> dict[str, Any]:
        paragraphs = (" ".join(paragraph.split()) for paragraph in self.doc.split("\n\n"))
        return {
            "code": self.code,
            "severity": self.severity,
            "summary": self.summary,
            "description": "\n\n".join(paragraphs),
            "source": self.source,
        }


@dataclass(slots=True)
class Finding:
    rule: Rule
    message: str
    pointer: str
    remedy: Remedy = None
    line: int | None = None
    # The reason given for waiving it.
    waiver: str | None = None
    # A league's finding, which no design can waive.
    binding: bool = False
    # The pointer as the rule gave it, before it was cut back to what the document has.
    field: str = ""
    also: Sequence[str] = ()

    @property
    def fix(self) -> Fix | None:
        fix = self.remedy = worked_out(self.remedy)
        return fix

    @property
    def counts_as_error(self) -> bool:
        return self.rule.severity == "error" and self.waiver is None

    def to_json(self, *, fixes: bool = True) -> dict[str, Any]:
        finding: dict[str, Any] = {
            "code": self.rule.code,
            "severity": self.rule.severity,
            "message": self.message,
            "pointer": self.pointer,
        }
        if self.line is not None:
            finding["line"] = self.line
        if fixes and (fix := self.fix):
            finding["fix"] = {"description": fix.description, "patch": list(fix.patch)}
        if self.waiver is not None:
            finding |= {"waived": True, "reason": self.waiver}
        return finding


_SEVERITY_ORDER = {"error": 0, "warning": 1, "note": 2}


def by_severity(findings: Iterable[Finding]) -> list[Finding]:
    """Errors first, then warnings, then notes."""
    return sorted(findings, key=lambda finding: _SEVERITY_ORDER[finding.rule.severity])


def is_valid(findings: Iterable[Finding]) -> bool:
    return not any(finding.counts_as_error for finding in findings)


REGISTRY: dict[str, Rule] = {}


def rules_of(system_id: str) -> list[Rule]:
    """A system's rules, then those common to all. Import the system first."""
    own = sorted(code for code in REGISTRY if code.startswith(f"{system_id}/"))
    common = sorted(code for code in REGISTRY if "/" not in code)
    return [REGISTRY[code] for code in own + common]


Check = Callable[[Subject], Iterable[Fault]]


class RuleSet(Generic[Subject]):
    """Rules that look at the same thing. Decorating a function declares and registers one.

    The function's docstring is the rule's documentation, and its first paragraph the summary.
    """

    def __init__(self, system_id: str | None) -> None:
        self._prefix = f"{system_id}/" if system_id else ""
        self._checks: list[tuple[Rule, Check[Subject]]] = []

    def error(self, fault: str, source: str) -> Callable[[Check[Subject]], Check[Subject]]:
        return self._declare(fault, "error", source)

    def warning(self, fault: str, source: str) -> Callable[[Check[Subject]], Check[Subject]]:
        return self._declare(fault, "warning", source)

    def note(self, fault: str, source: str) -> Callable[[Check[Subject]], Check[Subject]]:
        return self._declare(fault, "note", source)

    def check(self, subject: Subject) -> list[Finding]:
        return [
            Finding(rule, fault.message, fault.pointer, fault.fix, fault.line, also=fault.also)
            for rule, check in self._checks
            for fault in check(subject)
        ]

    def _declare(
        self, fault: str, severity: Severity, source: str
    ) -> Callable[[Check[Subject]], Check[Subject]]:
        def register(check: Check[Subject]) -> Check[Subject]:
            rule = Rule(self._prefix + fault, severity, source, inspect.getdoc(check) or "")
            if REGISTRY.setdefault(rule.code, rule) is not rule:
                raise ValueError(f"Two rules have the code {rule.code}")
            self._checks.append((rule, check))
            return check

        return register
