"""The ground: all that the referee's and the players' maps have in common, painted once."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from functools import lru_cache
from itertools import groupby, product
from math import dist

from PIL import Image, ImageDraw

from hexgen.draw.hexmap.buildings import SETTLEMENTS, banner
from hexgen.draw.hexmap.courses import RiverLine, WayLines
from hexgen.draw.hexmap.geometry import HexLayout, quirks
from hexgen.draw.hexmap.numbers import clear_for_numbers, number_hexes, rule_hexes
from hexgen.draw.hexmap.scatter import strew
from hexgen.draw.hexmap.washes import Shoreline, paint_washes
from hexgen.draw.hexmap.ways import paint_crossing, paint_rivers, paint_roads
from hexgen.draw.kit.canvas import Canvas
from hexgen.draw.kit.geometry import between, moved
from hexgen.draw.kit.palette import PALETTES
from hexgen.draw.kit.pen import stamp_of
from hexgen.draw.sheet import Point, Style
from hexgen.world.grid import Cell
from hexgen.world.player_land import Country, Cover, Town

TOWN_FOOT = 0.15  # below the centre of its hex

_UNKNOWN = Cover("", "", PALETTES["colour"].paper, water=False)
_SQUARES = 6  # to a hex, in the index of what symbols must avoid


@lru_cache(maxsize=1)
def covers_and_ways(country: Country) -> tuple[dict[Cell, Cover], WayLines]:
    """The cover of each seen hex, and the lines of the rivers and roads."""
    covers = {
        c: cover for c, cover in zip(country.grid.cells(), country.covers, strict=True) if cover
    }
    return covers, WayLines(country, covers)


def paint_ground(country: Country, layout: HexLayout, style: Style, ruled: bool) -> Image.Image:
    """`ruled` adds the grid and numbers."""
    seen, courses = covers_and_ways(country)
    covers = _filled_out(layout, seen, country.island)
    shore = Shoreline(layout, covers)
    image = paint_washes(layout, covers, shore, style)
    canvas = Canvas(PALETTES[style], [image], layout.origin, layout.scale)
    strew(canvas, covers, _clearance(shore, courses, country.towns))
    if ruled:
        clear_for_numbers(canvas, layout, seen)
    paint_rivers(canvas, [reach for river in courses.rivers for reach in _ashore(river, shore)])
    paint_roads(canvas, courses.roads)
    for crossing in courses.crossings:
        paint_crossing(canvas, *crossing)
    if None in country.covers:
        draw = ImageDraw.Draw(image)
        for cell in layout.cells():
            if cell not in seen:
                draw.polygon(layout.outline(cell), PALETTES[style].paper)
    if ruled:
        rule_hexes(canvas, layout, seen)
    for town in country.towns:
        paint_town(canvas, town)
    if ruled:
        number_hexes(canvas, layout)
    return image


# For the two maps of the whole land. Copy the picture before drawing on it.
shared_ground = lru_cache(maxsize=1)(paint_ground)


def paint_town(canvas: Canvas, town: Town) -> None:
    drawing, width = SETTLEMENTS[town.size]
    foot = moved(town.cell.centre(), (0, TOWN_FOOT))
    if town.home:
        pole = moved(foot, (width * 0.36, -0.17))
        canvas.put(stamp_of(banner, 0.22, canvas.scale, canvas.palette), pole)
    variant = int((quirks(town.cell)[9] + 1) * 4)
    canvas.put(stamp_of(drawing, width, canvas.scale, canvas.palette, variant), foot)


def _filled_out(layout: HexLayout, seen: dict[Cell, Cover], island: bool) -> dict[Cell, Cover]:
    """Hexes off the map, or unseen, take after a seen neighbour, so no false coast is drawn."""
    covers = dict(seen)
    if island and (sea := next((cover for cover in seen.values() if cover.water), None)):
        covers |= {cell: sea for cell in layout.cells() if not layout.grid.holds(cell)}
    for _ in range(2):
        fringe = {}
        for cell in layout.cells():
            if cell not in covers and (beside := [covers[c] for c in cell.around() if c in covers]):
                fringe[cell] = max(beside, key=beside.count)
        covers |= fringe
    return {cell: covers.get(cell, _UNKNOWN) for cell in layout.cells()}


def _ashore(river: RiverLine, shore: Shoreline) -> Iterator[RiverLine]:
    """The reaches of a river that lie on land, each cut at the waterline."""
    points, widths = river
    for dry, run in groupby(range(len(points)), lambda n: shore.is_land(points[n])):
        places = list(run)
        if dry and len(places) > 1:
            first, last = places[0], places[-1]
            line = points[first : last + 1]
            if first:
                line[0] = _waterline(points[first], points[first - 1], shore)
            if last + 1 < len(points):
                line[-1] = _waterline(points[last], points[last + 1], shore)
            yield RiverLine(line, widths[first : last + 1])


def _waterline(dry: Point, wet: Point, shore: Shoreline) -> Point:
    steps = (between(dry, wet, n / 6) for n in range(6, 0, -1))
    return next((point for point in steps if shore.is_land(point)), dry)


def _clearance(
    shore: Shoreline, courses: WayLines, towns: tuple[Town, ...]
) -> Callable[[Cover, Point, float], bool]:
    """Symbols keep to their own side of the shore, and stand back from ways and settlements."""
    lines = [river.points for river in courses.rivers] + [line for _, line in courses.roads]
    obstacles = [point for line in lines for point in line]
    for town in towns:
        half = SETTLEMENTS[town.size][1] / 2 - 0.06
        corners = [(x * half, y) for x in (-1, -0.5, 0, 0.5, 1) for y in (-0.12, 0.0, 0.14, 0.28)]
        obstacles += [moved(town.cell.centre(), corner) for corner in corners]
    near: dict[tuple[int, int], list[Point]] = defaultdict(list)
    for point in obstacles:
        x, y = round(point[0] * _SQUARES), round(point[1] * _SQUARES)
        for square in product((x - 1, x, x + 1), (y - 1, y, y + 1)):
            near[square].append(point)

    def clear(cover: Cover, at: Point, width: float) -> bool:
        inland = shore.inland(at)
        if inland > 6 if cover.water else inland < min(250, 135 + 210 * width):
            return False
        points = near.get((round(at[0] * _SQUARES), round(at[1] * _SQUARES)))
        return not points or min([dist(at, point) for point in points]) > 0.04 + width * 0.33

    return clear
