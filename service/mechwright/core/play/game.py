"""What a system offers for play. Its `play/game.py` has one as `GAME`."""

from collections.abc import Mapping, Sequence
from typing import Any, ClassVar, Generic, Protocol, TypeVar

from mechwright.core.inputs.scalars import refusal
from mechwright.core.inputs.shapes import Shape
from mechwright.core.numbers import Exact, show
from mechwright.core.play.duels import Duel
from mechwright.core.play.table import Table
from mechwright.core.results.model import Model, given
from mechwright.core.results.sheet import Sheet


class Status(Model):
    """What a player reads. Each system adds its own figures, under the names of its stats."""

    destroyed: bool = given()
    summary: str = given(doc="Its condition, in one line.")


class TurnStatus(Status):
    """The status of a unit in a system that has attacks."""

    acts_at: int | None = given(
        doc="The round or segment of its next action. The lowest acts next, and equals act "
        "together. Null if it will not act again."
    )


class NamedModifier(Model):
    reason: str = given()
    value: int = given()


class AttackOdds(Model):
    """One weapon's chances."""

    id: str = given()
    name: str = given()
    target_number: int = given(doc="The least roll that hits.")
    modifiers: list[NamedModifier] = given(doc="They add up to the target number.")
    chance: Exact = given()
    mean_damage: Exact = given(doc="Misses included.")
    location: str | None = given(optional=True, doc="Where it is mounted.")


class Barred(Model):
    """A weapon that was left out, since it cannot fire."""

    id: str = given()
    name: str = given()
    reason: str = given()


class Odds(Model):
    attacks: list[AttackOdds] = given()
    barred: list[Barred] = given(doc="Without `fire`: the weapons that cannot.")
    mean_damage: Exact = given(doc="Of them all.")
    notes: list[str] = given(doc="What these figures leave out, and homebrew tables.")


class Unit(Protocol):
    """A design with what has happened to it. No step changes one: it makes another."""

    def state(self) -> dict[str, Any]:
        """What the caller keeps, and sends back."""

    def status(self) -> Status: ...


U = TypeVar("U", bound=Unit)


class Game(Generic[U]):
    """A subclass has the methods of the routes that it covers, and their shapes in `orders`.

    Any of them may raise `refusal(...)`, with a pointer into the request.
    """

    # What a unit has beside its design.
    unit_shape: ClassVar[type[Shape]] = Shape
    state_shape: ClassVar[type[Shape]] = Shape
    # Our rulings, which a request may change.
    settings_shape: ClassVar[type[Shape]] = Shape
    # By route: what a request has beside its units and its settings.
    orders: ClassVar[Mapping[str, type[Shape]]] = {}
    status_model: ClassVar[type[Status]] = Status
    # Why the other routes are not covered.
    lacking: ClassVar[str] = "Its combat rules are not known to us."

    def unit(self, model: Any, given: Any, settings: Any, role: str) -> U:
        """`role` is what events call it: `attacker` or `target`."""
        raise NotImplementedError

    def sheet(self, sheet: Sheet, unit: U) -> Sheet:
        """Its design's sheet, with whatever damage a path in its status does not give."""
        return sheet

    def start(self, unit: U, table: Table) -> U:
        """Rolls whatever a unit rolls before its first action."""
        return unit

    def acts_next(self, attacker: U, target: U) -> list[str]:
        """The roles of those whose action comes first."""
        raise NotImplementedError

    def odds(self, attacker: U, target: U, order: Any, table: Table) -> Odds:
        """It rolls nothing. The table only counts its work."""
        raise NotImplementedError

    def attack(self, attacker: U, target: U, order: Any, table: Table) -> tuple[U, U]:
        raise NotImplementedError

    def damage(self, target: U, order: Any, table: Table) -> U:
        raise NotImplementedError

    def duel(self, sides: Sequence[Sequence[U]], order: Any) -> Duel:
        raise NotImplementedError


def earliest(times: Mapping[str, int | None]) -> list[str]:
    """The roles that act soonest."""
    first = min((time for time in times.values() if time is not None), default=None)
    return [role for role, time in times.items() if time == first and time is not None]


def within(left: Exact, full: Exact, at: str) -> None:
    """Refuses a state that has more of something left than the design has."""
    if left > full:
        detail = f"The design has only {show(full)}, so it cannot have {show(left)} left."
        raise refusal("state-mismatch", detail, at)
