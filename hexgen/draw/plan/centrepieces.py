"""The symbols of what a room is about. They are small pictures, and always stand upright."""

from hexgen.draw.kit.geometry import curve, polar, rectangle, ring
from hexgen.draw.kit.pen import FINE, Pen
from hexgen.draw.kit.tints import Tint
from hexgen.draw.sheet import Point


def _mirrored(half: list[Point]) -> list[Point]:
    return half + [(-x, y) for x, y in reversed(half)]


def _oval(x: float, y: float, wide: float, high: float) -> list[Point]:
    return [(x + a * wide, y + b * high) for a, b in ring(0, 0, 0.5)]


def archway(pen: Pen) -> None:
    outer, inner = (
        [(-radius, 0.4), *(polar(radius, 0.5 + n / 20, 0, -0.05) for n in range(11)), (radius, 0.4)]
        for radius in (0.37, 0.21)
    )
    pen.shape(outer, Tint.STONE)
    pen.shape(inner, Tint.GLASS, weight=0.8)
    pairs = zip(outer[1::2], inner[1::2], strict=True)
    pen.dashes([point for pair in pairs for point in pair])


def ballista(pen: Pen) -> None:
    pen.box(0, 0.08, 0.14, 0.66, Tint.WOOD, 0.8)
    pen.line([polar(0.5, 0.6 + n * 0.03, 0, 0.3) for n in range(11)], weight=2)
    pen.line([(-0.4, 0), (0, 0.26), (0.4, 0)], weight=FINE)
    pen.line([(0, 0.26), (0, -0.3)], weight=0.8)
    pen.solid([(0, -0.46), (0.08, -0.28), (-0.08, -0.28)])


def banner(pen: Pen) -> None:
    flag = [(-0.22, -0.33), (0.4, -0.3), (0.22, -0.13), (0.4, 0.06), (-0.22, 0.03)]
    pen.shape(flag, Tint.CLOTH, weight=0.9)
    pen.line([(-0.22, -0.38), (-0.22, 0.36)], weight=1.5)
    pen.box(-0.22, 0.37, 0.3, 0.1, Tint.STONE, 0.8)


def beast(pen: Pen) -> None:
    back = [(-0.45, -0.13), (-0.29, -0.31), (-0.27, -0.42), (-0.2, -0.31), (-0.05, -0.12)]
    hind = [(0.24, -0.12), (0.33, -0.03), (0.33, 0.17), (0.35, 0.38), (0.25, 0.38), (0.19, 0.13)]
    fore = [(-0.09, 0.14), (-0.11, 0.38), (-0.21, 0.38), (-0.23, 0.02), (-0.27, -0.11)]
    pen.line([(0.28, -0.08), (0.41, -0.03), (0.44, 0.18)], weight=1.4)
    pen.dashes([(0.2, 0.1), (0.12, 0.36), (-0.08, 0.1), (0.0, 0.36)], 1.4)
    pen.shape([*back, *hind, *fore, (-0.4, -0.05)], Tint.WOOD, weight=0.9)
    pen.dot(-0.29, -0.21, 0.025)


def bell(pen: Pen) -> None:
    pen.disc(0, -0.34, 0.07)
    pen.dot(0, 0.32, 0.09)
    half = curve([(0.04, -0.29), (0.18, -0.21), (0.23, 0.08), (0.37, 0.27)], 3)
    pen.shape(_mirrored(half), Tint.GOLD, weight=1.1)
    pen.line([(-0.25, 0.15), (0.25, 0.15)], weight=FINE)


def bird(pen: Pen) -> None:
    pen.dashes(
        [(-0.05, 0.18), (-0.07, 0.38), (0.07, 0.18), (0.07, 0.38), (-0.2, 0.38), (0.2, 0.38)], 1
    )
    pen.solid([(-0.28, -0.29), (-0.45, -0.21), (-0.28, -0.17)])
    breast = curve([(-0.02, -0.14), (-0.16, -0.35), (-0.3, -0.25), (-0.22, 0.08), (0.04, 0.21)], 3)
    pen.shape([*breast, (0.44, 0.2), (0.24, 0.05)], Tint.WHITE, weight=0.9)
    pen.line([(-0.1, -0.04), (0, 0.09), (0.24, 0.1)], weight=FINE)
    pen.dot(-0.2, -0.24, 0.028)


def boat(pen: Pen) -> None:
    half = curve([(-0.42, 0.13), (-0.12, 0.23), (0.2, 0.18), (0.47, 0)], 3)
    hull = half + [(x, -y) for x, y in reversed(half)]
    pen.shape(hull, Tint.WOOD, weight=1.2)
    pen.shape([(x * 0.82, y * 0.66) for x, y in hull], Tint.ROCK, weight=FINE)
    pen.dashes([(x, y) for x in (-0.18, 0.1) for y in (-0.16, 0.16)], 1.6)
    pen.dashes([(0, 0.1), (-0.2, 0.4), (0, -0.1), (-0.2, -0.4)], 1)


def body(pen: Pen) -> None:
    """Someone lying on a bier."""
    pen.box(0, 0, 0.9, 0.5, Tint.STONE, FINE)
    half = [(-0.16, 0.15), (0.08, 0.14), (0.33, 0.06), (0.38, 0.12)]
    pen.shape(half + [(x, -y) for x, y in reversed(half)], Tint.WHITE, weight=0.9)
    pen.disc(-0.28, 0, 0.1, Tint.WHITE, 0.9)
    pen.dashes([(0.1, 0), (0.38, 0), (-0.08, -0.1), (0.02, 0), (-0.08, 0.1), (0.02, 0)])


def centrepiece(pen: Pen) -> None:
    """For whatever has no symbol of its own."""
    pen.shape([polar(0.46, n / 4) for n in range(4)], Tint.GOLD, weight=1.2)
    pen.solid([polar(0.09 if n % 2 else 0.29, n / 8) for n in range(8)])


def chain(pen: Pen) -> None:
    for along in (-0.27, 0, 0.27):
        link = [(along + x + y, -along - x + y) for x, y in _oval(0, 0, 0.23, 0.14)]
        pen.shape(link, Tint.STONE, weight=1.3)
    pen.dashes([(along, -along) for along in (-0.22, -0.05, 0.05, 0.22)], 1.9)


def drum(pen: Pen) -> None:
    pen.shape([(-0.32, -0.1), (0.32, -0.1), *_oval(0, 0.24, 0.64, 0.24)[:13]], Tint.CLOTH)
    pen.line([(n * 0.107, 0.3 - 0.3 * (n % 2) - 0.02 * abs(n)) for n in range(-3, 4)], weight=FINE)
    pen.shape(_oval(0, -0.1, 0.64, 0.26), Tint.WHITE)
    pen.line([(0.02, -0.14), (0.3, -0.42)], weight=1.4)


def egg(pen: Pen) -> None:
    pen.shape([(x * (1 + y * 0.6), y) for x, y in _oval(0, 0, 0.56, 0.78)], Tint.WHITE, weight=1.1)
    for x, y in ((0.08, -0.14), (-0.1, 0.02), (0.13, 0.1), (-0.02, 0.22), (-0.06, -0.2)):
        pen.dot(x, y, 0.026)


def figure(pen: Pen) -> None:
    half = [(0.13, -0.17), (0.22, -0.1), (0.27, 0.14), (0.17, 0.15), (0.21, 0.42)]
    pen.shape(_mirrored(half), Tint.CLOTH, weight=0.9)
    pen.dashes([(0.17, 0.15), (0.12, -0.02), (-0.17, 0.15), (-0.12, -0.02)])
    pen.disc(0, -0.29, 0.125, Tint.WHITE, 0.9)


def gallows(pen: Pen) -> None:
    pen.box(0, 0.35, 0.76, 0.13, Tint.WOOD, 0.8)
    pen.line([(-0.24, 0.28), (-0.24, -0.38), (0.24, -0.38)], weight=2)
    pen.dashes([(-0.24, -0.16), (-0.02, -0.38), (0.18, -0.38), (0.18, -0.14)], 0.9)
    pen.shape(_oval(0.18, -0.03, 0.15, 0.22), weight=0.8)


def great_bone(pen: Pen) -> None:
    knuckles = [(0.19, -0.31), (0.31, -0.19), (-0.19, 0.31), (-0.31, 0.19)]
    for x, y in knuckles:
        pen.disc(x, y, 0.115, Tint.WHITE)
    shaft = [(0.19, -0.3), (0.3, -0.19), (-0.19, 0.3), (-0.3, 0.19)]
    pen.shape(shaft, Tint.WHITE, weight=0)
    pen.dashes([(0.1, -0.23), (-0.23, 0.1), (0.23, -0.1), (-0.1, 0.23)], 1)


def head(pen: Pen) -> None:
    """A great face or mask."""
    half = curve([(0.02, -0.4), (0.27, -0.3), (0.29, 0.08), (0.16, 0.33), (0.02, 0.41)], 3)
    pen.shape(_mirrored(half), Tint.STONE, weight=1.1)
    for x in (-0.13, 0.13):
        pen.solid(_oval(x, -0.1, 0.16, 0.08))
    pen.line([(0, -0.06), (-0.04, 0.09), (0.03, 0.09)], weight=FINE)
    pen.line([(-0.1, 0.22), (0.1, 0.22)], weight=1.2)


def hoard(pen: Pen) -> None:
    heap = curve([(-0.43, 0.26), (-0.2, 0), (0, -0.2), (0.2, 0), (0.43, 0.26)], 3)
    pen.shape(heap, Tint.GOLD, weight=0.9)
    for x, y in ((0, -0.04), (-0.11, 0.13), (0.13, 0.14), (-0.26, 0.3), (0.03, 0.32), (0.3, 0.3)):
        pen.shape(_oval(x, y, 0.17, 0.11), Tint.GOLD, weight=FINE)
    pen.dashes([polar(r, turn, 0, -0.1) for turn in (0.62, 0.75, 0.88) for r in (0.2, 0.32)])


def hourglass(pen: Pen) -> None:
    pen.shape(
        _mirrored([(0.21, -0.34), (0.19, -0.16), (0.03, 0), (0.19, 0.16), (0.21, 0.34)]),
        Tint.GLASS,
        weight=0.9,
    )
    pen.shape([(0, 0.12), (0.19, 0.32), (-0.19, 0.32)], Tint.GOLD, weight=FINE)
    for y in (-0.37, 0.37):
        pen.solid(rectangle(0, y, 0.6, 0.08))


def lamp(pen: Pen) -> None:
    pen.disc(0, -0.33, 0.08, weight=0.8)
    pen.shape(_mirrored([(0.19, -0.12), (0.14, 0.3)]), Tint.GOLD)
    pen.solid([(0, -0.28), (0.25, -0.1), (-0.25, -0.1)])
    pen.solid(rectangle(0, 0.33, 0.38, 0.08))
    pen.shape([(0, -0.02), (0.07, 0.16), (0, 0.23), (-0.07, 0.16)], Tint.FLAME, weight=FINE)
    pen.dashes([(side * x, y) for side in (-1, 1) for y in (0, 0.16) for x in (0.28, 0.42)])


def loom(pen: Pen) -> None:
    pen.box(0, 0.15, 0.52, 0.3, Tint.CLOTH, FINE)
    pen.dashes([(n * 0.087, y) for n in range(-2, 3) for y in (-0.3, 0)])
    for x in (-0.31, 0.31):
        pen.box(x, 0, 0.1, 0.82, Tint.WOOD, 0.8)
    pen.dashes([(x, y) for y in (-0.3, 0.3) for x in (-0.41, 0.41)], 1.6)


def orb(pen: Pen) -> None:
    pen.shape(_mirrored([(0.1, 0.16), (0.25, 0.4)]), Tint.GOLD, weight=0.9)
    pen.disc(0, -0.1, 0.31, Tint.GLASS, 1.1)
    pen.line([polar(0.2, 0.53 + n * 0.04, 0, -0.1) for n in range(6)], weight=FINE)


def roots(pen: Pen) -> None:
    for turn in (0.02, 0.2, 0.43, 0.6, 0.81):
        bends = [(0.1, 0, 0.14), (0.23, 0.05, 0.045), (0.35, 0.02, 0.02), (0.47, 0.07, 0)]
        left, right = (
            curve([polar(out, turn + bend + side * half) for out, bend, half in bends], 3)
            for side in (-1, 1)
        )
        pen.shape(left + right[::-1], Tint.WOOD, weight=0.8)
    pen.disc(0, 0, 0.15, Tint.WOOD, 0.8)
    pen.disc(0, 0, 0.07, weight=FINE)


def scales(pen: Pen) -> None:
    pen.dashes(
        [(0, -0.38), (0, 0.36), (-0.28, -0.26), (0.28, -0.26), (-0.17, 0.37), (0.17, 0.37)], 1.5
    )
    for x in (-0.28, 0.28):
        pen.line([(x - 0.15, 0.06), (x, -0.26), (x + 0.15, 0.06)], weight=FINE)
        pen.shape([polar(0.16, n / 16, x, 0.06) for n in range(9)], Tint.GOLD, weight=0.8)


def skull(pen: Pen) -> None:
    dome = [polar(0.34, 0.42 + n * 0.033, 0, -0.07) for n in range(21)]
    pen.shape([*dome, (0.18, 0.18), (0.17, 0.38), (-0.17, 0.38), (-0.18, 0.18)], Tint.WHITE)
    for x in (-0.14, 0.14):
        pen.dot(x, -0.04, 0.09)
    pen.solid([(0, 0.06), (0.05, 0.17), (-0.05, 0.17)])
    pen.dashes([(x, y) for x in (-0.085, 0, 0.085) for y in (0.26, 0.38)])


def sword(pen: Pen) -> None:
    pen.shape(_mirrored([(0.07, -0.16), (0.07, 0.3), (0, 0.45)]), Tint.WHITE, weight=0.9)
    pen.line([(0, -0.18), (0, -0.36)], weight=1.8)
    pen.box(0, -0.18, 0.42, 0.08, Tint.GOLD, 0.8)
    pen.disc(0, -0.39, 0.055, Tint.GOLD, 0.8)


def tent(pen: Pen) -> None:
    pen.shape(_mirrored([(0, -0.34), (0.33, -0.02), (0.4, 0.34)]), Tint.CLOTH)
    pen.solid([(0, -0.02), (0.15, 0.34), (-0.15, 0.34)])
    pen.dashes([(-0.33, -0.02), (0.33, -0.02), (0, -0.34), (0, -0.45)], 0.8)


def tree(pen: Pen) -> None:
    pen.shape(_mirrored([(0.06, 0), (0.06, 0.3), (0.17, 0.43)]), Tint.WOOD, weight=0.9)
    crown = [polar((0.28, 0.34, 0.36, 0.34)[n % 4], n / 32) for n in range(32)]
    pen.shape([(x * 1.15, y * 0.85 - 0.14) for x, y in crown], Tint.MOSS, weight=0.9)
    pen.dashes([(0, 0.14), (0, -0.2), (0, 0.04), (0.15, -0.11), (0, -0.03), (-0.14, -0.17)], 0.8)


def vessel(pen: Pen) -> None:
    """An urn, jar or cup."""
    for x in (-0.23, 0.23):
        pen.disc(x, -0.14, 0.11, weight=0.9)
    belly = curve([(0.1, -0.26), (0.26, -0.04), (0.2, 0.17), (0.08, 0.32)], 3)
    pen.shape(_mirrored([(0.18, -0.38), *belly, (0.17, 0.4)]), Tint.GOLD)
    pen.line([(-0.24, -0.02), (0.24, -0.02)], weight=FINE)


def wheel(pen: Pen) -> None:
    pen.disc(0, 0, 0.4, Tint.WOOD)
    pen.disc(0, 0, 0.29, Tint.FLOOR, FINE)
    pen.dashes([polar(side, n / 8) for n in range(4) for side in (-0.4, 0.4)], 0.9)
    pen.disc(0, 0, 0.08, Tint.WOOD, 0.9)
