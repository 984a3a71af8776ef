from typing import get_args

import pytest
from msgspec.structs import replace
from PIL import ImageChops, ImageStat

from hexgen.draw.town.labels import TownLabeller
from hexgen.draw.town.sheet import LEAST, SCALES, town_sheet
from hexgen.guide.plates import MEASURE, fitted
from hexgen.townplan.layout import lay_out
from hexgen.world.town import BuildingForm
from hexgen.world.town_site import Clime
from tests.townplan.towns import a_site, a_view

HAMLET = a_site(1, "both", size="hamlet", climate="temperate")


def drawn(view, style="colour"):
    sheet = town_sheet(view, lay_out(view.site), style, {})
    return sheet, sheet.draw().convert("RGB")


def bluest(picture, outline):
    """The most by which blue passes red, on a building."""
    xs, ys = zip(*outline, strict=True)
    red, _, blue = picture.crop((min(xs), min(ys), max(xs), max(ys))).split()
    return ImageChops.subtract(blue, red).getextrema()[1]


@pytest.mark.parametrize("climate", get_args(Clime))
def test_every_form_of_building_is_drawn_where_its_spot_is(climate):
    buildings = tuple((form, "lane") for form in get_args(BuildingForm))
    view = a_view(a_site(2, "dry", size="village", climate=climate, buildings=buildings))
    sheet, picture = drawn(view)
    assert picture.size == sheet.size
    assert list(sheet.spots) == [address.id for address in (*view.public, *view.private)]
    assert all(bluest(picture, outline) > 90 for outline in sheet.spots.values())


def test_a_private_building_is_an_ordinary_house_to_players():
    plan, kept = lay_out(HAMLET), {}
    referee = town_sheet(a_view(HAMLET), plan, "colour", kept)
    referee.draw()
    after = town_sheet(a_view(HAMLET, private=0), plan, "colour", kept)
    alone, picture = drawn(a_view(HAMLET, private=0))
    assert after.png() == alone.png()
    assert bluest(picture, referee.spots["building:5"]) < 40


def test_ink_has_no_colour_and_is_mostly_paper():
    sheet = town_sheet(a_view(HAMLET), lay_out(HAMLET), "ink", {})
    picture = sheet.draw()
    assert picture.mode == "L" and ImageStat.Stat(picture).mean[0] > 200


@pytest.mark.parametrize("feature", ["turf-roofs", "hull-roofs"])
def test_roofs_follow_the_look(feature):
    plain, changed = (drawn(a_view(replace(HAMLET, features=f)))[1] for f in ((), (feature,)))
    assert plain != changed


def test_a_town_letters_its_square_streets_river_and_roads():
    view = a_view(a_site(3, "river", size="town", plan="market"))
    labeller = TownLabeller(view, lay_out(view.site), SCALES["town"], LEAST)
    labeller.name_everything()
    names = {label.text for label in labeller.labels}
    assert {"Market Place", "High Street", "The Skirl"} <= names
    assert len(names.intersection(view.streets)) >= 7
    assert {f"To {view.signposts[side]}" for side in view.site.roads} <= names


def test_a_long_name_is_cut_short_in_the_legend():
    view = a_view(HAMLET, private=0)
    names = ("W" * 100, "W" * 200)
    views = [
        view._replace(public=(view.public[0]._replace(name=n), *view.public[1:])) for n in names
    ]
    assert drawn(views[0])[1] == drawn(views[1])[1]


def test_a_city_prints_on_one_page():
    site = a_site(4, size="city")
    plate = fitted(town_sheet(a_view(site), lay_out(site), "ink", {}), MEASURE, 224)
    assert MEASURE - 1 < plate.wide <= MEASURE + 0.01 and plate.least < 0.235
