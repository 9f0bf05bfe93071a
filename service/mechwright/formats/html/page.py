"""Lays a sheet out as blocks, and fills the template with them."""

import base64
import hashlib
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from mechwright.core.names import one_line
from mechwright.core.numbers import show
from mechwright.core.report import Report
from mechwright.core.sheet import Sheet, Table
from mechwright.formats import wording
from mechwright.formats.html.plots import chart
from mechwright.formats.html.tracks import track_groups

_FOLDER = Path(__file__).parent
_STYLE = (_FOLDER / "sheet.css").read_text(encoding="utf-8")
# A page that shows a sheet in a frame must allow its style, and this allows no other.
STYLE_SOURCE = f"'sha256-{base64.b64encode(hashlib.sha256(_STYLE.encode()).digest()).decode()}'"

# About how many characters fit across one of the page's two columns, and a cell's padding.
_COLUMN_CHARACTERS = 72
_CELL_PADDING = 2
# Longer than this, a cell is prose, which may wrap.
_LONGEST_UNWRAPPED = 28

_TEMPLATES = Environment(
    loader=FileSystemLoader(_FOLDER),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    auto_reload=False,
)
_TEMPLATES.filters |= {"show": show, "line": one_line}


class Grid(NamedTuple):
    table: Table
    to_the_right: list[bool]
    wide: bool


def record_sheet(report: Report) -> str:
    sheet = report.sheet()
    diagrams, tallies = track_groups(sheet)
    return _TEMPLATES.get_template("sheet.html.jinja").render(
        report=report,
        sheet=sheet,
        wording=wording,
        style=_STYLE,
        style_source=STYLE_SOURCE,
        diagrams=diagrams,
        tallies=tallies,
        attacks=_grid(wording.attack_table(sheet)) if sheet.attacks else None,
        grids=list(_grids(sheet)),
        charts=[chart(plot) for plot in sheet.plots if any(plot.series.values())],
    )


def _grids(sheet: Sheet) -> Iterator[Grid]:
    return (_grid(table) for table in sheet.tables if table.rows)


def _grid(table: Table) -> Grid:
    # A heading wraps between its words.
    headings = [max(heading.split() or [""], key=len) for heading in table.columns]
    widths = (max(map(len, cells)) for cells in zip(headings, *table.rows, strict=True))
    width = sum(min(each, _LONGEST_UNWRAPPED) + _CELL_PADDING for each in widths)
    return Grid(table, wording.figure_columns(table), wide=width > _COLUMN_CHARACTERS)
