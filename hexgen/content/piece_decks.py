"""Decks that offer a place's own pieces ahead of the common entries."""

from collections.abc import Callable, Iterator
from functools import cached_property, lru_cache
from typing import Any, TypeVar

from hexgen.chance.stream import Stream
from hexgen.content.decks import Decks
from hexgen.content.entries import Entry

E = TypeVar("E", bound=Entry)

_FACTS_REMEMBERED = 1 << 12


def owners_in(facts: frozenset[str]) -> list[str]:
    """The entries among some facts, written `table/id`. Premises sort before regions."""
    return sorted([fact for fact in facts if "/" in fact])


@lru_cache(maxsize=_FACTS_REMEMBERED)
def without_owners(facts: frozenset[str]) -> frozenset[str]:
    return facts.difference(owners_in(facts))


class PieceDecks(Decks):
    """A hex gets one unused piece of a table first, so that one place cannot take them all. Pieces
    that were written for a single place all come first there. A used piece is the last resort."""

    @cached_property
    def _owned(self) -> dict[str, dict[str, list[Any]]]:
        """By table and owner, filled as each table is asked for."""
        return {}

    @cached_property
    def _fitting(self) -> dict[tuple[str, frozenset[str]], list[Any]]:
        return {}

    @cached_property
    def _served(self) -> set[tuple[str, str]]:
        """Each table and hex that has had a piece."""
        return set()

    def pieces(self, table: str, shape: type[E], facts: frozenset[str]) -> list[E]:
        """Those that fit, used or not."""
        if table not in self._owned:
            owned = self._owned[table] = {}
            for entry in self.serving(table, shape):
                if entry.of and entry.weight:
                    owned.setdefault(entry.of, []).append(entry)
        owned = self._owned[table]
        if not owned:
            return []
        if (table, facts) not in self._fitting:
            theirs = (piece for owner in owners_in(facts) for piece in owned.get(owner, ()))
            self._fitting[table, facts] = [piece for piece in theirs if piece.fits(facts)]
        return self._fitting[table, facts]

    def take(self, table: str, entry_id: str, at: str = "") -> str:
        entry = self.tables.entries.get(table, {}).get(entry_id)
        if entry and entry.of and at:
            self._served.add((table, at))
        return super().take(table, entry_id, at)

    def renew(self, owner: str) -> None:
        """Count an entry's pieces as unused, for another place that it is to fill."""
        for table, used in self._used.items():
            for entry_id, twins in used.items():
                entry = self.tables.entries.get(table, {}).get(entry_id)
                if entry and entry.of == owner:
                    twins.clear()

    def fitting(self, table: str, shape: type[E], facts: frozenset[str]) -> list[E]:
        """Common entries only."""
        return super().fitting(table, shape, without_owners(facts))

    def offers(
        self,
        table: str,
        shape: type[E],
        stream: Stream,
        facts: frozenset[str],
        at: str = "",
        wanted: Callable[[E], bool] | None = None,
    ) -> Iterator[E]:
        pieces = list(filter(wanted, self.pieces(table, shape, facts)))
        common = super().offers(table, shape, stream, without_owners(facts), at, wanted)
        return self._with_pieces(common, pieces, table, stream, at) if pieces else common

    def _with_pieces(
        self, common: Iterator[E], pieces: list[E], table: str, stream: Stream, at: str
    ) -> Iterator[E]:
        """The common entries, with some of the pieces before them and the rest after."""
        served = (table, at) in self._served
        first = [p for p in pieces if not self.uses(table, p.id) and (p.is_local or not served)]
        early = {piece.id for piece in first}
        last = [piece for piece in pieces if piece.id not in early]
        while first:
            weights = (piece.weight * (1 + 2 * len(piece.needs)) for piece in first)
            yield first.pop(stream.weighted(range(len(first)), weights))
        yield from common
        yield from sorted(stream.shuffled(last), key=lambda piece: self.uses(table, piece.id))
