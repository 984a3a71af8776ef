"""Ledges, chasms and sunken floors. Strokes run downhill from each brink.

Points are complex numbers, counted as squares are.
"""

from itertools import pairwise
from math import ceil, floor

from PIL import ImageChops, ImageDraw
from PIL.Image import Image

from hexgen.draw.kit.canvas import Canvas
from hexgen.draw.kit.geometry import Rect, as_points
from hexgen.draw.kit.tints import Tint
from hexgen.draw.plan.floor import Chamber, FloorPlan
from hexgen.draw.plan.grain import grain, swell
from hexgen.draw.plan.hatching import floor_mask
from hexgen.draw.plan.walls import trace_walls
from hexgen.world.plan import STEPS, Relief
from hexgen.world.shapes import box_of

_STROKES = 6  # to a square
_OVERRUN = 2  # squares, so that it reaches any wall however that bulges
_DEPTHS, _JOINT = "#3a3a3a", "#777777"


def paint_relief(canvas: Canvas, chamber: Chamber, floors: Image) -> None:
    """It is cut off at the room's own walls. `floors` is the mask of the whole plan's floor."""
    relief, natural = chamber.outline.relief, chamber.outline.shape == "cave"
    if not relief:
        return
    box = Rect.around([canvas.pixel(square) for square in relief.squares], 1.6 * canvas.scale)
    cut = left, top, _, _ = floor(box.left), floor(box.top), ceil(box.right), ceil(box.bottom)
    origin = canvas.origin[0] - left, canvas.origin[1] - top
    part = canvas._replace(layers=[layer.crop(cut) for layer in canvas.layers], origin=origin)
    {"ledge": _ledge, "chasm": _chasm, "sunken": _sunken}[relief.kind](part, relief, natural)
    walls = trace_walls(FloorPlan(chambers=[chamber])).circuits
    room = floor_mask(part.size, [list(map(part.pixel, circuit)) for circuit in walls])
    mask = ImageChops.logical_and(room, floors.crop(cut))
    for layer, painted in zip(canvas.layers, part.layers, strict=True):
        layer.paste(painted, (left, top), mask)


def _ledge(canvas: Canvas, relief: Relief, natural: bool) -> None:
    down = complex(*STEPS[relief.way.side])
    brink = _across(relief, complex(*relief.way.middle), 0.1 * natural)
    tint = Tint.WOOD if relief.look == "timber" else Tint.STONE
    _fill(canvas, [*brink, brink[-1] - 3 * down, brink[0] - 3 * down], tint, over_grid=False)
    for plank in range(1, 12) if relief.look == "timber" else ():
        joint = [at - down * plank / 4 for at in (brink[0], brink[-1])]
        canvas.line(as_points(joint), 0.015, _JOINT)
    _brink(canvas, brink)


def _chasm(canvas: Canvas, relief: Relief, natural: bool) -> None:
    middle, ahead = complex(*relief.way.square), complex(*STEPS[relief.way.side])
    near, far = (_across(relief, middle + ahead * half, 0.11) for half in (-0.46, 0.46))
    _fill(canvas, near + far[::-1], Tint.ROCK)
    depths = [at + 0.2 * ahead for at in near] + [at - 0.2 * ahead for at in reversed(far)]
    _fill(canvas, depths, _DEPTHS)
    _brink(canvas, near)
    _brink(canvas, far[::-1])


def _sunken(canvas: Canvas, relief: Relief, natural: bool) -> None:
    box = box_of(relief.squares)
    west, north, east, south = box.west - 0.5, box.north - 0.5, box.east + 0.5, box.south + 0.5
    corners = [complex(*at) for at in ((west, north), (east, north), (east, south), (west, south))]
    rim = [at for a, b in pairwise([*corners, corners[0]]) for at in _stretch(a, b)[:-1]]
    for _ in range(6 * natural):
        rim = [(rim[n - 2] + rim[n - 1] + rim[n]) / 3 for n in range(len(rim))]
    rim = [at + natural * _roughness(at, 0.1) for at in rim]
    _fill(canvas, rim, Tint.WATER if relief.look == "water" else Tint.SHADOW, over_grid=False)
    _brink(canvas, [*rim, rim[0]])


def _across(relief: Relief, through: complex, rough: float) -> list[complex]:
    """A line from wall to wall, which has the side of the relief's `way` on its right."""
    along = -1j * complex(*STEPS[relief.way.side])
    places = [round(((complex(*square) - through) / along).real) for square in relief.squares]
    ends = (through + along * end for end in (min(places) - _OVERRUN, max(places) + _OVERRUN))
    return [at + _roughness(at, rough) for at in _stretch(*ends)]


def _stretch(start: complex, stop: complex) -> list[complex]:
    pieces = round(abs(stop - start) * _STROKES)
    return [start + (stop - start) * n / pieces for n in range(pieces + 1)]


def _roughness(at: complex, depth: float) -> complex:
    x, y = at.real * 1.6, at.imag * 1.6
    chip = 0.3 * grain(round(5 * x), round(5 * y), 8) * (1 + 1j)
    return depth * (complex(swell(x, y, 8), swell(x, y, 9)) + chip)


def _fill(canvas: Canvas, outline: list[complex], colour: str, over_grid: bool = True) -> None:
    pixels = [canvas.pixel(point) for point in as_points(outline)]
    for layer, value in canvas.palette.values(colour)[: None if over_grid else 1]:
        ImageDraw.Draw(canvas.layers[layer]).polygon(pixels, value)


def _brink(canvas: Canvas, line: list[complex]) -> None:
    """The ground falls away on its right."""
    canvas.line(as_points(line), 0.05, "black")
    for n, (before, at, after) in enumerate(zip(line, line[1:], line[2:], strict=False)):
        down = 1j * (after - before) / abs(after - before)
        canvas.line(as_points([at, at + down * (0.13 if n % 2 else 0.23)]), 0.028, "black")
