"""Points, rectangles and curves, in any unit, with y pointing down."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from math import cos, fsum, hypot, sin, tau
from typing import NamedTuple

from hexgen.draw.sheet import Point


class Rect(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    @staticmethod
    def about(centre: Point, width: float, height: float) -> "Rect":
        x, y = centre
        return Rect(x - width / 2, y - height / 2, x + width / 2, y + height / 2)

    @staticmethod
    def around(points: Iterable[Point], margin: float = 0) -> "Rect":
        xs, ys = zip(*points, strict=True)
        return Rect(min(xs) - margin, min(ys) - margin, max(xs) + margin, max(ys) + margin)


def polar(radius: float, turns: float, x: float = 0, y: float = 0) -> Point:
    return x + radius * cos(turns * tau), y + radius * sin(turns * tau)


def rectangle(x: float, y: float, wide: float, deep: float) -> list[Point]:
    return [(x + a * wide / 2, y + b * deep / 2) for a, b in ((-1, -1), (1, -1), (1, 1), (-1, 1))]


def ring(x: float, y: float, radius: float, corners: int = 0) -> list[Point]:
    corners = corners or 12 + int(radius * 50)
    return [polar(radius, n / corners, x, y) for n in range(corners)]


def as_points(numbers: Iterable[complex]) -> list[Point]:
    return [(number.real, number.imag) for number in numbers]


def moved(point: Point, by: Point, times: float = 1) -> Point:
    return point[0] + by[0] * times, point[1] + by[1] * times


def between(start: Point, end: Point, part: float = 0.5) -> Point:
    return start[0] + (end[0] - start[0]) * part, start[1] + (end[1] - start[1]) * part


def heading(start: Point, end: Point) -> Point:
    length = hypot(end[0] - start[0], end[1] - start[1]) or 1
    return (end[0] - start[0]) / length, (end[1] - start[1]) / length


def middle(points: Sequence[Point]) -> Point:
    return fsum(x for x, _ in points) / len(points), fsum(y for _, y in points) / len(points)


def curve(points: Sequence[Point], steps: int = 5) -> list[Point]:
    """A smooth line through the points (Catmull-Rom), with `steps` steps from each to the next."""
    padded = [points[0], *points, points[-1]]
    blends = _blends(steps)
    line = [
        (a * x0 + b * x1 + c * x2 + d * x3, a * y0 + b * y1 + c * y2 + d * y3)
        for (x0, y0), (x1, y1), (x2, y2), (x3, y3) in zip(
            padded, padded[1:], padded[2:], padded[3:], strict=False
        )
        for a, b, c, d in blends
    ]
    return [*line, points[-1]]


@lru_cache
def _blends(steps: int) -> list[tuple[float, float, float, float]]:
    return [
        (
            (-(t**3) + 2 * t * t - t) / 2,
            (3 * t**3 - 5 * t * t + 2) / 2,
            (-3 * t**3 + 4 * t * t + t) / 2,
            (t**3 - t * t) / 2,
        )
        for t in (step / steps for step in range(steps))
    ]
