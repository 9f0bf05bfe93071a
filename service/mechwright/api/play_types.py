"""The types of play in openapi.yaml. Each route has one body and one answer for each system."""

from functools import cache
from typing import Any

from mechwright.api.shared_types import CATALOG_PIN, DESIGN_REFERENCE
from mechwright.core import limits
from mechwright.core.evaluation.system import System
from mechwright.core.inputs.scalars import REQUIRED
from mechwright.core.inputs.shapes import AnyField, items, nested
from mechwright.core.play.duels import Duel
from mechwright.core.play.game import Odds
from mechwright.core.results.model import Model
from mechwright.core.schemas.json_schema import type_prefix
from mechwright.core.schemas.response_types import (
    Either,
    Named,
    boolean,
    decimal,
    integer,
    list_of,
    nullable,
    optional,
    record,
    string,
)
from mechwright.core.schemas.stat_types import type_of
from mechwright.systems import SYSTEM_IDS, game_of, system_by_id

Members = dict[str, AnyField]

_THROW = {"dice": string("Such as 2d6."), "for": string("What it decides, for people.")}
_FIGURES = {
    "id": string("The part."),
    "location": string(),
    "slot": integer("A critical slot, counted from 1."),
    "side": string(),
    "target_number": integer(),
    "roll": integer("The total that was thrown."),
    "success": boolean(),
    "count": integer("Of missiles, critical hits, pilot hits or shots."),
    "damage": decimal(),
    "armor": decimal("Armor that was lost."),
    "structure": decimal("Structure that was lost."),
    "segment": integer(),
    "range_change": integer("What a move adds to the range."),
}
_EVENT = record(
    "PlayEvent",
    kind=string("docs/play.md lists the kinds, with their figures. More may be added."),
    unit=string("Whom it happens to.", among=("attacker", "target", "unit")),
    **{name: optional(figure) for name, figure in _FIGURES.items()},
    dice=list_of(record("PlayThrow", **_THROW, total=integer()), "Those thrown for it."),
    text=string("For people. The wording may change."),
)
_TOLD = {
    "events": list_of(_EVENT),
    "needs": nullable(record("PlayNeed", "The next roll, if the rolls ran out.", **_THROW)),
}
_ABOUT = {
    "name": string(),
    "catalog": CATALOG_PIN,
    "valid": boolean("Whether its design is legal."),
}
_COMBATANT = record("PlayCombatant", **_ABOUT)
_ACTS_NEXT = list_of(string(among=("attacker", "target")), "Both, if they act together.")


def _covering(route: str) -> list[System]:
    return [system_by_id(id_) for id_ in SYSTEM_IDS if route in game_of(id_).orders]


UNIT = Either(*(Named(f"{type_prefix(each)}PlayUnit") for each in _covering("status")))


def body_type(route: str) -> AnyField:
    return Either(*(Named(_name(each, route, "Request")) for each in _covering(route)))


def answer_type(route: str) -> AnyField:
    return Either(*(Named(_name(each, route, "Result")) for each in _covering(route)))


def _name(system: System, route: str, suffix: str) -> str:
    return f"{type_prefix(system)}Play{route.capitalize()}{suffix}"


@cache
def play_types(system: System) -> list[AnyField]:
    """Those that `body_type` and `answer_type` name, for one system."""
    game, prefix = game_of(system.id), type_prefix(system)
    if not game.orders:
        return []
    design = Either(Named(f"{prefix}Document"), DESIGN_REFERENCE)
    given: Members = {"design": design, **game.unit_shape.declared}
    unit: Any = record(f"{prefix}PlayUnit", **given)
    force = items("", unit, least=1, most=limits.FORCE)
    side: Any = Either(unit, force)
    bodies: dict[str, Members] = {
        "status": given,
        "odds": {"attacker": unit, "target": unit},
        "attack": {"attacker": unit, "target": unit},
        "damage": {"target": unit},
        "duel": {"sides": items("Each a unit or a list.", side, least=2, most=2, default=REQUIRED)},
    }
    shown: Members = {
        **_ABOUT,
        "state": nested("Keep it, and send it back.", game.state_shape),
        "status": type_of(game.status_model, prefix),
    }
    result = record(f"{prefix}PlayUnitResult", **shown)
    answers: dict[str, Members] = {
        "status": shown | {key: optional(each) for key, each in _TOLD.items()},
        "odds": {**_members(Odds), "acts_next": _ACTS_NEXT},
        "attack": {**_TOLD, "attacker": result, "target": result, "acts_next": _ACTS_NEXT},
        "damage": {**_TOLD, "target": result},
        "duel": {"sides": list_of(list_of(_COMBATANT)), **_members(Duel)},
    }
    settings = nested("Our rulings. None is an author's.", game.settings_shape, default=None)
    header = {
        "system": string(among=[system.id]),
        "settings": nested("The rulings in force. They are ours.", game.settings_shape),
    }
    types: list[AnyField] = []
    for route, order in game.orders.items():
        body = {**bodies[route], **order.declared, "settings": settings}
        types.append(record(_name(system, route, "Request"), **body))
        types.append(record(_name(system, route, "Result"), **header, **answers[route]))
    return types


def _members(model: type[Model]) -> Members:
    described: Any = type_of(model, "Play")
    return dict(described.schema.declared_fields)
