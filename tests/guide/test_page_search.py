"""Finding people and things in the page, and the summaries of links."""

from collections import Counter

import pytest

from hexgen.guide.book import write_book
from hexgen.guide.markdown import markdown
from hexgen.guide.tree import anchor
from hexgen.world.index import Index
from hexgen.world.keyed import Item, Person
from tests.guide.browsing import DESK, PHONE, go, in_sight, opened


def search(page, words):
    """The line that Enter lands on."""
    page.fill("#search", words)
    page.keyboard.press("Enter")
    assert in_sight(page, ".target")
    return page.inner_text(".target")


def things(realm, kind):
    """Those that the guide names, and that no other shares a name with."""
    written = markdown(write_book(realm.world, "nsx"))
    named = Index(realm.world).named.values()
    uses = Counter(thing.name for thing in named)
    return [t for t in named if isinstance(t, kind) and uses[t.name] == 1 and t.name in written]


@pytest.mark.parametrize(
    "heard",
    ["Tarrow, Maud", "maud tarow", "Mawd Tarro", "Maude Tarrow", "muad", "MAUD'S", "mau tar"],
)
def test_a_name_is_found_as_it_is_heard(guide, visit, heard):
    page = visit(guide)
    page.fill("#search", heard)
    assert page.inner_text("#found strong").startswith("Maud Tarrow")


def test_a_name_comes_before_mentions_and_the_insides_of_words(guide, visit):
    page = visit(guide)
    assert "Fighter" in search(page, "Tam").title()
    assert "takes bribes" in search(page, "osk")
    assert "The cellar hides" in search(page, "wet dog")
    assert "Sheds rain" in search(page, "dry cloke")
    assert "Crypt" in search(page, "ossuary room 3")
    for words, entry in (("eel", "hex-0202"), ("0404", "hex-0404"), ("gouls", "monster-ghoul")):
        page.fill("#search", words)
        page.keyboard.press("Enter")
        assert opened(page) == entry
    page.fill("#search", "xylophone")
    assert page.inner_text("#found") == "Nothing found."


@pytest.mark.parametrize("device", [DESK, PHONE])
def test_search_lands_on_a_persons_own_line(realm, visit, device):
    page = visit(realm.file, **device)
    people = things(realm, Person)
    for person in people[:: len(people) // 8]:
        assert person.name.casefold() in search(page, person.name).casefold()
        assert page.evaluate("location.hash").endswith(anchor(person.id))
    ruler = next(town.ruler for town in realm.world.settlements if town.id == realm.world.home)
    assert search(page, ruler.name).partition(": ")[2].startswith(ruler.name)


def test_every_person_and_item_has_a_line_and_comes_first_for_their_name(realm, visit):
    page = visit(realm.file)
    wanted = [(anchor(thing.id), thing.name) for thing in things(realm, Person | Item)]
    astray = page.evaluate(
        """async (wanted) => {
            const { find } = await import("hexgen/finding.js");
            const says = (words, name) => words?.toLowerCase().startsWith(name.toLowerCase());
            return wanted.filter(([id, name]) => !says(window[id]?.textContent, name)
                || !says(find(name, 1).hits[0].label, name));
        }""",
        wanted,
    )
    assert wanted and not astray


def test_a_link_to_a_person_lands_on_their_line(guide, visit):
    page = visit(guide, **PHONE)
    page.tap(".open a:has-text('Reeve Osk')")
    assert in_sight(page, ".target")
    assert page.inner_text(".target") == "Ruler: Reeve Osk takes bribes."


@pytest.mark.parametrize("height", [800, 400])
def test_a_summary_fits_and_says_when_there_is_more(realm, visit, height):
    page = visit(realm.file, viewport={"width": 1280, "height": height})
    shortened = 0
    for entry in (*realm.world.factions, *realm.world.dungeons):
        link = f"a[href='#{anchor(entry.id)}']"
        source = page.locator(f".page {link}").first.evaluate("(a) => a.closest('.page').id")
        go(page, source)
        page.locator(f".open {link}").first.hover()
        box = page.locator("#peek").bounding_box()
        assert box["y"] >= 0 and box["y"] + box["height"] <= height
        assert page.evaluate("peek.scrollHeight <= peek.clientHeight")
        shortened += page.inner_text("#peek").endswith("Click for the rest.")
    assert shortened
