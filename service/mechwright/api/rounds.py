"""The route that checks LAMtech rounds."""

from dataclasses import replace
from typing import Any

from flask import Blueprint, Response

from mechwright import data
from mechwright.api import incoming
from mechwright.api.operations import CATALOG, WAIVERS, Operation
from mechwright.api.responses import json_answer
from mechwright.api.shared_types import CATALOG_PIN, DESIGN_REFERENCE, FINDING
from mechwright.core import limits
from mechwright.core.evaluation.document import vet
from mechwright.core.evaluation.report import Report
from mechwright.core.inputs.scalars import wrong_type
from mechwright.core.inputs.shapes import load, nested, refusals_as_problem
from mechwright.core.problems import WRONG_SHAPE, Flaw, Problem
from mechwright.core.results.allowance import Allowance
from mechwright.core.schemas.response_types import (
    Either,
    Named,
    boolean,
    decimal,
    integer,
    list_of,
    map_of,
    record,
    string,
)
from mechwright.core.schemas.stat_types import type_of
from mechwright.naming import evaluate_named
from mechwright.pipeline import Settings
from mechwright.systems.lamtech import SYSTEM
from mechwright.systems.lamtech.house.lam import MODES, Wings
from mechwright.systems.lamtech.play.plan import Plan
from mechwright.systems.lamtech.play.rounds import DESIGN, check_rounds
from mechwright.systems.lamtech.play.state import State

routes = Blueprint("rounds", __name__, url_prefix="/v1/lamtech")

_PLAN = nested("", Plan)
_ROUND = record(
    "LamtechRoundResult",
    valid=boolean(),
    mode=string("After any transformation.", among=MODES),
    hexes=integer("How far it went."),
    transform_power=decimal(),
    move_power=decimal(),
    gear_power=integer("For stealth armor and laser anti-missile systems."),
    weapon_power=integer(),
    power_spent=decimal(),
    power_left=decimal("Below 0 if it is overspent."),
    attack_modifier=integer("What its move and mode add to its own shots."),
    target_modifier=integer("What they add to shots at it."),
    wings=type_of(Wings | None, "Lamtech"),
    ammunition_left=map_of(integer(), "Shots, for each kind of ammunition that this round used."),
    findings=list_of(FINDING),
)
_RESULT = record(
    "LamtechRoundsResult",
    system=string(among=[SYSTEM.id]),
    name=string(),
    catalog=CATALOG_PIN,
    service_version=string(),
    valid=boolean("True unless the design or a round has an error that is not waived."),
    disengaged=boolean("Whether it left the battle, in a legal round."),
    rounds=list_of(_ROUND),
    ammunition_left=map_of(integer(), "Shots at the end, for each kind of ammunition."),
    state=nested("As the rounds leave it. Send it back, or to the routes of play.", State),
    findings=list_of(FINDING, "The design's, and every round's. They point into the body."),
)


def _example() -> dict[str, Any]:
    rounds = [
        {"move": {"kind": "ground", "hexes": 6}, "fire": ["large-laser", "srm-6"]},
        {"transform": "guardian", "move": {"kind": "boost"}},
        {"transform": "plane", "move": {"kind": "disengage"}},
    ]
    return {"design": data.example(SYSTEM.id, SYSTEM.first_example), "rounds": rounds}


@routes.post("/rounds")
@Operation(
    _RESULT,
    body=record(
        "LamtechRounds", design=Either(Named("LamtechDocument"), DESIGN_REFERENCE), **Plan.declared
    ),
    example=_example,
    parameters=[WAIVERS, CATALOG],
    system=SYSTEM,
)
def rounds() -> Response:
    """Check a sequence of LAMtech rounds.

    Nothing is stored, so send every round so far, or the `state` that they left. Illegal rounds
    are a 200 too.
    """
    settings = incoming.settings()
    body = incoming.json_body("The design with its rounds", limits.ROUNDS_BYTES)
    if not isinstance(body, dict):
        with refusals_as_problem():
            raise wrong_type("an object", body, "")
    design = body.pop("design", None)
    vet(body, limits.ROUNDS_BYTES)
    report = _report(design, settings)
    plan = load(_PLAN, body, parts=report.loaded.parts)
    answer = check_rounds(report, plan, waivers=settings.waivers)
    Allowance().spend(answer, "Send fewer rounds, and go on from the `state` that they leave.", 2)
    return json_answer(answer)


def _report(design: Any, settings: Settings) -> Report:
    if design is None:
        raise Problem(WRONG_SHAPE, Flaw("missing-key", '"design" is required.', DESIGN))
    report = evaluate_named(design, replace(settings, waivers=False), DESIGN)
    if report.loaded.system is not SYSTEM:
        detail = f"Rounds are for {SYSTEM.id}, not {report.loaded.system.id}."
        raise Problem(WRONG_SHAPE, Flaw("invalid-value", detail, f"{DESIGN}/system"))
    return report
