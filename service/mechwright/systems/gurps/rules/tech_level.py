"""Parts that are ahead of their time, and what to use instead."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import NamedTuple

from mechwright.core.catalogs.entries import Entry
from mechwright.core.names import listed, one_line
from mechwright.core.output import plain
from mechwright.core.results.findings import Fault, Fix, RuleSet, replacing
from mechwright.systems.gurps import sources
from mechwright.systems.gurps.base.lines import TieredLine
from mechwright.systems.gurps.catalog.entries import SurfaceFeature, Tiered
from mechwright.systems.gurps.catalog.gear import Gear
from mechwright.systems.gurps.machine import Machine

rules = RuleSet[Machine](sources.SYSTEM_ID)

_CHOICES_SHOWN = 4


class _Early(NamedTuple):
    """Something that the design asks for before its first TL."""

    at: str
    name: str
    tl: int
    # The part, if another of its kind can stand in its place.
    entry: Entry | None = None


class _Sort(NamedTuple):
    """Parts of one sort can stand in for each other."""

    kind: str
    group: str | None


def _early_options(machine: Machine) -> Iterator[_Early]:
    if system := machine.system:
        at, suits = machine.design.at, system.rules
        yield _Early(f"{at}/tl", suits.name, suits.tl)
        if system.design.lightweight and suits.lightweight_rows:
            yield _Early(f"{at}/lightweight", "A lightweight system", suits.lightweight_rows[0].tl)
        if system.design.adjustable:
            yield _Early(f"{at}/adjustable", "An adjustable system", suits.adjustable_tl)


def _early(machine: Machine) -> Iterator[_Early]:
    yield from (each for each in _early_options(machine) if each.tl > machine.tl)
    for line in machine.parts:
        if isinstance(line, TieredLine) and (entry := line.entry).tl > machine.tl:
            named = entry.kind not in ("drivetrain", "arm-motor", "table")
            yield _Early(line.at, entry.name, entry.tl, entry if named else None)
    for fitting in machine.components.fittings:
        if isinstance(gear := fitting.spec.entry, Gear) and gear.tl > machine.tl:
            yield _Early(fitting.spec.at, gear.name, gear.tl, gear)
    for feature in machine.layout.traits.features:
        if feature.tl > machine.tl:
            yield _Early(machine.design.feature_at(feature), feature.name, feature.tl)


@rules.error("above-tl", sources.COMPONENTS)
def above_tl(machine: Machine) -> Iterator[Fault]:
    """A part or option does not exist at the design's TL. It is figured as at its first TL."""
    choices: dict[_Sort, Sequence[Entry]] = {}
    for at, name, tl, entry in dict.fromkeys(_early(machine)):
        message = f"{one_line(name)} needs TL{tl}; the design is TL{machine.tl}."
        if entry and _sort_of(entry) not in choices:
            choices[_sort_of(entry)] = _available(machine, _sort_of(entry))
        if others := entry and choices[_sort_of(entry)]:
            message += f" It could have {listed(one_line(each.id) for each in others)}."
        yield Fault(message, at, partial(_using, machine, others[0], at) if others else None)


def _sort_of(entry: Entry) -> _Sort:
    return _Sort(entry.kind, entry.group if isinstance(entry, SurfaceFeature) else None)


def _available(machine: Machine, sort: _Sort) -> Sequence[Entry]:
    """Those of a sort that the design's TL has, the newest first."""
    entries = machine.book.parts.entries.values()
    alike = [each for each in entries if _sort_of(each) == sort and isinstance(each, Tiered | Gear)]
    newest_first = sorted(alike, key=lambda each: -each.tl)
    return [each for each in newest_first if each.tl <= machine.tl][:_CHOICES_SHOWN]


def _using(machine: Machine, entry: Entry, at: str) -> Fix:
    listed_there = (each for fitting in machine.components.fittings for each in fitting.listed)
    component = next((each for each in listed_there if each.at == at), None)
    value = plain(component.to_json()) | {"id": entry.id} if component else entry.id
    return Fix(f"Use {one_line(entry.name)}.", [replacing(at, value)])
