"""Filling one entry's text for one place. `Scene` adds the casting, which itself fills text."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping
from functools import partial
from itertools import islice
from typing import Self, TypeVar

from hexgen.chance.stream import Stream
from hexgen.content.entries import Entry, Stakes, Words
from hexgen.content.slots import fill
from hexgen.engine import rewards
from hexgen.engine.roles import Miscast, Role
from hexgen.engine.setting import Setting, free_id
from hexgen.engine.stakes import promise_of, resolution_of
from hexgen.errors import HexgenError
from hexgen.limits import MAX_NESTING
from hexgen.world.index import hex_of
from hexgen.world.keyed import Keyed, Line, LineKind, Matter, Rumour
from hexgen.world.land import Site
from hexgen.world.text import Due, Text, literal_words

E = TypeVar("E", bound=Entry)
R = TypeVar("R")
W = TypeVar("W", bound=Words)

_TRIES = 30
_MOST_PICKS = 1000  # for one text, so that tables which pick from each other cannot multiply


class BaseScene(ABC):
    """People, monsters and items that are cast are added to `owner`.

    `cast` says how to find roles, and `given` holds roles that are already found. The hex, the
    facts and the level default to those of the owner's hex. `riches` is the percent by which
    rewards are scaled.
    """

    def __init__(
        self,
        setting: Setting,
        owner: Keyed,
        stream: Stream,
        *,
        hex_id: str = "",
        facts: frozenset[str] | None = None,
        level: int | None = None,
        cast: Mapping[str, str] | None = None,
        given: Mapping[str, Role] | None = None,
        riches: int | None = None,
    ) -> None:
        self.setting, self.owner, self.stream = setting, owner, stream
        self.hex = hex_id or hex_of(owner.id)
        self.facts = setting.facts(self.hex) if facts is None else facts
        self.level = level or (setting.hexes[self.hex].danger if self.hex else setting.level)
        self.riches = rewards.riches(setting, owner) if riches is None else riches
        self.cast = cast or {}
        self.roles = dict(given or {})
        self.taken: list[str] = []  # places already cast, so that two roles get two places
        self._depth = 0
        self._picks = [0]

    def within(self, cast: Mapping[str, str], **given: Role) -> Self:
        """A scene for an entry or twist, which also knows the roles of this one."""
        kept = {name: role for name, role in self.roles.items() if name not in cast}
        inner = type(self)(
            self.setting, self.owner, self.stream, hex_id=self.hex, facts=self.facts,
            level=self.level, cast={**self.cast, **cast}, given=kept | given, riches=self.riches,
        )  # fmt: skip
        inner.taken, inner._depth, inner._picks = list(self.taken), self._depth, self._picks
        return inner

    def fill(self, template: str) -> Text:
        if not self._depth:
            self._picks[0] = 0
        percent = 100 if template in self.setting.own_words else self.riches
        return fill(template, self, partial(rewards.scaled, percent=percent))

    def maybe(self, template: str) -> Text:
        """Nothing, if a role in it cannot be cast."""
        return self.attempt(partial(self.fill, template)) or []

    def plain(self, template: str) -> str:
        """For names, which hold words alone."""
        return literal_words(self.fill(template))

    def lines(self, **templates: str) -> list[Line]:
        """A labelled line for each template that is not empty."""
        return [Line(label=label, text=self.fill(t)) for label, t in templates.items() if t]

    def maybe_lines(self, templates: Mapping[str, str]) -> list[Line]:
        """A labelled line for each template that can be cast."""
        texts = {label: self.maybe(template) for label, template in templates.items()}
        return [Line(label=label, text=text) for label, text in texts.items() if text]

    def rumour(self, about: str, says: str, fact: str) -> Rumour | None:
        return Rumour(about=about, says=self.fill(says), fact=self.fill(fact)) if says else None

    @abstractmethod
    def role(self, name: str, field: str) -> Text: ...

    def pick(self, table: str) -> Text:
        self._picks[0] += 1
        if self._depth >= MAX_NESTING or self._picks[0] > _MOST_PICKS:
            raise HexgenError(f"Picks from '{table}' nest too deep: the limit is {MAX_NESTING}.")
        self._depth += 1
        try:
            text = self.deal(table, Words, lambda scene, entry: scene.fill(entry.text))
        finally:
            self._depth -= 1
        if text is None:
            raise Miscast(f"<pick {table}>")
        return text

    def deal(
        self,
        table: str,
        shape: type[E],
        tell: Callable[[Self, E], R],
        wanted: Callable[[E], bool] | None = None,
    ) -> R | None:
        """What `tell` makes of the first unused entry that fits here and can be cast."""
        decks = self.setting.decks
        offers = decks.offers(table, shape, self.stream, self.facts, self.hex, wanted)
        for entry in islice(offers, _TRIES):
            inner = self.within(entry.cast)
            if entry.of.startswith("premises/") and isinstance(self.owner, Site):
                inner.riches = rewards.riches(self.setting)  # its other pieces name the same sums
            result = self.attempt(
                partial(inner.staking, entry, f"{table}/{entry.id}", partial(tell, inner, entry))
            )
            if result is not None:
                decks.take(table, entry.id, self.hex)
                return result
            decks.miss(table, entry.id)
        return None

    def staking(self, stakes: Stakes, source: str, tell: Callable[[], R]) -> R:
        """What `tell` gives. If there are stakes, its text may say `<due>`, and the owner gains a
        Matter whose words have the same cast."""
        deadline, owner = stakes.deadline, self.owner
        if not (deadline or stakes.outcomes or stakes.promises):
            return tell()
        taken = [other.id for other in owner.matters]
        matter = Matter(id=free_id(f"{owner.id}/matter", taken), entry=source)
        owner.matters.append(matter)
        if deadline:
            self.roles["due"] = {"": [Due(matter.id)], "left": [Due(matter.id, bare=True)]}
        told = tell()
        if told is None:
            raise Miscast
        matter.outcomes = [resolution_of(self.fill, one, one.when) for one in stakes.outcomes]
        dungeons = self.setting.world.dungeons
        matter.promises = [promise_of(self.fill, dungeons, *one) for one in stakes.promises.items()]
        if deadline:
            matter.days, matter.lapse = deadline.days, resolution_of(self.fill, deadline)
        return told

    def attempt(self, tell: Callable[[], R]) -> R | None:
        """None if a role cannot be cast, and then the owner is left as it was."""
        owner = self.owner
        people, groups, items = len(owner.people), len(owner.groups), len(owner.items)
        matters = len(owner.matters)
        try:
            return tell()
        except Miscast:
            self.setting.names -= {person.name.casefold() for person in owner.people[people:]}
            del owner.people[people:], owner.groups[groups:], owner.items[items:]
            del owner.matters[matters:]
            return None

    def line(
        self, table: str, shape: type[W], label: str = "", of: str = "", kind: LineKind = ""
    ) -> Line | None:
        """A line that records its entry, so that it can be dealt again."""

        def tell(scene: BaseScene, entry: W) -> Line:
            text = scene.fill(entry.text)
            return Line(kind=kind, label=label, text=text, of=of, entry=f"{table}/{entry.id}")

        return self.deal(table, shape, tell)

    def words(self, table: str) -> Text:
        """A line from a table, or nothing if none fits."""
        return self.attempt(lambda: self.pick(table)) or []
