"""Drawing from tables without replacement. When a table runs out, a repeat is far from its twin."""

from collections import Counter
from collections.abc import Callable, Collection, Iterator
from functools import cached_property
from itertools import chain, compress, islice
from typing import Any, Generic, TypeVar

from hexgen.chance.stream import Stream
from hexgen.content.entries import Entry, EntryTone, Words
from hexgen.content.likeness import spares, stand_ins
from hexgen.content.tables import Tables, emptied
from hexgen.content.tones import MOST_URGENT, Odds, Palette
from hexgen.world.grid import Cell, cell_of

E = TypeVar("E", bound=Entry)

_REPEATS_COMPARED = 12
_TWINS_COMPARED = 6  # hexes are keyed in order, so the latest twins are the nearest
_FAR = 1000
_MISSES = 10
_WELL_WORN = 150  # draws from a table, after which a repeat is better than too many jokes


def _weight(entry: Entry) -> float:
    """Entries that ask for more get fewer chances to appear, so each chance counts for more."""
    return entry.weight * (1 + 2 * len(entry.needs) + bool(entry.where or entry.climates))


def _conditions(entry: Entry) -> tuple[str, ...]:
    return *entry.where, "", *entry.climates, "", *entry.needs, "", *entry.never


class _Deck(Generic[E]):
    """Entries that may be dealt. Of those that ask for the same facts, one is tested for all.

    `asked` are the facts that matter to them, or to the `spare` ones that may stand in.
    """

    def __init__(self, entries: list[E], spare: list[E]) -> None:
        self._entries = entries
        asking = list(map(_conditions, entries))
        self._samples = dict(zip(asking, entries, strict=True))
        places = {conditions: place for place, conditions in enumerate(self._samples)}
        self._sample_of = [places[conditions] for conditions in asking]
        self.asked = frozenset[str]().union(*places, *map(_conditions, spare))

    def fitting(self, facts: frozenset[str]) -> list[E]:
        fits = [sample.fits(facts) for sample in self._samples.values()]
        return list(compress(self._entries, map(fits.__getitem__, self._sample_of)))


class _Pile(Generic[E]):
    """The entries of a table that fit some facts. `fresh` are the unused, by id."""

    def __init__(self, fitting: list[E]) -> None:
        self.fitting = fitting
        self.fresh = {entry.id: entry for entry in fitting}
        self._weights = {entry.id: _weight(entry) for entry in fitting}
        self._discarded = 0

    @cached_property
    def wry(self) -> list[E]:
        return [entry for entry in self.fitting if entry.tone == "wry"]

    @cached_property
    def not_wry(self) -> list[E]:
        return [entry for entry in self.fitting if entry.tone != "wry"]

    @cached_property
    def earnest(self) -> list[E]:
        return [entry for entry in self.not_wry if entry.tone != "plain"]

    def discard(self, used: Collection[str]) -> None:
        """`used` only ever grows at its end, so only its end need be looked at."""
        for entry_id in islice(used, self._discarded, None):
            self.fresh.pop(entry_id, None)
        self._discarded = len(used)

    def shuffled(self, among: list[E], odds: Odds, stream: Stream, welcome: bool) -> Iterator[E]:
        """Those of some fresh entries whose tones have odds, or those whose tones have none, in an
        order drawn by their weights and tones."""
        left = [entry for entry in among if (odds[entry.tone] > 0) is welcome]
        weights = [self._weights[entry.id] * (odds[entry.tone] or 1) for entry in left]
        while left:
            place = stream.weighted(range(len(left)), weights)
            del weights[place]
            yield left.pop(place)


class Decks:
    """One world's use of the tables. Nothing is offered that its tone does not allow."""

    def __init__(self, tables: Tables, palette: Palette | None = None) -> None:
        self.tables, self.palette = tables, palette or Palette()
        self._offered: dict[tuple[str, str], EntryTone] = {}
        self._used: dict[str, dict[str, list[Cell | None]]] = {}
        self._misses: Counter[tuple[str, str]] = Counter()
        self._owners: dict[str, frozenset[str]] = {}
        self._decks: dict[tuple[str, frozenset[str]], _Deck[Any]] = {}
        self._piles: dict[tuple[_Deck[Any], frozenset[str]], _Pile[Any]] = {}

    def serving(self, table: str, shape: type[E]) -> list[E]:
        """All of a table that the tone allows, wherever it may fit."""
        return self._in_tone(self.tables.all(table, shape))

    def _in_tone(self, entries: list[E]) -> list[E]:
        if self.palette.tone == "mixed":
            return entries
        return list(filter(None, map(self.palette.narrowed, entries)))

    def fitting(self, table: str, shape: type[E], facts: frozenset[str]) -> list[E]:
        return self._pile(table, shape, facts).fitting

    def _deck(self, table: str, shape: type[E], facts: frozenset[str]) -> _Deck[E]:
        """The common entries, and the pieces of any owners that are among the facts."""
        if table not in self._owners:
            self._owners[table] = frozenset([entry.of for entry in self.tables.all(table, shape)])
        key = table, facts & self._owners[table]
        if key not in self._decks:
            entries, spare = (
                [e for e in every if e.weight and (not e.of or e.of in facts)]
                for every in (self.tables.all(table, shape), spares(table, shape))
            )
            self._decks[key] = _Deck(self._in_tone(entries), spare)
        return self._decks[key]

    def _pile(self, table: str, shape: type[E], facts: frozenset[str]) -> _Pile[E]:
        """Places share a pile if they differ only in facts that its deck never asks about."""
        deck = self._deck(table, shape, facts)
        key = deck, facts & deck.asked
        if key not in self._piles:
            fitting = deck.fitting(facts) or stand_ins(table, shape, facts, self.palette)
            self._piles[key] = _Pile(fitting)
        return self._piles[key]

    def uses(self, table: str, entry_id: str) -> int:
        return len(self._used.get(table, {}).get(entry_id, ()))

    def unused(self, table: str) -> Callable[[Entry], bool]:
        """For tables whose entries must never repeat, such as factions."""
        return lambda entry: not self.uses(table, entry.id)

    def take(self, table: str, entry_id: str, at: str = "") -> str:
        """Mark an entry as used in a hex, and give the name that the world records it by."""
        twins = self._used.setdefault(table, {}).setdefault(entry_id, [])
        twins.append(cell_of(at) if at else None)
        if entry := self.tables.entries.get(table, {}).get(entry_id):
            self.palette.count(table, self._offered.get((table, entry_id), entry.tone))
        return f"{table}/{entry_id}"

    def least_used(self, deck: str, lines: list[str], stream: Stream) -> str:
        """Take one of an entry's own lines, which are counted under the name `deck`."""
        line = min(stream.shuffled(lines), key=lambda line: self.uses(deck, line))
        self.take(deck, line)
        return line

    def miss(self, table: str, entry_id: str) -> None:
        """An entry did not serve. One that never does is no longer offered ahead of the rest."""
        self._misses[table, entry_id] += 1
        if self._misses[table, entry_id] == _MISSES:
            self._used[table].setdefault(entry_id, [])

    def offers(
        self,
        table: str,
        shape: type[E],
        stream: Stream,
        facts: frozenset[str],
        at: str = "",
        wanted: Callable[[E], bool] | None = None,
    ) -> Iterator[E]:
        """Each fitting entry in turn, the unused ones first. The caller takes one that serves."""
        pile, used = self._pile(table, shape, facts), self._used.setdefault(table, {})
        pile.discard(used)
        odds = self.palette.odds(table, urge=shape is not Words)
        fresh = list(filter(wanted, pile.fresh.values()))

        def repeats(among: list[E]) -> Iterator[E]:
            left = list(filter(wanted, [e for e in among if e.id in used] if pile.fresh else among))
            while left:
                some = [stream.below(len(left)) for _ in range(_REPEATS_COMPARED)]
                yield left.pop(some[_roomiest([used[left[place].id] for place in some], at)])

        welcome = pile.shuffled(fresh, odds, stream, welcome=True)
        jokes = pile.shuffled(fresh, odds, stream, welcome=False)
        again = repeats(pile.fitting if odds["wry"] else pile.not_wry)
        if self.palette.dealt(table) <= _WELL_WORN:
            order = [welcome, jokes, again]
        else:
            order = [
                welcome,
                repeats(pile.earnest if odds[""] == MOST_URGENT else []),
                again,
                jokes,
            ]
        for entry in chain(*order, repeats([] if odds["wry"] else pile.wry)):
            entry = self.palette.settled(entry, odds, stream)
            self._offered[table, entry.id] = entry.tone
            yield entry

    def in_turn(self, table: str, entries: list[E], stream: Stream) -> Iterator[E]:
        """As `offers`, for entries that the caller has found for itself."""
        entries, odds = [entry for entry in entries if entry.weight], self.palette.odds(table)
        pile = _Pile(entries)
        yield from pile.shuffled(entries, odds, stream, welcome=True)
        yield from pile.shuffled(entries, odds, stream, welcome=False)

    def draw(
        self,
        table: str,
        shape: type[E],
        stream: Stream,
        facts: frozenset[str],
        at: str = "",
        wanted: Callable[[E], bool] | None = None,
    ) -> E:
        """Take one entry. If a pack has left none that fits, any other will do."""
        entry = next(self.offers(table, shape, stream, facts, at, wanted), None)
        if entry is None:
            others = self.fitting(table, shape, facts) or self.serving(table, shape)
            if not others:
                raise emptied(table)
            entry = stream.pick(others)
        self.take(table, entry.id, at)
        return entry


def _roomiest(repeats: list[list[Cell | None]], at: str) -> int:
    """Given the twins of some repeats, which would sit best here: the one that is furthest from
    its nearest twin, and then least used."""
    here = cell_of(at) if at else None
    best, best_room, best_uses = 0, -1, 0
    for place, twins in enumerate(repeats):
        room = _FAR
        for twin in twins[: -_TWINS_COMPARED - 1 : -1]:
            if here and twin and (steps := here.distance(twin)) < room:
                room = steps
                if room < best_room:
                    break
        if room > best_room or (room == best_room and len(twins) < best_uses):
            best, best_room, best_uses = place, room, len(twins)
    return best
