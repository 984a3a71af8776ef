"""Symbols for settlements. Each size has its own skyline, and no two need be quite alike."""

from hexgen.draw.kit.pen import Drawing, Pen
from hexgen.world.land import Size

_WALL, _SHADE, _STONE = "#fdf8ea", "#d9ccb0", "#e6dfd0"
_TILES, _THATCH, _SLATE = ("#b8452c", "#c55a35", "#a83d2b"), ("#c79a45", "#b98a3c"), "#55657a"


def _block(pen: Pen, x: float, y: float, half: float, height: float, colour: str) -> None:
    pen.shape(
        [(x - half, y), (x - half, y - height), (x + half, y - height), (x + half, y)], colour
    )


def _opening(pen: Pen, x: float, y: float, half: float, height: float) -> None:
    top = y - height
    sides = [(x - half, y), (x - half, top + half), (x, top), (x + half, top + half), (x + half, y)]
    pen.solid(sides, pen.palette.ink)


def _roof(pen: Pen, points: list[tuple[float, float]], colour: str) -> None:
    pen.solid(points, colour)
    pen.line([*points, points[0]])


def _house(pen: Pen, x: float, y: float, size: float, roofs: tuple[str, ...] = _TILES) -> None:
    """A gable end and one long side, facing either way."""
    way = size * pen.stream.pick((-1, 1))
    eaves, ridge = y - size * pen.about(0.42, 0.05), y - size * pen.about(0.84, 0.05)
    front, corner, back, apex = x - way / 2, x + way * 0.02, x + way / 2, x - way * 0.24
    pen.shape([(corner, y), (corner, eaves), (back, eaves), (back, y)], _SHADE)
    pen.shape([(front, y), (front, eaves), (apex, ridge), (corner, eaves), (corner, y)], _WALL)
    slope = [(apex, ridge), (x + way * 0.32, ridge), (back + way * 0.06, eaves), (corner, eaves)]
    _roof(pen, slope, pen.stream.pick(roofs))
    _opening(pen, apex, y, size * 0.075, size * 0.32)


def _spire(pen: Pen, x: float, y: float, half: float, height: float, colour: str = _SLATE) -> None:
    _block(pen, x, y, half, height, _WALL)
    top = y - height
    _roof(pen, [(x - half * 1.25, top), (x, top - half * 2.7), (x + half * 1.25, top)], colour)
    _opening(pen, x, top + half * 1.7, half * 0.3, half * 1.1)


def _battlement(pen: Pen, x: float, y: float, half: float, height: float, teeth: int) -> None:
    step, top = 2 * half / (2 * teeth - 1), y - height
    crest = [
        (x - half + step * (n + side), top + (0.04 if n % 2 else 0))
        for n in range(2 * teeth - 1)
        for side in (0, 1)
    ]
    pen.shape([(x - half, y), *crest, (x + half, y)], _STONE)


def hamlet(pen: Pen) -> None:
    way = pen.stream.pick((-1, 1))
    _house(pen, 0.22 * way, -0.14, 0.52, _THATCH)
    _house(pen, -0.2 * way, 0, 0.58, _THATCH)


def village(pen: Pen) -> None:
    way = pen.stream.pick((-1, 1))
    _spire(pen, pen.about(0, 0.06), -0.14, 0.09, 0.44)
    _house(pen, 0.3 * way, -0.12, 0.38)
    _house(pen, -0.3 * way, -0.07, 0.4, _THATCH + _TILES)
    _house(pen, 0.04 * way, 0.03, 0.42)


def town(pen: Pen) -> None:
    way = pen.stream.pick((-1, 1))
    _battlement(pen, 0.1 * way, -0.16, 0.115, 0.5, 3)
    _opening(pen, 0.1 * way, -0.44, 0.022, 0.1)
    _spire(pen, -0.17 * way, -0.16, 0.06, pen.about(0.3, 0.03))
    for x, y in ((-0.36, -0.13), (0.36, -0.14), (0, -0.1), (-0.22, 0.02), (0.21, 0.03)):
        _house(pen, pen.about(x, 0.02), y, 0.3)


def city(pen: Pen) -> None:
    way = pen.stream.pick((-1, 1))
    _spire(pen, -0.2 * way, -0.15, 0.05, 0.27)
    _spire(pen, 0.24 * way, -0.15, 0.045, 0.22)
    _battlement(pen, 0.02 * way, -0.15, 0.1, 0.4, 3)
    for x in (-0.3, 0.3, -0.1, 0.12):
        _house(pen, x, pen.about(-0.13, 0.02), 0.24)
    _battlement(pen, 0, 0.02, 0.42, 0.17, 9)
    for x in (-0.44, 0.44):
        _spire(pen, x, 0.03, 0.06, 0.26, _TILES[0])
    _battlement(pen, 0, 0.04, 0.1, 0.26, 3)
    _opening(pen, 0, 0.04, 0.045, 0.15)


def banner(pen: Pen) -> None:
    """It flies over the home base."""
    pen.line([(0, 0), (0, -1.2)], weight=1.3)
    _roof(pen, [(0, -1.2), (0.68, -1.16), (0.46, -0.98), (0.68, -0.8), (0, -0.78)], "#e8b42c")


# The drawing for each size, and its width in hexes.
SETTLEMENTS: dict[Size, tuple[Drawing, float]] = {
    "hamlet": (hamlet, 0.36),
    "village": (village, 0.5),
    "town": (town, 0.66),
    "city": (city, 0.8),
}
