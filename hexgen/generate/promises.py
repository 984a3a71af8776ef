"""Whether a world's names are names, and its key keeps what its hooks and rumours promise."""

from collections.abc import Iterator

from hexgen.world.dungeon import Dungeon, Room
from hexgen.world.index import Index, descendants, kind_of, references
from hexgen.world.keyed import Keyed, Person
from hexgen.world.land import Region, River, Settlement


def broken_promises(index: Index) -> Iterator[str]:
    yield from _names(index)
    for dungeon in index.world.dungeons:
        yield from _hook(index, dungeon)
    if not index.world.today:  # talk may be behind the times
        yield from _rumours(index)


def _names(index: Index) -> Iterator[str]:
    """As they were dealt: a referee may rename a place to anything."""
    named = (t for t in index.named.values() if isinstance(t, Person | Settlement | Region | River))
    names = ({} if index.world.edits else {"the world": index.world.name}) | {
        thing.id: thing.name for thing in named if not thing.name_given
    }
    for found, name in names.items():
        if name.isdecimal():
            yield f"{found} is called '{name}', which is a number"


def _hook(index: Index, dungeon: Dungeon) -> Iterator[str]:
    """Anyone whom a hook puts in a room, besides its patron, is keyed there."""
    kept = {
        (promise.place, found)
        for matter in dungeon.matters
        for promise in matter.promises
        for found in references(promise.text)
    }
    for line in (line for line in dungeon.lines if line.label == "Hook"):
        named = [index.named[found] for found in dict.fromkeys(references(line.text))]
        others = [p for p in named if isinstance(p, Person) and kind_of(p.id) != "founder"][1:]
        for room in (room for room in named if isinstance(room, Room)):
            for person in others:
                if (room.id, person.id) not in kept and person.id not in references(room):
                    yield f"the hook of {dungeon.id} puts {person.name} in a room that lacks them"


def _rumours(index: Index) -> Iterator[str]:
    """The creatures that a rumour's truth tells of are in the key of its place."""
    for town in index.world.settlements:
        for rumour in town.rumours:
            place = index.named[rumour.about]
            parts = (place, *descendants(place, Keyed))
            keyed = {found for part in parts for found in references(part)}
            for found in references(rumour.fact):
                if found in index.monsters and found not in keyed:
                    yield f"a rumour in {town.id} puts {found} in {place.id}, which lacks it"
