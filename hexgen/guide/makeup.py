"""A volume made up into pages, as calls to the functions of book.typ and matter.typ."""

from collections.abc import Iterator, Sequence
from functools import cached_property

from msgspec.structs import replace
from PIL import Image

from hexgen.draw.atlas import Atlas
from hexgen.guide import screen
from hexgen.guide.book_index import BookIndex
from hexgen.guide.charts import Charts, LandPlates
from hexgen.guide.contents import Listed, contents, in_columns
from hexgen.guide.copyfit import DEPTHS, Copy, Fit, Sizes, columns, largest, spanning
from hexgen.guide.cover import colour, cover
from hexgen.guide.cover_picture import cover_picture
from hexgen.guide.homes import hex_entry
from hexgen.guide.plates import CLEARANCE
from hexgen.guide.spreads import PROSE, Spreads, divided, split_key, without_map
from hexgen.guide.tree import Block, Book, Paragraph, Picture, Section, anchor
from hexgen.guide.typeset import Typesetter, array, joined, string, text
from hexgen.guide.voice import Sources

_ONE_SHEET, _BOOKLET = 12, 30  # the most rooms for each
_ON_THE_SCREEN = ("rules", "exploring")  # chapters
_FRESH_PAGE = ("land", "gods", "dungeons")  # chapters that follow on from no other
_LISTINGS = {"hexes": "", "monsters": "count: 3, size: 8.2pt"}
_FRONT, _SCREEN = Sizes(7.8, 10.5), Sizes(7.0, 10.5)
_LEAST_PANEL, _MOST_PANEL = 105, 0.76  # a title page's: in millimetres, and of the page
_TRACK = 6  # millimetres of column, for a row of boxes to tick
_SHORT_INDEX = 240  # entries


class Edition:
    """What the volumes of a book share. `book` leaves out what the screen and index hold."""

    def __init__(self, book: Book, atlas: Atlas, paper: str) -> None:
        self.atlas, self.paper = atlas, paper
        self.sources = Sources(atlas.world, book.rules)
        self.land, self.cover = LandPlates(atlas), cover(self.sources, book.title)
        rooms, floors = book.count("room"), book.count("floor")
        self.one_sheet = book.leaflet and floors == 1 and rooms <= _ONE_SHEET
        self.short = book.leaflet and floors <= 2 and rooms <= _BOOKLET
        left_out = ("people", *(() if self.one_sheet else _ON_THE_SCREEN))
        self.book = replace(book, chapters=[c for c in book.chapters if c.id not in left_out])
        self.index = BookIndex(self.book, self.sources)

    @cached_property
    def art(self) -> Image.Image:
        return cover_picture(self.atlas, upright=not self.short)


class Makeup:
    """`pictures` fills as the source is written, by the file that each is expected in."""

    def __init__(self, edition: Edition, book: Book, number: int, volumes: int) -> None:
        self._edition, self._book, self._number, self._volumes = edition, book, number, volumes
        self._charts = Charts(edition.atlas, edition.land)
        self._set = Typesetter(book, edition.index, self._charts.chart)
        self._pages = Spreads(self._set, self._charts, edition.paper, not edition.one_sheet)
        self._colophon = Paragraph(book.colophon, "aside")
        self.pictures, self.ink = self._charts.pictures, edition.atlas.style == "ink"

    def settings(self) -> str:
        atlas, paper, ink = self._edition.atlas, self._edition.paper, self.ink
        return (
            f"#let title = {string(self._book.title)}\n"
            f'#let paper = "{"us-letter" if paper == "letter" else paper}"\n'
            f"#let ink = {str(ink).lower()}\n"
            f"#let accent = {'black' if ink else f'rgb({string(colour(atlas.world))})'}\n"
        )

    def source(self) -> str:
        form = self._booklet if self._edition.short else self._volume
        pages = self._sheet() if self._edition.one_sheet else form()
        return f'#import "matter.typ": *\n#design({joined(pages)})\n'

    def _sheet(self) -> Iterator[str]:
        """A small dungeon, on both sides of one sheet."""
        dungeon, *others = self._book.chapters
        summary, (floor,) = divided(dungeon)
        head = self._pages.banner(dungeon, 1, text(self._edition.cover.kind))
        yield from self._pages.floor(floor, 2, head, summary, [*others, self._colophon])

    def _booklet(self) -> Iterator[str]:
        """A one-shot or a lone town: a title page, then spreads."""
        first, *others = self._book.chapters
        summary, floors = divided(first)
        side, summary = without_map(summary)
        yield self._title_page(first, [*summary, self._colophon])
        if len(floors) == 1:
            meetings, floor = split_key(floors[0])
            title = f"{self._set.heading(floor, 2, first.title)} + reach({string(floor.title)})"
            yield from self._pages.floor(floor, 2, f"banner({title}, over: {text(floor.title)})")
            yield from self._screen(meetings)
        elif floors:
            yield from self._pages.floors(floors, 2, first.title)
            yield from self._screen(side=side)
        else:
            yield from self._lone_town(others)

    def _lone_town(self, others: list[Section]) -> Iterator[str]:
        rest: list[Block] = [chapter for chapter in others if not divided(chapter)[1]]
        for lead, towns in map(divided, others):
            for town in towns:
                yield from self._pages.town(town, self._pages.banner(town, 1), [*lead, *rest])
        yield from self._index()

    def _title_page(self, first: Section, summary: list[Block]) -> str:
        copy, depth = Copy(summary), DEPTHS[self._edition.paper]
        tall = max(_LEAST_PANEL, min(depth - copy.length(9.6) / 2 - 12, depth * _MOST_PANEL))
        size = largest(_FRONT, lambda size: copy.length(size) / 2 + 11 <= depth - tall)
        head = f"{self._set.heading(first, 1)} + reach({string(first.title)})"
        parts = [self._pages.fitted(Fit(size, 1)), self._cover(), f"{tall:.1f}mm", head]
        return f"title-page{array([*parts, self._set.blocks(summary)])}"

    def _volume(self) -> Iterator[str]:
        first, *others = self._book.chapters
        yield f"cover-page({self._cover()})"
        yield self._contents()
        if first.kind == "dungeon":
            yield from self._pages.dungeon(first, 1, '""', apart=True)
        else:
            yield from self._run([first], _FRONT)
        yield from self._chapters(others)
        yield from self._screen() if self._number == 1 else ()
        yield from self._index()

    def _contents(self) -> str:
        listed = list(contents(self._book))
        listed += [Listed(1, "screen", "Referee's screen")] * (self._number == 1)
        listed += [Listed(1, "index", "Index", "of people and places")] * bool(self._set.indexed)
        parts, size = in_columns(listed, DEPTHS[self._edition.paper])
        lines = (
            array(array([str(d), f"<{anchor(to)}>", text(t), string(n)]) for d, to, t, n in part)
            for part in parts
        )
        return f"contents({array(lines)}, {size}pt, {self._set.phrase(self._book.colophon)})"

    def _chapters(self, chapters: list[Section]) -> Iterator[str]:
        """Short chapters follow on from one another."""
        waiting: list[Section] = []
        for chapter in chapters:
            lead, apart = divided(chapter)
            if chapter.id in (*_FRESH_PAGE, *_LISTINGS) or not lead:
                yield from self._run(waiting)
                waiting = []
            if chapter.id in _LISTINGS:
                head, body = self._pages.banner(chapter, 1), self._set.blocks(chapter.blocks)
                yield f"listing({head}, {body}, {_LISTINGS[chapter.id]})"
                continue
            waiting += [replace(chapter, blocks=lead)] if lead else []
            if apart:
                yield from self._run(waiting, located=apart if chapter.id == "dungeons" else ())
                waiting = []
            for entry in apart:
                opens = not lead and entry is apart[0]
                over = self._set.heading(chapter, 1) if opens else text(chapter.title)
                yield from self._apart(entry, over)
        yield from self._run(waiting)

    def _run(
        self, chapters: list[Section], sizes: Sizes = PROSE, located: Sequence[Section] = ()
    ) -> Iterator[str]:
        """Chapters that share their pages. A map in the first heads its page."""
        if not chapters:
            return
        first, *others = chapters
        picture, blocks = without_map(first.blocks)
        maps = [self._charts.map(picture)] if picture else []
        if spots := list(dict.fromkeys(hex_entry(str(e.properties["hex"])) for e in located)):
            maps += self._charts.locator(spots, f"Where the {first.id} are")
        yield from self._pages.run(self._pages.banner(first, 1), maps, [*blocks, *others], sizes)

    def _apart(self, entry: Section, over: str) -> Iterator[str]:
        if entry.kind == "region":
            return self._pages.region(entry, over)
        if entry.kind == "settlement":
            return self._pages.town(entry, self._pages.banner(entry, 2, over))
        return self._pages.dungeon(entry, 2, over, apart=False)

    def _screen(self, meetings: Sequence[Block] = (), side: Picture | None = None) -> Iterator[str]:
        """A sandbox's has two sides, and is a leaf of its own. A one-shot's has its encounters, or
        else the side view of its floors."""
        sources, name = self._edition.sources, string("Referee's screen")
        head = f"banner(titled(1, <screen>, {name}) + reach({name}))"
        dice, rules = screen.dice_table(sources), screen.rules_panels(sources, meetings)
        heads, high = [head, self._set.table(dice, wide=True)], spanning(dice, 8.8)
        if side:
            drawn = self._charts.map(side, 0)
            heads, high = [*heads, drawn.call], high + drawn.high + CLEARANCE
        if not sources.world.is_sandbox:
            yield self._side(heads, high, rules, "Turns, by the hour", (3, 6, 2))
            return
        yield 'turn-to("odd")'
        yield self._side(heads, high, rules)
        head = f"banner({text(self._edition.cover.title)}, over: {name})"
        yield self._side([head], 0, screen.world_panels(sources), "Shifts, by the day", (5, 3, 6))

    def _side(
        self,
        heads: list[str],
        high: float,
        panels: list[Section],
        track: str = "",
        boxes: tuple[int, ...] = (),
    ) -> str:
        """Of the screen. What stands under its title is so `high`."""
        room = columns(self._edition.paper, 1) - 2 * high - _TRACK * (boxes[-1] + 2 if track else 0)
        fit = Fit(largest(_SCREEN, lambda size: Copy(panels).length(size) <= room), 1)
        calls = [f"subhead({text(one.title)}); {self._set.blocks(one.blocks)}" for one in panels]
        calls += [f"subhead({string(track)}); track{boxes}"] * bool(track)
        return f"run({self._pages.fitted(fit)}, {array(heads)}, {joined(calls)})"

    def _index(self) -> Iterator[str]:
        entries = [(self._edition.index.entries[t], at) for t, at in self._set.indexed.items()]
        lines = (
            array([str(number), string(entry.initial), text(entry.name), text(entry.note)])
            for entry, number in sorted(entries, key=lambda pair: pair[0].order)
        )
        head = 'banner(titled(1, <index>, "Index") + reach("Index"), over: "Of people and places")'
        shape = "3, 8.4pt" if len(entries) <= _SHORT_INDEX else "4, 7.4pt"
        yield from [f"index({head}, {array(lines)}, {shape})"] * bool(entries)

    def _cover(self) -> str:
        words = self._edition.cover
        if self._volumes > 1:
            words = words._replace(kind=f"Volume {self._number} of {self._volumes}")
        self.pictures["cover"] = lambda: self._edition.art
        fields = (f"{name}: {text(value)}" for name, value in words._asdict().items())
        return array([*fields, 'art: "cover"'])
