"""What a referee means by a PLACE: a hex, a room, or the name of anything named."""

import re
import unicodedata

from hexgen.errors import HexgenError, suggest
from hexgen.world.dungeon import Dungeon
from hexgen.world.grid import Cell
from hexgen.world.index import Index, hex_of, kind_of, owner_of
from hexgen.world.land import Settlement
from hexgen.world.town import Building

WORLD = "world"  # the id that stands for the whole sandbox

_ROOM = re.compile(r"(?:(.*?)[\s,/:.]+)??(?:room[\s:]*)?([0-9]{1,3})")
_MOST_LISTED = 6


def _plain(name: str) -> str:
    words = unicodedata.normalize("NFKC", name).casefold().replace("’", "'").split()
    return " ".join(words[1:] if words[:1] == ["the"] and len(words) > 1 else words)


def find_hex(index: Index, words: str) -> str:
    """The hex id in `0507` or `05.07`, or "" if the words are not a hex number."""
    found = re.fullmatch(r"(?:hex[: ]?)?([0-9]{2}(?=\.?[0-9]{2}$)|[0-9]{3})\.?([0-9]{2,3})", words)
    if not found:
        return ""
    grid, cell = index.world.grid, Cell(int(found[1]), int(found[2]))
    if not index.world.is_sandbox:
        raise HexgenError(f"This world is a lone {index.world.recipe.kind}, which has no hexes.")
    if not grid.holds(cell):
        last = index.world.hexes[-1].id
        raise HexgenError(
            f"There is no hex {words}: the map runs from {index.world.hexes[0].id} to {last}."
        )
    return grid.id_of(cell)


def find_place(index: Index, words: str) -> str:
    """An id. A room is `7` in a lone dungeon, and `0507/7` or `Dungeon Name 7` in a sandbox.
    So is a building."""
    wanted = _plain(words)
    if wanted in index.named:
        return wanted
    if hex_id := find_hex(index, wanted):
        return f"hex:{hex_id}"
    found = _called(index, wanted)
    found = found or _buildings(index, wanted)
    if not found and (room := _ROOM.fullmatch(wanted)):
        return _room(index, room[1] or "", int(room[2]))
    if found == [WORLD] and (subject := index.world.subject):
        return subject.id
    if len(found) > 1:
        choices = ", ".join(found[:_MOST_LISTED])
        raise HexgenError(f"Several things are called '{words}'. Give one of: {choices}.")
    if not found:
        names = {_plain(thing.name) for thing in index.named.values()}
        raise HexgenError(f"Nothing in this world is called '{words}'.{suggest(wanted, names)}")
    return found[0]


def _called(index: Index, wanted: str) -> list[str]:
    found = [thing.id for thing in index.named.values() if wanted and _plain(thing.name) == wanted]
    found = [one for one in found if owner_of(one) not in found]  # a dungeon, not its room
    return found or ([WORLD] if wanted in (WORLD, _plain(index.world.name)) else [])


def _buildings(index: Index, wanted: str) -> list[str]:
    """By a settlement's name and then a number or kind. A lone town's name may be left out."""
    world = index.world
    return [
        building.id
        for town in world.settlements
        for lead in (f"{_plain(town.name)} ", *[""] * world.is_town)
        if wanted.startswith(lead)
        for building in called_in(town, wanted.removeprefix(lead))
    ]


def called_in(town: Settlement, words: str) -> list[Building]:
    """Its buildings of that number, kind or name."""
    wanted = _plain(words)
    return [b for b in town.buildings if wanted in (str(b.number), b.kind, _plain(b.name))]


def _room(index: Index, where: str, number: int) -> str:
    dungeons = index.world.dungeons
    if where and where != "room":
        place = find_place(index, where)
        dungeons = [d for d in dungeons if place in (d.id, f"hex:{d.hex}")]
        town = None if dungeons else index.settlement_at.get(hex_of(place))
        if town and town.buildings:
            return _numbered(town, number)
    elif index.world.is_town:
        return _numbered(index.world.settlements[0], number)
    if len(dungeons) != 1:
        example = next((d.hex for d in (*dungeons, *index.world.dungeons)), "0507")
        raise HexgenError(
            f"Say which dungeon's room {number}, as in {example}/{number} or its name and {number}."
        )
    (dungeon,) = dungeons
    if not 1 <= number <= len(dungeon.rooms):
        raise HexgenError(f"There is no room {number}: {dungeon.name} has {len(dungeon.rooms)}.")
    return next(room.id for room in dungeon.rooms if room.number == number)


def _numbered(town: Settlement, number: int) -> str:
    if not 1 <= number <= len(town.buildings):
        raise HexgenError(f"There is no building {number}: {town.name} has {len(town.buildings)}.")
    return town.buildings[number - 1].id


def dungeon_of(index: Index, room_id: str) -> Dungeon:
    return next(d for d in index.world.dungeons if room_id.startswith(f"{d.id}/"))


def label(index: Index, entity_id: str) -> str:
    """How a place is named to the referee: `Eelmarket (0905)`, `room 7 of the Ossuary (0409)`."""
    hex_id = hex_of(entity_id)
    if index.world.is_town and hex_id:
        return index.named.get(entity_id, index.named[index.world.home]).name
    if kind_of(entity_id) == "room":
        dungeon = label(index, dungeon_of(index, entity_id).id)
        return f"room {entity_id.rpartition(':')[2]} of {dungeon}"
    thing = index.named.get(entity_id)
    name = thing.name if thing else index.title(hex_id) if hex_id else index.world.name
    return f"{name} ({hex_id})" if name and hex_id else name or hex_id
