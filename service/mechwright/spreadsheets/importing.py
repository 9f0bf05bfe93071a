"""A spreadsheet → a catalog's entries, with the sheet and cell of each fault."""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from mechwright.core.catalogs.entries import TABLE, Entry
from mechwright.core.evaluation.system import System
from mechwright.core.inputs.scalars import Choice
from mechwright.core.inputs.shapes import Items, load
from mechwright.core.names import quoted, spellings
from mechwright.core.pointers import keys_of, outwards
from mechwright.core.problems import WRONG_SHAPE, Flaw, Problem
from mechwright.spreadsheets import cells
from mechwright.spreadsheets.columns import Column, columns_of, table_shapes
from mechwright.spreadsheets.records import Finder, Line, Record
from mechwright.spreadsheets.workbooks import read_sheets

_ENTRY_POINTER = re.compile(r"/(?:entries|tables)/\d+")


class Options(NamedTuple):
    """What a sheet may leave unsaid."""

    kind: str | None = None
    decimal_mark: str | None = None
    encoding: str | None = None
    renamed: Mapping[str, str] = {}


class Import:
    """Reads a spreadsheet. The `pointer` of each flaw that it raises is the name of a cell."""

    def __init__(self, raw: bytes, system: System, options: Options) -> None:
        self._system, self._options = system, options
        self._finder = Finder(system, options.renamed)
        self._flaws, self.notices = self._finder.flaws, self._finder.notices
        # For each pointer into `data`: the row that it came from.
        self._lines: dict[str, Line] = {}
        # The pointers whose fault is told already, so that loading must not find them missing.
        self._told: set[str] = set()
        self.data: dict[str, list[Any]] = {"tables": [], "entries": []}

        sheets = read_sheets(raw, self._finder.is_header, options.encoding)
        records = [record for sheet in sheets for record in self._finder.records_in(sheet)]
        if not records and not self._flaws:
            detail = "It has no parts. They go under a header of keys, such as: name, kind, tons."
            raise Problem(WRONG_SHAPE, Flaw("empty", detail))
        shaped = [(record, *typed) for record in records if (typed := self._kind_of(record))]
        marks = cells.decimal_marks(cell for each in shaped for cell in _figures(each[0], each[2]))
        if not marks and sheets[0].separator == ",":
            marks = {
                cells.POINT
            }  # where commas part the cells, a comma in a number is rarely decimal
        self._mark = options.decimal_mark or (marks.pop() if len(marks) == 1 else None)
        for record, kind, shape in shaped:
            self._add(record, kind, shape)

    def loaded(self, loading: Callable[[dict[str, Any]], Any]) -> Any:
        """What `loading` makes of the data. Its flaws are raised together with the sheet's own."""
        try:
            result = loading(self.data)
        except Problem as problem:
            own = bool(self._flaws)
            new = [f for f in problem.flaws if self._told.isdisjoint(outwards(f.pointer))]
            # What the whole catalog lacks may be only what the faults above have cost it.
            new = [f for f in new if not own or _ENTRY_POINTER.match(f.pointer)]
            raise Problem(WRONG_SHAPE, *self._flaws, *map(self._placed, new)) from None
        if self._flaws:
            raise Problem(WRONG_SHAPE, *self._flaws)
        return result

    def _kind_of(self, record: Record) -> tuple[str, type[Entry]] | None:
        line, kinds, tables = record.lines[0], self._system.kinds, table_shapes(self._system)
        given = cells.text_of(line.cells.get("kind", "")) or record.kind or self._options.kind
        if not given:
            detail = 'It needs a kind. Give a "kind" column, name its sheet for one, or use --kind.'
            self._flaws.append(Flaw("missing-key", detail, line.place("kind")))
            return None
        heading = "kind"
        try:
            kind = load(Choice([*kinds, TABLE]), self._finder.kind_called(given) or given)
            heading = "id"
            return kind, tables[load(Choice(tables), _id_of(line))] if kind == TABLE else kinds[
                kind
            ]
        except Problem as problem:
            self._flaws.append(replace(problem.flaws[0], pointer=line.place(heading)))
            return None

    def _add(self, record: Record, kind: str, shape: type[Entry]) -> None:
        key, first = "tables" if kind == TABLE else "entries", record.lines[0]
        at, columns = f"/{key}/{len(self.data[key])}", columns_of(shape)
        entry: dict[str, Any] = {"id": _id_of(first)}
        self._lines[at] = first
        for line in record.lines:
            # Where this row's item of each list stands.
            items: dict[Sequence[str], int] = {}
            for heading, cell in line.cells.items():
                column = columns.get(heading)
                if column is None:
                    self._refuse_stray(line, heading, kind, columns)
                elif heading != "kind" and (line is first or column.list_path):
                    self._set(entry, at, line, column, cell, items)
        self.data[key].append(entry | {"kind": kind})

    def _refuse_stray(self, line: Line, heading: str, kind: str, columns: Iterable[str]) -> None:
        # In a sheet of several kinds, a zero often fills the columns that are for the others.
        if cells.text_of(line.cells[heading]).lower() not in ("0", "false"):
            detail = f"An entry of the kind {kind} has no {quoted(heading)}."
            misspelt = heading, spellings(columns)
            self._flaws.append(Flaw("unknown-key", detail, line.place(heading), misspelt=misspelt))

    def _set(
        self,
        entry: dict[str, Any],
        at: str,
        line: Line,
        column: Column,
        cell: Any,
        items: dict[Sequence[str], int],
    ) -> None:
        parent: Any = entry
        for depth, key in enumerate(column.path[:-1], 1):
            outer, at = column.path[:depth], f"{at}/{key}"
            if ".".join(outer) in line.cells or not isinstance(parent.get(key, {}), dict | list):
                detail = f"{'.'.join(outer)} is given whole, so this cannot be given too."
                self._flaws.append(Flaw("duplicate-key", detail, line.place(column.heading)))
                return
            parent = parent.setdefault(key, [] if outer == column.list_path else {})
            if outer == column.list_path:
                if outer not in items:
                    items[outer] = len(parent)
                    parent.append({})
                parent, at = parent[items[outer]], f"{at}/{items[outer]}"
                self._lines[at] = line
        try:
            parent[column.path[-1]] = cells.read_cell(cell, column.field, self._mark)
        except cells.CellError as error:
            self._told.add(f"{at}/{column.path[-1]}")
            self._flaws.append(Flaw("invalid-value", str(error), line.place(column.heading)))

    def _placed(self, flaw: Flaw) -> Flaw:
        detail = _ENTRY_POINTER.sub(lambda found: self._place(found[0]), flaw.detail)
        return replace(flaw, detail=detail, pointer=self._place(flaw.pointer))

    def _place(self, pointer: str) -> str:
        line = next((self._lines[each] for each in outwards(pointer) if each in self._lines), None)
        if line is None:
            return ""
        keys = [key for key in keys_of(pointer)[2:] if not key.isdigit()]
        headings = (".".join(keys[:count]) for count in range(len(keys), 0, -1))
        return line.place(next((each for each in headings if each in line.header), ""))


def _id_of(line: Line) -> str:
    """As it is given, or else made from the name."""
    if "id" in line.cells:
        return cells.text_of(line.cells["id"])
    return "-".join(re.findall(r"[^\W_]+", cells.text_of(line.cells.get("name", "")).lower()))


def _figures(record: Record, shape: type[Entry]) -> Iterable[Any]:
    columns = columns_of(shape)
    for line in record.lines:
        for heading, cell in line.cells.items():
            field = columns[heading].field if heading in columns else None
            if field and not cells.takes_words(field) and not isinstance(field, Items):
                yield cell
