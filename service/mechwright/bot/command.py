"""A slash command: what Discord is told about it, and what answers it."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from mechwright.pipeline import Settings

Json = dict[str, Any]

STRING = 3
INTEGER = 4
BOOLEAN = 5
USER = 6
_SLASH_COMMAND = 1
# In a server or a direct message, installed by a server or by one user.
_EVERYWHERE = {"contexts": [0, 1, 2], "integration_types": [0, 1]}


def member(holder: Any, key: str, kind: type) -> Any:
    """`holder[key]` if it is of that type, and otherwise that type's empty value."""
    value = holder.get(key) if isinstance(holder, dict) else None
    return value if type(value) is kind else kind()


def choices_of(values: Iterable[str]) -> Json:
    return {"choices": [{"name": each, "value": each} for each in values]}


class Call(NamedTuple):
    """One use of a command. Each option is text, as a design's own fields may be."""

    options: Mapping[str, str]
    settings: Settings
    # Where players reach this service, if the host has said.
    public_url: str | None
    # Discord's ids of whoever called, and of this interaction.
    user: str
    id: str


class Press(NamedTuple):
    """A use of a button or a menu."""

    # Its `custom_id`, after the command's name.
    action: str
    values: Sequence[str]
    # The bot's own message, which has it.
    message: Json

    @property
    def value(self) -> str:
        return self.values[0] if self.values else ""


class Suggestion(NamedTuple):
    label: str
    value: str


@dataclass(frozen=True, slots=True)
class Option:
    name: str
    description: str
    type: int = STRING
    required: bool = False
    # Takes what has been typed so far, and the other options.
    suggest: Callable[[str, Call], Iterable[Suggestion]] | None = None
    # More of Discord's own fields, such as `min_value`.
    more: Mapping[str, Any] | None = None

    def to_json(self) -> Json:
        return {
            "name": self.name,
            "description": self.description,
            "type": self.type,
            "required": self.required,
            **({"autocomplete": True} if self.suggest else {}),
            **(self.more or {}),
        }


@dataclass(frozen=True, slots=True)
class Command:
    name: str
    description: str
    options: Sequence[Option]
    # Gives the reply. It raises Problem for a user's mistake.
    run: Callable[[Call], Json]
    # The same, for the buttons and menus of its messages.
    press: Callable[[Press, Call], Json] | None = None

    def to_json(self) -> Json:
        return {
            "name": self.name,
            "description": self.description,
            "type": _SLASH_COMMAND,
            "options": [option.to_json() for option in self.options],
            **_EVERYWHERE,
        }
