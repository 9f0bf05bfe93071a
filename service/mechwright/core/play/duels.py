"""The odds of a duel, and the seeded trials that estimate them. Only these figures are floats."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from math import sqrt
from typing import NamedTuple

from mechwright.core.numbers import REPORTED_DECIMALS, Exact, Fraction, ratio
from mechwright.core.play.orders import Trials
from mechwright.core.play.table import OutOfWork, Table, TrialTable
from mechwright.core.results.model import Model, given

# What ends a fight in any system. Each adds its own ways to be destroyed.
BOTH_DESTROYED = "both_destroyed"
ROUND_LIMIT = "round_limit"
LENGTH_DECIMALS = 2
_Z_95 = 1.959964


class Fight(NamedTuple):
    """How one trial went."""

    # The index of the side that won. None is a draw.
    winner: int | None
    rounds: Exact
    ending: str


class Duel(Model):
    wins: list[Exact] = given(doc="The chance of each side.")
    draw: Exact = given()
    exact: bool = given(doc="Whether it was worked out, and not tried.")
    margin: Exact = given(doc="Each chance is within this of the truth, 19 times in 20.")
    trials: int = given(doc="How many were fought: 0 if exact, and fewer than asked if long.")
    mean_rounds: Exact = given(doc="The mean length of the fight.")
    endings: dict[str, Exact] = given(doc="The chance of each thing that ends it.")
    doctrine: str = given(doc="How the units fight. It is ours, and no author's.")
    notes: list[str] = given(doc="What these figures leave out, and homebrew tables.")


def rounded(value: float, decimals: int = REPORTED_DECIMALS) -> Exact:
    scale = 10**decimals
    return ratio(round(float(value) * scale), scale)


def likeliest_first(endings: Mapping[str, Exact]) -> dict[str, Exact]:
    ranked = sorted(endings.items(), key=lambda each: (-each[1], each[0]))
    return {ending: chance for ending, chance in ranked if chance}


def by_trials(
    fight: Callable[[Table], Fight], order: Trials, doctrine: str, notes: Iterable[str] = ()
) -> Duel:
    """Fights until there are enough trials, or no work is left. It must finish one."""
    table = TrialTable(order.seed, order.work)
    fights: list[Fight] = []
    try:
        while len(fights) < order.trials:
            fights.append(fight(table))
    except OutOfWork:
        if not fights:
            raise
    count = len(fights)
    winners = Counter(each.winner for each in fights)
    endings = Counter(each.ending for each in fights)
    return Duel(
        wins=[Fraction(winners[side], count) for side in (0, 1)],
        draw=Fraction(winners[None], count),
        exact=False,
        margin=rounded(max(_margin(winners[each] / count, count) for each in (0, 1, None))),
        trials=count,
        mean_rounds=rounded(float(sum(each.rounds for each in fights)) / count, LENGTH_DECIMALS),
        endings=likeliest_first({name: Fraction(n, count) for name, n in endings.items()}),
        doctrine=doctrine,
        notes=list(notes),
    )


def _margin(share: float, trials: int) -> float:
    """To the far end of Wilson's interval, which unlike the usual one is not 0 after a sweep."""
    prior = _Z_95**2 / trials
    middle = (share + prior / 2) / (1 + prior)
    half_width = _Z_95 * sqrt((share * (1 - share) + prior / 4) / trials) / (1 + prior)
    return abs(middle - share) + half_width
