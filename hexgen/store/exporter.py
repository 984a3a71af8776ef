"""The files that each format gives. A format's libraries are imported only when it is asked for."""

from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, nullcontext
from functools import cached_property, partial
from typing import TYPE_CHECKING

from hexgen.draw.jobs import Jobs
from hexgen.progress import advancing
from hexgen.store.cargo import Cargo
from hexgen.store.output import Output
from hexgen.store.spool import Spool
from hexgen.world.model import World
from hexgen.world.town_plan import TownPlan
from hexgen.world.town_site import TownSite

if TYPE_CHECKING:
    from hexgen.draw.atlas import Atlas
    from hexgen.draw.sheet import Sheet
    from hexgen.guide.page_pictures import PagePictures
    from hexgen.guide.tree import Book

Files = dict[str, bytes]

_BARE = {"map", "md", "json", "textmapper"}  # a sandbox with only these draws no town
_LONG_GUIDE = 1000  # hexes, past which a child can start and draw while the guide is written


class Exporter:
    """Makes a world's files. Formats share one book and one atlas.

    `known` is the world as players think it is. `cached` gives a picture that need not be drawn
    again, `plans` a settlement's plan, and `earlier` a guide as it was last written.
    """

    def __init__(
        self,
        world: World,
        known: World,
        output: Output,
        cargo: Cargo,
        cached: Callable[[str, "Sheet"], bytes | None],
        plans: Callable[[TownSite], TownPlan],
        earlier: Callable[[str], bytes | None],
    ) -> None:
        self.world, self.output, self._cached = world, output, cached
        self._known, self._cargo, self._plans, self._earlier = known, cargo, plans, earlier
        self._jobs = Jobs()

    def fill(self, spool: Spool) -> None:
        """Other processes share the drawing and set the PDF, while the rest are made."""
        with self._jobs.shared(busy=len(self.world.hexes) > _LONG_GUIDE):
            self._begin_maps()
            with self._pdf_begun() as pdf:
                self._fill(spool)
                spool.add(pdf())

    def _begin_maps(self) -> None:
        """Towns come last, since the others can be drawn while those are laid out."""
        if sheets := self._sheets:
            towns = self.atlas.town_files("", "player")
            self.atlas.begin(name for name in sheets if name not in towns)
            self.atlas.begin(sheets)

    def _fill(self, spool: Spool) -> None:
        """The Markdown is written while the child starts, and the page while its maps pack."""
        formats = self.output.formats
        spool.add(self.markdown() if "md" in formats else {})
        pictures = self._page_pictures() if "html" in formats else None
        for name in advancing("Drawing maps", self._sheets):
            self.atlas.png(name)
        spool.add(self.html(pictures) if pictures else {})
        for word in advancing("Writing guides", [word for word in formats if word in _MAKERS]):
            for files in _MAKERS[word](self):
                spool.add(files)
        for name in self._sheets:
            spool.add({name: self.picture(name)})

    def picture(self, name: str) -> bytes:
        return self._cargo.loaded(name, self.atlas.png(name))

    @cached_property
    def _sheets(self) -> list[str]:
        """The maps that are written as files."""
        formats, sheets = set(self.output.formats), list[str]()
        if "map" in formats:
            bare = self.world.is_sandbox and formats <= _BARE
            sheets += [*self.atlas.land, *([] if bare else self.atlas.home_files(""))]
        if "player-map" in formats:
            sheets += [*self.atlas.player_land, *self.atlas.home_files("player")]
        sheets += self.atlas.town_files("", "player") if "towns" in formats else ()
        return sheets

    @cached_property
    def atlas(self) -> "Atlas":
        from hexgen.draw.atlas import Atlas

        style, scale = self.output.style, self.output.scale
        return Atlas(self.world, style, scale, self._cached, self._plans, self._known, self._jobs)

    @cached_property
    def book(self) -> "Book":
        from hexgen.guide.book import write_book

        return write_book(self.world, self.output.rules)

    def _page_pictures(self) -> "PagePictures":
        from hexgen.guide.page_pictures import PagePictures

        return PagePictures(self.atlas, self._earlier("guide.html") or b"")

    def markdown(self) -> Files:
        from hexgen.guide.markdown import markdown

        return {"guide.md": markdown(self.book, self._sheets).encode()}

    def html(self, pictures: "PagePictures") -> Files:
        from hexgen.guide.html import html

        return {"guide.html": html(self.book, self.atlas, pictures)}

    def _pdf_begun(self) -> AbstractContextManager[Callable[[], Files]]:
        if "pdf" not in self.output.formats:
            return nullcontext(dict)
        from hexgen.guide.pdf import pdf_begun

        return pdf_begun(self.book, self.atlas, self.output.paper)

    def obsidian(self) -> Iterator[Files]:
        from hexgen.guide.obsidian import vault

        names = [*self.atlas.referee, *self.atlas.town_files("")]
        self.atlas.begin(names)
        yield vault(self.book, {name: self.picture(name) for name in names})

    def handout(self) -> Iterator[Files]:
        from hexgen.guide.handout import handout

        if not self.world.is_dungeon:
            yield {"handout.html": handout(self.atlas, self.output.rules).encode()}

    def vtt(self) -> Iterator[Files]:
        from hexgen.draw.atlas import TABLETOP_MAP
        from hexgen.export.hex_picture import hex_picture_files
        from hexgen.export.uvtt import uvtt_files

        self.atlas.begin([TABLETOP_MAP] * self.world.is_sandbox)
        works = (partial(uvtt_files, dungeon, self.output.style) for dungeon in self.world.dungeons)
        yield from self._jobs.results(works)
        yield hex_picture_files(self.atlas)

    def foundry(self) -> Iterator[Files]:
        from hexgen.export.foundry.module import module_files

        yield module_files(self.book, self.atlas, self.output.rules)

    def textmapper(self) -> Iterator[Files]:
        from hexgen.export.textmapper import write_textmapper

        if self.world.is_sandbox:
            yield {"map.txt": write_textmapper(self.world).encode()}


_MAKERS: dict[str, Callable[[Exporter], Iterator[Files]]] = {
    "obsidian": Exporter.obsidian,
    "handout": Exporter.handout,
    "vtt": Exporter.vtt,
    "foundry": Exporter.foundry,
    "textmapper": Exporter.textmapper,
}
