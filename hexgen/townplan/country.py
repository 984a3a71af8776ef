"""What lies round the settlement: fields, hedges and orchards, and the wild beyond them."""

from cmath import phase, rect
from typing import NamedTuple

import numpy as np
import shapely

from hexgen.chance.stream import Stream
from hexgen.townplan import shapes as s
from hexgen.townplan.measures import Measures
from hexgen.townplan.relief import edge_of
from hexgen.townplan.shapes import Shape
from hexgen.world.town_plan import Edging, Growth, Scatter, Surface, Tract
from hexgen.world.town_site import TownSite

# What grows on each: its kind, its size, and the gap between one and the next.
_GROWTHS: dict[Surface, tuple[tuple[Growth, float, float], ...]] = {
    "wood": (("forest", 10.5, 7),),
    "marsh": (("reeds", 4.4, 7), ("willow", 7, 36)),
    "rock": (("rock", 8, 19), ("rock", 3.4, 12), ("tuft", 2.6, 16)),
    "sand": (("dune", 20, 20), ("rock", 3.4, 44)),
    "heath": (("bush", 3, 12), ("tuft", 2.6, 9), ("rock", 3.4, 32)),
    "meadow": (("willow", 7, 21), ("tuft", 2.6, 11)),
    "pasture": (("tuft", 2.6, 12), ("tree", 8, 46)),
}
# The odds of crops, pasture and orchard, and of a field being left as it was.
_USES = {
    "temperate": (62, 26, 12, 0),
    "cold": (40, 40, 0, 20),
    "arid": (46, 2, 30, 22),
    "tropical": (62, 8, 24, 6),
}
_FARMED: tuple[Surface | None, ...] = ("crops", "pasture", "orchard", None)
_WILDS: tuple[Surface, ...] = ("wood", "marsh", "rock", "sand", "heath")


class Countryside(NamedTuple):
    tracts: list[Tract]
    edgings: list[Edging]
    scatters: list[Scatter]


def lay_country(
    site: TownSite,
    size: Measures,
    frame: Shape,
    free: Shape,
    banks: Shape,
    steep: Shape,
    stream: Stream,
) -> Countryside:
    """`free` is the ground that nothing stands on, and `banks` is what lies along the water."""
    country = Countryside([], [], [])
    for surface, wild in _wilds(site, size, frame, stream):
        ground = wild - steep if surface == "marsh" else wild
        _cover(country, surface, ground & free, stream)
        free = free.difference(s.grown(ground, 3))
    _cover(country, "meadow", free.intersection(banks), stream)
    free = free.difference(banks)
    rough, hedged = [free.intersection(steep)], []
    fields = s.areas(s.grown(free.difference(steep), -0.8).simplify(0.3), 60)
    odds = list(_USES[site.climate])
    odds[2] += 50 * ("orchards" in site.features)
    for field, turn in _divided(fields, 1100 + size.radius * 26, stream):
        use = stream.weighted(_FARMED, odds)
        if not use or field.area < 260 or field.area < field.length * 3.6:
            rough.append(field)
            continue
        outline = s.places(s.points_of(field.exterior)[:-1])
        country.tracts.append(Tract(use, outline, s.degrees(rect(1, turn))))
        if use != "crops" or stream.chance(0.22):
            hedged.append(field)
        if use == "orchard":
            rows = s.sown(stream, s.grown(field, -3.5), 7.5, 0.12, turn)
            country.scatters.append(Scatter("fruit", 5.2, s.places(rows)))
        elif use == "pasture":
            rough.append(field)
            flock = s.sown(stream, s.grown(field, -5), 7, 1.2)
            flock = flock[np.argsort(abs(flock - flock[:1].sum()))[: stream.between(0, 9)]]
            country.scatters.append(Scatter("beast", 2.4, s.places(flock)))
    grazing = s.grown(shapely.union_all(rough), -2)
    _plant(country, "pasture", grazing, stream)
    country.tracts.extend(_patches("drift", grazing, 30, 12, stream))
    _hedge(country, hedged, frame, site.climate == "temperate", stream)
    return country


def _wilds(
    site: TownSite, size: Measures, frame: Shape, stream: Stream
) -> list[tuple[Surface, Shape]]:
    """The hex's own ground closes in from every side, and a neighbour's shows on that side."""
    found: dict[Surface, list[Shape]] = {}
    for side in stream.shuffled(range(6)):
        own = site.ground != "farm" and (site.ground == site.around[side] or stream.chance(0.6))
        kind = site.ground if own else site.around[side]
        if not found and kind == "farm" and site.climate != "arid":
            kind = "wood"
        for surface in _WILDS:
            if surface == kind:
                at = edge_of(frame, rect(1, s.side_angle(side) + s.spread(stream, -0.2, 0.2)))
                radius = (22 + size.radius * 0.38) * (1.3 if own else 1)
                rim = s.warped(s.blob(stream, at * 1.08, radius, 0.3, 80), stream, 7, 62)
                found.setdefault(surface, []).append(s.polygon(rim).buffer(0))
    return [(surface, shapely.union_all(parts)) for surface, parts in found.items()]


def _cover(country: Countryside, surface: Surface, area: Shape, stream: Stream) -> None:
    country.tracts.extend(s.tracts_of(surface, area))
    _plant(country, surface, s.grown(area, -2), stream)
    if surface == "marsh":
        country.tracts.extend(_patches("water", area, 24, 7, stream))
    elif surface in ("rock", "heath"):
        country.tracts.extend(_patches("drift", area, 28, 11, stream))


def _patches(surface: Surface, area: Shape, gap: float, most: float, stream: Stream) -> list[Tract]:
    """Flat, ragged ones, of a radius up to `most`."""
    patches = []
    for at in s.sown(stream, s.grown(area.simplify(1), -most), gap):
        rim = s.blob(stream, 0, most * s.spread(stream, 0.45, 1), 0.45, 26)
        patches.append(Tract(surface, s.places(at + rim.real + 0.62j * rim.imag)))
    return patches


def _plant(country: Countryside, surface: Surface, area: Shape, stream: Stream) -> None:
    for kind, size, gap in _GROWTHS[surface]:
        room = s.grown(area, -size * 0.3) if size > 12 else area
        points = s.sown(stream, room, gap, 0.8 if kind == "forest" else 1.2)
        country.scatters.append(Scatter(kind, size, s.places(points)))


def _divided(pieces: list[Shape], most: float, stream: Stream) -> list[tuple[Shape, float]]:
    """Fields, each with the angle of its furrows. A piece is halved across its length."""
    fields = []
    while pieces:
        piece = pieces.pop()
        a, b, c = s.points_of(shapely.oriented_envelope(piece))[:3]
        long = max(b - a, c - b, key=abs)
        plain = not piece.interiors and piece.area > piece.convex_hull.area * 0.62
        if piece.area < 500 or (plain and piece.area < most * s.spread(stream, 0.7, 1.5)):
            turn = phase(long) + (np.pi / 2 if stream.chance(0.35) else 0)
            fields += [(part, turn) for part in s.solid(piece)]
            continue
        at = (a + c) / 2 + long * s.spread(stream, -0.13, 0.13)
        way = s.unit(long) * rect(
            1, s.spread(stream, -0.12, 0.12) * (1 + 3 * (piece.area > most * 3))
        )
        balk = s.oblongs(at - way * 0.8, way, 9e3, 1.6)
        pieces += s.areas(piece.difference(balk), 60)
    return fields


def _hedge(
    country: Countryside, fields: list[Shape], frame: Shape, timbered: bool, stream: Stream
) -> None:
    """Fields that adjoin share one."""
    before, view = s.NOTHING, s.grown(frame, 2)
    for field in fields:
        runs = s.strands(field.exterior.difference(before).intersection(view), 8)
        country.edgings.extend(Edging("hedge", s.places(run)) for run in runs)
        trees = [at for run in runs for at in s.paced(run, 14) if timbered and stream.chance(0.13)]
        country.scatters.append(Scatter("tree", 8, s.places(trees)))
        before = before.union(s.grown(field, 2.2))
