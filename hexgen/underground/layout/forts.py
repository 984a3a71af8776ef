"""The ground plans of forts, other than the four-square keep.

Each is a list of rooms, the most needful first. It is drawn ahead of a gate that covers y from -2
to 0 and is at least three squares wide, about x = 0.
"""

from collections.abc import Callable
from math import isqrt
from typing import NamedTuple

from hexgen.chance.stream import Stream
from hexgen.world.plan import Shape, Side, Square, step, turned
from hexgen.world.shapes import Box, box_of

_SQUARES_TO_A_ROOM = 14
_BEHIND_THE_GATE = -3


class Lot(NamedTuple):
    """Where a room is to stand. An apse bulges towards its `heading`."""

    box: Box
    shape: Shape = "rectangle"
    heading: Side = "north"
    sanctum: bool = False


def tower_house(stream: Stream, rooms: int, tower: Shape) -> list[Lot]:
    """One block of rooms with a wing, and towers at opposite corners.

        [    ]( )
        [    ]
    ( )[         ]
          [gate]
    """
    inner = max(2, rooms - 2)
    winged = inner // 3 if inner > 5 and stream.chance(0.75) else 0
    deep = stream.between(6, 7) + inner // 8
    wide = max(5, (inner - winged) * _SQUARES_TO_A_ROOM // deep)
    west = -stream.between(1, wide - 2)
    block = Box(west, _BEHIND_THE_GATE - deep + 1, west + wide - 1, _BEHIND_THE_GATE)
    lots, far = _divided(block, inner - winged, stream), block
    if winged:
        across = min(wide, stream.between(5, 7))
        length = max(4, winged * _SQUARES_TO_A_ROOM // across)
        far = Box(block.east - across + 1, block.north - length, block.east, block.north - 1)
        lots += _divided(far, winged, stream)
    donjon = _beside((far.east, far.north), stream.pick(("east", "north")), tower, 7)
    corner = (block.west, stream.pick((block.south, block.north)))
    return [donjon._replace(sanctum=True), _beside(corner, "west", tower, 5), *lots]


def spoked(stream: Stream, rooms: int, tower: Shape) -> list[Lot]:
    """Wings of cells about a hub, from which one guard can watch them all.

          ( )
         [][][]
    ( )==( hub )==( )
         [gate]
    """
    reach = 3 if rooms > 10 else 2
    hub = _beside((0, _BEHIND_THE_GATE + 1 - 2 * stream.below(2)), "north", tower, 2 * reach + 1)
    middle = 0, hub.box.north + reach
    sides = stream.shuffled(list[Side](("north", "east", "west"))[: 2 + (rooms > 12)])
    ranks = max(1, -(-(rooms - 1 - 2 * len(sides)) // (2 * len(sides))))
    halls, cells = [hub], list[tuple[int, Lot]]()
    for side in sides:
        start, pitch, deep = step(middle, side, reach + 1), stream.pick((2, 3)), stream.pick((2, 3))
        length = max(4, pitch * ranks + 1)
        halls.append(Lot(_ahead(start, side, length, -1, 1)))
        end = stream.pick((tower, "apse"))
        halls.append(_beside(step(start, side, length - 1), side, end, 5, side == sides[0]))
        for rank in range(ranks):
            at = step(start, side, length - pitch * (rank + 1))
            cells += [
                (rank, Lot(_ahead(at, side, pitch, 2 * hand, (1 + deep) * hand)))
                for hand in (1, -1)
            ]
    return halls + [lot for _, lot in sorted(cells)]


def barrier(stream: Stream, rooms: int, tower: Shape) -> list[Lot]:
    """A thick wall of rooms across a pass, with bastions to the front and a tower at one end.

    [  ][    ][  ][   ](   )
    ( )    [gate]  ( )
    """
    bastions = 1 + (rooms > 8) + (rooms > 16)
    inner, deep = max(2, rooms - bastions - 1), 3 if rooms < 9 else 6 if rooms < 17 else 8
    wide = max(13, inner * _SQUARES_TO_A_ROOM // deep)
    west = -stream.between(6, wide - 7)
    wall = Box(west, _BEHIND_THE_GATE - deep + 1, west + wide - 1, _BEHIND_THE_GATE)
    places = (wall.west + 1, wall.east - 1, max(wall.west, wall.east, key=abs) // 2)
    lots = [_beside((x, wall.south), "south", "apse", 3) for x in places[:bastions]]
    if stream.chance(0.5):
        donjon = _beside((wall.east, wall.north + 1), "east", tower, 5, True)
    else:
        x = stream.between(wall.west + 1, wall.east - 1)
        donjon = _beside((x, wall.north - 2 * stream.below(2)), "north", tower, 5, True)
    return [donjon, *lots, *_divided(wall, inner, stream)]


def motte(stream: Stream, rooms: int, tower: Shape) -> list[Lot]:
    """A yard with rooms built against its walls, and a causeway to a great tower.

    [  ][  ]
    [ yard ]=====(   )
    [gate]
    """
    wide, deep = (stream.between(6, 8) - (rooms < 10) for _ in range(2))
    west = -stream.between(1, wide - 2)
    yard = Box(west, _BEHIND_THE_GATE - deep + 1, west + wide - 1, _BEHIND_THE_GATE)
    foot = yard.east + stream.between(3, 4), stream.between(yard.north, yard.south - 2)
    donjon = _beside(foot, "east", tower, 7, True)
    x, y = donjon.box.west + 3, foot[1]
    sides = stream.shuffled(list[Side](("north", "east", "south")))[: rooms // 6]
    turrets = [_beside(step((x, y), side, 3), side, "apse", 3) for side in sides]
    left = max(2, rooms - 3 - len(turrets))
    thick = 3 if left < 6 else 4 if left < 9 else 6
    back = Box(yard.west, yard.north - thick, yard.east, yard.north - 1)
    flank = Box(yard.west - thick, yard.north, yard.west - 1, yard.south)
    ranges = _divided(back, left // 2, stream) + _divided(flank, left - left // 2, stream)
    corner = _beside((back.west, yard.north - 3), "west", tower, 5)
    return [Lot(yard), donjon, *ranges, corner, *turrets]


def terraced(stream: Stream, rooms: int, tower: Shape) -> list[Lot]:
    """Wards that climb aslant, each with a tower over the way to the next.

               [    ]( )
        ( )[    ]
    [    ]( )
    [gate]
    """
    wards = 2 + (rooms > 11)
    lots: list[Lot] = []
    west, south = -stream.between(1, 3), _BEHIND_THE_GATE
    for ward in range(wards):
        count, last = max(1, (rooms + ward) // wards - 1), ward == wards - 1
        deep = max(4, isqrt(count * _SQUARES_TO_A_ROOM) - stream.between(1, 2))
        wide = max(5, count * _SQUARES_TO_A_ROOM // deep)
        box = Box(west, south - deep + 1, west + wide - 1, south)
        if last:
            guard = _beside((box.east - 1, box.north), "north", tower, 5, True)
        elif ward:
            guard = _beside((box.west, box.north), "west", tower, 5)
        else:
            guard = _beside((box.east, box.south), "east", tower, 5)
        lots += [guard, *_divided(box, count, stream)]
        west, south = box.east - stream.between(3, 4), box.north - 1
    return lots


def wedge(stream: Stream, rooms: int, tower: Shape) -> list[Lot]:
    """Ranks of rooms that widen from the gate, or narrow to a prow, with a tower at each point.

    ( )[  ][    ][  ]( )
         [   ][   ]
           [gate]
    """
    prow, ranks = stream.chance(0.5), 2 + (rooms > 10) + (rooms > 18)
    halves = [2 + rank * (2 + (rooms > 14)) for rank in range(ranks)][:: -1 if prow else 1]
    inner, squares = max(ranks, rooms - 2 - prow), sum(2 * half + 1 for half in halves)
    lots, towers, south = [], [], _BEHIND_THE_GATE
    for half in halves:
        box = Box(-half, south - stream.between(3, 4), half, south)
        lots += _divided(box, max(1, -(-inner * box.size[0] // squares)), stream)
        if half == max(halves):
            y = box.south if prow else box.north
            towers += [_beside((half, y), "east", tower, 5), _beside((-half, y), "west", tower, 5)]
        south = box.north - 1
    return [_beside((0, south + 1), "north", "apse", 5, True)] * prow + towers + lots


FORTS: tuple[Callable[[Stream, int, Shape], list[Lot]], ...] = (
    tower_house, spoked, barrier, motte, terraced, wedge,
)  # fmt: skip


def _ahead(start: Square, side: Side, length: int, left: int, right: int) -> Box:
    """From `start` towards `side`, between two distances to the right of that line."""
    across = turned(side, 1)
    return box_of([step(start, across, left), step(step(start, side, length - 1), across, right)])


def _beside(square: Square, side: Side, shape: Shape, size: int, sanctum: bool = False) -> Lot:
    """A tower whose door opens from this side of a square."""
    box = _ahead(step(square, side), side, size + (shape == "apse"), -(size // 2), size // 2)
    return Lot(box, shape, side, sanctum)


def _divided(box: Box, rooms: int, stream: Stream) -> list[Lot]:
    """Cut again and again across its length, unevenly, into as many rooms as it will hold."""
    length, span = max(box.size), min(box.size)
    least = 2 if span == 3 else 3
    if rooms < 2 or length < 2 * least:
        return [Lot(box)]
    cut = stream.between(max(least, length // 3), length - max(least, length // 3))
    if box.size[0] == length:
        parts = box._replace(east=box.west + cut - 1), box._replace(west=box.west + cut)
    else:
        parts = box._replace(south=box.north + cut - 1), box._replace(north=box.north + cut)
    first = _divided(parts[0], max(1, min(rooms - 1, (rooms * cut + span) // length)), stream)
    return first + _divided(parts[1], rooms - len(first), stream)
