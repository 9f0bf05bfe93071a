"""Finding the headers in a sheet, and the rows that make up each entry."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from itertools import pairwise
from typing import Any

from mechwright.core.catalogs.entries import TABLE
from mechwright.core.evaluation.system import System
from mechwright.core.names import fold, is_slip_for, quoted, spellings
from mechwright.core.problems import Flaw
from mechwright.spreadsheets.cells import UNITS, is_blank, text_of
from mechwright.spreadsheets.columns import all_headings, columns_of, table_shapes
from mechwright.spreadsheets.workbooks import Row, Sheet, cell_name

_UNIT = re.compile(rf"[(\[](?:{UNITS})[)\]]$", re.IGNORECASE)
_LEFT_OUT = "#"
_TOTALS = re.compile(r"(?:sub|grand )?totals?:?|sum:?", re.IGNORECASE)
_FIGURE = re.compile(r"\W{0,3}\d|(?:true|false|yes|no|x)$", re.IGNORECASE)


@dataclass
class Line:
    """A row of a sheet, under its header."""

    sheet: Sheet
    number: int
    # The place in the row of each column that is read.
    header: Mapping[str, int]
    # Those that are not blank, by heading.
    cells: dict[str, Any]

    def place(self, heading: str = "") -> str:
        """The name of a cell, or of the row's first if it has no such column."""
        if heading not in self.header:
            return cell_name(self.sheet, self.number, min(self.header.values()))
        return f"{cell_name(self.sheet, self.number, self.header[heading])} ({heading})"


@dataclass
class Record:
    """The rows of one entry. Those after the first add items to its lists."""

    lines: list[Line]
    # The kind that its sheet's name or a title above it gives.
    kind: str | None


@dataclass
class Finder:
    """The `pointer` of each of its flaws is the name of a cell."""

    system: System
    # The key that a heading of the user's stands for. An empty one leaves that column out.
    renamed: Mapping[str, str]
    flaws: list[Flaw] = field(default_factory=list)
    notices: list[str] = field(default_factory=list)

    def __post_init__(self) -> None:
        self._known = spellings(all_headings(self.system))
        self._renamed = {
            fold(theirs): fold(key) or _LEFT_OUT for theirs, key in self.renamed.items()
        }
        self._kinds = spellings([*self.system.kinds, TABLE])
        shapes = [*self.system.kinds.values(), *table_shapes(self.system).values()]
        columns = (column for shape in shapes for column in columns_of(shape).values())
        self._in_lists = {column.heading for column in columns if column.list_path}

    def is_header(self, row: Row) -> bool:
        keys = {self._known.get(self._spelling(cell)) for cell in row} - {None}
        return len(keys) > 1 and not keys.isdisjoint({"id", "name"})

    def kind_called(self, words: str) -> str | None:
        """Such as slug-thrower for Slug Throwers."""
        return self._kinds.get(fold(words)) or self._kinds.get(fold(words).removesuffix("s"))

    def records_in(self, sheet: Sheet) -> Iterator[Record]:
        """What is above the first header is a title. So is a lone cell just above a later one."""
        numbers = [number for number, row in enumerate(sheet.rows) if not _is_left_out(row)]
        starts = [i for i, number in enumerate(numbers) if self.is_header(sheet.rows[number])]
        for start, end in pairwise([*starts, len(numbers)]):
            body = numbers[start + 1 : end]
            if body and end < len(numbers) and _lone_text(sheet.rows[body[-1]]):
                body.pop()
            title = _lone_text(sheet.rows[numbers[start - 1]]) if start else ""
            kind = self.kind_called(title) or self.kind_called(sheet.name)
            yield from self._records(sheet, self._header(sheet, numbers[start], body), body, kind)
        if sheet.rows and not starts:
            self.notices.append(f"passed over the sheet {sheet.name}, which has no header.")

    def _records(
        self, sheet: Sheet, header: Mapping[str, int], body: list[int], kind: str | None
    ) -> Iterator[Record]:
        record = None
        for number in body:
            row = sheet.rows[number]
            cells = {
                k: row[at] for k, at in header.items() if at < len(row) and not is_blank(row[at])
            }
            line = Line(sheet, number, header, cells)
            if record and self._continues(record, line):
                record.lines.append(line)
            elif _TOTALS.fullmatch(text_of(next(iter(cells.values()), ""))):
                self.notices.append(f"passed over the totals in {line.place()}.")
            elif titled := self.kind_called(_lone_text(row)):
                kind = titled
            elif cells and _lone_text(row):
                detail = f"This row has one cell. Start it with {_LEFT_OUT} if it is only a note."
                self.flaws.append(Flaw("invalid-value", detail, line.place(*cells)))
            elif cells:
                yield (record := Record([line], kind))

    def _spelling(self, cell: Any) -> str:
        words = text_of(cell)[:100]
        return self._renamed.get(fold(words)) or fold(_UNIT.sub("", words))

    def _header(self, sheet: Sheet, number: int, body: list[int]) -> dict[str, int]:
        below: dict[int, list[int]] = {}
        for each in body:
            for at, cell in enumerate(sheet.rows[each]):
                if not is_blank(cell):
                    below.setdefault(at, []).append(each)
        headings = dict.fromkeys(below, "") | dict(enumerate(map(text_of, sheet.rows[number])))
        header: dict[str, int] = {}
        for at, heading in sorted(headings.items()):
            spelling, place = self._spelling(heading), cell_name(sheet, number, at)
            key = self._known.get(spelling)
            if key and header.setdefault(key, at) != at:
                detail = f"{cell_name(sheet, number, header[key])} is the column {key} too."
                self.flaws.append(Flaw("duplicate-key", detail, place))
            elif not key and at in below and not spelling.startswith(_LEFT_OUT):
                self._tell_of_stray(heading, place, [sheet.rows[each][at] for each in below[at]])
        return header

    def _tell_of_stray(self, heading: str, place: str, cells: list[Any]) -> None:
        """A column of remarks is left out. One that may hold a figure must not be lost so."""
        has_figures = any(_FIGURE.match(text_of(cell)) for cell in cells)
        if not heading:
            detail = f"This column has no heading. Head it {_LEFT_OUT} to leave it out."
            self.flaws.append(Flaw("unknown-key", detail, place))
        elif has_figures or any(is_slip_for(heading, key) for key in self._known):
            detail = (
                f"No entry has the key {quoted(heading)}. Read it as a key with --column "
                f"HEADING=KEY, or leave it out with --column HEADING= or a leading {_LEFT_OUT}."
            )
            self.flaws.append(Flaw("unknown-key", detail, place, misspelt=(heading, self._known)))
        else:
            self.notices.append(f"passed over the column {quoted(heading)} in {place}.")

    def _continues(self, record: Record, line: Line) -> bool:
        """Whether a row has items of a list, and otherwise only repeats the entry's first row."""
        first, others = record.lines[0].cells, line.cells.keys() - self._in_lists
        return len(others) < len(line.cells) and all(line.cells[k] == first.get(k) for k in others)


def _lone_text(row: Row) -> str:
    filled = [cell for cell in row if not is_blank(cell)]
    return text_of(filled[0]) if len(filled) == 1 else ""


def _is_left_out(row: Row) -> bool:
    """An empty row, or a note. A header may start with a column that is left out."""
    filled = [text_of(cell) for cell in row if not is_blank(cell)]
    is_note = bool(filled) and text_of(row[0]).startswith(_LEFT_OUT)
    return not filled or (is_note and {"id", "name"}.isdisjoint(map(fold, filled)))
