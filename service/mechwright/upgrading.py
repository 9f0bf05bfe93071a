"""What another catalog version would change for a design."""

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from mechwright.core.catalogs.catalog import Catalog
from mechwright.core.evaluation.document import Document
from mechwright.core.evaluation.report import Report
from mechwright.core.output import json_bytes
from mechwright.core.pointers import differences
from mechwright.pipeline import ANY_SYSTEM, Settings, evaluate_document


@dataclass(frozen=True)
class Upgrade:
    before: Report
    after: Report

    @property
    def makes_illegal(self) -> bool:
        return self.before.valid and not self.after.valid

    @cached_property
    def changes(self) -> list[dict[str, Any]]:
        return [*self._stat_changes(), *self._finding_changes()]

    def _stat_changes(self) -> Iterator[dict[str, Any]]:
        for change in differences(self.before.stats, self.after.stats):
            # Exact values may differ by less than a report shows.
            if json_bytes(change["before"]) != json_bytes(change["after"]):
                yield {"kind": "stat", **change}

    def _finding_changes(self) -> Iterator[dict[str, Any]]:
        old, new = _findings(self.before), _findings(self.after)
        for key in old | new:
            before, after = old.get(key), new.get(key)
            if before != after:
                yield {"kind": "finding", "path": key[0], "before": before, "after": after}

    def summary(self) -> dict[str, Any]:
        return {"from": _side(self.before), "to": _side(self.after), "changes": self.changes}

    def to_json(self) -> dict[str, Any]:
        return {"design": self.after.loaded.canonical(), **self.summary()}


def upgrade_document(document: Document, settings: Settings, to: Mapping[str, str]) -> Upgrade:
    """Compares a design under its own catalog and under the version that `to` gives its system.

    With no `to` at all, that is the newest. If `to` names only other systems, the design stays.
    Raises Problem if either cannot evaluate it, as when the target lacks one of its parts.
    """
    before = evaluate_document(document, settings)
    current = before.loaded.parts.catalog
    versions = settings.catalogs.versions_of(current.system)
    unasked = current.version if to else _newest_like(current, versions.names)
    target = versions.get(to.get(current.system, to.get(ANY_SYSTEM, unasked)))
    moved = replace(document, data=document.data | {"catalog": target.version})
    return Upgrade(before, evaluate_document(moved, settings))


def _newest_like(current: Catalog, versions: list[str]) -> str:
    """A design on a group's catalog stays with that group: ours would drop its house rules."""
    group = current.version.rpartition("-")[0]
    kin = (version for version in versions if version.rpartition("-")[0] == group)
    return max(kin, key=lambda version: [*map(int, version.rpartition("-")[2].split("."))])


def _findings(report: Report) -> dict[tuple[str, str, int], dict[str, Any]]:
    """The findings, each under a key that pairs it with the same one in another report."""
    seen: Counter[tuple[str, str]] = Counter()
    keyed = {}
    for finding in report.findings:
        place = finding.rule.code, finding.pointer
        seen[place] += 1
        # A better fix in the new catalog is no change to the design's result.
        keyed[(*place, seen[place])] = finding.to_json(fixes=False)
    return keyed


def _side(report: Report) -> dict[str, Any]:
    catalog = report.loaded.parts.catalog
    return {"version": catalog.version, "sha256": catalog.sha256, "valid": report.valid}
