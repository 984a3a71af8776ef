"""How one room tells of another: what is sensed through an exit, and signs in empty rooms."""

from collections.abc import Iterator
from typing import NamedTuple

from hexgen.chance.stream import Stream
from hexgen.content.dungeon_entries import Pointer, Sense, Subject
from hexgen.engine.roles import Role, monster_role
from hexgen.engine.scene import Scene
from hexgen.underground.delve import BARRED, Delve, species_of
from hexgen.underground.draft import exit_name
from hexgen.underground.dwellers import is_folk
from hexgen.underground.prose import lowered, word_count
from hexgen.world.dungeon import Passage, Room
from hexgen.world.exits import Exit
from hexgen.world.index import references
from hexgen.world.keyed import Line
from hexgen.world.text import Ref, Text

_ROOMS_TO_A_REPEAT = 20  # of what a furnishing sounds or smells like
_WORDS_FOR_A_POINTER = 45


class _Lead(NamedTuple):
    about: Subject
    room: Room
    way: Exit
    thing: str = ""


def sense_through(delve: Delve, stream: Stream, passage: Passage, only: int = 0) -> None:
    """Of both its rooms, or `only` of one. Nothing comes through a secret door but its tell."""
    first, second = (
        before if only and number != only else _sensed(delve, stream, delve.room(number))
        for number, before in zip(passage.rooms[::-1], passage.beyond or ([], []), strict=True)
    )
    passage.beyond = (first, second) if (first or second) and passage.kind != "secret" else None


def _sensed(delve: Delve, stream: Stream, room: Room) -> Text:
    if room.contents == "monster":
        sounds = species_of(delve.setting, room).entry.sounds
        return delve.scene(stream).maybe(stream.pick(sounds)) if sounds else []
    sources = {piece.kind for piece in room.furnishings if not piece.hidden}
    things = {*sources, "way-out"} if room.entrance else sources
    fitting = delve.setting.decks.fitting("senses", Sense, delve.facts | things)
    scene = delve.scene(stream)
    senses = [scene.maybe(entry.text) for entry in fitting]
    text = min(stream.shuffled(senses), key=lambda text: delve.sensed[str(text)], default=[])
    delve.sensed[str(text)] += 1
    stale = delve.sensed[str(text)] > 1 + len(delve.dungeon.rooms) // _ROOMS_TO_A_REPEAT
    return [] if stale else text


def point_from(delve: Delve, stream: Stream, room: Room, noted: set[str]) -> None:
    """`noted` are the rooms that something points to already; one sign for each is enough."""
    leads: list[_Lead] = []
    for way in delve.exits[room.number]:
        if way.passage.purpose == "glimpse" and not way.end:
            goal = delve.room(way.to)
            _point(delve, stream, room, _Lead("glimpse", goal, way, _thing(goal)))
        elif way.passage.kind not in BARRED and not way.within and delve.holds(way.to):
            leads += _leads(delve, room, way)
    if (
        room.contents != "empty"
        or word_count(room) > _WORDS_FOR_A_POINTER
        or delve.plays(room, "token")
    ):
        return
    leads = stream.shuffled(lead for lead in leads if lead.room.id not in noted)
    for lead in sorted(leads, key=lambda lead: lead.about not in ("long-way", "peril")):
        if _point(delve, stream, room, lead):
            noted.add(lead.room.id)
            return


def _leads(delve: Delve, room: Room, way: Exit) -> Iterator[_Lead]:
    """What lies in the next room by this exit."""
    if way.passage.purpose == "long-way" and not way.end:
        for short in delve.exits[room.number]:
            if short.passage.purpose == "short-way" and delve.room(short.to).contents != "empty":
                yield _Lead("long-way", delve.room(short.to), way)
    there = delve.room(way.to)
    yield from (_Lead(about, there, way, thing) for about, thing in _subjects(delve, there))


def _subjects(delve: Delve, room: Room) -> Iterator[tuple[Subject, str]]:
    if room is delve.goal:
        yield "goal", _thing(room)
    elif delve.plays(room, "peril"):
        yield "peril", ""
    elif room.contents == "monster" and not delve.plays(room, "other"):
        yield "folk" if is_folk(species_of(delve.setting, room)) else "beast", ""
    elif room.contents == "special" or (room.contents == "trap" and "door" not in _thing(room)):
        yield "trap" if room.contents == "trap" else "special", _thing(room)
    if room.worth and room is not delve.goal:
        yield "treasure", ""
    if room.entrance and room.outside:
        yield "way-out", ""
    if any(way.passage.kind == "secret" and not way.end for way in delve.exits[room.number]):
        yield "secret", ""
    bars = {way.passage.key for way in delve.exits[room.number]}  # which open from here alone
    yield from (("key", key) for key in room.keys if key not in bars)


def _thing(room: Room) -> str:
    """The noun that heads its trap, special or prize."""
    tables = ("traps/", "specials/", "builders/", "ideas/")
    label = next((line.label for line in room.lines if line.entry.startswith(tables)), "")
    return lowered(label.removesuffix(" (trap)"))


def _point(delve: Delve, stream: Stream, room: Room, lead: _Lead) -> bool:
    given: dict[str, Role] = {
        "there": {"": [Ref(lead.room.id)]},
        "exit": {"": [exit_name(lead.way, delve.exits[room.number])]},
    }
    if lead.thing:
        given["thing"] = {"": [lead.thing]}
    if lead.room.groups:
        given["them"] = monster_role(lead.room.occupants.monster, lead.room.occupants.count)

    def tell(scene: Scene, entry: Pointer) -> Line:
        return Line(label=entry.name, text=scene.fill(entry.text), entry=f"pointers/{entry.id}")

    scene = delve.scene(stream, room, **given)
    line = scene.deal("pointers", Pointer, tell, lambda entry: entry.about == lead.about)
    room.lines += [line] if line else []
    return line is not None


def pointed_to(room: Room) -> set[str]:
    return set(references([line for line in room.lines if line.entry.startswith("pointers/")]))


def point_the_way(delve: Delve, stream: Stream) -> None:
    noted: set[str] = set()
    for room in delve.rooms:
        point_from(delve, stream, room, noted)
    for passage in delve.dungeon.passages:
        if delve.holds(passage.rooms[0]):
            sense_through(delve, stream, passage)
