import io
from math import prod
from typing import get_args

import pytest
from PIL import Image, ImageDraw

import hexgen
from hexgen.content.dungeon_entries import Entrance
from hexgen.content.tables import load_tables
from hexgen.draw.kit.tints import tinted
from hexgen.draw.plan.floor import floor_plans
from hexgen.draw.plan.labels import placed_labels
from hexgen.draw.plan.legend import legend_of
from hexgen.draw.plan.sheet import floor_sheets, player_floor_sheets
from hexgen.draw.plan.symbols import symbol
from hexgen.errors import HexgenError
from hexgen.limits import MAX_PIXELS
from hexgen.world.plan import Furnishing, FurnishingKind, Opening
from hexgen.world.player_dungeon import at_a_glance
from hexgen.world.recipe import PNG_KEY
from hexgen.world.shapes import box_of
from hexgen.world.text import literal_words
from tests.underground.layout.plans import GHOUL, bare, stocked, world_of


def sheet_of(dungeon, style="colour", scale=24):
    return floor_sheets(world_of(dungeon), dungeon, style, scale)[1]


def test_every_furnishing_has_a_symbol_of_its_own():
    kinds = get_args(FurnishingKind)
    assert (
        len({symbol(kind, 40, tinted("ink")).coats[-1].mask.tobytes() for kind in kinds})
        == len(kinds)
        >= 25
    )


def test_a_plan_repeats_and_holds_its_recipe():
    dungeon = stocked(1, caves=50)
    sheet = sheet_of(dungeon)
    picture = Image.open(io.BytesIO(sheet.png()))
    assert sheet.png() == sheet_of(dungeon).png()
    assert picture.size == sheet.size
    assert '"seed": "pit"' in picture.info[PNG_KEY]


def test_ink_is_grey_and_sparing():
    picture = sheet_of(stocked(2, caves=50), "ink", 50).draw().convert("RGB")
    colours = picture.getcolors()
    assert all(red == green == blue for _, (red, green, blue) in colours)
    assert sum(count * (255 - red) for count, (red, _, _) in colours) < 0.13 * 255 * prod(
        picture.size
    )


def test_spots_outline_the_rooms_where_they_are_drawn():
    dungeon = bare(4, caves=40)
    sheet = sheet_of(dungeon)
    picture = sheet.draw().convert("RGB")
    for room in dungeon.rooms:
        mask = Image.new("L", sheet.size)
        ImageDraw.Draw(mask).polygon(sheet.spots[room.id], 255)
        reds = picture.getchannel("R").histogram(mask)
        assert sum(reds) == pytest.approx(len(room.outline.squares) * 24 * 24, rel=0.05)
        assert reds[255] > 0.45 * sum(reds)


def test_numbers_are_clear_of_furnishings():
    for seed in range(6):
        for plan in floor_plans(stocked(seed, 30, 2, 40), {GHOUL.id: GHOUL}).values():
            doors = [edge.middle for _, edge in plan.doors]
            for chamber in plan.chambers:
                number, (x, y) = placed_labels(chamber, doors, 50)[0]
                for left, top in chamber.taken:
                    assert (
                        max(abs(x - left) - number.wide / 2, abs(y - top) - number.high / 2) > 0.4
                    )


def test_the_referee_is_told_who_is_where_and_where_stairs_lead():
    dungeon = stocked(5, 20, 2)
    plans = floor_plans(dungeon, {GHOUL.id: GHOUL})
    chambers = {c.number: c for plan in plans.values() for c in plan.chambers}
    for room in dungeon.rooms:
        assert chambers[room.number].who == ["3 ghouls"] * len(room.groups)
        assert chambers[room.number].trap == (room.contents == "trap")
    upper, lower = next(p.rooms for p in dungeon.passages if p.kind == "stairs")
    assert f"down to {lower}" in [note.words for note in chambers[upper].notes]
    assert f"up to {upper}" in [note.words for note in chambers[lower].notes]


def test_the_legend_lists_only_what_is_drawn():
    dungeon = bare(1, 3, 1, 0, "galleried", "track")
    dungeon.rooms[0].opening = "stair"
    (plan,) = floor_plans(dungeon, None).values()
    listed = {key.name.lower() for key in legend_of(plan)}
    assert listed - {name for name, _ in plan.doors} == {"entrance", "stairs down", "cart track"}


@pytest.mark.parametrize("caves", [0, 100])
@pytest.mark.parametrize("player", [False, True])
def test_each_kind_of_entrance_is_drawn_differently(caves, player):
    dungeon, pictures = bare(1, 3, caves=caves), set()
    for dungeon.rooms[0].opening in get_args(Opening):
        known = player_floor_sheets(at_a_glance(dungeon), "ink", 16)[1]
        sheet = known if player else sheet_of(dungeon, "ink", 16)
        pictures.add(sheet.png())
    assert len(pictures) == len(get_args(Opening))


def test_the_plan_has_the_entrance_that_the_key_describes():
    tables = load_tables()
    entries = [*tables.all("entrances", Entrance), *tables.all("back-ways", Entrance)]
    assert all(entry.opening for entry in entries)
    openings = {entry.text: entry.opening for entry in entries}
    checked = 0
    for seed in range(6):
        dungeon = hexgen.dungeon(seed).dungeons[0]
        for room in dungeon.rooms:
            told = literal_words(room.outside or dungeon.seen)
            if room.entrance and told in openings:
                assert room.opening == openings[told]
                checked += 1
    assert checked > 6


def test_a_long_name_stays_within_the_border():
    dungeon = bare(1, 3)
    margin = (0, 0, 24, 60)
    plain = sheet_of(dungeon).draw()
    dungeon.name = "Ο Τάφος της Βασίλισσας, или Подземелье Żółtego Króla, " * 2
    named = sheet_of(dungeon).draw()
    assert named.tobytes() != plain.tobytes()
    assert named.crop(margin).tobytes() == plain.crop(margin).tobytes()


def test_a_huge_plan_chooses_a_scale_that_fits_and_refuses_one_that_does_not():
    dungeon = bare(1, 500, caves=50)
    assert 0.9 * MAX_PIXELS < prod(sheet_of(dungeon, scale=None).size) <= MAX_PIXELS
    with pytest.raises(HexgenError, match=r"--scale 200 .* Use \d+ or less"):
        sheet_of(dungeon, scale=200)


def test_a_lone_thing_in_a_large_room_is_drawn_large_unless_it_has_a_neighbour():
    dungeon = bare(1)
    room = max(dungeon.rooms, key=lambda room: len(room.outline.squares))
    x, y = map(round, box_of(room.outline.squares).middle)

    def zoom(*others):
        room.furnishings = [Furnishing(kind="bell", square=(x, y)), *others]
        return next(s.zoom for s in floor_plans(dungeon, None)[1].signs if s.name == "bell")

    assert zoom() > 1
    assert zoom(Furnishing(kind="chest", square=(x + 1, y))) == 1
    assert zoom(Furnishing(kind="pit", square=(x + 1, y), hidden=True)) == zoom()
