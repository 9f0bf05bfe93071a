"""The result of evaluating one design."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, NamedTuple

from mechwright.core import limits
from mechwright.core.catalogs.parts import Parts
from mechwright.core.evaluation.envelope import Envelope
from mechwright.core.evaluation.shorthand import Shorthand
from mechwright.core.evaluation.system import Design, System
from mechwright.core.pointers import Path
from mechwright.core.results.allowance import FEWER_STATS, Allowance
from mechwright.core.results.explanations import explain, refuse_too_many
from mechwright.core.results.findings import Finding, is_valid
from mechwright.core.results.sheet import Sheet
from mechwright.core.results.stat_paths import number_at, select

SERVICE_VERSION = "1.1.0"
# No report is a thousand times its document, so that on a smaller one need not be measured.
_SURELY_FITS = limits.ANSWER_BYTES // 1000


@dataclass(frozen=True, slots=True)
class Loaded:
    """A document that has the right shape, with every part found."""

    system: System
    parts: Parts
    envelope: Envelope
    design: Design
    # Of the document, in bytes.
    size: int
    shorthand: Shorthand | None = None

    def canonical(self) -> dict[str, Any]:
        """The design with ids for names and its keys in order, pinned to its catalog."""
        outer = self.envelope.to_json()
        first = {"$schema": outer.pop("$schema")} if "$schema" in outer else {}
        pin = {"system": self.system.id, "catalog": self.parts.catalog.version}
        return first | pin | self.design.to_json() | outer | pin


class Wanted(NamedTuple):
    """How much of a report is to be worked out."""

    # The paths of the stats to give. Else all of them, and the statblock.
    only: Sequence[Path] | None = None
    explain: bool = False
    fixes: bool = True


@dataclass(frozen=True)
class Report:
    loaded: Loaded
    # The system's own model of the design.
    model: Any
    findings: list[Finding]
    wanted: Wanted
    # The sheet of a unit in play, with its damage on it.
    marked: Sheet | None = None

    @property
    def name(self) -> str:
        return self.loaded.design.name

    @cached_property
    def stats(self) -> dict[str, Any]:
        """The exact values. They are rounded only as they are written out."""
        stats: dict[str, Any] = self.model.to_json()
        return stats

    @property
    def valid(self) -> bool:
        return is_valid(self.findings)

    @property
    def statblock(self) -> str:
        return self.loaded.system.statblock(self.model)

    def sheet(self) -> Sheet:
        if self.marked:
            return self.marked
        sheet = self.loaded.system.sheet(self.model)
        figures = [replace(each, number=number_at(self.model, each.stat)) for each in sheet.figures]
        remarks = [*sheet.remarks, *self.loaded.design.remarks()]
        return replace(sheet, figures=figures, remarks=remarks)

    def header(self) -> dict[str, Any]:
        catalog = self.loaded.parts.catalog
        return {
            "system": catalog.system,
            "name": self.name,
            "catalog": {"version": catalog.version, "sha256": catalog.sha256},
            "service_version": SERVICE_VERSION,
        }

    def to_json(self) -> dict[str, Any]:
        (only, explained, fixes), report = self.wanted, self.header()
        report["valid"] = self.valid
        report["stats"] = self.model.to_json() if only is None else select(self.model, only)
        report["findings"] = [finding.to_json(fixes=fixes) for finding in self.findings]
        if only is None:
            report["statblock"] = self.statblock
        if not explained and self.loaded.size < _SURELY_FITS:
            return report
        allowance = Allowance()
        allowance.spend(report, FEWER_STATS, levels=4)
        if explained:
            refuse_too_many(report["stats"])
            paths = only and [*_selected(report["stats"])]
            report["explanations"] = explain(self.model, paths, allowance)
        return report


def _selected(stats: dict[str, Any]) -> Iterator[Path]:
    """The path of each value and each list in `stats`."""
    for key, value in stats.items():
        inner = _selected(value) if isinstance(value, dict) and value else [()]
        yield from ((key, *path) for path in inner)
