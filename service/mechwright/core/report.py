"""The result of evaluating one design."""

from dataclasses import dataclass
from typing import Any

from mechwright.core.envelope import Envelope
from mechwright.core.explanations import explain
from mechwright.core.findings import Finding, is_valid
from mechwright.core.parts import Parts
from mechwright.core.sheet import Sheet
from mechwright.core.system import Design, System
from mechwright.core.worksheet import Worksheet

SERVICE_VERSION = "1.0.0"


@dataclass(frozen=True, slots=True)
class Loaded:
    """A document that has the right shape, with every part found."""

    system: System
    parts: Parts
    envelope: Envelope
    design: Design

    def canonical(self) -> dict[str, Any]:
        """The design with ids for names and its keys in order, pinned to its catalog."""
        outer = self.envelope.to_json()
        first = {"$schema": outer.pop("$schema")} if "$schema" in outer else {}
        pin = {"system": self.system.id, "catalog": self.parts.catalog.version}
        return first | pin | self.design.to_json() | outer | pin


@dataclass(frozen=True, slots=True)
class Report:
    loaded: Loaded
    worksheet: Worksheet
    machine: Any
    findings: list[Finding]
    statblock: str

    @property
    def name(self) -> str:
        return self.loaded.design.name

    @property
    def stats(self) -> dict[str, Any]:
        """The exact values. They are rounded only as they are written out."""
        return self.worksheet.stats

    @property
    def valid(self) -> bool:
        return is_valid(self.findings)

    def sheet(self) -> Sheet:
        return self.loaded.system.sheet(self.machine)

    def to_json(self) -> dict[str, Any]:
        catalog = self.loaded.parts.catalog
        report = {
            "system": catalog.system,
            "name": self.name,
            "catalog": {"version": catalog.version, "sha256": catalog.sha256},
            "service_version": SERVICE_VERSION,
            "valid": self.valid,
            "stats": self.stats,
            "findings": [finding.to_json() for finding in self.findings],
            "statblock": self.statblock,
        }
        if self.worksheet.steps is not None:
            report["explanations"] = explain(self.stats, self.worksheet.steps)
        return report
