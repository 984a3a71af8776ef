"""Grit and hairline cracks, too faint to be taken for anything in the key."""

from functools import lru_cache

from hexgen.chance.stream import Stream
from hexgen.draw.kit.canvas import Canvas, Stamp
from hexgen.draw.kit.geometry import polar
from hexgen.draw.kit.palette import MapPalette
from hexgen.draw.plan.grain import grain
from hexgen.draw.plan.signs import sign_pen
from hexgen.draw.plan.wild import lump
from hexgen.world.plan import SIDES, Outline, step
from hexgen.world.shapes import whole_squares

_VARIANTS = 7
_FAINT = "#919191"


def weather(canvas: Canvas, outline: Outline) -> None:
    natural, floor = outline.shape == "cave", set(outline.squares)
    crossed = outline.course.squares if outline.course else []
    for square in whole_squares(outline):
        trodden = all(step(square, side) in floor for side in SIDES)
        if grain(*square, 4) > 0.6 + 0.2 * trodden - 0.6 * natural and square not in crossed:
            variant = (square[0] + 3 * square[1]) % _VARIANTS
            cracked = not natural and grain(*square, 5) > 0
            canvas.put(_mark(cracked, variant, canvas.scale, canvas.palette), square)


@lru_cache(maxsize=64)
def _mark(cracked: bool, variant: int, scale: int, palette: MapPalette) -> Stamp:
    stream = Stream("wear", variant)
    pen, heading = sign_pen(palette, scale, stream), stream.random()
    if cracked:
        crack = [polar(-0.4, heading)]
        for bend in (0.07, -0.09, 0.05, -0.07, 0.1):
            crack.append(polar(0.1 + 0.1 * stream.random(), heading + bend, *crack[-1]))
        pen.line(crack, _FAINT, 0.4)
        pen.line([crack[2], polar(0.17, heading - 0.2, *crack[2])], _FAINT, 0.3)
    for speck in range(2 if cracked else 5):
        x, y = polar(0.15 + 0.22 * stream.random(), heading + speck * 0.13)
        if speck % 3 == 2:
            pen.shape(lump(pen, x, y, 0.055, 5), "", _FAINT, 0.5)
        else:
            pen.dot(x, y, 0.02, _FAINT)
    return pen.stamp()
