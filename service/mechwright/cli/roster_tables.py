"""A roster as text, Markdown, CSV and JSON."""

import csv
import io
import re
from collections.abc import Callable, Iterator, Sequence
from typing import Any, NamedTuple

from mechwright.cli.printing import counted, inert
from mechwright.cli.reports.text import width_of
from mechwright.core.numbers import decimal_text, show
from mechwright.core.output import json_bytes
from mechwright.formats.markdown import escape
from mechwright.roster import Roster, Row, is_figure, totals
from mechwright.systems import system_by_id

# Where a spreadsheet would start a formula. In some countries it also splits a line at semicolons.
_FORMULA = re.compile(r'(?:^|(?<=;))(?=[\s"]*[=+\-@\uff1d\uff0b\uff0d\uff20])')


class Grid(NamedTuple):
    # The headings, a row for each design, and the totals.
    lines: list[list[str]]
    to_the_right: list[bool]


def _grids(roster: Roster) -> Iterator[Grid]:
    """Each system gets a table of its own, unless the columns or the order were chosen."""
    groups: dict[str, list[Row]] = {}
    for row in roster.rows:
        groups.setdefault(row.system if roster.is_by_system else "", []).append(row)
    for system, rows in groups.items():
        yield _grid(rows, list(system_by_id(system).columns) if system else roster.columns)


def _grid(rows: Sequence[Row], columns: Sequence[str]) -> Grid:
    sums = totals(rows, columns)
    body = [[row.name, *map(row.values.get, columns), row.valid] for row in rows]
    last = [f"Total of {counted(len(rows), 'design')}", *map(sums.get, columns), None]
    lines: list[Sequence[Any]] = [["name", *columns, "legal"], *body, last]
    right = [False, *(column in sums for column in columns), False]
    return Grid([[_cell(value, show) for value in line] for line in lines], right)


def _cell(value: Any, figure: Callable[[Any], str]) -> str:
    if is_figure(value):
        return figure(value)
    if isinstance(value, bool):
        return "yes" if value else "no"
    return "" if value is None else inert(str(value))


def _table(roster: Roster) -> str:
    return "\n".join("".join(_aligned(grid)) for grid in _grids(roster))


def _aligned(grid: Grid) -> Iterator[str]:
    widths = [max(map(width_of, cells)) for cells in zip(*grid.lines, strict=True)]
    headings, *rows, last = grid.lines
    rule = ["-" * width for width in widths]
    for line in (headings, rule, *rows, rule, last):
        gaps = (" " * (width - width_of(cell)) for cell, width in zip(line, widths, strict=True))
        cells = zip(line, gaps, grid.to_the_right, strict=True)
        text = "  ".join(gap + cell if right else cell + gap for cell, gap, right in cells)
        yield text.rstrip() + "\n"


def _markdown(roster: Roster) -> str:
    tables = []
    for grid in _grids(roster):
        headings, *rows = ([*map(escape, line)] for line in grid.lines)
        rule = ["---:" if right else "---" for right in grid.to_the_right]
        tables.append("".join(f"| {' | '.join(line)} |\n" for line in (headings, rule, *rows)))
    return "\n".join(tables)


def _csv(roster: Roster) -> str:
    def cell(value: Any) -> str:
        text = _cell(value, decimal_text)
        return text if is_figure(value) else _FORMULA.sub("'", text)

    columns, stream = roster.columns, io.StringIO()
    lines = [["name", "system", "valid", *columns, "path"]] + [
        [row.name, row.system, row.valid, *map(row.values.get, columns), row.origin["path"]]
        for row in roster.rows
    ]
    csv.writer(stream).writerows([*map(cell, line)] for line in lines)
    # Without a byte-order mark, Excel reads the file in the machine's old code page.
    return "\ufeff" + stream.getvalue()


def _json(roster: Roster) -> str:
    return json_bytes(roster.to_json(), indent=True).decode()


WRITERS = {"table": _table, "csv": _csv, "markdown": _markdown, "json": _json}
