"""The expected figures are the Old-School Essentials SRD's."""

from collections import Counter

import pytest
from msgspec.structs import replace

import hexgen
from hexgen.chance.stream import Stream
from hexgen.content.tables import built_in
from hexgen.convert.pack import write_pack
from hexgen.convert.reading import read_stat_blocks
from hexgen.rules.characters import roll_adventurer
from hexgen.rules.conversion import written_dice
from hexgen.rules.data import rule_table
from hexgen.rules.equipment import WARES
from hexgen.rules.ose.adventurers import Character
from hexgen.rules.ose.classes import CLASSES
from hexgen.rules.ose.equipment import GEAR
from hexgen.rules.ose.spells import counterpart
from hexgen.rules.ose.stat_line import read_hit_dice
from hexgen.rules.spells import SPELLS
from hexgen.rules.systems import system
from hexgen.world.index import entries
from hexgen.world.keyed import Monster
from hexgen.world.text import Save
from hexgen.world.town import Ware

OSE = system("ose")
BEAST = Monster(id="monster:mud-otter", plural="mud otters", kind="beast", hd=7, dv=2, morale=8)
PEOPLE = [roll_adventurer(Stream(seed), 1 + seed % 16) for seed in range(400)]


@pytest.mark.parametrize(
    ("written", "thac0", "xp"),
    [("½", 19, 5), ("1-1", 19, 5), ("1", 19, 10), ("1+1*", 18, 19), ("2*", 18, 25),
     ("4+1", 15, 125), ("6+3*", 13, 650), ("7", 13, 450), ("7+1*", 12, 850), ("9**", 12, 2300),
     ("10", 11, 900), ("12+3", 10, 1100), ("15*", 9, 2300), ("20**", 6, 4300), ("36", 5, 6250)],
)  # fmt: skip
def test_attacks_and_xp_follow_hit_dice(written, thac0, xp):
    dice = read_hit_dice(written)
    assert (str(dice), dice.thac0, dice.xp) == (written, thac0, xp)


@pytest.mark.parametrize(
    ("text", "dice"),
    [("4+1* (19hp)", "4+1*"), ("1–1", "1-1"), ("1/2", "½"), ("1d4 hp", "½"), ("3", ""),
     ("3-7", ""), ("7 to 9** (31hp)", "7**"), ("8d10+16", ""), ("special", "")],
)  # fmt: skip
def test_hit_dice_keep_their_bonus_and_asterisks(text, dice):
    assert written_dice(text) == dice


@pytest.mark.parametrize(
    ("given", "printed"),
    [("", "D10 W11 P12 B13 S14 (4)"),
     ("D8 W9 P10 B13 S12 (Dwarf 1)", "D8 W9 P10 B13 S12 (Dwarf 1)"),
     ("Fighter: 11 (as Hit Dice)", "D6 W7 P8 B8 S10 (11)"), ("Normal Man", "D14 W15 P16 B17 S18"),
     ("MU6", "D11 W12 P11 B14 S12 (Magic-user 6)"), ("9", "D10 W11 P12 B13 S14 (4) (given as 9)")],
)  # fmt: skip
def test_saves_are_read_as_sources_give_them(given, printed):
    assert f"SV {printed}" in OSE.figures(replace(BEAST, saves=given))


def test_a_monsters_own_xp_gives_its_asterisks():
    assert "HD 7** " in OSE.figures(replace(BEAST, xp=1250))
    assert "HD 7 " in OSE.figures(replace(BEAST, xp=700, tags=["killer"]))


def test_an_ability_with_a_save_earns_an_asterisk():
    assert OSE.figures(BEAST).endswith("XP 450")
    assert OSE.figures(replace(BEAST, special=[Save("con")])).endswith("XP 850")


def test_namesakes_are_built_in_and_agree_with_their_entries():
    known = built_in().entries["monsters"] | built_in().entries["townsfolk"]
    for name, figures in rule_table("ose-monsters")["namesakes"].items():
        dice = read_hit_dice(figures.get("dice", str(known[name].hd)))
        assert max(1, dice.number) == int(known[name].hd), name


def test_hit_points_span_the_d8s():
    one = replace(BEAST, hd=1)
    assert [OSE.hit_points(one, rolled) for rolled in range(1, 7)] == [1, 2, 4, 5, 7, 8]
    assert [OSE.hit_points(BEAST, rolled) for rolled in (7, 42)] == [7, 56]


def test_a_converted_monster_keeps_its_source_figures(tmp_path):
    block = (
        "Mire Hound\nAC 5 [14], HD 3+1 (14hp), Att 1 × bite (1d8), THAC0 16 [+3], MV 210' (70'), "
        "SV D9 W10 P12 B14 S12 (C5), ML 9, AL Lawful, XP 1,075"
    )
    write_pack(read_stat_blocks(block).monsters, tmp_path)
    world = hexgen.dungeon("kennel", tables=[tmp_path], tenants="mire hound")
    (hound,) = (monster for monster in world.monsters if monster.name == "mire hound")
    assert OSE.figures(hound) == block.partition("\n")[2].replace("bite (1d8)", "1d8")


def test_adventurers_keep_to_their_class():
    party = list(map(Character, PEOPLE))
    assert {one.name for one in party} == set(CLASSES)
    for one in party:
        slots = CLASSES[one.name].spells(one.level)
        assert Counter(spell.level for spell in one.spells) == +Counter(dict(enumerate(slots, 1)))
        assert len(one.abilities) == 6 and one.hp >= one.level <= CLASSES[one.name].top
        weapons = {name for name in one.kit if GEAR[name].damage}
        if one.name == "magic-user":
            assert weapons == {"dagger"} and one.stat_line.move == "120' (40')"
        if one.name == "cleric":
            assert weapons <= {"club", "mace", "sling", "staff", "warhammer"} and "focus" in one.kit
        assert one.name != "thief" or "shield" not in one.kit


def test_each_spell_has_a_counterpart_of_its_own():
    for spells in SPELLS.values():
        found = set(map(counterpart, spells))
        assert None not in found and len(found) == len(spells)
        assert len({spell.caster for spell in found}) == 1


def test_prices_are_the_books_and_still_rise():
    shop = [OSE.ware(ware) for ware in WARES]
    assert {"six torches 1 gp", "sword 10 gp", "plate mail 60 gp (heavy)"} <= set(shop)
    assert {ware.name for ware in WARES} == set(GEAR)
    assert OSE.ware(Ware(name="sword", price=100)) == "sword 20 gp"
    assert OSE.ware(Ware(name="eel pie", price=3)) == "eel pie 3 gp"


def test_reactions_fall_as_2d6_do():
    assert list(Counter(OSE.reaction_odds).items()) == [
        ("Attacks", 1), ("Hostile", 9), ("Unsure", 16), ("Ready to deal", 9), ("Friendly", 1),
    ]  # fmt: skip


def test_hoards_hold_ordinary_magic_beside_the_rare(full_sandbox):
    tables = Counter(i.entry.partition("/")[0] for e in entries(full_sandbox) for i in e.items)
    assert tables["ordinary-magic"] >= 5 and tables["magic-items"] >= 5
