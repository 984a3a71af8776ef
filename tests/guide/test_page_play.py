"""The page's rolls: where they are shown, and what is remembered. See also exploring.yaml."""

import pytest
from msgspec.structs import replace

from hexgen.guide.tree import anchor
from hexgen.world.index import Index
from tests.guide.browsing import PHONE, Shown, go, in_sight, load_dice, roll
from tests.guide.little_world import CAMP, TOMB, little_world


def remembered(page):
    page.locator(".open .memory").first.click()
    return page.inner_text("#tray")


def test_an_encounter_is_given_whole(guide, visit):
    page = visit(guide, "#hex-0403")
    assert "Old trace 6" in roll(page, 3, 3, 3)
    assert "Fresh trace 6" in roll(page, 2)
    assert "Sorting clothes" in roll(page, 2)
    met = roll(page, 1)
    for part in ("1d3 ghouls", "Number: 1", "Hit points: 2", "Friendly", "HD 2", "Gnawed Barrow"):
        assert part in met
    assert "Tam Orrel" in roll(page, 1, 6, 6)


def test_what_is_remembered_can_be_seen_and_all_of_it_forgotten_and_brought_back(realm, visit):
    page = visit(realm.file)
    places = [place for place in realm.world.hexes if any(s.hidden for s in place.sites)][:4]
    for place in places:
        go(page, f"hex-{place.id}")
        roll(page, 4)
    roll(page, 2, 3, 4)
    page.reload()
    listed = remembered(page)
    assert "row 7" in listed and "first sign" in listed
    for place in places:
        assert next(s.name for s in place.sites if s.hidden).casefold() in listed.casefold()
    page.click(".open >> text=Forget rolls")
    for place in places:
        go(page, f"hex-{place.id}")
        assert not page.locator(".open .revealed").count()
    assert "No clue" in page.inner_text("#tray")
    page.click("button:has-text('Bring back')")
    assert page.inner_text("#tray") == listed


def test_two_tabs_add_to_one_memory(guide, visit):
    one = visit(guide, "#hex-0403")
    other = one.context.new_page()
    other.goto(one.url)
    assert "Charcoal camp" in roll(one, 4)
    other.wait_for_selector(".open .revealed")
    assert "Gnawed Barrow" in roll(other, 4)
    one.wait_for_selector(".open >> text=Remembered (2)")
    roll(one, 2)
    other.wait_for_selector(".open >> text=Remembered (3)")


def test_folders_and_worlds_of_one_seed_remember_apart(visit, tmp_path):
    world = little_world()
    first, second = (Shown(world, tmp_path / name).file for name in ("a.html", "b.html"))
    page = visit(first, "#hex-0403")
    other = page.context.new_page()
    other.goto(second.as_uri() + "#hex-0403")
    assert "Charcoal camp" in roll(page, 4)
    other.reload()
    assert "Charcoal camp" in roll(other, 4)
    Shown(replace(world, recipe=replace(world.recipe, tables="others")), first)
    page.reload()
    assert "Charcoal camp" in roll(page, 4)


def test_a_browser_that_refuses_storage_still_remembers_for_a_while(guide, visit):
    page = visit(guide, "#hex-0403")
    page.add_init_script("""for (const name of ["localStorage", "sessionStorage"])
        Object.defineProperty(window, name, { get() { throw new Error("refused"); } });""")
    page.reload()
    assert "Charcoal camp" in roll(page, 4)
    assert "Gnawed Barrow" in roll(page, 4)


@pytest.mark.parametrize("size", [(390, 844), (844, 390)])
def test_on_a_phone_an_encounter_leaves_the_room_to_be_read(realm, visit, size):
    viewport = dict(zip(("width", "height"), size, strict=True))
    page = visit(realm.file, f"#{anchor(realm.rooms(1)[3].id)}", **PHONE | {"viewport": viewport})
    key = page.locator("#key").bounding_box()
    load_dice(page, 1, 3)
    page.locator(".open .roll button").first.tap()
    assert "Encounter" in page.inner_text("#tray")
    assert in_sight(page, "#tray p") and in_sight(page, ".target .number")
    assert page.locator("#key").bounding_box() == key
    page.tap("#close")
    assert page.is_hidden("#tray")


def test_a_new_revision_of_the_same_place_starts_afresh(visit, tmp_path):
    world, floor = little_world(), f"#{anchor(TOMB)}-floor-1"
    page = visit(Shown(world, tmp_path / "page.html").file, "#hex-0403")
    assert "Charcoal camp" in roll(page, 4)
    go(page, floor)
    assert "Old trace 3" in roll(page, 2, 3)
    for place in (CAMP, TOMB):
        Index(world).named[place].revision += 1
    Shown(world, tmp_path / "page.html")
    page.reload()
    assert "Old trace 5" in roll(page, 2, 5)
    go(page, "hex-0403")
    assert "Charcoal camp" in roll(page, 4)
