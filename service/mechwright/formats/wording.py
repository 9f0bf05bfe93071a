"""What every format says about a report, as plain text. Each escapes it in its own way."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import groupby

from mechwright.core.evaluation.report import Report
from mechwright.core.evaluation.system import System
from mechwright.core.names import one_line
from mechwright.core.numbers import show, span
from mechwright.core.results.findings import Finding
from mechwright.core.results.sheet import Attack, Budget, Cluster, Figure, Sheet, Table, Track

# One waiver can cover hundreds of findings, and its reason is repeated beside each.
_REASON_CHARACTERS = 300
_ADDRESS = re.compile(r":(?=//)|www(?=\.)", re.IGNORECASE)
# It has no width, and parts two characters that would be live together.
JOINER = "\u2060"
TO_HIT = "To hit"
DAMAGE = "Damage"
CLUSTER = "Cluster"
NEEDS = "Target number by range"


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def shortened(text: str, most: int) -> str:
    return text if len(text) <= most else text[: most - 1].rstrip() + "…"


def unlinked(text: str) -> str:
    """`text` on one line, with no address in it that a chat would make a link of."""
    return _ADDRESS.sub(rf"\g<0>{JOINER}", one_line(text).strip())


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
    return credit_of(report.loaded.system)


def credit_of(system: System) -> str:
    return f"{system.credit} {system.notice}"


def finding_label(finding: Finding) -> str:
    severity = finding.rule.severity
    return severity.capitalize() if finding.waiver is None else f"Waived {severity}"


def finding_text(finding: Finding) -> str:
    if finding.waiver is None:
        return finding.message
    return f"{finding.message} Reason: {shortened(finding.waiver, _REASON_CHARACTERS)}"


def brief_findings(report: Report) -> list[tuple[str, str]]:
    """A label and a text for each finding. Where room is short, like notes are told as one."""
    notes = Counter(each.rule for each in report.findings if _is_plain_note(each))
    lines = [
        (finding_label(each), finding_text(each))
        for each in report.findings
        if not _is_plain_note(each) or notes[each.rule] == 1
    ]
    return lines + [(counted(n, "note"), rule.summary) for rule, n in notes.items() if n > 1]


def _is_plain_note(finding: Finding) -> bool:
    return finding.rule.severity == "note" and finding.waiver is None


def headlines(sheet: Sheet) -> list[tuple[str, str]]:
    """A unit's condition, the figures, and what the design spends, each as a label and a value."""
    return [
        *([("Condition", sheet.condition.summary)] if sheet.condition else ()),
        *((figure.label, figure_value(figure)) for figure in sheet.figures),
        *((f"{budget.label} used", _spent(budget)) for budget in sheet.budgets),
    ]


def figure_value(figure: Figure) -> str:
    return figure.value if figure.damaged is None else f"{show(figure.damaged)} of {figure.value}"


def _spent(budget: Budget) -> str:
    return f"{show(budget.used)} of {show(budget.limit)}"


def says_more(attack: Attack) -> bool:
    """Whether the damage in the game's own words tells something that its roll does not."""
    return attack.damage.replace(" ", "") != attack.roll


def hits_by_roll(cluster: Cluster) -> str:
    """Such as: 2–7: 1 hit · 8–12: 2 hits, of 2 damage each."""
    spans = []
    for hits, results in groupby(cluster.hits, cluster.hits.__getitem__):
        rolls = list(results)
        spans.append(f"{span(rolls[0], rolls[-1])}: {counted(hits, 'hit')}")
    return f"{' · '.join(spans)}, of {show(cluster.damage_each)} damage each"


def target_numbers(attack: Attack) -> str:
    """Such as: 1–3: 4+ · 4–6: 6+."""
    return " · ".join(
        f"{span(each.first, each.last)}: {each.target_number}+" for each in attack.ranges
    )


def attack_name(attack: Attack) -> str:
    name = attack.name if attack.count == 1 else f"{attack.count} × {attack.name}"
    return f"{name} ({lost(attack)})" if attack.lost else name


def lost(attack: Attack) -> str:
    return "lost" if attack.lost == attack.count else f"{attack.lost:,} lost"


def shots(attack: Attack) -> str:
    if attack.shots is None:
        return ""
    full = attack.shots * attack.count
    if (left := sum(attack.shots_left or [full])) < full:
        return f"{show(left)} of {show(full)} left"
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
    marks = (f"at {show(mark.points_left)}: {mark.text}" for mark in track.marks)
    return "; ".join(filter(None, (track.note, *marks)))


def tables(sheet: Sheet) -> list[Table]:
    """The attacks, the tracks and the sheet's own tables, all as tables, in reading order."""
    return [
        each for each in (attack_table(sheet), *track_tables(sheet), *sheet.tables) if each.rows
    ]


def attack_table(sheet: Sheet) -> Table:
    rows = [
        {"Attack": attack_name(each), TO_HIT: each.to_hit, DAMAGE: each.damage}
        | attack_details(each)
        for each in sheet.attacks
    ]
    return _table("Attacks", rows)


def track_tables(sheet: Sheet) -> list[Table]:
    return [_table(group, [*map(_track_row, each)]) for group, each in track_groups(sheet).items()]


def track_groups(sheet: Sheet) -> dict[str, list[Track]]:
    groups: dict[str, list[Track]] = {}
    for track in sheet.tracks:
        groups.setdefault(track.group, []).append(track)
    return groups


def _track_row(track: Track) -> dict[str, str]:
    return {"Track": track.name, "Points": points(track), "Notes": track_notes(track)}


def points(track: Track) -> str:
    return f"{show(track.left)} of {show(track.points)}" if track.lost else show(track.points)


def _table(title: str, rows: Sequence[dict[str, str]]) -> Table:
    """A table of the columns that have something in them."""
    columns = [key for key in (rows[0] if rows else ()) if any(row[key] for row in rows)]
    return Table(title, columns, [[row[key] for key in columns] for row in rows])


def figure_columns(table: Table) -> list[bool]:
    """Whether each column holds only figures, which read best aligned to the right."""
    return [
        all(not row[index].replace(" of ", "").strip("0123456789,.+-−$%") for row in table.rows)
        for index in range(len(table.columns))
    ]


def rows_in_words(table: Table) -> list[tuple[str, str]]:
    """For where there are no columns: each row's first cell, and the others with their headings."""
    # A bare number would not say what it counts.
    lead = f"{table.columns[0]} " if table.rows and figure_columns(table)[0] else ""
    return [(lead + row[0], _in_words(table.columns[1:], row[1:])) for row in table.rows]


def _in_words(columns: Sequence[str], cells: Sequence[str]) -> str:
    named = ((key, cell) for key, cell in zip(columns, cells, strict=True) if cell.strip("–"))
    return " · ".join(
        cell if key in ("Notes", "Value") else f"{key}: {cell}" for key, cell in named
    )


def track_in_words(track: Track) -> str:
    notes = track_notes(track)
    return f"{track.name}: {points(track)}" + (f" ({notes})" if notes else "")
