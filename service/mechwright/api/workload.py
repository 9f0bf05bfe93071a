"""The bound on a request of many designs. It counts work and not time, so every host agrees.

A unit is what one byte of a document takes to evaluate, which is a few microseconds.
"""

from contextlib import suppress
from typing import Any

from mechwright.core.evaluation.document import vet
from mechwright.core.evaluation.report import Report
from mechwright.core.problems import Problem
from mechwright.naming import open_named
from mechwright.pipeline import Settings, evaluate_document

_PART_UNITS = 64
_ANSWER_BYTES_A_UNIT = 20


class Workload:
    def __init__(self, most: int) -> None:
        self._left = most

    @property
    def is_spent(self) -> bool:
        return self._left < 0

    def report_on(self, design: Any, settings: Settings) -> Report:
        document, settings = open_named(design, settings)
        try:
            report = evaluate_document(document, settings)
        except Problem:
            with suppress(Problem):
                self._left -= vet(document.data)
            raise
        self._left -= _units(report)
        return report

    def count_answer(self, size: int) -> None:
        self._left -= size // _ANSWER_BYTES_A_UNIT


def _units(report: Report) -> int:
    loaded = report.loaded
    # The trial of a fix evaluates the design again.
    tries_fixes = loaded.system.fix_trials and report.wanted.fixes
    trials = sum(bool(each.remedy) for each in report.findings) if tries_fixes else 0
    return (1 + trials) * (loaded.size + _PART_UNITS * loaded.design.part_count())
