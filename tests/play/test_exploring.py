import re
from collections import Counter

import pytest
from msgspec.structs import replace

import hexgen
from hexgen import HexgenError
from hexgen.play.exploring.rolls import exploration_roll
from hexgen.play.knowing import knowledge
from hexgen.play.state import Clue
from hexgen.world.exits import exits
from hexgen.world.grid import distance
from hexgen.world.index import hex_of
from tests.play.playing import playing, said


@pytest.fixture
def play(full_sandbox):
    return playing(full_sandbox)


@pytest.fixture
def in_the_wild(play):
    """A settlement has street encounters, and no clues."""
    index = play.index
    region = index.hexes[play.position.hex].region
    play.position.hex = next(
        hex_id
        for hex_id, hex_ in index.hexes.items()
        if hex_.region == region and hex_id not in index.settlement_at
    )


def enter(play, dungeon):
    play.position.hex = dungeon.hex
    return said(play, "enter")


@pytest.mark.parametrize(("inside", "last"), [(False, "point"), (True, "nothing")])
def test_thirty_thousand_rolls_match_the_odds(play, inside, last):
    if inside:
        enter(play, play.index.world.dungeons[0])
    outcomes = Counter(exploration_roll(play) for _ in range(30_000))
    odds = {"encounter": 1 / 6, "clue": 2 / 6, last: 3 / 6}
    assert {name: n / 30_000 for name, n in outcomes.items()} == pytest.approx(odds, abs=0.008)


def test_clues_lead_to_their_encounter(play, in_the_wild):
    row = play.index.regions[play.index.hexes[play.position.hex].region].encounters[2]
    assert play.present.plain.text(row.clues[0]) in said(play, "search roll 2 4")
    assert play.present.plain.text(row.clues[1]) in said(play, "search roll 3")
    assert "distant sight" in said(play, "search roll 2")
    assert re.search(r"row 4, as the clues foretold.*HP", said(play, "search roll 1"), re.DOTALL)
    assert play.position.clue is None


def test_a_clue_is_lost_two_hexes_outside_its_region(play, in_the_wild):
    said(play, "search roll 2")
    region = play.index.regions[play.position.clue.region]
    land = [p.id for p in play.index.world.hexes if p.terrain not in ("sea", "lake")]
    away = {h: min(distance(h, inside) for inside in region.hexes) for h in land}
    steps = {(away[a], away[b]): (a, b) for a in land for b in land if distance(a, b) == 1}
    for step, kept in (((0, 1), True), ((1, 2), False)):
        play.position.hex, goal = steps[step]
        said(play, f"go {goal} roll 6")
        assert bool(play.position.clue) == kept


def test_points_are_revealed_in_order_and_never_by_resting(play):
    place = next(p for p in play.index.world.hexes if sum(site.hidden for site in p.sites) == 2)
    first, second = place.sites[-2:]
    play.position.hex = place.id
    assert first.name not in said(play, "look", "rest roll 4")
    shown = said(play, "search roll 5").casefold()
    assert first.name.casefold() in shown and second.name.casefold() not in shown
    assert second.name.casefold() in said(play, "search roll 6").casefold()
    assert "nothing more" in said(play, "search roll 4")


def test_paces(play):
    road = max(
        (r for r in play.index.world.roads if r.kind != "boat"), key=lambda r: len(r.hexes)
    ).hexes
    for action, reached in (("go {1} {2} {3}", 3), ("march {1} {2}", 2), ("go {1}", 1)):
        play.position.hex = road[0]
        words = said(play, action.format(*road) + " roll 6")
        assert play.position.hex == road[reached]
        assert ("forced march: each makes a Might roll" in words) == (reached == 2)
    play.position.hex = road[0]
    with pytest.raises(HexgenError, match="1 hex with a heavy load"):
        said(play, "load heavy", "go {1} {2}".format(*road))


def test_a_journey_takes_the_road_for_as_much_of_the_way_as_helps(play):
    road = max(
        (r for r in play.index.world.roads if r.kind != "boat"), key=lambda r: len(r.hexes)
    ).hexes
    on_road = {hex_id for other in play.index.world.roads for hex_id in other.hexes}
    beside = (h for h in play.index.world.grid.neighbours(road[3]) if h not in on_road)
    goal = next(h for h in beside if play.index.hexes[h].terrain not in ("sea", "lake"))
    play.position.hex = road[0]
    words = said(play, f"go {goal} roll 6", f"go {goal} roll 6")
    assert play.position.hex == goal
    assert words.index("by road") < words.index("on foot:")


def test_a_boat_goes_three_hexes_by_river_and_feet_stay_on_land(play):
    mouths = (r for r in play.index.world.rivers if play.index.hexes[r.hexes[-1]].terrain == "sea")
    river = max(mouths, key=lambda river: len(river.hexes))
    play.position.hex = river.hexes[-4]
    said(play, "boat " + " ".join(river.hexes[-3:]))
    assert play.position.hex == river.hexes[-1]
    play.position.hex = river.hexes[-2]
    with pytest.raises(HexgenError, match="'boat'"):
        said(play, f"go {river.hexes[-1]}")


def test_rest_and_provisions(play):
    assert "without rest" in said(play, *["search roll 6"] * 3)
    by_day = said(play, "rest roll 6", "search roll 6", "search roll 6")
    assert "recovers" not in by_day and "without" not in by_day
    assert said(play, *["rest roll 6"] * 3).count("recovers all") == 1
    hungry = said(play, "provisions out", *["rest roll 6"] * 3)
    assert "recovers nothing" in hungry and "each takes 1 damage" in hungry


def test_a_cleared_lairs_creatures_stop_wandering(play):
    row = next(
        row for region in play.index.world.regions for row in region.encounters
        if "/lair:" in row.source and hex_of(row.source) in region.hexes
    )  # fmt: skip
    play.position.hex = hex_of(row.source)
    assert "an encounter" in said(play, f"roll 1 {row.roll}")
    assert "are gone" in said(play, "clear", f"roll 1 {row.roll}")


def test_underground_the_roll_is_for_noise_and_dawdling_and_a_torch_burns_down(play):
    dungeon = play.index.world.dungeons[1]
    beyond = next(
        sum(p.rooms) - 1 for p in dungeon.passages if 1 in p.rooms and p.kind != "one-way"
    )
    assert "Exploration roll" not in enter(play, dungeon) + said(play, f"go {beyond}", "go 1")
    assert play.position.turn == 3
    assert "Exploration roll 4" in said(play, "noise roll 4")
    assert "torch" not in said(play, *["wait roll 6"] * 7)
    assert "goes out" not in said(play, "torch", *["search roll 6"] * 5)
    assert "goes out" in said(play, "search roll 6")
    assert "comes out" in said(play, "leave")


@pytest.mark.parametrize("typed", ["fly", "go", "go east", "search roll 9", "leave", "noise"])
def test_a_mistake_changes_nothing(saved_folder, typed):
    with pytest.raises(HexgenError):
        hexgen.explore(saved_folder, typed)
    assert not (saved_folder / "journal.md").exists()


def test_play_is_saved_resumed_and_undone_and_leaves_the_world_alone(saved_folder):
    def files():
        return [(saved_folder / n).read_bytes() for n in ("journal.md", "map-explored.png")]

    world = (saved_folder / "world.json").read_bytes()
    hexgen.explore(saved_folder, "note <b>#1</b> | $5")
    before = files()
    moved = hexgen.explore(saved_folder, f"go {hexgen.load(saved_folder).dungeons[0].hex}")
    assert hexgen.explore(saved_folder).where == moved.where
    assert all(old != new for old, new in zip(before, files(), strict=True))
    assert hexgen.explore(saved_folder, "undo").when == "Day 1, morning"
    assert files() == before
    assert b"<b>" not in before[0]
    assert (saved_folder / "world.json").read_bytes() == world


def test_a_party_in_a_rerolled_dungeon_is_put_outside(tmp_path):
    folder = hexgen.save(hexgen.dungeon(1, rooms=5), tmp_path, formats="json").folder
    assert hexgen.explore(folder, "enter").where.startswith("room 1")
    assert (folder / "floor-1-explored.png").exists()
    hexgen.reroll(folder, hexgen.load(folder).name)
    assert hexgen.explore(folder).where == "outside"
    assert not (folder / "floor-1-explored.png").exists()


def test_an_overland_clue_waits_while_the_party_is_underground(play):
    play.position.hex = play.index.world.dungeons[0].hex
    assert "'enter' goes in" in said(play, "look")
    said(play, "roll 2 4", "enter the dungeon")
    assert "foretold" not in said(play, "noise roll 1")
    assert "row 4, as the clues foretold" in said(play, "go out", "roll 1")


def test_a_clue_to_creatures_that_were_rerolled_lapses(play, in_the_wild):
    said(play, "roll 2 4")
    play.position.clue = replace(play.position.clue, who="monster:gone")
    assert "first sign" in said(play, "roll 2 4")


def test_a_lapsed_clue_does_not_keep_its_regions_table_in_force(play, in_the_wild):
    here = play.index.hexes[play.position.hex].region
    other = next(region.id for region in play.index.world.regions if region.id != here)
    play.position.clue = Clue(other, 0, 4, 1, "monster:gone")
    said(play, "roll 2 4")
    assert play.position.clue.region == here


@pytest.mark.parametrize("typed", ["{}", "GO TO {}", "Forced march to {}", "travel by road to {}"])
def test_travel_may_be_spelt_in_several_ways(play, typed):
    road = next(road for road in play.index.world.roads if road.kind != "boat")
    play.position.hex = road.hexes[0]
    said(play, typed.format(road.hexes[1]))
    assert play.position.hex == road.hexes[1]


@pytest.mark.parametrize("typed", ["find ²", "enter ²", "undo 2", "note \udcff", "note \x00"])
def test_odd_actions_are_refused_plainly(play, typed):
    with pytest.raises(HexgenError):
        said(play, typed)


def secret_shortcut():
    """A dungeon, and the two rooms of a secret door that can also be walked round."""
    worlds = (hexgen.dungeon(seed, rooms=14) for seed in range(20))
    return next(
        (world, passage.rooms)
        for world in worlds
        for passage in world.dungeons[0].passages
        if passage.purpose == "bypass"
    )


def walk_everywhere(play):
    """Into every room that needs no secret door or drop."""
    ways, waiting = exits(play.present.dungeon), [play.position.room]
    for number in waiting:
        for way in ways[number]:
            if way.passage.kind not in ("secret", "one-way") and way.to not in waiting:
                waiting.append(way.to)
                said(play, f"go {way.to}")


def test_going_to_a_known_room_never_finds_a_secret_door():
    world, (near, far) = secret_shortcut()
    play = playing(world)
    said(play, "enter")
    walk_everywhere(play)
    said(play, *[f"go {near}"] * (play.position.room != near), f"go {far}")
    assert play.position.room == far
    assert knowledge(play.present).doors == {}
    assert "secret door" in said(play, f"find {near}")
    turn = play.position.turn
    said(play, f"go {near}")
    assert play.position.turn == turn + 1


def test_everyone_hears_only_what_can_be_read_aloud(play):
    lair = next(s for place in play.index.world.hexes for s in place.sites if s.kind == "lair")
    said(play, f"look {hex_of(lair.id)}")
    assert {event.audience for event in play.events} == {"referee"}
    play.position.hex = hex_of(lair.id)
    said(play, f"find {lair.name}", "roll 1", "note The priest is lying.")
    public = [event for event in play.events if event.audience == "everyone"]
    assert [(event.kind, event.about) for event in public] == [("seen", lair.id)]
    assert {event.kind for event in play.events} >= {"key", "roll", "encounter", "note"}


def test_the_bx_house_rules_heal_by_surges(full_sandbox):
    night = said(playing(full_sandbox, "bx"), *["rest roll 6"] * 3)
    assert "regains a healing surge" in night and "recovers" not in night


@pytest.mark.parametrize(("rules", "hungry", "tired"), [("whitehack", 3, 1), ("nsx", 0, 0)])
def test_whitehack_announces_hunger_and_tiredness(rules, hungry, tired):
    play = playing(hexgen.dungeon(1, rooms=4), rules)
    assert "now hungry" not in said(play, "enter", *["rest roll 6"] * 16)
    hours = said(play, *["rest roll 6"] * 40)
    assert (hours.count("now hungry"), hours.count("now tired")) == (hungry, tired)
