"""What performance is figured from. A machine's mode and a combination each describe one."""

from dataclasses import dataclass

from mechwright.core.numbers import Exact
from mechwright.core.results.worksheet import Worksheet
from mechwright.systems.gurps import sources
from mechwright.systems.gurps.catalog.book import Book
from mechwright.systems.gurps.catalog.entries import Streamlining
from mechwright.systems.gurps.machine import Section
from mechwright.systems.gurps.traits import Traits


@dataclass(slots=True)
class Hull:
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
    posture: str | None
    # The wings that are spread, with how many of each.
    wings: list[tuple[Section, int]]


_POSTURE = {
    "name": "as the design gives it",
    "front_or_back": "the modifier to target or scan it from there",
    "above_or_below": "the modifier to attack it from there",
    "species_compatible": "whether it is the pilot's own posture",
}


def stand(work: Worksheet, hull: Hull, pilot_posture: str | None) -> None:
    """Write the posture. Its effect on gMR and gSR is part of ground performance."""
    if hull.posture is None:
        work.put("posture", None, "the design names none", sources.POSTURES)
        return
    rules, upright = hull.book.postures, hull.posture == "upright"
    figures = {
        "name": hull.posture,
        "front_or_back": 0 if upright else rules.horizontal_to_hit,
        "above_or_below": rules.upright_to_hit if upright else 0,
        "species_compatible": hull.posture == pilot_posture,
    }
    work.put("posture", figures, _POSTURE, sources.POSTURES, rules=rules)
