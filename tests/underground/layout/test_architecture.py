from itertools import combinations, pairwise
from statistics import median

import pytest

from hexgen.world.plan import turned
from hexgen.world.shapes import box_of, towards
from tests.underground.layout.plans import bare


def dozen(architecture, caves=0, course=None):
    return [bare(seed, 15, 1, caves, architecture, course) for seed in range(12)]


def mirrored_share(dungeon):
    door = dungeon.rooms[0].way_in
    across, ahead = turned(door.side, 1), door.side
    floor = {
        (towards(square, across) - towards(door.square, across), towards(square, ahead))
        for room in dungeon.rooms
        for square in room.outline.squares
    }
    return sum((-x, y) in floor for x, y in floor) / len(floor)


def shapes(dungeon):
    return [room.outline.shape for room in dungeon.rooms]


def test_formal_plans_mirror_about_their_entrance():
    assert all(mirrored_share(dungeon) > 0.85 for dungeon in dozen("processional"))


def test_a_hidden_room_is_never_one_of_a_pair():
    for dungeon in dozen("processional"):
        before = mirrored_share(dungeon)
        hidden = [p.rooms[1] for p in dungeon.passages if p.purpose == "cache"]
        dungeon.rooms = [room for room in dungeon.rooms if room.number not in hidden]
        assert mirrored_share(dungeon) > before - 0.01


def test_forts_differ_in_outline_however_they_are_turned():
    def outlines(dungeon):
        """Each quarter turn and its mirror image, about the middle."""
        squares = [square for room in dungeon.rooms for square in room.outline.squares]
        x0, y0 = map(int, box_of(squares).middle)
        floor = {(x - x0, y - y0) for x, y in squares}
        for _ in range(4):
            floor = {(-y, x) for x, y in floor}
            yield from (floor, {(-x, y) for x, y in floor})

    forts = [list(outlines(dungeon)) for dungeon in dozen("fortified")]
    alike = [
        max(len(one[0] & floor) / len(one[0] | floor) for floor in other)
        for one, other in combinations(forts, 2)
    ]
    assert median(alike) < 0.52


def test_a_fort_has_towers_and_few_corridors():
    for dungeon in dozen("fortified"):
        assert sum(shape in ("round", "octagon", "apse") for shape in shapes(dungeon)) >= 2
        assert sum(bool(p.route.corridor) for p in dungeon.passages) < len(dungeon.passages) / 2


def test_galleries_are_long_and_wizards_shun_right_angles():
    for dungeon in dozen("galleried"):
        sizes = [sorted(box_of(room.outline.squares).size) for room in dungeon.rooms]
        assert any(length > 2 * width for width, length in sizes)
    assert not any("rectangle" in shapes(dungeon) for dungeon in dozen("whimsical"))


@pytest.mark.parametrize("caves", [0, 45, 100])
def test_water_runs_unbroken_from_wall_to_wall_and_never_through_a_secret(caves):
    for dungeon in dozen("galleried", caves, "water"):
        courses = {room.number: room.outline.course for room in dungeon.rooms}
        assert any(courses.values())
        for room in (room for room in dungeon.rooms if room.outline.course):
            bed, ends = room.outline.course.squares, room.outline.course.ends
            assert set(bed) < set(room.outline.squares)
            assert [bed[0], bed[-1]] == [edge.square for edge in ends]
            assert not any(edge.beyond in room.outline.squares for edge in ends)
            assert all(abs(a[0] - b[0]) + abs(a[1] - b[1]) == 1 for a, b in pairwise(bed))
        for passage in dungeon.passages:
            assert not (passage.route.course and passage.kind == "secret")
            for number, edge in zip(passage.rooms, passage.route.ends, strict=True):
                leaves = bool(courses[number]) and edge in courses[number].ends
                if passage.route.course or dungeon.rooms[number - 1].outline.shape == "cave":
                    assert leaves == bool(passage.route.course)
