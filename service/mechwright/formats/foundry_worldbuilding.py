"""Any design as an actor of Foundry's Simple World-Building system, whose fields are free."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from itertools import count

from mechwright.core.evaluation.report import Report
from mechwright.core.numbers import show
from mechwright.core.results.sheet import Attack, Bar, Figure, Sheet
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
_NO_BAR = Bar("", 0, ())


def character(report: Report, sheet: Sheet) -> Actor:
    health, power, *_ = (*sheet.bars, _NO_BAR, _NO_BAR)
    attributes = _keyed(map(_figure, sheet.figures))
    groups: Json = {}
    for name, label, members in _groups(sheet):
        key = _key(name, attributes)
        groups[key] = {"key": key, "label": foundry.plain(label), "dtype": "Number"}
        attributes[key] = {at: each | {"group": key} for at, each in members.items()}
    system = {
        "biography": foundry.sheet_html(report, sheet),
        "health": foundry.gauge(health),
        "power": foundry.gauge(power),
        "attributes": attributes,
        "groups": groups,
    }
    items = list(map(_item, sheet.attacks, _item_names(sheet.attacks)))
    bars = ("health", "power" if power.points else None)
    return Actor("character", system, items, bars, ("biography", "health", "power", "attributes"))


def _groups(sheet: Sheet) -> Iterator[tuple[str, str, Json]]:
    for label, tracks in wording.track_groups(sheet).items():
        counters = _keyed(_counter(each.name, each.points, each.left) for each in tracks)
        yield f"{label} track", label, counters
    for mode in sheet.modes if len(sheet.modes) > 1 else ():
        figures = (
            _attribute(name.replace("_", " ").capitalize(), "Number", number)
            for name, number in mode.figures.items()
        )
        yield f"{mode.name} mode", mode.name, _keyed(figures)


def _attribute(label: str, dtype: str, value: object) -> Json:
    return {"label": foundry.plain(label), "dtype": dtype, "value": value}


def _counter(label: str, points: int, left: int) -> Json:
    # Not a Resource: for one of those the system calls Math.clamped, which Foundry 14 lacks.
    return _attribute(label, "Number", left) | {"min": 0, "max": points}


def _figure(figure: Figure) -> Json:
    """A number, which formulas can read, if the figure shows just its stat and a unit."""
    if figure.number is not None and show(figure.number) in figure.value:
        unit = figure.value.replace(show(figure.number), "", 1).strip("+ ")
        if not re.search(r"\d", unit):
            now = figure.number if figure.damaged is None else figure.damaged
            return _attribute(figure.label + (f" ({unit})" if unit else ""), "Number", now)
    return _attribute(figure.label, "String", foundry.plain(wording.figure_value(figure)))


def _item_names(attacks: Iterable[Attack]) -> Iterator[str]:
    """The system finds an item's rolls by the slug of its name, so no two may share one."""
    numbers: dict[str, Iterator[int]] = {}
    for attack in attacks:
        place = f" ({attack.location})" if attack.location else ""
        name = plain = attack.name.removesuffix(place) + place
        while _slug(name) in numbers:
            name = f"{plain} #{next(numbers[_slug(plain)])}"
        numbers[_slug(name)] = count(2)
        yield name


def _slug(name: str) -> str:
    return re.sub("[^a-z0-9]", "", unicodedata.normalize("NFKD", name).lower())


def _item(attack: Attack, name: str) -> Json:
    attributes = [_attribute(wording.TO_HIT, "Formula", attack.to_hit)]
    if attack.roll:
        attributes.append(_attribute(wording.DAMAGE, "Formula", attack.roll))
    if attack.cluster:
        attributes.append(_attribute(wording.CLUSTER, "Formula", attack.cluster.roll))
    if attack.shots is not None:
        full = attack.shots * attack.count
        attributes.append(_counter("Shots", full, sum(attack.shots_left or [full])))
    if attack.ranges:
        attributes.append(_attribute("Range", "Number", attack.ranges[-1].last))
    if attack.power:
        attributes.append(_attribute("Power to fire", "Number", attack.power))
    system = {
        "quantity": attack.count - attack.lost,
        "weight": 0,
        "attributes": _keyed(attributes),
        "groups": {},
    }
    return foundry.item(attack, name, "item", system)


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
