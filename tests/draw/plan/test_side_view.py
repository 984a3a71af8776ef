from itertools import combinations, pairwise

import pytest

import hexgen
from hexgen.draw.atlas import Atlas
from hexgen.draw.plan.side.layout import side_view
from hexgen.draw.plan.side.sheet import captions
from hexgen.guide.plates import MEASURE, enlarged, whole
from hexgen.guide.tree import Picture
from hexgen.store.cargo import cargo_of
from tests.underground.layout.plans import bare

FILE = "side-view.png"
SIZES = [(5, 4), (10, 10), (12, 2), (30, 3), (60, 5)]


@pytest.fixture(scope="module", params=SIZES, ids=str)
def dungeons(request):
    return [bare(seed, *request.param, 40) for seed in range(4)]


@pytest.fixture(scope="module")
def deep():
    return hexgen.dungeon("deep", rooms=80, floors=2)


def test_it_has_every_way_in_and_between_floors_and_no_other(dungeons):
    for dungeon in dungeons:
        floor, ways = {r.number: r.floor for r in dungeon.rooms}, side_view(dungeon).ways
        joins = [(p.rooms, p.look) for p in dungeon.passages if len({*map(floor.get, p.rooms)}) > 1]
        assert sorted((w.rooms, w.look) for w in ways if not w.opening) == sorted(joins)
        entrances = [(0, room.number) for room in dungeon.rooms if room.entrance]
        assert sorted(way.rooms for way in ways if way.opening) == entrances


def test_each_way_ends_in_the_room_that_bears_its_number(dungeons):
    for view in map(side_view, dungeons):
        numbered = [hall for hall in view.halls if hall.number_at is not None]
        for way in view.ways:
            for number, (x, y) in zip(way.rooms, (way.top, way.foot), strict=True):
                there = [h for h in numbered if view.depths[h.floor] == y and h.west < x < h.east]
                assert [hall.number for hall in there] == [number] * bool(number)


def test_no_rooms_overlap_and_no_ways_cross(dungeons):
    for view in map(side_view, dungeons):
        assert all(a.east < b.west for a, b in pairwise(view.halls) if a.floor == b.floor)
        for ways in combinations(view.ways, 2):
            if max(way.top[1] for way in ways) < min(way.foot[1] for way in ways):
                west, east = sorted(sorted((way.top[0], way.foot[0])) for way in ways)
                assert west[1] + 1 < east[0]


def test_every_wing_is_named_beside_its_floor(deep):
    (dungeon,) = deep.dungeons
    assert len(dungeon.wings) > 2
    for wing in dungeon.wings:
        lines = captions(dungeon)[dungeon.rooms[wing.first - 1].floor]
        assert wing.name.lower() in " ".join(line.words for line in lines).lower()


def test_it_is_printed_whole_on_one_page(deep):
    picture, sheet = Picture(FILE, "", 10, underground=True), Atlas(deep).sheet(FILE)
    plate = whole(picture, sheet)
    assert plate.wide <= MEASURE
    assert enlarged(picture, sheet, plate) is plate
    assert plate.sheet.draw().size == plate.sheet.size


def test_only_the_referee_has_it_and_it_carries_its_dungeon(tmp_path):
    world = hexgen.dungeon("7", rooms=8, floors=2)
    folder = hexgen.save(world, tmp_path / "all", scale=20).folder
    assert f"]({FILE})" in (folder / "guide.md").read_text(encoding="utf-8")
    assert f'data-map="{FILE}"' in (folder / "guide.html").read_text(encoding="utf-8")
    side, plan = (cargo_of((folder / name).read_bytes()) for name in (FILE, "floor-1.png"))
    assert side is not None
    assert side == plan
    assert list(Atlas(world).player) == ["floor-1-player.png", "floor-2-player.png"]


def test_one_floor_needs_none():
    assert list(Atlas(hexgen.dungeon("7", rooms=4)).referee) == ["floor-1.png"]
