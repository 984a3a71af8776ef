"""The app in Chromium, with the referee and two players."""

import re

import pytest

import hexgen
from hexgen.guide.tree import anchor
from tests.guide.browsing import PHONE

expect = pytest.importorskip("playwright.sync_api").expect
expect.set_options(timeout=20_000)
AWKWARD = '<img src=x onerror="throw 1"> & *so*'


def table(tab, app, world, **device):
    page = tab(f"{app.referee}w/{world}/", **device)
    expect(page.locator("#where")).not_to_be_empty()
    return page


def click_spot(page, place):
    x, y = page.evaluate(
        """async (spot) => {
            const { bringIntoView, boxOf, view, viewer } = await import("hexgen/viewer.js");
            bringIntoView([spot]);
            const [box, { left, top }] = [boxOf([spot]), viewer.getBoundingClientRect()];
            return [left + view.x + box.x * view.zoom, top + view.y + box.y * view.zoom];
        }""",
        anchor(place),
    )
    page.mouse.click(x, y)


def press(page, name, within="#table"):
    page.locator(within).get_by_role("button", name=name, exact=True).first.click()


def typed(page, words):
    expect(page.locator("#table")).not_to_have_attribute("aria-busy", "true")
    page.keyboard.press("t")
    page.keyboard.type(f"{words}\n")


def next_door(app, world):
    """The home town, and a hex of open land beside it."""
    present = hexgen.Campaign(app.root / world).present()
    index, home = present.index, present.position.hex
    near = [h for h in index.world.grid.neighbours(home) if not index.is_water(h)]
    return index.settlement_at[home], next(
        h for h in near if index.chief(h) is index.hexes[h].landmark
    )


def test_a_world_is_chosen_kept_and_explored_with_two_players(app, tab):
    page = tab(app.referee)
    page.get_by_role("link", name="New dungeon").first.click()
    expect(page.locator("#blurb h1")).to_be_visible()
    first = page.inner_text("#blurb .aside")
    page.click("#another")
    expect(page.locator("#blurb .aside")).not_to_have_text(first)
    page.click("#back")
    expect(page.locator("#blurb .aside")).to_have_text(first)
    page.fill("[name=seed]", "an evening")
    page.keyboard.press("Tab")
    expect(page.locator("#blurb .aside")).to_have_text("Seed: an evening")
    page.dblclick("#keep")
    (dungeon,) = hexgen.dungeon("an evening").dungeons
    players = [tab(app.players), tab(app.players, **PHONE)]
    press(page, "Go in")
    press(page, "Light a torch")
    expect(page.locator("#torch")).to_contain_text(re.compile("Torch (60|59):"))
    page.locator("#journal").get_by_role("button", name="Show players").first.click()
    way = next(p for p in dungeon.passages if 1 in p.rooms and p.kind in ("open", "door", "stuck"))
    for player in players:
        expect(player.locator("#torch")).to_contain_text("Torch 5")
        expect(player.locator("#shown")).not_to_be_empty()
        expect(player.locator("#sheets")).to_contain_text("Floor 1")
    drawn = players[0].get_attribute("#map image", "href")
    click_spot(page, dungeon.rooms[sum(way.rooms) - 2].id)
    expect(page.locator("#where")).to_contain_text(f"Room {sum(way.rooms) - 1} of")
    for player in players:
        expect(player.locator("#shown")).to_be_empty()
        expect(player.locator("#map image")).not_to_have_attribute("href", drawn)
        expect(player.locator(".token")).to_be_visible()


def test_the_party_moves_by_a_click_with_the_referees_dice(app, tab, world):
    page, other = table(tab, app, world), table(tab, app, world)
    town, beside = next_door(app, world)
    page.locator("#actions").get_by_role("button", name="Ask around").dblclick()
    expect(other.locator("#journal .rumour")).to_have_count(1)
    press(page, "Town map")
    expect(page.locator("#stage .token")).to_be_visible()
    expect(page.locator(".page.open")).to_have_id(anchor(town.id))
    click_spot(page, town.buildings[0].id)
    expect(page.locator("#journal li").first).to_contain_text(town.buildings[0].name[4:])
    press(page, "Hex map")
    page.fill("#dice", "1 7")
    click_spot(page, f"hex:{beside}")
    expect(page.locator("#journal")).to_contain_text("Exploration roll 1: an encounter (row 7")
    expect(page.locator("#dice")).to_have_value("")
    expect(page.locator("#foes p").first).to_contain_text("HD ")
    page.locator(".foe button").first.click()
    expect(other.locator(".foe").first).to_have_class("foe fallen")
    other.reload()
    expect(other.locator(".foe").first).to_have_class("foe fallen")
    expect(other.locator(".page.open")).to_have_id(f"hex-{beside}")
    expect(other.locator("#journal .rumour")).to_have_count(1)
    hexgen.explore(app.root / world, "undo")
    expect(page.locator("#where")).to_contain_text(town.name)


def test_an_entry_is_changed_in_place_and_words_stay_text(app, tab, world):
    _, beside = next_door(app, world)
    page, player = tab(f"{app.referee}w/{world}/#hex-{beside}"), tab(app.players)
    entry = page.locator(".page.open")
    press(page, "Rewrite, rename, note", ".page.open")
    entry.get_by_label("Seen").first.fill(AWKWARD)
    entry.get_by_label("Name").first.fill("The <b>Pit")
    entry.get_by_label("Add a note").fill("Mind the rope.")
    page.click("#where")
    page.click("#unsaved a")
    press(page, "Save", ".page.open")
    expect(entry.locator(".title").first).to_contain_text("The <b>Pit")
    expect(entry.locator(".note")).to_contain_text("Mind the rope.")
    entry.locator(".seen button").first.click()
    expect(player.locator("#shown")).to_have_text(AWKWARD)
    press(page, "Clear", "#shown")
    expect(player.locator("#shown")).to_be_empty()
    press(page, "Reroll and deeds", ".page.open")
    press(page, "Reroll it", ".page.open")
    expect(entry).not_to_contain_text(AWKWARD)
    expect(entry).to_contain_text("Mind the rope.")
    press(page, "Rewrite, rename, note", ".page.open")
    expect(entry.locator(".editor")).to_be_visible()
    page.click("#where")  # a form that is left empty does not hold the key back
    page.go_back()
    page.click("#undo")
    expect(entry).to_contain_text(AWKWARD)
    press(page, "Reroll and deeds", ".page.open")
    press(page, "Add a dungeon…", ".page.open")
    entry.get_by_label("Rooms").fill("4")
    sheets = page.locator("#sheets option").count()
    press(page, "Add the dungeon", ".page.open")
    expect(page.locator("#sheets option")).to_have_count(sheets + 1)


def test_play_by_keyboard_and_a_download(app, tab, world):
    page, player = table(tab, app, world), tab(app.players)
    typed(page, "wait 40 days")
    expect(page.locator("#when")).to_contain_text("Day 41")
    expect(player.locator("#news li").first).to_be_visible()
    expect(page.locator("header nav")).to_contain_text("Chronicle")
    typed(page, "ahead")
    coming = page.inner_text("#coming")
    press(page, "Stop it")
    expect(page.locator("#coming")).not_to_have_text(coming, use_inner_text=True)
    typed(page, "resolve premise")
    press(page, "In your own words…")
    page.keyboard.type("They all went home.\n")
    expect(page.locator("#journal")).to_contain_text("They all went home.")
    typed(page, "fly")
    expect(page.locator("#refusal")).to_contain_text("'fly' is not an action")
    page.click("#open-downloads")
    page.keyboard.press("r")  # no roll is made behind a dialog
    with page.expect_download() as download:
        page.get_by_role("button", name="Markdown").click()
    assert "Chronicle" in download.value.path().read_text(encoding="utf-8")
    expect(page.locator("#journal .roll")).to_have_count(0)


def test_a_player_comes_back_after_a_dropped_connection(app, tab, world):
    player = tab(app.players, **PHONE)
    expect(player.locator("#when")).to_contain_text("Day 1,")
    player.route("**/events", lambda route: route.abort())
    player.evaluate("dispatchEvent(new Event('online'))")
    expect(player.locator("#lost")).to_be_visible()
    app.do(world, "wait 2 days")
    player.unroute("**/events")
    expect(player.locator("#when")).to_contain_text("Day 3,")
    expect(player.locator("#lost")).to_be_hidden()


def test_a_phone_has_play_the_key_the_link_and_the_shelf(app, tab, world):
    page = table(tab, app, world, **PHONE)
    press(page, "Search")
    expect(page.locator("#journal")).to_contain_text("Exploration roll")
    page.click("#where")
    expect(page.locator(".page.open .title").first).to_be_in_viewport()
    other = hexgen.load(app.root / world).settlements[-1]
    page.goto(f"{page.url.partition('#')[0]}#{anchor(other.id)}")
    expect(page.locator("#sheets option:checked")).to_contain_text(other.name)
    page.click("#open-sharing")
    expect(page.locator("#shared code")).to_have_text(app.players)
    expect(page.locator("#shared img")).to_be_visible()
    page.goto(app.referee)
    file = {"name": "Surnames.csv", "mimeType": "text/csv", "buffer": b"Quill\r\nYarrow\r\n"}
    page.set_input_files("[data-kind=tables] input", file)
    expect(page.locator("#understood")).to_contain_text("Yarrow")
    assert page.evaluate("document.documentElement.scrollWidth") == PHONE["viewport"]["width"]
