"""Tracks as things to cross off: rows of boxes, or pips in a diagram."""

import math
import textwrap
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from mechwright.core import limits
from mechwright.core.sheet import Sheet, Track

# A diagram is scaled to this width, so that a pip or a label is the same size in any of them.
DIAGRAM_WIDTH = 340
_LABEL_HEIGHT = 8.5
_LETTER_WIDTH = 3.9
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


class Panel(NamedTuple):
    """One location of a diagram."""

    track: Track
    left: float
    top: float
    width: float
    height: float
    label: list[str]
    pips: list[tuple[float, float]]
    radius: float


class Diagram(NamedTuple):
    title: str
    width: float
    height: float
    panels: list[Panel]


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
    return [_diagram(title, tallies) for title, tallies in placed.items()], rows


def _ammunition(sheet: Sheet) -> Iterator[Track]:
    for attack in sheet.attacks:
        for number in range(1, attack.count + 1) if attack.shots else ():
            name = attack.name if attack.count == 1 else f"{attack.name} #{number}"
            yield Track(name, attack.shots or 0, "Ammunition", note=attack.location)


def _stages(track: Track) -> list[Stage]:
    starts = {track.points: track.note, **track.marks}
    firsts = sorted((left for left in starts if left <= track.points), reverse=True)
    lasts = (max(below, 0) + 1 for below in (*firsts[1:], 0))
    return [Stage(first, last, starts[first]) for first, last in zip(firsts, lasts, strict=True)]


def _diagram(title: str, tallies: Sequence[Tally]) -> Diagram:
    boxes = [tally.track.box for tally in tallies if tally.track.box]
    left, top = (min(box[side] for box in boxes) for side in (0, 1))
    right, bottom = (max(box[side] + box[side + 2] for box in boxes) for side in (0, 1))
    scale = DIAGRAM_WIDTH / (right - left)
    panels = [
        _panel(tally, *(round(each * scale, 1) for each in (x - left, y - top, width, height)))
        for tally, (x, y, width, height) in zip(tallies, boxes, strict=True)
    ]
    return Diagram(title, DIAGRAM_WIDTH, round((bottom - top) * scale, 1), panels)


def _panel(tally: Tally, left: float, top: float, width: float, height: float) -> Panel:
    track = tally.track
    label = _wrapped(f"{track.name} {track.points:,}", int((width - _PADDING) / _LETTER_WIDTH))
    below = len(label) * _LABEL_HEIGHT + _PADDING
    across, down = width - 2 * _PADDING, max(height - below - _PADDING, 1)
    count = track.points if tally.drawn else 0
    columns, pitch = _packing(count, across, down)
    pips = []
    for index in range(count):
        row, column = divmod(index, columns)
        in_row = min(columns, count - row * columns)
        x = left + width / 2 + (column - (in_row - 1) / 2) * pitch
        pips.append((round(x, 1), round(top + below + (row + 0.5) * pitch, 1)))
    return Panel(track, left, top, width, height, label, pips, round(pitch * 0.4, 1))


def _wrapped(text: str, letters: int) -> list[str]:
    return textwrap.wrap(text, max(letters, 1), break_long_words=False)


def _packing(count: int, across: float, down: float) -> tuple[int, float]:
    """The number of columns that lets `count` pips be largest, and the distance between pips."""

    def pitch(columns: int) -> float:
        return min(_WIDEST_PITCH, across / columns, down / max(1, math.ceil(count / columns)))

    # Of those as good, rows of five are the easiest to count, and then the longest.
    columns = max(range(1, count + 2), key=lambda each: (pitch(each), each % 5 == 0, each))
    return columns, pitch(columns)
