"""No place goes without a name or a look, whatever a pack adds or takes away."""

import re

import pytest

import hexgen
from hexgen.content.land_entries import TerrainEntry
from hexgen.content.likeness import like_climate, like_terrain
from hexgen.content.tables import load_tables
from hexgen.world.index import Index

BURNT = """\
terrains:
  - {name: Ash waste, groups: [dry], symbol: dunes}
climates:
  - name: burnt
    rivers: 5
    bands:
      - {share: 80, terrains: {ash-waste: 3, scrub: 1}}
      - {share: 20, terrains: {mountains: 1}}
"""
BARE = "terrains: [Glass]\nclimates: [{name: burnt, bands: [{share: 1, terrains: {glass: 1}}]}]"
MIXED = "climates: [{name: burnt, bands: [{share: 1, terrains: {glacier: 1, jungle: 1}}]}]"
NARROW = BURNT + "".join(
    f"{table}: {{replace: [{{text: Frost, climates: cold}}]}}\n"
    for table in ("surnames", "name-roots", "weather", "rulers", "settlement-looks", "landmarks")
)


def pack(tmp_path, source):
    (tmp_path / "pack.yaml").write_text(source)
    return [tmp_path / "pack.yaml"]


def names(world):
    return [world.name, *(thing.name for thing in Index(world).named.values())]


@pytest.mark.parametrize("source", [BURNT, BARE, MIXED, NARROW])
def test_a_packs_own_climate_leaves_nothing_blank(tmp_path, source):
    world = hexgen.sandbox(1, size="12x10", climate="burnt", tables=pack(tmp_path, source))
    index = Index(world)
    assert hexgen.check(world) == []
    assert [name for name in names(world) if re.search(r"(^| )\d+$", name)] == []
    assert all(region.name and region.seen and region.weather for region in world.regions)
    assert all(town.seen and town.ruler.name and town.ruler.job for town in world.settlements)
    assert all(place.landmark.seen for place in world.hexes if not index.is_water(place.id))
    assert all(dungeon.tenants for dungeon in world.dungeons)


def test_the_likeness_is_found_or_given(tmp_path):
    tables = load_tables(pack(tmp_path, BURNT))
    assert like_climate("burnt", tables) == "arid"
    assert like_terrain(tables.recorded("terrains/ash-waste", TerrainEntry)).id == "desert"
    chosen = BURNT.replace("rivers: 5", "like: Cold").replace("symbol: dunes", "like: Salt flat")
    tables = load_tables(pack(tmp_path, chosen))
    assert like_climate("burnt", tables) == "cold"
    assert like_terrain(tables.recorded("terrains/ash-waste", TerrainEntry)).id == "salt-flat"
    (mistake,) = hexgen.check_tables(pack(tmp_path, BURNT.replace("rivers: 5", "like: arrid")))
    assert "Did you mean 'arid'?" in mistake


def test_names_that_run_short_are_told_apart_by_words(tmp_path):
    few = {"settlement-names": "Ely", "name-roots": "Ash", "settlement-endings": "by",
           "surnames": "Cole", "first-names-he": "Tom", "first-names-she": "Ann"}  # fmt: skip
    source = "".join(f"{table}: {{replace: [{word}]}}\n" for table, word in few.items())
    world = hexgen.sandbox(1, size="24x18", dungeons=0, tables=pack(tmp_path, source))
    towns = [town.name for town in world.settlements]
    assert len(set(towns)) == len(towns) > 4
    assert [name for name in names(world) if re.search(r"(^| )\d+$", name)] == []


def test_the_preview_says_what_is_borrowed(tmp_path):
    source = BURNT + "weather: [{text: Ash falls, climates: burnt}]"
    terrain, climate = hexgen.preview_tables(pack(tmp_path, source)).remarks
    assert "'ash-waste'" in terrain and "landmarks" in terrain and "'desert'" in terrain
    assert "surnames" in climate and "'arid'" in climate and "weather" not in climate
