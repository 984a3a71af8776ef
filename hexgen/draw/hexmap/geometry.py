"""Places on the map, measured in hex heights from the centre of 0101, and their pixels."""

from functools import lru_cache
from hashlib import shake_128
from math import floor, sqrt
from typing import NamedTuple

from hexgen.draw.kit.geometry import Rect
from hexgen.draw.sheet import Point
from hexgen.world.grid import Cell, Grid

RADIUS = 1 / sqrt(3)
PITCH = 1.5 * RADIUS
# Clockwise from the north-west, so that side n faces the nth of `Cell.around`.
CORNERS = (
    (-RADIUS / 2, -0.5), (RADIUS / 2, -0.5), (RADIUS, 0.0),
    (RADIUS / 2, 0.5), (-RADIUS / 2, 0.5), (-RADIUS, 0.0),
)  # fmt: skip


class HexLayout(NamedTuple):
    """The picture of a grid at `scale` pixels to a hex, with `headroom` hexes spare above it.

    No lettering on it is smaller than `least`, in hexes. If it has a `last` hex, it is only of the
    part from the `first` to that.
    """

    grid: Grid
    scale: int
    headroom: float = 0
    least: float = 0
    first: Cell = Cell(1, 1)
    last: Cell | None = None

    @property
    def bounds(self) -> Rect:
        (column, row), (columns, rows) = self.first, self.last or self.grid
        left, top = (column - 1) * PITCH - RADIUS, row - 1.5 - self.headroom
        return Rect(left, top, (columns - 1) * PITCH + RADIUS, rows)

    @property
    def size(self) -> tuple[int, int]:
        left, top, right, bottom = self.bounds
        return round((right - left) * self.scale), round((bottom - top) * self.scale)

    @property
    def origin(self) -> Point:
        return self.pixel((0, 0))

    def pixel(self, point: Point) -> Point:
        (x, y), (column, row) = point, self.first
        across, down = x + RADIUS - (column - 1) * PITCH, y + 0.5 + self.headroom - (row - 1)
        return across * self.scale, down * self.scale

    def outline(self, cell: Cell) -> list[Point]:
        (x, y), scale = self.pixel(cell.centre()), self.scale
        return [(x + across * scale, y + down * scale) for across, down in CORNERS]

    def cells(self) -> list[Cell]:
        """Its hexes, and the ring of part hexes that fills the picture's edges."""
        (left, top), (right, bottom) = self.first, self.last or self.grid
        return [Cell(c, r) for c in range(left - 1, right + 2) for r in range(top - 2, bottom + 2)]

    def numbered(self) -> list[Cell]:
        """Its hexes, in the order of their ids."""
        (left, top), (right, bottom) = self.first, self.last or self.grid
        return [Cell(c, r) for c in range(left, right + 1) for r in range(top, bottom + 1)]


def cell_at(point: Point) -> Cell:
    x, y = point
    west = floor(x / PITCH) + 1
    row = round(y + (1 if west & 1 else 0.5))
    other_row = round(y + (0.5 if west & 1 else 1))
    across = x - (west - 1) * PITCH
    down = y - row + (1 if west & 1 else 0.5)
    # The border between two columns zigzags: furthest east level with the western centre.
    return Cell(west, row) if across < RADIUS * (1 - abs(down)) else Cell(west + 1, other_row)


@lru_cache(maxsize=1 << 15)
def quirks(cell: Cell) -> tuple[float, ...]:
    """A hex's own few numbers from -1 to 1. They owe nothing to the seed, so they betray none."""
    return tuple([byte / 128 - 1 for byte in shake_128(b"%d %d" % cell).digest(10)])
