"""Locks and their keys, secret doors and their tells, and drops."""

from itertools import count

from hexgen.chance.stream import Stream
from hexgen.content.dungeon_entries import Barrier
from hexgen.engine.roles import Role
from hexgen.errors import HexgenError
from hexgen.underground.delve import BARRED, Delve, saved_entry
from hexgen.underground.draft import RoomDraft
from hexgen.world.dungeon import Passage
from hexgen.world.exits import Exit
from hexgen.world.index import slug
from hexgen.world.keyed import Line
from hexgen.world.text import Ref, Text, bold


def choose_barriers(delves: list[Delve], stream: Stream) -> None:
    """Give each its entry, and each key a name that no other in the dungeon has."""
    dungeon, decks = delves[0].dungeon, delves[0].setting.decks
    names: dict[str, str] = {}
    for passage in dungeon.passages:
        if passage.kind not in BARRED:
            continue
        delve = next(delve for delve in delves if delve.holds(passage.rooms[0]))
        facts = delve.room_facts(delve.room(passage.rooms[0]))
        # A lever must suit the room that it is in, as well as that of its portcullis.
        for holder in (room for room in dungeon.rooms if passage.key in room.keys):
            facts -= {"built", "natural"} - delve.room_facts(holder)

        def wanted(entry: Barrier, passage: Passage = passage) -> bool:
            return entry.look == slug(passage.look)

        offers = decks.offers("barriers", Barrier, stream, facts, dungeon.hex, wanted)
        entry = next(offers, None)
        if not entry and passage.kind == "secret":
            kind = "a cave" if "natural" in facts else "a built room"
            raise HexgenError(f"The table 'barriers' has no secret-door for {kind}. Give it one.")
        if entry:
            passage.entry = decks.take("barriers", entry.id, dungeon.hex)
        if passage.key:
            name = entry.name if entry and entry.name else "key"
            choices = (name if number == 1 else f"{name} no. {number}" for number in count(1))
            names[passage.key] = next(name for name in choices if name not in names.values())
            passage.key = names[passage.key]
    for room in dungeon.rooms:
        room.keys = [names[key] for key in room.keys]


def tell_barriers(draft: RoomDraft) -> None:
    """Each from its near side, and a secret door from its far side too if one can come that way."""
    for way in draft.ways:
        passage = way.passage
        if not passage.entry or (way.end and passage.purpose == "cache"):
            continue
        entry = saved_entry(draft.delve.setting, passage.entry, Barrier)
        scene = draft.scene.within(entry.cast, **_roles(draft, way))
        if not way.end and not (entry.found and _only_colour(draft, passage)):
            aside = f"(secret door to {way.to})" if passage.kind == "secret" else ""
            draft.show_prop(scene, entry, passage.entry, aside)
        elif way.end and entry.back:
            draft.lines.append(Line(label=f"Secret door to {way.to}", text=scene.maybe(entry.back)))


def _only_colour(draft: RoomDraft, passage: Passage) -> bool:
    """The line of exits says all that a busy room need say of a portcullis or a barred door."""
    busy = draft.delve.clutter(draft.room) + (draft.room.contents != "empty") > 1
    return busy and passage.look != "door"


def _noun(passage: Passage) -> str:
    return "portcullis" if passage.look == "portcullis" else "door"


def _roles(draft: RoomDraft, way: Exit) -> dict[str, Role]:
    far = f"{_noun(way.passage)} to the {way.side}" + (f" ({way.which})" if way.which else "")
    return {
        "door": {"": [draft.name_of(way) if way.has_door else far]},
        "wall": {"": [f"{way.side} wall"]},
        "there": {"": [Ref(draft.delve.room(way.to).id)]},
    }


def tell_keys(draft: RoomDraft) -> list[Text]:
    """Levers, bars and passwords are told here. Keys that can be pocketed are given back."""
    delve = draft.delve
    loose: list[Text] = []
    for key in draft.room.keys:
        passage = next(passage for passage in delve.dungeon.passages if passage.key == key)
        near, far = (Ref(delve.room(number).id) for number in passage.rooms)
        lock: Text = [f"the {_noun(passage)} from ", near, " to ", far]
        if draft.room.number in passage.rooms:
            lock = [f"the {_noun(passage)} to ", far if near.id == draft.room.id else near]
        entry = saved_entry(delve.setting, passage.entry, Barrier) if passage.entry else None
        if not entry or not entry.found:
            loose.append(["the ", *bold([key]), " (opens ", *lock, ")"])
            continue
        here = [way for way in draft.ways if way.passage is passage]
        roles: dict[str, Role] = _roles(draft, here[0]) if here else {"there": {"": [far]}}
        roles.pop("wall", None)
        roles["lock"] = {"": lock}
        draft.show_prop(draft.scene.within(entry.cast, **roles), entry.found)
    return loose
