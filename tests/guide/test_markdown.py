import re
from html import unescape

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from markdown_it import MarkdownIt
from msgspec.structs import replace

import hexgen
from hexgen.guide.book import write_book
from hexgen.guide.markdown import Markdown, markdown
from hexgen.guide.tree import Link, Paragraph, Point, Points, Strong, Table
from tests.guide.little_world import AWKWARD, CAMP, MAUD, TOMB, little_dungeon, little_world

READER = MarkdownIt("commonmark").enable(["table", "strikethrough"])


def as_read(text):
    return unescape(re.sub(r"<[^>]*>", "", READER.render(text).replace("<br>", "\n")))


def entry(guide, heading):
    return guide.partition(f"# {heading}")[2].partition("<a id")[0]


@pytest.mark.parametrize(
    "make",
    [little_world, little_dungeon, lambda: hexgen.sandbox("links", size="8x6")],
    ids=["little", "dungeon", "generated"],
)
def test_every_link_has_one_anchor(make):
    guide = markdown(write_book(make(), "nsx"))
    anchors = re.findall(r'<a id="([^"]+)">', guide)
    links = set(re.findall(r"\]\(#([^)]+)\)", guide))
    assert len(anchors) == len(set(anchors))
    assert links
    assert links <= set(anchors)
    assert "*" not in as_read(guide)


def test_the_first_page_is_enough_to_start(little):
    first = as_read(markdown(little[0]).partition("## Land")[0])
    for part in ("starts in Eelmarket (0202)", "Rob the Drowned Ossuary", "By shift", "By turn",
                 "Reaction", 'hexgen sandbox --seed "quiet heron" --size 6x5'):  # fmt: skip
        assert part in first
    assert "edited" not in first
    assert "edited since (2 changes)" in markdown(
        write_book(replace(little_world(), edits=2), "nsx")
    )


def test_bookkeeping_is_wholly_italic_and_empty_water_has_no_entry(little):
    guide = markdown(little[0])
    lines = [line.strip() for line in entry(guide, "0403").splitlines()]
    for sign in ("One shift", "HP 7, 5", "Mentioned in"):
        line = next(line for line in lines if sign in line)
        assert READER.renderInline(line).startswith("<em>")
        assert READER.renderInline(line).endswith("</em>")
    assert "#### 3. Crypt" in guide
    assert "### 0102" not in guide


def test_people_link_to_their_entry_which_links_back(little):
    guide = markdown(little[0])
    link = re.search(r"\[Maud Tarrow\]\(#(.*?)\)", entry(guide, "0202"))[1]
    about = guide.partition(f'<a id="{link}"></a>\n\n### Maud Tarrow')[2].partition("###")[0]
    assert "(#hex-0403)" in about and "(#hex-0202)" in about
    assert "[0202](#hex-0202)" in entry(guide, "0403").partition("Mentioned in")[2]


def test_without_pictures_no_file_is_linked():
    assert "](map.png)" in markdown(write_book(little_world(), "nsx"), ["map.png"])
    assert ".png" not in markdown(write_book(little_world(), "nsx"))


def test_a_lone_dungeon_describes_each_monster_once_and_has_no_overland_rules():
    guide = markdown(write_book(little_dungeon(), "nsx"))
    assert guide.count("Grey and long-toed") == 1
    assert "By turn" in guide
    assert "shift" not in guide
    assert "## Monsters" not in guide


@pytest.mark.parametrize("rules", ["whitehack", "bx"])
def test_other_rules_leave_no_nsx_figures(rules):
    guide = markdown(write_book(little_world(), rules))
    assert not re.search(r"\bDV\b|skullduggery|\bMight\b", guide)


@pytest.mark.parametrize(
    "about",
    ["hex:0102", CAMP, MAUD, TOMB, f"{TOMB}/room:2", "region:1", "river:1", "monster:ghoul",
     "faction:1", "hex:0202/settlement/inn", "hex:0403/poi:9/person:1", "gone:1"],
)  # fmt: skip
def test_a_note_on_anything_is_printed_once(about):
    world = replace(little_world(), notes={about: ["burnt down"]})
    assert markdown(write_book(world, "nsx")).count("burnt down") == 1


def test_users_text_reads_as_typed(awkward):
    guide = markdown(awkward[0])
    read = as_read(guide)
    assert f"0202 {AWKWARD}" in read
    assert f"Note: {AWKWARD}\nsecond line" in read
    assert read.count("alert(1)") == read.count(AWKWARD) + 2  # a first name, quoted under People
    assert "<script" not in READER.render(guide)


@settings(derandomize=True, max_examples=150, deadline=None)
@given(st.text("ab1 .)!&;#*_`~^=%$|\\<>[]()+-:\n", min_size=1).map(str.strip).filter(bool))
def test_any_words_survive_in_any_place(words):
    blocks = [
        Paragraph([words, Link(words, "start")]),
        Paragraph([Strong([f"{words}:"]), f" {words}."], "stats"),
        Points([Point([words])]),
        Table(["a"], [[[words]]]),
    ]
    wanted = [words * 2, f"{words}: {words}.", words, f"a\n\n\n\n\n{words}"]
    assert [as_read(part).strip() for part in Markdown().blocks(blocks)] == wanted


def test_a_lone_dungeon_tells_of_every_age_that_it_names():
    told = 0
    for seed in range(8):
        world = hexgen.dungeon(f"age {seed}", rooms=5)
        guide = markdown(write_book(world, "nsx"))
        history = "".join(line for line in guide.splitlines() if line.startswith("**History:**"))
        for name in (age.name.removeprefix("the ") for age in world.ages):
            assert (name in guide) == (name in history)
        told += bool(history)
    assert told


def test_the_first_page_names_the_ruler_and_inn_and_threads_say_how_they_are_found():
    world = hexgen.sandbox("threads", size="12x10", dungeons=1)
    guide = markdown(write_book(world, "nsx"))
    home = next(town for town in world.settlements if town.id == world.home)
    assert f"is ruled by [{home.people[0].name}]" in guide
    assert f"The inn is [{home.inn.name}]" in guide
    listed = guide.count("**Told in full at:**") + guide.count("**The rivals:**")
    assert listed == guide.count("**Ways in:**") == len(world.threads)
    assert re.search(r"\*\*Ways in:\*\* .*rumour \d in \[", guide)


def test_a_lone_dungeon_explains_the_fall_that_it_speaks_of():
    world = hexgen.dungeon(1, rooms=3)
    (dungeon,), age = world.dungeons, world.ages[0]
    for entry in (dungeon, *dungeon.rooms):
        entry.seen, entry.lines, entry.items = [], [], []
    dungeon.prize, dungeon.alarm = [], []
    age.seen = ["They ate their horses."]
    assert "ate their horses" not in markdown(write_book(world, "nsx"))
    dungeon.rooms[0].seen = [f"Sacked in {age.fall}."]
    assert "ate their horses" in markdown(write_book(world, "nsx"))
