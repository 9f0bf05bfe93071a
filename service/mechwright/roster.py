"""A table of chosen stats over many designs. It works out no stat that it does not show."""

from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any

from mechwright.core import limits
from mechwright.core.evaluation.report import Report
from mechwright.core.numbers import Exact, Fraction, reported, total
from mechwright.core.pointers import leaves
from mechwright.core.problems import WRONG_SHAPE, Flaw, Problem
from mechwright.core.results.stat_paths import single_at, stat_at
from mechwright.pipeline import stat_paths

# What every row has, beside its stats.
OWN_KEYS = ("name", "system", "valid")


@dataclass(frozen=True, slots=True)
class Row:
    name: str
    system: str
    valid: bool
    # By stat path. A stat that the design lacks is left out.
    values: Mapping[str, Any]
    # What its maker knows it by, such as its file's `path`.
    origin: Mapping[str, Any]
    # The value of each key of the sort, which need be no column.
    ranks: Mapping[str, Any] = field(repr=False)

    def to_json(self) -> dict[str, Any]:
        own = {key: getattr(self, key) for key in OWN_KEYS}
        return {**self.origin, **own, "values": self.values}


def is_figure(value: object) -> bool:
    return type(value) in (int, Fraction)


def read_columns(names: Iterable[str]) -> list[str] | None:
    """Stat paths, alone or with commas. With none at all, each system has its own."""
    typed = [each.strip() for name in names for each in name.split(",") if each.strip()]
    paths = stat_paths(each for each in typed if each not in OWN_KEYS)
    return [".".join(path) for path in paths] if typed else None


def read_sort(names: Iterable[str]) -> dict[str, bool]:
    """Each key, and whether it has a minus, which puts the largest first."""
    typed = [each.strip() for name in names for each in name.split(",") if each.strip()]
    keys = {each.lstrip("+-"): each.startswith("-") for each in typed}
    stat_paths(key for key in keys if key not in OWN_KEYS)
    return keys


class Roster:
    def __init__(self, columns: Sequence[str] | None, sort: Mapping[str, bool]) -> None:
        self._asked = columns
        self.is_by_system = columns is None and not sort
        self._sort = sort
        self._rows: list[Row] = []
        # The columns that each stat gave: a group, such as armor_class, gives one for each member.
        self._columns: dict[str, dict[str, None]] = {path: {} for path in columns or ()}

    def add(self, report: Report, **origin: Any) -> Row:
        system, values = report.loaded.system, dict[str, Any]()
        for path in system.columns if self._asked is None else self._asked:
            found = _values_at(report, path)
            self._columns.setdefault(path, {}).update(dict.fromkeys(found))
            values |= found
        if sum(map(len, self._columns.values())) > limits.ROSTER_COLUMNS:
            detail = f"These stats make more than {limits.ROSTER_COLUMNS} columns. Name fewer."
            raise Problem(WRONG_SHAPE, Flaw("too-many", detail, "/columns"))
        own = {"name": report.name, "system": system.id, "valid": report.valid}
        ranks = {key: own.get(key, _single_value(report, key)) for key in self._sort}
        self._rows.append(Row(report.name, system.id, report.valid, values, origin, ranks))
        return self._rows[-1]

    @property
    def columns(self) -> list[str]:
        every = (each for path, found in self._columns.items() for each in found or [path])
        return list(dict.fromkeys(every))

    @property
    def rows(self) -> list[Row]:
        """In the order of the sort, and else as they were added. A missing value comes last."""
        rows = self._rows
        for key, descending in reversed(list(self._sort.items())):
            ranked = [row for row in rows if row.ranks[key] is not None]
            ranked.sort(key=lambda row: _rank(row.ranks[key]), reverse=descending)
            rows = ranked + [row for row in rows if row.ranks[key] is None]
        return rows

    def to_json(self) -> dict[str, Any]:
        rows, columns = self.rows, self.columns
        return {
            "columns": columns,
            "rows": [row.to_json() for row in rows],
            "totals": totals(rows, columns),
        }


def totals(rows: Sequence[Row], columns: Iterable[str]) -> dict[str, Exact | None]:
    """The sum of each column of figures. It is None if one is unknown, or if systems are mixed."""
    sums: dict[str, Exact | None] = {}
    for column in columns:
        systems = {row.system for row in rows if column in row.values}
        values: list[Any] = [row.values.get(column) for row in rows if row.system in systems]
        if any(map(is_figure, values)):
            # One game's cost is in another coin than the next one's.
            adds_up = all(map(is_figure, values)) and len(systems) == 1
            sums[column] = total(map(reported, values)) if adds_up else None
    return sums


def _values_at(report: Report, path: str) -> dict[str, Any]:
    with suppress(LookupError):
        found = leaves(stat_at(report.model, path), (path,))
        return {".".join(keys): it for keys, it in found if not isinstance(it, list | tuple | dict)}
    return {}


def _single_value(report: Report, path: str) -> Any:
    with suppress(LookupError):
        if not isinstance(value := single_at(report.model, path), list | dict):
            return value
    return None


def _rank(value: Any) -> tuple[bool, Any]:
    return (True, value.casefold()) if isinstance(value, str) else (False, value)
