"""A spreadsheet of hexes is a map."""

import re
from pathlib import Path

import pytest

import hexgen
from hexgen.guide.plain import Plain
from hexgen.overland.imported import read_map
from tests.spreadsheets import write_xlsx

SHEET = Path(__file__).parent / "maps" / "map-sheet-a.csv"
CLEAN = SHEET.read_text()
NUMBER = re.compile(r"^0(\d)0(\d)", re.MULTILINE)


def hexes(path):
    return [line._replace(number=0) for line in read_map(path).hexes]


def saved(tmp_path, text, name="map.csv"):
    (tmp_path / name).write_text(text, encoding="utf-8")
    return tmp_path / name


def test_its_settlements_and_descriptions_are_kept(tmp_path):
    text = CLEAN.replace("Tallowby,", "Tallowby,All <b>were</b> rats.")
    world = hexgen.sandbox(1, terrain=saved(tmp_path, text))
    (town,) = world.settlements
    assert hexgen.check(world) == []
    assert (world.grid, town.hex, town.name, town.seen) == ((4, 4), "0202", "Tallowby", [])
    assert [place.terrain for place in world.hexes[:4]] == ["hills", "swamp", "woods", "grassland"]
    told = [Plain(world, "nsx").particulars(p.landmark) for p in world.hexes if p.labelled]
    assert told == [["- All <b>were</b> rats."], ["- A dry duck pond."]]
    assert [place.landmark.seen for place in world.hexes if place.labelled] == [[], []]


@pytest.mark.parametrize(
    "text",
    [
        NUMBER.sub(r"\g<1>0\2", CLEAN),
        NUMBER.sub(r"\1.0\2", CLEAN).replace("Hex", "Hex #"),
        NUMBER.sub(r"\1,\2", CLEAN).replace("Hex", "X,Y"),
        NUMBER.sub(r"\2,\1", CLEAN).replace("Hex", "Row,Col"),
        NUMBER.sub(lambda found: " ABCD"[int(found[1])] + found[2], CLEAN),
        CLEAN.replace("\n", ",yes\n").replace("yes", "Explored", 1),
        "My valley;;\n\n" + CLEAN.replace(",", ";"),
        CLEAN.replace(",", "\t").replace("hill", "Hill").replace("Description", "GM notes"),
        CLEAN.replace(",,", ",-,none").replace(",noneA", ",A"),
        "|" + CLEAN.replace(",", " | ").replace("\n", " |\n|").replace("|\n", "|\n|-|-|\n", 1),
    ],
)
def test_it_reads_the_same_however_it_is_laid_out(tmp_path, text):
    assert hexes(saved(tmp_path, text, "map.txt")) == hexes(SHEET)


def test_a_workbook_gives_the_tab_that_has_hexes(tmp_path):
    rows = [[int(c) if c.isdigit() else c for c in row.split(",")] for row in CLEAN.splitlines()]
    assert hexes(write_xlsx(tmp_path / "a.xlsx", Notes=[["Hello"]], Map=rows)) == hexes(SHEET)


@pytest.mark.parametrize(
    ("words", "name", "size", "notes"),
    [
        ("Ely (town)", "Ely", "town", ()),
        ("City of Ely", "Ely", "city", ()),
        ("Hamlet", "", "hamlet", ()),
        ("Ely (all vampires)", "Ely", "village", ("all vampires",)),
    ],
)
def test_a_settlements_cell(tmp_path, words, name, size, notes):
    town = hexes(saved(tmp_path, CLEAN.replace("Tallowby", words)))[5]
    assert (town.label, town.words[1], town.notes) == (name, size, notes)


@pytest.mark.parametrize(
    ("text", "cause"),
    [(CLEAN.replace("0203", "north"), "row 8: 'north'"), ("a,b\n1,2", "headings with Terrain")],
)
def test_a_sheet_that_cannot_be_read_says_why(tmp_path, text, cause):
    with pytest.raises(hexgen.HexgenError, match=cause):
        read_map(saved(tmp_path, text))
