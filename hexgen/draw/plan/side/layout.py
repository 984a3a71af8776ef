"""Where everything goes in a side view. It looks north, and is not to scale.

A floor is a row of its rooms: all that have a way up or down or a prize, and as many others as
fill the gaps. Each way keeps as near to its true place, west to east, as the others allow.
Lengths are in squares, with y pointing down from the surface.
"""

from collections import defaultdict
from collections.abc import Callable
from itertools import pairwise
from statistics import fmean
from typing import NamedTuple, TypeAlias

from hexgen.draw.sheet import Point
from hexgen.world.columns import columns
from hexgen.world.dungeon import Dungeon, Room
from hexgen.world.plan import BETWEEN_FLOORS, Shape, Side
from hexgen.world.shapes import box_of

PITCH = 4.8  # from one floor to the next, at least
_WIDEST, _TO_A_ROOM = 34, 2.8  # the section's breadth before any way is moved aside
_GAP, _FILLER = 0.7, 3.1  # between rooms, and from one unnumbered room to the next
_SHARED = 0.7  # that two ways in one room may overlap
_WIDENING = 6  # how much worse it is to widen the view than to move a way as far
_LOOKS = {
    "stair": "stairs",
    "ramp": "slope",
    "hatch": "shaft",
    "shaft": "shaft",
    "ladder": "ladder",
}
_RUNS = {"stairs": 3.8, "slope": 4.4, "tunnel": 4.4}  # any other way is upright

# What each end of a way needs of its room, from west to east, and where the number goes.
_BESIDE, _AT_THE_FOOT, _PRIZE = (-2.3, 0.9, -1.35), (-2.9, 2.0, 1.0), (-2.3, 1.0, -1.3)


_Span: TypeAlias = tuple[float, float]


class Hall(NamedTuple):
    """A room, seen from the side. `number_at` is None if it only fills a gap."""

    id: str
    number: int
    floor: int
    west: float
    east: float
    high: float
    shape: Shape
    features: tuple[str, ...]
    number_at: float | None = None
    prize_at: float | None = None


class SideWay(NamedTuple):
    """It joins two `rooms`. An entrance has an `opening`, and starts from room 0."""

    look: str
    rooms: tuple[int, int]
    top: Point
    foot: Point
    opening: str = ""


class SideView(NamedTuple):
    """`depths` are by floor."""

    halls: list[Hall]
    ways: list[SideWay]
    depths: dict[int, float]
    wide: float


class _Stop(NamedTuple):
    """A way from the `upper` room or the surface, or with no `look`, a prize."""

    upper: Room | None
    lower: Room
    look: str = ""
    heading: Side = "east"

    @property
    def rooms(self) -> list[Room]:
        return [self.upper, self.lower] if self.upper else [self.lower]


def side_view(dungeon: Dungeon, pitch: float = PITCH) -> SideView:
    floors = sorted({room.floor for room in dungeon.rooms})
    depths = {floor: PITCH + place * pitch for place, floor in enumerate(floors)}
    breadth = min(_WIDEST, _TO_A_ROOM * len(dungeon.rooms) / len(floors))
    easting, taken = _easting(dungeon.rooms, breadth), defaultdict[float, list[_Span]](list)
    numbered, ways = list[Hall](), list[SideWay]()
    for stops in _grouped(_stops(dungeon)):
        group = _Group(depths, sorted(stops, key=lambda stop: fmean(map(easting, stop.rooms))))
        wanted = fmean(easting(room) for stop in stops for room in stop.rooms)
        placed = _Group(depths, group.stops, _free_place(group.spans, taken, wanted, breadth))
        numbered, ways = numbered + placed.halls, ways + placed.ways
        for row, span in placed.spans.items():
            taken[row].append(span)
    halls = []
    for floor in floors:
        on_it = sorted((hall for hall in numbered if hall.floor == floor), key=_west)
        halls += _filled(on_it, [room for room in dungeon.rooms if room.floor == floor], easting)
    wide = max(*(hall.east for hall in halls), *(east for row in taken.values() for _, east in row))
    return SideView(halls, ways, depths, wide)


def _west(hall: Hall) -> float:
    return hall.west


def _stops(dungeon: Dungeon) -> list[_Stop]:
    rooms = {room.number: room for room in dungeon.rooms}
    stops = [
        _Stop(None, room, _LOOKS.get(room.opening or "", "tunnel"), _inward(room.way_in.side))
        for room in dungeon.rooms
        if room.way_in
    ]
    stops += [
        _Stop(rooms[p.rooms[0]], rooms[p.rooms[1]], p.look, p.route.ends[0].side)
        for p in dungeon.passages
        if p.look in BETWEEN_FLOORS
    ]
    goals = {wing.goal for wing in dungeon.wings if len(dungeon.wings) <= len(dungeon.floors)}
    return stops + [_Stop(None, r) for r in dungeon.rooms if r.outline.goal or r.number in goals]


def _inward(side: Side) -> Side:
    return "west" if side == "east" else "east"


def _easting(rooms: list[Room], breadth: float) -> Callable[[Room], float]:
    """A room's true place, scaled so that all lie within the breadth."""
    places = {room.number: box_of(room.outline.squares).middle[0] for room in rooms}
    west, east = min(places.values()), max(places.values())
    return lambda room: 1.5 + breadth * (places[room.number] - west) / (east - west or 1)


def _grouped(stops: list[_Stop]) -> list[list[_Stop]]:
    """Those that share a room stay together. The groups that are hardest to place come first."""
    groups: list[list[_Stop]] = []
    for stop in stops:
        numbers = {room.number for room in stop.rooms}
        joined = [g for g in groups if any(r.number in numbers for s in g for r in s.rooms)]
        groups = [group for group in groups if not any(group is each for each in joined)]
        groups.append([*(each for group in joined for each in group), stop])
    return sorted(groups, key=lambda group: -sum(len(s.rooms) + (s.look in _RUNS) for s in group))


def _free_place(
    spans: dict[float, _Span], taken: dict[float, list[_Span]], wanted: float, breadth: float
) -> float:
    """How far east to move a group so that it touches nothing, and widens the view least."""
    wide = max(east for _, east in spans.values())
    barred = [
        (other[0] - _GAP - east, other[1] + _GAP - west)
        for row, (west, east) in spans.items()
        for other in taken[row]
    ]
    wanted = max(0, wanted - wide / 2)
    places = [0, wanted, *(end for span in barred for end in span)]
    return min(
        (x for x in places if x >= 0 and not any(west < x < east for west, east in barred)),
        key=lambda x: abs(x - wanted) + _WIDENING * max(0, x + wide - breadth - _FILLER),
    )


class _Group:
    """Stops set side by side from the `start`. `spans` gives what they take of each floor, of the
    surface, at 0, and of the rock under floor n, at n + 0.5."""

    def __init__(self, depths: dict[int, float], stops: list[_Stop], start: float = 0) -> None:
        self.stops, self._depths, self._start = stops, depths, start
        self.halls: list[Hall] = []
        self.ways: list[SideWay] = []
        self.spans: dict[float, _Span] = {}
        self._last: dict[float, int] = {}  # the room at the end of each floor, if a room is
        for stop in stops:
            self._add(stop)

    def _add(self, stop: _Stop) -> None:
        upper, lower = stop.upper, stop.lower
        first = upper.floor if upper else 0
        sign = -1 if stop.heading == "west" and stop.look in _RUNS else 1
        run = sign * _RUNS.get(stop.look, 0)
        need = _AT_THE_FOOT if run else _BESIDE if stop.look else _PRIZE
        ends = [(lower, *_facing(need, sign, run))]
        ends += [(upper, *_facing(_BESIDE, sign, 0))] if upper else []
        halves = range(2 * first + 1, 2 * lower.floor) if stop.look else ()
        spans = {half / 2: (min(0, run) - 0.9, max(0, run) + 0.9) for half in halves}
        spans |= {0: (-1.8, 1.8)} if stop.look and not upper else {}
        x = max(
            [self._free_from(row) - west for row, (west, _) in spans.items()]
            + [self._free_from(room.floor, room.number) - west for room, west, _, _ in ends]
        )
        for row, (west, east) in spans.items():
            self._take(row, x + west, x + east)
        for room, west, east, number_at in ends:
            self._house(_hall(room, x + west, x + east, x + number_at), None if stop.look else x)
        if stop.look:
            top, foot = (x, self._depths.get(first, 0)), (x + run, self._depths[lower.floor])
            rooms, opening = (upper.number if upper else 0, lower.number), lower.opening or "way in"
            self.ways.append(SideWay(stop.look, rooms, top, foot, "" if upper else opening))

    def _free_from(self, row: float, number: int | None = None) -> float:
        if row not in self.spans:
            return self._start
        return self.spans[row][1] + (-_SHARED if self._last[row] == number else _GAP)

    def _take(self, row: float, west: float, east: float, number: int = 0) -> None:
        self.spans[row], self._last[row] = (self.spans.get(row, (west,))[0], east), number

    def _house(self, hall: Hall, prize_at: float | None) -> None:
        if self._last.get(hall.floor) == hall.number:
            before = next(each for each in reversed(self.halls) if each.floor == hall.floor)
            self.halls.remove(before)
            hall = before._replace(east=hall.east)
        self.halls.append(hall if prize_at is None else hall._replace(prize_at=prize_at))
        self._take(hall.floor, hall.west, hall.east, hall.number)


def _facing(need: tuple[float, float, float], sign: int, by: float) -> tuple[float, float, float]:
    one, other, number_at = (by + sign * each for each in need)
    return min(one, other), max(one, other), number_at


def _hall(room: Room, west: float, east: float, number_at: float | None = None) -> Hall:
    outline = room.outline
    features: list[str] = [outline.course.kind] if outline.course else []
    features += [outline.relief.kind] if outline.relief else []
    features += ["columns"] * bool(columns(room))
    high = min(2.2, (1.2 if number_at is None else 1.7) + len(outline.squares) / 40)
    shown = tuple(features)
    return Hall(room.id, room.number, room.floor, west, east, high, outline.shape, shown, number_at)


def _filled(row: list[Hall], rooms: list[Room], easting: Callable[[Room], float]) -> list[Hall]:
    """With the rooms that lie nearest to each gap, out to the floor's own ends."""
    numbered = {hall.number for hall in row}
    spare, places = [r for r in rooms if r.number not in numbered], list(map(easting, rooms))
    walls = [min(places) - 1.5, *(x for hall in row for x in (hall.west, hall.east))]
    walls.append(max(places) + 1.5)
    halls = list(row)
    for west, east in list(pairwise(walls))[::2]:
        count = min(len(spare), int((east - west) / _FILLER))
        for place in range(count):
            x = west + (east - west) * (place + 0.5) / count
            room = min(spare, key=lambda room: abs(easting(room) - x))
            spare.remove(room)
            half = min(1.15, 0.5 + 0.13 * box_of(room.outline.squares).size[0])
            halls.append(_hall(room, x - half, x + half))
    return sorted(halls, key=_west)
