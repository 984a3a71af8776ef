"""The kinds of monster that a world has met, which are kept few so that they recur."""

from math import ceil, isqrt, sqrt

from hexgen.chance.stream import Stream
from hexgen.content.entries import EntryTone, MonsterEntry
from hexgen.content.tones import Odds, Palette
from hexgen.rules.conversion import hit_dice
from hexgen.world.model import World

_USUAL_HEXES, _USUAL_DUNGEONS = 300, 6
_FOR_A_DUNGEON = 4
_FOR_AN_EDIT = 8
_PRESENT = 75  # percent of the limit that is drawn by lot; the rest is left for pieces to name
_WATERS = frozenset(("water", "sea", "lake"))
_DECK = "kinds of monster"


class Roster:
    """`usual` is the most kinds on a default map. A lone dungeon has no limit."""

    def __init__(self, world: World, palette: Palette, usual: int) -> None:
        self._palette, self._stream = palette, Stream(world.recipe.seed, _DECK)
        self._kinds = {monster.id for monster in world.monsters}
        self._limited = world.is_sandbox
        scale = max(1, isqrt(100 * len(world.hexes) // _USUAL_HEXES) / 10)
        dungeons = max(0, (world.recipe.dungeons or 0) - _USUAL_DUNGEONS)
        self._limit = int(usual * scale) + _FOR_A_DUNGEON * dungeons
        self._present = self._limit * _PRESENT // 100
        if self._kinds:
            self._limit = max(self._limit, len(self._kinds) + _FOR_AN_EDIT)

    def absent(self, common: list[MonsterEntry]) -> set[str]:
        """The ids of those that this seed does without, so that the next has others. Each sort of
        monster loses the same share, and those of most weight are likeliest to stay."""
        if not self._limited or len(common) <= self._present:
            return set()
        sorts: dict[tuple[bool, bool, int], list[tuple[float, str]]] = {}
        for entry in common:
            afloat = not _WATERS.isdisjoint(entry.where)
            sort = afloat, "great" in entry.tags, min(hit_dice(entry.hd) // 3, 3)
            lot = self._stream.branch(entry.id).random() / sqrt(entry.weight)
            sorts.setdefault(sort, []).append((lot, entry.id))
        share = self._present / len(common)
        return {
            entry_id
            for lots in sorts.values()
            for _, entry_id in sorted(lots)[ceil(share * len(lots)) :]
        }

    def __contains__(self, monster_id: str) -> bool:
        return monster_id in self._kinds

    def is_under(self, percent: int) -> bool:
        """Whether it holds less than so much of its limit."""
        return not self._limited or 100 * len(self._kinds) < percent * self._limit

    def odds(self) -> Odds:
        """Of each tone, for the next newcomer."""
        return self._palette.odds(_DECK)

    def add(self, monster_id: str, tone: EntryTone) -> None:
        if monster_id not in self._kinds:
            self._kinds.add(monster_id)
            self._palette.count(_DECK, tone)
