"""The tables of the sheet."""

from collections.abc import Iterator, Mapping

from mechwright.core.numbers import Exact, show, signed
from mechwright.core.results.sheet import Table
from mechwright.systems.gurps.battlesuits.controls import BattlesuitSystem
from mechwright.systems.gurps.combining.combiner import Combiner
from mechwright.systems.gurps.combining.revised import RevisedCombination
from mechwright.systems.gurps.machine import Machine
from mechwright.systems.gurps.machines import of
from mechwright.systems.gurps.performance.mode import Performance
from mechwright.systems.gurps.presentation import wording
from mechwright.systems.gurps.presentation.wording import AnyMode, Mecha, counted, printed

_NONE = "–"
# Machines by what the sheet calls them. The design's own has no name there.
Machines = dict[str, Machine]


def named_modes(mechas: Mapping[str, Mecha]) -> Iterator[tuple[str, AnyMode]]:
    """Every mode, under a name that leaves out what goes without saying."""
    for title, mecha in mechas.items():
        for name, mode in mecha.modes.items():
            yield (of(title, name) if len(mecha.modes) > 1 else title), mode


def locations(machines: Machines, detail: bool = False) -> Table:
    rows = [
        [
            of(title, counted(name, each.count)),
            signed(each.size_modifier),
            wording.hit_points(each),
            wording.protection(each.armor),
            printed(each.volume_cf),
            printed(each.area_sf),
        ]
        for title, machine in machines.items()
        for name, each in machine.locations.items()
    ]
    columns = ["Location", "SM", "HP", "Armor", "Volume (cf)", "Area (sf)"]
    return Table("Locations", columns, rows, detail)


def _column(mode: AnyMode) -> dict[str, str]:
    """A mode's cell for every row of the performance table."""
    gait, air = mode.ground, mode.air if mode.air and mode.air.can_fly else None
    water, below = (mode.water, mode.underwater) if isinstance(mode, Performance) else (None, None)
    return {
        "Posture": wording.posture(mode.posture) if mode.posture else "",
        "Body ST": show(mode.body_st),
        "Arm ST": ", ".join(f"{name} {arm.st:,}" for name, arm in mode.arms.items()),
        "Moves on": wording.gait_name(gait) if gait else "",
        "Ground speed": f"{show(gait.speed_mph)} mph" if gait else "",
        "Move": show(gait.move) if gait else "",
        "gAccel": printed(gait.gaccel) if gait else "",
        "gDecel": show(gait.gdecel) if gait else "",
        "gMR": show(gait.gmr) if gait else "",
        "gSR": show(gait.gsr) if gait else "",
        "Off-road speed": f"{gait.off_road_mph:,} mph" if gait else "",
        "Other gaits": "; ".join(
            f"{wording.gait_name(each)}: {show(each.speed_mph)} mph, "
            f"gMR {show(each.gmr)}, gSR {each.gsr}"
            for each in mode.other_gaits
        ),
        "Air speed": f"{air.speed_mph:,} mph" if air else "",
        "Stall speed": f"{air.stall_mph:,} mph" if air else "",
        "aAccel": printed(air.aaccel) if air else "",
        "aDecel": show(air.adecel) if air else "",
        "aMR": show(air.amr) if air else "",
        "aSR": show(air.asr) if air else "",
        "Water speed": wording.water_speed(water) if water else "",
        "wAccel": printed(water.waccel) if water and water.floats else "",
        "Draft": f"{printed(water.draft_ft)} ft" if water and water.floats else "",
        "Underwater speed": f"{show(below.speed_mph)} mph" if below else "",
        "sAccel": f"{printed(mode.space.saccel_g)} G" if mode.space else "",
        "Space-capable": "yes" if mode.space_capable else "",
        "Endurance": ", ".join(wording.endurance(mode)),
    }


def performance(
    mechas: Mapping[str, Mecha], title: str = "Performance", detail: bool = False
) -> Table:
    modes: list[tuple[str, AnyMode]] = []
    for name, mode in named_modes(mechas):
        if isinstance(mode, Performance) and mode.clean:
            modes += [(of(name, "loaded"), mode), (of(name, "clean"), mode.clean)]
        else:
            modes.append((name, mode))
    columns = [_column(mode) for _, mode in modes]
    rows = [
        [label, *(column[label] or _NONE for column in columns)]
        for label in columns[0]
        if any(column[label] for column in columns)
    ]
    return Table(title, ["Figure", *(name or "Value" for name, _ in modes)], rows, detail)


def weapons(mechas: Mapping[str, Mecha]) -> Iterator[Table]:
    """The game's usual weapon table."""
    rows = [
        [
            counted(each.name, each.count),
            of(title, each.location),
            each.damage_type or _NONE,
            each.damage or "special",
            *(_NONE if figure is None else str(figure) for figure in (each.ss, each.acc)),
            printed(each.half_damage_yd) if each.half_damage_yd else _NONE,
            printed(each.max_range_yd) if each.max_range_yd else each.range or _NONE,
            wording.rate_of_fire(each.rof) if each.rof else _NONE,
            _NONE if each.shots is None else show(each.shots),
            _weight(each.weight_lb, wording.held(each.spec)),
        ]
        for title, mecha in mechas.items()
        for each in mecha.description.weapons
    ]
    columns = ["Weapon", "Location", "Type", "Damage", "SS", "Acc", "1/2D", "Max", "RoF", "Shots"]
    if rows:
        yield Table("Weapons", [*columns, "Weight (lb)"], rows, note="Ranges are in yards.")


def _weight(weight_lb: Exact, held: str) -> str:
    return f"{printed(weight_lb)} ({held})" if held else printed(weight_lb)


def controls(machine: Machine) -> Iterator[Table]:
    if isinstance(suit := machine.system, BattlesuitSystem):
        rows = [
            [counted(name, each.count), each.location or "exposed"]
            + [
                printed(figure)
                for figure in (each.rating or 0, each.weight_lb, each.volume_cf, each.cost)
            ]
            for name, each in suit.controls.items()
        ]
        totals = suit.proportion_total, suit.weight_lb, suit.volume_cf, suit.cost
        rows.append(["Total", "", *map(printed, totals)])
        columns = ["Pilot's part", "Held in", "Rating", "Weight (lb)", "Volume (cf)", "Cost ($)"]
        yield Table("Battlesuit controls", columns, rows, note="Each row is for one of its count.")


def parts(machines: Machines) -> Iterator[Table]:
    columns = ["Part", "Location", "Weight (lb)", "Volume (cf)", "Power (kW)", "Cost ($)"]
    for name, machine in machines.items():
        # What is held is load, so the line that goes into the empty weight has none of it.
        loads = {
            each.line: _weight(each.count * each.spec.weight_lb, held)
            for each in machine.components.fittings
            if (held := wording.held(each.spec)) and not each.weightless
        }
        rows = [
            [counted(line.name, line.count), line.location or _NONE]
            + [loads.get(line) or printed(line.weight_lb)]
            + [printed(figure) for figure in (line.volume_cf, line.power_kw, line.cost)]
            for line in machine.parts
        ]
        totals = machine.statistics
        rows.append(["Total", "", printed(totals.empty_lb), "", "", printed(totals.cost)])
        title = f"Components of {name}" if name else "Components"
        note = "Prices are not book-exact." + (" The total is the empty weight." if loads else "")
        yield Table(title, columns, rows, detail=True, note=note)


def mates(combiner: Combiner, title: str) -> Table:
    places = combiner.combinations[title].locations
    mated: dict[str, dict[str, list[str]]] = {name: {} for name in places}
    for each in combiner.mates[title]:
        mated[each.to].setdefault(each.member, []).append(counted(each.location, each.count))
    rows = [
        [
            counted(name, place.count),
            signed(place.size_modifier),
            "; ".join(f"{member}: {', '.join(parts)}" for member, parts in mated[name].items()),
        ]
        for name, place in places.items()
    ]
    return Table(f"What mates where in {title}", ["Location", "SM", "Made of"], rows)


def combined_hit_points(title: str, combination: RevisedCombination) -> Table:
    rows = [
        [
            counted(name, place.count),
            wording.combined_hit_points(place),
            "; ".join(
                f"{counted(f'{each.member} {each.location}', each.count)}: "
                f"{each.hp:,} HP, PD {each.pd}, DR {each.dr:,}"
                for each in place.made_of
            ),
        ]
        for name, place in combination.locations.items()
    ]
    note = "A hit strikes one of the members' locations that it is made of."
    return Table(f"Hit points of {title}", ["Location", "HP", "Made of"], rows, note=note)


def members(combiner: Combiner) -> Table:
    rows = [
        [
            name,
            signed(each.ratings.size_modifier),
            show(each.ratings.ht),
            printed(each.statistics.loaded_lb),
            printed(combiner.member_costs[name]),
        ]
        for name, each in combiner.members.items()
    ]
    return Table("Members", ["Member", "SM", "HT", "Loaded weight (lb)", "Price ($)"], rows)
