"""The bound on a request of many designs. It counts work and not time, so every host agrees.

A unit is the most that one byte of a document takes to evaluate, which is about a microsecond.
"""

from contextlib import suppress
from typing import Any

from mechwright.core.evaluation.document import vet
from mechwright.core.evaluation.report import Report
from mechwright.core.problems import Problem
from mechwright.naming import open_named
from mechwright.pipeline import Settings, evaluate_document

_PART_UNITS = 256
_ANSWER_BYTES_A_UNIT = 8
# For all the trials of fixes that a system allows one design.
_TRIALS_UNITS = 50_000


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
    loaded, parts = report.loaded, report.loaded.design.part_count()
    # The best volley of many weapons takes more than their sum.
    units = loaded.size + parts * (_PART_UNITS + parts // 4)
    fixes = sum(bool(each.remedy) for each in report.findings) if report.wanted.fixes else 0
    if fixes and loaded.system.fix_trials and (most := loaded.system.fix_trials(report.model)):
        units += _TRIALS_UNITS * min(fixes, most) // most
    return units
