"""Every Lorica mech that a catalog allows, for the search. Each Move is a case of its own."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from math import lcm
from typing import Any, NamedTuple, TypeVar

from mechwright.core import limits
from mechwright.core.catalogs.entries import Entry
from mechwright.core.catalogs.parts import Parts
from mechwright.core.numbers import Exact, Fraction, half_up, ratio
from mechwright.core.search.designer import Demand, Designer, Goal, Lever, Recipe, all_allow
from mechwright.core.search.linear import Program, Sum, Work, added, weighted
from mechwright.systems.lorica.catalog import Engine, Fitting, Samd, Shield, Weapon
from mechwright.systems.lorica.combat import ActionInterval, ArmorClass, Attack
from mechwright.systems.lorica.mech import Mech

T = TypeVar("T")
F = TypeVar("F", bound=Fitting)

# Without a limit, a mech that need not move could grow for ever.
_MOST_POINTS = 100_000
_MOST_WEAPONS = limits.PARTS // 2


class _Role(NamedTuple):
    """A kind of enemy."""

    name: str
    weapons: tuple[str, ...]
    move: int
    shield: int
    # How much of its strength is in size, and not in weapons.
    bulk: Exact


_ROLES = (
    _Role("Skirmisher", ("laser", "recoilless-gun"), 10, 2, Fraction(4, 5)),
    _Role("Bombardier", ("missile-launcher", "recoilless-gun"), 6, 3, 1),
    _Role("Bulwark", ("slug-thrower", "recoilless-gun"), 4, 6, Fraction(4, 3)),
    _Role("Lancer", ("laser",), 8, 5, 1),
    _Role("Raider", ("laser", "missile-launcher"), 9, 1, Fraction(9, 10)),
)


class LoricaDesigner(Designer):
    levers = {  # noqa: RUF012
        "cost": Lever("Its price in credits."),
        "structural_points": Lever("Its size, and the damage that it can take."),
        "size_class": Lever("Its class of size.", choices=("light", "medium", "heavy")),
        "tons": Lever("Its weight."),
        "move": Lever("Its Move."),
        "action_interval.undamaged": Lever("The segments between its actions."),
        "armor_class.ascending": Lever("Its ascending armor class."),
        "armor_class.descending": Lever("Its descending armor class."),
        "missile_defense": Lever("The missile damage that its SAMDs stop."),
        "volley_damage": Lever("The mean damage of one action, if every weapon hits."),
        "sustained_damage": Lever("The same over ten actions, as the ammunition allows."),
        "weapon_count": Lever("Its weapons and SAMDs."),
        "engine_rating": Lever("The power that its engine gives."),
        "power_used": Lever("The power that its parts use."),
        "excess_energy": Lever("The power that is left to move it."),
        "house_parts": Lever("How many of its parts are not the author's."),
    }
    changes = {  # noqa: RUF012
        "structural_points": "Its size.",
        "engine": "Its engine.",
        "shield": "Its shield.",
        "weapons": "All of its weapons and SAMDs.",
        "extra_weapons": "It keeps its weapons and SAMDs, and may gain more.",
    }
    limits = (Demand("weapon_count", most=6),)
    avoiding = {"lorica/immobile": Demand("move", 1)}  # noqa: RUF012
    required = frozenset({"structural_points", "engine"})
    most_work = 100_000
    rungs = 65

    @staticmethod
    def with_blanks(start: dict[str, Any], parts: Parts) -> dict[str, Any]:
        engine = next((each.id for each in parts.all(Engine)), None)
        return {"structural_points": 1, "engine": engine} | start

    @staticmethod
    def left_open(start: Mapping[str, Any]) -> Iterable[str]:
        return {"structural_points", "engine", "shield", "extra_weapons"} - start.keys()

    def tie_breaks(self, goal: Goal | None) -> Sequence[Goal]:
        return [Goal("cost", -1)] if goal else [Goal("sustained_damage"), Goal("cost", -1)]

    @staticmethod
    def enemies(
        party: Sequence[Mech], rung: int, role: int, draw: Callable[[], float]
    ) -> Iterator[Recipe]:
        """From an eighth of the party's mean size and damage, to eight times them."""
        name, kinds, move, shield, bulk = _ROLES[role % len(_ROLES)]
        scale = Fraction(16, 15) ** (rung - LoricaDesigner.rungs // 2)
        bulk *= Fraction(90 + int(draw() * 21), 100)
        points = max(
            1, half_up(scale * bulk * sum(each.structural_points for each in party) / len(party))
        )
        damage = scale / bulk * sum(each.sustained_damage for each in party) / len(party)
        armor_class = party[0].combat.ascending_ac + shield + int(draw() * 3)
        frame = {"structural_points": points, "armor_class.ascending": {"min": armor_class}}
        armed = {"move": {"min": move}, "sustained_damage": {"min": max(1, half_up(damage))}}

        def avoid(part: Entry) -> bool:
            return isinstance(part, Weapon) and part.kind not in kinds

        name, deadliest = f"{name} {points}", {"maximize": "sustained_damage"}
        yield Recipe(name, frame | armed, {"minimize": "cost"}, avoid)
        yield Recipe(name, frame | {"move": {"min": move}}, deadliest, avoid)
        yield Recipe(name, {"structural_points": points}, deadliest)

    @staticmethod
    def strength(model: Mech) -> Exact:
        return ratio(
            model.structural_points * model.sustained_damage,
            max(1, model.action_interval.undamaged),
        )

    def cases(self, demands: Sequence[Demand], work: Work) -> Iterator["_Case"]:
        mech: Mech = self.brief.model
        for move in range(mech.rules.max_move + 1):
            work.spend(1)
            interval = ActionInterval(mech.combat, move).undamaged
            speed = {"move": move, "action_interval.undamaged": interval}
            if all_allow(demands, speed):
                yield _Case(self, move, speed)


class _Case:
    def __init__(self, designer: LoricaDesigner, move: int, speed: Mapping[str, int]) -> None:
        self.brief = brief = designer.brief
        self.mech: Mech = brief.model
        self.program = Program()
        design, rules = self.mech.design, self.mech.rules
        self.points = Sum(design.structural_points)
        if "structural_points" in brief.free:
            self.points = self.program.unknown(_MOST_POINTS - 1) + 1
        self.engines = self._pick("engine", self._allowed(Engine), design.engine)
        self.shields = self._pick("shield", [None, *self._allowed(Shield)], design.shield)
        self.armaments = self._armaments()
        fittings: list[tuple[Fitting, Sum]] = [
            (part, count)
            for each in (self.engines, self.shields, self.armaments)
            for part, count in each.items()
            if part
        ]

        self.seats = seats = max(1, design.pilot_compartments)
        tons = weighted((part.tons, count) for part, count in fittings)
        tons += self.points * rules.point_tons + seats * rules.compartment_tons
        cost = weighted((part.cost, count) for part, count in fittings)
        cost += self.points * rules.point_cost + seats * rules.compartment_cost
        used = weighted((part.draw, count) for part, count in fittings)
        used += seats * rules.compartment_power
        rating = weighted((engine.rating, pick) for engine, pick in self.engines.items())
        self.program.require(rating - used - tons * move, 0)
        if move < rules.max_move:
            self.program.require(rating - used - tons * (move + 1), most=-self._least_step())

        house = (count for part, count in fittings if self.mech.catalog.is_unpublished(part))
        self.stats: dict[str, Sum | Mapping[str, Sum]] = {
            **{path: Sum(value) for path, value in speed.items()},
            "structural_points": self.points,
            "tons": tons,
            "cost": cost,
            "engine_rating": rating,
            "power_used": used,
            "excess_energy": rating - used,
            "house_parts": added(house) + len(self.mech.homebrew_tables),
            **self._in_a_fight(),
        }
        if "size_class" in brief.named:
            self.stats["size_class"] = self._size_classes()

    def stat(self, path: str) -> Sum | Mapping[str, Sum] | None:
        return self.stats.get(path)

    def _allowed(self, kind: type[F]) -> list[F]:
        return [each for each in self.mech.catalog.all(kind) if each.id not in self.brief.banned]

    def _pick(self, key: str, options: Sequence[T], kept: T) -> dict[T, Sum]:
        options = options if key in self.brief.free else [kept]
        return dict(zip(options, self.program.one_of(len(options)), strict=True))

    def _armaments(self) -> dict[Weapon | Samd, Sum]:
        free = self.brief.free
        counts = {part: Sum(count) for part, count in self.mech.armaments if "weapons" not in free}
        if free & {"weapons", "extra_weapons"}:
            offered: list[Weapon | Samd] = [*self._allowed(Weapon), *self._allowed(Samd)]
            more = {part: self.program.unknown(_MOST_WEAPONS) for part in offered}
            self.program.require(added(more.values()), most=_MOST_WEAPONS)
            counts |= {part: count + counts.get(part, 0) for part, count in more.items()}
        return counts

    def _in_a_fight(self) -> dict[str, Sum]:
        armor = [(ArmorClass(self.mech.combat, each), n) for each, n in self.shields.items()]
        armaments = self.armaments.items()
        attacks = [(Attack.of(part, 1), n) for part, n in armaments if isinstance(part, Weapon)]
        samds = [(part, n) for part, n in armaments if isinstance(part, Samd)]
        return {
            "armor_class.ascending": weighted((each.ascending, n) for each, n in armor),
            "armor_class.descending": weighted((each.descending, n) for each, n in armor),
            "missile_defense": weighted((each.missile_defense, n) for each, n in samds),
            "volley_damage": weighted((each.volley, n) for each, n in attacks),
            "sustained_damage": weighted((each.sustained, n) for each, n in attacks),
            "weapon_count": added(self.armaments.values()),
        }

    def _size_classes(self) -> dict[str, Sum]:
        light, medium, heavy = picks = self.program.one_of(3)
        rules = self.mech.rules
        above = weighted([(rules.light_points, medium), (rules.medium_points, heavy)])
        ceilings = rules.light_points, rules.medium_points, _MOST_POINTS
        self.program.require(self.points - above, 1)
        self.program.require(self.points - weighted(zip(ceilings, picks, strict=True)), most=0)
        return {"light": light, "medium": medium, "heavy": heavy}

    def _least_step(self) -> Exact:
        """The least by which power and weight can differ, so as to say "less than"."""
        rules = self.mech.rules
        figures = [rules.point_tons, rules.compartment_tons, rules.compartment_power]
        figures += [engine.rating for engine in self.engines]
        parts = (*self.engines, *self.shields, *self.armaments)
        figures += [figure for part in parts if part for figure in (part.tons, part.draw)]
        return Fraction(1, min(10_000, lcm(*(each.denominator for each in figures))))

    def document(self, values: Sequence[float]) -> dict[str, Any]:
        engine = next(part for part, pick in self.engines.items() if pick.count_in(values))
        shield = next(part for part, pick in self.shields.items() if pick.count_in(values))
        counts = {part.id: count.count_in(values) for part, count in self.armaments.items()}
        chosen: dict[str, Any] = {
            "structural_points": self.points.count_in(values),
            "engine": engine.id,
            "shield": shield and shield.id,
        }
        if self.seats != self.mech.design.pilot_compartments:
            chosen["pilot_compartments"] = self.seats
        if self.brief.free & {"weapons", "extra_weapons"}:
            chosen["weapons"] = [{"id": id_, "count": n} for id_, n in counts.items() if n]
        return self.brief.document | chosen


DESIGNER = LoricaDesigner
