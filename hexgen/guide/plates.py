"""Maps laid out for print, so that their smallest lettering is legible. Lengths are millimetres.

That lettering is always printed at one size. So the larger it is on the map, in hexes or squares,
the smaller the map comes out.
"""

from bisect import bisect_left
from collections.abc import Iterator
from dataclasses import replace
from functools import cache
from math import ceil
from typing import NamedTuple

from hexgen.draw.kit.geometry import Rect
from hexgen.draw.plan.labels import LARGEST_WORDS
from hexgen.draw.sheet import Sheet
from hexgen.guide.cuts import around, extent
from hexgen.guide.tree import Picture

MEASURE, COLUMN = 186, 90  # the width of a page's text, and of one column
CLEARANCE = 3.5  # under a map
_LETTERING = 6.1 * 25.4 / 72
_PAGE, _DETAIL, _IN_A_COLUMN = 224, 238, 215  # heights that both A4 and Letter have room for
_OVERLAP = 12
_STEP, _STEPS = 1.03, 150  # from one size of lettering to the next that is tried

# Lettering, in hexes and in squares.
_FINE_HEXES, _DETAIL_HEXES, _COARSE_HEXES = 0.15, 0.18, 0.235
_FINE_SQUARES, _DETAIL_SQUARES, _COARSE_SQUARES = 0.3, 0.58, 0.66
_RIM, _MOST_ZOOM, _LEAST_EXCERPT = 1, 1.3, 80  # of a wing: squares round it, times, millimetres
_BARE_SQUARES = 0.95  # a room has only its number
_COARSE_STREETS, _BARE_STREETS = 0.215, 0.29
_NARROW = 1.12  # a plan keeps to a column, unless that makes it so many times smaller


class Plate(NamedTuple):
    """`least` is its smallest lettering, in hexes or squares."""

    sheet: Sheet
    least: float
    zoom: float = 1

    @property
    def pixel(self) -> float:
        return self.zoom * _LETTERING / self.sheet.lettering

    @property
    def wide(self) -> float:
        return self.sheet.size[0] * self.pixel

    @property
    def high(self) -> float:
        return self.sheet.size[1] * self.pixel

    @property
    def narrow(self) -> bool:
        return is_narrow(self.wide)

    @property
    def taken(self) -> float:
        return column_taken(self.wide, self.high)


def is_narrow(wide: float) -> bool:
    return wide <= COLUMN + 0.01


def column_taken(wide: float, high: float) -> float:
    """By a map of this size. Across the page, it takes from both columns."""
    return (high + CLEARANCE) * (1 if is_narrow(wide) else 2)


def fitted(sheet: Sheet, wide: float, high: float, finest: float = _FINE_HEXES) -> Plate:
    """The largest plate that fits, with lettering no smaller than `finest`."""

    @cache
    def plate(step: int) -> Plate:
        return _plate(sheet, finest * _STEP**step, wide)

    def fits(step: int) -> bool:
        return plate(step).wide <= wide + 0.01 and plate(step).high <= high

    return plate(0 if fits(0) else bisect_left(range(_STEPS), True, key=fits))


def whole(picture: Picture, sheet: Sheet) -> Plate:
    """As large as a page allows."""
    return fitted(sheet, MEASURE, _PAGE, _FINE_SQUARES if picture.underground else _FINE_HEXES)


def beside_key(picture: Picture, sheet: Sheet, room: float, worded: bool = True) -> Plate:
    """One that takes no more than this length of column from its key, unless it would then lose
    its words, or if it need not be `worded`, its numbers."""
    finest, coarsest = _FINE_HEXES, _COARSE_STREETS if worded else _BARE_STREETS
    shapes = [(MEASURE, min(room / 2, _PAGE))]
    if picture.underground:
        finest, coarsest = _FINE_SQUARES, _COARSE_SQUARES if worded else _BARE_SQUARES
        shapes.append((COLUMN, min(room, _IN_A_COLUMN)))
    smallest = [(_plate(sheet, coarsest, wide), wide, high) for wide, high in shapes]
    possible = [
        (plate, wide, high)
        for plate, wide, high in smallest
        if plate.wide <= wide + 0.01 and plate.high <= (_PAGE if wide > COLUMN else _IN_A_COLUMN)
    ]
    roomy = [fitted(sheet, w, h, finest) for plate, w, h in possible if plate.high <= h]
    if roomy:
        return min(roomy, key=lambda plate: plate.least * (1 if plate.narrow else _NARROW))
    if possible:
        plates = (plate for plate, *_ in possible)
        return min(plates, key=lambda plate: plate.taken)
    return whole(picture, sheet)


def enlarged(picture: Picture, sheet: Sheet, shown: Plate) -> Plate:
    """A plate of any size that has all the words: `shown` itself, if it leaves none out."""
    drawn = shown.sheet.lettering / shown.sheet.squares[2] if picture.underground else shown.least
    if not shown.sheet.spots or drawn <= (LARGEST_WORDS if picture.underground else _COARSE_HEXES):
        return shown
    least = _DETAIL_SQUARES if picture.underground else _DETAIL_HEXES
    return _drawn_once(_plate(sheet, least, MEASURE))


class Excerpts:
    """Parts of one plan. Those that can are cut from one picture, since it is slow to draw."""

    def __init__(self, sheet: Sheet) -> None:
        self._sheet, self._shared = sheet, _drawn_once(_plate(sheet, _DETAIL_SQUARES, MEASURE))

    def of(self, rooms: list[str], room: float, most: float | None) -> Plate:
        """It keeps to this length of column unless it would then lose its words, and never takes
        more than the `most`."""
        wide, high = (n / self._sheet.squares[2] for n in extent(_round_rooms(self._sheet, rooms)))
        tallest = min(_PAGE, max(most / 2, _LEAST_EXCERPT)) if most else _PAGE
        largest, usual = min(MEASURE / wide, tallest / high), _LETTERING / _DETAIL_SQUARES
        square = min(largest, max(room / 2 / high, usual), usual * _MOST_ZOOM)
        plate = self._shared
        if square < usual:
            plate = _plate(self._sheet, _LETTERING / square, MEASURE)
        box = _round_rooms(plate.sheet, rooms)
        corners = (*(max(0, n) for n in box[:2]), *map(min, box[2:], plate.sheet.size))
        cut = part(plate, *map(round, corners))
        return cut._replace(zoom=max(1, min(square / usual, MEASURE / cut.wide)))


def _round_rooms(sheet: Sheet, rooms: list[str]) -> Rect:
    return around((sheet.spots[room] for room in rooms), _RIM * sheet.squares[2])


def _drawn_once(plate: Plate) -> Plate:
    return plate._replace(sheet=replace(plate.sheet, draw=cache(plate.sheet.draw)))


def part(plate: Plate, left: int, top: int, right: int, bottom: int) -> Plate:
    size, box, large = (right - left, bottom - top), (left, top, right, bottom), plate.sheet
    cut = replace(large, size=size, subject=box, draw=lambda: large.draw().crop(box))
    return Plate(cut, plate.least)


def details(picture: Picture, plate: Plate) -> Iterator[tuple[str, Plate]]:
    """An enlarged plate in overlapping parts, with their captions, row by row."""
    large = plate.sheet
    xs, ys = zip(*(point for outline in large.spots.values() for point in outline), strict=True)
    # Passages run outside the outermost rooms, but nothing lies outside the outermost hexes.
    overlap, rim = _OVERLAP / plate.pixel, _OVERLAP / plate.pixel * picture.underground
    across, down = (
        _runs(max(min(places) - rim, 0), min(max(places) + rim, end), room / plate.pixel, overlap)
        for places, end, room in zip((xs, ys), large.size, (MEASURE, _DETAIL), strict=True)
    )
    for row, (top, bottom) in enumerate(down, 1):
        for column, (left, right) in enumerate(across, 1):
            caption = f"{picture.caption}: part {column} of {len(across)} from the west"
            caption += f", row {row} of {len(down)} from the north" * (len(down) > 1)
            yield caption, part(plate, left, top, right, bottom)


def _plate(sheet: Sheet, least: float, wide: float) -> Plate:
    assert sheet.plate, "only whole maps are printed"
    return Plate(sheet.plate(least, wide / _LETTERING), least)


def _runs(start: float, end: float, longest: float, overlap: float) -> list[tuple[int, int]]:
    """The fewest equal stretches that reach from the start to the end."""
    length = end - start - overlap
    count = max(1, ceil(length / (longest - overlap - 1)))
    step = length / count
    return [
        (round(start + step * at), round(start + step * (at + 1) + overlap)) for at in range(count)
    ]
