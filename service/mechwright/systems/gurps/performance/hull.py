"""What performance is figured from. A machine's mode and a combination each describe one."""

from typing import NamedTuple

from mechwright.core.numbers import Exact
from mechwright.core.results.model import GIVEN, Model, given
from mechwright.systems.gurps.base.layout import Traits
from mechwright.systems.gurps.base.locations import SizedLocation
from mechwright.systems.gurps.catalog.book import Book
from mechwright.systems.gurps.catalog.entries import Streamlining
from mechwright.systems.gurps.catalog.option_tables import Postures
from mechwright.systems.gurps.document.modes import PostureName


class Wing(NamedTuple):
    """Like wings that are spread."""

    location: SizedLocation
    copies: int


class Hull(Model):
    book: Book
    tl: int
    loaded_lb: Exact
    tons: Exact
    volume_cf: Exact
    size_modifier: int
    body_cf: Exact
    body_sf: Exact
    traits: Traits
    streamlining: Streamlining
    posture: PostureName | None
    wings: list[Wing]


class Posture(Model, schema="PostureStats", reads=["rules"]):
    """Its effect on gMR and gSR is part of ground performance."""

    name: PostureName = given(GIVEN)
    front_or_back: int = given(
        "the modifier to target or scan it from there",
        doc="The modifier to target or scan it from there.",
    )
    above_or_below: int = given(
        "the modifier to attack it from there", doc="The modifier to attack it from there."
    )
    species_compatible: bool = given(
        "whether it is the pilot's own posture", doc="Whether its posture allows the species bonus."
    )
    rules: Postures

    @classmethod
    def of(cls, hull: Hull, pilot_posture: str | None) -> "Posture | None":
        if (name := hull.posture) is None:
            return None
        rules = hull.book.postures
        if name == "upright":
            return cls(name, 0, rules.upright_to_hit, name == pilot_posture, rules)
        return cls(name, rules.horizontal_to_hit, 0, name == pilot_posture, rules)
