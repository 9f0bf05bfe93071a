"""Any design as an actor of Foundry's Simple World-Building system, whose fields are free."""

import re
from collections.abc import Iterable

from mechwright.core.evaluation.report import Report
from mechwright.core.numbers import Exact, show
from mechwright.core.pointers import follow
from mechwright.core.results.sheet import Attack, Figure, Sheet, Track
from mechwright.formats import foundry, wording
from mechwright.formats.foundry import Actor, Json

# The system gives these a meaning of its own among attributes and in roll data.
_RESERVED = (
    "attr",
    "attributes",
    "groups",
    "items",
    "health",
    "power",
    "biography",
    "key",
    "dtype",
)
_KEY_CHARACTERS = 40


def character(report: Report) -> Actor:
    sheet = report.sheet()
    health, power = _bars(report, sheet)
    attributes = _keyed(_figure(report, figure) for figure in sheet.figures)
    groups: Json = {}
    for label, tracks in wording.track_groups(sheet).items():
        key = _key(f"{label} track", attributes)
        groups[key] = {"key": key, "label": foundry.plain(label), "dtype": "Resource"}
        attributes[key] = _keyed(_track(track) | {"group": key} for track in tracks)
    system = {
        "biography": foundry.sheet_html(report, sheet),
        "health": _full(health),
        "power": _full(power),
        "attributes": attributes,
        "groups": groups,
    }
    bars = ("health", "power" if power else None)
    return Actor("character", system, [_item(attack) for attack in sheet.attacks], bars)


def _bars(report: Report, sheet: Sheet) -> tuple[Exact, Exact]:
    """What the token's two bars count down: the damage that it can take, and power to spend."""
    stats = report.stats
    if report.loaded.system.id == "lamtech":
        return stats["armor_points"] + stats["structure_points"], stats["power"]
    # GURPS heads its sheet with the body's hit points; a combiner's are its first combination's.
    for figure in sheet.figures:
        if figure.stat and figure.stat.endswith((".hp", "body_hp")):
            return follow(stats, figure.stat.split(".")), 0
    return (sheet.tracks[0].points if sheet.tracks else 0), 0


def _full(points: Exact) -> Json:
    return {"value": points, "min": 0, "max": points}


def _attribute(label: str, dtype: str, value: object) -> Json:
    return {"label": foundry.plain(label), "dtype": dtype, "value": value}


def _resource(label: str, points: int) -> Json:
    return _attribute(label, "Resource", points) | _full(points)


def _track(track: Track) -> Json:
    return _resource(track.name, track.points)


def _figure(report: Report, figure: Figure) -> Json:
    """A number, which formulas can read, if the figure shows just its stat and a unit."""
    value = follow(report.stats, figure.stat.split(".")) if figure.stat else None
    if isinstance(value, Exact):
        unit = figure.value.replace(show(value), "", 1).strip("+ ")
        if not re.search(r"\d", unit) and show(value) in figure.value:
            return _attribute(figure.label + (f" ({unit})" if unit else ""), "Number", value)
    return _attribute(figure.label, "String", foundry.plain(figure.value))


def _item(attack: Attack) -> Json:
    attributes = [_attribute(wording.TO_HIT, "Formula", wording.formula(attack.to_hit))]
    if attack.roll is not None:
        attributes.append(_attribute(wording.DAMAGE, "Formula", wording.formula(attack.roll)))
    if cluster := attack.cluster:
        attributes.append(_attribute(wording.CLUSTER, "Formula", wording.formula(cluster.roll)))
    if attack.shots is not None:
        attributes.append(_resource("Shots", attack.shots * attack.count))
    system = {
        "description": foundry.attack_html(attack),
        "quantity": attack.count,
        "weight": 0,
        "attributes": _keyed(attributes),
        "groups": {},
    }
    place = f" ({attack.location})" if attack.location else ""
    name = attack.name.removesuffix(place) + place
    return {"name": foundry.plain(name), "type": "item", "system": system}


def _keyed(attributes: Iterable[Json]) -> Json:
    keyed: Json = {}
    for attribute in attributes:
        keyed[_key(attribute["label"], keyed)] = attribute
    return keyed


def _key(label: str, taken: Json) -> str:
    """A key that a formula can name, as in @walk."""
    key = "_".join(re.findall(r"[a-z0-9]+", label.lower()))[:_KEY_CHARACTERS] or "unnamed"
    key += "_rating" if key in _RESERVED else ""
    while key in taken:
        key += f"_{len(taken) + 1}"
    return key
