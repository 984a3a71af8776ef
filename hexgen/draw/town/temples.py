"""The temple of each climate."""

from collections.abc import Callable

from hexgen.draw.town.mason import Mason
from hexgen.world.town_site import Clime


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


TEMPLES: dict[Clime, Callable[[Mason], None]] = {
    "temperate": _church,
    "cold": _stave_hall,
    "arid": _domed_court,
    "tropical": _stepped_shrine,
}
