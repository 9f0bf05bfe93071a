"""Markdown with GitHub's tables, for a README or a forum."""

import re
from collections.abc import Iterable, Sequence

from mechwright.core.evaluation.report import Report
from mechwright.core.names import one_line
from mechwright.core.results.sheet import Table
from mechwright.formats import wording
from mechwright.formats.format import Format, Options

# Markup, then the marks by which a bare address or an :emoji: is recognised.
_MARKUP = re.compile(r"[\\`*_\[\]<>&|~#$]|:(?=\S)|(?<=www)\.", re.IGNORECASE)
# What starts a list or a rule, at the start of a line.
_OPENER = re.compile(r"^(\d*)([-+=]|(?<=\d)[.)](?= |$))")


def escape(text: str) -> str:
    """`text` as one line of Markdown that shows just those characters."""
    return _MARKUP.sub(r"\\\g<0>", one_line(text).strip()).replace("@", "&#64;")


def _paragraph(text: str) -> str:
    return _OPENER.sub(r"\1\\\2", escape(text))


def _write(report: Report, options: Options) -> bytes:
    sheet = report.sheet()
    findings = [
        f"**{wording.finding_label(each)}** (`{each.rule.code}`): "
        + escape(wording.finding_text(each))
        for each in report.findings
    ]
    blocks = [
        f"# {escape(report.name)}",
        f"{_paragraph(wording.summary(report, sheet))}. **{wording.verdict(report)}.**",
        _grid(["Stat", "Value"], wording.headlines(sheet), [False, False]),
        *(block for table in wording.tables(sheet) for block in _table(table)),
        *_list("Remarks", [_paragraph(remark) for remark in sheet.remarks]),
        *_list("Findings", findings),
        "## Statblock",
        *map(_paragraph, report.statblock.splitlines()),
        # The credit is ours, and a notice's address must work.
        f"*{wording.credit(report)}*",
    ]
    return ("\n\n".join(filter(None, blocks)) + "\n").encode()


def _table(table: Table) -> list[str]:
    grid = _grid(table.columns, table.rows, wording.figure_columns(table))
    return [f"## {escape(table.title)}", grid, _paragraph(table.note)]


def _grid(columns: Sequence[str], rows: Iterable[Sequence[str]], right: Sequence[bool]) -> str:
    rule = ["---:" if each else "---" for each in right]
    lines = [map(escape, columns), rule, *(map(escape, row) for row in rows)]
    return "\n".join(f"| {' | '.join(cells)} |" for cells in lines)


def _list(title: str, items: Sequence[str]) -> list[str]:
    return [f"## {title}", "\n".join(f"- {item}" for item in items)] if items else []


MARKDOWN = Format(
    "markdown", "The whole sheet, for a README or a wiki.", "text/markdown", ".md", _write
)
