"""A dungeon's floor plans, for the referee or for players."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from itertools import count
from math import isqrt, prod

from PIL import Image

from hexgen.draw.kit.canvas import Canvas
from hexgen.draw.kit.geometry import moved
from hexgen.draw.kit.page import WORDS, MapPage, ScaleBar, imprint_of, plate_scale
from hexgen.draw.kit.tints import tinted
from hexgen.draw.plan.floor import FloorPlan, floor_plans
from hexgen.draw.plan.labels import label_room
from hexgen.draw.plan.legend import legend_of
from hexgen.draw.plan.paint import paint_floor
from hexgen.draw.plan.walls import room_outline, trace_walls
from hexgen.draw.sheet import Point, Sheet, Style
from hexgen.errors import HexgenError
from hexgen.limits import MAX_PIXELS
from hexgen.world.dungeon import Dungeon, Room
from hexgen.world.exits import FEET
from hexgen.world.files import side_file
from hexgen.world.model import World

_LONE_SCALE, _SANDBOX_SCALE = 70, 50
_LEAST_SCALE = 10
_MARGIN = 1  # squares, for the rock
_UNIT, _UNITS_ACROSS = 1.8, 18  # the page's unit in squares, and more beside a very large plan
_KEY_HEIGHT = 0.45


def floor_sheets(
    world: World, dungeon: Dungeon, style: Style, scale: int | None
) -> dict[int, Sheet]:
    """The referee's plans, by floor number."""
    recipe, sheets = world.recipe, {}
    plans = floor_plans(dungeon, {monster.id: monster for monster in world.monsters})
    for floor, plan in plans.items():
        rooms = [room for room in dungeon.rooms if room.floor == floor]
        sheet = _titled(dungeon, plans, floor, style, scale, imprint_of(recipe))
        plate = partial(_plate, plan, rooms, style)
        sheets[floor] = replace(_with_spots(sheet, rooms), recipe=recipe, plate=plate)
    return sheets


def side_sheets(world: World, dungeon: Dungeon, style: Style) -> dict[str, Sheet]:
    """The referee's side view, by the name of its file, if there are several floors."""
    if len(dungeon.floors) < 2:
        return {}
    from hexgen.draw.plan.side.sheet import side_sheet

    sheet = side_sheet(dungeon, style, imprint_of(world.recipe))
    return {side_file(dungeon): replace(sheet, recipe=world.recipe)}


def player_floor_sheets(known: Dungeon, style: Style, scale: int | None) -> dict[int, Sheet]:
    """From one of the plans of a PlayerView."""
    plans = floor_plans(known, None)
    return {
        floor: _with_spots(
            _titled(known, plans, floor, style, scale, credit=""),
            [room for room in known.rooms if room.floor == floor],
        )
        for floor in plans
    }


def _titled(
    dungeon: Dungeon,
    plans: dict[int, FloorPlan],
    floor: int,
    style: Style,
    scale: int | None,
    credit: str,
) -> Sheet:
    """In a sandbox `scale` is the hexes', so it is not used."""
    plan = plans[floor]
    place = [f"Hex {dungeon.hex}"] if dungeon.hex and credit else []
    place += [f"Floor {floor}"] if list(plans) != [1] else []
    unit = max(_UNIT, max(plan.box.size) / _UNITS_ACROSS)

    def page(pixels: int) -> MapPage:
        return _page(plan, pixels, round(unit * pixels), (dungeon.name, " · ".join(place), credit))

    pixels = _scale(page, *((None, _SANDBOX_SCALE) if dungeon.hex else (scale, _LONE_SCALE)))
    return _sheet(plan, page(pixels), pixels, style)


def _plate(plan: FloorPlan, rooms: list[Room], style: Style, least: float, wide: float) -> Sheet:
    most = isqrt(MAX_PIXELS // 2 // prod(side + 2 * _MARGIN for side in plan.box.size))
    scale, lettering = plate_scale(least, most)
    page = _page(plan, scale, round(lettering / WORDS.size)).filling(wide * WORDS.size)
    sheet = _sheet(plan, page, scale, style, lettering / scale)
    return replace(_with_spots(sheet, rooms), lettering=lettering)


def _with_spots(sheet: Sheet, rooms: list[Room]) -> Sheet:
    left, top, side = sheet.squares
    outlines = {room.id: room_outline(room.outline) for room in rooms}
    spots = {k: [moved((left, top), at, side) for at in line] for k, line in outlines.items()}
    return replace(sheet, spots=spots)


def _page(
    plan: FloorPlan, scale: int, unit: int, words: tuple[str, str, str] = ("", "", "")
) -> MapPage:
    wide, high = ((side + 2 * _MARGIN) * scale for side in plan.box.size)
    bar = ScaleBar(scale, FEET, f"One square is {FEET} feet")
    return MapPage((wide, high), unit, legend_of(plan), _KEY_HEIGHT, bar, *words)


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


def _sheet(plan: FloorPlan, page: MapPage, scale: int, style: Style, least: float = 0) -> Sheet:
    box = plan.box
    origin = moved(page.origin, (_MARGIN + 0.5 - box.west, _MARGIN + 0.5 - box.north), scale)
    subject = plan, page.title, page.subtitle, page.imprint, scale, style
    draw = partial(_draw, plan, page, origin, scale, style, least)
    return Sheet(page.size, subject, draw, squares=(*origin, scale))


def _draw(
    plan: FloorPlan, page: MapPage, origin: Point, scale: int, style: Style, least: float
) -> Image.Image:
    palette = tinted(style)
    canvas = Canvas(palette, palette.blank(page.size), origin, scale)
    paint_floor(canvas, plan, trace_walls(plan))
    doors = [edge.middle for _, edge in plan.doors]
    for chamber in plan.chambers:
        label_room(canvas, chamber, doors, least)
    page.paint(canvas)
    return canvas.picture()
