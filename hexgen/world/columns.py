"""What holds up a large room's roof: rows of pillars in a hall, stalagmites in a cave.

They stand on the corners between squares, and so leave every square free to be furnished.
"""

from typing import TypeAlias

from hexgen.chance.stream import Stream
from hexgen.world.dungeon import Room
from hexgen.world.plan import Outline, Square
from hexgen.world.shapes import box_of, whole_squares

Corner: TypeAlias = tuple[float, float]

_LEAST_HALL, _LEAST_CAVE = 25, 14  # squares
_LEAST_SPAN = 5
_SQUARES_TO_A_STALAGMITE = 6


def columns(room: Room) -> list[Corner]:
    """None where the key has its own, or other things crowd them out. Nothing hidden matters."""
    outline, natural = room.outline, room.outline.shape == "cave"
    shown = [piece for piece in room.furnishings if not piece.hidden]
    told = sum(piece.kind == ("stalagmite" if natural else "pillar") for piece in shown)
    if told > 2 or len(outline.squares) < (_LEAST_CAVE if natural else _LEAST_HALL):
        return []
    uneven = outline.relief.squares if outline.relief else []
    if not natural:
        pillars = _pillars(outline)
        beside = {(x + a, y + b) for x, y in pillars for a in (-0.5, 0.5) for b in (-0.5, 0.5)}
        crowded = sum(piece.square in beside for piece in shown) > 3
        return [] if crowded or not beside.isdisjoint(uneven) else pillars
    clear = set(outline.squares).difference(uneven, *(piece.squares for piece in shown))
    return _stalagmites(outline, clear.difference(outline.course.squares if outline.course else ()))


def _corners(squares: set[Square]) -> list[Corner]:
    """Those that have these squares on all four sides."""
    return [
        (x + 0.5, y + 0.5)
        for x, y in sorted(squares)
        if {(x + 1, y), (x, y + 1), (x + 1, y + 1)} <= squares
    ]


def _pillars(outline: Outline) -> list[Corner]:
    """A ring under a dome, or else a row down each side of the nave."""
    box = box_of(outline.squares)
    (x0, y0), (wide, high) = box.middle, box.size
    if outline.shape in ("round", "octagon") and wide == high:
        ring = {wide / 2 - 1, wide / 2 - 2}
        return [
            (x, y) for x, y in _corners(set(box.squares())) if {abs(x - x0), abs(y - y0)} == ring
        ]
    span, length = sorted(box.size)
    span -= 2 * (outline.shape == "niched")
    if span < _LEAST_SPAN or outline.shape == "cross":
        return []
    aisle, pitch = 1 + (span > 6), next(n for n in (2, 3, 1) if (length - 2) % n == 0)
    pillars = []
    for x, y in _corners(set(whole_squares(outline))):
        across, along = (x - x0, y - y0) if high >= wide else (y - y0, x - x0)
        if abs(across) == span / 2 - aisle and (length / 2 - 1 - along) % pitch == 0:
            pillars.append((x, y))
    return pillars


def _stalagmites(outline: Outline, clear: set[Square]) -> list[Corner]:
    """Towards the walls, where the roof is low."""
    stream, (x0, y0) = Stream("stalagmites", *outline.squares[0]), box_of(outline.squares).middle
    corners = sorted(
        _corners(clear), key=lambda at: -abs(at[0] - x0) - abs(at[1] - y0) - 2 * stream.random()
    )
    chosen = corners[: len(outline.squares) // _SQUARES_TO_A_STALAGMITE]
    return chosen if len(chosen) > 1 else []
