import msgspec
import pytest

from hexgen.draw.plan.sheet import player_floor_sheets
from hexgen.world.player_dungeon import UNSEEN, player_dungeon
from tests.underground.layout.plans import bare, stocked, style_of


def player_maps(dungeon, **explored):
    sheets = player_floor_sheets(player_dungeon(dungeon, **explored), "colour", 20)
    return {
        floor: (sheet.png(), msgspec.json.encode(sheet.subject)) for floor, sheet in sheets.items()
    }


def take_out_secrets(dungeon):
    hidden = {passage.rooms[1] for passage in dungeon.passages if passage.purpose == "cache"}
    dungeon.passages = [passage for passage in dungeon.passages if passage.kind != "secret"]
    dungeon.rooms = [room for room in dungeon.rooms if room.number not in hidden]
    for room in dungeon.rooms:
        room.furnishings = [piece for piece in room.furnishings if not piece.hidden]
        room.contents, room.groups, room.keys, room.outline.goal = "empty", [], [], False
        room.number += 100
    for passage in dungeon.passages:
        passage.rooms = passage.rooms[0] + 100, passage.rooms[1] + 100
        passage.key, passage.purpose = None, ""
        if passage.look in ("door", "barred door"):
            passage.kind = passage.look = "door"


@pytest.mark.parametrize("seed", range(8))
def test_taking_out_the_secrets_changes_no_byte(seed):
    dungeon = stocked(seed, 24, 1 + seed % 2, (0, 50, 100)[seed % 3], *style_of(seed))
    assert any(passage.kind == "secret" for passage in dungeon.passages)
    before = player_maps(dungeon)
    take_out_secrets(dungeon)
    assert player_maps(dungeon) == before


def test_a_floor_behind_a_secret_has_no_map_and_leaves_no_trace():
    dungeon = bare(1, 4, 2)
    (stairs,) = (passage for passage in dungeon.passages if passage.kind == "stairs")
    stairs.kind = "secret"
    maps = player_maps(dungeon)
    dungeon.passages = [p for p in dungeon.passages if max(p.rooms) <= 2]
    dungeon.rooms = dungeon.rooms[:2]
    assert list(maps) == [1]
    assert maps == player_maps(dungeon)


def test_an_explored_map_owes_nothing_to_rooms_not_seen():
    dungeon = stocked(2, 20, 2, 50, "galleried", "water")
    before = player_maps(dungeon, seen=[1, 2, 3])
    for room in dungeon.rooms[3:]:
        room.outline, room.furnishings = dungeon.rooms[0].outline, []
    assert player_maps(dungeon, seen=[1, 2, 3]) == before != player_maps(dungeon, seen=[1, 2])


@pytest.mark.parametrize("caves", [0, 100])
def test_any_room_can_be_mapped_alone_with_its_ways_out(caves):
    dungeon = stocked(caves, 20, 2, caves, "galleried", "water")
    for room in dungeon.rooms:
        plain = [p for p in dungeon.passages if room.number in p.rooms and p.kind != "secret"]
        view = player_dungeon(dungeon, [room.number])
        assert [set(p.rooms) for p in view.passages] == [{room.number, UNSEEN}] * len(plain)
        assert list(player_maps(dungeon, seen=[room.number])) == [room.floor]


def test_a_secret_door_shows_only_once_found():
    dungeon = bare(3, 40)
    bypass, cache = (
        next(p.rooms for p in dungeon.passages if p.purpose == purpose)
        for purpose in ("bypass", "cache")
    )

    def secrets(seen, found=()):
        return [
            p.rooms for p in player_dungeon(dungeon, seen, found).passages if p.kind == "secret"
        ]

    assert secrets(bypass) == secrets(cache[:1]) == []
    assert secrets(bypass, [bypass[::-1]]) == [bypass]
    assert secrets(cache) == []
    assert secrets(cache, [cache]) == [cache]
