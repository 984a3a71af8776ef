import gzip
import shutil

import pytest
from PIL import Image

import hexgen
from hexgen import HexgenError
from hexgen.api import reproducing
from hexgen.store import cargo, packing
from tests.campaign.folders import text


@pytest.fixture(scope="module")
def made(tmp_path_factory):
    world = hexgen.sandbox("Ёлка $5", size="6x5", climate="cold", level=2)
    out = tmp_path_factory.mktemp("first")
    return hexgen.save(world, out, formats="map,player-map,obsidian", scale=30)


@pytest.fixture
def folder(made, tmp_path):
    return shutil.copytree(made.folder, tmp_path / "world")


@pytest.fixture
def later_release(monkeypatch):
    monkeypatch.setattr(reproducing, "VERSION", "9.0.0")


def test_a_referees_map_is_enough_to_make_the_world_again(made):
    for name in ("map.png", "dungeons/*/floor-1.png", "obsidian/maps/map.png", "world.json"):
        assert hexgen.reproduce(next(made.folder.glob(name))) == made.world


@pytest.mark.usefixtures("later_release")
def test_a_later_release_gets_the_first_world_with_no_notes(made, folder, tmp_path):
    hexgen.note(folder, "0101", "my secret")
    hexgen.rename(folder, "world", "Elsewhere")
    copy = hexgen.render(folder, tmp_path / "copy", formats="map").folder
    for file in (folder / "map.png", copy / "map.png", folder / "world.json"):
        assert hexgen.reproduce(file) == made.world


def test_no_map_carries_a_note_even_when_the_first_world_is_lost(folder):
    hexgen.note(folder, "0101", "my secret")
    shutil.rmtree(folder / "history")
    hexgen.render(folder, formats="map", scale=30)
    assert b"my secret" not in gzip.decompress(cargo.cargo_of((folder / "map.png").read_bytes()))


@pytest.mark.usefixtures("later_release")
def test_a_later_release_gets_a_plans_own_dungeon(full_sandbox, tmp_path):
    saved = hexgen.save(full_sandbox, tmp_path / "all", formats="map", scale=20)
    for number, old in enumerate(full_sandbox.dungeons):
        alone = hexgen.reproduce(next(saved.folder.glob(f"dungeons/{old.hex}*/floor-1.png")))
        assert [room.name for room in alone.dungeons[0].rooms] == [room.name for room in old.rooms]
        assert hexgen.check(alone) == []
        folder = hexgen.save(alone, tmp_path / str(number), formats="md").folder
        assert old.rooms[-1].name.casefold() in text(folder).casefold()
        assert hexgen.explore(folder, "enter").where.startswith("room 1")


def test_an_added_dungeons_plan_gives_that_dungeon(made, folder):
    place = made.world.dungeons[0].hex
    added = hexgen.add_dungeon(folder, place, "x", rooms=5).world.dungeons[-1]
    alone = hexgen.reproduce(next(folder.glob(f"dungeons/{place}_*/floor-1.png")))
    assert (alone.name, len(alone.dungeons[0].rooms), alone.hexes) == (added.name, 5, [])


def test_a_lone_plan_gives_the_dungeon_that_it_shows(tmp_path):
    first = hexgen.dungeon(1, rooms=4)
    folder = hexgen.save(first, tmp_path, formats="map", scale=20).folder
    hexgen.rename(folder, "2", "Vestry")
    assert hexgen.reproduce(folder / "floor-1.png") == first
    second = hexgen.reroll(folder, "world").world
    assert hexgen.reproduce(folder / "floor-1.png").dungeons == second.dungeons


def test_a_players_map_holds_nothing(folder):
    hexgen.explore(folder, "rest")
    for path in (*folder.rglob("*-player.png"), folder / "map-explored.png"):
        with Image.open(path) as picture:
            assert "hexgen" not in picture.info
        with pytest.raises(HexgenError, match="holds no recipe"):
            hexgen.reproduce(path)


def test_a_picture_that_unpacks_to_too_much_is_refused(made, monkeypatch):
    monkeypatch.setattr(packing, "MAX_WORLD_BYTES", 1000)
    with pytest.raises(HexgenError, match="past the limit"):
        hexgen.reproduce(made.folder / "map.png")


def test_a_picture_that_is_cut_short_gets_a_plain_message(made, tmp_path):
    (tmp_path / "cut.png").write_bytes((made.folder / "map.png").read_bytes()[:-2000])
    with pytest.raises(HexgenError, match="cut short"):
        hexgen.reproduce(tmp_path / "cut.png")


def test_an_edited_world_file_alone_needs_its_release_and_its_pack(tmp_path, monkeypatch):
    pack = tmp_path / "mine" / "weather.txt"
    pack.parent.mkdir()
    pack.write_text("Frogs\n")
    world = hexgen.sandbox(1, size="4x4", dungeons=0, tables=[pack.parent])
    folder = hexgen.save(world, tmp_path / "out", formats="json").folder
    hexgen.note(folder, "0101", "mine")
    alone = shutil.copy(folder / "world.json", tmp_path)
    with pytest.raises(HexgenError, match="made with the tables mine"):
        hexgen.reproduce(alone)
    moved = pack.parent.rename(tmp_path / "renamed")
    assert hexgen.reproduce(alone, tables=[moved]) == world
    (moved / "weather.txt").write_text("Toads\n")
    with pytest.raises(HexgenError, match="made with the tables mine"):
        hexgen.reproduce(alone, tables=[moved])
    monkeypatch.setattr(reproducing, "VERSION", "9.0.0")
    with pytest.raises(HexgenError, match=f"needs hexgen {hexgen.__version__}"):
        hexgen.reproduce(alone)
