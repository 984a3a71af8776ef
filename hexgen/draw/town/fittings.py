"""Small things seen from above: boats, stalls, wells and the like. Each is `size` long."""

from hexgen.draw.kit.geometry import moved, ring
from hexgen.draw.kit.pen import Pen
from hexgen.draw.sheet import Point
from hexgen.draw.town.roofs import hull
from hexgen.draw.town.stance import Stance, band, stances_along
from hexgen.draw.town.styles import CLOTHS, OUTLINE, PLANKS, ROCK, TIMBER, lit, whim

_WATER = "#9fcddd"


def planks(pen: Pen, line: list[Point], width: float, colour: str = PLANKS) -> None:
    outline = band(line, -width / 2, width / 2)
    pen.fill(outline, colour)
    for plank in stances_along(line, 1.1):
        pen.line(plank.path((0, -width / 2), (0, width / 2)), lit(colour, -0.35), 0.5)
    pen.shape(outline, edge=OUTLINE, weight=0.8)


def boat(pen: Pen, at: Stance, size: float) -> None:
    pen.shape(at.path(*hull(size, size * 0.36)), TIMBER, OUTLINE, 0.8)
    pen.tint(at.path(*hull(size * 0.8, size * 0.22)), "#dcb87e")
    for along in (-0.2 * size, 0.12 * size):
        pen.line(at.path((along, -size * 0.14), (along, size * 0.14)), TIMBER, 0.9)


def ship(pen: Pen, at: Stance, size: float) -> None:
    boat(pen, at, size)
    pen.line(at.path((size * 0.4, 0), (size * 0.64, 0)), OUTLINE)
    sail = ((-0.06, -0.33), (0.1, -0.2), (0.18, 0), (0.17, 0.2), (0.08, 0.35))
    pen.shape(at.path(*((u * size, v * size) for u, v in sail)), "#fbf5e4", OUTLINE, 0.8)


def awning(pen: Pen, at: Stance, size: float, broad: float = 3.2) -> None:
    """Striped."""
    count, cloth = round(size / 1.7) * 2 + 1, CLOTHS[whim(at.x, at.y, 4)]
    pen.fill(at.box(0, 0, size, broad), CLOTHS[-1])
    for n in range(0, count, 2):
        stripe = at.box(((n + 0.5) / count - 0.5) * size, 0, size / count * 0.7, broad)
        pen.solid(stripe, cloth)
    pen.shape(at.box(0, 0, size, broad), edge=OUTLINE, weight=0.6)


def shade_cloth(pen: Pen, at: Stance, size: float) -> None:
    cloth = lit(CLOTHS[whim(at.x, at.y, 5)], 0.45)
    pen.shape(at.box(0, 0, size, 3.6), cloth, lit(cloth, -0.4), 0.5)


def well(pen: Pen, at: Stance, size: float) -> None:
    pen.shape(ring(at.x, at.y, size / 2, 14), ROCK, OUTLINE, 0.8)
    pen.dot(at.x, at.y, size * 0.27, "#3d6a86")


def pond(pen: Pen, at: Stance, size: float) -> None:
    pen.shape(at.oval(0, 0, size, size * 0.74), "#c2e2e4", "#3b6478", 0.8)
    pen.shape(at.oval(0, 0, size * 0.7, size * 0.44), _WATER, _WATER, 0.5)


def bed(pen: Pen, at: Stance, size: float) -> None:
    soil, crop = (("#cdb283", "#6f9a4a"), ("#d2b488", "#a5845a"), ("#b9c880", "#5f8c48"))[
        whim(at.x, at.y, 3)
    ]
    pen.tint(at.box(0, 0, size, size * 0.66), soil)
    rows = round(size * 0.5)
    for row in range(rows):
        across = ((row + 0.5) / rows - 0.5) * size * 0.62
        ends = at.path((-size * 0.45, across), (size * 0.45, across))
        pen.line(ends, crop, 0.5 if pen.inked else 1.1)


def grave(pen: Pen, at: Stance, size: float) -> None:
    pen.shape(at.box(0, 0, size, size * 0.5), "#e2ded2", "#5d594f", 0.5)


def vats(pen: Pen, at: Stance, size: float, dyes: tuple[str, ...] = ("#35509c", "#e2b92e")) -> None:
    for n, (x, y) in enumerate(at.box(0, 0, size * 0.48, size * 0.48)):
        pen.shape(ring(x, y, size * 0.2, 12), dyes[n // 2], OUTLINE, 0.9)


def cargo(pen: Pen, at: Stance, size: float) -> None:
    pen.shape(at.box(-size * 0.25, 0, 1.8, 1.8), PLANKS, OUTLINE, 0.6)
    for x, y in at.path((size * 0.15, -0.7), (size * 0.2, 0.7), (size * 0.42, 0))[
        whim(at.x, at.y, 2) :
    ]:
        pen.shape(ring(x, y, 0.7, 8), TIMBER, OUTLINE, 0.5)


def kiln(pen: Pen, at: Stance, size: float) -> None:
    for part, colour in ((0.46, "#9c5a40"), (0.3, "#bd7852"), (0.15, "#f6a030")):
        pen.shape(ring(at.x, at.y, size * part, 14), colour, OUTLINE, 0.7)


def steps(pen: Pen, at: Stance, size: float) -> None:
    for n in range(7):
        tread = at.box(0, -3.2 - 1.2 * n + 4.8, size, 1.2)
        pen.shape(tread, lit(ROCK, 0.62 - n * 0.09), OUTLINE, 0.5)


def wreck(pen: Pen, at: Stance, size: float) -> None:
    """The walls of a house, under water."""
    corners = at.box(0, 0, size, size * 0.62)
    pen.tint(corners, "#86aebb")
    pen.line([*corners, at.at(-size / 2, 0)], "#557680", 1.8)


def great_stone(pen: Pen, at: Stance, size: float) -> None:
    shares = ((0.5, 0.05), (0.36, 0.33), (-0.1, 0.38), (-0.48, 0.22), (-0.44, -0.25), (0.2, -0.36))
    outline = at.path(*((u * size, v * size) for u, v in shares))
    pen.tint([moved(corner, (0.1, 0.13), size) for corner in outline], "#a59d88")
    pen.solid(outline, "#35323a")
    top = [moved(at.at(u * size * 0.62, v * size * 0.62), (-0.06, -0.06), size) for u, v in shares]
    pen.tint(top, "#55525e")
    pen.shape(outline, edge=OUTLINE)


def statue(pen: Pen, at: Stance, size: float) -> None:
    """A horseman on a plinth."""
    for part, by in ((1, 0.35), (0.88, 0.6)):
        pen.shape(at.box(0, 0, size * part, size * part * 0.56), lit(ROCK, by), OUTLINE, 0.7)
    horse = (
        (-0.34, 0, 0.18, 0.06),
        (0.33, 0, 0.2, 0.09),
        (0.18, 0, 0.26, 0.12),
        (-0.05, 0, 0.5, 0.22),
    )
    rider = ((0.12, 0.14, 0.3, 0.04), (0, 0, 0.12, 0.32), (0.01, 0, 0.1, 0.1))
    _figure(pen, at, size, horse + rider, "#6fa08c")


def colossus(pen: Pen, at: Stance, size: float) -> None:
    """Fallen, and in pieces."""
    hand = tuple((0.3 + n * 0.01, 0.2 + n * 0.03, 0.13, 0.03) for n in range(4))
    limbs = ((-0.34, 0.08, 0.3, 0.1), (-0.3, -0.07, 0.26, 0.1), (0.03, -0.2, 0.26, 0.07))
    trunk = ((0.22, 0.24, 0.12, 0.12), (0.03, 0, 0.34, 0.25), (0.33, -0.04, 0.18, 0.15))
    _figure(pen, at, size, hand + limbs + trunk, lit(ROCK, 0.25))
    for x, y in at.path((size * 0.35, -size * 0.07), (size * 0.35, -size * 0.01)):
        pen.dot(x, y, size * 0.012)


def _figure(
    pen: Pen, at: Stance, size: float, ovals: tuple[tuple[float, ...], ...], colour: str
) -> None:
    outlines = [at.oval(*(share * size for share in oval)) for oval in ovals]
    for outline in outlines:
        pen.tint([moved(point, (0.03, 0.035), size) for point in outline], lit(ROCK, -0.1))
    for outline in outlines:
        pen.shape(outline, colour, OUTLINE, 0.9)


def fountain(pen: Pen, at: Stance, size: float) -> None:
    for part, colour in ((0.5, ROCK), (0.44, _WATER), (0.27, "#d4ecf0"), (0.1, "#ffffff")):
        edge = OUTLINE if part > 0.4 else "#6fa6bd"
        pen.shape(ring(at.x, at.y, size * part, 24), colour, edge, 0.7)


def ribs(pen: Pen, at: Stance, size: float) -> None:
    bones = [at.path((-size / 2, 0), (size * 0.34, 0))]
    for n in range(7):
        u, v = (n / 9 - 0.4) * size, size * (0.27 - 0.011 * (n - 3.5) ** 2)
        arch = ((-0.07, -1), (-0.02, -0.6), (0, 0), (-0.02, 0.6), (-0.07, 1))
        bones.append(at.path(*((u + back * size, side * v) for back, side in arch)))
    for bone in bones:
        pen.shape(band(bone, -0.55, 0.55), "#fbf6e6", OUTLINE, 0.7)
    pen.shape(at.moved(size * 0.42, 0).path(*hull(size * 0.26, size * 0.19)), "#fbf6e6", OUTLINE)
    for x, y in at.path((size * 0.42, size * 0.045), (size * 0.42, -size * 0.045)):
        pen.dot(x, y, size * 0.022)


LYING = {
    "bed": bed, "well": well, "pond": pond, "stall": awning, "boat": boat, "ship": ship,
    "cargo": cargo, "steps": steps, "wreck": wreck, "great-stone": great_stone, "statue": statue,
    "ribs": ribs, "grave": grave, "kiln": kiln, "vats": vats, "awning": shade_cloth,
    "colossus": colossus, "fountain": fountain,
}  # fmt: skip
