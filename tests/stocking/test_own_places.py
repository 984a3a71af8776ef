"""Choosing and placing premises; the pieces of regions and peoples; contests and edges."""

from collections import Counter
from itertools import combinations
from pathlib import Path

import msgspec
import pytest

import hexgen
from hexgen.content.campaign_entries import RegionEntry
from hexgen.content.entries import Entry
from hexgen.content.premise_entries import PremiseEntry
from hexgen.content.tables import built_in
from hexgen.world.grid import distance
from hexgen.world.index import Index, entries, hex_of, references
from hexgen.world.player_land import everything, referee_land
from hexgen.world.player_view import Knowledge, player_view
from hexgen.world.text import literal_words

THIRST = Path(__file__).parents[2] / "examples/packs/the-long-thirst"
UNBURIED = "the Unburied Year"
PASTURE = """
regions:
  replace:
    - name: the Great Pasture
      text: Horses own it.
      pieces:
        landmarks:
          - {name: the Bone Ring, centrepiece: true, text: Old horses die here.}
          - {name: the Wallow, text: Mud.}
          - name: the Hobbles
            cast: {tamer: person, town: settlement}
            text: <tamer> limps about.
            do: Carry <tamer> to <town>.
        situations: [{name: Foal, seen: A foal is stuck.}]
        encounters: [{who: wolf, doing: Trailing the herd, clues: [Dung, Neighing]}]
        products: [{name: horsehair, text: The ropes of <town> come from <region>.}]
    - text: Nothing much.
"""


def pack(tmp_path, text):
    (tmp_path / "pack.yaml").write_text(text)
    return [tmp_path / "pack.yaml"]


def owner(site):
    entry = built_in().recorded(site.entry, Entry)
    return entry.of.partition("/")[0] if entry else ""


def land_of(world):
    return [place for place in world.hexes if place.terrain not in ("sea", "lake")]


def sites(world):
    return {site.name: site for place in world.hexes for site in place.sites}


@pytest.mark.parametrize("name", [UNBURIED, "Unburied  YEAR", "the-unburied-year"])
def test_a_premise_is_chosen_by_name(name):
    world = hexgen.sandbox(1, size="4x4", premise=name, dungeons=0)
    assert world.premise.name == UNBURIED
    assert "--premise the-unburied-year" in world.recipe.command()


def test_none_leaves_it_out():
    world = hexgen.sandbox(1, size="8x6", premise="None")
    assert world.premises == [] and len(world.hooks) == 3
    assert "premises" not in map(owner, entries(world))


def test_an_unknown_or_clashing_premise_is_refused():
    with pytest.raises(hexgen.HexgenError, match="Did you mean 'Unburied Year'"):
        hexgen.sandbox(1, premise="unburried year")
    with pytest.raises(hexgen.HexgenError, match="is grim, but the tone is wondrous"):
        hexgen.sandbox(1, size="4x4", premise=UNBURIED, tone="wondrous")


@pytest.mark.parametrize("tone", ["grim", "wondrous", "wry"])
def test_a_tone_chooses_a_premise_of_its_own(tone):
    apt = {"plain", "wry"} if tone == "wry" else {tone}
    written = apt & {entry.tone for entry in built_in().all("premises", PremiseEntry)}
    world = hexgen.sandbox(tone, size="4x4", tone=tone, dungeons=0)
    assert {premise.tone for premise in world.premises} <= (written or {"plain"})
    assert world.premise or not written


@pytest.mark.parametrize("size", ["4x4", "6x5"])
@pytest.mark.parametrize("land", ["coast", "inland", "island"])
def test_a_small_map_has_one(size, land):
    world = hexgen.sandbox(land, size=size, land=land)
    assert hexgen.check(world) == []
    assert world.premise.source in {dungeon.hex for dungeon in world.dungeons}
    assert "premises" in map(owner, entries(world))


def test_a_large_map_has_several_far_apart():
    world = hexgen.sandbox(1, size="40x30", premise=UNBURIED, dungeons=0, tables=[THIRST])
    sources = [premise.source for premise in world.premises]
    assert len(sources) > 1 and hexgen.check(world) == []
    assert all(distance(*pair) >= 16 for pair in combinations(sources, 2))
    assert min(sources, key=lambda at: distance(at, hex_of(world.home))) == world.premise.source


def test_the_source_is_far_from_home_and_the_first_thing_to_do_leads_in(full_sandbox):
    premise = full_sandbox.premise
    assert distance(premise.source, hex_of(full_sandbox.home)) >= 6
    assert literal_words(full_sandbox.hooks[0]) not in map(literal_words, full_sandbox.hooks[1:])
    entry = built_in().recorded(premise.entry, PremiseEntry)
    longest = max((span for span in full_sandbox.hooks[0] if isinstance(span, str)), key=len)
    assert any(longest in hook for hook in entry.hooks)


def test_players_are_shown_neither_the_truth_nor_the_source(full_sandbox):
    known = Knowledge(found=frozenset(everything(full_sandbox)))
    without = msgspec.structs.replace(full_sandbox, premise=None)
    assert player_view(full_sandbox, known) == player_view(without, known)
    assert "source" in {mark.kind for mark in referee_land(full_sandbox).marks}


def test_clues_agree_with_the_truth():
    found = {}
    for seed in range(8):
        world = hexgen.sandbox(seed, size="8x6", premise="long thirst", dungeons=0, tables=[THIRST])
        found[world.premise.variant] = literal_words(sites(world)["The water seller"].lines[0].text)
    assert "tap" in found[1] and "swallowing" in found[2]


def test_bans_spare_the_users_own_entries(tmp_path):
    tables = pack(
        tmp_path,
        """
premises:
  - {name: Dry, opening: Dry., source: {name: Pit, seen: A pit.}, truths: [{text: So.}],
     bans: [stone, beast]}
landmarks: [{name: My Stone, text: A stone., weight: 1000}]
""",
    )
    world = hexgen.sandbox(1, size="12x10", premise="dry", dungeons=0, tables=tables)
    marks = [place.landmark for place in world.hexes if place.landmark]
    assert [site.name for site in marks if " stone." in literal_words(site.seen)] == ["My Stone"]
    assert "beast" not in {monster.kind for monster in world.monsters}


@pytest.mark.parametrize(
    "text", ["monsters: {remove: [lodger]}", "landmarks: {replace: [A post.]}"]
)
def test_a_premise_that_a_pack_has_gutted_is_passed_over(tmp_path, text):
    tables = pack(tmp_path, text)
    world = hexgen.sandbox(1, size="4x4", tone="grim", dungeons=0, tables=tables)
    assert UNBURIED not in [premise.name for premise in world.premises]
    with pytest.raises(hexgen.HexgenError, match="your tables have removed"):
        hexgen.sandbox(1, size="4x4", premise=UNBURIED, tables=tables)


def test_mistakes_in_a_premise_are_named(tmp_path):
    text = """
premises:
  - name: Dry
    opening: <nobody> did it.
    cast: {town: settlement}
    source: {name: Pit, seen: A pit., theme: tmob}
    truths: [{text: So.}]
"""
    mistakes = "\n".join(hexgen.check_tables(pack(tmp_path, text)))
    assert all(words in mistakes for words in ("<nobody>", "of people only", "no entry 'tmob'"))


def test_a_region_is_named_once_and_keeps_its_pieces_to_itself(tmp_path):
    world = hexgen.sandbox(2, size="12x10", land="inland", tables=pack(tmp_path, PASTURE))
    (region,) = [region for region in world.regions if region.name == "the Great Pasture"]
    names = Counter(site.name for place in world.hexes for site in place.sites)
    for name in ("the Bone Ring", "the Wallow", "the Hobbles", "Foal"):
        assert names[name] == 1 and hex_of(sites(world)[name].id) in region.hexes
    trailing = [
        r for r in world.regions for row in r.encounters if row.doing == ["Trailing the herd"]
    ]
    assert trailing == [region]
    sold = [line for town in world.settlements for line in town.lines if line.of == region.id]
    assert sold and all(n.kind == "product" and region.id in references(n.text) for n in sold)


def test_what_there_is_to_do_knows_the_landmarks_people_and_leads_on(tmp_path):
    world = hexgen.sandbox(2, size="12x10", land="inland", tables=pack(tmp_path, PASTURE))
    site = sites(world)["the Hobbles"]
    tamer, town = references(site.lines[0].text)
    assert [tamer] == [person.id for person in site.people] == references(site.seen)
    assert town in {town.id for town in world.settlements}


def test_a_reroll_deals_unused_pieces_first_and_then_moves_on(tmp_path):
    world = hexgen.sandbox(3, size="6x5", premise=UNBURIED, dungeons=0)
    folder = hexgen.save(world, tmp_path / "world", formats="json").folder
    at = next(p.id for p in land_of(world) if world.premise.zone(p.id) == "middle")
    dealt = []
    for _ in range(3):
        hexgen.reroll(folder, at)
        dealt.append(Index(hexgen.load(folder)).hexes[at].landmark)
    assert [owner(site) for site in dealt] == ["premises"] * 3
    assert len({site.entry for site in dealt}) == 3


def test_rerolls_keep_the_source_and_its_story(tmp_path):
    world = hexgen.sandbox(3, size="8x6", premise=UNBURIED)
    folder = hexgen.save(world, tmp_path / "world", formats="json").folder
    (old,) = Index(world).dungeons_at[world.premise.source]
    hexgen.reroll(folder, world.premise.source)
    hexgen.reroll(folder, old.name)
    index = Index(hexgen.load(folder))
    (new,) = index.dungeons_at[world.premise.source]
    assert (new.entry, new.tenants) == (old.entry, old.tenants) and new.rooms != old.rooms
    assert index.named[world.premise.landmark].name == "the Low Door"


def test_half_of_the_land_is_from_own_pieces(full_sandbox):
    land = land_of(full_sandbox)
    assert sum(any(map(owner, place.sites)) for place in land) >= len(land) / 2


def test_named_regions_come_first_and_never_twice(full_sandbox):
    dealt = [built_in().recorded(region.entry, RegionEntry) for region in full_sandbox.regions]
    names = [entry.name for entry in dealt if entry.name]
    assert len(names) == len(set(names)) > 5
    assert set(names) <= {region.name for region in full_sandbox.regions}


def test_three_or_four_things_are_contested_in_four_hexes_each(full_sandbox):
    contests = [thread for thread in full_sandbox.threads if thread.contested]
    assert len({thread.entry for thread in contests}) == len(contests) in (3, 4)
    assert all(len(set(map(hex_of, thread.ends))) == 4 for thread in contests)


@pytest.mark.parametrize("tone", ["grim", "wondrous", "wry"])
@pytest.mark.parametrize("land", ["island", "inland"])
def test_every_edge_has_something_beyond_it_that_fits(land, tone):
    world = hexgen.sandbox(tone, size="8x6", land=land, tone=tone, dungeons=0)
    beyond = [built_in().recorded(line.entry, Entry) for line in world.edges]
    assert [line.label for line in world.edges] == ["north", "east", "south", "west"]
    assert len({entry.id for entry in beyond}) == 4
    assert {"sea" in entry.where for entry in beyond} == {land == "island"}
