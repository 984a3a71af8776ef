"""Light from the north-west: on the sides of hills, and the shadows of roofs."""

from math import ceil, floor

from PIL import Image, ImageChops, ImageDraw, ImageFilter

from hexgen.draw.kit.canvas import Canvas
from hexgen.draw.kit.geometry import Rect
from hexgen.draw.sheet import Point
from hexgen.draw.town.roofs import Roof
from hexgen.draw.town.stance import UNIT
from hexgen.world.town_plan import TownPlan

_COARSE = 6  # hills are lit on a picture so many times smaller
_STEP = 22  # greys, from one level to the next
_LEVEL = ("street", "quay", "water")
_DUSK, _SUN = "#33304a", "#fffbe0"
_DEPTH = {"colour": 84, "ink": 70}
_SLOPE = [min(56, level * 5 // 2) // 4 * 4 for level in range(256)]


def light_hills(canvas: Canvas, plan: TownPlan) -> None:
    """Heights are blurred, and each is compared with its neighbour towards the sun. Streets
    and water are level."""
    if not plan.hills or canvas.palette.style == "ink":
        return
    wide, high = canvas.size
    pad = 10
    heights = Image.new("L", (wide // _COARSE + 2 * pad, high // _COARSE + 2 * pad), 0)
    for hill in plan.hills:
        step = Image.new("L", heights.size, _STEP * hill.hollow)
        pixels = _pixels(canvas, hill.outline)
        outline = [(x / _COARSE + pad, y / _COARSE + pad) for x, y in pixels]
        ImageDraw.Draw(step).polygon(outline, _STEP * (not hill.hollow))
        heights = ImageChops.add(heights, step)
    heights = heights.filter(ImageFilter.GaussianBlur(3))
    level = [_pixels(canvas, t.outline) for t in plan.tracts if t.surface in _LEVEL]
    sunward, away = (ImageChops.offset(heights, by, by) for by in (2, -2))
    for colour, higher, lower in ((_DUSK, sunward, away), (_SUN, away, sunward)):
        slope = ImageChops.subtract(higher, lower).filter(ImageFilter.BoxBlur(1))
        slope = slope.crop((pad, pad, slope.width - pad + 1, slope.height - pad + 1))
        if box := slope.point(_SLOPE).getbbox():
            size = (box[2] - box[0]) * _COARSE, (box[3] - box[1]) * _COARSE
            mask = slope.resize(size, Image.Resampling.BILINEAR, box).point(_SLOPE)
            left, top = box[0] * _COARSE, box[1] * _COARSE
            for flat in level:
                ImageDraw.Draw(mask).polygon([(x - left, y - top) for x, y in flat], 0)
            canvas.paint(colour, mask, (left, top))


def cast_shadows(canvas: Canvas, roofs: list[Roof]) -> None:
    """They all lie on one layer, so that none is darker where two meet. None falls on a roof."""
    shadows = [_pixels(canvas, roof.shadow()) for roof in roofs]
    box = Rect.around((point for shadow in shadows for point in shadow), 3)
    left, top = floor(box.left), floor(box.top)
    mask = Image.new("L", (ceil(box.right) - left, ceil(box.bottom) - top))
    draw = ImageDraw.Draw(mask)
    for shadow in shadows:
        draw.polygon([(x - left, y - top) for x, y in shadow], _DEPTH[canvas.palette.style])
    for roof in roofs:
        draw.polygon([(x - left, y - top) for x, y in _pixels(canvas, roof.outline())], 0)
    canvas.paint(_DUSK if canvas.palette.style == "colour" else "black", mask, (left, top))


def _pixels(canvas: Canvas, points: list[Point]) -> list[Point]:
    (left, top), scale = canvas.origin, canvas.scale / UNIT
    return [(left + x * scale, top + y * scale) for x, y in points]
