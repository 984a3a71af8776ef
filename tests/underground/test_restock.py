import msgspec
import pytest

import hexgen
from hexgen.chance.stream import Stream
from hexgen.content.tables import load_tables
from hexgen.engine.setting import Setting
from hexgen.errors import HexgenError
from hexgen.generate.check import check
from hexgen.stocking.monsters import list_monsters
from hexgen.underground.people import people_of
from hexgen.underground.pointers import pointed_to
from hexgen.underground.restock import restock_room
from hexgen.world.keyed import Line
from hexgen.world.model import World


def reloaded(world):
    return msgspec.json.decode(msgspec.json.encode(world), type=World)


def restocked(world, number, tables=None):
    world = reloaded(world)
    setting = Setting(world, tables or load_tables())
    restock_room(setting, Stream("again", number), world.dungeons[0], number)
    list_monsters(setting)
    return world


def plan_of(dungeon):
    passages = [(p.rooms, p.kind, p.key, p.route, p.entry) for p in dungeon.passages]
    return passages, [(room.outline, room.keys, room.worth) for room in dungeon.rooms]


@pytest.mark.parametrize("seed", range(3))
def test_any_room_can_be_rerolled_and_only_what_speaks_of_it_changes(seed):
    world = hexgen.dungeon(seed)
    (before,) = world.dungeons
    for room in before.rooms:
        changed = restocked(world, room.number)
        (after,) = changed.dungeons
        assert check(changed) == []
        assert plan_of(after) == plan_of(before)
        assert (after.lines, after.prize) == (before.lines, before.prize)
        new = after.rooms[room.number - 1]
        assert not new.entry or new.entry not in {old.entry for old in before.rooms}
        for old, other in zip(before.rooms, after.rooms, strict=True):
            assert other is new or other == old or room.id in pointed_to(old)
        for old, passage in zip(before.passages, after.passages, strict=True):
            assert room.number in passage.rooms or passage == old


def test_rerolling_every_room_in_turn_leaves_a_sound_dungeon():
    world = hexgen.dungeon("ship of planks", rooms=20, floors=2, level=3)
    for number in range(1, 21):
        world = restocked(world, number)
    assert check(world) == []


def test_a_line_that_belongs_to_a_thread_survives():
    world = reloaded(hexgen.dungeon("kept"))
    line = Line(text=["The stolen goose is here."], of="thread:1")
    world.dungeons[0].rooms[2].lines.append(line)
    assert line in restocked(world, 3).dungeons[0].rooms[2].lines


def test_a_founder_whom_the_key_never_named_is_cast_when_a_reroll_names_them(tmp_path):
    first, later = tmp_path / "first.yaml", tmp_path / "later.yaml"
    hole = "{text: A hole., names: [the Hole], prize: a cup, goal: {seen: A **cup**.}}"
    first.write_text(f"builders: {{replace: [{hole}]}}")
    later.write_text("rooms: {replace: [{name: Study, seen: A **bust** of <founder>.}]}")
    worlds = (hexgen.dungeon(seed, rooms=6, tables=[first]) for seed in range(20))
    world = next(w for w in worlds if "dungeon/founder:1" not in people_of(w.dungeons[0]))
    rerolled = (restocked(world, number, load_tables([first, later])) for number in range(1, 7))
    changed = next(w for w in rerolled if "Study" in [room.name for room in w.dungeons[0].rooms])
    assert "dungeon/founder:1" in people_of(changed.dungeons[0])
    assert check(changed) == []


@pytest.mark.parametrize("idea", [None, "none"])
def test_an_idea_or_builder_that_has_left_the_tables_is_named(idea):
    world, tables = hexgen.dungeon("gone", idea=idea), load_tables()
    table, _, builder = world.dungeons[0].entry.partition("/")
    del tables.entries[table][builder]
    with pytest.raises(HexgenError, match=builder):
        restocked(world, 1, tables)
