import io
from copy import deepcopy
from typing import get_args

import pytest
from msgspec.structs import replace
from PIL import Image, ImageStat

from hexgen.draw.hexmap.geometry import HexLayout, cell_at
from hexgen.draw.hexmap.ground import shared_ground
from hexgen.draw.hexmap.legend import keys_of
from hexgen.draw.hexmap.patterns import PATTERNS
from hexgen.draw.hexmap.sheet import choose_scale, hex_sheet, view_sheet
from hexgen.draw.kit.canvas import Canvas
from hexgen.draw.kit.geometry import middle
from hexgen.draw.kit.palette import PALETTES
from hexgen.errors import HexgenError
from hexgen.limits import MAX_PIXELS
from hexgen.world.grid import Grid
from hexgen.world.index import hex_of
from hexgen.world.land import Hex, Symbol
from hexgen.world.player_land import everything, player_land
from hexgen.world.recipe import PNG_KEY
from tests.overland.lands import CLIMATES, named_world, recipe


@pytest.fixture
def world():
    return named_world(size=(10, 8))


def fresh_png(world, style="colour", player=True, **options):
    shared_ground.cache_clear()
    if player:
        return view_sheet(player_land(world, **options), style, 40).png()
    return hex_sheet(world, style, 40).png()


@pytest.mark.parametrize("style", ["colour", "ink"])
def test_the_players_map_is_the_same_without_the_secrets(world, style):
    bare = deepcopy(world)
    bare.dungeons, bare.recipe = [], recipe("another seed", level=5)
    for place in bare.hexes:
        place.sites, place.danger, place.height = [], 9, 0
    assert fresh_png(world, style) == fresh_png(bare, style) != fresh_png(world, style, False)


def test_the_referees_map_leaves_nothing_on_the_shared_ground(world):
    alone = fresh_png(world)
    fresh_png(world, player=False)
    assert view_sheet(player_land(world), "colour", 40).png() == alone


def test_only_the_referees_map_holds_the_recipe(world):
    assert PNG_KEY in Image.open(io.BytesIO(fresh_png(world, player=False))).info
    assert Image.open(io.BytesIO(fresh_png(world))).info == {}


def test_nothing_of_unseen_hexes_shows(world):
    seen = set(world.grid.within(hex_of(world.home), 2))
    near = {beside for hex_id in seen for beside in world.grid.within(hex_id, 1)}
    other = deepcopy(world)
    for place in other.hexes:
        if place.id not in seen:
            place.terrain, place.crossing = "sea", "ferry"
    other.settlements = [town for town in other.settlements if town.hex in seen]
    other.roads = [road for road in other.roads if seen.intersection(road.hexes)]
    for river in other.rivers:
        while river.hexes and river.hexes[0] not in near:
            del river.hexes[0]
    for region in other.regions:
        region.hexes = [hex_id for hex_id in region.hexes if hex_id in seen]
        region.name = region.name if region.hexes else "Changed"
    assert fresh_png(world, seen=seen) == fresh_png(other, seen=seen) != fresh_png(world)


def test_what_is_found_and_the_party_are_marked(world):
    dungeon = world.dungeons[0]
    view = player_land(world, found=[dungeon.id], party="0303")
    assert [mark[1:] for mark in view.marks] == [("dungeon", dungeon.name), ("party", "")]
    assert {"Dungeon", "The party"} <= {key.name for key in keys_of(view)}
    assert not {"Dungeon", "Lair"} & {key.name for key in keys_of(player_land(world))}
    assert fresh_png(world, found=[dungeon.id], party="0303") != fresh_png(world)


def test_the_subject_changes_only_with_what_is_drawn(world):
    def subject():
        return hex_sheet(world, "colour", None).subject

    before = subject()
    site = next(site for place in world.hexes for site in place.sites if site.kind == "situation")
    site.name, site.seen, world.edits = "Another", ["Other words."], 1
    assert subject() == before
    site.kind = "lair"
    assert subject() != before


@pytest.mark.parametrize("climate", CLIMATES)
def test_ink_is_grey_and_spares_toner(climate):
    sheet = hex_sheet(named_world(size=(12, 9), climate=climate), "ink", None)
    picture = sheet.draw()
    assert (picture.mode, picture.size) == ("L", sheet.size)
    assert ImageStat.Stat(picture).mean[0] > 0.85 * 255


def test_every_symbol_is_drawn_differently(world):
    assert set(PATTERNS) == set(get_args(Symbol))
    assert len(set(PATTERNS.values())) == len(PATTERNS)
    keys = keys_of(player_land(world, found=everything(world), party="0101"))
    samples = [Canvas(PALETTES["ink"], PALETTES["ink"].blank((60, 60)), (30, 30), 60) for _ in keys]
    for key, canvas in zip(keys, samples, strict=True):
        key.sample(canvas)
    assert len({canvas.picture().tobytes() for canvas in samples}) == len(keys)


def test_spots_outline_the_hexes_that_are_drawn(world):
    sheet = view_sheet(player_land(world), "colour", 40)
    picture = sheet.draw().convert("RGB")
    for place in world.hexes:
        x, y = middle(sheet.spots[f"hex:{place.id}"])
        red, _, blue = ImageStat.Stat(picture.crop((x - 8, y - 8, x + 8, y + 8))).median
        assert (blue > red + 20) == (place.terrain in ("sea", "lake"))


def test_a_point_is_in_the_hex_with_the_nearest_centre():
    layout = HexLayout(Grid(4, 4), 100)
    for point in ((x / 7.3, y / 7.1) for x in range(-3, 22) for y in range(-3, 28)):
        spot = complex(*point)
        nearest = min(layout.cells(), key=lambda cell: abs(complex(*cell.centre()) - spot))
        assert cell_at(point) == nearest


def test_the_scale_is_chosen_to_fit_and_refused_past_the_limit(world):
    assert [choose_scale(Grid(*size), None) for size in ((20, 15), (60, 50))] == [100, 80]
    grid = Grid(150, 150)
    hexes = [Hex(id=grid.id_of(cell), terrain="sea") for cell in grid.cells()]
    largest = replace(world, columns=150, rows=150, hexes=hexes)
    width, height = view_sheet(player_land(largest), "colour", None).size
    assert width * height < MAX_PIXELS
    with pytest.raises(HexgenError, match="Try --scale"):
        view_sheet(player_land(largest), "colour", 100)


def test_a_number_in_forest_stands_on_pale_ground(world):
    for place in world.hexes:
        place.terrain = "forest"
    world.rivers, world.roads, world.regions = [], [], []
    sheet = hex_sheet(world, "colour", 100)
    picture = sheet.draw().convert("L")
    for outline in sheet.spots.values():
        x, y = middle(outline)
        assert ImageStat.Stat(picture.crop((x - 15, y - 46, x + 15, y - 32))).median[0] > 180
