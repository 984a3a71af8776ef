import re

import msgspec
import pytest

import hexgen
from hexgen.content.entries import Entry
from hexgen.content.loader import Loader
from hexgen.content.tables import BUILT_IN, Tables, built_in
from hexgen.rules.conversion import defence

BARE = re.compile(
    r"\b\d[\d,]* ?(c|gp|sp|cp|coins?)\b|\b(gold|silver|copper) pieces\b"
    r"|\b[Ss]ave (or|vs|against)\b|saving throw|\b(\d*d\d+([+-]\d)?|\d+) damage"
    r"|\b(DV|AV|ST|AC|HP|HD|XP)\b|hit points|\b(Might|Agility|Wisdom) roll|skullduggery|\(H\)"
)
VAGUE = re.compile(r"mysterious|ancient evil|seems to|referee decides")


def texts(part):
    if isinstance(part, str):
        yield re.sub(r"<[^>]*>", "_", part)
    elif isinstance(part, list | tuple):
        for item in part:
            yield from texts(item)
    elif isinstance(part, msgspec.Struct):
        yield from texts(msgspec.structs.astuple(part))


def table(name):
    return built_in().all(name, Entry)


def test_the_built_in_tables_have_no_mistakes():
    assert hexgen.check_tables() == []


def test_they_read_the_same_as_a_users_pack_would():
    as_a_pack = Tables()
    Loader(as_a_pack, by_user=True).load(BUILT_IN)
    assert as_a_pack.mistakes == []
    for name, entries in built_in().entries.items():
        assert list(as_a_pack.entries[name]) == list(entries)


@pytest.mark.parametrize("pattern", [BARE, VAGUE])
def test_rules_are_in_slots_and_nothing_is_vague(pattern):
    every = [text for name in built_in().entries for text in texts(table(name))]
    assert [text for text in every if pattern.search(text)] == []


def test_every_entry_that_tells_of_something_has_a_tone():
    untoned = [
        f"{name}/{entry.id}"
        for name, entries in built_in().entries.items()
        if name not in ("figures", "terrains", "climates") and not name.startswith("converting-")
        for entry in entries.values()
        if not entry.tone
    ]
    assert untoned == []


def test_depth():
    temperate = [
        [entry for entry in table(name) if "temperate" in (entry.climates or ["temperate"])]
        for name in ("landmarks", "situations")
    ]
    assert len(temperate[0]) >= 500
    assert len(temperate[1]) >= 300
    assert {len(entry.twists) for entry in table("situations") if not entry.of} <= {2, 3}
    least = {"monsters": 150, "magic-items": 80, "valuables": 100, "traps": 50, "specials": 60}
    assert [
        name for name, count in (least | {"themes": 10}).items() if len(table(name)) < count
    ] == []


def test_every_monster_has_its_own_words_and_can_be_hit():
    for monster in table("monsters"):
        assert all((monster.special, monster.want, monster.where, monster.doing)), monster.name
        assert monster.clues and monster.fresh_clues, monster.name
        assert defence(monster.ac) < 10
        named = re.compile(rf"\b({monster.name}|{monster.plural})\b", re.IGNORECASE)
        assert not any(map(named.search, monster.clues + monster.fresh_clues)), monster.name
