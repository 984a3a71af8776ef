"""The page round a map: title, frame, legend, compass, scale and imprint."""

import textwrap
from collections.abc import Callable
from dataclasses import dataclass
from math import ceil
from typing import NamedTuple

from hexgen.draw.fonts import tidy
from hexgen.draw.kit.canvas import Canvas
from hexgen.draw.kit.geometry import polar, ring
from hexgen.draw.kit.lettering import Typeface, write
from hexgen.draw.kit.pen import Pen, stamp_of
from hexgen.world.text import capitalised

# In the page's own unit, which is about a hex on a hex map of ordinary size.
WORDS = Typeface(0.2, 400)  # none on the page are smaller
_TITLE, _SUBTITLE = Typeface(0.64), Typeface(0.28, 400, italic=True)
_SIDE, _RIM, _NARROWEST = 0.5, 0.22, 7.5
_KEY_WIDTH, _COMPASS, _COMPASS_HEIGHT, _IMPRINT = 2.2, 2.5, 2.0, 0.28
_KEY_LETTERS = 15  # to a line


class LegendKey(NamedTuple):
    """`sample` draws the thing about (0, 0), on a canvas in the page's unit."""

    name: str
    sample: Callable[[Canvas], None]


class ScaleBar(NamedTuple):
    """Each step of the bar is so many `pixels`, and stands for `length`."""

    pixels: float
    length: int
    caption: str


@dataclass(frozen=True)
class MapPage:
    """Laying it out measures no text, so it is cheap. `inner` is the map's size and `unit` the
    page's own, in pixels. A page with no title has the narrowest of margins, to go in a book."""

    inner: tuple[int, int]
    unit: int
    keys: list[LegendKey]
    key_height: float
    bar: ScaleBar
    title: str = ""
    subtitle: str = ""
    imprint: str = ""

    @property
    def size(self) -> tuple[int, int]:
        legend = max(_COMPASS_HEIGHT, self._rows * self.key_height)
        foot = legend + len(self._imprint) * _IMPRINT + (0.36 if self.title else 0.1)
        return self._width, round((self._legend_top + foot) * self.unit)

    @property
    def origin(self) -> tuple[int, int]:
        """The pixel at the corner of the map."""
        head = 1.3 + 0.4 * bool(self.subtitle) if self.title else _RIM
        return (self._width - self.inner[0]) // 2, round(head * self.unit)

    @property
    def _side(self) -> float:
        return _SIDE if self.title else _RIM

    @property
    def _width(self) -> int:
        return round(max(self.inner[0] + 2 * self._side * self.unit, _NARROWEST * self.unit))

    @property
    def _legend_top(self) -> float:
        return (self.origin[1] + self.inner[1]) / self.unit + 0.32

    @property
    def _legend_width(self) -> float:
        return self._width / self.unit - 2 * self._side - _COMPASS

    @property
    def _rows(self) -> int:
        return max(3, ceil(len(self.keys) / max(1, int(self._legend_width / _KEY_WIDTH))))

    @property
    def _imprint(self) -> list[str]:
        return textwrap.wrap(self.imprint, int(self._width / self.unit * 8), break_on_hyphens=False)

    def paint(self, picture: Canvas) -> None:
        self._frame(picture.view(self.origin, 1))
        page = picture.view((0, 0), self.unit)
        wide, high = (side / self.unit for side in self.size)
        lines = [(capitalised(tidy(self.title)), _TITLE, 0.67), (self.subtitle, _SUBTITLE, 1.25)]
        for place, line in enumerate(reversed(self._imprint)):
            # Someone will type it in, so the gaps between its words must be plain.
            lines.append((line.replace(" ", "  "), WORDS, high - 0.28 - place * _IMPRINT))
        for words, kind, y in lines:
            if words:
                share = min(1, (wide - 2 * _SIDE) / (kind.width(words, self.unit) or 1))
                size = int(kind.size * share * self.unit + (share == 1) / 2) / self.unit
                write(page, words, kind.sized(size), (wide / 2, y))
        self._legend(page)
        corner = page.pixel((wide - self._side - _COMPASS / 2 + 0.1, self._legend_top))
        self._compass(page.view(corner, self.unit))

    def _frame(self, pixels: Canvas) -> None:
        thin, (wide, high) = max(1, round(self.unit * 0.015)), self.inner
        for gap, line in ((thin, thin), (7 * thin, 2 * thin), (10 * thin, max(1, thin // 2))):
            right, bottom = wide + gap, high + gap
            for x, y in ((-gap, -gap), (right - line, bottom - line)):
                pixels.block(pixels.palette.ink, (x, -gap, x + line, bottom))
                pixels.block(pixels.palette.ink, (-gap, y, right, y + line))

    def _legend(self, page: Canvas) -> None:
        pitch = self._legend_width / max(1, int(self._legend_width / _KEY_WIDTH))
        sample = self.key_height * 1.2  # its width
        letters = int(_KEY_LETTERS + (pitch - _KEY_WIDTH + 0.8 - sample) * 9)
        for place, key in enumerate(self.keys):
            column, row = divmod(place, self._rows)
            x, y = self._side + column * pitch, self._legend_top + (row + 0.5) * self.key_height
            key.sample(page.view(page.pixel((x + sample / 2 - 0.03, y)), self.unit))
            lines = textwrap.wrap(tidy(key.name), letters, max_lines=2, placeholder="…")
            for number, line in enumerate(lines):
                down = (number - (len(lines) - 1) / 2) * WORDS.size
                write(page, line, WORDS, (x + sample + 0.03, y + down), align=1)

    def _compass(self, canvas: Canvas) -> None:
        """With the scale under it."""
        palette, step = canvas.palette, self.bar.pixels / self.unit
        write(canvas, "N", Typeface(0.22), (0, 0.13))
        canvas.put(stamp_of(_rose, 0.85, self.unit, palette), (0, 0.71))
        steps, rim = max(1, min(5, int(2.1 / step))), max(1, self.unit // 100) / self.unit
        left = -steps * step / 2
        canvas.block(palette.ink, (left, 1.52, -left, 1.6))
        for x in (left + place * step for place in range(1, steps, 2)):
            canvas.block(palette.paper, (x, 1.52 + rim, x + step - rim, 1.6 - rim))
        for place in range(0, steps + 1, 1 if step > 0.5 else steps):
            write(canvas, str(place * self.bar.length), WORDS, (left + place * step, 1.39))
        write(canvas, self.bar.caption, WORDS, (0, 1.79))


def _rose(pen: Pen) -> None:
    for reach in (0.33, 0.37):
        pen.shape(ring(0, 0, reach, 48), weight=0.7)
    for point in (1, 3, 5, 7, 0, 2, 4, 6):
        turn, reach, waist = point / 8 - 0.25, *((0.33, 0.09) if point % 2 else (0.54, 0.12))
        light, dark = ([(0, 0), polar(waist, turn + n / 8), polar(reach, turn)] for n in (-1, 1))
        pen.solid(dark, "" if point else pen.palette.secret)
        pen.shape(dark, weight=0.5)
        pen.shape(light, pen.palette.paper, weight=0.7)
