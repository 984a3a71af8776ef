import io
from functools import cache

import networkx as nx
import pytest
from PIL import Image, ImageDraw

import hexgen
from hexgen.world.plan import BETWEEN_FLOORS
from tests.export.modules import CELL, module_of

SEEDS = range(6)


@cache
def made(seed):
    world = hexgen.dungeon(f"deep {seed}", rooms=30, floors=3)
    return world.dungeons[0], module_of(world)


def spaces(module, scene, blocks):
    """A picture with a shade for each walled space, and the shade at each room's pin."""
    picture, shades, pages = Image.new("L", (scene["width"], scene["height"])), {}, module.pages
    for wall in filter(blocks, scene["walls"]):
        ImageDraw.Draw(picture).line(wall["c"], 255)
    picture = picture.reduce(4).point(lambda shade: 255 * bool(shade))
    for pin in scene["notes"]:
        number = int(pages[pin["entryId"], pin["pageId"]]["name"].partition(".")[0])
        at = pin["x"] // 4, pin["y"] // 4
        if not picture.getpixel(at):
            ImageDraw.floodfill(picture, at, number)
        shades[number] = picture.getpixel(at)
    assert picture.getpixel((0, 0)) == 0
    return picture, shades


def groups(shades):
    return {frozenset(n for n in shades if shades[n] == shade) for shade in shades.values()}


WAYS = {
    "sight": (
        lambda wall: wall.get("sight") != 0,
        lambda way: way.kind == "open" or way.look in ("portcullis", "ledge"),
    ),
    "doors that open": (
        lambda wall: wall.get("door") != 1 or "ds" in wall,
        lambda way: way.kind in ("open", "door"),
    ),
    "all but secret doors": (
        lambda wall: wall.get("door") != 1 and "dir" not in wall,
        lambda way: way.kind != "secret",
    ),
    "every way": (lambda wall: "door" not in wall and "dir" not in wall, lambda way: True),
}


@pytest.mark.parametrize("kind", WAYS)
@pytest.mark.parametrize("seed", SEEDS)
def test_the_walls_join_the_rooms_that_the_key_does(seed, kind):
    (dungeon, module), (blocks, passes) = made(seed), WAYS[kind]
    graph = nx.Graph(
        p.rooms for p in dungeon.passages if p.look not in BETWEEN_FLOORS and passes(p)
    )
    graph.add_nodes_from(room.number for room in dungeon.rooms)
    found = [groups(spaces(module, scene, blocks)[1]) for scene in module.adventure["scenes"]]
    assert set().union(*found) == set(map(frozenset, nx.connected_components(graph)))


@pytest.mark.parametrize("seed", SEEDS)
def test_stairs_lead_to_the_room_that_the_key_says(seed):
    (dungeon, module), shade_of, lands, leads = made(seed), {}, {}, {}
    for scene in module.adventure["scenes"]:
        picture, shades = spaces(module, scene, lambda wall: True)
        shade_of |= shades
        for region in scene["regions"]:
            uuid = f"Scene.{scene['_id']}.Region.{region['_id']}"
            centres = [(s["x"] + CELL // 2, s["y"] + CELL // 2) for s in region["shapes"]]
            (lands[uuid],) = {picture.getpixel((x // 4, y // 4)) for x, y in centres} - {255}
            for way in region["behaviors"]:
                leads[uuid] = way["system"]["destination"]
    ways = [p for p in dungeon.passages if p.look in BETWEEN_FLOORS]
    wanted = [p.rooms for p in ways] + [p.rooms[::-1] for p in ways if p.look != "chute"]
    assert sorted((lands[here], lands[there]) for here, there in leads.items()) == sorted(
        (shade_of[here], shade_of[there]) for here, there in wanted
    )


def test_a_drop_is_crossed_only_from_above():
    """Foundry lets a token through a wall of direction 1 from the side where this turn is less
    than 0, which is to the south of one that runs east."""
    drops = 0
    for dungeon, module in map(made, SEEDS):
        for floor, scene in enumerate(module.adventure["scenes"], 1):
            picture, shades = spaces(module, scene, lambda wall: True)
            above = []
            for x0, y0, x1, y1 in (wall["c"] for wall in scene["walls"] if wall.get("dir") == 1):
                x, y = (x0 + x1 + y0 - y1) // 2, (y0 + y1 + x1 - x0) // 2
                assert (y0 - y) * (x1 - x) - (x0 - x) * (y1 - y) < 0
                above.append(picture.getpixel((x // 4, y // 4)))
            tops = [p.rooms[0] for p in dungeon.passages if p.look == "ledge"]
            assert sorted(above) == sorted(shades[top] for top in tops if top in shades), floor
            drops += len(above)
    assert drops


def test_a_secret_door_is_inked_as_wall_from_end_to_end():
    doors = 0
    for seed in SEEDS:
        _, module = made(seed)
        for scene in module.adventure["scenes"]:
            picture = Image.open(io.BytesIO(module.picture(scene))).convert("L")
            for x0, y0, x1, y1 in (w["c"] for w in scene["walls"] if w.get("door") == 2):
                along = [(x0 + (x1 - x0) * n // 8, y0 + (y1 - y0) * n // 8) for n in range(1, 8)]
                assert max(map(picture.getpixel, along)) < 80
                doors += 1
    assert doors > 10
