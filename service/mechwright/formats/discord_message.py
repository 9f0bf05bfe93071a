"""Building a Discord message that keeps within Discord's limits and pings nobody."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from mechwright.formats.wording import JOINER, unlinked

# Discord's limits. Its own libraries count UTF-16 units, so we do too.
CONTENT = 2000
_TITLE = 256
DESCRIPTION = 4096
_FIELD_VALUE = 1024
_FIELDS_IN_AN_EMBED = 25
ALL_EMBEDS = 6000
# Ours.
_MOST_FIELDS = 3 * _FIELDS_IN_AN_EMBED
_LABEL = 120
_LINE = 600
_FOOTER = 1000
_LEFT_OUT = 400
_SHORT_MESSAGE = 2000

NO_PINGS: dict[str, list[str]] = {"parse": []}

_MARKUP = re.compile(r"[\\*_~`|<>#\[\]]|^[-+]|:(?=[^\s:]+:)")
_NUMBERED = re.compile(r"^(\d+)\.(?= )")
_BLANK = "—"


def width(text: str) -> int:
    return len(text.encode("utf-16-le")) // 2


def clipped(text: str, most: int) -> str:
    if width(text) <= most:
        return text
    return text.encode("utf-16-le")[: 2 * (most - 1)].decode("utf-16-le", "ignore") + "…"


def escape(text: str, most: int = _LINE) -> str:
    """`text` as one line, `most` wide at most, that shows as it is and mentions nobody."""
    line = _NUMBERED.sub(r"\1\\.", _MARKUP.sub(r"\\\g<0>", unlinked(text[: most + 1])))
    line = line.replace("@", "@" + JOINER)
    if len(text) <= most and width(line) <= most:
        return line or _BLANK
    kept = clipped(line + "…", most).removesuffix("…")
    # An odd backslash at the end has lost the character that it escapes.
    return kept[: len(kept) - (len(kept) - len(kept.rstrip("\\"))) % 2] + "…"


def labelled(label: str, text: str) -> str:
    bold = f"**{escape(label, _LABEL)}**" if label.strip() else ""
    return f"{bold} {escape(text) if text else ''}".strip() or _BLANK


@dataclass(frozen=True, slots=True)
class Section:
    """A field, or several if it is long. `title` is plain text, and `lines` are escaped."""

    title: str
    lines: Sequence[str]
    inline: bool = False
    # It is shown only in a message that is short even with it.
    detail: bool = False


def message(
    title: str, lead: Sequence[str], sections: Sequence[Section], footer: str, color: int
) -> dict[str, Any]:
    """A message of embeds. `lead` is a few escaped lines. It says what it has no room for."""
    head = {"title": escape(title, _TITLE), "description": clipped("\n".join(lead), DESCRIPTION)}
    # A footer shows no markup, so it takes no escapes.
    footer = clipped(footer, _FOOTER)
    room = ALL_EMBEDS - sum(map(width, (*head.values(), footer)))
    shown = _filled(sections, room)
    if not all(each.whole for each in shown):
        shown = _filled(sections, room - _LEFT_OUT)
    fields = [field for each in shown for field in each.fields]
    if missing := [each.missing() for each in shown if not each.whole]:
        fields.append({"name": "Left out", "value": _left_out(missing), "inline": False})
    embeds: list[dict[str, Any]] = [
        {"color": color, "fields": fields[start : start + _FIELDS_IN_AN_EMBED]}
        for start in range(0, len(fields) or 1, _FIELDS_IN_AN_EMBED)
    ]
    embeds[0] = head | embeds[0]
    embeds[-1]["footer"] = {"text": footer}
    return {"embeds": embeds, "allowed_mentions": NO_PINGS}


class _Shown:
    """As much of a section as has found room."""

    def __init__(self, section: Section) -> None:
        self.section = section
        self.fields: list[dict[str, Any]] = []
        self.count = 0

    @property
    def whole(self) -> bool:
        return self.count == len(self.section.lines)

    def missing(self) -> str:
        title, total = escape(self.section.title, 60), len(self.section.lines)
        return f"{title} ({total - self.count:,} of {total:,} lines)" if self.count else title

    def take_line(self, room: int, *, may_add_field: bool) -> int:
        """Shows the next line if it fits in `room`. Returns the room that it took, or 0."""
        line = self.section.lines[self.count]
        if self.fields and width(self.fields[-1]["value"]) + 1 + width(line) <= _FIELD_VALUE:
            if (cost := 1 + width(line)) > room:
                return 0
            self.fields[-1]["value"] += "\n" + line
        else:
            name = escape(self.section.title, _LABEL) + (", continued" if self.fields else "")
            if (cost := width(name) + width(line)) > room or not may_add_field:
                return 0
            self.fields.append({"name": name, "value": line, "inline": self.section.inline})
        self.count += 1
        return cost


def _filled(sections: Sequence[Section], room: int) -> list[_Shown]:
    """The sections take a line each in turn, so that a long one crowds out no other."""
    shown = [_Shown(section) for section in sections if section.lines]
    # The last field is kept for saying what was left out.
    spare_fields, used = _MOST_FIELDS - 1, 0
    short = sum(len(line) for section in sections for line in section.lines) <= _SHORT_MESSAGE
    waiting = [each for each in shown if short or not each.section.detail]
    while waiting:
        turn, waiting = waiting, []
        for each in turn:
            fields = len(each.fields)
            cost = each.take_line(room - used, may_add_field=spare_fields > 0)
            used, spare_fields = used + cost, spare_fields - (len(each.fields) - fields)
            if cost and not each.whole:
                waiting.append(each)
    return shown


def _left_out(missing: Sequence[str]) -> str:
    named: list[str] = []
    for each in missing:
        if width("; ".join([*named, each])) > _LEFT_OUT - 100:
            named.append(f"and {len(missing) - len(named):,} more")
            break
        named.append(each)
    return f"For lack of room: {'; '.join(named)}."
