"""The tree as calls to the functions of text.typ. All words go in as strings, never as markup."""

import re
from collections.abc import Callable, Iterable

from hexgen.draw.fonts import typeable
from hexgen.guide.book_index import BookIndex
from hexgen.guide.copyfit import spans
from hexgen.guide.tree import (
    BOOKKEEPING,
    NUMBERED,
    Block,
    Book,
    Link,
    Paragraph,
    Phrase,
    Picture,
    Point,
    Points,
    Section,
    Strong,
    Table,
    anchor,
    sections,
    words_of,
)

_SIGNS = re.compile(r'["\\\x00-\x1f]')
_UNBROKEN = re.compile(r"(\S{24,})")  # may be wider than a column
_ENDED = re.compile(r"[.!?…]\W?$")
_NUMBER_AND_NAME = re.compile(r"(\d+)\.? (.*)", re.DOTALL)
_ROLLED = re.compile(r"\d*d\d+|No\.|Day")  # the head of a column of scores
_GLOSSES = ("The truth", "What players see")  # heads of columns that go under the one before
_ENTRIES_TO_A_PAGE = 6  # a low guess, which sets the room left for a page number
_SHORT, _WIDEST = 8, 24  # letters: in a column that is never wrapped, and counted for any other
_LOOKED_UP = ("hex", "monster")  # by number or name, at the foot of the page
_MAPPED = ("dungeon", "settlement")  # a link to one always gives its page
_UNPAGED = (*NUMBERED, *_LOOKED_UP, "floor")


class Typesetter:
    """For one volume: a link to something in another is left as words. `chart` sets a Picture.

    `indexed` numbers the people and places that the volume describes.
    """

    def __init__(self, book: Book, index: BookIndex, chart: Callable[[Picture], str]) -> None:
        self._index, self._chart = index, chart
        written = list(sections(book.chapters))
        self._held = {section.id for section in written}
        self._digits = len(str(len(written) // _ENTRIES_TO_A_PAGE + 10))
        self._paged = {s.id for s in written if s.kind not in _UNPAGED and not book.leaflet}
        self._keys = {s.id for s in written if s.kind in _MAPPED} & self._paged
        points = (p for s in written for b in s.blocks if isinstance(b, Points) for p in b.points)
        places = [*(section.id for section in written), *(point.id for point in points)]
        things = dict.fromkeys(thing for place in places for thing in index.held_by(place))
        self.indexed = {thing: number for number, thing in enumerate(things)}

    def heading(self, section: Section, depth: int, shown: str = "") -> str:
        """Its bookmark has the whole title, even if less is `shown`."""
        title = f"titled({depth}, <{anchor(section.id)}>, {text(section.title)}"
        marks = self._marks("described", self._index.headed_by(section.id))
        return joined([f"{title}, shown: {text(shown)})" if shown else f"{title})", *marks])

    def section(self, section: Section, depth: int) -> str:
        numbered = _NUMBER_AND_NAME.fullmatch(section.title) if section.kind in NUMBERED else None
        number, name = numbered.groups() if numbered else ("", "")
        head = self.heading(section, depth, name)
        if section.kind in _LOOKED_UP:
            head += f" + catchword({string((number or section.title)[:24])})"
        elif section.kind in ("chapter", "settlement"):
            head += f" + reach({string(section.title)})"
        body = self.blocks(section.blocks, depth, section.kind)
        return f'entry("{section.kind}", {string(number) if number else "none"}, {head}, {body})'

    def blocks(self, blocks: Iterable[Block], depth: int = 1, within: str = "") -> str:
        """`within` is the kind of their Section. What is numbered in a hex is hidden."""
        calls: list[str] = []
        for block in blocks:
            if isinstance(block, Paragraph):
                words = self.phrase(block.phrase, main=block.role not in BOOKKEEPING)
                leads = ", leads: true" if within and not calls and block.role == "aside" else ""
                calls.append(f'passage("{block.role}", {words}{leads})')
            elif isinstance(block, Section):
                calls.append(self.section(block, 1 if block.kind == "chapter" else depth + 1))
            elif isinstance(block, Points):
                style = "list" if not block.numbered else "hidden" if within == "hex" else "enum"
                calls.append(style + array(self._point(point, depth) for point in block.points))
            elif isinstance(block, Table):
                calls.append(self.table(block))
            elif isinstance(block, Picture):
                calls.append(self._chart(block))
        return joined(calls)

    def table(self, table: Table, wide: bool = False) -> str:
        head = array(map(string, table.head))
        cells = [_stopped(row) if table.meetings and not wide else row for row in table.rows]
        rows = array(array(self.phrase(cell, not table.meetings) for cell in row) for row in cells)
        if table.meetings:
            return f"{'wide-' * wide}encounters({head}, {rows})"
        if len(table.head) == 3 and table.head[-1] in _GLOSSES:
            return f"glossed({head}, {rows})"
        rolled = "true" if _ROLLED.fullmatch(table.head[0]) else "false"
        ruled = f"ruled({array(_widths(table))}, {head}, {rows}, rolled: {rolled})"
        return f"under({ruled})" if spans(table) and not wide else ruled

    def phrase(self, phrase: Phrase, main: bool = False) -> str:
        """In the `main` text, links give their pages and are counted in the index."""
        runs = self._marks("described", self._index.met_in(phrase))
        for run in phrase:
            if isinstance(run, str):
                runs.append(text(run))
            elif isinstance(run, Link):
                runs += self._marks("named", self._index.named_by(run)) if main else []
                runs.append(self._link(run, main))
            elif isinstance(run, Strong):
                runs.append(f"strong({self.phrase(run.phrase, main)})")
            else:
                runs.append(f"command({text(typeable(run.words))})")
        return "{" + "; ".join(runs or ['""']) + "}"

    def _point(self, point: Point, depth: int) -> str:
        marks = self._marks("described", self._index.headed_by(point.id))
        return joined([*marks, self.phrase(point.phrase, True), self.blocks(point.blocks, depth)])

    def _marks(self, mark: str, things: list[str]) -> list[str]:
        return [f"{mark}({self.indexed[thing]})" for thing in things if thing in self.indexed]

    def _link(self, link: Link, main: bool) -> str:
        to, words = self._index.homes.get(link.to, link.to), text(link.words)
        target = f"<{anchor(to)}>"
        if link.to in (self._paged if main else self._keys):
            return f"see({self._digits}, {target}, {words})"
        return f"link({target}, {words})" if to in self._held else words


def _widths(table: Table) -> list[str]:
    """Short columns take what they need. The others share the rest, and none is so narrow as to
    break a word."""
    widths = []
    for head, *cells in zip(table.head, *table.rows, strict=True):
        lines = [head, *map(words_of, cells)]
        longest, word = max(map(len, lines)), max(map(len, " ".join(lines).split()), default=0)
        widths.append(
            "auto" if longest <= _SHORT else f"{min(max(word + 2, longest**0.8), _WIDEST):.0f}fr"
        )
    return widths if set(widths) != {"auto"} else ["1fr"] * len(widths)


def _stopped(row: list[Phrase]) -> list[Phrase]:
    """An encounter's doing and its clues are run on in one paragraph, so each needs a full stop."""
    ended = [c if not c or _ENDED.search(words_of(c)) else [*c, "."] for c in row[2:5]]
    return [*row[:2], *ended, *row[5:]]


def string(words: str) -> str:
    return '"' + _SIGNS.sub(lambda sign: f"\\u{{{ord(sign[0]):x}}}", words) + '"'


def text(words: str) -> str:
    parts = enumerate(map(string, _UNBROKEN.split(words)))
    return " + ".join(f"loose({part})" if at % 2 else part for at, part in parts)


def array(items: Iterable[str]) -> str:
    return "(" + "".join(f"{item}, " for item in items) + ")"


def joined(calls: Iterable[str]) -> str:
    return "{[]\n" + "\n".join(calls) + "}"
