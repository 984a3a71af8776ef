"""Walking outwards a step at a time, over hexes or rooms."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from heapq import heappop, heappush
from itertools import pairwise
from typing import TypeVar

T = TypeVar("T")


def steps_from(
    starts: Iterable[T],
    onward: Callable[[T], Iterable[T]],
    most: int | None = None,
    until: T | None = None,
) -> dict[T, int]:
    """How many steps away each place is that can be reached in `most`, the nearest first.

    The walk ends early once it has found `until`.
    """
    steps = dict.fromkeys(starts, 0)
    queue = list(steps)
    for here in queue:
        away = steps[here]
        if away == most or until in steps:
            break
        for there in onward(here):
            if there not in steps:
                steps[there] = away + 1
                queue.append(there)
    return steps


def cheapest_first(costs: Mapping[T, Mapping[T, int]], start: T) -> Iterator[tuple[int, T, T]]:
    """Each place that can be reached, after what that costs and before the place it is come to
    from. `costs` are those of each step from a place."""
    least, queue = {start: 0}, [(0, start, start)]
    while queue:
        spent, here, _ = reached = heappop(queue)
        if spent == least[here]:
            yield reached
            for there, cost in costs[here].items():
                if there not in least or spent + cost < least[there]:
                    least[there] = spent + cost
                    heappush(queue, (spent + cost, there, here))


def cheapest_way(costs: Mapping[T, Mapping[T, int]], start: T, end: T) -> list[T]:
    """From `start` to `end`, which must be joined."""
    came_from: dict[T, T] = {}
    for _, here, before in cheapest_first(costs, start):
        came_from[here] = before
        if here == end:
            break
    way = [end]
    while way[-1] != start:
        way.append(came_from[way[-1]])
    return way[::-1]


def joins_of(ways: Iterable[list[str]]) -> dict[str, list[str]]:
    """For each hex on these roads or rivers, the hexes that they lead to from it."""
    joins: dict[str, list[str]] = {}
    for way in ways:
        for one, other in pairwise(way):
            joins.setdefault(one, []).append(other)
            joins.setdefault(other, []).append(one)
    return joins
