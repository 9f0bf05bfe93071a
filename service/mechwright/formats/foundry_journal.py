"""A Foundry VTT journal entry: the whole sheet, with buttons that roll, in any game system."""

from collections.abc import Sequence

from mechwright.core.dice import Dice
from mechwright.core.evaluation.report import Report
from mechwright.core.output import json_bytes
from mechwright.core.results.sheet import Attack, Sheet
from mechwright.formats import foundry, wording
from mechwright.formats.format import Format, Options

_HTML = 1


def _write(report: Report, options: Options) -> bytes:
    sheet = report.sheet()
    page = {
        "name": foundry.plain(report.name),
        "type": "text",
        "title": {"show": True, "level": 1},
        "text": {"format": _HTML, "content": foundry.sheet_html(report, sheet, _attacks(sheet))},
    }
    stats = foundry.stamp(options, None, None)
    entry = foundry.document(report, sheet, "journal", stats, pages=[page], categories=[])
    return json_bytes(entry, indent=True)


def _attacks(sheet: Sheet) -> str:
    table = wording.attack_table(sheet)
    rows = (
        _cells(attack, table.columns, row)
        for attack, row in zip(sheet.attacks, table.rows, strict=True)
    )
    return foundry.grid(table.title, table.columns, rows)


def _cells(attack: Attack, columns: Sequence[str], row: Sequence[str]) -> list[str]:
    cells = {column: foundry.tag("td", text) for column, text in zip(columns, row, strict=True)}
    cells[wording.TO_HIT] = f"<td>{_button(attack.to_hit)}</td>"
    if attack.roll and isinstance(attack.dice, Dice):
        words = f" {foundry.tag('span', attack.damage)}" if wording.says_more(attack) else ""
        cells[wording.DAMAGE] = f"<td>{_button(attack.roll)}{words}</td>"
    elif attack.cluster:
        words = foundry.tag("span", f"cluster roll for {attack.damage}")
        cells[wording.DAMAGE] = f"<td>{_button(attack.cluster.roll)} {words}</td>"
    return list(cells.values())


def _button(roll: str) -> str:
    # Without the /r, Foundry would roll it afresh each time that the page is shown.
    return f"[[/r {roll}]]"


FOUNDRY_JOURNAL = Format(
    "foundry-journal",
    "For any Foundry VTT world. Create a journal entry, right-click it, and Import Data.",
    "application/json",
    ".journal.json",
    _write,
    [foundry.CORE_VERSION],
)
