"""The page, in a real browser."""

import re
from importlib.resources import files

import pytest

import hexgen
from hexgen.draw.atlas import Atlas
from hexgen.guide.book import write_book
from hexgen.guide.html import html
from tests.guide.browsing import PHONE, on_screen, opened
from tests.guide.little_world import AWKWARD, CAMP, TOMB, little_world


def test_every_link_has_one_target(guide, realm):
    for page in (guide, realm.file.read_text(encoding="utf-8")):
        ids = re.findall(r' id="([^"]+)"', page)
        assert len(ids) == len(set(ids))
        assert set(re.findall(r'(?:<a href="#|"figures":")([^"]+)"', page)) <= set(ids)


def test_default_pages_are_small_and_the_same_in_any_folder(full_sandbox, tmp_path):
    assert len(html(write_book(full_sandbox, "nsx"), Atlas(full_sandbox))) < 4_000_000
    world = hexgen.dungeon("7")
    here, there = (
        (hexgen.save(world, tmp_path / name, formats="html").folder / "guide.html").read_bytes()
        for name in ("here", "there")
    )
    assert here == there
    assert len(here) < 800_000


def test_the_typeface_loads_and_other_alphabets_fall_back(visit):
    world = little_world("Склеп Ωμέγα")
    page = visit(html(write_book(world, "nsx"), Atlas(world, scale=30)).decode(), "#hex-0202")
    page.evaluate("document.fonts.ready")
    session = page.context.new_cdp_session(page)
    session.send("DOM.enable")
    session.send("CSS.enable")
    root = session.send("DOM.getDocument")["root"]["nodeId"]
    for selector, ours in ((".open .seen", {True}), (".world", {True, False})):
        node = session.send("DOM.querySelector", {"nodeId": root, "selector": selector})
        fonts = session.send("CSS.getPlatformFontsForNode", node)["fonts"]
        assert {font["isCustomFont"] for font in fonts} == ours


def test_only_the_page_itself_knows_where_play_is_kept():
    scripts = {
        file.name: file.read_text(encoding="utf-8")
        for file in (files("hexgen.guide") / "web").iterdir()
        if file.name.endswith(".js")
    }
    imported = ["front.js", "rolls.js"]
    for name in imported:
        imported += set(re.findall(r'"hexgen/(.+?)"', scripts[name])) - set(imported)
    assert set(scripts) - set(imported) == {"offline.js", "procedure.js"}


def test_clicking_the_map_opens_entries_and_the_back_button_returns(guide, little, visit):
    page, atlas = visit(guide), little[1]
    page.mouse.click(*on_screen(page, atlas, "hex:0102"))
    assert opened(page) == "region-2"
    page.mouse.click(*on_screen(page, atlas, "hex:0504"))
    page.click(".open >> text=Go to its key")
    page.mouse.click(*on_screen(page, atlas, f"{TOMB}/room:3"))
    assert "3. Crypt" in page.inner_text(".target")
    page.go_back()
    page.go_back()
    assert opened(page) == "hex-0504"
    assert page.input_value("#sheets") == "map.png"


def test_the_map_pans_and_zooms_and_an_entry_can_find_itself(guide, little, visit):
    page, atlas = visit(guide, "#hex-0403"), little[1]
    x, y = on_screen(page, atlas, "hex:0303")
    wide = page.locator("#stage").bounding_box()["width"]
    page.mouse.move(x, y)
    page.mouse.wheel(0, -200)
    page.wait_for_function(f"stage.getBoundingClientRect().width > {wide * 1.2}")
    page.mouse.down()
    page.mouse.move(x - 60, y + 40)
    page.mouse.up()
    assert on_screen(page, atlas, "hex:0303") == pytest.approx((x - 60, y + 40), abs=3)
    assert opened(page) == "hex-0403"
    page.click(".open .locate")
    box = page.locator("#viewer").bounding_box()
    middle = (box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    assert on_screen(page, atlas, "hex:0403") == pytest.approx(middle, abs=3)


def test_search_summaries_and_the_map_all_work_by_keyboard(guide, visit):
    page = visit(guide)
    page.keyboard.type("/cold MOUND\n")
    assert opened(page) == "hex-0403"
    assert "cold mound" in page.inner_text(".target")
    page.keyboard.press("Tab")
    page.locator(".open a", has_text="ghouls").focus()
    assert "News of battles" in page.inner_text("#peek")
    for key in ("m", "ArrowDown", "Enter"):
        page.keyboard.press(key)
    assert opened(page) == "hex-0404"
    page.keyboard.press("r")
    assert page.inner_text("#tray .die") in list("123456")
    page.hover(".open a:has-text('Eelmarket')")
    assert "Houses on stilts" in page.inner_text("#peek")


def test_a_phone_can_tap_and_pinch_and_nothing_overflows(guide, little, visit):
    page = visit(guide, "#region-1", **PHONE)
    assert page.evaluate("[key.scrollWidth, document.body.scrollWidth]") == [390, 390]
    x, y = on_screen(page, little[1], "hex:0303")
    page.touchscreen.tap(x, y)
    page.wait_for_selector("#hex-0303.open")
    wide = page.locator("#stage").bounding_box()["width"]
    session = page.context.new_cdp_session(page)
    for kind, spread in (("touchStart", 30), ("touchMove", 60)):
        fingers = [{"x": 195 - spread, "y": 220}, {"x": 195 + spread, "y": 220}]
        session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": fingers})
    assert page.wait_for_function(f"stage.getBoundingClientRect().width > {wide * 1.8}")


def test_users_text_appears_as_typed(awkward, visit):
    page = visit(html(*awkward).decode(), f"#{CAMP.replace(':', '-').replace('/', '-')}")
    assert page.inner_text(".open .note") == f"Note: {AWKWARD}\nsecond line"
    page.fill("#search", "<script>alert")
    assert AWKWARD in page.inner_text("#found")
    assert AWKWARD in page.title()


def test_a_default_dungeon_prints_on_two_sheets_without_the_controls(visit):
    world = hexgen.dungeon("two sheets")
    page = visit(html(write_book(world, "nsx"), Atlas(world, scale=30)).decode())
    assert len(re.findall(rb"/Type /Page\b", page.pdf(format="Letter"))) == 2
    page.emulate_media(media="print")
    assert page.is_visible("figure img")
    assert not page.is_visible(".roll")


def test_a_bookmarked_room_opens_clear_of_the_roll_button(guide, visit):
    page = visit(guide, "#hex-0504-dungeon-room-1", **PHONE)
    bar, heading = (page.locator(part).bounding_box() for part in (".open .roll", ".target .title"))
    assert bar["y"] + bar["height"] <= heading["y"] < 800
