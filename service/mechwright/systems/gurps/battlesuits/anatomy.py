"""A pilot's parts: where the suit holds each, and its proportion rating."""

from typing import NamedTuple

from mechwright.core.numbers import Exact, ratio
from mechwright.core.results.model import Worked
from mechwright.systems.gurps.base.layout import Layout, Section
from mechwright.systems.gurps.catalog.option_tables import Battlesuits
from mechwright.systems.gurps.document.locations import Location
from mechwright.systems.gurps.document.machines import BattlesuitDesign
from mechwright.systems.gurps.document.pilots import BodyPart, Pilot

# The location that suits each role. A part with several takes the first that there is.
_KIND_FOR = {
    "body": "body",
    "flexibody": "body",
    "head": "turret",
    "wing": "wing",
    "arm": "arm",
    "leg": "leg",
    "striker": "arm",
}


def kinds_for(part: BodyPart) -> list[str]:
    return [kind for role, kind in _KIND_FOR.items() if role in part.roles]


def _is_exposed(part: BodyPart) -> bool:
    return part.exposed and not part.is_body


def locations_for(pilot: Pilot) -> list[Location]:
    """A location for each part of the pilot that is inside the suit."""
    return [
        Location(
            at=part.at, kind=kinds_for(part)[0], name=part.name, count=part.count, rotation="none"
        )
        for part in pilot.body_parts
        if not _is_exposed(part)
    ]


class Placing(NamedTuple):
    # Where each part goes, the body first. One that is exposed goes nowhere.
    homes: dict[BodyPart, Section | None]
    # Parts that several locations would suit, and so went in the body.
    in_doubt: list[BodyPart]


def place(layout: Layout, design: BattlesuitDesign) -> Placing:
    parts = sorted(design.pilot.body_parts, key=lambda part: (not part.is_body, part.name))
    named = {layout.names.find(n) for part in parts for n in (part.name, part.location) if n}
    free = {
        kind: [s for s in layout.of_kind(kind) if s not in named] for kind in _KIND_FOR.values()
    }
    room = {kind: sum([each.count for each in found]) for kind, found in free.items()}
    homes, in_doubt = placing = Placing({}, [])
    for part in parts:
        kind = next(filter(layout.of_kind, kinds_for(part)), "body")
        if _is_exposed(part):
            homes[part] = None
        elif part.location:
            homes[part] = layout.names.get(part.location, f"{part.at}/location")
        elif design.master_slave or part.is_body:
            homes[part] = layout.body
        elif namesake := layout.names.find(part.name):
            homes[part] = namesake
        elif len(layout.of_kind(kind)) == 1:
            homes[part] = layout.of_kind(kind)[0]
        elif room[kind] == part.count:
            # Such as a pair of arms, in a suit that lists its left and its right.
            homes |= {part.but(name=each.name, count=each.count): each for each in free[kind]}
            room[kind] = 0
        else:
            homes[part] = layout.body
            in_doubt.append(part)
    return placing


def rating(rules: Battlesuits, part: BodyPart, legs: int, wings: int) -> Worked[Exact]:
    """A part with several roles takes the highest of their ratings."""

    def as_a(role: str) -> Worked[Exact]:
        if role == "arm" and part.short:
            return Worked(rules.short_arm, "{rules.short_arm}")
        if role == "leg":
            return Worked(ratio(rules.legs, legs), "{rules.legs} ÷ {legs}")
        if role == "wing":
            return Worked(ratio(rules.wings, wings), "{rules.wings} ÷ {wings}")
        figure, formula = getattr(rules, role), f"{{rules.{role}}}"
        if role in ("arm", "striker"):
            figure += rules.extra_hex * part.extra_hexes
            formula += " + {rules.extra_hex} × {part.extra_hexes}"
        return Worked(figure, formula)

    ratings = [as_a(role) for role in sorted(set(part.roles))]
    return ratings[0] if len(ratings) == 1 else Worked.largest(*ratings)
