"""Symbols for rock, sand, ice and water. Light falls from the upper left."""

from math import cos, sin, tau

from hexgen.draw.kit.geometry import between, curve
from hexgen.draw.kit.pen import Pen
from hexgen.draw.sheet import Point


def _rugged(pen: Pen, start: Point, end: Point, steps: int, rough: float) -> list[Point]:
    inner = [between(start, end, step / steps) for step in range(1, steps)]
    return [start, *((pen.about(x, rough), pen.about(y, rough / 2)) for x, y in inner), end]


def _hachures(pen: Pen, slope: list[Point], reach: Point, colour: str) -> None:
    """Strokes that fall away from a skyline, and grow shorter towards its foot."""
    for place, (x, y) in enumerate(slope):
        length = pen.about(1 - 0.7 * place / len(slope), 0.15)
        pen.line([(x, y), (x + reach[0] * length, y + reach[1] * length)], colour, 0.6)


def _peak(pen: Pen, height: float, light: str, shade: str, snow: bool, edge: str = "") -> None:
    top = (pen.about(0, 0.07), -height)
    shoulder = (pen.about(0.25, 0.04), -height * pen.about(0.56, 0.1))
    notch = (shoulder[0] - 0.06, shoulder[1] + 0.015)
    knee = (pen.about(-0.25, 0.04), -height * pen.about(0.44, 0.08))
    west = _rugged(pen, top, knee, 3, 0.022) + _rugged(pen, knee, (-0.54, 0), 2, 0.025)[1:]
    east = _rugged(pen, top, notch, 2, 0.015) + _rugged(pen, shoulder, (0.54, 0), 3, 0.022)
    foot = (pen.about(0.06, 0.08), 0.09)
    spine = [top] + [
        (x + (0.05 if step % 2 else -0.035) * pen.about(1, 0.4), y)
        for step in range(1, 5)
        for x, y in [between(top, foot, step / 5)]
    ]
    pen.fill([*west, (-0.25, 0.06), foot, (0.3, 0.05), *reversed(east)], light)
    pen.tint([*spine, foot, (0.3, 0.05), *reversed(east)], shade)
    if snow:
        lip = (west[2][0] + 0.06, west[2][1] - 0.03), (west[2][0] + 0.09, west[2][1] + 0.04)
        pen.tint([*west[:3], *lip, spine[2], spine[1]], "#ffffff")
        pen.tint([*east[:2], between(east[1], east[2]), spine[2], spine[1]], "#cfd2d8")
    _hachures(pen, curve(east, 3 if pen.inked else 2)[2:-1], (-0.07, 0.19), edge or "#5d5049")
    pen.line([knee, (knee[0] + 0.05, knee[1] + 0.1), (knee[0] + 0.01, knee[1] + 0.19)], shade, 0.8)
    pen.line(spine, edge, 1.1 if pen.inked else 0.8)
    pen.line([*reversed(west), *east[1:]], edge, 1.3)


def mountain(pen: Pen) -> None:
    _peak(pen, pen.about(0.66, 0.06), "#e3d9c6", "#a2958a", snow=True)


def crag(pen: Pen) -> None:
    _peak(pen, pen.about(0.58, 0.08), "#d9cdb8", "#a5988b", snow=False)


def ice_peak(pen: Pen) -> None:
    _peak(pen, pen.about(0.5, 0.1), "#ffffff", "#b7d2df", snow=False, edge="#5b8298")
    pen.line([(-0.6, 0.14), (-0.2, 0.17), (0.1, 0.14), (0.6, 0.17)], "#7fa6b9", 0.7)


def crevasse(pen: Pen) -> None:
    crack = _rugged(pen, (-0.5, pen.about(0, 0.1)), (0.5, pen.about(0, 0.1)), 4, 0.12)
    pen.shape([*crack, (0.1, 0.12), (-0.15, 0.1)], "#b7d6e4", "#7fa6b9", 0.7)


def _mound(pen: Pen, light: str, shade: str, edge: str) -> None:
    x, y = pen.about(-0.02, 0.07), pen.about(-0.33, 0.05)
    skyline = curve([(-0.54, 0), (x - 0.27, y * 0.66), (x, y), (x + 0.27, y * 0.68), (0.54, 0)], 4)
    pen.fill([*skyline, (0, 0.05)], light)
    pen.tint([*skyline[8:], *curve([(0.1, 0.04), (x + 0.15, y * 0.5), (x, y)], 3)], shade)
    _hachures(pen, skyline[10:15], (-0.07, 0.13), edge)
    pen.line(skyline, edge, 1.15)


def hill(pen: Pen) -> None:
    _mound(pen, "#e9d9a8", "#c9ae7b", "#6b5334")


def green_hill(pen: Pen) -> None:
    _mound(pen, "#d0d196", "#a3a66c", "#4f4d2c")


def mesa(pen: Pen) -> None:
    top, left, right = pen.about(-0.46, 0.09), pen.about(-0.23, 0.07), pen.about(0.22, 0.07)
    west = [(-0.54, 0), (left - 0.07, top * 0.42), (left - 0.03, top)]
    east = [(right + 0.03, top), (right + 0.07, top * 0.42), (0.54, 0)]
    pen.fill([*west, *east, (0, 0.05)], "#e8bf92")
    pen.tint([(right - 0.1, top), *east, (0.2, 0.04), (right - 0.09, top * 0.42)], "#b97c56")
    for part in (0.2, 0.42, 0.64, 0.84):
        x = left + (right - left) * part
        pen.line([(x, top), (x * 1.15, top * pen.about(0.52, 0.12))], "#85502f", 0.6)
    pen.line([*west, *east], "#5f3820", 1.15)


def dune(pen: Pen) -> None:
    crest = (pen.about(0.05, 0.08), pen.about(-0.22, 0.04))
    lee = curve([crest, (crest[0] + 0.2, -0.09), (0.52, -0.01)], 3)
    slip = curve([crest, (crest[0] + 0.02, -0.08), (crest[0] - 0.1, 0.05)], 3)
    pen.tint([*lee, *reversed(slip)], "#dfc083")
    pen.line([*curve([(-0.54, 0), (-0.24, -0.09), crest], 3), *lee], "#a17d43", 0.95)
    pen.line(slip, "#a17d43", 0.7)


def sand(pen: Pen) -> None:
    for _ in range(4):
        pen.dot(pen.about(0, 0.55), pen.about(0, 0.3), 0.04, "#b39258")


def cracks(pen: Pen) -> None:
    turn = pen.about(0, 1)
    for arm in range(3):
        x, y = cos(turn + arm * tau / 3) * 0.36, sin(turn + arm * tau / 3) * 0.24
        pen.line([(0, 0), (x, y), (x * 1.3 - y * 0.7, y * 1.3 + x * 0.3)], "#aa9f86", 0.7)
        pen.line([(x, y), (x * 1.3 + y * 0.7, y * 1.3 - x * 0.3)], "#aa9f86", 0.7)


def stones(pen: Pen) -> None:
    x = pen.about(0, 0.2)
    pen.shape(
        [(x - 0.2, 0), (x - 0.12, -0.2), (x + 0.1, -0.24), (x + 0.22, 0)], "#bfc2b6", "#6f7769", 0.7
    )
    pen.line([(-0.55, 0), (0.55, 0)], "#8b957f", 0.7)


def moss(pen: Pen) -> None:
    for x in (-0.35, 0, 0.35):
        pen.dot(x, pen.about(0, 0.08), 0.06, "#939f80")


def spring(pen: Pen) -> None:
    rim = [
        (cos(n * tau / 7) * pen.about(0.46, 0.05), sin(n * tau / 7) * 0.22 - 0.05) for n in range(7)
    ]
    pen.shape(curve([*rim, rim[0]], 3), "#9ccbdb", pen.palette.bank)
    pen.line([(-0.18, -0.05), (0.16, -0.05)], pen.palette.bank, 0.6)


def wave(pen: Pen) -> None:
    for x in (-0.5, -0.17, 0.16):
        pen.line(curve([(x, -0.1), (x + 0.165, 0), (x + 0.33, -0.1)], 3), "#6f9fb6", 0.8)


def ripple(pen: Pen) -> None:
    pen.line([(-0.5, -0.1), (0.25, -0.1)], "#76a7bb", 0.8)
    pen.line([(-0.15, 0.08), (0.5, 0.08)], "#76a7bb", 0.8)
