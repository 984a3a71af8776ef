"""Giving the plan's loops their purposes: locks, secrets, drops, and a choice of ways.

`free` is the graph of what can be walked both ways with no key and no search. A barrier goes
only on a link whose loss leaves that graph joined up, or on the one way into a dead end, and
keys lie only in what stays joined. So every key can be reached, and no party can be shut in.
"""

from collections.abc import Iterator
from itertools import count, pairwise

from hexgen.chance.stream import Stream
from hexgen.underground.layout.graph import Graph
from hexgen.underground.layout.ground import Connection, Plot
from hexgen.world.plan import Look, PassageKind, Purpose

_REAL_DISTANCE = 3  # passages in the way round, for a barrier to be worth having
_HALL = 21  # squares
_SAMPLE = 12  # links weighed for each barrier
_ON_LOOPS: dict[Purpose, tuple[PassageKind, Look]] = {
    "glimpse": ("locked", "portcullis"),
    "shortcut": ("locked", "barred door"),
    "gate": ("locked", "door"),
    "bypass": ("secret", "secret door"),
    "drop": ("one-way", "ledge"),
}


def hang_doors(graph: Graph, stream: Stream) -> None:
    for link in graph.links():
        if not link.level:
            continue
        first, second = link.plots
        link.door = int(len(second.outline.squares) <= len(first.outline.squares))
        if link.natural:
            link.look, link.door = "tunnel", int(first.natural)
        if not (first.natural and second.natural) and stream.chance(0.3 if link.natural else 0.7):
            link.kind, link.look = "stuck" if stream.chance(0.18) else "door", "door"


class Barriers:
    def __init__(self, graph: Graph, goal: Plot, stream: Stream) -> None:
        self.graph, self.free, self.goal, self.stream = graph, graph.without(), goal, stream
        self.entrances = [plot for plot in graph if plot.way_in]
        self.kept: list[Connection] = []  # the short and long ways, which must stay free
        self.key_names = (f"key {number}" for number in count(1))

    def place(self) -> None:
        rooms, stream = len(self.graph), self.stream
        self._close_dead_ends()
        self._show_goal()
        self._mark_forks()
        loops = self.free.loops()
        purposes = self._purposes()
        for _ in range((loops + (rooms >= 8) + stream.below(2)) // 2 - (rooms < 12)):
            self._cut_loop(next(purposes))
        depth = self._depths()
        for link in self.graph.links():
            if link.purpose in _ON_LOOPS:
                self._face(link, depth)
        self._hide_keys(depth)

    def _purposes(self) -> Iterator[Purpose]:
        """A secret comes first unless there is one already; then each in turn."""
        if not any(link.kind == "secret" for link in self.graph.links()):
            yield "bypass"
        purposes: list[Purpose] = ["shortcut", "drop", "bypass", "gate"]
        while True:
            yield from self.stream.shuffled(purposes)

    def _depths(self) -> dict[Plot, int]:
        return self.free.walks(self.entrances)

    def _close_dead_ends(self) -> None:
        ends = [plot for plot in self.graph if len(self.graph[plot]) == 1 and not plot.way_in]
        ends.sort(key=lambda plot: (plot is not self.goal, not plot.twinned, self.stream.random()))
        wanted = (len(self.graph) + self.stream.below(7)) // 8
        kinds: list[Purpose] = ["vault", "cache"]
        for place in range(wanted):
            # Players would miss one of a pair, so only a room with no twin is hidden.
            fit = [plot for plot in ends if not (place % 2 and plot.twinned)]
            if not fit:
                continue
            plot = fit[0]
            ends.remove(plot)
            (outer,) = self.graph[plot]
            link = self.graph[plot][outer]
            if not link.level:
                continue
            link.start_from(outer)
            link.purpose = kinds[place % 2]
            if link.purpose == "vault":
                link.kind, link.look = "locked", "portcullis" if link.natural else "door"
            else:
                link.kind, link.look, link.door = "secret", "secret door", 0
            self.free = self.free.without(plot)

    def _way_round(self, link: Connection) -> int:
        """How many passages it takes to do without this one, or 0 if it cannot be done."""
        self.free.cut(link)
        way = self.free.walk(*link.plots)
        self.free.join(link)
        return way

    def _show_goal(self) -> None:
        """Bar the nearest way to the goal, if one can see through it and there is another."""
        if self.goal not in self.free:
            return
        depth = self._depths()
        for near in sorted(self.free[self.goal], key=lambda plot: (depth[plot], plot.rank)):
            link = self.free[self.goal][near]
            straight = link.ends[0].square[0] == link.ends[1].square[0]
            straight |= link.ends[0].square[1] == link.ends[1].square[1]
            early = depth[near] < depth[self.goal]
            if early and link.level and straight and self._way_round(link):
                link.start_from(near)
                self._bar(link, "glimpse")
                return

    def _cut_loop(self, purpose: Purpose) -> None:
        links = [
            link
            for link in self.stream.shuffled(self.free.links())
            if link not in self.kept and (link.level or (purpose == "drop" and not link.corridor))
        ]
        depth = self._depths()
        offers = []
        for link in links:
            if self.goal not in link.plots and (way := self._way_round(link)) >= _REAL_DISTANCE:
                offers.append((self._fitness(link, purpose, way, depth), link))
            if len(offers) == _SAMPLE:
                break
        if offers:
            self._bar(max(offers, key=lambda offer: offer[0])[1], purpose)

    def _fitness(self, link: Connection, purpose: Purpose, way: int, depth: dict[Plot, int]) -> int:
        """A shortcut or drop should lead from the shallows to the depths; a door suits masonry.
        Nobody hides the way from one hall to the next, or breaks it with a drop."""
        near = min(depth[plot] for plot in link.plots)
        merit = min(way, 8) - 4 * (not near and purpose != "shortcut")
        if purpose in ("bypass", "drop") and link.level and not link.natural:
            merit -= 6 * all(len(plot.outline.squares) >= _HALL for plot in link.plots)
        if purpose == "drop":
            return merit + 6 * (not link.level) + 2 * link.natural
        if purpose == "shortcut":
            merit += 3 * (depth[link.plots[0]] != depth[link.plots[1]]) - near // 2
        return merit - 2 * link.natural

    def _bar(self, link: Connection, purpose: Purpose) -> None:
        link.purpose = purpose
        link.kind, link.look = _ON_LOOPS[purpose]
        if not link.level:
            link.look = "chute"
        self.free.cut(link)

    def _face(self, link: Connection, depth: dict[Plot, int]) -> None:
        """Which side is the far one is known only when every barrier is up."""
        if link.level and link.purpose != "glimpse":
            link.start_from(min(link.plots, key=depth.__getitem__))
        if link.level:
            link.door = int(link.kind != "secret" and link.purpose != "gate")

    def _hide_keys(self, depth: dict[Plot, int]) -> None:
        """A key lies a few rooms from its lock, by choice in a dead end, to reward the trip."""
        for link in self.graph.links():
            if link.kind != "locked":
                continue
            link.key = next(self.key_names)
            holder = link.plots[1]
            if link.purpose in ("vault", "gate"):
                walk = self.free.walks(link.plots[:1])
                holder = max(
                    (plot for plot in self.free if walk[plot] <= 6),
                    key=lambda plot: (
                        plot not in link.plots,
                        plot is not self.goal,
                        # A gate saves nothing if its key lies deeper than where it leads.
                        link.purpose == "vault" or depth[plot] < depth[link.plots[1]],
                        not plot.keys,
                        not plot.way_in,
                        min(walk[plot], 3)
                        + (len(self.graph[plot]) == 1)
                        + 2 * self.stream.random(),
                    ),
                )
            holder.keys.append(link.key)

    def _mark_forks(self) -> None:
        """On each floor, find where the way to the goal parts into a short one and a long one."""
        target = self.goal if self.goal in self.free else next(iter(self.graph[self.goal]))
        route = _downhill(self.free, self.entrances[0], target)
        marked = set()
        for place, (here, onward) in enumerate(pairwise(route[:-1])):
            if here.floor in marked or here.floor != onward.floor:
                continue
            detour = _downhill(self.free.without(*route[:place], onward), here, target)
            if len(detour) > len(route) - place and detour[1].floor == here.floor:
                ways: dict[Purpose, list[Plot]] = {"short-way": route[place:], "long-way": detour}
                for purpose, way in ways.items():
                    links = [self.free[a][b] for a, b in pairwise(way)]
                    links[0].purpose = purpose
                    links[0].start_from(here)
                    self.kept += links
                marked.add(here.floor)


def _downhill(graph: Graph, start: Plot, end: Plot) -> list[Plot]:
    """A shortest way, or none. Ties go to the shallower room."""
    left = graph.walks([end])
    way = [start] if start in left else []
    while way and way[-1] is not end:
        way.append(min(graph[way[-1]], key=lambda plot: (left[plot], plot.rank)))
    return way
