"""The type of the `sheet` format."""

from mechwright.core.schemas.response_types import (
    boolean,
    decimal,
    integer,
    list_of,
    nullable,
    record,
    string,
)

_FIGURE = record(
    "SheetFigure",
    label=string(),
    value=string("Written for people."),
    stat=nullable(string("The path of the stat that it shows, if it shows just one.")),
)
_BUDGET = record("SheetBudget", label=string(), used=decimal(), limit=decimal())
_CLUSTER = record(
    "SheetCluster",
    roll=string("A dice formula: the second roll, for how many of an attack's shots hit."),
    results=list_of(record("SheetClusterResult", result=integer(), hits=integer())),
    damage_each=integer(),
)
_ATTACK = record(
    "SheetAttack",
    name=string(),
    count=integer(),
    damage=string("In the game's own words."),
    roll=nullable(string("The damage as a dice formula or a fixed number, where it is one.")),
    to_hit=string("A dice formula."),
    shots=nullable(integer("For each of `count`. Null if it needs none, or has a shared track.")),
    location=string(),
    range=string(),
    notes=string(),
    melee=boolean(),
    cluster=nullable(_CLUSTER),
)
_BOX = record("SheetBox", left=integer(), top=integer(), width=integer(), height=integer())
_TRACK = record(
    "SheetTrack",
    name=string(),
    points=integer(),
    group=string("Tracks of one group are shown together."),
    note=string(),
    marks=list_of(
        record("SheetMark", points_left=integer(), text=string()),
        "What happens once only so many points are left.",
    ),
    box=nullable(_BOX),
)
_TABLE = record(
    "SheetTable",
    title=string(),
    columns=list_of(string()),
    rows=list_of(list_of(string())),
    detail=boolean("Leave it out first, if short of room."),
    note=string(),
)
_POINT = record("SheetPoint", x=decimal(), y=decimal())
_PLOT = record(
    "SheetPlot",
    title=string(),
    x_label=string(),
    y_label=string(),
    series=list_of(record("SheetSeries", name=string(), points=list_of(_POINT))),
)
SHEET = record(
    "Sheet",
    system=string(),
    name=string(),
    subtitle=string(),
    valid=boolean(),
    figures=list_of(_FIGURE, "The headline figures."),
    budgets=list_of(_BUDGET, "What the design spends, such as tons."),
    attacks=list_of(_ATTACK),
    tracks=list_of(_TRACK, "Points to cross off. A `box` is a place in its group's diagram."),
    tables=list_of(_TABLE),
    plots=list_of(_PLOT),
    remarks=list_of(string()),
    credit=string("The system's credit and trademark notice."),
)
