"""What stands in when the tables have no words for a place, as with a pack's own climate."""

from collections import Counter
from typing import TypeVar

from hexgen.content.entries import Entry
from hexgen.content.land_entries import ClimateEntry, TerrainEntry
from hexgen.content.tables import Tables, built_in
from hexgen.content.tones import Palette

E = TypeVar("E", bound=Entry)

# The tables without which a place would have a blank for its name, look or ruler.
ESSENTIAL = (
    *("world-names", "river-names", "river-words", "region-names", "region-words", "name-roots"),
    *("settlement-names", "settlement-endings", "first-names-he", "first-names-she", "surnames"),
    *("dwarf-names", "elf-names", "halfling-names", "nicknames", "dread-names"),
    *("regions", "weather", "landmarks", "settlement-looks", "rulers", "residents", "inns"),
)


def like_terrain(terrain: TerrainEntry) -> TerrainEntry:
    """The built-in terrain that lends it entries: of the same groups, and then drawn the same."""
    known = {other.id: other for other in built_in().all("terrains", TerrainEntry)}
    groups = set(terrain.groups)

    def unlikeness(other: TerrainEntry) -> tuple[bool, int, bool]:
        apart = len(groups.symmetric_difference(other.groups)) if groups else 0
        return other.water != terrain.water, apart, other.symbol != terrain.symbol

    return known.get(terrain.like or terrain.id) or min(known.values(), key=unlikeness)


def terrain_facts(terrain: TerrainEntry) -> frozenset[str]:
    like = like_terrain(terrain)
    return frozenset([terrain.id, like.id, *(terrain.groups or like.groups)])


def like_climate(name: str, tables: Tables) -> str:
    """The built-in climate that lends it entries: the one with most of the same land."""
    known = {other.id: other for other in built_in().all("climates", ClimateEntry)}
    climate = tables.recorded(f"climates/{name}", ClimateEntry)
    if climate is None:
        return name if name in known else next(iter(known))
    if (climate.like or name) in known:
        return climate.like or name
    land = _shares(climate, tables)
    return max(known, key=lambda other: (land & _shares(known[other], built_in())).total())


def _shares(climate: ClimateEntry, tables: Tables) -> Counter[str]:
    """Thousandths of the land, by built-in terrain."""
    shares: Counter[str] = Counter()
    whole = sum(band.share for band in climate.bands)
    for band in climate.bands:
        for name, part in band.terrains.items():
            if terrain := tables.recorded(f"terrains/{name}", TerrainEntry):
                share = 1000 * band.share * part // (whole * sum(band.terrains.values()))
                shares[like_terrain(terrain).id] += share
    return shares


def spares(table: str, shape: type[E]) -> list[E]:
    """The built-in entries that may stand in for a table's own."""
    return built_in().all(table, shape) if table in ESSENTIAL else []


def stand_ins(table: str, shape: type[E], facts: frozenset[str], palette: Palette) -> list[E]:
    """For a place that nothing in a table fits: built-in entries, of another climate if need be."""
    every = [e for e in spares(table, shape) if e.weight and palette.allows(e.tone)]
    climates = built_in().entries["climates"]
    choices = [facts, *(facts.difference(climates) | {other} for other in climates)]
    return next(filter(None, ([e for e in every if e.fits(held)] for held in choices)), [])
