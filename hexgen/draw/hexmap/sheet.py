"""The hex map as a sheet. It is drawn from a LandView alone, so it can show nothing else."""

from functools import partial

from PIL import Image

from hexgen.draw.hexmap.badges import BADGES
from hexgen.draw.hexmap.geometry import Canvas, cell_at
from hexgen.draw.hexmap.ground import lie_of, paint_ground, shared_ground
from hexgen.draw.hexmap.labels import place_labels
from hexgen.draw.hexmap.legend import keys_of
from hexgen.draw.hexmap.lettering import paint_label
from hexgen.draw.hexmap.margins import Page
from hexgen.draw.hexmap.marks import place_marks
from hexgen.draw.hexmap.palette import PALETTES
from hexgen.draw.hexmap.pen import stamp_of
from hexgen.draw.hexmap.sowings import CROWDED
from hexgen.draw.sheet import Sheet, Style
from hexgen.errors import HexgenError
from hexgen.limits import MAX_PIXELS
from hexgen.world.grid import Grid
from hexgen.world.model import World
from hexgen.world.player_land import LandView, referee_land
from hexgen.world.recipe import Recipe

_USUAL_SCALES = ((1500, 100), (5000, 80), (12_000, 64))  # up to so many hexes, so many pixels
_LEAST_USUAL_SCALE = 60
_SAMPLE = 800  # pixels each way


def hex_sheet(world: World, style: Style, scale: int | None) -> Sheet:
    """The referee's map."""
    return view_sheet(referee_land(world), style, scale, world.recipe)


def view_sheet(
    view: LandView, style: Style, scale: int | None, recipe: Recipe | None = None
) -> Sheet:
    """With no `recipe`, a players' map."""
    grid = view.country.grid
    canvas = Canvas(grid, choose_scale(grid, scale))
    imprint = f"{recipe.command()}  (hexgen {recipe.version})" if recipe else ""
    page = Page(canvas, view.name, keys_of(view), imprint)
    _refuse_oversize(page.size, canvas.scale)
    left, top = page.origin
    spots = {
        f"hex:{grid.id_of(cell)}": [(x + left, y + top) for x, y in canvas.outline(cell)]
        for cell in grid.cells()
    }
    subject = (view, style, canvas.scale, imprint)
    draw = partial(_draw, view, canvas, page, style, shared=all(view.country.covers))
    return Sheet(page.size, subject, draw, spots, recipe)


def bare_sheet(view: LandView, style: Style, scale: int) -> Sheet:
    """The players' map with no frame, grid or numbers, and half a hex to spare above 0101."""
    canvas = Canvas(view.country.grid, scale, headroom=0.5)
    _refuse_oversize(canvas.size, scale)

    def draw() -> Image.Image:
        image = paint_ground(view.country, canvas, style, ruled=False)
        _annotate(image, (0, 0), view, canvas, style)
        return _indexed(image)

    return Sheet(canvas.size, (view, style, scale), draw)


def choose_scale(grid: Grid, scale: int | None) -> int:
    hexes = grid.columns * grid.rows
    usual = next((usual for most, usual in _USUAL_SCALES if hexes <= most), _LEAST_USUAL_SCALE)
    _refuse_oversize(Canvas(grid, scale or usual).size, scale or usual)
    return scale or usual


def _refuse_oversize(size: tuple[int, int], scale: int) -> None:
    if (pixels := size[0] * size[1]) > MAX_PIXELS:
        raise HexgenError(
            f"At --scale {scale} the hex map would pass the limit of {MAX_PIXELS:,} pixels. "
            f"Try --scale {int(scale * (MAX_PIXELS / pixels) ** 0.5 * 0.98)}, or leave it out."
        )


def _annotate(
    image: Image.Image, origin: tuple[int, int], view: LandView, canvas: Canvas, style: Style
) -> None:
    """Add the badges and names to a picture of the ground whose corner is at `origin`."""
    palette = PALETTES[style]
    marks = list(place_marks(view))
    covers, _ = lie_of(view.country)
    for label in place_labels(view, marks, canvas):
        under = [covers.get(cell_at(run.at)) for run in label.runs]
        thick = [cover.colour for cover in under if cover and cover.symbol in CROWDED]
        veil = max(thick, key=thick.count, default="") if style == "colour" else palette.paper
        paint_label(image, origin, canvas, label, palette, veil)
    for placed in marks:
        x, y = canvas.pixel(placed.at)
        stamp = stamp_of(BADGES[placed.mark.kind][0], placed.width, canvas.scale, style)
        stamp.put(image, (x + origin[0], y + origin[1]))


def _draw(view: LandView, canvas: Canvas, page: Page, style: Style, shared: bool) -> Image.Image:
    image = Image.new(PALETTES[style].mode, page.size, PALETTES[style].paper)
    ground = shared_ground if shared else paint_ground
    image.paste(ground(view.country, canvas, style, ruled=True), page.origin)
    _annotate(image, page.origin, view, canvas, style)
    page.paint(image, style)
    return _indexed(image)


def _indexed(image: Image.Image) -> Image.Image:
    """In 256 colours the map looks the same, and saves in a fifth of the time and a third of the
    space. The colours are chosen from a sample of the pixels, to spare memory."""
    if image.mode != "RGB":
        return image
    size = min(image.width, _SAMPLE), min(image.height, _SAMPLE)
    colours = image.resize(size, Image.Resampling.NEAREST).quantize(256, Image.Quantize.FASTOCTREE)
    return image.quantize(palette=colours, dither=Image.Dither.NONE)
