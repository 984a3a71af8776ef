import json
from typing import get_args

import msgspec
import networkx as nx
import pytest

import hexgen
from hexgen.chance.stream import Stream
from hexgen.content.dungeon_entries import ReliefUse
from hexgen.content.tables import built_in
from hexgen.draw.plan.floor import floor_plans
from hexgen.draw.plan.legend import legend_of
from hexgen.draw.plan.sheet import player_floor_sheets
from hexgen.export import uvtt
from hexgen.underground.layout.check import check_plan
from hexgen.underground.layout.relief import find_relief
from hexgen.world.exits import exits
from hexgen.world.plan import ReliefKind
from hexgen.world.player_dungeon import at_a_glance
from tests.underground.layout.plans import bare, style_of

KINDS = get_args(ReliefKind)


def carved(seed, kind):
    """Every room that can have this kind has it."""
    dungeon = bare(seed, 24, 2, 40, *style_of(seed))
    ways = exits(dungeon)
    for room in dungeon.rooms:
        room.outline.relief = find_relief(room, ways[room.number], kind, Stream(seed))
    return dungeon, [room for room in dungeon.rooms if room.outline.relief]


def pieces(squares):
    graph = nx.Graph()
    graph.add_nodes_from(squares)
    graph.add_edges_from(
        ((x, y), near) for x, y in squares for near in ((x + 1, y), (x, y + 1)) if near in squares
    )
    return list(nx.connected_components(graph))


@pytest.mark.parametrize("kind", KINDS)
def test_every_doorway_can_be_walked_to_and_only_a_chasm_parts_them(kind):
    count = 0
    for seed in range(12):
        dungeon, rooms = carved(seed, kind)
        assert not list(check_plan(dungeon))
        count += len(rooms)
        for room in rooms:
            relief = room.outline.relief
            doorways = {way.edge.square for way in exits(dungeon)[room.number]}
            doorways |= {room.way_in.square} if room.way_in else set()
            level = set(room.outline.squares) - set(relief.squares)
            assert any(doorways <= piece for piece in pieces(level | {relief.way.square}))
            assert any(doorways <= piece for piece in pieces(level)) == (kind != "chasm")
    assert count > 12


def test_the_check_finds_one_across_a_doorway():
    dungeon, (room, *_) = carved(0, "chasm")
    room.outline.relief.squares.append(exits(dungeon)[room.number][0].edge.square)
    assert f"the chasm in room {room.number} blocks a way" in check_plan(dungeon)


def test_each_is_keyed_and_nothing_stands_in_a_chasm_or_on_the_steps():
    kinds = set()
    for seed in range(12):
        for room in hexgen.dungeon(seed, rooms=24).dungeons[0].rooms:
            relief = room.outline.relief
            assert sum(line.entry.startswith("reliefs/") for line in room.lines) == bool(relief)
            if relief:
                kinds.add(relief.kind)
                covered = {square for piece in room.furnishings for square in piece.squares}
                assert relief.way.square not in covered
                assert relief.kind != "chasm" or covered.isdisjoint(relief.squares)
    assert kinds == set(KINDS)


def test_each_kind_has_words_in_every_tone_for_any_room():
    entries = [e for e in built_in().entries["reliefs"].values() if isinstance(e, ReliefUse)]
    assert len({(entry.kind, entry.tone) for entry in entries if not entry.needs}) == 4 * len(KINDS)


@pytest.mark.parametrize(
    ("kind", "words"), [("ledge", "High ledge"), ("chasm", "Chasm"), ("sunken", "Sunken floor")]
)
def test_players_see_it_in_its_own_room_and_in_the_legend(kind, words):
    dungeon, (room, *others) = carved(0, kind)
    for other in others:
        other.outline.relief = None
    known = at_a_glance(dungeon)
    assert words in [key.name for key in legend_of(floor_plans(known, None)[room.floor])]
    sheet = player_floor_sheets(known, "colour", 20)[room.floor]
    relief, room.outline.relief = room.outline.relief, None
    level = player_floor_sheets(at_a_glance(dungeon), "colour", 20)[room.floor]
    pictures = sheet.draw(), level.draw()

    def changed(x, y):
        left, top, side = sheet.squares
        box = [round(at) for d in (-8, 8) for at in (left + x * side + d, top + y * side + d)]
        return pictures[0].crop(box).tobytes() != pictures[1].crop(box).tobytes()

    assert all(changed(*square) for square in relief.squares)
    elsewhere = [r for r in dungeon.rooms if r.floor == room.floor and r is not room]
    assert not any(changed(*square) for other in elsewhere for square in other.outline.squares)


def test_a_tabletop_sees_across_them(monkeypatch):
    monkeypatch.setattr(uvtt, "_PIXELS_TO_A_CELL", 10)

    def walls(dungeon):
        scene = json.loads(uvtt.uvtt_files(dungeon, "colour")["vtt/roll20/floor-1.txt"])
        return {msgspec.json.encode(wall) for wall in scene["line_of_sight"] + scene["portals"]}

    dungeon, rooms = carved(0, "chasm")
    with_chasms = walls(dungeon)
    for room in rooms:
        room.outline.relief = None
    assert rooms[0].floor == 1
    assert with_chasms <= walls(dungeon)
