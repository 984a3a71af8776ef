"""The water itself: its banks and depths, and the ways across it."""

import numpy as np
import shapely

from hexgen.chance.stream import Stream
from hexgen.townplan import shapes as s
from hexgen.townplan.lots import house_at
from hexgen.townplan.measures import Measures
from hexgen.townplan.network import STRAND, Network
from hexgen.townplan.shapes import Array, Shape
from hexgen.townplan.water import Waters
from hexgen.world.town_plan import Edging, House, Scatter, Surface, Tract
from hexgen.world.town_site import TownSite

_DEPTHS: dict[Surface, float] = {"shoal": 2.4, "deep": 4.5, "abyss": 13}  # each within the last


def strand(site: TownSite, network: Network, waters: Waters) -> list[Tract]:
    """The beach, and a town's quay."""
    sea, limit = waters.sea, network.limit
    beach = (s.grown(sea, 6) | s.grown(sea, STRAND + 1) & limit) & s.grown(network.frame, 9)
    paved = site.large and "stilts" not in site.features
    quay = s.grown(waters.area, STRAND + 2) & limit if paved else s.NOTHING
    return s.tracts_of("beach", beach) + s.tracts_of("quay", quay)


def depths(water: Shape, works: list[Edging]) -> list[Tract]:
    """It is shallow round a mole too."""
    moles = [s.line([complex(*at) for at in work.line]) for work in works if work.kind == "mole"]
    tracts, rest = s.tracts_of("water", water), water - s.grown(shapely.union_all(moles), 3.5)
    for surface, inset in _DEPTHS.items():
        rest = s.grown(rest.simplify(0.4), -inset)
        tracts += s.tracts_of(surface, rest)
    return tracts


def ripples_and_rocks(
    waters: Waters, frame: Shape, size: Measures, stream: Stream
) -> list[Scatter]:
    ripples = s.sown(stream, s.grown(waters.area.simplify(1) & frame, -7), 21, 1.2)
    coast = np.array([at for rim in s.rims(waters.sea) for at in s.paced(rim, 3)], complex)
    rocks = s.warped(coast, stream, 2.5, 9)
    wild = (abs(rocks) > size.radius * 1.35) & (np.sin(abs(rocks) / 11) > 0.6)
    rocks = rocks[wild & s.inside(frame, rocks)]
    return [Scatter("ripple", 6, s.places(ripples)), Scatter("rock", 3.4, s.places(rocks))]


def crossings(
    site: TownSite, size: Measures, network: Network, waters: Waters, water: Shape
) -> tuple[list[Edging], list[House]]:
    """Wherever a way meets `water`, with any houses on the bridge. Only the river itself may have
    a ford or a ferry."""
    built, bank = "bridge-houses" in site.features, s.grown(water, 2)
    edgings: list[Edging] = []
    houses = []
    for way in network.ways:
        for span in s.strands(s.line(way.points) & bank, 5):
            if any(abs(span[0] - complex(*other.line[0])) < 4 for other in edgings):
                continue
            long = abs(span[-1] - span[0]) > size.river * 0.6
            chief = long and waters.area.intersects(s.line(span))
            kind = site.crossing if chief and not built else None
            edgings.append(Edging(kind or "bridge", s.places(span), round(way.width, 1)))
            houses += _bridge_houses(span, way.width) if built and chief else []
    return edgings, houses


def _bridge_houses(span: Array, width: float) -> list[House]:
    along = s.paced(span, 3.2)
    return [
        house_at("house", at + back * (width / 2 + 0.4), back, 6, 6.5, raised=True)
        for at, heading in zip(along[1:-1:2], s.headings(along)[1:-1:2], strict=True)
        for back in (heading * 1j, heading * -1j)
    ]


def offing(waters: Waters, frame: Shape, size: Measures) -> Array:
    """A line for the name of the sea."""
    for out in (size.radius * 0.5, size.radius * 0.3, 12):
        lines = shapely.boundary(s.grown(s.grown(waters.sea, -out - 60), 60))
        if runs := s.strands(lines.intersection(s.grown(frame, -12)), size.radius * 1.1):
            return s.paced(s.longest(runs), 6)
    return np.zeros(0, complex)
