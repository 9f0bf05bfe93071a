"""/part: one catalog entry's figures."""

from collections.abc import Iterator
from itertools import zip_longest

from mechwright.bot import replies
from mechwright.bot.command import Call, Command, Json, Option, Suggestion
from mechwright.core.catalogs.catalog import Catalog, ids_by_spelling
from mechwright.core.catalogs.entries import Entry
from mechwright.core.inputs.scalars import Choice
from mechwright.core.inputs.shapes import load
from mechwright.core.names import fold, listed, quoted
from mechwright.formats.discord_message import Section, escape, message
from mechwright.formats.wording import credit_of
from mechwright.systems import SYSTEM_IDS, system_by_id

_SYSTEM = Choice(SYSTEM_IDS)
_MOST_NAMED = 8


def _catalogs(typed: str, call: Call) -> tuple[list[Catalog], str]:
    """Where to look, and for what. A suggestion comes back as `system:id`."""
    system, colon, name = typed.partition(":")
    if colon and system in SYSTEM_IDS:
        return [call.settings.catalog_for(system)], name
    chosen = call.options.get("system")
    systems = [load(_SYSTEM, chosen, "system")] if chosen else SYSTEM_IDS
    return [call.settings.catalog_for(each) for each in systems], typed


def _holding(catalogs: list[Catalog], name: str) -> list[tuple[Catalog, Entry]]:
    """The entries that have `name` in one of their own, with the systems taking turns."""
    typed = fold(name)
    found = (
        [(each, entry) for entry in each.search(name) if any(typed in s for s in entry.spellings)]
        for each in catalogs
    )
    return [pair for turn in zip_longest(*found) for pair in turn if pair]


def _suggest(typed: str, call: Call) -> Iterator[Suggestion]:
    catalogs, name = _catalogs(typed, call)
    near = ((each, entry) for each in catalogs for entry in each.search(name))
    for catalog, entry in _holding(catalogs, name) or near:
        label = f"{entry.name} ({system_by_id(catalog.system).name} {entry.kind})"
        yield Suggestion(label, f"{catalog.system}:{entry.id}")


def _look_up(call: Call) -> Json:
    catalogs, name = _catalogs(call.options["name"], call)
    found = _holding(catalogs, name)
    for closer in (lambda entry: fold(name) in entry.spellings, lambda entry: entry.id == name):
        found = [pair for pair in found if closer(pair[1])] or found
    if not found:
        known = ids_by_spelling(entry for each in catalogs for entry in each.parts)
        raise replies.mistake(f"There is no part {quoted(name)}.", (name, known))
    if len(found) > 1:
        ids = [f"{catalog.system}:{entry.id}" for catalog, entry in found[:_MOST_NAMED]]
        more = [f"{len(found) - len(ids)} more"] if len(found) > len(ids) else []
        raise replies.mistake(f"{quoted(name)} could be {listed(ids + more)}. Pick one.")
    return replies.public(_card(*found[0]))


def _card(catalog: Catalog, entry: Entry) -> Json:
    system = system_by_id(catalog.system)
    figures = {key: value for key, value in entry.to_json().items() if key not in Entry.declared}
    sections = [_figure(key, value) for key, value in figures.items()]
    which = f" for {listed(entry.unpublished, 'and')}" if entry.unpublished else ""
    provenance = f"{entry.provenance.capitalize()}{which}. {entry.source or ''}"
    sections.append(Section("Provenance", [escape(provenance)]))
    lead = [escape(f"{entry.id}: {entry.kind} in {system.name}, catalog {catalog.version}")]
    if entry.aliases:
        lead.append(escape(f"Also called {listed(entry.aliases)}"))
    return message(entry.name, lead, sections, credit_of(system), replies.COLOR)


def _figure(key: str, figure: object) -> Section:
    title = key.replace("_", " ").capitalize()
    if isinstance(figure, list) and any(isinstance(row, dict) for row in figure):
        return Section(title, [escape(_in_words(row)) for row in figure])
    return Section(title, [escape(_in_words(figure))], inline=True)


def _in_words(figure: object) -> str:
    if isinstance(figure, dict):
        return " · ".join(f"{key.replace('_', ' ')} {_in_words(figure[key])}" for key in figure)
    if isinstance(figure, list) and figure:
        return ", ".join(map(_in_words, figure))
    return replies.figure(figure)


PART = Command(
    "part",
    "Look up a part in the newest catalogs",
    [
        Option("name", "Its name or id", required=True, suggest=_suggest),
        Option(
            "system",
            "Look in this game only",
            more={
                "choices": [{"name": system_by_id(id_).name, "value": id_} for id_ in SYSTEM_IDS]
            },
        ),
    ],
    _look_up,
)
