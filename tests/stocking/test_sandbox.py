from collections import Counter, defaultdict
from itertools import combinations
from statistics import median

import pytest

import hexgen
from hexgen.rules.threat import threat
from hexgen.world.grid import distance
from hexgen.world.index import Index, hex_of, references
from hexgen.world.text import Way


@pytest.fixture(scope="module", params=["temperate", "cold", "arid", "tropical"])
def world(request):
    return hexgen.sandbox(request.param, climate=request.param, level=2)


def sites(world, *kinds):
    return [site for place in world.hexes for site in place.sites if site.kind in kinds]


def test_about_a_third_of_the_land_is_quiet(world):
    land = [place for place in world.hexes if place.terrain not in ("sea", "lake")]
    assert 0.28 < sum(len(place.sites) == 1 for place in land) / len(land) < 0.45


def test_no_entry_is_used_twice_on_a_default_map(full_sandbox):
    used = Counter(site.entry for site in sites(full_sandbox, "landmark", "situation", "lair"))
    assert max(used.values()) == 1


def test_on_a_large_map_a_repeat_is_far_from_its_twin():
    twins = defaultdict(list)
    for site in sites(hexgen.sandbox(1, size="50x40", dungeons=0), "landmark"):
        twins[site.entry].append(hex_of(site.id))
    gaps = [distance(*pair) for hexes in twins.values() for pair in combinations(hexes, 2)]
    assert len(gaps) > 300
    assert median(gaps) > 15
    assert sum(gap < 5 for gap in gaps) < len(gaps) / 100


def test_dungeons_start_easy_near_home_and_last(world):
    first = world.dungeons[0]
    assert 5 <= len(world.dungeons) <= 7
    assert first.level == 2
    assert distance(first.hex, hex_of(world.home)) <= 2
    assert max(floor.level for dungeon in world.dungeons for floor in dungeon.floors) == 7


def test_overwhelming_lairs_exist_but_not_near_home(world):
    monsters, home = Index(world).monsters, hex_of(world.home)
    away = [
        distance(home, hex_of(lair.id))
        for lair in sites(world, "lair", "great-lair")
        if threat(monsters[lair.groups[0].monster], len(lair.groups[0].hp), 2) == "overwhelming"
    ]
    assert min(away) > 3


def test_every_lair_leaves_signs_round_it(world):
    signs = {(line.of, hex_of(s.id)) for s in sites(world, "sign") for line in s.lines}
    for lair in sites(world, "lair", "great-lair"):
        assert any(of == lair.id and distance(at, hex_of(of)) <= 2 for of, at in signs)


def test_factions_have_a_plan_and_turn_up_everywhere(world):
    mentions = Index(world).mentions
    assert 3 <= len(world.factions) <= 5
    assert 2 <= len(world.ages) <= 3
    for faction in world.factions:
        days = [step.day for step in faction.steps]
        assert len(days) >= 3 and days == sorted(set(days))
        assert faction.rival != faction.id
        for kind in ("region:", "/settlement", "/sign:"):
            assert any(kind in source for source in mentions[faction.id])


def test_settlements_have_all_that_a_visit_needs(world):
    for town in world.settlements:
        tables = Counter(line.entry.partition("/")[0] for line in town.lines)
        assert town.seen and town.wares
        assert tables["rulers"] == tables["troubles"] == tables["inns"] == 1
        assert tables["residents"] in (2, 3) and tables["spending"]
        assert bool(tables["hirelings"]) == (town.size in ("town", "city"))


def test_rumours_give_true_directions_to_places_that_are_mostly_near(world):
    told = [(town, rumour) for town in world.settlements for rumour in town.rumours]
    assert {town.id for town, _ in told} == {town.id for town in world.settlements}
    for town, rumour in told:
        general = rumour.about == world.premise.landmark  # talk of the times needs no direction
        assert general or Way(town.hex, hex_of(rumour.about)) in rumour.says + rumour.fact
        assert rumour.fact
    assert median(distance(town.hex, hex_of(rumour.about)) for town, rumour in told) <= 4


def test_each_thread_has_two_ways_in(world):
    rumoured = {rumour.about for town in world.settlements for rumour in town.rumours}
    assert len(world.threads) >= 4
    for thread in world.threads:
        signposted = [end for end in thread.ends if "/poi:" not in end]
        assert len(signposted) + len(rumoured.intersection(thread.ends)) >= 2, thread.entry


def test_the_first_page_has_three_things_to_do(world):
    assert len(world.hooks) == 3
    assert world.dungeons[0].id in references(world.hooks[1])


def test_encounter_rows_are_whole(world):
    for region in world.regions:
        assert len(region.weather) == 6
        assert all(row.doing and all(row.clues) for row in region.encounters)


def test_kin_share_a_surname_and_no_first_name(tmp_path):
    pack = tmp_path / "family.yaml"
    pack.write_text("""
landmarks:
  - name: the Family Farm
    weight: 1000
    cast: {mother: person she kin, daughter: person kin she, son: person kin, lodger: person}
    text: A farm.
    do: <lodger> lodges with <mother>, <daughter> and <son>.
""")
    world = hexgen.sandbox("kin", size="8x6", dungeons=0, tables=pack)
    farm = next(s for place in world.hexes for s in place.sites if s.name == "the Family Farm")
    lodger, *family = (person.name.split() for person in farm.people)
    assert len({first for first, _ in family}) == 3
    assert {surname for _, surname in family} == {family[0][1]} != {lodger[1]}
