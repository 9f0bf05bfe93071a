"""/lorica: a mech from options, so that nobody types JSON on a phone."""

import re
from collections.abc import Callable, Iterator

from mechwright.bot import replies
from mechwright.bot.command import INTEGER, Call, Command, Json, Option, Suggestion
from mechwright.core import limits
from mechwright.core.catalogs.entries import Entry
from mechwright.core.evaluation.document import Document
from mechwright.core.names import fold
from mechwright.pipeline import evaluate_document
from mechwright.systems.lorica.catalog import ARMAMENT_KINDS

_SYSTEM = "lorica"
_MOUNTS = range(1, 9)
# These options have the names of the design's own fields.
_FIELDS = ("name", "structural_points", "pilot_compartments", "engine", "shield", "catalog")
_PILOT_FIELDS = ("save", "attack_bonus")


def _build(call: Call) -> Json:
    given = call.options
    design: Json = {"system": _SYSTEM, "name": "Unnamed mech", "weapons": []}
    design |= {name: given[name] for name in _FIELDS if name in given}
    for kind in ("engine", "shield"):
        # A rating or a bonus alone names one: "2000" or "+8".
        if number := re.fullmatch(r"\+?([0-9]+)", design.get(kind, "").strip()):
            design[kind] = f"{kind}-{number[1]}"
    if pilot := {name: given[name] for name in _PILOT_FIELDS if name in given}:
        design["pilot"] = pilot
    names = {f"/{name}": name for name in _FIELDS} | {f"/pilot/{n}": n for n in _PILOT_FIELDS}
    for mount in _MOUNTS:
        weapon, count = f"weapon_{mount}", f"count_{mount}"
        if weapon in given:
            at = f"/weapons/{len(design['weapons'])}"
            names |= {f"{at}/id": weapon, f"{at}/count": count}
            design["weapons"].append({"id": given[weapon], "count": given.get(count)})
        elif count in given:
            raise replies.mistake(f"{count} says how many of {weapon}, so give that too.")
    with replies.told_by_option(names):
        report = evaluate_document(Document(design), call.settings)
    return replies.statblock(report, call)


def _parts(*kinds: str) -> Callable[[str, Call], Iterator[Suggestion]]:
    def suggest(typed: str, call: Call) -> Iterator[Suggestion]:
        catalog = call.settings.catalog_for(_SYSTEM, call.options.get("catalog"))
        found = [entry for kind in kinds for entry in catalog.search(typed, kind)]
        # One kind's near misses must not bury another's true matches.
        true = [entry for entry in found if any(fold(typed) in each for each in entry.spellings)]
        # Discord shows only the first few, so the author's own parts come first.
        for entry in sorted(true, key=lambda each: each.provenance != "published") or found:
            yield Suggestion(_label(entry), entry.id)

    return suggest


def _label(entry: Entry) -> str:
    figures = entry.to_json()
    units = {"damage": "", "tons": " t", "power": " power", "cost": " Kr"}
    words = [replies.figure(figures[key]) + unit for key, unit in units.items() if key in figures]
    whose = "" if entry.provenance == "published" else f" ({entry.provenance})"
    return f"{entry.name}{whose}: {', '.join(words)}"


def _versions(typed: str, call: Call) -> Iterator[Suggestion]:
    versions = call.settings.catalogs.versions_of(_SYSTEM).names
    return (Suggestion(each, each) for each in versions if typed in each)


def _mount(number: int) -> tuple[Option, Option]:
    weapon = f"weapon_{number}"
    return (
        Option(weapon, "A weapon or SAMD", suggest=_parts(*ARMAMENT_KINDS)),
        Option(f"count_{number}", f"How many of {weapon}; 1 if left out", INTEGER),
    )


LORICA = Command(
    "lorica",
    "Build a Lorica mech, and post its statblock",
    [
        Option("structural_points", "Its size, such as 75", INTEGER, required=True),
        Option("engine", "Its engine", required=True, suggest=_parts("engine")),
        Option("name", "What it is called", more={"max_length": limits.NAME_CHARACTERS}),
        Option("shield", "Its energy shield", suggest=_parts("shield")),
        *(option for number in _MOUNTS for option in _mount(number)),
        Option("pilot_compartments", "1 if left out", INTEGER),
        Option("save", "The pilot's saving throw", INTEGER),
        Option("attack_bonus", "The pilot's attack bonus", INTEGER),
        Option("catalog", "The catalog version; the newest if left out", suggest=_versions),
    ],
    _build,
)
