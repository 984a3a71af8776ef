"""What grows where: the climate's bands of height, each divided by moisture."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import accumulate, pairwise

from hexgen.chance.stream import Stream
from hexgen.content.land_entries import ClimateEntry, Patch, TerrainEntry
from hexgen.overland.fields import noise_field
from hexgen.overland.ground import LAKE, SEA, Ground, Levels, TerrainMap, commonest, lowest_first
from hexgen.overland.relief import feature_span
from hexgen.world.grid import Cell


def moisten(ground: Ground, fresh_water: Iterable[Cell], stream: Stream) -> Levels:
    rain = noise_field(ground.cells, stream, feature_span(ground) * 0.8)
    steps = ground.steps_from(sorted(fresh_water))
    return {cell: rain[cell] + 90 * max(0, 2 - steps.get(cell, 2)) for cell in ground.cells}


def cover_land(
    ground: Ground,
    waters: TerrainMap,
    relief: Levels,
    moisture: Levels,
    climate: ClimateEntry,
    terrains: dict[str, TerrainEntry],
    stream: Stream,
) -> TerrainMap:
    land = lowest_first(relief, (cell for cell in ground.cells if cell not in waters))
    cover = dict(waters)
    bands = _shared(land, [band.share for band in climate.bands])
    for band, cells in zip(climate.bands, bands, strict=True):
        shares = _shared(lowest_first(moisture, cells), list(band.terrains.values()))
        for terrain, share in zip(band.terrains, shares, strict=True):
            cover |= dict.fromkeys(share, terrain)
    for cell in land:
        cover[cell] = _blended(ground, cover, cell, terrains)
    for cell in land:
        if (inland := terrains[cover[cell]].inland) and SEA not in _beside(ground, cover, cell):
            cover[cell] = inland
    for patch in climate.patches:
        _dot(ground, cover, patch, stream)
    return {cell: cover[cell] for cell in ground.cells}


def _shared(cells: list[Cell], shares: Sequence[int]) -> Iterator[list[Cell]]:
    whole = sum(shares)
    cuts = [(2 * len(cells) * part + whole) // (2 * whole) for part in accumulate([0, *shares])]
    return (cells[start:end] for start, end in pairwise(cuts))


def _beside(ground: Ground, cover: TerrainMap, cell: Cell) -> list[str]:
    return [cover[beside] for beside in ground.around[cell]]


def _blended(
    ground: Ground, cover: TerrainMap, cell: Cell, terrains: dict[str, TerrainEntry]
) -> str:
    """A stray hex takes after its neighbours, if some of them are much like it."""
    own, beside = terrains[cover[cell]], _beside(ground, cover, cell)
    if own.id in beside or own.inland:
        return own.id
    alike = [
        other
        for other in beside
        if other not in (SEA, LAKE) and ("high" in terrains[other].groups) == ("high" in own.groups)
        if "wet" in own.groups or "wet" not in terrains[other].groups
    ]
    return commonest(alike) if len(alike) > 2 and own.groups else own.id


def _dot(ground: Ground, cover: TerrainMap, patch: Patch, stream: Stream) -> None:
    inside = stream.shuffled(cell for cell in ground.cells if cover[cell] == patch.inside)
    inside.sort(key=lambda cell: -min(5, _beside(ground, cover, cell).count(patch.inside)))
    left = (len(inside) + patch.one_in // 2) // patch.one_in
    near: set[Cell] = set()
    for cell in inside:
        if left and cell not in near:
            cover[cell] = patch.terrain
            near.update(far for beside in ground.around[cell] for far in ground.around[beside])
            left -= 1


def clear_fields(
    ground: Ground,
    cover: TerrainMap,
    farms: dict[Cell, int],
    terrains: dict[str, TerrainEntry],
    stream: Stream,
) -> TerrainMap:
    """The cover, once each settlement has ploughed so many of the hexes at and beside it."""
    cleared = dict(cover)
    for cell, hexes in farms.items():
        near = [cell, *stream.shuffled(ground.around[cell])]
        for field in [near for near in near if terrains[cover[near]].cleared][:hexes]:
            cleared[field] = terrains[cover[field]].cleared
    return cleared
