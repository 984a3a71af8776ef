import json
import re
from typing import get_args

import pytest

from hexgen.chance.stream import Stream
from hexgen.errors import HexgenError
from hexgen.rules import exploration
from hexgen.rules.characters import roll_adventurer
from hexgen.rules.equipment import WARES
from hexgen.rules.systems import SYSTEMS, system
from hexgen.world import text as spans
from hexgen.world.keyed import Item, Monster

NSX_ONLY = re.compile(
    r"\b(?:DV|AV|ST|Might|Agility|[Ss]kullduggery|sorcery|magicians?|\d+c)\b|\(H\)"
)
GHOUL = Monster(id="monster:ghoul", plural="ghouls", kind="undead", hd=2, dv=3, morale=9)
SPANS = [
    spans.Coins(1200), spans.Damage("1d6"), spans.Spell("Web", 2),
    spans.Bonus("attack", 1), spans.Bonus("armour", -2),
    *(kind(a) for kind in (spans.Save, spans.Check) for a in get_args(spans.Attribute)),
    *map(spans.Thief, get_args(spans.ThiefAction)), *map(spans.Term, get_args(spans.Word)),
]  # fmt: skip


def sheet_words(sections):
    return " ".join(" ".join([s.title, *s.paragraphs, *map(" ".join, s.table)]) for s in sections)


@pytest.mark.parametrize("name", ["ose", "whitehack", "bx"])
def test_no_nsx_term_is_left_under_house_rules(name):
    rules = system(name)
    people = [roll_adventurer(Stream(seed), 1 + seed % 16) for seed in range(200)]
    said = [
        *map(rules.word, SPANS), *map(rules.ware, WARES), rules.figures(GHOUL),
        *(spans.literal_words(rules.adventurer(person)) for person in people),
        *map(rules.lock, ("stuck", "portcullis", "door")),
        sheet_words(rules.sheet), sheet_words(rules.procedure),
    ]  # fmt: skip
    assert all(said) and NSX_ONLY.findall(" ".join(said)) == []


def test_one_monster_under_each():
    assert [rules.figures(GHOUL) for rules in SYSTEMS.values()] == [
        "HD 2, DV 3, AV 12, ST 7",
        "AC 6 [13], HD 2* (9hp), Att 1 × 1d6, THAC0 18 [+1], MV 90' (30'), "
        "SV D12 W13 P14 B15 S16 (2), ML 9, AL Chaotic, XP 25",
        "HD 2, AC 3, attack 12, SV 7",
        "HD 2, AC 13, attack +2, save +7, morale 9, XP 2",
    ]


def test_what_only_one_system_prints():
    potion = Item(id="item:potion", text=[], power=3, consumable=True)
    assert [rules.item(potion) for rules in SYSTEMS.values()] == ["", "", "worth 150 gold", ""]
    assert [rules.award("feud")[:4] for rules in SYSTEMS.values()] == ["", "", "", "2 XP"]
    assert system("B/X").word(spans.Save("dex")) == "save with Dexterity"
    assert "Open Locks roll (19+)" in system("bx").lock("door")
    assert system("whitehack").spell(spans.Spell("Curse", 4)).rank == "fatigue 1d6+1"


@pytest.mark.parametrize("name", SYSTEMS)
def test_a_sheet_fits_a_page_and_its_tables_are_square(name):
    rules = system(name)
    assert len(sheet_words(rules.sheet).split()) < 650
    assert all(len({len(row) for row in s.table}) <= 1 for s in rules.sheet + rules.procedure)


def test_the_exploration_roll_reaches_a_script_unchanged():
    data = json.loads(json.dumps(exploration.as_data()))["grounds"]
    assert data["overland"]["faces"] == ["encounter", "clue", "clue", "point", "point", "point"]
    assert data["underground"]["faces"] == [
        "encounter",
        "clue",
        "clue",
        "nothing",
        "nothing",
        "nothing",
    ]


def test_an_unknown_system_is_named():
    with pytest.raises(HexgenError, match="Did you mean 'whitehack'"):
        system("whitehak")


def test_the_bx_house_rules_use_constitution_open_doors_and_exceptional_strength():
    rules, fighter = system("bx"), roll_adventurer(Stream("test"), 1, "fighter")
    assert f"{fighter.hp + fighter.might} hp" in rules.adventurer(fighter)[0]
    assert "Open Doors" in rules.lock("stuck")
    assert ("Open Doors", "+1", "+2", "+3", "+4", "+5") in rules.sheet[0].table
    assert "surge" in rules.procedure[0].paragraphs[0]
