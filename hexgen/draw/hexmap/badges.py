"""Symbols for what must be found, each centred on (0, 0) and each of a different outline."""

from math import cos, pi, sin

from hexgen.draw.kit.geometry import curve, polar, ring
from hexgen.draw.kit.pen import Drawing, Pen
from hexgen.draw.sheet import Point
from hexgen.world.player_land import MarkKind

_BONE = "#fdf8ea"


def _rimmed(pen: Pen, outline: list[Point], colour: str) -> None:
    """A dark shape with a pale rim, which stands out on any ground."""
    pen.fill([(x * 1.2, y * 1.2) for x, y in outline], _BONE)
    pen.solid(outline, colour)
    pen.line([*outline, outline[0]], weight=0.8)


def _arch(radius: float, foot: float) -> list[Point]:
    bow = [(-cos(n * pi / 10) * radius, -sin(n * pi / 10) * radius) for n in range(11)]
    return [(-radius, foot), *bow, (radius, foot)]


def dungeon(pen: Pen) -> None:
    _rimmed(pen, _arch(0.48, 0.44), pen.palette.secret)
    pen.shape(_arch(0.38, 0.44), "#e6dfd0")
    for x, y in [*_arch(0.38, 0.22)[1:-1:2], (-0.38, 0.22), (0.38, 0.22)]:
        pen.line([(x, y), (x / 2, min(y / 2, 0) if y <= 0 else y)], weight=0.7)
    pen.solid(_arch(0.23, 0.44), "#1d1612")
    for half, y in ((0.19, 0.35), (0.14, 0.23), (0.09, 0.12)):
        pen.fill([(-half, y), (half, y), (half, y + 0.05), (-half, y + 0.05)], _BONE)


def source(pen: Pen) -> None:
    _rimmed(pen, [polar(0.24 if n % 2 else 0.5, n / 16) for n in range(16)], "#f3d271")
    pen.dot(0, 0, 0.1)


def lair(pen: Pen) -> None:
    _rimmed(pen, ring(0, 0, 0.48, 20), pen.palette.secret)
    toes = [(-0.26, -0.04, 0.08), (-0.1, -0.21, 0.085), (0.1, -0.21, 0.085), (0.26, -0.04, 0.08)]
    pen.blob([*toes, (0, 0.09, 0.13), (-0.09, 0.18, 0.1), (0.09, 0.18, 0.1)], _BONE)


def great_lair(pen: Pen) -> None:
    star = [polar(0.39 if n % 2 else 0.5, n / 24) for n in range(24)]
    _rimmed(pen, star, pen.palette.secret)
    pen.blob([(0, -0.05, 0.22)], _BONE)
    pen.fill([(-0.13, 0.1), (0.13, 0.1), (0.11, 0.27), (-0.11, 0.27)], _BONE)
    for disc in ((-0.09, -0.03, 0.06), (0.09, -0.03, 0.06), (0, 0.09, 0.025)):
        pen.dot(*disc)
    for x in (-0.04, 0.04):
        pen.line([(x, 0.18), (x, 0.27)], weight=0.6)


def seat(pen: Pen) -> None:
    side = curve([(0.4, -0.44), (0.38, 0.04), (0.24, 0.32), (0, 0.5)], 3)
    _rimmed(pen, side + [(-x, y) for x, y in reversed(side)], "#493a80")
    chevron = [(-0.32, 0.04), (0, -0.28), (0.32, 0.04), (0.25, 0.19), (0, -0.05), (-0.25, 0.19)]
    pen.fill(chevron, "#f3d271")


def site(pen: Pen) -> None:
    diamond = [(0, -0.5), (0.38, 0), (0, 0.5), (-0.38, 0)]
    pen.fill([(x * 1.24, y * 1.24) for x, y in diamond], _BONE)
    pen.solid(diamond, pen.palette.secret)


def landmark(pen: Pen) -> None:
    _rimmed(pen, [(0, -0.5), (0.48, 0.34), (-0.48, 0.34)], pen.palette.ink)


def party(pen: Pen) -> None:
    head = [(cos(a) * 0.34, sin(a) * 0.34 - 0.16) for a in (pi * (n / 10 + 0.8) for n in range(15))]
    _rimmed(pen, [*head, (0, 0.5)], "#1f5fae")
    pen.blob([(0, -0.16, 0.14)], _BONE)


def _cross(pen: Pen, reach: float, colour: str) -> None:
    arm = [(0.3, 0), (1, 0.7), (0.7, 1)]
    turns = [(1, 0), (0, 1), (-1, 0), (0, -1)]
    pen.solid(
        [(reach * (x * c - y * s), reach * (x * s + y * c)) for c, s in turns for x, y in arm],
        colour,
    )


def cleared(pen: Pen) -> None:
    _rimmed(pen, ring(0, 0, 0.48, 20), "#b9b2a2")
    _cross(pen, 0.27, pen.palette.ink)


def closed(pen: Pen) -> None:
    _rimmed(pen, [(-0.5, -0.2), (0.5, -0.2), (0.5, 0.2), (-0.5, 0.2)], _BONE)
    for left in (-0.42, -0.1, 0.22):
        pen.fill(
            [(left + 0.1, -0.2), (left + 0.26, -0.2), (left + 0.1, 0.2), (left - 0.06, 0.2)],
            pen.palette.secret,
        )


def ruin(pen: Pen) -> None:
    wall = [(-0.46, 0.42), (-0.46, -0.2), (-0.24, -0.48), (-0.12, -0.1), (0.06, -0.22), (0.16, 0.1)]
    _rimmed(pen, [*wall, (0.46, 0.02), (0.46, 0.42)], pen.palette.ink)
    pen.fill([(-0.3, 0.42), (-0.3, 0.08), (-0.12, 0.08), (-0.12, 0.42)], _BONE)


def held(pen: Pen) -> None:
    flag = [(-0.34, -0.5), (0.46, -0.26), (-0.2, 0.02), (-0.2, 0.5), (-0.34, 0.5)]
    _rimmed(pen, flag, "#493a80")


def note(pen: Pen) -> None:
    _cross(pen, 0.52, _BONE)
    _cross(pen, 0.42, "#1f5fae")


# The drawing for each kind, its width in hexes, and its name in the legend; the chief ones first.
BADGES: dict[MarkKind, tuple[Drawing, float, str]] = {
    "party": (party, 0.36, "The party"),
    "dungeon": (dungeon, 0.36, "Dungeon"),
    "source": (source, 0.38, "Source of the premise"),
    "great-lair": (great_lair, 0.36, "Great lair"),
    "seat": (seat, 0.27, "Faction seat"),
    "lair": (lair, 0.23, "Lair"),
    "landmark": (landmark, 0.2, "Landmark"),
    "ruin": (ruin, 0.26, "Laid waste"),
    "held": (held, 0.26, "Held by a faction"),
    "closed": (closed, 0.32, "Road closed"),
    "cleared": (cleared, 0.2, "Cleared"),
    "note": (note, 0.2, "Marked"),
    "site": (site, 0.11, "Hidden site"),
}
