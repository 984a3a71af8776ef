"""Finding room: what ground is taken, and where a building can face a street."""

from collections.abc import Iterable
from typing import Any

import numpy as np
import shapely

from hexgen.townplan import shapes as s
from hexgen.townplan.shapes import Array, Shape
from hexgen.world.town_plan import House, HouseForm

_KERB = 0.35  # between a street and any wall


class Lots:
    """Many shapes are tried at once, since a call to shapely costs more than its work."""

    def __init__(self, frame: Shape, barred: Iterable[Shape]) -> None:
        self._frame = s.grown(frame, -4)
        self.barred = [shape for shape in barred if not shape.is_empty]
        self.taken: list[Shape] = []

    def clear(self, shapes: Array, snug: Array | None = None) -> Array:
        """The places in `shapes` of those that have room. Neighbours need only miss `snug`."""
        shapely.prepare([self._frame, *self.barred])
        left = np.flatnonzero(shapely.contains(self._frame, shapes))
        if self.taken:
            own = (shapes if snug is None else snug)[left]
            left = np.delete(left, shapely.STRtree(self.taken).query(own, "intersects")[0])
        for shape in self.barred:
            left = left[~shapely.intersects(shape, shapes[left])]
        return left

    def take(self, shapes: Array, snug: Array | None = None, most: int | None = None) -> list[int]:
        """As many as have room, the first first. Gives their places in `shapes`."""
        left = self.clear(shapes, snug)
        own = (shapes if snug is None else snug)[left]
        rivals: dict[int, list[int]] = {}
        if most != 1:
            for one, other in shapely.STRtree(own).query(own, "intersects").T.tolist():
                rivals.setdefault(one, []).append(other)
        kept: list[int] = []
        beaten: set[int] = set()
        for number in range(len(left)):
            if number not in beaten and len(kept) != most:
                kept.append(number)
                beaten.update(rivals.get(number, ()))
        self.taken += list(own[kept])
        return [int(left[number]) for number in kept]


class Frontage:
    """The edge of the streets, a metre at a time."""

    def __init__(self, paved: Shape) -> None:
        rims = [s.paced(rim, 1) for rim in s.rims(paved)]
        self.points = np.concatenate(rims)

    def facing(self, starts: Array, wide: Any, path: Any = 0) -> tuple[Array, Array, Array]:
        """For houses that start at these points: each door, the way back from it, and whether the
        street is straight enough there."""
        steps = np.round(wide).astype(int)
        first, middle, last = (
            self.points.take(starts + step, mode="clip") for step in (0, steps // 2, steps)
        )
        back, centre = s.unit(last - first) * -1j, (first + last) / 2
        bulge = ((middle - centre) * back.conj()).real
        straight = (abs(abs(last - first) / steps - 1) < 0.07) & (bulge > -2.2)
        return centre + back * (bulge.clip(0) + _KERB + path), back, straight


def house_at(
    form: HouseForm,
    door: complex,
    back: complex,
    wide: float,
    deep: float,
    path: float = 0,
    raised: bool = False,
) -> House:
    wide, deep, path = (round(float(length), 1) for length in (wide, deep, path))
    return House(form, s.place(door), s.degrees(back), wide, deep, path, raised=raised)


def stances(houses: list[House]) -> tuple[Array, Array, Array, Array]:
    """The door, way back, width and depth of each."""
    doors = np.array([complex(*house.door) for house in houses], complex)
    backs = np.exp(1j * np.radians([house.turn for house in houses]))
    return doors, backs, np.array([h.wide for h in houses]), np.array([h.deep for h in houses])
