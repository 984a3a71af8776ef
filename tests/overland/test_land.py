import subprocess
import sys
from collections import Counter
from itertools import pairwise, product

import msgspec
import pytest

from hexgen.content.tables import load_tables
from hexgen.errors import HexgenError
from hexgen.overland.check import check_land
from hexgen.overland.crossings import crossed_hexes
from hexgen.overland.land import make_land
from hexgen.world.grid import distance
from hexgen.world.index import hex_of
from hexgen.world.land import River, Road
from tests.overland.lands import CLIMATES, FORMS, bare_world, recipe

EVERY_KIND = list(product(FORMS, CLIMATES))


@pytest.mark.parametrize(("form", "climate"), EVERY_KIND)
def test_land_of_any_size_is_sound(form, climate):
    for seed, size in enumerate([(4, 4), (4, 4), (6, 5), (4, 30), (101, 4), (20, 15)]):
        world = bare_world(f"{climate} {seed}", size=size, land=form, climate=climate)
        assert list(check_land(world)) == []
        assert len(world.settlements) >= 2
        assert [t.size for t in world.settlements if t.id == world.home] == ["town"]
        steps = [frozenset(step) for road in world.roads for step in pairwise(road.hexes)]
        assert len(steps) == len(set(steps))


@pytest.mark.parametrize(("form", "climate"), EVERY_KIND)
def test_the_usual_map_is_varied_country(form, climate):
    world = bare_world(form + climate, land=form, climate=climate)
    terrain = {place.id: place.terrain for place in world.hexes}
    counts = Counter(terrain.values())
    least, most = {"coast": (0.18, 0.26), "island": (0.37, 0.45), "inland": (0, 0)}[form]
    assert least <= counts.pop("sea", 0) / 300 <= most
    assert len(counts) >= 9
    assert max(counts.values()) <= 0.32 * counts.total()
    alone = [i for i in terrain if terrain[i] not in map(terrain.get, world.grid.neighbours(i))]
    assert len(alone) < 30
    assert world.rivers
    assert all(10 <= len(r.hexes) <= 50 for r in world.regions if r.terrain not in ("sea", "lake"))


def test_danger_rises_from_home_by_at_most_one_in_two_hexes():
    world = bare_world(level=3, size=(30, 20))
    away = {place.id: distance(place.id, hex_of(world.home)) for place in world.hexes}
    dangers = [place.danger for place in sorted(world.hexes, key=lambda place: away[place.id])]
    assert dangers == sorted(dangers)
    assert (dangers[0], dangers[-1]) == (3, 8)
    assert all(place.danger - 3 <= away[place.id] // 2 for place in world.hexes)


def test_a_large_map_has_a_city_tributaries_and_boats_to_its_islands():
    world = bare_world(size=(50, 40), land="island")
    assert list(check_land(world)) == []
    sizes = Counter(town.size for town in world.settlements)
    assert sizes["city"] and sizes["village"] + sizes["hamlet"] > 0.75 * sizes.total()
    assert "boat" in {road.kind for road in world.roads}
    flowing = {hex_id for river in world.rivers for hex_id in river.hexes[1:-1]}
    assert any(river.hexes[-1] in flowing for river in world.rivers)


def test_the_seed_alone_decides():
    first, again, other = (msgspec.json.encode(bare_world(seed).hexes) for seed in "aab")
    assert first == again != other


def test_an_unknown_climate_is_named():
    with pytest.raises(HexgenError, match="Did you mean 'arid'"):
        make_land(recipe(climate="arrid"), load_tables())


def test_a_road_that_keeps_to_one_bank_needs_no_crossing():
    river = [River(id="river:1", hexes=["0302", "0303", "0304"])]
    along = Road(kind="road", hexes=["0402", "0303", "0403"])
    over = Road(kind="road", hexes=["0202", "0303", "0403"])
    assert crossed_hexes(river, [along], []) == []
    assert crossed_hexes(river, [over], []) == ["0303"]


def _uphill(world):
    next(place for place in world.hexes if place.id == world.rivers[0].hexes[1]).height = 2000


def _no_crossings(world):
    for place in world.hexes:
        place.crossing = None


@pytest.mark.parametrize(
    ("damage", "fault"),
    [
        (_uphill, "runs uphill"),
        (_no_crossings, "no way over the river"),
        (lambda world: world.rivers.append(River(id="r", hexes=_dry_step(world))), "dry land"),
        (lambda world: world.roads.clear(), "cut off"),
        (lambda world: world.regions[0].hexes.pop(), "exactly one region"),
        (lambda world: world.roads[0].hexes.append("9999"), "off the map"),
        (lambda world: world.roads[0].hexes.extend(["0101", "0505"]), "jumps"),
    ],
)
def test_the_check_finds_damage(damage, fault):
    world = bare_world(land="inland")
    damage(world)
    assert any(fault in found for found in check_land(world))


def _dry_step(world):
    wet = {hex_id for river in world.rivers for hex_id in river.hexes}
    dry = (p.id for p in world.hexes if p.terrain == "hills" and p.id not in wet)
    end = next(hex_id for hex_id in dry if len(world.grid.neighbours(hex_id)) == 6)
    return [world.grid.neighbours(end)[0], end]


def test_making_land_does_not_load_networkx():
    script = "import sys, hexgen; hexgen.sandbox(1, size='6x5', dungeons=0)"
    script += "; sys.exit('networkx' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", script], check=False).returncode == 0
