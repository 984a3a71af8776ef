"""What is drawn inside a side view's rooms and ways, and what stands over its entrances."""

from PIL import ImageDraw

from hexgen.draw.kit.canvas import Canvas
from hexgen.draw.kit.geometry import between, heading, moved, polar, rectangle
from hexgen.draw.kit.tints import Tint
from hexgen.draw.plan.grain import grain
from hexgen.draw.plan.side.layout import Hall, SideWay
from hexgen.draw.sheet import Point

LINE = 0.05
_RUNG = 0.3


def fill(canvas: Canvas, outline: list[Point], colour: str) -> None:
    pixels = list(map(canvas.pixel, outline))
    for layer, value in canvas.palette.values(colour):
        ImageDraw.Draw(canvas.layers[layer]).polygon(pixels, value)


def shape(canvas: Canvas, outline: list[Point], colour: str, width: float = LINE) -> None:
    fill(canvas, outline, colour)
    canvas.line([*outline, outline[0]], width, "black")


def furnish(canvas: Canvas, hall: Hall, depth: float) -> None:
    """A numbered room is kept clear for its number and its ways."""
    x, wide = (hall.west + hall.east) / 2, hall.east - hall.west
    if hall.prize_at is not None:
        prize(canvas, (hall.prize_at, depth - 0.05))
    if hall.number_at is not None:
        return
    if "water" in hall.features:
        shape(canvas, rectangle(x, depth + 0.1, wide - 0.5, 0.4), Tint.DEEP)
    if "ledge" in hall.features:
        shape(canvas, rectangle(hall.east - 0.35, depth - 0.25, 0.7, 0.5), Tint.STONE)
    if hall.shape == "cave":
        for place in (-0.25, 0.05, 0.28):
            at, high = x + place * wide, 0.35 + 0.2 * grain(hall.number, round(place * 9))
            spike = [(at - 0.11, depth), (at, depth - high), (at + 0.11, depth)]
            if not hall.features:
                shape(canvas, spike, Tint.STONE, 0.04)
    elif "columns" in hall.features:
        for at in (x - wide / 6, x + wide / 6):
            shape(canvas, rectangle(at, depth - hall.high / 2, 0.18, hall.high), Tint.STONE, 0.04)


def prize(canvas: Canvas, foot: Point) -> None:
    chest = [(-0.45, 0), (-0.45, -0.42), (-0.3, -0.62), (0.3, -0.62), (0.45, -0.42), (0.45, 0)]
    shape(canvas, [moved(foot, corner) for corner in chest], Tint.GOLD, 0.06)
    canvas.line([moved(foot, (-0.45, -0.38)), moved(foot, (0.45, -0.38))], LINE, "black")
    canvas.line([moved(foot, (0, -0.38)), moved(foot, (0, -0.24))], 0.13, "black")


def fit_out(canvas: Canvas, way: SideWay) -> None:
    """Stairs and tunnels need nothing: their outline tells what they are."""
    (x, top), (_, foot) = way.top, way.foot
    rungs = [foot - _RUNG * n for n in range(1, int((foot - top) / _RUNG) + 1)]
    if way.look == "ladder":
        for side in (-0.2, 0.2):
            canvas.line([(x + side, top - 0.4), (x + side, foot)], 0.06, "black")
        for y in rungs:
            canvas.line([(x - 0.2, y), (x + 0.2, y)], LINE, "black")
    elif way.look == "spiral stairs":
        _spiral(canvas, x, top, foot)
    elif way.look == "chute":
        arrow(canvas, between(way.top, way.foot, 0.55), (foot - top) * 0.45, "black")
    elif way.look == "slope":
        ahead = heading(way.top, way.foot)
        for part in (0.22, 0.42) if foot - top > 2 else (0.5,):
            tip = moved(between(way.top, way.foot, part), (0.13 if ahead[0] > 0 else -0.13, 0))
            barbs = (moved(moved(tip, ahead, -0.22), (-ahead[1], ahead[0]), n) for n in (-0.2, 0.2))
            canvas.line([next(barbs), tip, next(barbs)], LINE, "black")


def _spiral(canvas: Canvas, x: float, top: float, foot: float) -> None:
    """Each turn passes behind the newel, and then shows its steps in front."""
    turns = max(1, round((foot - top) / 1.5))
    half = (foot - top) / turns / 2
    starts = [top + 2 * half * turn for turn in range(turns)]
    for y in starts:
        back = [(0.5, 0), (0.5, 0.25), (-0.5, half + 0.25), (-0.5, half)]
        shape(canvas, [moved((x, y), at) for at in back], Tint.SHADOW, 0.04)
    canvas.line([(x, top - 0.3), (x, foot)], 0.13, "black")
    for y in starts:
        treads = [((n + far) / 4 - 0.5, half * n / 4) for n in range(4) for far in (0, 1)]
        under = [(0.5, min(half + 0.25, foot - y - half)), (0.3, half), (-0.5, 0.3)]
        shape(canvas, [moved((x, y + half), at) for at in treads + under], Tint.STONE)


def arrow(canvas: Canvas, tip: Point, length: float, colour: str) -> None:
    half = [(0.07, -length), (0.07, -0.4), (0.25, -0.45)]
    outline = [*half, (0, 0), *((-x, y) for x, y in reversed(half))]
    shape(canvas, [moved(tip, point) for point in outline], colour, 0.04)


def mouth(canvas: Canvas, way: SideWay) -> None:
    """What is seen of an entrance from outside."""
    x = way.top[0]

    def arch(half: float, high: float, rough: float = 0) -> list[Point]:
        crown = [polar(half + rough * grain(n, round(x)), 0.5 + n / 16) for n in range(9)]
        return [(x - half, 0), *((x + a, half - high + b) for a, b in crown), (x + half, 0)]

    if way.opening == "hatch":
        lid = [(x + 0.45, 0), (x + 0.8, -0.85), (x + 0.95, -0.78), (x + 0.6, 0)]
        shape(canvas, lid, Tint.WOOD)
    elif way.look in ("shaft", "ladder"):
        for side in (-0.62, 0.62):
            shape(canvas, rectangle(x + side, -0.17, 0.34, 0.34), Tint.STONE)
    elif way.opening in ("arch", "door", "gate"):
        shape(canvas, arch(0.9, 1.5), Tint.STONE, 0.08)
        shape(canvas, arch(0.58, 1.18), Tint.WOOD if way.opening == "door" else Tint.FLOOR)
        for bar in (-0.3, 0, 0.3) if way.opening != "arch" else ():
            canvas.line([(x + bar, 0), (x + bar, abs(bar) / 3 - 1.18)], LINE, "black")
    elif way.look == "tunnel":
        shape(canvas, arch(1.1, 1.35, 0.12), Tint.ROCK, 0.08)
        inside = Tint.DEEP if way.opening == "water" else "#3a3a3a"
        shape(canvas, arch(0.6, 0.6 if way.opening == "crawl" else 0.9, 0.05), inside)
