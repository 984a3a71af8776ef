"""Setting words, and painting them with a halo."""

from collections.abc import Sequence
from functools import lru_cache
from math import atan2, ceil, degrees, floor, fsum, hypot
from typing import NamedTuple

from PIL import Image, ImageDraw, ImageFilter
from PIL.ImageFont import FreeTypeFont

from hexgen.draw.fonts import font
from hexgen.draw.kit.canvas import Canvas
from hexgen.draw.kit.geometry import Rect, moved
from hexgen.draw.sheet import Point

LEADING = 1.02
_DROP = 0.3  # ems, from the middle of the words to their baseline
_VEIL = [min(215, level * 9) for level in range(256)]
_HALO = [min(235, level * 7) for level in range(256)]


class Typeface(NamedTuple):
    """`size` is in the map's unit and `spacing` in ems. `colour` is a field of the palette, and
    `halo` a colour to use in place of its paper."""

    size: float
    weight: int = 600
    italic: bool = False
    spacing: float = 0
    colour: str = "ink"
    halo: str = ""

    def sized(self, size: float) -> "Typeface":
        return self._replace(size=size)

    def face(self, scale: int) -> FreeTypeFont:
        return font(round(self.size * scale), self.weight, self.italic)

    def advances(self, words: str, scale: int) -> list[float]:
        """The width of each letter."""
        face = self.face(scale)
        return [_advance(letter, face) / scale + self.spacing * self.size for letter in words]

    def width(self, words: str, scale: int) -> float:
        if self.spacing:
            return fsum(self.advances(words, scale)) - self.spacing * self.size
        return _advance(words, self.face(scale)) / scale


class TextRun(NamedTuple):
    """Words centred on a point, and turned to a heading."""

    words: str
    at: Point
    way: Point = (1, 0)


class MapLabel(NamedTuple):
    text: str
    typeface: Typeface
    runs: list[TextRun]
    boxes: list[Rect]


def block(
    lines: Sequence[str], kind: Typeface, at: Point, scale: int, pitch: float = 0
) -> MapLabel:
    """Lines centred on a point, `pitch` apart if they are not to be set close."""
    runs, boxes = [], []
    for place, line in enumerate(lines):
        centre = moved(at, (0, place - (len(lines) - 1) / 2), pitch or kind.size * LEADING)
        width = kind.width(line, scale)
        # Spaced letters need more room at each end, or they read as part of the next name.
        boxes.append(
            Rect.about(centre, width + 0.25 * kind.size + 2 * kind.spacing, kind.size * 1.1)
        )
        if not kind.spacing:
            runs.append(TextRun(line, centre))
            continue
        x = centre[0] - (width + kind.spacing * kind.size) / 2
        for letter, advance in zip(line, kind.advances(line, scale), strict=True):
            runs.append(TextRun(letter, (x + advance / 2, centre[1])))
            x += advance
    return MapLabel(" ".join(lines), kind, runs, boxes)


def halved(words: str) -> list[str]:
    """Two lines as near equal as the spaces allow, or one. "The" is never left alone."""
    spaces = [place for place, letter in enumerate(words) if letter == " " and place > 3]
    if not spaces:
        return [words]
    cut = min(spaces, key=lambda place: abs(2 * place - len(words)))
    return [words[:cut], words[cut + 1 :]]


def write(canvas: Canvas, words: str, kind: Typeface, at: Point, align: float = 0) -> None:
    """Words with no halo. `at` is their middle, or with an `align` of 1, their left end."""
    face, (x, y) = kind.face(canvas.scale), canvas.pixel(at)
    letters, left, top = glyph(words, face)
    x += align * _advance(words, face) / 2
    corner = round(x) + left, round(y + face.size * _DROP) + top
    canvas.paint(getattr(canvas.palette, kind.colour), letters, corner)


def paint_label(canvas: Canvas, label: MapLabel, veil: str = "") -> None:
    """With a halo, and over a wider `veil` of some colour if the ground is busy."""
    kind, scale, palette = label.typeface, canvas.scale, canvas.palette
    face = kind.face(scale)
    corners = [canvas.pixel(corner) for box in label.boxes for corner in (box[:2], box[2:])]
    box = Rect.around(corners, face.size * (0.8 if veil else 0.45))
    origin = floor(box.left), floor(box.top)
    mask = Image.new("L", (ceil(box.right - box.left), ceil(box.bottom - box.top)))
    for run in label.runs:
        centre = moved(canvas.pixel(run.at), origin, -1)
        if run.way == (1, 0):
            letters, left, top = glyph(run.words, face)
            corner = round(centre[0]) + left, round(centre[1] + face.size * _DROP) + top
        else:
            letters, corner = _turned(run, kind.face(scale * 2), centre)
        mask.paste(255, corner, letters)
    if veil:
        # Spaced letters are lost among trees and peaks unless those fade away behind them.
        band = mask.filter(ImageFilter.BoxBlur((face.size * 0.4, face.size * 0.14))).point(_VEIL)
        canvas.paint(veil, band.filter(ImageFilter.BoxBlur(face.size * 0.1)), origin)
    canvas.paint(kind.halo or palette.paper, halo(mask, scale * 0.012 + face.size * 0.085), origin)
    canvas.paint(getattr(palette, kind.colour), mask, origin)


def _turned(
    run: TextRun, double: FreeTypeFont, centre: Point
) -> tuple[Image.Image, tuple[int, int]]:
    """A letter is turned at twice its size, to keep it crisp and evenly spaced."""
    letters, left, top = glyph(run.words, double)
    top += round(double.size * _DROP)
    reach = hypot(max(-left, left + letters.width), max(-top, top + letters.height))
    half = ceil(reach / 2) + 2
    tile = Image.new("L", (4 * half, 4 * half))
    tile.paste(letters, (2 * half + left, 2 * half + top))
    angle = -degrees(atan2(run.way[1], run.way[0]))
    shift = round(centre[0] % 1 * 2), round(centre[1] % 1 * 2)
    turned = tile.rotate(angle, Image.Resampling.BICUBIC, translate=shift).reduce(2)
    return turned, (floor(centre[0]) - half, floor(centre[1]) - half)


def halo(mask: Image.Image, radius: float) -> Image.Image:
    return (
        mask.filter(ImageFilter.BoxBlur(radius))
        .point(_HALO)
        .filter(ImageFilter.BoxBlur(radius / 3))
    )


@lru_cache(maxsize=2048)
def glyph(words: str, face: FreeTypeFont) -> tuple[Image.Image, int, int]:
    """A mask of the words, and its corner measured from the middle of their baseline."""
    left, top, right, bottom = map(int, face.getbbox(words, anchor="ms"))
    mask = Image.new("L", (max(1, right - left), max(1, bottom - top)))
    ImageDraw.Draw(mask).text((-left, -top), words, 255, face, anchor="ms")
    return mask, left, top


@lru_cache(maxsize=8192)
def _advance(words: str, face: FreeTypeFont) -> float:
    return face.getlength(words)
