"""Roofs from above, lit from the north-west. Every building is made of a few of them."""

from collections.abc import Callable
from itertools import pairwise
from typing import NamedTuple

from hexgen.draw.kit.geometry import between, moved, polar, ring
from hexgen.draw.kit.pen import Pen
from hexgen.draw.sheet import Point
from hexgen.draw.town.stance import Stance, stances_along
from hexgen.draw.town.styles import CLOTHS, KEYED, OUTLINE, RoofShape, lit, whim

_ROUND = ("cone", "dome", "turret")
_GREYS = {1: "#f4f4f4", 0.5: "#e8e8e8", 0: "#d4d4d4", -0.5: "#bebebe", -1: "#adadad"}  # by light
_SHADOW = (0.3, 0.36)  # for each metre of height


class Roof(NamedTuple):
    """Its ridge runs along its stance, which is at its middle."""

    shape: RoofShape
    stance: Stance
    long: float
    broad: float
    height: float
    colour: str
    chimney: bool = False

    def outline(self) -> list[Point]:
        if self.shape in _ROUND:
            return ring(self.stance.x, self.stance.y, self.broad / 2, 20)
        if self.shape == "hull":
            return self.stance.path(*hull(self.long, self.broad))
        return self.stance.box(0, 0, self.long, self.broad)

    def shadow(self) -> list[Point]:
        """Its outline, swept to the south-east."""
        corners = self.outline()
        sideways = [x * _SHADOW[1] - y * _SHADOW[0] for x, y in corners]
        first, last = sideways.index(max(sideways)), sideways.index(min(sideways))
        lee = (corners * 2)[first : last + 1 + len(corners) * (last < first)]
        return [lee[0], *(moved(corner, _SHADOW, self.height) for corner in lee), *lee[::-1]]


def hull(long: float, broad: float) -> list[Point]:
    side = ((-0.5, 0.22), (-0.3, 0.45), (0, 0.5), (0.22, 0.43), (0.4, 0.22))
    both = [*((u, -v) for u, v in side), (0.5, 0), *side[::-1]]
    return [(u * long, v * broad) for u, v in both]


def draw_roof(pen: Pen, roof: Roof) -> None:
    _SHAPES[roof.shape](pen, roof)
    pen.shape(roof.outline(), edge=OUTLINE, weight=1.4 if pen.inked else 1)
    if roof.chimney:
        along = (whim(*roof.stance[:2], 5) - 2) * max(0, roof.long - roof.broad * 0.6) / 6
        pen.shape(roof.stance.box(along, 0.5, 1.1, 1.1), "#e6d8bd", OUTLINE, 0.5)


def _face(pen: Pen, roof: Roof, points: list[Point], facing: Point) -> float:
    """Fill one, and give how squarely it faces the light. In ink a keyed roof is black."""
    light = round(-(facing[0] * 0.64 + facing[1] * 0.77) * 2) / 2
    if pen.inked and roof.colour == KEYED:
        pen.solid(points)
    else:
        pen.fill(points, lit(roof.colour, light * (0.24 if light > 0 else 0.3)), _GREYS[light])
    return light


def _crease(pen: Pen, roof: Roof, points: list[Point]) -> None:
    if pen.inked and roof.colour == KEYED:
        for start, end in pairwise(points):
            pen.fill([start, end, moved(end, (0.25, 0.2)), moved(start, (0.25, 0.2))], "white")
    else:
        pen.line(points, lit(roof.colour, -0.58), 0.6)


def _pitched(pen: Pen, roof: Roof) -> None:
    at, u, v = roof.stance, roof.long / 2, roof.broad / 2
    east, south = at.east, at.south
    inset = min(u, v * {"hip": 1, "half-hip": 0.55}.get(roof.shape, 0))
    eave = v * 0.55 if roof.shape == "half-hip" else v
    for hand in (1, -1):
        side = at.path((-u, hand * v), (u, hand * v), (u, 0), (-u, 0))
        light = _face(pen, roof, side, (-south * hand, east * hand))
        for part in () if pen.inked and light > 0 else (0.36, 0.68):
            course = at.path((-u, hand * v * part), (u, hand * v * part))
            pen.line(course, lit(roof.colour, light * 0.25 - 0.13), 0.5)
    for hand in (1, -1) if inset else ():
        end = at.path((hand * u, -eave), (hand * (u - inset), 0), (hand * u, eave))
        _face(pen, roof, end, (east * hand, south * hand))
        _crease(pen, roof, end)
    _crease(pen, roof, at.path((inset - u, 0), (u - inset, 0)))


def _flat(pen: Pen, roof: Roof) -> None:
    """A parapet round a terrace, which may have a stairhead, a court or a cloth on it."""
    at, long, broad = roof.stance, roof.long, roof.broad
    _terrace(pen, roof, roof.outline(), at.box(0, 0, long - 1.5, broad - 1.5))
    kind = whim(at.x, at.y, 6)
    if min(long, broad) < 6.5 or roof.colour == KEYED:
        return
    if kind < 2:
        head = at.box(long / 2 - 2.3, (kind - 0.5) * (broad - 4.4), 3, 2.8)
        pen.tint([moved(corner, (0.6, 0.7)) for corner in head], lit(roof.colour, -0.3))
        pen.shape(head, lit(roof.colour, 0.35), OUTLINE, 0.5)
    elif kind < 4:
        court = at.box(0, 0, long * 0.36, broad * 0.36)
        pen.shape(court, lit(roof.colour, -0.42), OUTLINE, 0.5)
    elif kind == 4:
        pen.shape(at.box(1, 0.5, 3, 2.2), CLOTHS[whim(at.y, at.x, 3)], OUTLINE, 0.5)


def _terrace(pen: Pen, roof: Roof, outer: list[Point], inner: list[Point]) -> None:
    if pen.inked and roof.colour == KEYED:
        pen.fill(outer, "white")
        pen.solid(inner)
        return
    pen.fill(outer, lit(roof.colour, 0.3))
    pen.fill(inner, lit(roof.colour, -0.3), _GREYS[0])
    x, y = moved(roof.stance[:2], (9, 9))
    pen.tint([between(corner, (x, y), 0.04) for corner in inner], roof.colour)
    pen.shape(inner, edge=lit(roof.colour, -0.45), weight=0.5)


def _battlemented(pen: Pen, roof: Roof) -> None:
    at, outer = roof.stance, roof.outline()
    if roof.shape == "turret":
        inner, rim = (ring(at.x, at.y, roof.broad / 2 - by, 16) for by in (1.2, 0.55))
    else:
        inner, rim = (at.box(0, 0, roof.long - by, roof.broad - by) for by in (2.4, 1.1))
    _terrace(pen, roof, outer, inner)
    for notch in stances_along([*rim, rim[0]], 2.1):
        pen.solid(notch.box(0, 0, 0.7, 0.9), lit(roof.colour, -0.62))


def _wall(pen: Pen, roof: Roof) -> None:
    """Its battlements are on the left."""
    at, u, v = roof.stance, roof.long / 2, roof.broad / 2
    pen.fill(roof.outline(), lit(roof.colour, -0.08))
    pen.solid(at.box(0, -v * 0.6, roof.long, v * 0.8), lit(roof.colour, -0.6))
    for merlon in stances_along(at.path((-u, -v * 0.6), (u, -v * 0.6)), 2.3):
        pen.fill(merlon.box(0, 0, 1, v * 0.5), lit(roof.colour, 0.4))


def _cone(pen: Pen, roof: Roof) -> None:
    (x, y), radius = roof.stance[:2], roof.broad / 2
    for n in range(10):
        arc = [polar(radius, (n + part) / 10, x, y) for part in (0, 0.5, 1)]
        _face(pen, roof, [(x, y), *arc], polar(1, (n + 0.5) / 10))
    _crease(pen, roof, [*ring(x, y, radius * 0.18, 8), (x + radius * 0.18, y)])


def _dome(pen: Pen, roof: Roof) -> None:
    (x, y), radius = roof.stance[:2], roof.broad / 2
    _face(pen, roof, roof.outline(), (0.64, 0.77))
    for part, by in ((0.86, -0.1), (0.66, 0.1), (0.42, 0.3), (0.18, 0.55)):
        off = (1 - part) * radius * 0.42
        pen.tint(ring(x - off, y - off, radius * part, 18), lit(roof.colour, by))
    for n in range(8 * (pen.inked or radius > 4)):
        _crease(pen, roof, [(x, y), polar(radius, n / 8, x, y)])
    pen.shape(ring(x, y, 0.4 + radius * 0.07, 8), "#efc850", OUTLINE, 0.5)


def _hull(pen: Pen, roof: Roof) -> None:
    at, points = roof.stance, roof.outline()
    for half, hand in ((points[:6], -1), (points[5:], 1)):
        _face(pen, roof, [*half, at.at(-roof.long / 2, 0)], (-at.south * hand, at.east * hand))
    for part in (0.66, 0.33, 0):
        _crease(pen, roof, at.path(*hull(roof.long, roof.broad * part)))


def _deck(pen: Pen, roof: Roof) -> None:
    at, u, v = roof.stance, roof.long / 2, roof.broad / 2
    pen.fill(roof.outline(), roof.colour)
    for plank in stances_along(at.path((-u, 0), (u, 0)), 1):
        pen.line(plank.path((0, -v), (0, v)), lit(roof.colour, -0.3), 0.5)
    for x, y in roof.outline():
        pen.dot(x, y, 0.45, OUTLINE)


_SHAPES: dict[RoofShape, Callable[[Pen, Roof], None]] = {
    "gable": _pitched, "hip": _pitched, "half-hip": _pitched, "flat": _flat, "cone": _cone,
    "dome": _dome, "hull": _hull, "battlement": _battlemented, "turret": _battlemented,
    "wall": _wall, "deck": _deck,
}  # fmt: skip
