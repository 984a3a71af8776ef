"""Finding the one line of the guide that is about each person, item and inn."""

from collections.abc import Iterable, Iterator
from functools import cached_property

from hexgen.guide.homes import find_homes, person_entry
from hexgen.guide.tree import (
    Block,
    Book,
    Link,
    Paragraph,
    Phrase,
    Points,
    Section,
    Strong,
    Table,
    sections,
    words_of,
)
from hexgen.world.index import Index, owner_of
from hexgen.world.keyed import Keyed, Named
from hexgen.world.text import capitalised

_Worded = list[tuple[Phrase, str]]


class OwnLines:
    """A line that names them in their home entry, else one that links to them or is in their
    entry among the people, else their home entry's heading.

    Lines are told apart by identity, as two may have the same words.
    """

    def __init__(self, book: Book, index: Index) -> None:
        self._book, self._index = book, index
        self._owners: dict[int, list[Named]] = {}
        written = {section.id: section for section in sections(book.chapters)}
        self._worded: dict[str, _Worded] = {}
        for home in find_homes(index).values():
            if home.named:
                thing, section = index.named[home.named], written[home.section]
                line = self._line_of(thing, section) if thing.name else None
                self._owners.setdefault(id(line or section), []).append(thing)

    def owners(self, line: Phrase | Section) -> list[Named]:
        return self._owners.get(id(line), [])

    def _line_of(self, thing: Named, home: Section) -> Phrase | None:
        if home.id not in self._worded:
            self._worded[home.id] = _worded(home.blocks)
        return self._best(thing, self._worded[home.id]) or self._best(thing, self._elsewhere(thing))

    def _elsewhere(self, thing: Named) -> _Worded:
        return [(phrase, words_of(phrase)) for phrase in self._speaking_of.get(thing.id, ())]

    @cached_property
    def _speaking_of(self) -> dict[str, list[Phrase]]:
        """The first page only points to what is keyed, so it comes last."""
        found: dict[str, list[Phrase]] = {}
        people = {person_entry(thing): thing for thing in self._index.named}
        for chapter in (*self._book.chapters[1:], *self._book.chapters[:1]):
            for block in chapter.blocks:
                own = (
                    [people[block.id]] if isinstance(block, Section) and block.id in people else []
                )
                for phrase in _lines([block]):
                    for thing in (*own, *_linked(phrase)):
                        found.setdefault(thing, []).append(phrase)
        return found

    def _best(self, thing: Named, lines: _Worded) -> Phrase | None:
        """One that the world says is theirs, or else the one that comes to the name soonest."""
        owner = self._index.named.get(owner_of(thing.id))
        own = owner.lines if isinstance(owner, Keyed) else []
        labels = tuple(capitalised(one.label) for one in own if one.of == thing.id and one.label)
        tail = thing.name[1:]  # a quick test, which nearly every line fails
        ranked = [
            (not words.startswith(labels), start, order)
            for order, (_, words) in enumerate(lines)
            if tail in words and (start := place_of(thing.name, words)) is not None
        ]
        return lines[min(ranked)[-1]][0] if ranked else None


def place_of(name: str, words: str) -> int | None:
    """Where a name first stands whole in the words, with or without a capital."""
    for spelt in (name, capitalised(name)) if name else ():
        start = words.find(spelt)
        while start >= 0:
            end = start + len(spelt)
            if not words[start - 1 : start].isalpha() and not words[end : end + 1].isalpha():
                return start
            start = words.find(spelt, end)
    return None


def _worded(blocks: Iterable[Block]) -> _Worded:
    return [(phrase, words_of(phrase)) for phrase in _lines(blocks)]


def _linked(phrase: Phrase) -> Iterator[str]:
    for run in phrase:
        if isinstance(run, Link):
            yield run.part
        elif isinstance(run, Strong):
            yield from _linked(run.phrase)


def _lines(blocks: Iterable[Block]) -> Iterator[Phrase]:
    for block in blocks:
        if isinstance(block, Paragraph) and block.role not in ("mentions", "note"):
            yield block.phrase
        elif isinstance(block, Points):
            for point in block.points:
                yield point.phrase
                yield from _lines(point.blocks)
        elif isinstance(block, Table):
            yield from (cell for row in block.rows for cell in row)
        elif isinstance(block, Section):
            yield from _lines(block.blocks)
