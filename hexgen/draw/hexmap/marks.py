"""Where in its hex each badge goes."""

from collections.abc import Iterator
from typing import NamedTuple

from hexgen.draw.hexmap.badges import BADGES
from hexgen.draw.hexmap.geometry import HexLayout
from hexgen.draw.hexmap.numbers import number_box
from hexgen.draw.kit.geometry import Rect, moved
from hexgen.draw.sheet import Point
from hexgen.world.grid import Cell
from hexgen.world.player_land import LandView, Mark

# By how many badges share the hex; then the places left round a settlement or crossing.
_OPEN: dict[int, list[Point]] = {1: [(0, -0.04)], 2: [(-0.19, -0.04), (0.19, -0.04)]}
_MANY = [(0, -0.08), (-0.34, -0.04), (0.34, -0.04), (-0.17, 0.29), (0.17, 0.29)]
_ASIDE = [(-0.38, -0.1), (0.38, -0.1), (-0.17, 0.32), (0.17, 0.32), (0, -0.08)]


class PlacedMark(NamedTuple):
    mark: Mark
    at: Point
    width: float

    @property
    def box(self) -> Rect:
        return Rect.about(self.at, self.width * 1.1, self.width * 1.1)


def place_marks(view: LandView, layout: HexLayout) -> Iterator[PlacedMark]:
    """Lesser hidden sites are many, so they are pips that flank the hex's number."""
    built = {town.cell for town in view.country.towns} | dict(view.country.crossings).keys()
    rank = list(BADGES)
    by_hex: dict[Cell, list[Mark]] = {}
    for mark in sorted(view.marks, key=lambda mark: rank.index(mark.kind)):
        by_hex.setdefault(mark.cell, []).append(mark)
    for cell, marks in by_hex.items():
        badges = [mark for mark in marks if mark.kind != "site"]
        slots = _ASIDE if cell in built else _OPEN.get(len(badges), _MANY)
        widest = 0.28 if cell in built or len(badges) > 2 else 1
        for mark, slot in zip(badges, slots, strict=False):
            yield PlacedMark(mark, moved(cell.centre(), slot), min(widest, BADGES[mark.kind][1]))
        left, top, right, bottom = number_box(layout, cell)
        flanks = (right + 0.05, left - 0.05, right + 0.14, left - 0.14)
        for mark, x in zip(marks[len(badges) :], flanks, strict=False):
            yield PlacedMark(mark, (x, (top + bottom) / 2), BADGES["site"][1])
