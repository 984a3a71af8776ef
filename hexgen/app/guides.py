"""The guide of an open world. A worker writes it, and a page is sent only what it lacks."""

import asyncio
from pathlib import Path
from urllib.parse import quote

from hexgen.app.workers import Worker, campaign_at
from hexgen.campaign.exporting import subject_of
from hexgen.errors import HexgenError
from hexgen.guide.html import PageParts, parts_of
from hexgen.guide.tree import anchor
from hexgen.store.exporter import Exporter
from hexgen.store.folder import digest

_REMEMBERED = 8  # editions, that pages may still have
_MOST_TOWNS = 12


class Guides:
    def __init__(self, folder: Path, worker: Worker) -> None:
        self._folder, self._worker, self._lock = folder, worker, asyncio.Lock()
        self._towns: list[str] = []
        self._last: tuple[object, PageParts] | None = None
        self._sent: dict[str, tuple[set[str], object]] = {}

    async def edition(self, version: str, opened: str = "") -> PageParts:
        """A town is drawn once its entry has been `opened`."""
        if opened and opened not in self._towns:
            self._towns = [*self._towns[-_MOST_TOWNS:], opened]
        async with self._lock:
            wanted = version, towns = version, tuple(self._towns)
            if not self._last or self._last[0] != wanted:
                self._last = wanted, await self._worker.run(_edition, self._folder, towns)
            return self._last[1]

    def changes(self, edition: PageParts, had: str) -> dict[str, object]:
        """The `order` has every page's digest, and `pages` those that are not in the one it had."""
        pages = {digest(page.encode()): page for page in edition.pages}
        name = digest("".join(pages).encode())
        known, maps = self._sent.get(had, (set(), None))
        self._sent = dict(list(self._sent.items())[-_REMEMBERED:])
        self._sent[name] = set(pages), edition.maps
        return edition._asdict() | {
            "edition": name,
            "order": list(pages),
            "pages": {key: page for key, page in pages.items() if key not in known},
            "maps": edition.maps if edition.maps != maps else None,
        }

    async def map(self, file: str) -> tuple[bytes, str]:
        """The picture, and the digest of what it shows."""
        return await self._worker.run(_map, self._folder, file)


def _edition(folder: Path, towns: tuple[str, ...]) -> PageParts:
    exporter = campaign_at(folder).exporter()
    book, atlas = exporter.book, exporter.atlas
    atlas.add_towns(town for town in atlas.world.settlements if anchor(town.id) in towns)

    def source(file: str) -> str:
        return f"maps/{quote(file)}?v={_subject(exporter, file)}"

    return parts_of(book, atlas, source)


def _map(folder: Path, file: str) -> tuple[bytes, str]:
    exporter = campaign_at(folder).exporter()
    if not exporter.atlas.has(file):
        raise HexgenError("This world has no such map.")
    return exporter.atlas.png(file), _subject(exporter, file)


def _subject(exporter: Exporter, file: str) -> str:
    return subject_of(exporter.atlas.sheet(file), exporter.output.style)
