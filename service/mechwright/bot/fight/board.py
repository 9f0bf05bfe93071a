"""A fight as a message: what happened last, each unit, the controls, and the packed fight."""

import re
from collections.abc import Sequence

from mechwright.bot import components, replies
from mechwright.bot.command import Json, member
from mechwright.bot.components import Choice
from mechwright.bot.fight.keeping import PREFIX, Fight, packed, unpacked
from mechwright.bot.fight.turns import Turn
from mechwright.bot.odds import chance_in_words
from mechwright.core import limits
from mechwright.core.numbers import decimal_text
from mechwright.core.play.orders import SIDES
from mechwright.formats.discord_message import ALL_EMBEDS, DESCRIPTION, NO_PINGS, escape, width
from mechwright.formats.wording import counted, credit_of
from mechwright.systems import system_by_id

SHEETS = ("first-sheet", "second-sheet")
_PACKED = re.compile(rf"`({PREFIX}[\w=-]+)`")
_USER_ID = re.compile(r"[0-9]{1,20}")
_NAME = 100
_CARD_LINE = 200


def message(turn: Turn) -> Json:
    title = " against ".join(escape(turn.name(each), _NAME) for each in (0, 1))
    cards = [_card(turn, each) for each in (0, 1)]
    credit = credit_of(system_by_id(turn.shown[0]["system"]))
    # In small print and behind a spoiler, since it is not for people to read.
    kept = f"-# ||`{packed(turn.fight)}`||"
    texts = (title, credit, kept, *(card[key] for card in cards for key in ("name", "value")))
    log = _fitted(turn.log, min(DESCRIPTION, ALL_EMBEDS - sum(map(width, texts))))
    head: Json = {"title": title, "fields": cards, "footer": {"text": credit}}
    embeds: list[Json] = [
        head | ({"description": log} if log else {}),
        {"description": kept, "fields": []},
    ]
    return {
        "content": f"**{escape(turn.result)}**" if turn.result else _prompt(turn),
        "embeds": [each | {"color": replies.COLOR} for each in embeds],
        "components": _controls(turn),
        "allowed_mentions": NO_PINGS,
    }


def read(message: Json) -> tuple[Fight, list[str]]:
    """The fight in one of these messages, and the lines that tell what happened last."""
    texts = [member(each, "description", str) for each in member(message, "embeds", list)] or [""]
    found = _PACKED.search(texts[-1])
    return unpacked(found[1] if found else ""), texts[0].splitlines()


def _fitted(lines: Sequence[str], room: int) -> str:
    """The last lines that fit, since the end of an exchange is what matters most."""
    if width(whole := "\n".join(lines)) <= room:
        return whole
    kept: list[str] = []
    room -= width(_left_out(len(lines)))
    for line in reversed(lines):
        if (room := room - width(line) - 1) < 0:
            break
        kept.append(line)
    return "\n".join([_left_out(len(lines) - len(kept)), *reversed(kept)])


def _left_out(count: int) -> str:
    return f"… after {counted(count, 'event')} left out:"


def _mention(player: str) -> str:
    return f"<@{player}>" if _USER_ID.fullmatch(player) else "A player"


def _prompt(turn: Turn) -> str:
    distance = f", at range {turn.fight.range}" if turn.fight.range else ""
    name = escape(turn.name(turn.acting), _NAME)
    return f"{_mention(turn.seat.player)}: give orders to **{name}**{distance}."


def _card(turn: Turn, index: int) -> Json:
    seat = turn.fight.seats[index]
    lines = [_mention(seat.player), escape(turn.status(index)["summary"], _CARD_LINE)]
    if not turn.shown[index]["valid"]:
        lines.append("An illegal design")
    if seat.orders.given and not turn.result:
        lines.append(escape(f"Its orders are given: {turn.move(index)['name']}", _CARD_LINE))
    return {"name": escape(turn.name(index), _NAME), "value": "\n".join(lines), "inline": True}


def _controls(turn: Turn) -> list[Json]:
    def id_of(action: str) -> str:
        return f"fight:{action}:{turn.fight.step}"

    sheets = [
        components.button(id_of(action), f"Sheet: {turn.name(index)}")
        for index, action in enumerate(SHEETS)
    ]
    if turn.result:
        return [components.row(sheets)]
    odds = turn.odds()
    usual = f"All weapons that can fire: mean damage {decimal_text(odds['mean_damage'], 1)}"
    buttons = [
        components.button(id_of("fire"), "Fire", components.PRIMARY),
        components.button(id_of("hold"), "Hold fire"),
        *sheets,
        components.button(id_of("concede"), "Concede", components.DANGER),
    ]
    return [
        *components.menu(id_of("move"), "Its move", _moves(turn)),
        *components.menu(id_of("range"), "The range, after both moves", _ranges(turn)),
        *components.menu(id_of("side"), "The side that it strikes", _sides(turn)),
        *components.menu(id_of("weapons"), usual, _weapons(turn, odds), several=True),
        components.row(buttons),
    ]


def _moves(turn: Turn) -> list[Choice]:
    moves, chosen = turn.status(turn.acting)["moves"], turn.move(turn.acting)
    choices = [Choice(each["id"], each["name"], chosen=each is chosen) for each in moves]
    return choices if len(choices) > 1 else []


def _ranges(turn: Turn) -> list[Choice]:
    if (now := turn.fight.range) is None:
        return []
    first = max(1, now - components.MOST_CHOICES // 2)
    nearby = range(first, limits.MODIFIER + 1)
    return [Choice(str(each), f"Range {each}", chosen=each == now) for each in nearby]


def _sides(turn: Turn) -> list[Choice]:
    sides, chosen = SIDES if turn.fight.range else (), turn.seat.orders.side
    return [Choice(each, f"At the target's {each}", chosen=each == chosen) for each in sides]


def _weapons(turn: Turn, odds: Json) -> list[Choice]:
    """Each with its odds, or with why it is not among those that fire unless others are picked."""
    about = {(each["id"], None): each["reason"] for each in odds["barred"]}
    about |= {(each["id"], each.get("location")): chance_in_words(each) for each in odds["attacks"]}
    picked, choices = turn.seat.orders.fire or (), []
    for place, weapon in enumerate(turn.weapons(turn.acting)):
        id_, location = weapon["id"], weapon.get("location")
        where = f" ({location.replace('_', ' ')})" if location else ""
        words = about.get((id_, location)) or about.get((id_, None), "")
        choices.append(Choice(str(place), weapon["name"] + where, words, place in picked))
    return choices
