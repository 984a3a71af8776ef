"""Symbols for what grows."""

from math import cos, pi, sin, tau

from hexgen.draw.kit.geometry import curve
from hexgen.draw.kit.pen import Pen

_BARK, _LEAF_EDGE, _POOL = "#4a3826", "#2f3d24", "#4f7f88"


def _crown(pen: Pen, height: float, wide: float, tall: float, shade: str, light: str) -> None:
    """Leaves in a cloud, lit from the upper left."""
    turn, lobe = pen.about(0, pi), 0.3 * min(wide, tall) + 0.07
    lobes = [
        (
            cos(turn + tau * n / 7) * (wide - lobe),
            sin(turn + tau * n / 7) * (tall - lobe * 0.85) - height,
            pen.about(lobe, lobe / 5),
        )
        for n in range(7)
    ]
    pen.blob([*lobes, (0, -height, min(wide, tall) * 0.8)], shade, _LEAF_EDGE)
    lit = [(x * 0.74 - 0.06, (y + height) * 0.66 - height - 0.07, r * 0.9) for x, y, r in lobes]
    pen.blob([*lit, (-0.06, -height - 0.07, tall * 0.5)], light)


def _broadleaf(pen: Pen, shade: str, lights: tuple[str, ...]) -> None:
    pen.line([(0, 0.02), (0, -0.3)], _BARK, 1.9)
    height = pen.about(0.56, 0.04)
    _crown(pen, height, pen.about(0.5, 0.03), 0.42, shade, pen.stream.pick(lights))


def tree(pen: Pen) -> None:
    _broadleaf(pen, "#76a052", ("#9dc069", "#a9c670", "#93b862"))


def old_tree(pen: Pen) -> None:
    _broadleaf(pen, "#5a864d", ("#7fa863", "#8ab068", "#76a160"))
    x = pen.about(0.08, 0.06)
    pen.line(curve([(x - 0.12, -0.46), (x + 0.04, -0.41), (x + 0.17, -0.52)], 3), "#3c6338", 0.8)


def canopy(pen: Pen) -> None:
    pen.line([(0, 0), (0, -0.3)], _BARK, 1.5)
    light = pen.stream.pick(("#68a571", "#76af76", "#5e9b6e"))
    _crown(pen, 0.42, 0.52, 0.29, "#447c5a", light)


def pine(pen: Pen) -> None:
    top = pen.about(-1.16, 0.1)
    side = [(0.2, 0.62), (0.09, 0.64), (0.31, 0.36), (0.16, 0.38), (0.42, 0.12)]
    right = [(0.0, top), *((x, y * top) for x, y in side), (0.0, -0.16)]
    whole = right + [(-x, y) for x, y in reversed(right[1:-1])]
    pen.line([(0, 0.04), (0, -0.2)], _BARK, 1.6)
    pen.fill(whole, pen.stream.pick(("#649473", "#6c9b76", "#5b8c70")))
    pen.tint(right, "#3f6b57")
    pen.line([*whole, whole[0]], "#23392f", 0.85)


def palm(pen: Pen) -> None:
    x, y = pen.about(0, 0.14), pen.about(-0.82, 0.06)
    pen.line(curve([(0, 0), (x * 0.2, y / 2), (x, y)], 3), _BARK, 1.7)
    for across, up in ((0.2, -0.3), (-0.24, -0.28), (0.48, -0.08), (-0.48, -0.06), (0.38, 0.26),
                       (-0.38, 0.26)):  # fmt: skip
        tip = (x + across, y + up)
        over = curve([(x, y), (x + across * 0.55, y + up * 0.4 - 0.15), tip], 3)
        pen.shape([*over, (x + across * 0.5, y + up * 0.4 + 0.02)], "#8cc069", _LEAF_EDGE, 0.7)


def acacia(pen: Pen) -> None:
    fork = (pen.about(0, 0.06), -0.24)
    pen.line([(0, 0), fork, (-0.22, -0.54)], _BARK, 1.3)
    pen.line([fork, (0.22, -0.54)], _BARK, 1.1)
    top = curve([(-0.52, -0.52), (-0.34, -0.68), (0, pen.about(-0.76, 0.03)), (0.36, -0.68),
                 (0.52, -0.53)], 3)  # fmt: skip
    pen.shape([*top, (0.2, -0.5), (-0.15, -0.53)], "#93a554", _LEAF_EDGE, 0.85)


def willow(pen: Pen) -> None:
    pool(pen)
    pen.solid(
        [(-0.15, 0), (-0.04, -0.2), (-0.04, -0.6), (0.04, -0.6), (0.05, -0.2), (0.15, 0)], _BARK
    )
    for x in (-0.38, -0.26, -0.15, 0.17, 0.28, 0.39):
        pen.line([(x, -0.65), (x * 1.06, pen.about(-0.3, 0.08))], "#44593c", 0.8)
    _crown(pen, 0.72, 0.45, 0.22, "#5c7a52", "#7f9866")


def mangrove(pen: Pen) -> None:
    pool(pen)
    for x in (-0.34, -0.13, 0.13, 0.34):
        pen.line(curve([(0, -0.42), (x * 0.75, -0.24), (x, 0)], 3), _BARK, 0.9)
    _crown(pen, 0.6, 0.47, 0.25, "#3f8163", "#68a87b")


def bush(pen: Pen) -> None:
    discs = [(-0.26, -0.2, 0.2), (pen.about(0, 0.08), -0.34, 0.26), (0.27, -0.2, 0.2)]
    pen.blob(discs, "#a9ad69", "#5d5c35")
    pen.line([(-0.6, 0.02), (0.6, 0.02)], "#857a4a", 0.9)


def _blades(pen: Pen, colour: str, spreads: tuple[float, ...]) -> list[tuple[float, float]]:
    tips = [(x, pen.about(-0.72, 0.14) + abs(x) * 0.6) for x in spreads]
    for x, y in tips:
        pen.line([(x * 0.45, 0), (x * 0.62, y * 0.55), (x, y)], colour, 0.8)
    return tips


def tuft(pen: Pen) -> None:
    _blades(pen, "#82934e", (-0.45, 0, 0.45))


def dry_tuft(pen: Pen) -> None:
    _blades(pen, "#a08f48", (-0.5, -0.16, 0.16, 0.5))


def heather(pen: Pen) -> None:
    tips = _blades(pen, "#76704f", (-0.45, -0.15, 0.15, 0.45))
    bloom = pen.stream.pick(("#96658f", "#865d8c"))
    for x, y in tips:
        pen.dot(x, y, 0.1, bloom)


def reeds(pen: Pen) -> None:
    pool(pen)
    for x, y in _blades(pen, "#4c6b47", (-0.34, -0.14, 0.02, 0.17, 0.35))[1:4:2]:
        pen.line([(x * 0.88, y * 0.8), (x, y * 1.08)], "#5f4429", 1.9)


def pool(pen: Pen) -> None:
    pen.line([(pen.about(-0.5, 0.1), 0.02), (pen.about(0.5, 0.1), 0.02)], _POOL, 0.9)
    pen.line([(pen.about(-0.24, 0.12), 0.16), (pen.about(0.28, 0.12), 0.16)], _POOL, 0.8)


def field(pen: Pen) -> None:
    lean, half = pen.about(0, 0.14), pen.about(0.33, 0.04)

    def at(x: float, y: float) -> tuple[float, float]:
        return x * 0.46 - y * half * 0.3, y * half + x * lean * 0.3 - 0.25

    corners = [at(-1, -1), at(1, -1), at(1, 1), at(-1, 1)]
    pen.tint(corners, pen.stream.pick(("#ebd07a", "#c3cd7f", "#d9bd85", "#f1e39c")))
    pen.line([*corners, corners[0]], "#8e9455", 0.6)
    lengthwise = pen.stream.chance(0.5)
    for n in (-0.5, 0, 0.5):
        furrow = [at(-0.75, n), at(0.75, n)] if lengthwise else [at(n, -0.7), at(n, 0.7)]
        pen.line(furrow, "#a8954f", 0.55)
