"""The picture on a book's cover, which is cut from the players' map."""

from PIL import Image

from hexgen.draw.atlas import Atlas
from hexgen.draw.kit.geometry import Rect
from hexgen.draw.sheet import Sheet
from hexgen.guide.cuts import around, extent, window
from hexgen.world.files import town_file
from hexgen.world.grid import Cell, cell_of
from hexgen.world.index import hex_of
from hexgen.world.player_land import player_land

_COLUMNS, _ROWS, _PIXELS = 7, 6, 1500  # of a sandbox's picture
_UPRIGHT, _OBLONG = 1.25, 0.62  # of any other: its height over its width
_LEAST_SQUARES = 24  # across a plan
_OF_A_TOWN = 0.8  # of the width of its map


def cover_picture(atlas: Atlas, upright: bool) -> Image.Image:
    """An `upright` one is for a whole page."""
    world, shape = atlas.world, _UPRIGHT if upright else _OBLONG
    if world.is_sandbox:
        return _country(atlas)
    if world.is_dungeon:
        return _plan(max(atlas.player.values(), key=lambda sheet: len(sheet.spots)), shape)
    sheet = atlas.sheet(town_file(world, world.settlements[0], "player"))
    wide, rim = sheet.size[0] * _OF_A_TOWN, sheet.size[0] * (1 - _OF_A_TOWN) / 2
    within = Rect(rim, rim, sheet.size[0] - rim, sheet.size[1] - rim)
    return sheet.draw().crop(window(list(sheet.spots.values()), (wide, wide * shape), within))


def _plan(sheet: Sheet, shape: float) -> Image.Image:
    """The busiest part of a large plan, or all of a small one with bare paper round it."""
    square, drawn = sheet.squares[2], sheet.draw().convert("RGB")
    within = around(sheet.spots.values(), square * 0.9)
    wide = max(min(extent(within)[0], extent(within)[1] / shape), _LEAST_SQUARES * square)
    part = drawn.crop(window(list(sheet.spots.values()), (wide, wide * shape), within))
    picture = Image.new("RGB", (round(wide), round(wide * shape)), drawn.getpixel((0, 0)))
    picture.paste(part, ((picture.width - part.width) // 2, (picture.height - part.height) // 2))
    return picture


def _country(atlas: Atlas) -> Image.Image:
    """Round home, and reaching towards the source of the premise."""
    from hexgen.draw.hexmap.sheet import close_up

    world, view = atlas.world, player_land(atlas.world)
    grid = view.country.grid
    home = cell_of(hex_of(world.home)) if world.home else Cell(grid.columns // 2, grid.rows // 2)
    source = cell_of(world.premise.source) if world.premise else home
    spans = []
    for at, to, span, end in zip(home, source, (_COLUMNS, _ROWS), grid, strict=True):
        centre = at + max(-1, min(to - at, 1))
        first = max(1, min(centre - span // 2, end - span + 1))
        spans.append((first, min(end, first + span - 1)))
    (left, right), (top, bottom) = spans
    scale = _PIXELS // max(_ROWS - 1, right - left, bottom - top)
    # A name might be cut by the edge of the picture, so only home has one.
    names = zip(view.country.towns, view.town_names, strict=True)
    view = view._replace(
        town_names=tuple(name * (town.cell == home) for town, name in names),
        river_names=("",) * len(view.river_names),
        regions=(),
    )
    return close_up(view, atlas.style, scale, Cell(left, top), Cell(right, bottom))
