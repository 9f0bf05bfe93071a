"""The columns that an entry's keys make. A key within an object or a list's rows has a dot."""

from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

from mechwright.core.catalogs.entries import TABLE, Entry
from mechwright.core.evaluation.system import System
from mechwright.core.inputs.scalars import Input
from mechwright.core.inputs.shapes import Items, Nested, Shape
from mechwright.core.pointers import Path

_DEEPEST = 4


class Column(NamedTuple):
    path: Path
    field: Input[Any]
    # For a key of a list's items, each of which has a row of the sheet: the path of that list.
    list_path: Path = ()

    @property
    def heading(self) -> str:
        return ".".join(self.path)


_COLUMNS: dict[type[Shape], Mapping[str, Column]] = {}


def columns_of(shape: type[Shape]) -> Mapping[str, Column]:
    if shape not in _COLUMNS:
        _COLUMNS[shape] = {column.heading: column for column in _columns(shape, (), ())}
    return _COLUMNS[shape]


def _columns(shape: type[Shape], outer: Path, list_path: Path) -> Iterator[Column]:
    for name, field in shape.declared.items():
        path = (*outer, field.data_key or name)
        yield Column(path, field, list_path)
        if isinstance(field, Nested) and len(path) < _DEEPEST:
            yield from _columns(field.shape, path, list_path)
        elif isinstance(field, Items) and isinstance(field.inner, Nested) and not list_path:
            yield from _columns(field.inner.shape, path, path)


def table_shapes(system: System) -> Mapping[str, type[Entry]]:
    tables: Any = system.entry.variants[TABLE]
    variants: Mapping[str, type[Entry]] = tables.variants
    return variants


def all_headings(system: System) -> list[str]:
    shapes = [*system.kinds.values(), *table_shapes(system).values()]
    return list(dict.fromkeys(heading for shape in shapes for heading in columns_of(shape)))
