"""The world that a referee's map carries, in a PNG chunk of its own."""

import struct
import zlib
from collections.abc import Callable, Iterator
from functools import cached_property

from msgspec.structs import replace

from hexgen.store.packing import packed
from hexgen.world.dungeon import Dungeon
from hexgen.world.extract import lone_dungeon
from hexgen.world.files import floor_file, map_file
from hexgen.world.index import Index
from hexgen.world.model import World
from hexgen.world.saving import encode_world

SIGNATURE = b"\x89PNG\r\n\x1a\n"
_KIND = b"hxGn"  # its letter cases say: optional, private, and safe for an editor to copy
_FRAME = 12  # bytes round a chunk's data, and so the whole of the chunk that ends a file


class Cargo:
    """The hex map carries the world as first made. A plan carries its dungeon as first made, or as
    it stands if it was added or rerolled since. None carries the referee's notes."""

    def __init__(self, world: World, first: Callable[[], World]) -> None:
        self._world, self._first = world, first
        self._plans = {floor_file(d, f.number): d for d in world.dungeons for f in d.floors}
        self._packed: dict[str, bytes] = {}

    def loaded(self, name: str, png: bytes) -> bytes:
        """A map's file. A players' map carries nothing."""
        dungeon = self._plans.get(name)
        if not dungeon and name != map_file():
            return png
        subject = dungeon.id if dungeon else ""
        if subject not in self._packed:
            world = self._alone(dungeon) if dungeon else self._origin.world
            self._packed[subject] = packed(encode_world(replace(world, notes={})))
        body = _KIND + self._packed[subject]
        chunk = (
            struct.pack(">I", len(body) - len(_KIND)) + body + struct.pack(">I", zlib.crc32(body))
        )
        return png[:-_FRAME] + chunk + png[-_FRAME:]

    @cached_property
    def _origin(self) -> Index:
        return Index(self._first())

    @cached_property
    def _current(self) -> Index:
        return Index(self._world)

    def _alone(self, dungeon: Dungeon) -> World:
        old = next((d for d in self._origin.world.dungeons if same_plan(d, dungeon)), None)
        index = self._origin if old else self._current
        return lone_dungeon(index, old or dungeon) if dungeon.hex else index.world


def same_plan(one: Dungeon, other: Dungeon) -> bool:
    routes = [[passage.route for passage in dungeon.passages] for dungeon in (one, other)]
    return one.revision == other.revision and routes[0] == routes[1]


def cargo_of(png: bytes) -> bytes | None:
    """Still compressed."""
    return next((png[start + 8 : end - 4] for start, end in _ours(png)), None)


def unloaded(png: bytes) -> bytes:
    """The picture alone."""
    return next((png[:start] + png[end:] for start, end in _ours(png)), png)


def _ours(png: bytes) -> Iterator[tuple[int, int]]:
    """Where our chunk starts and ends."""
    start = len(SIGNATURE)
    while start + _FRAME <= len(png):
        length, kind = struct.unpack_from(">I4s", png, start)
        if kind == _KIND:
            yield start, start + length + _FRAME
        start += length + _FRAME
