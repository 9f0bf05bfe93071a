"""A hit that the table has rolled: where it lands, what DR stops, and what it disables."""

from dataclasses import replace
from itertools import accumulate
from typing import NamedTuple

from mechwright.core import limits
from mechwright.core.inputs.scalars import refusal
from mechwright.core.names import quoted
from mechwright.core.numbers import ratio
from mechwright.core.play.table import Table
from mechwright.systems.gurps.base.armor import Armor
from mechwright.systems.gurps.combining.combiner import Combiner
from mechwright.systems.gurps.combining.revised import RevisedCombination
from mechwright.systems.gurps.document.locations import Place
from mechwright.systems.gurps.document.references import Names
from mechwright.systems.gurps.play.orders import Hit
from mechwright.systems.gurps.play.remains import Joined, joined
from mechwright.systems.gurps.play.unit import Site, Unit

_PERCENT = 100
# A success roll of this or more fails, whatever the score.
_SURE_FAILURE = 17


class Spot(NamedTuple):
    site: Site
    # Which of its copies. None is the first that works.
    copy: int | None = None


class Combined(NamedTuple):
    place: Place
    parts: list[Joined]


def struck(unit: Unit, hits: tuple[Hit, ...], table: Table) -> Unit:
    targets = _targets(unit)
    names, body = Names("location", targets), next(iter(targets.values()))
    for hit in hits:
        at = f"{hit.at}/location"
        target = names.get(hit.location, at) if hit.location else body
        if _is_folded(unit, target):
            detail = f"{quoted(hit.location or '')} is folded away, so it cannot be aimed at."
            raise refusal("barred-attack", detail, at)
        site, copy = _drawn(unit, target, table, at) if isinstance(target, Combined) else target
        if copy is None:
            copy = next((index for index, left in enumerate(unit.hp(site.section)) if left > 0), 0)
        unit = _damaged(unit, site, copy, hit, table)
    return unit


def _targets(unit: Unit) -> dict[str, Spot | Combined]:
    """All that can be named, with the body first. A combination's own need no title."""
    model, sites = unit.anatomy.model, unit.anatomy.sites
    targets: dict[str, Spot | Combined] = {}
    combination = model.combinations[unit.mode] if isinstance(model, Combiner) else None
    if isinstance(combination, RevisedCombination):
        targets |= {each[0].name: Combined(*each) for each in joined(combination.mating)}
    own = [] if isinstance(combination, RevisedCombination | None) else combination.layout.sections
    named = [*(sites[each]._replace(name=each.name) for each in own), *sites.values()]
    for site in named:
        targets.setdefault(site.name, Spot(sites[site.section]))
    for site in named:
        for index in range(site.location.copies):
            targets.setdefault(site.called(index), Spot(sites[site.section], index))
    return targets


def _is_folded(unit: Unit, target: Spot | Combined) -> bool:
    if isinstance(target, Combined):
        return bool(getattr(target.place, "folded", False))
    machine, section = target.site.machine, target.site.section
    return machine is unit.anatomy.model and section.name in machine.modes[unit.mode].folded


def _drawn(unit: Unit, target: Combined, table: Table, at: str) -> Spot:
    """One of what is mated there, by its share of the area. What is destroyed is not there."""
    every = [
        Spot(unit.anatomy.sites[part.mated.section], index)
        for part in target.parts
        for index in part.indexes
    ]
    table.spend(len(every) * 20)
    spots = [it for it in every if not unit.is_destroyed(it.site.section, it.copy or 0)] or every
    if not spots:
        raise refusal("barred-attack", f"Nothing is mated to {quoted(target.place.name)}.", at)
    if len(spots) == 1:
        return spots[0]
    areas = (it.site.location for it in spots)
    sums = list(accumulate(ratio(each.all_sf, each.copies) for each in areas))
    roll = table.roll(1, _PERCENT, f"what is struck in {target.place.name}")
    return next(
        spot for spot, area in zip(spots, sums, strict=True) if roll * sums[-1] <= _PERCENT * area
    )


def _dr(armor: Armor, hit: Hit, where: str, table: Table) -> int:
    face = (armor.faces or {}).get("back" if hit.side == "rear" else hit.side)
    dr = face.dr if face else armor.dr
    if (cover := armor.partial) and hit.kind == "blast":
        dr = replace(cover, full_dr=dr).blast_dr
    elif cover and hit.kind == "shot" and table.d6(f"the armor of {where}") > cover.chance_in_6:
        dr = 0
    return dr // hit.armor_divisor


def _damaged(unit: Unit, site: Site, copy: int, hit: Hit, table: Table) -> Unit:
    section, where, before = site.section, site.called(copy), unit.hp(site.section)[copy]
    stopped = min(hit.damage, _dr(site.location.armor, hit, where, table))
    # A state must be one that can be sent back.
    left = max(before - (hit.damage - stopped), -limits.MAGNITUDE)
    after = unit.with_hp(section, copy, left)
    table.tell(
        *(unit, "damage", "{name}'s {0} takes {damage} past DR of {1}, and has {2} HP left."),
        *(where, stopped, left),
        location=where,
        damage=hit.damage - stopped,
    )
    if unit.is_destroyed(section, copy):
        return after
    if before > 0 >= left:
        table.tell(unit, "disabled", "{name}'s {0} is disabled.", where, location=where)
    if site.is_body and not after.is_destroyed(section):
        after = _after_ht_rolls(after, site, before, table)
    if after.is_destroyed(section, copy):
        table.tell(unit, "destroyed", "{name}'s {0} is destroyed.", where, location=where)
    return after


def _after_ht_rolls(unit: Unit, body: Site, before: int, table: Table) -> Unit:
    """One for each multiple of its hit points below 0 that this hit has reached."""
    was, now = (max(0, -each // body.location.hp) for each in (before, *unit.hp(body.section)))
    needed = min(body.machine.ratings.ht, _SURE_FAILURE - 1)
    for _ in range(now - was):
        roll = table.roll(3, 6, f"the HT of {body.name}")
        sentence = "{name}'s {0} rolls {roll} against HT {target_number}, and {1}."
        table.tell(
            *(unit, "ht", sentence, body.name, "holds" if roll <= needed else "fails"),
            location=body.name,
            target_number=needed,
            roll=roll,
            success=roll <= needed,
        )
        if roll > needed:
            return unit._replace(failed_ht=unit.failed_ht | {body.machine})
    return unit
