"""A room's treasure and loose keys, and where they are hidden."""

from hexgen.content.dungeon_entries import DungeonTreasure
from hexgen.engine.roles import Miscast
from hexgen.engine.scene import Scene
from hexgen.engine.treasure import HoardPart, is_ordinary, loot, magic_item
from hexgen.underground.draft import RoomDraft
from hexgen.underground.wings import SEALED
from hexgen.world.keyed import Line
from hexgen.world.text import Coins, Term, Text, bold, listed

_MOST_PLAIN = 800  # coins; a richer find is made up of valuables and magic
_ROOMS_FOR_MAGIC = 8
_MOST_HIDDEN = 3  # things in one hiding place, unless it is a chief's


def tell_finds(draft: RoomDraft, hides: Text, keys: list[Text]) -> bool:
    """A hiding place holds only small things, and the rest has a place of its own. True if
    anything is in the hiding place."""
    delve, room = draft.delve, draft.room
    things = [
        *map(HoardPart, keys),
        *(_treasure(draft) if room.worth and room is not delve.goal else []),
    ]
    hidden = [thing for thing in things if not thing.bulky]
    if not delve.plays(room, "seat", "other", "peril"):
        del hidden[_MOST_HIDDEN:]
    if hidden:
        draft.lines.append(_line(hides or draft.phrase("hiding-places"), hidden))
    if rest := [thing for thing in things if thing not in hidden]:
        draft.lines.append(_line(draft.phrase("bulky-places"), rest))
    return bool(hidden)


def _line(place: Text, things: list[HoardPart]) -> Line:
    found = listed((thing.text for thing in things), "; ", "; ")
    return Line(text=[*bold([*(place or ["Here"]), ":"]), " ", *found, "."])


def _treasure(draft: RoomDraft) -> list[HoardPart]:
    """The richest find, after the prize, is sure to have magic in it."""
    delve, room = draft.delve, draft.room
    if delve.purposes(room) & SEALED or room.worth > _MOST_PLAIN:
        had = {item.entry for other in delve.rooms for item in other.items}
        things = loot(draft.scene, room.worth, had)
    else:
        things = _piece_and_coin(draft)
    others = [other for other in delve.rooms if other is not delve.goal]
    richest = max(others, key=lambda other: other.worth)
    dull = all(map(is_ordinary, room.items))
    if room is richest and dull and len(delve.rooms) >= _ROOMS_FOR_MAGIC:
        things.append(magic_item(draft.scene))
    return [thing for thing in things if thing.text]


def _piece_and_coin(draft: RoomDraft) -> list[HoardPart]:
    worth = draft.room.worth

    def tell(scene: Scene, entry: DungeonTreasure) -> HoardPart:
        text = scene.fill(entry.text)
        if _value(text) > worth:
            raise Miscast(entry.text)
        return HoardPart(text, entry.bulky or Term("heavy") in text)

    piece = draft.deal("dungeon-treasures", DungeonTreasure, tell, again=False) or HoardPart([])
    left = worth - _value(piece.text)
    return [piece, HoardPart([Coins(left), " in coin"] if left else [])]


def _value(text: Text) -> int:
    return sum(span.amount for span in text if isinstance(span, Coins))
