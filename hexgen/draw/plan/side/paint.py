"""Painting a side view: earth, hatching, sky, hollows, fittings and numbers, in that order."""

from itertools import groupby, pairwise

from PIL import Image, ImageDraw

from hexgen.draw.kit.canvas import Canvas
from hexgen.draw.kit.geometry import Rect, moved
from hexgen.draw.kit.lettering import Typeface, write
from hexgen.draw.kit.tints import Tint
from hexgen.draw.plan.grain import grain, swell
from hexgen.draw.plan.hatching import hatch
from hexgen.draw.plan.side import fittings, hollows
from hexgen.draw.plan.side.fittings import LINE, fill
from hexgen.draw.plan.side.layout import SideView, SideWay
from hexgen.draw.plan.walls import Walls
from hexgen.draw.sheet import Point
from hexgen.world.shapes import Box
from hexgen.world.text import capitalised

_WALL = 0.13
_NUMBER = Typeface(0.85, 800)
_FAINT = "#b0b0b0"


def paint_side(canvas: Canvas, view: SideView, frame: Rect, words: float) -> None:
    """`words` is the size of the smallest lettering. Strokes may stray outside the frame."""
    entrances = [way for way in view.ways if way.opening]
    ground = hollows.ground_line(frame.left, frame.right, entrances)
    outlines = [hollows.hall_outline(hall, view.depths[hall.floor]) for hall in view.halls]
    outlines += [
        hollows.passage_outline(west, east, view.depths[floor])
        for floor, row in groupby(view.halls, lambda hall: hall.floor)
        for west, east in pairwise(row)
    ]
    outlines += map(hollows.way_outline, view.ways)
    _earth(canvas, view, frame)
    walls = Walls(outlines, [ground, *([*outline, *outline[:2]] for outline in outlines)])
    hatch(canvas, walls, Box(*(round(side) for side in frame)), [])
    _sky(canvas, ground, frame, entrances)
    # Each wall is drawn twice as thick, and every hollow then covers what lies inside it.
    for outline in outlines:
        canvas.line([*outline, outline[0]], 2 * _WALL, "black")
    for outline in outlines:
        canvas.paint(Tint.FLOOR, *_smooth_mask(canvas, outline))
    for hall in view.halls:
        fittings.furnish(canvas, hall, view.depths[hall.floor])
    for way in view.ways:
        _way(canvas, view, way, words)
    number = _NUMBER.sized(max(_NUMBER.size, words))
    for hall in view.halls:
        if hall.number_at is not None:
            write(canvas, str(hall.number), number, (hall.number_at, view.depths[hall.floor] - 0.7))


def paint_sample(canvas: Canvas, look: str) -> None:
    """A short length of a way, about (0, 0), for the legend."""
    run = 0.45 * (look in ("stairs", "slope", "tunnel"))
    way = SideWay(look, (0, 0), (-run, -0.9), (run, 0.9))
    fill(canvas, hollows.way_outline(way), Tint.FLOOR)
    for wall in hollows.way_walls(way):
        canvas.line(wall, _WALL, "black")
    fittings.fit_out(canvas, way._replace(top=(-run, -0.6)))


def _earth(canvas: Canvas, view: SideView, frame: Rect) -> None:
    """Faint strata part the floors, but keep out of the margin."""
    canvas.block(Tint.SHADOW, frame)
    for upper, lower in pairwise(view.depths.values()):
        y, steps = (upper + lower) / 2 - 0.9, round(2 * frame.right) + 2
        xs = [n / 2 - 1 for n in range(steps + 1)]
        canvas.line([(x, y + 0.25 * swell(x / 4, y, 16)) for x in xs], 0.04, _FAINT)


def _sky(canvas: Canvas, ground: list[Point], frame: Rect, entrances: list[SideWay]) -> None:
    fill(canvas, [*ground, (frame.right, frame.top), (frame.left, frame.top)], Tint.PAPER)
    fill(canvas, [*ground, *((x, y - 0.2) for x, y in reversed(ground))], Tint.MOSS)
    canvas.line(ground, _WALL, "black")
    for n, foot in enumerate(ground[2:-2]):
        if grain(n, 0, 17) > 0.6 and all(abs(foot[0] - way.top[0]) > 1.5 for way in entrances):
            for lean, high in ((-0.17, 0.34), (0, 0.48), (0.15, 0.38)):
                blade = [moved(foot, (lean / 2, -0.1)), moved(foot, (lean, -high))]
                canvas.line(blade, 0.035, "black")


def _way(canvas: Canvas, view: SideView, way: SideWay, words: float) -> None:
    east, west = hollows.way_walls(way)
    (x0, y0), (x1, y1) = way.top, way.foot
    if x0 != x1:
        # Its last steps stand within the lower room.
        hall = min(
            (hall for hall in view.halls if hall.number == way.rooms[1]),
            key=lambda hall: abs(hall.west + hall.east - 2 * x1),
        )
        floor = [(x, y) for x, y in _fine(west if x1 > x0 else east) if y >= y1 - hall.high - 0.1]
        fittings.shape(canvas, [*floor, (floor[0][0], y1)], Tint.STONE, 0.07)
    for depth in (depth for depth in view.depths.values() if y0 < depth < y1):
        # It passes this floor by, and is walled off from it.
        for wall in (east, west):
            passing = [(x, y) for x, y in _fine(wall) if depth - 2.4 < y < depth + 0.3]
            canvas.line(passing, _WALL, "black")
    if way.opening:
        gap = 0.45 if x0 == x1 else 0.6
        canvas.block(Tint.PAPER, (x0 - gap, -0.22, x0 + gap, 0))
        canvas.block(Tint.FLOOR, (x0 - gap, 0, x0 + gap, 0.05))
        fittings.mouth(canvas, way)
        fittings.arrow(canvas, (x0, -1.65), 0.8, Tint.CLOTH)
        kind = Typeface(words, italic=True)
        write(canvas, capitalised(way.opening), kind, (x0, -2.55 - 0.6 * words))
    fittings.fit_out(canvas, way)


def _smooth_mask(canvas: Canvas, outline: list[Point]) -> tuple[Image.Image, tuple[int, int]]:
    pixels = list(map(canvas.pixel, outline))
    left, top, right, bottom = map(int, Rect.around(pixels, 2))
    mask = Image.new("L", (3 * (right - left), 3 * (bottom - top)))
    ImageDraw.Draw(mask).polygon([(3 * (x - left), 3 * (y - top)) for x, y in pixels], 255)
    return mask.reduce(3), (left, top)


def _fine(line: list[Point]) -> list[Point]:
    return hollows.divided(line, 2 * LINE)
