"""The one view of a world that is behind every file and page that players get."""

from collections.abc import Collection, Mapping
from typing import NamedTuple

from hexgen.world.dungeon import Dungeon
from hexgen.world.land import Settlement, Size
from hexgen.world.model import World
from hexgen.world.player_dungeon import player_dungeon
from hexgen.world.player_land import LandView, player_land
from hexgen.world.text import Text
from hexgen.world.town import Ware
from hexgen.world.walking import joins_of, steps_from

_FAMILIAR = 2  # hexes from home that every local has walked
_BY_ROAD = 6  # and how far along the roads they have been


class Knowledge(NamedTuple):
    """What players know. By default it is all that lies in plain sight, and nothing hidden.

    `found` are the ids of sites and dungeons. `rooms` and secret `doors` go by a dungeon's id.
    `party` is the hex that they are in. Of `glimpsed` hexes they know only the terrain, and
    `marks` are their own words, by hex.
    """

    hexes: frozenset[str] | None = None
    found: frozenset[str] = frozenset()
    rooms: Mapping[str, Collection[int]] | None = None
    doors: Mapping[str, Collection[tuple[int, ...]]] = {}
    party: str = ""
    glimpsed: frozenset[str] = frozenset()
    marks: Mapping[str, str] = {}


class Shopfront(NamedTuple):
    """A public building, as anyone sees it from the door."""

    number: int
    name: str
    kind: str
    seen: Text


class TownView(NamedTuple):
    """What a visitor sees, can buy and is told."""

    name: str
    size: Size
    hex: str
    seen: Text
    inn: str
    wares: list[Ware]
    rumours: list[Text]
    buildings: list[Shopfront]


class PlayerView(NamedTuple):
    """`plans` are dungeons with nothing left but their known walls and furniture."""

    land: LandView | None
    home: TownView | None
    plans: list[Dungeon]


def player_view(world: World, knowledge: Knowledge | None = None) -> PlayerView:
    hexes, found, rooms, doors, party, glimpsed, marks = knowledge or Knowledge()
    return PlayerView(
        player_land(world, hexes, found, party, glimpsed, marks) if world.is_sandbox else None,
        next((_town(town) for town in world.settlements if town.id == world.home), None),
        [
            player_dungeon(d, None if rooms is None else rooms[d.id], doors.get(d.id, ()))
            for d in world.dungeons
            if rooms is None or d.id in rooms
        ],
    )


def local_knowledge(world: World) -> Knowledge:
    """What anyone in the home town knows."""
    home = next(town.hex for town in world.settlements if town.id == world.home)
    roads = joins_of(road.hexes for road in world.roads)
    steps = steps_from([home], lambda here: roads.get(here, ()), _BY_ROAD)
    return Knowledge(frozenset([*steps, *world.grid.within(home, _FAMILIAR)]), rooms={})


def _town(town: Settlement) -> TownView:
    inn, rumours = town.inn.name if town.inn else "", [rumour.says for rumour in town.rumours]
    fronts = [Shopfront(b.number, b.name, b.kind, b.seen) for b in town.buildings if b.public]
    return TownView(town.name, town.size, town.hex, town.seen, inn, town.wares, rumours, fronts)
