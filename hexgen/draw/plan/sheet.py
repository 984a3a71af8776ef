"""A dungeon's floor plans, for the referee or for players."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from itertools import count
from math import prod

from PIL import Image

from hexgen.draw.kit.canvas import Canvas
from hexgen.draw.kit.geometry import moved
from hexgen.draw.kit.page import MapPage, ScaleBar
from hexgen.draw.kit.tints import tinted
from hexgen.draw.plan.floor import FloorPlan, floor_plans
from hexgen.draw.plan.labels import label_room
from hexgen.draw.plan.legend import legend_of
from hexgen.draw.plan.paint import paint_floor
from hexgen.draw.plan.walls import room_outline, trace_walls
from hexgen.draw.sheet import Point, Sheet, Style
from hexgen.errors import HexgenError
from hexgen.limits import MAX_PIXELS
from hexgen.world.dungeon import Dungeon
from hexgen.world.exits import FEET
from hexgen.world.model import World

_LONE_SCALE, _SANDBOX_SCALE = 70, 50
_LEAST_SCALE = 10
_MARGIN = 1  # squares, for the rock
_UNIT, _UNITS_ACROSS = 1.8, 19  # the page's unit in squares, and more beside a very large plan
_KEY_HEIGHT = 0.45


def floor_sheets(
    world: World, dungeon: Dungeon, style: Style, scale: int | None
) -> dict[int, Sheet]:
    """The referee's plans, by floor number."""
    recipe, sheets = world.recipe, {}
    credit = f"{recipe.command()} · version {recipe.version}"
    plans = floor_plans(dungeon, {monster.id: monster for monster in world.monsters})
    for floor, (page, pixels) in _pages(dungeon, plans, scale, credit).items():
        left, top = _origin(plans[floor], page, pixels)
        spots = {
            room.id: [(left + x * pixels, top + y * pixels) for x, y in room_outline(room.outline)]
            for room in dungeon.rooms
            if room.floor == floor
        }
        sheet = _sheet(plans[floor], page, pixels, style)
        sheets[floor] = replace(sheet, spots=spots, recipe=recipe, squares=(left, top, pixels))
    return sheets


def player_floor_sheets(known: Dungeon, style: Style, scale: int | None) -> dict[int, Sheet]:
    """From one of the plans of a PlayerView."""
    plans = floor_plans(known, None)
    pages = _pages(known, plans, scale, credit="")
    return {floor: _sheet(plans[floor], *pages[floor], style) for floor in plans}


def _pages(
    dungeon: Dungeon, plans: dict[int, FloorPlan], scale: int | None, credit: str
) -> dict[int, tuple[MapPage, int]]:
    """Each with its pixels to a square. In a sandbox `scale` is the hexes', so it is not used."""
    pages = {}
    for floor, plan in plans.items():
        place = [f"Hex {dungeon.hex}"] if dungeon.hex and credit else []
        place += [f"Floor {floor}"] if list(plans) != [1] else []
        page = partial(_page, plan, (dungeon.name, " · ".join(place), credit))
        asked, usual = (None, _SANDBOX_SCALE) if dungeon.hex else (scale, _LONE_SCALE)
        pixels = _scale(page, asked, usual)
        pages[floor] = page(pixels), pixels
    return pages


def _page(plan: FloorPlan, words: tuple[str, str, str], scale: int) -> MapPage:
    wide, high = (side + 2 * _MARGIN for side in plan.box.size)
    unit = round(scale * max(_UNIT, max(wide, high) / _UNITS_ACROSS))
    bar = ScaleBar(scale, FEET, f"One square is {FEET} feet")
    return MapPage((wide * scale, high * scale), unit, legend_of(plan), _KEY_HEIGHT, bar, *words)


def _origin(plan: FloorPlan, page: MapPage, scale: int) -> Point:
    """The pixel at the middle of the square (0, 0)."""
    box = plan.box
    return moved(page.origin, (_MARGIN + 0.5 - box.west, _MARGIN + 0.5 - box.north), scale)


def _scale(page: Callable[[int], MapPage], asked: int | None, usual: int) -> int:
    if asked is not None and asked < _LEAST_SCALE:
        raise HexgenError(f"--scale {asked} is too small for a plan: the least is {_LEAST_SCALE}.")
    scale = asked or usual
    if prod(page(scale).size) <= MAX_PIXELS:
        return scale
    most = next(scale for scale in count(1) if prod(page(scale + 1).size) > MAX_PIXELS)
    if asked:
        raise HexgenError(
            f"--scale {asked} would make a plan of more than {MAX_PIXELS // 10**6} million pixels."
            f" Use {most} or less."
        )
    return most


def _sheet(plan: FloorPlan, page: MapPage, scale: int, style: Style) -> Sheet:
    def draw() -> Image.Image:
        palette = tinted(style)
        canvas = Canvas(palette, palette.blank(page.size), _origin(plan, page, scale), scale)
        paint_floor(canvas, plan, trace_walls(plan))
        doors = [edge.middle for _, edge in plan.doors]
        for chamber in plan.chambers:
            label_room(canvas, chamber, doors, 0)
        page.paint(canvas)
        return canvas.picture()

    return Sheet(page.size, (plan, page.title, page.subtitle, page.imprint, scale, style), draw)
