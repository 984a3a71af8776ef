"""Measuring from a thing's own place and heading."""

from itertools import pairwise
from math import cos, dist, radians, sin
from typing import NamedTuple

from hexgen.draw.kit.geometry import between, heading, rectangle, ring
from hexgen.draw.sheet import Point
from hexgen.world.town_plan import House

UNIT = 25  # metres in the map's unit, by which labels and stamps are measured


class Stance(NamedTuple):
    """`along` runs the way that it heads, and `across` to its right."""

    x: float
    y: float
    east: float
    south: float

    @staticmethod
    def of(at: Point, turn: float) -> "Stance":
        return Stance(*at, cos(radians(turn)), sin(radians(turn)))

    def at(self, along: float, across: float) -> Point:
        x, y, east, south = self
        return x + along * east - across * south, y + along * south + across * east

    def path(self, *points: Point) -> list[Point]:
        x, y, east, south = self
        return [(x + u * east - v * south, y + u * south + v * east) for u, v in points]

    def box(self, along: float, across: float, long: float, broad: float) -> list[Point]:
        return self.path(*rectangle(along, across, long, broad))

    def oval(self, along: float, across: float, long: float, broad: float) -> list[Point]:
        return self.path(*((along + u * long, across + v * broad) for u, v in ring(0, 0, 0.5, 20)))

    def moved(self, along: float, across: float) -> "Stance":
        return Stance(*self.at(along, across), self.east, self.south)

    def turned(self) -> "Stance":
        """A quarter turn to the right."""
        return Stance(self.x, self.y, -self.south, self.east)


def in_units(points: list[Point]) -> list[Point]:
    return [(x / UNIT, y / UNIT) for x, y in points]


def footprint(house: House) -> list[Point]:
    return in_units(
        Stance.of(house.door, house.turn).box(house.deep / 2, 0, house.deep, house.wide)
    )


def stances_along(line: list[Point], step: float) -> list[Stance]:
    """One in the middle of each step."""
    found, left = [], step / 2
    for start, end in pairwise(line):
        length, way = dist(start, end), heading(start, end)
        while left < length:
            found.append(Stance(*between(start, end, left / length), *way))
            left += step
        left -= length
    return found


def band(line: list[Point], left: float, right: float) -> list[Point]:
    """The outline of a strip along a line, between two distances across it."""
    ways = map(heading, [line[0], *line[:-1]], [*line[1:], line[-1]])
    stances = [Stance(*point, *way) for point, way in zip(line, ways, strict=True)]
    return [s.at(0, left) for s in stances] + [s.at(0, right) for s in reversed(stances)]
