"""What can be clicked on each of the page's maps, and which spots each entry covers, for JSON."""

from collections.abc import Iterable, Iterator
from typing import Any

from hexgen.draw.atlas import Atlas
from hexgen.draw.sheet import Sheet
from hexgen.guide.homes import hex_entry
from hexgen.guide.tree import Book, anchor, sections
from hexgen.world.dungeon import Dungeon
from hexgen.world.exits import exits
from hexgen.world.files import floor_file, town_file
from hexgen.world.plan import Square

_CORNERS = ((-0.5, -0.5), (0.5, -0.5), (0.5, 0.5), (-0.5, 0.5))  # from a square's middle
_TO_A_NUMBER = 45  # pixels from a building, within which a click is taken for one on it


def hotspots(book: Book, atlas: Atlas) -> dict[str, Any]:
    maps: dict[str, dict[str, Any]] = {
        file: {
            "size": sheet.size,
            "spots": {anchor(spot): _rounded(outline) for spot, outline in sheet.spots.items()},
            "stairs": [],
        }
        for file, sheet in atlas.referee.items()
    }
    files = {town.id: town_file(atlas.world, town) for town in atlas.world.settlements}
    towns = {town: file for town, file in files.items() if file in maps}
    for file in towns.values():
        maps[file]["reach"] = _TO_A_NUMBER
    for dungeon in atlas.world.dungeons:
        for floor, squares, words, to in _ways_off(dungeon):
            file = floor_file(dungeon, floor)
            maps[file]["stairs"] += [
                {"outline": _outline(atlas.referee[file], square), "words": words, "to": anchor(to)}
                for square in squares
            ]
    covers = {
        anchor(section.id): [anchor(spot) for spot in section.spots]
        for section in sections(book.chapters)
        if section.spots and section.spots != [section.id] and section.id not in towns
    }
    return {"maps": maps, "covers": covers}


def _ways_off(dungeon: Dungeon) -> Iterator[tuple[int, list[Square], str, str]]:
    """Each way off a floor: that floor, its squares, a word for it, and the entry it leads to."""
    rooms = {room.number: room for room in dungeon.rooms}
    for number, ways in exits(dungeon).items():
        room = rooms[number]
        if room.way_in and dungeon.hex:
            yield room.floor, room.way_in.approach, "Outside", hex_entry(dungeon.hex)
        for way in ways:
            if way.climb:
                squares = way.passage.route.corridor or [way.edge.square]
                words = f"{way.climb.capitalize()} to floor {rooms[way.to].floor}"
                yield room.floor, squares, words, rooms[way.to].id


def _outline(sheet: Sheet, square: Square) -> list[tuple[int, int]]:
    (left, top, side), (x, y) = sheet.squares, square
    return _rounded(
        (left + (x + east) * side, top + (y + south) * side) for east, south in _CORNERS
    )


def _rounded(outline: Iterable[tuple[float, float]]) -> list[tuple[int, int]]:
    return [(round(x), round(y)) for x, y in outline]
