"""What users saved with a released format must open whole in every later release."""

import json
import shutil
from collections import Counter
from pathlib import Path

import pytest

import hexgen
from hexgen.world.saving import encode_world

FORMAT_1 = Path(__file__).parent / "fixtures/format-1"


@pytest.fixture
def folder(tmp_path):
    return shutil.copytree(FORMAT_1 / "world", tmp_path / "world")


def words(data):
    """Every string in some JSON, with how often it is there."""
    if isinstance(data, dict | list):
        return sum(map(words, data.values() if isinstance(data, dict) else data), Counter())
    return Counter([data] if isinstance(data, str) else [])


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
    assert "Already cleared" in resumed.said[-1]
    hexgen.explore(folder, "leave")
    assert "We lost the mule." in (folder / "journal.md").read_text(encoding="utf-8")
    assert hexgen.explore(folder, "undo").where == resumed.where


def test_old_edits_can_be_undone_and_new_ones_made(folder):
    assert hexgen.undo(folder).world.notes == {}
    assert hexgen.check(hexgen.reroll(folder, "0502").world) == []


def test_the_pack_still_works():
    assert hexgen.check_tables([FORMAT_1 / "pack"]) == []
    assert hexgen.check(hexgen.sandbox(1, size="6x5", tables=[FORMAT_1 / "pack"])) == []
