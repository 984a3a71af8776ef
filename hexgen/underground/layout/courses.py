"""Running water, or a cart track, from room to room.

It runs straight down a gallery and winds through a cave, and only a lock shuts its way. It never
passes a secret door, so it leads players to nothing that is hidden.
"""

from math import isqrt

from hexgen.chance.stream import Stream
from hexgen.underground.layout.ground import Connection, Excavation, Plot
from hexgen.world.plan import SIDES, Course, CourseKind, Edge, Side, Square, step, turned

_LEAST_ROOM = 12  # squares
_MOST_CAVES = 5  # after the first, so that most stay dry
_GALLERY = 2  # times as long as it is wide


def lay_courses(ground: Excavation, kind: CourseKind, stream: Stream) -> None:
    """Down every gallery, and from the largest caves that lead somewhere."""
    channels = _Channels(ground, kind, stream)
    for plot in ground.plots:
        wide, high = plot.box.size
        if not plot.natural and max(wide, high) > _GALLERY * min(wide, high):
            x, y = plot.box.middle
            channels.spring(plot, _wall(plot, (int(x), int(y)), "east" if wide > high else "north"))
    caves = [plot for plot in ground.plots if plot.natural]
    caves.sort(key=lambda plot: (len(plot.doors) < 2, -len(plot.outline.squares)))
    for plot in caves[: (isqrt(len(caves)) + 1) // 3]:
        channels.spring(plot, channels.way_on(plot, plot.doors[0], onward=False))


class _Channels:
    def __init__(self, ground: Excavation, kind: CourseKind, stream: Stream) -> None:
        self.kind, self.stream = kind, stream
        self.doors: dict[Edge, tuple[Connection, Plot, Edge]] = {
            link.ends[end]: (link, link.plots[1 - end], link.ends[1 - end])
            for link in ground.links
            if link.level and link.kind not in ("secret", "one-way")
            for end in (0, 1)
        }

    def spring(self, plot: Plot, edge: Edge) -> None:
        """Lay a course across this room from an edge, and on from both its ends."""
        if self._is_open(plot):
            for end in self._cross(plot, edge).ends:
                self._flow(end)

    def way_on(self, plot: Plot, entry: Edge, onward: bool = True) -> Edge:
        """Out of a cave by the furthest tunnel that will take it, or else under the far wall."""
        if not plot.natural:
            return _wall(plot, entry.square, turned(entry.side, 2))

        def length(edge: Edge) -> int:
            return abs(edge.square[0] - entry.square[0]) + abs(edge.square[1] - entry.square[1])

        tunnels = [
            edge for edge in plot.doors if onward and length(edge) > 2 and self._leads_on(edge)
        ]
        walls = (
            edge for edge in map(plot.frame.edge, plot.footprint.ports) if edge not in plot.doors
        )
        return max(tunnels or walls, key=length)

    def _flow(self, edge: Edge) -> None:
        caves = 0
        while self._leads_on(edge):
            link, plot, entry = self.doors[edge]
            link.course = self.kind
            if link.kind in ("door", "stuck"):
                link.kind, link.look = "open", "tunnel" if link.natural else "arch"
            caves += plot.natural
            edge = self._cross(plot, entry, caves < _MOST_CAVES).ends[1]

    def _cross(self, plot: Plot, entry: Edge, onward: bool = True) -> Course:
        way_out = self.way_on(plot, entry, onward)
        squares = _bed(plot, entry.square, way_out.square, self.stream)
        plot.outline.course = Course(kind=self.kind, ends=(entry, way_out), squares=squares)
        return plot.outline.course

    def _leads_on(self, edge: Edge) -> bool:
        """Into a built room only where it would not hug the wall."""
        if edge not in self.doors:
            return False
        _, plot, entry = self.doors[edge]
        beside = (step(entry.square, turned(entry.side, hand)) for hand in (1, -1))
        return self._is_open(plot) and (plot.natural or all(map(plot.box.holds, beside)))

    @staticmethod
    def _is_open(plot: Plot) -> bool:
        return not plot.outline.course and len(plot.outline.squares) >= _LEAST_ROOM


def _wall(plot: Plot, square: Square, side: Side) -> Edge:
    while step(square, side) in plot.outline.squares:
        square = step(square, side)
    return Edge(square, side)


def _bed(plot: Plot, start: Square, end: Square, stream: Stream) -> list[Square]:
    """A shortest way across the floor, keeping off the walls where it can."""
    floor, rings = set(plot.outline.squares), [{end}]
    left = floor - {end}
    while start in left:
        rings.append({step(square, side) for square in rings[-1] for side in SIDES} & left)
        left -= rings[-1]
    bed = [start]
    for ring in rings[-2::-1]:
        onward = [step(bed[-1], side) for side in stream.shuffled(SIDES)]
        onward = [square for square in onward if square in ring]
        bed.append(max(onward, key=lambda at: sum(step(at, side) in floor for side in SIDES)))
    return bed
