"""The numbered discs that point at keyed buildings."""

from math import dist
from typing import NamedTuple

from hexgen.chance.stream import Stream
from hexgen.draw.kit.canvas import Canvas
from hexgen.draw.kit.geometry import Rect, between, heading, middle, moved, ring
from hexgen.draw.kit.lettering import Typeface, write
from hexgen.draw.kit.pen import Pen
from hexgen.draw.kit.space import LabelSpace
from hexgen.draw.sheet import Point
from hexgen.draw.town.roofs import Roof
from hexgen.draw.town.stance import in_units
from hexgen.draw.town.styles import NAVY

DISC = 0.94  # its radius, as a share of the smallest lettering


class NumberDisc(NamedTuple):
    """It points `to` its building."""

    at: Point
    to: Point


def place_number(roof: Roof, radius: float, space: LabelSpace, busy: LabelSpace) -> NumberDisc:
    """Beside a roof. It takes its room in `space`, and covers as little of `busy` as it can."""
    rim = in_units(roof.stance.box(0, 0, roof.long * 0.8, roof.broad * 0.8))
    centre = middle(rim)
    rim += [between(a, b) for a, b in zip(rim, [*rim[1:], rim[0]], strict=True)]
    side = radius * 2.2
    choices = [
        NumberDisc(moved(to, heading(centre, to), radius * out), to)
        for out in (1.55, 2.6, 3.8, 5.2, 7)
        for to in rim
    ]

    def cost(disc: NumberDisc) -> float:
        box = Rect.about(disc.at, side, side)
        pointer = Rect.about(between(disc.at, disc.to, 0.7), radius * 0.6, radius * 0.6)
        crossed = busy.covered(box) / side**2 + 9 * (not space.fits([pointer]))
        return 1000 * (not space.fits([box])) + crossed + dist(*disc) / radius

    best = min(choices[:8], key=cost)
    if cost(best) > 3:
        best = min(choices, key=cost)
    space.take([Rect.about(best.at, side, side), Rect.about(best.to, radius / 2, radius / 2)])
    return best


def paint_number(
    canvas: Canvas, number: int | str, disc: NumberDisc, private: bool, least: int
) -> None:
    """A private building's is red, or in ink, hollow."""
    palette, radius, (x, y) = canvas.palette, DISC * least / canvas.scale, disc.at
    pen = Pen(palette, Rect.around(disc, radius * 1.4), canvas.scale, 1, Stream())
    east, south = heading(disc.at, disc.to)
    hollow = private and pen.inked
    for more in (radius * 0.13, 0):
        wide = radius * 0.62 + more
        point = [
            moved(disc.at, (-south, east), wide),
            moved(disc.to, (east, south), more * 2),
            moved(disc.at, (south, -east), wide),
        ]
        for shape in (point, ring(x, y, radius + more, 28)):
            if more:
                pen.fill(shape, "#fffaf0")
            else:
                pen.solid(shape, palette.secret if private else NAVY)
    if hollow:
        pen.fill(ring(x, y, radius * 0.86, 28), "white")
    canvas.put(pen.stamp(), (0, 0))
    kind = Typeface(round(least * 1.13) / canvas.scale, 700, colour="ink" if hollow else "paper")
    write(canvas, str(number), kind, disc.at)
