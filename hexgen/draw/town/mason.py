"""Raising roofs over a house's footprint, in the materials of its climate."""

from math import hypot

from hexgen.draw.sheet import Point
from hexgen.draw.town.roofs import Roof
from hexgen.draw.town.stance import Stance
from hexgen.draw.town.styles import KEYED, VERNACULARS, RoofShape, whim
from hexgen.world.town_plan import House
from hexgen.world.town_site import TownSite

_HEART = {"hamlet": 0, "village": 30, "town": 135, "city": 230}  # metres, within which are tiles


class Mason:
    """Raises the `roofs` of one house, the lowest first.

    Places are shares of its depth, back from the door, and of its width, from the middle.
    """

    def __init__(self, site: TownSite, house: House, keyed: bool) -> None:
        self.site, self.house, self.style = site, house, VERNACULARS[site.climate]
        self.stance, self.luck = Stance.of(house.door, house.turn), whim(*house.door, 3000)
        tiled = hypot(*house.door) < _HEART[site.size] * (0.55 + self.luck % 100 / 130)
        covers = self.style.tiles if tiled else self.style.thatches
        if "turf-roofs" in site.features:
            covers = ("#7f9c52", "#8ea65a", "#769450")
        self.plain = covers[self.luck % len(covers)]
        self.colour = KEYED if keyed else self.plain
        self.stone = KEYED if keyed else self.style.stone
        self.shape = self.style.roofs[self.luck // 7 % len(self.style.roofs)]
        self.roofs: list[Roof] = []

    def roof(
        self,
        back: float,
        side: float,
        deep: float,
        wide: float,
        height: float = 6,
        shape: RoofShape | None = None,
        colour: str = "",
        chimney: bool = False,
    ) -> None:
        """Its ridge runs the longer way. A round one is as large as its `deep`."""
        house, shape = self.house, shape or self.shape
        at = self.stance.moved(back * house.deep, side * house.wide)
        long, broad = deep * house.deep, (wide * house.wide or deep * house.deep)
        if broad > long:
            at, long, broad = at.turned(), broad, long
        smokes = chimney and self.site.climate in ("temperate", "cold") and shape != "hull"
        self.roofs.append(Roof(shape, at, long, broad, height, colour or self.colour, smokes))

    def points(self, *places: Point) -> list[Point]:
        return self.stance.path(*((u * self.house.deep, v * self.house.wide) for u, v in places))
