"""The neutral sheet itself, as JSON, for a client that draws its own."""

from typing import Any

from mechwright.core.evaluation.report import Report
from mechwright.core.output import json_bytes
from mechwright.core.results.sheet import Attack, Cluster, Plot, Table, Track
from mechwright.formats import wording
from mechwright.formats.format import Format, Options

_SIDES = ("left", "top", "width", "height")


def _write(report: Report, options: Options) -> bytes:
    return json_bytes(sheet_data(report))


def sheet_data(report: Report) -> dict[str, Any]:
    sheet = report.sheet()
    return {
        "system": report.loaded.system.id,
        "name": report.name,
        "subtitle": sheet.subtitle,
        "valid": report.valid,
        "figures": [_members(each, "label", "value", "stat") for each in sheet.figures],
        "budgets": [_members(each, "label", "used", "limit") for each in sheet.budgets],
        "attacks": [_attack(attack) for attack in sheet.attacks],
        "tracks": [_track(track) for track in sheet.tracks],
        "tables": [_table(table) for table in sheet.tables],
        "plots": [_plot(plot) for plot in sheet.plots],
        "remarks": sheet.remarks,
        "credit": wording.credit(report),
    }


def _members(item: object, *names: str) -> dict[str, Any]:
    """Each is named, so that a field added to the sheet is not published by accident."""
    return {name: getattr(item, name) for name in names}


def _attack(attack: Attack) -> dict[str, Any]:
    return {
        **_members(attack, "name", "count", "damage"),
        "roll": None if attack.roll is None else wording.formula(attack.roll),
        "to_hit": attack.to_hit.formula,
        **_members(attack, "shots", "location", "range", "notes", "melee"),
        "cluster": attack.cluster and _cluster(attack.cluster),
    }


def _cluster(cluster: Cluster) -> dict[str, Any]:
    results = [{"result": result, "hits": hits} for result, hits in cluster.hits.items()]
    return {"roll": cluster.roll.formula, "results": results, "damage_each": cluster.damage_each}


def _track(track: Track) -> dict[str, Any]:
    marks = sorted(track.marks.items(), reverse=True)
    return {
        **_members(track, "name", "points", "group", "note"),
        "marks": [{"points_left": left, "text": text} for left, text in marks],
        "box": track.box and dict(zip(_SIDES, track.box, strict=True)),
    }


def _table(table: Table) -> dict[str, Any]:
    return _members(table, "title", "columns", "rows", "detail", "note")


def _plot(plot: Plot) -> dict[str, Any]:
    series = [
        {"name": name, "points": [{"x": x, "y": y} for x, y in points]}
        for name, points in plot.series.items()
    ]
    return _members(plot, "title", "x_label", "y_label") | {"series": series}


SHEET = Format(
    "sheet",
    "The sheet as data, for a program that draws its own.",
    "application/json",
    ".sheet.json",
    _write,
)
