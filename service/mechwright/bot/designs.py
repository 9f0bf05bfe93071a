"""/check and /explain: the commands that take a whole design."""

import re
from collections.abc import Iterable, Iterator, Mapping
from itertools import islice
from typing import Any

from mechwright.bot import replies
from mechwright.bot.command import Call, Command, Json, Option, Suggestion
from mechwright.core.evaluation.document import Document
from mechwright.core.evaluation.report import Report
from mechwright.core.names import fold, listed, nearest, quoted, spellings
from mechwright.core.pointers import leaves
from mechwright.core.results.explanations import explain
from mechwright.documents import JSON, type_by_content
from mechwright.formats.discord import message_about
from mechwright.formats.discord_message import Section, escape, labelled
from mechwright.formats.wording import origin
from mechwright.library import Library, LibraryDesign
from mechwright.naming import code_in, open_from_library
from mechwright.pipeline import Settings, evaluate_document
from mechwright.sharing import open_shared

_LINE_BREAK = re.compile(r"\r?\n(?=[\w-]+\r?$)", re.MULTILINE)
_FENCED = re.compile(r"```(?:\w*[ \t\r]*\n)?(.*)```", re.DOTALL)
_MOST_EXPLAINED = 12
_MOST_OFFERED = 3
# A misspelt stat is looked for among this many.
_MOST_SEARCHED = 2000


def report_on(text: str, settings: Settings) -> Report:
    found = _found(text, settings)
    if isinstance(found, LibraryDesign):
        return evaluate_document(*open_from_library(found, settings))
    return evaluate_document(found, settings)


def design_named(text: str, settings: Settings) -> Any:
    """The design as a request's body names it: by its id in the library, or as a document."""
    found = _found(text, settings)
    return found.id if isinstance(found, LibraryDesign) else found.data


def _found(text: str, settings: Settings) -> LibraryDesign | Document:
    """A design as people hand it over in a chat."""
    fenced = _FENCED.fullmatch(text.strip())
    text = fenced[1] if fenced else text
    bare = text.strip("`<>\ufeff \t\r\n")
    if design := settings.library.find(bare):
        return design
    # A long code may come wrapped over several lines.
    if code := code_in(_LINE_BREAK.sub("", bare).removeprefix("Share code: ").lstrip("`")):
        return open_shared(code, settings)
    file_type = type_by_content(bare)
    if file_type is JSON:
        return JSON.read(bare.encode(), settings)
    if len(bare.splitlines()) > 1:
        return file_type.read(text.encode(), settings)
    return _design_called(bare, settings.library)


def _design_called(name: str, library: Library) -> LibraryDesign:
    known = {
        fold(spelling): id_
        for id_, each in library.by_id.items()
        for spelling in (id_, id_.rpartition("/")[2], each.name)
    }
    if fold(name) in known:
        return library.by_id[known[fold(name)]]
    if alike := library.search(name):
        meant = listed(each.id for each in alike[:_MOST_OFFERED])
        raise replies.mistake(f"There is no design {quoted(name)}. Did you mean {meant}?")
    raise replies.mistake(
        f"{quoted(name)} is no share code or example. To paste a design, use /check alone.",
        (name, known),
    )


def suggest_designs(typed: str, call: Call) -> Iterator[Suggestion]:
    library, wanted = call.settings.library, fold(typed)
    by_id = (each for id_, each in library.by_id.items() if wanted in fold(id_))
    found = dict.fromkeys([*library.search(typed), *by_id])
    return (Suggestion(f"{each.name} ({each.id})", each.id) for each in found)


def design_option(name: str, what: str, *, required: bool = True) -> Option:
    description = f"{what}: its name, its share code, or a link to it"
    return Option(name, description, required=required, suggest=suggest_designs)


def _check(call: Call) -> Json:
    if "design" in call.options:
        return replies.statblock(report_on(call.options["design"], call.settings), call)
    # What comes back from the modal is taken as this command again, with `design` filled in.
    box = {"type": 4, "custom_id": "design", "style": 2, "max_length": 4000, "required": True}
    label = {"type": 18, "label": "JSON, YAML, MTF or a share code", "component": box}
    return replies.modal({"custom_id": "check", "title": "Check a design", "components": [label]})


CHECK = Command(
    "check",
    "Check a design, and post its statblock",
    [design_option("design", "Leave it out to paste one. A design", required=False)],
    _check,
)


def _stat_paths(report: Report) -> dict[str, tuple[str, ...]]:
    """Each with its keys, and the shallowest first."""
    paths = sorted((path for path, _ in leaves(report.stats)), key=len)
    return {".".join(path): path for path in paths}


def _headlines(report: Report) -> dict[str, str]:
    """The paths of the stats that a statblock shows, by the labels that it gives them."""
    return {each.label: each.stat for each in report.sheet().figures if each.stat}


def _spellings(paths: Iterable[str], headlines: Mapping[str, str]) -> dict[str, str]:
    return spellings(islice(paths, _MOST_SEARCHED)) | {fold(k): v for k, v in headlines.items()}


def _suggest_stats(typed: str, call: Call) -> Iterator[Suggestion]:
    report = report_on(call.options.get("design", ""), call.settings)
    paths, headlines = _stat_paths(report), _headlines(report)
    labels = {path: f"{label} ({path})" for label, path in headlines.items()}
    labels |= {path: path for path in paths if path not in labels}
    wanted = fold(typed)
    holding = [path for path, label in labels.items() if wanted in fold(label)]
    found = holding or nearest(typed, _spellings(paths, headlines))
    return (Suggestion(labels[path], path) for path in found)


def _under(start: str, paths: Iterable[str]) -> list[str]:
    """A path that stops short, such as armor_class, stands for all that is under it."""
    within = fold(start) + "."
    return [path for path in paths if (fold(path) + ".").startswith(within)]


def _explain(call: Call) -> Json:
    report = report_on(call.options["design"], call.settings)
    every, typed = _stat_paths(report), call.options["stat"]
    paths = _under(typed, every)
    if not paths:
        known = _spellings(every, _headlines(report))
        if fold(typed) not in known:
            raise replies.mistake(f"This design has no stat {quoted(typed)}.", (typed, known))
        paths = _under(known[fold(typed)], every)
    lead = origin(report)
    if len(paths) > _MOST_EXPLAINED:
        lead += f". These are {_MOST_EXPLAINED} of {len(paths):,} stats: name one for the rest."
        del paths[_MOST_EXPLAINED:]
    # Discord waits for three seconds, and to explain all of a large design can take longer.
    explanations = explain(report.model, [every[path] for path in paths])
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
        design_option("design", "A design"),
        Option("stat", "The stat, such as Move", required=True, suggest=_suggest_stats),
    ],
    _explain,
)
