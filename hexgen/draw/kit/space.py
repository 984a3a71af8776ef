"""Keeping track of what is already on a map, so that a label can find room."""

from collections.abc import Iterable
from math import floor, inf

from hexgen.draw.kit.geometry import Rect
from hexgen.draw.sheet import Point

_MARGIN = 0.04  # within the frame


class LabelSpace:
    """What is taken has a weight, which says how much it matters if a label covers it.

    It is indexed by whole units, so choose a unit of about a label's length.
    """

    def __init__(self, frame: Rect) -> None:
        self.frame = frame
        self._taken: dict[tuple[int, int], list[tuple[float, ...]]] = {}

    def copy(self) -> "LabelSpace":
        other = LabelSpace(self.frame)
        other._taken = {square: list(boxes) for square, boxes in self._taken.items()}
        return other

    def take(self, boxes: Iterable[Rect], weight: float = 1) -> None:
        for box in boxes:
            for x in range(floor(box.left), floor(box.right) + 1):
                for y in range(floor(box.top), floor(box.bottom) + 1):
                    self._taken.setdefault((x, y), []).append((*box, weight))

    def fits(self, boxes: Iterable[Rect]) -> bool:
        """Whether they are inside the frame, and cover nothing."""
        left, top, right, bottom = self.frame
        return all(
            min(box.left - left, box.top - top, right - box.right, bottom - box.bottom) >= _MARGIN
            and not self.covered(box, enough=0)
            for box in boxes
        )

    def slid_inside(self, at: Point, width: float) -> Point:
        """The nearest point east or west on which words so wide are inside the frame."""
        half = width / 2 + 2 * _MARGIN
        return max(self.frame.left + half, min(self.frame.right - half, at[0])), at[1]

    def clearest(self, spots: Iterable[Point], wide: float, high: float) -> tuple[float, Point]:
        """The least that a label of this size must cover, and the first spot where it does."""
        least, best = inf, (0.0, 0.0)
        for x, y in spots:
            box = x - wide / 2, y - high / 2, x + wide / 2, y + high / 2
            if (covered := self.covered(box, least)) < least:
                least, best = covered, (x, y)
            if not covered:
                break
        return least, best

    def covered(self, box: tuple[float, float, float, float], enough: float = inf) -> float:
        """The area that a box covers, by weight. Counting stops when it is more than enough."""
        (x0, y0, x1, y1), total = box, 0.0
        for x in range(floor(x0), floor(x1) + 1):
            for y in range(floor(y0), floor(y1) + 1):
                for left, top, right, bottom, weight in self._taken.get((x, y), ()):
                    if left < x1 and x0 < right and top < y1 and y0 < bottom:
                        west, north = max(left, x0), max(top, y0)
                        # An overlap counts in the one square of the index that holds its corner.
                        if west >= x and north >= y:
                            total += (min(right, x1) - west) * (min(bottom, y1) - north) * weight
                            if total > enough:
                                return total
        return total
