"""A super-combiner: its members, and what they combine into."""

from typing import Literal

from mechwright.core.evaluation.system import Design
from mechwright.core.inputs.scalars import choice, flag, label, refusal, title, whole
from mechwright.core.inputs.shapes import Shape, items, nested, one_of
from mechwright.core.inputs.variants import refuse_stray_keys, require
from mechwright.systems.gurps.document.locations import Place, check_one_body
from mechwright.systems.gurps.document.machines import (
    Dimensions,
    MachineDesign,
    check_labels,
    machine_kinds,
)
from mechwright.systems.gurps.document.modes import POSTURES, PostureName
from mechwright.systems.gurps.limits import MOST_MODES

CombiningRules = Literal["revised", "variant"]
_ANY = ("at", "name", "members", "mates")
_KEYS = {
    "revised": frozenset((*_ANY, "mode", "posture", "locations", "dimensions")),
    "variant": frozenset((*_ANY, "design")),
}


class Mate(Shape):
    """Where a member's location goes in the combination."""

    member: str = label("The member.", refers_to=["members"])
    location: str | None = label(
        "Its location.", otherwise="all that no other mate names", refers_to=["members.locations"]
    )
    count: int | None = whole("How many of that location.", least=1, otherwise="all")
    to: str = label("The combination's location.", refers_to=["locations", "design.locations"])

    def check(self) -> None:
        if self.count:
            require(self, ("location",), "A count")


class CombinedLocation(Place):
    """A location of a revised combination. What mates with it gives its figures."""

    folded: bool = flag("Whether legs, wheels or wings are out of use.")

    def check(self) -> None:
        super().check()
        if self.folded and self.kind not in ("leg", "wheels", "wing"):
            detail = "Only legs, wheels and wings can be folded here."
            raise refusal("invalid-value", detail, f"{self.at}/folded")
        if self.kind == "tracks":
            detail = "The revised rules give a combination no tracks."
            raise refusal("invalid-value", detail, f"{self.at}/kind")


class Combination(Shape):
    """One machine that members combine into."""

    name: str = label("Its name.")
    members: tuple[str, ...] = items(
        "Who takes part.", label(refers_to=["members"]), most=MOST_MODES, otherwise="all"
    )
    mode: str | None = label(
        "Revised: each member's mode for it.", otherwise="its name", refers_to=["members.modes"]
    )
    posture: PostureName | None = choice("Revised: its posture.", POSTURES, default=None)
    dimensions: Dimensions | None = nested("Revised: its size in yards.", Dimensions, default=None)
    locations: tuple[CombinedLocation, ...] = items(
        "Revised: its body and subassemblies.", CombinedLocation, unique="name"
    )
    design: MachineDesign | None = one_of(
        "Variant: its own design.", "kind", machine_kinds, usual="mecha", default=None
    )
    mates: tuple[Mate, ...] = items("Where each location of each member goes.", Mate)


class CombinerDesign(Design):
    """Mecha that combine into one, in one way or several."""

    kind: Literal["combiner"] = title("Which kind of design it is.")
    rules: CombiningRules = choice("Which rules it follows.", _KEYS, default="revised")
    members: tuple[MachineDesign, ...] = items(
        "The sub-mecha.",
        one_of("", "kind", machine_kinds, usual="mecha"),
        least=1,
        most=MOST_MODES,
        unique="name",
    )
    combinations: tuple[Combination, ...] = items(
        "What they combine into.", Combination, least=1, most=MOST_MODES, unique="name"
    )

    def check(self) -> None:
        check_labels(self.members)
        who = f"A combination under the {self.rules} rules"
        for combination in self.combinations:
            refuse_stray_keys(combination, _KEYS[self.rules], who.lower())
            require(combination, ("design" if self.rules == "variant" else "locations",), who)
            if self.rules == "revised":
                check_one_body(combination.locations, f"{combination.at}/locations")

    def part_count(self) -> int:
        combined = sum(
            each.design.part_count() if each.design else sum(p.count for p in each.locations)
            for each in self.combinations
        )
        return combined + sum(member.part_count() for member in self.members)
