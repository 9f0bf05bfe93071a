"""/odds and /duel: the chances of one attack, and of a whole fight."""

from collections.abc import Callable, Iterator

from mechwright import playing
from mechwright.bot import replies
from mechwright.bot.command import INTEGER, Call, Command, Json, Option, Suggestion, choices_of
from mechwright.bot.designs import design_named, design_option
from mechwright.core import limits
from mechwright.core.names import fold, listed, quoted
from mechwright.core.numbers import decimal_text, percent, signed
from mechwright.core.play.orders import SIDES
from mechwright.formats.discord_message import Section, escape, labelled, message
from mechwright.formats.wording import counted, credit_of, shortened
from mechwright.systems import system_by_id

# For each unit, the option that has its move.
_MOVES = {"attacker": "move", "target": "target_move"}
_OPTION_AT = {"/attacker": "attacker", "/target": "target", "/modifiers": "modifier"}


def chance_in_words(attack: Json) -> str:
    mean = decimal_text(attack["mean_damage"], 1)
    return f"needs {attack['target_number']}: {percent(attack['chance'])}, mean damage {mean}"


def _answer(title: str, lead: list[str], sections: list[Section], answer: Json) -> Json:
    notes = Section("Notes", [escape(each) for each in answer["notes"]])
    credit = credit_of(system_by_id(answer["system"]))
    return replies.public(message(title, lead, [*sections, notes], credit, replies.COLOR))


def _status(role: str, call: Call) -> tuple[Json, Json]:
    """A unit that one of the options names, and what `status` answers for it."""
    unit = {"design": design_named(call.options.get(role, ""), call.settings)}
    with replies.told_by_option({"": role}):
        return unit, playing.status(unit, call.settings)


def _moved(role: str, call: Call) -> tuple[Json, str]:
    """The unit with its move, and its name."""
    unit, shown = _status(role, call)
    name, typed = shortened(shown["name"], 80), call.options.get(_MOVES[role])
    if typed is None:
        return unit, name
    moves = shown["status"].get("moves", [])
    for move in moves:
        if fold(typed) in (fold(move["id"]), fold(move["name"])):
            return unit | move["order"], f"{name} ({move['name'].lower()})"
    offered = listed(each["id"] for each in moves) or "none"
    raise replies.mistake(f"{name} has no move {quoted(typed)}. It may make {offered}.")


def _suggest_moves(role: str) -> Callable[[str, Call], Iterator[Suggestion]]:
    def suggest(typed: str, call: Call) -> Iterator[Suggestion]:
        for move in _status(role, call)[1]["status"].get("moves", []):
            if fold(typed) in fold(move["name"]):
                yield Suggestion(move["name"], move["id"])

    return suggest


def _odds(call: Call) -> Json:
    given = call.options
    (attacker, shooter), (target, aimed_at) = (_moved(role, call) for role in _MOVES)
    body: Json = {"attacker": attacker, "target": target}
    body |= {key: given.get(key) for key in ("range", "side")}
    if "modifier" in given:
        body["modifiers"] = [{"reason": "modifier", "value": given["modifier"]}]
    with replies.told_by_option(_OPTION_AT | {"/range": "range", "/side": "side"}):
        answer = playing.odds(body, call.settings)
    attacks = [
        labelled(each["name"], f"{chance_in_words(each)} ({_modifiers(each)})")
        for each in answer["attacks"]
    ]
    barred = [labelled(each["name"], each["reason"]) for each in answer["barred"]]
    title = f"{shooter} at {aimed_at}" + (f", range {given['range']}" if "range" in given else "")
    lead = labelled("Mean damage:", decimal_text(answer["mean_damage"], 2))
    return _answer(title, [lead], [Section("Attacks", attacks), Section("Barred", barred)], answer)


def _modifiers(attack: Json) -> str:
    base, *others = attack["modifiers"]
    named = (f"{each['reason']} {signed(each['value'])}" for each in others)
    return ", ".join([f"{base['reason']} {base['value']}", *named])


ODDS = Command(
    "odds",
    "Show the target numbers and chances of an attack",
    [
        design_option("attacker", "Who fires"),
        design_option("target", "Who is fired at"),
        Option("range", "The distance to the target", INTEGER),
        Option("move", "The attacker's move", suggest=_suggest_moves("attacker")),
        Option("target_move", "The target's move", suggest=_suggest_moves("target")),
        Option("side", "The side that is struck; the front if left out", more=choices_of(SIDES)),
        Option("modifier", "Added to every target number, as for woods", INTEGER),
    ],
    _odds,
)


def _duel(call: Call) -> Json:
    keys = ("first", "second")
    sides = [{"design": design_named(call.options[key], call.settings)} for key in keys]
    body = {"sides": sides, "seed": call.options.get("seed")}
    with replies.told_by_option({"/sides/0": "first", "/sides/1": "second", "/seed": "seed"}):
        answer = playing.duel(body, call.settings, limits.BOT_DUEL_WORK)
    names = [
        shortened(unit["name"], 100) + ("" if unit["valid"] else " (illegal)")
        for (unit,) in answer["sides"]
    ]
    names = [f"{name} {n}" for n, name in enumerate(names, 1)] if len(set(names)) == 1 else names
    chances = zip([*names, "A draw"], [*answer["wins"], answer["draw"]], strict=True)
    lead = [labelled(percent(chance), name) for name, chance in chances]
    tried = f"From {counted(answer['trials'], 'trial')}, to within {percent(answer['margin'])}."
    length = f"A fight lasts {decimal_text(answer['mean_rounds'], 1)} rounds on average."
    lead.append(f"{'These odds are exact.' if answer['exact'] else tried} {length}")
    endings = [labelled(percent(n), how.replace("_", " ")) for how, n in answer["endings"].items()]
    sections = [
        Section("What ends it", endings),
        Section("Doctrine", [escape(answer["doctrine"], 1000)]),
    ]
    return _answer(" against ".join(names), lead, sections, answer)


DUEL = Command(
    "duel",
    "Show who would win a fight between two designs",
    [
        design_option("first", "A design"),
        design_option("second", "Its opponent"),
        Option("seed", "Supplies the dice, unless the odds are exact", INTEGER),
    ],
    _duel,
)
