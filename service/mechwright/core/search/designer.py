"""What a system gives the search: the designs that it could make, as linear programs."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, ClassVar, NamedTuple, Protocol

from mechwright.core.catalogs.entries import Entry
from mechwright.core.catalogs.parts import Parts
from mechwright.core.evaluation.common_rules import worded_claim
from mechwright.core.evaluation.envelope import Range
from mechwright.core.names import one_line
from mechwright.core.numbers import Exact
from mechwright.core.search.linear import Program, Sum, Work


class Lever(NamedTuple):
    """A stat that a request may name. Some can be pushed only one way."""

    description: str
    up: bool = True
    down: bool = True
    # For a stat that is a word.
    choices: Sequence[str] = ()

    @property
    def directions(self) -> list[str]:
        return [] if self.choices else ["maximize"] * self.up + ["minimize"] * self.down


class Demand(NamedTuple):
    """One claim that the design must meet."""

    path: str
    least: Exact | None = None
    most: Exact | None = None
    # For a stat that is a word: those that will do.
    words: tuple[str, ...] = ()
    # Where the request makes it. One that the designer assumes has no place.
    at: str = ""

    @property
    def claim(self) -> Any:
        """As a league's `expect` would load it."""
        bounds = {"min": self.least, "max": self.most}
        return self.words or Range(**{key: n for key, n in bounds.items() if n is not None})

    def allows(self, value: Exact | str) -> bool:
        if isinstance(value, str):
            return value in self.words
        return (self.least is None or value >= self.least) and (
            self.most is None or value <= self.most
        )

    def __str__(self) -> str:
        return f"{one_line(self.path)} {worded_claim(self.claim)}"


class Goal(NamedTuple):
    path: str
    # 1 for the most of it, and -1 for the least.
    sign: int = 1


class Brief(NamedTuple):
    """What a request leaves to the designer."""

    # The model of `start`, with the designer's blanks for what it does not give.
    model: Any
    # The same design in canonical form.
    document: dict[str, Any]
    # The keys of the designer's `changes` that it is to choose.
    free: frozenset[str]
    # Whether `start` is a whole design, of which nothing else may change.
    refit: bool
    banned: frozenset[str]
    # The codes of the findings that do not count against it.
    waived: frozenset[str]
    # The stats that the request or its leagues name.
    named: frozenset[str]
    rounds_per_gun: int


class Recipe(NamedTuple):
    """A request for one enemy."""

    name: str
    require: dict[str, Any]
    # Its `maximize` or its `minimize`.
    goal: dict[str, Any]
    # Whether it does without a part, so that enemies differ.
    avoids: Callable[[Entry], bool] | None = None


class Case(Protocol):
    """A share of the possible designs, within which every lever is linear."""

    @property
    def program(self) -> Program: ...

    def stat(self, path: str) -> Sum | Mapping[str, Sum] | None:
        """A word has, for each choice that it can take, a sum that is then at least 1."""

    def document(self, values: Sequence[float]) -> dict[str, Any]: ...


class Designer:
    levers: ClassVar[Mapping[str, Lever]]
    # What a refit may change, each with a description.
    changes: ClassVar[Mapping[str, str]]
    # What it holds to unless the request names that stat.
    limits: ClassVar[Sequence[Demand]] = ()
    # The demand that keeps a finding away, for a league that counts it as an error.
    avoiding: ClassVar[Mapping[str, Demand]] = {}
    # The keys that a whole design has.
    required: ClassVar[frozenset[str]]
    # How many steps of the solver one request may take.
    most_work: ClassVar[int]
    # The steps of strength in which it makes enemies.
    rungs: ClassVar[int]

    def __init__(self, brief: Brief) -> None:
        self.brief = brief

    @staticmethod
    def with_blanks(start: dict[str, Any], parts: Parts) -> dict[str, Any]:
        """`start`, with any values for the required keys that it lacks, so that it loads."""
        raise NotImplementedError

    @staticmethod
    def left_open(start: Mapping[str, Any]) -> Iterable[str]:
        """The `changes` that `start` does not settle."""
        raise NotImplementedError

    def cases(self, demands: Sequence[Demand], work: Work) -> Iterable[Case]:
        """New ones at each call. It may leave out those that cannot meet `demands`."""
        raise NotImplementedError

    def preferences(self) -> Iterable[Demand]:
        """What it also holds to, unless nothing then fits."""
        return ()

    def tie_breaks(self, goal: Goal | None) -> Sequence[Goal]:
        raise NotImplementedError

    def obstacles(self) -> Iterable[str]:
        """What the rules said of the cases that it left out as illegal."""
        return ()

    @staticmethod
    def enemies(
        party: Sequence[Any], rung: int, role: int, draw: Callable[[], float]
    ) -> Iterable[Recipe]:
        """For a party's models: an enemy, and then plainer ones in case that cannot be built."""
        raise NotImplementedError

    @staticmethod
    def strength(model: Any) -> Exact:
        """A rough figure, to put designs in order."""
        raise NotImplementedError


def all_allow(demands: Iterable[Demand], stats: Mapping[str, Exact | str]) -> bool:
    """Whether no demand rules out these values."""
    return all(each.allows(stats[each.path]) for each in demands if each.path in stats)
