"""What stands in the square and the streets, and other things that a settlement is known for."""

from cmath import phase, rect

import numpy as np
import shapely

from hexgen.chance.stream import Stream
from hexgen.townplan import shapes as s
from hexgen.townplan.lots import Lots, stances
from hexgen.townplan.measures import Measures
from hexgen.townplan.network import Network
from hexgen.townplan.shapes import Shape
from hexgen.townplan.streets import Thoroughfare
from hexgen.world.town_plan import Edging, Fitting, FittingKind, House, Scatter
from hexgen.world.town_site import TownSite

# Each one's size, as a share of the square's radius.
_CENTREPIECES: dict[FittingKind, float] = {
    "great-tree": 1.15, "great-stone": 0.66, "statue": 0.8, "ribs": 1.15, "great-tower": 0.6,
    "dome": 0.9, "colossus": 1.25, "fountain": 0.6,
}  # fmt: skip


def centrepiece(site: TownSite, size: Measures, square: Shape, lots: Lots) -> list[Fitting]:
    """The great thing in the square, or else a well, to one side."""
    a, b, c = s.points_of(shapely.oriented_envelope(square))[:3]
    way = s.unit(max(b - a, c - b, key=abs))
    middle, rim = s.points_of(shapely.maximum_inscribed_circle(square, 1))
    room = abs(rim - middle)
    kind = next((kind for kind in _CENTREPIECES if kind in site.features), None)
    across = min(size.square * _CENTREPIECES[kind], room * 1.6) if kind else 3.6
    at = middle - 1j * max(0, room - across / 2 - size.street) * (0.9 if kind else 0.7)
    lots.taken.append(s.grown(s.dot(at), across / 2 + 1))
    return [Fitting(kind or "well", s.place(at), s.degrees(way), round(float(across), 1))]


def furnish_square(
    site: TownSite, square: Shape, green: Shape, lots: Lots, stream: Stream
) -> tuple[list[Fitting], list[Scatter]]:
    """Stalls in a market place; a pond and trees on a green. The middle is left for its name."""
    a, b, c = s.points_of(shapely.oriented_envelope(square))[:3]
    way = s.unit(max(b - a, c - b, key=abs))
    ground = s.grown(square, -3.5) if green.is_empty else green
    if ground.is_empty:
        return [], []
    room = Lots(s.grown(ground, 4), [])
    middle = s.points_of(square.centroid)[0]
    room.taken = [*lots.taken, s.oblongs(middle - 3.5j, 1j, 34, 8)]
    if green.is_empty:
        at = s.sown(stream, ground, 5.2, 0.12, phase(way))
        at = at[np.round(((at - at[:1].sum()) / way).imag / 5.2) % 2 == 0]
        at = at[np.argsort(-at.imag + s.randoms(stream, len(at)) * 14)]
        taken = room.take(s.oblongs(at - way * 2, way, 3, 4), most=18 if site.large else 3)
        return [Fitting("stall", s.place(at[n]), s.degrees(way), 4) for n in taken], []
    at = np.array(stream.shuffled(s.sown(stream, green, 3)), complex)
    wet = site.climate != "arid" and site.plan != "hill"
    ponds = room.take(s.grown(s.dot(at), 5), most=int(wet))
    trees = room.take(s.grown(s.dot(at), 3.2), most=2)
    fittings = [Fitting("pond", s.place(at[n]), s.degrees(way), 10) for n in ponds]
    return fittings, [Scatter("tree", 8, s.places(at[trees]))]


def street_sights(
    site: TownSite, ways: list[Thoroughfare], limit: Shape, houses: list[House], stream: Stream
) -> list[Fitting]:
    fittings = []
    if "awnings" in site.features:
        for way in (way for way in ways if way.kind in ("lane", "street", "chief")):
            points = s.paced(way.points, 4.6)
            roofed = s.inside(limit, points) & (abs(points) > 34)
            fittings += [
                Fitting("awning", s.place(at), s.degrees(heading * 1j), round(way.width + 0.6, 1))
                for at, heading in zip(points[roofed], s.headings(points)[roofed], strict=True)
                if stream.chance(0.7)
            ]
    if "graves" in site.features:
        doors, backs, wide, _ = stances([h for h in houses if h.form == "house" and not h.raised])
        for door, back, across in list(zip(doors, backs, wide, strict=True))[:110]:
            for aside in stream.shuffled((-0.36, -0.2, 0.2, 0.36))[:2]:
                at = door + back * (1j * across * aside - 1.2)
                fittings.append(Fitting("grave", s.place(at), s.degrees(back), 1.9))
    return fittings


def aqueduct(site: TownSite, network: Network, water: Shape, stream: Stream) -> list[Edging]:
    """It comes straight in over dry ground, as far as it can from any road."""
    if "aqueduct" not in site.features:
        return []
    roads = [phase(way.points[-1]) for way in network.ways if way.kind == "road"]
    reach, near = network.frame.length / 3, abs(network.ring).min() * 0.5

    def merit(angle: float) -> float:
        wet = s.line([rect(near, angle), rect(reach, angle)]).intersection(water).length
        return float(min((abs(s.swing(angle, road)) for road in roads), default=0) - wet / 30)

    angle = max((n * 0.35 + stream.random() * 0.2 for n in range(18)), key=merit)
    return [Edging("aqueduct", s.places([rect(reach, angle), rect(near, angle)]), 3.6)]
