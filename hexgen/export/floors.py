"""A dungeon's floor as any tabletop needs it: the players' picture, solid walls and lights."""

from collections.abc import Iterable
from math import dist, isqrt

from msgspec.structs import replace

from hexgen.draw.kit.canvas import Canvas
from hexgen.draw.kit.geometry import ring
from hexgen.draw.kit.tints import tinted
from hexgen.draw.plan.floor import FloorPlan, floor_plans
from hexgen.draw.plan.paint import paint_floor
from hexgen.draw.plan.walls import Walls, posts, trace_walls
from hexgen.draw.sheet import Point, Sheet, Style
from hexgen.limits import MAX_PIXELS
from hexgen.world.dungeon import Dungeon
from hexgen.world.plan import Edge
from hexgen.world.player_dungeon import at_a_glance
from hexgen.world.shapes import box_of

CELLS = 2  # five-foot cells to the side of a square
FIRELIGHT, DAYLIGHT = "eccd8b", "dfe8f5"
LIGHT_RANGE = 6  # cells

_MARGIN = 1  # squares
_MAX_SIDE, _MAX_BYTES = 16_000, 10_000_000
_SHORTEST_WALL = 0.16  # squares: Foundry's importer thins out anything under 0.3 of a cell
_PILLARS = {"pillar": 0.22, "column": 0.17, "cave column": 0.17}  # by radius
_FIRES = ("brazier", "fire", "forge", "hearth")


def shown_plans(dungeon: Dungeon) -> dict[int, FloorPlan]:
    """Players see the picture, so these keep traps and locks to themselves."""
    return floor_plans(at_a_glance(dungeon), None)


def lights_of(dungeon: Dungeon, floor: int) -> list[tuple[Point, str]]:
    """Daylight at each entrance, and a fire wherever someone is there to feed it."""
    rooms = [room for room in dungeon.rooms if room.floor == floor]
    lights: list[tuple[Point, str]] = [(r.way_in.beyond, DAYLIGHT) for r in rooms if r.way_in]
    return lights + [
        (box_of(piece.squares).middle, FIRELIGHT)
        for room in rooms
        for piece in room.furnishings
        if piece.kind in _FIRES and not piece.hidden and (room.groups or room.people)
    ]


class SceneFrame:
    """The five-foot cells that hold some floors, and their pictures within it."""

    def __init__(self, plans: Iterable[FloorPlan]) -> None:
        boxes = [plan.box for plan in plans]
        box = box_of([corner for b in boxes for corner in ((b.west, b.north), (b.east, b.south))])
        self.corner = box.west - _MARGIN - 0.5, box.north - _MARGIN - 0.5
        self.cells = [(side + 2 * _MARGIN) * CELLS for side in box.size]

    def images(
        self, plans: dict[int, FloorPlan], style: Style, most: int
    ) -> tuple[int, dict[int, bytes]]:
        """The most pixels to a cell that every floor can have, and each floor's PNG."""
        wide, high = self.cells
        pixels = min(most, _MAX_SIDE // max(wide, high), isqrt(MAX_PIXELS // (wide * high)))
        while True:
            images = {floor: self._image(plan, style, pixels) for floor, plan in plans.items()}
            if max(map(len, images.values())) <= _MAX_BYTES:
                return pixels, images
            pixels = pixels * 3 // 4

    def cell(self, point: Point) -> Point:
        """A point of the plan, in cells from the frame's corner."""
        return (point[0] - self.corner[0]) * CELLS, (point[1] - self.corner[1]) * CELLS

    def _image(self, plan: FloorPlan, style: Style, pixels: int) -> bytes:
        size, scale = (self.cells[0] * pixels, self.cells[1] * pixels), pixels * CELLS
        palette, origin = tinted(style), (-self.corner[0] * scale, -self.corner[1] * scale)
        canvas = Canvas(palette, palette.blank(size), origin, scale)
        doors = [door for door in plan.doors if door[0] != "secret door"]
        paint_floor(canvas, replace(plan, doors=doors), _painted_walls(plan), grid=False)
        return Sheet(size, None, canvas.picture).png()


def secret_doors(plan: FloorPlan) -> list[Edge]:
    return [edge for name, edge in plan.doors if name == "secret door"]


def _painted_walls(plan: FloorPlan) -> Walls:
    """A secret door is straight, and would show as a gap in the ink of a wall that bent there."""
    circuits, runs = trace_walls(plan)
    doors = [set(posts(edge)) for edge in secret_doors(plan)]

    def across(run: list[Point]) -> bool:
        """A room whose only way in is this door has a second run between its posts."""
        return {run[0], run[-1]} in doors and all(dist(run[0], p) <= 1 for p in run)

    bends = {point for run in filter(across, runs) for point in run[1:-1]}
    return Walls(*([[p for p in line if p not in bends] for line in w] for w in (circuits, runs)))


def solid_walls(plan: FloorPlan) -> list[list[Point]]:
    """With a gap for every door, secret or not. Entrances are walled off, or a token there would
    see round the outside. Pillars are walls, since importers drop objects or see through them."""
    runs = trace_walls(replace(plan, joins=plan.joins + secret_doors(plan))).runs
    pillars = [ring(*s.at, _PILLARS[s.name], 6) for s in plan.signs if s.name in _PILLARS]
    return [
        *map(_thinned, runs),
        *(list(posts(edge)) for edge in plan.mouths),
        *([*pillar, pillar[0]] for pillar in pillars),
    ]


def _thinned(run: list[Point]) -> list[Point]:
    kept = [run[0]]
    for point in run[1:-1]:
        if dist(point, kept[-1]) >= _SHORTEST_WALL:
            kept.append(point)
    while len(kept) > 1 and dist(kept[-1], run[-1]) < _SHORTEST_WALL:
        kept.pop()
    return [*kept, run[-1]]
