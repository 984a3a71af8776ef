"""What users saved with a released format must open whole in every later release."""

import gzip
import json
import shutil

import pytest
from PIL import Image
from PIL.PngImagePlugin import PngInfo

import hexgen
from hexgen.play.commands import Redo, Undo
from hexgen.play.knowing import knowledge
from hexgen.world.saving import encode_world
from tests.campaign.folders import FORMAT_1, contents, text, words


@pytest.fixture
def folder(tmp_path):
    return shutil.copytree(FORMAT_1 / "world", tmp_path / "world")


def test_the_world_opens_with_nothing_lost(folder):
    saved = json.loads((folder / "world.json").read_bytes())
    assert words(saved) <= words(json.loads(encode_world(hexgen.load(folder))))
    hexgen.render(folder, formats="map,player-map,md,html", scale=30)
    guide = (folder / "guide.md").read_text(encoding="utf-8")
    assert "Fixture Haven" in guide
    assert "Kept from the first release." in guide


def test_play_carries_on_where_it_stopped(folder):
    resumed = hexgen.explore(folder)
    assert resumed.when == "Day 2, morning, turn 2"
    assert resumed.where == "room 1 of the Second Cradle (0502)"
    assert "Cleared on day 2." in resumed.said
    hexgen.explore(folder, "leave")
    assert "We lost the mule." in (folder / "journal.md").read_text(encoding="utf-8")
    assert hexgen.explore(folder, "undo").where == resumed.where


def test_old_edits_can_be_undone_and_new_ones_made(folder):
    while hexgen.undo(folder).world.notes:
        pass
    assert hexgen.load(folder).edits == 1
    assert hexgen.check(hexgen.reroll(folder, "0502").world) == []


def test_the_pack_still_works():
    assert hexgen.check_tables([FORMAT_1 / "pack"]) == []
    assert hexgen.check(hexgen.sandbox(1, size="6x5", tables=[FORMAT_1 / "pack"])) == []


@pytest.fixture
def played(tmp_path):
    """Five edits, a pack, B/X rules and twenty actions, all made by release 0.1.0."""
    return shutil.copytree(FORMAT_1 / "played", tmp_path / "played")


def test_looking_changes_nothing(played):
    before = contents(played)
    assert hexgen.explore(played).where == "room 9 of the Under-Palace (0601)"
    assert contents(played) == before


def test_the_journal_choices_and_packs_come_across(played):
    journal, world = text(played, "journal.md"), (played / "world.json").read_bytes()
    assert hexgen.render(played).remarks == []
    assert (text(played, "journal.md"), (played / "world.json").read_bytes()) == (journal, world)
    assert "B/X house rules" in text(played) and "The reeve owes them a pig." in text(played)
    assert contents(played / "history/packs") == contents(FORMAT_1 / "played/.hexgen/packs")
    assert contents(played / ".hexgen") == {}
    output = hexgen.Campaign(played).output
    assert (output.style, output.paper, output.formats) == ("ink", "letter", ("md",))


def test_all_that_the_party_knew_is_still_known(played):
    present = hexgen.Campaign(played).present()
    known, position = knowledge(present), present.position
    assert known.hexes == {"0402", "0502", "0601"} and "hex:0502/lair:1" in known.found
    assert known.rooms == {"hex:0601/dungeon": [1, 5, 9, 10]}
    assert known.doors == {"hex:0601/dungeon": [(5, 9)]}
    named = present.index.named
    assert (named["hex:0502/lair:1"].cleared, named["hex:0601/dungeon/room:9"].cleared) == (1, 2)
    assert (named["hex:0502/lair:1"].looted, named["hex:0601/dungeon/room:10"].looted) == (1, 2)
    assert (position.laden, position.hungry, position.torch) == (True, True, 1)
    assert "row 3, as the clues foretold" in hexgen.explore(played, "noise roll 1").said[0]
    for action in ("go 1", "leave"):
        hexgen.explore(played, action)
    assert "distant sight" in hexgen.explore(played, "roll 2").said[0]


def test_old_edits_go_before_old_play_and_all_can_be_undone_and_redone(played):
    last, journal = (played / "world.json").read_bytes(), text(played, "journal.md")
    campaign = hexgen.Campaign(played)
    kinds = [type(step).__name__ for step in campaign.steps()]
    assert kinds == ["EditStep"] * 5 + ["PlayStep"] * 20
    for _ in kinds:
        campaign.do(Undo(), export=False)
    first = gzip.decompress((FORMAT_1 / "played/.hexgen/undo/0.json.gz").read_bytes())
    assert (played / "world.json").read_bytes() == first
    assert campaign.present().when() == "Day 1, morning"
    for _ in kinds:
        campaign.do(Redo(), export=False)
    campaign.export()
    assert ((played / "world.json").read_bytes(), text(played, "journal.md")) == (last, journal)


def test_old_words_that_are_undone_are_not_lost(played):
    campaign = hexgen.Campaign(played)
    for _ in campaign.steps():
        campaign.do(Undo(), export=False)
    campaign.do("rest")
    kept = text(played, "set-aside/undone-words.txt")
    for typed in ("Old Boots", "The reeve owes them a pig.", "Brannoc fell here."):
        assert typed in kept


@pytest.mark.parametrize("place", ["0502", "0601/3", "the Under-Palace", "0205/2", "Old Boots"])
def test_an_old_world_can_be_rerolled_with_its_pack(played, place):
    before = hexgen.load(played)
    after = hexgen.reroll(played, place).world
    assert after.edits == before.edits + 1
    assert set(hexgen.check(after)) <= set(hexgen.check(before))


def test_an_old_worlds_new_map_carries_it_as_first_made(played):
    hexgen.render(played, formats="map", scale=30)
    first = hexgen.reproduce(played / "map.png")
    assert (first.edits, len(first.dungeons), first.recipe.version) == (0, 1, "0.1.0")


def test_an_old_picture_says_how_to_install_its_release(tmp_path):
    notes, recipe = PngInfo(), json.loads(text(FORMAT_1, "played/world.json"))["recipe"]
    notes.add_text("hexgen", json.dumps(recipe))
    Image.new("L", (4, 4)).save(tmp_path / "map.png", pnginfo=notes)
    with pytest.raises(hexgen.HexgenError, match=r"(?s)needs hexgen 0\.1\.0.*28a61ed.*pip install"):
        hexgen.reproduce(tmp_path / "map.png")


@pytest.mark.parametrize("damage", [b"{", b'{"format": 1, "state": {}, "steps": [3]}'])
def test_a_damaged_old_journal_is_named_and_left_alone(played, damage):
    (played / ".hexgen/play.json").write_bytes(damage)
    before = contents(played)
    with pytest.raises(hexgen.HexgenError, match=r"play\.json is damaged"):
        hexgen.render(played)
    assert contents(played) == before


def test_a_wide_old_map_keeps_its_six_digit_numbers(tmp_path):
    old = gzip.decompress((FORMAT_1 / "wide.json.gz").read_bytes())
    (tmp_path / "world.json").write_bytes(old)
    hexgen.render(tmp_path, formats="md")
    world = hexgen.reroll(tmp_path, "0502").world
    assert [place.id for place in world.hexes] == [h["id"] for h in json.loads(old)["hexes"]]
    assert "### 005002 " in text(tmp_path)
