"""The land round a settlement that is made alone: its own hex, and the six beside it."""

from hexgen.chance.stream import Stream
from hexgen.content.land_entries import ClimateEntry, TerrainEntry
from hexgen.content.tables import Tables
from hexgen.errors import HexgenError
from hexgen.overland.crossings import build_crossings
from hexgen.overland.ground import LAKE, SEA
from hexgen.overland.survey import require_terrains, settlement_at, terrains_of
from hexgen.world.land import Hex, Land, River, Road
from hexgen.world.recipe import Recipe
from hexgen.world.town_site import LONE_CELL, LONE_GRID

_ROADS = {"hamlet": 2, "village": 3, "town": 3, "city": 4}
_WATERS = {"": 5, SEA: 3, LAKE: 1}  # the odds of each lying beside it
_RIVER = 0.55


def lone_site(recipe: Recipe, tables: Tables) -> Land:
    """Going round from a random side: two of open water if any, then dry land."""
    stream, terrains = Stream(recipe.seed, "site"), terrains_of(tables)
    town = settlement_at(LONE_GRID.id_of(LONE_CELL), recipe.settlement)
    turn, sides = stream.below(6), [LONE_GRID.id_of(cell) for cell in LONE_CELL.around()]
    sides = sides[turn:] + sides[:turn]
    water = stream.weighted(list(_WATERS), _WATERS.values())
    wet = sides[:2] if water else []
    source = stream.pick(sides[3:5])
    course = [source, town.hex, sides[0]] if stream.chance(_RIVER) else []
    rivers = [River(id="river:1", hexes=course)] if course else []
    dry = stream.shuffled(side for side in sides if side not in (*wet, *course))
    roads = [Road(kind="road", hexes=[town.hex, side]) for side in dry[: _ROADS[town.size]]]
    own, other = _ground(stream, recipe, tables, terrains)
    cover = {
        hex_id: water if hex_id in wet else own if hex_id == town.hex else stream.pick([own, other])
        for hex_id in map(LONE_GRID.id_of, LONE_GRID.cells())
    }
    crossings = build_crossings(rivers, roads, [town])
    return Land(
        columns=LONE_GRID.columns,
        rows=LONE_GRID.rows,
        terrains=[terrain.saved() for terrain in terrains.values() if terrain.id in cover.values()],
        hexes=[
            Hex(id=hex_id, terrain=terrain, danger=recipe.level, crossing=crossings.get(hex_id))
            for hex_id, terrain in cover.items()
        ],
        rivers=rivers,
        roads=roads,
        settlements=[town],
        home=town.id,
    )


def _ground(
    stream: Stream, recipe: Recipe, tables: Tables, terrains: dict[str, TerrainEntry]
) -> tuple[str, str]:
    """A terrain of the climate that people would settle, and any other."""
    climate = tables.recorded(f"climates/{recipe.climate}", ClimateEntry)
    if climate is None:
        raise HexgenError(f"The table 'climates' needs '{recipe.climate}'.")
    names = list(dict.fromkeys(name for band in climate.bands for name in band.terrains))
    require_terrains(names, terrains)
    own = stream.weighted(names, (1 + terrains[name].appeal ** 2 for name in names))
    return own, stream.pick(names)
