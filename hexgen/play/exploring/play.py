"""One action in progress: the present that it changes, its dice, and the events so far."""

from collections.abc import Iterable

from hexgen.chance.stream import Stream
from hexgen.errors import HexgenError
from hexgen.play.events import Event, EventKind
from hexgen.play.present import Present, place_of
from hexgen.play.state import Fact, FactKind
from hexgen.world.keyed import Keyed
from hexgen.world.text import Span


class Play:
    """`by_hand` are dice that the referee rolled, and `learnt` the facts that are new."""

    def __init__(self, present: Present, stream: Stream) -> None:
        self.present, self.stream = present, stream
        self.index, self.position = present.index, present.position
        self.events: list[Event] = []
        self.learnt: list[Fact] = []
        self.by_hand: list[int] = []
        if present.put_out:
            self.tell("remark", "The dungeon has been changed, so the party is outside it.")

    def tell(self, kind: EventKind, *text: Span, about: str = "") -> None:
        """The referee alone."""
        self.events.append(Event(kind, [*text], "referee", about))

    def announce(self, kind: EventKind, *text: Span, about: str = "") -> None:
        """To everyone at the table."""
        self.events.append(Event(kind, [*text], "everyone", about))

    def quote(self, lines: Iterable[str], about: str = "") -> None:
        """Lines of the key, for the referee."""
        for line in lines:
            self.tell("key", line, about=about)

    def learn(self, kind: FactKind, entry: Keyed, *rooms: int) -> None:
        self.add(Fact(kind, place_of(entry), rooms))

    def add(self, fact: Fact) -> bool:
        """True if it is new."""
        new = fact not in self.present.facts
        if new:
            self.present.facts[fact] = None
            self.learnt.append(fact)
        return new

    def roll(self, dice: int) -> int:
        """So many d6, unless the referee has rolled them."""
        if not self.by_hand:
            return self.stream.roll(f"{dice}d6")
        rolled = self.by_hand.pop(0)
        if not dice <= rolled <= 6 * dice:
            raise HexgenError(f"{rolled} cannot be rolled on {dice}d6.")
        return rolled

    def need_open_air(self) -> None:
        if self.present.dungeon:
            raise HexgenError("The party is underground. Go to an entrance, and 'leave'.")
        if not self.index.world.is_sandbox:
            raise HexgenError("This world is a lone dungeon. 'enter' goes into it.")
