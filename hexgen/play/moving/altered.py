"""The copy of a world that play changes, with what it needs to find its way about."""

from collections.abc import Iterator
from typing import TypeVar

import msgspec

from hexgen.play.moving import changes as c
from hexgen.play.state import Place
from hexgen.world.index import Index, descendants
from hexgen.world.keyed import Keyed, Named
from hexgen.world.model import World

T = TypeVar("T")


def copied(part: T) -> T:
    return msgspec.msgpack.decode(msgspec.msgpack.encode(part), type=type(part))


class Altered:
    """`applied` are the changes that still stand, and `reports` those among them that are news."""

    def __init__(self, first_day: Index) -> None:
        self._first_day = first_day
        self.world: World = copied(first_day.world)
        self.index = Index(self.world)
        self.applied: list[c.Change] = []
        self._touched: dict[str, None] = {}

    @property
    def reports(self) -> list[c.Report]:
        return [change for change in self.applied if isinstance(change, c.Report)]

    def entry_at(self, place: Place | None) -> Keyed | None:
        """Nothing, if it has been rerolled since."""
        entry = self.index.named.get(place.id) if place else None
        return (
            entry
            if place and isinstance(entry, Keyed) and entry.revision == place.revision
            else None
        )

    def speaking_of(self, found: str) -> Iterator[Keyed]:
        """Every entry that may name something."""
        for entry_id in dict.fromkeys([*self._first_day.mentions.get(found, ()), *self._touched]):
            if isinstance(entry := self.index.named.get(entry_id), Keyed):
                yield entry

    def touch(self, entry: Keyed, day: int) -> None:
        entry.changed = day
        self.reworded(entry)

    def reworded(self, entry: Keyed) -> None:
        """It may now name what it did not on the first day."""
        self._touched[entry.id] = None

    def welcome(self, *things: Named) -> None:
        for one in (one for thing in things for one in (thing, *descendants(thing, Named))):
            one.name = self.world.later_names.get(one.id, one.name)
            self.index.named[one.id] = one
