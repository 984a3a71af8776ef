"""A volume made up into pages, as calls to the functions of book.typ and matter.typ."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from math import ceil

from msgspec.structs import replace
from PIL import Image

from hexgen.draw.atlas import Atlas
from hexgen.guide import screen
from hexgen.guide.book_index import BookIndex
from hexgen.guide.charts import Charts, LandPlates
from hexgen.guide.contents import Listed, contents
from hexgen.guide.cover import colour, cover, cover_picture
from hexgen.guide.homes import hex_entry
from hexgen.guide.tree import (
    Block,
    Book,
    Paragraph,
    Picture,
    Points,
    Section,
    Table,
    anchor,
    sections,
    words_of,
)
from hexgen.guide.typeset import Typesetter, array, joined, string, text
from hexgen.guide.voice import Sources

_ONE_SHEET, _ONE_SPREAD, _FOLIO = 12, 20, 30  # the most rooms for each
_ON_THE_SCREEN = ("rules", "exploring")  # chapters
_FRESH_PAGE = ("land", "history", "gods", "dungeons")  # chapters that follow on from no other
_LISTINGS = {
    "hexes": "",
    "people": "count: 3, size: 7.9pt",
    "monsters": "count: 3, size: 8.2pt",
}
_SMALL_TYPE = "least: 7.2pt"
# Millimetres of column: in a spread, under its title; and taken by each letter, paragraph and title.
_SPREAD = {"a4": 1020, "letter": 950}
_LETTER, _PARAGRAPH, _TITLE = 0.0555, 3.1, 7
_TIGHTEST, _LEAST_MAP = 0.8, 200  # of that length, when the type is small; and left for a map
_MOST_MAP = 340


class Edition:
    """What the volumes of a book share. `book` leaves out what the screen holds."""

    def __init__(self, book: Book, atlas: Atlas, paper: str) -> None:
        self.atlas, self.paper = atlas, paper
        self.sources = Sources(atlas.world, book.rules)
        self.index, self.land = BookIndex(book, self.sources), LandPlates(atlas)
        self.cover = cover(self.sources, book.title)
        rooms = sum(section.kind == "room" for section in sections(book.chapters))
        floors = sum(section.kind == "floor" for section in sections(book.chapters))
        self.one_sheet = book.leaflet and floors == 1 and rooms <= _ONE_SHEET
        self.short = book.leaflet and floors <= 2 and rooms <= _FOLIO
        kept = [c for c in book.chapters if self.one_sheet or c.id not in _ON_THE_SCREEN]
        self.book = replace(book, chapters=kept)

    @cached_property
    def art(self) -> Image.Image:
        return cover_picture(self.atlas)


class Makeup:
    """`pictures` fills as the source is written, by the file that each is expected in."""

    def __init__(self, edition: Edition, book: Book, number: int, volumes: int) -> None:
        self._edition, self._book, self._number, self._volumes = edition, book, number, volumes
        self._charts = Charts(edition.atlas, edition.land)
        self._set = Typesetter(book, edition.index, self._charts.chart)
        self.pictures = self._charts.pictures

    def settings(self) -> str:
        atlas, paper = self._edition.atlas, self._edition.paper
        ink = atlas.style == "ink"
        return (
            f"#let title = {string(self._book.title)}\n"
            f'#let paper = "{"us-letter" if paper == "letter" else paper}"\n'
            f"#let ink = {str(ink).lower()}\n"
            f"#let accent = {'black' if ink else f'rgb({string(colour(atlas.world))})'}\n"
        )

    def source(self) -> str:
        edition = self._edition
        form = (
            self._sheet if edition.one_sheet else self._booklet if edition.short else self._volume
        )
        return f'#import "matter.typ": *\n#design({joined(form())})\n'

    def _sheet(self) -> Iterator[str]:
        """A small dungeon, on both sides of one sheet."""
        dungeon, *others = self._book.chapters
        summary, (floor,) = _divided(dungeon)
        after = [*(self._set.section(other, 1) for other in others), self._colophon]
        head = self._banner(dungeon, 1, self._edition.cover.kind)
        yield from self._floor(floor, 2, head, summary, after, others)

    def _booklet(self) -> Iterator[str]:
        """A one-shot or a lone town: a title page, then spreads."""
        first, *others = self._book.chapters
        summary, floors = _divided(first)
        head = f"{self._set.heading(first, 1)} + reach({string(first.title)})"
        body = joined([self._set.blocks(summary), self._colophon])
        yield f"title-page({self._cover()}, {head}, {body})"
        for floor in floors:
            yield from self._floor(floor, 2, self._banner(floor, 2, first.title))
        if floors:
            yield from self._screen(turn=False)
        for chapter in others:
            lead, towns = _divided(chapter)
            for town in towns:
                yield from self._town(town, "", self._set.blocks(lead), lead)
        rest = [chapter for chapter in others if not _divided(chapter)[1]]
        yield from self._run(rest)

    def _volume(self) -> Iterator[str]:
        first, *others = self._book.chapters
        listed = list(contents(self._book))
        listed += [Listed(1, "screen", "Referee's screen")] * (self._number == 1)
        listed += [Listed(1, "index", "Index", "of people and places")] * bool(self._set.indexed)
        lines = (
            array([str(depth), f"<{anchor(target)}>", text(title), string(note)])
            for depth, target, title, note in listed
        )
        yield f"cover-page({self._cover()})"
        yield f"contents({array(lines)}, {self._set.phrase(self._book.colophon)})"
        if first.kind == "dungeon":
            yield from self._dungeon(first, 1, "", apart=True)
        else:
            yield from self._run([first], "most: 11.5pt")
        yield from self._chapters(others)
        yield from self._screen(turn=True) if self._number == 1 else ()
        yield from self._index()

    def _chapters(self, chapters: list[Section]) -> Iterator[str]:
        """Short chapters follow on from one another."""
        waiting: list[Section] = []
        for chapter in chapters:
            lead, apart = _divided(chapter)
            if chapter.id in (*_FRESH_PAGE, *_LISTINGS) or not lead:
                yield from self._run(waiting)
                waiting = []
            if chapter.id in _LISTINGS:
                body = self._set.blocks(chapter.blocks)
                yield f"listing({self._banner(chapter, 1)}, {body}, {_LISTINGS[chapter.id]})"
                continue
            waiting += [replace(chapter, blocks=lead)] if lead else []
            if apart:
                yield from self._run(waiting, located=apart if chapter.id == "dungeons" else ())
                waiting = []
            for entry in apart:
                over = string(chapter.title)
                if not lead and entry is apart[0]:
                    over = self._set.heading(chapter, 1)
                yield from self._apart(entry, over)
        yield from self._run(waiting)

    def _run(
        self, chapters: list[Section], sizes: str = "", located: Sequence[Section] = ()
    ) -> Iterator[str]:
        """Chapters that share their pages. A map in the first heads its page."""
        if not chapters:
            return
        first, *others = chapters
        heads, (picture, blocks) = [self._banner(first, 1)], _without_map(first.blocks)
        if picture:
            heads.append(f"plate({self._charts.map(picture)})")
        spots = list(dict.fromkeys(hex_entry(str(entry.properties["hex"])) for entry in located))
        if locator := spots and self._charts.locator(spots, f"Where the {first.id} are"):
            heads.append(f"align(center, {locator})")
        body = [self._set.blocks(blocks), *(self._set.section(other, 1) for other in others)]
        yield f"run({array(heads)}, {joined(body)}, {sizes})"
        yield from self._charts.enlargements()

    def _apart(self, entry: Section, over: str) -> Iterator[str]:
        if entry.kind == "region":
            yield self._region(entry, over)
        elif entry.kind == "settlement":
            yield from self._town(entry, over)
        else:
            yield from self._dungeon(entry, 2, over)

    def _region(self, region: Section, over: str) -> str:
        blocks = region.blocks
        meetings = [block for block in blocks if isinstance(block, Table) and block.meetings]
        at = blocks.index(meetings[0]) if meetings else len(blocks)
        figures = [b for b in blocks[at:] if isinstance(b, Paragraph) and b.role == "stats"]
        rest = [block for block in blocks[at + 1 :] if block not in figures]
        parts = [
            self._banner(region, 2, set_over=over),
            self._charts.cut(region.spots, f"Map of {region.title}"),
            self._set.blocks(blocks[:at], 2),
            self._set.table(meetings[0], wide=True) if meetings else "none",
            array(self._set.blocks([figure]) for figure in figures),
            self._set.blocks(rest, 2),
        ]
        return f"region{array(parts)}"

    def _town(
        self, town: Section, over: str, after: str = "", beside: Sequence[Block] = ()
    ) -> Iterator[str]:
        """Its tables follow its buildings, so that those are nearest to the map."""
        picture, blocks = _without_map(town.blocks)
        assert picture
        blocks.sort(key=lambda block: isinstance(block, Table))
        room = self._room([*blocks, *beside])
        head = self._banner(town, 2 if over else 1, set_over=over)
        body = joined([self._set.blocks(blocks, 2), after])
        yield f"spread({head}, {self._charts.map(picture, room)}, {body}, least: 7.7pt)"
        yield from self._charts.enlargements()

    def _dungeon(
        self, dungeon: Section, depth: int, over: str, apart: bool = False
    ) -> Iterator[str]:
        """Its summary shares the first floor's spread, unless that would crowd the floor out."""
        summary, floors = _divided(dungeon)
        head = self._banner(dungeon, depth, set_over=over)
        crowded = _rooms(floors[0]) <= _ONE_SPREAD and (
            _length([*summary, floors[0]]) * 0.7 + _LEAST_MAP > _SPREAD[self._edition.paper]
        )
        picture, words = _without_map(summary)
        if apart or crowded or picture:
            heads = [head, *([f"plate({self._charts.map(picture, _MOST_MAP)})"] if picture else [])]
            yield f"run({array(heads)}, {self._set.blocks(words, depth)}, most: 11pt)"
            yield from self._charts.enlargements()
        else:
            yield from self._floor(floors.pop(0), depth + 1, head, summary)
        for floor in floors:
            yield from self._floor(floor, depth + 1, self._banner(floor, depth + 1, dungeon.title))

    def _floor(
        self,
        floor: Section,
        depth: int,
        head: str,
        summary: Sequence[Block] = (),
        after: Sequence[str] = (),
        beside: Sequence[Block] = (),
    ) -> Iterator[str]:
        """With its dungeon's `summary`, the `head` is the dungeon's too."""
        picture, blocks = _without_map(floor.blocks)
        assert picture
        few = _rooms(floor) <= _ONE_SPREAD
        room = self._room([*summary, *blocks, *beside], few)
        key = self._set.blocks(blocks, depth)
        if summary:
            key = f"{self._set.blocks(summary, depth - 1)}; subhead({self._set.heading(floor, depth)}); {key}"
        options = [_SMALL_TYPE] * few + ["side: none"] * self._edition.one_sheet
        arguments = [head, self._charts.map(picture, room), joined([key, *after]), *options]
        yield f"spread{array(arguments)}"
        yield from self._charts.enlargements()

    def _room(self, key: list[Block], one_spread: bool = False) -> float:
        """The length of column that a key is likely to leave for its map."""
        length, spread = _length(key), _SPREAD[self._edition.paper]
        spreads = 1 if one_spread else ceil((length * _TIGHTEST + _LEAST_MAP) / spread)
        return max(_LEAST_MAP, min(spreads * spread - length * 0.9, _MOST_MAP))

    def _screen(self, turn: bool) -> Iterator[str]:
        sources = self._edition.sources
        title = 'titled(1, <screen>, "Referee\'s screen") + reach("Referee\'s screen")'
        heads = [f"banner({title})", self._set.table(screen.dice_table(sources), wide=True)]
        rules = self._panels(screen.rules_panels(sources))
        if not sources.world.is_sandbox:
            rules += ['subhead("Turns, by the hour")', "track(3, 6, 4)"]
        yield from ['turn-to("odd")'] * (turn and sources.world.is_sandbox)
        yield f"run({array(heads)}, {joined(rules)}, {_SMALL_TYPE}, most: 11pt)"
        if sources.world.is_sandbox:
            affairs = self._panels(screen.world_panels(sources))
            affairs += ['subhead("Shifts, by the day")', "track(5, 3, 6)"]
            head = f'banner({text(self._edition.cover.title)}, over: "Referee\'s screen")'
            yield f"run(({head},), {joined(affairs)}, {_SMALL_TYPE}, most: 10.5pt)"

    def _panels(self, panels: list[screen.Panel]) -> list[str]:
        return [f"subhead({text(title)}); {self._set.blocks(blocks)}" for title, blocks in panels]

    def _index(self) -> Iterator[str]:
        entries = [(self._edition.index.entries[t], at) for t, at in self._set.indexed.items()]
        lines = (
            array([str(number), string(entry.initial), text(entry.name), text(entry.note)])
            for entry, number in sorted(entries, key=lambda pair: pair[0].order)
        )
        head = 'banner(titled(1, <index>, "Index") + reach("Index"), over: "Of people and places")'
        yield from [f"index({head}, {array(lines)})"] * bool(entries)

    def _banner(self, section: Section, depth: int, over: str = "", set_over: str = "") -> str:
        """What stands `over` a title is words, unless it is set already."""
        head = f"{self._set.heading(section, depth)} + reach({string(section.title)})"
        return f"banner({head}, over: {set_over or text(over)})"

    def _cover(self) -> str:
        words = self._edition.cover
        if self._volumes > 1:
            words = words._replace(kind=f"Volume {self._number} of {self._volumes}")
        self.pictures["cover"] = lambda: self._edition.art
        fields = (f"{name}: {text(value)}" for name, value in words._asdict().items())
        return array([*fields, 'art: "cover"'])

    @property
    def _colophon(self) -> str:
        return f'passage("aside", {self._set.phrase(self._book.colophon)})'


def _divided(section: Section) -> tuple[list[Block], list[Section]]:
    """The blocks that follow on from its title, and the entries that have pages of their own."""
    lead, apart = [], []
    for block in section.blocks:
        if isinstance(block, Section) and (
            block.kind in ("region", "dungeon", "floor")
            or (block.kind == "settlement" and _without_map(block.blocks)[0])
        ):
            apart.append(block)
        else:
            lead.append(block)
    return lead, apart


def _without_map(blocks: list[Block]) -> tuple[Picture | None, list[Block]]:
    picture = next((block for block in blocks if isinstance(block, Picture)), None)
    return picture, [block for block in blocks if block is not picture]


def _rooms(floor: Section) -> int:
    return sum(section.kind == "room" for section in sections(floor.blocks))


def _length(blocks: Iterable[Block]) -> float:
    """A guess at the millimetres of column that they take, in type of the usual size."""
    length = 0.0
    for block in blocks:
        if isinstance(block, Section):
            length += _TITLE + _length(block.blocks)
        elif isinstance(block, Paragraph):
            length += _PARAGRAPH + _LETTER * len(words_of(block.phrase))
        elif isinstance(block, Points):
            length += sum(_length([Paragraph(p.phrase), *p.blocks]) for p in block.points)
        elif isinstance(block, Table):
            length += _TITLE + _length(Paragraph(c) for row in block.rows for c in row[1:4])
    return length
