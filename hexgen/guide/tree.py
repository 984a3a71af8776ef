"""The document tree. Its words are final and literal: a writer only marks them up."""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import Literal, TypeAlias

from msgspec import Struct

from hexgen.chance.dice import Dice
from hexgen.world.keyed import Encounter

Kind: TypeAlias = Literal[
    "chapter", "topic", "faction", "region", "hex", "dungeon", "floor", "room", "monster",
    "settlement", "building", "person",
]  # fmt: skip
ParagraphRole: TypeAlias = Literal["plain", "seen", "aside", "stats", "mentions", "note"]

NUMBERED: tuple[Kind, ...] = ("hex", "room", "building")  # their titles start with a number
BOOKKEEPING: tuple[ParagraphRole, ...] = ("aside", "stats", "mentions")  # set in italics


class Link(Struct):
    """`to` is a Section. `part` is a Point, Paragraph or name, for writers that can aim finer."""

    words: str
    to: str
    part: str = ""


class Code(Struct):
    words: str


class Strong(Struct):
    phrase: "Phrase"


Phrase: TypeAlias = list[str | Link | Code | Strong]


class Paragraph(Struct):
    """A `seen` paragraph can be read to the players."""

    phrase: Phrase
    role: ParagraphRole = "plain"
    id: str = ""


class Point(Struct):
    phrase: Phrase
    blocks: "list[Block]" = []
    id: str = ""


class Points(Struct):
    points: list[Point]
    numbered: bool = False


class Meeting(Struct):
    """A row of an encounter table, for a writer that can roll it.

    `signs` are what each clue in turn shows. `hit_dice` are each creature's, and `figures` is the
    id of their Paragraph, or of a rival party's Section.
    """

    row: Encounter
    who: Phrase
    doing: Phrase
    signs: list[Phrase]
    source: Phrase
    hit_dice: Dice | None
    figures: str


class Table(Struct):
    """An encounter table has an id, the dice that are rolled on it, and a Meeting for each row."""

    head: list[str]
    rows: list[list[Phrase]]
    id: str = ""
    dice: Dice | None = None
    meetings: list[Meeting] = []


class Picture(Struct):
    """A referee's map, by the name of its file. Its spots reach over so many `rows` of hexes, or of
    squares if it is `underground`."""

    file: str
    caption: str
    rows: float
    underground: bool = False


class Roll(Struct):
    """Where the exploration roll is made: its Table, and the Points that it reveals in order.

    In a settlement, the Tables of its `streets` stand in for that one."""

    table: str
    underground: bool = False
    reveals: list[str] = []
    streets: list[str] = []


class Section(Struct):
    """`level` is that of its Markdown heading, `properties` are facts to sort or file it by, and
    `spots` are the hexes or rooms of a map that it is about."""

    id: str
    kind: Kind
    level: int
    title: str
    blocks: "list[Block]"
    properties: dict[str, str | int] = {}
    spots: list[str] = []

    @property
    def subsections(self) -> "list[Section]":
        return [block for block in self.blocks if isinstance(block, Section)]


Block: TypeAlias = Paragraph | Points | Table | Picture | Roll | Section


class Book(Struct):
    """A `leaflet` is short enough to need no contents."""

    title: str
    chapters: list[Section]
    colophon: Phrase
    leaflet: bool
    rules: str = "nsx"

    def count(self, kind: Kind) -> int:
        """How many sections it has of a kind."""
        return sum(section.kind == kind for section in sections(self.chapters))


def sections(blocks: list[Block] | list[Section]) -> Iterator[Section]:
    """Every section, in reading order."""
    for block in blocks:
        if isinstance(block, Section):
            yield block
            yield from sections(block.blocks)


def words_of(phrase: Phrase) -> str:
    return "".join(
        run
        if isinstance(run, str)
        else words_of(run.phrase)
        if isinstance(run, Strong)
        else run.words
        for run in phrase
    )


_UNSAFE = re.compile(r"[^a-z0-9-]")


@lru_cache(maxsize=1 << 14)
def anchor(node_id: str) -> str:
    """`hex:0507/poi:1` is `hex-0507-poi-1`. Ids outlast renames, so anchors do."""
    plain = node_id.replace(":", "-").replace("/", "-")
    return _UNSAFE.sub(lambda sign: f"_{ord(sign[0]):x}", plain)
