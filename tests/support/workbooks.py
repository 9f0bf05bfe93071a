"""Workbooks as Excel and LibreOffice save them, from rows by the name of their sheet."""

import io
import zipfile
from xml.sax.saxutils import escape, quoteattr

from xlsxwriter import Workbook

_OASIS = "urn:oasis:names:tc:opendocument:xmlns"
_SPACES = " ".join(f'xmlns:{name}="{_OASIS}:{name}:1.0"' for name in ("office", "table", "text"))


def xlsx(sheets, then=lambda book, sheet: None):
    """`then` may do more to the last sheet."""
    stream = io.BytesIO()
    with Workbook(stream, {"in_memory": True}) as book:
        for name, rows in sheets.items():
            sheet = book.add_worksheet(name)
            for number, row in enumerate(rows):
                sheet.write_row(number, 0, row)
        then(book, sheet)
    return stream.getvalue()


def _ods_cell(value):
    if value in (None, ""):
        return "<table:table-cell/>"
    if not isinstance(value, str):
        about = f'office:value-type="float" office:value="{value}"'
    elif value == "#DIV/0!":
        about = 'office:value-type="string" office:string-value="" calcext:value-type="error"'
    else:
        about = 'office:value-type="string"'
    return f"<table:table-cell {about}><text:p>{escape(str(value))}</text:p></table:table-cell>"


def ods(sheets):
    rest = '<table:table-cell table:number-columns-repeated="1000"/>'
    tables = "".join(
        f"<table:table table:name={quoteattr(name)}>"
        + "".join(
            f"<table:table-row>{''.join(map(_ods_cell, row))}{rest}</table:table-row>"
            for row in rows
        )
        + f'<table:table-row table:number-rows-repeated="1048000">{rest}</table:table-row>'
        + "</table:table>"
        for name, rows in sheets.items()
    )
    body = f"<office:body><office:spreadsheet>{tables}</office:spreadsheet></office:body>"
    stream = io.BytesIO()
    with zipfile.ZipFile(stream, "w") as file:
        file.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        file.writestr("META-INF/manifest.xml", f'<manifest xmlns="{_OASIS}:manifest:1.0"/>')
        file.writestr(
            "content.xml", f"<office:document-content {_SPACES}>{body}</office:document-content>"
        )
    return stream.getvalue()
