"""Routes that describe the game systems."""

from functools import cache
from typing import Any

from flask import Blueprint, Response

from mechwright import data
from mechwright.api import incoming
from mechwright.api.operations import Operation, Parameter
from mechwright.api.responses import cacheable, json_answer
from mechwright.api.shared_types import DOCUMENT, SEVERITY
from mechwright.core.evaluation.system import System
from mechwright.core.names import fold, quoted, spellings
from mechwright.core.problems import NOT_FOUND, Flaw, Problem
from mechwright.core.results.findings import rules_of
from mechwright.core.schemas.json_schema import design_schema, shapes_schema
from mechwright.core.schemas.response_types import (
    anything,
    list_of,
    map_of,
    optional,
    record,
    string,
)
from mechwright.systems import SYSTEM_IDS, game_of, has_designer, system_by_id

routes = Blueprint("systems", __name__, url_prefix="/v1/systems")

SYSTEM = Parameter("system", "A system's id.", {"type": "string", "enum": SYSTEM_IDS}, "lorica")
_EXAMPLE = Parameter("name", "An example's name.", example="karich")
_SUMMARY = record(
    "System",
    id=string(),
    name=string(),
    credit=string("Who wrote the rules."),
    notice=string("The trademark notice."),
    catalogs=list_of(string(), "Its catalog versions."),
    latest=string("The version for a design that pins none."),
    exclusions=list_of(
        record("Exclusion", key=string(), value=string(), names=list_of(string())),
        "While a design's `key` is `value`, a form need not offer the keys and choices in `names`.",
    ),
    links=record(
        "SystemLinks",
        schema=string(),
        rules=string(),
        examples=string(),
        catalog=string(),
        designer=optional(string("If the designer covers the system.")),
    ),
)
_RULE = record(
    "Rule",
    code=string(),
    severity=SEVERITY,
    summary=string(),
    description=string(),
    source=string(),
)
_design_schema = cache(design_schema)


def _summary(system: System) -> dict[str, Any]:
    versions = incoming.catalogs().versions_of(system.id)
    pages = ["schema", "rules", "examples", *(["designer"] if has_designer(system.id) else [])]
    links = {name: f"/v1/systems/{system.id}/{name}" for name in pages}
    return {
        "id": system.id,
        "name": system.name,
        "credit": system.credit,
        "notice": system.notice,
        "catalogs": versions.names,
        "latest": versions.newest,
        "exclusions": [each._asdict() for each in system.exclusions],
        "links": links | {"catalog": f"/v1/catalogs/{system.id}/{versions.newest}"},
    }


@routes.get("")
@Operation(record("Systems", systems=list_of(_SUMMARY)), cacheable=True)
def list_systems() -> Response:
    """List the game systems, each with its credit and notice."""
    return cacheable(json_answer({"systems": [_summary(system_by_id(id_)) for id_ in SYSTEM_IDS]}))


@routes.get("/<system>")
@Operation(_SUMMARY, parameters=[SYSTEM], cacheable=True)
def get_system(system: str) -> Response:
    """Get one game system."""
    return cacheable(json_answer(_summary(incoming.system_in_path(system))))


@routes.get("/<system>/schema")
@Operation(map_of(anything()), parameters=[SYSTEM], cacheable=True)
def get_schema(system: str) -> Response:
    """Get the JSON Schema of a system's designs, for an editor or a linter."""
    known = incoming.system_in_path(system)
    return cacheable(
        json_answer(_design_schema(known, incoming.catalogs().versions_of(known.id).get()))
    )


@routes.get("/<system>/play-schema")
@Operation(map_of(anything()), parameters=[SYSTEM], cacheable=True)
def get_play_schema(system: str) -> Response:
    """Get the JSON Schema of what a system's play takes, to build a form from.

    Its properties are `unit`, `settings`, and each route of play that covers the system, with the
    keys that the route has beside its units.
    """
    known = incoming.system_in_path(system)
    game, catalog = game_of(known.id), incoming.catalogs().versions_of(known.id).get()
    shapes = {"unit": game.unit_shape, "settings": game.settings_shape, **game.orders}
    return cacheable(json_answer(shapes_schema(f"Play in {known.name}", known, catalog, shapes)))


@routes.get("/<system>/rules")
@Operation(record("Rules", rules=list_of(_RULE)), parameters=[SYSTEM], cacheable=True)
def list_rules(system: str) -> Response:
    """List every finding that a design of this system can get."""
    rules = rules_of(incoming.system_in_path(system).id)
    return cacheable(json_answer({"rules": [rule.to_json() for rule in rules]}))


@routes.get("/<system>/examples")
@Operation(
    record("Examples", examples=list_of(record("Example", name=string(), design=DOCUMENT))),
    parameters=[SYSTEM],
    cacheable=True,
)
def list_examples(system: str) -> Response:
    """List designs to start from."""
    id_ = incoming.system_in_path(system).id
    examples = [{"name": name, "design": data.example(id_, name)} for name in data.examples_of(id_)]
    return cacheable(json_answer({"examples": examples}))


@routes.get("/<system>/examples/<name>")
@Operation(DOCUMENT, parameters=[SYSTEM, _EXAMPLE], cacheable=True)
def get_example(system: str, name: str) -> Response:
    """Get one example, ready to post."""
    id_ = incoming.system_in_path(system).id
    known = spellings(data.examples_of(id_))
    if fold(name) not in known:
        detail = f"{id_} has no example {quoted(name)}."
        raise Problem(NOT_FOUND, Flaw("not-found", detail, misspelt=(name, known)))
    return cacheable(json_answer(data.example(id_, known[fold(name)])))
