"""Reading a body of many designs, with the league that is to judge them."""

from copy import copy
from typing import Any, TypeVar

from mechwright.api import incoming
from mechwright.core import limits
from mechwright.core.evaluation.document import vet
from mechwright.core.inputs.scalars import REQUIRED, Anything
from mechwright.core.inputs.shapes import Shape, items, load, nested
from mechwright.core.problems import TOO_LARGE, Flaw, Problem
from mechwright.core.schemas.response_types import Either, list_of, optional
from mechwright.league import League
from mechwright.league_reading import leagues_in
from mechwright.pipeline import Settings

_LEAGUE = nested("", League)
LEAGUE_TYPE = optional(
    Either(_LEAGUE, list_of(_LEAGUE), doc="Rules that judge every design, or a list of such.")
)


class Many(Shape):
    designs: tuple[Any, ...] = items(
        "", Anything(allow_none=True), most=limits.BATCH_DESIGNS, default=REQUIRED
    )
    league: Any = Anything(load_default=None)

    def settings(self) -> Settings:
        """The request's, under its leagues."""
        settings = incoming.settings()
        return settings.under(leagues_in(self.league, settings.catalogs))


M = TypeVar("M", bound=Many)


def many_designs(shape: type[M], what: str) -> M:
    body = incoming.json_body(what, limits.BATCH_BYTES)
    designs = body.get("designs") if isinstance(body, dict) else None
    if isinstance(designs, list) and len(designs) > limits.BATCH_DESIGNS:
        detail = f"{what} has {len(designs):,} designs. The limit is {limits.BATCH_DESIGNS:,}."
        raise Problem(TOO_LARGE, Flaw("too-many", detail, "/designs"))
    # Each design is vetted by itself. This is for whatever else the body holds.
    rest = copy(body)
    if isinstance(designs, list):
        rest["designs"] = None
    vet(rest)
    loaded: M = load(nested("", shape), body)
    return loaded
