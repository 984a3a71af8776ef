"""The water's edge: its depths, crossings, quays, piers and boats."""

from typing import NamedTuple

import numpy as np
import shapely

from hexgen.chance.stream import Stream
from hexgen.townplan import shapes as s
from hexgen.townplan.country import tracts_of
from hexgen.townplan.lots import Lots, house_at
from hexgen.townplan.measures import Measures
from hexgen.townplan.network import STRAND, Network
from hexgen.townplan.shapes import Array, Shape
from hexgen.townplan.streets import Thoroughfare
from hexgen.townplan.water import Waters
from hexgen.world.town_plan import EdgeKind, Edging, Fitting, FittingKind, House, Scatter, Tract
from hexgen.world.town_site import TownSite


class Waterside(NamedTuple):
    tracts: list[Tract]
    edgings: list[Edging]
    fittings: list[Fitting]
    scatters: list[Scatter]
    houses: list[House]
    piers: list[Thoroughfare]


class Shore:
    """Builds the `waterside`. `water` includes any moat, and `ashore` is the room on land."""

    def __init__(
        self, site: TownSite, size: Measures, network: Network, waters: Waters, stream: Stream
    ) -> None:
        self._site, self._size, self._network = site, size, network
        self._waters, self._stream = waters, stream
        self._view = s.grown(network.frame, 40)
        self._afloat = Lots(network.frame, [self._view.difference(waters.area)])
        self.offing = _offing(waters, network.frame, size)
        self.waterside = Waterside([], [], [], [], [], [])

    def build(self, water: Shape, paved: Shape, ashore: Lots) -> Waterside:
        if water.is_empty:
            return self.waterside
        self._afloat.taken += [s.grown(paved.intersection(water), 3)]
        self._afloat.taken += list(s.grown(ashore.taken, 5)) if ashore.taken else []
        self._crossings(water)
        landing = self._landing()
        if len(landing) > 2:
            self._piers(landing, ashore)
            self._afloat.taken += list(s.grown(s.dot(self.offing), 5))
            self._sights(landing, ashore)
        self._depths(water.intersection(self._view))
        return self.waterside

    def _depths(self, water: Shape) -> None:
        site, network, sea, made = self._site, self._network, self._waters.sea, self.waterside
        beach = s.grown(sea, 6).union(s.grown(sea, STRAND + 1).intersection(network.limit))
        made.tracts.extend(tracts_of("beach", beach.intersection(self._view)))
        if site.large and "stilts" not in site.features:
            quay = s.grown(self._waters.area, STRAND + 2).intersection(network.limit)
            made.tracts.extend(tracts_of("quay", quay))
        made.tracts.extend(tracts_of("water", water))
        made.edgings.extend(Edging("bank", s.places(rim)) for rim in s.rims(water))
        moles = [s.line([complex(*at) for at in e.line]) for e in made.edgings if e.kind == "mole"]
        shoal = s.grown(water.simplify(0.4) - s.grown(shapely.union_all(moles), 3.5), -2.4)
        deep = s.grown(shoal.simplify(0.4), -4.5)
        abyss = s.grown(deep.simplify(0.5), -13)
        for part in (tracts_of("shoal", shoal), tracts_of("deep", deep), tracts_of("abyss", abyss)):
            made.tracts.extend(part)
        made.scatters.append(Scatter("ripple", 6, s.places(s.sown(self._stream, deep, 21, 1.2))))
        skerries = [at for rim in s.rims(sea) for at in s.paced(rim, 3)]
        rocks = s.warped(np.array(skerries, complex), self._stream, 2.5, 9)
        wild = (abs(rocks) > self._size.radius * 1.35) & (np.sin(abs(rocks) / 11) > 0.6)
        rocks = rocks[wild & s.inside(network.frame, rocks)]
        made.scatters.append(Scatter("rock", 3.4, s.places(rocks)))

    def _crossings(self, water: Shape) -> None:
        site, made, bank = self._site, self.waterside, s.grown(water, 2)
        built = "bridge-houses" in site.features
        done: list[complex] = []
        for way in self._network.ways:
            for span in s.strands(s.line(way.points).intersection(bank), 5):
                if any(abs(span[0] - other) < 4 for other in done):
                    continue
                done.append(span[0])
                length = abs(span[-1] - span[0])
                chief = length > self._size.river * 0.6 and self._waters.area.intersects(
                    s.line(span)
                )
                kind: EdgeKind = (
                    site.crossing if site.crossing and chief and not built else "bridge"
                )
                made.edgings.append(Edging(kind, s.places(span), round(way.width, 1)))
                if built and chief:
                    along = s.paced(span, 3.2)
                    for at, heading in zip(along[1:-1:2], s.headings(along)[1:-1:2], strict=True):
                        for back in (heading * 1j, heading * -1j):
                            door = at + back * (way.width / 2 + 0.4)
                            made.houses.append(house_at("house", door, back, 6, 6.5, raised=True))
                    self._afloat.taken.append(s.grown(s.line(span), 13))

    def _landing(self) -> Array:
        """The settlement's own bank, a step at a time, with the water on the left."""
        near = s.grown(self._network.limit, 1)
        runs = [
            s.strands(s.line(rim[::-1]).intersection(near)) for rim in s.rims(self._waters.area)
        ]
        longest = max(
            (run for some in runs for run in some), key=lambda r: s.line(r).length, default=None
        )
        return np.zeros(0, complex) if longest is None else s.paced(longest, 4)

    def _piers(self, landing: Array, ashore: Lots) -> None:
        """With boats beside them, or houses on piles."""
        site, stream, made = self._site, self._stream, self.waterside
        outward, stilts = s.headings(landing) * -1j, "stilts" in site.features
        at_sea = s.inside(self._waters.sea, landing + outward * 8)
        if at_sea.sum() > 6 and not stilts and (site.large or "harbour" in site.features):
            self._mole(landing[at_sea], outward[at_sea])
        wanted = 1 + int(self._size.radius / 45) + 2 * ("harbour" in site.features)
        for n in stream.shuffled(range(1, len(landing) - 1)):
            at, way = landing[n], outward[n]
            long = (
                s.spread(stream, 13, 20) * (1.9 if stilts else 1)
                if at_sea[n]
                else self._size.river * 0.36
            )
            berth = s.oblongs(np.array([at + way * 2.5]), way, 21, long)
            gangway = s.oblongs(at - way * STRAND, way, 3, STRAND)
            if len(made.piers) == wanted or gangway.intersects(ashore.taken).any():
                continue
            if not self._afloat.take(berth):
                continue
            ashore.taken.append(gangway)
            ends = np.array([at - way * (STRAND + 1 if stilts else 2), at + way * long])
            made.piers.append(Thoroughfare("pier", ends, 2.4))
            made.edgings.append(Edging("pier", s.places(ends), 2.4))
            for hand in (1j, -1j):
                if stilts:
                    doors = at + way * (np.arange(5, long - 1, 9) + hand * 1.6)
                    made.houses.extend(
                        house_at("house", d, way * hand, 7, 6, raised=True) for d in doors
                    )
                elif stream.chance(0.7):
                    great = bool(at_sea[n] and site.large and stream.chance(0.5))
                    middle = at + way * (long * 0.6 + 1 + hand * (4 if great else 2.7))
                    kind: FittingKind = "ship" if great else "boat"
                    made.fittings.append(
                        Fitting(kind, s.place(middle), s.degrees(way), 14 if great else 5.5)
                    )

    def _mole(self, landing: Array, outward: Array) -> None:
        """An arm of stone that curls round the harbour from one end of it."""
        reach = 24 + self._size.radius * 0.2
        for n in (1, -2, len(landing) // 4, -len(landing) // 4):
            at, way = landing[n], s.unit(outward[n] + outward.mean())
            across = s.unit(landing[len(landing) // 2] - at)
            arm = s.smooth(
                [at - way * 3, at + way * reach * 0.9, at + (way * 0.95 + across * 1.2) * reach]
            )
            if self._afloat.take(np.array([s.grown(s.line(s.paced(arm, 3)[4:]), 4)])):
                self.waterside.edgings.append(Edging("mole", s.places(arm), 5))
                self.waterside.fittings.append(Fitting("turret", s.place(arm[-1]), 0, 7.5))
                return

    def _sights(self, landing: Array, ashore: Lots) -> None:
        site, stream = self._site, self._stream
        out = s.headings(landing) * -1j

        def put(
            lots: Lots, kind: FittingKind, offs: Array, turn: complex, size: float, most: int
        ) -> None:
            order = np.array(stream.shuffled(range(len(landing))))
            at, way = (landing + out * offs)[order], (out * turn)[order]
            shapes = s.oblongs(at - way * size / 2, way, size * 0.62, size)
            self.waterside.fittings.extend(
                Fitting(kind, s.place(at[n]), s.degrees(way[n]), size)
                for n in lots.take(shapes, most=most)
            )

        chance = s.randoms(stream, len(landing))
        if "water-steps" in site.features:
            put(ashore, "steps", chance * 0 - 4.8, 1j, 13, 4)
        if "drowned-streets" in site.features:
            put(self._afloat, "wreck", 6 + np.round(chance * 2) * 11, 1, 9, 22)
        put(
            self._afloat,
            "ship" if site.large and site.shores else "boat",
            25 + chance * 50,
            0.6 + 0.8j,
            14 if site.large and site.shores else 5.5,
            3,
        )
        put(self._afloat, "boat", chance * 4 + 3, 1j, 5.5, 3)
        if site.large:
            put(ashore, "cargo", chance * 2 - 5.5, 1j, 4.5, 9)
        else:
            put(ashore, "boat", chance - 4.4, 0.95 + 0.3j, 5.5, 5)


def _offing(waters: Waters, frame: Shape, size: Measures) -> Array:
    """A line for the name of the sea."""
    for out in (size.radius * 0.5, size.radius * 0.3, 12):
        lines = shapely.boundary(s.grown(s.grown(waters.sea, -out - 60), 60))
        if runs := s.strands(lines.intersection(s.grown(frame, -12)), size.radius * 1.1):
            return s.paced(max(runs, key=lambda run: s.line(run).length), 6)
    return np.zeros(0, complex)
