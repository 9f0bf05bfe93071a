"""A Lorica mech as an actor of Foundry's Swords & Wizardry or Old-School Essentials system."""

from mechwright.core.evaluation.report import Report
from mechwright.core.results.sheet import Attack
from mechwright.formats import foundry, wording
from mechwright.formats.foundry import Actor, Json

# Both systems roll saves against a number. This stands in for a pilot's until the GM sets it.
_STAND_IN_SAVE = 15
# Both keep the roll to hit armor class 0 beside the attack bonus. This is it with no bonus.
_THAC0 = 19
# Swords & Wizardry's Move 12 is Old-School Essentials' 120 feet.
_FEET_PER_MOVE = 10
_OSE_SAVES = ("death", "wand", "paralysis", "breath", "spell")


def swords_wizardry_npc(report: Report) -> Actor:
    stats, sheet = report.stats, report.sheet()
    points, (save, bonus) = stats["structural_points"], _pilot(report)
    system = {
        "hp": {"value": points, "min": 0, "max": points},
        # The system keeps each pair in step only when one is edited, so both are written.
        "ac": {"value": stats["armor_class"]["descending"]},
        "aac": {"value": stats["armor_class"]["ascending"]},
        "tHAC0": _THAC0 - bonus,
        "tHAACB": bonus,
        "moveRate": {"value": stats["move"]},
        "save": {"value": save},
        "xp": {"value": 0},
        "special": "; ".join(_specials(report)),
        "description": foundry.sheet_html(report, sheet),
    }
    weapons = [
        _weapon(attack, "damageFormula", modifier="0", quantity=attack.count)
        for attack in sheet.attacks
    ]
    return Actor("npc", system, weapons, ("hp", None))


def ose_monster(report: Report) -> Actor:
    stats, sheet = report.stats, report.sheet()
    points, (save, bonus) = stats["structural_points"], _pilot(report)
    # Most of a monster's fields have no defaults, and its sheet does not open without some of them.
    system = {
        # Rolling its hit dice gives its structural points back.
        "hp": {"hd": str(points), "value": points, "max": points},
        "ac": {"value": stats["armor_class"]["descending"], "mod": 0},
        "aac": {"value": stats["armor_class"]["ascending"], "mod": 0},
        "thac0": {"value": _THAC0 - bonus, "bba": bonus, "mod": {"missile": 0, "melee": 0}},
        "movement": {"base": stats["move"] * _FEET_PER_MOVE},
        "saves": {name: {"value": save} for name in _OSE_SAVES},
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
        for text in _specials(report)
    ]
    return Actor("monster", system, weapons + abilities, ("hp", None))


def _pilot(report: Report) -> tuple[int, int]:
    pilot = report.stats.get("pilot", {})
    return pilot.get("save") or _STAND_IN_SAVE, pilot.get("attack_bonus", 0)


def _specials(report: Report) -> list[str]:
    """What neither system has a field for."""
    stats = report.stats
    specials = [] if report.valid else [wording.verdict(report)]
    if stats["missile_defense"]:
        specials.append(f"{stats['missile_defense']} points missile defense")
    specials.append(
        f"Acts every {wording.counted(stats['action_interval']['undamaged'], 'segment')}"
    )
    if not stats.get("pilot", {}).get("save"):
        specials.append(f"Save per pilot ({_STAND_IN_SAVE} is a stand-in)")
    return specials


def _weapon(attack: Attack, damage_key: str, **fields: object) -> Json:
    # Neither system counts ammunition, so the name carries it.
    name = attack.name
    if attack.shots is not None:
        name += f", {wording.counted(attack.shots, 'shot')}{' each' if attack.count > 1 else ''}"
    system = {
        damage_key: wording.formula(attack.roll or 0),
        "missile": not attack.melee,
        "description": foundry.attack_html(attack),
    }
    return {"name": foundry.plain(name), "type": "weapon", "system": system | fields}
