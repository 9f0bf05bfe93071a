"""The tables of the sheet."""

from collections.abc import Iterator, Mapping

from mechwright.core.numbers import show, signed
from mechwright.core.results.sheet import Table
from mechwright.systems.gurps.battlesuits.controls import BattlesuitSystem
from mechwright.systems.gurps.combining.combiner import Combiner
from mechwright.systems.gurps.machine import Machine
from mechwright.systems.gurps.machines import of
from mechwright.systems.gurps.presentation import wording
from mechwright.systems.gurps.presentation.wording import AnyMode, Mecha, counted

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
            show(each.volume_cf),
            show(each.area_sf),
        ]
        for title, machine in machines.items()
        for name, each in machine.locations.items()
    ]
    columns = ["Location", "SM", "HP", "Armor", "Volume (cf)", "Area (sf)"]
    return Table("Locations", columns, rows, detail)


def _column(mode: AnyMode) -> dict[str, str]:
    """A mode's cell for every row of the performance table."""
    gait, air = mode.ground, mode.air if mode.air and mode.air.can_fly else None
    return {
        "Posture": wording.posture(mode.posture) if mode.posture else "",
        "Body ST": show(mode.body_st),
        "Arm ST": ", ".join(f"{name} {arm.st:,}" for name, arm in mode.arms.items()),
        "Moves on": wording.gait_name(gait) if gait else "",
        "Ground speed": f"{show(gait.speed_mph)} mph" if gait else "",
        "Move": show(gait.move) if gait else "",
        "gAccel": show(gait.gaccel) if gait else "",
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
        "aAccel": show(air.aaccel) if air else "",
        "aDecel": show(air.adecel) if air else "",
        "aMR": show(air.amr) if air else "",
        "aSR": show(air.asr) if air else "",
        "sAccel": f"{show(mode.space.saccel_g)} G" if mode.space else "",
        "Space-capable": "yes" if mode.space_capable else "",
        "Endurance": ", ".join(wording.endurance(mode)),
    }


def performance(
    mechas: Mapping[str, Mecha], title: str = "Performance", detail: bool = False
) -> Table:
    modes = list(named_modes(mechas))
    columns = [_column(mode) for _, mode in modes]
    rows = [
        [label, *(column[label] or _NONE for column in columns)]
        for label in columns[0]
        if any(column[label] for column in columns)
    ]
    return Table(title, ["Figure", *(name or "Value" for name, _ in modes)], rows, detail)


def controls(machine: Machine) -> Iterator[Table]:
    if isinstance(suit := machine.system, BattlesuitSystem):
        rows = [
            [counted(name, each.count), each.location or "exposed"]
            + [
                show(figure)
                for figure in (each.rating or 0, each.weight_lb, each.volume_cf, each.cost)
            ]
            for name, each in suit.controls.items()
        ]
        totals = suit.proportion_total, suit.weight_lb, suit.volume_cf, suit.cost
        rows.append(["Total", "", *map(show, totals)])
        columns = ["Pilot's part", "Held in", "Rating", "Weight (lb)", "Volume (cf)", "Cost ($)"]
        yield Table("Battlesuit controls", columns, rows, note="Each row is for one of its count.")


def parts(machines: Machines) -> Iterator[Table]:
    columns = ["Part", "Location", "Weight (lb)", "Volume (cf)", "Power (kW)", "Cost ($)"]
    for name, machine in machines.items():
        rows = [
            [counted(line.name, line.count), line.location or _NONE]
            + [
                show(figure)
                for figure in (line.weight_lb, line.volume_cf, line.power_kw, line.cost)
            ]
            for line in machine.parts
        ]
        totals = machine.statistics
        rows.append(["Total", "", show(totals.empty_lb), "", "", show(totals.cost)])
        title = f"Components of {name}" if name else "Components"
        yield Table(title, columns, rows, detail=True, note="Prices are not book-exact.")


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


def members(combiner: Combiner) -> Table:
    rows = [
        [
            name,
            signed(each.ratings.size_modifier),
            show(each.ratings.ht),
            show(each.statistics.loaded_lb),
            show(combiner.member_costs[name]),
        ]
        for name, each in combiner.members.items()
    ]
    return Table("Members", ["Member", "SM", "HT", "Loaded weight (lb)", "Price ($)"], rows)
