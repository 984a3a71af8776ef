"""Setting words in a gentle bow along a line, such as a river or a street."""

from itertools import accumulate
from math import fsum

from hexgen.draw.kit.geometry import Rect, between, heading, moved
from hexgen.draw.kit.lettering import MapLabel, TextRun, Typeface
from hexgen.draw.sheet import Point


def _offsets(reach: list[Point]) -> list[float]:
    """How far each point lies to the right of the straight line from the first to the last."""
    east, south = heading(reach[0], reach[-1])
    return [(y - reach[0][1]) * east - (x - reach[0][0]) * south for x, y in reach]


def awkwardness(reach: list[Point]) -> float:
    """How ill a stretch of line suits words: it is best straight and level."""
    offsets = _offsets(reach)
    return max(offsets) - min(offsets) + 0.2 * abs(heading(reach[0], reach[-1])[1])


def bowed(words: str, kind: Typeface, reach: list[Point], gap: float, scale: int) -> MapLabel:
    """Reading from the west, `gap` below the line, or above it if that is negative."""
    advances = kind.advances(words, scale)
    reach = reach if reach[0][0] <= reach[-1][0] else reach[::-1]
    way, offsets, length = heading(reach[0], reach[-1]), _offsets(reach), fsum(advances)
    right = (-way[1], way[0])
    bow = max(-0.1 * length, min(0.1 * length, offsets[len(offsets) // 2]))
    proud = [o - bow * (1 - (2 * n / (len(reach) - 1) - 1) ** 2) for n, o in enumerate(offsets)]
    centre = moved(
        between(reach[0], reach[-1]), right, gap + (max(proud) if gap > 0 else min(proud))
    )

    def at(along: float) -> Point:
        return moved(moved(centre, way, along), right, bow * (1 - (2 * along / length) ** 2))

    middles = [
        end - step / 2 - length / 2
        for end, step in zip(accumulate(advances), advances, strict=True)
    ]
    runs = [
        TextRun(letter, at(along), heading(at(along - 0.01), at(along + 0.01)))
        for letter, along in zip(words, middles, strict=True)
    ]
    boxes = [Rect.about(run.at, kind.size * 0.9, kind.size * 1.05) for run in runs]
    return MapLabel(words, kind, runs, boxes)
