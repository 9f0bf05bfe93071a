"""/mech and /compare: finding a design in the library, and setting two side by side."""

from mechwright.bot import components, replies
from mechwright.bot.command import Call, Command, Json, Option, Press
from mechwright.bot.designs import design_option, report_on, suggest_designs
from mechwright.comparing import Comparison
from mechwright.core.names import quoted
from mechwright.formats import wording
from mechwright.formats.discord_message import Section, escape, labelled, message
from mechwright.library import LibraryDesign
from mechwright.naming import evaluate_named

_NONE = "none"


def _find(call: Call) -> Json:
    library, name = call.settings.library, call.options["name"]
    by_id = library.find(name.strip())
    found = [by_id] if by_id else library.search(name)
    if not found:
        raise replies.mistake(f"The library has no design like {quoted(name)}.")
    reply = _statblock(found[0], call)
    others = [components.Choice(each.id, each.name, each.id) for each in found[1:]]
    prompt = wording.counted(len(others), "other design")
    reply["data"]["components"] = components.menu("mech:other", prompt, others)
    return reply


def _pick(press: Press, call: Call) -> Json:
    return _statblock(call.settings.library.get(press.value), call)


def _statblock(design: LibraryDesign, call: Call) -> Json:
    return replies.statblock(evaluate_named(design.id, call.settings), call)


MECH = Command(
    "mech",
    "Find a design in the library, and post its statblock",
    [Option("name", "Its name, or some of it", required=True, suggest=suggest_designs)],
    _find,
    _pick,
)


def _compare(call: Call) -> Json:
    reports = [report_on(call.options[key], call.settings) for key in ("first", "second")]
    comparison = Comparison(*reports)
    figures = [_change(each["label"], each) for each in comparison.figures]
    parts = [
        _change(each["name"] + (f" ({each['place']})" if each["place"] else ""), each)
        for each in comparison.parts
    ]
    lead = [labelled(f"{each.name}:", wording.verdict(each)) for each in reports]
    lead += [] if figures or parts else [escape("No part or headline figure differs.")]
    title = " → ".join(wording.shortened(each.name, 100) for each in reports)
    credits = " ".join(dict.fromkeys(map(wording.credit, reports)))
    sections = [Section("Figures", figures), Section("Parts", parts)]
    return replies.public(message(title, lead, sections, credits, replies.COLOR))


def _change(label: str, change: Json) -> str:
    return labelled(label, f"{change['before'] or _NONE} → {change['after'] or _NONE}")


COMPARE = Command(
    "compare",
    "Show how two designs differ",
    [design_option("first", "A design"), design_option("second", "The one to compare it with")],
    _compare,
)
