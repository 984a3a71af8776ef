"""The one reason to go down a deep dungeon: its summary, and its signs in every wing."""

from itertools import cycle

from hexgen.chance.stream import Stream
from hexgen.content.dungeon_entries import Descent
from hexgen.engine.roles import Role
from hexgen.engine.scene import Scene
from hexgen.underground.delve import Delve
from hexgen.underground.past import name_dungeon
from hexgen.underground.summary import prize_line
from hexgen.underground.traces import quietest
from hexgen.world.keyed import Line
from hexgen.world.text import Ref, Text

_LABEL = "The way down"
_TRACE = "traces/descent"


def bottom_of(delves: list[Delve]) -> Delve:
    """The wing with the plan's own goal, or the last if that is the one with the way in."""
    return next((delve for delve in delves[1:] if delve.goal.outline.goal), delves[-1])


def lead_down(delves: list[Delve], stream: Stream) -> None:
    bottom, dungeon = bottom_of(delves), delves[0].dungeon
    delves = sorted(delves, key=lambda delve: delve is bottom)
    facts = bottom.setting.facts(dungeon.hex) | {dungeon.theme}
    descent = bottom.setting.decks.draw("descents", Descent, stream, facts, dungeon.hex)
    roles: dict[str, Role] = {
        "bottom": {"": [Ref(bottom.story.id)]},
        "end": {"": [Ref(bottom.goal.id)]},
    }
    scene = bottom.scene(stream, None, **roles)
    name_dungeon(scene, dungeon, descent.names)
    dungeon.entry, dungeon.prize = f"descents/{descent.id}", bottom.story.prize
    dungeon.tenants = list(dict.fromkeys(who for d in delves for who in d.story.tenants))
    dungeon.lines = [
        Line(label="What", text=scene.maybe(descent.text)),
        Line(label="Why go down", text=scene.maybe(descent.reason)),
        Line(label="At the bottom", text=scene.maybe(descent.truth)),
        prize_line(bottom),
    ]
    said = dungeon.hex and scene.rumour(dungeon.id, descent.says, descent.fact)
    dungeon.talk[:0] = [said] if said else []
    for delve, signs in zip(delves, _signs(descent, len(delves)), strict=True):
        _leave(delve, stream, scene, signs)
    bottom.goal.lines.append(
        Line(label="The end of it", text=scene.maybe(descent.end), entry=_TRACE)
    )


def _signs(descent: Descent, wings: int) -> list[list[str]]:
    """The steps are shared out in order. A wing that gets none has one of the marks."""
    shares: list[list[str]] = [[] for _ in range(wings)]
    for place, step in enumerate(descent.steps):
        shares[(2 * place + 1) * wings // (2 * len(descent.steps))].append(step)
    marks = cycle(descent.marks)
    return [steps or [next(marks)] for steps in shares]


def _leave(delve: Delve, stream: Stream, scene: Scene, signs: list[str]) -> None:
    """In the order of the key. The wing's summary says where."""
    rooms = sorted(quietest(delve, stream)[: len(signs)], key=lambda room: room.number)
    where: Text = []
    for room, sign in zip(rooms, signs, strict=False):
        room.lines.append(Line(label=_LABEL, text=scene.maybe(sign), entry=_TRACE))
        where += [" and " if where else "Its trail is picked up in ", Ref(room.id)]
    delve.story.lines += [Line(label=_LABEL, text=[*where, "."])] if where else []
