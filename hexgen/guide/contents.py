"""What the contents page lists."""

from collections.abc import Iterator
from typing import NamedTuple

from hexgen.guide.tree import Book, Section
from hexgen.world.index import hex_of

_LISTED = ("faction", "region", "dungeon", "settlement", "floor")
_WHOLLY_LISTED = ("premise", "threads")  # chapters
_MOST_TOPICS = 12


class Listed(NamedTuple):
    """`target` is the id of a Section."""

    depth: int
    target: str
    title: str
    note: str = ""


def contents(book: Book) -> Iterator[Listed]:
    for chapter in book.chapters:
        entries = [block for block in chapter.blocks if isinstance(block, Section)]
        hexes = [entry.properties["hex"] for entry in entries if entry.kind == "hex"]
        note = f"{hexes[0]} to {hexes[-1]}, in order" if hexes else ""
        if chapter.id == "start":
            note = "start here"
        yield Listed(1, chapter.id, chapter.title, note)
        topics = chapter.id in _WHOLLY_LISTED and len(entries) <= _MOST_TOPICS
        for entry in entries:
            if topics or entry.kind in _LISTED:
                yield Listed(2, entry.id, entry.title, _note(entry))
                floors = [b for b in entry.blocks if isinstance(b, Section) and b.kind == "floor"]
                for floor in floors if len(floors) > 1 else ():
                    yield Listed(3, floor.id, floor.title, _note(floor))


def _note(entry: Section) -> str:
    facts = entry.properties
    if entry.kind == "dungeon":
        return f"level {facts['level']}, {facts['hex']}"
    if entry.kind == "settlement":
        return f"{facts['settlement']}, {hex_of(entry.id)}"
    if entry.kind == "floor":
        rooms = [b.title.partition(".")[0] for b in entry.blocks if isinstance(b, Section)]
        return f"rooms {rooms[0]} to {rooms[-1]}" if len(rooms) > 1 else ""
    return str(facts.get("terrain", "")).lower()
