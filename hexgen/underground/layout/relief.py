"""Where a room's floor can rise or fall, clear of every way in and out.

 ledge      chasm      sunken
#=####     ......     ......
......     ###=##     .=###.
......     ......     ......
"""

from collections.abc import Iterable, Iterator

from hexgen.chance.stream import Stream
from hexgen.world.dungeon import Room
from hexgen.world.exits import Exit
from hexgen.world.plan import SIDES, Edge, Relief, ReliefKind, Side, Square, step, turned
from hexgen.world.shapes import Box, box_of, towards, whole_squares

_LEAST_ROOM = 12  # squares
_LEAST_LENGTH = 3  # of a ledge or a chasm
_LEAST_BANK, _LEAST_BANKS = 4, 12  # squares on each side of a chasm, and on both
_MOST_BY_WALL = 2  # squares of a chasm that have a wall for their bank
_LEAST_LEFT = 6  # whole squares, for what else the room holds
_MOST_SUNKEN = 5  # squares from end to end


def find_relief(
    room: Room, ways: Iterable[Exit], kind: ReliefKind, stream: Stream
) -> Relief | None:
    """None if the room has no place for one."""
    if room.outline.course or len(room.outline.squares) < _LEAST_ROOM:
        return None
    floor = _Floor(room, list(ways))
    offers = {"ledge": floor.ledges, "chasm": floor.chasms, "sunken": floor.hollows}[kind]()
    fitting = [relief for relief in offers if floor.allows(relief)]
    return stream.pick(fitting) if fitting else None


class _Floor:
    def __init__(self, room: Room, ways: list[Exit]) -> None:
        self.squares, self.whole = room.outline.squares, set(whole_squares(room.outline))
        outside = [room.way_in.square] if room.way_in else []
        self.doorways = {*outside, *(way.edge.square for way in ways)}
        self.plain_doorways = outside + [w.edge.square for w in ways if w.passage.kind != "secret"]

    def allows(self, relief: Relief) -> bool:
        left = self.whole.difference(relief.squares)
        return self.doorways.isdisjoint(relief.squares) and len(left) >= _LEAST_LEFT

    def ledges(self) -> Iterator[Relief]:
        """All the floor beyond one line, with steps at either end."""
        for side in SIDES:
            rows = _rows(self.squares, side)
            depth = 1 if len(self.whole.intersection(rows[-1])) >= _LEAST_LENGTH else 2
            edges = [Edge(square, turned(side, 2)) for square in rows[-depth]]
            brink = [edge for edge in edges if {edge.square, edge.beyond} <= self.whole]
            squares = sorted(square for row in rows[-depth:] for square in row)
            if len(brink) >= _LEAST_LENGTH and 5 * len(squares) <= 2 * len(self.squares):
                for steps in (brink[0], brink[-1]):
                    if steps.beyond not in self.doorways:
                        yield Relief(kind="ledge", squares=squares, way=steps)

    def chasms(self) -> Iterator[Relief]:
        """From wall to wall between two doors, so that a party has to cross."""
        for side in SIDES[:2]:
            rows = _rows(self.squares, side)
            for place, row in enumerate(rows):
                banks = [sum(map(len, bank)) for bank in (rows[:place], rows[place + 1 :])]
                beyond = {towards(s, side) > towards(row[0], side) for s in self.plain_doorways}
                unbroken = len(row) == max(box_of(row).size) >= _LEAST_LENGTH
                roomy = min(banks) >= _LEAST_BANK and sum(banks) >= _LEAST_BANKS
                shortest = min(map(len, rows[max(0, place - 1) : place + 2]))
                if unbroken and roomy and len(beyond) > 1 and len(row) - shortest <= _MOST_BY_WALL:
                    for square in row[1:-1]:
                        if {step(square, side), step(square, side, -1)} <= self.whole:
                            yield Relief(kind="chasm", squares=row, way=Edge(square, side))

    def hollows(self) -> Iterator[Relief]:
        """The largest that leaves a rim to walk round, with steps in the middle of one end."""
        floor, room = set(self.squares), box_of(self.squares)
        boxes = [
            Box(room.west + x, room.north + y, room.east - x, room.south - y)
            for x in range(1, (room.size[0] + 1) // 2)
            for y in range(1, (room.size[1] + 1) // 2)
        ]
        for box in sorted(boxes, key=lambda box: -len(box.squares())):
            squares = box.squares()
            rim = Box(box.west - 1, box.north - 1, box.east + 1, box.south + 1)
            sized = min(box.size) > 1 and max(box.size) <= _MOST_SUNKEN
            if sized and floor.issuperset(rim.squares()):
                for side in SIDES:
                    end = _rows(squares, side)[-1]
                    yield Relief(kind="sunken", squares=squares, way=Edge(end[len(end) // 2], side))
                return


def _rows(squares: list[Square], side: Side) -> list[list[Square]]:
    """In order towards that side."""
    lines = sorted({towards(square, side) for square in squares})
    return [sorted(s for s in squares if towards(s, side) == line) for line in lines]
