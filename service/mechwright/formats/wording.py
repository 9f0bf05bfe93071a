"""What every format says about a report, as plain text. Each escapes it in its own way."""

from collections.abc import Sequence
from itertools import groupby

from mechwright.core.dice import Dice
from mechwright.core.findings import Finding
from mechwright.core.numbers import show
from mechwright.core.report import Report
from mechwright.core.sheet import Attack, Budget, Sheet, Table, Track

# One waiver can cover hundreds of findings, and its reason is repeated beside each.
_REASON_CHARACTERS = 300


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def shortened(text: str, most: int) -> str:
    return text if len(text) <= most else text[: most - 1].rstrip() + "…"


def verdict(report: Report) -> str:
    errors = sum(finding.counts_as_error for finding in report.findings)
    waived = sum(finding.waiver is not None for finding in report.findings)
    words = f"ILLEGAL design: {counted(errors, 'error')}" if errors else "Legal design"
    return f"{words}, with {counted(waived, 'finding')} waived" if waived else words


def origin(report: Report) -> str:
    """The rules and the figures that the design was worked out with."""
    return f"{report.loaded.system.name}, catalog {report.loaded.parts.catalog.version}"


def summary(report: Report, sheet: Sheet) -> str:
    return f"{sheet.subtitle} ({origin(report)})"


def credit(report: Report) -> str:
    return f"{report.loaded.system.credit} {report.loaded.system.notice}"


def finding_label(finding: Finding) -> str:
    severity = finding.rule.severity
    return severity.capitalize() if finding.waiver is None else f"Waived {severity}"


def finding_text(finding: Finding) -> str:
    if finding.waiver is None:
        return finding.message
    return f"{finding.message} Reason: {shortened(finding.waiver, _REASON_CHARACTERS)}"


def headlines(sheet: Sheet) -> list[tuple[str, str]]:
    """The figures, then what the design spends, each as a label and a value."""
    figures = [(figure.label, figure.value) for figure in sheet.figures]
    return figures + [(f"{budget.label} used", _spent(budget)) for budget in sheet.budgets]


def _spent(budget: Budget) -> str:
    return f"{show(budget.used)} of {show(budget.limit)}"


def formula(roll: Dice | int) -> str:
    return roll.formula if isinstance(roll, Dice) else str(roll)


def attack_name(attack: Attack) -> str:
    return attack.name if attack.count == 1 else f"{attack.count} × {attack.name}"


def shots(attack: Attack) -> str:
    if attack.shots is None:
        return ""
    return show(attack.shots) + (" each" if attack.count > 1 else "")


def attack_details(attack: Attack) -> dict[str, str]:
    """All but its name and rolls, by label. A value is empty where it does not apply."""
    return {
        "Shots": shots(attack),
        "Range": attack.range,
        "Location": attack.location,
        "Notes": attack.notes,
    }


def track_notes(track: Track) -> str:
    marks = (f"at {show(left)}: {track.marks[left]}" for left in sorted(track.marks, reverse=True))
    return "; ".join(filter(None, (track.note, *marks)))


def tables(sheet: Sheet) -> list[Table]:
    """The attacks, the tracks and the sheet's own tables, all as tables, in reading order."""
    return [
        each for each in (attack_table(sheet), *track_tables(sheet), *sheet.tables) if each.rows
    ]


def attack_table(sheet: Sheet) -> Table:
    rows = [
        {"Attack": attack_name(each), "To hit": each.to_hit.formula, "Damage": each.damage}
        | attack_details(each)
        for each in sheet.attacks
    ]
    return _table("Attacks", rows)


def track_tables(sheet: Sheet) -> list[Table]:
    groups = list(dict.fromkeys(track.group for track in sheet.tracks))
    in_order = sorted(sheet.tracks, key=lambda track: groups.index(track.group))
    return [
        _table(group, [_track_row(track) for track in tracks])
        for group, tracks in groupby(in_order, lambda track: track.group)
    ]


def _track_row(track: Track) -> dict[str, str]:
    return {"Track": track.name, "Points": show(track.points), "Notes": track_notes(track)}


def _table(title: str, rows: Sequence[dict[str, str]]) -> Table:
    """A table of the columns that have something in them."""
    columns = [key for key in (rows[0] if rows else ()) if any(row[key] for row in rows)]
    return Table(title, columns, [[row[key] for key in columns] for row in rows])


def figure_columns(table: Table) -> list[bool]:
    """Whether each column holds only figures, which read best aligned to the right."""
    return [
        all(not row[index].strip("0123456789,.+-−$%") for row in table.rows)
        for index in range(len(table.columns))
    ]
