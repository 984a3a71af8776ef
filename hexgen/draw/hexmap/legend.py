"""The legend: a small sample of each thing that the map shows, and of nothing else."""

from functools import partial

from PIL import ImageDraw

from hexgen.draw.hexmap.badges import BADGES
from hexgen.draw.hexmap.buildings import SETTLEMENTS
from hexgen.draw.hexmap.courses import RiverLine
from hexgen.draw.hexmap.geometry import CORNERS
from hexgen.draw.hexmap.ground import paint_town
from hexgen.draw.hexmap.patterns import PATTERNS
from hexgen.draw.hexmap.ways import paint_crossing, paint_rivers, paint_roads
from hexgen.draw.kit.canvas import Canvas
from hexgen.draw.kit.geometry import curve, moved
from hexgen.draw.kit.page import LegendKey
from hexgen.draw.kit.pen import stamp_of
from hexgen.world.grid import Cell
from hexgen.world.player_land import Cover, LandView, MarkKind, Town

_CELL = Cell(1, 1)
_ROADS = {"road": "Road", "trail": "Trail", "boat": "Boat route"}
_BEND = curve([(-0.32, 0.07), (-0.1, -0.04), (0.1, 0.04), (0.32, -0.07)])
_SWATCH = 0.6  # of a hex


def keys_of(view: LandView) -> list[LegendKey]:
    country = view.country
    order = {symbol: place for place, symbol in enumerate(PATTERNS)}
    covers = sorted({c for c in country.covers if c}, key=lambda c: (order.get(c.symbol, 0), c))
    sizes, roads = {town.size for town in country.towns}, {kind for kind, _ in country.roads}
    marks = {mark.kind for mark in view.marks}
    keys = [LegendKey(cover.name, partial(_terrain, cover)) for cover in covers]
    keys += [LegendKey("River", _river)] if country.rivers else []
    keys += [
        LegendKey(name, partial(_road, kind)) for kind, name in _ROADS.items() if kind in roads
    ]
    towns = {town.cell for town in country.towns}
    crossings = sorted({kind for cell, kind in country.crossings if cell not in towns})
    keys += [LegendKey(kind.title(), partial(_crossing, kind)) for kind in crossings]
    keys += [
        LegendKey(s.title(), partial(paint_town, town=Town(_CELL, s, False)))
        for s in SETTLEMENTS
        if s in sizes
    ]
    keys += [
        LegendKey("Home base", partial(paint_town, town=t._replace(cell=_CELL)))
        for t in country.towns
        if t.home
    ]
    return keys + [
        LegendKey(BADGES[kind][2], partial(_badge, kind)) for kind in BADGES if kind in marks
    ]


def _terrain(cover: Cover, canvas: Canvas) -> None:
    corners = [moved((0, 0), corner, _SWATCH) for corner in CORNERS]
    if canvas.palette.style == "colour":
        ImageDraw.Draw(canvas.layers[0]).polygon(list(map(canvas.pixel, corners)), cover.colour)
    canvas.line([*corners, corners[0]], 0.012, canvas.palette.faint)
    motifs = PATTERNS.get(cover.symbol, ())
    if not motifs:
        return
    first, last = motifs[0], motifs[-1]
    if first.width < 0.3:
        group = [(first, (0.0, -0.11)), (last, (-0.13, 0.07)), (first, (0.13, 0.09))]
    else:
        group = [(first, (0, -0.03))]
        group += [(last, (0.1, 0.12))] if last.drawing != first.drawing else []
    for motif, centre in group:
        shrunk = min(1, 0.5 / motif.width)
        stamp = stamp_of(motif.drawing, motif.width * shrunk, canvas.scale, canvas.palette)
        canvas.put(stamp, moved(centre, (0, motif.height / 2), shrunk))


def _river(canvas: Canvas) -> None:
    paint_rivers(canvas, [RiverLine(_BEND, [0.004 * place for place in range(len(_BEND))])])


def _road(kind: str, canvas: Canvas) -> None:
    paint_roads(canvas, [(kind, _BEND)])


def _crossing(kind: str, canvas: Canvas) -> None:
    paint_rivers(canvas, [RiverLine([(0.03, -0.22), (0, 0), (-0.03, 0.22)], [0.06] * 3)])
    paint_roads(canvas, [("road", [(-0.3, 0), (0.3, 0)])])
    paint_crossing(canvas, (0, 0), (1, 0), kind)


def _badge(kind: MarkKind, canvas: Canvas) -> None:
    drawing, width, _ = BADGES[kind]
    canvas.put(stamp_of(drawing, width, canvas.scale, canvas.palette), (0, 0))
