"""The outlines of what is cut from the rock in a side view. Each runs clockwise."""

from itertools import pairwise
from math import sqrt

from hexgen.draw.kit.geometry import between
from hexgen.draw.plan.grain import grain, swell
from hexgen.draw.plan.side.layout import Hall, SideWay
from hexgen.draw.sheet import Point

_PASSAGE = 0.75  # its height
_SHAFT, _FLIGHT = 0.45, 0.65  # half of the breadth of each
_STEP = 0.3
_SPRING = {"round": 1.3, "apse": 1.0, "cave": 0.9, "niched": 0.5, "cross": 0.5}  # of the vault


def hall_outline(hall: Hall, depth: float) -> list[Point]:
    """Its roof follows its shape on the plan: domed, vaulted, bevelled, rough or flat."""
    west, east, roof = hall.west, hall.east, depth - hall.high
    spring = min(_SPRING.get(hall.shape, 0.45 * (hall.shape == "octagon")), (east - west) / 2)
    steps = 1 if hall.shape == "octagon" else 6
    haunch = [
        (spring * (1 - sqrt(1 - (n / steps) ** 2)), min(spring, 0.9) * (1 - n / steps))
        for n in range(steps + 1)
    ]
    points = [(west, depth), *((west + x, roof + y) for x, y in haunch)]
    points += [*((east - x, roof + y) for x, y in reversed(haunch)), (east, depth)]
    return (_rough(points) if hall.shape == "cave" else points) + _floor(hall, depth)


def passage_outline(west: Hall, east: Hall, depth: float) -> list[Point]:
    left, right = west.east - 0.3, east.west + 0.3
    roof = [(left, depth - _PASSAGE), (right, depth - _PASSAGE)]
    natural = west.shape == east.shape == "cave"
    return [(left, depth), *(_rough(roof) if natural else roof), (right, depth)]


def way_walls(way: SideWay) -> tuple[list[Point], list[Point]]:
    """Its east and west sides, from the top. A flight's floor ends at its foot."""
    (x0, y0), (x1, y1) = way.top, way.foot
    if x0 == x1:
        half = _SHAFT + 0.1 * (way.look == "spiral stairs")
        return [(x0 + half, y0), (x0 + half, y1)], [(x0 - half, y0), (x0 - half, y1)]
    sign = 1 if x1 > x0 else -1
    floor = [(x0 - sign * _FLIGHT, y0), (x1 - sign * _FLIGHT / 2, y1)]
    roof = [(x0 + sign * _FLIGHT, y0), (x1 + sign * _FLIGHT * 1.5, y1)]
    floor = _stepped(*floor) if way.look == "stairs" else floor
    return (roof, floor) if sign > 0 else (floor, roof)


def way_outline(way: SideWay) -> list[Point]:
    east, west = way_walls(way)
    return east + west[::-1]


def ground_line(west: float, east: float, entrances: list[SideWay]) -> list[Point]:
    """It rolls, but is level at each entrance."""

    def height(x: float) -> float:
        clear = min((abs(x - way.top[0]) for way in entrances), default=9)
        hill = 0.75 + 0.75 * swell(x / 5, 0, 11) + 0.1 * swell(x * 1.3, 0, 12)
        part = max(0, min(1, (clear - 1.4) / 3.5))
        return -hill * part * part * (3 - 2 * part)

    return [(x, height(x)) for x, _ in divided([(west, 0), (east, 0)])]


def _floor(hall: Hall, depth: float) -> list[Point]:
    """From the east. Only a room with no way through its floor has room to show a hollow."""
    x = (hall.west + hall.east) / 2
    if hall.number_at is None and "chasm" in hall.features:
        cleft = [(0.35, 0), (0.2, 0.4), (0.25, 0.6), (0, 1.2), (-0.1, 0.7), (-0.3, 0.4), (-0.35, 0)]
        return [(x + across, depth + down) for across, down in cleft]
    if hall.number_at is None and "sunken" in hall.features:
        return [(x + 0.5, depth), (x + 0.5, depth + 0.4), (x - 0.5, depth + 0.4), (x - 0.5, depth)]
    return []


def _stepped(top: Point, foot: Point) -> list[Point]:
    corners = divided([top, foot], 0.5)
    return [top, *(at for (x0, y0), (x1, y1) in pairwise(corners) for at in ((x0, y1), (x1, y1)))]


def divided(line: list[Point], step: float = _STEP) -> list[Point]:
    points = [line[0]]
    for start, end in pairwise(line):
        pieces = max(1, round(abs(complex(*end) - complex(*start)) / step))
        points += [between(start, end, (n + 1) / pieces) for n in range(pieces)]
    return points


def _rough(line: list[Point]) -> list[Point]:
    first, *points, last = divided(line)
    chipped = [
        (
            x + 0.12 * swell(x * 1.5, y * 1.5, 13),
            y + 0.17 * swell(x * 1.4, y, 14) + 0.07 * grain(round(x * 9), round(y * 3), 15),
        )
        for x, y in points
    ]
    return [first, *chipped, last]
