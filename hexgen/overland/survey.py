"""Writing the layers down as a Land, with what follows from them: regions, crossings and danger."""

from collections.abc import Iterable

from hexgen.content.land_entries import TerrainEntry
from hexgen.content.tables import Tables
from hexgen.errors import HexgenError, suggest
from hexgen.overland.crossings import build_crossings
from hexgen.overland.ground import LAKE, SEA, Ground, Levels, TerrainMap
from hexgen.overland.regions import find_regions
from hexgen.world.grid import Cell
from hexgen.world.land import Hex, Land, River, Road, Settlement, Size

_DANGER_RANGE = 5


def terrains_of(tables: Tables) -> dict[str, TerrainEntry]:
    terrains = {terrain.id: terrain for terrain in tables.all("terrains", TerrainEntry)}
    named = [name for t in terrains.values() for name in (t.cleared, t.inland) if name]
    require_terrains([SEA, LAKE, *named], terrains)
    return terrains


def require_terrains(names: Iterable[str], terrains: dict[str, TerrainEntry]) -> None:
    for name in names:
        if name not in terrains:
            raise HexgenError(f"The table 'terrains' needs '{name}'.{suggest(name, terrains)}")


def settlement_at(hex_id: str, size: Size, name: str = "") -> Settlement:
    """One that has a name has it from the referee's own map."""
    town_id = f"hex:{hex_id}/settlement"
    return Settlement(id=town_id, hex=hex_id, size=size, name=name, name_given=bool(name))


def survey(
    ground: Ground,
    cover: TerrainMap,
    heights: Levels,
    rivers: list[River],
    roads: list[Road],
    settlements: list[Settlement],
    terrains: dict[str, TerrainEntry],
    level: int,
) -> Land:
    """The first settlement is home."""
    cells = dict(zip(ground.ids(ground.cells), ground.cells, strict=True))
    land = {i: cell for i, cell in cells.items() if not terrains[cover[cell]].water}
    regions = find_regions(ground, cover, terrains)
    region_of = {hex_id: region.id for region in regions for hex_id in region.hexes}
    crossings = build_crossings(rivers, roads, settlements)
    home = cells[settlements[0].hex]
    reach = _reach(home, land.values())
    used = set(cover.values())
    return Land(
        columns=ground.grid.columns,
        rows=ground.grid.rows,
        terrains=[terrain.saved() for terrain in terrains.values() if terrain.id in used],
        hexes=[
            Hex(
                id=hex_id,
                terrain=cover[cell],
                height=heights.get(cell, 0),
                region=region_of[hex_id],
                danger=level + min(_DANGER_RANGE, home.distance(cell) * _DANGER_RANGE // reach),
                crossing=crossings.get(hex_id) if hex_id in land else None,
            )
            for hex_id, cell in cells.items()
        ],
        rivers=rivers,
        roads=roads,
        regions=regions,
        settlements=sorted(settlements, key=lambda town: town.hex),
        home=settlements[0].id,
    )


def _reach(home: Cell, land: Iterable[Cell]) -> int:
    """Where danger is at its worst: the farthest tenth of the land, but two hexes to a level."""
    distances = sorted(map(home.distance, land))
    return max(2 * _DANGER_RANGE, distances[len(distances) * 9 // 10])
