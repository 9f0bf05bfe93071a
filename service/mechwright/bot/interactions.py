"""From one of Discord's interactions to its reply."""

import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from decimal import Decimal
from typing import Any

from mechwright.bot import designer, designs, fight, lamtech, library, lorica, odds, parts, replies
from mechwright.bot.command import Call, Command, Json, Press, member
from mechwright.core import limits
from mechwright.core.names import quoted
from mechwright.core.problems import WRONG_SHAPE, Flaw, Problem
from mechwright.pipeline import Settings

COMMANDS = {
    each.name: each
    for each in (
        lorica.LORICA,
        lamtech.POWER,
        designs.CHECK,
        designs.EXPLAIN,
        parts.PART,
        library.MECH,
        library.COMPARE,
        odds.ODDS,
        odds.DUEL,
        fight.FIGHT,
        designer.DESIGN,
    )
}

_PING = 1
_COMPONENT = 3
_AUTOCOMPLETE = 4
_MODAL_SUBMIT = 5
_TYPES = range(_PING, _MODAL_SUBMIT + 1)
# A suggestion's label is a name, and then more about it.
_LABEL = re.compile(r"(?P<name>.{1,100}?)(: | \().{1,100}")
_OUT_OF_DATE = "Whoever runs this bot should register its commands again."


def answer(interaction: Any, settings: Settings, public_url: str | None = None) -> Json:
    """The reply, also to a user's mistake. Raises Problem only if this is no interaction."""
    kind = member(interaction, "type", int)
    if kind not in _TYPES:
        detail = 'An interaction is an object with a "type" of 1 to 5.'
        raise Problem(WRONG_SHAPE, Flaw("unknown-interaction", detail, "/type"))
    if kind == _PING:
        return {"type": _PING}
    data = member(interaction, "data", dict)
    submitted = kind == _MODAL_SUBMIT
    named_by = "custom_id" if submitted else "name"
    # In a server the user is a member of it, and in a direct message is not.
    user = member(member(interaction, "member", dict) or interaction, "user", dict)
    call = Call({}, settings, public_url, member(user, "id", str), member(interaction, "id", str))
    try:
        if kind == _COMPONENT:
            return _pressed(interaction, call)
        command = _command(member(data, named_by, str))
        given = _modal_fields(data) if submitted else _options(data)
        call = call._replace(options={name: text for name, text in given if text.strip()})
        if kind == _AUTOCOMPLETE:
            return _suggestions(command, data, call)
        if submitted and not call.options:
            raise replies.mistake("The form came back empty.")
        _check_options(command, call.options)
        return command.run(_unlabelled(command, call))
    except Problem as problem:
        # Half-typed input is no mistake yet, and Discord takes no message here.
        return replies.suggestions([]) if kind == _AUTOCOMPLETE else replies.refusal(problem)


def _pressed(interaction: Json, call: Call) -> Json:
    data = member(interaction, "data", dict)
    name, _, action = member(data, "custom_id", str).partition(":")
    if not (press := _command(name).press):
        raise replies.mistake(f"/{name} has no buttons. {_OUT_OF_DATE}")
    values = [str(each) for each in member(data, "values", list)]
    return press(Press(action, values, member(interaction, "message", dict)), call)


def _command(name: str) -> Command:
    if name not in COMMANDS:
        raise replies.mistake(f"There is no command {quoted(name)}. {_OUT_OF_DATE}")
    return COMMANDS[name]


def _options(data: Json) -> Iterator[tuple[str, str]]:
    for option in member(data, "options", list):
        name = member(option, "name", str)
        value = option.get("value") if name else None
        if not isinstance(value, str | int | Decimal):
            raise replies.mistake(f"The option {quoted(name)} is not understood. {_OUT_OF_DATE}")
        yield name, str(value)


def _modal_fields(data: Json) -> Iterator[tuple[str, str]]:
    for row in member(data, "components", list):
        # A field stands in a label or, from an older client, in an action row.
        for field in (member(row, "component", dict), *member(row, "components", list)):
            yield member(field, "custom_id", str), member(field, "value", str)


def _check_options(command: Command, given: Mapping[str, str]) -> None:
    known = {option.name for option in command.options}
    for name in given:
        if name not in known:
            raise replies.mistake(f"/{command.name} has no option {quoted(name)}. {_OUT_OF_DATE}")
    for option in command.options:
        if option.required and option.name not in given:
            raise replies.mistake(f"/{command.name} needs {option.name}. {option.description}.")


def _unlabelled(command: Command, call: Call) -> Call:
    """A command that is copied or edited sends a suggestion's label, and not its value."""
    given = dict(call.options)
    for option in command.options:
        typed = given.get(option.name, "")
        if option.suggest and (label := _LABEL.fullmatch(typed)):
            # A mistake in another option is for the command itself to tell.
            with suppress(Problem):
                values = dict(option.suggest(label["name"], call))
                given[option.name] = values.get(typed, typed)
    return call._replace(options=given)


def _suggestions(command: Command, data: Json, call: Call) -> Json:
    focused = [each["name"] for each in member(data, "options", list) if each.get("focused")]
    for option in command.options:
        if option.suggest and option.name in focused:
            typed = call.options.get(option.name, "")[: limits.NAME_CHARACTERS]
            return replies.suggestions(option.suggest(typed, call))
    return replies.suggestions([])
