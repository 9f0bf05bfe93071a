"""The neutral sheet itself, as JSON, for a client that draws its own."""

from typing import Any

from mechwright.core.evaluation.report import Report
from mechwright.core.output import json_bytes
from mechwright.core.results.model import Model, given, topic
from mechwright.core.results.sheet import Sheet
from mechwright.formats import wording
from mechwright.formats.format import Format, Options


class NamedSheet(Model, schema=""):
    report: Report
    system: str = given()
    name: str = given()
    valid: bool = given()
    credit: str = given(doc="The system's credit and trademark notice.")

    @topic
    def sheet(self) -> Sheet:
        return self.report.sheet()


def sheet_data(report: Report) -> dict[str, Any]:
    about = report.loaded.system.id, report.name, report.valid, wording.credit(report)
    return NamedSheet(report, *about).to_json()


def _write(report: Report, options: Options) -> bytes:
    return json_bytes(sheet_data(report))


SHEET = Format(
    "sheet",
    "The sheet as data, for a program that draws its own.",
    "application/json",
    ".sheet.json",
    _write,
)
