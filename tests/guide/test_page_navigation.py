"""Moving about the page: the key, the map and the history keep step, and keep the place."""

import pytest

import hexgen
from hexgen.guide.tree import anchor
from hexgen.world.exits import exits
from hexgen.world.files import floor_file
from tests.guide.browsing import (
    DESK,
    PHONE,
    Shown,
    in_sight,
    load_dice,
    on_screen,
    opened,
    pixel_on_screen,
    settle,
)

devices = pytest.mark.parametrize("device", [DESK, PHONE], ids=["desk", "phone"])


def scroll_to(page, room):
    page.locator(f"#{anchor(room.id)}").evaluate(
        "(room) => { room.scrollIntoView(); key.scrollBy(0, -70); }"
    )
    settle(page)


def standing(page):
    """How far the key is scrolled, and where the map lies."""
    settle(page)
    box = page.locator("#stage").bounding_box()
    return [page.evaluate("key.scrollTop"), box["x"], box["y"], box["width"]]


@devices
def test_plan_roll_and_key_agree_on_the_floor(realm, visit, device):
    page = visit(realm.file, f"#{anchor(realm.dungeon.id)}", **device)
    for floor, stage in ((2, "first"), (2, "fresher"), (1, "first")):
        room = realm.rooms(floor)[2]
        scroll_to(page, room)
        assert page.input_value("#sheets") == floor_file(realm.dungeon, floor)
        load_dice(page, 2, 3)
        page.keyboard.press("r")
        assert f"Floor {floor}" in page.inner_text("#tray h2")
        assert f"{stage} sign" in page.inner_text("#tray")
        assert in_sight(page, "#tray p") and in_sight(page, f"#{anchor(room.id)} .number")
        page.keyboard.press("Escape")


def test_the_last_room_of_a_floor_keeps_its_own_plan(realm, visit):
    page = visit(realm.file, f"#{anchor(realm.rooms(1)[-1].id)}")
    settle(page)
    page.keyboard.press("r")
    assert page.input_value("#sheets") == floor_file(realm.dungeon, 1)
    assert "Floor 1" in page.inner_text("#tray h2")


@devices
@pytest.mark.parametrize("by_link", [True, False])
def test_a_room_stays_in_view_when_the_key_changes_shape(realm, visit, device, by_link):
    room = realm.rooms(2)[1]
    heading = f"#{anchor(room.id)} .number"
    page = visit(realm.file, f"#{anchor((room if by_link else realm.dungeon).id)}", **device)
    if not by_link:
        scroll_to(page, room)
    for control in ("#fold", "#fold", "#fold", f"#{anchor(room.id)} .locate"):
        page.click(control)
        assert in_sight(page, heading)
    assert page.input_value("#sheets") == floor_file(realm.dungeon, 2)
    page.set_viewport_size({"width": 844, "height": 390})
    assert in_sight(page, heading)


def test_stairs_lead_to_the_other_floor_and_an_entrance_outside(realm, visit):
    dungeon = realm.dungeon
    rooms = {room.number: room for room in dungeon.rooms}
    clicks = [
        (rooms[number], (way.passage.route.corridor or [way.edge.square])[0], rooms[way.to].id)
        for number, ways in exits(dungeon).items()
        for way in ways
        if way.climb
    ]
    clicks += [(r, r.way_in.beyond, f"hex:{dungeon.hex}") for r in dungeon.rooms if r.way_in]
    assert len(clicks) > 2
    for room, (x, y), beyond in clicks:
        page = visit(realm.file, f"#{anchor(room.id)}")
        page.click("#zoom-fit")
        sheet = realm.atlas.referee[floor_file(dungeon, room.floor)]
        # Near the square's north-west corner, measured from the room's own outline.
        (xs, ys), (columns, rows) = (
            zip(*points, strict=True) for points in (sheet.spots[room.id], room.outline.squares)
        )
        side = (max(xs) - min(xs)) / (max(columns) - min(columns) + 1)
        at = min(xs) + (x - min(columns) + 0.3) * side, min(ys) + (y - min(rows) + 0.3) * side
        page.mouse.dblclick(*pixel_on_screen(page, sheet, *at))
        assert page.evaluate("location.hash").endswith(anchor(beyond))
        assert page.input_value("#sheets") != floor_file(dungeon, room.floor)


def test_a_hex_of_a_large_map_stays_under_a_double_click_or_tap(visit, tmp_path):
    wide = Shown(hexgen.sandbox("wide", size="40x8", dungeons=0), tmp_path / "wide.html")
    place = next(place for place in wide.world.hexes[80:] if place.sites)
    for device in (DESK, PHONE):
        page = visit(wide.file, **device)
        page.click("#zoom-fit")
        at = on_screen(page, wide.atlas, f"hex:{place.id}")
        for _ in range(2):
            (page.touchscreen.tap if device else page.mouse.click)(*at)
        assert opened(page) == f"hex-{place.id}"
        assert on_screen(page, wide.atlas, f"hex:{place.id}") == pytest.approx(at, abs=6)


@devices
def test_back_forward_and_reload_keep_the_place_and_the_zoom(realm, visit, device):
    page = visit(realm.file, f"#hex-{realm.dungeon.hex}", **device)
    page.click("#zoom-in")
    page.click("#zoom-in")
    page.locator(".open >> text=Go to its key").scroll_into_view_if_needed()
    outside = standing(page)
    page.click(".open >> text=Go to its key")
    scroll_to(page, realm.rooms(2)[2])
    page.click("#zoom-in")
    inside = standing(page)
    steps = ((page.go_back, outside), (page.go_forward, inside), (page.reload, inside))
    for step, expected in (*steps, (page.go_back, outside)):
        step()
        page.evaluate("document.fonts.ready")
        assert standing(page) == pytest.approx(expected, abs=2)


def test_reloading_at_a_room_keeps_what_was_scrolled_to_since(realm, visit):
    page = visit(realm.file, f"#{anchor(realm.rooms(1)[1].id)}")
    scroll_to(page, realm.rooms(2)[2])
    page.reload()
    assert in_sight(page, f"#{anchor(realm.rooms(2)[2].id)} .number")
    assert page.input_value("#sheets") == floor_file(realm.dungeon, 2)


def test_paging_keys_turn_the_key_after_a_click_on_the_map(realm, visit):
    page = visit(realm.file, viewport={"width": 1280, "height": 500})
    page.mouse.click(*on_screen(page, realm.atlas, realm.world.home.partition("/")[0]))
    for down, up in (("PageDown", "PageUp"), ("End", "Home"), ("Space", "Shift+Space")):
        page.keyboard.press(down)
        assert standing(page)[0] > 100
        page.keyboard.press(up)
        assert standing(page)[0] == 0


def test_every_tab_can_be_read_whole_at_any_width(realm, visit):
    page = visit(realm.file, f"#hex-{realm.dungeon.hex}")
    for width in (1920, 1280, 1024, 768, 390, 320):
        page.set_viewport_size({"width": width, "height": 800})
        settle(page)
        if page.is_visible("#contents"):
            page.click("#contents")
        row = page.locator("header nav").bounding_box()
        for tab in page.locator("header nav a").all():
            box = tab.bounding_box()
            assert row["x"] <= box["x"] < box["x"] + box["width"] <= row["x"] + row["width"] + 1
        assert page.evaluate("document.querySelector('header').scrollWidth") <= width
        page.click("header nav >> text=Rules")
        assert opened(page) == "rules"
