"""Making the land, a layer at a time. Each layer has its own stream of chance."""

from hexgen.chance.stream import Stream
from hexgen.content.land_entries import ClimateEntry, TerrainEntry
from hexgen.content.tables import Tables
from hexgen.errors import HexgenError, suggest
from hexgen.overland.ground import LAKE, SEA, Ground
from hexgen.overland.mostly import tilted
from hexgen.overland.relief import flood_sea, raise_land
from hexgen.overland.rivers import drain, fill_lakes, run_rivers
from hexgen.overland.roads import lay_roads
from hexgen.overland.settlements import FIELDS, rate_sites, settle
from hexgen.overland.survey import require_terrains, settlement_at, survey, terrains_of
from hexgen.overland.terrain import clear_fields, cover_land, moisten
from hexgen.world.grid import Grid
from hexgen.world.land import Land, River
from hexgen.world.recipe import Recipe


def make_land(recipe: Recipe, tables: Tables) -> Land:
    """The country, with nothing in it named or keyed."""
    terrains = terrains_of(tables)
    climate = _climate(recipe.climate, tables, terrains)
    climate = tilted(climate, recipe.mostly, tables.all("climates", ClimateEntry), terrains)
    ground = Ground(Grid(*recipe.size))
    stream = Stream(recipe.seed, "land").branch

    sea = flood_sea(ground, recipe.land, stream("sea"))
    relief = raise_land(ground, sea, stream("relief"))
    drainage = drain(ground, relief, sea)
    lakes = fill_lakes(ground, relief, drainage, sea, climate.lakes)
    courses = run_rivers(ground, drainage, sea | lakes, climate.rivers)
    moisture = moisten(ground, lakes.union(*courses) - sea, stream("rain"))
    waters = dict.fromkeys(sea, SEA) | dict.fromkeys(lakes, LAKE)
    cover = cover_land(ground, waters, relief, moisture, climate, terrains, stream("cover"))
    rating = rate_sites(ground, cover, courses, terrains, stream("sites"))
    towns = settle(ground, rating, recipe.people, stream("sizes"))
    farms = {cell: FIELDS[size] for cell, size in towns.items()}
    cover = clear_fields(ground, cover, farms, terrains, stream("fields"))
    roads = lay_roads(ground, cover, courses, towns, terrains, stream("roads"))

    rivers = [River(id=f"river:{n}", hexes=ground.ids(c)) for n, c in enumerate(courses, 1)]
    places = [settlement_at(ground.grid.id_of(cell), size) for cell, size in towns.items()]
    return survey(ground, cover, drainage.heights, rivers, roads, places, terrains, recipe.level)


def _climate(name: str, tables: Tables, terrains: dict[str, TerrainEntry]) -> ClimateEntry:
    climates = {climate.id: climate for climate in tables.all("climates", ClimateEntry)}
    if name not in climates:
        hint = suggest(name, climates) or f" Choose from {', '.join(climates)}."
        raise HexgenError(f"There is no climate '{name}'.{hint}")
    climate = climates[name]
    named = [terrain for band in climate.bands for terrain in band.terrains]
    named += [patch.terrain for patch in climate.patches]
    require_terrains(named, terrains)
    if flooded := [terrain for terrain in named if terrains[terrain].water]:
        raise HexgenError(f"The climate '{name}' shares out land, so it cannot use '{flooded[0]}'.")
    return climate
