"""The pieces of a room must make sense together."""

import re

import pytest

import hexgen
from hexgen.content.dungeon_entries import Peril
from hexgen.content.entries import texts_in
from hexgen.content.tables import built_in
from hexgen.world.index import references
from hexgen.world.text import Term, literal_words
from tests.underground.figures import entry_of

TABLES = built_in()


@pytest.fixture(scope="module")
def dungeons():
    return [hexgen.dungeon(f"sense {seed}", level=1 + seed % 6).dungeons[0] for seed in range(18)]


def test_bulky_treasure_is_never_in_a_hiding_place(dungeons):
    places = tuple(entry.text for entry in TABLES.entries["bulky-places"].values())
    found = 0
    for room in (room for dungeon in dungeons for room in dungeon.rooms):
        bulky = {item.id for item in room.items if entry_of(item.entry).bulky}
        for line in (line for line in room.lines if not line.label):
            if Term("heavy") in line.text or bulky.intersection(references(line.text)):
                assert literal_words(line.text).startswith(places)
                found += 1
    assert found > 10


def test_no_two_people_share_a_name_and_no_item_is_found_twice(dungeons):
    for dungeon in dungeons:
        names = [word for person in dungeon.people for word in person.name.split()]
        names = [word for word in names if word.istitle()]
        items = [item.entry for room in dungeon.rooms for item in room.items]
        assert len(set(names)) == len(names)
        assert len(set(items)) == len(items)


def test_an_idea_keeps_out_what_would_compete_with_it(dungeons):
    lines = [line for dungeon in dungeons for room in dungeon.rooms for line in room.lines]
    reliefs = [entry_of(line.entry) for line in lines if line.entry.startswith("reliefs/")]
    assert reliefs
    assert not [entry.id for entry in reliefs if "idea" in entry.never]


def test_a_peril_is_written_for_monsters_that_exist():
    named = {name for entry in TABLES.all("perils", Peril) for name in entry.suits}
    assert named
    assert named <= {monster.name for monster in TABLES.entries["monsters"].values()}


def test_the_tables_name_things_and_use_a_check_as_a_noun():
    slip = re.compile(r"\b(must|may|can) <check|thing (in|from) <token>")
    entries = (entry for table in TABLES.entries.values() for entry in table.values())
    assert not [text for entry in entries for text in texts_in(entry) if slip.search(text)]
