"""The ways between floors, and the ways in from outside."""

from math import isqrt

from hexgen.chance.stream import Stream
from hexgen.underground.layout.footprints import Footprint
from hexgen.underground.layout.graph import Graph
from hexgen.underground.layout.ground import Connection, Excavation, Frame, NoRoomError, Plot
from hexgen.world.plan import SIDES, Edge, Look, Square, step, turned
from hexgen.world.shapes import towards, whole_squares

_SAMPLE = 12  # pairs of rooms weighed for each shaft


def descend(
    above: Excavation, below: Excavation, footprint: Footprint, stream: Stream
) -> Connection:
    """Begin a floor at the foot of stairs from deep in the one above, heading back under it."""
    middle = above.box.middle
    deepest = sorted(stream.shuffled(above.plots), key=lambda plot: -plot.depth)
    flights = [
        (plot, edge)
        for plot in deepest[: len(deepest) // 3 + 1]
        for edge in plot.open_ports()
        if above.has_approach(plot, edge)
        and towards(edge.square, edge.side) < towards(middle, edge.side)
    ]
    if flights:
        upper, top = stream.pick(flights)
        frame = Frame(step(top.square, top.side, 3), top.side)
        lower = Plot(below.floor, footprint, frame, 0)
        link = Connection(
            (upper, lower), (top, Edge(frame.origin, turned(top.side, 2))), top.approach
        )
        link.kind, link.look = "stairs", "slope" if upper.natural and lower.natural else "stairs"
        below.claim(link.corridor, link.natural)
    else:
        spots = [(plot, square) for plot in deepest for square in _shaft_squares(plot)]
        if not spots:
            raise NoRoomError
        upper, square = stream.pick([spot for spot in spots if spot[0] is spots[0][0]])
        heading = max(SIDES, key=lambda side: towards(middle, side) - towards(square, side))
        lower = Plot(below.floor, footprint, Frame(step(square, heading, -1), heading), 0)
        if square not in lower.outline.squares:
            raise NoRoomError
        link = _shaft(upper, lower, square, stream)
    below.add_plot(lower)
    above.add_link(link)
    return link


def sink_shaft(grounds: list[Excavation], graph: Graph, stream: Stream) -> bool:
    """Join the first and last of these floors where one room lies over another, through solid
    rock on any between, as far as can be from the ways that they have already."""
    under = {square: plot for plot in grounds[-1].plots for square in _shaft_squares(plot)}
    offers: dict[tuple[Plot, Plot], Square] = {
        (plot, under[square]): square
        for plot in grounds[0].plots
        for square in stream.shuffled(_shaft_squares(plot))
        if square in under
        and not graph.joins(plot, under[square])
        and not any(square in between.claimed for between in grounds[1:-1])
    }
    if not offers:
        return False
    # Stairs just inside the front door would let a party skip the whole floor.
    pair = max(
        stream.shuffled(offers)[:_SAMPLE],
        key=lambda two: (min(two[0].depth, 2), graph.walk(*two)),
    )
    link = _shaft(*pair, offers[pair], stream)
    grounds[0].add_link(link)
    graph.join(link)
    return True


def _shaft_squares(plot: Plot) -> list[Square]:
    """Off the room's middle, which is wanted for its furnishings, and out of its doorways."""
    x, y = plot.box.middle
    taken = [door.square for door in plot.doors]
    squares = [square for square in whole_squares(plot.outline) if square not in taken]
    return [s for s in squares if len(squares) > 3 and max(abs(s[0] - x), abs(s[1] - y)) >= 1]


def _shaft(upper: Plot, lower: Plot, square: Square, stream: Stream) -> Connection:
    top, foot = (
        Edge(square, max(SIDES, key=lambda s: towards(square, s) - towards(plot.box.middle, s)))
        for plot in (upper, lower)
    )
    rough = upper.natural or lower.natural or stream.chance(0.2)
    look: Look = "ladder" if rough else "spiral stairs"
    return Connection((upper, lower), (top, foot), [], "stairs", look)


def add_back_ways(ground: Excavation, graph: Graph, goal: Plot, stream: Stream, count: int) -> int:
    """Open up to `count` more entrances, far from the others and never hard by the goal."""
    box = ground.box
    from_goal = graph.walks([goal])
    offers = [
        (plot, edge)
        for plot in ground.plots
        if plot is not goal
        for edge in plot.open_ports()
        if ground.sees_daylight(edge, box) and ground.has_approach(plot, edge)
    ]
    for made in range(count):
        entrances = [plot for plot in graph if plot.way_in]
        walk = graph.walks(entrances)
        far = isqrt(len(graph)) + 1
        offers = [(p, edge) for p, edge in offers if not p.way_in and ground.has_approach(p, edge)]
        if not offers:
            return made
        sides = [plot.way_in.side for plot in entrances if plot.way_in]
        plot, edge = max(
            stream.shuffled(offers),
            key=lambda at: (
                min(walk[at[0]], far)
                + min(from_goal[at[0]], far) * 3 // 2
                - 3 * (from_goal[at[0]] < 2)
                - 2 * sides.count(at[1].side)
            ),
        )
        ground.add_entrance(plot, edge)
    return count
