"""Tilting a climate towards the terrains that the referee asks for."""

import re
from collections.abc import Iterable

from msgspec.structs import replace

from hexgen.content.land_entries import Band, ClimateEntry, TerrainEntry
from hexgen.content.tables import Tables
from hexgen.errors import HexgenError, suggest
from hexgen.world.index import name_key

_WHOLE, _MOST = 10_000, 7_000  # shares of the land


def ground_words(typed: str | Iterable[str], tables: Tables) -> list[str]:
    """The ids of the terrains and groups that were typed, singular or plural, in a fixed order."""
    terrains = tables.all("terrains", TerrainEntry)
    known = {group: group for terrain in terrains for group in terrain.groups}
    known |= {name_key(word): t.id for t in terrains for word in (t.name, t.id)}
    found = set()
    words = re.split(r"[,;]", typed if isinstance(typed, str) else ",".join(typed))
    for word in filter(None, map(str.strip, words)):
        key = name_key(word)
        forms = (key, f"{key}s", key.removesuffix("s"), key.removesuffix("es"))
        if not (form := next((form for form in forms if form in known), "")):
            hint = " Put commas between terrains." if " " in word else suggest(key, known)
            choices = ", ".join(sorted(set(known.values())))
            raise HexgenError(f"There is no terrain '{word}'.{hint}\nChoose from: {choices}.")
        found.add(known[form])
    return sorted(found)


def tilted(
    climate: ClimateEntry,
    mostly: list[str],
    climates: list[ClimateEntry],
    terrains: dict[str, TerrainEntry],
) -> ClimateEntry:
    """Those asked for share most of the land equally, each at its own height and wetness."""
    if not mostly:
        return climate
    usual = _areas(climate)
    asked = [_spots(word, climate, terrains) for word in mostly]
    for word, spots in zip(mostly, asked, strict=True):
        if not spots:
            raise HexgenError(_lacking(word, climate, climates, terrains))
    others = [spot for spot in usual if not any(spot in spots for spots in asked)]
    rest = min(_WHOLE - _MOST, sum(usual[spot] for spot in others))
    areas = dict.fromkeys(usual, 0)
    for spots, share in [(others, rest), *((s, (_WHOLE - rest) // len(asked)) for s in asked)]:
        whole = sum(usual[spot] for spot in spots)
        for spot in spots:
            areas[spot] += max(1, share * usual[spot] // whole)
    bands = [
        {name: areas[height, name] for name in band.terrains}
        for height, band in enumerate(climate.bands)
    ]
    return replace(climate, bands=[Band(share=sum(b.values()), terrains=b) for b in bands])


def _areas(climate: ClimateEntry) -> dict[tuple[int, str], int]:
    """The share of the land that each terrain has in each band."""
    whole = sum(band.share for band in climate.bands)
    return {
        (height, name): 1 + _WHOLE * band.share * part // (whole * sum(band.terrains.values()))
        for height, band in enumerate(climate.bands)
        for name, part in band.terrains.items()
    }


def _spots(
    word: str, climate: ClimateEntry, terrains: dict[str, TerrainEntry]
) -> list[tuple[int, str]]:
    """A terrain that keeps to the coast cannot cover the land alone."""
    return [
        (height, name)
        for height, name in _areas(climate)
        if word in terrains[name].groups or (word == name and not terrains[name].inland)
    ]


def _lacking(
    word: str,
    climate: ClimateEntry,
    climates: list[ClimateEntry],
    terrains: dict[str, TerrainEntry],
) -> str:
    if word == "water" or (word in terrains and terrains[word].water):
        return f"The land cannot be mostly {word}. For more sea, make it an island."
    own = sorted({name for _, name in _areas(climate) if _spots(name, climate, terrains)})
    choices = f"\nThis climate's land can be mostly: {', '.join(own)}."
    if others := [other.id for other in climates if _spots(word, other, terrains)]:
        return (
            f"The {climate.id} climate has no {word} country. "
            f"Make the climate {' or '.join(others)}.{choices}"
        )
    return f"No land can be mostly {word}, which is found only in small patches.{choices}"
