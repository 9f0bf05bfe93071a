"""The requests of play, which every front end calls: units and dice → events and new states.

Each takes a route's body, and gives its answer with exact figures. Bad input raises Problem.
"""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from copy import copy
from dataclasses import replace
from typing import Any, NamedTuple, TypeVar

from mechwright.core import limits
from mechwright.core.evaluation.document import vet
from mechwright.core.evaluation.report import Report
from mechwright.core.evaluation.system import System
from mechwright.core.inputs.scalars import REQUIRED, Anything, refusal, wrong_type
from mechwright.core.inputs.shapes import Shape, items, load, nested, refusals_as_problem
from mechwright.core.play.marking import marked
from mechwright.core.play.table import OutOfWork, RollNeeded, Table
from mechwright.core.problems import WRONG_SHAPE, Flaw, Problem
from mechwright.naming import evaluate_named
from mechwright.pipeline import Settings
from mechwright.systems import game_of

T = TypeVar("T")
Answer = dict[str, Any]

_SIDES = items("", Anything(), least=2, most=2, default=REQUIRED)
_FORCE = items("", Anything(), least=1, most=limits.FORCE)
_UNIT = 'a unit, which is an object with a "design"'
_BYTE_WORK, _SMALL_DESIGN = 6, 8 * limits.KIB


def status(body: Any, settings: Settings) -> Answer:
    with _refusing():
        unit = _object(body, "")
        rest = {key: unit.pop(key) for key in ("settings", "rolls", "seed") if key in unit}
        request = _Request("status", [_Given("", "unit", unit)], rest, settings)
        (after,) = request.units
        told: Answer = {}
        if request.order.gives("rolls") or request.order.gives("seed"):
            after, told = request.played(lambda table: request.game.start(after, table), after)
        return {**request.header(), **request.unit_answer(0, after), **told}


def odds(body: Any, settings: Settings) -> Answer:
    with _refusing():
        request = _between("odds", body, settings, "attacker", "target")
        attacker, target = request.units
        return {
            **request.header(),
            **request.game.odds(attacker, target, request.order, Table()).to_json(),
            "acts_next": request.game.acts_next(attacker, target),
        }


def attack(body: Any, settings: Settings) -> Answer:
    with _refusing():
        request = _between("attack", body, settings, "attacker", "target")
        game, (attacker, target) = request.game, request.units
        (attacker, target), told = request.played(
            lambda table: game.attack(attacker, target, request.order, table), (attacker, target)
        )
        return {
            **request.header(),
            **told,
            "attacker": request.unit_answer(0, attacker),
            "target": request.unit_answer(1, target),
            "acts_next": game.acts_next(attacker, target),
        }


def damage(body: Any, settings: Settings) -> Answer:
    with _refusing():
        request = _between("damage", body, settings, "target")
        (target,) = request.units
        target, told = request.played(
            lambda table: request.game.damage(target, request.order, table), target
        )
        return {**request.header(), **told, "target": request.unit_answer(0, target)}


def duel(body: Any, settings: Settings, work: int = limits.DUEL_WORK) -> Answer:
    with _refusing():
        rest = _object(body, "")
        sides = load(_SIDES, _taken(rest, "sides", ""), "/sides")
        forces = [_force(side, f"/sides/{index}") for index, side in enumerate(sides)]
        request = _Request("duel", [*forces[0], *forces[1]], rest, settings)
        spans = slice(len(forces[0])), slice(len(forces[0]), None)
        order = request.order.but(work=min(work, limits.DUEL_WORK - _reading_work(request.reports)))
        return {
            **request.header(),
            "sides": [[_about(each) for each in request.reports[span]] for span in spans],
            **request.game.duel([request.units[span] for span in spans], order).to_json(),
        }


def _reading_work(reports: list[Report]) -> int:
    """Sixteen designs of the largest size take seconds to evaluate, which a duel then lacks."""
    return _BYTE_WORK * sum(max(0, each.loaded.size - _SMALL_DESIGN) for each in reports)


def is_unit(value: Any) -> bool:
    """Whether this is a unit, as against a design or the name of one."""
    return isinstance(value, dict) and "design" in value and "system" not in value


def one_system(reports: Sequence[Report], units_at: Sequence[str]) -> System:
    """The system that they all belong to. Raises Problem at the first unit of another."""
    system = reports[0].loaded.system
    for report, at in zip(reports, units_at, strict=True):
        if report.loaded.system is not system:
            detail = f"A {report.loaded.system.name} design cannot fight {system.name}'s."
            raise Problem(WRONG_SHAPE, Flaw("system-mismatch", detail, f"{at}/design"))
    return system


def marked_report(body: Any, settings: Settings) -> Report:
    """The report on a unit's design, with the unit's damage marked on its sheet."""
    with _refusing():
        unit = _object(body, "")
        rest = {"settings": unit.pop("settings", None)}
        request = _Request("status", [_Given("", "unit", unit)], rest, settings)
        (report,), (damaged,) = request.reports, request.units
        return replace(report, marked=marked(request.game.sheet(report.sheet(), damaged), damaged))


class _Given(NamedTuple):
    """A unit as the caller wrote it."""

    at: str
    role: str
    fields: dict[str, Any]


class _Request:
    """A body, loaded by the shapes of the system that its designs are for."""

    def __init__(self, route: str, given: list[_Given], rest: Any, settings: Settings) -> None:
        self.reports = [
            evaluate_named(_taken(each.fields, "design", each.at), settings, f"{each.at}/design")
            for each in given
        ]
        self.system = one_system(self.reports, [each.at for each in given])
        self.game = game = game_of(self.system.id)
        if route not in game.orders:
            detail = f"This route does not cover {self.system.name}. {game.lacking}"
            raise refusal("not-covered", detail, f"{given[0].at}/design")
        vet(rest, what="The request, less its units,")
        self.settings = _load(game.settings_shape, rest.pop("settings", None) or {}, "/settings")
        self.order = _load(game.orders[route], rest, "", self.reports[0])
        self.units = [self._unit(*each) for each in zip(given, self.reports, strict=True)]

    def _unit(self, given: _Given, report: Report) -> Any:
        try:
            vet(given.fields, what="The unit, less its design,")
        except Problem as problem:
            raise problem.under(given.at) from None
        fields = _load(self.game.unit_shape, given.fields, given.at, report)
        return self.game.unit(report.model, fields, self.settings, given.role)

    def played(self, step: Callable[[Table], T], unchanged: T) -> tuple[T, Answer]:
        """What a step gives, and what there is to tell of it. Without a roll, nothing changes."""
        table = Table(self.order.rolls, self.order.seed)
        try:
            after = step(table)
        except RollNeeded as stop:
            return unchanged, {"events": table.events, "needs": stop.needs}
        table.refuse_spare_rolls()
        return after, {"events": table.events, "needs": None}

    def header(self) -> Answer:
        in_force = {name: getattr(self.settings, name) for name in self.settings.declared}
        given = {name: value for name, value in in_force.items() if value is not None}
        return {"system": self.system.id, "settings": self.settings.but(**given).to_json()}

    def unit_answer(self, index: int, unit: Any) -> Answer:
        about = _about(self.reports[index])
        return {**about, "state": unit.state(), "status": unit.status().to_json()}


def _about(report: Report) -> Answer:
    return {"name": report.name, "catalog": report.header()["catalog"], "valid": report.valid}


def _between(route: str, body: Any, settings: Settings, *roles: str) -> _Request:
    rest = _object(body, "")
    units = [
        _Given(f"/{role}", role, _object(_taken(rest, role, ""), f"/{role}", _UNIT))
        for role in roles
    ]
    return _Request(route, units, rest, settings)


def _force(side: Any, at: str) -> list[_Given]:
    listed = isinstance(side, list)
    units = (
        {f"{at}/{i}": unit for i, unit in enumerate(load(_FORCE, side, at))}
        if listed
        else {at: side}
    )
    return [_Given(place, "unit", _object(unit, place, _UNIT)) for place, unit in units.items()]


def _object(value: Any, at: str, what: str = "an object") -> dict[str, Any]:
    """A copy, from which keys may be taken."""
    if not isinstance(value, dict):
        raise wrong_type(what, value, at)
    return copy(value)


def _taken(fields: dict[str, Any], key: str, at: str) -> Any:
    if (value := fields.pop(key, None)) is None:
        raise refusal("missing-key", f'"{key}" is required.', f"{at}/{key}")
    return value


def _load(shape: type[Shape], value: Mapping[str, Any], at: str, of: Report | None = None) -> Any:
    return load(nested("", shape), value, at, of and of.loaded.parts)


@contextmanager
def _refusing() -> Iterator[None]:
    try:
        with refusals_as_problem():
            yield
    except OutOfWork:
        detail = "It has more dice or more outcomes than one request may work through."
        raise Problem(WRONG_SHAPE, Flaw("too-many", detail)) from None
