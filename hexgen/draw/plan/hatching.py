"""The rock about the walls: tufts of parallel strokes, each cut off where the next begins."""

from functools import cache, lru_cache
from math import ceil, floor

from PIL import Image, ImageDraw, ImageFilter

from hexgen.draw.kit.canvas import Canvas
from hexgen.draw.kit.geometry import polar
from hexgen.draw.kit.tints import BLACK, LEVELS, Tint
from hexgen.draw.plan.grain import grain
from hexgen.draw.plan.walls import Walls
from hexgen.draw.sheet import Point
from hexgen.world.shapes import Box

_PITCH = 0.4  # squares from one tuft to the next
_REPEAT = 9  # tufts, before the pattern comes round again
_DEPTH = {"colour": 0.62, "ink": 0.48}  # squares from the wall to the last tuft's middle
_SKETCH = 10  # pixels to a square, in the sketch that finds where tufts go
_STROKES = (-0.66, -0.44, -0.22, 0, 0.22, 0.44, 0.66)


def hatch(canvas: Canvas, walls: Walls, box: Box, outside: list[Point]) -> None:
    """The squares `outside` stay bare. Strokes may stray onto the floor, which is laid later."""
    west, north = box.west - 2, box.north - 2
    wide, high = (side + 3 for side in box.size)
    rock = _rock(walls, outside, (west, north), (wide, high), _DEPTH[canvas.palette.style])
    scale, pitch = canvas.scale, _PITCH * canvas.scale
    left, top = canvas.origin
    tints, ink = map(ImageDraw.Draw, canvas.layers)
    columns = range(ceil(west / _PITCH) + 1, floor((west + wide) / _PITCH) - 1)
    for row in range(ceil(north / _PITCH) + 1, floor((north + high) / _PITCH) - 1):
        nudges = [_nudge(column, row % _REPEAT) for column in range(_REPEAT)]
        for column in columns:
            across, down = nudges[column % _REPEAT]
            x, y = column + across, row + down
            line = int((y * _PITCH - north) * _SKETCH) * wide * _SKETCH
            if rock[line + int((x * _PITCH - west) * _SKETCH)]:
                x, y = left + x * pitch, top + y * pitch
                tuft, wash = _tuft(column % _REPEAT, row % _REPEAT, scale)
                corner = round(x - tuft.width / 2), round(y - tuft.height / 2)
                ink.bitmap(corner, tuft, BLACK)
                if canvas.palette.style == "colour":
                    tints.bitmap(corner, wash, LEVELS[Tint.ROCK])


def _rock(
    walls: Walls, outside: list[Point], corner: Point, size: tuple[int, int], depth: float
) -> bytes:
    """A small sketch that is lit wherever rock lies near a wall."""
    sketch = Image.new("L", (size[0] * _SKETCH, size[1] * _SKETCH))
    draw = ImageDraw.Draw(sketch)

    def small(points: list[Point]) -> list[Point]:
        return [((x - corner[0]) * _SKETCH, (y - corner[1]) * _SKETCH) for x, y in points]

    runs, reach = [small(run) for run in walls.runs], depth * _SKETCH
    for run in runs:
        draw.line(run, 1, 2 * round(reach) + 1)
        for x, y in run[1:-1]:
            draw.ellipse((x - reach, y - reach, x + reach, y + reach), 1)
    sketch.paste(0, mask=floor_mask(sketch.size, [small(each) for each in walls.circuits]))
    for run in runs:
        draw.line(run, 1, 3)
    for x, y in outside:
        draw.rectangle(small([(x - 0.5, y - 0.5), (x + 0.5, y + 0.5)]), 0)
    return sketch.tobytes()


def floor_mask(size: tuple[int, int], circuits: list[list[Point]]) -> Image.Image:
    """Circuits run clockwise round floor and the other way round rock; the larger go first."""
    mask = Image.new("1", size)
    draw = ImageDraw.Draw(mask)
    areas = [
        sum(x0 * y1 - x1 * y0 for (x0, y0), (x1, y1) in zip(c, c[1:] + c[:1], strict=True))
        for c in circuits
    ]
    for area, circuit in sorted(zip(areas, circuits, strict=True), key=lambda a: -abs(a[0])):
        draw.polygon(circuit, 255 * (area > 0))
    return mask


@cache
def _nudge(column: int, row: int) -> Point:
    column, row = column % _REPEAT, row % _REPEAT
    return 0.33 * grain(column, row, 1), 0.33 * grain(column, row, 2)


@lru_cache(maxsize=4 * _REPEAT * _REPEAT)
def _tuft(column: int, row: int, scale: int) -> tuple[Image.Image, Image.Image]:
    """Its strokes, and the wash of colour under them."""
    over = 4 if scale < 100 else 2
    side = ceil(1.8 * _PITCH * scale)
    tuft = Image.new("L", (side * over, side * over))
    draw, unit, middle = ImageDraw.Draw(tuft), _PITCH * scale * over, side * over / 2
    for stroke in _strokes(column, row):
        ends = [(middle + x * unit, middle + y * unit) for x, y in stroke]
        draw.line(ends, 235, max(2, round(0.022 * scale * over)))
    tuft = tuft.reduce(over)
    blur = ImageFilter.BoxBlur(0.2 * _PITCH * scale)
    return tuft, tuft.filter(blur).point([0] * 9 + [255] * 247, "1")


@cache
def _strokes(column: int, row: int) -> list[tuple[Point, Point]]:
    """Each stroke runs until it is nearer to a neighbouring tuft than to its own."""
    own = _nudge(column, row)
    neighbours = [
        (a + _nudge(column + a, row + b)[0] - own[0], b + _nudge(column + a, row + b)[1] - own[1])
        for a in (-1, 0, 1)
        for b in (-1, 0, 1)
        if a or b
    ]
    # Stepping the angle keeps neighbours from running the same way.
    east, south = polar(1, column * 2 / _REPEAT + row * 3 / _REPEAT + 0.07 * grain(column, row, 3))
    strokes = []
    for offset in _STROKES:
        x, y, start, stop = -south * offset, east * offset, -0.7, 0.7
        for a, b in neighbours:
            spare, rate = (a * a + b * b) / 2 - x * a - y * b, east * a + south * b
            if rate > 0:
                stop = min(stop, spare / rate)
            elif rate < 0:
                start = max(start, spare / rate)
        if stop - start > 0.3:
            strokes.append(
                ((x + east * start, y + south * start), (x + east * stop, y + south * stop))
            )
    return strokes
