"""CSV, XLSX and ODS files ↔ sheets of cells."""

import csv
import io
import re
import zipfile
import zlib
from collections.abc import Callable, Iterable, Sequence
from decimal import Decimal
from itertools import islice
from typing import Any, NamedTuple

from mechwright.core import limits
from mechwright.core.problems import TOO_LARGE, UNREADABLE, Flaw, Problem, too_large
from mechwright.reading.text import decode

Row = Sequence[Any]

_ZIP, _OLD_EXCEL = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
_SEPARATORS = ",;\t|"
_EXCEL_SEPARATOR_LINE = re.compile(r'\A"?sep=(.)"?\r?\n', re.IGNORECASE)
_ROWS_TO_TRY = 200
# calamine reads an error such as #DIV/0!, or a formula with no saved result, as an empty cell,
# which would pass for a default. These edits to a workbook's XML turn them into text.
_ERRORS_AS_TEXT = {
    rb'(<c [^<>]*t=")e"': rb'\1str"',
    rb'(<c r="\w+")( s="\d+")?><f>[^<]*</f>(<v ?/>|<v></v>)?</c>': rb'\1 t="str"><v>#N/A</v></c>',
    rb' office:value-type=[^<>]{0,99} calcext:value-type="error"': b' office:value-type="string"',
}
# calamine makes room for every cell up to the farthest that has a value.
_FAR_CELL = re.compile(rb'<c r="([A-Z]{3}\d+|[A-Z]+\d{6,})"[^<>/]*>')
# What starts a formula in a spreadsheet. An apostrophe before it keeps it text.
_FORMULA = re.compile(r"'*[=+\-@\uff1d\uff0b\uff0d\uff20]")
_WIDEST_COLUMN = 40


class Sheet(NamedTuple):
    # A CSV file's one sheet has no name.
    name: str
    rows: Sequence[Row]
    separator: str = ""


def cell_name(sheet: Sheet, row: int, column: int) -> str:
    """Such as Weapons!C4. `row` and `column` count from 0."""
    letters = ""
    while column >= 0:
        column, letter = divmod(column, 26)
        letters, column = chr(ord("A") + letter) + letters, column - 1
    return f"{sheet.name}{'!' if sheet.name else ''}{letters}{row + 1}"


def read_sheets(raw: bytes, is_header: Callable[[Row], bool], encoding: str | None) -> list[Sheet]:
    """A file is known by its content. `is_header` tells which separator a CSV file has."""
    if len(raw) > limits.SPREADSHEET_BYTES:
        raise too_large("The spreadsheet", limits.SPREADSHEET_BYTES)
    is_workbook = raw.startswith((_ZIP, _OLD_EXCEL))
    sheets = _workbook(raw) if is_workbook else [_csv(_text(raw, encoding), is_header)]
    if sum(len(row) + 1 for sheet in sheets for row in sheet.rows) > limits.SPREADSHEET_CELLS:
        detail = f"It spans more than {limits.SPREADSHEET_CELLS:,} cells."
        raise Problem(TOO_LARGE, Flaw("too-many", detail))
    return sheets


def _unreadable(detail: str, line: int | None = None) -> Problem:
    return Problem(UNREADABLE, Flaw("unreadable", detail, line=line))


def _text(raw: bytes, encoding: str | None) -> str:
    try:
        return decode(raw.decode(encoding).encode() if encoding else raw)
    except (LookupError, UnicodeError) as error:
        raise _unreadable(f"It cannot be read as {encoding}: {error}.") from None
    except Problem as problem:
        if problem.flaws[0].code != "bad-encoding":
            raise
        detail = 'This is not UTF-8. Save it as "CSV UTF-8", or give --encoding, such as cp1252.'
        raise _unreadable(detail, problem.flaws[0].line) from None


def _csv(text: str, is_header: Callable[[Row], bool]) -> Sheet:
    stated = _EXCEL_SEPARATOR_LINE.match(text)
    text = text[stated.end() :] if stated else text

    def records(separator: str, *, strict: bool = False) -> Any:
        lines = io.StringIO(text, newline="")
        return csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=strict)

    reader = None
    try:
        fitting = (s for s in _SEPARATORS if any(map(is_header, islice(records(s), _ROWS_TO_TRY))))
        separator = stated[1] if stated else next(fitting, ",")
        reader = records(separator, strict=True)
        rows = [[_unguarded(cell) for cell in row] for row in reader]
    except (csv.Error, ValueError) as error:
        detail = f"This is not valid CSV: {error}. A quotation mark may be missing."
        raise _unreadable(detail, reader and reader.line_num) from None
    return Sheet("", rows, separator)


def _unguarded(text: str) -> str:
    return text[1:] if text.startswith("'") and _FORMULA.match(text) else text


def _workbook(raw: bytes) -> list[Sheet]:
    # Imported here because only a workbook needs it.
    from python_calamine import CalamineError, CalamineWorkbook, SheetTypeEnum

    try:
        book = CalamineWorkbook.from_filelike(
            _repacked(raw) if raw.startswith(_ZIP) else io.BytesIO(raw)
        )
        names = [each.name for each in book.sheets_metadata if each.typ == SheetTypeEnum.WorkSheet]
        return [_filled(book.get_sheet_by_name(name)) for name in names]
    except (CalamineError, zipfile.BadZipFile, zlib.error, RuntimeError, EOFError) as error:
        raise _unreadable(f"This is no XLSX or ODS workbook that can be read: {error}.") from None


def _repacked(raw: bytes) -> io.BytesIO:
    packed = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(raw)) as old, zipfile.ZipFile(packed, "w") as new:
        if sum(each.file_size for each in old.infolist()) > limits.WORKBOOK_BYTES:
            raise too_large("The workbook, unpacked,", limits.WORKBOOK_BYTES)
        for name in dict.fromkeys(old.namelist()):
            content = old.read(name)
            if name.endswith(".xml"):
                if far := _FAR_CELL.search(content):
                    raise _unreadable(f"A sheet has a stray value far out, in {far[1].decode()}.")
                for pattern, replacement in _ERRORS_AS_TEXT.items():
                    content = re.sub(pattern, replacement, content)
            new.writestr(name, content)
    packed.seek(0)
    return packed


def _filled(sheet: Any) -> Sheet:
    """A cell that is merged down a column gives its value to each of those rows."""
    rows = sheet.to_python(skip_empty_area=False)
    for (top, left), (bottom, _) in sheet.merged_cell_ranges or ():
        for row in rows[top + 1 : bottom + 1]:
            row[left : left + 1] = rows[top][left : left + 1]
    return Sheet(sheet.name, rows)


def csv_bytes(rows: Iterable[Row]) -> bytes:
    def guarded(cell: Any) -> Any:
        if isinstance(cell, str):
            return f"'{cell}" if _FORMULA.match(cell) else cell
        return str(cell).lower() if isinstance(cell, bool) else cell

    stream = io.StringIO()
    csv.writer(stream).writerows(map(guarded, row) for row in rows)
    # Without a byte-order mark, Excel reads the file in the machine's old code page.
    return stream.getvalue().encode("utf-8-sig")


def xlsx_bytes(sheets: Iterable[Sheet], is_header: Callable[[Row], bool]) -> bytes:
    from xlsxwriter import Workbook

    def exact(cell: Any) -> Any:
        """A spreadsheet's numbers have 15 digits, so a longer one goes as text."""
        too_long = isinstance(cell, Decimal) and Decimal(f"{float(cell):.15g}") != cell
        return str(cell) if too_long else cell

    stream = io.BytesIO()
    options = {"in_memory": True, "strings_to_formulas": False, "strings_to_urls": False}
    with Workbook(stream, options) as book:
        bold = book.add_format({"bold": True})
        for name, rows, _ in sheets:
            page = book.add_worksheet(name)
            page.add_write_handler(
                str, lambda page, *cell: page.write_string(*cell) if cell[2] else 0
            )
            for number, row in enumerate(rows):
                page.write_row(number, 0, [*map(exact, row)], bold if is_header(row) else None)
            page.freeze_panes(1, 1)
            page.autofit(_WIDEST_COLUMN * 7)
    return stream.getvalue()
