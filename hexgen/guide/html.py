"""The guide as one page that works offline, with its maps beside the key."""

from markupsafe import Markup

from hexgen.draw.atlas import Atlas
from hexgen.guide.hotspots import hotspots
from hexgen.guide.markup import Elements, inline
from hexgen.guide.page import filled
from hexgen.guide.rolls import rolls
from hexgen.guide.tree import Book, anchor
from hexgen.world.index import Index


def html(book: Book, atlas: Atlas) -> str:
    index = Index(atlas.world)
    elements = Elements(book, atlas, index)
    return filled(
        "guide.html",
        book=book,
        chapters=[(anchor(chapter.id), chapter.title) for chapter in book.chapters],
        pages=(Markup(page) for chapter in book.chapters for page in elements.pages(chapter)),
        colophon=Markup(inline(book.colophon)),
        maps=hotspots(book, atlas),
        rolls=rolls(book, index),
    )
