"""The routes of the designer."""

from typing import Any

from flask import Blueprint, Response

from mechwright.api import incoming
from mechwright.api.many import LEAGUE_TYPE
from mechwright.api.operations import CATALOG, EXPLAIN, Operation
from mechwright.api.play_types import answer_type
from mechwright.api.responses import cacheable, json_answer
from mechwright.api.shared_types import DESIGN_REFERENCE, DOCUMENT, NAMED_DESIGN, REPORT
from mechwright.api.systems import SYSTEM
from mechwright.api.upgrade import KINDS_OF_CHANGE
from mechwright.core import limits
from mechwright.core.problems import NOT_FOUND, Problem
from mechwright.core.schemas.response_types import (
    Either,
    anything,
    boolean,
    decimal,
    list_of,
    map_of,
    nullable,
    optional,
    record,
    string,
)
from mechwright.designing import designs, opponents
from mechwright.designing.request import Order, designer_for

routes = Blueprint("designer", __name__, url_prefix="/v1")

_START = Either(
    map_of(anything(), "A design's `system`, and whatever else is to be kept."), DESIGN_REFERENCE
)
_CHOICE = record(
    "DesignChange",
    kind=string(among=["design"]),
    path=string("A key of the design."),
    before=nullable(anything()),
    after=nullable(anything()),
)
_DESIGNED = record(
    "Designed",
    design=DOCUMENT,
    report=REPORT,
    optimal=boolean("Whether the search ran to its end, so that nothing is better."),
    gap=nullable(decimal("How much better the goal might be. Null if that is not known.")),
    assumed=map_of(map_of(decimal()), "The claims that the designer added of its own."),
    changes=list_of(Either(_CHOICE, *KINDS_OF_CHANGE), "From `start` to the design."),
)
_LANCER: dict[str, Any] = {
    "start": {"system": "lorica", "name": "Lancer"},
    "require": {"cost": {"max": 900_000}, "move": {"min": 8}, "structural_points": {"min": 60}},
    "maximize": "sustained_damage",
}


@routes.post("/design")
@Operation(
    _DESIGNED,
    body=record("DesignRequest", **Order.declared | {"start": _START, "league": LEAGUE_TYPE}),
    example=lambda: _LANCER,
    parameters=[EXPLAIN, CATALOG],
    heavy=True,
)
def design() -> Response:
    """Find the best legal design, or refit one.

    If nothing fits, the 422 `no-such-design` names the claims that conflict, and how near one can
    come.
    """
    body = incoming.json_body("The request", limits.PLAY_BYTES)
    return json_answer(designs.design(body, incoming.settings()).to_json())


_ENEMY = record(
    "Enemy", name=string(), library_id=nullable(string()), design=DOCUMENT, statblock=string()
)
_WISH = opponents.Wish.declared | {
    "party": list_of(Either(NAMED_DESIGN, map_of(anything(), "A unit, as for `duel`."))),
    "settings": optional(map_of(anything(), "The rulings for the duel.")),
    "league": LEAGUE_TYPE,
}


@routes.post("/opponents")
@Operation(
    record(
        "Opponents",
        enemies=list_of(_ENEMY),
        chance=decimal("The party's chance to win against them."),
        on_target=boolean("Whether that is the one asked for, as near as a duel can tell."),
        duel=answer_type("duel"),
    ),
    body=record("OpponentsRequest", **_WISH),
    example=lambda: {"party": ["lorica/karich"], "enemies": 2, "chance": 0.7, "trials": 100},
    parameters=[CATALOG],
    heavy=True,
)
def find_opponents() -> Response:
    """Find enemies that give a party the chance to win that it asks for."""
    body = incoming.json_body("The request", limits.PLAY_BYTES)
    return json_answer(opponents.opponents(body, incoming.settings()))


_LEVER = record(
    "DesignerStat",
    path=string(),
    description=string(),
    directions=list_of(
        string(among=("maximize", "minimize")),
        "`maximize` also means that it takes a `min`, and `minimize` a `max`.",
    ),
    choices=list_of(string(), "For a stat that is a word, and can only be required."),
)
_OFFER = record(
    "Designer",
    stats=list_of(_LEVER),
    may_change=list_of(record("DesignerChange", name=string(), description=string())),
)


@routes.get("/systems/<system>/designer")
@Operation(_OFFER, parameters=[SYSTEM], cacheable=True)
def get_designer(system: str) -> Response:
    """List what the designer can steer in a system, and what a refit may change."""
    try:
        kind = designer_for(incoming.system_in_path(system), "")
    except Problem as problem:
        raise Problem(NOT_FOUND, *problem.flaws) from None
    stats = [
        {"path": path, "description": each.description}
        | {"directions": each.directions, "choices": each.choices}
        for path, each in kind.levers.items()
    ]
    changes = [{"name": name, "description": text} for name, text in kind.changes.items()]
    return cacheable(json_answer({"stats": stats, "may_change": changes}))
