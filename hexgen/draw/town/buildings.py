"""The roofs of each form of building, in each climate."""

from collections.abc import Callable
from itertools import pairwise
from math import dist

from hexgen.draw.kit.geometry import between, heading
from hexgen.draw.sheet import Point
from hexgen.draw.town.mason import Mason
from hexgen.draw.town.roofs import Roof
from hexgen.draw.town.stance import Stance
from hexgen.draw.town.styles import KEYED, PLANKS, RoofShape, lit, mixed
from hexgen.draw.town.temples import TEMPLES
from hexgen.world.town_plan import House, HouseForm
from hexgen.world.town_site import TownSite


def built(site: TownSite, house: House, keyed: bool) -> Mason:
    """With all its roofs raised."""
    mason = Mason(site, house, keyed)
    _FORMS.get(house.form, _house)(mason)
    return mason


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
        m.roof(0.6, hand * 0.42, 1.05, 0, 12, m.style.turret, m.stone)


BAILEY = (
    (0.06, 0.11), (0.28, 0.42), (0.72, 0.43), (0.93, 0.16), (0.88, -0.28), (0.55, -0.43),
    (0.22, -0.36), (0.06, -0.11),
)  # fmt: skip


def _keep(m: Mason) -> None:
    stone, turret = m.style.stone, m.style.turret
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


def _shrine(m: Mason) -> None:
    m.roof(0.55, 0, 0.86, 0, 1, "flat", lit(m.style.stone, 0.45))
    m.roof(0.55, 0, 0.62, 0, 6, "dome" if m.shape == "flat" else "hip")


def _yard(m: Mason) -> None:
    m.roof(0.8, 0, 0.32, 0.92, 4)
    m.roof(0.3, -0.3, 0.5, 0.34, 5, chimney=True)


_FORMS: dict[HouseForm, Callable[[Mason], None]] = {
    "shed": _shed, "shop": _shop, "hall": _hall, "barn": _barn, "inn": _inn, "manor": _manor,
    "forge": _forge, "tower": _tower, "gatehouse": _gatehouse, "keep": _keep,
    "shrine": _shrine, "yard": _yard,
    "temple": lambda m: TEMPLES[m.site.climate](m),
    "mill": lambda m: m.roof(0.5, 0, 1, 1, 8),
    "wharf": lambda m: m.roof(0.5, 0, 1, 1, 7),
    "stall": lambda m: m.roof(0.5, 0, 1, 1, 4, "hip"),
    "windmill": lambda m: m.roof(0.5, 0, 0.42, 0, 12, "cone"),
    "ruin": lambda _: None,
}  # fmt: skip
