"""What goes with a building and is not a roof: its path and grounds, its wheel or its sails."""

from collections.abc import Callable

from hexgen.draw.kit.geometry import polar, ring
from hexgen.draw.kit.pen import Pen
from hexgen.draw.town.buildings import BAILEY
from hexgen.draw.town.fittings import awning, boat, grave, planks, vats, well
from hexgen.draw.town.mason import Mason
from hexgen.draw.town.stance import Stance
from hexgen.draw.town.styles import OUTLINE, TIMBER, lit, mixed, whim
from hexgen.world.town_plan import PRECINCT, HouseForm


def draw_yard(pen: Pen, m: Mason) -> None:
    house = m.house
    if house.path > 0.8:
        pen.tint(m.stance.box(-house.path / 2, 0, house.path + 2, 1.8), m.style.street)
    if house.form in _YARDS:
        _YARDS[house.form](pen, m)


def draw_sails(pen: Pen, m: Mason) -> None:
    """They are over the roof."""
    (middle,), reach = m.points((0.5, 0)), m.house.deep * 0.56
    for n in range(4):
        arm = Stance(*middle, *polar(1, n / 4 + 0.09))
        pen.shape(arm.box(reach * 0.62, 0.8, reach * 0.76, 1.9), "#f6eedb", OUTLINE, 0.6)
        for part in (0.43, 0.62, 0.81):
            pen.line(arm.path((reach * part, 0), (reach * part, 1.7)), TIMBER, 0.5)
        pen.line(arm.path((0, 0), (reach, 0)), OUTLINE, 1.2)


def _beaten(m: Mason) -> str:
    return mixed(m.style.street, "#b89a6a", 0.3)


def _precinct(pen: Pen, m: Mason, ground: str) -> None:
    outline = m.points(*PRECINCT)
    pen.fill(outline, ground)
    gate = m.points((0, 0.05), (0, -0.05))
    wall = [gate[0], *outline[1:], outline[0], gate[1]]
    pen.line(wall, OUTLINE, 1.6 if pen.inked else 3)
    if not pen.inked:
        pen.line(wall, lit(m.style.stone, 0.35), 1.6)
    pen.tint(m.points((0, -0.03), (0, 0.03), (0.5, 0.03), (0.5, -0.03)), m.style.street)


def _temple(pen: Pen, m: Mason) -> None:
    climate = m.site.climate
    _precinct(pen, m, _beaten(m) if climate == "arid" else m.style.lush)
    if climate in ("temperate", "cold"):
        for back in (0.1, 0.19, 0.82, 0.91):
            for side in range(-5, 6):
                (at,) = m.points((back, side * 0.05))
                if (side or back > 0.5) and whim(*at, 3):
                    grave(pen, Stance(*at, m.stance.east, m.stance.south), 1.5)
        return
    pools = ((0.28, 0),) if climate == "arid" else ((0.14, 0.18), (0.14, -0.18))
    for back, aside in pools:
        pool = m.stance.box(
            back * m.house.deep, aside * m.house.wide, m.house.deep * 0.15, m.house.wide * 0.18
        )
        pen.shape(pool, m.style.water[1], OUTLINE, 0.7)


def _manor(pen: Pen, m: Mason) -> None:
    _precinct(pen, m, m.style.lush)
    pen.tint(m.points((0.28, -0.19), (0.28, 0.19), (0.65, 0.19), (0.65, -0.19)), m.style.street)
    for side in (-0.18, 0.18):
        bed = m.stance.oval(m.house.deep * 0.15, side * m.house.wide, 3.6, m.house.wide * 0.2)
        pen.shape(bed, "#7fa85c", "#4a6b38", 0.6)


def _keep(pen: Pen, m: Mason) -> None:
    pen.fill(m.points(*BAILEY), _beaten(m))
    pen.tint(m.points((-0.03, -0.06), (-0.03, 0.06), (0.5, 0.06), (0.5, -0.06)), m.style.street)
    well(pen, m.stance.moved(m.house.deep * 0.27, m.house.wide * 0.13), 2.4)


def _court(pen: Pen, m: Mason) -> None:
    pen.shape(m.points((0, -0.5), (0, 0.5), (1, 0.5), (1, -0.5)), _beaten(m), TIMBER, 0.9)


def _yard(pen: Pen, m: Mason) -> None:
    _court(pen, m)
    vats(pen, m.stance.moved(m.house.deep * 0.32, m.house.wide * 0.2), 7, ("#a8865a", "#7c5c3c"))


def _forge(pen: Pen, m: Mason) -> None:
    _court(pen, m)
    ((x, y),) = m.points((0.3, 0.33))
    pen.shape(ring(x, y, 1.3, 10), "#ee8a3a", OUTLINE, 0.9)


def _mill(pen: Pen, m: Mason) -> None:
    wheel = m.stance.moved(m.house.deep + 2.3, 0).turned()
    pen.tint(wheel.oval(0, -0.5, 14, 6), "#eef7f4")
    pen.line(wheel.path((0, 0), (0, 3)), OUTLINE, 2)
    planks(pen, wheel.path((-4.2, 0), (4.2, 0)), 3.2, "#a97c48")


def _wharf(pen: Pen, m: Mason) -> None:
    stage = m.stance.moved(m.house.deep + 1.6, 0).turned()
    planks(pen, stage.path((-6.5, 0), (6.5, 0)), 3.6)
    boat(pen, stage.moved(1, -3.1), 6)


def _mound(pen: Pen, m: Mason) -> None:
    ((x, y),), radius = m.points((0.5, 0)), m.house.deep / 2
    pen.tint(ring(x, y, radius, 24), lit(m.style.land, 0.2))
    for n in range(30):
        ends = [polar(radius * part, n / 30, x, y) for part in (0.72, 1.1 - n % 2 * 0.14)]
        pen.line(ends, lit(m.style.land, -0.42), 0.6)


def _ruin(pen: Pen, m: Mason) -> None:
    corners = m.points((0.06, 0.1), (0.06, 0.44), (0.94, 0.44), (0.94, -0.44), (0.06, -0.44))
    pen.tint(corners[1:], mixed(m.style.garden, m.style.stone, 0.55))
    for wall in (corners[: 3 + m.luck % 2], [*corners[3 + m.luck % 2 :], *m.points((0.06, -0.15))]):
        pen.line(wall, lit(m.style.stone, -0.5), 2.2)
    for x, y in m.points((0.3, 0.2), (0.62, -0.15), (0.7, 0.1), (0.4, -0.25)):
        pen.dot(x, y, 0.4, lit(m.style.stone, -0.3))


_YARDS: dict[HouseForm, Callable[[Pen, Mason], None]] = {
    "temple": _temple, "manor": _manor, "keep": _keep, "inn": _court, "yard": _yard,
    "forge": _forge, "mill": _mill, "wharf": _wharf, "windmill": _mound, "ruin": _ruin,
    "shop": lambda pen, m: awning(pen, m.stance.moved(1.1, 0).turned(), m.house.wide * 0.9, 2.6),
}  # fmt: skip
