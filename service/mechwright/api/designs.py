"""Routes that take designs."""

from collections.abc import Iterator, Sequence
from itertools import chain
from logging import Logger
from math import inf
from time import monotonic
from typing import Any

from flask import Blueprint, Response, current_app

from mechwright import data
from mechwright.api import incoming
from mechwright.api.logs import failure
from mechwright.api.many import LEAGUE_TYPE, Many, many_designs
from mechwright.api.operations import CATALOG, EVALUATING, Operation
from mechwright.api.responses import JSON_TYPE, OUR_FAULT, BareJson, json_answer
from mechwright.api.shared_types import DOCUMENT, NAMED_DESIGN, PROBLEM, REPORT
from mechwright.core import limits
from mechwright.core.output import json_bytes
from mechwright.core.problems import Flaw, Problem
from mechwright.core.schemas.response_types import Either, list_of, record
from mechwright.naming import evaluate_named
from mechwright.pipeline import Settings

routes = Blueprint("designs", __name__, url_prefix="/v1")

# The application's setting for how long a batch may run, where the server would cut it off.
BATCH_SECONDS = "BATCH_SECONDS"
_NO_TIME = Problem(503, Flaw("unavailable", "The batch ran out of time. Send this design again."))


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
    pointers lead into that design, and spoils no other.
    """
    body = many_designs(Many, "The batch")
    deadline = monotonic() + current_app.config.get(BATCH_SECONDS, inf)
    chunks = _results(body.designs, body.settings(), deadline, current_app.logger)
    # Reports can be many times the size of their designs, so a long answer goes as it is made.
    start = bytearray()
    for chunk in chunks:
        start += chunk
        if len(start) > limits.BATCH_BYTES:
            return Response(chain([bytes(start)], chunks), content_type=JSON_TYPE)
    return Response(bytes(start), content_type=JSON_TYPE)


def _results(
    designs: Sequence[Any], settings: Settings, deadline: float, log: Logger
) -> Iterator[bytes]:
    yield b'{"results":['
    for index, design in enumerate(designs):
        # The first is always evaluated, so that sending the rest again comes to an end.
        late = index and monotonic() >= deadline
        result = {"problem": _NO_TIME.to_json()} if late else _result(design, settings, log)
        yield (b"," if index else b"") + json_bytes(result)
    yield b"]}"


def _result(design: Any, settings: Settings, log: Logger) -> dict[str, Any]:
    try:
        return evaluate_named(design, settings).to_json()
    except Problem as problem:
        return {"problem": problem.to_json()}
    except Exception as error:  # even a fault of ours in one design must spoil no other
        log.error("A design in a batch failed: %s", failure(error))
        return {"problem": Problem(500, OUR_FAULT).to_json()}
