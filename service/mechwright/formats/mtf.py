"""MegaMek's unit file. The system that has such a file writes it."""

from mechwright.core.evaluation.report import Report
from mechwright.core.problems import WRONG_SHAPE, Flaw, Problem
from mechwright.formats.format import Format, Options


def _write(report: Report, options: Options) -> bytes:
    system = report.loaded.system
    if "mtf" not in system.exports:
        detail = f"MegaMek cannot hold a {system.name} design."
        raise Problem(WRONG_SHAPE, Flaw("not-exportable", detail, "/system"))
    return system.exports["mtf"](report.model)


MTF = Format(
    "mtf",
    "A LAMtech mech as a MegaMek unit file, to be played there by the classic rules.",
    "text/x-mtf",
    ".mtf",
    _write,
    systems=["lamtech"],
)
