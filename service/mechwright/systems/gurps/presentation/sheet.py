"""A GURPS design as a neutral sheet."""

from collections.abc import Callable, Iterator

from mechwright.core import limits
from mechwright.core.dice import Dice
from mechwright.core.numbers import show, signed
from mechwright.core.results.sheet import Attack, Budget, Figure, Sheet, Table, Track
from mechwright.systems.gurps.machine import Stats
from mechwright.systems.gurps.presentation import wording
from mechwright.systems.gurps.presentation.wording import counted, dollars

_TO_HIT = Dice(3, 6)
_NONE = "–"
# Machines by what the sheet calls them. The design's own has no name there.
Machines = dict[str, Stats]


def sheet(stats: Stats) -> Sheet:
    if stats["kind"] == "combiner":
        return _combiner(stats)
    machines = dict(_with_inner("", stats))
    return Sheet(
        subtitle=wording.kind_of(stats),
        figures=_figures(stats, ""),
        budgets=_budgets({"": stats}),
        attacks=_attacks(machines),
        tracks=_tracks(machines),
        tables=[_locations(machines), _performance(machines), *_controls(stats), *_parts(machines)],
        remarks=_remarks(machines),
    )


def _with_inner(name: str, stats: Stats) -> Iterator[tuple[str, Stats]]:
    yield name, stats
    if "core" in stats:
        yield from _with_inner(_of(name, "core"), stats["core"])
    for form, each in stats.get("forms", {}).items():
        yield from _with_inner(_of(name, f"{form} form"), each)


def _of(machine: str, thing: str) -> str:
    return f"{machine}: {thing}" if machine else thing


def _combiner(stats: Stats) -> Sheet:
    combinations, members = stats["combinations"], stats["members"]
    name, first = next(iter(combinations.items()))
    # A revised combination has no parts or hit points of its own: damage stays with its members.
    designed = {title: each for title, each in combinations.items() if "parts" in each}
    machines: Machines = {}
    for title, each in (*designed.items(), *members.items()):
        machines.update(_with_inner(f"{title} (member)" if title in machines else title, each))
    figures = [each for each in _figures(first, f"combinations.{name}.") if each.label != "Price"]
    moving = {n: each for n, each in machines.items() if n not in designed}
    return Sheet(
        subtitle=f"Combiner of {len(members)}, {stats['rules']} rules: {', '.join(combinations)}",
        figures=[*figures, Figure("Price", dollars(stats["cost"]), "cost")],
        budgets=_budgets(combinations),
        attacks=_attacks({**combinations, **machines}),
        tracks=_tracks(machines),
        tables=[
            _performance(combinations),
            *(_mates(title, combinations[title], mates) for title, mates in stats["mates"].items()),
            _members(stats),
            _locations(machines, detail=not designed),
            *(_performance({"": each}, f"Performance of {n}", True) for n, each in moving.items()),
            *_parts(machines),
        ],
        remarks=_remarks({**combinations, **machines}),
    )


def _figures(stats: Stats, path: str) -> list[Figure]:
    """Each figure of performance is that of the mode which is best at it."""

    def best(label: str, keys: str, unit: str = "") -> Iterator[Figure]:
        group, _, key = keys.rpartition(".")
        values = {
            name: scope[key]
            for name, mode in stats["modes"].items()
            if (scope := mode[group] if group else mode) and scope.get("can_fly", True)
        }
        if values:
            mode = max(values, key=lambda name: values[name])
            yield Figure(label, show(values[mode]) + unit, f"{path}modes.{mode}.{keys}")

    body_name, body = next(iter(stats["locations"].items()))
    at = f"{path}locations.{body_name}"
    if "armor" in body:
        toughness = [
            Figure("Body HP", show(body["hp"]), f"{at}.hp"),
            Figure("PD", show(body["armor"]["pd"]), f"{at}.armor.pd"),
            Figure("DR", show(body["armor"]["dr"]), f"{at}.armor.dr"),
        ]
    else:
        toughness = [Figure("Body HP", show(stats["body_hp"]), f"{path}body_hp")]
    return [
        Figure("TL", show(stats["tl"]), f"{path}tl"),
        Figure("SM", signed(stats["size_modifier"]), f"{path}size_modifier"),
        Figure("HT", show(stats["ht"]), f"{path}ht"),
        *toughness,
        *best("Body ST", "body_st"),
        *best("Move", "ground.move"),
        *best("Ground speed", "ground.speed_mph", " mph"),
        *best("Air speed", "air.speed_mph", " mph"),
        *best("sAccel", "space.saccel_g", " G"),
        Figure("Loaded weight", f"{show(stats['loaded_lb'])} lb", f"{path}loaded_lb"),
        Figure("Price", dollars(stats["cost"]), f"{path}cost"),
    ]


def _modes(machines: Machines) -> Iterator[tuple[str, Stats]]:
    """Every mode, under a name that leaves out what goes without saying."""
    for machine, stats in machines.items():
        for name, mode in stats["modes"].items():
            yield (_of(machine, name) if len(stats["modes"]) > 1 else machine), mode


def _budgets(machines: Machines) -> list[Budget]:
    """A mode that runs on energy banks has no limit to show, only an endurance."""
    return [
        Budget(
            f"Power in kW ({name})" if name else "Power in kW", power["draw_kw"], power["output_kw"]
        )
        for name, mode in _modes(machines)
        if (power := mode["power"])["draw_kw"] or power["output_kw"]
        if power["spare_kw"] >= 0 or not power["stored_kws"]
    ]


def _roll(damage: str | None) -> Dice | None:
    roll = Dice.parse(damage, 6) if damage else None
    return roll if roll and roll.number <= limits.DICE else None


def _attacks(machines: Machines) -> list[Attack]:
    attacks = []
    for machine, stats in machines.items():
        for weapon in stats.get("weapons", ()):
            damage = " ".join(filter(None, (weapon["damage"], weapon["damage_type"])))
            attacks.append(
                Attack(
                    weapon["name"],
                    damage or "special",
                    _roll(weapon["damage"]),
                    _TO_HIT,
                    weapon["count"],
                    weapon["shots"],
                    _of(machine, weapon["location"]),
                    weapon["range"] or "",
                    "carried" if weapon["carried"] else "",
                )
            )
        attacks += _blows(machine, stats["modes"])
    return attacks


def _blows(machine: str, modes: Stats) -> Iterator[Attack]:
    """A thrust and a swing for each arm, once for all the modes in which it is as strong."""
    alike: dict[tuple[str, int], tuple[Stats, list[str]]] = {}
    for mode, figures in modes.items():
        for name, arm in figures["arms"].items():
            if arm["thrust"]:
                alike.setdefault((name, arm["st"]), (arm, []))[1].append(mode)
    for (name, st), (arm, named) in alike.items():
        when = f", as {' or '.join(named)}" if len(named) < len(modes) else ""
        for blow in ("thrust", "swing"):
            yield Attack(
                f"{blow.capitalize()} ({_of(machine, name)})",
                arm[blow],
                _roll(arm[blow]),
                _TO_HIT,
                arm["count"],
                location=_of(machine, name),
                range=f"reach {show(arm['reach_yd'])}",
                notes=f"ST {st:,}{when}",
                melee=True,
            )


def _tracks(machines: Machines) -> list[Track]:
    tracks = []
    for machine, stats in machines.items():
        for name, location in stats["locations"].items():
            count = wording.copies(location)
            note = wording.protection(location["armor"]) if location["armor"]["type"] else ""
            tracks += [
                Track(
                    f"{name} {n + 1}" if count > 1 else name,
                    location["hp"],
                    _of(machine, "hit points") if machine else "Hit points",
                    note=note,
                )
                for n in range(count)
            ]
    return tracks


def _locations(machines: Machines, detail: bool = False) -> Table:
    rows = [
        [
            _of(machine, counted(name, each["count"])),
            signed(each["size_modifier"]),
            wording.hit_points(each),
            wording.protection(each["armor"]),
            show(each["volume_cf"]),
            show(each["area_sf"]),
        ]
        for machine, stats in machines.items()
        for name, each in stats["locations"].items()
    ]
    columns = ["Location", "SM", "HP", "Armor", "Volume (cf)", "Area (sf)"]
    return Table("Locations", columns, rows, detail)


def _figure_of(group: str, key: str, unit: str = "") -> Callable[[Stats], str]:
    def cell(mode: Stats) -> str:
        figures = mode[group]
        return show(figures[key]) + unit if figures and figures.get("can_fly", True) else ""

    return cell


def _other_gaits(mode: Stats) -> str:
    return "; ".join(
        f"{wording.gait_name(each)}: {show(each['speed_mph'])} mph, "
        f"gMR {show(each['gmr'])}, gSR {each['gsr']}"
        for each in mode["other_gaits"]
    )


_PERFORMANCE: dict[str, Callable[[Stats], str]] = {
    "Posture": lambda mode: wording.posture(mode["posture"]) if mode["posture"] else "",
    "Body ST": lambda mode: show(mode["body_st"]),
    "Arm ST": lambda mode: ", ".join(f"{n} {each['st']:,}" for n, each in mode["arms"].items()),
    "Moves on": lambda mode: wording.gait_name(mode["ground"]) if mode["ground"] else "",
    "Ground speed": _figure_of("ground", "speed_mph", " mph"),
    "Move": _figure_of("ground", "move"),
    "gAccel": _figure_of("ground", "gaccel"),
    "gDecel": _figure_of("ground", "gdecel"),
    "gMR": _figure_of("ground", "gmr"),
    "gSR": _figure_of("ground", "gsr"),
    "Off-road speed": _figure_of("ground", "off_road_mph", " mph"),
    "Other gaits": _other_gaits,
    "Air speed": _figure_of("air", "speed_mph", " mph"),
    "Stall speed": _figure_of("air", "stall_mph", " mph"),
    "aAccel": _figure_of("air", "aaccel"),
    "aDecel": _figure_of("air", "adecel"),
    "aMR": _figure_of("air", "amr"),
    "aSR": _figure_of("air", "asr"),
    "sAccel": _figure_of("space", "saccel_g", " G"),
    "Space-capable": lambda mode: "yes" if mode["space_capable"] else "",
    "Endurance": lambda mode: ", ".join(wording.endurance(mode)),
}


def _performance(machines: Machines, title: str = "Performance", detail: bool = False) -> Table:
    modes = list(_modes(machines))
    rows = [
        [label, *(cell or _NONE for cell in cells)]
        for label, write in _PERFORMANCE.items()
        if any(cells := [write(mode) for _, mode in modes])
    ]
    return Table(title, ["Figure", *(name or "Value" for name, _ in modes)], rows, detail)


def _controls(stats: Stats) -> Iterator[Table]:
    suit = stats.get("suit_system", {})
    if "proportion_total" in suit:
        figures = ("rating", "weight_lb", "volume_cf", "cost")
        rows = [
            [counted(name, each["count"]), each["location"] or "exposed"]
            + [show(each[key]) for key in figures]
            for name, each in suit["controls"].items()
        ]
        rows.append(["Total", "", *(show(suit[key]) for key in ("proportion_total", *figures[1:]))])
        columns = ["Pilot's part", "Held in", "Rating", "Weight (lb)", "Volume (cf)", "Cost ($)"]
        yield Table("Battlesuit controls", columns, rows, note="Each row is for one of its count.")


def _parts(machines: Machines) -> Iterator[Table]:
    columns = ["Part", "Location", "Weight (lb)", "Volume (cf)", "Power (kW)", "Cost ($)"]
    for machine, stats in machines.items():
        rows = [
            [counted(line["name"], line["count"]), line["location"] or _NONE]
            + [show(line[key]) for key in ("weight_lb", "volume_cf", "power_kw", "cost")]
            for line in stats["parts"]
        ]
        rows.append(["Total", "", show(stats["empty_lb"]), "", "", show(stats["cost"])])
        title = f"Components of {machine}" if machine else "Components"
        yield Table(title, columns, rows, detail=True, note="Prices are not book-exact.")


def _mates(title: str, combination: Stats, mates: list[Stats]) -> Table:
    mated: dict[str, dict[str, list[str]]] = {name: {} for name in combination["locations"]}
    for each in mates:
        locations = mated[each["to"]].setdefault(each["member"], [])
        locations.append(counted(each["location"], each["count"]))
    rows = [
        [
            counted(name, location["count"]),
            signed(location["size_modifier"]),
            "; ".join(f"{member}: {', '.join(parts)}" for member, parts in mated[name].items()),
        ]
        for name, location in combination["locations"].items()
    ]
    return Table(f"What mates where in {title}", ["Location", "SM", "Made of"], rows)


def _members(stats: Stats) -> Table:
    rows = [
        [
            name,
            signed(each["size_modifier"]),
            show(each["ht"]),
            show(each["loaded_lb"]),
            show(stats["member_costs"][name]),
        ]
        for name, each in stats["members"].items()
    ]
    return Table("Members", ["Member", "SM", "HT", "Loaded weight (lb)", "Price ($)"], rows)


def _remarks(machines: Machines) -> list[str]:
    return [
        f"{_of(machine, remark)}." for machine, stats in machines.items() for remark in _said(stats)
    ]


def _said(stats: Stats) -> Iterator[str]:
    if "transformation_seconds" in stats:
        yield f"Transforms in {stats['transformation_seconds']} seconds"
    for name, mode in stats["modes"].items():
        if clauses := wording.rearrangement(mode):
            yield f"As {name}: {'; '.join(clauses)}"
    if "members_can_transform" in stats:
        yield "Its members cannot transform while combined, and each takes its own damage"
    if "suit_system" in stats:
        yield f"The system is {'; '.join(wording.suit_notes(stats['suit_system']))}"
    if features := wording.features(stats):
        yield ", ".join(features)
    if size := wording.dimensions(stats):
        yield size
    yield from (f"Superpower: {power.rstrip('.')}" for power in stats.get("superpowers", ()))
