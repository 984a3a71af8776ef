"""Where in the guide each thing of the world is described, so that a mention can link to it."""

from collections.abc import Iterator
from functools import partial
from itertools import groupby
from typing import NamedTuple

from hexgen.world.campaign import Age
from hexgen.world.dungeon import Dungeon, Floor, Room, Wing
from hexgen.world.index import Index, children, hex_of, references
from hexgen.world.keyed import Keyed, Named
from hexgen.world.land import Hex, Settlement, Site
from hexgen.world.town import Building

START = "start"


class Home(NamedTuple):
    """A Section of the tree, a part of it if there is one, and the hex that it lies in.

    `named` is the id of a person, item or inn, which has a line there but no part of its own."""

    section: str
    part: str = ""
    hex: str = ""
    named: str = ""


def hex_entry(hex_id: str) -> str:
    return f"hex:{hex_id}"


def person_entry(person_id: str) -> str:
    return f"about/{person_id}"


def floor_entry(dungeon: Dungeon, floor: Floor) -> str:
    return f"{dungeon.id}/floor:{floor.number}"


def part_entry(dungeon: Dungeon, room: Room) -> str:
    """The section that a room is keyed in: its floor's, or its wing's if that starts mid-floor."""
    table = dungeon.table_at(room)
    return table.id if isinstance(table, Wing) else floor_entry(dungeon, table)


def parts_of(dungeon: Dungeon) -> list[list[Room]]:
    """The rooms of each such section."""
    return [list(rooms) for _, rooms in groupby(dungeon.rooms, partial(part_entry, dungeon))]


def table_of(section: str) -> str:
    return f"{section}/encounters"


def has_entry(index: Index, place: Hex) -> bool:
    """Empty water has none."""
    return bool(
        place.sites or not index.is_water(place.id) or hex_entry(place.id) in index.world.notes
    )


def find_homes(index: Index) -> dict[str, Home]:
    """Rivers have none, nor have a lone dungeon's builders or monsters that it only names."""
    world = index.world
    homes = {
        found: home
        for entry in children(world, Keyed)
        if not (world.is_dungeon and isinstance(entry, Age))
        for found, home in _homes(entry, Home(entry.id, hex=hex_of(entry.id)))
    }
    for dungeon in world.dungeons:
        for wing in dungeon.wings:
            homes |= _wing_homes(dungeon, wing)
    for town in world.settlements:
        homes |= _addresses(town)
    if world.is_town:
        homes[world.home] = homes[hex_entry(hex_of(world.home))] = Home(world.home)
    for place in world.hexes if world.is_sandbox else ():
        section = hex_entry(place.id) if has_entry(index, place) else place.region
        homes[hex_entry(place.id)] = Home(section or START, hex=place.id)
    if not world.is_dungeon:
        return homes | {monster.id: Home(monster.id) for monster in world.monsters}
    for monster, section in _appearances(world.dungeons[0]):
        homes.setdefault(monster, Home(section, monster))
    return homes


def _homes(thing: Named, home: Home) -> Iterator[tuple[str, Home]]:
    """A thing shares its owner's home, unless it stands in a hex's entry or is a room or
    building."""
    if isinstance(thing, Settlement | Site):
        hidden = isinstance(thing, Site) and thing.hidden
        home = Home(hex_entry(home.hex), thing.id if hidden else "", home.hex)
    elif isinstance(thing, Room | Building):
        home = Home(thing.id, hex=home.hex)
    yield thing.id, home if isinstance(thing, Keyed) else home._replace(named=thing.id)
    for child in children(thing, Named):
        yield from _homes(child, home)


def _wing_homes(dungeon: Dungeon, wing: Wing) -> dict[str, Home]:
    """It is on its first floor, and each of its people on the first of its floors to name them."""
    rooms = dungeon.rooms_of(wing)
    homes = dict(_homes(wing, Home(part_entry(dungeon, rooms[0]), hex=dungeon.hex)))
    lower = {person.id for person in wing.people}.difference(references(wing))
    for room in rooms if rooms[0].floor != rooms[-1].floor else ():
        named = lower.intersection(references(room) + references(dungeon.table_at(room)))
        homes |= {one: homes[one]._replace(section=part_entry(dungeon, room)) for one in named}
        lower -= named
    return homes


def _addresses(town: Settlement) -> dict[str, Home]:
    """Its own people and things are at the building of their own line, or else of one that names
    them."""
    if not town.buildings:
        return {}
    at = {found: line.at for line in town.lines for found in references(line.text)}
    at |= {line.of: line.at for line in town.lines}
    return {
        thing.id: Home(at.get(thing.id) or town.id, hex=town.hex, named=thing.id)
        for thing in children(town, Named)
        if not isinstance(thing, Building)
    }


def _appearances(dungeon: Dungeon) -> Iterator[tuple[str, str]]:
    """Each monster's stat lines, in reading order, and the section that each stands in."""
    for rooms in parts_of(dungeon):
        for row in dungeon.table_at(rooms[0]).encounters:
            yield row.who, part_entry(dungeon, rooms[0])
        for room in rooms:
            yield from ((group.monster, room.id) for group in room.groups)
