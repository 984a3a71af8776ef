from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from hexgen.content.land_entries import TerrainEntry
from hexgen.content.tables import load_tables
from hexgen.draw.hexmap.sheet import hex_sheet
from hexgen.errors import HexgenError
from hexgen.export.textmapper import write_textmapper
from hexgen.overland.check import check_land
from hexgen.overland.imported import read_land
from hexgen.overland.mapper_text import read_lines
from hexgen.world.recipe import Source
from tests.overland.lands import CLIMATES, FORMS, named_world, recipe, world_of

MAPS = Path(__file__).parent / "maps"
EXAMPLE = (Path(__file__).parents[2] / "examples/maps/wrack-bay.txt").read_text(encoding="utf-8")
PLAIN = "".join(f"0{column}0{row} grass\n" for column in range(1, 6) for row in range(1, 6))


def read(text):
    made_by = recipe(terrain=Source(name="map.txt", fingerprint=""))
    land, remarks = read_land(read_lines(text), "map.txt", made_by, load_tables())
    world = world_of(land, made_by)
    assert list(check_land(world)) == []
    return world, "\n".join(remarks)


def kept(world):
    return (
        [(place.id, place.terrain, place.crossing, place.region) for place in world.hexes],
        [(river.name, river.hexes) for river in world.rivers],
        sorted((road.kind, road.hexes, road.name) for road in world.roads),
        [(town.hex, town.size, town.name) for town in world.settlements],
        [region.name for region in world.regions],
        world.home,
    )


def landmarks(world):
    return {site.id: site.name for place in world.hexes for site in place.sites}


def test_the_example_is_read_whole():
    world, remarks = read(EXAMPLE)
    assert (world.grid, world.home, remarks) == ((8, 7), "hex:0304/settlement", "")
    assert [town.name for town in world.settlements] == ["Wrackham", "Adder Stile", "Nether Cope"]
    assert world.rivers[2].hexes == ["0601", "0602", "0603", "0604"]
    assert landmarks(world)["hex:0702/landmark"] == "Fort Scant"
    again, _ = read(write_textmapper(world))
    assert (kept(again), landmarks(again)) == (kept(world), landmarks(world))


@pytest.mark.parametrize("number", range(12))
def test_a_round_trip_keeps_the_land(number):
    size = (101, 5) if number == 0 else (20, 15)
    world = named_world(number, size=size, land=FORMS[number % 3], climate=CLIMATES[number % 4])
    world.settlements[0].name = "Lot #3 | <b>"
    again, remarks = read(write_textmapper(world))
    assert (kept(again), remarks) == (kept(world), "")


def test_every_terrain_is_read_from_each_of_its_words():
    for terrain in load_tables().all("terrains", TerrainEntry):
        for words in (*terrain.mapper, *terrain.mapper_colours, terrain.id):
            world, _ = read(PLAIN.replace("0101 grass", f"0101 {words}"))
            assert world.hexes[0].terrain == terrain.id


def test_a_map_as_people_save_it_reads_the_same():
    messy = EXAMPLE.replace("green forest", "GREEN\tForest  # dark").replace("\n", " \r\n\r\n")
    messy = messy.replace('"Wrackham"', "“Wrackham” 30").replace("0101 ", "01.01 ")
    assert read("\ufeffMy map\r\n" + messy)[0] == read(EXAMPLE)[0]


def test_what_is_left_out_is_reported():
    _, remarks = read(PLAIN + "0101 forrest\n0101-0103 hedge\nwhat is this\n010101 forest")
    assert "'forrest' (line 26) is left out. Did you mean 'forest'?" in remarks
    assert "'hedge' (line 27)" in remarks
    assert "could not be read are left out: 28, 29." in remarks


def test_a_ragged_map_from_elsewhere_keeps_its_shape():
    lines = ["2031 forest village", "2131 hill", "2132 hill", "2032 marsh", "2031-2132 trail"]
    world, remarks = read("\n".join(lines))
    assert world.grid == (4, 4)
    assert world.roads[0].hexes == ["0201", "0302"]
    assert "2031 is now 0201" in remarks
    assert "take after a neighbour: 0101" in remarks


def test_a_map_with_no_settlement_gets_a_home():
    world, remarks = read(PLAIN)
    assert [town.id for town in world.settlements] == [world.home]
    assert "home town" in remarks


def test_paths_are_turned_joined_and_cut_at_the_edge():
    paths = "0301-0304 river\n0403-0303-0302-0301 river\n0001-0401 road\n0101-0201 trail"
    world, _ = read(PLAIN.replace("0301 grass", "0301 ocean") + paths)
    assert [r.hexes for r in world.rivers] == [["0304", "0303", "0302", "0301"], ["0403", "0303"]]
    assert {road.kind for road in world.roads} <= {"road", "boat"}


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "no hexes"),
        ("0101 ocean", "hexes of land"),
        (PLAIN + "151.01 grass", "limit is 150x150"),
        (PLAIN + "-".join(["1.1", "9999.1"] * 20) + " road", "over the limit"),
    ],
)
def test_a_map_that_cannot_be_used_is_refused(text, cause):
    with pytest.raises(HexgenError, match=cause):
        read(text)


_PLACES = st.builds("{:02}{:02}".format, st.integers(-1, 7), st.integers(-1, 7))
_WORDS = st.sampled_from(["ocean", "lake", "hill", "town", "keep", "river", "road", "boat", '"A"'])
_LINES = st.builds(
    lambda places, words: " ".join(["-".join(places), *words]),
    st.lists(_PLACES, min_size=1, max_size=4),
    st.lists(_WORDS | st.text(max_size=4), max_size=3),
)


@settings(derandomize=True, deadline=None, max_examples=80, database=None)
@given(st.sampled_from(["", PLAIN, PLAIN]), st.lists(_LINES | st.text(), max_size=14))
def test_any_text_gives_a_map_that_can_be_drawn_or_a_plain_error(start, lines):
    try:
        world, _ = read(start + "\n".join(lines))
    except HexgenError as error:
        assert "map.txt" in str(error)
    else:
        sheet = hex_sheet(world, "ink", 20)
        assert sheet.draw().size == sheet.size


def test_labels_are_read_wherever_text_mapper_allows_them():
    world, remarks = read(
        PLAIN
        + '0101 "Gorse End" 30 rotate(20) village\n0202 name="Pike Hall" info="ruined" keep\n'
        + '0303 forest "forest"\n0404 chaos\n0101-0105 river "the Slow" right 20%\n'
    )
    assert remarks == ""
    assert [town.name for town in world.settlements] == ["Gorse End"]
    assert list(landmarks(world).values()) == ["Pike Hall", "the Shrine of Chaos"]


def test_an_obsidian_note_gives_the_map_in_its_block():
    note = (
        f'---\ntags: map\n---\nWest.\n```text-mapper\n{PLAIN}0101 town "Towns/Ely|Ely"\n```\nEnd.'
    )
    world, remarks = read(note)
    assert (world.settlements[0].name, remarks) == ("Ely", "")


def test_a_building_stands_on_what_its_colour_means_on_that_map():
    world, _ = read(PLAIN + "0601 dark-grey swamp\n0602 dark-grey town\n0603 dark-grey\n")
    terrains = {place.id: place.terrain for place in world.hexes}
    assert (terrains["0602"], terrains["0603"]) == ("swamp", "mountains")


def test_cliffs_and_canyons_are_said_to_be_left_out():
    _, remarks = read(PLAIN + "0101 town cliff3\n0202-0204 canyon\n")
    assert remarks.endswith("so they are left out: canyon, cliff3.")


def sample(name):
    return read((MAPS / name).read_text(encoding="utf-8"))


def terrains(world):
    return {place.id: place.terrain for place in world.hexes}


@pytest.mark.parametrize(
    ("words", "terrain"),
    [
        ("deep_sea", "sea"),
        ("coast lighthouse", "sea"),
        ("clear light_evergreen_forest", "pinewood"),
        ("green_hills deciduous_forest_hill", "wooded-hills"),
        ("hills hill_caves", "hills"),
        ("deserts oasis", "oasis"),
        ("swamps fen", "marsh"),
        ("water mountains", "mountains"),
        ("ocean island", "grassland"),
        ("green lake", "lake"),
        ("snowy-mountains", "mountains"),
    ],
)
def test_the_words_of_other_icon_sets(words, terrain):
    world, remarks = read(PLAIN.replace("0101 grass", f"0101 {words}"))
    assert (world.hexes[0].terrain, remarks.count("left out")) == (terrain, 0)


def test_the_gazetteers_settlements():
    world, remarks = sample("map-words-a.txt")
    assert (terrains(world)["0101"], terrains(world)["0102"], remarks) == ("sea", "grassland", "")
    towns = [(town.name, town.size) for town in world.settlements]
    assert towns == [("Tallowby", "town"), ("Great Wicker", "city")]


def test_water_that_reaches_the_ocean_is_sea():
    world, _ = read(PLAIN + "0601 ocean\n0602 water\n0603 water\n0604 lake\n0605 water")
    assert [place.terrain for place in world.hexes[-5:]] == ["sea"] * 3 + ["lake"] * 2


def test_swapped_columns_touch_as_they_did():
    world, remarks = sample("map-option-a.md")
    assert [(road.kind, road.hexes) for road in world.roads] == [("road", ["0202", "0303", "0403"])]
    assert "swap-even-odd" in remarks


def test_hexes_in_rows_are_refused_by_name():
    with pytest.raises(HexgenError, match="option horizontal"):
        read("option horizontal\n" + PLAIN)


def test_a_map_from_0000_gains_no_hex():
    world, remarks = sample("map-zero-a.txt")
    assert (world.grid, world.home) == ((4, 4), "hex:0202/settlement")
    assert "0000 is now 0101" in remarks
    text = (MAPS / "map-zero-a.txt").read_text() + "0001 lake\n0000-0101 road"
    assert [road.kind for road in read(text)[0].roads] == ["road"]


def test_a_second_label_is_a_note_and_no_towns_name():
    world, _ = read(PLAIN + '0202 "Cult cellar"\n0202 town "Ely" info="cursed"')
    for one in (world, read(write_textmapper(world))[0]):
        assert one.settlements[0].name == "Ely"
        assert [line.text for line in one.hexes[6].landmark.lines] == [["Cult cellar"], ["cursed"]]


def test_text_mapper_is_told_how_to_draw_each_path_of_a_wide_map():
    lines = write_textmapper(named_world(0, size=(101, 5))).splitlines()
    styled = {line.split()[0] for line in lines if 'fill="none"' in line}
    paths = [line.split() for line in lines if line[0].isdigit() and "-" in line.split()[0]]
    assert {words[1] for words in paths} <= styled | {"river", "trail"}
    assert {point.count(".") for words in paths for point in words[0].split("-")} == {2}
