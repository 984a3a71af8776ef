"""A dungeon's people are cast before its words are dealt, and kept only if the words name them."""

from collections.abc import Collection

from msgspec.structs import replace

from hexgen.world.dungeon import Dungeon
from hexgen.world.index import references
from hexgen.world.keyed import Keyed


def people_of(dungeon: Dungeon) -> set[str]:
    return {person.id for entry in _entries(dungeon) for person in entry.people}


def name_words(dungeon: Dungeon) -> set[str]:
    """Every first name, surname and nickname that its people have."""
    people = (person for entry in _entries(dungeon) for person in entry.people)
    return {word for person in people for word in person.name.split() if word[0].isupper()}


def unnamed(dungeon: Dungeon) -> set[str]:
    """Those whom its key never mentions. Rumours do not count, since nobody may tell them."""
    key = (replace(dungeon, talk=[]), *dungeon.wings, *dungeon.rooms)
    return people_of(dungeon) - {found for entry in key for found in references(entry)}


def dismiss_unnamed(dungeon: Dungeon, keep: Collection[str] = ()) -> None:
    idle = unnamed(dungeon).difference(keep)
    for entry in _entries(dungeon):
        entry.people = [person for person in entry.people if person.id not in idle]


def _entries(dungeon: Dungeon) -> list[Keyed]:
    return [dungeon, *dungeon.wings, *dungeon.rooms]
