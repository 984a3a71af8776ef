"""What is said of a dungeon as a whole: its ways in, its summary, its alarm and its rumours."""

from functools import partial

from hexgen.chance.stream import Stream
from hexgen.content.dungeon_entries import Entrance, Remark
from hexgen.engine.roles import Miscast
from hexgen.engine.scene import Scene
from hexgen.underground.delve import Delve
from hexgen.underground.past import name_dungeon
from hexgen.underground.people import unnamed
from hexgen.underground.prose import filled_text, join_sentences
from hexgen.world.dungeon import Room
from hexgen.world.index import references
from hexgen.world.keyed import Line, Rumour
from hexgen.world.text import Coins, Ref, Text

_RUMOURS = 3


def introduce(delve: Delve, stream: Stream) -> None:
    """Its name, its prize and its ways in. The first room has the main one."""
    story, builder = delve.story, delve.past.builder
    scene = delve.scene(stream)
    name_dungeon(scene, story, builder.names)
    story.prize = scene.maybe(builder.prize)
    scene = delve.scene(stream)
    for room in delve.rooms:
        if room.number == 1:
            delve.dungeon.seen = scene.deal("entrances", Entrance, partial(_open, room)) or []
        elif room.entrance:
            room.outside = scene.deal("back-ways", Entrance, partial(_open, room)) or []


def _open(room: Room, scene: Scene, entry: Entrance) -> Text:
    """Give the room the entry's kind of opening, and return the entry's words."""
    words = filled_text(scene, entry)
    room.opening = entry.opening
    return words


def sum_up(delve: Delve, stream: Stream) -> None:
    story, (_, builder, ruin), household = delve.story, delve.past, delve.household
    scene, tenancy = delve.scene(stream), household.tenancy
    history = join_sentences([scene.maybe(builder.text), scene.maybe(ruin.text)])
    story.lines = [
        Line(label="What", text=history, entry=f"ruins/{ruin.id}"),
        Line(label="Who", text=scene.maybe(tenancy.who), entry=f"tenancies/{tenancy.id}"),
        Line(label="Wants", text=scene.maybe(tenancy.want)),
        prize_line(delve),
    ]
    hook = scene.deal("dungeon-hooks", Remark, _hook)
    story.lines += [hook] if hook else []
    bands = [household.tenants, household.other][:: -1 if household.lone else 1]
    story.tenants = [species.id for species in bands if species]
    story.alarm = _alarm(delve, scene)
    if delve.dungeon.hex and delve.holds(1):
        delve.dungeon.talk = _talk(delve, scene)


def prize_line(delve: Delve) -> Line:
    worth, goal = Coins(delve.goal.worth), Ref(delve.goal.id)
    return Line(label="Prize", text=[*delve.story.prize, " (", worth, "), in ", goal, "."])


def _hook(scene: Scene, entry: Remark) -> Line:
    return Line(label="Hook", text=filled_text(scene, entry), entry=f"dungeon-hooks/{entry.id}")


def _alarm(delve: Delve, scene: Scene) -> list[Line]:
    tenancy, tenants, other, _ = delve.household
    rules = {"The rule of the place": delve.past.rule, f"The {tenancy.kind}": tenancy.rule}
    lines = scene.maybe_lines(rules)
    for role, species in (("tenants", tenants), ("other", other)):
        order = species and ((role == "other" and tenancy.alarm) or species.entry.alarm)
        if order:
            who = scene.fill(f"**On the alarm, <{role}.who>:**")
            lines.append(Line(text=[*who, " ", *scene.maybe(order)]))
    return lines


def _talk(delve: Delve, scene: Scene) -> list[Rumour]:
    """The tenants' own story comes first. None speaks of someone whom the key leaves out."""
    tenancy, strangers = delve.household.tenancy, unnamed(delve.dungeon)

    def say(scene: Scene, says: str, fact: str) -> Rumour | None:
        rumour = scene.rumour(delve.dungeon.id, says, fact)
        if not strangers.isdisjoint(references(rumour)):
            raise Miscast(says)
        return rumour

    def tell(scene: Scene, entry: Remark) -> Rumour | None:
        return say(scene, entry.text, entry.fact)

    talk = [scene.attempt(partial(say, scene, tenancy.says, tenancy.fact))]
    talk += [scene.deal("dungeon-rumours", Remark, tell) for _ in range(_RUMOURS - bool(talk[0]))]
    return [rumour for rumour in talk if rumour]
