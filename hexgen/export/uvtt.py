"""Universal VTT files: each floor's picture, with its walls, doors and lights."""

from base64 import b64encode
from collections.abc import Iterable
from math import dist, isqrt, pi
from typing import TypeAlias

import msgspec
from msgspec.structs import replace

from hexgen.draw.atlas import Atlas
from hexgen.draw.kit.canvas import Canvas
from hexgen.draw.kit.geometry import ring
from hexgen.draw.kit.tints import tinted
from hexgen.draw.plan.floor import FloorPlan, floor_plans
from hexgen.draw.plan.paint import paint_floor
from hexgen.draw.plan.walls import posts, trace_walls
from hexgen.draw.sheet import Point, Sheet, Style
from hexgen.limits import MAX_PIXELS
from hexgen.world.dungeon import Dungeon
from hexgen.world.files import floor_file
from hexgen.world.plan import Edge
from hexgen.world.player_dungeon import at_a_glance
from hexgen.world.shapes import box_of

_Json: TypeAlias = dict[str, object]

_CELLS = 2  # five-foot cells to the side of a square
_MARGIN = 1  # squares
_PIXELS_TO_A_CELL = 100
_MAX_SIDE, _MAX_BYTES = 16_000, 10_000_000
_SHORTEST_WALL = 0.16  # squares: Foundry's importer thins out anything under 0.3 of a cell
_OPENS = ("door", "gate", "portcullis")
_PILLARS = {"pillar": 0.22, "column": 0.17, "cave column": 0.17}  # by radius
_FIRES = ("brazier", "fire", "forge", "hearth")
_FIRELIGHT, _DAYLIGHT = "ffeccd8b", "ffdfe8f5"


def uvtt_files(atlas: Atlas) -> dict[str, bytes]:
    """For each floor of each dungeon, by their paths in the world's folder: the whole file, and
    for Roll20, which takes them separately, its picture and the rest of it."""
    files = {}
    for dungeon in atlas.world.dungeons:
        # Players see the picture, so it keeps traps and locks to itself.
        plans = floor_plans(at_a_glance(dungeon), None)
        frame = _SceneFrame(plans.values())
        pixels, images = frame.images(plans, atlas.style)
        for floor, plan in plans.items():
            name = floor_file(dungeon, floor).removeprefix("dungeons/").removesuffix(".png")
            name = name.replace("/", "-")
            scene = frame.scene(plan, pixels, _lights(dungeon, floor))
            image = b64encode(images[floor]).decode()
            files[f"vtt/{name}.dd2vtt"] = msgspec.json.encode(scene | {"image": image})
            files[f"vtt/roll20/{name}.png"] = images[floor]
            files[f"vtt/roll20/{name}.txt"] = msgspec.json.encode(scene)
    return files


def _lights(dungeon: Dungeon, floor: int) -> list[tuple[Point, str]]:
    """Daylight at each entrance, and a fire wherever someone is there to feed it."""
    rooms = [room for room in dungeon.rooms if room.floor == floor]
    lights: list[tuple[Point, str]] = [(r.way_in.beyond, _DAYLIGHT) for r in rooms if r.way_in]
    return lights + [
        (box_of(piece.squares).middle, _FIRELIGHT)
        for room in rooms
        for piece in room.furnishings
        if piece.kind in _FIRES and not piece.hidden and (room.groups or room.people)
    ]


class _SceneFrame:
    """One for all the floors of a dungeon, which Foundry's importer stacks in one scene."""

    def __init__(self, plans: Iterable[FloorPlan]) -> None:
        boxes = [plan.box for plan in plans]
        box = box_of([corner for b in boxes for corner in ((b.west, b.north), (b.east, b.south))])
        self.corner = box.west - _MARGIN - 0.5, box.north - _MARGIN - 0.5
        self.cells = [(side + 2 * _MARGIN) * _CELLS for side in box.size]

    def images(self, plans: dict[int, FloorPlan], style: Style) -> tuple[int, dict[int, bytes]]:
        """The most pixels to a cell that every floor can have, and each floor's PNG."""
        wide, high = self.cells
        pixels = min(
            _PIXELS_TO_A_CELL, _MAX_SIDE // max(wide, high), isqrt(MAX_PIXELS // (wide * high))
        )
        while True:
            images = {floor: self._image(plan, style, pixels) for floor, plan in plans.items()}
            if max(map(len, images.values())) <= _MAX_BYTES:
                return pixels, images
            pixels = pixels * 3 // 4

    def scene(self, plan: FloorPlan, pixels: int, lights: list[tuple[Point, str]]) -> _Json:
        wide, high = self.cells
        return {
            "format": 0.3,
            "resolution": {
                "map_origin": {"x": 0, "y": 0},
                "map_size": {"x": wide, "y": high},
                "pixels_per_grid": pixels,
            },
            "line_of_sight": [list(map(self._point, wall)) for wall in _walls(plan)],
            "objects_line_of_sight": [],
            "portals": [self._portal(edge) for name, edge in plan.doors if name in _OPENS],
            "environment": {"baked_lighting": False, "ambient_light": "ffffffff"},
            "lights": [
                {
                    "position": self._point(at),
                    "range": 6,
                    "intensity": 1,
                    "color": colour,
                    "shadows": True,
                }
                for at, colour in lights
            ],
        }

    def _point(self, point: Point) -> dict[str, float]:
        x, y = (
            round((at - start) * _CELLS, 3) for at, start in zip(point, self.corner, strict=True)
        )
        return {"x": x, "y": y}

    def _portal(self, edge: Edge) -> _Json:
        return {
            "position": self._point(edge.middle),
            "bounds": list(map(self._point, posts(edge))),
            "rotation": 0 if edge.side in ("north", "south") else round(pi / 2, 6),
            "closed": True,
            "freestanding": False,
        }

    def _image(self, plan: FloorPlan, style: Style, pixels: int) -> bytes:
        size, scale = (self.cells[0] * pixels, self.cells[1] * pixels), pixels * _CELLS
        palette, origin = tinted(style), (-self.corner[0] * scale, -self.corner[1] * scale)
        canvas = Canvas(palette, palette.blank(size), origin, scale)
        doors = [door for door in plan.doors if door[0] != "secret door"]
        paint_floor(canvas, replace(plan, doors=doors), trace_walls(plan), grid=False)
        return Sheet(size, None, canvas.picture).png()


def _walls(plan: FloorPlan) -> list[list[Point]]:
    """A secret door is one piece of wall by itself, for the referee to turn into a door.
    Entrances are walled off too, or a token there would see round the outside. Pillars are walls,
    since by default Foundry's importer drops objects and Roll20's makes them see-through."""
    secrets = [edge for name, edge in plan.doors if name == "secret door"]
    runs = trace_walls(replace(plan, joins=plan.joins + secrets)).runs
    pillars = [ring(*s.at, _PILLARS[s.name], 6) for s in plan.signs if s.name in _PILLARS]
    return [
        *map(_thinned, runs),
        *(list(posts(edge)) for edge in secrets + plan.mouths),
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
