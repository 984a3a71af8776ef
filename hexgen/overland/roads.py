"""Roads: least-cost ways between neighbouring settlements. A way once made is cheap to share."""

from collections.abc import Iterator
from heapq import nsmallest
from itertools import pairwise
from typing import TypeAlias

from hexgen.chance.stream import Stream
from hexgen.content.land_entries import TerrainEntry
from hexgen.overland.ground import Ground, TerrainMap
from hexgen.world.grid import Cell
from hexgen.world.land import Road, RoadKind, Size
from hexgen.world.walking import cheapest_way

_Steps: TypeAlias = dict[Cell, dict[Cell, RoadKind]]

_SAILING, _LANDING, _CROSSING, _RIVER_BANK, _MAP_EDGE = 9, 40, 4, 30, 3
_GRAIN = 1 << 32  # each cost gets a random fraction this fine, so that no two ways tie
_NEIGHBOURS_TRIED = 6


def lay_roads(
    ground: Ground,
    cover: TerrainMap,
    rivers: list[list[Cell]],
    towns: dict[Cell, Size],
    terrains: dict[str, TerrainEntry],
    stream: Stream,
) -> list[Road]:
    water = {cell for cell in ground.cells if terrains[cover[cell]].water}
    costs = {c: _SAILING if c in water else terrains[cover[c]].road_cost for c in ground.cells}
    country: dict[Cell, dict[Cell, int]] = {cell: {} for cell in ground.cells}
    for here, there, cost in _step_costs(ground, costs, water, rivers, towns, stream):
        country[here][there] = country[there][here] = cost
    steps: _Steps = {}
    for start, end, kind in _journeys(towns):
        for here, there in pairwise(cheapest_way(country, start, end)):
            if there not in steps.setdefault(here, {}):
                made = "boat" if here in water or there in water else kind
                steps[here][there] = steps.setdefault(there, {})[here] = made
                country[here][there] = country[there][here] = country[here][there] // 3
    return [Road(kind=kind, hexes=ground.ids(way)) for kind, way in _stretches(steps, towns)]


def _step_costs(
    ground: Ground,
    costs: dict[Cell, int],
    water: set[Cell],
    rivers: list[list[Cell]],
    towns: dict[Cell, Size],
    stream: Stream,
) -> Iterator[tuple[Cell, Cell, int]]:
    banks = {(min(step), max(step)) for river in rivers for step in pairwise(river)}
    wet = {cell for river in rivers for cell in river}.difference(towns)
    costs = {
        cell: cost + _CROSSING * (cell in wet) + _MAP_EDGE * ground.on_edge(cell)
        for cell, cost in costs.items()
    }
    for here in ground.cells:
        for there in ground.around[here]:
            if here < there:
                cost = costs[here] + costs[there] + _RIVER_BANK * ((here, there) in banks)
                if (here in water) != (there in water):
                    cost += _LANDING // 4 if here in towns or there in towns else _LANDING
                yield here, there, cost * _GRAIN + stream.below(2 * _GRAIN)


def _journeys(towns: dict[Cell, Size]) -> list[tuple[Cell, Cell, RoadKind]]:
    """Roads join the larger places, and then trails bring in the hamlets."""
    larger = [cell for cell, size in towns.items() if size != "hamlet"]
    roads: list[tuple[Cell, Cell, RoadKind]] = [(a, b, "road") for a, b in _links(larger)]
    return roads + [
        (a, b, "trail") for a, b in _links(list(towns)) if "hamlet" in (towns[a], towns[b])
    ]


def _links(places: list[Cell]) -> list[tuple[Cell, Cell]]:
    """The shortest links that join all the places, then any with no third place between."""
    links = []
    outside = {place: (place.distance(places[0]), places[0]) for place in places[1:]}
    while outside:
        joined = min(outside, key=outside.__getitem__)
        links.append((outside.pop(joined)[1], joined))
        for place, nearest in outside.items():
            outside[place] = min(nearest, (place.distance(joined), joined))
    for place in places:
        near = nsmallest(_NEIGHBOURS_TRIED, places, key=place.distance)[1:]
        for other in near:
            apart = place.distance(other)
            if place < other and all(
                max(place.distance(third), other.distance(third)) >= apart for third in near
            ):
                links.append((place, other))
    return list(dict.fromkeys((min(link), max(link)) for link in links))


def _stretches(steps: _Steps, towns: dict[Cell, Size]) -> Iterator[tuple[RoadKind, list[Cell]]]:
    """The steps strung together, from one settlement, fork or landing to the next."""
    ends = {
        cell
        for cell, ways in steps.items()
        if cell in towns or len(ways) != 2 or len(set(ways.values())) > 1
    }
    for start in sorted(ends):
        for first, kind in sorted(steps[start].items()):
            way = [start, first]
            while way[-1] not in ends:
                way.append(next(cell for cell in steps[way[-1]] if cell != way[-2]))
            if way[:2] < way[:-3:-1]:  # each is found from both ends
                yield kind, way
