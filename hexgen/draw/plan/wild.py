"""The symbols of things that grew, fell or were left, seen from above. No two are quite alike."""

from hexgen.draw.kit.geometry import polar, ring
from hexgen.draw.kit.pen import FINE, Pen
from hexgen.draw.kit.tints import Tint
from hexgen.draw.plan.furniture import ripples
from hexgen.draw.plan.signs import reach
from hexgen.draw.sheet import Point


def lump(pen: Pen, x: float, y: float, radius: float, corners: int = 7) -> list[Point]:
    """The outline of a stone."""
    start, random = pen.stream.random(), pen.stream.random
    return [
        polar(radius * (0.78 + 0.3 * random()), start + (n + 0.5 * random()) / corners, x, y)
        for n in range(corners)
    ]


def bones(pen: Pen) -> None:
    for x, y in ((0.14, 0.18), (-0.16, 0.2), (0.24, -0.14)):
        turn = pen.stream.random()
        ends = polar(0.14, turn, x, y), polar(-0.14, turn, x, y)
        pen.line(ends)
        for end in ends:
            for side in (-0.035, 0.035):
                pen.dot(*polar(side, turn + 0.25, *end), 0.034)
    pen.box(-0.13, -0.04, 0.14, 0.12, Tint.WHITE, FINE)
    pen.disc(-0.13, -0.18, 0.145, Tint.WHITE, 0.8)
    for x in (-0.185, -0.075):
        pen.dot(x, -0.16, 0.038)


def boulder(pen: Pen) -> None:
    outline = lump(pen, 0, 0, 0.39, 9)
    pen.shape(outline, Tint.STONE, weight=1.2)
    pen.line([outline[0], (0.08, 0.05), outline[3]], weight=FINE)
    pen.line([(0.08, 0.05), (-0.06, -0.1)], weight=FINE)


def cave_column(pen: Pen) -> None:
    start = pen.stream.random()
    for turn, radius in ((0.36, 0.085), (0.62, 0.06), (0, 0.16)):
        x, y = polar(0.25 - radius, start + turn)
        pen.shape(lump(pen, x, y, radius, 9), Tint.STONE, weight=0.8)
    pen.dot(x, y, 0.028)


def cave_pit(pen: Pen) -> None:
    outline = _shore(pen)
    pen.shape(outline, Tint.STONE)
    pen.solid(_shrunk(outline, 0.55))
    pairs = zip(outline[::2], _shrunk(outline, 0.7)[::2], strict=True)
    pen.dashes([point for pair in pairs for point in pair])


def cave_pool(pen: Pen) -> None:
    outline = _shore(pen)
    pen.shape(outline, Tint.WATER)
    pen.shape(_shrunk(outline, 0.68), Tint.DEEP, weight=0)
    if min(reach(pen)) > 0.5:
        shallows = _shrunk(outline, 0.85)
        for start in range(0, len(shallows), 8):
            pen.line(shallows[start : start + 6], weight=0.4)
    ripples(pen)


def _shore(pen: Pen) -> list[Point]:
    points = [(x * reach(pen)[0], y * reach(pen)[1]) for x, y in lump(pen, 0, 0, 1.08, 10)]
    for _ in range(2):
        points = [
            (x0 + (x1 - x0) * part, y0 + (y1 - y0) * part)
            for (x0, y0), (x1, y1) in zip(points, points[1:] + points[:1], strict=True)
            for part in (0.25, 0.75)
        ]
    return points


def _shrunk(points: list[Point], share: float) -> list[Point]:
    return [(x * share, y * share) for x, y in points]


def crystal(pen: Pen) -> None:
    for turn, length in ((0.57, 0.44), (0.93, 0.42), (0.67, 0.56), (0.82, 0.62)):
        tip, shoulder = (polar(length * part, turn, 0, 0.24) for part in (1, 0.72))
        left, right = (polar(side, turn + 0.25, *shoulder) for side in (-0.09, 0.09))
        pen.shape([(0, 0.28), left, tip, right], Tint.GLASS, weight=0.8)
        pen.line([(0, 0.28), tip], weight=0.3)


def fire(pen: Pen) -> None:
    for n in range(9):
        pen.shape(lump(pen, *polar(0.3, n / 9), 0.09), Tint.STONE, weight=FINE)
    tips = [(0, -0.2), (0.06, -0.06), (0.12, -0.11), (0.15, 0.06), (0.08, 0.16), (-0.08, 0.16)]
    pen.shape([*tips, (-0.15, 0.06), (-0.11, -0.08), (-0.06, -0.02)], Tint.FLAME, weight=FINE)


def fungus(pen: Pen) -> None:
    for x, y, radius in ((0.2, -0.14, 0.16), (-0.14, -0.02, 0.24), (0.2, 0.22, 0.12)):
        pen.box(x, y + radius * 0.5, radius * 0.55, radius * 1.1, Tint.WHITE, FINE)
        pen.shape([polar(radius, 0.5 + n / 20, x, y) for n in range(11)], Tint.MOSS, weight=0.8)
        for spot in (0.62, 0.85):
            pen.dot(*polar(radius * 0.55, spot, x, y), 0.024)


def nest(pen: Pen) -> None:
    pen.disc(0, 0, 0.34, Tint.GOLD, 0)
    pen.disc(0, 0, 0.18, Tint.WOOD, 0)
    for n in range(22):
        radius, turn = 0.19 + 0.15 * pen.stream.random(), n / 22
        pen.line([polar(radius, turn), polar(radius + 0.07, turn + 0.13)], weight=FINE)


def rubble(pen: Pen) -> None:
    for n in range(11):
        x, y = polar(0.4 - n * 0.031, n * 0.382 + 0.1 * pen.stream.random())
        pen.shape(lump(pen, x, y, 0.045 + n * 0.01, 5), Tint.STONE, weight=0.7)


def stalagmite(pen: Pen) -> None:
    start = pen.stream.random()
    for turn, radius in ((0, 0.23), (0.38, 0.15), (0.66, 0.11)):
        x, y = polar(0.4 - radius, start + turn)
        pen.shape(lump(pen, x, y, radius, 11), Tint.STONE, weight=0.9)
        if radius > 0.2:
            pen.shape(lump(pen, x, y, radius / 2, 9), Tint.WHITE, weight=0.5)
        pen.dot(x, y, 0.028)


def web(pen: Pen) -> None:
    for spoke in ring(0, 0, 0.47, 7):
        pen.line([(0, 0), spoke], weight=0.4)
    for radius in (0.14, 0.27, 0.4):
        pen.shape([polar(radius * (1 - n % 2 / 5), n / 14) for n in range(14)], weight=0.4)
