"""A long book divided into volumes, since Typst holds all that it sets in memory."""

from collections.abc import Iterator
from itertools import groupby
from math import ceil

from msgspec.json import encode
from msgspec.structs import replace

from hexgen.guide.tree import Block, Book, Paragraph, Phrase, Picture, Section, Table, sections

_VOLUME = 1_700_000  # bytes of the tree, which make some 110 pages
_PICTURE = 15_000  # as many bytes of the tree as take the memory of one page of a map
_ROWS = 20  # of hexes or squares, to such a page

_Leaf = tuple[Section, Block]  # the least that is bound together, and its chapter


def volume_file(number: int) -> str:
    return f"guide-{number}.pdf" if number > 1 else "guide.pdf"


def volumes(book: Book) -> list[Book]:
    """Of about equal length. No entry is split, so a dungeon is always whole."""
    parts = [] if book.leaflet else [_bound(leaves) for leaves in _shared_out(book.chapters[1:])]
    if len(parts) < 2:
        return [book]
    holdings = _holdings(parts)
    start, list_of = book.chapters[0], Section("volumes", "topic", 2, "Volumes", holdings)
    books = [replace(book, chapters=[replace(start, blocks=[*start.blocks, list_of]), *parts[0]])]
    for number, chapters in enumerate(parts[1:], 2):
        title = f"{book.title}, volume {number}"
        front = Section("volumes", "chapter", 1, title, holdings)
        books.append(replace(book, title=title, chapters=[front, *chapters]))
    return books


def _shared_out(chapters: list[Section]) -> Iterator[list[_Leaf]]:
    leaves = [(chapter, block) for chapter in chapters for block in chapter.blocks]
    weights = [_weight(block) for _, block in leaves]
    share = sum(weights) / ceil(sum(weights) / _VOLUME)
    held: list[_Leaf] = []
    load = 0.0
    for leaf, weight in zip(leaves, weights, strict=True):
        if load >= share and isinstance(leaf[1], Section):
            yield held
            held, load = [], load % share
        held.append(leaf)
        load += weight
    yield held


def _weight(block: Block) -> int:
    parts = [block, *(part for section in sections([block]) for part in section.blocks)]
    pages = sum(ceil((part.rows / _ROWS) ** 2) for part in parts if isinstance(part, Picture))
    return len(encode(block)) + _PICTURE * pages


def _bound(leaves: list[_Leaf]) -> list[Section]:
    runs = (list(run) for _, run in groupby(leaves, key=lambda leaf: leaf[0].id))
    return [replace(run[0][0], blocks=[block for _, block in run]) for run in runs]


def _holdings(parts: list[list[Section]]) -> list[Block]:
    titles = [chapter.title for chapters in parts for chapter in chapters]
    rows: list[list[Phrase]] = [
        [
            [volume_file(number)],
            ["; ".join(_extent(c) if titles.count(c.title) > 1 else c.title for c in chapters)],
        ]
        for number, chapters in enumerate(parts, 1)
    ]
    advice = "Links and page numbers stay within a volume. Find anything else by its hex number."
    return [Paragraph([advice]), Table(["Volume", "Holds"], rows)]


def _extent(chapter: Section) -> str:
    """Of a chapter that runs through several volumes."""
    entries = chapter.subsections
    marks = [str(entry.properties.get("hex", entry.title)) for entry in entries]
    if not marks:
        return f"The list of {chapter.title.lower()}"
    # Dungeons do not stand in the order of their hexes, so each one's hex is given.
    in_order = entries[0].kind != "dungeon"
    held = (
        " to ".join(dict.fromkeys([marks[0], marks[-1]])) if in_order else ", ".join(sorted(marks))
    )
    return f"{chapter.title}: {held}"
