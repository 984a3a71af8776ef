"""The lines that rivers and roads follow.

Each passes through one knot in every hex and one gate on every side that it crosses. Ways that
share a hex share its knot, so roads meet, tributaries join, and a bridge lies on both.
"""

from collections.abc import Container, Iterable
from itertools import pairwise
from math import sin, tau
from typing import NamedTuple

from hexgen.draw.hexmap.geometry import quirks
from hexgen.draw.kit.geometry import between, curve, heading, middle, moved
from hexgen.draw.sheet import Point
from hexgen.world.grid import Cell
from hexgen.world.player_land import Country, Cover, Path

STEPS = 12  # points of a line from one knot to the next
_SPRING = 0.012  # a river's width where it rises, in hexes


class RiverLine(NamedTuple):
    points: list[Point]
    widths: list[float]


class WayLines:
    """`rivers` and `roads` follow the country's. `crossings` give a place, a heading and a kind."""

    def __init__(self, country: Country, covers: dict[Cell, Cover]) -> None:
        self._country, self._covers = country, covers
        self._joined = {cell for river in country.rivers for cell in river[:-1]}
        rivers = [self._run_on(river) for river in country.rivers]
        towns = {town.cell: moved(town.cell.centre(), (0, 0.08)) for town in country.towns}
        self._knots = _knots(rivers, -1)
        flows = _flows(rivers)
        self.rivers = [self._river(river, flow) for river, flow in zip(rivers, flows, strict=True)]
        bridges = {cell: self._knots[cell] for cell, _ in country.crossings if cell in self._knots}
        self._knots = _knots((path for _, path in country.roads), 1, self._knots) | bridges | towns
        self.roads = [(kind, self._line(path, 1)) for kind, path in country.roads]
        crossed = {cell: kind for cell, kind in country.crossings if cell not in towns}
        self.crossings = []
        for (_, path), (_, line) in zip(country.roads, self.roads, strict=True):
            for place, cell in enumerate(path):
                if cell in crossed:
                    near = line[max(0, place * STEPS - 2) : place * STEPS + 3]
                    way = heading(near[0], near[-1])
                    self.crossings.append((line[place * STEPS], way, crossed.pop(cell)))

    def _run_on(self, river: Path) -> Path:
        """A river that ends at the map's edge carries on out of the picture."""
        mouth = river[-1]
        outside = [cell for cell in mouth.around() if not self._country.grid.holds(cell)]
        if not outside or mouth in self._joined or self._is_water(mouth):
            return river
        return *river, max(outside, key=lambda cell: (river[-2].distance(cell), cell))

    def _is_water(self, cell: Cell) -> bool:
        return cell in self._covers and self._covers[cell].water

    def _line(self, path: Path, side: int) -> list[Point]:
        through = [self._knots[path[0]]]
        for here, there in pairwise(path):
            through += [_gate(here, there, side), self._knots[there]]
        return [_wandered(point) for point in curve(through, STEPS // 2)]

    def _river(self, river: Path, flow: list[int]) -> RiverLine:
        at_knots = [min(0.125, 0.022 + 0.0165 * hexes**0.55) for hexes in flow]
        widths = [a + (b - a) * n / STEPS for a, b in pairwise(at_knots) for n in range(STEPS)]
        points = _meandered(self._line(river, -1), river)
        widths.append(at_knots[-1])
        if self._is_water(river[0]):
            return RiverLine(points, widths)
        away = heading(points[3], points[0])
        rise = [
            moved(moved(points[0], away, 0.05 * n), (away[1], -away[0]), 0.03 * sin(n))
            for n in range(5, 0, -1)
        ]
        taper = [_SPRING * n / 5 + (widths[0] - _SPRING) * (n / 5) ** 2 for n in range(5)]
        return RiverLine(rise + points, taper + widths)


def _gate(here: Cell, there: Cell, side: int) -> Point:
    """Rivers keep to one half of a hex's side and roads to the other."""
    first, second = sorted((here, there))
    quirk = quirks(first)[1 + first.around().index(second)]
    east, south = heading(first.centre(), second.centre())
    along = side * (quirk * 0.09 + (0.04 if quirk > 0 else -0.04))
    return moved(between(first.centre(), second.centre()), (-south, east), along)


def _knots(paths: Iterable[Path], side: int, shy: Container[Cell] = ()) -> dict[Cell, Point]:
    """In a `shy` hex a way keeps close to its gates, leaving the middle to the river."""
    gates: dict[Cell, list[Point]] = {}
    for path in paths:
        for here, there in pairwise(path):
            for cell in (here, there):
                gates.setdefault(cell, []).append(_gate(here, there, side))
    knots = {}
    for cell, points in gates.items():
        pull = 0.95 if cell in shy else 0.55 if len(points) > 1 else 0
        knot = between(cell.centre(), middle(points), pull)
        knots[cell] = moved(knot, (quirks(cell)[7], quirks(cell)[8]), 0.08 if side < 0 else 0.03)
    return knots


def _flows(rivers: list[Path]) -> list[list[int]]:
    """How many hexes of river lie above each knot. Tributaries come later, so are counted first."""
    inflow: dict[Cell, int] = {}
    flows = []
    for river in reversed(rivers):
        flow = [inflow.get(river[0], 0)]
        for cell in river[1:-1]:
            flow.append(flow[-1] + 1 + inflow.get(cell, 0))
        inflow[river[-1]] = inflow.get(river[-1], 0) + flow[-1] + 1
        flows.append([*flow, flow[-1] + 1])
    return flows[::-1]


def _meandered(line: list[Point], river: Path) -> list[Point]:
    """An S-bend of its own depth from each knot to the next. The knots stay where they are."""
    bent = []
    for place, point in enumerate(line[:-1]):
        east, south = heading(line[max(0, place - 1)], line[place + 1])
        depth = 0.05 + 0.04 * quirks(river[place // STEPS])[6]
        bent.append(moved(point, (-south, east), depth * sin(tau * place / STEPS)))
    return [*bent, line[-1]]


def _wandered(point: Point) -> Point:
    """One gentle ripple over the whole map bends every line, and keeps their meetings exact."""
    x, y = point
    return x + 0.026 * sin(9.1 * y + 2 * sin(3.3 * x)), y + 0.026 * sin(8.3 * x + 2 * sin(2.9 * y))
