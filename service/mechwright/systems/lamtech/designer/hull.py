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
from mechwright.systems.lamtech.catalog.tables import InternalStructure
from mechwright.systems.lamtech.classic.layout import armor_places
from mechwright.systems.lamtech.designer.bench import Bench
from mechwright.systems.lamtech.document import Armor, Engine, Mount
from mechwright.systems.lamtech.mech import Mech

# The share of its mass that a lighter structure can win back.
_MOST_SAVED = Fraction(1, 10)


class Option(NamedTuple):
    """One choice, as the mech that has it and no other."""

    mech: Mech
    # The free slots of each location, before anything that may go anywhere.
    room: dict[str, int]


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

    def __init__(self, bench: Bench, mech: Mech) -> None:
        self.bench, self.mech = bench, mech
        loadout = mech.loadout
        self.stats: dict[str, Exact | str] = {
            "tons": loadout.tons,
            "weight_class": loadout.weight_class,
            "chassis": loadout.chassis,
            "tech_base": loadout.tech_base,
            "structure_points": mech.protection.structure_points,
        }
        self._engines: dict[tuple[EngineType, int], Mech] = {}
        self._rooms: dict[object, dict[str, int] | None] = {}

    def but(self, **changes: Any) -> Mech:
        return self.bench.tried(self.mech.design.but(**changes))

    @lazy
    def bare(self) -> Option:
        return Option(self.mech, _room(self.mech))

    @lazy
    def errors(self) -> dict[str, str]:
        return self.bench.errors(self.mech)

    def takes(self, mech: Mech) -> bool:
        """Whether a change brings no error of its own."""
        return self.bench.errors(mech).keys() <= self.errors.keys()

    def _options(self, mechs: list[Mech]) -> list[Option]:
        return [Option(mech, _room(mech)) for mech in mechs if self.takes(mech)]

    @lazy
    def structures(self) -> list[Option]:
        if "structure" not in self.bench.brief.free:
            return [self.bare]
        # An industrial mech is another kind of machine, and is cheaper in every part.
        kinds = [each for each in self.bench.offered(StructureType) if not each.has("industrial")]
        return self._options([self.but(structure=each) for each in kinds])

    @lazy
    def armors(self) -> list[Option]:
        if "armor_type" not in self.bench.brief.free:
            return [self.bare]
        kinds = [each for each in self.bench.offered(ArmorType) if not each.has("commercial")]
        return self._options([self.but(armor=Armor(type=each)) for each in kinds])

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

    def engines(self, demands: Sequence[Demand]) -> list[Option]:
        """Each kind at each rating that is legal, fits, and gives the speeds demanded."""
        bench, options = self.bench, []
        kinds = [self.mech.loadout.engine]
        if "engine_type" in bench.brief.free:
            kinds = [each for each in bench.offered(EngineType) if each.fuel == "fusion"]
        # Every kind gives the same speeds.
        own = self.mech.loadout.engine
        ratings = [
            n for n in bench.ratings if all_allow(demands, speeds(self._with_engine(own, n)))
        ]
        for kind in kinds:
            bench.work.spend(len(ratings) // 10)
            for mech in (self._with_engine(kind, rating) for rating in ratings):
                if mech.weights.tons_free < -mech.loadout.tons * _MOST_SAVED:
                    break
                if room := self._legal_room(mech):
                    options.append(Option(mech, room))
        return options

    def _with_engine(self, kind: EngineType, rating: int) -> Mech:
        if (kind, rating) not in self._engines:
            self._engines[kind, rating] = self.but(engine=Engine(rating=rating, type=kind))
        return self._engines[kind, rating]

    def _legal_room(self, mech: Mech) -> dict[str, int] | None:
        """Engines that are alike in these ways are alike to the rules, so one stands for all."""
        loadout = mech.loadout
        like = loadout.engine, loadout.walk, loadout.has_large_engine, loadout.heat_sinks_in_slots
        if like not in self._rooms:
            errors = self.bench.errors(mech)
            self.bench.obstacles |= errors
            legal = not errors and self.bench.within(loadout.tech_level)
            self._rooms[like] = _room(mech) if legal else None
        return self._rooms[like]


def speeds(mech: Mech) -> dict[str, int]:
    """The stats that the engine settles."""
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
    for tons in masses:
        rating = next((each for each in bench.ratings if each >= tons), bench.ratings[-1])
        engine, lam = bare.engine.but(rating=rating), bare.lam and "lam" not in free
        hull = Hull(bench, bench.tried(bare.but(tons=tons, lam=lam, engine=engine)))
        if "tons" in free and hull.mech.loadout.is_superheavy:
            continue
        yield hull
        if "lam" in free and flies and hull.takes(winged := hull.but(lam=True)):
            yield Hull(bench, winged)
