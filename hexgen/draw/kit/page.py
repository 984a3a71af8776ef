"""The page round a map: title, frame, legend, compass, scale and imprint."""

import textwrap
from collections.abc import Callable
from dataclasses import dataclass, replace
from itertools import count, product
from math import ceil
from typing import NamedTuple

from hexgen.draw.fonts import tidy, typeable
from hexgen.draw.kit.canvas import Canvas
from hexgen.draw.kit.geometry import Rect, moved, polar, ring
from hexgen.draw.kit.lettering import Typeface, write
from hexgen.draw.kit.pen import Pen, stamp_of
from hexgen.draw.sheet import Point
from hexgen.world.recipe import Recipe
from hexgen.world.text import capitalised

# In the page's own unit, which is about a hex on a hex map of ordinary size.
WORDS = Typeface(0.2, 400)  # none on the page are smaller
_TITLE, _SUBTITLE = Typeface(0.64), Typeface(0.28, 400, italic=True)
_NAME, _NOTE = Typeface(0.22), Typeface(0.2, 400, italic=True, colour="faint")
_SIDE, _RIM = 0.5, 0.22
_KEY_WORDS, _COMPASS, _COMPASS_HEIGHT, _IMPRINT = 1.42, 1.95, 1.95, 0.28
_LETTERS = 10  # of a key's name, to a unit
_PLATE_LETTERING = 28  # pixels, which print at over 300 to the inch


class LegendKey(NamedTuple):
    """`sample` draws the thing about (0, 0), on a canvas in the page's unit. A key with a `note`,
    even an empty one, has its name in bold on one line, and the note under it."""

    name: str
    sample: Callable[[Canvas], None]
    note: str | None = None


class ScaleBar(NamedTuple):
    """Each step of the bar is so many `pixels`, and stands for `length`."""

    pixels: float
    length: int
    caption: str


def imprint_of(recipe: Recipe | None) -> str:
    """How to make a map again. A players' map has no recipe."""
    return f"{recipe.command()}  (hexgen {recipe.version})" if recipe else ""


def plate_scale(least: float, most: int) -> tuple[int, int]:
    """The pixels to the map's unit, and in the smallest lettering, which is `least` units high."""
    scale = min(most, round(_PLATE_LETTERING / least))
    return scale, ceil(least * scale)


@dataclass(frozen=True)
class MapPage:
    """Laying it out measures no text, so it is cheap. `inner` is the map's size and `unit` the
    page's own, in pixels. A page with no title has the narrowest of margins, to go in a book.

    It is at least `breadth` units wide, and its legend is under the map or `beside` it.
    With no `bar` it has no compass either.
    """

    inner: tuple[int, int]
    unit: int
    keys: list[LegendKey]
    key_height: float
    bar: ScaleBar | None
    title: str = ""
    subtitle: str = ""
    imprint: str = ""
    breadth: float = 10.5
    beside: bool = False
    key_words: float = _KEY_WORDS  # the least room for the words of a key

    def filling(self, breadth: float) -> "MapPage":
        """As short as it can be in a page so wide."""
        pages = [replace(self, breadth=breadth, beside=beside) for beside in (False, True)]
        least = max(2.3, self._pitch)  # a legend has at least one column
        roomy = (page for page in pages if page._legend_box.right - page._legend_box.left > least)
        return min(roomy, key=lambda page: page.size[1])

    @property
    def size(self) -> tuple[int, int]:
        rows = 1 + max((row for _, row in self._slots), default=0)
        legend = self._legend_box.top + max(
            _COMPASS_HEIGHT * bool(self.bar), rows * self.key_height
        )
        foot = len(self._imprint) * _IMPRINT + (0.36 if self.title else 0.1)
        return self._width, round(max(legend + foot, self._legend_box.bottom) * self.unit)

    @property
    def origin(self) -> tuple[int, int]:
        """The pixel at the corner of the map."""
        head = round((1.3 + 0.4 * bool(self.subtitle) if self.title else _RIM) * self.unit)
        return head if self.beside else (self._width - self.inner[0]) // 2, head

    @property
    def _compass_width(self) -> float:
        return _COMPASS if self.bar else 0

    @property
    def _side(self) -> float:
        return _SIDE if self.title else _RIM

    @property
    def _width(self) -> int:
        return int(max(self.inner[0] + 2 * self._side * self.unit, self.breadth * self.unit))

    @property
    def _legend_box(self) -> Rect:
        """A legend may run on below it."""
        east, south = (side / self.unit for side in moved(self.origin, self.inner))
        corner = (east + 0.4, _RIM) if self.beside else (self._side, south + 0.32)
        return Rect(*corner, self._width / self.unit - self._side, south + _RIM)

    @property
    def _pitch(self) -> float:
        """From one column of the legend to the next."""
        width = self._legend_box.right - self._legend_box.left - self._compass_width
        least = self.key_words + 1.2 * self.key_height
        return width / int(width / least) if self.title else least

    @property
    def _slots(self) -> list[tuple[int, int]]:
        """Each key's column and row. A long legend runs on under the compass."""
        (left, top, right, bottom), pitch = self._legend_box, self._pitch
        for rows in count(max(3 if self.bar else 1, int((bottom - top - 0.1) / self.key_height))):
            slots = [
                (column, row)
                for column, row in product(range(int((right - left + 0.03) / pitch)), range(rows))
                if (column + 1) * pitch <= right - left - self._compass_width + 0.03
                or row * self.key_height >= _COMPASS_HEIGHT
            ]
            if len(slots) >= len(self.keys):
                break
        return slots[: len(self.keys)]

    @property
    def _imprint(self) -> list[str]:
        return textwrap.wrap(
            typeable(self.imprint), int(self._width / self.unit * 8), break_on_hyphens=False
        )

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
        corner = page.pixel((self._legend_box.right - _COMPASS / 2, self._legend_box.top))
        if self.bar:
            self._compass(page.view(corner, self.unit), self.bar)

    def _frame(self, pixels: Canvas) -> None:
        thin, (wide, high) = max(1, round(self.unit * 0.015)), self.inner
        for gap, line in ((thin, thin), (7 * thin, 2 * thin), (10 * thin, max(1, thin // 2))):
            right, bottom = wide + gap, high + gap
            for x, y in ((-gap, -gap), (right - line, bottom - line)):
                pixels.block(pixels.palette.ink, (x, -gap, x + line, bottom))
                pixels.block(pixels.palette.ink, (-gap, y, right, y + line))

    def _legend(self, page: Canvas) -> None:
        pitch, sample = self._pitch, 1.2 * self.key_height
        letters = int((pitch - sample) * _LETTERS)
        for key, (column, row) in zip(self.keys, self._slots, strict=True):
            x, y = moved(self._legend_box[:2], (column * pitch, (row + 0.5) * self.key_height))
            key.sample(page.view(page.pixel((x + sample / 2 - 0.03, y)), self.unit))
            if key.note is not None:
                _noted(page, key.name, key.note, (x + sample + 0.03, y), pitch - sample - 0.12)
                continue
            lines = textwrap.wrap(tidy(key.name), letters, max_lines=2, placeholder="…")
            for number, line in enumerate(lines):
                down = (number - (len(lines) - 1) / 2) * WORDS.size
                write(page, line, WORDS, (x + sample + 0.03, y + down), align=1)

    def _compass(self, canvas: Canvas, bar: ScaleBar) -> None:
        """With the scale under it."""
        palette, step = canvas.palette, bar.pixels / self.unit
        write(canvas, "N", Typeface(0.22), (0, 0.13))
        canvas.put(stamp_of(_rose, 0.85, self.unit, palette), (0, 0.71))
        many = ceil(0.3 / step)  # of the map's units to a step, where they are very small
        step, length = step * many, bar.length * many
        steps, rim = max(1, min(5, int(1.75 / step))), max(1, self.unit // 100) / self.unit
        left = -steps * step / 2
        canvas.block(palette.ink, (left, 1.52, -left, 1.6))
        for x in (left + place * step for place in range(1, steps, 2)):
            canvas.block(palette.paper, (x, 1.52 + rim, x + step - rim, 1.6 - rim))
        for place in range(0, steps + 1, 1 if step > 0.5 else steps):
            write(canvas, str(place * length), WORDS, (left + place * step, 1.39))
        write(canvas, bar.caption, WORDS, (0, 1.79))


def _noted(page: Canvas, name: str, note: str, at: Point, room: float) -> None:
    for words, kind, down in ((name, _NAME, -0.12 * bool(note)), (note, _NOTE, 0.13)):
        shown = tidy(words)
        while len(shown) > 1 and kind.width(shown, page.scale) > room:
            shown = shown[:-2].rstrip() + "…"
        write(page, shown, kind, (at[0], at[1] + down), align=1)


def _rose(pen: Pen) -> None:
    for reach in (0.33, 0.37):
        pen.shape(ring(0, 0, reach, 48), weight=0.7)
    for point in (1, 3, 5, 7, 0, 2, 4, 6):
        turn, reach, waist = point / 8 - 0.25, *((0.33, 0.09) if point % 2 else (0.54, 0.12))
        light, dark = ([(0, 0), polar(waist, turn + n / 8), polar(reach, turn)] for n in (-1, 1))
        pen.solid(dark, "" if point else pen.palette.secret)
        pen.shape(dark, weight=0.5)
        pen.shape(light, pen.palette.paper, weight=0.7)
