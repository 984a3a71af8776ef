"""The words that `where`, `climates`, `needs` and `never` may use, and which can hold together."""

from collections.abc import Iterator
from itertools import combinations
from typing import Any

from hexgen.content.dungeon_entries import ROOM_FACTS
from hexgen.content.entries import Entry
from hexgen.content.land_entries import ClimateEntry, TerrainEntry
from hexgen.content.likeness import terrain_facts
from hexgen.content.moving_entries import MOVING_FACTS
from hexgen.content.premise_entries import PREMISE_FACTS
from hexgen.content.tables import Tables, built_in
from hexgen.errors import suggest

_FACTS = (
    *("land", "underground", "river", "road", "coast", "shore", "islet", "settled", "wild"),
    *("hamlet", "village", "town", "city", "small", "large", "bridge", "ford", "ferry"),
    *("first", "middle", "last", "inland", "island"),
    *ROOM_FACTS,
    *PREMISE_FACTS,
    *MOVING_FACTS,
)
_FILTERS = ("where", "climates", "needs", "never")
_OPPOSITES = (
    *(("settled", "wild"), ("small", "large"), ("built", "natural")),
    *combinations(("faint", "middle", "strong"), 2),
    *combinations(("truth-1", "truth-2", "truth-3"), 2),
)


class Vocabulary:
    def __init__(self, tables: Tables) -> None:
        terrains = {t.id: t for t in tables.all("terrains", TerrainEntry)}
        self._ground = {word for t in terrains.values() for word in (t.id, *t.groups)}
        self._by_climate: dict[str, set[str]] = {}
        for climate in tables.all("climates", ClimateEntry):
            ids = ["sea", "lake", *(p.terrain for p in climate.patches)]
            ids += [terrain for band in climate.bands for terrain in band.terrains]
            found = [terrains[terrain] for terrain in ids if terrain in terrains]
            self._by_climate[climate.id] = {
                word for t in found for word in (t.cleared, t.inland, *terrain_facts(t))
            }
        used = (e for table in built_in().entries.values() for e in table.values())
        self._known = {
            *_FACTS, *self._ground, *self._by_climate, *tables.entries.get("themes", ()),
            *(word for entry in used for word in entry.needs),
        }  # fmt: skip

    def unknown(self, values: dict[str, Any]) -> Iterator[str]:
        for name in _FILTERS:
            known = set(self._by_climate) if name == "climates" else self._known
            for word in values.get(name, ()):
                if word not in known:
                    meant = "underground" if word.startswith(("dungeon", "cave")) else word
                    yield f"'{name}' does not know '{word}'.{suggest(meant, known)}"

    def impossible(self, entry: Entry) -> str:
        """Why no place can suit the entry, or "" if one can."""
        needs, never = set(entry.needs), set(entry.never)
        where, climates = set(entry.where) - never, set(entry.climates or self._by_climate) - never
        if needs & never or (entry.where and not where) or not climates:
            return "'never' rules out what it asks for"
        for pair in _OPPOSITES:
            if needs.issuperset(pair):
                return f"no place is both {' and '.join(pair)}"
        found = (self._by_climate.get(climate, where) for climate in climates)
        if where and where <= self._ground and all(map(where.isdisjoint, found)):
            return f"{' or '.join(sorted(climates))} maps have no {' or '.join(sorted(where))}"
        return ""
