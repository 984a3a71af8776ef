"""The guide as one page that works offline, with its maps beside the key."""

import re
from collections.abc import Callable
from typing import Any, NamedTuple

from hexgen.draw.atlas import Atlas
from hexgen.guide.hotspots import hotspots
from hexgen.guide.markup import Elements, inline
from hexgen.guide.page import filled
from hexgen.guide.page_pictures import PagePictures
from hexgen.guide.rolls import rolls
from hexgen.guide.tree import Book, anchor
from hexgen.world.index import Index

_PICTURE = re.compile(rb'(<img alt="[^"]*" src=)"data:,(\d+)"')


class PageParts(NamedTuple):
    """What guide.html is filled with. `pages` and the `colophon` are HTML."""

    title: str
    leaflet: bool
    chapters: list[tuple[str, str]]
    pages: list[str]
    colophon: str
    maps: dict[str, Any]


def html(book: Book, atlas: Atlas, pictures: PagePictures | None = None) -> bytes:
    """The pictures go in last, as bytes, which spares memory and gives them time to be packed."""
    pictures, files = pictures or PagePictures(atlas), list(atlas.referee)
    parts = parts_of(book, atlas, lambda file: f"data:,{files.index(file)}")
    page = filled("guide.html", guide=parts, rolls=rolls(book, Index(atlas.world))).encode()
    return _PICTURE.sub(
        lambda img: b'%b"%b"' % (img[1], pictures.source(files[int(img[2])]).encode()), page
    )


def parts_of(book: Book, atlas: Atlas, source: Callable[[str], str]) -> PageParts:
    elements = Elements(book, atlas, source)
    tabs = [(anchor(chapter.id), chapter.title.partition(":")[0]) for chapter in book.chapters]
    tabs[0] = tabs[0][0], "Key" if book.leaflet else "Start"
    pages = [page for chapter in book.chapters for page in elements.pages(chapter)]
    return PageParts(
        book.title, book.leaflet, tabs, pages, inline(book.colophon), hotspots(book, atlas)
    )
