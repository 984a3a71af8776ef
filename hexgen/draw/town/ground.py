"""The ground: fields, gardens, slopes, water and streets."""

from itertools import pairwise
from math import sin

from hexgen.draw.kit.geometry import Rect
from hexgen.draw.kit.pen import BroadPen
from hexgen.draw.town.fittings import planks
from hexgen.draw.town.stance import Stance, band, stances_along
from hexgen.draw.town.styles import VERNACULARS, Vernacular, lit, mixed, whim
from hexgen.world.town_plan import Edging, Surface, TownPlan, Tract
from hexgen.world.town_site import TownSite

_RURAL = (
    "crops",
    "pasture",
    "orchard",
    "meadow",
    "wood",
    "marsh",
    "rock",
    "sand",
    "heath",
    "drift",
    "terrace",
)
_SETTLED = ("town", "garden")
_GREYS = {"water": "#f2f2f2", "shoal": "#e6e6e6", "deep": "#dcdcdc", "abyss": "#d4d4d4"}


def _colours(site: TownSite) -> dict[Surface, str]:
    style = VERNACULARS[site.climate]
    land, lush, street = style.land, style.lush, style.street
    return {
        "pasture": mixed(land, lush, 0.55), "orchard": lush, "meadow": lush,
        "wood": mixed(lush, "#4f7a4a", 0.4), "marsh": mixed(lush, "#98bba0", 0.45),
        "rock": "#dfe3df" if site.climate == "cold" else mixed(land, "#cbbfa6", 0.62),
        "sand": "#f1dca6", "heath": mixed(land, "#b9a096", 0.36), "town": style.town,
        "garden": style.garden, "beach": "#d9d6c8" if site.climate == "cold" else "#f1e0ae",
        "water": style.water[0], "shoal": style.water[1], "deep": style.water[2],
        "abyss": style.water[3], "street": street, "square": mixed(street, "#c9b48c", 0.22),
        "drift": style.drift, "green": lush, "quay": mixed(street, style.stone, 0.33),
    }  # fmt: skip


def draw_ground(pen: BroadPen, site: TownSite, plan: TownPlan) -> None:
    style, colours, room = VERNACULARS[site.climate], _colours(site), pen.room
    pen.tint([room[:2], (room.right, room.top), room[2:], (room.left, room.bottom)], style.land)
    for tract in (tract for tract in plan.tracts if tract.surface in _RURAL):
        if tract.surface == "crops":
            _plough(pen, tract, site)
        elif tract.surface == "terrace":
            crops = [crop for some in style.crops for crop in some]
            pen.tint(tract.outline, crops[whim(*tract.outline[0], len(crops))])
        else:
            pen.tint(tract.outline, colours[tract.surface])
    for tract in (tract for tract in plan.tracts if tract.surface in _SETTLED):
        _lay(pen, tract, colours[tract.surface])
    for edging in plan.edgings:
        _earthwork(pen, edging, style)
    for tract in (tract for tract in plan.tracts if tract.surface not in (*_RURAL, *_SETTLED)):
        _lay(pen, tract, colours[tract.surface])
    for edging in plan.edgings:
        if edging.kind in ("bank", "kerb"):
            wet = edging.kind == "bank"
            pen.line(
                edging.line,
                pen.palette.bank if wet else lit(style.street, -0.5),
                1.3 if wet else 0.9,
            )
    if "stilts" in site.features and site.ground == "marsh":
        for street in plan.streets:
            if street.kind != "road":
                planks(pen, street.line, street.width, "#e0bf8a")


def _lay(pen: BroadPen, tract: Tract, colour: str) -> None:
    outline = tract.outline
    if tract.surface == "garden":
        shade = (whim(*outline[0], 4) - 1.5) * 0.05
        pen.shape(
            outline, lit(colour, shade * 2 if shade > 0 else shade / 2), lit(colour, -0.36), 0.5
        )
        return
    pen.fill(outline, colour, _GREYS.get(tract.surface, "white"))
    if tract.surface == "green":
        pen.shape(outline, edge=lit(colour, -0.36), weight=0.6)
    elif tract.surface == "square":
        box = Rect.around(outline)
        with pen.within(outline):
            for row in range(int(box.top / 2), int(box.bottom / 2) + 1):
                for x in range(int(box.left), int(box.right), 3):
                    if whim(x, row, 5) < 2:
                        start = x + row % 2 * 1.5
                        pen.line(
                            [(start, row * 2), (start + 0.9, row * 2)], lit(colour, -0.17), 0.6
                        )


def _plough(pen: BroadPen, field: Tract, site: TownSite) -> None:
    """Long strips that bend as a plough team does; or where it is watered, small beds."""
    style, luck = VERNACULARS[site.climate], whim(*field.outline[0], 1000)
    crops, watered = style.crops[luck % len(style.crops)], style.watered
    at = Stance.of((0, 0), field.turn)
    box = Rect.around(Stance(0, 0, at.east, -at.south).path(*field.outline), 3)
    long, pitch = box.right - box.left, (9 if watered else 4.4) + luck % 3 * 1.2
    sway = 0 if site.climate == "arid" else min(2.6, long / 36)
    steps = [
        (box.left + long * n / 10, sway * sin(n * 0.5 + 0.6 + luck % 2 * 3)) for n in range(11)
    ]
    rows = [
        at.path(*((u, box.top + row * pitch + v) for u, v in steps))
        for row in range(int((box.bottom - box.top) / pitch) + 2)
    ]
    furrow = lit(crops[0], -0.2)
    if watered:
        furrow = "#86b9bd" if site.climate == "arid" else "#7fa060"
    with pen.within(field.outline):
        for near, far in pairwise(rows):
            cuts = [0, 10]
            if watered:
                cuts[1:1] = range(1 + whim(*near[0], 2), 10, max(2, round(170 / long)))
            for start, end in pairwise(cuts):
                strip = near[start : end + 1] + far[start : end + 1][::-1]
                pen.tint(strip, crops[whim(*strip[0], len(crops))])
                if watered:
                    pen.line([near[start], far[start]], furrow, 0.5 if pen.inked else 0.9)
            if pen.inked and not watered:
                dots = [p for s in stances_along(near, 2.6) for p in s.path((0, 0), (1.3, 0))]
                pen.dashes(dots, 0.5)
            else:
                pen.line(near, furrow, 0.9 if watered and not pen.inked else 0.5)
    pen.shape(field.outline, edge=lit(crops[0], -0.26), weight=0.5)


def _earthwork(pen: BroadPen, edging: Edging, style: Vernacular) -> None:
    line, reach = edging.line, edging.width
    if edging.kind == "slope":
        for n, at in enumerate(stances_along(line, 1.9)):
            fall = reach * (0.55 if n % 2 else 0.9 + 0.3 * sin(n * 0.23))
            pen.solid(at.path((-0.2, 0), (0.2, 0), (0, fall)), lit(style.land, -0.45))
    elif edging.kind == "terrace":
        pen.tint(band(line, -1, 0), lit(style.land, -0.25))
        pen.shape(band(line, 0, 0.7), style.stone, lit(style.stone, -0.5), 0.5)
    elif edging.kind == "hedge" and style.bounds == "dyke":
        pen.line(line, "#686a66", 1 if pen.inked else 2.6)
        for stone in stances_along(line, 1.7):
            pen.fill(stone.box(0, 0, 0.9, 0.45), "#c9cac2")
    elif edging.kind == "hedge" and style.bounds == "bank":
        pen.line(line, lit(style.stone, -0.15), 1 if pen.inked else 2)
