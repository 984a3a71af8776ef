"""The tree as calls to the functions of book.typ. All words go in as strings, never as markup."""

import re
from collections.abc import Callable, Iterable

from hexgen.draw.fonts import typeable
from hexgen.draw.sheet import Sheet
from hexgen.guide.plates import Plate, details, whole
from hexgen.guide.tree import (
    BOOKKEEPING,
    Block,
    Book,
    Link,
    Paragraph,
    Phrase,
    Picture,
    Points,
    Section,
    Strong,
    Table,
    anchor,
    sections,
    words_of,
)
from hexgen.world.grid import cell_of

_SIGNS = re.compile(r'["\\\x00-\x1f]')
_UNBROKEN = re.compile(r"(\S{24,})")  # may be wider than a column
_ENDED = re.compile(r"[.!?…]\W?$")
_ENTRIES_TO_A_PAGE = 6  # a low guess, which sets the room left for a page number
_LISTED = ("chapter", "faction", "region", "dungeon", "settlement")
_FOUND_BY_NUMBER = ("hex", "floor", "room", "building", "person")  # or name: so no page is given


class Typesetter:
    """`plates` fills as the source is written, by the file that each is expected in. A link to
    something in another volume is left as words. With `squeeze`, a plan has a smaller plate too."""

    def __init__(self, book: Book, sheets: Callable[[str], Sheet], squeeze: bool) -> None:
        self._book, self._sheets, self._squeeze = book, sheets, squeeze
        self.plates: dict[str, Plate] = {}
        self._held = {section.id for section in sections(book.chapters)}
        paged = [] if book.leaflet else list(sections(book.chapters))
        self._listed = _listed(list(sections(book.chapters)))
        self._digits = len(str(len(paged) // _ENTRIES_TO_A_PAGE + 10))
        self._paged = {section.id for section in paged if section.kind not in _FOUND_BY_NUMBER}

    def source(self, paper: str) -> str:
        book, paper = self._book, "us-letter" if paper == "letter" else paper
        first, *others = (self._section(chapter, 1) for chapter in book.chapters)
        colophon = self._phrase(book.colophon)
        form = "leaflet" if book.leaflet else "book"
        rest = "\n".join(others)
        return f'\n#{form}({_string(book.title)}, "{paper}", {colophon}, {{{first}}}, {{{rest}}})\n'

    def _section(self, section: Section, depth: int) -> str:
        name, title = anchor(section.id), _text(section.title)
        body = self._blocks(section.blocks, depth, section.kind == "hex")
        kind = "front" if section is self._book.chapters[0] and not self._book.leaflet else ""
        listed = "true" if section.id in self._listed else "false"
        return f'entry("{kind or section.kind}", {depth}, {listed}, <{name}>, {title}, {body})'

    def _blocks(self, blocks: Iterable[Block], depth: int, in_hex: bool = False) -> str:
        """A map's enlargements wait for the words that share its page. What is numbered in a hex
        is hidden."""
        calls: list[str] = []
        waiting: list[str] = []
        for block in blocks:
            if isinstance(block, Paragraph):
                words = self._phrase(block.phrase, paged=block.role not in BOOKKEEPING)
                calls.append(f'passage("{block.role}", {words})')
            elif isinstance(block, Section):
                calls += [*waiting, self._section(block, depth + 1)]
                waiting = []
            elif isinstance(block, Points):
                items = (
                    self._phrase(point.phrase, paged=True) + "+" + self._blocks(point.blocks, depth)
                    for point in block.points
                )
                style = "list" if not block.numbered else "hidden" if in_hex else "enum"
                calls.append(style + _array(items))
            elif isinstance(block, Table):
                calls.append(self._table(block))
            elif isinstance(block, Picture):
                chart, *waiting = self._charts(block)
                calls.append(chart)
        return "{[]\n" + "\n".join(calls + waiting) + "}"

    def _charts(self, picture: Picture) -> list[str]:
        """The whole map, and then any enlargements."""
        sheet = self._sheets(picture.file)
        shown = whole(picture, sheet)
        parts = list(details(picture, sheet, shown))
        large = self._plate(shown)
        small = self._plate(whole(picture, sheet, True)) if self._squeeze and not parts else large
        return [
            f"chart({large}, {small}, {_string(picture.caption)})",
            *(f"detail({self._plate(plate)}, {_string(caption)})" for caption, plate in parts),
        ]

    def _plate(self, plate: Plate) -> str:
        name = f"map-{len(self.plates)}"
        self.plates[name] = plate
        return f"(file: {_string(name)}, width: {plate.wide:.2f}mm)"

    def _table(self, table: Table) -> str:
        cells = [_stopped(row) if table.meetings else row for row in table.rows]
        rows = _array(
            _array(self._phrase(cell, paged=not table.meetings) for cell in row) for row in cells
        )
        style = "encounters" if table.meetings else "plain-table"
        return f"{style}({_array(map(_string, table.head))}, {rows})"

    def _link(self, link: Link, paged: bool) -> str:
        target, words = f"<{anchor(link.to)}>", _text(link.words)
        if paged and link.to in self._paged:
            return f"see({self._digits}, {target}, {words})"
        return f"link({target}, {words})" if link.to in self._held else words

    def _phrase(self, phrase: Phrase, paged: bool = False) -> str:
        runs = []
        for run in phrase:
            if isinstance(run, str):
                runs.append(_text(run))
            elif isinstance(run, Link):
                runs.append(self._link(run, paged))
            elif isinstance(run, Strong):
                runs.append(f"strong({self._phrase(run.phrase, paged)})")
            else:
                runs.append(f"command({_text(typeable(run.words))})")
        return "{" + "; ".join(runs or ['""']) + "}"


def _listed(written: list[Section]) -> set[str]:
    """What the contents give: the main entries, and the hex at the head of each column."""
    hexes = {section.id: section.properties["hex"] for section in written if section.kind == "hex"}
    heads = {cell_of(str(number)).column: entry for entry, number in reversed(hexes.items())}
    return {section.id for section in written if section.kind in _LISTED} | set(heads.values())


def _stopped(row: list[Phrase]) -> list[Phrase]:
    """An encounter's doing and its clues are run on in one paragraph, so each needs a full stop."""
    ended = [cell if _ENDED.search(words_of(cell)) else [*cell, "."] for cell in row[2:5]]
    return [*row[:2], *ended, *row[5:]]


def _string(words: str) -> str:
    return '"' + _SIGNS.sub(lambda sign: f"\\u{{{ord(sign[0]):x}}}", words) + '"'


def _text(words: str) -> str:
    parts = enumerate(map(_string, _UNBROKEN.split(words)))
    return " + ".join(f"loose({part})" if at % 2 else part for at, part in parts)


def _array(items: Iterable[str]) -> str:
    return "(" + "".join(f"{item}, " for item in items) + ")"
