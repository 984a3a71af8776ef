"""The hex map as a sheet. It is drawn from a LandView alone, so it can show nothing else."""

from functools import partial

from PIL import Image

from hexgen.draw.hexmap.badges import BADGES
from hexgen.draw.hexmap.geometry import HexLayout, cell_at
from hexgen.draw.hexmap.ground import covers_and_ways, paint_ground, shared_ground
from hexgen.draw.hexmap.labels import place_labels
from hexgen.draw.hexmap.legend import keys_of
from hexgen.draw.hexmap.marks import place_marks
from hexgen.draw.hexmap.patterns import CROWDED
from hexgen.draw.kit.canvas import Canvas
from hexgen.draw.kit.geometry import moved
from hexgen.draw.kit.lettering import paint_label
from hexgen.draw.kit.page import MapPage, ScaleBar
from hexgen.draw.kit.palette import PALETTES
from hexgen.draw.kit.pen import stamp_of
from hexgen.draw.sheet import Sheet, Style
from hexgen.errors import HexgenError
from hexgen.limits import MAX_PIXELS
from hexgen.world.grid import Grid
from hexgen.world.model import World
from hexgen.world.player_land import LandView, referee_land
from hexgen.world.recipe import Recipe

_USUAL_SCALES = ((1500, 100), (5000, 80), (12_000, 64))  # up to so many hexes, so many pixels
_LEAST_USUAL_SCALE = 60
_MILES = 6  # across a hex
_KEY_HEIGHT = 0.66


def hex_sheet(world: World, style: Style, scale: int | None) -> Sheet:
    """The referee's map."""
    return view_sheet(referee_land(world), style, scale, world.recipe)


def view_sheet(
    view: LandView, style: Style, scale: int | None, recipe: Recipe | None = None
) -> Sheet:
    """With no `recipe`, a players' map."""
    grid = view.country.grid
    layout = HexLayout(grid, choose_scale(grid, scale))
    imprint = f"{recipe.command()}  (hexgen {recipe.version})" if recipe else ""
    page = _page(view, layout, imprint)
    _refuse_oversize(page.size, layout.scale)
    left, top = page.origin
    spots = {
        f"hex:{grid.id_of(cell)}": [(x + left, y + top) for x, y in layout.outline(cell)]
        for cell in grid.cells()
    }
    subject = (view, style, layout.scale, imprint)
    draw = partial(_draw, view, layout, page, style, shared=all(view.country.covers))
    return Sheet(page.size, subject, draw, spots, recipe)


def bare_sheet(view: LandView, style: Style, scale: int) -> Sheet:
    """The players' map with no frame, grid or numbers, and half a hex to spare above 0101."""
    layout = HexLayout(view.country.grid, scale, headroom=0.5)
    _refuse_oversize(layout.size, scale)

    def draw() -> Image.Image:
        image = paint_ground(view.country, layout, style, ruled=False)
        canvas = Canvas(PALETTES[style], [image], layout.origin, scale)
        _annotate(canvas, view, layout)
        return canvas.picture()

    return Sheet(layout.size, (view, style, scale), draw)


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


def _page(view: LandView, layout: HexLayout, imprint: str) -> MapPage:
    scale, width = layout.scale, layout.size[0]
    # A large map is seen reduced, so its margins grow with it.
    unit = round(max(0.6 * scale, min(scale, width / 15), width / 26))
    bar = ScaleBar(scale, _MILES, f"One hex is {_MILES} miles")
    return MapPage(layout.size, unit, keys_of(view), _KEY_HEIGHT, bar, view.name, "", imprint)


def _annotate(canvas: Canvas, view: LandView, layout: HexLayout) -> None:
    """Add the badges and names to a picture of the ground."""
    palette, marks = canvas.palette, list(place_marks(view, layout))
    covers, _ = covers_and_ways(view.country)
    for label in place_labels(view, marks, layout, layout.bounds):
        under = [covers.get(cell_at(run.at)) for run in label.runs]
        thick = [cover.colour for cover in under if cover and cover.symbol in CROWDED]
        veil = max(thick, key=thick.count, default="")
        paint_label(canvas, label, veil if palette.style == "colour" else palette.paper)
    for mark, at, width in marks:
        canvas.put(stamp_of(BADGES[mark.kind][0], width, layout.scale, palette), at)


def _draw(
    view: LandView, layout: HexLayout, page: MapPage, style: Style, shared: bool
) -> Image.Image:
    palette, ground = PALETTES[style], shared_ground if shared else paint_ground
    layers = palette.blank(page.size)
    layers[0].paste(ground(view.country, layout, style, ruled=True), page.origin)
    canvas = Canvas(palette, layers, moved(page.origin, layout.origin), layout.scale)
    _annotate(canvas, view, layout)
    page.paint(canvas)
    return canvas.picture()
