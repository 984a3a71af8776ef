"""Trees and other things that are scattered, seen from above. Each is about 1 across."""

from collections.abc import Iterator

from hexgen.draw.kit.canvas import Canvas
from hexgen.draw.kit.geometry import polar, ring
from hexgen.draw.kit.pen import Drawing, Pen, stamp_of
from hexgen.draw.sheet import Point
from hexgen.draw.town.stance import UNIT, Stance, stances_along
from hexgen.draw.town.styles import ROCK, VERNACULARS, lit, whim
from hexgen.world.town_plan import Growth, TownPlan
from hexgen.world.town_site import Clime, TownSite

_SHADE = "#23301c48"
_SIZES = (0.8, 1, 1.16)  # of the variants


def _crown(pen: Pen, colour: str, lobes: int = 8) -> None:
    start = pen.stream.random()
    discs = [
        (*polar(pen.about(0.27, 0.04), start + n / lobes), pen.about(0.16, 0.03))
        for n in range(lobes)
    ]
    pen.tint(ring(0.13, 0.15, 0.43, 14), _SHADE)
    pen.blob([*discs, (0, 0, 0.3)], lit(colour, -0.17), lit(colour, -0.62))
    if pen.inked:
        for n in range(4):
            pen.line([polar(0.27, n * 0.11 + turn) for turn in (-0.08, -0.02)], weight=0.6)
        return
    pen.blob(
        [(x * 0.76 - 0.05, y * 0.76 - 0.06, r * 0.86) for x, y, r in discs] + [(0, 0, 0.2)], colour
    )
    pen.blob(
        [(x * 0.4 - 0.11, y * 0.4 - 0.13, r * 0.52) for x, y, r in discs[::2]], lit(colour, 0.22)
    )


def broadleaf(pen: Pen) -> None:
    _crown(pen, "#74a852")


def oak(pen: Pen) -> None:
    _crown(pen, pen.stream.pick(("#5c9650", "#6a9f4c", "#55904f")), 9)


def great_tree(pen: Pen) -> None:
    _crown(pen, "#62a04e", 15)
    for x, y in (polar(pen.about(0.2, 0.14), n / 14) for n in range(14)):
        pen.line([polar(0.06, turn / 8, x, y) for turn in range(4)], "#3f7040", 0.8)


def canopy(pen: Pen) -> None:
    _crown(pen, pen.stream.pick(("#3f8f55", "#4f9f4c", "#35805a")), 11)


def willow(pen: Pen) -> None:
    _crown(pen, "#8cb37c")


def olive(pen: Pen) -> None:
    _crown(pen, "#93a468", 7)


def hedge(pen: Pen) -> None:
    discs = [(pen.about(0, 0.16), pen.about(0, 0.16), 0.3) for _ in range(3)]
    if pen.inked:
        pen.blob(discs[:1], "white", "black")
        return
    pen.blob([(x + 0.08, y + 0.1, r) for x, y, r in discs], "#43703c")
    pen.blob([(x - 0.04, y - 0.05, r * 0.8) for x, y, r in discs], "#6b9e50")


def thorn(pen: Pen) -> None:
    _crown(pen, "#77704a", 6)
    for n in range(9):
        pen.line([polar(0.2, n / 9), polar(0.58, n / 9 + 0.03)], "#3d3524", 0.6)


def fruit_tree(pen: Pen) -> None:
    _crown(pen, "#8cba5c", 6)
    for n in range(4):
        pen.dot(*polar(pen.about(0.2, 0.06), n / 4 + 0.1), 0.04, "#d2553a")


def conifer(pen: Pen) -> None:
    colour, start = pen.stream.pick(("#4a7a5c", "#41705a", "#56825c")), pen.stream.random()
    pen.tint([(-0.2, 0.3), (0.3, -0.2), (0.6, 0.6)], _SHADE)
    for tier, reach in enumerate((0.48, 0.32, 0.16)):
        star = [
            polar(reach * (0.68 if n % 2 else 1), start + n / 20, -tier * 0.025, -tier * 0.03)
            for n in range(20)
        ]
        pen.shape(star, lit(colour, tier * 0.17 - 0.08), lit(colour, -0.55), 0.8 - 0.3 * bool(tier))


def palm(pen: Pen) -> None:
    start = pen.stream.random()
    fronds = [Stance(0, 0, *polar(pen.about(1, 0.1), start + n / 8)) for n in range(8)]
    leaf = ((0, 0), (0.24, -0.09), (0.5, 0.03), (0.26, 0.08))
    for frond in fronds:
        pen.tint(frond._replace(x=0.12, y=0.13).path(*leaf), _SHADE)
    for frond in fronds:
        pen.shape(
            frond.path(*leaf),
            lit("#5fa048", -0.2 * (frond.east + frond.south) / 1.4),
            "#2c5430",
            0.6,
        )
    pen.dot(0, 0, 0.05, "#7a5a30")


def tuft(pen: Pen) -> None:
    for lean in (-0.3, 0, 0.3):
        pen.line([(lean * 0.5, 0.15), (lean, -0.2 + abs(lean) * 0.4)], "#5a703c90", 0.6)


def reeds(pen: Pen) -> None:
    pen.line([(-0.5, 0.2), (0.5, 0.2)], "#5c8f9a", 0.7)
    for lean in (-0.3, -0.12, 0.08, 0.28):
        pen.line([(lean * 0.6, 0.18), (lean, pen.about(-0.3, 0.1))], "#4c6e3e", 0.7)


def rock(pen: Pen) -> None:
    corners = [polar(pen.about(0.38, 0.1), pen.about(n / 6, 0.04)) for n in range(6)]
    pen.tint([(x + 0.1, y + 0.12) for x, y in corners], _SHADE)
    pen.fill(corners, lit(ROCK, 0.25))
    pen.shape([*corners[:3], (-0.02, 0.04), corners[5]], lit(ROCK, -0.2), "#5d5548", 0.5)
    pen.shape(corners, edge="#4d463c", weight=0.8)


def dune(pen: Pen) -> None:
    crest = [(n / 8, 0.14 - 0.22 * (1 - (n / 4) ** 2) + n * 0.02) for n in range(-4, 5)]
    pen.tint(crest + [(x, y + 0.15 * (1 - 4 * x * x)) for x, y in crest[::-1]], "#dfbf80")
    pen.line(crest, "#bc965a", 0.7)


def beast(pen: Pen) -> None:
    at = Stance(0, 0, *polar(1, pen.stream.random()))
    pen.shape(at.oval(0, 0, 0.8, 0.5), "#fbf7ea", "#5a5444", 0.6)
    pen.dot(*at.at(0.42, 0), 0.14, "#40382e")


def ripple(pen: Pen) -> None:
    pen.line(
        [(n / 8 - 0.5, -0.05 * (n % 4 == 2) - 0.035 * (n % 2)) for n in range(9)], "#ffffff90", 0.7
    )


_COMMON: dict[Growth, tuple[Drawing, ...]] = {
    "tree": (broadleaf,), "forest": (oak,), "fruit": (fruit_tree,), "willow": (willow,),
    "bush": (hedge,), "tuft": (tuft,), "reeds": (reeds,), "rock": (rock,), "dune": (dune,),
    "beast": (beast,), "ripple": (ripple,),
}  # fmt: skip
_NATIVE: dict[Clime, dict[Growth, tuple[Drawing, ...]]] = {
    "temperate": {},
    "cold": {"tree": (conifer,), "forest": (conifer,), "fruit": (olive,), "willow": (conifer,)},
    "arid": {"tree": (palm,), "forest": (palm, olive), "fruit": (olive,), "willow": (palm,)},
    "tropical": {
        "tree": (palm, canopy),
        "forest": (canopy, canopy, palm),
        "fruit": (palm,),
        "willow": (palm,),
    },
}


def plant(canvas: Canvas, site: TownSite, plan: TownPlan) -> None:
    """The smallest are put on first."""
    for drawing, size, (x, y) in sorted(_growing(site, plan), key=lambda it: (it[1], it[2][1])):
        variant = whim(y, x, 3) if size < 14 or drawing is dune else 1
        width = size * _SIZES[variant] / UNIT
        canvas.put(
            stamp_of(drawing, width, canvas.scale, canvas.palette, variant), (x / UNIT, y / UNIT)
        )


def _growing(site: TownSite, plan: TownPlan) -> Iterator[tuple[Drawing, float, Point]]:
    kinds = _COMMON | _NATIVE[site.climate]
    for scatter in plan.scatters:
        drawings = kinds[scatter.kind]
        for at in scatter.places:
            yield drawings[whim(*at, len(drawings))], scatter.size, at
    leafy = VERNACULARS[site.climate].bounds == "hedge"
    for edging in plan.edgings:
        if edging.kind == "thorns":
            yield from ((thorn, 4.6, at[:2]) for at in stances_along(edging.line, 2.2))
        elif edging.kind == "hedge" and leafy:
            yield from ((hedge, 2.6, at[:2]) for at in stances_along(edging.line, 1.5))
    yield from ((great_tree, f.size, f.at) for f in plan.fittings if f.kind == "great-tree")
