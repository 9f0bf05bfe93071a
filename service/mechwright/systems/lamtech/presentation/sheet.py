"""A LAMtech mech as a neutral sheet."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import zip_longest

from mechwright.core.dice import Dice
from mechwright.core.names import listed
from mechwright.core.numbers import show, signed
from mechwright.core.results.sheet import (
    Attack,
    Box,
    Budget,
    Cluster,
    Figure,
    Plot,
    Sheet,
    Table,
    Track,
)
from mechwright.systems.lamtech.anatomy import LOCATIONS, REAR, SIDE_TORSOS
from mechwright.systems.lamtech.catalog.entries import STANDARD, Component
from mechwright.systems.lamtech.house import attacks
from mechwright.systems.lamtech.house.lam import MODES
from mechwright.systems.lamtech.house.power_table import PowerRow
from mechwright.systems.lamtech.mech import Mech
from mechwright.systems.lamtech.presentation import tokens
from mechwright.systems.lamtech.presentation.bays import bays
from mechwright.systems.lamtech.presentation.diagrams import BOXES, REAR_BOXES
from mechwright.systems.lamtech.presentation.statblock import (
    body,
    by_range,
    damage,
    location,
    speeds,
    weight_class,
)
from mechwright.systems.lamtech.wording import counted

_TWO_DICE = Dice(2, 6)
_TIERS = {"star-league": "Star League"}


def sheet(mech: Mech) -> Sheet:
    # Imported here because a report needs none of play, and the command line must start quickly.
    from mechwright.systems.lamtech.play.sheet import undamaged

    return undamaged(_as_built(mech), mech)


def _as_built(mech: Mech) -> Sheet:
    loadout = mech.loadout
    tier = _TIERS.get(loadout.tech_level, loadout.tech_level)
    tables = [_power(mech), _gear(mech), _modes(mech), _clusters(mech), _criticals(mech)]
    return Sheet(
        subtitle=f"{loadout.tons}-ton {weight_class(mech)} {body(mech)}, {tier} technology",
        figures=list(_figures(mech)),
        budgets=[
            Budget("Tons", mech.weights.tons_used, mech.loadout.tons),
            Budget("Weapon power", mech.armament.weapon_power, mech.movement.power),
            Budget("Slots", mech.weights.slots_used, mech.table.slots),
        ],
        attacks=[_attack(mech, weapon) for weapon in mech.armament.weapons],
        tracks=list(_tracks(mech)),
        tables=[table for table in tables if table.rows],
        plots=[_damage_by_range(mech)] if mech.armament.damage_by_range else [],
        remarks=list(_remarks(mech)),
        modes=tokens.modes(mech),
        bars=tokens.bars(mech),
        bays=list(bays(mech)),
    )


def _figures(mech: Mech) -> Iterator[Figure]:
    movement = mech.movement
    yield Figure("Tons", show(mech.loadout.tons), "tons")
    yield Figure("Power", show(movement.power), "power")
    yield Figure("Walk", show(movement.walk), "walk")
    yield Figure("Max speed", show(movement.max_speed), "max_speed")
    yield Figure("Jump", show(movement.jump), "jump")
    yield Figure("Armor", show(mech.protection.armor_points), "armor_points")
    if mech.lam:
        yield Figure("Transform power", show(mech.lam.transform_power), "lam.transform_power")
    if (space := mech.weights.pod_space) is not None:
        yield Figure("Pod space", counted(space, "ton"), "pod_space")
    if (value := mech.classic.rating.battle_value) is not None:
        yield Figure("Classic BV", show(value), "classic.battle_value")
    if (cost := mech.classic.price.cost) is not None:
        yield Figure("Classic cost", f"{show(cost)} C-bills", "classic.cost")


def _attack(mech: Mech, weapon: attacks.Attack) -> Attack:
    melee, hits = weapon.part.has("melee"), weapon.hits_by_roll
    to_hit = by_range([signed(bracket.to_hit) for bracket in weapon.by_range])
    reach = f"{weapon.short_range}/{weapon.medium_range}/{weapon.long_range}"
    reach += f" (min {weapon.min_range})" if weapon.min_range else ""
    reach = counted(weapon.range_boards, "board") if weapon.range_boards else reach
    by_roll = dict(enumerate(hits or (), _TWO_DICE.minimum))
    notes = [
        f"{show(weapon.power)} power" if weapon.power else "",
        f"target number {to_hit}" if to_hit != signed(0) else "",
        f"mean {show(weapon.mean_damage)}" if hits else "",
        "detachable" if weapon.detachable else "",
        "one shot" if weapon.part.has("one-shot") else "",
        "under water only" if weapon.part.has("torpedo") else "",
        "rolled as at short range" if weapon.brackets else "",
    ]
    return Attack(
        weapon.name,
        damage(weapon),
        None if hits else weapon.cluster * weapon.damage,
        attack_roll=_TWO_DICE,
        count=weapon.count,
        shots=1 if weapon.part.has("one-shot") else None,
        location=location(weapon),
        range="" if melee else reach,
        notes=", ".join(filter(None, notes)),
        melee=melee,
        cluster=Cluster(_TWO_DICE, by_roll, weapon.damage) if hits else None,
        id=weapon.id,
        location_id=weapon.location,
        power=weapon.power,
        ammunition=tokens.ammunition(mech, weapon.part),
    )


def _clusters(mech: Mech) -> Table:
    # Like launchers share a row, unless Artemis guides only some of them.
    places: dict[tuple[str, ...], dict[str, None]] = {}
    for each in mech.armament.weapons:
        by_bracket = [bracket.hits_by_roll for bracket in each.by_range]
        names = [f"{each.name}, {reach}" for reach in ("short", "medium", "long")]
        for name, hits in zip(
            names if len(set(by_bracket)) > 1 else [each.name], by_bracket, strict=False
        ):
            if hits:
                places.setdefault((name, *map(show, hits)), {})[location(each)] = None
    rows = [[f"{name} ({', '.join(at)})", *hits] for (name, *hits), at in places.items()]
    rolls = map(str, range(_TWO_DICE.minimum, _TWO_DICE.maximum + 1))
    note = "How many hit, for each roll of 2d6. Any bonus for Artemis is counted in."
    return Table("Cluster hits", ["Weapon", *rolls], rows, detail=True, note=note)


def _tracks(mech: Mech) -> Iterator[Track]:
    points, boxes = mech.protection.locations, BOXES[mech.design.chassis]
    names = {id_: each.name for id_, each in mech.loadout.body.locations.items()}
    for id_, name in names.items():
        room = points[id_].max_armor - (points[id_].rear_armor or 0)
        yield _set_at(id_, room, _track(name, points[id_].armor, "Armor", id_, boxes[id_]))
    for id_, box in REAR_BOXES.items():
        name, note = names[id_], ""
        if mech.design.lam and id_ in SIDE_TORSOS:
            name, note = name.replace("Torso", "Wing"), "no flight at 0"
        track = _track(name, points[id_].rear_armor or 0, "Rear armor", id_, box, note)
        yield _set_at(REAR[id_], points[id_].max_armor - points[id_].armor, track)
    for id_, name in names.items():
        yield _track(name, points[id_].structure, "Structure", id_, boxes[id_])
    for row in mech.armament.ammunition:
        yield Track(row.name, row.shots, "Ammunition", id=tokens.ammunition_track(row.id))


def _track(
    name: str, points: int, group: str, location: str, box: Sequence[int], note: str = ""
) -> Track:
    id_ = f"locations.{location}.{group.lower().replace(' ', '_')}"
    return Track(name, points, group, note=note, box=Box(*box), id=id_, location_id=location)


def _set_at(key: str, room: int, track: Track) -> Track:
    return replace(track, pointer=f"/armor/{key}", most=max(0, room))


def _power(mech: Mech) -> Table:
    short_names = {
        weapon.id: (each.name == weapon.name and weapon.short_name) or each.name
        for weapon, each in mech.loadout.weapons
    }
    has_volleys = any(row.best.volley for row in mech.power_table.ground)

    def cells(row: PowerRow | None) -> list[str]:
        if row is None:
            return ["", ""] if has_volleys else [""]
        fired = ", ".join(
            f"{each.count} {short_names[each.id]}".removeprefix("1 ") for each in row.best.volley
        )
        volley = f"{fired} ({show(row.best.volley_damage)})" if fired else "–"
        return [show(row.power_left), volley] if has_volleys else [show(row.power_left)]

    table = mech.power_table
    by_move = {"ground": table.ground, "jump": table.jump, "guardian": table.guardian}
    moves = {kind: {row.hexes: row for row in rows} for kind, rows in by_move.items() if rows}
    columns = ["Hexes"]
    for kind in moves:
        columns += [kind.capitalize(), "Volley"] if has_volleys else [kind.capitalize()]
    rows = [
        [str(hexes), *(cell for rows in moves.values() for cell in cells(rows.get(hexes)))]
        for hexes in range(max(max(rows) for rows in moves.values()) + 1)
    ]
    note = "The power left after each move"
    note += ", and the best energy volley that it pays for (damage)." if has_volleys else "."
    return Table("Power", columns, rows, note=note)


def _gear(mech: Mech) -> Table:
    rows = [[each.name, show(each.count), show(each.power)] for each in mech.gear.powered_gear]
    note = "Take this from the power left, in each round in which it is on."
    return Table("Powered gear", ["Part", "Count", "Power each"], rows, note=note)


def _modes(mech: Mech) -> Table:
    columns = ["Mode", "Speed", "Power to move", "Its shots", "Shots at it"]
    lam = mech.lam
    if not lam:
        return Table("Modes", columns, [])
    modes = lam.modes
    costs = {
        "battloid": f"{mech.loadout.tons} a hex",
        "guardian": f"{mech.loadout.tons} a hex, at least {show(modes.guardian.min_power)}",
        "plane": f"{show(modes.plane.flight_power)} a round",
    }
    rows = [
        [
            name.capitalize(),
            speeds(mode),
            costs[name],
            signed(mode.attack_modifier),
            signed(mode.target_modifier),
        ]
        for name, mode in zip(MODES, map(modes.named, MODES), strict=True)
    ]
    note = (
        f"Each step between modes takes {show(lam.transform_power)} power, and it cannot fire "
        f"in that round. A Guardian cannot walk, run or twist; its ceiling is "
        f"{modes.guardian.speed_ceiling}. "
        f"A Boost climbs {counted(lam.boost_height, 'hex')}."
    )
    return Table("Modes", columns, rows, note=note)


def _criticals(mech: Mech) -> Table:
    columns = [
        [(name or "–").removesuffix(" Actuator") for name in column.slots]
        for column in mech.table.criticals.values()
    ]
    rows = [[str(slot), *row] for slot, row in enumerate(zip_longest(*columns, fillvalue=""), 1)]
    names = [each.name for each in mech.loadout.body.locations.values()]
    return Table("Critical slots", ["Slot", *names], rows, detail=True)


def _damage_by_range(mech: Mech) -> Plot:
    rows = mech.armament.damage_by_range
    gunnery = mech.loadout.combat.gunnery
    series = {
        "If all hit": [(row.range, row.mean_damage) for row in rows],
        f"Expected at gunnery {gunnery}": [(row.range, row.expected_damage) for row in rows],
    }
    return Plot("Damage by range", "Range in hexes", "Mean damage", series)


def _wearing(mech: Mech, part: Component) -> list[str]:
    return [id_ for id_, armor in mech.loadout.armor_at.items() if armor is part]


def _remarks(mech: Mech) -> Iterator[str]:
    loadout = mech.loadout
    if loadout.is_later:
        unusual = [
            loadout.name_of(part) for part in loadout.types if part.id != STANDARD[part.kind]
        ]
        if unusual:
            yield f"Built with {listed(unusual, 'and')}."
    for what, ids in (
        *(
            (loadout.name_of(armor), _wearing(mech, armor))
            for armor in loadout.types
            if mech.design.armor.patchwork
        ),
        ("Built-in CASE", [id_ for id_ in loadout.body.locations if id_ in loadout.built_in_case]),
    ):
        if ids:
            yield f"{what}: {', '.join([LOCATIONS[id_].short_name for id_ in ids])}."
    if not mech.movement.can_run:
        yield "An assault mech cannot run."
    if mech.armament.weapons:
        yield "There is no heat. Energy weapons and movement share the power of each round."
