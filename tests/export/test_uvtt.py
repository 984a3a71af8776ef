import base64
import io
import json
from itertools import pairwise
from math import dist

import networkx as nx
import pytest
from PIL import Image, ImageDraw

from hexgen.export import floors, uvtt
from hexgen.world.columns import columns
from hexgen.world.exits import door_ends
from hexgen.world.shapes import box_of
from tests.underground.layout.plans import bare, stocked, style_of

PIXELS = 6  # to a cell, in the picture that light is poured into


@pytest.fixture
def small_pictures(monkeypatch):
    monkeypatch.setattr(uvtt, "_PIXELS_TO_A_CELL", 10)


def scenes(dungeon):
    files = uvtt.uvtt_files(dungeon, "colour")
    return {name: json.loads(file) for name, file in files.items() if name.endswith(".dd2vtt")}


def points(line, scale=1):
    return [(point["x"] * scale, point["y"] * scale) for point in line]


def test_the_picture_is_the_size_that_importers_work_out():
    scene = scenes(stocked(1, 4))["vtt/floor-1.dd2vtt"]
    resolution = scene["resolution"]
    assert (resolution["pixels_per_grid"], resolution["map_origin"]) == (100, {"x": 0, "y": 0})
    picture = Image.open(io.BytesIO(base64.b64decode(scene["image"])))
    assert [picture.size] == points([resolution["map_size"]], 100)
    assert "hexgen" not in picture.info
    assert scene["lights"]


@pytest.mark.parametrize("caves", [0, 100])
def test_pillars_are_walls_which_every_importer_takes(small_pictures, caves):
    dungeon = bare(0, 15, 1, caves, "fortified")
    (scene,) = scenes(dungeon).values()
    rings = [wall for wall in scene["line_of_sight"] if len(wall) == 7 and wall[0] == wall[-1]]
    assert len(rings) == sum(len(columns(room)) for room in dungeon.rooms) > 0
    assert not scene["objects_line_of_sight"]


def test_all_floors_share_one_frame(small_pictures):
    dungeon = bare(1, 24, 3)
    floors = list(scenes(dungeon).values())
    assert floors[0]["resolution"] == floors[1]["resolution"] == floors[2]["resolution"]
    # The first light is outside room 1, and fixes where a square of any floor must lie.
    ((left, top),) = points([floors[0]["lights"][0]["position"]])
    x0, y0 = dungeon.rooms[0].way_in.beyond
    doors = [passage for passage in dungeon.passages if passage.look == "door"]
    on_floors = [dungeon.rooms[passage.rooms[0] - 1].floor for passage in doors]
    assert len(set(on_floors)) == 3
    for passage, floor in zip(doors, on_floors, strict=True):
        x, y = passage.route.ends[min(door_ends(passage))].middle
        portals = points(portal["position"] for portal in floors[floor - 1]["portals"])
        assert (left + 2 * (x - x0), top + 2 * (y - y0)) in portals


def test_roll20_gets_the_picture_and_the_rest_apart(small_pictures):
    files = uvtt.uvtt_files(bare(1, 4), "colour")
    scene = json.loads(files["vtt/floor-1.dd2vtt"])
    assert files["vtt/roll20/floor-1.png"] == base64.b64decode(scene.pop("image"))
    assert json.loads(files["vtt/roll20/floor-1.txt"]) == scene


def test_a_picture_past_a_limit_has_fewer_pixels(monkeypatch):
    monkeypatch.setattr(floors, "_MAX_SIDE", 600)
    monkeypatch.setattr(floors, "_MAX_BYTES", 20_000)
    (scene,) = scenes(bare(1)).values()
    image = base64.b64decode(scene["image"])
    assert len(image) <= 20_000
    assert max(Image.open(io.BytesIO(image)).size) <= 600


def test_each_floor_of_a_sandbox_dungeon_has_a_file(small_pictures):
    dungeon = bare(1, 6, 2)
    dungeon.hex = "0507"
    assert list(scenes(dungeon)) == [f"vtt/0507-the-pit-floor-{n}.dd2vtt" for n in (1, 2)]


def test_the_picture_shows_no_trap_or_lock(small_pictures):
    dungeon = stocked(3, 20)
    before = scenes(dungeon)
    for room in dungeon.rooms:
        room.furnishings = [piece for piece in room.furnishings if not piece.hidden]
        room.contents, room.keys = "empty", []
    for passage in dungeon.passages:
        if passage.look in ("door", "barred door"):
            passage.kind = passage.look = "door"
    assert scenes(dungeon) == before


@pytest.mark.parametrize("seed", range(9))
def test_light_passes_through_arches_and_nothing_else(seed, small_pictures):
    dungeon = bare(seed, 20, 1, (0, 50, 100)[seed % 3], *style_of(seed))
    (scene,) = scenes(dungeon).values()
    walls = scene["line_of_sight"]
    assert all(dist(a, b) >= 0.3 for wall in walls for a, b in pairwise(points(wall)))
    doors = [p for p in dungeon.passages if p.look in ("door", "barred door", "portcullis")]
    assert len(scene["portals"]) == sum(len(door_ends(passage)) for passage in doors)

    (size,) = points([scene["resolution"]["map_size"]], PIXELS)
    dark = Image.new("L", size)
    for line in walls + [portal["bounds"] for portal in scene["portals"]]:
        ImageDraw.Draw(dark).line(points(line, PIXELS), 255)
    # The first light is in the square outside room 1, which fixes where the plan lies.
    ((left, top),) = points([scene["lights"][0]["position"]], PIXELS)
    x0, y0 = dungeon.rooms[0].way_in.beyond

    def middle(room):
        centre = box_of(room.outline.squares).middle
        x, y = min(room.outline.squares, key=lambda square: dist(square, centre))
        return int(left + (x - x0) * 2 * PIXELS), int(top + (y - y0) * 2 * PIXELS)

    graph = nx.Graph(p.rooms for p in dungeon.passages if p.kind == "open" or p.look == "ledge")
    graph.add_nodes_from(room.number for room in dungeon.rooms)
    for light, joined in enumerate(nx.connected_components(graph), 1):
        ImageDraw.floodfill(dark, middle(dungeon.rooms[min(joined) - 1]), light)
        assert {r.number for r in dungeon.rooms if dark.getpixel(middle(r)) == light} == joined
    assert dark.getpixel((0, 0)) == 0
