"""Phrases that the statblock and the sheet share. Both are written from the stats alone."""

from mechwright.core.names import listed
from mechwright.core.numbers import Exact, show, signed
from mechwright.systems.gurps.machine import Stats


def dollars(amount: Exact) -> str:
    return f"${show(amount)}"


def counted(name: str, count: int) -> str:
    return name if count == 1 else f"{name} ×{count}"


def kind_of(stats: Stats) -> str:
    """Such as "TL9 transforming mecha"."""
    words = [f"TL{stats['tl']}"]
    if "transformation_seconds" in stats:
        words.append("transforming")
    if suit := stats.get("suit_system"):
        if suit["master_slave"]:
            words.append("master-slave")
        elif "core" in stats:
            words.append("wrap-around")
    return " ".join([*words, "shell" if "core" in stats else stats["kind"]])


def protection(armor: Stats) -> str:
    """PD and DR, with the faces that differ and how much it covers."""
    text = f"PD {armor['pd']}, DR {armor['dr']:,}"
    extras = [
        f"{face} {each['pd']}/{each['dr']:,}"
        for face, each in armor.get("faces", {}).items()
        if (each["pd"], each["dr"]) != (armor["pd"], armor["dr"])
    ]
    if "coverage" in armor:
        extras.append(
            f"{armor['coverage'].lower()}: {armor['chance_in_6']} in 6, "
            f"blast DR {armor['blast_dr']:,}"
        )
    return f"{text} ({', '.join(extras)})" if extras else text


def copies(location: Stats) -> int:
    """How many there are to take damage: each wheel of a set has its own hit points."""
    count: int = location["in_set" if "in_set" in location else "count"]
    return count


def hit_points(location: Stats) -> str:
    return f"{location['hp']:,}{' each' if copies(location) > 1 else ''}"


def gait_name(gait: Stats) -> str:
    if gait["system"] == "legs":
        return " + ".join([counted(each["location"], each["count"]) for each in gait["using"]])
    if gait["system"] == "flexibody":
        return "flexibody"
    return f"{gait['count']} {gait['system']}{' with thrust' if gait['thrust_assisted'] else ''}"


def arm_damage(arm: Stats) -> str:
    return f"thrust {arm['thrust']}, swing {arm['swing']}" if arm["thrust"] else "no damage"


def posture(stance: Stats) -> str:
    sides = {"front or back": stance["front_or_back"], "above or below": stance["above_or_below"]}
    harder = [f"{signed(n)} to hit from {side}" for side, n in sides.items() if n]
    return f"{stance['name']} ({', '.join(harder)})" if harder else str(stance["name"])


def rearrangement(mode: Stats) -> list[str]:
    """What a mode folds, changes, restricts and opens."""
    hosts: dict[str, list[str]] = {}
    for name, host in mode.get("folded", {}).items():
        hosts.setdefault(host, []).append(name)
    clauses = [f"{listed(names, 'and')} folded against {host}" for host, names in hosts.items()]
    clauses += [f"{name} serves as {role}" for name, role in mode.get("roles", {}).items()]
    clauses += map(_restriction, mode.get("restricted", ()))
    if mode.get("cockpit", "closed") != "closed":
        clauses.append("cycle seat" if mode["cockpit"] == "cycle" else "exposed cockpit")
    return clauses


def _restriction(each: Stats) -> str:
    what = f"{each['name']}, as {each['role']}," if "role" in each else each["name"]
    left = each["factor"]
    return f"{what} works at {show(100 * left)}%" if left else f"{what} cannot be used"


def duration(seconds: int) -> str:
    hours, rest = divmod(seconds, 3600)
    minutes, seconds = divmod(rest, 60)
    if hours:
        return f"{hours:,} h {minutes} min"
    return f"{minutes} min {seconds} s" if minutes else f"{seconds} s"


def endurance(mode: Stats) -> list[str]:
    """How long its energy banks and each fuel last at full power."""
    seconds, stored = mode["power"]["endurance_seconds"], mode["power"]["stored_kws"]
    banks = [f"energy banks {duration(seconds)}"] if stored and seconds is not None else []
    return banks + [f"{use['fuel']} {show(use['hours'])} h" for use in mode["fuel_use"]]


def features(stats: Stats) -> list[str]:
    hidden = [level for level in stats["concealment"].values() if level]
    return [*(["Sealed"] if stats.get("sealed") else []), *stats["features"], *hidden]


def dimensions(stats: Stats) -> str:
    words = {"height_yd": "tall", "width_yd": "wide", "length_yd": "long"}
    given = stats.get("dimensions", {})
    return ", ".join(f"{show(given[key])} yd {words[key]}" for key in given if given[key])


def suit_notes(suit: Stats) -> list[str]:
    notes = [f"rated for {show(suit['rated_lb'])} lb", *suit["options"]]
    if "lightest_pilot_lb" in suit:
        notes.append(f"fits from {show(suit['lightest_pilot_lb'])} lb")
    if worn := suit.get("innerwear"):
        notes.append(f"needs {worn['name']} ({show(worn['weight_lb'])} lb, DR {worn['dr']})")
    controls = suit.get("controls", {})
    if exposed := [name for name, each in controls.items() if each["location"] is None]:
        notes.append(f"leaves {', '.join(exposed)} exposed")
    if "harness_lb" in suit:
        notes.append(f"harness {show(suit['harness_lb'])} lb")
    if "encumbrance_lb" in suit:
        notes.append(f"{show(suit['encumbrance_lb'])} lb of encumbrance")
    if suit.get("handling_modifier") is not None:
        notes.append(f"Handling Modifier {signed(suit['handling_modifier'])}")
    return notes
