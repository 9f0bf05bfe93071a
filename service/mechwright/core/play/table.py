"""The table at which one request is played: its dice, and its record of what happened."""

from collections.abc import Sequence
from random import Random
from typing import Any, Protocol

from mechwright.core import limits
from mechwright.core.inputs.scalars import refusal
from mechwright.core.names import one_line


class Player(Protocol):
    """Whom an event happens to."""

    @property
    def name(self) -> str: ...
    @property
    def role(self) -> str: ...


class RollNeeded(Exception):  # noqa: N818 - it is an answer, and no error
    """The caller's rolls have run out, and there is no seed."""

    def __init__(self, needs: dict[str, str]) -> None:
        self.needs = needs


class OutOfWork(Exception):  # noqa: N818
    """The request has used all the work, or all the memory, that it is allowed."""


class Table:
    """Gives the caller's `rolls` in order, and then dice from the `seed`.

    The generator is public and may never change: docs/play.md describes it. Python promises the
    sequence of `Random.random`, and of none of its other methods.
    """

    # Whether it keeps events. Only a caller that works hard to word one need ask.
    tells = True

    def __init__(
        self, rolls: Sequence[int] = (), seed: int | None = None, work: int = limits.PLAY_WORK
    ) -> None:
        self.events: list[dict[str, Any]] = []
        self.work_left = work
        self.memory_left = limits.PLAY_MEMORY
        self._rolls = rolls
        self._taken = 0
        self._random = None if seed is None else Random(seed).random
        self._untold: list[dict[str, Any]] = []

    def spend(self, work: int) -> None:
        """Work is counted, and not timed, so that an answer is the same on any host."""
        if work > self.work_left:
            raise OutOfWork
        self.work_left -= work

    def keep(self, size: int) -> None:
        """Memory is counted too, in bytes, before it is taken. Below 0, it is given back."""
        if size > self.memory_left:
            raise OutOfWork
        self.memory_left -= size

    def roll(self, number: int, sides: int, purpose: str) -> int:
        """The total of `number` dice."""
        self.spend(number)
        thrown = {"dice": f"{number}d{sides}", "for": one_line(purpose)}
        if self._taken < len(self._rolls):
            total = self._rolls[self._taken]
            if not number <= total <= number * sides:
                detail = f"This roll is {thrown['dice']} for {thrown['for']}, so not {total}."
                raise refusal("impossible-roll", detail, f"/rolls/{self._taken}")
            self._taken += 1
        elif self._random:
            total = number + sum([int(self._random() * sides) for _ in range(number)])
        else:
            raise RollNeeded(thrown)
        self._untold.append({**thrown, "total": total})
        return total

    def d6(self, purpose: str) -> int:
        return self.roll(1, 6, purpose)

    def two_d6(self, purpose: str) -> int:
        return self.roll(2, 6, purpose)

    def tell(self, unit: Player, kind: str, sentence: str, *words: object, **figures: Any) -> None:
        """Records an event, with the dice thrown since the last one.

        `sentence` is a template over `words`, `figures`, the unit's `{name}` and `{where}`, which
        is the figure `location` in plain words. A user's text is never part of the template.
        """
        self.spend(limits.EVENT_WORK)
        where = figures.get("location", "").replace("_", " ")
        text = one_line(sentence.format(*words, name=unit.name, where=where, **figures))
        self.events.append(
            {"kind": kind, "unit": unit.role, **figures, "dice": self._untold, "text": text}
        )
        self._untold = []

    def refuse_spare_rolls(self) -> None:
        if self._taken < len(self._rolls):
            detail = f"It takes {self._taken} rolls, and {len(self._rolls)} are given."
            raise refusal("unused-roll", detail, f"/rolls/{self._taken}")


class TrialTable(Table):
    """The same dice from a seed, with no record, for a duel's many fights."""

    tells = False

    def __init__(self, seed: int, work: int) -> None:
        super().__init__(work=work)
        self._next = Random(seed).random

    def roll(self, number: int, sides: int, purpose: str) -> int:
        self.spend(number)
        if number == 1:
            return 1 + int(self._next() * sides)
        return number + sum([int(self._next() * sides) for _ in range(number)])

    def d6(self, purpose: str) -> int:
        self.spend(1)
        return 1 + int(self._next() * 6)

    def two_d6(self, purpose: str) -> int:
        # The commonest call of a duel, so it does without a call to `spend`.
        self.work_left -= 2
        if self.work_left < 0:
            raise OutOfWork
        random = self._next
        return 2 + int(random() * 6) + int(random() * 6)

    def tell(self, unit: Player, kind: str, sentence: str, *words: object, **figures: Any) -> None:
        pass
