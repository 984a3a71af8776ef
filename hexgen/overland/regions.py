"""Regions: masses of like country, cut down or joined up to a size worth naming."""

from collections import Counter
from collections.abc import Iterator
from heapq import heapify, heappop, heappush

from hexgen.content.land_entries import TerrainEntry
from hexgen.overland.ground import SEA, Ground, TerrainMap, commonest
from hexgen.world.grid import Cell
from hexgen.world.land import Region

_SMALLEST, _CUT_ABOVE, _LARGEST = 10, 32, 40
_CUT_WATER_ABOVE = 70
_SMALLEST_WATER = 3


def find_regions(
    ground: Ground, cover: TerrainMap, terrains: dict[str, TerrainEntry]
) -> list[Region]:
    """Every hex is in one. A pond belongs to the country round it, an islet to the nearest land."""
    character = {t.id: (t.groups or ["high"])[0] for t in terrains.values()}
    wet = [cell for cell in ground.cells if terrains[cover[cell]].water]
    waters = [m for m in ground.masses(wet, cover.get) if _is_named_water(ground, m)]
    country = set(ground.cells).difference(*waters)
    masses = ground.masses(country, lambda cell: character[cover[cell]])
    parts = [part for mass in masses for part in _cut(ground, mass, _CUT_ABOVE)]
    smallest = max(4, min(_SMALLEST, len(country) // 5))  # a small map still has a few regions
    parts = _joined(ground, parts, {cell: character[cover[cell]] for cell in country}, smallest)
    pools = [part for mass in waters for part in _cut(ground, mass, _CUT_WATER_ABOVE)]
    parts += _joined(ground, [pool for pool in pools if cover[pool[0]] == SEA], cover, _SMALLEST)
    parts += [pool for pool in pools if cover[pool[0]] != SEA]
    afloat = set(wet)
    return [
        Region(
            id=f"region:{number}",
            terrain=commonest(cover[c] for c in [c for c in part if c not in afloat] or part),
            hexes=ground.ids(part),
        )
        for number, part in enumerate(sorted(map(sorted, parts)), 1)
    ]


def _is_named_water(ground: Ground, mass: list[Cell]) -> bool:
    return len(mass) >= _SMALLEST_WATER or any(map(ground.on_edge, mass))


def _cut(ground: Ground, mass: list[Cell], largest: int) -> Iterator[list[Cell]]:
    """Halve a mass across its length until the parts are small enough."""
    if len(mass) <= largest:
        yield mass
        return
    inside = set(mass)
    *_, end = ground.steps_from(mass[:1], inside)
    from_end = ground.steps_from([end], inside)
    from_other_end = ground.steps_from([next(reversed(from_end))], inside)
    along = sorted(mass, key=lambda cell: from_end[cell] - from_other_end[cell])
    for half in (along[: len(mass) // 2], along[len(mass) // 2 :]):
        for part in ground.masses(half):
            yield from _cut(ground, part, largest)


def _joined(
    ground: Ground, pieces: list[list[Cell]], character: TerrainMap, smallest: int
) -> list[list[Cell]]:
    """Give each piece that is too small to a neighbour, starting with the smallest."""
    parts = dict(enumerate(pieces))
    owner = {cell: number for number, part in parts.items() for cell in part}
    queue = [(len(part), number) for number, part in parts.items()]
    heapify(queue)
    while len(parts) > 1 and queue[0][0] < smallest:
        size, number = heappop(queue)
        if len(parts.get(number, ())) != size:
            continue
        part = parts.pop(number)
        for cell in part:
            del owner[cell]
        border = _border(ground, part, owner, character)
        *_, host = max(
            (size + len(parts[n]) <= _LARGEST, length * 100 // (len(parts[n]) + 12), n)
            for n, length in border.items()
        )
        parts[host] += part
        owner |= dict.fromkeys(part, host)
        heappush(queue, (len(parts[host]), host))
    return list(parts.values())


def _border(
    ground: Ground, part: list[Cell], owner: dict[Cell, int], character: TerrainMap
) -> Counter[int]:
    """How much each other part touches this one. Like country counts double."""
    border: Counter[int] = Counter()
    for cell in part:
        for beside in ground.around[cell]:
            if beside in owner:
                border[owner[beside]] += 1 + (character[beside] == character[cell])
    return border or Counter([owner[min(owner, key=lambda cell: (cell.distance(part[0]), cell))]])
