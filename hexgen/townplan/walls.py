"""What encloses a settlement: walls with their towers and gates, a palisade or a thorn fence."""

from itertools import pairwise
from typing import NamedTuple

import numpy as np
import shapely

from hexgen.chance.stream import Stream
from hexgen.townplan import shapes as s
from hexgen.townplan.measures import enclosure_of
from hexgen.townplan.network import Network
from hexgen.townplan.shapes import Array, Shape
from hexgen.townplan.water import Waters
from hexgen.world.town_plan import EdgeKind, Edging, Fitting
from hexgen.world.town_site import TownSite

_BAY = 46  # the most wall between two towers
_KINDS: dict[str, tuple[EdgeKind, float]] = {
    "palisade": ("palisade", 1.5),
    "thorn-fence": ("thorns", 3.6),
}


class Defences(NamedTuple):
    """`ground` is what they stand on, and `circuit` all that they enclose."""

    edgings: list[Edging]
    fittings: list[Fitting]
    ground: Shape
    circuit: Shape


def dig_moat(site: TownSite, network: Network, waters: Waters, stream: Stream) -> Shape:
    """Only a walled place on low, well-watered ground has one."""
    fed = waters.river is not None or site.ground == "marsh"
    low = site.plan != "hill" and site.climate != "arid" and len(site.heights) < 3
    if not (enclosure_of(site) == "wall" and site.large and fed and low and stream.chance(0.6)):
        return s.NOTHING
    whole = s.polygon(network.ring).buffer(0)
    ditch = s.grown(whole, 15).difference(s.grown(whole, 7.5)).difference(waters.area)
    return s.grown(shapely.union_all([a for a in s.areas(ditch) if _abuts(a, network.limit)]), 0.3)


def _abuts(ditch: Shape, limit: Shape) -> bool:
    return bool(ditch.distance(limit) < 8)


def build_defences(site: TownSite, network: Network, waters: Waters, paved: Shape) -> Defences:
    kind = enclosure_of(site)
    if kind == "unwalled":
        return Defences([], [], s.NOTHING, s.NOTHING)
    drawn, width = _KINDS.get(kind, ("wall", 3.2 if site.large else 2.2))
    parts = (0.62, 1, 1.2) if kind == "ring-walls" else (1,)
    rings = [s.polygon(network.ring * part).buffer(0) for part in parts]
    lands = [s.nearest_area(ring.difference(waters.area)) for ring in rings]
    runs = [
        run
        for ring, land in zip(rings, lands, strict=True)
        for run in s.strands(s.line(s.rims(ring)[0]).intersection(s.grown(land, 0.1)), 12)
    ]
    if kind == "broken-wall":
        runs = [s.paced(run, 27)[:3] for run in sorted(runs, key=len)[-1:]]
    streets = s.grown(paved, 1.2)
    lines = shapely.multilinestrings([s.line(run) for run in runs])
    lengths = s.strands(lines.difference(streets), 3)
    fittings = []
    if drawn != "thorns":
        for gap in s.strands(lines.intersection(streets), 4):
            if (span := abs(gap[-1] - gap[0])) < 17:
                at, way = s.place((gap[0] + gap[-1]) / 2), s.degrees(gap[-1] - gap[0])
                fittings.append(Fitting("gate", at, way, round(float(span), 1)))
    if drawn == "wall":
        fittings += _turrets(lengths, paved, width * 2.7)
    edgings = [Edging(drawn, s.places(length), width) for length in lengths]
    feet = [s.grown(s.dot(complex(*f.at)), f.size / 2 + 0.5) for f in fittings]
    ground = shapely.union_all([s.grown(lines, width / 2 + 1), *feet])
    return Defences(edgings, fittings, ground, s.NOTHING if kind == "broken-wall" else lands[-1])


def _turrets(lengths: list[Array], paved: Shape, size: float) -> list[Fitting]:
    """At each end, then at each corner, and then along any long stretch."""
    ends = [
        (length[at] + way * size * 0.3, way)
        for length in lengths
        for at, way in ((0, s.unit(length[1] - length[0])), (-1, s.unit(length[-2] - length[-1])))
    ]
    between = [
        (point, end - start)
        for length in lengths
        for start, end in pairwise(length)
        for point in np.linspace(start, end, int(abs(end - start) / _BAY) + 2)[1:]
        if paved.distance(s.dot(point)) > size / 2 - 2
    ]
    kept: list[tuple[complex, complex]] = []
    for number, (point, way) in enumerate(ends + between):
        room = size if number < len(ends) else size * 2.4
        if all(abs(point - other) > room for other, _ in kept):
            kept.append((point, way))
    return [Fitting("turret", s.place(at), s.degrees(way), round(size, 1)) for at, way in kept]
