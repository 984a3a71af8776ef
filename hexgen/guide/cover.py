"""The words, colour and picture of a book's cover. The picture is from the players' map."""

from typing import NamedTuple

from PIL import Image

from hexgen.draw.atlas import Atlas
from hexgen.draw.kit.geometry import Rect
from hexgen.draw.sheet import Sheet
from hexgen.guide.cuts import around, extent, window
from hexgen.guide.tree import words_of
from hexgen.guide.voice import Sources
from hexgen.world.files import town_file
from hexgen.world.grid import Cell, cell_of
from hexgen.world.index import hex_of
from hexgen.world.model import World
from hexgen.world.player_land import player_land
from hexgen.world.text import capitalised, spoken

# Each is dark enough for links, and for white lettering on it.
_COLOURS = {"grim": "#5c1620", "wondrous": "#22346e", "wry": "#7d3a10", "plain": "#1f4a35"}
_USUAL_COLOUR = "#7a2318"
_COLUMNS, _ROWS, _PIXELS = 7, 6, 1500  # of a sandbox's picture
_UPRIGHT, _OBLONG = 1.25, 0.62  # of any other: its height over its width
_LEAST_SQUARES = 24  # across a plan
_OF_A_TOWN = 0.8  # of the width of its map


class CoverWords(NamedTuple):
    """`kind` stands over the title, and `holds` at the foot."""

    kind: str
    title: str
    subtitle: str
    blurb: str
    holds: str


def cover(sources: Sources, title: str) -> CoverWords:
    world, level = sources.world, sources.world.recipe.level
    subtitle, blurb = "", world.hooks[0] if world.hooks else []
    if world.is_dungeon:
        dungeon = world.dungeons[0]
        kind, level, blurb = "A dungeon", dungeon.level, dungeon.seen
        counts = {"room": len(dungeon.rooms), "floor": len(dungeon.floors)}
    elif world.is_sandbox:
        kind, counts = "A hex crawl", {"hex": len(world.hexes)}
        counts |= {"settlement": len(world.settlements), "dungeon": len(world.dungeons)}
    else:
        town = world.settlements[0]
        kind, counts = f"A {town.size}", {"keyed building": len(town.buildings)}
    if world.premise:
        subtitle, blurb = capitalised(world.premise.name), world.premise.seen
    holds = [_counted(count, thing) for thing, count in counts.items() if count]
    return CoverWords(
        f"{kind} for characters of level {level}",
        title,
        subtitle,
        words_of(sources.voice().say(spoken(blurb))),
        "  ·  ".join([*holds, f"For {sources.system.title}"]),
    )


def colour(world: World) -> str:
    """By the tone of its premise, or else of the whole."""
    return _COLOURS.get(world.premise.tone if world.premise else world.recipe.tone, _USUAL_COLOUR)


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


def _counted(count: int, thing: str) -> str:
    return f"{count:,} {thing}{'' if count == 1 else 'es' if thing.endswith('x') else 's'}"
