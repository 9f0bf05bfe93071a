"""Routes for an editor, such as the workbench: they work on a design's text."""

from typing import Any

from flask import Blueprint, Response

from mechwright.api import incoming
from mechwright.api.operations import CATALOG, WAIVERS, Operation
from mechwright.api.responses import json_answer
from mechwright.api.shared_types import DOCUMENT, PROBLEM, REPORT
from mechwright.api.sheet_type import SHEET
from mechwright.core import limits
from mechwright.core.evaluation.document import vet
from mechwright.core.inputs.shapes import load, nested
from mechwright.core.problems import Problem
from mechwright.core.schemas.response_types import (
    anything,
    integer,
    list_of,
    optional,
    record,
    string,
)
from mechwright.editing.inspecting import inspected
from mechwright.editing.requested import Edit, EditOperation, edited
from mechwright.formats.sheet_json import sheet_data

routes = Blueprint("editing", __name__, url_prefix="/v1")

_PLACE = record(
    "Place",
    field=string("A JSON Pointer to the field to change, even if the document leaves it out."),
    line=integer("From 1."),
    column=integer("From 1, in characters."),
    end_column=integer("The one after the last."),
)
_INSPECTION = record(
    "Inspection",
    document=optional(anything("What the text holds, if it can be read. YAML's values are text.")),
    problem=optional(PROBLEM),
    design=optional(DOCUMENT),
    report=optional(REPORT),
    sheet=optional(SHEET),
    places=list_of(_PLACE, "One for each finding of `report`, or each error of `problem`."),
)
_EDIT = nested("", Edit)
_PATCH = list_of(record("EditOperation", **EditOperation.declared), "RFC 6902 operations.")
_BODY = record("Edit", **Edit.declared | {"patch": _PATCH})


@routes.post("/inspect")
@Operation(_INSPECTION, design=True, parameters=[WAIVERS, CATALOG])
def inspect() -> Response:
    """Get all that an editor shows of a design, with the line of each finding.

    The answer has the canonical `design`, its `report` and its `sheet`. A text that cannot be read
    or evaluated is a 200 too, with a `problem` in their place.
    """
    found = inspected(*incoming.file(), incoming.settings())
    answer: dict[str, Any] = {"document": found.document.data} if found.document else {}
    if isinstance(found.outcome, Problem):
        answer["problem"] = found.outcome.to_json()
    else:
        answer["design"] = found.outcome.loaded.canonical()
        answer["report"] = found.outcome.to_json()
        answer["sheet"] = sheet_data(found.outcome)
    return json_answer(answer | {"places": found.places})


def _example() -> dict[str, Any]:
    text = "system: lorica\nname: Pip\nstructural_points: 20  # a scout\nengine: Engine 2000\n"
    patch = [{"op": "replace", "path": "/structural_points", "value": 25}]
    return {"text": text, "type": "yaml", "patch": patch}


@routes.post("/edit")
@Operation(record("Edited", text=string()), body=_BODY, example=_example)
def edit() -> Response:
    """Apply a JSON Patch, such as a finding's fix, to a design's text.

    Only the values change: comments, quoting and layout stay. If that cannot be done, as for a
    value that a YAML anchor shares, the answer is a 422 with the code `cannot-edit`.
    """
    body = incoming.json_body("The text with its patch", limits.EDIT_BYTES)
    vet(body, limits.EDIT_BYTES)
    return json_answer({"text": edited(load(_EDIT, body), incoming.settings())})
