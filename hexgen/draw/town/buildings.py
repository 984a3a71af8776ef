"""The roofs of each form of building, in each climate."""

from collections.abc import Callable
from itertools import pairwise
from math import dist, hypot

from hexgen.draw.kit.geometry import between, heading
from hexgen.draw.sheet import Point
from hexgen.draw.town.roofs import Roof
from hexgen.draw.town.stance import Stance
from hexgen.draw.town.styles import KEYED, PLANKS, VERNACULARS, RoofShape, lit, mixed, whim
from hexgen.world.town_plan import House, HouseForm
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
        _FORMS.get(house.form, _house)(self)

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


def wall_roofs(line: list[Point], width: float, height: float, colour: str) -> list[Roof]:
    return [
        Roof("wall", Stance(*between(a, b), *heading(a, b)), dist(a, b), width, height, colour)
        for a, b in pairwise(line)
    ]


def _house(m: Mason) -> None:
    house, features = m.house, m.site.features
    inset = 1.0
    if house.raised or "stilts" in features:
        m.roof(0.5, 0, 1.04, 1.04, 2.5, "deck", PLANKS)
        inset = 0.8
    if house.wing:
        side, deep = 0.5 - 2.2 / house.wide, (abs(house.wing) + 2) / house.deep
        back = 1 + (abs(house.wing) - 2) / 2 / house.deep
        m.roof(back, side if house.wing > 0 else -side, deep, 4.3 / house.wide, 4)
    if "round-houses" in features and house.form == "house":
        across = min(house.wide, house.deep) / house.deep * inset
        m.roof(0.5, 0, across, 0, 5.5, "dome" if m.site.climate == "arid" else "cone")
    elif "hull-roofs" in features:
        m.roof(0.5, 0, inset, inset, 5, "hull", m.colour if m.colour == KEYED else "#86634a")
    else:
        m.roof(0.5, 0, inset, inset, 5 + m.luck % 3 + m.site.large, chimney=m.luck % 5 < 3)


def _shed(m: Mason) -> None:
    m.roof(0.5, 0, 1, 1, 3, colour=mixed(m.plain, "#8f8068", 0.7))


def _shop(m: Mason) -> None:
    m.roof(0.59, 0, 0.82, 1, 7, chimney=True)


def _hall(m: Mason) -> None:
    flat = m.shape == "flat"
    m.roof(0.26, 0, 0.52, 0.24, 6, None if flat else "gable")
    m.roof(0.58, 0, 0.84, 1, 9, None if flat else "hip")
    m.roof(0.58, 0, 0.5 if flat else 0.24, 0, 11, "dome" if flat else "hip")


def _barn(m: Mason) -> None:
    m.roof(0.25, 0, 0.5, 0.26, 4)
    m.roof(0.6, 0, 0.8, 1, 7)


def _inn(m: Mason) -> None:
    m.roof(0.62, 0.36, 0.76, 0.28, 5)
    m.roof(0.55, -0.35, 0.7, 0.3, 6)
    m.roof(0.2, 0, 0.4, 1, 8, chimney=True)


def _manor(m: Mason) -> None:
    for hand in (-1, 1):
        m.roof(0.56, hand * 0.28, 0.5, 0.19, 7)
    m.roof(0.73, 0, 0.25, 0.75, 9, chimney=True)
    m.roof(0.76, 0.33, 0.25, 0, 13, "dome" if m.shape == "flat" else "battlement")


def _forge(m: Mason) -> None:
    m.roof(0.55, -0.17, 0.9, 0.66, 6)
    m.roof(0.7, 0.22, 0.26, 0, 8, "battlement", "#6d625a")


def _tower(m: Mason) -> None:
    across = min(m.house.wide, m.house.deep) / m.house.deep
    shape: RoofShape = "turret" if m.luck % 2 and m.colour == KEYED else "battlement"
    m.roof(across / 2, 0, across, 0, 17, shape, m.stone)


def _gatehouse(m: Mason) -> None:
    m.roof(0.5, 0, 0.8, 0.8, 10, "battlement", m.stone)
    for hand in (-1, 1):
        m.roof(0.6, hand * 0.42, 1.05, 0, 12, _turret(m.site), m.stone)


def _turret(site: TownSite) -> RoofShape:
    return "turret" if site.climate in ("temperate", "cold") else "battlement"


BAILEY = (
    (0.06, 0.11), (0.28, 0.42), (0.72, 0.43), (0.93, 0.16), (0.88, -0.28), (0.55, -0.43),
    (0.22, -0.36), (0.06, -0.11),
)  # fmt: skip


def _keep(m: Mason) -> None:
    stone, turret = m.style.stone, _turret(m.site)
    m.roof(0.5, 0.33, 0.3, 0.11, 5, colour=m.plain)
    m.roof(0.38, -0.29, 0.2, 0.11, 5, colour=m.plain)
    m.roofs += wall_roofs(m.points(*BAILEY[::-1]), 2.4, 7, stone)
    for back, side in BAILEY:
        m.roof(back, side, 0.115 if back < 0.1 else 0.14, 0, 10, turret, stone)
    m.roof(0.63, 0, 0.32, 0, 17, "battlement")
    m.roof(0.63, 0, 0.2, 0, 0, "dome" if m.shape == "flat" else "hip")
    aside = 0.15 * m.house.deep / m.house.wide
    for back, side in ((0.48, aside), (0.48, -aside), (0.78, aside), (0.78, -aside)):
        m.roof(back, side, 0.1, 0, 19, turret)


def _church(m: Mason) -> None:
    if m.luck % 3 == 0:  # a round one, with a chancel and porch
        m.roof(0.5, 0.12, 0.24, 0.5, 8, "half-hip")
        m.roof(0.25, -0.1, 0.26, 0.1, 5, "gable")
        m.roof(0.5, -0.1, 0.54, 0, 10, "cone")
        m.roof(0.5, -0.1, 0.24, 0, 17, "cone")
        return
    m.roof(0.5, 0.35, 0.27, 0, 7, "cone")
    m.roof(0.32, -0.14, 0.22, 0.09, 4, "gable")
    if m.site.large:
        m.roof(0.5, -0.11, 0.46, 0.4, 6, "gable")
        m.roof(0.5, 0.14, 0.68, 0.17, 10, "gable")
    m.roof(0.5, 0, 0.28, 0.7, 10, "gable")
    tower = 0.14 if m.site.large and m.luck % 3 == 1 else -0.35
    m.roof(0.5, tower, 0.27, 0, 20, "battlement")
    m.roof(0.5, tower, 0.17, 0, 0, "hip")


def _stave_hall(m: Mason) -> None:
    m.roof(0.5, 0.3, 0.26, 0, 6, "cone")
    m.roof(0.5, -0.02, 0.48, 0.62, 5, "hip")
    m.roof(0.5, -0.02, 0.68, 0.13, 8, "gable")
    m.roof(0.5, -0.02, 0.3, 0.46, 11, "gable")
    m.roof(0.5, -0.02, 0.17, 0.24, 15, "gable")
    m.roof(0.5, -0.02, 0.1, 0, 21, "hip")


def _domed_court(m: Mason) -> None:
    for hand in (-1, 1):
        m.roof(0.36, hand * 0.3, 0.34, 0.09, 4, "flat")
    m.roof(0.7, 0, 0.44, 0.72, 8, "flat")
    for hand in (-1, 1):
        m.roof(0.7, hand * 0.26, 0.19, 0, 10, "dome")
    m.roof(0.7, 0, 0.42, 0, 14, "dome")
    m.roof(0.2, 0.3, 0.16, 0, 24, "turret")


def _stepped_shrine(m: Mason) -> None:
    m.roof(0.2, 0, 0.26, 0.11, 2, "deck", m.style.stone)
    for hand in (-1, 1):
        for part in (0.2, 0.1):
            m.roof(0.56, hand * 0.35, part, 0, 7, "hip")
    for tier, part in enumerate((0.64, 0.48, 0.33, 0.18)):
        m.roof(0.56, 0, part, 0, 5 + tier * 5, "hip")


def _temple(m: Mason) -> None:
    {"temperate": _church, "cold": _stave_hall, "arid": _domed_court, "tropical": _stepped_shrine}[
        m.site.climate
    ](m)


def _shrine(m: Mason) -> None:
    m.roof(0.55, 0, 0.86, 0, 1, "flat", lit(m.style.stone, 0.45))
    m.roof(0.55, 0, 0.62, 0, 6, "dome" if m.shape == "flat" else "hip")


def _yard(m: Mason) -> None:
    m.roof(0.8, 0, 0.32, 0.92, 4)
    m.roof(0.3, -0.3, 0.5, 0.34, 5, chimney=True)


_FORMS: dict[HouseForm, Callable[[Mason], None]] = {
    "shed": _shed, "shop": _shop, "hall": _hall, "barn": _barn, "inn": _inn, "manor": _manor,
    "forge": _forge, "tower": _tower, "gatehouse": _gatehouse, "keep": _keep, "temple": _temple,
    "shrine": _shrine, "yard": _yard,
    "mill": lambda m: m.roof(0.5, 0, 1, 1, 8),
    "wharf": lambda m: m.roof(0.5, 0, 1, 1, 7),
    "stall": lambda m: m.roof(0.5, 0, 1, 1, 4, "hip"),
    "windmill": lambda m: m.roof(0.5, 0, 0.42, 0, 12, "cone"),
    "ruin": lambda _: None,
}  # fmt: skip
