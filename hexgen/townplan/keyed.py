"""Placing the public buildings, each as near to its quarter as there is room."""

import numpy as np

from hexgen.chance.stream import Stream
from hexgen.errors import HexgenError
from hexgen.townplan import shapes as s
from hexgen.townplan.lots import Frontage, Lots, house_at
from hexgen.townplan.measures import Measures
from hexgen.townplan.network import STRAND, Network
from hexgen.townplan.quarters import remoteness
from hexgen.townplan.shapes import Array, Shape
from hexgen.townplan.water import Waters
from hexgen.world.town import BuildingForm, Quarter
from hexgen.world.town_plan import PRECINCT, House, HouseForm
from hexgen.world.town_site import TownSite

# Along the street and back from it, in a town.
_FOOTPRINTS: dict[HouseForm, tuple[float, float]] = {
    "keep": (54, 50), "temple": (48, 34), "manor": (32, 30), "yard": (18, 19), "inn": (19, 18),
    "windmill": (17, 17), "hall": (20, 12), "barn": (17, 10), "forge": (13, 10), "tower": (10, 10),
    "shrine": (10, 10), "house": (11, 9), "shop": (9, 12), "stall": (9, 6), "gatehouse": (12, 9),
    "mill": (12, STRAND - 1.6), "wharf": (15, STRAND - 1.6),
}  # fmt: skip
PRECINCTS = ("keep", "temple", "manor")  # placed before the lanes are cut
_SHARES = {"hamlet": 0.62, "village": 0.76, "town": 1, "city": 1.15}  # of a precinct's size
_APART = 26  # so that their numbers have room
_BATCH = 60


class Keyer:
    """`placed` holds the houses so far, by their place among the site's buildings."""

    def __init__(
        self, site: TownSite, size: Measures, waters: Waters, lots: Lots, stream: Stream
    ) -> None:
        self._site, self._size, self._waters = site, size, waters
        self._lots, self._stream = lots, stream
        self.placed: dict[int, House] = {}

    def place(self, network: Network, paved: Shape, precincts: bool) -> None:
        wanted = [
            (number, form, stands)
            for number, (form, stands) in enumerate(self._site.buildings)
            if (form in PRECINCTS) == precincts
        ]
        if not wanted:
            return
        frontage = Frontage(paved)
        starts = np.arange(0, len(frontage.points), 3)
        middles = frontage.points[starts]
        far = remoteness(network, self._size, middles)
        for number, form, stands in sorted(wanted, key=lambda w: -np.prod(_FOOTPRINTS[w[1]])):
            doors = np.array([complex(*house.door) for house in self.placed.values()], complex)
            crowding = (_APART - abs(middles[:, None] - doors)).clip(0).sum(axis=1) * 0.6
            whim = 5 * np.sin((middles * np.exp(6.3j * self._stream.random())).real / 19 + number)
            order = starts[
                np.argsort(far[self._quarter(form, stands)] + crowding + whim, kind="stable")
            ]
            self.placed[number] = self._special(
                form, stands, network, frontage, order
            ) or self._fronting(form, stands, frontage, order)

    def _quarter(self, form: BuildingForm, stands: Quarter) -> Quarter:
        """A mill with no river needs the wind."""
        return "outside" if form == "mill" and self._waters.river is None else stands

    def _special(
        self,
        form: BuildingForm,
        stands: Quarter,
        network: Network,
        frontage: Frontage,
        order: Array,
    ) -> House | None:
        """One that stands over a road, on the square or at the water's edge, if it can."""
        if form == "gatehouse":
            return self._gatehouse(network)
        if form == "stall" and stands == "centre":
            return self._stall(network.square)
        turning = form == "mill" and stands == "waterside" and self._waters.river is not None
        if turning or form == "wharf":
            return next(iter(on_the_bank(form, frontage, order, self._waters, self._lots, 1)), None)
        return None

    def _gatehouse(self, network: Network) -> House | None:
        wide, deep = self._size.street + 9, 8.5
        rim = s.paced(np.append(network.ring, network.ring[0]), 4)
        for at, _ in network.gates:
            way = s.headings(rim)[abs(rim - at).argmin()] * -1j  # square to the wall
            shape = s.oblongs(at - way * deep / 2, way, wide, deep)
            if not shape.intersects(self._lots.taken).any():
                self._lots.taken.append(shape)
                return house_at("gatehouse", at - way * deep / 2, way, wide, deep, raised=True)
        return None

    def _stall(self, square: Shape) -> House | None:
        (wide, deep), room = _FOOTPRINTS["stall"], s.grown(square, -self._size.lane)
        for at in sorted(s.sown(self._stream, room, 3), key=lambda at: -abs(at) + at.imag):
            back = -s.unit(at)
            shape = s.oblongs(at, back, wide, deep)
            if room.contains(shape) and not s.grown(shape, 2).intersects(self._lots.taken).any():
                self._lots.taken.append(shape)
                return house_at("stall", at, back, wide, deep)
        return None

    def _fronting(
        self, form: BuildingForm, stands: Quarter, frontage: Frontage, order: Array
    ) -> House:
        """It shrinks a little before it goes further from its quarter."""
        instead: dict[str, HouseForm] = {"mill": "windmill", "wharf": "barn", "gatehouse": "tower"}
        drawn = instead.get(form, form)
        share = _SHARES[self._site.size] if form in PRECINCTS else 1 if self._site.large else 0.92
        path = 7 if stands == "outside" else 0 if self._site.large or form in PRECINCTS else 1.5
        batch = _BATCH * (4 if form in PRECINCTS and stands != "centre" else 1)
        tries = [(order[:batch], 1), (order[: batch * 3 // 2], 0.87), (order[: batch * 4], 0.74)]
        for starts, shrunk in (*tries, (order, 0.74), (order, 0.5)):
            wide, deep = (side * share * shrunk for side in _FOOTPRINTS[drawn])
            front = min(wide, 14)  # a precinct need only touch the street at its gate
            doors, backs, straight = frontage.facing(starts - int(front / 2), front, path)
            doors, backs = doors[straight], backs[straight]
            gap = 1.4 if form in PRECINCTS else 0
            shapes = s.oblongs(doors + backs * (gap - path), backs, wide, deep + path)
            if form in PRECINCTS:
                corners = np.array([complex(u * deep + gap, v * wide) for u, v in PRECINCT])
                shapes = s.polygon(doors[:, None] + backs[:, None] * corners)
            for at in self._lots.take(shapes, most=1):
                self._lots.taken.append(s.oblongs(doors[at], backs[at], 4, gap + 1))
                return house_at(
                    drawn, doors[at] + backs[at] * gap, backs[at], wide, deep, path + gap
                )
        raise HexgenError(f"A {self._site.size} has no room on its map for so many buildings.")


def on_the_bank(
    form: BuildingForm, frontage: Frontage, order: Array, waters: Waters, lots: Lots, most: int
) -> list[House]:
    """Between the waterfront and the water. A mill needs the river."""
    wide, deep = _FOOTPRINTS[form]
    doors, backs, straight = frontage.facing(order, wide)
    behind = doors + backs * (deep + 2.6)
    good = straight & s.inside(waters.area, behind)
    if form == "mill":
        good &= ~s.inside(waters.sea, behind)
    doors, backs = doors[good], backs[good]
    shapes, roomy = (s.oblongs(doors, backs, wide + more, deep) for more in (0, 2))
    taken = lots.take(shapes, roomy, most)
    return [house_at(form, doors[at], backs[at], wide, deep) for at in taken]
