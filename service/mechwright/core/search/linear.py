"""Linear programs in whole numbers, solved by HiGHS.

The solver works in floats. That is safe because its answer is only a design, which is then
evaluated exactly.
"""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import accumulate
from math import inf
from typing import NamedTuple, SupportsFloat

Figure = SupportsFloat


class Sum:
    """Unknowns, each by its index and with its factor, and a constant."""

    __slots__ = ("constant", "factors")

    def __init__(self, constant: Figure = 0, factors: Mapping[int, float] | None = None) -> None:
        self.constant = float(constant)
        self.factors = factors or {}

    def __add__(self, other: "Sum | Figure") -> "Sum":
        return weighted([(1, self), (1, other if isinstance(other, Sum) else Sum(other))])

    def __sub__(self, other: "Sum | Figure") -> "Sum":
        return weighted([(1, self), (-1, other if isinstance(other, Sum) else Sum(other))])

    def __mul__(self, factor: Figure) -> "Sum":
        return weighted([(factor, self)])

    def at(self, values: Sequence[float]) -> float:
        return self.constant + sum(values[index] * by for index, by in self.factors.items())

    def count_in(self, values: Sequence[float]) -> int:
        return round(self.at(values))


def weighted(terms: Iterable[tuple[Figure, Sum]]) -> Sum:
    """Each sum times its factor, added."""
    constant, factors = 0.0, dict[int, float]()
    for figure, term in terms:
        if times := float(figure):
            constant += times * term.constant
            for index, by in term.factors.items():
                factors[index] = factors.get(index, 0) + times * by
    return Sum(constant, factors)


def added(terms: Iterable[Sum]) -> Sum:
    return weighted((1, term) for term in terms)


class Solved(NamedTuple):
    # The best that was found, if any.
    values: Sequence[float] | None
    # Nothing does better than this. It is -inf if nothing meets the constraints.
    bound: float


class Spent(Exception):  # noqa: N818 - it is no fault
    """The search has done all the work that it may."""


@dataclass
class Work:
    """What a search may still do, in steps of the simplex method.

    It is counted, not timed, so every host gives the same answer.
    """

    left: int

    # A node of the branch and bound, or starting the solver.
    NODE = 20
    # With no design yet found, a search may go this far past its limit.
    OVERDRAFT = 50_000

    def spend(self, steps: int) -> None:
        """For setting a search up, which cannot stop halfway with a design."""
        self.left -= steps
        if self.left < -self.OVERDRAFT:
            raise Spent


@dataclass
class Program:
    most: list[float] = field(default_factory=list)
    constraints: list[tuple[Sum, float, float]] = field(default_factory=list)

    def unknown(self, most: Figure = 1) -> Sum:
        """A whole number from 0 to `most`."""
        self.most.append(float(most))
        return Sum(0, {len(self.most) - 1: 1})

    def one_of(self, count: int) -> list[Sum]:
        """Unknowns of which one is 1, and the others are 0."""
        picks = [self.unknown() for _ in range(count)]
        self.require(added(picks), 1, 1)
        return picks

    def require(self, term: Sum, least: Figure = -inf, most: Figure = inf) -> None:
        self.constraints.append((term, float(least) - term.constant, float(most) - term.constant))

    def estimate(self, goal: Sum, work: Work) -> float:
        """A quick bound on `goal`, from letting the unknowns be fractions."""
        return self._run(goal, work, {"solve_relaxation": True}).bound

    def maximize(
        self, goal: Sum, work: Work, most_nodes: int, start: Sequence[float] | None = None
    ) -> Solved:
        nodes = max(1, min(most_nodes, work.left // Work.NODE))
        return self._run(goal, work, {"mip_max_nodes": nodes}, start)

    def _run(
        self,
        goal: Sum,
        work: Work,
        options: Mapping[str, int],
        start: Sequence[float] | None = None,
    ) -> Solved:
        # Imported here because it takes as long as the rest of the command line does to start.
        import highspy

        solver = highspy.Highs()  # type: ignore[no-untyped-call]
        for name, value in {**_OPTIONS, **options}.items():
            solver.setOptionValue(name, value)
        # One more unknown than is used, since the solver refuses a program with none.
        count = len(self.most) + 1
        program = highspy.HighsLp()
        program.num_col_, program.num_row_ = count, len(self.constraints)
        program.sense_ = highspy.ObjSense.kMaximize
        program.col_cost_ = [goal.factors.get(index, 0) for index in range(count)]
        program.col_lower_, program.col_upper_ = [0] * count, [*self.most, 0]
        program.integrality_ = [highspy.HighsVarType.kInteger] * count
        program.row_lower_ = [least for _, least, _ in self.constraints]
        program.row_upper_ = [most for _, _, most in self.constraints]
        rows, matrix = [term.factors for term, _, _ in self.constraints], program.a_matrix_
        matrix.format_ = highspy.MatrixFormat.kRowwise
        matrix.start_ = [0, *accumulate(map(len, rows))]
        matrix.index_ = [index for row in rows for index in row]
        matrix.value_ = [factor for row in rows for factor in row.values()]
        solver.passModel(program)
        if start is not None:
            solver.setSolution(len(start), [*range(len(start))], [*start])
        solver.run()

        info, status = solver.getInfo(), solver.getModelStatus()
        steps = max(0, info.simplex_iteration_count) + Work.NODE * (1 + max(0, info.mip_node_count))
        work.left -= steps + count // 2
        if status == highspy.HighsModelStatus.kInfeasible:
            return Solved(None, -inf)
        found = info.primal_solution_status == highspy.SolutionStatus.kSolutionStatusFeasible
        values = [float(round(each)) for each in solver.getSolution().col_value] if found else None
        if "solve_relaxation" in options:
            return Solved(None, goal.constant + info.objective_function_value if found else inf)
        if values and status == highspy.HighsModelStatus.kOptimal:
            return Solved(values, goal.at(values))
        return Solved(values, goal.constant + info.mip_dual_bound if info.valid else inf)


_OPTIONS = {
    "output_flag": False,
    "threads": 1,
    "mip_rel_gap": 0.0,
    # On programs this small, these cost more than they save.
    "mip_heuristic_run_feasibility_jump": False,
    "mip_heuristic_run_rins": False,
    "mip_heuristic_run_rens": False,
    "mip_heuristic_run_root_reduced_cost": False,
    "mip_allow_restart": False,
    "mip_pscost_minreliable": 0,
}
