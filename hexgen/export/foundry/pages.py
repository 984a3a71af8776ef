"""Which journal entry and page holds each section of the guide."""

from collections.abc import Iterator
from typing import NamedTuple

from hexgen.export.foundry.documents import Documents
from hexgen.guide.tree import Book, Section, sections
from hexgen.world.grid import cell_of


class JournalEntry(NamedTuple):
    key: str
    name: str
    folder: str


class Page(NamedTuple):
    """`depth` is 1 at the top of its entry."""

    section: Section
    entry: JournalEntry
    depth: int


class Pages:
    """Each section that has words of its own is a page. Chapters, dungeons and settlements are
    entries, and so is each column of hexes, since an entry of hundreds of pages is slow to open."""

    def __init__(self, book: Book, documents: Documents) -> None:
        self._documents = documents
        self.all = {
            page.section.id: page
            for chapter in book.chapters
            for page in _pages(chapter, JournalEntry(chapter.id, chapter.title, ""), 1)
        }
        self._found = {
            section.id: next(self.all[s.id] for s in sections([section]) if s.id in self.all)
            for section in sections(book.chapters)
        }

    def ids(self, section: str) -> tuple[str, str]:
        """Of the entry and page at which a section starts."""
        page, new = self._found[section], self._documents.id
        return new("JournalEntry", page.entry.key), new("JournalEntryPage", page.section.id)

    def uuid(self, section: str) -> str:
        return "JournalEntry.{}.JournalEntryPage.{}".format(*self.ids(section))


def _pages(section: Section, entry: JournalEntry, depth: int) -> Iterator[Page]:
    inner = section.subsections
    own = not inner or len(inner) < len(section.blocks)
    if own:
        yield Page(section, entry, depth)
    for part in inner:
        if part.kind == "hex":
            column = cell_of(str(part.properties["hex"])).column
            yield from _pages(
                part, JournalEntry(f"column:{column}", f"Column {column:02}", entry.name), 1
            )
        elif part.kind in ("dungeon", "settlement"):
            yield from _pages(part, JournalEntry(part.id, part.title, entry.name), 1)
        else:
            yield from _pages(part, entry, depth + own)
