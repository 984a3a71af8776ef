"""A picture with a scale, and what is put on it: stamps, blocks of colour and smooth lines."""

from collections.abc import Sequence
from itertools import pairwise
from math import ceil, floor
from typing import NamedTuple

from PIL import Image, ImageDraw

from hexgen.draw.kit.geometry import Rect
from hexgen.draw.kit.palette import Coat, Layers, MapPalette
from hexgen.draw.sheet import Point

_RUN = 8  # steps of a line that are drawn at a time: a short run needs only a small picture


class Stamp(NamedTuple):
    """Coats of one size. `left` and `top` place them relative to the point that is stamped."""

    coats: list[Coat]
    left: int
    top: int

    def turned(self) -> "Stamp":
        """A quarter turn anticlockwise."""
        turn = Image.Transpose.ROTATE_90
        coats = [
            Coat(n, p.transpose(turn) if isinstance(p, Image.Image) else p, mask.transpose(turn))
            for n, p, mask in self.coats
        ]
        return Stamp(coats, self.top, -self.left - coats[0].mask.height)


class Canvas(NamedTuple):
    """Places and lengths are in the map's unit, of `scale` pixels, from the pixel `origin`."""

    palette: MapPalette
    layers: Layers
    origin: Point = (0, 0)
    scale: int = 1

    @property
    def size(self) -> tuple[int, int]:
        return self.layers[0].size

    def view(self, origin: Point, scale: int) -> "Canvas":
        """The same picture, measured otherwise."""
        return Canvas(self.palette, self.layers, origin, scale)

    def pixel(self, point: Point) -> Point:
        return self.origin[0] + point[0] * self.scale, self.origin[1] + point[1] * self.scale

    def put(self, stamp: Stamp, at: Point) -> None:
        _, layers, (x, y), scale = self
        coats, left, top = stamp
        left, top = round(x + at[0] * scale) + left, round(y + at[1] * scale) + top
        wide, high = coats[0].mask.size
        for layer, paint, mask in coats:
            layers[layer].paste(paint, (left, top, left + wide, top + high), mask)

    def paint(self, colour: str, mask: Image.Image, corner: tuple[int, int]) -> None:
        """`corner` is in pixels."""
        for layer, value, through in self.palette.coats(colour, mask):
            self.layers[layer].paste(value, corner, through)

    def block(self, colour: str, box: tuple[float, float, float, float]) -> None:
        """An upright rectangle, on whole pixels."""
        (left, top), (right, bottom) = self.pixel(box[:2]), self.pixel(box[2:])
        pixels = round(left), round(top), round(right), round(bottom)
        for layer, value in self.palette.values(colour):
            self.layers[layer].paste(value, pixels)

    def line(self, points: Sequence[Point], width: float | Sequence[float], colour: str) -> None:
        """Smooth, with round ends. It may have a width for each point."""
        widths = [width] * len(points) if isinstance(width, int | float) else width
        pixels = [self.pixel(point) for point in points]
        radii = [max(0.3, width * self.scale / 2) for width in widths]
        for start in range(0, len(points) - 1, _RUN):
            run = slice(start, start + _RUN + 1)
            self.paint(colour, *line_mask(pixels[run], radii[run]))

    def picture(self) -> Image.Image:
        return self.palette.picture(self.layers)


def line_mask(pixels: list[Point], radii: list[float]) -> tuple[Image.Image, tuple[int, int]]:
    """A line drawn large and reduced, and the pixel at its corner."""
    widest = max(radii)
    over, box = 3 if widest < 7 else 2, Rect.around(pixels, widest + 1)
    left, top = floor(box.left), floor(box.top)
    mask = Image.new("L", (ceil(box.right - left) * over, ceil(box.bottom - top) * over))
    draw = ImageDraw.Draw(mask)
    large = [((x - left) * over, (y - top) * over) for x, y in pixels]
    if min(radii) == widest:
        draw.line(large, 255, round(2 * widest * over))
    else:
        for step, radius in zip(pairwise(large), radii[1:], strict=True):
            draw.line(step, 255, round(2 * radius * over))
    for (x, y), radius in zip(large, radii, strict=True):
        if (half := radius * over - 0.75) > 2:
            draw.ellipse((x - half, y - half, x + half, y + half), 255)
    return mask.reduce(over), (left, top)


def faded(mask: Image.Image, strength: float) -> Image.Image:
    return Image.blend(Image.new("L", mask.size), mask, strength)
