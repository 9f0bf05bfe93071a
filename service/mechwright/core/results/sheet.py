"""The neutral sheet. A system describes its result once, here, and every format renders it.

All text is plain, and may hold a user's words: each format escapes it in its own way.
What is `given` or a `stat` is public, as the `sheet` format. A plain field is not.
"""

from collections.abc import Mapping, Sequence
from dataclasses import field
from typing import Any

from mechwright.core.dice import Dice, rollable
from mechwright.core.numbers import Exact
from mechwright.core.results.model import Model, given, stat


class Figure(Model):
    """A headline figure."""

    label: str = given()
    value: str = given(doc="Written for people.")
    stat: str | None = given(
        doc="The path of the stat that it shows, if it shows just one.", default=None
    )
    number: Exact | None = given(doc="That stat, if it is a number.", default=None)
    damaged: Exact | None = given(doc="What damage has made of it, if anything.", default=None)
    group: str | None = given(doc="If it shows several stats: their path.", default=None)


class Mode(Model):
    """One of the forms that a design takes. Most designs have just one."""

    id: str = given(doc="What a state calls it.")
    name: str = given()
    figures: dict[str, Exact] = given(doc="By name. docs/formats.md lists each system's.")


class Budget(Model):
    label: str = given()
    used: Exact = given()
    limit: Exact = given()


class Table(Model):
    title: str = given()
    columns: Sequence[str] = given()
    rows: Sequence[Sequence[str]] = given()
    detail: bool = given(doc="Leave it out first, if short of room.", default=False)
    note: str = given(default="")


class ClusterResult(Model):
    result: int = given()
    hits: int = given()


class Cluster(Model):
    """A second roll, for how many of an attack's shots hit."""

    dice: Dice
    # For each result of the roll, from the lowest.
    hits: Mapping[int, int]
    damage_each: int = given()

    @stat()
    def roll(self) -> str:
        """A dice formula: the second roll, for how many of an attack's shots hit."""
        return rollable(self.dice)

    @stat()
    def results(self) -> list[ClusterResult]:
        return [ClusterResult(*each) for each in self.hits.items()]


class Band(Model):
    """Ranges at which an attack has one target number."""

    first: int = given()
    last: int = given()
    target_number: int = given(doc="The least roll that hits, if neither unit has moved.")


class Attack(Model):
    name: str = given()
    damage: str = given(doc="In the game's own words.")
    # The damage as a roll or a fixed number, where it is one.
    dice: Dice | int | None
    attack_roll: Dice
    count: int = given(default=1)
    shots: int | None = given(
        doc="For each of `count`. Null if it needs none, or has a shared track.", default=None
    )
    location: str = given(default="")
    range: str = given(default="")
    notes: str = given(default="")
    melee: bool = given(default=False)
    cluster: Cluster | None = given(doc="In place of `roll`.", default=None)
    id: str = given(doc="What the routes of play call it.", default="")
    location_id: str | None = given(doc="What they call its location.", default=None)
    ranges: Sequence[Band] = given(doc="Empty if range does not set its odds.", default=())
    power: Exact | None = given(doc="What each takes to fire, if power limits it.", default=None)
    ammunition: Sequence[str] = given(doc="The ids of the tracks that feed it.", default=())
    figures: dict[str, Exact] | None = given(doc="Any more, by name.", default=None)
    lost: int = given(doc="How many of `count` can no longer be used.", default=0)
    shots_left: Sequence[int] | None = given(
        doc="For each of `count`, on the sheet of a unit in play.", default=None
    )

    @stat()
    def roll(self) -> str | None:
        """The damage as a dice formula or a fixed number, where it is one."""
        return None if self.dice is None else rollable(self.dice)

    @stat()
    def to_hit(self) -> str:
        """A dice formula."""
        return rollable(self.attack_roll)


class Mark(Model):
    points_left: int = given()
    text: str = given()


class Box(Model):
    left: int = given()
    top: int = given()
    width: int = given()
    height: int = given()


class Track(Model):
    """Points that get crossed off in play: structure, armor or ammunition."""

    name: str = given()
    points: int = given()
    group: str = given(doc="Tracks of one group are shown together.")
    # What happens once only so many points are left.
    stages: Mapping[int, str] = field(default_factory=dict)
    note: str = given(default="")
    box: Box | None = given(default=None)
    id: str = given(doc="The path in a unit's `status` of what is left.", default="")
    location_id: str | None = given(doc="What play calls its location.", default=None)
    figures: dict[str, Exact] | None = given(doc="Any more, such as its DR.", default=None)
    pointer: str | None = given(doc="Where a design sets `points`, if it does.", default=None)
    most: int | None = given(doc="The most that it may set there, as the rest is.", default=None)
    lost: int = 0

    @stat()
    def left(self) -> int:
        return self.points - self.lost

    @stat()
    def marks(self) -> list[Mark]:
        """What happens once only so many points are left."""
        return [Mark(*each) for each in sorted(self.stages.items(), reverse=True)]


class Slot(Model):
    label: str = given()
    piece: int | None = given(doc="The same in all the slots of one part. Null if it is built in.")
    pointer: str | None = given(doc="The item of the design that mounts it, if one does.")


class Bay(Model):
    """A location's slots."""

    id: str = given()
    name: str = given()
    free: int = given(doc="Below 0 if it is overfull.")
    slots: Sequence[Slot | None] = given(doc="Null where one is empty.")


class Bar(Model):
    """What a token shows above itself."""

    label: str = given()
    points: Exact = given()
    stats: Sequence[str] = given(doc="The paths in a unit's `status` that add up to `left`.")
    lost: Exact = 0

    @stat()
    def left(self) -> Exact:
        return self.points - self.lost


class Point(Model):
    x: Exact = given()
    y: Exact = given()


class Series(Model):
    name: str = given()
    points: list[Point] = given()


class Plot(Model):
    title: str = given()
    x_label: str = given()
    y_label: str = given()
    lines: Mapping[str, Sequence[tuple[Exact, Exact]]]

    @stat()
    def series(self) -> list[Series]:
        return [Series(name, [Point(*at) for at in line]) for name, line in self.lines.items()]


class Condition(Model):
    """What has happened to a unit."""

    summary: str = given()
    destroyed: bool = given()
    state: dict[str, Any]


class Sheet(Model):
    subtitle: str = given()
    figures: Sequence[Figure] = given(doc="The headline figures.")
    budgets: Sequence[Budget] = given(doc="What the design spends, such as tons.", default=())
    attacks: Sequence[Attack] = given(default=())
    tracks: Sequence[Track] = given(
        doc="Points to cross off. A `box` is a place in its group's diagram.", default=()
    )
    tables: Sequence[Table] = given(default=())
    plots: Sequence[Plot] = given(default=())
    remarks: Sequence[str] = given(default=())
    modes: Sequence[Mode] = given(default=())
    bars: Sequence[Bar] = given(doc="For a token. The first is its health.", default=())
    bays: Sequence[Bay] = given(doc="The critical table, for an editor.", default=())
    token_size: int = given(doc="In squares or hexes across. It is ours.", default=1)
    condition: Condition | None = given(doc="Null but for a unit in play.", default=None)
