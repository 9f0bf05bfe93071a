"""Reading a request for a design: what is kept, what is demanded, and what is to be the best."""

from collections.abc import Callable, Collection, Iterator, Mapping
from copy import copy
from typing import Any, NamedTuple

from marshmallow import ValidationError

from mechwright.core.catalogs.entries import TABLE, Entry
from mechwright.core.catalogs.parts import Parts
from mechwright.core.evaluation.document import vet
from mechwright.core.evaluation.envelope import Claim, Range
from mechwright.core.evaluation.report import Loaded
from mechwright.core.evaluation.system import System
from mechwright.core.inputs.scalars import Anything, Choice, refusal, title, whole, wrong_type
from mechwright.core.inputs.shapes import Shape, items, keyed, load, nested, refusals_as_problem
from mechwright.core.names import listed, quoted
from mechwright.core.numbers import Fraction
from mechwright.core.pointers import child
from mechwright.core.problems import WRONG_SHAPE, Flaw, Problem
from mechwright.core.search.designer import Brief, Demand, Designer, Goal, Lever
from mechwright.league_reading import leagues_in
from mechwright.naming import open_named
from mechwright.pipeline import Settings, load_design, system_of
from mechwright.systems import designer_of

START = "/start"
_UNNAMED = {"name": "New design"}


class Order(Shape):
    """What to design."""

    start: Any = Anything(required=True)
    require: dict[str, Any] | None = keyed(
        "Claims to meet, by stat path: a value, or a `min` and `max`.", Claim(), default=None
    )
    maximize: str | None = title("The stat to have the most of.", default=None)
    minimize: str | None = title("The stat to have the least of.", default=None)
    ban: tuple[str, ...] = items("Parts not to choose, by id or name.", title())
    may_change: tuple[str, ...] | None = items(
        "For a refit: all that may change in `start`.", title(), default=None
    )
    rounds_per_gun: int = whole(
        "LAMtech: the rounds that each can fire.", least=1, most=200, default=10
    )
    league: Any = Anything(load_default=None)

    def check(self) -> None:
        if self.maximize and self.minimize:
            raise refusal("invalid-value", 'Give "maximize" or "minimize", not both.', "/minimize")


_ORDER = nested("", Order)


class Request(NamedTuple):
    designer: Designer
    demands: list[Demand]
    goal: Goal | None
    # With the request's leagues.
    settings: Settings
    start: dict[str, Any]
    # The pointers of a league's claims that the designer cannot steer, by stat path.
    unsteered: dict[str, str]


def read_request(
    body: Any, settings: Settings, avoids: Callable[[Entry], bool] | None = None
) -> Request:
    rest = copy(body)
    if isinstance(rest, dict):
        rest["start"] = None
    vet(rest, what="The request, less its start,")
    order: Order = load(_ORDER, body)
    settings = settings.under(leagues_in(order.league, settings.catalogs))
    try:
        document, settings = open_named(order.start, settings)
        kind, loaded = _loaded(document.data, settings)
    except Problem as problem:
        raise problem.under(START) from None
    avoid = [each.id for each in loaded.parts.entries.values() if avoids and avoids(each)]
    with refusals_as_problem():
        return _request(order, kind, document.data, loaded, settings, avoid)


def designer_for(system: System, at: str) -> type[Designer]:
    if (kind := designer_of(system.id)) is None:
        detail = f"There is no designer for {system.name}."
        raise Problem(WRONG_SHAPE, Flaw("not-covered", detail, at))
    return kind


def _loaded(start: Any, settings: Settings) -> tuple[type[Designer], Loaded]:
    kind = designer_for(system_of(start), "/system")

    def complete(own: dict[str, Any], parts: Parts) -> dict[str, Any]:
        return kind.with_blanks(_UNNAMED | _given(own), parts)

    return kind, load_design(start, settings, complete)


def _given(fields: Mapping[str, Any]) -> dict[str, Any]:
    return {key: value for key, value in fields.items() if value is not None}


def _request(
    order: Order,
    kind: type[Designer],
    start: dict[str, Any],
    loaded: Loaded,
    settings: Settings,
    avoid: Collection[str],
) -> Request:
    leagues = settings.leagues_for(loaded.system.id)
    demands = [
        _demand(kind, path, claim, child("/require", path))
        for path, claim in (order.require or {}).items()
    ]
    standing = [
        (child("/league/expect", p), p, c)
        for each in leagues
        for p, c in each.limits_for(loaded.system.id).items()
    ]
    # A range in the design's own `expect` is a limit. A value is what the old design had.
    own = (loaded.envelope.expect or {}).items()
    standing += [(child(f"{START}/expect", p), p, c) for p, c in own if isinstance(c, Range)]
    unsteered = {}
    for at, path, claim in standing:
        try:
            demands.append(_demand(kind, path, claim, at))
        except ValidationError:
            unsteered[path] = at
    demands += [
        each._replace(at="/league/errors")
        for league in leagues
        for code in league.errors
        if (each := kind.avoiding.get(code))
    ]

    goal = _goal(kind, order)
    named = frozenset({*(each.path for each in demands), *([goal.path] if goal else [])})
    banned = {*avoid, *_banned(order, loaded.parts), *(id_ for each in leagues for id_ in each.ban)}
    try:
        with refusals_as_problem():
            model = loaded.system.build(loaded.design, loaded.parts)
    except Problem as problem:
        raise problem.under(START) from None
    free = _free(kind, order, _given(start))
    waived = {code for each in leagues for code in each.allow}
    if settings.waivers and all(each.waivers for each in leagues):
        waived |= {each.code for each in loaded.envelope.waive if not each.pointer}
    brief = Brief(
        model,
        loaded.canonical(),
        free,
        refit=order.may_change is not None,
        banned=frozenset(banned),
        waived=frozenset(waived),
        named=named,
        rounds_per_gun=order.rounds_per_gun,
    )
    return Request(kind(brief), demands, goal, settings, start, unsteered)


def _lever(kind: type[Designer], path: str, at: str) -> Lever:
    if path not in kind.levers:
        detail = f"The designer cannot steer {quoted(path)}. It can: {listed(kind.levers, 'and')}."
        raise refusal("unknown-stat", detail, at, suggestions=list(kind.levers))
    return kind.levers[path]


def _demand(kind: type[Designer], path: str, claim: Any, at: str) -> Demand:
    lever = _lever(kind, path, at)
    if lever.choices:
        given = claim if isinstance(claim, tuple) else [claim]
        words = tuple(Choice(lever.choices).read(each, at, None) for each in given)
        return Demand(path, words=words, at=at)
    if not isinstance(claim, Range) and type(claim) not in (int, Fraction):
        raise wrong_type('a number, or a range with "min" or "max"', claim, at)
    least, most = (claim.min, claim.max) if isinstance(claim, Range) else (claim, claim)
    _check_direction(lever, path, at, up=least is not None, down=most is not None)
    return Demand(path, least, most, at=at)


def _goal(kind: type[Designer], order: Order) -> Goal | None:
    if not (path := order.maximize or order.minimize):
        return None
    up = order.maximize is not None
    at = "/maximize" if up else "/minimize"
    lever = _lever(kind, path, at)
    if lever.choices:
        raise refusal("invalid-value", f'{path} is a word, so it goes in "require".', at)
    _check_direction(lever, path, at, up=up, down=not up)
    return Goal(path, 1 if up else -1)


def _check_direction(lever: Lever, path: str, at: str, *, up: bool, down: bool) -> None:
    if (up and not lever.up) or (down and not lever.down):
        ways = '"min", or in "maximize"' if lever.up else '"max", or in "minimize"'
        raise refusal("invalid-value", f"The designer takes {path} only with a {ways}.", at)


def _banned(order: Order, parts: Parts) -> Iterator[str]:
    kinds = tuple(
        kind for kind in dict.fromkeys(e.kind for e in parts.entries.values()) if kind != TABLE
    )
    # Its own Parts, so that a banned part does not count as used.
    lookup = Parts(parts.catalog, list(parts.homebrew.values()))
    for index, name in enumerate(order.ban):
        yield lookup.named(name, kinds, f"/ban/{index}").id


def _free(kind: type[Designer], order: Order, start: Mapping[str, Any]) -> frozenset[str]:
    if order.may_change is None:
        return frozenset(kind.left_open(start))
    changes = Choice(kind.changes)
    free = {changes.read(each, f"/may_change/{i}", None) for i, each in enumerate(order.may_change)}
    if lacking := sorted(kind.required - start.keys() - free):
        detail = f'A refit starts from a whole design, and this has no "{lacking[0]}".'
        raise refusal("missing-key", detail, f"{START}/{lacking[0]}")
    return frozenset(free)
