"""Marks that the builder, the ruin and the tenants have left in the rooms that say least."""

from hexgen.chance.stream import Stream
from hexgen.underground.delve import Delve
from hexgen.underground.prose import word_count
from hexgen.underground.wings import SEALED
from hexgen.world.dungeon import Room
from hexgen.world.keyed import Line

_WORDS_FOR_A_TRACE = 50  # in a room, once each part of the story has been told
_ROOMS_TO_A_TRACE = 4


def quietest(delve: Delve, stream: Stream) -> list[Room]:
    """The rooms that a party is likely to enter, but for the goal, with the barest first."""
    rooms = [r for r in delve.rooms if r is not delve.goal and not delve.purposes(r) & SEALED]
    return sorted(rooms, key=lambda room: word_count(room) + stream.below(10))


def leave_traces(delve: Delve, stream: Stream) -> None:
    """The clue to the prize comes first, in a room that a party reaches before the goal. Rooms
    that do not yet show the idea have first call."""
    builder, ruin = delve.past.builder, delve.past.ruin
    stories = {
        "clue": ("Clue to the prize", [builder.clue] if builder.clue else []),
        "tenants": ("Sign of the tenants", delve.household.tenancy.traces),
        "ruin": ("Sign of the ruin", ruin.traces),
        "builder": ("Sign" if delve.past.idea else "Sign of the builder", builder.traces),
    }
    turns = [
        (turn, story, label, trace)
        for story, (label, traces) in stories.items()
        for turn, trace in enumerate(stream.shuffled(traces))
    ]
    rooms = [room for room in delve.rooms if room is not delve.goal]
    rooms.sort(key=lambda room: (room.number in delve.showing, word_count(room) + stream.below(10)))
    depth = delve.steps(delve.rooms[0])
    shut = {room.number for room in rooms if delve.purposes(room) & SEALED}
    late = {number for number, steps in depth.items() if steps >= depth[delve.goal.number]}
    unfit = {"clue": shut | late, "tenants": shut}
    wanted = max(len(stories) - 1, len(delve.rooms) // _ROOMS_TO_A_TRACE)
    for turn, story, label, trace in sorted(turns, key=lambda each: each[0])[:wanted]:
        room = min(rooms, key=lambda room: room.number in unfit.get(story, ()), default=None)
        if not room or (turn and word_count(room) > _WORDS_FOR_A_TRACE):
            return
        if text := delve.scene(stream, room).maybe(trace):
            room.lines.append(Line(label=label, text=text, entry=f"traces/{story}"))
            rooms.remove(room)
