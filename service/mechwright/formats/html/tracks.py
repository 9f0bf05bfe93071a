"""Tracks as things to cross off: rows of boxes, or pips in a diagram."""

import math
import textwrap
from collections.abc import Iterator, Sequence
from itertools import chain, repeat
from typing import NamedTuple

from mechwright.core import limits
from mechwright.core.results.sheet import Sheet, Track
from mechwright.formats.wording import points, track_notes

# The first diagram is drawn larger than the rest. These widths are in proportion to the style
# sheet's, so that a pip or a label is the same size in all of them.
_FIRST_WIDTH = 290
_OTHER_WIDTH = 220
_CHAMFER = 5
_LABEL_HEIGHT = 8.5
_LETTER_WIDTH = 3.7
_PADDING = 2.5
_WIDEST_PITCH = 10.5


class Stage(NamedTuple):
    """A stretch of a track with one state: its boxes count down from `first` to `last`."""

    first: int
    last: int
    text: str


class Tally(NamedTuple):
    track: Track
    # If not, it is a number to write on.
    drawn: bool
    stages: list[Stage]

    @property
    def staged(self) -> bool:
        """Whether its boxes are drawn a stage to a row."""
        return self.drawn and sum(stage.first > 0 for stage in self.stages) > 1


class Panel(NamedTuple):
    """One location of a diagram."""

    track: Track
    outline: list[tuple[float, float]]
    # The middle of its top edge, from which the label hangs.
    middle: float
    top: float
    label: list[str]
    pips: list[tuple[float, float]]
    radius: float


class Diagram(NamedTuple):
    title: str
    width: float
    height: float
    panels: list[Panel]
    # Each note, with the locations that have it.
    notes: dict[str, list[str]]


def track_groups(sheet: Sheet) -> tuple[list[Diagram], dict[str, list[Tally]]]:
    """A diagram for each group whose tracks have places, and the other tracks by group."""
    placed: dict[str, list[Tally]] = {}
    rows: dict[str, list[Tally]] = {}
    room = limits.SHEET_BOXES
    for track in (*sheet.tracks, *_ammunition(sheet)):
        drawn = track.points <= min(limits.TRACK_BOXES, room)
        room -= track.points if drawn else 0
        tally = Tally(track, drawn, _stages(track))
        (placed if track.box else rows).setdefault(track.group, []).append(tally)
    widths = chain([_FIRST_WIDTH], repeat(_OTHER_WIDTH))
    return list(map(_diagram, placed, placed.values(), widths)), rows


def _ammunition(sheet: Sheet) -> Iterator[Track]:
    for attack in sheet.attacks:
        if shots := attack.shots:
            for number, left in enumerate(attack.shots_left or [shots] * attack.count, 1):
                name = attack.name if attack.count == 1 else f"{attack.name} #{number}"
                yield Track(name, shots, "Ammunition", note=attack.location, lost=shots - left)


def _stages(track: Track) -> list[Stage]:
    starts = {track.points: track.note, **track.stages}
    firsts = sorted((left for left in starts if left <= track.points), reverse=True)
    lasts = (max(below, 0) + 1 for below in (*firsts[1:], 0))
    return [Stage(first, last, starts[first]) for first, last in zip(firsts, lasts, strict=True)]


def _diagram(title: str, tallies: Sequence[Tally], drawn_width: int) -> Diagram:
    boxes = [tally.track.box for tally in tallies if tally.track.box]
    left, right = min(box.left for box in boxes), max(box.left + box.width for box in boxes)
    top, bottom = min(box.top for box in boxes), max(box.top + box.height for box in boxes)
    scale = drawn_width / (right - left)
    places = ((box.left - left, box.top - top, box.width, box.height) for box in boxes)
    panels = [
        _panel(tally, *(round(each * scale, 1) for each in place))
        for tally, place in zip(tallies, places, strict=True)
    ]
    notes: dict[str, list[str]] = {}
    for tally in tallies:
        if note := track_notes(tally.track):
            notes.setdefault(note, []).append(tally.track.name)
    return Diagram(title, drawn_width, round((bottom - top) * scale, 1), panels, notes)


def _panel(tally: Tally, left: float, top: float, width: float, height: float) -> Panel:
    track = tally.track
    letters = max(1, int((width - _PADDING) / _LETTER_WIDTH))
    label = [*textwrap.wrap(track.name, letters, break_long_words=False), points(track)]
    below = len(label) * _LABEL_HEIGHT + _PADDING
    across, down = width - 2 * _PADDING, max(height - below - _PADDING, 1)
    count = track.points if tally.drawn else 0
    columns, pitch = _packing(count, across, down)
    below += (down - math.ceil(count / columns) * pitch) / 2
    pips = []
    for index in range(count):
        row, column = divmod(index, columns)
        in_row = min(columns, count - row * columns)
        x = left + width / 2 + (column - (in_row - 1) / 2) * pitch
        pips.append((round(x, 1), round(top + below + (row + 0.5) * pitch, 1)))
    outline = _plate(left, top, left + width, top + height)
    return Panel(
        track, outline, round(left + width / 2, 1), top, label, pips, round(pitch * 0.4, 1)
    )


def _plate(left: float, top: float, right: float, bottom: float) -> list[tuple[float, float]]:
    """The corners of a box whose own corners are cut off."""
    cut = _CHAMFER
    xs = (left + cut, right - cut, right, right, right - cut, left + cut, left, left)
    ys = (top, top, top + cut, bottom - cut, bottom, bottom, bottom - cut, top + cut)
    return [(round(x, 1), round(y, 1)) for x, y in zip(xs, ys, strict=True)]


def _packing(count: int, across: float, down: float) -> tuple[int, float]:
    """The number of columns that lets `count` pips be largest, and the distance between pips."""

    def pitch(columns: int) -> float:
        return min(_WIDEST_PITCH, across / columns, down / max(1, math.ceil(count / columns)))

    # Of those as good, rows of five are the easiest to count, and then the longest.
    columns = max(range(1, count + 2), key=lambda each: (pitch(each), each % 5 == 0, each))
    return columns, pitch(columns)
