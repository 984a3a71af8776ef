"""Windows on a map, for a region's page and for the cover."""

from collections.abc import Iterable
from itertools import product

from hexgen.draw.hexmap.geometry import CORNERS
from hexgen.draw.kit.geometry import Rect, middle
from hexgen.draw.sheet import Point
from hexgen.world.grid import Cell

_PLACINGS = 8  # of a window, each way


def window(spots: list[list[Point]], size: Point, within: Rect) -> Rect:
    """Of this size or less. It holds as many of the spots as it can, and is central among them."""
    wide, high = (min(side, most) for side, most in zip(size, extent(within), strict=True))
    box, centres = around(spots), [middle(spot) for spot in spots]
    lefts = _starts(box.left, box.right, wide, within.left, within.right)
    tops = _starts(box.top, box.bottom, high, within.top, within.bottom)

    def held(corner: Point) -> int:
        left, top = corner
        return sum(left < x < left + wide and top < y < top + high for x, y in centres)

    left, top = max(product(lefts, tops), key=held)
    return Rect(left, top, left + wide, top + high)


def around(spots: Iterable[list[Point]], margin: float = 0) -> Rect:
    return Rect.around((point for spot in spots for point in spot), margin)


def extent(box: Rect) -> Point:
    return box.right - box.left, box.bottom - box.top


def borders(hexes: dict[Cell, list[Point]]) -> list[list[Point]]:
    """The closed lines that go round some hexes, given the outline of each."""
    sides = len(CORNERS)
    edges = {
        (cell, side): None
        for cell in hexes
        for side, beyond in enumerate(cell.around())
        if beyond not in hexes
    }
    lines = []
    while edges:
        edge, line = next(iter(edges)), []
        while edge in edges:
            del edges[edge]
            cell, side = edge
            line.append(hexes[cell][side])
            ahead = cell.around()[(side + 1) % sides]
            edge = (ahead, (side - 1) % sides) if ahead in hexes else (cell, (side + 1) % sides)
        lines.append(line)
    return lines


def _starts(low: float, high: float, length: float, first: float, last: float) -> list[float]:
    """Where a stretch of this length might start, the most central first."""
    spare, centre = max(0, high - low - length), (low + high - length) / 2
    steps = sorted(range(-_PLACINGS // 2, _PLACINGS // 2 + 1), key=abs) if spare else [0]
    return [max(first, min(centre + spare * step / _PLACINGS, last - length)) for step in steps]
