"""Entries → a spreadsheet that `importing` reads back as the same entries."""

from collections.abc import Mapping, Sequence
from typing import Any

from mechwright.core.catalogs.catalog import entry_json
from mechwright.core.catalogs.entries import TABLE, Entry
from mechwright.spreadsheets.cells import written_cell
from mechwright.spreadsheets.columns import Column, columns_of
from mechwright.spreadsheets.workbooks import Row, Sheet, csv_bytes, xlsx_bytes

# These are long, so the figures come before them.
_LAST = ("aliases", "provenance", "unpublished", "source")


def as_csv(entries: Sequence[Entry]) -> bytes:
    return csv_bytes(_block(entries))


def as_xlsx(entries: Sequence[Entry]) -> bytes:
    """A sheet for each kind of part. The tables share the last, each under its own header."""
    parts: dict[str, list[Entry]] = {}
    for entry in entries:
        parts.setdefault(entry.kind, []).append(entry)
    tables = [row for table in parts.pop(TABLE, []) for row in (*_block([table]), ())]
    sheets = [Sheet(kind, _block(each)) for kind, each in parts.items()]
    sheets += [Sheet("tables", tables)] if tables else []
    return xlsx_bytes(sheets, lambda row: list(row[:2]) == ["id", "kind"])


def _block(entries: Sequence[Entry]) -> list[Row]:
    """A header, and the entries' rows. Only the columns that have something in them are there."""
    rows = [row for entry in entries for row in _rows_of(entry)]
    used = {heading for row in rows for heading in row} | {"id", "kind", "name"}
    shapes = dict.fromkeys([Entry, *map(type, entries)])
    known = dict.fromkeys(heading for shape in shapes for heading in columns_of(shape))
    header = [each for each in known if each in used and each not in _LAST]
    header += [each for each in _LAST if each in used]
    return [header, *([row.get(heading, "") for heading in header] for row in rows)]


def _rows_of(entry: Entry) -> list[dict[str, Any]]:
    """One row, or one for each item of its longest list of rows."""
    data = entry_json(entry)
    if not data["aliases"]:
        del data["aliases"]
    rows: list[dict[str, Any]] = [{}]
    _spread(data, "", columns_of(type(entry)), rows, 0)
    return [{"id": entry.id} | row for row in rows]


def _spread(
    data: dict[str, Any],
    prefix: str,
    columns: Mapping[str, Column],
    rows: list[dict[str, Any]],
    number: int,
) -> None:
    for key, value in data.items():
        heading = prefix + key
        items = value if isinstance(value, list) else [value]
        has_columns = items and all(
            isinstance(item, dict) and item and all(f"{heading}.{k}" in columns for k in item)
            for item in items
        )
        if not has_columns:
            rows[number][heading] = written_cell(value)
            continue
        rows += [{} for _ in range(len(items) - len(rows))]
        for offset, item in enumerate(items):
            _spread(item, f"{heading}.", columns, rows, number + offset)
