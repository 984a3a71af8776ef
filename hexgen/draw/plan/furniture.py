"""The symbols of things that were made, seen from above."""

from hexgen.draw.kit.geometry import polar, rectangle, ring
from hexgen.draw.kit.pen import FINE, Pen
from hexgen.draw.kit.tints import Tint
from hexgen.draw.plan.signs import reach


def _coals(pen: Pen, x: float, y: float) -> None:
    pen.disc(x, y, 0.18, Tint.FLAME, FINE)
    for n in range(5):
        pen.dot(*polar(0.09, n / 5, x, y), 0.035)


def altar(pen: Pen) -> None:
    pen.box(0, -0.04, 0.88, 0.62, Tint.STONE, FINE)
    pen.box(0, -0.08, 0.7, 0.36, Tint.WHITE)
    pen.box(0, -0.08, 0.2, 0.36, Tint.CLOTH, FINE)
    for x in (-0.23, 0.23):
        pen.dot(x, -0.08, 0.04)


def anvil(pen: Pen) -> None:
    pen.disc(0, 0, 0.27, Tint.WOOD, FINE)
    pen.solid(
        [(-0.4, -0.02), (-0.12, -0.12), (0.3, -0.12), (0.3, 0.12), (-0.12, 0.12), (-0.4, 0.02)]
    )
    pen.box(0.17, 0, 0.06, 0.06, Tint.WHITE, 0)


def barrel(pen: Pen) -> None:
    pen.disc(0, 0, 0.28, Tint.WOOD)
    pen.disc(0, 0, 0.2, weight=FINE)
    for x in (-0.07, 0.07):
        pen.line([(x, -0.18), (x, 0.18)], weight=FINE)


def bed(pen: Pen) -> None:
    pen.box(0, -0.02, 0.46, 0.78, Tint.WHITE)
    pen.box(0, -0.29, 0.28, 0.12, weight=FINE)
    pen.box(0, 0.11, 0.46, 0.52, Tint.CLOTH, FINE)
    pen.line([(-0.23, -0.06), (0.23, -0.06)], weight=FINE)


def bench(pen: Pen) -> None:
    pen.box(0, -0.18, 0.8, 0.22, Tint.WOOD)
    pen.line([(-0.4, -0.3), (0.4, -0.3)], weight=1.6)


def brazier(pen: Pen) -> None:
    for leg in range(3):
        pen.line([(0, 0), polar(0.36, leg / 3 + 0.25)], weight=1.6)
    pen.disc(0, 0, 0.25, Tint.GOLD)
    _coals(pen, 0, 0)


def cage(pen: Pen) -> None:
    pen.box(0, 0, 0.66, 0.66, Tint.FLOOR)
    for bar in (-0.33, -0.165, 0, 0.165, 0.33):
        pen.line([(bar, -0.33), (bar, 0.33)], weight=FINE)
        for y in (-0.33, 0.33):
            pen.dot(bar, y, 0.045)


def cart(pen: Pen) -> None:
    for x in (-0.27, 0.27):
        pen.solid(rectangle(x, -0.1, 0.08, 0.36))
        pen.line([(x * 0.55, 0.2), (x * 0.45, 0.43)])
    pen.box(0, -0.1, 0.42, 0.6, Tint.WOOD)
    pen.box(0, -0.1, 0.28, 0.46, weight=FINE)


def cauldron(pen: Pen) -> None:
    for x in (-0.31, 0.31):
        pen.disc(x, 0, 0.07, weight=FINE)
    pen.disc(0, 0, 0.26, Tint.MOSS, 2)
    for x, y, radius in ((-0.07, -0.05, 0.06), (0.09, 0.02, 0.04), (-0.01, 0.11, 0.03)):
        pen.disc(x, y, radius, Tint.WHITE, FINE)


def chest(pen: Pen) -> None:
    pen.box(0, -0.12, 0.58, 0.38, Tint.WOOD)
    for x in (-0.17, 0.17):
        pen.box(x, -0.12, 0.08, 0.38, Tint.GOLD, FINE)
    pen.solid(rectangle(0, 0.07, 0.1, 0.12))


def circle(pen: Pen) -> None:
    radius = min(reach(pen)) - 0.09
    pen.disc(0, 0, radius)
    pen.disc(0, 0, radius * 0.78, Tint.GLASS, FINE)
    pen.line([polar(radius * 0.78, n * 3 / 7 - 0.25) for n in range(8)], weight=FINE)
    for n in range(14):
        pen.dot(*polar(radius * 0.89, n / 14), 0.022)


def coffin(pen: Pen) -> None:
    half = [(0.1, -0.39), (0.2, -0.18), (0.11, 0.39)]
    pen.shape(half + [(-x, y) for x, y in reversed(half)], Tint.WOOD)
    pen.line([(0, -0.24), (0, 0.24)], weight=FINE)


def crate(pen: Pen) -> None:
    pen.box(0, 0, 0.54, 0.54, Tint.WOOD)
    corners = rectangle(0, 0, 0.38, 0.38)
    pen.shape(corners, weight=FINE)
    pen.dashes([corners[0], corners[2], corners[1], corners[3]])


def dais(pen: Pen) -> None:
    wide, deep = (2 * half - 0.14 for half in reach(pen))
    for inset, tint in ((0, Tint.STONE), (0.2, Tint.SHADOW), (0.4, Tint.WHITE)):
        pen.box(0, 0, wide - inset, deep - inset, tint, FINE)


def forge(pen: Pen) -> None:
    pen.shape([(0.14, -0.14), (0.42, -0.26), (0.42, 0.06)], Tint.WOOD, weight=FINE)
    pen.box(-0.12, -0.1, 0.6, 0.6, Tint.STONE)
    _coals(pen, -0.12, -0.1)


def fountain(pen: Pen) -> None:
    pen.shape(ring(0, 0, 0.44, 8), Tint.STONE)
    pen.disc(0, 0, 0.32, Tint.WATER, FINE)
    for n in range(8):
        pen.line([polar(0.15, n / 8), polar(0.24, n / 8)], weight=FINE)
    pen.disc(0, 0, 0.08, Tint.WHITE, FINE)


def grate(pen: Pen) -> None:
    pen.box(0, 0, 0.54, 0.54, Tint.STONE)
    for bar in (-0.135, 0, 0.135):
        pen.dashes([(bar, -0.27), (bar, 0.27), (-0.27, bar), (0.27, bar)], 0.8)


def hearth(pen: Pen) -> None:
    pen.box(0, -0.16, 0.82, 0.52, Tint.STONE, FINE)
    pen.line([(-0.34, -0.04), (-0.3, -0.38), (0.3, -0.38), (0.34, -0.04)], weight=2.8)
    for side in (-1, 1):
        pen.line([(side * 0.16, -0.23), (side * -0.16, -0.02)], weight=1.4)


def lectern(pen: Pen) -> None:
    pen.box(0, 0, 0.58, 0.42, Tint.WOOD)
    for side in (-1, 1):
        pen.shape(
            [(0, -0.1), (side * 0.21, -0.14), (side * 0.21, 0.1), (0, 0.14)],
            Tint.WHITE,
            weight=FINE,
        )


def lever(pen: Pen) -> None:
    pen.box(0, -0.29, 0.42, 0.2, Tint.STONE)
    pen.line([(-0.04, -0.29), (0.16, 0.1)], weight=1.5)
    pen.disc(0.17, 0.13, 0.08, Tint.CLOTH)


def machine(pen: Pen) -> None:
    for x, y, radius, teeth in ((-0.12, -0.1, 0.3, 9), (0.23, 0.22, 0.19, 6)):
        cog = [polar(radius - 0.07 * (n % 4 > 1), n / teeth / 4, x, y) for n in range(teeth * 4)]
        pen.shape(cog, Tint.GOLD, weight=0.8)
        pen.dot(x, y, radius / 4)


def mirror(pen: Pen) -> None:
    pen.shape([(x, y * 0.42 - 0.24) for x, y in ring(0, 0, 0.38)], Tint.WATER, weight=1.4)
    pen.dashes([(-0.14, -0.17), (-0.02, -0.31), (0.02, -0.17), (0.14, -0.31)])


def pillar(pen: Pen) -> None:
    pen.disc(0.06, 0.06, 0.25, Tint.SHADOW, 0)
    pen.disc(0, 0, 0.21, Tint.STONE, 1.9)


def column(pen: Pen) -> None:
    """Slighter than a pillar of the key, since it stands between squares."""
    pen.disc(0.06, 0.06, 0.19, Tint.SHADOW, 0)
    pen.disc(0, 0, 0.15, Tint.STONE, 1.6)


def pit(pen: Pen) -> None:
    wide, deep = (2 * half - 0.22 for half in reach(pen))
    outer, inner = rectangle(0, 0, wide, deep), rectangle(0, 0, wide - 0.4, deep - 0.4)
    pen.shape(outer, Tint.STONE)
    pen.solid(inner)
    pen.dashes([point for pair in zip(outer, inner, strict=True) for point in pair])


def pool(pen: Pen) -> None:
    wide, deep = (2 * half - 0.16 for half in reach(pen))
    pen.box(0, 0, wide, deep, Tint.STONE)
    pen.box(0, 0, wide - 0.2, deep - 0.2, Tint.DEEP, 0)
    pen.box(0.05, 0.05, wide - 0.3, deep - 0.3, Tint.WATER, 0)
    pen.box(0, 0, wide - 0.2, deep - 0.2, weight=FINE)
    ripples(pen)


def ripples(pen: Pen) -> None:
    across, down = reach(pen)
    rows = round(down * 4) - 1 or 1
    for row in range(max(rows, 2)):
        x = (across - 0.42) * (0.25 + 0.4 * pen.stream.random()) * (-1) ** row
        y = (row - (max(rows, 2) - 1) / 2) * (0.36 if rows > 1 else 0.2)
        pen.line(
            [(x + n * 0.04, y + (0, 0.025, 0, -0.025)[n % 4]) for n in range(-4, 5)], weight=FINE
        )


def rack(pen: Pen) -> None:
    pen.box(0, -0.24, 0.8, 0.12, Tint.WOOD)
    for x in (-0.26, -0.09, 0.09, 0.26):
        pen.line([(x, -0.39), (x, 0.02)], weight=0.8)
        pen.solid([(x - 0.055, 0), (x + 0.055, 0), (x, 0.17)])


def sacks(pen: Pen) -> None:
    for x, y in ((-0.17, -0.15), (0.18, -0.11), (-0.01, 0.16)):
        pen.shape([(x, y), (x + 0.12, y + 0.22), (x + 0.22, y + 0.12)], Tint.ROCK, weight=FINE)
        pen.shape([(x + a, y + b * 0.9) for a, b in ring(0, 0, 0.18)], Tint.ROCK, weight=0.8)
        pen.dashes([(x + 0.11, y + 0.1), (x, y + 0.05), (x + 0.11, y + 0.1), (x + 0.06, y - 0.01)])


def sarcophagus(pen: Pen) -> None:
    pen.box(0, 0, 0.5, 0.84, Tint.STONE, 1.2)
    pen.shape([(-0.15, -0.12), (0.15, -0.12), (0.07, 0.32), (-0.07, 0.32)], Tint.WHITE, weight=FINE)
    pen.disc(0, -0.23, 0.085, Tint.WHITE, FINE)
    pen.line([(-0.1, 0.02), (0, -0.04), (0.1, 0.02)], weight=FINE)


def shelves(pen: Pen) -> None:
    pen.box(0, -0.27, 0.88, 0.28, Tint.WOOD)
    for place, tint in enumerate((Tint.CLOTH, Tint.WHITE, Tint.MOSS, Tint.WHITE) * 2):
        deep = 0.14 + 0.03 * (place * 2 % 3)
        pen.box(place * 0.1 - 0.35, deep / 2 - 0.39, 0.1, deep, tint, 0.5)


def statue(pen: Pen) -> None:
    pen.disc(0, 0, 0.32, Tint.STONE)
    pen.solid([polar(0.11 if n % 2 else 0.27, n / 10 - 0.25) for n in range(10)])


def table(pen: Pen) -> None:
    for x, y in rectangle(0, 0, 0.4, 0.58):
        pen.disc(x, y, 0.075, Tint.WOOD, FINE)
    pen.box(0, 0, 0.82, 0.4, Tint.WOOD)
    pen.dashes([(-0.41, -0.07), (0.41, -0.07), (-0.41, 0.07), (0.41, 0.07)], 0.3)


def tapestry(pen: Pen) -> None:
    folds = [
        (n * 0.035, -0.24 + (0.05, 0.035, -0.01, -0.04, -0.01, 0.035)[n % 6])
        for n in range(-12, 13)
    ]
    pen.shape([(-0.42, -0.39), *folds, (0.42, -0.39)], Tint.CLOTH, weight=0.8)


def throne(pen: Pen) -> None:
    pen.box(0, 0, 0.76, 0.76, Tint.STONE, FINE)
    pen.box(0, 0.02, 0.34, 0.4, Tint.CLOTH, FINE)
    back = [(-0.26, 0.2), (-0.26, -0.3), (-0.1, -0.24), (0, -0.35), (0.1, -0.24), (0.26, -0.3)]
    seat = [(0.26, 0.2), (0.15, 0.2), (0.15, -0.12), (-0.15, -0.12), (-0.15, 0.2)]
    pen.shape(back + seat, Tint.GOLD, weight=0.9)


def trough(pen: Pen) -> None:
    pen.box(0, -0.18, 0.84, 0.36, Tint.WOOD)
    pen.box(0, -0.18, 0.68, 0.2, Tint.WATER, FINE)


def well(pen: Pen) -> None:
    pen.disc(0, 0, 0.37, Tint.STONE)
    for n in range(10):
        pen.line([polar(0.22, n / 10), polar(0.37, n / 10)], weight=FINE)
    pen.disc(0, 0, 0.22, Tint.DEEP)
    pen.dot(0, 0, 0.2, "#666")
