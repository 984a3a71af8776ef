"""The building at which each of a settlement's lines is met."""

import re
from collections import Counter

from hexgen.towns.trades import Trades
from hexgen.world.index import references, table_in
from hexgen.world.keyed import Line
from hexgen.world.land import Settlement
from hexgen.world.text import literal_words
from hexgen.world.town import Building

_WORD = re.compile(r"[a-z]+")


def give_addresses(trades: Trades, town: Settlement) -> None:
    """To those that have none, or whose building has gone."""
    standing = {building.id for building in town.buildings}
    crowd = Counter(line.at for line in town.lines)
    for line in town.lines:
        if line.at not in standing:
            line.at = min(_choices(trades, town, line), key=lambda b: crowd[b.id]).id
            crowd[line.at] += 1


def _choices(trades: Trades, town: Settlement, line: Line) -> list[Building]:
    """Its owner's; or one that it names, or whose keeper it names; or one whose trade it speaks
    of; or any that hosts its sort of line."""
    buildings, named = town.buildings, references(line.text)
    sorts = {line.kind, table_in(line.entry), line.of.partition(":")[0]}
    words = _words_of(line) if sorts.isdisjoint(("hirelings", "trouble")) else set()
    return (
        [b for b in buildings if line.of and line.of in (b.keeper, b.of)]
        or [b for b in buildings if b.id in named]
        or [b for b in buildings if b.keeper in named]
        or [b for b in buildings if not words.isdisjoint(trades[b.kind].words)]
        or [b for b in buildings if not sorts.isdisjoint(trades[b.kind].hosts)]
        or buildings[:1]
    )


def _words_of(line: Line) -> set[str]:
    words = _WORD.findall(literal_words(line.text).casefold())
    return {*words, *(word.removesuffix("s") for word in words)}
