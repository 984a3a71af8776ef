"""Which town maps a folder holds, what they give away, and that their streets stay put."""

import copy
import gzip
import json
import shutil
import sys

import pytest
from msgspec.structs import replace

import hexgen
from hexgen.draw.atlas import Atlas
from hexgen.errors import HexgenError
from hexgen.store.cargo import unloaded
from hexgen.townplan import layout
from hexgen.world.files import town_file
from hexgen.world.index import Index
from hexgen.world.town_site import TownSite, mapped_towns, town_site

MAPS = "map,player-map"


@pytest.fixture(scope="module")
def world():
    return hexgen.sandbox("small beer", size="10x8", dungeons=0)


@pytest.fixture(scope="module")
def _drawn(world, tmp_path_factory):
    return hexgen.save(world, tmp_path_factory.mktemp("towns") / "world", formats=MAPS).folder


@pytest.fixture
def folder(_drawn, tmp_path):
    return shutil.copytree(_drawn, tmp_path / "world")


@pytest.fixture
def no_layout(monkeypatch, _drawn):
    """As in a release that would lay every town out otherwise."""
    monkeypatch.setattr(layout, "lay_out", lambda site: pytest.fail("it was laid out again"))


def town_maps(folder):
    return {path.relative_to(folder).as_posix() for path in folder.rglob("town*.png")}


def plans(folder):
    files = sorted((folder / "history/towns").iterdir())
    return [json.loads(gzip.decompress(path.read_bytes())) for path in files]


def home_of(world):
    return mapped_towns(world)[0]


def test_a_sandbox_draws_its_home_town_and_the_rest_when_asked(world, folder):
    kinds = ("", "player")
    assert town_maps(folder) == {town_file(world, home_of(world), kind) for kind in kinds}
    hexgen.render(folder, formats="towns")
    assert town_maps(folder) == {town_file(world, t, k) for t in world.settlements for k in kinds}
    assert len(plans(folder)) == len(world.settlements) > 1


def test_a_bare_map_and_key_draw_no_town_and_link_to_none(world, tmp_path):
    folder = hexgen.save(world, tmp_path / "bare", formats="map,md", scale=20).folder
    guide = (folder / "guide.md").read_text(encoding="utf-8")
    assert not town_maps(folder) and "town.png" not in guide and "](map.png)" in guide


def test_only_the_thirty_nearest_home_are_written(world):
    home = home_of(world)
    others = [replace(home, id=place.id, hex=place.id) for place in world.hexes]
    crowded = replace(world, settlements=[*(t for t in others if t.hex != home.hex), home])
    mapped = mapped_towns(crowded, every=True)
    assert len(mapped) == 30 and mapped[0] is home
    assert set(world.grid.within(home.hex, 2)) <= {town.hex for town in mapped}


def test_a_settlement_with_no_buildings_has_no_map(world):
    bare = replace(world, settlements=[replace(t, buildings=[]) for t in world.settlements])
    atlas = Atlas(bare)
    assert [*atlas.referee, *atlas.town_files("")] == ["map.png"]


def test_the_players_map_owes_nothing_to_private_buildings_or_keepers(world, folder):
    changed = copy.deepcopy(world)
    home = home_of(changed)
    assert not all(building.public for building in home.buildings)
    home.buildings = [replace(b, keeper="", lines=[]) for b in home.buildings if b.public]
    name = town_file(world, home, "player")
    assert Atlas(changed).png(name) == (folder / name).read_bytes()


def test_every_building_can_be_clicked(world):
    home = home_of(world)
    spots = Atlas(world).referee[town_file(world, home)].spots
    assert set(spots) == {building.id for building in home.buildings}


@pytest.mark.usefixtures("no_layout")
def test_a_rename_or_a_copy_moves_no_street(world, folder, tmp_path):
    before, home = plans(folder), home_of(world)
    hexgen.rename(folder, home.name, "Newname")
    assert f"towns/{home.hex}-newname/town.png" in town_maps(folder)
    copied = hexgen.render(folder, tmp_path / "copy", formats=MAPS).folder
    assert plans(copied) == plans(folder) == before


@pytest.mark.usefixtures("no_layout")
def test_a_sandboxs_town_map_gives_that_town_alone(world, folder, tmp_path):
    home = home_of(world)
    alone = hexgen.reproduce(folder / town_file(world, home))
    (town,) = alone.settlements
    assert [b.name for b in town.buildings] == [b.name for b in home.buildings]
    assert alone.townsfolk == world.townsfolk
    site = town_site(Index(world), home)
    assert replace(town_site(Index(alone), town), seed=site.seed) == site
    saved = hexgen.save(alone, tmp_path / "alone").folder
    assert town_maps(saved) == {"town.png", "town-player.png"} and plans(saved) == plans(folder)


def test_a_lone_town_is_reproduced_byte_for_byte(tmp_path, monkeypatch):
    first = hexgen.save(hexgen.town("ash", kind="hamlet"), tmp_path / "first").folder
    monkeypatch.setitem(sys.modules, layout.__name__, None)
    again = hexgen.save(hexgen.reproduce(first / "town.png"), tmp_path / "again").folder
    for name in ("world.json", "town.png", "town-player.png"):
        assert (again / name).read_bytes() == (first / name).read_bytes()
    players = (first / "town-player.png").read_bytes()
    assert unloaded(players) == players and b"hexgen" not in players


def test_a_damaged_plan_is_named(folder):
    (plan,) = (folder / "history/towns").iterdir()
    plan.write_bytes(plan.read_bytes()[:-40])
    with pytest.raises(HexgenError, match=f"{plan.name} is damaged"):
        hexgen.render(folder)


def test_a_sites_digest_never_changes():
    """Or every saved plan would be lost."""
    site = TownSite(
        seed="ash/0202", size="hamlet", plan="hill", features=("ricks",),
        buildings=(("inn", "centre"),), climate="cold", ground="farm", around=("sea",) * 6,
        heights=(), roads=(1,), inflows=(), outflow=None, crossing=None,
    )  # fmt: skip
    assert site.digest == "6fc04d7e435f3ac9901d2c6d"
