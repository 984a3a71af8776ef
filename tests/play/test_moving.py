"""Time, deadlines, plans and deeds, played in memory."""

import re
from itertools import pairwise

import pytest

import hexgen
from hexgen.content.campaign_entries import FactionEntry
from hexgen.content.moving_entries import Answer, Move
from hexgen.content.premise_entries import PremiseEntry
from hexgen.content.tables import built_in
from hexgen.guide.book import write_book
from hexgen.guide.markdown import markdown
from hexgen.play.knowing import knowledge
from hexgen.play.moving.effects import bring_about, can_be_done
from hexgen.play.moving.people import plan
from hexgen.world.calendar import YEAR
from hexgen.world.grid import distance
from hexgen.world.index import entries, hex_of, kind_of, references, spans_in
from hexgen.world.keyed import Effect, Step
from hexgen.world.land import Site
from hexgen.world.text import Coins, Ref
from tests.play.playing import playing, said
from tests.play.year import faults

DAM = """
situations:
  - name: The turf dam
    weight: 1000000
    cast: {keeper: person, sick: person}
    seen: Water is lipping over a turf dam.
    twists:
      - truth: <sick> lies below it, so <keeper> holds the water back. It will burst <due>.
        deadline:
          days: 6
          now: The gully is scoured clean, and <keeper> probes the gravel.
          news: A dam has burst.
          effects: {kill: <sick>}
        outcomes:
          - {when: The camp is moved, now: <sick> sorts ore from a bed on the bank.}
          - {when: A spillway is dug, now: A ravine runs through the house of <keeper>.}
"""


@pytest.fixture(scope="module")
def dam_world(tmp_path_factory):
    pack = tmp_path_factory.mktemp("pack") / "dam.yaml"
    pack.write_text(DAM)
    return hexgen.sandbox("dam", size="8x6", land="inland", premise="none", tables=[pack])


@pytest.fixture
def at_dam(dam_world):
    play = playing(dam_world)
    return play, next(e for e in entries(play.index.world) if e.name == "The turf dam")


@pytest.fixture
def play(full_sandbox):
    return playing(full_sandbox)


def guide(play):
    return markdown(write_book(play.present.world, "nsx"))


def stand_in(play, place):
    play.position.hex = hex_of(place.id)
    while said(play, "ahead") and not any(m.due for m in place.matters):
        said(play, f"go {play.index.world.grid.neighbours(play.position.hex)[0]} roll 4")
        said(play, f"go {hex_of(place.id)} roll 4")


def days_left(play, site):
    return site.matters[0].due - play.position.day


def lairs(play):
    return [e for e in entries(play.index.world) if isinstance(e, Site) and e.kind == "lair"]


def coins(room):
    return [span for span in spans_in((room.seen, room.lines)) if isinstance(span, Coins)]


def far_town(play):
    world = play.index.world
    spared = {world.home, *(faction.seat for faction in world.factions)}
    return next(town for town in world.settlements if town.id not in spared)


def test_a_deadline_waits_until_the_party_could_learn_of_it(at_dam):
    play, _ = at_dam
    said(play, "wait 100 days")
    assert "It will burst in six days" in guide(play)


def test_a_deadline_counts_down_and_then_says_what_is_there(at_dam):
    play, dam = at_dam
    stand_in(play, dam)
    said(play, f"wait {days_left(play, dam) - 2} days")
    assert "It will burst in two days" in guide(play)
    assert "A dam has burst" in said(play, "wait 2 days", audience="everyone")
    now = guide(play)
    assert "The gully is scoured clean" in now
    assert "will burst" not in now
    assert "Water is lipping" not in now
    assert sorted(bool(person.died) for person in dam.people) == [False, True]


def test_a_deadline_can_be_seen_coming_and_stopped(at_dam):
    play, dam = at_dam
    stand_in(play, dam)
    assert "The gully is scoured clean" in said(play, "ahead")
    said(play, f"stop {dam.id}", "wait 30 days")
    assert "scoured clean" not in guide(play)
    assert not any(person.died for person in dam.people)


def test_resolve_offers_the_outcomes_and_ends_the_deadline(at_dam):
    play, dam = at_dam
    stand_in(play, dam)
    offered = said(play, "resolve The turf dam")
    assert "The camp is moved" in offered
    assert "A spillway is dug" in offered
    assert "Water is lipping" in guide(play)
    said(play, "resolve The turf dam 2", "wait 30 days")
    now = guide(play)
    assert "A ravine runs through the house" in now
    assert "scoured clean" not in now
    assert "will burst" not in now


def test_the_referee_may_write_the_outcome(at_dam):
    play, _ = at_dam
    said(play, "resolve The turf dam as They *drank* <b>it</b>.")
    assert r"They \*drank\* &lt;b" in guide(play)


def test_a_death_takes_away_the_outcomes_that_needed_them(at_dam):
    play, dam = at_dam
    sick = play.index.named[dam.matters[0].lapse.effects[0].target]
    said(play, f"kill {sick.name}")
    assert "The camp is moved" not in said(play, "resolve The turf dam")
    with pytest.raises(hexgen.HexgenError, match="has been dead since day 1"):
        said(play, f"kill {sick.name}")


def test_a_dead_ruler_has_a_successor_and_an_avenger(play):
    town = far_town(play)
    last = town.ruler
    news = said(play, f"kill {last.id}")
    assert town.ruler is not last
    assert town.ruler.name in news
    assert town.ruler.name in said(play, f"look {town.id}")
    assert [step for step in town.steps if not step.state]


def test_a_lieutenant_follows_a_dead_leader_and_keeps_the_plans(play):
    faction = play.index.world.factions[0]
    last, planned = faction.leader, len(faction.steps)
    said(play, f"kill {last.id}")
    assert kind_of(faction.leader.id) == "lieutenant"
    ahead = [step for step in faction.steps if not step.state]
    assert len(ahead) == planned
    assert last.id not in references(ahead)


def test_two_lieutenants_may_split_a_faction(full_sandbox):
    two = [
        f
        for f in full_sandbox.factions
        if [kind_of(p.id) for p in f.people].count("lieutenant") > 1
    ]
    plays = [playing(full_sandbox, seed=number) for number in range(6)]
    for play in plays:
        said(play, f"kill {two[0].leader.id}")
    split = [p for p in plays if len(p.index.world.factions) > len(full_sandbox.factions)]
    assert split
    new = split[0].index.world.factions[-1]
    assert new.stances[two[0].id] == "hostile"
    assert new.steps
    assert new.leader.name in guide(split[0])


def test_factions_have_lieutenants_stances_and_a_year_of_plans(full_sandbox):
    for faction in full_sandbox.factions:
        assert "lieutenant" in [kind_of(person.id) for person in faction.people]
        assert faction.stances.keys() == {f.id for f in full_sandbox.factions} - {faction.id}
        assert faction.steps[-1].day >= 360
        assert any(step.effects for step in faction.steps)


@pytest.mark.parametrize(
    ("kind", "shown"),
    [
        ("take", "eld by"),
        ("burn", "urnt"),
        ("empty", "bandoned"),
        ("close", "closed"),
        ("dear", "double"),
    ],
)
def test_an_effect_shows_in_the_settlements_entry(play, kind, shown):
    town = far_town(play)
    before = said(play, f"look {town.id}").splitlines()
    bring_about(play, [Effect(kind=kind, target=town.id)], play.index.world.factions[0])
    after = said(play, f"look {town.id}").splitlines()
    assert any(shown in line for line in after if line not in before)


def test_prices_double_and_come_down_again(play):
    town = play.index.named[play.index.world.home]

    def prices():
        return [ware.price for place in (town, *town.buildings) for ware in place.wares]

    before = prices()
    said(
        play, *(f"clear {faction.id}" for faction in play.index.world.factions), "resolve premise 1"
    )
    bring_about(play, [Effect(kind="dear", target=town.id)], town)
    assert prices() == [2 * price for price in before] != []
    said(play, "wait 60 days")
    assert prices() == before


@pytest.fixture
def quiet(play):
    """Nothing is on its way."""
    for entry in entries(play.index.world):
        entry.steps, entry.matters = [], []
    return play


def planned(play, by, kind, target, entry="", answers=False):
    """A step for tomorrow."""
    step = Step(
        day=play.position.day + 1, deed=[Ref(by.leader.id), " acts at ", Ref(target.id), "."],
        sign=["Something is done."], effects=[Effect(kind=kind, target=target.id)], entry=entry,
        answers=answers,
    )  # fmt: skip
    plan(play, by, step)
    return by.steps[-1]


@pytest.mark.parametrize(
    ("kind", "result"),
    [
        ("dear", "are doubled until day 62"),
        ("close", "is closed until day 62"),
        ("depose", "no longer rules"),
        ("burn", "is a ruin"),
    ],
)
def test_the_referee_is_told_who_acts_and_what_comes_of_it(quiet, kind, result):
    us = quiet.index.world.factions[0]
    planned(quiet, us, kind, far_town(quiet))
    news = said(quiet, "wait 1 day", audience="referee")
    assert f"{us.leader.name} (leader of {us.name})" in news
    assert result in news


def test_a_common_move_gives_way_to_another_if_the_place_is_held(quiet):
    (us, them, *_), town = quiet.index.world.factions, far_town(quiet)
    bring_about(quiet, [Effect(kind="take", target=town.id)], them)
    planned(quiet, us, "take", town, "moves/forestall-the-rival")
    said(quiet, "wait 1 day")
    assert town.holder == them.id
    assert [step.state for step in us.steps] == ["stopped", ""]


def test_a_factions_own_step_says_who_loses_the_place(quiet):
    (us, them, *_), town = quiet.index.world.factions, far_town(quiet)
    bring_about(quiet, [Effect(kind="take", target=town.id)], them)
    planned(quiet, us, "take", town)
    assert f"having driven out {them.name}" in said(quiet, "wait 1 day")


def test_an_answer_that_events_have_overtaken_is_dropped(quiet):
    (us, them, *_), town = quiet.index.world.factions, far_town(quiet)
    planned(quiet, us, "dear", town, "answers/cut-off-its-trade", answers=True)
    bring_about(quiet, [Effect(kind="take", target=town.id)], them)
    said(quiet, "wait 1 day")
    assert not town.dear_until


def test_the_end_of_a_hardship_is_news_only_on_the_spot(quiet):
    home, away = quiet.index.named[quiet.index.world.home], far_town(quiet)
    for town in home, away:
        effects = [Effect(kind=kind, target=town.id) for kind in ("dear", "close")]
        bring_about(quiet, effects, quiet.index.world.factions[0])
    news = said(quiet, "wait 100 days")
    assert news.count(home.name) == 2
    assert away.name not in news
    assert not re.search(r"[0-9]{4}", news)
    assert not (away.dear_until or away.closures)


def test_those_who_were_driven_from_a_lair_do_not_take_it_over(quiet):
    old = next(lair for lair in lairs(quiet) if not quiet.index.is_water(hex_of(lair.id)))
    before = {lair.id for lair in lairs(quiet)}
    bring_about(quiet, [Effect(kind="move", target=old.id)], quiet.index.world.factions[0])
    (new,) = (lair for lair in lairs(quiet) if lair.id not in before)
    said(quiet, "wait 5 weeks")
    assert old.groups
    assert new.id not in references(old.lines)


def test_every_clock_runs_the_year_and_has_an_end_that_nothing_forestalls():
    for premise in built_in().all("premises", PremiseEntry):
        days, last = [0, *(tick.day for tick in premise.clock)], premise.clock[-1]
        assert max(b - a for a, b in pairwise(days)) <= 60, premise.id
        assert YEAR - 10 <= last.day <= YEAR, premise.id
        assert set(re.findall(r"<(\w+)", repr(last))) <= {"home", "source"}, premise.id


def test_no_step_supposes_a_season():
    tables = built_in()
    steps = [*tables.all("moves", Move), *tables.all("answers", Answer)]
    steps += [step for entry in tables.all("factions", FactionEntry) for step in entry.steps]
    steps += [tick for entry in tables.all("premises", PremiseEntry) for tick in entry.clock]
    seasonal = re.compile(r"\b(winter|summer|autumn|harvest|reapers?|snow|of the cold)\b")
    assert [step.deed for step in steps if seasonal.search(f"{step.deed} {step.sign}")] == []


def test_a_factions_common_moves_are_in_character_and_the_first_is_in_the_country(full_sandbox):
    tables = built_in()
    for faction in full_sandbox.factions:
        own = tables.recorded(faction.entry, FactionEntry).tone
        moves = [tables.recorded(step.entry, Move) for step in faction.steps if step.entry]
        tones = [move.tone for move in moves]
        assert set(tones) <= {"plain", "wondrous", own}
        assert tones.count("wondrous") <= 1
        assert "settlement" not in moves[0].cast.values()


def test_a_friendly_answer_says_that_the_two_are_allies():
    friendly = [one for one in built_in().all("answers", Answer) if "friendly" in one.needs]
    assert friendly
    assert [one.id for one in friendly if "allies <other>" not in one.deed] == []


def test_the_home_base_is_never_burnt(play):
    world = play.index.world
    assert not can_be_done(play, [Effect(kind="burn", target=world.home)], world.factions[0])


def test_a_lair_moves_and_leaves_its_hoard(play):
    before = {lair.id for lair in lairs(play)}
    old = next(lair for lair in lairs(play) if not play.index.is_water(hex_of(lair.id)))
    who = old.occupants.monster
    bring_about(play, [Effect(kind="move", target=old.id)], play.index.world.factions[0])
    (new,) = (lair for lair in lairs(play) if lair.id not in before)
    assert (new.occupants.monster, old.groups) == (who, [])


def test_a_cleared_lair_is_taken_over_within_weeks(play):
    lair = next(lair for lair in lairs(play) if not play.index.is_water(hex_of(lair.id)))
    said(play, f"clear {lair.id}")
    assert not lair.groups
    assert "taken over" in said(play, "wait 5 weeks")
    assert lair.groups


def test_a_room_shows_that_it_is_cleared_and_looted_and_neighbours_move_in():
    play = playing(hexgen.dungeon("rusty kettle", rooms=20, tenants="goblin"))
    (dungeon,) = play.index.world.dungeons
    room = next(r for r in dungeon.rooms if r.contents == "monster" and coins(r))
    said(play, f"clear {room.number}", f"loot {room.number}")
    shown = said(play, f"look {room.number}")
    assert "leared" in shown
    assert "ooted" in shown
    assert not room.groups
    assert not coins(room)
    said(play, "wait 5 weeks")
    assert room.groups


def test_players_hear_only_signs_and_only_within_reach(play):
    aloud = said(play, "wait 120 days", audience="everyone")
    home, plain = play.position.hex, play.present.plain
    reports = [report for report in play.present.altered.reports if report.sign]
    assert any(plain.text(report.sign) in aloud for report in reports)
    for report in reports:
        assert report.deed == report.sign or plain.text(report.deed) not in aloud
        assert distance(home, report.hex or home) <= 12 or plain.text(report.sign) not in aloud


def test_news_that_was_slow_to_reach_the_party_says_how_old_it_is(quiet):
    town = max(quiet.index.world.settlements, key=lambda t: distance(t.hex, quiet.position.hex))
    planned(quiet, quiet.index.world.factions[0], "dear", town)
    quiet.position.hex = next(
        h.id for h in quiet.index.world.hexes if distance(h.id, town.hex) > 12
    )
    assert "Something is done" not in said(quiet, "wait 20 days")
    quiet.position.hex = town.hex
    assert "This is 20 days old. " in said(quiet, "wait 1 day")


def test_ninety_idle_days_change_some_hexes_but_not_most(play):
    said(play, "wait 90 days")
    changed = {hex_of(entry.id) for entry in entries(play.index.world) if entry.changed}
    assert 8 <= len(changed - {""}) <= 80


def test_seasons_feasts_and_talk_come_round(play):
    world = play.index.world
    home = play.index.named[world.home]
    rumours = list(home.rumours)
    aloud = said(play, "wait 1 year", audience="everyone")
    for season in world.seasons:
        assert f"first day of {season.name}" in aloud
        assert season.feasts[0].name in aloud
    assert home.rumours != rumours
    assert any(person.left for person in home.people)


def test_ending_the_premise_stops_its_clock(play):
    premise = play.index.world.premise
    ending = premise.endings[0].name
    assert ending in said(play, "resolve premise")
    said(play, "resolve premise 1", "wait 1 year")
    assert {step.state for step in premise.steps} == {"stopped"}


def test_someone_met_is_remembered(play):
    before = {person.id for entry in entries(play.index.world) for person in entry.people}
    told = said(play, "meet rat-catcher")
    (new,) = (p for e in entries(play.index.world) for p in e.people if p.id not in before)
    assert new.name in told
    assert "Rat-catcher" in told
    assert new.name in guide(play)


def test_the_partys_map_has_what_they_glimpse_and_are_told(play):
    grid, home = play.index.world.grid, play.position.hex
    far = max(play.index.hexes, key=lambda found: distance(found, home))
    said(play, f"reveal {far}", f"mark {far} Gold?")
    known = knowledge(play.present)
    assert known.hexes == {home, far}
    assert known.glimpsed == set(grid.neighbours(home))
    assert known.marks == {far: "Gold?"}


@pytest.mark.parametrize(
    "words", ["wait 0 days", "wait 1001 days", "wait soon", "kill", "stop 999"]
)
def test_what_cannot_be_done_is_refused(play, words):
    with pytest.raises(hexgen.HexgenError):
        said(play, words)
    assert play.position.day == 1


@pytest.mark.parametrize("number", range(3))
def test_a_year_of_random_deeds(number):
    assert faults(number, "12x10") == []
