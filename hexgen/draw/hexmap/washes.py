"""The colour of the land, and the water with its shore. Both are worked out small and enlarged."""

import hashlib
from collections.abc import Callable, Iterator
from functools import lru_cache
from math import ceil, exp
from typing import Any

from PIL import Image, ImageDraw, ImageFilter

from hexgen.draw.hexmap.geometry import HexLayout
from hexgen.draw.kit.palette import PALETTES
from hexgen.draw.sheet import Point, Style
from hexgen.world.grid import Cell
from hexgen.world.player_land import Cover

_WASH_SCALE, _SHORE_SCALE = 12, 32  # pixels to a hex
_TILE = 128
_RIPPLES = ((84, 8, 1.0), (47, 5.5, 0.7), (19, 2.6, 0.45))  # level, breadth and strength


def _grain(size: tuple[int, int], coarseness: float, name: str) -> Image.Image:
    """Smooth grey noise that is the same on every map of a size."""
    small = ceil(size[0] / coarseness) + 1, ceil(size[1] / coarseness) + 1
    noise = Image.frombytes(
        "L", small, hashlib.shake_128(name.encode()).digest(small[0] * small[1])
    )
    return noise.resize(size, Image.Resampling.BICUBIC)


def _hexes(layout: HexLayout, mode: str, fills: dict[Cell, str]) -> Image.Image:
    image = Image.new(mode, layout.size)
    draw = ImageDraw.Draw(image)
    for cell, fill in fills.items():
        draw.polygon([(x - 0.5, y - 0.5) for x, y in layout.outline(cell)], fill)
    return image


def _wash(layout: HexLayout, covers: dict[Cell, Cover], water: bool) -> Image.Image:
    """The colours of the land or of the water, each spread a little way under the other."""
    small = layout._replace(scale=_WASH_SCALE)
    colours = {cell: cover.colour for cell, cover in covers.items() if cover.water == water}
    spread = {
        beside: colour
        for cell, colour in colours.items()
        for beside in cell.around()
        if beside not in colours
    }
    return _hexes(small, "RGB", spread | colours).filter(ImageFilter.GaussianBlur(0.8))


def _blurred(image: Image.Image, radius: float) -> Image.Image:
    """A wide blur leaves no detail, so it is made at a quarter of the size."""
    small = image.reduce(4).filter(ImageFilter.GaussianBlur(radius / 4))
    box = 0, 0, image.width / 4, image.height / 4
    return small.resize(image.size, Image.Resampling.BILINEAR, box)


class Shoreline:
    """Where land meets water: the hexes' outline, rounded off and then fretted with noise."""

    def __init__(self, layout: HexLayout, covers: dict[Cell, Cover]) -> None:
        self._small = small = layout._replace(scale=_SHORE_SCALE)
        land = _hexes(small, "L", {c: "white" for c, cover in covers.items() if not cover.water})
        slope = _blurred(land, _SHORE_SCALE * 0.2)
        fret = Image.blend(_grain(land.size, 11, "bays"), _grain(land.size, 4.2, "coves"), 0.33)
        level = Image.blend(slope, fret, 0.41).point(_table(_above_water))
        # Smoothing once more drops specks too small to have an inside.
        level = level.filter(ImageFilter.GaussianBlur(1.3))
        self.land = level.point(lambda value: max(0, min(255, (value - 128) * 3 + 128)))
        self.offing = self.land.filter(ImageFilter.GaussianBlur(_SHORE_SCALE * 0.17))
        self._levels = self.offing.tobytes()
        self._land, self._size = self.land.tobytes(), land.size

    def is_land(self, point: Point) -> bool:
        return self._land[self._index(point)] > 128

    def inland(self, point: Point) -> int:
        """From 0 in open water, through 128 at the shore, to 255 well inland."""
        return self._levels[self._index(point)]

    def _index(self, point: Point) -> int:
        x, y = self._small.pixel(point)
        width, height = self._size
        if not (0 <= x < width and 0 <= y < height):
            x, y = min(max(x, 0), width - 1), min(max(y, 0), height - 1)
        return int(y) * width + int(x)


def paint_washes(
    layout: HexLayout, covers: dict[Cell, Cover], shore: Shoreline, style: Style
) -> Image.Image:
    """Tile by tile, so that the shore's costly layers are made only where there is a shore."""
    palette = PALETTES[style]
    washes = [_wash(layout, covers, water) for water in (False, True) if style == "colour"]
    image = (
        _enlarged(washes[0], layout.size)
        if washes
        else Image.new(palette.mode, layout.size, palette.paper)
    )
    edge = shore.land.filter(ImageFilter.GaussianBlur(0.75))
    for box in _tiles(image.size):
        part = _Tile(box, image.size)
        least, most = part.extremes(shore.offing)
        if least > 250:
            continue
        land = image.crop(box)
        if washes:
            image.paste(part.plain(washes[1]) or part.of(washes[1]), box)
        if most == 0:
            continue
        offing, line = part.of(shore.offing), part.of(edge, Image.Resampling.BICUBIC)
        if washes:
            image.paste(palette.shallows, box, offing.point(_table(_shallows)))
        image.paste("#5f8fa6" if washes else "#222", box, offing.point(_table(_ripples)))
        image.paste(land, box, line.point(_table(_dry)))
        image.paste("#34454b" if washes else palette.ink, box, line.point(_table(_waterline)))
    return image


def _enlarged(wash: Image.Image, size: tuple[int, int]) -> Image.Image:
    """A wash changes too gently for the eye to see that it is smoothed at half size."""
    half = wash.resize((size[0] // 2, size[1] // 2), Image.Resampling.BILINEAR)
    return half.resize(size, Image.Resampling.NEAREST)


class _Tile:
    """One tile of the picture, as found in a smaller picture of the same ground."""

    def __init__(self, box: tuple[int, int, int, int], whole: tuple[int, int]) -> None:
        self.size = box[2] - box[0], box[3] - box[1]
        self._parts = [edge / whole[n % 2] for n, edge in enumerate(box)]

    def _box(self, small: Image.Image) -> tuple[float, float, float, float]:
        (left, top, right, bottom), (width, height) = self._parts, small.size
        return left * width, top * height, right * width, bottom * height

    def of(
        self, small: Image.Image, how: Image.Resampling = Image.Resampling.BILINEAR
    ) -> Image.Image:
        return small.resize(self.size, how, self._box(small))

    def plain(self, small: Image.Image) -> Any:
        """The tile's colour, if it has just one."""
        colours = small.crop(self._box(small)).getcolors(1)
        return colours and colours[0][1]

    def extremes(self, small: Image.Image) -> tuple[int, int]:
        levels = [level for level, n in enumerate(small.crop(self._box(small)).histogram()) if n]
        return (levels[0], levels[-1]) if levels else (0, 255)


def _tiles(size: tuple[int, int]) -> Iterator[tuple[int, int, int, int]]:
    for top in range(0, size[1], _TILE):
        for left in range(0, size[0], _TILE):
            yield left, top, min(left + _TILE, size[0]), min(top + _TILE, size[1])


@lru_cache
def _table(strength: Callable[[int], float]) -> list[int]:
    return [round(255 * max(0, min(1, strength(level)))) for level in range(256)]


def _above_water(level: int) -> float:
    return (level - 123) / 6


def _shallows(level: int) -> float:
    return float((level / 95) ** 0.7)


def _ripples(level: int) -> float:
    return 0.62 * sum(
        most * exp(-(((level - at) / (wide * 0.62)) ** 2)) for at, wide, most in _RIPPLES
    )


def _dry(level: int) -> float:
    return (level - 110) / 30


def _waterline(level: int) -> float:
    return (52 - abs(level - 128)) / 30
