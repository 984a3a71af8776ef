"""Where a block begins and ends, what names it, and what is kept as its abilities."""

from pathlib import Path

import pytest

from hexgen.convert.reading import read_bestiary, read_stat_blocks
from tests.spreadsheets import write_xlsx

BLOCKS = Path(__file__).parent / "blocks"
FIGURES = {
    "labels-bare.txt": "Bog Lantern 3/4",
    "labels-over-values.txt": "Chalk Mole 4/5",
    "labels-in-columns.txt": "PEAT LURCHER 4/5; WASP, KILN, DRONE 1/3; WASP, KILN, GUARD 3/6; "
    "WASP, KILN, MOTHER 8/4",
    "labels-then-values.txt": "Ant, Glass 4/6",
    "own-labels.txt": "Bog Lantern 3/4; Chalk Mole 4/5",
    "names-like-types.txt": "Bog Lantern 3/3; Small Dragon 6/7; Medium 1/0; Night Hag 8/0; "
    "Giant 8/5",
    "type-lines.txt": "THATCH IMP 1/2; WEIR OTTER 2/3",
    "second-edition.txt": "Marsh Stalker 5/6; Reed Cat 2/4",
    "third-edition.txt": "Cinder Ape 4/4",
    "pathfinder.txt": "Marl Serpent 4/5",
    "scores-on-lines.txt": "Gutter Wight 6/4; Drain Rat 1/0",
    "wrap.txt": "Cellar Hog 2/3; Rafter Eel 1/4",
    "wrap-early.txt": "Cellar Hog 2/3; Giant rafter eels 1/4; "
    "The Very Old and Quite Unpleasant Keeper of Keys 3/1; Mole 1/2",
    "npc.txt": "Soot Rook 2/3; Odo Quillfeather 4/2",
    "classes.txt": "Mother Sallow 5/5; Brother Oat (C3) 3/4; Hew Tanner 2/3; Wat the Lame 3/4; "
    "Jory Finch 2/2; Sal 6/0",
    "twice.md": "Moss Piper 2/2",
    "thrice.md": "Moss Piper 2/2",
    "armour-word.md": "Toll Crab 3/4; Wick Sprite 1/0",
    "wwn.json": "Cinder Goat 2/3",
    "spaced-table.txt": "Ash Wolf 2/3; Petty Thug 1/3",
    "page.html": "Lamp Moth 2/2; Wax Bee 1/4",
    "homebrewery.md": "Tallow Hound 4/3; Soot Hare 1/2",
}
WORDS = {  # the first monster's abilities and description
    "unlabelled-ability.md": (
        "Freezing stare (DC 12 CON or paralysed for 1d6 turns).",
        "It waits under the bucket.",
    ),
    "fifth-edition.md": (
        "Damage Immunities acid; Brine Skin. Iron that strikes it rusts by morning.",
        "",
    ),
    "markup.md": ("Stillness. It looks like a drainpipe until it moves.", ""),
    "homebrewery.md": (
        "Condition Immunities: poisoned; Wick. It sheds dim light. Melting. Fire slows it.",
        "",
    ),
    "page.html": ("Snuff: Puts out lamps.", "A moth the size of a shield."),
    "thrice.md": ("Tune: Listeners dance. For hours.", "A small green player of pipes.\nIt hides."),
    "pathfinder.txt": ("", ""),
}


def figures(conversion):
    assert conversion.failures == []
    return "; ".join(f"{m.name} {m.hd}/{m.dv}" for m in conversion.monsters)


@pytest.mark.parametrize("file", FIGURES)
def test_names_and_figures(file):
    assert figures(read_bestiary(BLOCKS / file)) == FIGURES[file]


@pytest.mark.parametrize("file", WORDS)
def test_abilities_are_kept_and_litter_is_not(file):
    monster = read_bestiary(BLOCKS / file).monsters[0]
    assert (monster.special, monster.description) == WORDS[file]


@pytest.mark.parametrize(
    "ability",
    [
        "Morale: Attacks without rest, once it has drawn blood.",
        "Luring Song: DC 8 CHA or walk towards it.",
        "Breath: DC 8 DEX (by HD 4) or take HD d4s of fire.",
        "Ferocity: Attack the nearest rider first.",
    ],
)
def test_an_ability_may_use_the_words_of_labels(ability):
    text = f"Imp\nLevel 1 AC 12 HP 1d8 (4)\nAtt Pin (+0, 1d3) Morale 6\n{ability}\nShy: It hides."
    assert read_stat_blocks(text).monsters[0].special == f"{ability} Shy: It hides."


def test_saves_movement_alignment_and_xp_are_kept():
    kept = [
        (m.saves, m.move, m.alignment, m.xp)
        for file in ("type-lines.txt", "pathfinder.txt", "fifth-edition.md")
        for m in read_bestiary(BLOCKS / file).monsters[:1]
    ]
    assert kept == [
        ("D12 R13 H14 B15 S16", "30", "chaotic", "10"),
        ("Fort +7, Ref +6, Will +2", "20 ft.", "N", "800"),
        ("Dex +3, Con +6, Wis +4", "30 ft.", "neutral", "1,800"),
    ]


@pytest.mark.parametrize(
    "header", ["Page {}", "{} | FEN LORE", "THE BOOK OF BEASTS {}", "Fen Lore {}", "Fen Lore\n{}"]
)
def test_a_page_may_end_between_a_name_and_its_figures(header):
    names, prose = ["Newt", "Eel", "Crab"], "It lives in the mud.\n" * 25
    text = "".join(
        f"{name}\n{header.format(page)}\nAC 12\nHD 1\n{prose}"
        for page, name in enumerate(names, 41)
    )
    assert figures(read_stat_blocks(text)) == "Newt 1/2; Eel 1/2; Crab 1/2"


@pytest.mark.parametrize(
    ("text", "report"),
    [
        ("Bog Lantern\nTemper Surly\nHD 3\nAC 12", "line 3: Temper Surly: its name may be 'Bog"),
        ("Frequency Rare\nHD 3\nAC 12", "line 1: Unnamed monster 1: no name was found"),
        ("Newt\nAC 12\nHD 1 2 3", "line 2: Newt: it may be several monsters"),
        ("Imp: HD 1, AC 12\nNewt: HD 1 with a thick hide", "Imp: 'Newt', among its abilities, may"),
        ("Golem: HD 50 hp, AC 13", "line 1: Golem: it gives 50 hit points for hit dice"),
    ],
)
def test_a_doubt_is_reported_by_name_and_line(text, report):
    assert report in read_stat_blocks(text).remarks[0]


@pytest.mark.parametrize(
    ("words", "dv"),
    [("as leather", 2), ("Chainmail", 4), ("plate mail and shield", 7), ("unarmoured", 0)],
)
def test_armour_in_words(words, dv):
    assert figures(read_stat_blocks(f"Imp: HD 1, AC {words}, ML 7")) == f"Imp 1/{dv}"


def test_an_armour_class_outranks_the_armour_worn():
    assert figures(read_stat_blocks("Knight\nArmor: Chain\nAC: 4 [15]\nHD: 3")) == "Knight 3/5"


def test_ranges_that_became_dates_are_restored_and_reported():
    conversion = read_bestiary(BLOCKS / "dates.csv")
    assert [m.number for m in conversion.monsters] == ["2d4", "1d6", "3d4", "1d6"]
    assert "line 2: Orc" in conversion.remarks[0] and "2-8" in conversion.remarks[0]


@pytest.mark.parametrize(
    ("cell", "dice"), [("2024-02-08", "2d4"), ("8/2/2024", "2d4"), ("1940-04-01", "4d10")]
)
def test_damage_that_became_a_date(cell, dice):
    assert read_stat_blocks(f"Name,HD,AC,Damage\nOrc,1,13,{cell}").monsters[0].damage == dice


def test_armour_that_became_a_date_is_not_guessed():
    conversion = read_stat_blocks("Name,HD,AC\nOrc,1,14-May\nBat,2,14")
    assert "Orc was not converted" in conversion.failures[0]


def test_every_tab_of_a_spreadsheet_is_read(tmp_path):
    book = write_xlsx(
        tmp_path / "mine.xlsx",
        Fen=[["My beasts"], [], ["", "Name", "HD", "AC"], ["", "Newt", 0.5, 12]],
        Hill=[["", "Goat", "Ogre"], ["HD", 2, 4], ["AC", 13, 14]],
    )
    conversion = read_bestiary(book)
    assert figures(conversion) == "Newt 1/2; Goat 2/3; Ogre 4/4"
    assert (conversion.monsters[0].source, conversion.monsters[0].line) == ("mine.xlsx (Fen)", 4)


@pytest.mark.parametrize("encoding", ["cp1252", "utf-16"])
def test_text_as_windows_saves_it(encoding):
    saved = "Name,HD,AC\r\nWill-o’-Wisp,2,5 [14]\r\n".encode(encoding)
    assert figures(read_stat_blocks(saved)) == "Will-o’-Wisp 2/4"


def test_rich_text_is_refused_by_name():
    conversion = read_stat_blocks(b"{\\rtf1 \\f0 Wolf: HD 2, AC 13}")
    assert not conversion.monsters and "RTF" in conversion.failures[0]


@pytest.mark.parametrize(
    "text",
    [
        "## Fen Gnoll\nIt laughs.\n\nMedium-Size Humanoid (Gnoll)\nHit Dice: 2\nArmor Class: 15",
        "## Fen Gnoll\n| | Medium Humanoid (Gnoll) |\n| Hit Dice: | 2 |\n| Armor Class: | 15 |",
        "Fen Gnoll\n*Scourge of the Reeds*\nHD 2, AC 15",
    ],
)
def test_a_type_or_a_subtitle_is_not_the_name(text):
    assert figures(read_stat_blocks(text)) == "Fen Gnoll 2/5"


def test_the_second_paragraph_of_an_ability_is_not_the_description():
    text = "# Eel\nAC 12, HD 1\n### Actions\n***Lull.*** It hums.\n\nA saving throw ends this."
    (eel,) = read_stat_blocks(text).monsters
    assert (eel.special, eel.description) == ("Lull. It hums. A saving throw ends this.", "")
