"""What play puts on a sheet: target numbers and hit locations, and the parts that are lost."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby

from mechwright.core.names import listed
from mechwright.core.numbers import span
from mechwright.core.results.sheet import Attack, Band, Sheet, Table
from mechwright.systems.lamtech.catalog.entries import Weapon
from mechwright.systems.lamtech.catalog.play import BySide
from mechwright.systems.lamtech.catalog.tables import TWO_DICE
from mechwright.systems.lamtech.mech import Mech
from mechwright.systems.lamtech.play.damage import CENTER_LEG_ROLLS
from mechwright.systems.lamtech.play.keeping import slots_hit
from mechwright.systems.lamtech.play.machine import Machine, Piece
from mechwright.systems.lamtech.play.orders import Settings, Volley
from mechwright.systems.lamtech.play.physical import blows
from mechwright.systems.lamtech.play.plan import Round
from mechwright.systems.lamtech.play.shots import Shot, aim, situation
from mechwright.systems.lamtech.play.unit import Unit

_TARGET_NUMBERS = "Target numbers"
_HIT_LOCATIONS = "Hit locations"
_CRITICALS = "Critical slots"
_HIT = "✕ "
# Each hex within a minimum range is a column. A homebrew weapon past this gets no row.
_LONGEST_MINIMUM = 12


def undamaged(sheet: Sheet, mech: Mech) -> Sheet:
    return in_play(sheet, Unit.fresh(Machine(mech, Settings(), None), "unit"))


def in_play(sheet: Sheet, unit: Unit) -> Sheet:
    """`sheet` is the design's, and may have been through here already."""
    gunsight = _Gunsight(unit)
    attacks = [*_attacks(sheet.attacks, gunsight)]
    tables = [
        _with_hits(each, unit) if each.title == _CRITICALS else each
        for each in sheet.tables
        if each.title not in (_TARGET_NUMBERS, _HIT_LOCATIONS)
    ]
    ours = [_target_numbers(attacks, gunsight), _hit_locations(unit.machine)]
    last = next((at for at, each in enumerate(tables) if each.title == _CRITICALS), len(tables))
    tables[last:last] = [each for each in ours if each.rows]
    return replace(sheet, attacks=attacks, tables=tables, remarks=[*_hits(unit), *sheet.remarks])


class _Gunsight:
    """A mech's target numbers, as `odds` gives them against a plain mech if both stand still."""

    def __init__(self, unit: Unit) -> None:
        self.unit, self.target = unit, Unit.fresh(unit.machine, "target")
        self.target.give_orders(Round(gear_off=True))
        self.to_fire, self.to_strike = (
            sum(value for _, value in situation(unit, self.target, Volley(), physical=physical))
            for physical in (False, True)
        )
        self.blows = [blow.shot for blow in blows(unit) if not blow.barred]
        self._known: dict[tuple[Weapon, str], list[Band]] = {}

    def bands(self, piece: Piece) -> list[Band]:
        weapon = piece.part
        if not isinstance(weapon, Weapon):
            swings = (each for each in self.blows if each.piece is piece)
            return [Band(1, 1, self.to_strike + each.modifier) for each in swings]
        if (weapon, piece.location) not in self._known:
            self._known[weapon, piece.location] = [*_joined(self._steps(piece, weapon))]
        return self._known[weapon, piece.location]

    def _steps(self, gun: Piece, weapon: Weapon) -> Iterator[Band]:
        machine, first = self.unit.machine, 1
        loads = [*machine.loadout.bins.get(weapon, ())] or [None]
        ranges = [weapon.firing(each).ranges for each in loads]
        if any(least > _LONGEST_MINIMUM for least, *_ in ranges):
            return
        # The last hex of each stretch in which nothing changes.
        ends = {end for least, *rest in ranges for end in (*range(1, least + 1), *rest) if end}
        for last in sorted(ends):
            order = Volley(range=last)
            shots = (aim(self.unit, self.target, order, gun, each, 1) for each in loads)
            if shot := next((each for each in shots if isinstance(each, Shot)), None):
                yield Band(first, last, self.to_fire + shot.modifier)
            first = last + 1


def _joined(steps: Iterator[Band]) -> Iterator[Band]:
    for needed, run in groupby(steps, lambda band: band.target_number):
        alike = list(run)
        yield Band(alike[0].first, alike[-1].last, needed)


def _attacks(attacks: Sequence[Attack], gunsight: _Gunsight) -> Iterator[Attack]:
    unit = gunsight.unit
    mounted: dict[object, list[Piece]] = {}
    for piece in (*unit.machine.guns, *unit.machine.having("melee")):
        fitted = piece.fitted
        key = piece.part.id, piece.location, fitted.rear, fitted.detachable
        mounted.setdefault(key, []).append(piece)
    for attack, row in zip(attacks, unit.machine.mech.armament.weapons, strict=True):
        alike = mounted.get((row.id, row.location, row.rear, row.detachable), [])
        pieces, alike[: row.count] = alike[: row.count], []
        lost = sum(each in unit.condition.broken for each in pieces)
        yield replace(attack, ranges=gunsight.bands(pieces[0]) if pieces else (), lost=lost)


def _target_numbers(attacks: Sequence[Attack], gunsight: _Gunsight) -> Table:
    ends = sorted({band.last for each in attacks for band in each.ranges})
    # Like weapons share a row, unless a damaged arm tells them apart.
    places: dict[tuple[str, ...], list[str]] = {}
    for each in attacks:
        needed = (next((b.target_number for b in each.ranges if end <= b.last), "") for end in ends)
        if each.ranges and each.lost < each.count:
            places.setdefault((each.name, *map(str, needed)), []).append(each.location)
    names = [name for name, *_ in places]
    rows = [
        [f"{name} ({', '.join(at)})" if names.count(name) > 1 else name, *needed]
        for (name, *needed), at in places.items()
    ]
    hexes = [span(before + 1, last) for before, last in zip([0, *ends], ends, strict=False)]
    limbs = dict.fromkeys(
        f"{each.name} on {gunsight.to_strike + each.modifier}+, {each.damage} damage."
        for each in gunsight.blows
        if not each.piece
    )
    skill = gunsight.unit.machine.gunnery_skill
    note = f"At gunnery {skill}, if neither has moved. {' '.join(limbs)}"
    return Table(_TARGET_NUMBERS, ["Weapon", *hexes], rows, detail=True, note=note)


def _hit_locations(machine: Machine) -> Table:
    sides: dict[tuple[str, ...], list[str]] = {}
    for side in BySide.declared:
        sides.setdefault(machine.columns["weapon", side], []).append(side)
    locations = machine.loadout.body.locations
    # A group's own table may be for one die.
    by_roll = {
        " or ".join(names).capitalize(): dict(enumerate(column, 1 + (len(column) == len(TWO_DICE))))
        for column, names in sides.items()
    }
    rolls = sorted({roll for each in by_roll.values() for roll in each})
    rows = [
        [side, *(locations[struck[roll]].short_name if roll in struck else "" for roll in rolls)]
        for side, struck in by_roll.items()
    ]
    note = f"Where it is hit. A {machine.hit_locations.through_armor} also has a critical check."
    if len(machine.legs) == 3:
        note += f" For a leg, roll 1d6: a {listed(map(str, CENTER_LEG_ROLLS))} is the center leg."
    return Table(_HIT_LOCATIONS, ["Side", *map(str, rolls)], rows, detail=True, note=note)


def _with_hits(criticals: Table, unit: Unit) -> Table:
    rows = [list(row) for row in criticals.rows]
    for column, (id_, slots) in enumerate(unit.machine.mech.table.criticals.items(), 1):
        every = (number for number, name in enumerate(slots.slots, 1) if name)
        for number in slots_hit(unit, id_) if unit.structure[id_] else every:
            rows[number - 1][column] = _HIT + rows[number - 1][column]
    return replace(criticals, rows=rows)


def _hits(unit: Unit) -> list[str]:
    """For a format that has no room for the table of slots."""
    locations = unit.machine.loadout.body.locations
    hits = [
        f"{column.slots[number - 1]} ({locations[id_].short_name})"
        for id_, column in unit.machine.mech.table.criticals.items()
        for number in slots_hit(unit, id_)
    ]
    return [f"Critical hits: {', '.join(hits)}."] if hits else []
