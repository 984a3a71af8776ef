"""Laying out a whole dungeon, stage by stage."""

from itertools import pairwise
from math import isqrt

from hexgen.chance.stream import Stream
from hexgen.errors import HexgenError
from hexgen.underground.layout.barriers import Barriers, hang_doors
from hexgen.underground.layout.courses import lay_courses
from hexgen.underground.layout.graph import Graph
from hexgen.underground.layout.ground import Connection, Excavation, Frame, NoRoomError, Plot
from hexgen.underground.layout.grow import Digger, first_footprint
from hexgen.underground.layout.loops import add_loops
from hexgen.underground.layout.manners import Manner, choose_manner
from hexgen.underground.layout.stairs import add_back_ways, descend, sink_shaft
from hexgen.world.dungeon import Passage, Room
from hexgen.world.plan import Architecture, CourseKind, Edge, Route, Side, turned
from hexgen.world.walking import cheapest_first

_ATTEMPTS = 200
_LOOPS_TO_A_HUNDRED_ROOMS = (27, 38)
_ROOMS_FOR_A_LOOP = 5
_ROOMS_FOR_A_BACK_WAY = 8
_LARGE_FLOOR = 6
_HEADINGS: tuple[Side, ...] = ("north", "north", "north", "east", "west", "south")


def lay_out(
    stream: Stream,
    dungeon_id: str,
    rooms: int,
    floors: int,
    caves: int,
    architecture: Architecture = "processional",
    course: CourseKind | None = None,
) -> tuple[list[Room], list[Passage]]:
    """`caves` is the percentage of rooms that are natural. Keys are named "key 1" and so on."""
    if floors > rooms:
        raise HexgenError(f"{rooms} rooms cannot fill {floors} floors: ask for more rooms.")
    for attempt in range(_ATTEMPTS):
        try:
            graph = _dig(stream.branch("plan", attempt), rooms, floors, caves, architecture, course)
        except NoRoomError:
            continue
        return _numbered(graph, dungeon_id)
    raise HexgenError(f"No plan was found for {rooms} rooms on {floors} floors: try another seed.")


def _dig(
    stream: Stream,
    rooms: int,
    floors: int,
    caves: int,
    architecture: Architecture,
    course: CourseKind | None,
) -> Graph:
    graph = Graph()
    manner = choose_manner(architecture, stream)
    grounds: list[Excavation] = []
    for natural in _floor_by_floor(stream, rooms, floors, caves):
        grounds.append(_dig_floor(grounds, natural, graph, stream, manner))
    _join_floors(grounds, graph, stream)
    loopiness = stream.between(*_LOOPS_TO_A_HUNDRED_ROOMS)
    for ground in grounds:
        so_far = sum(len(above.plots) for above in grounds[: ground.floor])
        wanted = (so_far * loopiness + 50) // 100 - graph.loops() * ground.floor // floors
        add_loops(ground, graph, stream, min(wanted, len(ground.plots) // 2))
    if rooms >= _ROOMS_FOR_A_LOOP and not graph.loops():
        _force_loop(grounds, graph, stream)
    goal = _goal(grounds[-1], graph, stream)
    if rooms >= _ROOMS_FOR_A_BACK_WAY:
        back_ways = 1 + isqrt(rooms) // 6
        for ground in grounds:
            if back_ways:
                back_ways -= add_back_ways(ground, graph, goal, stream, back_ways)
        if back_ways:
            raise NoRoomError
    hang_doors(graph, stream)
    Barriers(graph, goal, stream).place()
    if course:
        for ground in grounds:
            lay_courses(ground, course, stream)
    return graph


def _floor_by_floor(stream: Stream, rooms: int, floors: int, caves: int) -> list[list[bool]]:
    """Whether each room of each floor is natural. The caves lie together, most often deepest."""
    natural = [100 * place + 50 < rooms * caves for place in range(rooms)]
    if not stream.chance(0 if caves < 20 else 0.2 if caves < 50 else 0.7):
        natural.reverse()
    cuts = [-(-rooms * floor // floors) for floor in range(floors + 1)]
    return [natural[start:stop] for start, stop in pairwise(cuts)]


def _dig_floor(
    above: list[Excavation], natural: list[bool], graph: Graph, stream: Stream, manner: Manner
) -> Excavation:
    ground = Excavation(len(above) + 1)
    footprint = first_footprint(stream, manner, natural[0])
    if above:
        stairs = descend(above[-1], ground, footprint, stream)
        graph.join(stairs)
    else:
        porch = Plot(1, footprint, Frame((0, 0), stream.pick(_HEADINGS)), 0)
        ground.add_plot(porch)
        ground.add_entrance(porch, Edge((0, 0), turned(porch.frame.heading, 2)))
    digger = Digger(ground, stream, manner, natural.count(natural[0]))
    digger.dig()
    if natural[-1] != natural[0]:
        digger.break_through()
        Digger(ground, stream, manner, natural.count(natural[-1])).dig()
    for plot in ground.plots:
        graph.setdefault(plot, {})
    for link in ground.links:
        graph.join(link)
    return ground


def _goal(ground: Excavation, graph: Graph, stream: Stream) -> Plot:
    """A room on the lowest floor that is a long walk in, and by choice the grandest."""
    walk = graph.walks([next(iter(graph))])
    longest = max(walk[plot] for plot in ground.plots)
    goal = max(
        (plot for plot in ground.plots if 4 * walk[plot] >= (3 - plot.sanctum) * longest),
        key=lambda plot: (
            plot.sanctum and walk[plot] > 2,
            min(len(plot.outline.squares), 24) + 4 * walk[plot] + stream.below(4),
        ),
    )
    goal.outline.goal = True
    return goal


def _join_floors(grounds: list[Excavation], graph: Graph, stream: Stream) -> None:
    for upper, lower in pairwise(grounds):
        smaller = min(len(upper.plots), len(lower.plots))
        sunk = [
            sink_shaft([upper, lower], graph, stream) for _ in range(isqrt(smaller // 2 + 2) - 1)
        ]
        if smaller >= _LARGE_FLOOR and not any(sunk):
            raise NoRoomError


def _force_loop(grounds: list[Excavation], graph: Graph, stream: Stream) -> None:
    """Floors of a room or two can loop only through each other."""
    for span in range(2, len(grounds) + 1):
        for top in range(len(grounds) - span + 1):
            if sink_shaft(grounds[top : top + span], graph, stream):
                return
    raise NoRoomError


def _effort(link: Connection) -> int:
    return 1000 if not link.level else 20 if link.kind in ("secret", "locked", "one-way") else 1


def _walking_order(graph: Graph) -> list[Plot]:
    """Floor by floor: each room's small side branches, and then the way on."""
    plots, places = list(graph), {plot: place for place, plot in enumerate(graph)}
    efforts = {
        places[plot]: {places[other]: _effort(link) for other, link in links.items()}
        for plot, links in graph.items()
    }
    walk = {plots[place]: spent for spent, place, _ in cheapest_first(efforts, 0)}
    branches = {plot: [[plot]] for plot in graph}
    order: list[Plot] = []
    for plot in sorted(graph, key=lambda plot: (-walk[plot], plot.rank)):
        own, *others = branches.pop(plot)
        order = own + [room for branch in sorted(others, key=len) for room in branch]
        if plot is not plots[0]:
            parent = min(graph[plot], key=lambda p: (walk[p] + _effort(graph[p][plot]), p.rank))
            branches[parent].append(order)
    return sorted(order, key=lambda plot: plot.floor)


def _numbered(graph: Graph, dungeon_id: str) -> tuple[list[Room], list[Passage]]:
    numbers = {plot: number for number, plot in enumerate(_walking_order(graph), 1)}
    rooms = [
        Room(
            id=f"{dungeon_id}/room:{number}",
            number=number,
            floor=plot.floor,
            entrance=bool(plot.way_in),
            keys=plot.keys,
            outline=plot.outline,
            way_in=plot.way_in,
        )
        for plot, number in numbers.items()
    ]
    passages = []
    for link in graph.links():
        if not link.purpose:
            link.start_from(min(link.plots, key=numbers.__getitem__))
        passages.append(
            Passage(
                rooms=(numbers[link.plots[0]], numbers[link.plots[1]]),
                kind=link.kind,
                key=link.key,
                look=link.look,
                purpose=link.purpose,
                route=Route(
                    ends=link.ends, corridor=link.corridor, door=link.door, course=link.course
                ),
            )
        )
    return rooms, sorted(passages, key=lambda passage: sorted(passage.rooms))
