from itertools import pairwise
from typing import get_args

import msgspec
import networkx as nx
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from hexgen.errors import HexgenError
from hexgen.underground.layout.check import check_plan
from hexgen.world.plan import Edge, Look, Purpose, Shape, step
from tests.underground.figures import dead_ends, loops
from tests.underground.layout.plans import bare, style_of


@pytest.fixture(scope="module")
def dungeons():
    return [
        bare(n, 12 + n % 19, 1 + n % 3 // 2, (0, 0, 0, 40, 100)[n % 5], *style_of(n))
        for n in range(80)
    ]


def free_ways(dungeon):
    graph = nx.Graph(
        p.rooms for p in dungeon.passages if p.kind in ("open", "door", "stuck", "stairs")
    )
    graph.add_nodes_from(room.number for room in dungeon.rooms)
    return graph


def serving(dungeons, *purposes):
    found = [(d, p) for d in dungeons for p in d.passages if p.purpose in purposes]
    assert found
    return found


def goal_of(dungeon):
    (goal,) = (room for room in dungeon.rooms if room.outline.goal)
    return goal


@settings(max_examples=100)
@given(st.integers(), st.integers(3, 40), st.integers(1, 10), st.integers(0, 100))
def test_any_size_gives_a_sound_plan(seed, rooms, floors, caves):
    floors = min(floors, rooms)
    dungeon = bare(seed, rooms, floors, caves, *style_of(seed))
    assert list(check_plan(dungeon)) == []
    assert len(dungeon.rooms) == rooms
    assert {room.floor for room in dungeon.rooms} == set(range(1, floors + 1))
    assert dungeon.rooms[0].entrance
    assert rooms < 5 or len(dungeon.passages) >= rooms
    assert rooms < 8 or sum(room.entrance for room in dungeon.rooms) >= 2
    assert goal_of(dungeon).floor == floors
    natural = sum(room.outline.shape == "cave" for room in dungeon.rooms)
    assert abs(natural - rooms * caves / 100) <= 0.5


def test_the_largest_dungeon_is_sound():
    assert list(check_plan(bare("deep", 500, 10, 30))) == []


def test_more_floors_than_rooms_is_refused():
    with pytest.raises(HexgenError, match="3 rooms cannot fill 4 floors"):
        bare(1, 3, 4)


def test_a_seed_repeats_and_another_differs():
    first, again, other = (msgspec.json.encode(bare(seed, 30, 2, 40)) for seed in (1, 1, 2))
    assert first == again != other


def test_loops_dead_ends_locks_and_secrets_are_in_proportion(dungeons):
    rooms = sum(len(d.rooms) for d in dungeons)
    assert 0.25 <= sum(map(loops, dungeons)) / rooms <= 0.45
    assert 0.1 <= sum(map(dead_ends, dungeons)) / rooms <= 0.3
    for kind in ("locked", "secret"):
        assert sum(any(p.kind == kind for p in d.passages) for d in dungeons) >= 0.8 * len(dungeons)


def test_every_shape_look_and_purpose_is_used(dungeons):
    assert {r.outline.shape for d in dungeons for r in d.rooms} == set(get_args(Shape))
    assert {p.look for d in dungeons for p in d.passages} == set(get_args(Look))
    assert {p.purpose for d in dungeons for p in d.passages} == set(get_args(Purpose))


def test_a_lock_or_secret_guards_a_room_or_saves_a_walk(dungeons):
    for dungeon, passage in serving(dungeons, "vault", "cache"):
        assert sum(passage.rooms[1] in p.rooms for p in dungeon.passages) == 1
    for dungeon, passage in serving(dungeons, "gate", "shortcut", "bypass", "drop"):
        assert nx.shortest_path_length(free_ways(dungeon), *passage.rooms) >= 3
    assert all(p.purpose for d in dungeons for p in d.passages if p.kind in ("locked", "secret"))


def test_shortcuts_and_glimpses_open_from_the_far_side(dungeons):
    for dungeon, passage in serving(dungeons, "shortcut", "glimpse"):
        assert passage.key in dungeon.rooms[passage.rooms[1] - 1].keys
        assert (passage.purpose == "glimpse") == (passage.rooms[1] == goal_of(dungeon).number)


def test_the_long_way_is_longer_and_avoids_the_danger(dungeons):
    for dungeon, short in serving(dungeons, "short-way"):
        fork, danger = short.rooms
        (long,) = (p for _, p in serving([dungeon], "long-way") if p.rooms[0] == fork)
        graph, goal = free_ways(dungeon), goal_of(dungeon).number
        graph.add_edges_from(p.rooms for p in dungeon.passages if p.purpose == "vault")
        quick = nx.shortest_path_length(graph, danger, goal)
        graph.remove_nodes_from(short.rooms)
        assert nx.shortest_path_length(graph, long.rooms[1], goal) > quick


def test_large_floors_are_joined_twice():
    for seed in range(10):
        dungeon = bare(seed, 30, 3, 50)
        floors = [tuple(dungeon.rooms[n - 1].floor for n in p.rooms) for p in dungeon.passages]
        assert all(floors.count(pair) >= 2 for pair in pairwise((1, 2, 3)))


def test_the_check_finds_faults():
    def faults(spoil):
        dungeon = bare(3, 20)
        spoil(dungeon)
        return " ".join(check_plan(dungeon))

    def move_door(dungeon):
        route = dungeon.passages[0].route
        near, far = route.ends
        route.ends = Edge(step(near.square, near.side, -1), near.side), far

    def lose_keys(dungeon):
        for room in dungeon.rooms:
            room.keys = []

    def overlap(dungeon):
        dungeon.rooms[0].outline.squares += dungeon.rooms[1].outline.squares[:1]

    def make_pitfall(dungeon):
        serving([dungeon], "vault")[0][1].kind = "one-way"
        serving([dungeon], "vault")[0][1].key = None

    assert "is not drawn between its rooms" in faults(move_door)
    assert "cannot be reached" in faults(lose_keys)
    assert "twice" in faults(overlap)
    assert "shut in" in faults(make_pitfall)
