"""All that an editor shows of one text: what it holds, its report, and where each finding is."""

from dataclasses import dataclass
from typing import Any

from mechwright.core.evaluation.document import Document, vet
from mechwright.core.evaluation.report import Report
from mechwright.core.problems import Problem
from mechwright.documents import FileType
from mechwright.pipeline import Settings, evaluate_document
from mechwright.reading.positions import Positions, Span
from mechwright.reading.text import as_text


@dataclass(frozen=True, slots=True)
class Inspection:
    # None if the text cannot be read.
    document: Document | None
    outcome: Report | Problem
    # One for each of the report's findings, or each of the problem's errors.
    places: list[dict[str, Any]]


def inspected(raw: bytes, file_type: FileType, settings: Settings) -> Inspection:
    try:
        document = file_type.read(raw, settings)
        vet(document.data)
    except Problem as problem:
        return Inspection(None, problem, _places_of(problem, Positions(as_text(raw))))
    positions = Positions(as_text(raw), file_type.layout)
    try:
        report = evaluate_document(document, settings)
    except Problem as problem:
        return Inspection(document, problem, _places_of(problem, positions))
    places = [
        _place(each.field or each.pointer, positions.of(each.rule.code, each.pointer, each.line))
        for each in report.findings
    ]
    return Inspection(document, report, places)


def _places_of(problem: Problem, positions: Positions) -> list[dict[str, Any]]:
    return [
        _place(each.pointer, positions.of(each.code, each.pointer, each.line, each.column))
        for each in problem.listed_flaws
    ]


def _place(pointer: str, span: Span) -> dict[str, Any]:
    return {
        "field": pointer,
        "line": span.line,
        "column": span.column,
        "end_column": span.end_column,
    }
