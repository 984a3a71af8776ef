"""How many shifts it takes to get from hex to hex, for the guide and for play alike."""

from collections import deque
from collections.abc import Callable
from functools import cached_property
from typing import NamedTuple

from hexgen.rules.exploration import HEXES_PER_SHIFT, Pace
from hexgen.world.grid import cell_of, distance
from hexgen.world.index import Index
from hexgen.world.walking import joins_of, steps_from

Onward = Callable[[str], list[str]]

WALKING: tuple[Pace, ...] = ("road", "foot")  # how a party goes unless it says otherwise
_ANYHOW: tuple[Pace, ...] = (*WALKING, "river")


class Leg(NamedTuple):
    """One shift of travel. `hexes` begins where it starts."""

    pace: Pace
    hexes: list[str]


class Journeys:
    def __init__(self, index: Index) -> None:
        self._index, world = index, index.world
        self._grid = world.grid
        self._roads = joins_of(road.hexes for road in world.land_roads)
        for town in world.settlements:
            for closure in town.closures:
                self._roads[town.hex] = [h for h in self._roads[town.hex] if h != closure.to]
                self._roads[closure.to] = [h for h in self._roads[closure.to] if h != town.hex]
        self._rivers = joins_of(river.hexes for river in world.rivers)
        self._reached: dict[bool, dict[str, list[str]]] = {False: {}, True: {}}
        self._searches: dict[tuple[str, bool], tuple[dict[str, int], deque[str]]] = {}

    def links(self, pace: Pace) -> Onward:
        if pace == "road":
            return lambda hex_id: self._roads.get(hex_id, [])
        return self._by_boat if pace == "river" else self._on_foot

    def around(self, hex_id: str) -> list[str]:
        return [self._ids[cell] for cell in cell_of(hex_id).around() if cell in self._ids]

    @cached_property
    def _ids(self) -> dict[tuple[int, int], str]:
        return {cell_of(hex_id): hex_id for hex_id in self._index.hexes}

    @cached_property
    def _water(self) -> frozenset[str]:
        return frozenset(filter(self._index.is_water, self._index.hexes))

    def _on_foot(self, hex_id: str) -> list[str]:
        return [other for other in self.around(hex_id) if other not in self._water]

    def _by_boat(self, hex_id: str) -> list[str]:
        """Along a river, or anywhere that open water touches."""
        afloat, river = hex_id in self._water, self._rivers.get(hex_id, ())
        return [h for h in self.around(hex_id) if afloat or h in river or h in self._water]

    def towards(self, start: str, goal: str, paces: dict[Pace, int]) -> list[Leg]:
        """The fewest shifts to the goal, given the hexes that a shift covers at each pace."""
        came: dict[str, Leg] = {start: Leg("foot", [])}
        waiting = deque([start])
        while waiting and goal not in came:
            here = waiting.popleft()
            legs = [leg for pace, most in paces.items() for leg in self._legs(here, pace, most)]
            for leg in sorted(legs, key=lambda leg: distance(leg.hexes[-1], goal)):
                if leg.hexes[-1] not in came:
                    came[leg.hexes[-1]] = leg
                    waiting.append(leg.hexes[-1])
        journey = []
        while goal != start and goal in came:
            journey.append(came[goal])
            goal = came[goal].hexes[0]
        return journey[::-1]

    def _legs(self, start: str, pace: Pace, most: int) -> list[Leg]:
        links, ways = self.links(pace), {start: [start]}
        for _ in range(most):
            for end, way in list(ways.items()):
                ways |= {other: [*way, other] for other in links(end) if other not in ways}
        return [Leg(pace, way) for way in ways.values() if len(way) > 1]

    def in_a_shift(self, start: str, boats: bool = False) -> list[str]:
        """The hexes where a shift from here can end."""
        reached = self._reached[boats]
        if start not in reached:
            reached[start] = [
                end
                for pace in (_ANYHOW if boats else WALKING)
                for end in steps_from([start], self.links(pace), HEXES_PER_SHIFT[pace])
                if end != start
            ]
        return reached[start]

    def walkable(self, one: str, other: str) -> bool:
        return self._shores.get(one, one) == self._shores.get(other)

    @cached_property
    def _shores(self) -> dict[str, str]:
        """Land hexes that can be walked between have the same value."""
        found: dict[str, str] = {}
        for start in self._index.hexes:
            if start not in found and start not in self._water:
                found |= dict.fromkeys(steps_from([start], self._on_foot), start)
        return found

    def shifts(self, start: str, goal: str) -> int:
        """As many as `towards` takes: walking, or with boats where there is no way by land.

        Many ways lead to one place, so the search goes out from the goal and is kept for the next.
        """
        boats = not self.walkable(start, goal)
        away, waiting = self._searches.setdefault((goal, boats), ({goal: 0}, deque([goal])))
        while start not in away:
            here = waiting.popleft()
            for there in self.in_a_shift(here, boats):
                if there not in away:
                    away[there] = away[here] + 1
                    waiting.append(there)
        return away[start]
