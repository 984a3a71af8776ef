from collections import Counter

import pytest

import hexgen
from hexgen.content.dungeon_entries import Idea
from hexgen.errors import HexgenError
from hexgen.guide.book import write_book
from hexgen.guide.markdown import markdown
from hexgen.underground.people import unnamed
from hexgen.world.text import literal_words
from tests.play.playing import playing, said
from tests.underground.figures import TABLES, entry_of, is_told, share_showing, tenancy_of

IDEAS = TABLES.all("ideas", Idea)


@pytest.fixture(scope="module")
def worlds():
    return {idea.id: hexgen.dungeon(idea.id, idea=idea.name) for idea in IDEAS}


def carries(dungeon, source):
    """Whether its rule and at least half of its encounters are those of an idea or ruin."""
    doings = [row.doing for floor in dungeon.floors for row in floor.encounters]
    own = [d for d in doings if any(is_told(line, d) for line in source.folk + source.beasts)]
    return is_told(source.rule, dungeon.alarm[0].text) and 2 * len(own) >= len(doings)


@pytest.mark.parametrize("idea", IDEAS, ids=lambda idea: idea.id)
def test_an_idea_shows_in_half_of_the_rooms_the_encounters_and_the_prize(worlds, idea):
    (dungeon,) = worlds[idea.id].dungeons
    assert hexgen.check(worlds[idea.id]) == []
    assert share_showing(dungeon, dungeon) >= 0.5
    assert carries(dungeon, idea)
    assert is_told(idea.prize, dungeon.prize)
    assert not idea.where or dungeon.theme in idea.where


def test_a_premises_dungeons_carry_the_premise(full_sandbox):
    own = [d for d in full_sandbox.dungeons if entry_of(d.entry).of == full_sandbox.premise.entry]
    assert len(own) == 2
    for dungeon in own:
        assert share_showing(dungeon, dungeon) >= 0.5
        assert carries(dungeon, entry_of(dungeon.lines[0].entry))


def test_every_premise_gives_its_dungeons_rules_encounters_and_lairs():
    ruins, tenancies = (
        [e for e in TABLES.entries[table].values() if e.is_local and e.of.startswith("premises/")]
        for table in ("ruins", "tenancies")
    )
    assert len(ruins) == 2 * len(TABLES.entries["premises"])
    assert all(ruin.rule and ruin.folk and ruin.beasts for ruin in ruins)
    assert all(tenancy.lair for tenancy in tenancies)


def test_no_two_dungeons_of_a_sandbox_have_one_idea(full_sandbox):
    stories = [dungeon.entry for dungeon in full_sandbox.dungeons]
    assert len(set(stories)) == len(stories)


def test_at_most_a_third_are_stand_offs(worlds):
    kinds = Counter(tenancy_of(world.dungeons[0]).kind for world in worlds.values())
    assert 3 * kinds["quarrel"] <= kinds.total()


def test_each_chief_has_a_room_written_for_it_with_its_hoard_kept_there(worlds):
    plain = [hexgen.dungeon(seed, idea="none", level=1 + seed) for seed in range(6)]
    for world in [*worlds.values(), *plain]:
        (dungeon,) = world.dungeons
        for part in dungeon.parts.keys() & {"seat", "other", "peril"}:
            room = dungeon.rooms[dungeon.parts[part] - 1]
            lair = entry_of(room.entry) if room.entry else tenancy_of(dungeon).lair
            assert not room.entry or room.entry.startswith("lairs/")
            assert is_told(lair.seen, room.seen)
            assert any(is_told(lair.hides, line.text) for line in room.lines)


def test_nobody_is_cast_whom_the_key_does_not_name(worlds, full_sandbox):
    for world in [*worlds.values(), full_sandbox]:
        assert not any(map(unnamed, world.dungeons))


def test_a_room_opens_with_what_is_seen_and_forcing_is_told_once():
    world = hexgen.dungeon("locks", rooms=25)
    assert sum(passage.kind == "locked" for passage in world.dungeons[0].passages)
    key = markdown(write_book(world, "nsx")).split("*Made by hexgen")[0]
    opening, *rooms = key.split("\n#### ")
    assert opening.count("picking it") == 1
    for room, entry in zip(world.dungeons[0].rooms, rooms, strict=True):
        _, first, *_, last = (x for x in entry.splitlines() if x and not x.startswith("<a "))
        assert max(literal_words(room.seen).split(), key=len)[1:-1] in first
        assert " ft" in last
        assert "picking it" not in entry


def test_the_referee_is_told_the_rule_on_going_in(worlds):
    play = playing(worlds["the-count"])
    assert "The rule of the place: A bell rings" in said(play, "enter", audience="referee")


@pytest.mark.parametrize("name", ["the-count", "The Count", " count "])
def test_an_idea_goes_by_its_name_or_id(name):
    world = hexgen.dungeon("named", rooms=3, idea=name)
    assert world.dungeons[0].entry == "ideas/the-count"
    assert "--idea" in world.recipe.command()


def test_none_gives_a_builder():
    assert hexgen.dungeon("plain", rooms=3, idea="none").dungeons[0].entry.startswith("builders/")


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"idea": "still morned"}, "Did you mean 'still-mourned'"),
        ({"idea": "still mourned", "theme": "sewer"}, "It suits: tomb"),
        ({"idea": "still mourned", "tone": "grim"}, "is wondrous"),
    ],
)
def test_an_idea_that_cannot_be_had_is_refused(options, message):
    with pytest.raises(HexgenError, match=message):
        hexgen.dungeon("refused", **options)


def test_a_reroll_keeps_to_the_idea_that_was_asked_for(tmp_path):
    world = hexgen.dungeon("again", rooms=6, idea="the count")
    hexgen.save(world, tmp_path / "world", formats="json")
    (again,) = hexgen.reroll(tmp_path / "world", world.name).world.dungeons
    assert again.entry == "ideas/the-count"
