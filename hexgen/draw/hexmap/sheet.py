"""The hex map as a sheet. It is drawn from a LandView alone, so it can show nothing else."""

from dataclasses import replace
from functools import partial

from PIL import Image

from hexgen.draw.hexmap.badges import BADGES
from hexgen.draw.hexmap.geometry import HexLayout, cell_at
from hexgen.draw.hexmap.ground import covers_and_ways, paint_ground, shared_ground
from hexgen.draw.hexmap.labels import place_labels
from hexgen.draw.hexmap.legend import keys_of
from hexgen.draw.hexmap.marks import place_marks
from hexgen.draw.hexmap.numbers import number_size
from hexgen.draw.hexmap.patterns import CROWDED
from hexgen.draw.kit.canvas import Canvas
from hexgen.draw.kit.geometry import Rect, moved
from hexgen.draw.kit.lettering import paint_label
from hexgen.draw.kit.page import WORDS, MapPage, ScaleBar, imprint_of, plate_scale
from hexgen.draw.kit.palette import PALETTES
from hexgen.draw.kit.pen import stamp_of
from hexgen.draw.sheet import Sheet, Style
from hexgen.errors import HexgenError
from hexgen.limits import MAX_PIXELS
from hexgen.world.grid import Cell, Grid
from hexgen.world.model import World
from hexgen.world.player_land import LandView, referee_land
from hexgen.world.recipe import Recipe

_USUAL_SCALES = ((1500, 100), (5000, 80), (12_000, 64))  # up to so many hexes, so many pixels
_LEAST_USUAL_SCALE = 60
_SCREEN, _SCREEN_SCALE = 1400, 150  # pixels: across a map for a screen, and the most for its hexes
MILES = 6  # across a hex
HEADROOM = 0.5  # hexes, above 0101 on a bare sheet
_KEY_HEIGHT = 0.66
_CHIEF_NAMES = 0.6  # hexes, of lettering
_PLATE_MARGIN = 0.62  # hexes, round the middles of the known ones


def hex_sheet(world: World, style: Style, scale: int | None) -> Sheet:
    """The referee's map."""
    return view_sheet(referee_land(world), style, scale, world.recipe)


def view_sheet(
    view: LandView, style: Style, scale: int | None, recipe: Recipe | None = None
) -> Sheet:
    """With no `recipe`, a players' map."""
    grid = view.country.grid
    layout = HexLayout(grid, choose_scale(grid, scale))
    imprint = imprint_of(recipe)
    # A large map is seen reduced, so its margins grow with it.
    scale, width = layout.scale, layout.size[0]
    unit = round(max(0.6 * scale, min(scale, width / 15), width / 26))
    page = _page(view, layout, layout.bounds, unit, (view.name, "", imprint))
    sheet = _sheet(view, layout, layout.bounds, page, style)
    _refuse_oversize(sheet.size, scale)
    return replace(sheet, recipe=recipe, plate=partial(_plate, view, style))


def known_sheet(view: LandView, style: Style) -> Sheet:
    """For a screen: only the part of a players' map that has anything on it, with no title."""
    grid = view.country.grid
    known = [cell for cell, cover in zip(grid.cells(), view.country.covers, strict=True) if cover]
    columns, rows = zip(*known, *(mark.cell for mark in view.marks), strict=True)
    first = Cell(max(1, min(columns) - 2), max(1, min(rows) - 1))
    last = Cell(min(grid.columns, max(columns) + 2), min(grid.rows, max(rows) + 1))
    across = max(last.column - first.column, last.row - first.row)
    scale = max(_LEAST_USUAL_SCALE, min(_SCREEN_SCALE, _SCREEN // across))
    layout = HexLayout(grid, scale, first=first, last=last)
    page = _page(view, layout, layout.bounds, layout.size[0] // 16)
    return _sheet(view, layout, layout.bounds, page, style)


def _plate(view: LandView, style: Style, least: float, wide: float) -> Sheet:
    """Cut down to the known hexes. If it is too small to number, it marks only dungeons."""
    grid = view.country.grid
    scale, lettering = plate_scale(least, choose_scale(grid, None))
    layout = HexLayout(grid, scale, least=lettering / scale)
    if not number_size(layout):
        view = view._replace(marks=tuple(mark for mark in view.marks if mark.kind == "dungeon"))
    if least > _CHIEF_NAMES:
        view = _chief_names(view, least)
    known = (
        c.centre() for c, cover in zip(grid.cells(), view.country.covers, strict=True) if cover
    )
    near, whole = Rect.around(known, _PLATE_MARGIN), layout.bounds
    window = Rect(*map(max, near[:2], whole[:2]), *map(min, near[2:], whole[2:]))
    page = _page(view, layout, window, round(lettering / WORDS.size)).filling(wide * WORDS.size)
    return replace(_sheet(view, layout, window, page, style), lettering=lettering)


def _chief_names(view: LandView, least: float) -> LandView:
    """Where a name is several hexes long, only towns, cities and the larger regions have one."""
    towns = zip(view.country.towns, view.town_names, strict=True)
    return view._replace(
        town_names=tuple(name * (town.size in ("town", "city")) for town, name in towns),
        river_names=("",) * len(view.river_names),
        regions=tuple((name, cells) for name, cells in view.regions if len(cells) > 40 * least),
    )


def _page(
    view: LandView,
    layout: HexLayout,
    window: Rect,
    unit: int,
    words: tuple[str, str, str] = ("", "", ""),
) -> MapPage:
    (left, top, right, bottom), scale = window, layout.scale
    inner = round((right - left) * scale), round((bottom - top) * scale)
    bar = ScaleBar(scale, MILES, f"One hex is {MILES} miles")
    return MapPage(inner, unit, keys_of(view), _KEY_HEIGHT, bar, *words)


def _sheet(view: LandView, layout: HexLayout, window: Rect, page: MapPage, style: Style) -> Sheet:
    """The part of the map in a window, on its page."""
    east, south = moved(page.origin, _corner(layout, window), -1)
    spots = {
        f"hex:{layout.grid.id_of(cell)}": [(x + east, y + south) for x, y in layout.outline(cell)]
        for cell in layout.numbered()
    }
    draw = partial(_draw, view, layout, window, page, style)
    return Sheet(page.size, (view, style, layout.scale, page.imprint), draw, spots)


def _corner(layout: HexLayout, window: Rect) -> tuple[int, int]:
    left, top = layout.pixel(window[:2])
    return round(left), round(top)


def _draw(
    view: LandView, layout: HexLayout, window: Rect, page: MapPage, style: Style
) -> Image.Image:
    left, top = _corner(layout, window)
    cut = left, top, left + page.inner[0], top + page.inner[1]
    east, south = moved(page.origin, (left, top), -1)
    shared = page.title and all(view.country.covers)
    ground = (shared_ground if shared else paint_ground)(view.country, layout, style, True)
    layers = PALETTES[style].blank(page.size)
    part = ground if ground.size == page.inner else ground.crop(cut)
    layers[0].paste(part, page.origin)
    del ground, part  # they are as large as the picture
    canvas = Canvas(PALETTES[style], layers, moved(layout.origin, (east, south)), layout.scale)
    _annotate(canvas, view, layout, window)
    page.paint(canvas)
    return canvas.picture()


def bare_sheet(view: LandView, style: Style, scale: int) -> Sheet:
    """The players' map with no frame, grid or numbers, and half a hex to spare above 0101."""
    layout = HexLayout(view.country.grid, scale, HEADROOM)
    _refuse_oversize(layout.size, scale)
    return Sheet(layout.size, (view, style, scale), partial(_draw_bare, view, layout, style))


def _draw_bare(view: LandView, layout: HexLayout, style: Style) -> Image.Image:
    image = paint_ground(view.country, layout, style, ruled=False)
    canvas = Canvas(PALETTES[style], [image], layout.origin, layout.scale)
    _annotate(canvas, view, layout, layout.bounds)
    return canvas.picture()


def close_up(view: LandView, style: Style, scale: int, first: Cell, last: Cell) -> Image.Image:
    """A picture of some hexes, with no frame, grid or numbers."""
    layout = HexLayout(view.country.grid, scale, first=first, last=last)
    image = paint_ground(view.country, layout, style, ruled=False)
    _annotate(Canvas(PALETTES[style], [image], layout.origin, scale), view, layout, layout.bounds)
    return image


def choose_scale(grid: Grid, scale: int | None) -> int:
    hexes = grid.columns * grid.rows
    usual = next((usual for most, usual in _USUAL_SCALES if hexes <= most), _LEAST_USUAL_SCALE)
    _refuse_oversize(HexLayout(grid, scale or usual).size, scale or usual)
    return scale or usual


def _refuse_oversize(size: tuple[int, int], scale: int) -> None:
    if (pixels := size[0] * size[1]) > MAX_PIXELS:
        raise HexgenError(
            f"At --scale {scale} the hex map would pass the limit of {MAX_PIXELS:,} pixels. "
            f"Try --scale {int(scale * (MAX_PIXELS / pixels) ** 0.5 * 0.98)}, or leave it out."
        )


def _annotate(canvas: Canvas, view: LandView, layout: HexLayout, window: Rect) -> None:
    """Add the badges and names to a picture of the ground."""
    palette, marks = canvas.palette, list(place_marks(view, layout))
    covers, _ = covers_and_ways(view.country)
    for label in place_labels(view, marks, layout, window):
        under = [covers.get(cell_at(run.at)) for run in label.runs]
        thick = [cover.colour for cover in under if cover and cover.symbol in CROWDED]
        veil = max(thick, key=thick.count, default="")
        paint_label(canvas, label, veil if palette.style == "colour" else palette.paper)
    for mark, at, width in marks:
        canvas.put(stamp_of(BADGES[mark.kind][0], width, layout.scale, palette), at)
