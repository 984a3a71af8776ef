"""Streams, channels and cart tracks. Points are complex numbers, counted as squares are."""

from itertools import pairwise
from typing import NamedTuple

from PIL.ImageDraw import ImageDraw

from hexgen.draw.kit.canvas import Canvas
from hexgen.draw.kit.geometry import as_points
from hexgen.draw.kit.tints import LEVELS, Tint
from hexgen.draw.plan.floor import FloorPlan, Reach
from hexgen.draw.plan.grain import grain, swell
from hexgen.draw.plan.walls import drift
from hexgen.world.plan import STEPS, Edge

_PIECES = 4  # to a square
_HALF_WIDTH, _HALF_GAUGE, _HALF_SLEEPER = 0.27, 0.13, 0.23
_UNDER_THE_WALL = 0.7  # squares past its last, where a cave's wall may bulge
_RIPPLE = [complex(0.03 * (0, 1, 0, -1)[n % 4], 0.05 * n) for n in range(-4, 5)]


class Bed(NamedTuple):
    """Points along its middle, and from each, the step of one unit to its right."""

    water: bool
    middle: list[complex]
    across: list[complex]

    def side(self, offset: float) -> list[complex]:
        return [at + offset * step for at, step in zip(self.middle, self.across, strict=True)]


def trace_course(reach: Reach, plan: FloorPlan) -> Bed:
    """Each reach is true to the grid at its ends, so that it meets the next."""
    course, water = reach.course, reach.course.kind == "water"
    first, last = (_way_out(edge, reach.natural, plan) for edge in course.ends)
    line = [*first[::-1], *(complex(*square) for square in course.squares), *last]
    middle = [line[0]]
    for start, stop in pairwise(line):
        pieces = round(abs(stop - start) * _PIECES)
        middle += [start + (stop - start) * (n + 1) / pieces for n in range(pieces)]
    for _ in range((7 if water else 12) * reach.natural or 2):
        middle[1:-1] = [sum(middle[n : n + 3]) / 3 for n in range(len(middle) - 2)]
    wild = [reach.natural * min(1, n / 4, (len(middle) - 1 - n) / 4) for n in range(len(middle))]
    middle = [at + drift(at) * share * water for at, share in zip(middle, wild, strict=True)]
    ahead = [line[1] - line[0], *(b - a for a, b in zip(middle, middle[2:], strict=False))]
    across = [
        1j * way / abs(way) * (1 + water * share * (0.15 + 0.5 * swell(at.real, at.imag, 6)))
        for way, at, share in zip([*ahead, line[-1] - line[-2]], middle, wild, strict=True)
    ]
    return Bed(water, middle, across)


def _way_out(edge: Edge, natural: bool, plan: FloorPlan) -> list[complex]:
    point = complex(*edge.middle)
    if natural and edge not in plan.joins and edge.reverse not in plan.joins:
        return [point, point + _UNDER_THE_WALL * complex(*STEPS[edge.side])]
    return [point]


def flood(canvas: Canvas, tints: ImageDraw, bed: Bed) -> None:
    for half, tint in ((_HALF_WIDTH, Tint.WATER), (_HALF_WIDTH / 2, Tint.DEEP)) * bed.water:
        banks = as_points(bed.side(half) + bed.side(-half)[::-1])
        tints.polygon(list(map(canvas.pixel, banks)), LEVELS[tint])


def ink_course(canvas: Canvas, bed: Bed) -> None:
    """Banks and ripples, or rails and sleepers."""

    def line(points: list[complex], thick: float, colour: str = "black") -> None:
        canvas.line(as_points(points), thick, colour)

    half = _HALF_WIDTH if bed.water else _HALF_GAUGE
    if bed.water:
        for n in range(2, len(bed.middle) - 2, 3):
            lane = 0.08 * (-1) ** n + 0.04 * grain(n, round(bed.middle[n].real), 7)
            line([bed.middle[n] + (lane + bend) * bed.across[n] for bend in _RIPPLE], 0.022, "#555")
    else:
        for at, step in zip(bed.middle[1::2], bed.across[1::2], strict=True):
            line([at - _HALF_SLEEPER * step, at + _HALF_SLEEPER * step], 0.06, "#888")
    for edge in (bed.side(half), bed.side(-half)):
        line(edge, 0.03)
