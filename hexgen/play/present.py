"""The world as play has left it."""

from collections.abc import Iterable
from copy import copy
from functools import cached_property

from hexgen.errors import HexgenError
from hexgen.guide.plain import Plain
from hexgen.play.moving.altered import Altered
from hexgen.play.moving.applying import apply
from hexgen.play.moving.changes import Change
from hexgen.play.places import label
from hexgen.play.state import Fact, FactKind, Place, Position
from hexgen.rules.exploration import SHIFTS
from hexgen.world.dungeon import Dungeon, Room
from hexgen.world.index import Index, hex_of
from hexgen.world.keyed import Keyed


def place_of(entry: Keyed) -> Place:
    return Place(entry.id, entry.revision)


class Present:
    """`world` is a copy, which play changes. `facts` keeps the order in which they were learnt."""

    def __init__(
        self,
        first_day: Index,
        rules: str,
        position: Position,
        facts: Iterable[Fact] = (),
        changes: Iterable[Change] = (),
    ) -> None:
        self.first_day, self.rules, self.altered = first_day, rules, Altered(first_day)
        self.index, self.world = self.altered.index, self.altered.world
        self.position, self.facts = copy(position), dict[Fact, None]()
        self.world.today = position.day
        for fact in facts:
            self.learn(fact)
        for change in changes:
            apply(self.altered, change)
        if home := hex_of(self.world.home):
            self.learn(Fact("seen", Place(home)))
        if self.position.hex not in self.index.hexes:
            self.position.hex = home
        self.put_out = bool(position.dungeon and not self.dungeon)  # by an edit
        if self.put_out:
            self.position.come_out()

    @cached_property
    def plain(self) -> Plain:
        return Plain(self.world, self.rules)

    def change(self, change: Change) -> None:
        apply(self.altered, change)
        vars(self).pop("plain", None)

    def learn(self, fact: Fact) -> None:
        """A fact that is learnt again moves to the end, so the last mark in a hex is the newest."""
        self.facts.pop(fact, None)
        self.facts[fact] = None

    @property
    def dungeon(self) -> Dungeon | None:
        """The one that the party is in."""
        entry, number = self.altered.entry_at(self.position.dungeon), self.position.room
        held = isinstance(entry, Dungeon) and any(room.number == number for room in entry.rooms)
        return entry if held and isinstance(entry, Dungeon) else None

    def inside(self) -> tuple[Dungeon, Room]:
        if not (dungeon := self.dungeon):
            raise HexgenError("The party is not in a dungeon. 'enter' goes into one.")
        return dungeon, next(room for room in dungeon.rooms if room.number == self.position.room)

    def when(self) -> str:
        position, outdoors = self.position, not self.world.is_dungeon
        clock = f"Day {position.day}, {SHIFTS[position.shift]}" if outdoors else ""
        turn = f"turn {position.turn}" if position.dungeon or not clock else ""
        day = f"day {position.day}" if position.day > 1 and not outdoors else ""
        return ", ".join(filter(None, (day, clock, turn))).capitalize()

    def where(self) -> str:
        if self.dungeon:
            return label(self.index, self.inside()[1].id)
        return "outside" if self.world.is_dungeon else label(self.index, f"hex:{self.position.hex}")

    def knows(self, kind: FactKind, entry: Keyed, *rooms: int) -> bool:
        return Fact(kind, place_of(entry), rooms) in self.facts
