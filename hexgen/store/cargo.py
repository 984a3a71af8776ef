"""The world that a referee's map carries, in a PNG chunk of its own, and any town plan."""

import struct
import zlib
from collections.abc import Callable, Iterator
from functools import cached_property

from msgspec.structs import replace

from hexgen.store.packing import packed
from hexgen.store.town_plans import packed_plan
from hexgen.world.dungeon import Dungeon
from hexgen.world.extract import lone_dungeon, lone_town
from hexgen.world.files import floor_file, map_file, side_file, town_file
from hexgen.world.index import Index
from hexgen.world.land import Settlement
from hexgen.world.model import World
from hexgen.world.saving import encode_world
from hexgen.world.town_plan import TownPlan
from hexgen.world.town_site import TownSite, town_site

SIGNATURE = b"\x89PNG\r\n\x1a\n"
# Their letter cases say: optional, private, and safe for an editor to copy.
WORLD_CHUNK, PLAN_CHUNK = b"hxGn", b"hxGp"
_FRAME = 12  # bytes round a chunk's data, and so the whole of the chunk that ends a file


class Cargo:
    """The hex map carries the world as first made. A plan carries its dungeon as first made, or as
    it stands if it was added or rerolled since, and a town's map likewise. None carries the
    referee's notes."""

    def __init__(
        self, world: World, first: Callable[[], World], plans: Callable[[TownSite], TownPlan]
    ) -> None:
        self._world, self._first, self._town_plans = world, first, plans
        self._plans = {floor_file(d, f.number): d for d in world.dungeons for f in d.floors}
        self._plans |= {side_file(dungeon): dungeon for dungeon in world.dungeons}
        self._towns = {town_file(world, town): town for town in world.settlements}
        self._packed: dict[str, bytes] = {}

    def loaded(self, name: str, png: bytes) -> bytes:
        """A map's file. A players' map carries nothing."""
        if town := self._towns.get(name):
            plan = packed_plan(self._town_plans(town_site(self._current, town)))
            return _with(_with(png, WORLD_CHUNK, _bare(self._town_alone(town))), PLAN_CHUNK, plan)
        dungeon = self._plans.get(name)
        if not dungeon and name != map_file():
            return png
        subject = dungeon.id if dungeon else ""
        if subject not in self._packed:
            self._packed[subject] = _bare(self._alone(dungeon) if dungeon else self._origin.world)
        return _with(png, WORLD_CHUNK, self._packed[subject])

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

    def _town_alone(self, town: Settlement) -> World:
        old, site = self._origin.settlement_at.get(town.hex), town_site(self._current, town)
        index = self._current
        if old and old.revision == town.revision and town_site(self._origin, old) == site:
            index, town = self._origin, old
        return lone_town(index, town) if index.world.is_sandbox else index.world


def _bare(world: World) -> bytes:
    return packed(encode_world(replace(world, notes={}, later_names={})))


def _with(png: bytes, kind: bytes, data: bytes) -> bytes:
    chunk = struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))
    return png[:-_FRAME] + chunk + png[-_FRAME:]


def same_plan(one: Dungeon, other: Dungeon) -> bool:
    routes = [[passage.route for passage in dungeon.passages] for dungeon in (one, other)]
    return one.revision == other.revision and routes[0] == routes[1]


def cargo_of(png: bytes, kind: bytes = WORLD_CHUNK) -> bytes | None:
    """Still compressed."""
    return next((png[start + 8 : end - 4] for start, end in _chunks(png, kind)), None)


def unloaded(png: bytes) -> bytes:
    """The picture alone."""
    for start, end in reversed(list(_chunks(png, WORLD_CHUNK, PLAN_CHUNK))):
        png = png[:start] + png[end:]
    return png


def _chunks(png: bytes, *kinds: bytes) -> Iterator[tuple[int, int]]:
    """Where each of these kinds starts and ends."""
    start = len(SIGNATURE)
    while start + _FRAME <= len(png):
        length, kind = struct.unpack_from(">I4s", png, start)
        if kind in kinds:
            yield start, start + length + _FRAME
        start += length + _FRAME
