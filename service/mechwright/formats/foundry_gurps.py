"""A GURPS design as a character of the GURPS Game Aid, which has no actor for vehicles."""

from collections.abc import Iterable, Iterator

from mechwright.core.dice import Dice
from mechwright.core.evaluation.report import Report
from mechwright.core.numbers import Exact, decimal_text, show, signed
from mechwright.core.results.sheet import Attack, Sheet, Track
from mechwright.formats import foundry, wording
from mechwright.formats.foundry import Actor, Json

# Every attack needs a skill. This stands in for a pilot's until the GM sets it.
_STAND_IN_SKILL = 12
_MOVES = {"move": "GURPS.moveModeGround", "air_move": "GURPS.moveModeAir"}
# The system's short names of the kinds of damage, by the words that a design may use.
_DAMAGE_TYPES = {
    "crushing": "cr",
    "cutting": "cut",
    "impaling": "imp",
    "burning": "burn",
    "piercing": "pi",
}
_PLAIN_DAMAGE = "dmg"
# The system makes a button of whatever stands in square brackets.
_BRACKETS = str.maketrans("[]", "［］")  # noqa: RUF001


def character(report: Report, sheet: Sheet) -> Actor:
    figures, health = sheet.modes[0].figures, sheet.bars[0]
    moves = [*_moves(sheet)] or [{"mode": _MOVES["move"], "basic": 0}]
    move = moves[0]["basic"]
    size = figures["size_modifier"]
    system = {
        # The system works `value` out from `import`.
        "attributes": {
            name: {"import": figures[key], "value": figures[key]}
            for name, key in (("ST", "body_st"), ("HT", "ht"))
        },
        "HP": {"value": health.left, "max": health.points},
        "traits": {
            "sizemod": signed(size),
            "techlevel": str(figures["tl"]),
            "weight": f"{show(figures['loaded_lb'])} lb",
        },
        "basicmove": {"value": str(move)},
        "encumbrance": _listed([{"key": "enc0", "level": 0, "move": move, "current": True}]),
        "move": _listed(each | {"default": each is moves[0]} for each in moves),
        "hitlocations": _listed(
            _location(track, size, first=track is sheet.tracks[0]) for track in sheet.tracks
        ),
        "additionalresources": {"tracker": _listed(map(_tracker, sheet.tracks))},
        "melee": _listed(_melee(each) for each in sheet.attacks if each.melee),
        "ranged": _listed(_ranged(each) for each in sheet.attacks if not each.melee),
        "notes": _listed([{"notes": foundry.sheet_html(report, sheet).translate(_BRACKETS)}]),
    }
    tracked = ("HP.value", "additionalresources.tracker", "move", "notes")
    return Actor("character", system, [], ("HP", None), tracked)


def _listed(items: Iterable[Json]) -> Json:
    return {f"{index:05}": each for index, each in enumerate(items)}


def _plain(text: str) -> str:
    return foundry.plain(text).translate(_BRACKETS) if text else ""


def _moves(sheet: Sheet) -> Iterator[Json]:
    for mode in sheet.modes:
        for key, usual in _MOVES.items():
            if key in mode.figures:
                name = f"{mode.name}, {'air' if key == 'air_move' else 'ground'}"
                called = _plain(name) if len(sheet.modes) > 1 else usual
                yield {"mode": called, "basic": mode.figures[key]}


def _name(track: Track) -> str:
    """With its machine's title, which its location's id has, if the design has several."""
    return _plain(track.location_id or track.name)


def _location(track: Track, size: Exact, *, first: bool) -> Json:
    figures = track.figures or {}
    return {
        "where": _name(track),
        "import": str(figures["dr"]),
        "dr": str(figures["dr"]),
        # To aim at it is to use its own Size Modifier.
        "penalty": str(0 if first else figures["size_modifier"] - size),
        # A hit that is not aimed lands on the body.
        "roll": "3-18" if first else "-",
        "equipment": _plain(track.note),
    }


def _tracker(track: Track) -> Json:
    points = {"value": track.left, "min": 0, "max": track.points}
    return {"name": _name(track), "alias": "", "isDamageTracker": False, "thresholds": []} | points


def _attack(attack: Attack, mode: str) -> Json:
    notes = (attack.damage, attack.notes, f"skill {_STAND_IN_SKILL} is a stand-in")
    return {
        "name": _plain(wording.attack_name(attack)),
        "mode": _plain(mode),
        "import": _STAND_IN_SKILL,
        "damage": _damage(attack),
        "notes": _plain("; ".join(filter(None, notes))),
    }


def _melee(attack: Attack) -> Json:
    reach = (attack.figures or {}).get("reach_yd", 0)
    return _attack(attack, attack.notes) | {"reach": show(reach), "parry": "", "block": ""}


def _ranged(attack: Attack) -> Json:
    figures = {key: show(value) for key, value in (attack.figures or {}).items()}
    return _attack(attack, attack.location) | {
        "range": _plain(attack.range),
        "shots": "" if attack.shots is None else str(attack.shots),
        **{key: figures.get(key, "") for key in ("acc", "rof")},
    }


def _damage(attack: Attack) -> str:
    """Such as 6dx4(2) cr. What the system would roll otherwise than we do is left to the notes."""
    dice = attack.dice
    if not isinstance(dice, Dice) or dice.sides != 6 or (dice.modifier and dice.multiplier != 1):
        return ""
    roll = dice.formula.replace("d6", "d").replace("*", "x")
    divisor = (attack.figures or {}).get("armor_divisor", 1)
    words = attack.damage.lower().split()
    kinds = (short for word, short in _DAMAGE_TYPES.items() if {word, short}.intersection(words))
    kind = next(kinds, _DAMAGE_TYPES["crushing"] if attack.melee else _PLAIN_DAMAGE)
    return f"{roll}{'' if divisor == 1 else f'({decimal_text(divisor)})'} {kind}"
