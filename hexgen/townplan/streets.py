"""The four street plans. Each gives the outline of the settlement, its square and its streets."""

from cmath import phase, rect
from collections.abc import Callable
from math import pi, tau
from typing import NamedTuple

import numpy as np
import shapely

from hexgen.chance.stream import Stream
from hexgen.townplan import shapes as s
from hexgen.townplan.measures import Measures
from hexgen.townplan.shapes import Array, Shape
from hexgen.world.town import StreetPlan
from hexgen.world.town_plan import StreetKind
from hexgen.world.town_site import TownSite


class Thoroughfare(NamedTuple):
    kind: StreetKind
    points: Array
    width: float
    side: int | None = None


class Skeleton(NamedTuple):
    """`spokes` run from the square to beyond the `ring`, and a road may go on from any of them.
    The first is the chief street. `others` are cut off at the ring."""

    ring: Array
    square: Shape
    spokes: list[Array]
    others: list[Thoroughfare]


class Brief(NamedTuple):
    """`exits` are the angles at which ways must leave, and `facing` that of any water."""

    site: TownSite
    size: Measures
    exits: list[float]
    facing: float | None
    stream: Stream


def _market(brief: Brief) -> Skeleton:
    site, size, exits, _, stream = brief
    angles = _filled(exits, {"city": 1.15, "town": 1.5}.get(site.size, 2.5), stream)
    starts = [rect(size.square * s.spread(stream, 0.95, 1.3), a) for a in angles]
    spokes = [
        _spoke(start, angle, size.radius, s.spread(stream, -0.2, 0.2))
        for start, angle in zip(starts, angles, strict=True)
    ]
    heart = s.blob(stream, 0, size.square * 0.62, 0.1, 7)
    square = shapely.multipoints(s.xy([*starts, *heart])).convex_hull
    ring = s.blob(stream, 0, size.radius, 0.2, 8 + int(size.radius / 36))
    return Skeleton(ring, s.grown(square, size.street / 2), spokes, [])


def _street(brief: Brief) -> Skeleton:
    site, size, exits, facing, stream = brief
    way = rect(1, exits[0] if facing is None else facing + pi / 2)
    long, broad, bend = size.radius * 1.32, size.radius * 0.74, s.spread(stream, -0.14, 0.14)

    def placed(points: Array) -> Array:
        along = points.real / long
        found: Array = (points + 1j * long * (bend * along**2 + 0.05 * np.sin(along * 3.5))) * way
        return found

    round_ = s.blob(stream, 0, 1, 0.07, 10 + int(size.radius / 24))
    ring = placed(round_.real * long + 1j * round_.imag * broad)
    steps = np.linspace(0, 1, 24) + 0j
    spokes = [placed(steps * reach * 1.3) for reach in (long, -long)]
    for hand in (1j, -1j):
        start, angle = s.spread(stream, -0.1, 0.1) * long, phase(hand * way)
        if site.large or any(abs(s.swing(angle, out)) < pi / 4 for out in exits):
            spokes.append(placed(start + steps * hand * broad * 1.4))
    for out in exits if site.large else ():
        if all(abs(s.swing(phase(spoke[-1]), out)) > 0.5 for spoke in spokes):
            start = placed(np.array([(rect(long * 0.3, out) / way).real + 0j]))[0]
            spokes.append(
                s.paced(np.array([start, rect(long * 0.8, out), rect(long * 1.4, out)]), 9)
            )
    along = np.linspace(-1, 1, 17)
    swell = np.cos(along * pi / 2) ** 1.2 * size.square * 0.56 + size.street * 0.4
    along = along * size.square * 2.1
    square = s.polygon(placed(np.concatenate([along + 1j * swell, (along - 1j * swell)[::-1]])))
    backs = {"hamlet": (), "village": (stream.pick((1j, -1j)),)}.get(site.size, (1j, -1j))
    arc = np.array([-0.74, -0.72 + 0.5j, -0.3 + 0.58j, 0.3 + 0.58j, 0.72 + 0.5j, 0.74])
    lanes = [placed(s.smooth(arc.real * long + hand * arc.imag * broad)) for hand in backs]
    return Skeleton(ring, square, spokes, [Thoroughfare("lane", p, size.lane) for p in lanes])


def _grid(brief: Brief) -> Skeleton:
    site, size, exits, facing, stream = brief
    way = rect(1, (exits[0] if facing is None else facing) + s.spread(stream, -0.2, 0.2)) * 1j
    long, broad = size.radius * s.spread(stream, 0.98, 1.08), size.radius * 0.84
    cuts = [s.spread(stream, 0.08, 0.3) * size.radius for _ in range(4)]
    corners = [
        complex(east * (long - a), south * (broad - b))
        for (east, south), cut in zip(((1, 1), (-1, 1), (-1, -1), (1, -1)), cuts, strict=True)
        for a, b in ((0, cut), (cut, 0))[:: east * south]
    ]
    spokes = [np.linspace(0, end * 1.3, 20) * way for end in (-1j * broad, 1j * broad, long, -long)]
    x, y = size.square * 1.0, size.square * 0.8
    lines = []
    for axis, first, reach, pitch in ((1, x, long, 58), (1j, y, broad, 45)):
        count = max(2, round((reach - first) / pitch))
        for hand in (1, -1):
            for n in range(not site.large, count):
                at = first + (reach - first) * (n + bool(n) * s.spread(stream, -0.1, 0.1)) / count
                ends = np.array([-2j, 2j]) * size.radius + hand * at
                if n or hand == 1:
                    lines.append(s.paced(ends * axis * way, 12))
    square = s.grown(
        s.polygon(np.array([x + y * 1j, -x + y * 1j, -x - y * 1j, x - y * 1j]) * way), 2
    )
    bent = [s.warped(line, stream.branch("sag"), 3.4, 260) for line in (*spokes, *lines)]
    others = [Thoroughfare("lane", points, size.lane) for points in bent[len(spokes) :]]
    return Skeleton(np.array(corners) * way, square, bent[: len(spokes)], others)


def _hill(brief: Brief) -> Skeleton:
    site, size, exits, facing, stream = brief
    ring = s.blob(stream, 0, size.radius * 0.98, 0.15, 12 + int(size.radius / 30))
    twist = stream.pick((-1, 1)) * s.spread(stream, 0.7, 1)
    spokes = []
    for angle in _filled(exits, 2.3 if site.large else 3.3, stream):
        reach = np.linspace(0.05, 1.35, 30)
        straight = facing is not None and abs(s.swing(angle, facing)) < 0.1
        turn = twist * np.clip((0.6 if straight else 1) - reach, 0, 1) ** 1.4
        spokes.append(reach * size.radius * np.exp(1j * (angle + turn)))
    rounds = {"hamlet": (), "village": (0.66,), "town": (0.5, 0.8), "city": (0.38, 0.6, 0.82)}
    others = []
    for part in rounds[site.size]:
        corners = ring * part
        start = (corners[0] + corners[-1]) / 2
        circuit = s.smooth([start, *corners, start], 2)
        others.append(Thoroughfare("street", circuit, (size.street + size.lane) / 2))
    square = s.polygon(s.blob(stream, 0, size.square * 0.85, 0.2, 8))
    return Skeleton(ring, square, spokes, others)


def _filled(angles: list[float], widest: float, stream: Stream) -> list[float]:
    """With others put into any gap that is wider."""
    ordered, more = sorted(angle % tau for angle in angles), []
    for start, end in zip(ordered, [*ordered[1:], ordered[0] + tau], strict=True):
        count = int((end - start) / widest)
        shares = [(n + 1 + s.spread(stream, -0.12, 0.12)) / (count + 1) for n in range(count)]
        more += [start + (end - start) * share for share in shares]
    return [*angles, *more]


def _spoke(start: complex, angle: float, radius: float, bend: float) -> Array:
    bends = ((0.55, bend), (0.85, -bend * 0.2), (1.05, 0), (1.4, 0))
    return s.smooth([start, *(rect(radius * part, angle + off) for part, off in bends)])


SKELETONS: dict[StreetPlan, Callable[[Brief], Skeleton]] = {
    "market": _market,
    "street": _street,
    "grid": _grid,
    "hill": _hill,
}
