"""The tree as HTML elements. The page's scripts find what they need by these classes and ids."""

from collections.abc import Callable, Iterable, Sequence
from html import escape

from hexgen.draw.atlas import Atlas
from hexgen.guide.browser_print import page_share
from hexgen.guide.own_lines import OwnLines, place_of
from hexgen.guide.tree import (
    NUMBERED,
    Block,
    Book,
    Link,
    Paragraph,
    Phrase,
    Picture,
    Points,
    Roll,
    Section,
    Strong,
    Table,
    anchor,
)
from hexgen.world.index import Index
from hexgen.world.keyed import Named
from hexgen.world.text import capitalised

_PAGES = ("region", "hex", "dungeon", "monster", "settlement")  # shown one at a time, like chapters


def inline(phrase: Phrase, named: Sequence[Named] = ()) -> str:
    """Each of the `named` gets an anchor: round the name if it is there, or else at the start."""
    waiting = list(named)
    marked = _runs(phrase, waiting)
    return "".join(_anchored(thing, "") for thing in waiting) + marked if waiting else marked


def _runs(phrase: Phrase, waiting: list[Named]) -> str:
    marked = ""
    for run in phrase:
        if isinstance(run, str):
            marked += _words(run, waiting)
        elif isinstance(run, Link):
            marked += f'<a href="#{anchor(run.part or run.to)}">{_words(run.words, waiting)}</a>'
        elif isinstance(run, Strong):
            marked += f"<strong>{_runs(run.phrase, waiting)}</strong>"
        else:
            marked += f"<code>{escape(run.words, quote=False)}</code>"
    return marked


def _words(words: str, waiting: list[Named]) -> str:
    for thing in waiting:
        if (start := place_of(thing.name, words)) is not None:
            waiting.remove(thing)
            end = start + len(thing.name)
            name = _anchored(thing, words[start:end])
            return _words(words[:start], waiting) + name + _words(words[end:], waiting)
    return escape(words, quote=False)


def _anchored(thing: Named, words: str) -> str:
    name = escape(capitalised(thing.name))
    return f'<span class="named"{_id(thing.id)} data-name="{name}">{escape(words)}</span>'


class Elements:
    """`source` gives the address of a map, by the name of its file."""

    def __init__(self, book: Book, atlas: Atlas, source: Callable[[str], str]) -> None:
        self._atlas, self._source = atlas, source
        self._lines = OwnLines(book, Index(atlas.world))

    def pages(self, section: Section) -> list[str]:
        """Pages never nest: a chapter lists its own, and they follow it."""
        inner = [b for b in section.subsections if b.kind in _PAGES]
        own = [b for b in section.blocks if not (isinstance(b, Section) and b.kind in _PAGES)]
        body = self.blocks(own)
        if inner and (not own or inner[0].kind == "settlement"):
            links = "".join(f"<li>{inline([Link(page.title, page.id)])}" for page in inner)
            body = f'<ul class="index">{links}</ul>{body}'
        opening = f'<article class="page {section.kind}" id="{anchor(section.id)}">'
        page = f"{opening}{self._heading(section)}{body}</article>"
        return [page, *(part for within in inner for part in self.pages(within))]

    def blocks(self, blocks: Iterable[Block]) -> str:
        return "\n".join(map(self._block, blocks))

    def _block(self, block: Block) -> str:
        if isinstance(block, Paragraph):
            return f'<p class="{block.role}"{_id(block.id)}>{self._line(block.phrase)}</p>'
        if isinstance(block, Points):
            tag = "ol" if block.numbered else "ul"
            items = "".join(
                f"<li{_id(point.id)}><p>{self._line(point.phrase)}</p>"
                f"{self.blocks(point.blocks)}</li>"
                for point in block.points
            )
            return f"<{tag}>{items}</{tag}>"
        if isinstance(block, Section):
            opening = f'<section class="{block.kind}" id="{anchor(block.id)}">'
            return f"{opening}{self._heading(block)}{self.blocks(block.blocks)}</section>"
        if isinstance(block, Picture):
            return self._figure(block) if block.file in self._atlas.referee else ""
        return '<div class="roll"></div>' if isinstance(block, Roll) else self._table(block)

    def _heading(self, section: Section) -> str:
        title = escape(section.title, quote=False)
        if section.kind in NUMBERED:
            number, _, name = title.partition(" ")
            title = f'<span class="number">{number}</span> {name}'
        unsaid = inline([], self._lines.owners(section))
        return f'<h{section.level} class="title">{unsaid}{title}</h{section.level}>'

    def _line(self, phrase: Phrase) -> str:
        return inline(phrase, self._lines.owners(phrase))

    def _table(self, table: Table) -> str:
        """Each cell repeats its heading, for layouts that stack a row's cells."""
        heads = [escape(word) for word in table.head]
        rows = "".join(
            "<tr>"
            + "".join(
                f'<td data-head="{head}">{self._line(cell)}</td>'
                for head, cell in zip(heads, row, strict=True)
            )
            + "</tr>"
            for row in table.rows
        )
        kind = ' class="encounters"' if table.meetings else ""
        head = "".join(f"<th>{word}</th>" for word in heads)
        body = f"<thead><tr>{head}</tr></thead><tbody>{rows}</tbody>"
        return f'<div class="table"><table{_id(table.id)}{kind}>{body}</table></div>'

    def _figure(self, picture: Picture) -> str:
        share = page_share(picture, self._atlas.referee[picture.file])
        wide = f' class="wide" style="--spread: {share}"' if share else ""
        source = self._source(picture.file)
        lazy = "" if source.startswith("data:") else 'loading="lazy" '
        image = f'<img alt="{escape(picture.caption)}" {lazy}src="{source}">'
        return f'<figure data-map="{escape(picture.file)}"{wide}>{image}</figure>'


def _id(node_id: str) -> str:
    return f' id="{anchor(node_id)}"' if node_id else ""
