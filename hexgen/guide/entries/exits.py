"""The line of bookkeeping that ends a room: its size and ways out, read from the plan."""

from hexgen.guide.entries.keyed import aside, labelled
from hexgen.guide.tree import Block, Phrase
from hexgen.guide.voice import Voice
from hexgen.world.columns import columns
from hexgen.world.dungeon import Dungeon, Room
from hexgen.world.exits import Exit, dimensions, exits

_SHAPES = {
    "octagon": ", eight-sided",
    "apse": ", with an apse",
    "cross": ", cross-shaped",
    "niched": ", lined with niches",
    "ell": ", L-shaped",
    "cave": " cave",
}


class Ways:
    """The exits of one dungeon."""

    def __init__(self, dungeon: Dungeon) -> None:
        self._exits = exits(dungeon)
        self._rooms = {room.number: room for room in dungeon.rooms}
        self._keys = {key: room for room in dungeon.rooms for key in room.keys}

    def line(self, voice: Voice, room: Room) -> list[Block]:
        outside = labelled(room.way_in.side, ["the way outside"]) if room.way_in else ""
        ways = [self._exit(voice, way) for way in self._exits[room.number]]
        return aside(_size(room), outside, *ways)

    def _exit(self, voice: Voice, way: Exit) -> Phrase:
        passage, to = way.passage, self._rooms[way.to]
        where = way.side + (f", {way.which}" if way.which else "")
        phrase = labelled(where, [f"{_look(way)} ", voice.link(to.id, str(to.number))])
        remarks = self._lock(voice, way)
        if passage.kind == "one-way":
            remarks = ["no way back" if way.passable else "cannot be climbed"]
        if passage.beyond and (sensed := passage.beyond[way.end]):
            remarks += ["; "] if remarks else []
            remarks += voice.say(sensed, opening=False)
        return [*phrase, " (", *remarks, ")"] if remarks else phrase

    def _lock(self, voice: Voice, way: Exit) -> Phrase:
        passage = way.passage
        if not passage.key:
            return []
        holder = self._keys[passage.key]
        if holder.id == voice.section:
            return [f"{passage.key} here"]
        return [f"{passage.key} in ", voice.link(holder.id, str(holder.number))]


def forcing(voice: Voice, dungeon: Dungeon) -> list[str]:
    """How to get past each kind of barrier that the dungeon has, without its key."""
    shut = {p.look if p.key else p.kind for p in dungeon.passages if p.key or p.kind == "stuck"}
    kinds = {
        "If a door is stuck or barred": ("stuck", shut & {"stuck", "barred door"}),
        "If a door is locked": ("door", "door" in shut),
        "At a portcullis": ("portcullis", "portcullis" in shut),
    }
    lock = voice.sources.system.lock
    return [f"{when}, {lock(look)}" for when, (look, present) in kinds.items() if present]


def _size(room: Room) -> str:
    wide, deep = dimensions(room)
    shape, course = room.outline.shape, room.outline.course
    size = f"Round, {wide} ft across" if shape == "round" else f"{wide} x {deep} ft"
    size += _SHAPES.get(shape, "")
    if columns(room):
        size += " with stalagmites" if shape == "cave" else ", pillared"
    if course:
        water = "a shallow stream" if shape == "cave" else "a channel of water"
        size += f"; {water if course.kind == 'water' else 'a cart track'} crosses it"
    return size


def _look(way: Exit) -> str:
    """Ends in "to" or "from", ready for the other room's number."""
    kind, look = way.passage.kind, str(way.passage.look)
    if look == "door" and kind in ("stuck", "locked"):
        look = f"{kind} door"
    if not way.passable:
        return f"{look} down from"
    if way.climb or kind == "one-way":
        return f"{look} {way.climb or 'down'} to"
    if kind != "open" and not way.has_door:
        return f"passage, then {look} to"
    return f"{look} to"
