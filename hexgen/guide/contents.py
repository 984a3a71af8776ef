"""What the contents page lists."""

from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from hexgen.guide.copyfit import POINT, shared_out
from hexgen.guide.tree import Book, Section
from hexgen.world.index import hex_of

_LISTED = ("faction", "region", "dungeon", "settlement", "floor")
_WHOLLY_LISTED = ("premise", "threads")  # chapters
_MOST_TOPICS, _MOST_ROOMS = 12, 160
_SHAPES = ((1, 11.0), (2, 11.0), (2, 9.8), (3, 8.8), (3, 7.8))  # columns, and points
_MARGINS = 48  # millimetres of the page, for its title and the key to the signs


class Listed(NamedTuple):
    """`target` is the id of a Section."""

    depth: int
    target: str
    title: str
    note: str = ""


def contents(book: Book) -> Iterator[Listed]:
    """A lone dungeon's rooms are listed, if they fit the page."""
    many = book.count("room") > _MOST_ROOMS
    for chapter in book.chapters:
        entries = chapter.subsections
        hexes = [entry.properties["hex"] for entry in entries if entry.kind == "hex"]
        note = f"{hexes[0]} to {hexes[-1]}, in order" if hexes else ""
        if chapter.id == "start":
            note = "start here"
        yield Listed(1, chapter.id, chapter.title, note)
        topics = chapter.id in _WHOLLY_LISTED and len(entries) <= _MOST_TOPICS
        for entry in entries:
            if topics or entry.kind in _LISTED:
                roomed = chapter.kind == "dungeon" and not many
                yield Listed(2 - roomed, entry.id, entry.title, "" if roomed else _note(entry))
                if roomed:
                    yield from (Listed(2, room.id, room.title) for room in entry.subsections)
                floors = [b for b in entry.subsections if b.kind == "floor"]
                for floor in floors if len(floors) > 1 else ():
                    yield Listed(3, floor.id, floor.title, _note(floor))


def in_columns(lines: list[Listed], depth: float) -> tuple[list[list[Listed]], float]:
    """And the size of their type, which puts them on one page of this depth if any can."""

    def ems(line: Listed) -> float:
        return 2.2 if line.depth == 1 else 1.38

    length = sum(map(ems, lines)) * POINT
    roomy = (shape for shape in _SHAPES if length * shape[1] / shape[0] < depth - _MARGINS)
    count, size = next(roomy, _SHAPES[-1])
    parts = shared_out(lines, ems, count)
    for part, following in pairwise(parts):  # a title stays with the lines under it
        if part and following and part[-1].depth < following[0].depth:
            following.insert(0, part.pop())
    return parts, size


def _note(entry: Section) -> str:
    facts = entry.properties
    if entry.kind == "dungeon":
        return f"level {facts['level']}, {facts['hex']}"
    if entry.kind == "settlement":
        return f"{facts['settlement']}, {hex_of(entry.id)}"
    if entry.kind == "floor":
        rooms = [b.title.partition(".")[0] for b in entry.subsections]
        return f"rooms {rooms[0]} to {rooms[-1]}" if len(rooms) > 1 else ""
    return str(facts.get("terrain", "")).lower()
