"""The LAMtech designer. It learns what each choice weighs and costs by asking the model."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from itertools import product
from typing import Any, get_args

from mechwright.core.catalogs.entries import Entry
from mechwright.core.catalogs.parts import Parts
from mechwright.core.numbers import Exact, Fraction
from mechwright.core.search.designer import Brief, Demand, Designer, Goal, Lever, Recipe, all_allow
from mechwright.core.search.linear import Work
from mechwright.systems.lamtech.catalog.components import TECH_LEVELS
from mechwright.systems.lamtech.catalog.entries import Weapon
from mechwright.systems.lamtech.catalog.tables import EngineWeights, InternalStructure, WeightClass
from mechwright.systems.lamtech.designer.bench import Bench, Limits
from mechwright.systems.lamtech.designer.case import ARMOR_SHARE, FIREPOWER, Case
from mechwright.systems.lamtech.designer.guns import Gun, guns_for
from mechwright.systems.lamtech.designer.hull import Hull, hulls_on
from mechwright.systems.lamtech.mech import Mech

# What a player expects of a mech, unless the request says otherwise.
_LEAST_WALK = 3
_LEAST_ARMOR = Fraction(3, 5)
_SPEEDS = ("walk", "max_speed", "engine_rating", "power")
# Kinds of enemy: a name, what it is best at, what it adds to the usual walk, and its jump.
_ROLES = (
    ("Brawler", "firepower.short", 0, 0),
    ("Sniper", "firepower.long", 0, 0),
    ("Skirmisher", "firepower.medium", 1, 0),
    ("Ambusher", "firepower.short", 0, 2),
    ("Gunner", "firepower.medium", 0, 0),
)
_SHARE_AVOIDED = 0.3


class LamtechDesigner(Designer):
    levers = {  # noqa: RUF012
        "tons": Lever("Its mass."),
        "weight_class": Lever("Its weight class.", choices=get_args(WeightClass)),
        "chassis": Lever("How it stands.", choices=("biped", "quad")),
        "tech_level": Lever("The highest tier of its parts.", choices=TECH_LEVELS),
        "tech_base": Lever("Whose parts it has.", choices=("inner-sphere", "clan", "mixed")),
        "engine_rating": Lever("Its engine's rating."),
        "power": Lever("What its reactor gives in each round."),
        "walk": Lever("Its walking speed."),
        "max_speed": Lever("Its top speed on the ground."),
        "jump": Lever("Its longest jump, with jets or with LAM gear."),
        "jump_jets": Lever("How many jets it has."),
        "lam.modes.guardian.max_speed": Lever("A Guardian's top speed. It makes the mech a LAM."),
        "lam.modes.plane.max_speed": Lever("A Plane's top speed. It makes the mech a LAM."),
        "armor_points": Lever("Its armor."),
        "structure_points": Lever("Its internal structure."),
        "firepower.short": Lever("The damage to expect at 3 hexes, at a walk.", down=False),
        "firepower.medium": Lever("The same at 9 hexes.", down=False),
        "firepower.long": Lever("The same at 15 hexes.", down=False),
        "weapon_power": Lever("What it takes to fire every weapon.", up=False),
        "tons_free": Lever("The tons that it leaves unused."),
        "classic.cost": Lever("Its classic price in C-bills.", up=False),
    }
    changes = {  # noqa: RUF012
        "tons": "Its mass.",
        "engine": "Its engine's rating.",
        "engine_type": "Its kind of engine.",
        "structure": "Its kind of structure.",
        "armor": "Its points of armor.",
        "armor_type": "Its points of armor, and their kind.",
        "lam": "Whether it has LAM gear.",
        "jump_jets": "Its jump jets.",
        "weapons": "All of its ranged weapons, with their ammunition and what aims them.",
        "extra_weapons": "It keeps its weapons, and may gain more.",
        "actuators": "A hand or a lower arm may give its slot to a weapon.",
        "dead_weight": "It loses its extra heat sinks, and other gear that LAMtech has no use for.",
    }
    avoiding = {"lamtech/underweight": Demand("tons_free", most=0)}  # noqa: RUF012
    required = frozenset({"tons", "engine"})
    most_work = 200_000
    rungs = 38

    def __init__(self, brief: Brief) -> None:
        super().__init__(brief)
        self._hulls: dict[Limits, list[Hull]] = {}
        self._guns: dict[Limits, list[Gun]] = {}

    @staticmethod
    def with_blanks(start: dict[str, Any], parts: Parts) -> dict[str, Any]:
        masses = parts.get("internal-structure", InternalStructure).by_mass
        engine = start.get("engine", {})
        if isinstance(engine, dict) and engine.get("rating") is None:
            ratings = parts.get("engine-weights", EngineWeights).by_rating
            engine = engine | {"rating": min(ratings)}
        return {"tons": min(masses)} | start | {"engine": engine}

    @staticmethod
    def left_open(start: Mapping[str, Any]) -> Iterable[str]:
        free = {
            "tons",
            "structure",
            "lam",
            "actuators",
            "extra_weapons",
            "jump_jets",
        } - start.keys()
        engine, armor = start.get("engine", {}), start.get("armor", {})
        if isinstance(engine, dict):
            free |= {
                name
                for key, name in (("rating", "engine"), ("type", "engine_type"))
                if not engine.get(key)
            }
        if isinstance(armor, dict) and armor.keys() <= {"type"}:
            free.add("armor" if armor else "armor_type")
        return free

    def preferences(self) -> Iterator[Demand]:
        free, named = self.brief.free, self.brief.named
        if "engine" in free and named.isdisjoint(_SPEEDS):
            yield Demand("walk", _LEAST_WALK)
        if free & {"armor", "armor_type"} and "armor_points" not in named:
            yield Demand(ARMOR_SHARE, _LEAST_ARMOR)

    def tie_breaks(self, goal: Goal | None) -> Sequence[Goal]:
        """What is left over goes on armor and weapons, and then on the engine."""
        uses = [Goal(FIREPOWER), Goal("armor_points")]
        if goal and goal.path.startswith(FIREPOWER):
            uses.reverse()
        return [*uses, Goal("engine_rating"), Goal("classic.cost", -1)]

    def cases(self, demands: Sequence[Demand], work: Work) -> Iterator[Case]:
        for words in product(*(self._words_for(path, demands) for path in Limits._fields)):
            yield from self._cases_within(Limits(*words), demands, work)

    def _words_for(self, path: str, demands: Sequence[Demand]) -> Sequence[str | None]:
        if all(each.path != path for each in demands):
            return [None]
        return [word for word in self.levers[path].choices if all_allow(demands, {path: word})]

    def _cases_within(
        self, limits: Limits, demands: Sequence[Demand], work: Work
    ) -> Iterator[Case]:
        if limits not in self._hulls:
            bench = Bench(self.brief, limits, work)
            self._hulls[limits] = list(hulls_on(bench))
        for hull in self._hulls[limits]:
            if all_allow(demands, hull.stats) and (engines := hull.engines(demands)):
                if limits not in self._guns:
                    self._guns[limits] = guns_for(hull)
                yield Case(hull, engines, self._guns[limits])

    @staticmethod
    def enemies(
        party: Sequence[Mech], rung: int, role: int, draw: Callable[[], float]
    ) -> Iterator[Recipe]:
        """From 10 tons to 100, each thinly armored and then well, of the party's technology."""
        name, reach, pace, jump = _ROLES[role % len(_ROLES)]
        goal = {"maximize": reach}
        tons, plating = 10 + 5 * (rung // 2), rung % 2
        walk = max(2, min(8, 240 // tons) + pace)
        armor = int(tons * (1.4 + plating + draw() / 2))
        level = max((each.loadout.tech_level for each in party), key=TECH_LEVELS.index)
        plain = {"tons": tons, "tech_level": TECH_LEVELS[0]}
        whole = plain | {"walk": walk, "armor_points": {"min": armor}}
        whole |= {"jump": {"min": jump}, "jump_jets": {"min": jump}} if jump else {}

        def avoid(part: Entry) -> bool:
            """It does without some weapons, or every enemy would have the same."""
            return isinstance(part, Weapon) and draw() < _SHARE_AVOIDED

        name = f"{name} {tons}"
        yield Recipe(
            name, whole | {"tech_level": min(level, "standard", key=TECH_LEVELS.index)}, goal, avoid
        )
        yield Recipe(name, plain, goal)

    @staticmethod
    def strength(model: Mech) -> Exact:
        firepower, protection = model.firepower, model.protection
        damage = firepower.short + firepower.medium + firepower.long
        return damage * (protection.armor_points + protection.structure_points)

    def obstacles(self) -> Iterable[str]:
        benches = (hulls[0].bench for hulls in self._hulls.values() if hulls)
        return {code: text for each in benches for code, text in each.obstacles.items()}.values()


DESIGNER = LamtechDesigner
