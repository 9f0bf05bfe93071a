"""/check and /explain: the commands that take a whole design."""

import re
from collections.abc import Iterator
from dataclasses import replace
from functools import cache
from itertools import islice
from pathlib import Path

from mechwright import data
from mechwright.bot import replies
from mechwright.bot.command import Call, Command, Json, Option, Suggestion
from mechwright.core.document import Document
from mechwright.core.explanations import explain
from mechwright.core.names import fold, nearest, quoted, spellings
from mechwright.core.pointers import leaves
from mechwright.core.report import Report
from mechwright.documents import JSON, type_by_content
from mechwright.formats.discord import message_about
from mechwright.formats.discord_message import Section, escape, labelled
from mechwright.formats.wording import origin
from mechwright.pipeline import Settings, evaluate_document
from mechwright.sharing import open_shared
from mechwright.systems import SYSTEM_IDS

# A code, alone or in a link. A damaged one matches too, so that it is told as damaged.
_CODE = re.compile(
    r"(?:Share code: `?|[\w:/.\[\]-]*/(?:shared/|#share=))?(mw[0-9][\w-]*)", re.ASCII
)
_LINE_BREAK = re.compile(r"\r?\n(?=[\w-]+\r?$)", re.MULTILINE)
_FENCED = re.compile(r"```(?:\w*[ \t\r]*\n)?(.*)```", re.DOTALL)
_MOST_EXPLAINED = 12
# A misspelt stat is looked for among this many.
_MOST_SEARCHED = 2000


@cache
def _examples() -> dict[str, Path]:
    """By `system/name`."""
    return {
        f"{system}/{name}": path
        for system in SYSTEM_IDS
        for name, path in data.examples_of(system).items()
    }


def _report_on(text: str, settings: Settings) -> Report:
    return evaluate_document(_document(text, settings), settings)


def _document(text: str, settings: Settings) -> Document:
    """A design as people hand it over in a chat."""
    fenced = _FENCED.fullmatch(text.strip())
    text = fenced[1] if fenced else text
    bare = text.strip("`<>\ufeff \t\r\n")
    # A long code may come wrapped over several lines.
    if code := _CODE.match(_LINE_BREAK.sub("", bare)):
        return open_shared(code[1], settings)
    file_type = type_by_content(bare)
    if file_type is JSON:
        return JSON.read(bare.encode(), settings)
    if len(bare.splitlines()) > 1:
        return file_type.read(text.encode(), settings)
    known = {fold(name): id_ for id_, path in _examples().items() for name in (id_, path.stem)}
    if fold(bare) not in known:
        raise replies.mistake(
            f"{quoted(bare)} is no share code or example. To paste a design, use /check alone.",
            (bare, known),
        )
    return JSON.read(_examples()[known[fold(bare)]].read_bytes(), settings)


def _suggest_examples(typed: str, call: Call) -> Iterator[Suggestion]:
    return (Suggestion(id_, id_) for id_ in _examples() if fold(typed) in fold(id_))


def _design_option(*, required: bool) -> Option:
    description = "A share code, a link to one, or an example's name"
    description += "" if required else ". Leave it out to paste a design"
    return Option("design", description, required=required, suggest=_suggest_examples)


def _check(call: Call) -> Json:
    if "design" in call.options:
        return replies.statblock(_report_on(call.options["design"], call.settings), call)
    # What comes back from the modal is taken as this command again, with `design` filled in.
    box = {"type": 4, "custom_id": "design", "style": 2, "max_length": 4000, "required": True}
    label = {"type": 18, "label": "JSON, YAML, MTF or a share code", "component": box}
    return replies.modal({"custom_id": "check", "title": "Check a design", "components": [label]})


CHECK = Command(
    "check", "Check a design, and post its statblock", [_design_option(required=False)], _check
)


def _stat_paths(report: Report) -> dict[str, tuple[str, ...]]:
    """Each with its keys. The shallowest come first: they are the headline figures."""
    paths = sorted((path for path, _ in leaves(report.stats)), key=len)
    return {".".join(path): path for path in paths}


def _suggest_stats(typed: str, call: Call) -> Iterator[Suggestion]:
    paths = _stat_paths(_report_on(call.options.get("design", ""), call.settings))
    wanted = fold(typed)
    holding = [path for path in paths if wanted in fold(path)]
    found = holding or nearest(typed, spellings(islice(paths, _MOST_SEARCHED)))
    return (Suggestion(path, path) for path in found)


def _explain(call: Call) -> Json:
    report = _report_on(call.options["design"], replace(call.settings, explain=True))
    every, typed = _stat_paths(report), call.options["stat"]
    # A path that stops short, such as armor_class, stands for all that is under it.
    within = fold(typed) + "."
    paths = [path for path in every if (fold(path) + ".").startswith(within)]
    if not paths:
        known = spellings(islice(every, _MOST_SEARCHED))
        raise replies.mistake(f"This design has no stat {quoted(typed)}.", (typed, known))
    lead = origin(report)
    if len(paths) > _MOST_EXPLAINED:
        lead += f". These are {_MOST_EXPLAINED} of {len(paths):,} stats: name one for the rest."
        del paths[_MOST_EXPLAINED:]
    # Discord waits for three seconds, and to explain all of a large design can take longer.
    holders = {every[path][:depth] for path in paths for depth in range(len(every[path]) + 1)}
    steps = [step for step in report.worksheet.steps or () if step.path in holders]
    explanations = explain(report.stats, steps)
    sections = [_explained(path, explanations[path]) for path in paths]
    return replies.public(message_about(report, f"{report.name}: {typed}", lead, sections))


def _explained(path: str, explanation: Json) -> Section:
    shown = replies.figure(explanation["value"])
    lines = [escape(explanation["formula"])]
    if explanation["symbolic"] != explanation["formula"]:
        lines.append(labelled("From:", explanation["symbolic"]))
    return Section(f"{path} = {shown}", [*lines, labelled("Source:", explanation["source"])])


EXPLAIN = Command(
    "explain",
    "Show how one of a design's stats is worked out",
    [
        _design_option(required=True),
        Option("stat", "The stat, such as move", required=True, suggest=_suggest_stats),
    ],
    _explain,
)
