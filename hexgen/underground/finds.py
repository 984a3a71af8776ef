"""A room's treasure and loose keys, and where they are hidden."""

from hexgen.content.dungeon_entries import Phrase
from hexgen.engine.roles import Miscast
from hexgen.engine.scene import Scene
from hexgen.engine.treasure import hoard, is_ordinary, magic_item
from hexgen.underground.draft import Draft
from hexgen.underground.wings import SEALED
from hexgen.world.keyed import Line
from hexgen.world.text import Coins, Text, bold, listed

_MOST_PLAIN = 800  # coins; a richer find is made up of valuables and magic
_ROOMS_FOR_MAGIC = 8


def tell_finds(draft: Draft, hides: Text, keys: list[Text]) -> None:
    room = draft.room
    things = [*keys, *(_treasure(draft) if room.worth and room is not draft.delve.goal else [])]
    if things:
        hides = hides or draft.phrase("hiding-places") or ["Here"]
        draft.lines.append(Line(text=[*bold([*hides, ":"]), " ", *listed(things, "; ", "; "), "."]))


def _treasure(draft: Draft) -> list[Text]:
    """The richest find, after the prize, is sure to have magic in it."""
    delve, room = draft.delve, draft.room
    if delve.purposes(room) & SEALED or room.worth > _MOST_PLAIN:
        things = [hoard(draft.scene, room.worth)]
    else:
        things = _piece_and_coin(draft)
    others = [other for other in delve.rooms if other is not delve.goal]
    richest = max(others, key=lambda other: other.worth)
    dull = all(map(is_ordinary, room.items))
    if room is richest and dull and len(delve.rooms) >= _ROOMS_FOR_MAGIC:
        things.append(magic_item(draft.scene))
    return [thing for thing in things if thing]


def _piece_and_coin(draft: Draft) -> list[Text]:
    worth = draft.room.worth

    def tell(scene: Scene, entry: Phrase) -> Text:
        text = scene.fill(entry.text)
        if _value(text) > worth:
            raise Miscast(entry.text)
        return text

    piece = draft.deal("dungeon-treasures", Phrase, tell, again=False) or []
    left = worth - _value(piece)
    return [piece, [Coins(left), " in coin"] if left else []]


def _value(text: Text) -> int:
    return sum(span.amount for span in text if isinstance(span, Coins))
