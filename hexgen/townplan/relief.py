"""Hills, as outlines one above another: the settlement's own, and those that stand round it."""

from cmath import rect
from typing import NamedTuple

import numpy as np
import shapely

from hexgen.chance.stream import Stream
from hexgen.townplan import shapes as s
from hexgen.townplan.measures import Measures
from hexgen.townplan.network import Network
from hexgen.townplan.shapes import Shape
from hexgen.world.town_plan import Edging, Hillside, Tract
from hexgen.world.town_site import TownSite


class Hills(NamedTuple):
    """`steep` ground is not ploughed."""

    hills: list[Hillside]
    edgings: list[Edging]
    terraces: list[Tract]
    steep: Shape


def raise_hills(
    site: TownSite, size: Measures, network: Network, water: Shape, stream: Stream
) -> Hills:
    radius, hollow, terraced = size.radius, "bowl" in site.features, "terraces" in site.features
    step = 6 + radius * 0.035
    levels: list[tuple[Shape, bool]] = []
    own = s.NOTHING
    if site.plan == "hill" or terraced:
        top = s.grown(s.grown(s.polygon(network.ring).buffer(0), -radius * 0.4), radius * 0.4)
        outward = range(4 if terraced else 3, 0, -1)
        levels += [(_rough(s.grown(top, n * step - 2), stream), hollow) for n in outward]
        inward = np.arange(1, 0.6 * radius / step, 1.3 if terraced else 2.4)
        levels += [(s.grown(top, -n * step), hollow) for n in inward]
        levels = [
            (level - s.grown(water, 3 + n * 4), hollow) for n, (level, _) in enumerate(levels)
        ]
        levels = [(s.nearest_area(level), hollow) for level, _ in levels if level.area > 1]
        own = levels[0][0]
    clear = s.grown(own.union(s.polygon(network.ring).buffer(0)), 20)
    firm = [side for side in range(6) if site.around[side] not in ("marsh", "sea", "lake")]
    sides = site.heights or stream.shuffled(firm)[: site.ground != "marsh"]
    knolls = [_knoll(side, network.frame, radius, bool(site.heights), stream) for side in sides]
    foot = shapely.union_all(knolls).difference(clear).difference(s.grown(water, 14))
    foot = s.grown(s.grown(foot, -16), 16)
    for n in range(5 if site.heights else 2):
        levels.append((_rough(s.grown(foot, -n * step * 1.25), stream), False))
    hills, edgings, view = [], [], s.grown(network.frame, 30)
    for level, sunk in levels:
        cut = level.intersection(view).simplify(0.2)
        hills += [Hillside(s.places(s.rims(part)[0]), sunk) for part in s.solid(cut)]
        for rim in s.rims(level):
            lines = s.line(rim[::-1] if sunk else rim).intersection(network.frame)
            edgings += [
                Edging("terrace" if terraced else "slope", s.places(run), round(step * 0.62, 1))
                for run in s.strands(lines.simplify(0.2), 14)
            ]
    terraces = [Tract("terrace", hill.outline) for hill in hills if terraced]
    return Hills(hills, edgings, terraces, own.union(foot))


def _knoll(side: int, frame: Shape, radius: float, high: bool, stream: Stream) -> Shape:
    way = rect(1, s.side_angle(side) + s.spread(stream, -0.3, 0.3))
    size = (30 + radius * 0.5) * (1 if high else 0.6)
    return s.polygon(s.blob(stream, edge_of(frame, way), size, 0.3)).buffer(0)


def edge_of(frame: Shape, way: complex) -> complex:
    """Where the edge of the map is, that way from the middle."""
    return complex(s.points_of(s.line([0, way * 9e3]).intersection(frame.boundary))[0])


def _rough(shape: Shape, stream: Stream) -> Shape:
    def moved(corners: s.Array) -> s.Array:
        return s.xy(s.warped(corners @ np.array([1, 1j]), stream, 2, 75))

    return shapely.transform(shape.segmentize(6), moved).buffer(0)
