"""A scene for each floor of a dungeon: walls, doors, lights, stairs, and a pin in each room."""

from collections.abc import Iterator
from itertools import pairwise, product
from math import dist
from typing import NamedTuple

from shapely import Polygon, contains_xy

from hexgen.draw.kit.geometry import moved
from hexgen.draw.plan.floor import FloorPlan, floor_plans
from hexgen.draw.plan.walls import posts, trace_walls
from hexgen.draw.sheet import Point, Style
from hexgen.export.floors import (
    CELLS,
    FIRELIGHT,
    LIGHT_RANGE,
    SceneFrame,
    lights_of,
    shown_plans,
    solid_walls,
)
from hexgen.export.foundry.documents import STATS, Document
from hexgen.export.foundry.scenes import Scenes
from hexgen.world.dungeon import Dungeon, Room
from hexgen.world.exits import FEET, Exit, exits
from hexgen.world.files import floor_file
from hexgen.world.shapes import box_of
from hexgen.world.text import capitalised

_PIXELS_TO_A_CELL = 70
_CELL_FEET = FEET // CELLS
_SQUARES = 1
_SEE_THROUGH = {"sight": 0, "light": 0, "sound": 0}
_DOOR, _LOCKED = {"door": 1}, {"door": 1, "ds": 2}  # players are shown the same sign for both
_DOORS = {
    "door": _DOOR,
    "gate": _DOOR,
    "stuck door": _LOCKED,
    "locked door": _LOCKED,
    "barred door": _LOCKED,
    "portcullis": _LOCKED | _SEE_THROUGH,
    "secret door": {"door": 2},
    "ledge": {"dir": 1} | _SEE_THROUGH,  # passed only from the square whose edge it is
}


class FloorPicture(NamedTuple):
    """`pixels` are those to a cell."""

    plan: FloorPlan
    frame: SceneFrame
    pixels: int
    png: bytes


def floor_pictures(dungeon: Dungeon, style: Style) -> dict[int, FloorPicture]:
    pictures = {}
    for floor, plan in shown_plans(dungeon).items():
        frame = SceneFrame([plan])
        pixels, images = frame.images({floor: plan}, style, _PIXELS_TO_A_CELL)
        pictures[floor] = FloorPicture(plan, frame, pixels, images[floor])
    return pictures


def add_dungeon(scenes: Scenes, dungeon: Dungeon, pictures: dict[int, FloorPicture]) -> None:
    locks = floor_plans(dungeon, None)
    for floor, (plan, frame, pixels, png) in pictures.items():
        key = _floor_key(dungeon, floor)
        parts = _FloorParts(scenes, dungeon, floor, frame, pixels)
        name = f"{dungeon.hex} {capitalised(dungeon.name)}".strip()
        name += f", floor {floor}" * (len(locks) > 1)
        scene = scenes.documents.new("Scene", key, name, "Dungeons" * bool(dungeon.hex)) | {
            "navName": "Underground",  # what players are shown in place of its name
            "width": frame.cells[0] * pixels,
            "height": frame.cells[1] * pixels,
            "backgroundColor": "#000000",
            "grid": {"type": _SQUARES, "size": pixels, "distance": _CELL_FEET, "units": "ft"},
            "tokenVision": True,
            "fog": {"exploration": True},
            "environment": {"globalLight": {"enabled": False}},
            "walls": parts.walls(plan, locks[floor]),
            "lights": parts.lights(),
            "regions": list(parts.stairs(plan)),
            "notes": parts.pins(),
        }
        scenes.add(scene, key, floor_file(dungeon, floor), png)


def _floor_key(dungeon: Dungeon, floor: int) -> str:
    return f"{dungeon.id}/floor:{floor}"


class _FloorParts:
    def __init__(
        self, scenes: Scenes, dungeon: Dungeon, floor: int, frame: SceneFrame, pixels: int
    ) -> None:
        self._scenes, self._id = scenes, scenes.documents.id
        self._dungeon, self._floor, self._frame, self._pixels = dungeon, floor, frame, pixels
        self._rooms = [room for room in dungeon.rooms if room.floor == floor]

    def walls(self, shown: FloorPlan, true: FloorPlan) -> list[Document]:
        pieces: list[tuple[tuple[Point, Point], Document]] = [
            *((ends, {}) for wall in solid_walls(shown) for ends in pairwise(wall)),
            *((posts(edge), _DOORS[name]) for name, edge in true.doors if name in _DOORS),
        ]
        return [
            {"_id": self._id("Wall", number), "c": [*self._pixel(start), *self._pixel(end)]} | kind
            for number, ((start, end), kind) in enumerate(pieces)
        ]

    def lights(self) -> list[Document]:
        reach = LIGHT_RANGE * _CELL_FEET
        return [
            {
                "_id": self._id("AmbientLight", number),
                "x": self._pixel(at)[0],
                "y": self._pixel(at)[1],
                "config": {
                    "dim": reach,
                    "bright": reach // 2,
                    "color": f"#{colour}",
                    "alpha": 0.2,
                    "animation": {"type": "torch" if colour == FIRELIGHT else None},
                },
            }
            for number, (at, colour) in enumerate(lights_of(self._dungeon, self._floor))
        ]

    def pins(self) -> list[Document]:
        scenes = self._scenes
        return [
            scenes.pin(r.id, self._pixel(_middle(r)), scenes.number_icon(r.number), self._pixels)
            for r in self._rooms
        ]

    def stairs(self, plan: FloorPlan) -> Iterator[Document]:
        """A region at each end of a way between floors. The foot of a chute leads nowhere."""
        ways, circuits = exits(self._dungeon), list(map(Polygon, trace_walls(plan).circuits))
        for room in self._rooms:
            for way in ways[room.number]:
                if way.climb:
                    yield {
                        "_id": self._region_id(way, way.end),
                        "name": capitalised(f"{way.passage.look} {way.climb}"),
                        "color": "#3c78c8",
                        "shapes": [self._cell(at) for at in _landing(way, circuits)],
                        "behaviors": [self._teleport(way)] * way.passable,
                    }

    def _teleport(self, way: Exit) -> Document:
        """It asks first, since a token may only be passing a ladder."""
        floor = next(room.floor for room in self._dungeon.rooms if room.number == way.to)
        scene = self._scenes.documents.uuid("Scene", _floor_key(self._dungeon, floor))
        there = f"{scene}.Region.{self._region_id(way, 1 - way.end)}"
        return {
            "_id": self._id("RegionBehavior", there),
            "name": f"Go {way.climb}",
            "type": "teleportToken",
            "system": {"destination": there, "choice": True},
            "_stats": STATS,
        }

    def _region_id(self, way: Exit, end: int) -> str:
        return self._id("Region", self._dungeon.id, self._dungeon.passages.index(way.passage), end)

    def _cell(self, centre: Point) -> Document:
        x, y = self._pixel(moved(centre, (-0.5, -0.5), 1 / CELLS))
        return {"type": "rectangle", "x": x, "y": y, "width": self._pixels, "height": self._pixels}

    def _pixel(self, point: Point) -> tuple[int, int]:
        x, y = self._frame.cell(point)
        return round(x * self._pixels), round(y * self._pixels)


def _middle(room: Room) -> Point:
    """Of the nearest bare square, since the very middle may be rock or a pillar."""
    middle = box_of(room.outline.squares).middle
    taken = {square for thing in room.furnishings for square in thing.squares}
    return min(room.outline.squares, key=lambda at: (at in taken, round(dist(at, middle), 3)))


def _landing(way: Exit, circuits: list[Polygon]) -> list[Point]:
    """The centres of the cells of a ladder, or of a flight's furthest square that has two or more.
    A rough wall may cut some off, and a token that arrived there would be in the rock."""
    for square in [way.edge.square] if way.within else way.edge.approach[::-1]:
        centres = [moved(square, (x, y), 0.5 / CELLS) for x, y in product((-1, 1), repeat=2)]
        clear = [at for at in centres if sum(contains_xy(circuits, *at)) % 2]
        if len(clear) > 1:
            break
    return clear
