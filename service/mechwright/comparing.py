"""What differs between two reports: their parts, their headline figures, and all the rest."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import chain
from typing import Any

from mechwright.core.evaluation.report import Report
from mechwright.core.output import json_bytes
from mechwright.core.pointers import Path, differences
from mechwright.core.results.allowance import Allowance

# The stat in which every system lists what a machine is made of.
PARTS = "parts"


@dataclass(frozen=True)
class Comparison:
    before: Report
    after: Report

    @cached_property
    def changes(self) -> list[dict[str, Any]]:
        """Raises Problem once they pass the limit on an answer."""
        changes, allowance = [], Allowance()
        for change in chain(self._stat_changes(), self._finding_changes()):
            allowance.spend(change, "Evaluate each design, with the stats that you need in `only`.")
            changes.append(change)
        return changes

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

    @cached_property
    def parts(self) -> list[dict[str, Any]]:
        """Each part of which the two have different counts."""
        old, new = _parts_in(self.before.stats), _parts_in(self.after.stats)
        return [
            {"name": name, "place": place, "before": old[name, place], "after": new[name, place]}
            for name, place in dict.fromkeys([*old, *new])
            if old[name, place] != new[name, place]
        ]

    @cached_property
    def figures(self) -> list[dict[str, Any]]:
        """Each figure at the head of the sheet that differs, as the sheet prints it."""
        old, new = (
            {figure.label: figure for figure in report.sheet().figures}
            for report in (self.before, self.after)
        )
        every = (
            {
                "label": label,
                "path": figure.stat,
                "before": old[label].value if label in old else None,
                "after": new[label].value if label in new else None,
            }
            for label, figure in (old | new).items()
        )
        return [each for each in every if each["before"] != each["after"]]

    def to_json(self) -> dict[str, Any]:
        sides = {
            key: {"name": report.name, "system": report.loaded.system.id, **_side(report)}
            for key, report in (("from", self.before), ("to", self.after))
        }
        return sides | {"parts": self.parts, "figures": self.figures, "changes": self.changes}


def _parts_in(stats: dict[str, Any], machine: Path = ()) -> Counter[tuple[str, str | None]]:
    """Counts by name and place. A design may hold other machines, each with its own parts."""
    counts: Counter[tuple[str, str | None]] = Counter()
    for key, value in stats.items():
        if isinstance(value, dict):
            counts.update(_parts_in(value, (key,)))
        elif key == PARTS and isinstance(value, list | tuple):
            for part in value:
                place = ", ".join(filter(None, (*machine, part.get("location"))))
                counts[part["name"], place or None] += part["count"]
    return counts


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
