"""The best legal design for a request. Each one goes through the ordinary evaluation."""

from collections.abc import Iterator, Sequence
from math import inf
from typing import Any, NamedTuple

from mechwright.comparing import Comparison
from mechwright.core.evaluation.common_rules import missed_claim, worded
from mechwright.core.evaluation.document import Document
from mechwright.core.evaluation.report import Report
from mechwright.core.names import listed
from mechwright.core.numbers import Exact, Fraction, round_up, show
from mechwright.core.problems import WRONG_SHAPE, Flaw, Problem
from mechwright.core.results.stat_paths import stat_at
from mechwright.core.search.best import Found, best, conflicts
from mechwright.core.search.designer import Demand
from mechwright.core.search.linear import Spent, Work
from mechwright.designing.request import START, Request, read_request
from mechwright.pipeline import Settings, evaluate_document


class Designed(NamedTuple):
    request: Request
    report: Report
    # How much better the goal might be. None if the search stopped with no bound on that.
    gap: Exact | None
    assumed: Sequence[Demand]

    def to_json(self) -> dict[str, Any]:
        design = self.report.loaded.canonical()
        return {
            "design": design,
            "report": self.report.to_json(),
            "optimal": self.gap == 0,
            "gap": self.gap,
            "assumed": {each.path: each.claim.to_json() for each in self.assumed},
            "changes": list(self._changes(design)),
        }

    def caveats(self) -> Iterator[str]:
        """What someone who is shown only the design should know of the search."""
        if self.assumed:
            yield f"It was also held to: {'; '.join(map(str, self.assumed))}."
        if self.gap != 0:
            most = f", by {show(self.gap)} at most" if self.gap else ""
            yield f"The search reached its limit, so a design may be better{most}."

    def comparison(self) -> Comparison | None:
        """With the design that it started from, if that was a whole one."""
        try:
            start = evaluate_document(Document(self.request.start), self.request.settings)
        except Problem:
            return None
        return Comparison(start, self.report)

    def _changes(self, design: dict[str, Any]) -> Iterator[dict[str, Any]]:
        comparison = self.comparison()
        start = comparison.before.loaded.canonical() if comparison else self.request.start
        for key in start | design:
            before, after = start.get(key), design.get(key)
            if before != after and (comparison or before is None):
                yield {"kind": "design", "path": key, "before": before, "after": after}
        yield from comparison.changes if comparison else ()


def design(body: Any, settings: Settings, work: int | None = None) -> Designed:
    """Raises Problem if the request is faulty, or if no design meets it."""
    request = read_request(body, settings)
    left = Work(work or request.designer.most_work)
    if made := find(request, left):
        return made
    raise why_not(request, left)


def find(request: Request, work: Work) -> Designed | None:
    designer, goal = request.designer, request.goal
    goals = [*([goal] if goal else []), *designer.tie_breaks(goal)]
    preferences = list(designer.preferences())
    # The last preference gives way first.
    for kept in reversed(range(len(preferences) + 1)):
        assumed = [*_limits(request), *preferences[:kept]]
        try:
            found, gap = best(designer, [*request.demands, *assumed], goals, work)
        except Spent:
            return None
        if found:
            report = _evaluated(found, request)
            _refuse_if_unfit(report, request)
            bounded = None if gap == inf else round_up(Fraction(gap), Fraction(1, 10_000))
            return Designed(request, report, bounded, assumed)
    return None


def why_not(request: Request, work: Work) -> Problem:
    if work.left <= 0:
        detail = (
            "The search reached its limit with no design. Give more in the start, such as a mass."
        )
        return _no_design(Flaw("no-such-design", detail, START))
    return _no_design(*_clashes(request, [*request.demands, *_limits(request)], work))


def _limits(request: Request) -> list[Demand]:
    demanded = {each.path for each in request.demands}
    return [each for each in request.designer.limits if each.path not in demanded]


def _evaluated(found: Found, request: Request) -> Report:
    """Its report. The claims of the old design that it no longer meets are left behind."""
    document = found.case.document(found.values)
    report = evaluate_document(Document(document), request.settings)
    claims = report.loaded.envelope.expect or {}
    stale = {
        path
        for path, claim in claims.items()
        if path not in request.unsteered and missed_claim(path, _stat(report, path), claim)
    }
    if not stale:
        return report
    kept = {path: claim for path, claim in document["expect"].items() if path not in stale}
    return evaluate_document(Document(document | {"expect": kept or None}), request.settings)


def _stat(report: Report, path: str) -> Any:
    try:
        return stat_at(report.model, path)
    except LookupError:
        return None


def _refuse_if_unfit(report: Report, request: Request) -> None:
    """What is kept may break a rule, or a league may limit a stat that the search cannot see."""
    flaws = [
        Flaw("no-such-design", f"The best design found misses a claim: {missed}", each.at)
        for each in request.demands
        if (missed := missed_claim(each.path, _stat(report, each.path), each.claim))
    ]
    flaws += [
        Flaw("no-such-design", f"The best design found is not legal: {each.message}", START)
        for each in report.findings
        if each.counts_as_error
    ]
    if flaws and request.unsteered:
        levers = listed(request.designer.levers, "and")
        detail = f"The designer cannot steer {listed(request.unsteered)}. It can: {levers}."
        flaws.append(Flaw("unknown-stat", detail, next(iter(request.unsteered.values()))))
    if flaws:
        raise _no_design(*flaws)


def _clashes(request: Request, demands: Sequence[Demand], work: Work) -> Iterator[Flaw]:
    clashing = list(conflicts(request.designer, demands, work))
    if not clashing:
        detail = "No legal design has all that it keeps from the start, with the parts allowed."
        yield Flaw("no-such-design", " ".join([detail, *request.designer.obstacles()]), START)
    for demand, nearest in clashing:
        others = [str(each.demand) for each in clashing if each.demand is not demand]
        detail = f"No design has {demand}" + (f" with {listed(others, 'and')}." if others else ".")
        if nearest:
            detail += f" The nearest is {worded(_stat(_evaluated(nearest, request), demand.path))}."
        if not demand.at:
            detail += " That limit is the designer's own, unless the request names the stat."
        yield Flaw("no-such-design", detail, demand.at or "/require")


def _no_design(*flaws: Flaw) -> Problem:
    return Problem(WRONG_SHAPE, *flaws)
