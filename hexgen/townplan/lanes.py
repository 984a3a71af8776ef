"""Cutting large blocks in two with lanes, until none is left."""

import numpy as np
import shapely

from hexgen.chance.stream import Stream
from hexgen.townplan import shapes as s
from hexgen.townplan.measures import Measures
from hexgen.townplan.shapes import Array, Shape
from hexgen.townplan.streets import Thoroughfare

_ENDS = 44  # places round a block where a lane might start
_TRIES = 24


def cut_lanes(
    land: Shape, paved: Shape, kept: Shape, size: Measures, stream: Stream
) -> list[Thoroughfare]:
    """Lanes across the `land` that is not yet `paved`. None crosses what is `kept`."""
    blocks, lanes = s.areas(land.difference(paved), size.block), []
    reached = [paved]
    while blocks:
        block = blocks.pop()
        points = _best_cut(block, reached, kept, size, stream)
        if points is None:
            continue
        lanes.append(Thoroughfare("lane", points, size.lane))
        reached.append(s.grown(s.line(points), size.lane / 2))
        blocks += s.areas(block.difference(reached[-1]), size.block)
    return lanes


def _best_cut(
    block: Shape, reached: list[Shape], kept: Shape, size: Measures, stream: Stream
) -> Array | None:
    """A short one, square to both edges, that leaves fat halves and starts from a street."""
    rim = s.rims(block)[0]
    ends = s.paced(rim, abs(np.diff(rim)).sum() / _ENDS)[:-1]
    inward = s.unit(np.roll(ends, -1) - np.roll(ends, 1)) * 1j
    chords = ends - ends[:, None]
    ways = s.unit(chords)
    square = np.minimum((ways / inward[:, None]).real, (-ways / inward).real)
    swept = np.concatenate([[0], np.cumsum((ends[:-1].conj() * ends[1:]).imag)])
    share = abs(swept - swept[:, None] + (ends.conj() * ends[:, None]).imag) / 2 / block.area
    smaller = np.minimum(share, 1 - share)
    depth = smaller * block.area / np.maximum(abs(chords), 1)
    merit = np.triu(np.minimum(depth, 45) * np.sqrt(np.clip(smaller, 0, 1)) * square.clip(0) ** 2)
    merit *= (depth > 17) * (0.8 + 0.4 * s.randoms(stream, len(ends)))
    order = np.argsort(-merit, axis=None, kind="stable")[:_TRIES]
    for one, other in zip(*np.unravel_index(order, merit.shape), strict=True):
        if merit[one, other] < 2:
            break
        a, b, pull = ends[one], ends[other], abs(chords[one, other]) * 0.3
        wander = s.spread(stream, -0.2, 0.2) * pull * 1j * ways[one, other]
        bends = [a + inward[one] * pull + wander, b + inward[other] * pull + wander]
        points = s.smooth([a - inward[one] * 0.5, *bends, b - inward[other] * 0.5])
        middle = s.line(s.paced(points, 3)[1:-1])
        lane = s.line(points)
        if (
            block.contains(middle)
            and not shapely.dwithin(kept, lane, size.lane / 2 + 0.3)
            and shapely.intersects(reached, lane).any()
        ):
            return points
    return None
