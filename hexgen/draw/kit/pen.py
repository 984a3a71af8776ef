"""Drawing a symbol once, large, and reducing it to a smooth stamp that can be used many times."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import lru_cache
from math import ceil, floor
from typing import TypeAlias

from PIL import Image, ImageDraw

from hexgen.chance.stream import Stream
from hexgen.draw.fonts import font
from hexgen.draw.kit.canvas import Stamp
from hexgen.draw.kit.geometry import Rect, rectangle, ring
from hexgen.draw.kit.palette import Layers, MapPalette
from hexgen.draw.sheet import Point

Points: TypeAlias = Sequence[Point]
Discs: TypeAlias = Sequence[tuple[float, float, float]]  # x, y and radius

FINE = 0.6  # the weight of a fine line
_LINE = 0.0115  # of the map's unit
_STANDING = Rect(-0.72, -1.3, 0.72, 0.62)  # the room round a symbol's foot, in its widths


class Pen:
    """It draws within `room`, in a unit of `scale` pixels. A line of weight 1 is `line` pixels.

    A line with no colour is ink, and a shape with none is an outline. On a grey picture fills turn
    white, tints vanish and lines turn black.
    """

    def __init__(
        self, palette: MapPalette, room: Rect, scale: float, line: float, stream: Stream
    ) -> None:
        self.palette, self.room, self.stream = palette, room, stream
        self.inked = palette.mode == "L"
        self._over = over = self._oversampling(scale)
        self._unit, self._line = scale * over, line * over
        self._corner = left, top = floor(room.left * scale), floor(room.top * scale)
        wide, high = ceil(room.right * scale) - left, ceil(room.bottom * scale) - top
        self._take_up(self._paper((wide * over, high * over)))

    def _oversampling(self, scale: float) -> int:
        return 3 if scale < 120 else 2

    def _paper(self, size: tuple[int, int]) -> Layers:
        return self.palette.clear(size)

    def _take_up(self, layers: Layers) -> None:
        self._layers, self._draws = layers, [ImageDraw.Draw(layer) for layer in layers]

    def about(self, value: float, spread: float) -> float:
        return value + (self.stream.random() * 2 - 1) * spread

    def line(self, points: Points, colour: str = "", weight: float = 1) -> None:
        pixels, width = self._pixels(points), max(1, round(self._line * weight))
        half = width / 2 - 0.5
        for draw, value in self._dipped(self._dark(colour)):
            draw.line(pixels, value, width)
            for x, y in pixels if width > 4 else ():
                draw.ellipse((x - half, y - half, x + half, y + half), value)

    def dashes(self, points: Points, weight: float = FINE) -> None:
        """A line between each pair of points."""
        for ends in zip(points[::2], points[1::2], strict=False):
            self.line(ends, weight=weight)

    def fill(self, points: Points, colour: str, grey: str = "white") -> None:
        self._polygon(points, grey if self.inked else colour)

    def tint(self, points: Points, colour: str) -> None:
        if not self.inked:
            self._polygon(points, colour)

    def solid(self, points: Points, colour: str = "") -> None:
        """A fill that is black on a grey picture."""
        self._polygon(points, self._dark(colour))

    def shape(self, points: Points, colour: str = "", edge: str = "", weight: float = 1) -> None:
        if colour:
            self.fill(points, colour)
        if weight:
            self.line([*points, *points[:2]], edge, weight)

    def box(
        self, x: float, y: float, wide: float, deep: float, colour: str = "", weight: float = 1
    ) -> None:
        self.shape(rectangle(x, y, wide, deep), colour, weight=weight)

    def disc(self, x: float, y: float, radius: float, colour: str = "", weight: float = 1) -> None:
        self.shape(ring(x, y, radius), colour, weight=weight)

    def dot(self, x: float, y: float, radius: float, colour: str = "") -> None:
        self._discs([(x, y, radius)], self._dark(colour))

    def blob(self, discs: Discs, colour: str, edge: str = "") -> None:
        """Discs that run together, inside one outline if it has an `edge`."""
        if edge:
            self._discs(discs, self._dark(edge), self._line * 0.85)
        self._discs(discs, "white" if self.inked else colour)

    def letter(self, x: float, y: float, letter: str, size: float) -> None:
        face = font(round(size * self._unit), 800)
        left, top, right, bottom = face.getbbox(letter)
        ((x, y),) = self._pixels([(x, y)])
        for draw, value in self._dipped(self.palette.ink):
            draw.text((x - (left + right) / 2, y - (top + bottom) / 2), letter, value, face)

    def stamp(self) -> Stamp:
        over = self._over
        drawn = [box for layer in self._layers if (box := layer.getbbox())] or [(0, 0, 1, 1)]
        left, top = (min(box[side] for box in drawn) // over for side in (0, 1))
        right, bottom = (ceil(max(box[side] for box in drawn) / over) for side in (2, 3))
        cut = left * over, top * over, right * over, bottom * over
        coats = self.palette.reduced([layer.crop(cut) for layer in self._layers], over)
        return Stamp(coats, self._corner[0] + left, self._corner[1] + top)

    def _dark(self, colour: str) -> str:
        return self.palette.ink if self.inked or not colour else colour

    def _dipped(self, colour: str) -> Iterator[tuple[ImageDraw.ImageDraw, str | int]]:
        return ((self._draws[layer], value) for layer, value in self.palette.values(colour))

    def _pixels(self, points: Points) -> list[Point]:
        left, top, unit = self._corner[0] * self._over, self._corner[1] * self._over, self._unit
        return [(x * unit - left, y * unit - top) for x, y in points]

    def _polygon(self, points: Points, colour: str) -> None:
        pixels = self._pixels(points)
        for draw, value in self._dipped(colour):
            draw.polygon(pixels, value)

    def _discs(self, discs: Discs, colour: str, more: float = 0) -> None:
        centres = self._pixels([disc[:2] for disc in discs])
        for draw, value in self._dipped(colour):
            for (x, y), disc in zip(centres, discs, strict=True):
                radius = disc[2] * self._unit + more
                draw.ellipse((x - radius, y - radius, x + radius, y + radius), value)


class BroadPen(Pen):
    """It draws a whole picture, on paper, with a palette of one layer."""

    def _oversampling(self, scale: float) -> int:
        return 2

    def _paper(self, size: tuple[int, int]) -> Layers:
        return self.palette.blank(size)

    @contextmanager
    def within(self, outline: Points) -> Iterator[None]:
        """Meanwhile nothing is drawn outside the outline."""
        whole, corner, over = self._layers, self._corner, self._over
        box = Rect.around(self._pixels(outline), 1)
        left, top = (floor(side / over) for side in box[:2])
        cut = left * over, top * over, ceil(box.right), ceil(box.bottom)
        part = whole[0].crop(cut)
        self._corner = corner[0] + left, corner[1] + top
        self._take_up([part])
        yield
        mask = Image.new("1", part.size)
        ImageDraw.Draw(mask).polygon(self._pixels(outline), 255)
        whole[0].paste(part, cut[:2], mask)
        self._corner = corner
        self._take_up(whole)

    def picture(self) -> Image.Image:
        return self._layers[0].reduce(self._over)


Drawing: TypeAlias = Callable[[Pen], None]


@lru_cache(maxsize=1024)
def stamp_of(
    drawing: Drawing, width: float, scale: int, palette: MapPalette, variant: int = 0
) -> Stamp:
    """A symbol that is drawn about 1 wide and standing on (0, 0), made `width` map units wide."""
    stream = Stream(drawing.__name__, variant)
    pen = Pen(palette, _STANDING, width * scale, max(0.7, _LINE * scale), stream)
    drawing(pen)
    return pen.stamp()
