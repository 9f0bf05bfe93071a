"""An opposing force: enemies that give a party the chance to win that it asks for.

The possible enemies stand on a ladder, from weak to strong. Duels find the rung.
"""

from collections.abc import Iterator, Sequence
from copy import copy
from dataclasses import replace
from functools import partial
from random import Random
from typing import Any, NamedTuple, Protocol

from mechwright import playing
from mechwright.core import limits
from mechwright.core.evaluation.document import vet
from mechwright.core.evaluation.envelope import Claim
from mechwright.core.evaluation.report import Report
from mechwright.core.inputs.scalars import Anything, choice, number, title, whole
from mechwright.core.inputs.shapes import Shape, items, keyed, load, nested
from mechwright.core.numbers import Exact, Fraction
from mechwright.core.problems import WRONG_SHAPE, Flaw, Problem
from mechwright.core.search.designer import Designer
from mechwright.core.search.linear import Work
from mechwright.designing.designs import find, why_not
from mechwright.designing.request import designer_for, read_request
from mechwright.league_reading import leagues_in
from mechwright.naming import evaluate_named
from mechwright.pipeline import Settings

# Near enough: a duel's own margin is about this.
_NEAR = Fraction(3, 100)
_MOST_FORCES = 12
# A force has so many designs at most. A larger one has several of each.
_KINDS = 4
_MOST_FROM_LIBRARY = 200
# The search for an enemy need not prove that it is the best.
_WORK_FOR_AN_ENEMY, _WORK_FOR_ALL_ENEMIES = 2000, 100_000
# All the duels before the one that is reported have the work of one between them. A force's first
# has this much for each unit in it, and the next has more, until the odds are plain.
_FIRST_LOOK, _CLOSER_LOOK = limits.DUEL_WORK // 200, 4
# Each duel evaluates its designs again.
_WORK_FOR_A_BYTE = 6


class Wish(Shape):
    """The enemies that a party is to meet."""

    party: tuple[Any, ...] = items("", Anything(), least=1, most=limits.FORCE)
    enemies: int = whole("How many.", least=1, most=limits.FORCE, default=1)
    chance: Exact = number("The party's wanted chance to win.", most=1, default=Fraction(1, 2))
    source: str = choice("Where they come from.", ("designer", "library"), default="designer")
    seed: int = whole("The same seed gives the same enemies.", default=0)
    trials: int = whole("The fights of each duel.", least=1, most=1000, default=300)
    require: dict[str, Any] | None = keyed("Claims on a designed enemy.", Claim(), default=None)
    ban: tuple[str, ...] = items("Parts that a designed enemy does not have.", title())
    settings: Any = Anything(load_default=None)
    league: Any = Anything(load_default=None)


_WISH = nested("", Wish)


class _Enemy(NamedTuple):
    report: Report
    library_id: str | None = None


class _Ladder(Protocol):
    rungs: int
    # What it may still spend on making enemies.
    work: Work

    def enemy(self, place: int, rung: int) -> _Enemy | None:
        """Each place has its own kinds of enemy. None if it has none on that rung."""

    def lacking(self) -> Problem:
        """Why it had none at all."""


class _Force(NamedTuple):
    enemies: list[_Enemy]
    duel: dict[str, Any]

    @property
    def chance(self) -> Exact:
        """The party's."""
        chance: Exact = self.duel["wins"][0]
        return chance

    def miss(self, wanted: Exact) -> Exact:
        return max(self.chance - wanted, wanted - self.chance)

    def doubt(self, wanted: Exact) -> Exact:
        """A few trials that happen to come near are worth less than many that nearly do."""
        margin: Exact = self.duel["margin"]
        return 4 * self.miss(wanted) ** 2 + margin**2


def opponents(body: Any, settings: Settings) -> dict[str, Any]:
    """Raises Problem if the request is faulty, or if there is no legal enemy."""
    rest = copy(body)
    if isinstance(rest, dict):
        rest["party"] = None
    vet(rest, what="The request, less its party,")
    wish: Wish = load(_WISH, body)
    party = [
        each if isinstance(each, dict) and "design" in each else {"design": each}
        for each in wish.party
    ]
    reports = [
        evaluate_named(unit["design"], settings, f"/party/{index}" + "/design" * (unit is given))
        for index, (unit, given) in enumerate(zip(party, wish.party, strict=True))
    ]
    system = playing.one_system(reports, [f"/party/{index}" for index in range(len(party))])
    kind = designer_for(system, "/party/0")
    judged = settings.under(leagues_in(wish.league, settings.catalogs))
    search = _Search(wish, party, reports, settings)
    ladder = (_Library if wish.source == "library" else _Designed)(wish, kind, reports, judged)
    force = min(search.forces(ladder), key=lambda each: each.doubt(wish.chance), default=None)
    if force is None:
        raise ladder.lacking()
    force = search.measured(force.enemies, limits.DUEL_WORK, exact=True)
    return {
        "enemies": [
            {"name": each.report.name, "library_id": each.library_id}
            | {"design": each.report.loaded.canonical(), "statblock": each.report.statblock}
            for each in force.enemies
        ],
        "chance": force.chance,
        "on_target": force.miss(wish.chance) <= max(_NEAR, force.duel["margin"]),
        "duel": force.duel,
    }


class _Search:
    def __init__(
        self, wish: Wish, party: list[dict[str, Any]], reports: list[Report], settings: Settings
    ) -> None:
        self.wish, self.party, self.reports, self.settings = wish, party, reports, settings
        self.work_left = limits.DUEL_WORK

    def forces(self, ladder: _Ladder) -> Iterator[_Force]:
        """It halves the range of strengths. If that is not near enough, it tries other kinds."""
        wanted, count = self.wish.chance, self.wish.enemies
        kinds = min(count, _KINDS)
        low, high, redrawn = 0, kinds * (ladder.rungs - 1), 0
        for _ in range(_MOST_FORCES if ladder.rungs else 0):
            strength = (low + high) // 2
            drawn = [ladder.enemy(redrawn + n, (strength + n) // kinds) for n in range(kinds)]
            # Claims that nothing meets are more often out of a weak enemy's reach.
            too_strong = False
            if enemies := [each for each in drawn if each]:
                force = self.looked_at([enemies[n % len(enemies)] for n in range(count)])
                yield force
                if force.miss(wanted) <= _NEAR and force.duel["trials"] == self.wish.trials:
                    return
                too_strong = force.chance < wanted
            if min(self.work_left, ladder.work.left) <= 0:
                return
            low, high = (low, strength - 1) if too_strong else (strength + 1, high)
            if low > high:
                redrawn += kinds
                low, high = (
                    max(0, low - 2 * kinds),
                    min(kinds * (ladder.rungs - 1), high + 2 * kinds),
                )

    def looked_at(self, enemies: list[_Enemy]) -> _Force:
        reports = [*self.reports, *(each.report for each in enemies)]
        reading = _WORK_FOR_A_BYTE * sum(each.loaded.size for each in reports)
        work = _FIRST_LOOK * len(reports)
        while True:
            self.work_left -= reading + work
            more = min(_CLOSER_LOOK * work, self.work_left)
            try:
                force = self.measured(enemies, work)
            except Problem as problem:
                # Not one fight ended.
                if more <= work or problem.flaws[0].code != "too-many":
                    raise
            else:
                trials, margin = force.duel["trials"], force.duel["margin"]
                if (
                    more <= work
                    or trials == self.wish.trials
                    or force.miss(self.wish.chance) > margin
                ):
                    return force
                more = min(more, work * (self.wish.trials + trials // 4) // trials)
            work = more

    def measured(self, enemies: list[_Enemy], work: int, *, exact: bool = False) -> _Force:
        units = [{"design": each.report.loaded.canonical()} for each in enemies]
        body = {"sides": [self.party, units], "settings": self.wish.settings, "exact": exact}
        body |= {"seed": self.wish.seed, "trials": self.wish.trials}
        try:
            return _Force(enemies, playing.duel(body, self.settings, work))
        except Problem as problem:
            flaws = (
                replace(each, pointer=each.pointer.replace("/sides/0", "/party"))
                for each in problem.flaws
            )
            raise Problem(problem.status, *flaws) from None


def _dice(wish: Wish, place: int) -> Random:
    """Of its methods only `random` is used, which Python promises to keep as it is."""
    return Random(wish.seed * 1000 + place)


class _Designed:
    def __init__(
        self, wish: Wish, kind: type[Designer], party: Sequence[Report], settings: Settings
    ) -> None:
        self.wish, self.kind, self.settings = wish, kind, settings
        self.party = [each.model for each in party]
        self.system = party[0].loaded.system.id
        self.rungs, self.work = kind.rungs, Work(_WORK_FOR_ALL_ENEMIES)
        self._made: dict[tuple[int, int], _Enemy | None] = {}

    def enemy(self, place: int, rung: int) -> _Enemy | None:
        if (place, rung) not in self._made:
            self._made[place, rung] = self._design(place, rung)
        return self._made[place, rung]

    def _design(self, place: int, rung: int) -> _Enemy | None:
        given = self.wish.to_json()
        role = int(_dice(self.wish, -1).random() * 1000) + place
        for recipe in self.kind.enemies(self.party, rung, role, _dice(self.wish, place).random):
            body = recipe.goal | {
                "start": {"system": self.system, "name": recipe.name},
                "require": recipe.require | given.get("require", {}),
                "ban": given.get("ban"),
            }
            self._last = partial(read_request, body, self.settings, recipe.avoids)
            made = find(self._last(), work := Work(_WORK_FOR_AN_ENEMY))
            self.work.left -= _WORK_FOR_AN_ENEMY - work.left
            if made:
                return _Enemy(made.report)
        return None

    def lacking(self) -> Problem:
        return why_not(self._last(), Work(_WORK_FOR_ALL_ENEMIES))


class _Library:
    def __init__(
        self, wish: Wish, kind: type[Designer], party: Sequence[Report], settings: Settings
    ) -> None:
        if wish.require or wish.ban:
            detail = (
                'Enemies from the library are limited by a "league", and not by claims or bans.'
            )
            raise Problem(
                WRONG_SHAPE, Flaw("invalid-value", detail, "/require" if wish.require else "/ban")
            )
        self.wish = wish
        system, draw = party[0].loaded.system, _dice(wish, -1).random
        ids = [each.id for each in settings.library.search("", system.id)]
        legal = []
        for id_ in sorted(ids, key=lambda _: draw())[:_MOST_FROM_LIBRARY]:
            report = evaluate_named(id_, settings)
            legal += [_Enemy(report, id_)] if report.valid else []
        self.pool = sorted(legal, key=lambda each: kind.strength(each.report.model))
        self.rungs, self.work = len(self.pool), Work(1)

    def lacking(self) -> Problem:
        detail = "The library has no legal design of the party's system."
        return Problem(WRONG_SHAPE, Flaw("no-such-design", detail, "/source"))

    def enemy(self, place: int, rung: int) -> _Enemy:
        """Each place draws from its own side of the rung, so that a force is mixed."""
        step = (place % (2 * _KINDS) + 1) // 2 * (-1) ** place
        return self.pool[max(0, min(self.rungs - 1, rung + step))]
