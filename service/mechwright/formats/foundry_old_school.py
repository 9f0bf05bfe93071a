"""A Lorica mech as an actor of Foundry's Swords & Wizardry or Old-School Essentials system."""

from collections.abc import Mapping

from mechwright.core.evaluation.report import Report
from mechwright.core.numbers import Exact, show, signed
from mechwright.core.results.sheet import Attack, Sheet
from mechwright.formats import foundry, wording
from mechwright.formats.foundry import Actor, Json

# Both systems roll saves against a number. This stands in for a pilot's until the GM sets it.
_STAND_IN_SAVE = 15
# Both keep the roll to hit armor class 0 beside the attack bonus. This is it with no bonus.
_THAC0 = 19
# Swords & Wizardry's Move 12 is Old-School Essentials' 120 feet.
_FEET_PER_MOVE = 10
_OSE_SAVES = ("death", "wand", "paralysis", "breath", "spell")
# Swords & Wizardry's data model refuses an actor with a figure outside these.
_BOUNDS = {
    "descending_ac": (-9, 10),
    "ascending_ac": (9, 28),
    "save": (1, 20),
    "attack_bonus": (0, _THAC0 - 1),
}


def swords_wizardry_npc(report: Report, sheet: Sheet) -> Actor:
    figures, health = _figures(sheet), sheet.bars[0]
    held = {key: min(max(figures[key], least), most) for key, (least, most) in _BOUNDS.items()}
    # The system adds a weapon's modifier to the attack roll alone, so that can take the rest.
    spare_bonus = figures["attack_bonus"] - held["attack_bonus"]
    specials = _specials(report, sheet)
    if held["ascending_ac"] != figures["ascending_ac"]:
        specials.append(f"Its true AC is {figures['descending_ac']}[{figures['ascending_ac']}]")
    if held["save"] != figures["save"]:
        specials.append(f"Its true save is {figures['save']}")
    if spare_bonus:
        specials.append(f"Each weapon has {signed(spare_bonus)} of the pilot's attack bonus")
    system = {
        "hp": foundry.gauge(health),
        # The system keeps each pair in step only when one is edited, so both are written.
        "ac": {"value": held["descending_ac"]},
        "aac": {"value": held["ascending_ac"]},
        "tHAC0": _THAC0 - held["attack_bonus"],
        "tHAACB": held["attack_bonus"],
        "moveRate": {"value": figures["move"]},
        "save": {"value": held["save"]},
        "xp": {"value": 0},
        "special": "; ".join(specials),
        "description": foundry.sheet_html(report, sheet),
    }
    weapons = [
        _weapon(attack, "damageFormula", modifier=str(spare_bonus), quantity=attack.count)
        for attack in sheet.attacks
    ]
    return Actor("npc", system, weapons, ("hp", None), ("hp.value", "description"))


def ose_monster(report: Report, sheet: Sheet) -> Actor:
    figures, health = _figures(sheet), sheet.bars[0]
    bonus = figures["attack_bonus"]
    # Most of a monster's fields have no defaults, and its sheet does not open without some of them.
    system = {
        # Rolling its hit dice gives its structural points back.
        "hp": {"hd": str(health.points), "value": health.left, "max": health.points},
        "ac": {"value": figures["descending_ac"], "mod": 0},
        "aac": {"value": figures["ascending_ac"], "mod": 0},
        "thac0": {"value": _THAC0 - bonus, "bba": bonus, "mod": {"missile": 0, "melee": 0}},
        "movement": {"base": figures["move"] * _FEET_PER_MOVE},
        "saves": {name: {"value": figures["save"]} for name in _OSE_SAVES},
        "details": {
            "biography": foundry.sheet_html(report, sheet),
            "alignment": "",
            "xp": 0,
            "morale": 0,
            "treasure": {"table": "", "type": ""},
            "appearing": {"d": 0, "w": 0},
        },
        "initiative": {"value": 0, "mod": 0},
        "spells": {"enabled": False},
        "languages": {"value": []},
        "config": {},
    }
    weapons = [
        _weapon(
            attack,
            "damage",
            melee=attack.melee,
            bonus=0,
            pattern="transparent",
            # The attacks that it makes in a round.
            counter={"value": attack.count, "max": attack.count},
            quantity={"value": attack.count, "max": attack.count},
        )
        for attack in sheet.attacks
    ]
    abilities = [
        {"name": text, "type": "ability", "system": {"pattern": "transparent"}}
        for text in _specials(report, sheet)
    ]
    tracked = ("hp.value", "details.biography")
    return Actor("monster", system, weapons + abilities, ("hp", None), tracked)


def _figures(sheet: Sheet) -> Mapping[str, Exact]:
    return {"save": _STAND_IN_SAVE, **sheet.modes[0].figures}


def _specials(report: Report, sheet: Sheet) -> list[str]:
    """What neither system has a field for."""
    figures = sheet.modes[0].figures
    specials = [] if report.valid else [wording.verdict(report)]
    if figures["missile_defense"]:
        specials.append(f"{show(figures['missile_defense'])} points missile defense")
    specials.append(f"Acts every {wording.counted(int(figures['action_interval']), 'segment')}")
    if "save" not in figures:
        specials.append(f"Save per pilot ({_STAND_IN_SAVE} is a stand-in)")
    return specials


def _weapon(attack: Attack, damage_key: str, **fields: object) -> Json:
    # Neither system counts ammunition, so the name carries it.
    name = attack.name
    if attack.shots is not None:
        name += f", {wording.counted(attack.shots, 'shot')}{' each' if attack.count > 1 else ''}"
    system = {damage_key: attack.roll or "0", "missile": not attack.melee}
    return foundry.item(attack, name, "weapon", system | fields)
