"""Where people build, and how large each place grows."""

from collections import Counter

from hexgen.chance.stream import Stream
from hexgen.content.land_entries import TerrainEntry
from hexgen.overland.ground import Ground, Levels, TerrainMap
from hexgen.world.grid import Cell
from hexgen.world.land import Size
from hexgen.world.recipe import People
from hexgen.world.walking import steps_from

_HEXES_EACH: dict[People, int] = {"few": 60, "some": 28, "many": 15}
_SETTLEMENTS_PER_CITY = (14, 45)  # for the first, and for each after it
_SETTLED_ISLAND = 4  # hexes

FIELDS: dict[Size, int] = {"hamlet": 0, "village": 2, "town": 4, "city": 7}


def rate_sites(
    ground: Ground,
    cover: TerrainMap,
    rivers: list[list[Cell]],
    terrains: dict[str, TerrainEntry],
    stream: Stream,
) -> Levels:
    """How good each land hex is to live in. River mouths and forks are best."""
    water = {cell for cell in ground.cells if terrains[cover[cell]].water}
    streams = Counter(cell for river in rivers for cell in river)
    land = [cell for cell in ground.cells if cell not in water]
    cramped = {cell for mass in ground.masses(land) if len(mass) < _SETTLED_ISLAND for cell in mass}
    return {
        cell: 10 * terrains[cover[cell]].appeal
        + 24 * min(2, streams[cell])
        + 18 * (not water.isdisjoint(ground.around[cell]))
        - 45 * ground.on_edge(cell)
        - 30 * (cell in cramped)
        + stream.below(36)
        for cell in land
    }


def choose_home(ground: Ground, rating: Levels) -> Cell:
    """A good site towards the middle of the mainland, so that there is country on every side."""
    mainland = max(ground.masses(rating), key=len)
    count = len(mainland)
    middle = Cell(sum(c.column for c in mainland) // count, sum(c.row for c in mainland) // count)
    side = max(ground.grid)
    return max(mainland, key=lambda cell: rating[cell] - 170 * cell.distance(middle) // side)


def settle(ground: Ground, rating: Levels, people: People, stream: Stream) -> dict[Cell, Size]:
    """The settlements, home first."""
    each = _HEXES_EACH[people]
    count = max(2, (len(rating) + each // 2) // each)
    best_first = sorted(rating, key=lambda cell: -rating[cell])
    sites = [choose_home(ground, rating)]
    islands = [m for m in ground.masses(rating) if len(m) >= _SETTLED_ISLAND and sites[0] not in m]
    ports = [max(island, key=rating.__getitem__) for island in islands][: count // 3]
    # People would rather be a day from their neighbours, but not at the price of a bad site.
    for apart, percent in ((5, 30), (4, 55), (3, 75), (2, 100), (1, 100)):
        crowded = {near for site in sites + ports for near in _within(ground, site, apart - 1)}
        for cell in best_first[: len(best_first) * percent // 100]:
            if len(sites) + len(ports) < count and cell not in crowded:
                sites.append(cell)
                crowded |= _within(ground, cell, apart - 1)
    return dict(zip(sites + ports, _sizes(len(sites) + len(ports), stream), strict=True))


def _within(ground: Ground, centre: Cell, reach: int) -> set[Cell]:
    return set(steps_from([centre], ground.around.__getitem__, reach))


def _sizes(count: int, stream: Stream) -> list[Size]:
    first, each = _SETTLEMENTS_PER_CITY
    sizes: list[Size] = ["town"]
    sizes += ["city"] * ((count - first) // each + 1)
    sizes += ["town"] * ((count + stream.below(4)) // 10)
    sizes += ["village"] * ((count - len(sizes) + 1 + stream.below(2)) // 2)
    sizes += ["hamlet"] * (count - len(sizes))
    return sizes[:count]
