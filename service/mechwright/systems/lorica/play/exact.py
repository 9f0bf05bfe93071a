"""The exact odds of one mech against another.

All that can happen is followed forward, action by action. A case is everything but the two mechs'
structural points. It has a grid with the chance of each pair of them, so that an attack is one
product of matrices. Row or column 0 is a mech that is destroyed.

Cases that differ only in the hour go the same way, so they are merged, which saves most of the
work. Only if the fight may last until the limit on rounds is it followed again, by the clock.
"""

import os
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import product
from typing import NamedTuple

from mechwright.core import limits
from mechwright.core.play.duels import (
    BOTH_DESTROYED,
    LENGTH_DECIMALS,
    ROUND_LIMIT,
    Duel,
    likeliest_first,
    rounded,
)
from mechwright.core.play.table import OutOfWork, Table
from mechwright.systems.lorica.catalog import MissileLauncher
from mechwright.systems.lorica.play.actions import after_firing, precedence
from mechwright.systems.lorica.play.chances import Gunnery, Ways, changed
from mechwright.systems.lorica.play.duel import (
    DESTROYED,
    DOCTRINE,
    choose,
    first_segment,
    start_range,
)
from mechwright.systems.lorica.play.unit import Shots, Unit

# On matrices this small, more threads only spin.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
import numpy as np
from numpy.typing import NDArray

Grid = NDArray[np.float64]
# A case less likely than this is dropped. All of them together cannot show in four decimals.
_NEGLIGIBLE = 1e-10
# A step takes about as long as this many dice, and one more for so many multiplications.
_STEP_WORK = 150
_PRODUCTS_TO_A_DIE = 3000
# 120 MB of grids.
_MOST_CELLS = 15_000_000


class Side(NamedTuple):
    """All of a mech's state but its points."""

    due: int
    shots: Shots
    samd_segment: int | None
    advanced: int = 0


Case = tuple[Side, ...]


class Strike(NamedTuple):
    # Whether it uses up a SAMD that works only once a round or a battle.
    tires_samd: bool
    # The chance of going from each number of points to each other.
    matrix: Grid
    # The same, split by how far it puts back an action that its target has booked.
    by_delay: list[tuple[int, Grid]]


def exact_duel(units: Sequence[Unit], work: int) -> Duel:
    """Raises OutOfWork for mechs too large, or a fight too long."""
    table = Table(work=min(work, limits.EXACT_DUEL_WORK))
    duel = _Duel(units, table, by_clock=False)
    if not duel.follow():
        duel = _Duel(units, table, by_clock=True)
        duel.follow()
    first, second, both = duel.endings
    undecided = 1 - duel.endings.sum()
    causes = {DESTROYED: first + second, BOTH_DESTROYED: both, ROUND_LIMIT: undecided}
    return Duel(
        wins=[rounded(first), rounded(second)],
        draw=rounded(both + undecided),
        exact=True,
        margin=0,
        trials=0,
        mean_rounds=rounded(duel.mean_segments / units[0].machine.rules.segments, LENGTH_DECIMALS),
        endings=likeliest_first({cause: rounded(each) for cause, each in causes.items()}),
        doctrine=DOCTRINE,
        notes=[],
    )


class _Duel:
    def __init__(self, units: Sequence[Unit], table: Table, *, by_clock: bool) -> None:
        self.units, self.table, self.by_clock = units, table, by_clock
        self.machines = [unit.machine for unit in units]
        self.settings, self.rules = self.machines[0].settings, self.machines[0].rules
        self.start = first_segment(units)
        self.last_segment = self.start - 1 + self.settings.max_rounds * self.rules.segments
        self.shape = (units[0].points + 1, units[1].points + 1)
        self.step_work = _STEP_WORK + max(self.shape) ** 3 // _PRODUCTS_TO_A_DIE
        self.grids_left = _MOST_CELLS // (self.shape[0] * self.shape[1])
        self.stages = [self._stages(unit) for unit in units]
        self.gunnery = [Gunnery(self.machines[i], self.machines[1 - i], table) for i in (0, 1)]
        self.plan, self.strikes = cache(self._plan), cache(self._strikes)
        self.threats = cache(self._threats)
        # The cases to come: by segment, or else by the count of actions so far.
        self.agenda: dict[int, dict[Case, Grid]] = {}
        # The first mech wins, the second does, or both are destroyed.
        self.endings = np.zeros(3)
        self.mean_segments = 0.0

    def follow(self) -> bool:
        """Whether the odds are settled before the limit on rounds could matter."""
        latest_start = self._begin()
        # By the last segment there have been this many actions, however slow the mechs are.
        actions = sum((self.last_segment - latest_start) // each[0][1] for each in self.stages)
        while self.agenda and not _is_settled(self.endings):
            if (step := min(self.agenda)) >= (self.last_segment + 1 if self.by_clock else actions):
                return False
            cases = self.agenda.pop(step)
            while cases:
                case, grid = cases.popitem()
                self.grids_left += 1
                if self.threats(0, case[0].shots) or self.threats(1, case[1].shots):
                    self._play(step, case, grid)
                elif self.by_clock:  # a stalemate, which lasts until the limit
                    self.mean_segments += grid.sum() * (self.last_segment - step)
                else:
                    return False
        return True

    def _begin(self) -> int:
        self.table.spend(self.step_work)
        rolled = range(self.start, self.start + self.rules.initiative_die)
        starts = [[unit.next_segment] if unit.next_segment else rolled for unit in self.units]
        chance = 1 / (len(starts[0]) * len(starts[1]))
        for dues in product(*starts):
            self.table.spend(self.step_work)
            pairs = zip(dues, self.units, strict=True)
            case = tuple(Side(due, unit.shots, unit.samd_segment) for due, unit in pairs)
            self._grid(0, case, self.start - 1, chance)[-1, -1] += chance
        return max(each[-1] for each in starts)

    @staticmethod
    def _stages(unit: Unit) -> list[tuple[slice, int]]:
        """The points of each stage of damage, with its action interval."""
        stages, least = [], 1
        for most, interval in unit.machine.stages:
            if least <= min(most, unit.points):
                stages.append((slice(least, most + 1), interval))
                least = most + 1
        return stages

    def _grid(self, actions: int, case: Case, now: int, chance: float) -> Grid:
        """Where to add the fights, with this `chance`, that go on from `now` to `case`."""
        due = min(case[0].due, case[1].due)
        self.mean_segments += chance * (min(due, self.last_segment) - now)
        cases = self.agenda.setdefault(due if self.by_clock else actions, {})
        case = self._plainest(case, due)
        if (grid := cases.get(case)) is None:
            self.grids_left -= 1
            if self.grids_left < 0:
                raise OutOfWork
            grid = cases[case] = np.zeros(self.shape)
        return grid

    def _plainest(self, case: Case, due: int) -> Case:
        """A case that goes the same way as this one, and as all others like it."""
        first, second = case
        spent: list[int | None] = [None, None]
        shift = 0 if self.by_clock else due - 1
        if self.machines[0].samd_tires:
            watched = [
                self.machines[i].mech.missile_defense
                and "missile-launcher" in self.threats(1 - i, case[1 - i].shots)
                for i in (0, 1)
            ]
            if any(watched) and self.settings.samd == "once_a_round":
                shift -= shift % self.rules.segments
            spent = [
                due - shift
                if watched[i] and not self.machines[i].missile_defense(side.samd_segment, due)
                else None
                for i, side in enumerate(case)
            ]
        closed = min(first.advanced + second.advanced, start_range(self.machines[0]))
        return (
            Side(first.due - shift, first.shots, spent[0], closed),
            Side(second.due - shift, second.shots, spent[1]),
        )

    def _threats(self, i: int, shots: Shots) -> set[str]:
        """The kinds of weapon with which a mech can still do damage."""
        loaded = zip(self.machines[i].weapons, shots, strict=True)
        return {each.kind for each, left in loaded if left != 0 and any(self.gunnery[i].shot(each))}

    def _play(self, step: int, case: Case, grid: Grid) -> None:
        """Plays the segment in which the next of them acts, and books what comes after."""
        now = min(case[0].due, case[1].due)
        actors = [i for i in (0, 1) if case[i].due == now]
        branches = [(case, grid)]
        for group in self._in_order(actors):
            branches = [each for branch in branches for each in self._act(group, *branch)]
            for _, after in branches:
                self.endings += after[1:, 0].sum(), after[0, 1:].sum(), after[0, 0]
                after[:, 0] = after[0] = 0
        for case, grid in branches:
            rows, columns = (
                [(points, Side(now + wait, *side[1:])) for points, wait in self.stages[i]]
                if i in actors
                else [(slice(None), side)]
                for i, side in enumerate(case)
            )
            for (down, first), (across, second) in product(rows, columns):
                part = grid[down, across]
                if (chance := part.sum()) > _NEGLIGIBLE:
                    self._grid(step + len(actors), (first, second), now, chance)[down, across] += (
                        part
                    )

    def _in_order(self, actors: list[int]) -> list[list[int]]:
        if len(actors) == 1 or precedence(self.machines[0]) == precedence(self.machines[1]):
            return [actors]
        return [[i] for i in sorted(actors, key=lambda i: precedence(self.machines[i]))]

    def _act(self, actors: list[int], case: Case, grid: Grid) -> list[tuple[Case, Grid]]:
        distance = max(0, start_range(self.machines[0]) - case[0].advanced - case[1].advanced)
        branches = [(case, grid)]
        for i in actors:
            branches = [each for branch in branches for each in self._attack(i, distance, *branch)]
        return branches

    def _plan(self, i: int, shots: Shots, distance: int) -> tuple[tuple[int, ...], int, Shots]:
        self.table.spend(len(shots))
        weapons, closes = choose(self.machines[i], shots, distance)
        return tuple(weapons), closes, after_firing(shots, weapons)

    def _attack(self, i: int, distance: int, case: Case, grid: Grid) -> Iterator[tuple[Case, Grid]]:
        actor, foe, defender = case[i], case[1 - i], self.machines[1 - i]
        segment = actor.due
        weapons, closes, shots = self.plan(i, actor.shots, distance)
        actor = Side(segment, shots, actor.samd_segment, actor.advanced + closes)
        defense = defender.missile_defense(foe.samd_segment, segment)
        for tires_samd, matrix, by_delay in self.strikes(i, weapons, defense):
            struck = foe._replace(samd_segment=segment) if tires_samd else foe
            for delay, part in by_delay if foe.due > segment else [(0, matrix)]:
                self.table.spend(self.step_work + len(shots))
                hit = struck._replace(due=foe.due + delay) if delay else struck
                yield ((actor, hit), grid @ part) if i == 0 else ((hit, actor), part.T @ grid)

    def _by_delay(self, i: int, matrix: Grid) -> list[tuple[int, Grid]]:
        if not self.settings.damage_delays:
            return [(0, matrix)]
        intervals = np.zeros(len(matrix), dtype=int)
        for points, interval in self.stages[i]:
            intervals[points] = interval
        delays = np.maximum(0, intervals[None, :] - intervals[:, None])
        return [(int(delay), matrix * (delays == delay)) for delay in np.unique(delays[matrix > 0])]

    def _strikes(self, i: int, indexes: tuple[int, ...], defense: int) -> list[Strike]:
        gunnery, most = self.gunnery[i], self.shape[1 - i] - 1
        weapons = [self.machines[i].weapons[index] for index in indexes]
        direct = [gunnery.shot(each) for each in weapons if not isinstance(each, MissileLauncher)]
        salvos = [gunnery.added(salvo, cap=most + defense) for salvo in gunnery.salvos(weapons)]

        def strike(missiles: list[Ways], share: float = 1, *, tires: bool = False) -> Strike:
            through = [changed(each, lambda damage: max(0, damage - defense)) for each in missiles]
            matrix = share * _losses(gunnery.added([*direct, *through], cap=most), most)
            return Strike(tires, matrix, self._by_delay(1 - i, matrix))

        if not (defense and self.machines[1 - i].samd_tires and any(salvos[0])):
            return [strike(salvos)]
        hits = {damage: count for damage, count in salvos[0].items() if damage}
        share = sum(hits.values()) / sum(salvos[0].values())
        return [strike([], 1 - share), strike([hits], share, tires=True)]


def _is_settled(endings: Grid) -> bool:
    """Whether every figure rounds the same, however the fights that are still going end."""
    going = 1 - endings.sum()
    return going < 1e-5 and all(rounded(each) == rounded(each + going) for each in endings)


def _losses(damage: Ways, most: int) -> Grid:
    """For a mech of up to `most` points: the chance of going from each number to each other."""
    everything = sum(damage.values())
    matrix, points = np.zeros((most + 1, most + 1)), np.arange(most + 1)
    for amount, count in damage.items():
        matrix[points, np.maximum(0, points - amount)] += count / everything
    return matrix
