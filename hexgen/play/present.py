"""The world as play has left it."""

from collections.abc import Iterable
from copy import copy

from hexgen.errors import HexgenError
from hexgen.guide.plain import Plain
from hexgen.play.places import label
from hexgen.play.state import Fact, FactKind, Place, Position
from hexgen.rules.exploration import SHIFTS
from hexgen.world.campaign import Faction
from hexgen.world.dungeon import Dungeon, Room
from hexgen.world.index import hex_of, kind_of, owner_of
from hexgen.world.keyed import Keyed
from hexgen.world.player_view import Knowledge


def place_of(entry: Keyed) -> Place:
    return Place(entry.id, entry.revision)


class Present:
    """`facts` keeps the order in which they were learnt."""

    def __init__(self, plain: Plain, position: Position, facts: Iterable[Fact]) -> None:
        self.plain, self.index, self.world = plain, plain.index, plain.index.world
        self.position, self.facts = copy(position), dict.fromkeys(facts)
        if home := hex_of(self.world.home):
            self.facts[Fact("seen", Place(home))] = None
        if self.position.hex not in self.index.hexes:
            self.position.hex = home
        self.put_out = bool(position.dungeon and not self.dungeon)  # by an edit
        if self.put_out:
            self.position.come_out()

    def entry_at(self, place: Place | None) -> Keyed | None:
        """Nothing, if it has been rerolled since."""
        entry = self.index.named.get(place.id) if place else None
        return entry if isinstance(entry, Keyed) and place_of(entry) == place else None

    @property
    def dungeon(self) -> Dungeon | None:
        """The one that the party is in."""
        entry, number = self.entry_at(self.position.dungeon), self.position.room
        held = isinstance(entry, Dungeon) and any(room.number == number for room in entry.rooms)
        return entry if held and isinstance(entry, Dungeon) else None

    def inside(self) -> tuple[Dungeon, Room]:
        if not (dungeon := self.dungeon):
            raise HexgenError("The party is not in a dungeon. 'enter' goes into one.")
        return dungeon, next(room for room in dungeon.rooms if room.number == self.position.room)

    def when(self) -> str:
        position = self.position
        clock = f"Day {position.day}, {SHIFTS[position.shift]}" if self.world.is_sandbox else ""
        turn = f"turn {position.turn}" if position.dungeon or not clock else ""
        return ", ".join(filter(None, (clock, turn))).capitalize()

    def where(self) -> str:
        if self.dungeon:
            return label(self.index, self.inside()[1].id)
        return label(self.index, f"hex:{self.position.hex}") if self.world.is_sandbox else "outside"

    def knows(self, kind: FactKind, entry: Keyed, *rooms: int) -> bool:
        return Fact(kind, place_of(entry), rooms) in self.facts

    def is_cleared(self, place_id: str) -> bool:
        """A room is cleared with its dungeon, and a faction with its seat."""
        place = self.index.named.get(place_id)
        if not isinstance(place, Keyed):
            return False
        above = owner_of(place_id) if isinstance(place, Room) else ""
        if isinstance(place, Faction) and kind_of(place.seat) == "seat":
            above = place.seat
        return self.knows("cleared", place) or self.is_cleared(above)

    def knowledge(self) -> Knowledge:
        """What the party has seen for itself."""
        hexes, found = set(), set()
        rooms: dict[str, list[int]] = {}
        doors: dict[str, list[tuple[int, ...]]] = {}
        for fact in self.facts:
            if fact.kind == "seen":
                hexes.add(fact.place.id)
            elif not self.entry_at(fact.place):
                continue
            elif fact.kind == "found":
                found.add(fact.place.id)
            elif fact.kind == "entered":
                rooms.setdefault(fact.place.id, []).extend(fact.rooms)
            elif fact.kind == "door":
                doors.setdefault(fact.place.id, []).append(fact.rooms)
        hexes &= self.index.hexes.keys()
        found |= {d.id for hex_id in hexes for d in self.index.dungeons_at.get(hex_id, ())}
        found |= {
            s.id for hex_id in hexes for s in self.index.hexes[hex_id].sites if s.kind == "seat"
        }
        return Knowledge(frozenset(hexes), frozenset(found), rooms, doors, self.position.hex)
