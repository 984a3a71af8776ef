"""A dungeon's floor plans, for the referee or for players."""

from collections.abc import Collection, Iterable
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
from hexgen.world.player_dungeon import player_dungeon

_LONE_SCALE, _SANDBOX_SCALE = 70, 50
_LEAST_SCALE = 10


def floor_sheets(
    world: World,
    dungeon: Dungeon,
    style: Style,
    scale: int | None,
    player: bool,
    seen: Collection[int] | None = None,
    found: Iterable[tuple[int, int]] = (),
) -> dict[int, Sheet]:
    """By floor number. With `seen`, they are players' maps of those rooms alone, and show the
    secret doors that have been `found`: see `player_dungeon`."""
    player = player or seen is not None
    if player:
        dungeon = player_dungeon(dungeon, seen, found)
    plans = floor_plans(dungeon, None if player else {m.id: m for m in world.monsters})
    recipe = world.recipe
    sheets = {}
    for floor, plan in plans.items():
        place = [f"Hex {dungeon.hex}"] if dungeon.hex and not player else []
        place += [f"Floor {floor}"] if list(plans) != [1] else []
        credit = "" if player else f"{recipe.command()} · version {recipe.version}"
        page = Page(plan.box, dungeon.name, " · ".join(place), legend_of(plan), credit)
        pixels = _scale(page, scale, _SANDBOX_SCALE if world.is_sandbox else _LONE_SCALE)
        sheet = _sheet(plan, page, pixels, style)
        if not player:
            left, top = page.origin(pixels)
            spots = {
                room.id: [
                    (left + x * pixels, top + y * pixels) for x, y in room_outline(room.outline)
                ]
                for room in dungeon.rooms
                if room.floor == floor
            }
            sheet = replace(sheet, spots=spots, recipe=recipe, squares=(left, top, pixels))
        sheets[floor] = sheet
    return sheets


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
