"""The old-school signs for doors, stairs and the referee's marks.

A door's sign is centred on its wall, and faces the way from the near room to the far one.
"""

from hexgen.chance.stream import Stream
from hexgen.draw.kit.geometry import Rect, curve, polar, rectangle, ring
from hexgen.draw.kit.palette import MapPalette
from hexgen.draw.kit.pen import FINE, Pen
from hexgen.draw.kit.tints import Tint
from hexgen.draw.sheet import Point

WALL = 0.14  # of a square
TRAP_LETTER = 0.42
_LINE = 0.04
_OVERHANG = 0.15  # for what reaches into the walls


def sign_pen(
    palette: MapPalette, scale: int, stream: Stream, size: tuple[int, int] = (1, 1), zoom: float = 1
) -> Pen:
    """Lengths are in squares from the sign's middle. It faces south, with its back to any wall."""
    room = Rect.about((0, 0), *((side + 2 * _OVERHANG) / zoom for side in size))
    return Pen(palette, room, scale * zoom, _LINE * scale, stream)


def reach(pen: Pen) -> Point:
    """Half the width and depth of the squares that a sign has."""
    return pen.room.right - _OVERHANG, pen.room.bottom - _OVERHANG


def _jambs(pen: Pen, gap: float) -> None:
    for side in (-1, 1):
        pen.solid(rectangle(side * (0.55 + gap / 2) / 2, 0, 0.55 - gap / 2, WALL))


def arch(pen: Pen) -> None:
    for side in (-1, 1):
        pen.solid(rectangle(side * 0.43, 0, 0.22, 0.22))


def door(pen: Pen) -> None:
    _jambs(pen, 0.6)
    pen.box(0, 0, 0.62, 0.3, Tint.WOOD, 1.2)


def stuck_door(pen: Pen) -> None:
    door(pen)
    pen.dashes([(-0.16, 0.14), (-0.02, -0.14), (0.02, 0.14), (0.16, -0.14)], 1.1)


def locked_door(pen: Pen) -> None:
    _jambs(pen, 0.6)
    pen.solid(rectangle(0, 0, 0.67, 0.37))
    pen.disc(0, 0, 0.095, Tint.GOLD, 0)


def barred_door(pen: Pen) -> None:
    door(pen)
    pen.line([(-0.36, 0.28), (0.36, 0.28)], weight=1.9)
    pen.dashes([(-0.2, 0.15), (-0.2, 0.35), (0.2, 0.15), (0.2, 0.35)], 1.1)


def portcullis(pen: Pen) -> None:
    _jambs(pen, 0.86)
    for x in (-0.3, -0.1, 0.1, 0.3):
        pen.dot(x, 0, 0.064)


def secret_door(pen: Pen) -> None:
    _jambs(pen, 0.4)
    pen.disc(0, 0, 0.3, Tint.WARNING, 0)
    pen.letter(0, 0, "S", 0.68)


def ledge(pen: Pen) -> None:
    """The teeth point down the drop."""
    pen.line([(-0.5, 0), (0.5, 0)], weight=1.2)
    for x in (-0.3, -0.1, 0.1, 0.3):
        pen.solid([(x - 0.08, 0), (x + 0.08, 0), (x, 0.3)])


def stairs(pen: Pen) -> None:
    """The treads narrow as they go down."""
    length = reach(pen)[1] - 0.12
    treads = round(length * 8) + 2
    for tread in range(treads):
        part = tread / (treads - 1)
        y, half = length * (2 * part - 1), 0.41 - 0.29 * part
        pen.line([(-half, y), (half, y)], weight=1.2)


def slope(pen: Pen) -> None:
    for n in range(round(reach(pen)[1] * 4)):
        y = 0.2 - reach(pen)[1] + n * 0.36
        pen.line([(-0.17, y), (0, y + 0.18), (0.17, y)])


def spiral_stairs(pen: Pen) -> None:
    pen.disc(0, 0, 0.41, Tint.STONE, 1.2)
    for n in range(10):
        pen.line([(0, 0), polar(0.41, n / 12)], weight=0.8)
    pen.dot(0, 0, 0.08)


def ladder(pen: Pen) -> None:
    pen.disc(0, 0, 0.39, Tint.STONE)
    pen.dashes([(-0.13, -0.3), (-0.13, 0.3), (0.13, -0.3), (0.13, 0.3)], 1.1)
    for y in (-0.2, -0.07, 0.07, 0.2):
        pen.line([(-0.13, y), (0.13, y)], weight=0.8)


def chute(pen: Pen) -> None:
    pen.dot(0, 0, 0.36)
    arrow = [(0.07, -0.22), (0.07, 0), (0.19, 0)]
    pen.shape([*arrow, (0, 0.25), *((-x, y) for x, y in reversed(arrow))], Tint.WHITE, weight=0)


def hole_in_the_roof(pen: Pen) -> None:
    pen.dashes(ring(0, 0, 0.35, 20), 1)
    pen.letter(0, 0, "C", 0.56)


def stream(pen: Pen) -> None:
    """For the legend, as is `track`."""
    pen.box(0, 0, 0.9, 0.5, Tint.WATER, 0)
    pen.dashes([(x, y) for y in (-0.25, 0.25) for x in (-0.45, 0.45)], 0.9)
    pen.line([(n * 0.07, (0, 0.035, 0, -0.035)[n % 4]) for n in range(-4, 5)], weight=FINE)


def track(pen: Pen) -> None:
    pen.dashes([(x, y) for y in (-0.14, 0.14) for x in (-0.45, 0.45)], 0.9)
    pen.dashes([(x, y) for x in (-0.33, 0, 0.33) for y in (-0.24, 0.24)])


def steps(pen: Pen) -> None:
    """Within a room. They cut through the brink at either end of their square."""
    pen.box(0, 0, 0.66, 1.08, Tint.WHITE, 0)
    pen.dashes([(x, y) for x in (-0.33, 0.33) for y in (-0.54, 0.54)], 1)
    for tread in range(6):
        half = 0.33 - 0.04 * tread
        pen.line([(-half, tread * 0.19 - 0.48), (half, tread * 0.19 - 0.48)], weight=0.9)


def bridge(pen: Pen) -> None:
    pen.box(0, 0, 0.5, 1.24, Tint.STONE, 0)
    for side in (-1, 1):
        parapet = [(0.33, -0.6), (0.25, -0.48), (0.25, 0.48), (0.33, 0.6)]
        pen.line([(x * side, y) for x, y in parapet], weight=1.4)


def plank_bridge(pen: Pen) -> None:
    for plank in range(-3, 4):
        pen.box(0.015 * (-1) ** plank, plank * 0.165, 0.5, 0.165, Tint.WOOD, FINE)
    for corner in rectangle(0, 0, 0.58, 1.14):
        pen.dot(*corner, 0.055)


def _falling(pen: Pen, y: float, down: int) -> None:
    pen.line([(-0.45, y), (0.45, y)], weight=1.2)
    pen.dashes([(n * 0.18, y + fall * down) for n in range(-2, 3) for fall in (0, 0.2)])


def high_ledge(pen: Pen) -> None:
    """For the legend, as are `chasm` and `sunken_floor`."""
    pen.box(0, -0.15, 0.9, 0.4, Tint.STONE, 0)
    _falling(pen, 0.05, 1)


def chasm(pen: Pen) -> None:
    pen.box(0, 0, 0.9, 0.7, Tint.ROCK, 0)
    pen.solid(rectangle(0, 0, 0.9, 0.34))
    _falling(pen, -0.35, 1)
    _falling(pen, 0.35, -1)


def sunken_floor(pen: Pen) -> None:
    pen.box(0, 0, 0.9, 0.7, Tint.SHADOW, 1.2)
    _falling(pen, -0.35, 1)
    _falling(pen, 0.35, -1)


def hidden_pit(pen: Pen) -> None:
    corners = rectangle(0, 0, *(2 * half - 0.26 for half in reach(pen)))
    pen.shape(corners, Tint.WARNING)
    pen.dashes([corners[0], corners[2], corners[1], corners[3]], 0.9)


def entrance(pen: Pen) -> None:
    half = [(0.1, -0.36), (0.1, -0.02), (0.3, -0.08)]
    pen.shape([*half, (0, 0.38), *((-x, y) for x, y in reversed(half))], Tint.CLOTH)


def gate(pen: Pen) -> None:
    _jambs(pen, 0.76)
    pen.box(0, 0, 0.76, 0.22, Tint.WHITE)
    pen.dashes([(x, y) for x in (-0.23, -0.08, 0.08, 0.23) for y in (-0.2, 0.2)], 1.2)


def shaft_up(pen: Pen) -> None:
    """Daylight falls down it."""
    pen.disc(0, 0, 0.38, Tint.WHITE, 1.4)
    pen.disc(0, 0, 0.13, Tint.GOLD, FINE)
    pen.dashes([polar(radius, n / 8) for n in range(8) for radius in (0.2, 0.3)], 0.8)


def hatch(pen: Pen) -> None:
    pen.box(0, 0, 0.68, 0.68, Tint.WOOD, 1.4)
    pen.dashes([(x, y) for x in (-0.11, 0.11) for y in (-0.34, 0.34)])
    pen.dashes([(x, y) for x in (-0.22, 0.22) for y in (-0.34, -0.08)], 1.8)
    pen.disc(0, 0.16, 0.08, Tint.GOLD)


def crawlway(pen: Pen) -> None:
    """Rock closes in from both sides."""
    half = reach(pen)[1]
    for side in (-1, 1):
        bank = [(0.48, -half), (0.2, -half * 0.6), (0.15, 0), (0.2, half * 0.6), (0.48, half)]
        pen.shape([(x * side, y) for x, y in curve(bank, 3)], Tint.ROCK, weight=1.6)


def trap(pen: Pen) -> None:
    pen.disc(0, 0.03, 0.44, Tint.WARNING, 0)
    pen.shape([(0, -0.38), (0.37, 0.27), (-0.37, 0.27)], weight=1.2)
    pen.letter(0, 0.08, "T", TRAP_LETTER)


def key(pen: Pen) -> None:
    pen.line([(-0.08, 0), (0.28, 0), (0.28, 0.12)], weight=1.5)
    pen.line([(0.16, 0), (0.16, 0.1)], weight=1.4)
    pen.disc(-0.17, 0, 0.115, Tint.GOLD, 1.4)
