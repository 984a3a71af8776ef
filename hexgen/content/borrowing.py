"""Telling a pack's author where a climate or terrain of theirs has no words of its own."""

from collections.abc import Iterator

from hexgen.content.land_entries import TerrainEntry
from hexgen.content.likeness import ESSENTIAL, like_climate, like_terrain
from hexgen.content.tables import Tables, built_in


def borrowings(tables: Tables) -> Iterator[str]:
    for table, name in tables.own:
        entry = tables.entries[table].get(name)
        if table not in ("climates", "terrains") or not entry or name in built_in().entries[table]:
            continue
        like = (
            like_terrain(entry).id
            if isinstance(entry, TerrainEntry)
            else like_climate(name, tables)
        )
        bare = [
            other
            for other in (*ESSENTIAL, "monsters", "situations")
            if _asks_for(built_in(), other, like) and not _asks_for(tables, other, name)
        ]
        if bare:
            yield (
                f"The {table.removesuffix('s')} '{name}' has no entries of its own in "
                f"{', '.join(bare)}. It uses those of '{like}'; 'like' chooses another."
            )


def _asks_for(tables: Tables, table: str, fact: str) -> bool:
    return any(fact in (*e.climates, *e.where, *e.needs) for e in tables.entries[table].values())
