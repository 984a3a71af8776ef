"""Whole guides, under each set of rules."""

import re
from functools import cache

import msgspec
import pytest

import hexgen
from hexgen.guide.book import write_book
from hexgen.guide.markdown import markdown
from hexgen.rules.spells import EFFECTS, SPELLS
from hexgen.rules.systems import SYSTEMS
from hexgen.rules.titles import TITLES
from hexgen.world.index import entries, kind_of
from hexgen.world.text import Spell

# Each pattern, and all the sets of rules that may print it.
OWN_WORDS = {
    r"\b(?:NSX|DV|AV|ST|Agility|[Ss]kullduggery|sorcery \d+|half-caster|circle \d|\d+c)\b"
    r"|Might (?:roll|\d)|\(H\)": {"nsx"},
    r"\b(?:THAC0|MV|ML|AL|STR|CHA|Open Doors roll|Old-School Essentials|Read Magic)\b"
    r"|[Ss]ave versus|as a retainer|\(magic-user \d\)": {"ose"},
    r"Whitehack|task roll|double roll|\(\d (?:slots?|dot)\)|\(fatigue \d|Miracles:|miracle-worker"
    r"|Level \d+ (?:\w+ )?(?:Strong|Deft|Wise)\b": {"whitehack"},
    r"B/X house|healing surge|Bend Bars|[Ss]ave with (?:Str|Dex|Con|Int|Wis|Cha)|save \+\d"
    r"|thief actions|roll \(\d+\+\)|morale \d": {"bx"},
    r"\d gp\b|\bhp\b|\bmagic-users?\b|(?:Strength|Dexterity) check|\(heavy\)": {"ose", "bx"},
    r"\bHP\b": {"nsx", "whitehack"},
    r"\bSV\b": {"ose", "whitehack"},
    r"\bAC\b": {"ose", "whitehack", "bx"},
    r"gambeson|zweihander|three torches \d|good sense fails|Weapon master": {
        "nsx",
        "whitehack",
        "bx",
    },
}


@cache
def worlds():
    return (
        hexgen.sandbox("four rules", size="12x10", level=5),
        hexgen.dungeon("four rules", rooms=30, level=3),
        hexgen.town("four rules"),
    )


@cache
def guides(rules):
    return [markdown(write_book(world, rules)).replace("\\", "") for world in worlds()]


@pytest.mark.parametrize("rules", SYSTEMS)
def test_a_guide_has_its_own_words_and_none_of_anothers(rules):
    text = "\n".join(guides(rules))
    for pattern, owners in OWN_WORDS.items():
        found = set(re.findall(pattern, text))
        assert bool(found) == (rules in owners), (pattern, found)


def test_printing_leaves_the_world_as_it_was():
    world = hexgen.dungeon("same", rooms=12)
    before = msgspec.json.encode(world)
    assert len({markdown(write_book(world, rules)) for rules in SYSTEMS}) == 4
    assert msgspec.json.encode(world) == before


def spells_in(part):
    if isinstance(part, Spell):
        yield part
    elif isinstance(part, list | tuple | msgspec.Struct):
        for inner in msgspec.structs.astuple(part) if isinstance(part, msgspec.Struct) else part:
            yield from spells_in(inner)


@pytest.mark.parametrize("rules", SYSTEMS)
def test_every_spell_says_what_it_does(rules):
    assert len(EFFECTS) == sum(map(len, SPELLS.values())) == 115
    effects = [SYSTEMS[rules].spell(spell).effect for spell in EFFECTS]
    assert all(effect.endswith(".") and "{" not in effect for effect in effects)
    barred = "|".join(pattern for pattern, owners in OWN_WORDS.items() if rules not in owners)
    assert re.findall(barred, " ".join(effects)) == []


@pytest.mark.parametrize("rules", SYSTEMS)
def test_a_scroll_or_caster_has_its_spells_lines(rules):
    written = {spell for entry in entries(worlds()[0]) for spell in spells_in(entry.lines)}
    known = set(spells_in([party.people for party in worlds()[0].parties]))
    assert written and known
    for spell in written if rules == "ose" else written | known:
        assert SYSTEMS[rules].spell(spell).effect in guides(rules)[0], spell


@pytest.mark.parametrize("rules", SYSTEMS)
def test_each_hireling_has_a_roll_to_join(rules):
    people = worlds()[2].settlements[0].people
    hirelings = [person for person in people if kind_of(person.id) == "hireling"]
    assert hirelings
    for one in hirelings:
        assert f"{one.name}.** {SYSTEMS[rules].hiring(one.adventurer)}" in guides(rules)[2]


def test_magicians_and_thieves_have_scores():
    lines = re.findall(r"Level (\d+) [\w -]*?(magician|thief)[\w -]*: (.*)", guides("nsx")[0])
    assert {calling for _, calling, _ in lines} == {"magician", "thief"}
    for level, calling, figures in lines:
        sly = f"skullduggery {min(5, 2 + sum(int(level) >= at for at in (4, 7, 10)))}"
        assert (sly if calling == "thief" else f"sorcery {10 + int(level)}") in figures


def test_house_rules_are_offered_as_such(command):
    assert list(TITLES) == list(SYSTEMS)
    _, shown, _ = command("dungeon", "--help")
    _, _, refused = command("dungeon", "--rules", "osr")
    for words in (shown, refused):
        words = " ".join(re.sub(r"[│|]", " ", words).split())
        assert "Whitehack house rules" in words and "B/X house rules" in words
