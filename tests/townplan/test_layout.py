from typing import get_args

import msgspec
import pytest
import shapely
from msgspec.structs import replace

from hexgen.townplan.layout import lay_out
from hexgen.world.town import StreetPlan, TownFeature
from hexgen.world.town_plan import TownPlan
from tests.townplan.faults import any_site, faults, ground, house_faults
from tests.townplan.towns import a_site


@pytest.mark.parametrize("seed", range(8))
def test_a_map_has_no_faults(seed):
    assert faults(any_site(seed)) == []


def test_the_check_sees_a_house_that_is_out_of_place():
    plan = lay_out(a_site(1, "river", size="hamlet"))
    house = next(house for house in plan.houses if house.form == "house")
    plan.houses += [
        replace(house, turn=house.turn + 180),
        replace(house, door=plan.river[1]),
    ]
    assert set(house_faults(plan)) >= {
        "a house stands in the street",
        "a house stands in the water",
        "the door of a house cannot be reached",
    }


def test_a_plan_is_the_same_each_time_and_can_be_saved():
    site = a_site(2, "both", size="village")
    saved = msgspec.json.encode(lay_out(site))
    assert saved == msgspec.json.encode(lay_out(site))
    assert msgspec.json.decode(saved, type=TownPlan) == lay_out(site)


def test_each_plan_has_streets_of_its_own():
    site = a_site(3, "dry", size="village")
    plans = [lay_out(replace(site, plan=plan)) for plan in get_args(StreetPlan)]
    assert len({msgspec.json.encode(plan.streets) for plan in plans}) == 4


def test_water_lies_on_the_sides_that_the_hex_has_it():
    around = ("sea", "farm", "farm", "farm", "farm", "farm")
    plan = lay_out(
        a_site(4, "dry", size="hamlet", around=around, roads=(2,), inflows=(4,), outflow=0)
    )
    (_, top), (_, bottom) = plan.corners
    water = ground(plan, "water")
    assert water.contains(shapely.Point(0, top)) and not water.contains(shapely.Point(0, bottom))
    east, south = plan.river[0]
    assert east < 0 < south


def test_mills_stand_wheel_to_wheel_on_the_river():
    plan = lay_out(a_site(5, "river", size="town", plan="market", features=("mills",)))
    assert sum(house.form == "mill" for house in plan.houses) >= 4


IN_THE_DRAWING = {"turf-roofs", "hull-roofs", "unwalled"}


@pytest.mark.parametrize("feature", sorted(set(get_args(TownFeature)) - IN_THE_DRAWING))
def test_every_feature_changes_the_plan(feature):
    site = a_site(6, "both", size="hamlet", plan="hill", ground="farm")
    assert lay_out(replace(site, features=(feature,))) != lay_out(site)
