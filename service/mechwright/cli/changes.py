"""A comparison in words: parts, then the figures that a player cares about, then the rest."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import takewhile
from typing import Any

from mechwright.cli.printing import change_line, counted, inert, shown
from mechwright.comparing import PARTS, Comparison
from mechwright.core.results.findings import Finding

Change = dict[str, Any]

# One item that is put into a list moves all those after it, which says nothing to a reader.
_MOST_OF_A_LIST = 8


def main_lines(comparison: Comparison) -> list[str]:
    before, after = comparison.before, comparison.after
    lines = [_part_line(each) for each in sorted(comparison.parts, key=_is_gained)]
    lines += [change_line(each | {"path": each["label"]}) for each in comparison.figures]
    old, new = (report.loaded.parts.catalog.version for report in (before, after))
    if old != new:
        lines.append(f"Catalog: {old} -> {new}")
    if before.valid != after.valid:
        lines.append(f"It becomes {'legal' if after.valid else 'illegal'}.")
    return lines + _finding_lines(comparison, ("error", "warning"))


def other_lines(comparison: Comparison, *, whole: bool = False) -> list[str]:
    """Unless they are wanted `whole`, many changes in one list are only counted."""
    told = {figure["path"] for figure in comparison.figures}
    lists: dict[str, list[Change]] = {}
    for change in comparison.changes:
        if change["kind"] == "stat" and change["path"] not in told:
            keys = takewhile(lambda key: not key.isdigit(), change["path"].split("."))
            lists.setdefault(".".join(keys), []).append(change)
    lines: list[str] = []
    for path, changes in lists.items():
        if whole or len(changes) <= _MOST_OF_A_LIST:
            lines += map(change_line, changes)
        elif path.rpartition(".")[2] != PARTS or not comparison.parts:
            lines.append(f"{inert(path)}: {counted(len(changes), 'value')} differ")
    return lines + _finding_lines(comparison, ("note",))


def change_lines(change: Change) -> Iterator[str]:
    """One of a comparison's `changes`."""
    if change["kind"] == "stat":
        yield change_line(change)
        return
    for side, sign in (("before", "-"), ("after", "+")):
        if change[side]:
            yield f"{sign} {_finding_text(change[side])}"


def _is_gained(part: Change) -> bool:
    return bool(part["after"] > part["before"])


def _part_line(part: Change) -> str:
    sign, count = "+" if _is_gained(part) else "-", abs(part["after"] - part["before"])
    place = f" ({part['place']})" if part["place"] else ""
    return f"{sign} {shown(count)} {inert(part['name'] + place)}"


def _finding_lines(comparison: Comparison, severities: Sequence[str]) -> list[str]:
    """By their words, so that one which only moved with its part is not told."""

    def worded(findings: Sequence[Finding]) -> Counter[str]:
        chosen = (each for each in findings if each.rule.severity in severities)
        return Counter(_finding_text(each.to_json(fixes=False)) for each in chosen)

    old, new = worded(comparison.before.findings), worded(comparison.after.findings)
    return [f"- {text}" for text in old - new] + [f"+ {text}" for text in new - old]


def _finding_text(finding: Change) -> str:
    severity = f"waived {finding['severity']}" if "waived" in finding else finding["severity"]
    return f"{severity} {finding['code']}: {inert(finding['message'])}"
