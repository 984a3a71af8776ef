"""The guide as Markdown."""

import re
from collections.abc import Callable, Container, Iterable

from hexgen.guide.tree import (
    BOOKKEEPING,
    Block,
    Book,
    Code,
    Link,
    Paragraph,
    Phrase,
    Picture,
    Points,
    Section,
    Strong,
    Table,
    anchor,
)

# CommonMark's signs, and those that GitHub or Obsidian add. A closing ! would turn a link that
# follows it into a picture.
_SIGNS = re.compile(r"[\\`*_\[\]<>|#$~^&%=!\r\n](?:(?<=\r)\n)?")
_HARMLESS_UNLESS = {"&": re.compile(r"&\S"), "%": re.compile("%%"), "=": re.compile("==")}
_HARMLESS_UNLESS["!"] = re.compile(r"!\Z")
_SPELT = {"<": "&lt;", "&": "&amp;", "\n": "<br>", "\r": "<br>", "\r\n": "<br>"}
_OPENS_A_BLOCK = re.compile(r"\d+(?=[.)](?:\s|\Z))|(?=[-+])")


def markdown(book: Book, beside: Container[str] = ()) -> str:
    """It shows only the pictures whose files are written `beside` it."""
    writer = Markdown(beside.__contains__)
    parts = [f"# {escaped(book.title)}"]
    for chapter in book.chapters:
        parts += writer.section(chapter)
        if chapter is book.chapters[0]:
            parts += writer.blocks([Paragraph(book.colophon, "aside")])
            parts += [] if book.leaflet else [writer.contents(book.chapters)]
    return "\n\n".join(parts) + "\n"


def escaped(words: str) -> str:
    return _SIGNS.sub(_escape, words)


def _escape(found: re.Match[str]) -> str:
    sign = found[0]
    if sign in _HARMLESS_UNLESS and not _HARMLESS_UNLESS[sign].match(found.string, found.start()):
        return sign
    return _SPELT.get(sign, f"\\{sign}")


class Markdown:
    """Blocks become a list of parts, to be joined by blank lines."""

    def __init__(self, has_file: Callable[[str], bool] = lambda _: True) -> None:
        self._has_file = has_file

    def contents(self, chapters: list[Section]) -> str:
        links = [self.link(Link(chapter.title, chapter.id), False) for chapter in chapters[1:]]
        return f"**Contents:** {' · '.join(links)}"

    def section(self, section: Section) -> list[str]:
        heading = [f"{'#' * section.level} {escaped(section.title)}"] if section.level > 1 else []
        return [f'<a id="{anchor(section.id)}"></a>', *heading, *self.blocks(section.blocks)]

    def link(self, link: Link, in_table: bool) -> str:
        return f"[{escaped(link.words)}](#{anchor(link.to)})"

    def picture(self, picture: Picture) -> str:
        return f"![{escaped(picture.caption)}]({picture.file})"

    def blocks(self, blocks: Iterable[Block]) -> list[str]:
        parts = []
        for block in blocks:
            if isinstance(block, Paragraph):
                parts.append(self._paragraph(block))
            elif isinstance(block, Section):
                parts += self.section(block)
            elif isinstance(block, Points):
                parts.append(self._points(block))
            elif isinstance(block, Table):
                parts.append(self._table(block))
            elif isinstance(block, Picture) and self._has_file(block.file):
                parts.append(self.picture(block))
        return parts

    def _paragraph(self, paragraph: Paragraph) -> str:
        if paragraph.role in BOOKKEEPING:
            return f"*{self._phrase(paragraph.phrase).strip()}*"
        line = self._line(paragraph.phrase)
        return f"> {line}" if paragraph.role == "note" else line

    def _points(self, points: Points) -> str:
        items = []
        for number, point in enumerate(points.points, 1):
            mark = f"{number}. " if points.numbered else "- "
            item = self._line(point.phrase)
            for place, part in enumerate(self.blocks(point.blocks)):
                item += ("\n" if not place and part.startswith("- ") else "\n\n") + part
            items.append(mark + re.sub(r"\n(?=.)", "\n" + " " * len(mark), item))
        return "\n".join(items)

    def _table(self, table: Table) -> str:
        rows = [[escaped(word) for word in table.head], ["---"] * len(table.head)]
        rows += [[self._phrase(cell, in_table=True) for cell in row] for row in table.rows]
        return "\n".join(f"| {' | '.join(row)} |" for row in rows)

    def _line(self, phrase: Phrase) -> str:
        line = self._phrase(phrase).strip()
        opening = _OPENS_A_BLOCK.match(line)
        return f"{opening[0]}\\{line[opening.end() :]}" if opening else line

    def _phrase(self, phrase: Phrase, in_table: bool = False) -> str:
        marked = ""
        for run in phrase:
            if isinstance(run, str):
                marked += escaped(run)
            elif isinstance(run, Link):
                marked += self.link(run, in_table)
            elif isinstance(run, Strong):
                marked += _strong(self._phrase(run.phrase, in_table))
            else:
                marked += _code(run)
        return marked


def _strong(marked: str) -> str:
    """The stars must touch the words, so any spaces stay outside them."""
    words = marked.strip()
    return marked.replace(words, f"**{words}**", 1) if words else marked


def _code(command: Code) -> str:
    fence = "`" * (1 + max(map(len, re.findall("`+", command.words)), default=0))
    gap = " " if len(fence) > 1 else ""
    return f"{fence}{gap}{command.words}{gap}{fence}"
