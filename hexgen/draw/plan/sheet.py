"""A dungeon's floor plans, for the referee or for players."""

from dataclasses import replace
from itertools import count
from math import prod

from PIL import Image

from hexgen.draw.plan.canvas import Canvas
from hexgen.draw.plan.floor import FloorPlan, floor_plans
from hexgen.draw.plan.labels import label_room
from hexgen.draw.plan.page import Page, legend_of
from hexgen.draw.plan.paint import paint_floor
from hexgen.draw.plan.walls import room_outline, trace_walls
from hexgen.draw.sheet import Sheet, Style
from hexgen.errors import HexgenError
from hexgen.limits import MAX_PIXELS
from hexgen.world.dungeon import Dungeon
from hexgen.world.model import World

_LONE_SCALE, _SANDBOX_SCALE = 70, 50
_LEAST_SCALE = 10


def floor_sheets(
    world: World, dungeon: Dungeon, style: Style, scale: int | None
) -> dict[int, Sheet]:
    """The referee's plans, by floor number."""
    recipe, sheets = world.recipe, {}
    credit = f"{recipe.command()} · version {recipe.version}"
    plans = floor_plans(dungeon, {monster.id: monster for monster in world.monsters})
    for floor, (page, pixels) in _pages(dungeon, plans, scale, credit).items():
        left, top = page.origin(pixels)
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
) -> dict[int, tuple[Page, int]]:
    """Each with its pixels to a square. In a sandbox `scale` is the hexes', so it is not used."""
    pages = {}
    for floor, plan in plans.items():
        place = [f"Hex {dungeon.hex}"] if dungeon.hex and credit else []
        place += [f"Floor {floor}"] if list(plans) != [1] else []
        page = Page(plan.box, dungeon.name, " · ".join(place), legend_of(plan), credit)
        asked, usual = (None, _SANDBOX_SCALE) if dungeon.hex else (scale, _LONE_SCALE)
        pages[floor] = page, _scale(page, asked, usual)
    return pages


def _scale(page: Page, asked: int | None, usual: int) -> int:
    if asked is not None and asked < _LEAST_SCALE:
        raise HexgenError(f"--scale {asked} is too small for a plan: the least is {_LEAST_SCALE}.")
    scale = asked or usual
    if prod(page.size(scale)) <= MAX_PIXELS:
        return scale
    most = next(scale for scale in count(1) if prod(page.size(scale + 1)) > MAX_PIXELS)
    if asked:
        raise HexgenError(
            f"--scale {asked} would make a plan of more than {MAX_PIXELS // 10**6} million pixels."
            f" Use {most} or less."
        )
    return most


def _sheet(plan: FloorPlan, page: Page, scale: int, style: Style) -> Sheet:
    def draw() -> Image.Image:
        canvas = Canvas(page.size(scale), page.origin(scale), scale, style)
        paint_floor(canvas, plan, trace_walls(plan))
        doors = [edge.middle for _, edge in plan.doors]
        for chamber in plan.chambers:
            label_room(canvas, chamber, doors)
        page.draw(canvas)
        return canvas.picture()

    return Sheet(page.size(scale), (plan, page, scale, style), draw)
