import statistics

import pytest

import hexgen
from hexgen.errors import HexgenError
from hexgen.guide.book import write_book
from hexgen.guide.homes import find_homes
from hexgen.guide.markdown import markdown
from hexgen.underground.people import unnamed
from hexgen.world.exits import exits
from hexgen.world.extract import lone_dungeon
from hexgen.world.grid import distance
from hexgen.world.index import Index, hex_of, references
from hexgen.world.walking import steps_from
from tests.export.modules import module_of
from tests.play.playing import playing, said
from tests.underground.figures import repeated_sentences, share_showing, shared_rooms
from tests.underground.test_restock import reloaded, restocked


@pytest.fixture(scope="module")
def six_floors():
    return hexgen.dungeon("far down", rooms=150, floors=6, theme="tomb")


@pytest.fixture(scope="module")
def two_wings():
    return hexgen.dungeon("far in", rooms=44)


@pytest.fixture(scope="module")
def country():
    return hexgen.sandbox("over the deep", size="8x6", dungeons=1, deep=45)


@pytest.fixture(params=["six_floors", "two_wings", "country"])
def deep(request):
    world = request.getfixturevalue(request.param)
    assert hexgen.check(world) == []
    return world.dungeons[-1]


def told(dungeon, entry):
    """Each line that came from such an entry, with its room."""
    return [(r, line) for r in dungeon.rooms for line in r.lines if line.entry.startswith(entry)]


def test_forty_rooms_make_a_dungeon_deep():
    assert not hexgen.dungeon("edge", rooms=39).dungeons[0].wings
    wings = hexgen.dungeon("edge", rooms=40, floors=10).dungeons[0].wings
    assert 2 <= len(wings) < 10


def test_each_wing_has_its_own_name_theme_idea_tenants_and_summary(deep):
    assert [room for wing in deep.wings for room in deep.rooms_of(wing)] == deep.rooms
    for field in ("name", "theme", "entry"):
        assert len({getattr(wing, field) for wing in deep.wings}) == len(deep.wings) > 1
    tenants = [who for wing in deep.wings for who in wing.tenants]
    assert len(tenants) == len(set(tenants))
    for wing in deep.wings:
        assert [line.label for line in wing.lines[:4]] == ["What", "Who", "Wants", "Prize"]
        assert share_showing(deep, wing) >= 0.5
    assert not unnamed(deep)


def test_neighbours_have_dealings_that_both_summaries_tell(deep):
    wings = {wing.id: wing for wing in deep.wings}
    borders = {
        frozenset(deep.story_at(deep.rooms[n - 1]).id for n in p.rooms) for p in deep.passages
    }
    for wing in deep.wings:
        dealings = [line for line in wing.lines if line.label == "Neighbours"]
        assert dealings
        for line in dealings:
            (other,) = wings.keys() & references(line)
            assert {wing.id, other} in borders
            assert line.entry in [theirs.entry for theirs in wings[other].lines]


def test_the_reason_to_go_down_shows_in_every_wing_and_ends_at_the_goal(deep):
    assert "Why go down" in [line.label for line in deep.lines]
    signs = [room for room, _ in told(deep, "traces/descent")]
    assert {deep.story_at(room).id for room in signs} == {wing.id for wing in deep.wings}
    (goal,) = [room for room in signs if room.id in references(deep.lines[3])]
    assert deep.story_at(goal) is not deep.wings[0]
    assert goal.floor == len(deep.floors)


def test_every_chief_is_felt_in_another_wing(deep):
    felt = set()
    for room, line in told(deep, "traces/reaches"):
        rooms = [r for r in deep.rooms if r.id in references(line)]
        sources = {w.id for w in deep.wings if w.id in references(line)}
        sources |= {deep.story_at(other).id for other in rooms}
        assert deep.story_at(room).id not in sources
        felt |= sources
    assert felt == {wing.id for wing in deep.wings}


def test_150_rooms_repeat_little_and_leave_the_theme_fresh(six_floors):
    (deep,) = six_floors.dungeons
    assert repeated_sentences(deep.rooms) <= 0.1
    others = (hexgen.dungeon(seed, theme="tomb").dungeons[0] for seed in range(8))
    assert statistics.mean(shared_rooms(other, deep) for other in others) <= 0.4


def test_the_theme_idea_and_tenants_asked_for_are_in_a_deep_one():
    world = hexgen.dungeon("asked", rooms=42, theme="prison", idea="the count", tenants="goblin")
    wings = world.dungeons[0].wings
    assert ("prison", "ideas/the-count") in [(wing.theme, wing.entry) for wing in wings]
    assert any("monster:goblin" in wing.tenants for wing in wings)


def test_a_sandbox_puts_one_near_home(country):
    deep = country.dungeons[-1]
    assert (len(deep.rooms), deep.level) == (45, 1)
    assert distance(deep.hex, hex_of(country.home)) <= 2
    assert "--deep 45" in country.recipe.command()
    assert hexgen.check(lone_dungeon(Index(country), deep)) == []


@pytest.mark.parametrize("rooms", [0, 39, 501])
def test_a_deep_dungeon_of_the_wrong_size_is_refused(rooms):
    with pytest.raises(HexgenError, match="40 to 500"):
        hexgen.sandbox("refused", deep=rooms)


def test_each_wing_has_its_place_in_the_guide_and_in_foundry(two_wings):
    (deep,), guide = two_wings.dungeons, markdown(write_book(two_wings, "nsx"))
    homes, module = find_homes(Index(two_wings)), module_of(two_wings)
    assert len({homes[wing.id].section for wing in deep.wings}) == len(deep.wings)
    pages = {page["name"].casefold() for page in module.pages.values()}
    for wing in deep.wings:
        assert f"## {wing.name}".casefold() in guide.casefold()
        assert wing.name.casefold() in pages
    assert len(module.adventure["tables"]) == len(deep.wings)


def walk_to(play, dungeon, goal):
    """What is said on the way, which opens any secret doors."""
    ways, words = exits(dungeon), []
    back = steps_from([goal], lambda n: [w.to for w in ways[n] if w.passage.kind != "one-way"])
    while (here := play.position.room) != goal:
        near = [way for way in ways[here] if way.passable and way.to in back]
        words.append(said(play, f"go {min(near, key=lambda way: back[way.to]).to}"))
    return "\n".join(words)


def test_a_wing_is_summed_up_once_for_the_referee_and_has_its_own_encounters(two_wings):
    play = playing(two_wings)
    (deep,) = play.index.world.dungeons
    wing = deep.wings[1]
    first = said(play, "enter", audience="everyone")
    rule = play.present.plain.summary(wing)[0]
    assert rule not in first
    assert walk_to(play, deep, wing.goal).count(rule) == 1
    for row in wing.encounters[::5]:
        doing = play.present.plain.text(row.doing)
        assert doing[1:] in said(play, f"noise roll 1 {row.roll}")


def test_new_tenants_take_over_the_rows_of_a_wing(two_wings):
    play = playing(reloaded(two_wings))
    (deep,) = play.index.world.dungeons
    wing = deep.wings[1]
    seat = deep.rooms[wing.parts["seat"] - 1]
    said(play, f"clear {seat.number}", "wait 5 weeks")
    rows = [row for row in wing.encounters if row.source == seat.id]
    assert rows
    assert {(row.who, bool(row.day)) for row in rows} == {(seat.occupants.monster, True)}


def test_a_rerolled_room_keeps_the_signs_that_join_the_wings(two_wings):
    (before,) = two_wings.dungeons
    signs = told(before, "traces/descent")[::3] + told(before, "traces/reaches")
    numbers = {room.number for room, _ in signs} | {wing.parts["seat"] for wing in before.wings}
    for number in numbers:
        world = restocked(two_wings, number)
        assert hexgen.check(world) == []
        assert [x for _, x in told(world.dungeons[0], "traces/")] == [
            x for _, x in told(before, "traces/")
        ]
