"""Guesses at the room that words will take, as text.typ sets them. Lengths are millimetres.

Measuring them in Typst would treble its work. It corrects a guess that proves too small.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from math import ceil
from typing import NamedTuple, TypeVar

from hexgen.guide.plates import COLUMN, MEASURE
from hexgen.guide.tree import Block, Link, Paragraph, Phrase, Points, Section, Table, words_of

DEPTHS = {"a4": 269, "letter": 251}  # of a page's text
BANNER = 14.5  # a page's title
_SLACK = 8  # lost at the foot of a column, to rows and headings that cannot be divided
POINT = 25.4 / 72
_LETTER, _LINE = 0.49, 1.17  # ems
_ACROSS = (5, 56)  # a table of so many columns and letters is too wide for one column
_MEETING = 5  # the columns of an encounter that are shown across a page

_T = TypeVar("_T")


class Sizes(NamedTuple):
    """Of type, in points."""

    least: float
    most: float


class Fit(NamedTuple):
    size: float
    pages: int


class _Piece(NamedTuple):
    """A paragraph: the ems that it has around it and beside it, and the size of its type."""

    letters: int
    gap: float = 0.35
    indent: float = 0
    scale: float = 1


_ROLES = {
    "seen": _Piece(0, 0.8, 0.9),
    "note": _Piece(0, 1.0, 0.9),
    "stats": _Piece(0, 0.6, 0, 0.92),
    "aside": _Piece(0, 0.17, 0, 0.87),
    "mentions": _Piece(0, 0.17, 0, 0.87),
}


class Copy:
    """Blocks that are set together."""

    def __init__(self, blocks: Iterable[Block]) -> None:
        self._pieces = list(_pieces(blocks))

    def length(self, size: float, width: float = COLUMN) -> float:
        return _length(self._pieces, size, width)

    def fit(self, sizes: Sizes, room: Callable[[int], float], step: int = 1) -> Fit:
        """In the fewest pages that are a multiple of `step`. So many pages have so much `room`."""
        pages, least = step, self.length(sizes.least)
        while least > room(pages):
            pages += step
        return Fit(largest(sizes, lambda size: self.length(size) <= room(pages)), pages)


def largest(sizes: Sizes, fits: Callable[[float], bool]) -> float:
    tenths = range(round(sizes.most * 10), round(sizes.least * 10), -1)
    return next((size / 10 for size in tenths if fits(size / 10)), sizes.least)


def shared_out(items: Sequence[_T], length: Callable[[_T], float], count: int) -> list[list[_T]]:
    """In order, between columns of about one length."""
    parts: list[list[_T]] = [[] for _ in range(count)]
    share, reached = sum(map(length, items)) / count, 0.0
    for item in items:
        parts[min(count - 1, int((reached + length(item) / 2) / share))].append(item)
        reached += length(item)
    return parts


def columns(paper: str, pages: int) -> float:
    """The length of column in so many pages, under a title."""
    return 2 * (pages * DEPTHS[paper] - BANNER) - _SLACK * (2 * pages - 1)


def spans(table: Table) -> bool:
    """Whether it needs the whole width of the page."""
    longest = [max(len(words_of(c)) for c in column) for column in zip(*table.rows, strict=True)]
    return not table.meetings and len(longest) >= _ACROSS[0] and sum(longest) >= _ACROSS[1]


def spanning(table: Table, size: float) -> float:
    """The height of a table that has the whole width of the page, in about equal columns."""
    shown = _MEETING if table.meetings else len(table.head)
    width, height = (MEASURE - 8) / (shown - 1), 3.2 * size * POINT
    for row in table.rows:
        cells = [[*row[1], *(run for cell in row[shown:] for run in cell)], *row[2:shown]]
        height += max(_length([_cell(cell, 0.25, 0.8)], size, width) for cell in cells)
    return height


def _length(pieces: list[_Piece], size: float, width: float) -> float:
    em = size * POINT
    return em * sum(
        gap + scale * _LINE * ceil(letters * _LETTER * scale / (width / em - indent))
        for letters, gap, indent, scale in pieces
    )


def _pieces(blocks: Iterable[Block]) -> Iterator[_Piece]:
    for block in blocks:
        if isinstance(block, Section):
            yield _Piece(len(block.title), 0.7, 2, 1.8 if block.kind == "chapter" else 1.1)
            yield from _pieces(block.blocks)
        elif isinstance(block, Paragraph):
            yield _ROLES.get(block.role, _Piece(0))._replace(letters=_letters(block.phrase))
        elif isinstance(block, Points):
            for point in block.points:
                yield _Piece(_letters(point.phrase), 0.06, 0.8)
                yield from _pieces(point.blocks)
        elif isinstance(block, Table):
            yield _Piece(1, 1.4)
            if spans(block):
                yield _Piece(1, 3.4 * len(block.rows) + 5)
            else:
                yield from (piece for row in block.rows for piece in _row(block, row))


def _row(table: Table, row: list[Phrase]) -> Iterator[_Piece]:
    if table.meetings:
        yield _cell([run for cell in (*row[1:3], *row[5:]) for run in cell] + [", from : "])
        yield _cell([*row[3], *row[4], "1 . 2 ."], 0, 3.8)
    elif len(row) > 3:
        yield _cell([run for cell in row for run in (*cell, "   ")])
    else:
        yield _cell([run for cell in row[1:] for run in (*cell, " " * 10 * (len(row) > 2))])


def _cell(phrase: Phrase, gap: float = 0.21, indent: float = 2.9) -> _Piece:
    return _Piece(_letters(phrase), gap, indent, 0.94)


def _letters(phrase: Phrase) -> int:
    """A link may have a page number after it."""
    return len(words_of(phrase)) + 2 * sum(isinstance(run, Link) for run in phrase)
