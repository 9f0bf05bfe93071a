"""The neutral sheet. A system describes its result once, here, and every format renders it.

All text is plain, and may hold a user's words: each format escapes it in its own way.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from mechwright.core.dice import Dice
from mechwright.core.numbers import Exact


@dataclass(frozen=True, slots=True)
class Figure:
    """A headline figure. `stat` is the path of the stat that it shows, if it shows just one."""

    label: str
    value: str
    stat: str | None = None


@dataclass(frozen=True, slots=True)
class Budget:
    """Something that a design spends, such as tons."""

    label: str
    used: Exact
    limit: Exact


@dataclass(frozen=True, slots=True)
class Table:
    title: str
    columns: Sequence[str]
    rows: Sequence[Sequence[str]]
    # A format that is short of room leaves out the detail first.
    detail: bool = False
    note: str = ""


@dataclass(frozen=True, slots=True)
class Cluster:
    """A second roll, for how many of an attack's shots hit."""

    roll: Dice
    # For each result of the roll, from the lowest.
    hits: Mapping[int, int]
    damage_each: int


@dataclass(frozen=True, slots=True)
class Attack:
    name: str
    # The damage in the game's own words, and as a roll or fixed number where it is one.
    damage: str
    roll: Dice | int | None
    to_hit: Dice
    count: int = 1
    # For each of the `count`, or None if it needs no ammunition or has a shared track.
    shots: int | None = None
    location: str = ""
    range: str = ""
    notes: str = ""
    melee: bool = False
    # In place of `roll`, where the damage is read from a table.
    cluster: Cluster | None = None


@dataclass(frozen=True, slots=True)
class Track:
    """Points that get crossed off in play: structure, armor or ammunition."""

    name: str
    points: int
    group: str
    # What happens once only so many points are left.
    marks: Mapping[int, str] = field(default_factory=dict)
    note: str = ""
    # Its place in the group's diagram, if that has one: left, top, width and height.
    box: tuple[int, int, int, int] | None = None


@dataclass(frozen=True, slots=True)
class Plot:
    title: str
    x_label: str
    y_label: str
    series: Mapping[str, Sequence[tuple[Exact, Exact]]]


@dataclass(frozen=True, slots=True)
class Sheet:
    subtitle: str
    figures: Sequence[Figure]
    budgets: Sequence[Budget] = ()
    attacks: Sequence[Attack] = ()
    tracks: Sequence[Track] = ()
    tables: Sequence[Table] = ()
    plots: Sequence[Plot] = ()
    remarks: Sequence[str] = ()
