"""The home town in the page: its map can be clicked, and its streets rolled."""

from hexgen.guide.plain import Plain
from hexgen.guide.tree import anchor
from tests.guide.browsing import in_sight, on_screen, roll, settle


def home(realm):
    return next(town for town in realm.world.settlements if town.id == realm.world.home)


def test_a_click_on_a_building_opens_its_key(realm, visit):
    page, smithy = visit(realm.file, f"#{anchor(realm.world.home)}"), home(realm).buildings[2]
    settle(page)
    page.mouse.click(*on_screen(page, realm.atlas, smithy.id))
    page.wait_for_url(f"**#{anchor(smithy.id)}")
    assert in_sight(page, f"#{anchor(smithy.id)}")


def test_a_roll_in_town_is_on_its_street_tables(realm, visit):
    town, plain = home(realm), Plain(realm.world, "nsx")
    page = visit(realm.file, f"#hex-{town.hex}")
    met = roll(page, 1, 4)
    assert all(plain.text(rows[3].text, town.hex) in met for rows in (town.by_day, town.by_night))
    assert "quiet" in roll(page, 2, 4, button="Roll while resting")
