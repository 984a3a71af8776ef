import json
from pathlib import Path

import pytest

from hexgen.cli import run
from hexgen.convert.fields import read_morale, read_numbers
from hexgen.convert.printing import as_text
from hexgen.convert.reading import read_bestiary, read_stat_blocks
from hexgen.errors import HexgenError
from hexgen.limits import MAX_INPUT_BYTES

EXAMPLES = Path(__file__).parents[2] / "examples" / "stat-blocks"


def defences(text, **options):
    return [monster.dv for monster in read_stat_blocks(text, **options).monsters]


def test_a_block_keeps_what_its_source_gives():
    giant = read_bestiary(EXAMPLES / "hill-folk.md").monsters[0]
    assert (giant.name, giant.hd, giant.dv, giant.av, giant.st) == ("Scree Giant", 7, 5, 17, 12)
    assert (giant.morale, giant.number, giant.lair) == (9, "1", "1d2")
    assert (giant.blows, giant.damage) == (1, "2d6")
    assert giant.special.startswith("Landslip: When it stands up")
    assert giant.description.startswith("Eleven feet of grey gristle")


def test_a_folder_is_read_in_order_and_its_output_reads_back():
    monsters = read_bestiary(EXAMPLES).monsters
    assert [m.source for m in monsters] == sorted(m.source for m in monsters)
    again = read_stat_blocks(as_text(monsters)).monsters
    kept = ("name", "hd", "dv", "special", "attacks", "morale", "number", "lair", "description")
    assert len(monsters) == 8
    for before, after in zip(monsters, again, strict=True):
        assert [getattr(after, key) for key in kept] == [getattr(before, key) for key in kept]


@pytest.mark.parametrize(
    ("text", "expected", "told"),
    [
        ("A: HD 1, AC 15\nB: HD 1, AC 9", [5, 0], "AC - 10"),
        ("A: HD 1, AC 7\nB: HD 1, AC 2", [2, 7], "9 - AC"),
        ("A: HD 1, AC -1", [10], "9 - AC"),
        ("A: HD 1, AC 7, ML 8", [2], "9 - AC"),
        ("A: HD 1, AC 10\nB: HD 1, AC 4", [0, 6], "10 - AC"),
        ("A: HD 1, AC 7, Frequency: Rare", [3], "10 - AC"),
        ("A: AC 8, HP 9, LV 2", [0], "AC - 10"),
        ("A: HD 1, AC 3, AV 11", [3], "Whitehack"),
        ("A: HD 1, AC 5 [14]\nB: HD 1, AC 7", [4, 2], "9 - AC"),
    ],
)
def test_the_armour_rule_is_decided_once_and_told(text, expected, told):
    assert defences(text) == expected
    assert told in read_stat_blocks(text).armour


@pytest.mark.parametrize(
    "text", ["A: HD 1, AC 7", "A: HD 1, AC 3", "A: HD 1, AC 2\nB: HD 1, AC 16"]
)
def test_open_evidence_asks_for_a_system(text):
    with pytest.raises(HexgenError, match="--system"):
        read_stat_blocks(text)


@pytest.mark.parametrize(
    ("system", "dv"), [("B/X", 2), ("OSE", 2), ("AD&D", 3), ("Shadowdark", 0), ("whitehack", 7)]
)
def test_a_system_or_game_settles_it(system, dv):
    assert defences("A: HD 1, AC 7", system=system) == [dv]


def test_as_written_changes_only_descending_figures():
    assert defences("A: HD 1, AC 7\nB: HD 1, AC 5 [14]", as_written=True) == [8, 4]


def test_what_cannot_be_read_is_reported_and_the_rest_converts():
    bestiary = read_stat_blocks(
        "Ghost: HD Special; AC 0 [19]\nKnight: HD 3; AC As armour\nWisp: HD 3\nShell: AC 5 [14]\n"
        "Bandit: 4 HP, 1 Armor, 12 STR\nTypo: HD 1, AC 15\nWall: HD 4-6, AC -3\n",
        system="bx",
    )
    names = ["Ghost", "Knight", "Wisp", "Shell", "Bandit", "Typo"]
    assert [failure.split(" was ")[0] for failure in bestiary.failures] == [
        f"input, line {line}: {name}" for line, name in enumerate(names, 1)
    ]
    assert [(m.name, m.hd, m.hd_range) for m in bestiary.monsters] == [("Wall", 4, "4 to 6")]
    assert bestiary.remarks == ["input, line 7: Wall: DV 12 cannot be hit at AV 11."]


def test_hit_dice_that_a_spreadsheet_made_a_date_are_not_guessed():
    bestiary = read_stat_blocks("Name,HD,AC\nRat,02-Jan,12\nBat,2,14")
    assert "Rat" in bestiary.failures[0] and "date" in bestiary.failures[0]


@pytest.mark.parametrize(
    ("text", "dice"),
    [
        ("2d6", ("2d6", "")),
        ("1d8 (1d20)", ("1d8", "1d20")),
        ("0 (2d6)", ("2d6", "2d6")),
        ("1d6, Wild 2d4, Lair 3d4", ("1d6", "3d4")),
        ("1d10x10", ("1d10x10", "")),
        ("30-300", ("3d10x10", "")),
        ("2-5", ("1d4+1", "")),
        ("Special", ("", "")),
    ],
)
def test_numbers_appearing(text, dice):
    assert read_numbers(text) == dice


@pytest.mark.parametrize(
    ("text", "morale"),
    [("8", 8), ("7 (9 with king)", 7), ("N/A", None), ("60%", 7), ("Fearless (19-20)", 11)],
)
def test_morale(text, morale):
    assert read_morale(text) == morale


def test_one_bad_file_does_not_stop_a_folder(tmp_path):
    (tmp_path / "a.txt").write_bytes("Bête: HD 1, AC 12".encode("cp1252"))
    (tmp_path / "b.json").write_text('[{"name": "Rat",\n"hd": }]')
    (tmp_path / "a.xlsx").write_text("not a spreadsheet")
    (tmp_path / "Newt.md").write_text("HD 1, AC 12")
    bestiary = read_bestiary(tmp_path)
    assert [monster.name for monster in bestiary.monsters] == ["Newt", "Bête"]
    assert (
        "a.xlsx cannot be opened" in bestiary.failures[0]
        and "b.json, line 2" in bestiary.failures[1]
    )


def test_too_large_an_input_is_refused():
    with pytest.raises(HexgenError, match="10 MB"):
        read_stat_blocks(b" " * (MAX_INPUT_BYTES + 1))


def test_the_command_prints_monsters_and_keeps_remarks_apart(capsys):
    assert run(["convert", str(EXAMPLES / "fen-beasts.txt"), "--json"]) == 0
    printed = capsys.readouterr()
    otter = json.loads(printed.out)[0]
    assert [otter[key] for key in ("name", "hd", "dv", "av", "st")] == ["Mud Otter", 3, 2, 13, 8]
    assert "Armour rule" in printed.err


def test_the_command_fails_when_nothing_converts(tmp_path, capsys):
    (tmp_path / "notes.txt").write_text("Buy milk.")
    assert run(["convert", str(tmp_path / "notes.txt")]) == 1
    assert "No stat block" in capsys.readouterr().err
