"""The exact odds of one mech against another.

All that can happen is followed forward, action by action. A case is everything but the two mechs'
structural points. It has a grid with the amount of each pair of their patterns (see `wear`), so
that an attack is one product of matrices. Row or column 0 is a mech that is destroyed.

Cases that differ only in the hour go the same way, so they are merged, which saves most of the
work. Only if the fight may last until the limit on rounds is it followed by the clock.
"""

import os
from bisect import bisect_left
from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from itertools import product
from math import prod
from typing import NamedTuple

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
from mechwright.systems.lorica.play.unit import Shots, Unit, notes_on

# On matrices this small, more threads only spin.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
import numpy as np

from mechwright.systems.lorica.play.wear import CELL_BYTES, STANDING, WRECKED, Grid, Wear, losses

# A case less likely than this is dropped. The limit on work holds their sum to about 1e-5.
_NEGLIGIBLE = 1e-11
# The fight is followed until no more than this chance of it is still going.
_SETTLED = 1e-5
# A step takes about as long as this many dice, and one more for so many multiplications.
_STEP_WORK = 150
_PRODUCTS_TO_A_DIE = 3000
# What is kept for each weapon in a plan, and for a case beside its grid.
_WEAPON_BYTES, _CASE_BYTES = 80, 500


class Side(NamedTuple):
    """All of a mech's state but its points."""

    due: int
    shots: Shots
    samd_segment: int | None
    advanced: int = 0


Case = tuple[Side, ...]


class Sequel(NamedTuple):
    """The case that comes next for the fights in which the mechs are in these spans of wear."""

    spans: tuple[int, int]
    case: Case
    segments_later: int


def exact_duel(units: Sequence[Unit], table: Table) -> Duel:
    """Raises OutOfWork for mechs too large, or a fight too long."""
    duel = _Duel(units, table)
    if duel.may_be_drawn_out or not duel.follow(by_clock=False):
        duel.follow(by_clock=True)
    first, second, both = duel.endings
    undecided = 1 - sum(duel.endings)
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
        notes=notes_on(units),
    )


class _Duel:
    def __init__(self, units: Sequence[Unit], table: Table) -> None:
        self.units, self.table = units, table
        self.machines = [unit.machine for unit in units]
        self.settings, self.rules = self.machines[0].settings, self.machines[0].rules
        self.start = first_segment(units)
        self.segments = self.settings.max_rounds * self.rules.segments
        self.gunnery = [Gunnery(self.machines[i], self.machines[1 - i], table) for i in (0, 1)]
        self.plan, self.threats = cache(self._plan), cache(self._threats)
        self.strikes, self.blows = cache(self._strikes), cache(self._blows)
        self.attack, self.sequels = lru_cache(5000)(self._attack), lru_cache(5000)(self._sequels)
        certain = not (self.settings.ranged or self.machines[0].samd_tires)
        self.wear = [Wear(units[i], self._volleys(1 - i), table, certain=certain) for i in (0, 1)]
        self.shape = (len(self.wear[0].patterns), len(self.wear[1].patterns))
        cells = self.shape[0] * self.shape[1]
        self.step_work = _STEP_WORK + cells * max(self.shape) // _PRODUCTS_TO_A_DIE
        self.grid_bytes = _CASE_BYTES + CELL_BYTES * cells
        self.length, self.may_be_drawn_out = self._length()
        # The cases to come: by segments since the start, or else by the count of actions so far.
        self.agenda: dict[int, dict[Case, Grid]] = {}

    def _volleys(self, i: int) -> Iterator[Grid]:
        """What each of a mech's actions does, at no distance, and with any SAMD tired."""
        unit, defense = self.units[i], self.machines[1 - i].missile_defense(1, 1)
        shots = unit.shots
        for _ in range(1 + self.segments // min(wait for _, wait in unit.machine.stages)):
            if not self.threats(i, shots):
                return
            weapons, _, shots = self.plan(i, shots, 0)
            yield self.strikes(i, weapons, defense)[False]

    def follow(self, *, by_clock: bool) -> bool:
        """Whether the odds are settled before the limit on rounds could matter."""
        self.by_clock, table = by_clock, self.table
        while self.agenda:
            table.keep(-self.grid_bytes * len(self.agenda.popitem()[1]))
        steps, grids = self._forecast()
        if steps * self.step_work > table.work_left or grids * self.grid_bytes > table.memory_left:
            raise OutOfWork
        # The first mech wins, the second does, or both are destroyed.
        self.endings = [0.0, 0.0, 0.0]
        self.mean_segments = 0.0
        latest_start = self._begin()
        # By the last segment there have been this many actions, however slow the mechs are.
        actions = sum((self.segments - latest_start) // max(w.waits.values()) for w in self.wear)
        while self.agenda and not _is_settled(self.endings):
            if (step := min(self.agenda)) >= (self.segments + 1 if by_clock else actions):
                return False
            cases = self.agenda[step]
            while cases:
                case, grid = cases.popitem()
                table.keep(-self.grid_bytes)
                if self.threats(0, case[0].shots) or self.threats(1, case[1].shots):
                    self._play(step, case, grid)
                elif by_clock:  # a stalemate, which lasts until the limit
                    standing = self._chances(grid)[STANDING][STANDING]
                    self.mean_segments += standing * (self.segments - step)
                else:
                    return False
            del self.agenda[step]
        return True

    def _length(self) -> tuple[int, bool]:
        """At a middling pace: the segments that it takes, and whether it may still be undecided."""
        paces = [sum(each.waits.values()) // len(each.waits) for each in reversed(self.wear)]
        fire = [(each.survival, pace) for each, pace in zip(self.wear, paces, strict=True)]
        last = min(self.segments, max(len(stands) * pace for stands, pace in fire))

        def is_over(segment: int) -> bool:
            return prod(stands[: 1 + segment // pace][-1] for stands, pace in fire) < _SETTLED

        length = bisect_left(range(last), True, key=is_over)
        return length, length == last

    def _forecast(self) -> tuple[float, int]:
        """About how many steps it will take, and how many grids at once."""
        slowest = [max(each.waits.values()) for each in self.wear]
        shots = max(left or 0 for unit in self.units for left in (0, *unit.shots))
        loaded = min(self.length, shots * max(slowest))
        # Either may be due first, by up to its interval. The factors are from measurement: while
        # shots last their counts vary too, and these two rulings split most attacks.
        cases = sum(slowest) * (self.length + 5 * loaded)
        splits = 4 if self.settings.damage_delays else 1
        splits *= 2 if self.machines[0].samd_tires else 1
        at_once = sum(slowest) * (5 if loaded else 1)
        if self.by_clock:
            return cases * splits, at_once * min(self.length, max(slowest))
        return cases * splits * sum(1 / wait for wait in slowest), at_once

    def _begin(self) -> int:
        rolled = range(self.start, self.start + self.rules.initiative_die)
        starts = [[unit.next_segment] if unit.next_segment else rolled for unit in self.units]
        chance = 1 / (len(starts[0]) * len(starts[1]))
        unhurt = chance * np.outer(*(each.patterns[:, -1] for each in self.wear))
        for dues in product(*starts):
            self.table.spend(self.step_work)
            pairs = zip(dues, self.units, strict=True)
            case = tuple(Side(due, unit.shots, unit.samd_segment) for due, unit in pairs)
            later = min(dues) - self.start + 1
            self._grid(0, 0, self._plainest(case), later, chance)[:] += unhurt
        return max(each[-1] for each in starts) - self.start + 1

    def _grid(self, step: int, actions: int, case: Case, later: int, chance: float) -> Grid:
        """Where to add the fights, with this `chance`, that come to `case` some segments later."""
        left = self.segments - step if self.by_clock else self.segments
        self.mean_segments += chance * min(later, left)
        cases = self.agenda.setdefault(step + (later if self.by_clock else actions), {})
        if (grid := cases.get(case)) is None:
            self.table.keep(self.grid_bytes)
            grid = cases[case] = np.zeros(self.shape)
        return grid

    def _chances(self, grid: Grid) -> list[list[float]]:
        """Of each span of the first mech's wear, with each of the second's."""
        first, second = self.wear
        chances: list[list[float]] = first.totals.dot(grid).dot(second.totals.T).tolist()
        return chances

    def _plainest(self, case: Case) -> Case:
        """A case that goes the same way as this one, and as all others like it."""
        first, second = case
        spent: list[int | None] = [None, None]
        due = min(first.due, second.due)
        shift = due - 1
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
        self.table.spend(2 * len(shots))
        loaded = zip(self.machines[i].weapons, shots, strict=True)
        return {each.kind for each, left in loaded if left != 0 and any(self.gunnery[i].shot(each))}

    def _play(self, step: int, case: Case, grid: Grid) -> None:
        """Plays the segment in which the next of them acts, and books what comes after."""
        now = min(case[0].due, case[1].due)
        actors = [i for i in (0, 1) if case[i].due == now]
        branches = [(case, grid)]
        for group in self._in_order(actors):
            branches = [each for branch in branches for each in self._act(group, *branch)]
            odds = [self._chances(after) for _, after in branches]
            for (_, after), chances in zip(branches, odds, strict=True):
                self.endings[0] += chances[STANDING][WRECKED]
                self.endings[1] += chances[WRECKED][STANDING]
                self.endings[2] += chances[WRECKED][WRECKED]
                after[:, 0] = after[0] = 0
        rows, columns = self.wear[0].spans, self.wear[1].spans
        for (case, after), chances in zip(branches, odds, strict=True):
            for (down, across), sequel, later in self.sequels(case, now):
                if (chance := chances[down][across]) > _NEGLIGIBLE:
                    part = rows[down], columns[across]
                    self._grid(step, len(actors), sequel, later, chance)[part] += after[part]

    def _sequels(self, case: Case, now: int) -> list[Sequel]:
        """Those who have acted `now` book their next actions, by their stages of damage."""
        self.table.spend(_STEP_WORK // 2)
        booked = [
            [(stage, Side(now + wait, *side[1:])) for stage, wait in wear.waits.items()]
            if side.due == now
            else [(STANDING, side)]
            for side, wear in zip(case, self.wear, strict=True)
        ]
        return [
            Sequel((down, across), self._plainest((one, other)), min(one.due, other.due) - now)
            for (down, one), (across, other) in product(*booked)
        ]

    def _in_order(self, actors: list[int]) -> list[list[int]]:
        if len(actors) == 1 or precedence(self.machines[0]) == precedence(self.machines[1]):
            return [actors]
        return [[i] for i in sorted(actors, key=lambda i: precedence(self.machines[i]))]

    def _act(self, actors: list[int], case: Case, grid: Grid) -> list[tuple[Case, Grid]]:
        distance = max(0, start_range(self.machines[0]) - case[0].advanced - case[1].advanced)
        branches = [(case, grid)]
        for i in actors:
            branches = [
                (after, grid.dot(matrix) if i == 0 else matrix.T.dot(grid))
                for before, grid in branches
                for after, matrix in self.attack(i, distance, before)
            ]
            self.table.spend(len(branches) * (self.step_work + len(case[i].shots)))
        return branches

    def _plan(self, i: int, shots: Shots, distance: int) -> tuple[tuple[int, ...], int, Shots]:
        self.table.spend(3 * len(shots))
        self.table.keep(_CASE_BYTES + _WEAPON_BYTES * len(shots))
        weapons, closes = choose(self.machines[i], shots, distance)
        return tuple(weapons), closes, after_firing(shots, weapons)

    def _attack(self, i: int, distance: int, case: Case) -> list[tuple[Case, Grid]]:
        """Each case that it may lead to, and what it then does to the foe's patterns."""
        actor, foe, defender = case[i], case[1 - i], self.machines[1 - i]
        segment = actor.due
        weapons, closes, shots = self.plan(i, actor.shots, distance)
        actor = Side(segment, shots, actor.samd_segment, actor.advanced + closes)
        defense = defender.missile_defense(foe.samd_segment, segment)
        delays = self.settings.damage_delays and foe.due > segment
        outcomes: list[tuple[Case, Grid]] = []
        for tires, delay, matrix in self.blows(i, weapons, defense, delays):
            hit = Side(
                foe.due + delay, foe.shots, segment if tires else foe.samd_segment, foe.advanced
            )
            outcomes.append(((actor, hit) if i == 0 else (hit, actor), matrix))
        return outcomes

    def _blows(
        self, i: int, weapons: tuple[int, ...], defense: int, delays: bool
    ) -> list[tuple[bool, int, Grid]]:
        """The strikes over the foe's patterns, split by how far they put back its next action."""
        wear, blows = self.wear[1 - i], []
        for tires, strike in self.strikes(i, weapons, defense).items():
            self.table.spend(2 * len(wear.patterns) * strike.size // _PRODUCTS_TO_A_DIE)
            matrix = wear.patterns @ strike @ wear.patterns.T
            parts = wear.by_delay(matrix) if delays else [(0, matrix)]
            self.table.spend(matrix.size * len(parts))
            self.table.keep(matrix.nbytes * len(parts))
            blows += [(tires, delay, part) for delay, part in parts]
        return blows

    def _strikes(self, i: int, indexes: tuple[int, ...], defense: int) -> dict[bool, Grid]:
        """The foe's `losses`, by whether they use up a SAMD that works once a round or a battle."""
        gunnery, most = self.gunnery[i], self.units[1 - i].points
        weapons = [self.machines[i].weapons[index] for index in indexes]
        direct = [gunnery.shot(each) for each in weapons if not isinstance(each, MissileLauncher)]
        salvos = [gunnery.added(salvo, cap=most + defense) for salvo in gunnery.salvos(weapons)]

        def strike(missiles: list[Ways]) -> Grid:
            self.table.spend(most**2 + 10 * len(weapons))
            self.table.keep(CELL_BYTES * most**2)
            through = [changed(each, lambda damage: max(0, damage - defense)) for each in missiles]
            return losses(gunnery.added([*direct, *through], cap=most), most)

        if not (defense and self.machines[1 - i].samd_tires and any(salvos[0])):
            return {False: strike(salvos)}
        hits = {damage: count for damage, count in salvos[0].items() if damage}
        share = sum(hits.values()) / sum(salvos[0].values())
        return {False: (1 - share) * strike([]), True: share * strike([hits])}


def _is_settled(endings: list[float]) -> bool:
    """Whether every figure rounds the same, however the fights that are still going end."""
    going = 1 - sum(endings)
    return going < _SETTLED and all(rounded(each) == rounded(each + going) for each in endings)
