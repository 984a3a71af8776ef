"""Setting each room's number, tenants, marks and notes clear of its furnishings."""

from collections.abc import Iterable, Iterator
from functools import partial
from itertools import product
from math import ceil, dist, floor
from textwrap import wrap
from typing import NamedTuple

from hexgen.draw.fonts import tidy
from hexgen.draw.kit.canvas import Canvas
from hexgen.draw.kit.geometry import Rect, between
from hexgen.draw.kit.lettering import LEADING, Typeface, block, halved, paint_label
from hexgen.draw.kit.space import LabelSpace
from hexgen.draw.kit.tints import Tint
from hexgen.draw.plan.floor import GRAND, Chamber
from hexgen.draw.plan.signs import TRAP_LETTER, WALL
from hexgen.draw.plan.symbols import symbol
from hexgen.draw.plan.walls import posts
from hexgen.draw.sheet import Point
from hexgen.world.plan import SIDES, Edge, Outline
from hexgen.world.shapes import box_of, whole_squares

_NUMBER = Typeface(0.66, 800, halo=Tint.FLOOR)
_TENANTS = Typeface(0.4, italic=True, halo=Tint.PERSON)
_NOTE = Typeface(0.34, 500, italic=True, halo=Tint.FLOOR)
_SHRINKINGS = (1, 0.85, 0.72)  # tried in turn where a room is crowded
_GAP = 0.1  # squares, between labels side by side
_CLOSE_BY = 1.1  # squares
_LINE_LENGTHS = (16, 11, 7)  # in letters
LARGEST_WORDS = 0.7  # squares. Where lettering must be larger, a room has only its number.


class RoomLabel(NamedTuple):
    """Lines of words, under a `sign` if it has one. Lengths are in squares."""

    lines: list[str]
    typeface: Typeface
    wide: float
    high: float
    sign: str = ""
    zoom: float = 1


def label_room(canvas: Canvas, chamber: Chamber, doors: list[Point], least: float) -> None:
    for label, (x, y) in placed_labels(chamber, doors, canvas.scale, least):
        words = label.typeface.size * LEADING * len(label.lines)
        if label.sign:
            stamp = symbol(label.sign, ceil(label.zoom * canvas.scale), canvas.palette)
            canvas.put(stamp, (x, y - words / 2))
            y += (label.high - words) / 2
        if label.lines:
            paint_label(canvas, block(label.lines, label.typeface, (x, y), canvas.scale))


def placed_labels(
    chamber: Chamber, doors: list[Point], scale: int, least: float = 0
) -> list[tuple[RoomLabel, Point]]:
    """The number has first choice of place, and so comes first. None is smaller than `least`."""
    if not (chamber.number or chamber.notes):
        return []

    def forms(kind: Typeface, *settings: list[str]) -> Iterator[RoomLabel]:
        sizes = dict.fromkeys(max(least, kind.size * share) for share in _SHRINKINGS)
        for size, lines in product(sizes, dict.fromkeys(map(tuple, settings))):
            wide = max((kind.sized(size).width(line, scale) for line in lines), default=0) + 0.06
            yield RoomLabel(list(lines), kind.sized(size), wide, size * (len(lines) - 0.08))

    room = _RoomSpace(chamber, doors)
    x, y = room.box.middle
    if chamber.number:
        x, y = room.place(
            forms(_NUMBER.sized(max(_NUMBER.size, 1.3 * least)), [str(chamber.number)]),
            (x, y - 0.2 * bool(chamber.who)),
        )
    if least > LARGEST_WORDS:
        return room.placed
    for note in chamber.notes:
        room.place(forms(_NOTE, [note.words], halved(note.words)), note.near)
    if chamber.who:
        room.place(
            forms(_TENANTS, *(_wrapped(chamber.who, n) for n in _LINE_LENGTHS)), (x, y + 0.5)
        )
    if chamber.trap:
        zooms = (max(0.9 * share, least / TRAP_LETTER) for share in _SHRINKINGS)
        traps = (RoomLabel([], _NOTE, 0.78 * z, 0.76 * z, "trap", z) for z in zooms)
        room.place(traps, (x + 0.75, y))
    for opened in chamber.opens:
        # A key says which room it opens, unless that is the one that it lies in.
        words = forms(_NOTE, [f"for {opened}"] * (opened != chamber.number))
        keys = (
            w._replace(wide=max(w.wide, 0.7), high=max(0, w.high) + 0.32, sign="key") for w in words
        )
        room.place(keys, (x - 0.8, y))
    return room.placed


def _wrapped(groups: list[str], length: int) -> list[str]:
    return [
        line
        for group in map(tidy, groups)
        for line in wrap(
            group, length, max_lines=3, placeholder="…", break_long_words=len(group) > 30
        )
    ]


def _brinks(outline: Outline) -> list[Point]:
    """Points half a square apart, along the edge of a ledge or hollow."""
    apart = outline.relief.squares if outline.relief else []
    level = set(outline.squares).difference(apart)
    edges = [e for square in apart for side in SIDES if (e := Edge(square, side)).beyond in level]
    return [between(*posts(edge), part) for edge in edges for part in (0.25, 0.75)]


class _RoomSpace:
    def __init__(self, chamber: Chamber, doors: list[Point]) -> None:
        self.placed: list[tuple[RoomLabel, Point]] = []
        self.box = box_of(chamber.outline.squares)
        self.space = LabelSpace(Rect.about(self.box.middle, *self.box.size))
        whole, floor = set(whole_squares(chamber.outline)), set(chamber.outline.squares)
        (x0, y0), (wide, high) = self.box.middle, self.box.size
        near = [(x, y) for x, y in doors if abs(x - x0) <= wide / 2 and abs(y - y0) <= high / 2]
        course = chamber.outline.course
        obstacles: list[tuple[Iterable[Point], float, float]] = [
            (chamber.taken, 1.04, 2),
            (chamber.grand, GRAND, 2),
            (_brinks(chamber.outline), 0.5, 0.6),
            ([square for square in self.box.squares() if square not in floor], 1.12, 1),
            (sorted(floor - whole), 1.12, 0.3),
            (near, 0.6, 2),
            (chamber.columns, 0.4, 2),
            (course.squares if course else (), 0.84, 0.2),
        ]
        for points, side, weight in obstacles:
            self.space.take((Rect.about(point, side, side) for point in points), weight)

    def place(self, forms: Iterable[RoomLabel], near: Point) -> Point:
        """Place the first form that can stand clear and close by, or else the least bad."""
        (x0, y0), (across, down) = self.box.middle, self.box.size
        tried: list[tuple[float, Point, RoomLabel]] = []
        for label in forms:
            xs, ys = (
                _stops(near[0], x0, across - label.wide),
                _stops(near[1], y0, down - label.high),
            )
            spots = sorted(product(xs, ys), key=partial(dist, near))
            covered, spot = self.space.clearest(spots, label.wide, label.high)
            covered += max(0, label.wide + 2 * WALL - across)
            strays = max(0, dist(near, spot) - _CLOSE_BY)
            tried.append((10 * covered + strays + 0.2 * len(tried), spot, label))
            # Each later form starts at a greater cost.
            if min(tried)[0] <= 0.2 * len(tried):
                break
        _, spot, label = min(tried)
        box = Rect.about(spot, label.wide + 2 * _GAP, label.high)
        self.space.take([box], 10 if self.placed else 1000)
        self.placed.append((label, spot))
        return spot


def _stops(near: float, middle: float, slack: float) -> list[float]:
    """Quarter squares from `near`, as far either way as the walls allow. South and east first."""
    reach = max(0, slack / 2 - WALL)
    low, high = middle - reach, middle + reach
    quarters = range(floor(4 * (high - near)), floor(4 * (low - near)), -1)
    return [high, *(near + quarter / 4 for quarter in quarters), low]
