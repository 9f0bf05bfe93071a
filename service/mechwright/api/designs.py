"""Routes that take designs."""

from collections.abc import Iterator, Sequence
from itertools import chain
from logging import Logger
from typing import Any

from flask import Blueprint, Response, current_app

from mechwright import data
from mechwright.api import incoming
from mechwright.api.logs import failure
from mechwright.api.many import LEAGUE_TYPE, Many, many_designs
from mechwright.api.operations import CATALOG, EVALUATING, Operation
from mechwright.api.responses import JSON_TYPE, OUR_FAULT, BareJson, json_answer
from mechwright.api.shared_types import DOCUMENT, NAMED_DESIGN, PROBLEM, REPORT
from mechwright.api.workload import Workload
from mechwright.core import limits
from mechwright.core.output import json_bytes
from mechwright.core.problems import BUSY, Flaw, Problem
from mechwright.core.results.allowance import FEWER_STATS, within_limit
from mechwright.core.schemas.response_types import Either, list_of, record
from mechwright.pipeline import Settings

routes = Blueprint("designs", __name__, url_prefix="/v1")

_LEFT_OVER = Problem(
    BUSY,
    Flaw("unavailable", "The batch had too much work in it. Send this design again."),
)


@routes.post("/evaluate")
@Operation(REPORT, design=True, parameters=EVALUATING)
def evaluate() -> BareJson:
    """Evaluate a design.

    An illegal design is a 200 too, with `valid: false`.
    """
    return BareJson(incoming.report().to_json())


@routes.post("/convert")
@Operation(DOCUMENT, design=True, parameters=[CATALOG])
def convert() -> Response:
    """Convert a design to canonical JSON, pinned to its catalog."""
    return json_answer(incoming.report().loaded.canonical())


_RESULT = Either(REPORT, record("BatchProblem", problem=PROBLEM))


@routes.post("/batch")
@Operation(
    record("BatchResults", results=list_of(_RESULT)),
    body=record(
        "Batch", designs=list_of(NAMED_DESIGN, "At most 1,000, in 8 MiB."), league=LEAGUE_TYPE
    ),
    example=lambda: {"designs": [data.example("lorica", "karich"), {"system": "lorica"}]},
    parameters=EVALUATING,
    heavy=True,
)
def batch() -> Response:
    """Evaluate many designs.

    The results are in the same order. A design that cannot be evaluated gives a `problem`, whose
    pointers lead into that design, and spoils no other. Once a batch has done all the work that
    one may, each design that is left gives a problem of status 503, and can be sent again.
    """
    body = many_designs(Many, "The batch")
    chunks = _results(body.designs, body.settings(), current_app.logger)
    # Reports can be many times the size of their designs, so a long answer goes as it is made.
    start = bytearray()
    for chunk in chunks:
        start += chunk
        if len(start) > limits.BATCH_BYTES:
            return Response(chain([bytes(start)], chunks), content_type=JSON_TYPE)
    return Response(bytes(start), content_type=JSON_TYPE)


def _results(designs: Sequence[Any], settings: Settings, log: Logger) -> Iterator[bytes]:
    work = Workload(limits.BATCH_WORK)
    yield b'{"results":['
    for index, design in enumerate(designs):
        try:
            result = _refusal(_LEFT_OVER) if work.is_spent else _report(design, settings, work)
        except Problem as problem:
            result = _refusal(problem)
        except Exception as error:  # even a fault of ours in one design must spoil no other
            log.error("A design in a batch failed: %s", failure(error))
            result = _refusal(Problem(500, OUR_FAULT))
        yield (b"," if index else b"") + result
    yield b"]}"


def _report(design: Any, settings: Settings, work: Workload) -> bytes:
    report = work.report_on(design, settings)
    try:
        written = within_limit(json_bytes(report.to_json()), FEWER_STATS)
    except Problem:
        work.count_answer(limits.ANSWER_BYTES)
        raise
    work.count_answer(len(written))
    return written


def _refusal(problem: Problem) -> bytes:
    return json_bytes({"problem": problem.to_json()})
