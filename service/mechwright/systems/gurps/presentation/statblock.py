"""The statblock, in the order of published GURPS Mecha designs."""

from collections.abc import Iterable, Iterator

from mechwright.core.names import one_line
from mechwright.core.numbers import show, signed
from mechwright.systems.gurps.machine import Stats
from mechwright.systems.gurps.presentation import wording
from mechwright.systems.gurps.presentation.wording import counted, dollars

# The heading under which each kind of line is listed. Others are covered elsewhere.
_HEADINGS = {
    "drivetrain": "Drivetrain",
    "thruster": "Propulsion",
    "sail": "Propulsion",
    "arm-motor": "Arm motors",
    "crew-station": "Cockpit",
    "life-system": "Life support",
    "sensor": "Sensors",
    "equipment": "Equipment",
    "power-plant": "Power",
    "energy-bank": "Power",
    "tank": "Fuel",
}


# A line, "" for one with nothing to say, or None for the gap between two machines.
Lines = Iterator[str | None]


def statblock(name: str, stats: Stats) -> str:
    lines = _combiner(name, stats) if stats["kind"] == "combiner" else _machine(name, stats)
    return "\n".join(["" if line is None else one_line(line) for line in lines if line != ""])


def _line(heading: str, clauses: Iterable[str]) -> str:
    text = "; ".join(clauses)
    return f"{heading}: {text}." if text else ""


def _machine(name: str, stats: Stats) -> Lines:
    locations = stats["locations"].items()
    listed: dict[str, list[str]] = {heading: [] for heading in _HEADINGS.values()}
    for line in stats["parts"]:
        if line["kind"] in _HEADINGS:
            entry = f"{counted(line['name'], line['count'])} ({line['location']})"
            listed[_HEADINGS[line["kind"]]].append(entry)
    yield f"{name} ({wording.kind_of(stats)})"
    yield _line("Subassemblies", [counted(n, each["count"]) for n, each in locations][1:])
    for heading in ("Drivetrain", "Propulsion", "Arm motors", "Cockpit"):
        yield _line(heading, listed[heading])
    if suit := stats.get("suit_system"):
        size = (
            f"{show(suit['weight_lb'])} lb, {show(suit['volume_cf'])} cf, {dollars(suit['cost'])}"
        )
        heading = "Core system" if "core" in stats else "Battlesuit system"
        yield _line(heading, [size, *wording.suit_notes(suit)])
    yield _line("Life support", listed["Life support"])
    yield _line("Weapons", [_weapon(each) for each in stats["weapons"] if not each["carried"]])
    for heading in ("Sensors", "Equipment", "Power", "Fuel"):
        yield _line(heading, listed[heading])
    yield _line("Cargo", [f"{show(stats['cargo_cf'])} cf"] if stats["cargo_cf"] else [])
    yield _line("Volumes", [f"{n} {show(each['volume_cf'])} cf" for n, each in locations])
    areas = [f"{n} {show(each['area_sf'])} sf" for n, each in locations]
    yield _line("Areas", [*areas, f"in all {show(stats['area_sf'])} sf"])
    made = "{frame} frame, {materials} materials, {streamlining} streamlining"
    made = made.format_map(stats["structure"]).lower().replace(", none ", ", no ")
    yield _line("Structure", [made, *wording.features(stats)])
    yield _line("Hit points", [f"{n} {wording.hit_points(each)}" for n, each in locations])
    yield _line("Armor", _armor(stats))
    yield from _statistics(stats)
    yield from _modes(stats)
    yield _line("Carried", [_weapon(each) for each in stats["weapons"] if each["carried"]])
    yield _line("Superpowers", stats["superpowers"])
    if "core" in stats:
        yield None
        yield from _machine(f"Core of {name}", stats["core"])
    for form, each in stats.get("forms", {}).items():
        yield None
        yield from _machine(f"Form: {form}", each)


def _weapon(weapon: Stats) -> str:
    details = [
        weapon["location"],
        " ".join(filter(None, (weapon["damage"], weapon["damage_type"]))),
    ]
    if weapon["range"]:
        details.append(f"range {weapon['range']}")
    if weapon["shots"] is not None:
        of = "" if weapon["ammunition"] == weapon["name"] else f" of {weapon['ammunition']}"
        details.append(f"{weapon['shots']:,} shots{of}")
    return f"{counted(weapon['name'], weapon['count'])} ({', '.join(filter(None, details))})"


def _armor(stats: Stats) -> list[str]:
    alike: dict[str, list[str]] = {}
    for name, location in stats["locations"].items():
        if kind := location["armor"]["type"]:
            armor = f"{wording.protection(location['armor'])} {kind.lower()}"
            alike.setdefault(armor, []).append(name)
    return [f"{armor} on {', '.join(names)}" for armor, names in alike.items()]


def _statistics(stats: Stats) -> Lines:
    by_location = [f"{n} {signed(each['size_modifier'])}" for n, each in stats["locations"].items()]
    clauses = [
        f"loaded weight {show(stats['loaded_lb'])} lb ({show(stats['loaded_tons'])} tons)",
        f"empty weight {show(stats['empty_lb'])} lb",
        f"volume {show(stats['volume_cf'])} cf",
        f"Size Modifier {signed(stats['size_modifier'])} ({', '.join(by_location)})",
        f"price {dollars(stats['cost'])}",
        f"HT {stats['ht']}",
    ]
    if "transformation_seconds" in stats:
        clauses.append(f"transforms in {stats['transformation_seconds']} seconds")
    yield _line("Statistics", clauses)


def _modes(stats: Stats) -> Lines:
    """Dimensions follow ST, unless several modes each have their own ST."""
    several, size = len(stats["modes"]) > 1, _line("Dimensions", [wording.dimensions(stats)])
    yield size if several else ""
    for name, mode in stats["modes"].items():
        stance = [wording.posture(mode["posture"])] if mode["posture"] else []
        if several:
            clauses = stance + wording.rearrangement(mode)
            if mode["streamlining"] != stats["structure"]["streamlining"]:
                clauses.append(f"streamlining only {mode['streamlining'].lower()}")
            yield _line(f"Mode {name}", clauses or ["as built"])
        else:
            yield _line("Posture", stance)
        arms = [
            f"{arm} ST {each['st']:,}, reach {show(each['reach_yd'])}, {wording.arm_damage(each)}"
            for arm, each in mode["arms"].items()
        ]
        yield _line("ST and reach", [f"Body ST {mode['body_st']:,}", *arms])
        yield "" if several else size
        yield from _performance(mode)


def _performance(mode: Stats) -> Lines:
    for gait in filter(None, (mode["ground"], *mode["other_gaits"])):
        yield (
            f"Ground performance ({wording.gait_name(gait)}): speed {show(gait['speed_mph'])} mph; "
            f"gMR {show(gait['gmr'])}; gSR {gait['gsr']}; Move {gait['move']:,}; "
            f"gAccel {show(gait['gaccel'])}; gDecel {show(gait['gdecel'])}; "
            f"{gait['pressure']} pressure; off-road {gait['off_road_mph']:,} mph."
        )
    if (air := mode["air"]) and air["can_fly"]:
        yield (
            f"Air performance: stall {show(air['stall_mph'])} mph; "
            f"thrust {show(air['thrust_lb'])} lb; drag {show(mode['drag'])}; "
            f"speed {show(air['speed_mph'])} mph; aAccel {air['aaccel']:,}; "
            f"aMR {show(air['amr'])}; aSR {air['asr']}; aDecel {show(air['adecel'])}."
        )
    if space := mode["space"]:
        fit = "" if mode["space_capable"] else "; not space-capable"
        figures = f"sAccel {show(space['saccel_g'])} G; sMR {show(space['smr'])}"
        yield f"Space performance: {figures}{fit}."
    power = mode["power"]
    if power["draw_kw"] or mode["fuel_use"]:
        use = f"draws {show(power['draw_kw'])} kW; plants give {show(power['output_kw'])} kW"
        yield _line("Power and endurance", [use, *wording.endurance(mode)])


def _combiner(name: str, stats: Stats) -> Lines:
    yield f"{name} (combiner, {stats['rules']} rules)"
    yield _line("Members", [f"{n} {dollars(cost)}" for n, cost in stats["member_costs"].items()])
    yield _line("Price", [dollars(stats["cost"])])
    for title, combination in stats["combinations"].items():
        yield None
        if combination["kind"] == "combination":
            yield f"{title} ({wording.kind_of(combination)})"
            yield _line("Features", wording.features(combination))
            yield _line("Body HP, for HT and ST", [show(combination["body_hp"])])
            yield from _statistics(combination)
            yield from _modes(combination)
        else:
            yield from _machine(title, combination)
        mated: dict[str, list[str]] = {}
        for each in stats["mates"][title]:
            part = counted(f"{each['member']} {each['location']}", each["count"])
            mated.setdefault(each["to"], []).append(part)
        yield _line("Mating", [f"{to} from {', '.join(parts)}" for to, parts in mated.items()])
    for member, each in stats["members"].items():
        yield None
        yield from _machine(member, each)
