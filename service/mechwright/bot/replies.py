"""The replies that Discord takes, and those that several commands give."""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import replace
from decimal import Decimal
from itertools import islice

from mechwright.bot.command import Call, Json, Suggestion
from mechwright.core.evaluation.report import Report
from mechwright.core.names import one_line
from mechwright.core.numbers import Exact, show
from mechwright.core.pointers import is_within
from mechwright.core.problems import WRONG_SHAPE, Flaw, Problem
from mechwright.formats.discord import report_message
from mechwright.formats.discord_message import CONTENT, NO_PINGS, clipped, escape, labelled, width
from mechwright.formats.wording import counted
from mechwright.sharing import share

_MESSAGE = 4
_UPDATE = 7
_SUGGESTIONS = 8
_MODAL = 9
_ONLY_THE_CALLER = 64
_MOST_SUGGESTIONS = 25
_SUGGESTION_WIDTH = 100
_MOST_FLAWS = 5
# Of a message that gives no verdict.
COLOR = 0x546E7A


def public(message: Json) -> Json:
    return {"type": _MESSAGE, "data": message}


def private(message: Json) -> Json:
    return public(message | {"flags": _ONLY_THE_CALLER})


def update(message: Json) -> Json:
    """It takes the place of the message whose button was pressed."""
    return {"type": _UPDATE, "data": message}


def modal(form: Json) -> Json:
    return {"type": _MODAL, "data": form}


def suggestions(offered: Iterable[Suggestion]) -> Json:
    # A label can be cut short, but a value must come back whole.
    fitting = (each for each in offered if 0 < width(each.value) <= _SUGGESTION_WIDTH)
    choices = [
        {"name": clipped(one_line(label), _SUGGESTION_WIDTH) or value, "value": value}
        for label, value in islice(fitting, _MOST_SUGGESTIONS)
    ]
    return {"type": _SUGGESTIONS, "data": {"choices": choices}}


def figure(value: object) -> str:
    """A stat or a catalog's figure, as people read it."""
    if isinstance(value, bool) or value is None:
        return {True: "yes", False: "no", None: "none"}[value]
    if isinstance(value, Decimal):
        # A catalog's figure keeps every digit.
        return f"{value:,f}"
    if isinstance(value, Exact):
        return show(value)
    return str(value) if value else "none"


def statblock(report: Report, call: Call) -> Json:
    """The design for all to see, with the code by which other commands can take it up."""
    return public({"content": _sharing(report, call.public_url)} | report_message(report))


def _sharing(report: Report, public_url: str | None) -> str:
    too_long = "This design's share code is too long for a message."
    try:
        code = share(report.loaded)
    except Problem:
        return too_long
    lines = [f"Share code: `{code}`"]
    if public_url:
        lines.append(f"[Open it in the workbench](<{public_url}/#share={code}>)")
    fitting = (text for text in ("\n".join(lines), lines[-1]) if width(text) <= CONTENT)
    return next(fitting, too_long)


def mistake(detail: str, misspelt: tuple[str, Mapping[str, str]] | None = None) -> Problem:
    return Problem(WRONG_SHAPE, Flaw("invalid-value", detail, misspelt=misspelt))


@contextmanager
def told_by_option(options: Mapping[str, str]) -> Iterator[None]:
    """For a design made from options. `options` gives the name of the one behind each pointer."""

    def renamed(flaw: Flaw) -> Flaw:
        names = (name for pointer, name in options.items() if is_within(flaw.pointer, pointer))
        return replace(flaw, pointer=next(names, ""))

    try:
        yield
    except Problem as problem:
        raise Problem(problem.status, *map(renamed, problem.flaws)) from None


def refusal(problem: Problem) -> Json:
    """What went wrong, for the caller's eyes alone."""
    lines = [_flaw(flaw.to_json()) for flaw in problem.flaws[:_MOST_FLAWS]]
    # Room is kept for the count of the rest.
    while width("\n".join(lines)) > CONTENT - 50:
        lines.pop()
    if rest := len(problem.flaws) - len(lines):
        lines.append(escape(f"And {counted(rest, 'more problem')}."))
    content = "\n".join(lines)
    return private({"content": content, "allowed_mentions": NO_PINGS})


def _flaw(flaw: Json) -> str:
    place = f"Line {flaw['line']}" if "line" in flaw else flaw["pointer"]
    return labelled(place and f"{place}:", flaw["detail"])
