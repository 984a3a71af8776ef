"""An entry's id outlasts its wording, so that stored worlds and packs keep their meaning."""

import re

import hexgen
from hexgen.content.entries import Entry
from hexgen.content.released import released_rows
from hexgen.content.tables import built_in, load_tables

OLD_ID = "thunder-a-long-way-off-coming-no-nearer"


def pack(tmp_path, text):
    (tmp_path / "mine.yaml").write_text(text)
    return [tmp_path / "mine.yaml"]


def test_every_released_entry_is_still_there():
    """To rename an entry, give it its old id. To retire one, give it a weight of 0."""
    tables = built_in().entries
    rows = [(table, row[0]) for table in tables for row in released_rows(table)]
    assert len(rows) == 7150
    assert [(table, found) for table, found in rows if found not in tables[table]] == []


def test_no_id_is_a_digest_of_its_words():
    digest = re.compile(r"(^|-)(?=.{0,5}\d)[0-9a-f]{6}$")
    every = [(table, found) for table, ids in built_in().entries.items() for found in ids]
    assert [pair for pair in every if digest.search(pair[1])] == []


def test_a_released_worlds_source_is_found():
    assert built_in().recorded(f"weather/{OLD_ID}", Entry).id == "thunder-long-way"


def test_a_pack_may_name_an_entry_by_its_released_words(tmp_path):
    given = pack(tmp_path, "weather:\n  remove: ['Thunder a long way off, coming no nearer']\n")
    assert hexgen.check_tables(given) == []
    assert "thunder-long-way" not in load_tables(given).entries["weather"]


def test_an_entry_with_a_released_id_takes_the_place_of_the_built_in_one(tmp_path):
    given = pack(tmp_path, f"weather:\n  - {{id: {OLD_ID}, text: Frogs}}\n")
    assert load_tables(given).entries["weather"]["thunder-long-way"].text == "Frogs"


def test_pieces_join_their_tables_and_belong_to_their_owner(tmp_path):
    given = pack(
        tmp_path,
        "regions:\n  - name: the Mire\n    tone: grim\n    text: Mud.\n    pieces:\n"
        "      landmarks:\n        - {name: Stakes, text: Stakes stand in rows.}\n",
    )
    piece = load_tables(given).entries["landmarks"]["the-mire-stakes"]
    assert piece.tone == "grim"
    assert piece.fits(frozenset(["regions/the-mire"]))
    assert not piece.fits(frozenset(["marsh"]))
