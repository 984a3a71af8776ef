"""Joining rooms that lie near each other on the floor but far apart by the way one walks."""

from bisect import insort
from collections.abc import Iterator
from typing import NamedTuple

from hexgen.chance.stream import Stream
from hexgen.underground.layout.graph import Graph
from hexgen.underground.layout.ground import Connection, Excavation, Plot
from hexgen.world.plan import Edge, Square, step, turned

_REACH = 5  # squares that a corridor runs from either door
_LONG_LOOP = 6  # rooms round, past which a loop is no better for being longer
_DEAD_END_SHARE = 0.27
_MIRRORED = 8  # the merit of a link that has a mirror image


class _Ray(NamedTuple):
    plot: Plot
    door: Edge
    squares: list[Square]


def add_loops(ground: Excavation, graph: Graph, stream: Stream, count: int) -> None:
    """Dig up to `count` more links: short ones that close long loops and open up dead ends."""
    links = list(_offers(ground))
    images = _mirror_images(ground, links)
    offers = [
        (_ugliness(ground, link) + stream.below(5) - _MIRRORED * (link in images), link)
        for link in links
    ]
    offers.sort(key=lambda offer: offer[0])
    by_pair: dict[frozenset[Plot], list[tuple[int, Connection]]] = {}
    for offer in offers:
        if not graph.joins(*offer[1].plots):
            by_pair.setdefault(frozenset(offer[1].plots), []).append(offer)
    pairs = list(by_pair.values())
    spare_ends = sum(len(plot.doors) == 1 for plot in ground.plots)
    spare_ends -= round(len(ground.plots) * _DEAD_END_SHARE)
    walks = dict.fromkeys(by_pair, _LONG_LOOP)

    def merit(pair: list[tuple[int, Connection]]) -> int:
        ugliness, link = pair[0]
        opened = sum(len(plot.doors) == 1 for plot in link.plots)
        plenty = spare_ends >= opened * (1 + (link in images))
        walk = walks[frozenset(link.plots)]
        return 3 * walk - 8 * (walk < 3) + opened * (6 if plenty else -16) - ugliness

    # Walks only shorten as links are dug, so each is measured when its pair comes to the top.
    while count > 0 and pairs:
        pairs.sort(key=merit)
        while pairs:
            pair = pairs.pop()
            link = pair[0][1]
            walk = min(_LONG_LOOP, graph.walk(*link.plots))
            if not _fits(ground, link):
                del pair[0]
            elif walk < walks[frozenset(link.plots)]:
                walks[frozenset(link.plots)] = walk
            else:
                for each in (link, images.get(link)):
                    if each and _fits(ground, each) and not graph.joins(*each.plots):
                        spare_ends -= sum(len(plot.doors) == 1 for plot in each.plots)
                        ground.add_link(each)
                        graph.join(each)
                        count -= 1
                break
            if pair:
                insort(pairs, pair, key=merit)


def _mirror_images(ground: Excavation, links: list[Connection]) -> dict[Connection, Connection]:
    """What is dug on one side of a symmetrical plan is dug on the other."""
    if not ground.axis:
        return {}
    by_ends = {frozenset(link.ends): link for link in links if not link.natural}
    return {
        link: image
        for ends, link in by_ends.items()
        if (image := by_ends.get(frozenset(map(ground.axis.mirrored, ends))))
    }


def _offers(ground: Excavation) -> Iterator[Connection]:
    """Every door through a shared wall, straight corridor, and corridor with one bend."""
    ports = {edge: plot for plot in ground.plots for edge in plot.open_ports()}
    crossings: dict[Square, list[_Ray]] = {}
    for door, plot in ports.items():
        squares: list[Square] = []
        square = door.beyond
        while square not in ground.claimed and len(squares) < _REACH:
            squares = [*squares, square]
            for other in crossings.setdefault(square, []):
                if other.plot is not plot and other.door.side != turned(door.side, 2):
                    corridor = squares + other.squares[-2::-1]
                    yield Connection((plot, other.plot), (door, other.door), corridor)
            crossings[square].append(_Ray(plot, door, squares))
            square = step(square, door.side)
        facing = Edge(square, turned(door.side, 2))
        if door.side in ("north", "east") and ports.get(facing, plot) is not plot:
            yield Connection((plot, ports[facing]), (door, facing), squares)


def _fits(ground: Excavation, link: Connection) -> bool:
    joins = [edge.square for edge in link.ends]
    return all(plot.takes(edge) for plot, edge in zip(link.plots, link.ends, strict=True)) and all(
        ground.is_free(square, link.natural, joins) for square in link.corridor
    )


def _ugliness(ground: Excavation, link: Connection) -> int:
    """Length, bends, squeezing along other walls, doors far from the middle of theirs, and a
    corridor so short that it looks like a slip of the chisel."""
    joins = [edge.square for edge in link.ends]
    squeezed = sum(not ground.is_free(square, True, joins) for square in link.corridor)
    askew = 0
    for plot, edge in zip(link.plots, link.ends, strict=True):
        along = edge.side in ("east", "west")
        askew += int(abs(edge.square[along] - plot.box.middle[along]))
    bent = link.ends[0].side != turned(link.ends[1].side, 2)
    stub = 0 < len(link.corridor) <= 1 + bent
    clumsy = 0 if link.natural else 3 * bent + 4 * stub + 8 * (bent and stub)
    return len(link.corridor) + 2 * squeezed + askew + clumsy
