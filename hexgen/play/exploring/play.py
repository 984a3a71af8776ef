"""One action in progress: the present that it changes, its dice, and the events so far."""

from collections.abc import Callable, Iterable
from functools import cached_property
from itertools import count
from typing import TYPE_CHECKING

from hexgen.chance.stream import Stream
from hexgen.errors import HexgenError
from hexgen.play.events import Event, EventKind
from hexgen.play.moving.applying import named_in
from hexgen.play.moving.changes import Added, Change, Emptied, Founded
from hexgen.play.present import Present, place_of
from hexgen.play.state import Fact, FactKind
from hexgen.world.keyed import Keyed
from hexgen.world.text import Span

if TYPE_CHECKING:
    from hexgen.content.tables import Tables
    from hexgen.engine.setting import Setting


class Play:
    """`by_hand` are dice that the referee rolled, and `learnt` and `changes` what is new.

    `number` counts the actions before this one. `tables` is called only if words must be dealt.
    `cause` is the report that the changes now being made are part of.
    """

    def __init__(
        self, present: Present, stream: Stream, number: int, tables: Callable[[], "Tables"]
    ) -> None:
        self._tables, self._ids = tables, (f"{number}-{n}" for n in count(1))
        self.changes: list[Change] = []
        self.cause = ""
        self.present, self.stream = present, stream
        self.index, self.position = present.index, present.position
        self.events: list[Event] = []
        self.learnt: list[Fact] = []
        self.by_hand: list[int] = []
        if present.put_out:
            self.tell("remark", "The dungeon has been changed, so the party is outside it.")

    @cached_property
    def _loaded(self) -> "Tables":
        return self._tables()

    @cached_property
    def setting(self) -> "Setting":
        from hexgen.engine.setting import Setting

        return Setting(self.index.world, self._loaded)

    def new_id(self) -> str:
        """One that no other action that stands has used."""
        return next(self._ids)

    def change(self, change: Change) -> None:
        """Date it, note what it rests on, and apply it."""
        named = (self.index.named.get(found) or found for found in named_in(change))
        owners = (
            n if isinstance(n, Keyed) else self.index.owner(n.id)
            for n in named
            if not isinstance(n, str)
        )
        change.rests_on = list(
            dict.fromkeys(place_of(o) for o in owners if o and o.id != change.at.id)
        )
        change.day, change.cause = self.position.day, self.cause
        self.changes.append(change)
        self.present.change(change)
        if isinstance(change, Emptied | Founded) or (isinstance(change, Added) and change.groups):
            vars(self).pop("setting", None)  # it knows where the lairs are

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
            self.present.learn(fact)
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
        if self.index.world.is_dungeon:
            raise HexgenError("This world is a lone dungeon. 'enter' goes into it.")
