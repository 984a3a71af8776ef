"""The grid, and each hex's number. They go over the terrain, so that nothing hides them."""

from functools import lru_cache
from math import ceil

from PIL import Image, ImageChops, ImageColor

from hexgen.draw.fonts import font
from hexgen.draw.hexmap.geometry import CORNERS, HexLayout
from hexgen.draw.hexmap.patterns import CROWDED
from hexgen.draw.kit.canvas import Canvas, Stamp, faded, line_mask
from hexgen.draw.kit.geometry import Rect, moved
from hexgen.draw.kit.lettering import glyph, halo
from hexgen.draw.kit.palette import Coat, MapPalette
from hexgen.world.grid import Cell
from hexgen.world.player_land import Cover

_SIZE, _LARGEST = 0.155, 0.27  # in hexes. Numbers that would have to be larger are left out.
_DIGIT = 0.52  # ems


def number_size(layout: HexLayout) -> float:
    return max(_SIZE, layout.least) if layout.least <= _LARGEST else 0


def number_rise(layout: HexLayout) -> float:
    """How far a number's middle is above that of its hex."""
    return 0.46 - 0.43 * (number_size(layout) or _SIZE)


def number_box(layout: HexLayout, cell: Cell) -> Rect:
    size, digits = number_size(layout), len(layout.grid.id_of(cell))
    middle = moved(cell.centre(), (0, -number_rise(layout)))
    return Rect.about(middle, (_DIGIT * digits + 0.1) * size, 0.84 * size)


def rule_hexes(canvas: Canvas, layout: HexLayout, covers: dict[Cell, Cover]) -> None:
    crowded = {cell for cell, cover in covers.items() if cover.symbol in CROWDED}
    ruled = dict.fromkeys(layout.numbered())
    for cell in ruled:
        centre = cell.centre()
        for side, beside in enumerate(cell.around()):
            if side < 3 or beside not in ruled:
                bold = cell in crowded or beside in crowded
                canvas.put(_side(side, canvas.scale, canvas.palette, bold), centre)


def clear_for_numbers(canvas: Canvas, layout: HexLayout, covers: dict[Cell, Cover]) -> None:
    """Among crowded symbols, a number stands in a pale clearing."""
    box = number_box(layout, Cell(1, 1))
    for cell, cover in covers.items() if number_size(layout) else ():
        if cover.symbol in CROWDED:
            canvas.put(_clearing(box, cover.colour, canvas.scale, canvas.palette), cell.centre())


def number_hexes(canvas: Canvas, layout: HexLayout) -> None:
    size, rise = number_size(layout), number_rise(layout)
    for cell in layout.numbered() if size else ():
        digits, (x, y) = layout.grid.id_of(cell), cell.centre()
        half = len(digits) // 2
        for part, left in ((digits[:half], x - _DIGIT * size * half), (digits[half:], x)):
            canvas.put(_digits(part, round(size * canvas.scale), canvas.palette), (left, y - rise))


@lru_cache(maxsize=64)
def _clearing(box: Rect, ground: str, scale: int, palette: MapPalette) -> Stamp:
    y, radius = (box.top + box.bottom) / 2 * scale, (box.bottom - box.top) * 0.64 * scale
    ends = [(box.left * scale + radius * 0.6, y), (box.right * scale - radius * 0.6, y)]
    mask, corner = line_mask(ends, [radius, radius])
    paled = "#" + bytes((level + 2 * 250) // 3 for level in ImageColor.getrgb(ground)).hex()
    colour = paled if palette.style == "colour" else palette.paper
    return Stamp(palette.coats(colour, faded(mask, 0.94)), *corner)


@lru_cache(maxsize=1024)
def _digits(digits: str, size: int, palette: MapPalette) -> Stamp:
    """A column or row, with its halo. `size` is in pixels."""
    mask = Image.new("L", (size + ceil(_DIGIT * size * len(digits)), 2 * size))
    for place, digit in enumerate(digits):
        figure, left, top = glyph(digit, font(size, 600))
        x = size // 2 + round((place + 0.5) * _DIGIT * size) + left
        mask.paste(255, (x, round(1.33 * size) + top), figure)
    glow = faded(halo(mask, size * 0.11), 0.45 if palette.style == "colour" else 1)
    box = glow.getbbox() or (0, 0, 1, 1)
    picture = Image.new(palette.mode, mask.size, palette.paper)
    picture.paste(palette.ink, mask=mask)
    coat = Coat(0, picture.crop(box), ImageChops.screen(glow, mask).crop(box))
    return Stamp([coat], box[0] - size // 2, box[1] - size)


@lru_cache(maxsize=64)
def _side(side: int, scale: int, palette: MapPalette, bold: bool) -> Stamp:
    """One side of a hex. Over crowded symbols it is darker, and has a pale edge."""
    ends = [(x * scale, y * scale) for x, y in (CORNERS[side], CORNERS[(side + 1) % 6])]
    radius = max(0.62, scale * 0.006)
    line, (left, top) = line_mask(ends, [radius] * 2)
    coats = palette.coats(palette.ink, faded(line, 0.66 if bold else 0.35))
    if bold:
        edge, (x, y) = line_mask(ends, [radius * 3] * 2)
        edge = edge.crop((left - x, top - y, left - x + line.width, top - y + line.height))
        strength = 0.88 if palette.style == "ink" else 0.44
        coats = palette.coats(palette.paper, faded(edge, strength)) + coats
    return Stamp(coats, left, top)
