"""Rerolling one room of a saved dungeon."""

from hexgen.chance.stream import Stream
from hexgen.engine.setting import Setting
from hexgen.underground.delve import Delve, species_of
from hexgen.underground.people import dismiss_unnamed, people_of
from hexgen.underground.pointers import point_from, pointed_to, sense_through
from hexgen.underground.rooms import write_room
from hexgen.underground.stocking import house, stray
from hexgen.underground.wandering import mend_rows
from hexgen.underground.wings import SEALED
from hexgen.world.dungeon import Contents, Dungeon, Room
from hexgen.world.index import references


def restock_room(setting: Setting, stream: Stream, dungeon: Dungeon, number: int) -> None:
    """The plan stays, with its keys, tells and treasure's worth. So does a room's part in the
    story: a seat keeps its band, and the goal its prize, though that gains or loses a guard or
    a trap. Traces of the past stay too, and lines of threads and factions."""
    room = dungeon.rooms[number - 1]
    known = people_of(dungeon)
    delve = _recall(setting, stream, dungeon, room)
    kept = [line for line in room.lines if line.of or line.entry.startswith("traces/")]
    mentioned = set(references(kept))
    room.people = [person for person in room.people if person.id in mentioned]
    room.items = [item for item in room.items if item.id in mentioned]
    room.furnishings, room.entry = [], ""
    _refill(delve, stream, room)
    write_room(delve, stream, room)
    stale = [other for other in dungeon.rooms if room.id in pointed_to(other) and other is not room]
    for other in stale:
        other.lines = [line for line in other.lines if not line.entry.startswith("pointers/")]
    noted = {found for other in dungeon.rooms for found in pointed_to(other)}
    for other in (room, *stale):
        own = delve if delve.holds(other.number) else _recall(setting, stream, dungeon, other)
        point_from(own, stream, other, noted)
    room.lines += kept
    for way in delve.exits[number]:
        sense_through(delve, stream, way.passage, only=number)
    mend_rows(delve, stream, room)
    dismiss_unnamed(dungeon, keep=known)


def _recall(setting: Setting, stream: Stream, dungeon: Dungeon, room: Room) -> Delve:
    delve = Delve.recall(setting, dungeon, dungeon.story_at(room))
    delve.cast_people(stream.branch("people"))
    return delve


def _refill(delve: Delve, stream: Stream, room: Room) -> None:
    if delve.plays(room, "seat", "other", "peril"):
        house(delve, stream, room, species_of(delve.setting, room))
        return
    before = {group.monster for group in room.groups}
    room.groups = []
    if room is delve.goal:
        guards: list[Contents] = ["monster", "trap", "special"]
        room.contents = stream.pick([guard for guard in guards if guard != room.contents])
    elif not delve.plays(room, "token"):
        room.contents = _new_contents(delve, stream, room)
    if room.contents == "monster":
        house(delve, stream, room, stray(delve, stream, room.floor, before))


def _new_contents(delve: Delve, stream: Stream, room: Room) -> Contents:
    shares: dict[Contents, int] = {
        contents: delve.setting.figure(f"{contents}-rooms-percent")
        for contents in ("monster", "trap", "special")
    }
    shares["empty"] = max(1, 100 - sum(shares.values()))
    purposes = delve.purposes(room)
    if purposes & {*SEALED, "long-way"}:
        del shares["monster"]
    if "long-way" in purposes:
        del shares["trap"]
    elif "short-way" in purposes and "monster" in shares:
        del shares["empty"], shares["special"]
    return stream.weighted(list(shares), shares.values())
