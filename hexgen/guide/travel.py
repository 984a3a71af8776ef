"""How hexes lie to one another, in words: ways, rivers, roads and the nearest settlement."""

from collections import deque
from functools import cached_property
from itertools import pairwise
from typing import NamedTuple

from hexgen.rules.journeys import Journeys, Onward
from hexgen.world.grid import cell_of, distance
from hexgen.world.index import Index
from hexgen.world.land import River, Settlement
from hexgen.world.text import Way, in_words

_SHORT_WAYS = ("half a day's", "a day's", "a day and a half's", "two days'")


class Nearest(NamedTuple):
    """`steps` are shifts by land, or hexes by boat."""

    town: Settlement
    steps: int


def bearing(origin: str, to: str) -> str:
    return cell_of(origin).bearing(cell_of(to))


class Travel:
    """Each survey is made once, when first wanted, in time that grows with the map."""

    def __init__(self, index: Index) -> None:
        self._index, self._journeys = index, Journeys(index)

    def way(self, way: Way) -> str:
        """At two shifts of travel a day. It fits "there is a tower ..."."""
        if way.origin == way.to:
            return "close by"
        towards = f"to the {bearing(way.origin, way.to)}"
        if not way.timed:
            return towards
        shifts = self._journeys.shifts(way.origin, way.to)
        if shifts <= len(_SHORT_WAYS):
            time = _SHORT_WAYS[shifts - 1]
        else:
            time = f"{'nearly ' if shifts % 2 else ''}{in_words((shifts + 1) // 2)} days'"
        if not self._journeys.walkable(way.origin, way.to):
            return f"{time} journey by boat {towards}"
        return f"{time} walk {'by road ' * (shifts < distance(way.origin, way.to))}{towards}"

    def nearest_on_foot(self, hex_id: str) -> Nearest | None:
        """The nearest settlement in another hex, by road where that is quicker."""
        return next((near for near in self._by_land.get(hex_id, ()) if near.steps), None)

    def nearest_by_boat(self, hex_id: str) -> Nearest | None:
        return next((near for near in self._by_water.get(hex_id, ()) if near.steps), None)

    @cached_property
    def rivers(self) -> dict[str, list[tuple[River, int]]]:
        """The rivers in each hex, and how far along each it lies."""
        found: dict[str, list[tuple[River, int]]] = {}
        for river in self._index.world.rivers:
            for place, hex_id in enumerate(river.hexes):
                found.setdefault(hex_id, []).append((river, place))
        return found

    @cached_property
    def roads(self) -> dict[str, dict[str, list[str]]]:
        """For each hex and kind of road, the neighbours that it leads to."""
        found: dict[str, dict[str, list[str]]] = {}
        for road in self._index.world.roads:
            for one, other in pairwise(road.hexes):
                found.setdefault(one, {}).setdefault(road.kind, []).append(other)
                found.setdefault(other, {}).setdefault(road.kind, []).append(one)
        return found

    @cached_property
    def _by_land(self) -> dict[str, list[Nearest]]:
        return self._two_nearest(self._journeys.in_a_shift)

    @cached_property
    def _by_water(self) -> dict[str, list[Nearest]]:
        return self._two_nearest(self._journeys.around)

    def _two_nearest(self, links: Onward) -> dict[str, list[Nearest]]:
        """Two, because a settlement's own hex wants the next one."""
        found = {town.hex: [Nearest(town, 0)] for town in self._index.world.settlements}
        waiting = deque((hex_id, nearest[0]) for hex_id, nearest in found.items())
        while waiting:
            hex_id, (town, steps) = waiting.popleft()
            onward = Nearest(town, steps + 1)
            for step in links(hex_id):
                known = found.setdefault(step, [])
                if not known or (len(known) == 1 and known[0].town is not town):
                    known.append(onward)
                    waiting.append((step, onward))
        return found
