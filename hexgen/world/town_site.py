"""All that decides a settlement's layout, read from its hex and the six round it."""

import hashlib
from collections import Counter
from collections.abc import Iterable
from typing import Literal, TypeAlias, get_args

import msgspec

from hexgen.limits import MAX_TOWN_MAPS
from hexgen.world.grid import Cell, Grid, cell_of, distance
from hexgen.world.index import Index
from hexgen.world.land import Crossing, Settlement, Size, Terrain
from hexgen.world.model import World
from hexgen.world.town import BuildingForm, Quarter, StreetPlan, TownFeature

Clime: TypeAlias = Literal["temperate", "cold", "arid", "tropical"]
Outskirt: TypeAlias = Literal["farm", "wood", "marsh", "rock", "sand", "heath", "sea", "lake"]

LONE_GRID, LONE_CELL = Grid(3, 3), Cell(2, 2)  # the land of a lone settlement, and its hex

_OUTSKIRTS: dict[Outskirt, tuple[str, ...]] = {
    "wood": ("trees", "forest", "pines", "jungle", "wooded-hills"),
    "marsh": ("reeds", "swamp", "mangroves"),
    "rock": ("mountains", "mesas", "ice"),
    "sand": ("dunes", "cracks"),
    "heath": ("heather", "tundra", "scrub"),
}
_TELLTALES: dict[Clime, tuple[str, ...]] = {
    "temperate": ("trees", "forest", "heather", "wooded-hills"),
    "cold": ("tundra", "ice", "pines"),
    "arid": ("dunes", "cracks", "mesas", "oasis", "scrub"),
    "tropical": ("jungle", "mangroves", "acacias"),
}


class TownSite(msgspec.Struct, frozen=True, kw_only=True, omit_defaults=True):
    """It holds no name and nothing secret. Sides are numbered clockwise from 0, the north.

    `ground` is the hex's own, and `around` its neighbours'. `heights` are the sides with high
    ground. Rivers come in by the `inflows` and leave by the `outflow`.

    A saved plan is found by its `digest`, so any new field must have a default.
    """

    seed: str
    size: Size
    plan: StreetPlan
    features: tuple[TownFeature, ...]
    buildings: tuple[tuple[BuildingForm, Quarter], ...]
    climate: Clime
    ground: Outskirt
    around: tuple[Outskirt, ...]
    heights: tuple[int, ...]
    roads: tuple[int, ...]
    inflows: tuple[int, ...]
    outflow: int | None
    crossing: Crossing | None

    @property
    def digest(self) -> str:
        return hashlib.sha256(msgspec.json.encode(self)).hexdigest()[:24]

    @property
    def large(self) -> bool:
        return self.size in ("town", "city")

    @property
    def shores(self) -> list[int]:
        return [side for side, ground in enumerate(self.around) if ground in ("sea", "lake")]


def mapped_towns(world: World, every: bool = False) -> list[Settlement]:
    """Those whose maps are written: home, or with `every`, those nearest to it as well."""
    home = next((town for town in world.settlements if town.id == world.home), None)
    towns = [town for town in world.settlements if town.buildings and (every or town is home)]
    return sorted(towns, key=lambda town: distance(town.hex, (home or town).hex))[:MAX_TOWN_MAPS]


def town_site(index: Index, town: Settlement) -> TownSite:
    world, own = index.world, index.hexes[town.hex]
    near = [index.hexes.get(hex_id, own) for hex_id in neighbours_of(world, town)]
    terrains = [index.terrains[place.terrain] for place in near]
    roads = [road.hexes for road in world.land_roads]
    rivers = [river.hexes for river in world.rivers]
    home = index.terrains[own.terrain]
    return TownSite(
        seed=f"{world.recipe.seed}/{town.hex}",
        size=town.size,
        plan=town.plan,
        features=tuple(sorted(set(town.features))),
        buildings=tuple((b.form, b.stands) for b in town.buildings if b.public),
        climate=_climate(world),
        ground="marsh" if home.water else _outskirt(home),
        around=tuple(map(_outskirt, terrains)),
        heights=tuple(side for side, terrain in enumerate(terrains) if "high" in terrain.groups),
        roads=_sides(world, town, [*roads, *(road[::-1] for road in roads)]),
        inflows=_sides(world, town, [river[::-1] for river in rivers]),
        outflow=next(iter(_sides(world, town, rivers)), None),
        crossing=own.crossing,
    )


def neighbours_of(world: World, town: Settlement) -> list[str]:
    """The hex beyond each side, or "" at the edge of the map."""
    grid = world.grid
    return [grid.id_of(cell) if grid.holds(cell) else "" for cell in cell_of(town.hex).around()]


def river_name(world: World, town: Settlement) -> str:
    """Of the river that runs on from it, if any."""
    return next((river.name for river in world.rivers if town.hex in river.hexes[:-1]), "")


def _sides(world: World, town: Settlement, ways: Iterable[list[str]]) -> tuple[int, ...]:
    """The sides by which these go on from the settlement."""
    onward = {way[way.index(town.hex) + 1] for way in ways if town.hex in way[:-1]}
    return tuple(side for side, there in enumerate(neighbours_of(world, town)) if there in onward)


def _outskirt(terrain: Terrain) -> Outskirt:
    if terrain.water:
        return "sea" if terrain.symbol == "waves" else "lake"
    return next((kind for kind, drawn in _OUTSKIRTS.items() if terrain.symbol in drawn), "farm")


def _climate(world: World) -> Clime:
    """A pack's climate is taken for the one whose terrains it has most of."""
    climates: tuple[Clime, ...] = get_args(Clime)
    if own := next((name for name in climates if name == world.recipe.climate), None):
        return own
    symbols = {terrain.id: terrain.symbol for terrain in world.terrains}
    counts = Counter(symbols[place.terrain] for place in world.hexes)
    return max(climates, key=lambda name: sum(counts[symbol] for symbol in _TELLTALES[name]))
