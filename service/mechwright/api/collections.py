"""Routes that set designs side by side."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any, TypeVar

from flask import Blueprint, Response

from mechwright.api.many import LEAGUE_TYPE, Many, many_designs
from mechwright.api.operations import CATALOG, WAIVERS, Operation
from mechwright.api.responses import json_answer
from mechwright.api.shared_types import NAMED_DESIGN, PROBLEM
from mechwright.api.upgrade import CHANGES
from mechwright.api.workload import Workload
from mechwright.comparing import Comparison
from mechwright.core import limits
from mechwright.core.evaluation.report import Wanted
from mechwright.core.inputs.scalars import Anything, phrase
from mechwright.core.inputs.shapes import items, load
from mechwright.core.problems import TOO_LARGE, Flaw, Problem
from mechwright.core.results.allowance import Allowance
from mechwright.core.schemas.response_types import (
    Either,
    anything,
    boolean,
    decimal,
    integer,
    list_of,
    map_of,
    nullable,
    optional,
    record,
    string,
)
from mechwright.naming import evaluate_named
from mechwright.roster import Roster, read_columns, read_sort

routes = Blueprint("collections", __name__, url_prefix="/v1")

T = TypeVar("T")

_SIDE = record(
    "ComparedDesign",
    name=string(),
    system=string(),
    version=string("Its catalog's."),
    sha256=string(),
    valid=boolean(),
)
_COMPARISON = record(
    "Comparison",
    **{"from": _SIDE, "to": _SIDE},
    parts=list_of(
        record(
            "PartChange",
            name=string(),
            place=nullable(string("Its machine and location, where the stats give them.")),
            before=integer("How many."),
            after=integer(),
        )
    ),
    figures=list_of(
        record(
            "FigureChange",
            label=string(),
            path=nullable(string("The stat that it shows, if it shows just one.")),
            before=nullable(string("As the sheet prints it.")),
            after=nullable(string()),
        ),
        "The figures at the head of the sheet that differ.",
    ),
    changes=CHANGES,
)


class Pair(Many):
    designs: tuple[Any, ...] = items("", Anything(allow_none=True), least=2, most=2)


@routes.post("/compare")
@Operation(
    _COMPARISON,
    body=record("CompareRequest", designs=list_of(NAMED_DESIGN, "Two."), league=LEAGUE_TYPE),
    example=lambda: {"designs": ["lorica/velite", "lorica/karich"]},
    parameters=[WAIVERS, CATALOG],
)
def compare() -> Response:
    """See how the second of two designs differs from the first."""
    body = many_designs(Pair, "The body")
    settings = body.settings()
    before, after = (evaluate_named(body.designs[n], settings, f"/designs/{n}") for n in (0, 1))
    return json_answer(Comparison(before, after).to_json())


class RosterBody(Many):
    columns: Any = Anything(load_default=None)
    sort: Any = Anything(load_default=None)


_PATHS = items("", phrase(), most=limits.ROSTER_COLUMNS)
_ROSTER = record(
    "Roster",
    columns=list_of(string(), "The stat paths, in order. A group gives one for each member."),
    rows=list_of(
        record(
            "RosterRow",
            index=integer("Its place in `designs`."),
            name=nullable(string()),
            system=nullable(string()),
            valid=boolean(),
            values=map_of(nullable(anything()), "By stat path. A stat that it lacks is left out."),
            problem=optional(PROBLEM),
        )
    ),
    totals=map_of(nullable(decimal()), "Null where a value is unknown, or systems are mixed."),
)
_TOO_MUCH = Flaw("too-large", "These designs are too much work. Send fewer at a time.", "/designs")


@routes.post("/roster")
@Operation(
    _ROSTER,
    body=record(
        "RosterRequest",
        designs=list_of(NAMED_DESIGN, "At most 1,000, in 8 MiB."),
        columns=optional(list_of(string(), "Stat paths. Else each system's own.")),
        sort=optional(
            Either(string(), list_of(string()), doc="Stat paths, or `name`. `-cost` descends.")
        ),
        league=LEAGUE_TYPE,
    ),
    example=lambda: {"designs": ["lorica/velite", "lorica/karich"], "sort": "-cost"},
    heavy=True,
    parameters=[WAIVERS, CATALOG],
)
def roster() -> Response:
    """Tabulate stats over many designs, with their totals.

    A design that cannot be evaluated gives a last row, with a `problem` and no values.
    """
    body = many_designs(RosterBody, "The roster")
    settings = replace(body.settings(), wanted=Wanted(fixes=False))
    table = Roster(
        _read(read_columns, body.columns, "/columns"), _read(read_sort, body.sort, "/sort")
    )
    failed, work, allowance = [], Workload(limits.BATCH_WORK), Allowance()
    for index, design in enumerate(body.designs):
        if work.is_spent:
            raise Problem(TOO_LARGE, _TOO_MUCH)
        try:
            report = work.report_on(design, settings)
        except Problem as problem:
            empty: dict[str, Any] = {"name": None, "system": None, "valid": False, "values": {}}
            failed.append(row := {"index": index, **empty, "problem": problem.to_json()})
        else:
            row = table.add(report, index=index).to_json()
        allowance.spend(row, "Send fewer designs at a time, or name fewer `columns`.")
    answer = table.to_json()
    return json_answer(answer | {"rows": answer["rows"] + failed})


def _read(reader: Callable[[list[str]], T], given: Any, at: str) -> T:
    """A list of stat paths, which may also be given as one text."""
    listed = [] if given is None else [given] if isinstance(given, str) else given
    try:
        return reader(load(_PATHS, listed))
    except Problem as problem:
        raise problem.under(at) from None
