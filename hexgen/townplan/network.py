"""Fitting a street plan to its site: the limits, the roads that leave it, and the waterfront."""

from cmath import phase, rect
from typing import NamedTuple, TypeAlias

import numpy as np
import shapely

from hexgen.chance.stream import Stream
from hexgen.townplan import shapes as s
from hexgen.townplan.measures import Measures, enclosure_of
from hexgen.townplan.shapes import Array, Shape
from hexgen.townplan.streets import SKELETONS, Brief, Skeleton, Thoroughfare
from hexgen.townplan.water import FAR, Waters
from hexgen.world.town_site import TownSite

STRAND = 9.5  # between the water and the waterfront
_CLEAR = 12  # between a road and the sea
_BANK = 0.42  # a road keeps this angle from a river that leaves by its side


class Network(NamedTuple):
    """`limit` is the dry ground within the `ring`. A gate is where a road leaves it, and the way
    that it is heading. `frame` is the edge of the map."""

    ring: Array
    limit: Shape
    frame: Shape
    square: Shape
    ways: list[Thoroughfare]
    gates: list[tuple[complex, complex]]


def lay_network(site: TownSite, size: Measures, waters: Waters, stream: Stream) -> Network:
    near, far = _bearings(site, waters, stream)
    crosses = waters.river is not None and bool(
        far or site.crossing or site.large or "bridge-houses" in site.features
    )
    exits = [angle for angle, _ in near]
    if waters.facing is not None and all(abs(s.swing(a, waters.facing)) > 0.5 for a in exits):
        exits.append(waters.facing)
    plan = SKELETONS[site.plan](Brief(site, size, exits, waters.facing, stream.branch("plan")))
    whole = s.polygon(plan.ring).buffer(0)
    limit = s.nearest_area(whole.difference(waters.area))
    shore = s.grown(waters.area, STRAND + size.street / 2)
    inland = s.nearest_area(whole.difference(shore))
    frame = _frame(plan.ring, size)
    ways, ends = _streets(plan, inland, size)
    gates = [(end[-1], s.unit(end[-1] - end[-2])) for end in ends]
    dry = [gate for gate in gates if shore.is_empty or shore.distance(s.dot(gate[0])) > 1]
    used, avoided = [], s.grown(waters.sea, _CLEAR) | s.grown(whole, _CLEAR + 7)
    for angle, side in near:
        gate = min(dry or gates, key=lambda gate: abs(s.swing(phase(gate[0]), angle)))
        ways.append(_road(gate, angle, side, size, avoided, stream))
        used.append(gate)
    if crosses and waters.facing is not None:
        ways += _far_roads(gates, far or [(waters.facing, None)], size, waters, stream)
    for gate in dry[:2] if site.plan == "street" or not site.large else ():
        if gate not in used:
            ways.append(_road(gate, phase(gate[0]), None, size, avoided, stream))
            used.append(gate)
    within = s.grown(whole, -size.street / 2 - 3.2)
    if enclosure_of(site) != "unwalled":  # a street with no gate stops short of the wall
        gated = [way.points[0] for way in ways if way.kind == "road"]
        ways = [
            way if way.kind == "road" or way.points[-1] in gated else _within(way, within)
            for way in ways
        ]
    front = shore.boundary.intersection(s.grown(inland, 0.5) & within) if shore else shore
    ways += [Thoroughfare("waterfront", points, size.street) for points in s.strands(front, 8)]
    ways = [_along_shore(way, waters.sea) for way in ways]
    ways = [cut for way in ways for cut in _on_map(way, frame, waters.sea)]
    square = s.nearest_area(plan.square.difference(s.grown(waters.area, 3)))
    return Network(plan.ring, limit, frame, square, ways, list(dict.fromkeys(used)))


Bearings: TypeAlias = list[tuple[float, int | None]]


def _bearings(site: TownSite, waters: Waters, stream: Stream) -> tuple[Bearings, Bearings]:
    """The angle and side of each road on this bank, and of each on the other.

    There is always a way out on this bank, if only a track to the fields.
    """
    near: Bearings = []
    far: Bearings = []
    facing, reach = waters.facing or 0, waters.reach
    for side in site.roads:
        angle = s.side_angle(side)
        off = s.swing(facing, angle)
        if reach and abs(off) < reach - 0.1:
            far.append((angle, side))
        elif reach and abs(off) < reach + 0.1:
            near.append((angle + np.sign(off) * _BANK, side))
        else:
            near.append((angle + s.spread(stream, -0.13, 0.13), side))
    if not near:
        wet = {*site.shores, *site.inflows, site.outflow}
        sides = stream.shuffled(range(6))
        best = max(
            sides,
            key=lambda n: (n not in wet) + (abs(s.swing(facing, s.side_angle(n))) > reach) * 2,
        )
        near.append((s.side_angle(best), None))
    return near, far


def _frame(ring: Array, size: Measures) -> Shape:
    margin = 26 + size.radius * 0.27
    left, right, top, bottom = ring.real.min(), ring.real.max(), ring.imag.min(), ring.imag.max()
    high = max(bottom - top + 2 * margin, (right - left + 2 * margin) / 1.45)
    wide = max(right - left + 2 * margin, high * 1.16)
    x, y = (left + right) / 2, (top + bottom) / 2
    return shapely.box(*np.round([x - wide / 2, y - high / 2, x + wide / 2, y + high / 2]))


def _streets(
    plan: Skeleton, inland: Shape, size: Measures
) -> tuple[list[Thoroughfare], list[Array]]:
    """Those within the limits, and the spokes among them."""
    spokes = [s.strands(s.line(spoke).intersection(inland), 2) for spoke in plan.spokes]
    kept = [min(parts, key=lambda part: abs(part[0])) for parts in spokes if parts]
    ways = [
        Thoroughfare("street" if number else "chief", points, size.street)
        for number, points in enumerate(kept)
    ]
    within = inland.intersection(s.grown(s.polygon(plan.ring).buffer(0), -7))
    for way in plan.others:
        parts = s.strands(s.line(way.points).intersection(within), 20)
        ways += [way._replace(points=points) for points in parts]
    return ways, kept


def _within(way: Thoroughfare, limit: Shape) -> Thoroughfare:
    parts = s.strands(s.line(way.points).intersection(limit))
    return way._replace(points=parts[0]) if len(parts) == 1 else way


def _road(
    gate: tuple[complex, complex],
    angle: float,
    side: int | None,
    size: Measures,
    avoided: Shape,
    stream: Stream,
    straight: float = 20,
) -> Thoroughfare:
    """It runs `straight` on from a gate, and then comes round to its angle."""
    at, way = gate
    out, radius = at + way * straight, size.radius
    start, turn = phase(out), s.swing(phase(out), angle)
    bends = [
        rect(abs(out) + radius * more, start + turn * part + s.spread(stream, -0.07, 0.07))
        for more, part in ((0.14, 0.5), (0.36, 1), (0.9, 1), (1.4, 1))
    ]
    points = s.paced(s.smooth([at, out, *bends, rect(FAR * radius * 1.2, angle)]), 9)
    _keep_out(points, avoided, abs(points - at) > straight)
    width = size.street * 0.9 if side is not None else size.lane * 0.85
    return Thoroughfare("road", s.smooth(points, 1), width, side)


def _keep_out(points: Array, area: Shape, movable: Array) -> None:
    strayed = s.inside(area, points) & movable
    points[strayed] = s.points_of(
        shapely.shortest_line(shapely.boundary(area), s.dot(points[strayed]))
    )[::2]


def _along_shore(way: Thoroughfare, sea: Shape) -> Thoroughfare:
    """A road to another hex turns aside where it would run into the sea."""
    if way.side is None or not s.inside(s.grown(sea, way.width), way.points).any():
        return way
    points = way.points.copy()
    _keep_out(points, s.grown(sea, way.width + 3), points != points[0])
    return way._replace(points=s.smooth(points, 1))


def _far_roads(
    gates: list[tuple[complex, complex]],
    far: Bearings,
    size: Measures,
    waters: Waters,
    stream: Stream,
) -> list[Thoroughfare]:
    """They share one crossing, square to the river."""
    assert waters.river is not None and waters.facing is not None
    facing = waters.facing
    at, _ = min(gates, key=lambda gate: abs(s.swing(phase(gate[0]), facing)))
    middle = waters.river[abs(waters.river - at).argmin()]
    if waters.sea.intersects(s.line([at, middle + s.unit(middle - at) * size.river])):
        return []
    gate, straight = (at, s.unit(middle - at)), abs(middle - at) + size.river + 22
    roads = [
        _road(gate, angle, side, size, s.grown(waters.sea, _CLEAR), stream, straight)
        for angle, side in far
    ]
    ashore = [r for r in roads if r.side is not None or not waters.sea.intersects(s.line(r.points))]
    return [road._replace(width=max(road.width, size.street * 0.8)) for road in ashore]


def _on_map(way: Thoroughfare, frame: Shape, sea: Shape) -> list[Thoroughfare]:
    """A road stops just off the map, or where it meets the sea."""
    if way.kind != "road":
        return [way]
    wet = s.inside(s.grown(sea, way.width), way.points)
    beyond = ~s.inside(s.grown(frame, 8), way.points)
    end = min(np.argmax(np.append(wet, True)), np.argmax(np.append(beyond, True)) + 1)
    return [way._replace(points=way.points[:end])] if end > 1 else []


def paving(square: Shape, ways: list[Thoroughfare]) -> Shape:
    """All the ground that can be walked to from the square."""
    lines = [s.line(way.points) for way in ways]
    strips = s.grown(shapely.simplify(lines, 0.08), [way.width / 2 for way in ways])
    return s.nearest_area(shapely.union_all([square, *strips]), s.points_of(square.centroid)[0])
