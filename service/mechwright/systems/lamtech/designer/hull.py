"""The choices that are open to a mech of one mass. The model says what each one does."""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from mechwright.core.numbers import Exact, Fraction
from mechwright.core.results.model import lazy
from mechwright.core.search.designer import Demand, all_allow
from mechwright.systems.lamtech.catalog.entries import (
    ArmorType,
    Component,
    EngineType,
    Equipment,
    Fitting,
    JumpJet,
    StructureType,
)
from mechwright.systems.lamtech.catalog.sizing import FIXED_SIZE
from mechwright.systems.lamtech.catalog.tables import InternalStructure
from mechwright.systems.lamtech.classic.layout import armor_places
from mechwright.systems.lamtech.designer.bench import Bench, C
from mechwright.systems.lamtech.document import Armor, Engine, Mount
from mechwright.systems.lamtech.mech import Mech

# The share of its mass that a lighter structure can win back.
_MOST_SAVED = Fraction(1, 10)
# The steps of work that a price takes.
_PRICING = 2
# These are lighter or cheaper, at a price that no stat of the search shows.
_FLAWS = frozenset({"industrial", "composite", "commercial", "primitive"})


class Option(NamedTuple):
    """One choice, and what it makes of the bare mech. A search has thousands, so it keeps none."""

    # The fields of the design.
    changes: tuple[tuple[str, Any], ...]
    tons_free: Exact
    slots_used: int
    # The free slots of each location, before anything that may go anywhere.
    room: dict[str, int]
    tech_level: str

    @classmethod
    def of(cls, mech: Mech, *keys: str) -> "Option":
        changes, weights = tuple((key, getattr(mech.design, key)) for key in keys), mech.weights
        level = mech.loadout.tech_level
        return cls(changes, weights.tons_free, weights.slots_used, _room(mech), level)

    def merits(self, *more: Exact) -> tuple[str, list[Exact]]:
        return self.tech_level, [*more, self.tons_free, -self.slots_used, *self.room.values()]


class Pace(NamedTuple):
    """What an engine's rating gives at one mass. Every kind of engine gives the same."""

    # The stats that nothing else changes.
    speeds: dict[str, int]
    jump: int
    reach: int
    power_left: int


class _Fit(NamedTuple):
    """An engine, as it is at any mass."""

    option: Option
    # All that the rules see in it, but for its kind and its speed.
    bulk: object
    # The errors that its kind brings, and the codes of those that it cures.
    errors: dict[str, str]
    cures: set[str]


def _room(mech: Mech) -> dict[str, int]:
    loadout = mech.loadout
    anywhere: list[Component] = [loadout.structure, loadout.myomer]
    anywhere += [] if armor_places(loadout) else [loadout.armor]
    anywhere += [loadout.heat_sink] if loadout.heat_sink.slots == 1 else []
    return {
        id_: bay.free + sum(cell is not None and cell.part in anywhere for cell in bay.cells)
        for id_, bay in mech.table.layout.bays.items()
    }


class Hull:
    """The mech at one mass, with LAM gear or without, and the choices that are open to it."""

    def __init__(self, bench: Bench, mech: Mech, pattern: "Hull | None") -> None:
        self.bench, self.mech = bench, mech
        # One of another mass, on which a kind of engine or armor is tried for both.
        self.pattern = pattern or self
        loadout = mech.loadout
        self.stats: dict[str, Exact | str] = {
            "tons": loadout.tons,
            "weight_class": loadout.weight_class,
            "chassis": loadout.chassis,
            "tech_base": loadout.tech_base,
            "structure_points": mech.protection.structure_points,
        }
        self._prices: dict[object, Exact] = {}
        self._paces: dict[int, Pace] = {}
        self._fits: dict[tuple[EngineType, int], _Fit] = {}
        self._verdicts: dict[object, tuple[dict[str, str], set[str]]] = {}
        self._errors: dict[object, dict[str, str]] = {}

    def but(self, **changes: Any) -> Mech:
        return self.bench.tried(self.mech.design.but(**changes))

    def price(self, option: Option) -> Exact:
        if option.changes not in self._prices:
            self.bench.work.spend(_PRICING)
            self._prices[option.changes] = self.but(**dict(option.changes)).classic.price.exact
        return self._prices[option.changes]

    @lazy
    def bare(self) -> Option:
        return Option.of(self.mech)

    @lazy
    def errors(self) -> dict[str, str]:
        return self.bench.errors(self.mech)

    def takes(self, mech: Mech) -> bool:
        """Whether a change brings no error of its own."""
        return self.bench.errors(mech).keys() <= self.errors.keys()

    def _sound(self, kind: type[C]) -> list[C]:
        """A kind that the design must have, as a primitive mech's armor, is no flaw."""
        loadout = self.mech.loadout
        flaws = _FLAWS - loadout.armor.all_traits
        return [each for each in self.bench.offered(kind) if each.all_traits.isdisjoint(flaws)]

    @lazy
    def _structure_kinds(self) -> list[StructureType]:
        kinds = self._sound(StructureType)
        mechs = self.bench.best_of(
            (self.but(structure=each) for each in kinds),
            lambda mech: Option.of(mech).merits(-mech.classic.price.exact),
            self.takes,
        )
        return [mech.loadout.structure for mech in mechs]

    @lazy
    def structures(self) -> list[Option]:
        if "structure" not in self.bench.brief.free:
            return [self.bare]
        kinds = self.pattern._structure_kinds
        return [Option.of(self.but(structure=each), "structure") for each in kinds]

    @lazy
    def _armor_kinds(self) -> list[ArmorType]:
        kinds = self._sound(ArmorType)
        mechs = {each: self.but(armor=Armor(type=each)) for each in kinds}
        return self.bench.best_of(
            kinds,
            lambda each: Option.of(mechs[each]).merits(each.points_per_ton, -each.cost_per_ton),
            lambda each: self.takes(mechs[each]),
        )

    @lazy
    def armors(self) -> dict[ArmorType, Option]:
        if "armor_type" not in self.bench.brief.free:
            return {self.mech.loadout.armor: self.bare}
        kinds = self.pattern._armor_kinds
        return {each: Option.of(self.but(armor=Armor(type=each)), "armor") for each in kinds}

    @lazy
    def jets(self) -> list[JumpJet]:
        loadout, brief = self.mech.loadout, self.bench.brief
        wanted = not brief.named.isdisjoint(("jump", "jump_jets"))
        if "jump_jets" not in brief.free or not wanted or loadout.jets or self.mech.lam:
            return []
        jets = [each for each in self.bench.offered(JumpJet) if each.has("jump-jet")]
        return [each for each in jets if not each.explosive and self.takes(self.mounting(each))]

    def mounting(self, *parts: Fitting, location: str = "right_torso", alone: bool = False) -> Mech:
        mounts = [Mount(fitting=part, location=location) for part in parts]
        return self.but(equipment=(*(() if alone else self.mech.design.equipment), *mounts))

    @lazy
    def case(self) -> Equipment | None:
        """The CASE that it can mount, unless its chassis has that built in."""
        if self.mech.loadout.is_clan or not self.bench.arms:
            return None
        kinds = [each for each in self.bench.offered(Equipment) if each.has("case")]
        return next((each for each in kinds if self.takes(self.mounting(each))), None)

    @lazy
    def spare_actuators(self) -> dict[str, int]:
        """For each arm that holds nothing yet, those that may give their slots to weapons."""
        if "actuators" not in self.bench.brief.free:
            return {}
        in_use = {id_ for mount in self.mech.design.equipment for id_ in mount.locations}
        arms = self.mech.loadout.actuators.items()
        return {arm: len(actuators) for arm, actuators in arms if arm not in in_use}

    def engines(self, demands: Sequence[Demand]) -> list[tuple[Option, Pace]]:
        """Each kind at each rating that is legal, fits, and gives the speeds demanded."""
        bench, loadout, options = self.bench, self.mech.loadout, []
        kinds = [loadout.engine]
        if "engine_type" in bench.brief.free:
            kinds = [each for each in bench.offered(EngineType) if each.fuel == "fusion"]
        ratings = [n for n in bench.ratings if all_allow(demands, self._pace(n).speeds)]
        alike = self.pattern._fit(loadout.engine, loadout.engine_rating).option
        more_free = self.mech.weights.tons_free - alike.tons_free
        too_heavy = -loadout.tons * _MOST_SAVED - more_free
        for rating in ratings:
            bench.work.spend(len(kinds) // 5)
            fits = {kind: self.pattern._fit(kind, rating) for kind in kinds}
            # A larger engine of a kind that is too heavy is no lighter.
            kinds = [kind for kind in kinds if fits[kind].option.tons_free >= too_heavy]
            legal = [
                (fits[kind].option, kind) for kind in kinds if self._is_legal(fits[kind], rating)
            ]
            for option, _ in bench.best_of(
                legal, lambda each: each[0].merits(-each[1].cost_factor)
            ):
                options.append(
                    (option._replace(tons_free=option.tons_free + more_free), self._pace(rating))
                )
        return options

    def _with_rating(self, rating: int) -> Mech:
        return self.but(engine=self.mech.design.engine.but(rating=rating))

    def _pace(self, rating: int) -> Pace:
        if rating not in self._paces:
            mech = self._with_rating(rating)
            movement, power_left = mech.movement, mech.firepower.power_left
            self._paces[rating] = Pace(_speeds(mech), movement.jump, movement.reach, power_left)
        return self._paces[rating]

    def _fit(self, kind: EngineType, rating: int) -> _Fit:
        if (kind, rating) not in self._fits:
            mech = self.but(engine=Engine(rating=rating, type=kind))
            bulk = mech.loadout.has_large_engine, mech.loadout.heat_sinks_in_slots
            if (kind, bulk) not in self._verdicts:
                usual = self._errors_at(rating, bulk)
                errors = usual if kind is self.mech.loadout.engine else self.bench.errors(mech)
                added = {code: text for code, text in errors.items() if code not in usual}
                self._verdicts[kind, bulk] = added, usual.keys() - errors.keys()
            option = Option.of(mech, "engine")
            self._fits[kind, rating] = _Fit(option, bulk, *self._verdicts[kind, bulk])
        return self._fits[kind, rating]

    def _errors_at(self, rating: int, bulk: object) -> dict[str, str]:
        """With its own kind of engine. Ratings of one walk and bulk are alike to the rules."""
        like = self._pace(rating).speeds["walk"], bulk
        if like not in self._errors:
            self._errors[like] = self.bench.errors(self._with_rating(rating))
        return self._errors[like]

    def _is_legal(self, fit: _Fit, rating: int) -> bool:
        if not self.bench.within(fit.option.tech_level):
            return False
        usual = self._errors_at(rating, fit.bulk)
        errors = {code: text for code, text in usual.items() if code not in fit.cures} | fit.errors
        self.bench.obstacles |= errors
        return not errors


def _speeds(mech: Mech) -> dict[str, int]:
    movement = mech.movement
    stats = {
        "engine_rating": mech.loadout.engine_rating,
        "power": movement.power,
        "walk": movement.walk,
        "max_speed": movement.max_speed,
    }
    if mech.lam:
        stats["lam.modes.guardian.max_speed"] = mech.lam.modes.guardian.max_speed
        stats["lam.modes.plane.max_speed"] = mech.lam.modes.plane.max_speed
    return stats


def hulls_on(bench: Bench) -> Iterator[Hull]:
    free, bare, catalog = bench.brief.free, bench.bare, bench.start.catalog
    masses = [bare.tons]
    if "tons" in free:
        masses = sorted(catalog.get("internal-structure", InternalStructure).by_mass)
    # LAM gear is only weight, unless the request is about jumping or flying.
    flies = any(path == "jump" or path.startswith("lam.") for path in bench.brief.named)
    sized = any(mount.fitting.sizing is not FIXED_SIZE for mount in bare.equipment)
    patterns: dict[object, Hull] = {}

    def hull_of(mech: Mech) -> Hull:
        like = mech.design.lam, mech.loadout.tech_level, sized and mech.loadout.tons
        hull = Hull(bench, mech, patterns.get(like))
        patterns.setdefault(like, hull)
        return hull

    for tons in masses:
        rating = next((each for each in bench.ratings if each >= tons), bench.ratings[-1])
        engine, lam = bare.engine.but(rating=rating), bare.lam and "lam" not in free
        mech = bench.tried(bare.but(tons=tons, lam=lam, engine=engine))
        if "tons" in free and mech.loadout.is_superheavy:
            continue
        yield (hull := hull_of(mech))
        if "lam" in free and flies and hull.takes(winged := hull.but(lam=True)):
            yield hull_of(winged)
