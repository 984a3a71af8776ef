"""Painting rivers, roads and crossings."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from math import dist

from hexgen.draw.hexmap.courses import RiverLine
from hexgen.draw.kit.canvas import Canvas
from hexgen.draw.kit.geometry import between, heading, moved
from hexgen.draw.sheet import Point

_BANK = 0.024


def paint_rivers(canvas: Canvas, rivers: Sequence[RiverLine]) -> None:
    """All the banks and then all the water, so that no bank cuts across a meeting."""
    for points, widths in rivers:
        banks = [width + min(_BANK, width + 0.004) for width in widths]
        canvas.line(points, banks, canvas.palette.bank)
    for points, widths in rivers:
        wide = [n for n, width in enumerate(widths) if width > 0.014]
        if len(wide) > 1:
            # The water runs a little past its banks, to open the shore at a mouth or an outflow.
            line, water = points[wide[0] :], widths[wide[0] :]
            if not wide[0]:
                line[0] = moved(line[0], heading(line[1], line[0]), _BANK)
            line[-1] = moved(line[-1], heading(line[-2], line[-1]), _BANK * 0.7)
            canvas.line(line, water, canvas.palette.shallows)


def paint_roads(canvas: Canvas, roads: Sequence[tuple[str, list[Point]]]) -> None:
    palette = canvas.palette
    for kind, points in roads:
        if kind != "boat":
            canvas.line(points, 0.066 if kind == "road" else 0.05, palette.paper)
    for kind, points in roads:
        if kind == "road":
            canvas.line(points, 0.032, palette.road)
        elif kind == "trail":
            for dash in _dashes(points, 0.065, 0.06):
                canvas.line(dash, 0.022, palette.road)
        else:
            for dot in _dashes(points, 0.004, 0.085):
                canvas.line(dot, 0.03, palette.water_ink)


def paint_crossing(canvas: Canvas, at: Point, way: Point, kind: str) -> None:
    """A bridge has parapets, a ford stepping stones, and a ferry its boat."""
    ink, paper = canvas.palette.ink, canvas.palette.paper

    def along(*points: Point) -> list[Point]:
        return [moved(moved(at, way, x), (-way[1], way[0]), y) for x, y in points]

    if kind == "bridge":
        canvas.line(along((-0.07, 0), (0.07, 0)), 0.08, paper)
        for y in (-0.045, 0.045):
            canvas.line(along((-0.12, y * 1.8), (-0.08, y), (0.08, y), (0.12, y * 1.8)), 0.02, ink)
    elif kind == "ford":
        canvas.line(along((-0.075, 0), (0.075, 0)), 0.075, canvas.palette.shallows)
        for x in (-0.065, 0, 0.065):
            canvas.line(along((x, -0.015), (x, 0.015)), 0.034, ink)
    else:
        canvas.line([at, at], 0.25, ink)
        canvas.line([at, at], 0.225, paper)
        hull = [
            moved(at, by) for by in ((-0.075, 0.01), (-0.04, 0.045), (0.04, 0.045), (0.075, 0.01))
        ]
        canvas.line(hull, [0.016, 0.04, 0.04, 0.016], ink)
        canvas.line([moved(at, (0.03, -0.075)), moved(at, (-0.01, 0.04))], 0.015, ink)


def _dashes(points: Sequence[Point], dash: float, gap: float) -> Iterator[list[Point]]:
    ahead = gap / 2
    for start, end in pairwise(points):
        length = dist(start, end)
        while ahead < length:
            centre, way = between(start, end, ahead / length), heading(start, end)
            yield [moved(centre, way, -dash / 2), moved(centre, way, dash / 2)]
            ahead += dash + gap
        ahead -= length
