import errno
import json
import shutil
from pathlib import Path

import pytest

import hexgen
from hexgen import HexgenError
from hexgen.draw import sheet
from tests.campaign.folders import contents


@pytest.fixture(scope="module")
def other():
    return hexgen.dungeon("another", rooms=4)


def test_a_different_world_is_replaced_only_by_force_and_is_kept(saved_folder, other):
    hexgen.explore(saved_folder, "rest")
    (saved_folder / "mine.txt").write_text("mine")
    before = contents(saved_folder)
    with pytest.raises(HexgenError, match="a different world"):
        hexgen.save(other, saved_folder)
    assert contents(saved_folder) == before
    hexgen.save(other, saved_folder, formats="md", force=True)
    assert hexgen.load(saved_folder) == other
    assert not (saved_folder / "journal.md").exists()
    assert contents(saved_folder / "replaced-1") | {"mine.txt": b"mine"} == before
    assert (saved_folder / "mine.txt").read_text() == "mine"
    assert hexgen.explore(saved_folder / "replaced-1").when == "Day 1, afternoon"


@pytest.mark.parametrize(
    "change", [lambda f: hexgen.note(f, "0101", "mine"), lambda f: hexgen.explore(f, "rest")]
)
def test_the_same_world_is_saved_again_unless_edited_or_played(saved_folder, change):
    world = hexgen.load(saved_folder)
    hexgen.save(world, saved_folder)
    change(saved_folder)
    with pytest.raises(HexgenError, match="edits or a journal"):
        hexgen.save(world, saved_folder)


@pytest.mark.parametrize("name", ["guide.md", "world.json"])
def test_a_file_that_hexgen_did_not_write_is_never_touched(tmp_path, other, name):
    (tmp_path / name).write_text("{}")
    with pytest.raises(HexgenError, match="did not write"):
        hexgen.save(other, tmp_path, formats="md", force=True)
    assert contents(tmp_path) == {name: b"{}"}


@pytest.mark.parametrize("ledger", [True, False])
def test_words_added_by_hand_are_set_aside(saved_folder, ledger):
    if not ledger:
        (saved_folder / "history/files.json").unlink()
    for words in ("first", "second"):
        (saved_folder / "guide.md").write_text(words)
        saved = hexgen.render(saved_folder)
        assert "set-aside" in saved.remarks[0]
    assert sorted(contents(saved_folder / "set-aside").values()) == [b"first", b"second"]


def test_formats_add_up_and_choices_are_remembered(saved_folder):
    hexgen.render(saved_folder, formats="textmapper", rules="BX")
    saved = hexgen.note(saved_folder, "0101", "mine")
    assert [path.name for path in saved.files] == ["world.json", "guide.md", "map.txt"]
    assert " DV " not in (saved_folder / "guide.md").read_text(encoding="utf-8")


def test_only_changed_maps_are_drawn_and_stale_ones_go(saved_folder, monkeypatch):
    hexgen.render(saved_folder, formats="map", scale=40)
    drawn, png = [], sheet._png
    monkeypatch.setattr(sheet, "_png", lambda *both: drawn.append(both) or png(*both))
    hexgen.note(saved_folder, "0101", "mine")
    assert drawn == []
    dungeon = hexgen.load(saved_folder).dungeons[0]
    hexgen.rename(saved_folder, dungeon.name, "../../Pit")
    assert len(drawn) == 1 + len(dungeon.floors)
    assert [p.name for p in (saved_folder / "dungeons").glob(f"{dungeon.hex}*")] == [
        f"{dungeon.hex}-pit"
    ]


def test_a_ledger_cannot_lead_out_of_its_folder(saved_folder):
    victim, path = saved_folder.parent / "victim", saved_folder / "history/files.json"
    victim.write_text("mine")
    ledger = json.loads(path.read_bytes())
    ledger["files"]["../victim"] = {"group": "world", "digests": []}
    path.write_text(json.dumps(ledger))
    with pytest.raises(HexgenError, match="leads out"):
        hexgen.render(saved_folder)
    assert victim.read_text() == "mine"


@pytest.mark.parametrize(
    ("damage", "message"),
    [
        (lambda data: data[:5000], "is damaged"),
        (lambda data: b"\xff\xfe", "is damaged"),
        (lambda data: b"[" * 100_000, "is damaged"),
        (lambda data: data.replace(b'"id":"faction:1"', b'"id":"x"'), "faction:1"),
        (lambda data: data.replace(b'"id":"0101"', b'"id":"nine"'), "is damaged"),
        (lambda data: data.replace(b'"terrain":"', b'"terrain":"x', 1), "is damaged"),
        (
            lambda data: data.replace(
                b'"kind":"road","hexes":["', b'"kind":"road","hexes":["1008","'
            ),
            "leaps",
        ),
        (lambda data: data.replace(b'"rooms":[1,', b'"rooms":[99,', 1), "is damaged"),
        (lambda data: data.replace(b'"format":2', b'"format":3'), "newer hexgen"),
    ],
)
def test_a_damaged_or_newer_world_gets_a_plain_message(saved_folder, damage, message):
    path = saved_folder / "world.json"
    path.write_bytes(damage(path.read_bytes()))
    with pytest.raises(HexgenError, match=message):
        hexgen.render(saved_folder)


def test_an_edit_keeps_fields_added_to_the_world_file(saved_folder):
    path = saved_folder / "world.json"
    path.write_bytes(path.read_bytes().replace(b"{", b'{"mine": "my own words",', 1))
    hexgen.note(saved_folder, "0101", "typed")
    assert b"my own words" in (saved_folder / "set-aside/world.json").read_bytes()


def test_a_world_file_alone_can_be_played_and_then_edited(saved_folder):
    hexgen.explore(saved_folder, "note old words")
    shutil.rmtree(saved_folder / "history")
    hexgen.note(saved_folder, "0101", "still mine")
    assert hexgen.explore(saved_folder, "rest").when == "Day 1, afternoon"
    assert "still mine" in (saved_folder / "guide.md").read_text(encoding="utf-8")
    assert b"old words" in (saved_folder / "set-aside/journal.md").read_bytes()


def test_the_home_folder_may_be_written_as_a_tilde(command, tmp_path, monkeypatch):
    for variable in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(variable, str(tmp_path / "home"))
    assert command("dungeon", "--rooms", 3, "--formats", "md", "--out=~/camp")[0] == 0
    assert command("note", "~/camp", "1", "mine")[0] == 0
    assert [path.name for path in tmp_path.iterdir() if path.name != "world"] == ["home"]


def test_a_guide_held_open_is_named_and_the_edit_stands(saved_folder, monkeypatch):
    replace = Path.replace

    def held(source, target):
        if target.name == "guide.md":
            raise PermissionError(errno.EACCES, "Access is denied", str(source), None, str(target))
        return replace(source, target)

    with monkeypatch.context() as patch:
        patch.setattr(Path, "replace", held)
        with pytest.raises(HexgenError, match=r"saved, but .*guide\.md"):
            hexgen.note(saved_folder, "0101", "held open")
    assert hexgen.render(saved_folder).remarks == []
    assert "held open" in (saved_folder / "guide.md").read_text(encoding="utf-8")
