"""Each built-in premise is complete, and its pieces reach the world."""

import re
from collections import Counter

import pytest

import hexgen
from hexgen.content.premise_entries import PremiseEntry
from hexgen.content.tables import built_in
from hexgen.world.index import entries

PREMISES = built_in().all("premises", PremiseEntry)
LEAST = {
    "landmarks": 30, "situations": 14, "settlement-looks": 5, "troubles": 5, "residents": 4,
    "rumours": 9, "weather": 4, "encounters": 6, "monsters": 4, "factions": 2, "sides": 4,
    "contests": 1, "world-names": 3, "valuables": 3, "magic-items": 2, "builders": 4, "ruins": 2,
    "entrances": 2, "tenancies": 2, "dungeon-hooks": 2, "rooms": 13, "dressing": 5, "traps": 2,
}  # fmt: skip
TRUTHS = ("truth-1", "truth-2", "truth-3")


@pytest.fixture(scope="module", params=PREMISES, ids=lambda entry: entry.id)
def premise(request):
    return request.param


@pytest.fixture(scope="module")
def pieces(premise):
    owner = f"premises/{premise.id}"
    tables = built_in().entries.items()
    return {name: [e for e in table.values() if e.of == owner] for name, table in tables}


@pytest.fixture(scope="module")
def world(premise):
    climate = next(c for c in premise.climates or ["temperate"] if c not in premise.never)
    land = next(n for n in premise.where or ["coast", "inland"] if n not in premise.never)
    return hexgen.sandbox(premise.id, premise=premise.name, climate=climate, land=land)


def own(world, source):
    entry = built_in().recorded(source, object)
    return bool(entry) and entry.of == world.premise.entry


def test_it_is_complete(premise, pieces):
    assert [table for table, least in LEAST.items() if len(pieces[table]) < least] == []
    assert len(re.findall(r"[.!?](?: |$)", premise.opening)) == 3
    assert all((premise.history, premise.gains, premise.suffers, premise.rule, premise.outpost))
    assert [len(truth.endings + premise.endings) >= 2 for truth in premise.truths] == [True] * 3
    assert len(premise.clock) >= 5
    assert any("<outpost" not in hook for hook in premise.hooks)


def test_every_truth_has_its_clues_and_its_goal(pieces):
    for truth in TRUTHS:
        assert sum({"source", truth} <= set(b.needs) for b in pieces["builders"]) == 1
        assert sum(truth in rumour.needs for rumour in pieces["rumours"]) >= 2
        twists = [twist for entry in pieces["situations"] for twist in entry.twists]
        assert sum(truth in twist.needs for twist in twists) >= 3


def test_what_players_see_of_the_land_names_no_place(premise, pieces):
    seen = [entry.text for name in ("landmarks", "settlement-looks") for entry in pieces[name]]
    seen += [premise.source.seen, *(entry.seen for entry in pieces["situations"])]
    assert [t for t in seen if re.search(r"<(source(>|\.name|\.way)|outpost)", t)] == []


def test_all_that_the_entry_says_is_told(premise, world):
    told = world.premise
    assert hexgen.check(world) == []
    assert told.seen and told.truth and len(told.lines) == 4 and len(told.talk) >= 5
    assert len(told.steps) == len(premise.clock)
    assert len(told.endings) == len(premise.truths[told.variant - 1].endings + premise.endings)
    assert all(ending.price and ending.after for ending in told.endings)


def test_it_marks_about_a_fifth_of_the_land_and_most_near_its_source(world):
    land = [place for place in world.hexes if place.terrain not in ("sea", "lake")]
    marked = [place for place in land if any(own(world, site.entry) for site in place.sites)]
    assert 0.13 < len(marked) / len(land) < 0.3
    hexes, marks = (Counter(world.premise.zone(p.id) for p in some) for some in (land, marked))
    assert marks["strong"] / hexes["strong"] > 2 * marks["faint"] / hexes["faint"]
    for start in range(len(land) - 30):
        assert sum(place in marked for place in land[start : start + 30]) >= 2


def test_its_people_monsters_and_troubles_are_there(world, pieces):
    home = next(town for town in world.settlements if town.id == world.home)
    sources = {s for e in entries(world) for s in (e.entry, *(line.entry for line in e.lines))}
    assert all(own(world, faction.entry) for faction in world.factions[:2])
    assert all(len(faction.steps) >= 3 for faction in world.factions[:2])
    assert any(own(world, line.entry) for line in home.lines)
    assert any(own(world, thread.entry) for thread in world.threads)
    assert any(f"monsters/{monster.id}" in sources for monster in pieces["monsters"])
    assert world.name in [entry.text for entry in pieces["world-names"]]
    assert any(rumour.about == world.premise.landmark for rumour in home.rumours)


def test_two_dungeons_carry_it(world):
    carrying = [dungeon for dungeon in world.dungeons if own(world, dungeon.entry)]
    assert {dungeon.hex for dungeon in carrying} == {world.premise.source, world.premise.outpost}
    for dungeon in carrying:
        assert sum(own(world, line.entry) for line in dungeon.lines) == 3
        assert sum(own(world, room.entry) for room in dungeon.rooms) >= len(dungeon.rooms) // 4
        assert all(line.text for line in dungeon.lines) and dungeon.prize
