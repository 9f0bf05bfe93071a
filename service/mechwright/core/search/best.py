"""The search: the best design over all of a designer's cases, or why there is none."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import pairwise
from math import inf
from typing import NamedTuple

from mechwright.core.search.designer import Case, Demand, Designer, Goal
from mechwright.core.search.linear import Spent, Sum, Work, added

# Claims are held against figures of four decimals, so a value this near to a bound meets it.
_ROUNDING = 0.00004
# Two values this near are a tie.
_TIE = 0.00001
_NODES = 2000
_TIE_BREAK_NODES = 200


class Found(NamedTuple):
    case: Case
    values: Sequence[float]

    def score(self, goal: Goal) -> float:
        return _toward(self.case, goal).at(self.values)


class Best(NamedTuple):
    found: Found | None
    # How much better the first goal might be, in a design that the search did not get to.
    # With nothing found, it is 0 only if nothing exists.
    gap: float


def best(designer: Designer, demands: Sequence[Demand], goals: Sequence[Goal], work: Work) -> Best:
    """Each goal after the first decides only among the designs that tie on those before it."""
    cases = list(_cases(designer, demands, work))
    found, bounds = _improve(None, cases, goals[0], work, _NODES)
    if found is None:
        return Best(None, inf if max(bounds, default=-inf) > -inf else 0)
    gap = max(bounds) - found.score(goals[0])
    with suppress(Spent):
        for settled, goal in pairwise(goals):
            if work.left <= 0:
                break
            least = found.score(settled) - _TIE
            tied = zip(cases, bounds, strict=True)
            cases = [case for case, bound in tied if bound >= least or case is found.case]
            for case in cases:
                case.program.require(_toward(case, settled), least)
            better, bounds = _improve(found, cases, goal, work, _TIE_BREAK_NODES)
            found = better or found
    return Best(found, gap if gap > _TIE else 0)


def _cases(designer: Designer, demands: Sequence[Demand], work: Work) -> Iterator[Case]:
    for case in designer.cases(demands, work):
        work.spend(Work.NODE + len(case.program.most))
        if _constrain(case, demands):
            yield case


def _improve(
    found: Found | None, cases: Sequence[Case], goal: Goal, work: Work, nodes: int
) -> tuple[Found | None, list[float]]:
    """The best for `goal`, and a bound for each case. Only one that could win is solved."""
    sums = [_toward(case, goal) for case in cases]
    bounds = [case.program.estimate(each, work) for case, each in zip(cases, sums, strict=True)]
    for index in sorted(range(len(cases)), key=lambda index: -bounds[index]):
        case, score = cases[index], found.score(goal) if found else -inf
        if bounds[index] <= score + _TIE or work.left <= (0 if found else -Work.OVERDRAFT):
            break
        start = found.values if found and found.case is case else None
        if found:
            case.program.require(sums[index], score - _TIE)
        values, bound = case.program.maximize(sums[index], work, nodes, start)
        bounds[index] = min(bounds[index], bound)
        if values is not None and sums[index].at(values) > score + _TIE:
            found = Found(case, values)
    return found, bounds


def _toward(case: Case, goal: Goal) -> Sum:
    stat = case.stat(goal.path)
    assert isinstance(stat, Sum), "a word is no goal"
    return stat * goal.sign


def _constrain(case: Case, demands: Sequence[Demand]) -> bool:
    """Adds the demands to its program. False if it lacks the stat or the words of one."""
    for path, least, most, words, _ in demands:
        stat = case.stat(path)
        if isinstance(stat, Sum):
            low, high = -inf if least is None else least, inf if most is None else most
            case.program.require(stat, float(low) - _ROUNDING, float(high) + _ROUNDING)
        elif stat is not None and (taken := [stat[word] for word in words if word in stat]):
            case.program.require(added(taken), 1)
        else:
            return False
    return True


class Conflict(NamedTuple):
    demand: Demand
    # The design that comes nearest to it while it meets the others, if it is about a figure.
    nearest: Found | None


def conflicts(designer: Designer, demands: Sequence[Demand], work: Work) -> Iterator[Conflict]:
    """Of demands that nothing meets: some that cannot all be met.

    While the work lasts, it leaves out each that is not needed for that, and finds the nearest.
    """
    clashing = list(demands)
    with suppress(Spent):
        for demand in demands:
            others = [each for each in clashing if each is not demand]
            if all(_is_empty(case, work) for case in _cases(designer, others, work)):
                clashing = others
    for demand in clashing:
        nearest = None
        with suppress(Spent):
            nearest = _nearest(designer, demand, clashing, work)
        yield Conflict(demand, nearest)


def _is_empty(case: Case, work: Work) -> bool:
    if case.program.estimate(Sum(), work) == -inf:
        return True
    return case.program.maximize(Sum(), work, _NODES).bound == -inf


def _nearest(
    designer: Designer, demand: Demand, clashing: Sequence[Demand], work: Work
) -> Found | None:
    others = [each for each in clashing if each is not demand]
    misses = []
    for sign, bound in ((1, demand.least), (-1, demand.most)):
        if bound is not None:
            # The best of those that fall short on this side.
            short = Demand(demand.path, most=bound) if sign > 0 else Demand(demand.path, bound)
            goal = Goal(demand.path, sign)
            found, gap = best(designer, [*others, short], [goal], work)
            if found and not gap:
                misses.append((sign * float(bound) - found.score(goal), found))
    return min(misses, key=lambda miss: miss[0])[1] if misses else None
