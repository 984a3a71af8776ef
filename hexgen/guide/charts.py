"""Maps as calls to the functions of book.typ, and the pictures that those need."""

from collections.abc import Callable
from functools import cached_property
from typing import NamedTuple

from PIL import Image

from hexgen.draw.atlas import Atlas
from hexgen.draw.kit.geometry import Rect
from hexgen.guide.cuts import around, borders, extent, window
from hexgen.guide.plates import (
    Excerpts,
    Plate,
    beside_key,
    column_taken,
    details,
    enlarged,
    is_narrow,
    part,
    whole,
)
from hexgen.guide.tree import Picture
from hexgen.guide.typeset import array, string
from hexgen.world.files import map_file
from hexgen.world.grid import cell_of
from hexgen.world.index import hex_of

_LEAST_CUT, _MOST_CUT = (74, 62), (116, 90)  # millimetres
_CUT_MARGIN = 4
_MOST_ZOOM = 1.35


class Printed(NamedTuple):
    """The call that sets a map, and its size in millimetres."""

    call: str
    wide: float
    high: float

    @property
    def narrow(self) -> bool:
        return is_narrow(self.wide)

    @property
    def taken(self) -> float:
        return column_taken(self.wide, self.high)


def in_text(printed: Printed) -> str:
    """One that is too wide for its column goes to the head of a page."""
    return printed.call if printed.narrow else f"across({printed.call})"


class LandPlates:
    """The map of the land on one page, and with all of its words. Every volume shares them."""

    def __init__(self, atlas: Atlas) -> None:
        self._atlas, self.picture = atlas, Picture(map_file(), "", atlas.world.rows)

    @cached_property
    def whole(self) -> Plate:
        return whole(self.picture, self._atlas.sheet(map_file()))

    @cached_property
    def worded(self) -> Plate:
        return enlarged(self.picture, self._atlas.sheet(map_file()), self.whole)


class Charts:
    """For one volume. `pictures` fills by the file that each is expected in."""

    def __init__(self, atlas: Atlas, land: LandPlates) -> None:
        self._atlas, self._land = atlas, land
        self.pictures: dict[str, Callable[[], Image.Image]] = {}
        self._files: dict[int, tuple[str, Plate]] = {}
        self._plans: dict[str, Excerpts] = {}
        self._waiting: list[str] = []

    def chart(self, picture: Picture) -> str:
        return in_text(self.map(picture))

    def map(
        self, picture: Picture, room: float | None = None, most: float | None = None
    ) -> Printed:
        """`room` is the length of column that its key spares. A map gives up its words rather
        than take more than the `most`, and is then not enlarged."""
        sheet = self._atlas.sheet(picture.file)
        if picture.file == self._land.picture.file:
            shown, worded = self._land.whole, self._land.worded
        else:
            shown = whole(picture, sheet) if room is None else beside_key(picture, sheet, room)
            if most is not None and shown.taken > most:
                shown = beside_key(picture, sheet, most, worded=False)
            worded = enlarged(picture, sheet, shown) if most is None else shown
        for caption, plate in details(picture, worded) if worded is not shown else ():
            self._waiting.append(f"detail({self._plate(plate)}, {string(caption)})")
        return self._printed(shown, picture.caption)

    def least(self, picture: Picture) -> float:
        """The least length of column that it can take."""
        return beside_key(picture, self._atlas.sheet(picture.file), 0, worded=False).taken

    def overview(self, picture: Picture) -> Printed:
        """The whole of a plan that is to be shown again with its key, so it is not enlarged."""
        return self._printed(whole(picture, self._atlas.sheet(picture.file)), picture.caption)

    def overview_taken(self, picture: Picture) -> float:
        return whole(picture, self._atlas.sheet(picture.file)).taken

    def wing(self, picture: Picture, rooms: list[str], room: float, most: float | None) -> Printed:
        """The part of a plan that holds these rooms. The lengths are as for `map`."""
        if picture.file not in self._plans:
            self._plans[picture.file] = Excerpts(self._atlas.sheet(picture.file))
        plate = self._plans[picture.file].of(rooms, room, most)
        printed = self._printed(plate, picture.caption)
        return printed._replace(call=f"framed({printed.call})")

    def enlargements(self) -> list[str]:
        """Of the maps set since it was last called. Each takes a page."""
        waiting, self._waiting = self._waiting, []
        return waiting

    def cut(self, spots: list[str], caption: str) -> Printed:
        """Some hexes of the land, picked out from those round them."""
        plate = self._land.worded
        outlines = [plate.sheet.spots[spot] for spot in spots]
        needed = [side * plate.pixel + 2 * _CUT_MARGIN for side in extent(around(outlines))]
        spare = min(least / side for least, side in zip(_LEAST_CUT, needed, strict=True))
        zoom = max(1, min(spare, _MOST_ZOOM))
        wide, high = (
            max(least, min(side * zoom, most)) / plate.pixel / zoom
            for side, least, most in zip(needed, _LEAST_CUT, _MOST_CUT, strict=True)
        )
        box = window(outlines, (wide, high), self._bounds)
        return self._veiled(plate, box, zoom, spots, caption)

    def locator(self, spots: list[str], caption: str) -> list[Printed]:
        """The whole land with some hexes picked out, if it can be read on one page."""
        plate = self._land.whole
        if self._land.worded is not plate:
            return []
        veiled = self._veiled(plate, self._bounds, 1, spots, caption)
        return [veiled._replace(call=f"align(center, {veiled.call})")]

    @cached_property
    def _bounds(self) -> Rect:
        return around(self._land.worded.sheet.spots.values())

    def _veiled(
        self, plate: Plate, box: Rect, zoom: float, spots: list[str], caption: str
    ) -> Printed:
        """A plate that is printed whole is used again, at no cost. Any other is cut down."""
        scale, corner = plate.pixel * zoom, box[:2]
        lines = borders({cell_of(hex_of(spot)): plate.sheet.spots[spot] for spot in spots})
        if plate is not self._land.whole:
            plate, corner = part(plate, *map(round, box)), (0, 0)

        def lengths(*pixels: float) -> str:
            return array(f"{length * scale:.2f}mm" for length in pixels)

        traced = array(array(lengths(x - box.left, y - box.top) for x, y in line) for line in lines)
        shown = self._plate(plate, zoom)
        call = f"cut({shown}, {lengths(*corner, *extent(box))}, {traced}, {string(caption)})"
        return Printed(call, *(side * scale for side in extent(box)))

    def _printed(self, plate: Plate, caption: str) -> Printed:
        return Printed(f"plate({self._plate(plate)}, {string(caption)})", plate.wide, plate.high)

    def _plate(self, plate: Plate, zoom: float = 1) -> str:
        name, _ = self._files.setdefault(id(plate), (f"map-{len(self._files)}", plate))
        self.pictures[name] = plate.sheet.draw
        return f"(file: {string(name)}, width: {plate.wide * zoom:.2f}mm)"
