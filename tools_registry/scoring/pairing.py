"""The best one-to-one pairing of two lists, by the Hungarian method in cubic time.

SciPy has this too, but would bring numpy and half a second of imports into scoring.
"""

import math
from collections.abc import Sequence


def best_pairs(gains: Sequence[Sequence[int]]) -> list[tuple[int, int]]:
    """(row, column) pairs that cover the shorter side and have the greatest total gain."""
    if not gains or not gains[0]:
        return []
    if len(gains) > len(gains[0]):
        return sorted((row, column) for column, row in best_pairs(list(zip(*gains, strict=True))))
    assignment = _Assignment(gains)
    for row in range(len(gains)):
        assignment.add(row)
    return sorted((row, column) for column, row in assignment.owners.items())


class _Assignment:
    """Rows join one at a time. Prices keep every detour's cost from being negative."""

    def __init__(self, gains: Sequence[Sequence[int]]) -> None:
        self._gains = gains
        self._row_prices = [0.0] * len(gains)
        self._column_prices = [0.0] * len(gains[0])
        self.owners: dict[int, int] = {}

    def add(self, new_row: int) -> None:
        column, came_from = self._cheapest_path(new_row)
        while (previous := came_from[column]) is not None:
            self.owners[column] = self.owners[previous]
            column = previous
        self.owners[column] = new_row

    def _cheapest_path(self, new_row: int) -> tuple[int, dict[int, int | None]]:
        """Dijkstra's search for a free column, through rows that give theirs up."""
        unreached = dict.fromkeys(range(len(self._column_prices)), math.inf)
        reached: dict[int, float] = {}
        came_from: dict[int, int | None] = {}
        row, previous, distance = new_row, None, 0.0
        while True:
            for column, known in unreached.items():
                prices = self._row_prices[row] + self._column_prices[column]
                if (cost := distance - self._gains[row][column] - prices) < known:
                    unreached[column], came_from[column] = cost, previous
            nearest = min(unreached, key=lambda column: (unreached[column], column in self.owners))
            distance = unreached.pop(nearest)
            if nearest not in self.owners:
                break
            reached[nearest] = distance
            row, previous = self.owners[nearest], nearest
        self._row_prices[new_row] += distance
        for column, cost in reached.items():
            self._row_prices[self.owners[column]] += distance - cost
            self._column_prices[column] -= distance - cost
        return nearest, came_from
