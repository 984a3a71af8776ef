"""Painting a floor: rock, floor, grid, furnishings, walls and doors, in that order."""

from itertools import groupby, pairwise

from PIL import Image, ImageDraw

from hexgen.draw.kit.canvas import Canvas
from hexgen.draw.kit.geometry import Rect
from hexgen.draw.kit.tints import INK, LEVELS, TINTS, Tint
from hexgen.draw.plan.courses import flood, ink_course, trace_course
from hexgen.draw.plan.floor import FloorPlan, Sign
from hexgen.draw.plan.hatching import floor_mask, hatch
from hexgen.draw.plan.relief import paint_relief
from hexgen.draw.plan.signs import WALL
from hexgen.draw.plan.symbols import draw_sign
from hexgen.draw.plan.walls import Walls
from hexgen.draw.plan.wear import weather
from hexgen.draw.sheet import Point

_GRID = 3  # depth of ink
_SHADOW = 0.11  # of a square


def paint_floor(canvas: Canvas, plan: FloorPlan, walls: Walls, grid: bool = True) -> None:
    hatch(canvas, walls, plan.box, [*(edge.beyond for edge in plan.mouths), *plan.arrows])
    mask = floor_mask(canvas.size, [list(map(canvas.pixel, each)) for each in walls.circuits])
    _lay_floor(canvas, plan, walls, mask, grid)
    for chamber in plan.chambers:
        weather(canvas, chamber.outline)
        paint_relief(canvas, chamber, mask)
    for sign in plan.signs:
        draw_sign(canvas, sign)
    for run in walls.runs:
        _build_wall(canvas, run)
    for name, edge in plan.doors:
        draw_sign(canvas, Sign(name, edge.middle, edge.side))


def _lay_floor(
    canvas: Canvas, plan: FloorPlan, walls: Walls, mask: Image.Image, grid: bool
) -> None:
    layer = Image.new("L", canvas.size, LEVELS[Tint.FLOOR])
    draw = ImageDraw.Draw(layer)
    if canvas.palette.style == "colour":
        shift = _SHADOW * canvas.scale
        for run in walls.runs:
            for (x0, y0), (x1, y1) in pairwise(map(canvas.pixel, run)):
                if x1 - x0 > y1 - y0:  # the floor lies to the south-east of it
                    cast = (x1 + 2 * shift, y1 + 2 * shift), (x0 + 2 * shift, y0 + 2 * shift)
                    draw.polygon([(x0, y0), (x1, y1), *cast], LEVELS[Tint.SHADOW])
    beds = [trace_course(reach, plan) for reach in plan.reaches]
    for bed in beds:
        flood(canvas, draw, bed)
    canvas.layers[TINTS].paste(layer, mask=mask)
    layer.paste(0, (0, 0, *canvas.size))
    if grid:
        box, thick = plan.box, max(1, canvas.scale // 45)
        for x in range(box.west, box.east + 2):
            left = round(canvas.pixel((x - 0.5, 0))[0]) - thick // 2
            layer.paste(_GRID, (left, 0, left + thick, canvas.size[1]))
        for y in range(box.north, box.south + 2):
            top = round(canvas.pixel((0, y - 0.5))[1]) - thick // 2
            layer.paste(_GRID, (0, top, canvas.size[0], top + thick))
    for bed in beds:
        ink_course(canvas._replace(layers=[canvas.layers[TINTS], layer]), bed)
    canvas.layers[INK].paste(layer, mask=mask)


def _build_wall(canvas: Canvas, run: list[Point]) -> None:
    """Masonry that lies along the grid needs no smoothing, which saves most of the work."""
    half, ink = max(1, round(WALL * canvas.scale / 2)) / canvas.scale, canvas.palette.ink
    for square, stretch in groupby(pairwise(run), _is_square):
        steps = list(stretch)
        for step in steps if square else ():
            canvas.block(ink, Rect.around(step, half))
        if not square:
            canvas.line([steps[0][0], *(end for _, end in steps)], 2 * half, ink)


def _is_square(step: tuple[Point, Point]) -> bool:
    (x0, y0), (x1, y1) = step
    return (x0 == x1 or y0 == y1) and abs(x1 - x0 + y1 - y0) > 0.5
