from collections import Counter

import msgspec
import pytest

import hexgen
from hexgen.chance.stream import Stream
from hexgen.content.dungeon_entries import Builder, Feature, Tenancy, Theme, Trap
from hexgen.content.tables import load_tables
from hexgen.engine.setting import Setting
from hexgen.errors import HexgenError
from hexgen.generate.check import check
from hexgen.rules.threat import threat
from hexgen.underground.check import check_key
from hexgen.underground.pointers import pointed_to
from hexgen.underground.restock import restock_room
from hexgen.world.index import references
from hexgen.world.plan import turned
from hexgen.world.text import Coins, Damage, in_words
from tests.underground.figures import entry_of, tenancy_of

TABLES = load_tables()
THEMES = [theme.id for theme in TABLES.all("themes", Theme)]
LONE = ("master", "haunting", "hunter")


@pytest.fixture(scope="module")
def worlds():
    """Every other one has a builder in place of an idea."""
    return [hexgen.dungeon(f"key {seed}", idea="none" if seed % 2 else None) for seed in range(40)]


@pytest.fixture(scope="module")
def dungeons(worlds):
    return [world.dungeons[0] for world in worlds]


def words(text):
    return "".join(span for span in text if isinstance(span, str))


def kind_of(dungeon):
    return tenancy_of(dungeon).kind


@pytest.mark.parametrize("theme", THEMES)
def test_every_theme_makes_sound_dungeons(theme):
    for rooms, floors, level in [(3, 1, 1), (4, 4, 10), (9, 1, 3), (15, 1, 1), (30, 3, 5)]:
        world = hexgen.dungeon(theme, rooms=rooms, floors=floors, level=level, theme=theme)
        assert check(world) == []
        assert world.dungeons[0].theme == theme


def test_the_tables_are_deep_enough():
    assert len(THEMES) >= 10
    assert len(TABLES.all("traps", Trap)) >= 50
    assert len(TABLES.all("specials", Feature)) >= 60
    for theme in THEMES:
        assert any(theme in builder.needs for builder in TABLES.all("builders", Builder))


def test_contents_come_in_the_promised_shares(dungeons):
    counts = Counter(room.contents for dungeon in dungeons for room in dungeon.rooms)
    shares = {"monster": 1 / 3, "trap": 1 / 6, "special": 1 / 6, "empty": 1 / 3}
    for contents, share in shares.items():
        assert counts[contents] / counts.total() == pytest.approx(share, abs=0.04)


def test_the_summary_names_the_prize_and_its_room(dungeons):
    for dungeon in dungeons:
        assert [line.label for line in dungeon.lines] == ["What", "Who", "Wants", "Prize", "Hook"]
        (goal,) = [room for room in dungeon.rooms if room.outline.goal]
        assert goal.id in references(dungeon.lines[3].text)
        assert Coins(goal.worth) in dungeon.lines[3].text
        assert dungeon.alarm


def test_a_lone_tenant_has_one_room_and_its_own_rule(dungeons):
    kinds = Counter(map(kind_of, dungeons))
    assert 3 * kinds["quarrel"] <= len(dungeons)
    assert set(kinds) == {"band", "quarrel", *LONE}
    for dungeon in dungeons:
        if (kind := kind_of(dungeon)) in LONE:
            chief = dungeon.tenants[0]
            housed = [g for room in dungeon.rooms for g in room.groups if g.monster == chief]
            assert [len(group.hp) for group in housed] == [1]
            assert f"The {kind}" in [line.label for line in dungeon.alarm]
            wanders = any(row.who == chief for row in dungeon.floors[0].encounters)
            assert wanders == (kind != "master")


def test_every_lone_tenancy_says_how_it_is_played():
    for tenancy in TABLES.all("tenancies", Tenancy):
        assert bool(tenancy.other) == (tenancy.kind != "band")
        assert bool(tenancy.rule) == (tenancy.kind not in ("band", "quarrel"))


def test_rooms_show_the_builder_the_ruin_and_the_tenants(dungeons):
    for dungeon in dungeons:
        told = {x.entry: (room, words(x.text)) for room in dungeon.rooms for x in room.lines}
        builder, ruin, tenancy = (entry_of(x.entry) for x in (dungeon, *dungeon.lines[:2]))
        stories = {"clue": [builder.clue], "ruin": ruin.traces, "tenants": tenancy.traces}
        for story, traces in stories.items():
            room, text = told[f"traces/{story}"]
            pieces = [max(x.replace(">", "<").split("<")[::2], key=len)[1:] for x in traces]
            assert any(piece in text for piece in pieces)
            assert not room.outline.goal


def test_counts_and_walls_in_the_key_are_those_on_the_plan(dungeons):
    checked = 0
    for room in (room for dungeon in dungeons for room in dungeon.rooms if room.entry):
        entry = entry_of(room.entry)
        kinds = [drawing.split()[1] for drawing in entry.draw]
        assert set(kinds) <= {piece.kind for piece in room.furnishings}
        first = [piece for piece in room.furnishings if kinds and piece.kind == kinds[0]]
        if "<drawn.wall>" in entry.seen:
            assert any(f"{turned(piece.facing, 2)} wall" in words(room.seen) for piece in first)
            checked += 1
        if "<drawn.count>" in entry.seen and room.contents != "trap":
            assert in_words(len(first)) in words(room.seen).lower()
    assert checked > 10


def test_no_entry_is_told_twice_in_a_dungeon(dungeons):
    for dungeon in dungeons:
        told = [room.entry for room in dungeon.rooms if room.entry]
        told += [x.entry for room in dungeon.rooms for x in room.lines if "traps/" in x.entry]
        assert len(told) == len(set(told))


def test_the_long_way_is_safe_and_the_sealed_rooms_are_worth_opening(dungeons):
    for dungeon in dungeons:
        for passage in dungeon.passages:
            beyond = dungeon.rooms[passage.rooms[1] - 1]
            if passage.purpose == "long-way" and beyond.number not in dungeon.parts.values():
                assert beyond.contents in ("empty", "special")
            if passage.purpose in ("vault", "cache"):
                assert beyond.worth


def test_an_exit_gives_away_the_monsters_beyond_it(dungeons):
    for dungeon in dungeons:
        for passage in (p for p in dungeon.passages if p.kind != "secret"):
            if dungeon.rooms[passage.rooms[1] - 1].contents == "monster":
                assert passage.beyond[0]


def test_most_fights_outside_the_seats_can_be_won(worlds):
    ratings = Counter()
    for world in worlds:
        (dungeon,), monsters = world.dungeons, {m.id: m for m in world.monsters}
        for room in dungeon.rooms:
            if room.number not in dungeon.parts.values():
                ratings.update(threat(monsters[g.monster], len(g.hp), 1) for g in room.groups)
    assert not ratings["overwhelming"]
    assert ratings["deadly"] < ratings.total() / 5


def test_treasure_and_danger_rise_with_level_and_depth(dungeons):
    for dungeon in dungeons:
        assert sum(room.worth for room in dungeon.rooms) == pytest.approx(3000, rel=0.06)
    (deep,) = hexgen.dungeon("deep", rooms=60, floors=3, level=4).dungeons
    assert [floor.level for floor in deep.floors] == [4, 5, 6]
    assert sum(room.worth for room in deep.rooms) == pytest.approx(60_000, rel=0.05)
    traps = [x.text for room in deep.rooms for x in room.lines if x.entry.startswith("traps/")]
    dice = [span.dice for text in traps for span in text if isinstance(span, Damage)]
    assert dice
    assert not any(each.startswith("1d") for each in dice)


@pytest.mark.parametrize("level", [4, 7, 10])
def test_danger_keeps_up_with_the_level(level):
    fights, fled = Counter(), 0
    for seed in range(12):
        world = hexgen.dungeon(seed, level=level)
        (dungeon,), monsters = world.dungeons, {m.id: m for m in world.monsters}
        rated = {
            room.number: threat(monsters[group.monster], len(group.hp), level)
            for room in dungeon.rooms
            for group in room.groups
        }
        fights.update(rated.values())
        alone = dungeon.parts.get("other" if kind_of(dungeon) in LONE else "peril")
        assert rated.get(alone) != "weak"
        fled += rated.get(alone) in ("deadly", "overwhelming")
    assert fled >= 4
    assert fights["weak"] < fights.total() / 8


def test_a_prize_has_no_comma_to_break_a_rumour():
    assert not [b.prize for b in TABLES.all("builders", Builder) if "," in b.prize]


def test_a_pack_with_no_secret_doors_is_told_so(tmp_path):
    pack = tmp_path / "barriers.yaml"
    pack.write_text("barriers: {replace: []}")
    with pytest.raises(HexgenError, match="'barriers' has no secret-door"):
        hexgen.dungeon("bare", rooms=40, tables=[pack])


def test_other_groups_have_their_own_reasons():
    others = (hexgen.dungeon(seed, rooms=36, floors=3).dungeons[0] for seed in range(8))
    lines = (line for other in others for room in other.rooms for line in room.lines)
    assert any(line.entry.startswith("outsiders/") for line in lines)


@pytest.mark.parametrize("name", ["goblin", "GOBLINS", "Giant Rats", "troll", "ghost", "bear"])
@pytest.mark.parametrize("rooms", [3, 15])
def test_the_tenants_asked_for_live_there(name, rooms):
    world = hexgen.dungeon("promise", rooms=rooms, tenants=name)
    wanted = "monster:" + name.lower().replace(" ", "-").removesuffix("s")
    (dungeon,) = world.dungeons
    assert wanted in dungeon.tenants
    assert any(group.monster == wanted for room in dungeon.rooms for group in room.groups)
    assert check(world) == []


@pytest.mark.parametrize("name", ["Tomb", "TOMBS", "crypt", "ossuaries"])
def test_a_theme_goes_by_any_of_its_names(name):
    assert hexgen.dungeon("names", rooms=3, theme=name).dungeons[0].theme == "tomb"


@pytest.mark.parametrize(
    ("option", "hint"), [({"theme": "tomp"}, "'tomb'"), ({"tenants": "gobbling"}, "'goblin'")]
)
def test_a_slip_gets_a_suggestion(option, hint):
    with pytest.raises(HexgenError, match=f"Did you mean {hint}"):
        hexgen.dungeon("slip", **option)


def test_a_huge_dungeon_repeats_no_room_use_and_no_key():
    world = hexgen.dungeon("huge", rooms=200, floors=2)
    (dungeon,) = world.dungeons
    uses = [room.entry for room in dungeon.rooms if room.entry.startswith("rooms/")]
    keys = [key for room in dungeon.rooms for key in room.keys]
    assert len(uses) == len(set(uses))
    assert len(keys) == len(set(keys))
    assert check(world) == []


def test_a_sandbox_has_dungeons_of_different_themes_each_with_three_rumours(full_sandbox):
    themes = [dungeon.theme for dungeon in full_sandbox.dungeons]
    assert len(set(themes)) == len(themes)
    assert {len(dungeon.talk) for dungeon in full_sandbox.dungeons} == {3}


@pytest.mark.parametrize(
    "monster",
    [
        "hd: 2",
        "hd: 30, kind: dragon, tags: [great, talks, master]",
        "hd: 1, kind: fish, where: [water], number: 2d6",
        "hd: 1, kind: spirit, tags: [haunt, peaceful]",
        "hd: 3, kind: humanoid, tags: [talks], number: 1d6",
    ],
)
def test_any_one_monster_stocks_a_whole_dungeon(tmp_path, monster):
    pack = tmp_path / "monsters.yaml"
    pack.write_text(f"monsters: {{replace: [{{name: snark, ac: 7, {monster}}}]}}")
    for rooms, level, tenants in [(3, 1, None), (15, 1, "snark"), (15, 10, None), (30, 5, None)]:
        world = hexgen.dungeon("lean", rooms=rooms, level=level, tenants=tenants, tables=[pack])
        assert check(world) == []
        assert [monster.name for monster in world.monsters] == ["snark"]


@pytest.mark.parametrize(
    ("name", "story"),
    [("snuffer", "lights-out"), ("hindmost", "one-too-many"), ("tidy ghost", "the-housekeeper")],
)
def test_a_monster_gets_a_story_that_fits_it(name, story):
    for seed in range(4):
        (dungeon,) = hexgen.dungeon(seed, tenants=name).dungeons
        assert dungeon.lines[1].entry == f"tenancies/{story}"


def test_a_cave_has_no_masons_work_in_its_barriers():
    for seed in range(15):
        (dungeon,) = hexgen.dungeon(seed, theme="cave").dungeons
        for passage in (p for p in dungeon.passages if p.entry):
            entry = entry_of(passage.entry)
            assert "built" not in entry.needs
            assert "natural" not in entry.never


def test_a_pointer_tells_of_the_next_room(dungeons):
    for dungeon in dungeons:
        joined = {frozenset(dungeon.rooms[n - 1].id for n in p.rooms) for p in dungeon.passages}
        for room in dungeon.rooms:
            for there in (found for found in pointed_to(room) if "room:" in found):
                assert {room.id, there} in joined


@pytest.mark.parametrize("seed", range(4))
def test_rerolling_the_goal_changes_its_guard_and_keeps_its_prize(seed):
    world = hexgen.dungeon(seed)
    (dungeon,) = world.dungeons
    (goal,) = [room for room in dungeon.rooms if room.outline.goal]
    prize = next(line for line in goal.lines if line.entry == dungeon.entry)
    for turn in range(4):
        before = list(goal.lines)
        restock_room(Setting(world, TABLES), Stream(turn), dungeon, goal.number)
        assert goal.lines != before
        assert prize.label in [line.label for line in goal.lines]


def test_the_check_finds_a_secret_door_with_no_tell_and_a_short_table(dungeons):
    sound = next(d for d in dungeons if any(p.kind == "secret" for p in d.passages))
    dungeon = msgspec.json.decode(msgspec.json.encode(sound), type=type(sound))
    for room in dungeon.rooms:
        room.lines = [line for line in room.lines if not line.entry.startswith("barriers/")]
    dungeon.floors[0].encounters.pop()
    faults = " ".join(check_key(dungeon))
    assert "has no tell" in faults
    assert "no whole d6 table" in faults
