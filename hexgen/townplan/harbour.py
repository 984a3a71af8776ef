"""The settlement's own bank: its mole, piers and boats, and any houses out on piles."""

import numpy as np

from hexgen.chance.stream import Stream
from hexgen.townplan import shapes as s
from hexgen.townplan.lots import Lots, house_at
from hexgen.townplan.measures import Measures
from hexgen.townplan.network import STRAND, Network
from hexgen.townplan.shapes import Array, Shape
from hexgen.townplan.water import Waters
from hexgen.world.town_plan import Edging, Fitting, FittingKind, House
from hexgen.world.town_site import TownSite

_SIZES: dict[FittingKind, float] = {"ship": 14, "boat": 5.5, "steps": 13, "wreck": 9, "cargo": 4.5}
_PIER = 2.4  # its width


class Harbour:
    """`build` fills its `edgings`, `fittings` and `houses`. `ashore` is the room on land."""

    def __init__(
        self,
        site: TownSite,
        size: Measures,
        network: Network,
        waters: Waters,
        ashore: Lots,
        stream: Stream,
    ) -> None:
        self._site, self._size, self._sea, self._stream = site, size, waters.sea, stream
        self._ashore = ashore
        self._afloat = Lots(network.frame, [network.frame - waters.area])
        near = s.grown(network.limit, 1)
        runs = [run for rim in s.rims(waters.area) for run in s.strands(s.line(rim[::-1]) & near)]
        self._bank = s.paced(s.longest(runs), 4) if runs else np.zeros(0, complex)
        self.edgings: list[Edging] = []
        self.fittings: list[Fitting] = []
        self.houses: list[House] = []

    def build(self, paved: Shape, water: Shape, offing: Array) -> None:
        """It keeps clear of bridges, and its ships of the `offing`."""
        if len(self._bank) < 3:
            return
        site, outward = self._site, s.headings(self._bank) * -1j
        self._afloat.taken += [s.grown(paved & water, 8), *s.grown(self._ashore.taken, 5)]
        at_sea = s.inside(self._sea, self._bank + outward * 8)
        busy = site.large or "harbour" in site.features
        if at_sea.sum() > 6 and busy and "stilts" not in site.features:
            self._mole(self._bank[at_sea], outward[at_sea])
        wanted = 1 + int(self._size.radius / 45) + 2 * ("harbour" in site.features)
        fronted = s.inside(paved, self._bank - outward * (STRAND + 1))
        for n in self._stream.shuffled(np.flatnonzero(fronted)):
            if wanted and self._pier(self._bank[n], outward[n], bool(at_sea[n])):
                wanted -= 1
        self._afloat.taken += list(s.grown(s.dot(offing), 5))
        self._sights()

    def _mole(self, bank: Array, outward: Array) -> None:
        """An arm of stone that curls round the harbour from one end of it."""
        reach = 24 + self._size.radius * 0.2
        for n in (1, -2, len(bank) // 4, -len(bank) // 4):
            at, way = bank[n], s.unit(outward[n] + outward.mean())
            head = at + (way * 0.95 + s.unit(bank[len(bank) // 2] - at) * 1.2) * reach
            arm = s.smooth([at - way * 3, at + way * reach * 0.9, head])
            if self._afloat.take(np.array([s.grown(s.line(s.paced(arm, 3)[4:]), 4)])):
                self.edgings.append(Edging("mole", s.places(arm), 5))
                self.fittings.append(Fitting("turret", s.place(head), 0, 7.5))
                return

    def _pier(self, at: complex, way: complex, at_sea: bool) -> bool:
        """With boats beside it, or houses. Gives whether it had room."""
        stream, stilts = self._stream, "stilts" in self._site.features
        long = s.spread(stream, 13, 20) * (1 + 0.9 * stilts) if at_sea else self._size.river * 0.36
        gangway = s.oblongs(at - way * STRAND, way, 3, STRAND)
        berth = s.oblongs(np.array([at + way * 2.5]), way, 21, long)
        if gangway.intersects(self._ashore.taken).any() or not self._afloat.take(berth):
            return False
        self._ashore.taken.append(gangway)
        ends = [at - way * (STRAND + 1 if stilts else 2), at + way * long]
        self.edgings.append(Edging("pier", s.places(ends), _PIER))
        for hand in (1j, -1j):
            if stilts:
                doors = at + way * (np.arange(5, long - 1, 9) + hand * 1.6)
                self.houses += [house_at("house", d, way * hand, 7, 6, raised=True) for d in doors]
            elif stream.chance(0.7):
                great = at_sea and self._site.large and stream.chance(0.5)
                middle = at + way * (long * 0.6 + 1 + hand * (4 if great else 2.7))
                self._add("ship" if great else "boat", middle, way)
        return True

    def _sights(self) -> None:
        site = self._site
        luck = s.randoms(self._stream, len(self._bank))
        if "water-steps" in site.features:
            self._strew("steps", 4, np.full_like(luck, -4.8), 1j)
        if "drowned-streets" in site.features:
            self._strew("wreck", 22, 6 + np.round(luck * 2) * 11, 1)
        self._strew("ship" if site.large and site.shores else "boat", 3, 25 + luck * 50, 0.6 + 0.8j)
        self._strew("boat", 3, luck * 4 + 3, 1j)
        if site.large:
            self._strew("cargo", 9, luck * 2 - 5.5, 1j)
        else:
            self._strew("boat", 5, luck - 4.4, 0.95 + 0.3j)

    def _strew(self, kind: FittingKind, most: int, offs: Array, turn: complex) -> None:
        """So far off each step of the bank, or inland if negative, and turned from outward."""
        out, size = s.headings(self._bank) * -1j, _SIZES[kind]
        order = np.array(self._stream.shuffled(range(len(out))))
        at, way = (self._bank + out * offs)[order], (out * turn)[order]
        lots = self._afloat if offs[0] > 0 else self._ashore
        for n in lots.take(s.oblongs(at - way * size / 2, way, size * 0.62, size), most=most):
            self._add(kind, at[n], way[n])

    def _add(self, kind: FittingKind, at: complex, way: complex) -> None:
        self.fittings.append(Fitting(kind, s.place(at), s.degrees(way), _SIZES[kind]))
