"""Finding a place on the plan for what the key says is in a room."""

from collections.abc import Iterable, Iterator
from typing import TypeAlias

from msgspec.structs import replace

from hexgen.chance.stream import Stream
from hexgen.world.dungeon import Passage, Room
from hexgen.world.plan import (
    SIDES,
    Edge,
    Furnishing,
    FurnishingKind,
    Placing,
    Side,
    Square,
    step,
    turned,
)
from hexgen.world.shapes import box_of, towards, whole_squares

# A lone one of these spreads over more squares, in a room with this many for each that it takes.
_SPREADS = ("pool", "dais", "circle")
_ROOM_TO_SPREAD = 2.3
_SPREAD_REACHES = ((1, 1), (1, 0.5), (0.5, 1), (0.5, 0.5))  # squares from the middle
_ASTRIDE = {"water": ("fountain", "grate", "pool"), "track": ("cart",)}  # may stand on a course
_KEPT_CLEAR = 1  # squares left for the room's number
_LEFT_BY_A_SPREAD = 3  # squares, for the number and for a lever or the like


def furnish(
    room: Room,
    passages: Iterable[Passage],
    kind: FurnishingKind,
    count: int,
    place: Placing,
    stream: Stream,
    hidden: bool = False,
    door: Passage | None = None,
) -> list[Furnishing]:
    """Add as many of `count` to the room as fit, and return those.

    Along a wall they all stand on the same one, facing away from it. The place "door" is just
    inside `door`, or else inside the way that a party is likeliest to come in; nothing else may
    stand in a doorway. The place "on" is on top of the room's last furnishing. `passages` may be
    the whole dungeon's.
    """
    if place == "on":
        bases = [piece for piece in room.furnishings[-1:] if not piece.raised and count > 0]
        added = [replace(base, kind=kind, hidden=hidden, raised=True) for base in bases]
        room.furnishings = [*room.furnishings, *added]
        return added
    space = _FreeFloor(room, passages, kind)
    count = min(count, len(space.free) - _KEPT_CLEAR) if place != "door" else 1
    if count < 1:
        return []
    if place == "door":
        edge = door.route.ends[door.rooms.index(room.number)] if door else space.way_in
        spots = space.inside(edge)
    elif place == "centre" and count == 1:
        spots = space.centre(kind in _SPREADS)
    elif place in ("wall", "far-wall"):
        spots = space.wall(count, stream, far=place == "far-wall")
    elif place == "corner":
        spots = space.corners(count, stream)
    elif place == "rows":
        spots = space.rows(count)
    else:
        squares = space.inmost() if place == "centre" else stream.shuffled(space.free)
        spots = [([square], space.inward(square)) for square in squares[:count]]
    added = [
        Furnishing(
            kind=kind, square=min(squares), size=box_of(squares).size, facing=facing, hidden=hidden
        )
        for squares, facing in spots
    ]
    room.furnishings = [*room.furnishings, *added]
    return added


def squeeze_in(
    room: Room, passages: Iterable[Passage], kind: FurnishingKind, count: int, hidden: bool
) -> list[Furnishing]:
    """For what must be drawn in a full room: it takes the number's square, or one at the edge."""
    space = _FreeFloor(room, passages, kind)
    added = [
        Furnishing(kind=kind, square=square, facing=space.inward(square), hidden=hidden)
        for square in [*space.free, *space.edging][:count]
    ]
    room.furnishings = [*room.furnishings, *added]
    return added


_Spot: TypeAlias = tuple[list[Square], Side]  # the squares taken, and the way that it faces


class _FreeFloor:
    """What is left of a room's floor."""

    def __init__(self, room: Room, passages: Iterable[Passage], kind: FurnishingKind) -> None:
        ends = [
            (passage, end)
            for passage in passages
            for end in (0, 1)
            if passage.rooms[end] == room.number
        ]
        # A party comes from the lowest-numbered neighbour, and by a plain way if there is one.
        ends.sort(key=lambda at: (at[0].kind == "secret", at[0].rooms[1 - at[1]]))
        doors = [room.way_in] if room.way_in else []
        doors += [passage.route.ends[end] for passage, end in ends]
        self.way_in = doors[0]
        self.floor = whole_squares(room.outline)
        # In a round room, the nearest whole squares must do for the wall.
        self.within = set(self.floor if room.outline.shape == "round" else room.outline.squares)
        self.niched = room.outline.shape == "niched"
        self.area = len(room.outline.squares)
        self.box = box_of(room.outline.squares)
        self.taken = {square for piece in room.furnishings for square in piece.squares}
        self.taken |= {
            passage.route.ends[0].square
            for passage, _ in ends
            if passage.route.ends[0].square == passage.route.ends[1].square
        }
        self.doorways = {edge.square for edge in doors}
        course = room.outline.course
        crossed = course.squares if course and kind not in _ASTRIDE[course.kind] else []
        relief = room.outline.relief
        self.uneven = set(relief.squares if relief else ())
        self.taken.update(set(relief.kept_clear if relief else ()) - self.doorways)
        barred = {*self.taken, *self.doorways, *crossed}
        self.free = [square for square in self.floor if square not in barred]
        edging = set(room.outline.squares).difference(self.floor, barred)
        self.edging = sorted(sorted(edging), key=self._off_centre)

    def inmost(self) -> list[Square]:
        return sorted(self.free, key=self._off_centre)

    def inward(self, square: Square) -> Side:
        return min(SIDES, key=lambda side: towards(square, side) - towards(self.box.middle, side))

    def inside(self, edge: Edge) -> list[_Spot]:
        further = step(edge.square, edge.side, -1)
        spare = len(self.free) > _KEPT_CLEAR and further in self.free
        squares = [] if edge.square in self.taken else [edge.square]
        squares += [further] if spare else []
        return [([square], edge.side) for square in squares[:1]]

    def centre(self, spreads: bool) -> list[_Spot]:
        """In a room of even width the middle lies between squares, so it takes both."""
        x, y = self.box.middle
        for across, down in _SPREAD_REACHES if spreads else _SPREAD_REACHES[-1:]:
            squares = [
                s for s in self.box.squares() if abs(s[0] - x) <= across and abs(s[1] - y) <= down
            ]
            slim = max(box_of(squares).size) > 2 * min(box_of(squares).size) and self.area < 15
            if (
                not slim
                and len(squares) * _ROOM_TO_SPREAD <= self.area
                and self._holds(squares)
                and (not spreads or len(self.free) - len(squares) >= _LEFT_BY_A_SPREAD)
            ):
                return [(squares, self.way_in.side)]
        first = self.inmost()[0]
        if spreads and self.area >= 4 * _ROOM_TO_SPREAD:
            for x, y in self.inmost():
                squares = [(x, y), (x + 1, y), (x, y + 1), (x + 1, y + 1)]
                if self._holds(squares):
                    return [(squares, self.way_in.side)]
        return [([first], self.way_in.side)]

    def wall(self, count: int, stream: Stream, far: bool) -> list[_Spot]:
        rows = {side: self._along(side) for side in SIDES}
        opposite = turned(self.way_in.side, 2)

        def merit(side: Side) -> tuple[bool, int, bool]:
            fit = min(len(rows[side]), count)
            blank = not any(step(s, side) not in self.within for s in self.doorways)
            return far and side == opposite and fit > 0, fit, blank

        side = max(stream.shuffled(SIDES), key=merit)
        squares = _balanced(rows[side], count, turned(side, 1), self.box.middle)
        return [([square], turned(side, 2)) for square in squares]

    def corners(self, count: int, stream: Stream) -> list[_Spot]:
        """Two or four stand one to a corner; any other number is heaped in one."""
        squares = sorted(stream.shuffled(self.free), key=self._off_centre, reverse=True)
        if count not in (2, 4):
            x, y = squares[0]
            squares.sort(key=lambda s: abs(s[0] - x) + abs(s[1] - y))
        return [([square], self.inward(square)) for square in squares[:count]]

    def rows(self, count: int) -> list[_Spot]:
        """Facing pairs down the length of the room, with an aisle between."""
        wide, high = self.box.size
        along: Side = "south" if high > wide else "east" if wide > high else self.way_in.side
        across = turned(along, 1)
        best: list[_Spot] = []
        for pairs in self._aisles(across):
            chosen = _balanced(list(pairs), (count + 1) // 2, along, self.box.middle)
            spots: list[_Spot] = []
            for square in chosen:
                spots += [([square], turned(across, 2)), ([pairs[square]], across)]
            best = max(best, spots[:count], key=len)
        return best or [([square], self.inward(square)) for square in self.inmost()[:count]]

    def _holds(self, squares: list[Square]) -> bool:
        """Whether they are free, and all at one height."""
        return set(squares) < set(self.free) and len({s in self.uneven for s in squares}) == 1

    def _aisles(self, across: Side) -> Iterator[dict[Square, Square]]:
        """For each width of aisle, the free squares on one side and their twins on the other."""
        middle = towards(self.box.middle, across)
        offsets = sorted(
            {towards(s, across) - middle for s in self.free}, key=lambda o: abs(o - 1.4)
        )
        for offset in (offset for offset in offsets if offset > 0):
            row = [s for s in self.free if towards(s, across) - middle == offset]
            twins = {square: step(square, across, -int(2 * offset)) for square in row}
            yield {square: twin for square, twin in twins.items() if twin in self.free}

    def _along(self, side: Side) -> list[Square]:
        """The free squares that back onto the wall on this side of the room."""
        middle = towards(self.box.middle, side)
        backed = [s for s in self.free if step(s, side) not in self.within]
        backed = [square for square in backed if towards(square, side) > middle]
        niches = [square for square in backed if not self.box.holds(step(square, side))]
        return niches if self.niched else backed

    def _off_centre(self, square: Square) -> float:
        x, y = square[0] - self.box.middle[0], square[1] - self.box.middle[1]
        return x * x + y * y


def _balanced(
    row: list[Square], count: int, along: Side, middle: tuple[float, float]
) -> list[Square]:
    """Some squares of a row, spread evenly about the middle of the room."""
    row = sorted(row, key=lambda square: towards(square, along))
    if count >= len(row):
        return row
    if count == 1:
        return [min(row, key=lambda s: abs(towards(s, along) - towards(middle, along)))]
    half = [row[(2 * n + 1) * len(row) // (2 * count)] for n in range((count + 1) // 2)]
    return half + [row[-1 - row.index(square)] for square in half[: count // 2]]
