"""What must be true of any world's land."""

from collections import Counter
from collections.abc import Iterator
from itertools import pairwise

from hexgen.overland.crossings import crossed_hexes
from hexgen.world.grid import distance
from hexgen.world.land import Hex
from hexgen.world.model import World
from hexgen.world.walking import joins_of, steps_from


def check_land(world: World) -> Iterator[str]:
    """Each fault. On a referee's own map, rivers and roads may start and stop where they like."""
    if not world.is_sandbox:
        return
    hexes = {place.id: place for place in world.hexes}
    if unsound := list(_unsound(world, hexes)):
        yield from unsound
        return
    water = {terrain.id for terrain in world.terrains if terrain.water}
    afloat = {place.id for place in world.hexes if place.terrain in water}
    yield from _regions(world)
    yield from _ways(world, hexes, afloat)
    if not world.recipe.terrain:
        yield from _river_ends(world, afloat)
        yield from _cut_off(world, afloat)


def _unsound(world: World, hexes: dict[str, Hex]) -> Iterator[str]:
    grid = world.grid
    if list(hexes) != [grid.id_of(cell) for cell in grid.cells()]:
        yield f"the hexes do not fill a map of {grid.columns}x{grid.rows}"
    terrains = {terrain.id for terrain in world.terrains}
    yield from (
        f"hex {h.id} has no known terrain" for h in world.hexes if h.terrain not in terrains
    )
    lists = [r.hexes for r in world.rivers] + [r.hexes for r in world.roads]
    lists += [r.hexes for r in world.regions] + [[town.hex for town in world.settlements]]
    yield from (f"hex {i} is off the map" for ids in lists for i in ids if i not in hexes)
    for way in [river.hexes for river in world.rivers] + [road.hexes for road in world.roads]:
        for here, there in pairwise(way):
            if here in hexes and there in hexes and distance(here, there) != 1:
                yield f"a river or road jumps from {here} to {there}"
    if world.home not in {town.id for town in world.settlements}:
        yield "the home base is not a settlement"


def _regions(world: World) -> Iterator[str]:
    listed = Counter(hex_id for region in world.regions for hex_id in region.hexes)
    owner = {hex_id: region.id for region in world.regions for hex_id in region.hexes}
    for place in world.hexes:
        if listed[place.id] != 1 or owner[place.id] != place.region:
            yield f"hex {place.id} is not in exactly one region"
    yield from (f"{region.id} has no hexes" for region in world.regions if not region.hexes)


def _ways(world: World, hexes: dict[str, Hex], afloat: set[str]) -> Iterator[str]:
    for river in world.rivers:
        for here, there in pairwise(river.hexes):
            if hexes[there].height > hexes[here].height:
                yield f"{river.id} runs uphill from {here} to {there}"
    for hex_id in crossed_hexes(world.rivers, world.roads, world.settlements):
        if hex_id not in afloat and not hexes[hex_id].crossing:
            yield f"the road in {hex_id} has no way over the river"


def _river_ends(world: World, afloat: set[str]) -> Iterator[str]:
    flowing = {hex_id for river in world.rivers for hex_id in river.hexes[:-1]}
    for river in world.rivers:
        mouth = river.hexes[-1]
        if mouth not in afloat and mouth not in flowing and len(world.grid.neighbours(mouth)) == 6:
            yield f"{river.id} stops on dry land in {mouth}"


def _cut_off(world: World, afloat: set[str]) -> Iterator[str]:
    for road in world.roads:
        if road.kind != "boat" and not afloat.isdisjoint(road.hexes):
            yield f"the {road.kind} from {road.hexes[0]} runs into water"
    roads = joins_of(road.hexes for road in world.roads)
    home = [town.hex for town in world.settlements if town.id == world.home]
    reached = steps_from(home, lambda here: roads.get(here, ()))
    for town in world.settlements:
        if town.hex not in reached or town.hex in afloat:
            yield f"{town.id} is cut off from home"
