"""A dungeon as players may see it. What is left out here cannot reach their maps."""

from collections.abc import Collection, Iterable

from msgspec.structs import replace

from hexgen.world.dungeon import Dungeon, Floor, Passage, Room
from hexgen.world.exits import door_ends
from hexgen.world.plan import BETWEEN_FLOORS, Edge, Outline
from hexgen.world.walking import steps_from

UNSEEN = 0  # in place of a room's number, at the far end of a way not yet taken


def player_dungeon(
    dungeon: Dungeon,
    seen: Collection[int] | None = None,
    found: Iterable[tuple[int, ...]] = (),
) -> Dungeon:
    """The bare plan of every room that needs no secret door, or else of the rooms `seen`.

    A secret door between two seen rooms is shown only if it has been `found` (give its two rooms).
    """
    shown = _in_plain_sight(dungeon) if seen is None else set(seen)
    known = {frozenset(pair) for pair in found}
    rooms = [_bare_room(room) for room in dungeon.rooms if room.number in shown]
    passages = []
    for passage in dungeon.passages:
        ends = frozenset(passage.rooms)
        if passage.kind == "secret":
            if ends <= shown and ends in known:
                passages.append(_bare_passage(passage))
        elif ends & shown:
            passages.append(_as_far_as_seen(_bare_passage(passage), shown))
    return Dungeon(
        id=dungeon.id,
        name=dungeon.name,
        hex=dungeon.hex,
        theme="",
        level=0,
        floors=[Floor(number=floor, level=0) for floor in sorted({room.floor for room in rooms})],
        rooms=rooms,
        passages=passages,
    )


def at_a_glance(dungeon: Dungeon) -> Dungeon:
    """Every room and passage as it would first look. It still holds the secret doors."""
    every_room = [room.number for room in dungeon.rooms]
    return player_dungeon(dungeon, every_room, (passage.rooms for passage in dungeon.passages))


def _in_plain_sight(dungeon: Dungeon) -> set[int]:
    onward: dict[int, list[int]] = {room.number: [] for room in dungeon.rooms}
    for passage in dungeon.passages:
        if passage.kind != "secret":
            first, second = passage.rooms
            onward[first].append(second)
            onward[second] += [first] if passage.kind != "one-way" else []
    entrances = [room.number for room in dungeon.rooms if room.entrance]
    return set(steps_from(entrances, onward.__getitem__))


def _bare_room(room: Room) -> Room:
    return Room(
        id=room.id,
        number=room.number,
        floor=room.floor,
        entrance=room.entrance,
        keys=[],
        outline=Outline(
            shape=room.outline.shape,
            squares=room.outline.squares,
            course=room.outline.course,
            relief=room.outline.relief,
        ),
        way_in=room.way_in,
        opening=room.opening,
        furnishings=[piece for piece in room.furnishings if not piece.hidden],
    )


def _bare_passage(passage: Passage) -> Passage:
    """Until it is tried, one door is like another."""
    return Passage(
        rooms=passage.rooms,
        kind="door" if passage.kind in ("stuck", "locked") else passage.kind,
        look="door" if passage.look == "barred door" else passage.look,
        purpose=passage.purpose if passage.kind == "secret" else "",
        route=passage.route,
    )


def _as_far_as_seen(passage: Passage, shown: set[int]) -> Passage:
    """A way into the unknown stops at its door, or one square along."""
    first, second = passage.rooms
    if first in shown and second in shown:
        return passage
    near = int(second in shown)
    passage.rooms = (UNSEEN, second) if near else (first, UNSEEN)
    if passage.look in BETWEEN_FLOORS:
        return passage
    edge, corridor = passage.route.ends[near], passage.route.corridor
    here = not corridor or near in door_ends(passage)
    shut = here and passage.look == "door"
    stub = [] if shut or not corridor else [edge.beyond]
    far = (Edge(edge.beyond, edge.side) if stub else edge).reverse
    passage.route = replace(
        passage.route, ends=(far, edge) if near else (edge, far), corridor=stub, door=near
    )
    if not here:
        passage.kind, passage.look = "open", "tunnel"
    return passage
