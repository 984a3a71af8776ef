"""The printed index: which people and places it lists, and where the book speaks of each."""

import unicodedata
from collections import defaultdict
from typing import NamedTuple

from hexgen.guide.homes import person_entry
from hexgen.guide.own_lines import OwnLines
from hexgen.guide.tree import Book, Link, Phrase, sections
from hexgen.guide.voice import Sources
from hexgen.world.campaign import Faction, Party
from hexgen.world.dungeon import Dungeon, Room, Wing
from hexgen.world.index import owner_of
from hexgen.world.keyed import Named, Person
from hexgen.world.land import Region, Settlement, Site
from hexgen.world.text import capitalised
from hexgen.world.town import Building, God

_SORTS = {Region: "region", Faction: "faction", Party: "rivals", God: "god"}
_EVENTS = ("sign", "situation")  # sites whose names are not those of places


class IndexEntry(NamedTuple):
    """`name` has no article, and `note` tells it from others of that name."""

    name: str
    note: str

    @property
    def order(self) -> str:
        letters = unicodedata.normalize("NFKD", self.name.casefold())
        return "".join(letter for letter in letters if letter.isalnum() or letter == " ")

    @property
    def initial(self) -> str:
        return self.order[0].upper() if self.order[:1].isalpha() else "#"


class BookIndex:
    """`entries` are by the id of their person or place.

    It stands in for the chapter of people, so `homes` gives the Section that takes the place of
    each one's entry there.
    """

    def __init__(self, book: Book, sources: Sources) -> None:
        self.entries: dict[str, IndexEntry] = {}
        self.homes: dict[str, str] = {}
        self._own_lines = OwnLines(book, sources.index)
        self._lined: set[str] = set()
        self._held: dict[str, list[str]] = defaultdict(list)
        self._linked: dict[str, list[str]] = defaultdict(list)
        unnamed = {t.id for s in sections(book.chapters) for t in self._own_lines.owners(s)}
        for thing in sources.index.named.values():
            home, note = sources.homes.get(thing.id), _note(sources, thing)
            if not (home and thing.name) or note is None or thing.id in unnamed:
                continue
            self.entries[thing.id] = IndexEntry(_without_article(thing.name), note)
            if isinstance(thing, Person):
                self.homes[person_entry(thing.id)] = home.section
                self._linked[person_entry(thing.id)].append(thing.id)
            keyed = isinstance(thing, Settlement) and thing.buildings
            self._lined.update([thing.id] if home.named else [])
            self._held[thing.id if keyed else home.part or home.section].append(thing.id)
            self._linked[home.section].append(thing.id)

    def held_by(self, place: str) -> list[str]:
        """Those whose home is the Section or Point with this id."""
        return self._held.get(place, [])

    def headed_by(self, place: str) -> list[str]:
        """Of those, the ones that have no line of their own."""
        return [thing for thing in self.held_by(place) if thing not in self._lined]

    def named_by(self, link: Link) -> list[str]:
        words = link.words.casefold()
        return [
            thing
            for thing in self._linked.get(link.to, ())
            if thing == link.part or self.entries[thing].name.casefold() in words
        ]

    def met_in(self, line: Phrase) -> list[str]:
        """Those whose own line this is."""
        return [thing.id for thing in self._own_lines.owners(line) if thing.id in self.entries]


def _note(sources: Sources, thing: Named) -> str | None:
    """None for what is not listed."""
    if isinstance(thing, Person):
        fate = "dead" if thing.died else "gone" if thing.left else ""
        return ", ".join(filter(None, [thing.job, fate]))
    if isinstance(thing, Room):
        return f"room {thing.number}" if sources.world.is_dungeon else None
    if isinstance(thing, Building):
        return f"in {sources.index.named[owner_of(thing.id)].name}"
    if isinstance(thing, Settlement):
        return f"{thing.size}, {thing.hex}"
    if isinstance(thing, Dungeon):
        return f"dungeon, {thing.hex}" if thing.hex else None
    if isinstance(thing, Wing):
        return f"rooms {thing.first} to {thing.last}"
    if isinstance(thing, Site):
        return None if thing.kind in _EVENTS else sources.homes[thing.id].hex
    return next((note for sort, note in _SORTS.items() if isinstance(thing, sort)), None)


def _without_article(name: str) -> str:
    article, _, rest = name.partition(" ")
    return capitalised(rest if rest and article.casefold() == "the" else name)
