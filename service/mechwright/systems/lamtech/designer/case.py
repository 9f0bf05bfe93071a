"""Every mech of one mass, as a linear program.

Each choice adds to the bare mech what it added when the model tried it alone.
"""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial
from typing import Any, TypeVar

from mechwright.core.numbers import Exact
from mechwright.core.results.model import lazy
from mechwright.core.search.linear import Program, Sum, added, weighted
from mechwright.systems.lamtech.anatomy import INWARD, LEGS, SIDE_TORSOS, TORSOS
from mechwright.systems.lamtech.catalog.entries import (
    Ammunition,
    Fitting,
    JumpJet,
)
from mechwright.systems.lamtech.classic.plating import spread_armor
from mechwright.systems.lamtech.designer.guns import Gun
from mechwright.systems.lamtech.designer.hull import Hull, Option, Pace
from mechwright.systems.lamtech.designer.placing import Load, place, share_out
from mechwright.systems.lamtech.document import LamtechDesign, Mount
from mechwright.systems.lamtech.house.firepower import RANGES, expected

T = TypeVar("T")
Picks = list[tuple[T, Sum]]

# Two figures that the search uses, and that are no stats.
FIREPOWER, ARMOR_SHARE = "firepower", "armor_share"
_MOST_SLOTS = 100
# A price is rounded, so one that is less than this over a limit meets it.
_UNDER_A_HALF = 0.499


class Case:
    def __init__(
        self, hull: Hull, engines: Sequence[tuple[Option, Pace]], guns: Sequence[Gun]
    ) -> None:
        self.hull, self.bare, self.bench = hull, hull.mech, hull.bench
        self.program = Program()
        picks = self._one_of(engines)
        self.paces = [(pace, pick) for (_, pace), pick in picks]
        self.options = [(option, pick) for (option, _), pick in picks]
        self.options += self._one_of(hull.structures)
        self.armors = self._one_of(list(hull.armors))
        self.options += [(hull.armors[kind], pick) for kind, pick in self.armors]
        # How many it gains of each part, and the price of all that it gains.
        self.parts: dict[Fitting, Sum] = {}
        self.prices: list[tuple[Exact, Sum]] = []
        self.loads: dict[Fitting, Load] = {}

        self.armor_points, armor_tons = self._armor()
        jets = self._jets()
        self.guns = self._guns(guns)
        self.guards = self._guards()
        self.room = {id_: self._room_in(id_) for id_ in hull.bare.room}
        self._fit_the_slots()
        host = self.bare.loadout.host
        tons = weighted((part.size(host)[0], count) for part, count in self.parts.items())
        tons_free = self._with_options(lambda each: each.tons_free) - armor_tons - tons
        self.program.require(tons_free, 0)

        firepower = dict(self._firepower())
        powers = ((gun.weapon.power, count) for gun, count in self.guns)
        self._stats: dict[str, Sum | Mapping[str, Sum]] = {
            **{
                path: {n: Sum(1)} if isinstance(n, str) else Sum(n)
                for path, n in hull.stats.items()
            },
            "jump": jets + self._by_pace(lambda pace: pace.jump),
            "jump_jets": jets + self.bare.loadout.jets,
            "armor_points": self.armor_points,
            ARMOR_SHARE: self.armor_points * (1 / self.bare.protection.max_armor_points),
            **firepower,
            FIREPOWER: added(firepower.values()),
            "weapon_power": weighted(powers) + self.bare.armament.weapon_power,
            "tons_free": tons_free,
            "tech_level": self._tech_level(),
        }

    def stat(self, path: str) -> Sum | Mapping[str, Sum] | None:
        if path in self.paces[0][0].speeds:
            return self._by_pace(lambda pace: pace.speeds[path])
        return self._cost if path == "classic.cost" else self._stats.get(path)

    def _one_of(self, options: Sequence[T]) -> Picks[T]:
        return list(zip(options, self.program.one_of(len(options)), strict=True))

    def _by_pace(self, figure: Callable[[Pace], Exact]) -> Sum:
        return weighted((figure(pace), pick) for pace, pick in self.paces)

    def _with_options(self, figure: Callable[[Option], Exact]) -> Sum:
        bare = float(figure(self.hull.bare))
        return weighted((float(figure(each)) - bare, pick) for each, pick in self.options) + bare

    def _room_in(self, id_: str) -> Sum:
        return self._with_options(lambda each: each.room[id_])

    def _gain(self, part: Fitting, count: Sum, places: Sequence[str]) -> None:
        loadout = self.bare.loadout
        self.parts[part] = count + self.parts.get(part, 0)
        slots = loadout.slots_for(part.size(loadout.host)[1])
        self.loads[part] = Load(slots, tuple(loadout.body.among(tuple(places))))

    def _armor(self) -> tuple[Sum, Sum]:
        """Its points, and the tons that they add."""
        protection, program = self.bare.protection, self.program
        if not self.bench.armors:
            return Sum(protection.armor_points), Sum()
        most, step = protection.max_armor_points, self.bare.loadout.rules.weight_step
        points, tons, bought, last = program.unknown(most), Sum(), Sum(), Sum()
        for kind, pick in self.armors:
            per_step = kind.points_per_ton * step
            steps = program.unknown(most_steps := -(-most // per_step))
            program.require(steps - pick * most_steps, most=0)
            tons, bought, last = (
                tons + steps * step,
                bought + steps * per_step,
                last + pick * per_step,
            )
            self.prices.append((self.bare.classic.price.marked_up(kind.cost_per_ton * step), steps))
        # The weight is rounded up, so some of the last step's points are used.
        program.require(bought - points, 0)
        program.require(bought - last - points, most=-0.001)
        if "armor_points" not in self.bench.brief.named:
            # It has every point that it carries the weight of, unless it has its most.
            full = program.unknown()
            program.require(points - full * most, 0)
            program.require(bought - points - full * most, most=0.999)
        program.require(points, 2 if self.bare.lam else 0)
        return points, tons

    def _jets(self) -> Sum:
        """No more than the rules allow, or than it has the power to use."""
        sets: list[tuple[JumpJet, int]] = [
            (jet, count)
            for jet in self.hull.jets
            for count in range(1, 1 + max(_most_jets(jet, pace) for pace, _ in self.paces))
        ]
        picks = self._one_of([None, *sets])[1:] if sets else []
        by_jet: dict[JumpJet, Picks[int]] = {}
        for (jet, count), (_, pick) in zip(sets, picks, strict=True):
            by_jet.setdefault(jet, []).append((count, pick))
            host = self.bare.loadout.host._replace(jump_jets=count)
            self.prices.append((count * self.bare.classic.price.of_part(jet, host), pick))
        for jet, counts in by_jet.items():
            most = self._by_pace(partial(_most_jets, jet))
            self.program.require(weighted(counts) - most, most=0)
            self._gain(jet, weighted(counts), TORSOS + LEGS)
        return added(self.parts[jet] for jet in by_jet)

    def _guns(self, guns: Sequence[Gun]) -> Picks[Gun]:
        program, mass = self.program, self.bare.loadout.tons
        counts = [
            (
                gun,
                program.unknown(
                    min(_MOST_SLOTS // max(1, gun.weapon.slots), mass // (gun.weapon.tons or 1))
                ),
            )
            for gun in guns
        ]
        fed: dict[Ammunition, list[Sum]] = {}
        for gun, count in counts:
            self._buy(gun.weapon, count, gun.places)
            if gun.ammunition:
                fed.setdefault(gun.ammunition, []).append(count * gun.weapon.max_shots)
        families: dict[str, list[Sum]] = {}
        for ammunition, users in fed.items():
            bins, needed = (
                program.unknown(_MOST_SLOTS),
                added(users) * self.bench.brief.rounds_per_gun,
            )
            # Enough, and no bin to spare.
            program.require(bins * ammunition.shots - needed, 0, ammunition.shots - 1)
            self._buy(ammunition, bins, self._magazines(ammunition))
            families.setdefault(self.bare.loadout.weapon_of(ammunition).family_id, []).append(bins)
        # A weapon fires one kind first, so it is given only one.
        for kinds in families.values():
            for bins, pick in self._one_of(kinds) if len(kinds) > 1 else ():
                program.require(bins - pick * _MOST_SLOTS, most=0)
        return counts

    def _buy(self, part: Fitting, count: Sum, places: Sequence[str]) -> None:
        self._gain(part, count, places)
        self.prices.append((self.bare.classic.price.of_part(part, self.bare.loadout.host), count))

    def _magazines(self, ammunition: Ammunition) -> list[str]:
        """Never the center torso or the head. Where CASE can be had, only what it protects."""
        if ammunition.explosive and self.hull.case:
            return [id_ for id_ in self.hull.bare.room if _guarded_by(id_) in SIDE_TORSOS]
        return [id_ for id_ in self.hull.bare.room if id_ not in ("center_torso", "head")]

    def _guards(self) -> dict[str, Sum]:
        """For each location that needs CASE to hold a new explosive: whether it gets it."""
        loadout, price = self.bare.loadout, self.bare.classic.price
        cased = loadout.case | loadout.case_ii
        if loadout.is_clan:
            guards = {
                id_: self.program.unknown()
                for id_ in self.hull.bare.room
                if id_ not in loadout.case
            }
            self.prices += [
                (price.marked_up(loadout.later.built_in_case_cost), each)
                for each in guards.values()
            ]
            return guards
        if not self.hull.case:
            return {}
        guards = {id_: self.program.unknown() for id_ in SIDE_TORSOS if id_ not in cased}
        self._buy(self.hull.case, added(guards.values()), ())
        return guards

    def _guard_of(self, part: Fitting, id_: str) -> Sum | None:
        if self.bare.loadout.is_clan:
            return self.guards.get(id_) if part.explosive else None
        return (
            self.guards.get(_guarded_by(id_)) if part.explosive and part.has("ammunition") else None
        )

    def _fit_the_slots(self) -> None:
        """Parts that are alike in size, places and need of CASE are packed as one."""
        program, case = self.program, self.hull.case
        groups: dict[tuple[Load, bool, bool], list[Fitting]] = {}
        for part, load in self.loads.items():
            if part is not case:
                like = load, part.explosive and bool(self.guards), part.has("ammunition")
                groups.setdefault(like, []).append(part)
        used: dict[str, list[tuple[Exact, Sum]]] = {id_: [] for id_ in self.room}
        guarded: dict[Sum, list[Sum]] = {guard: [] for guard in self.guards.values()}
        for (load, _, _), parts in groups.items():
            shares = share_out(program, added(self.parts[part] for part in parts), load)
            for id_, count in shares.items():
                used[id_].append((load.slots, count))
                if guard := self._guard_of(parts[0], id_):
                    program.require(count - guard * load.most_in_one, most=0)
                    guarded[guard].append(count)
        for guard, counts in guarded.items():
            program.require(added(counts) - guard, 0)
        if case:
            for id_, guard in self.guards.items():
                used[id_].append((self.loads[case].slots, guard))
        spare = self.hull.spare_actuators
        for id_, room in self.room.items():
            program.require(weighted(used[id_]) - room, most=spare.get(id_, 0))
        taken = weighted((self.loads[part].slots, count) for part, count in self.parts.items())
        frame = self._with_options(lambda each: each.slots_used)
        self.slots_free = Sum(self.bare.table.slots) - frame - taken
        program.require(self.slots_free, -sum(spare.values()))

    def _firepower(self) -> Iterator[tuple[str, Sum]]:
        """At each range it fires any of its weapons that the power left at a walk pays for."""
        program = self.program
        power_left = self._by_pace(lambda pace: pace.power_left)
        for index, (name, hexes) in enumerate(RANGES.items()):
            kept = Counter(self.bare.firepower.shots(hexes))
            shots = [(power, expected(damage), Sum(n)) for (power, damage), n in kept.items()]
            shots += [(gun.weapon.power, gun.damages[index], count) for gun, count in self.guns]
            spent, dealt = [], []
            for power, damage, count in shots:
                fired = count
                if power and damage:
                    program.require((fired := program.unknown(_MOST_SLOTS)) - count, most=0)
                    spent.append((power, fired))
                dealt.append((damage, fired))
            program.require(weighted(spent) - power_left, most=0)
            yield f"{FIREPOWER}.{name}", weighted(dealt)

    @lazy
    def _cost(self) -> Sum:
        """It takes a trial of every option, so most cases go without it."""
        frame = self._with_options(self.hull.price)
        return frame + weighted(self.prices) - _UNDER_A_HALF

    def _tech_level(self) -> dict[str, Sum]:
        """Nothing above the level that is asked for is offered, so one part at it is enough."""
        level = self.bench.limits.tech_level
        at_level = [pick for each, pick in self.options if each.tech_level == level]
        at_level += [count for part, count in self.parts.items() if part.tech_level == level]
        return {level: added(at_level)} if level else {}

    def document(self, values: Sequence[float]) -> dict[str, Any]:
        design = self.bare.design
        for option, pick in self.options:
            if pick.count_in(values):
                design = design.but(**dict(option.changes))
        if self.bench.armors:
            points = spread_armor(self.bare.protection, self.armor_points.count_in(values))
            design = design.but(armor=design.armor.but(**points))
        return self.bench.document_of(self._equipped(design, values))

    def _equipped(self, design: LamtechDesign, values: Sequence[float]) -> LamtechDesign:
        room = {id_: each.count_in(values) for id_, each in self.room.items()}
        mounts, case = [], self.hull.case
        for id_, guard in self.guards.items():
            if case and guard.count_in(values):
                mounts.append(Mount(fitting=case, location=id_))
                room[id_] -= self.loads[case].slots
        parts = {}
        for part, (slots, places) in self.loads.items():
            if part is not case and (count := self.parts[part].count_in(values)):
                guards = ((id_, self._guard_of(part, id_)) for id_ in places)
                open_ = tuple(id_ for id_, guard in guards if not guard or guard.count_in(values))
                parts[part] = count, Load(slots, open_)
        short = -self.slots_free.count_in(values)
        counts, lost = place(parts, room, self.hull.spare_actuators, short)
        placed = [
            Mount(fitting=part, location=id_, **({"count": count} if count > 1 else {}))
            for (part, id_), count in counts.items()
        ]
        actuators = design.actuators
        for arm, count in lost.items():
            actuators = actuators.without(arm, count)
        return design.but(equipment=(*design.equipment, *placed, *mounts), actuators=actuators)


def _guarded_by(id_: str) -> str:
    """CASE in a side torso protects that torso and its arm."""
    return id_ if id_ in SIDE_TORSOS else INWARD.get(id_, id_)


def _most_jets(jet: JumpJet, pace: Pace) -> int:
    return min(jet.most_on(pace.speeds["walk"]), pace.reach)
