"""The chances of a mech's structural points, in few numbers however many points it has.

Under a known series of volleys, the chances within a stage of damage are always a mixture of about
a dozen patterns, however the fight has gone. So a duel follows the patterns, and not the points.
"""

from collections.abc import Iterable
from itertools import accumulate, pairwise

import numpy as np
from numpy.typing import NDArray

from mechwright.core.play.table import Table
from mechwright.systems.lorica.play.chances import Ways
from mechwright.systems.lorica.play.unit import Unit

Grid = NDArray[np.float64]
# Indexes of `Wear.spans`. The stages of damage lie between them.
WRECKED, STANDING = 0, -1
# A pattern with less weight than this is dropped.
_FAINT = 1e-7
# In dice: one volley's patterns, and then for each point.
_VOLLEY_WORK, _POINT_WORK = 1000, 10
CELL_BYTES = 8


class Wear:
    """`volleys` are the `losses` that the enemy's actions deal, in order.

    Unless they are `certain` to be those, each number of points is a pattern of its own.
    """

    def __init__(self, unit: Unit, volleys: Iterable[Grid], table: Table, *, certain: bool) -> None:
        # Where each point is a pattern, there are also the copies made in multiplying by them.
        table.keep(CELL_BYTES * unit.points**2 * (1 if certain else 4))
        tops = sorted({0} | {min(most, unit.points) for most, _ in unit.machine.stages})
        stages = [slice(low + 1, top + 1) for low, top in pairwise(tops)]
        # The action interval of each stage that it may come to, by the index of its span.
        self.waits = {i: unit.machine.interval(top) for i, top in enumerate(tops) if top}
        # The chance that it stands after each number of volleys.
        self.survival = [1.0]
        points = np.eye(unit.points + 1)
        mixtures, chances = points[-1:], points[-1]
        seen = [_fewest(mixtures[:, stage]) for stage in stages]
        for matrix in volleys:
            table.spend(_VOLLEY_WORK + _POINT_WORK * unit.points + matrix.size // 100)
            struck, chances = mixtures @ matrix, chances @ matrix
            self.survival.append(1 - chances[0])
            # The stage changes the course of the fight, so each may be weighed apart from the rest.
            now = [_fewest(struck[:, stage]) for stage in stages]
            seen = [_fewest(np.vstack(each)) for each in zip(seen, now, strict=True)]
            mixtures = np.vstack([each @ points[s] for each, s in zip(now, stages, strict=True)])
            if not len(mixtures):
                break
        blocks = [
            each / np.linalg.norm(each, axis=1)[:, None] @ points[s] if certain else points[s]
            for each, s in zip(seen, stages, strict=True)
        ]
        # Orthonormal rows, each with its share of each number of points. The first is a wreck.
        self.patterns = np.vstack([points[0], *blocks])
        edges = accumulate([0, 1, *map(len, blocks)])
        self.spans = [*(slice(*each) for each in pairwise(edges)), slice(1, None)]
        # Turns amounts of the patterns into the chance of each span.
        self.totals = np.zeros((len(self.spans), len(self.patterns)))
        for row, span in zip(self.totals, self.spans, strict=True):
            row[span] = self.patterns[span].sum(axis=1)

    def by_delay(self, matrix: Grid) -> list[tuple[int, Grid]]:
        """Splits a matrix over the patterns by how much it lengthens the action interval."""
        waits = np.zeros(len(matrix), dtype=int)
        for stage, wait in self.waits.items():
            waits[self.spans[stage]] = wait
        delays = np.maximum(0, waits[None, :] - waits[:, None])
        return [(int(each), matrix * (delays == each)) for each in np.unique(delays[matrix != 0])]


def _fewest(rows: Grid) -> Grid:
    """The fewest rows that `rows` are mixtures of, each as long as its weight in them."""
    _, weights, patterns = np.linalg.svd(rows, full_matrices=False)
    kept: Grid = (weights[:, None] * patterns)[weights > _FAINT]
    return kept


def losses(damage: Ways, most: int) -> Grid:
    """For a mech of up to `most` points: the chance of going from each number to each other."""
    everything = sum(damage.values())
    matrix, points = np.zeros((most + 1, most + 1)), np.arange(most + 1)
    for amount, count in damage.items():
        matrix[points, np.maximum(0, points - amount)] += count / everything
    return matrix
