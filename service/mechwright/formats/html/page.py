"""Lays a sheet out as blocks, and fills the template with them."""

import base64
import hashlib
from collections.abc import Sequence
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

from mechwright.core.evaluation.report import Report
from mechwright.core.results.sheet import Sheet, Table
from mechwright.formats import wording
from mechwright.formats.html.plots import chart
from mechwright.formats.html.templates import templates_in
from mechwright.formats.html.tracks import Tally, track_groups

_FOLDER = Path(__file__).parent
_STYLE = (_FOLDER / "sheet.css").read_text(encoding="utf-8")
# A page that shows a sheet in a frame must allow its style, and this allows no other.
STYLE_SOURCE = f"'sha256-{base64.b64encode(hashlib.sha256(_STYLE.encode()).digest()).decode()}'"

# A sheet of more rows is set in smaller type.
_ROOMY_ROWS = 36
# About how many characters fit across one of the page's two columns, and a cell's padding.
_COLUMN_CHARACTERS = 60
_DENSE_COLUMN_CHARACTERS = 84
_CELL_PADDING = 2
# Longer than this, a cell is prose, which may wrap.
_LONGEST_UNWRAPPED = 28
# A longer track would leave a gap in the other column.
_COLUMN_BOXES = 120

_TEMPLATES = templates_in(_FOLDER)


class Grid(NamedTuple):
    table: Table
    to_the_right: list[bool]
    wide: bool
    # Too wide even for the page, unless its words are broken.
    crowded: bool


class TallyGroup(NamedTuple):
    title: str
    tallies: list[Tally]
    wide: bool


Block = Grid | TallyGroup


def record_sheet(report: Report) -> str:
    sheet = report.sheet()
    diagrams, tallies = track_groups(sheet)
    dense = bool(diagrams) or _rows(sheet) > _ROOMY_ROWS
    room = _DENSE_COLUMN_CHARACTERS if dense else _COLUMN_CHARACTERS
    attacks = [_grid(_attacks(sheet), room)] if sheet.attacks else []
    groups = [_tally_group(title, each) for title, each in tallies.items()]
    grids = [_grid(table, room) for table in sheet.tables if table.rows]
    main, detail = ([each for each in grids if each.table.detail is it] for it in (False, True))
    blocks: list[Block] = [*attacks, *groups, *grids]
    if diagrams:
        # Narrow blocks that are kept together leave the fewest gaps, and this must fit one page.
        blocks = _narrow_first([*attacks, *grids, *groups])
    elif dense:
        # What is read in play comes first, then what is crossed off, and then the rest.
        blocks = [*_narrow_first([*attacks, *main]), *groups, *_narrow_first(detail)]
    return _TEMPLATES.get_template("sheet.html.jinja").render(
        report=report,
        sheet=sheet,
        wording=wording,
        style=_STYLE,
        style_source=STYLE_SOURCE,
        dense=dense,
        diagrams=diagrams,
        runs=_runs(blocks),
        charts=[chart(plot) for plot in sheet.plots if any(plot.lines.values())],
        # A statblock of many lines only says again what the tables do.
        statblock=None if diagrams or "\n" in report.statblock else report.statblock,
    )


def _rows(sheet: Sheet) -> int:
    return len(sheet.attacks) + len(sheet.tracks) + sum(len(each.rows) for each in sheet.tables)


def _narrow_first(blocks: Sequence[Block]) -> list[Block]:
    return sorted(blocks, key=lambda block: block.wide)


def _runs(blocks: Sequence[Block]) -> list[tuple[bool, list[Block]]]:
    """The blocks in stretches that take the page's whole width, or flow in its two columns."""
    runs = [(wide, list(run)) for wide, run in groupby(blocks, lambda block: block.wide)]
    return [(wide or len(run) == 1, run) for wide, run in runs]


def _attacks(sheet: Sheet) -> Table:
    table = wording.attack_table(sheet)
    rolls = {attack.to_hit for attack in sheet.attacks}
    if len(rolls) > 1:
        return table
    # One roll for all of them needs no column.
    place = table.columns.index("To hit")
    columns, *rows = ([*row[:place], *row[place + 1 :]] for row in (table.columns, *table.rows))
    return Table(table.title, columns, rows, note=f"Roll {rolls.pop()} to hit.")


def _tally_group(title: str, tallies: list[Tally]) -> TallyGroup:
    longest = max((each.track.points for each in tallies if each.drawn), default=0)
    wide = longest > _COLUMN_BOXES or any(each.staged for each in tallies)
    return TallyGroup(title, tallies, wide)


def _grid(table: Table, room: int) -> Grid:
    # A heading wraps between its words.
    columns = list(zip(map(_longest_word, table.columns), *table.rows, strict=True))
    padding = _CELL_PADDING * len(columns)
    width = sum(min(max(map(len, cells)), _LONGEST_UNWRAPPED) for cells in columns) + padding
    least = sum(len(_longest_word(" ".join(cells))) for cells in columns) + padding
    return Grid(table, wording.figure_columns(table), max(width, least) > room, least > 2 * room)


def _longest_word(text: str) -> str:
    return max(text.split(), key=len, default="")
