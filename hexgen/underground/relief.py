"""Ledges, chasms and sunken floors: which rooms have one, and what it does."""

from collections import Counter
from typing import get_args

from hexgen.chance.stream import Stream
from hexgen.content.dungeon_entries import ReliefUse
from hexgen.engine.scene import Scene
from hexgen.underground.delve import Delve
from hexgen.underground.draft import RoomDraft
from hexgen.underground.layout.relief import find_relief
from hexgen.world.keyed import Line
from hexgen.world.plan import ReliefKind, turned

_ORDER = ("monster", "empty", "trap")


def carve_relief(delve: Delve, stream: Stream) -> None:
    """In rooms with little else to tell, and first where there may be a fight. The kinds take
    turns, and no two such rooms are neighbours."""
    share = delve.setting.figure("relief-rooms-percent")
    wanted = (len(delve.rooms) * share + stream.below(100)) // 100
    rooms = [
        room
        for room in stream.shuffled(delve.rooms)
        if room.contents != "special"
        and room is not delve.goal
        and room.number not in delve.story.parts.values()
        and delve.clutter(room) + (room.contents == "trap") < 2
    ]
    rooms.sort(key=lambda room: delve.clutter(room) + _ORDER.index(room.contents))
    # A ledge is the easiest to find a place for, so it is tried last.
    kinds: list[ReliefKind] = sorted(stream.shuffled(get_args(ReliefKind)), key="ledge".__eq__)
    carved: Counter[ReliefKind] = Counter()
    for room in rooms:
        ways = delve.exits[room.number]
        if carved.total() >= wanted or any(delve.room(way.to).outline.relief for way in ways):
            continue
        for kind in sorted(kinds, key=carved.__getitem__):
            if relief := find_relief(room, ways, kind, stream):
                room.outline.relief = relief
                carved[kind] += 1
                break


def tell_relief(draft: RoomDraft) -> None:
    """The floor is left level if the tables have nothing more to say of such a thing. A rerolled
    room keeps the one that it had."""
    relief = draft.room.outline.relief
    if not relief:
        return

    def tell(scene: Scene, entry: ReliefUse) -> Line:
        if relief.kind == "ledge":
            scene = scene.within({}, wall={"": [f"{turned(relief.way.side, 2)} wall"]})
        scene = draft.stage(scene, entry)
        seen, text = scene.fill(entry.seen), scene.fill(entry.text)
        relief.look = entry.look
        return draft.show(seen, text, f"reliefs/{entry.id}")

    had = {line.entry for line in draft.room.lines}
    kept = (
        draft.deal("reliefs", ReliefUse, tell, lambda e: f"reliefs/{e.id}" in had) if had else None
    )
    if not (kept or draft.deal("reliefs", ReliefUse, tell, lambda e: e.kind == relief.kind, False)):
        draft.room.outline.relief = None
