"""Plain text, in columns, for a terminal or a forum's code block."""

import re
import textwrap
import unicodedata
from collections.abc import Sequence

from mechwright.core.evaluation.report import Report
from mechwright.core.names import one_line
from mechwright.core.results.sheet import Table
from mechwright.formats import wording
from mechwright.formats.format import Format, Options

_PAGE_WIDTH = 100
# A longer cell pushes its own row along, and not the whole column.
_WIDEST_COLUMN = 44
# A CI runner takes a line that starts like this for a command.
_COMMAND = re.compile(r"^([^\S\n]*):(?=:)", re.MULTILINE)


def _write(report: Report, options: Options) -> bytes:
    sheet = report.sheet()
    findings = [
        f"{wording.finding_label(each)} ({each.rule.code}): {wording.finding_text(each)}"
        for each in report.findings
    ]
    blocks = [
        [one_line(report.name), one_line(wording.summary(report, sheet)), wording.verdict(report)],
        _columns(wording.headlines(sheet), [False, False]),
        *map(_table, wording.tables(sheet)),
        _list("Remarks", sheet.remarks),
        _list("Findings", findings),
        # It stays on one line, to be copied as it is.
        ["Statblock", *(f"  {one_line(line)}" for line in report.statblock.splitlines())],
        _wrapped(wording.credit(report)),
    ]
    text = "\n\n".join("\n".join(block) for block in blocks if block)
    return _COMMAND.sub(r"\1: ", text + "\n").encode()


def _table(table: Table) -> list[str]:
    rows = _columns([table.columns, *table.rows], wording.figure_columns(table))
    return [one_line(table.title), *rows, *_wrapped(table.note, "  ")]


def _list(title: str, items: Sequence[str]) -> list[str]:
    lines = [line for item in items for line in _wrapped(item, "  - ")]
    return [title, *lines] if lines else []


def _wrapped(text: str, lead: str = "") -> list[str]:
    return textwrap.wrap(
        one_line(text),
        _PAGE_WIDTH,
        initial_indent=lead,
        subsequent_indent=" " * len(lead),
        break_on_hyphens=False,
        break_long_words=False,
    )


def _columns(rows: Sequence[Sequence[str]], to_the_right: Sequence[bool]) -> list[str]:
    cells = [[one_line(cell) for cell in row] for row in rows]
    widths = [min(_WIDEST_COLUMN, max(map(_width, each))) for each in zip(*cells, strict=True)]
    return [("  " + "  ".join(map(_padded, row, widths, to_the_right))).rstrip() for row in cells]


def _padded(cell: str, width: int, to_the_right: bool) -> str:
    gap = " " * (width - _width(cell))
    return gap + cell if to_the_right else cell + gap


def _width(text: str) -> int:
    """Its columns in a fixed-width font, where kanji and emoji take two."""
    return len(text) + sum(unicodedata.east_asian_width(each) in "WF" for each in text)


TEXT = Format(
    "text", "The whole sheet in columns, for a forum's code block.", "text/plain", ".txt", _write
)
