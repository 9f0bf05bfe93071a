"""The routes of play."""

import gc
from collections.abc import Callable
from typing import Any

from flask import Blueprint, Response, after_this_request

from mechwright import playing
from mechwright.api import incoming
from mechwright.api.operations import CATALOG, Operation
from mechwright.api.play_types import answer_type, body_type
from mechwright.api.responses import json_answer
from mechwright.core import limits
from mechwright.pipeline import Settings

routes = Blueprint("play", __name__, url_prefix="/v1/play")

_KARICH, _HASTATUS = {"design": "lorica/karich"}, {"design": "lorica/hastatus"}
_SHOT = {"attacker": _KARICH, "target": _HASTATUS, "fire": ["laser-m-viii"]}


def _operation(route: str, example: dict[str, Any]) -> Operation:
    return Operation(
        answer_type(route),
        body=body_type(route),
        example=lambda: example,
        parameters=[CATALOG],
        heavy=route == "duel",
    )


def _answer(step: Callable[[Any, Settings], playing.Answer]) -> Response:
    settings = incoming.settings()
    return json_answer(step(incoming.json_body("The request", limits.PLAY_BYTES), settings))


@routes.post("/status")
@_operation("status", {**_KARICH, "state": {"structural_points": 30}})
def status() -> Response:
    """Read a unit's state: what is left of it, and what it can do.

    With `rolls` or a `seed`, a Lorica mech that has no action booked also rolls its initiative.
    """
    return _answer(playing.status)


@routes.post("/odds")
@_operation("odds", _SHOT)
def odds() -> Response:
    """Work out the target numbers and exact chances of an attack."""
    return _answer(playing.odds)


@routes.post("/attack")
@_operation("attack", {**_SHOT, "rolls": [17, 22]})
def attack() -> Response:
    """Resolve an attack.

    If the rolls run out and there is no seed, `needs` names the next, and no state changes.
    """
    return _answer(playing.attack)


@routes.post("/damage")
@_operation("damage", {"target": _HASTATUS, "hits": [{"damage": 22}]})
def damage() -> Response:
    """Apply hits that the table has already rolled."""
    return _answer(playing.damage)


@routes.post("/duel")
@_operation("duel", {"sides": [_KARICH, _HASTATUS]})
def duel() -> Response:
    """Work out who would win a fight between two sides."""
    after_this_request(_then_collect)
    return _answer(playing.duel)


def _then_collect(response: Any) -> Any:
    """What a duel keeps refers to itself, and is so few objects that no collection may come."""
    response.call_on_close(gc.collect)
    return response
