"""All that a running app holds."""

import asyncio
from collections.abc import Callable

from hexgen.app.downloads import Downloads
from hexgen.app.drafts import Drafts
from hexgen.app.links import Links
from hexgen.app.live import LiveWorld
from hexgen.app.projector import Projector
from hexgen.app.sharing import Sharing
from hexgen.app.shelf import Shelf
from hexgen.app.workers import Worker

_MOST_OPEN = 4  # worlds in memory, unless pages are following more


class AppState:
    """The players' screen follows one world: the first that was opened, until another is played."""

    def __init__(self, shelf: Shelf, links: Links, port: int) -> None:
        self.port, self.shelf, self.links = port, shelf, links
        self.projector = Projector()
        self.sharing = Sharing(self.links, self.projector.feed, port)
        self.writer, self.chores = Worker(), Worker()
        self.drafts, self.downloads = Drafts(self.shelf), Downloads(self.chores)
        self.quit: Callable[[], None] = lambda: None
        self._open: dict[str, LiveWorld] = {}
        self._played: LiveWorld | None = None

    async def world(self, name: str) -> LiveWorld:
        folder = self.shelf.folder(name)
        known = name in self._open
        live = self._open.pop(name) if known else LiveWorld(folder, self.writer, self.chores)
        self._open[name] = live
        if not self._played:
            self.project(live)
        idle = [n for n, old in self._open.items() if not (old.feed.followers or old.projector)]
        for old in idle[:-_MOST_OPEN]:
            await self._open.pop(old).close()
        return live

    def project(self, live: LiveWorld) -> None:
        if self._played is not live:
            if self._played:
                self._played.projector = None
            self._played, live.projector = live, self.projector
            live.soon(live.refresh())

    def hang_up(self) -> None:
        for feed in (self.projector.feed, *(live.feed for live in self._open.values())):
            feed.hang_up()

    async def close(self) -> None:
        await self.sharing.stop()
        await asyncio.gather(*(live.close() for live in self._open.values()))
        for part in (self.projector, self.drafts, self.downloads, self.writer, self.chores):
            part.close()
