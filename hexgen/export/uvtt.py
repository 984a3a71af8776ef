"""Universal VTT files: each floor's picture, with its walls, doors and lights."""

from base64 import b64encode
from math import pi
from typing import TypeAlias

import msgspec

from hexgen.draw.plan.floor import FloorPlan
from hexgen.draw.plan.walls import posts
from hexgen.draw.sheet import Point, Style
from hexgen.export.floors import (
    LIGHT_RANGE,
    SceneFrame,
    lights_of,
    secret_doors,
    shown_plans,
    solid_walls,
)
from hexgen.world.dungeon import Dungeon
from hexgen.world.files import floor_file
from hexgen.world.plan import Edge

_Json: TypeAlias = dict[str, object]

_PIXELS_TO_A_CELL = 100
_OPENS = ("door", "gate", "portcullis")


def uvtt_files(dungeon: Dungeon, style: Style) -> dict[str, bytes]:
    """For each floor, by their paths in the world's folder: the whole file, and for Roll20, which
    takes them separately, its picture and the rest of it."""
    files, plans = {}, shown_plans(dungeon)
    frame = SceneFrame(plans.values())  # Foundry's importer stacks the floors in one scene
    pixels, images = frame.images(plans, style, _PIXELS_TO_A_CELL)
    for floor, plan in plans.items():
        name = floor_file(dungeon, floor).removeprefix("dungeons/").removesuffix(".png")
        name = name.replace("/", "-")
        scene = _scene(frame, plan, pixels, lights_of(dungeon, floor))
        image = b64encode(images[floor]).decode()
        files[f"vtt/{name}.dd2vtt"] = msgspec.json.encode(scene | {"image": image})
        files[f"vtt/roll20/{name}.png"] = images[floor]
        files[f"vtt/roll20/{name}.txt"] = msgspec.json.encode(scene)
    return files


def _scene(
    frame: SceneFrame, plan: FloorPlan, pixels: int, lights: list[tuple[Point, str]]
) -> _Json:
    """A secret door is one piece of wall by itself, for the referee to turn into a door."""
    wide, high = frame.cells
    walls = solid_walls(plan) + [list(posts(edge)) for edge in secret_doors(plan)]
    return {
        "format": 0.3,
        "resolution": {
            "map_origin": {"x": 0, "y": 0},
            "map_size": {"x": wide, "y": high},
            "pixels_per_grid": pixels,
        },
        "line_of_sight": [[_point(frame, point) for point in wall] for wall in walls],
        "objects_line_of_sight": [],
        "portals": [_portal(frame, edge) for name, edge in plan.doors if name in _OPENS],
        "environment": {"baked_lighting": False, "ambient_light": "ffffffff"},
        "lights": [
            {
                "position": _point(frame, at),
                "range": LIGHT_RANGE,
                "intensity": 1,
                "color": f"ff{colour}",
                "shadows": True,
            }
            for at, colour in lights
        ],
    }


def _point(frame: SceneFrame, point: Point) -> dict[str, float]:
    x, y = frame.cell(point)
    return {"x": round(x, 3), "y": round(y, 3)}


def _portal(frame: SceneFrame, edge: Edge) -> _Json:
    return {
        "position": _point(frame, edge.middle),
        "bounds": [_point(frame, post) for post in posts(edge)],
        "rotation": 0 if edge.side in ("north", "south") else round(pi / 2, 6),
        "closed": True,
        "freestanding": False,
    }
