"""How a route describes itself for openapi.yaml. Its docstring is its summary and description."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, TypeVar

from mechwright.core.evaluation.system import System
from mechwright.core.inputs.shapes import AnyField

View = TypeVar("View", bound=Callable[..., Any])


@dataclass(frozen=True)
class Parameter:
    """A parameter of the query or, if the route's path has its name, of the path."""

    name: str
    description: str
    schema: Mapping[str, Any] = field(default_factory=lambda: {"type": "string"})
    example: Any = None


@dataclass(frozen=True)
class Operation:
    # The JSON answer's type, or None if it has none.
    answer: AnyField | None
    # `design` is a body of one design in any file type. `body` is any other JSON body.
    design: bool = False
    body: AnyField | None = None
    # Makes a real body, which the generator sends to get a real answer.
    example: Callable[[], Any] | None = None
    parameters: Sequence[Parameter] = ()
    text_types: Sequence[str] = ()
    problems: Sequence[int] = ()
    cacheable: bool = False
    # It may work for seconds, so it takes turns. deploy/nginx.conf.template lists such routes too.
    heavy: bool = False
    # The system whose shapes are in `body`, if any.
    system: System | None = None

    def __call__(self, view: View) -> View:
        OPERATIONS[view] = self
        return view


OPERATIONS: dict[Callable[..., Any], Operation] = {}

EXPLAIN = Parameter("explain", "Add `explanations` to the report.", {"type": "boolean"})
WAIVERS = Parameter("waivers", "`false` turns the design's `waive` off.", {"type": "boolean"})
CATALOG = Parameter(
    "catalog",
    "The catalog version for a design that pins none: `VERSION`, or `SYSTEM=VERSION`, repeated.",
)
ONLY = Parameter(
    "only",
    "Stat paths, with commas. The report then has no other stat, and no `statblock`.",
)
FIXES = Parameter("fixes", "`false` leaves the findings' fixes out.", {"type": "boolean"})
EVALUATING = (EXPLAIN, ONLY, FIXES, WAIVERS, CATALOG)
