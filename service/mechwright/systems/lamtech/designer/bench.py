"""A design with all that is to be chosen taken out, and the parts that may go in."""

from collections.abc import Callable, Iterable, Sequence
from operator import ge
from typing import Any, NamedTuple, TypeVar

from mechwright.core.evaluation.envelope import ENVELOPE_KEYS
from mechwright.core.inputs.shapes import Shape
from mechwright.core.numbers import Exact
from mechwright.core.results.model import lazy
from mechwright.core.search.designer import Brief
from mechwright.core.search.linear import Work
from mechwright.systems.lamtech import SYSTEM
from mechwright.systems.lamtech.catalog.components import BOTH, CLAN, INNER_SPHERE, TECH_LEVELS
from mechwright.systems.lamtech.catalog.entries import (
    STANDARD,
    Ammunition,
    Component,
)
from mechwright.systems.lamtech.catalog.tables import EngineWeights
from mechwright.systems.lamtech.document import Armor, LamtechDesign, Mount
from mechwright.systems.lamtech.mech import Mech

T = TypeVar("T")
C = TypeVar("C", bound=Component)
S = TypeVar("S", bound=Shape)

# The steps of work that it takes to try a choice on the model, and to hold that to the rules.
_TRYING, _JUDGING = 3, 15
# The search itself sees to these.
_SEARCHED = {"lamtech/overweight", "lamtech/location-full", "lamtech/out-of-slots"}
# Gear that is of no use without the weapons.
_AIMING = {"artemis", "apollo", "targeting-computer", "array"}
_TURRETS = {"head-turret", "quad-turret", "shoulder-turret"}
_DEAD_WEIGHT = {"masc", "supercharger", "heat-only", "prototype-heat-sink"}


class Limits(NamedTuple):
    """What a request asks for in words. They narrow the choices before any search."""

    chassis: str | None
    tech_base: str | None
    tech_level: str | None


class Bench:
    def __init__(self, brief: Brief, limits: Limits, work: Work) -> None:
        self.brief, self.limits, self.work = brief, limits, work
        self.start: Mech = brief.model
        self.bare = self._stripped(self.start.design)
        self.ignored = _SEARCHED | brief.waived | ({"lamtech/no-wing"} if self.armors else set())
        # For each rule that an engine could not satisfy, what it said.
        self.obstacles: dict[str, str] = {}

    @property
    def armors(self) -> bool:
        return bool(self.brief.free & {"armor", "armor_type"})

    @property
    def arms(self) -> bool:
        return bool(self.brief.free & {"weapons", "extra_weapons"})

    def _stripped(self, design: LamtechDesign) -> LamtechDesign:
        """The design, less all that is to be chosen."""
        free, changes = self.brief.free, dict[str, Any]()
        for key in ("chassis", "tech_base"):
            if (word := getattr(self.limits, key)) and not (design.gives(key) or self.brief.refit):
                changes[key] = word
        if "engine_type" in free:
            changes["engine"] = design.engine.but(type=None)
        if "structure" in free:
            changes["structure"] = None
        if self.armors:
            # Standard armor suits any mech but a primitive one.
            afresh = "armor_type" in free and not self.start.loadout.cockpit.has("primitive")
            changes["armor"] = Armor(type=None if afresh else design.armor.type)
        if "dead_weight" in free:
            changes["heat_sinks"] = design.heat_sinks.but(count=0, pods=0)
        kept = [mount for mount in design.equipment if self._keeps(mount)]
        if len(kept) < len(design.equipment) or not free <= {"armor", "engine", "dead_weight"}:
            changes["criticals"] = None
        return design.but(equipment=tuple(kept), **changes)

    def _keeps(self, mount: Mount) -> bool:
        part, free = mount.fitting, self.brief.free
        going = _DEAD_WEIGHT.copy() if "dead_weight" in free else set()
        if "jump_jets" in free and self.brief.refit:
            going.add("jump-jet")
        if "weapons" in free:
            going |= {"weapon", *_AIMING, *_TURRETS}
            if part.links or mount.turret or self._feeds_a_weapon(mount):
                return False
        return part.all_traits.isdisjoint(going)

    def _feeds_a_weapon(self, mount: Mount) -> bool:
        part = mount.fitting
        return isinstance(part, Ammunition) and self.start.loadout.weapon_of(part).has("weapon")

    def allows(self, part: Component) -> bool:
        own = CLAN if self.bare.tech_base == CLAN else INNER_SPHERE
        in_base = part.tech_base in (BOTH, own) or self.bare.tech_base.startswith("mixed")
        if not part.is_priced and "classic.cost" in self.brief.named:
            return False
        return in_base and part.id not in self.brief.banned and self.within(part.tech_level)

    def within(self, level: str) -> bool:
        most = self.limits.tech_level
        return most is None or TECH_LEVELS.index(level) <= TECH_LEVELS.index(most)

    def offered(self, kind: type[C]) -> list[C]:
        return [part for part in self.start.catalog.all(kind) if self.allows(part)]

    def best_of(
        self,
        choices: Iterable[T],
        merits: Callable[[T], tuple[str, Sequence[Exact]]],
        is_legal: Callable[[T], bool] = lambda _: True,
    ) -> list[T]:
        """The legal ones that no other outdoes. `merits` gives a tech level, and figures."""
        # One that is outdone may still be the one that fills the last half ton.
        if "tons_free" in self.brief.named:
            return list(filter(is_legal, choices))
        best: list[tuple[T, list[float]]] = []
        for choice in choices:
            self.work.spend(len(best) // 50)
            level, figures = merits(choice)
            # A level that is asked for takes a part of that level.
            own = [level == self.limits.tech_level, *map(float, figures)]
            if not any(all(map(ge, other, own)) for _, other in best) and is_legal(choice):
                best = [each for each in best if not all(map(ge, own, each[1]))] + [(choice, own)]
        return [choice for choice, _ in best]

    def tried(self, design: LamtechDesign) -> Mech:
        self.work.spend(_TRYING + len(design.equipment) // 2)
        return Mech(design, self.start.catalog)

    def errors(self, mech: Mech) -> dict[str, str]:
        """A message for each rule that it breaks, of those that the search does not see to."""
        self.work.spend(_JUDGING + mech.design.part_count())
        errors = (each for each in SYSTEM.check(mech) if each.counts_as_error)
        return {
            each.rule.code: each.message for each in errors if each.rule.code not in self.ignored
        }

    def document_of(self, design: LamtechDesign) -> dict[str, Any]:
        """The start's document, with `design` in it. What is the usual is left unsaid."""
        outer = {key: value for key, value in self.brief.document.items() if key in ENVELOPE_KEYS}
        return outer | _tidied(design).to_json()

    @lazy
    def ratings(self) -> list[int]:
        if "engine" not in self.brief.free:
            return [self.bare.engine.rating]
        return sorted(self.start.catalog.get("engine-weights", EngineWeights).by_rating)


def _tidied(shape: S) -> S:
    """Without the fields that only repeat their defaults."""
    given = {}
    for name, field in shape.declared.items():
        value = vars(shape).get(name)
        if isinstance(value, Component):
            value = None if value.id in STANDARD.values() else value
        elif isinstance(value, Shape):
            value = _tidied(value)
            value = value if value.to_json() else None
        if value is not None and value != field.load_default:
            given[name] = value
    return type(shape)(**given)
